package web

import (
	"slices"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/hiring"
)

type agentsData struct {
	registryPart
	Agents api.AgentPage
	// Invalid names the field that Failure is about, if any.
	Invalid string
	// Filtered is set if a field besides the search is in use.
	Filtered   bool
	Categories []string

	Stats        api.RegistryStats
	StatsFailure *api.Problem
}

func (s *site) agents(c echo.Context) error {
	chainID, err := s.registryChain(c)
	if err != nil {
		return err
	}
	ctx := c.Request().Context()
	data := agentsData{registryPart: registryPart{ChainID: chainID}}
	data.Stats, err = s.Registry.Stats(ctx, chainID)
	data.StatsFailure = s.failure(c, err)
	if data.Categories, err = s.Desk.Listings.Categories(ctx, maxCategories); err != nil {
		return err
	}
	for _, category := range append(verdictCategories(), strings.TrimSpace(c.QueryParam("category"))) {
		if category != "" && !slices.Contains(data.Categories, category) {
			data.Categories = append(data.Categories, category)
		}
	}

	params, invalid, err := agentParams(c)
	if err == nil {
		data.Agents, err = s.Registry.Agents(ctx, chainID, params)
	}
	data.Failure, data.Invalid = s.failure(c, err), invalid
	// Every other field has been checked, so the store's complaint is of the search.
	if f := data.Failure; f != nil && invalid == "" && (f.Code == "invalid_search" || f.Code == "invalid_address") {
		data.Invalid, f.Detail = "q", strings.TrimPrefix(f.Detail, "q: ")
	}
	data.Filtered = slices.ContainsFunc([]string{"minLevel", "tier", "maxFanout", "owner", "category", "hireable"}, func(name string) bool { return queryText(c, name) != nil }) ||
		invalid == "sort" || params.Sort != nil && *params.Sort != api.ListAgentsParamsSortWeight
	return s.renderRegistry(c, "agents", "Registry", data.Failure, data)
}

// agentParams reads the form, in which an empty field asks for nothing. With an error it names the field at fault.
func agentParams(c echo.Context) (params api.ListAgentsParams, field string, err error) {
	params = api.ListAgentsParams{
		Q: queryText(c, "q"), Owner: queryText(c, "owner"), Category: queryText(c, "category"), Tier: (*api.Tier)(queryText(c, "tier")),
		Sort: (*api.ListAgentsParamsSort)(queryText(c, "sort")), Cursor: queryText(c, "cursor"), Limit: new(registryPageSize),
	}
	if err := checkSearch(params.Q); err != nil {
		return params, "q", err
	}
	if params.MinLevel, err = queryLevel(c); err != nil {
		return params, "minLevel", err
	}
	if params.Tier != nil && !params.Tier.Valid() {
		return params, "tier", fault.New(fault.Invalid, "invalid_request", "the tiers are registered, active and verified_live, not %.40q: choose from the list", *params.Tier)
	}
	if params.MaxFanout, err = queryFanout(c); err != nil {
		return params, "maxFanout", err
	}
	if params.Owner != nil {
		if _, err := hiring.ParseAddress("owner", *params.Owner); err != nil {
			return params, "owner", err
		}
	}
	if params.Hireable, err = queryBool(c, "hireable"); err != nil {
		return params, "hireable", err
	}
	if params.Sort != nil && !params.Sort.Valid() {
		return params, "sort", fault.New(fault.Invalid, "invalid_request", "agents are sorted by weight, clients or id, not by %.40q: choose from the list", *params.Sort)
	}
	return params, "", nil
}

// queryFanout returns the highest fan-out that was asked for, or nil.
func queryFanout(c echo.Context) (threshold *int64, err error) {
	if text := queryText(c, "maxFanout"); text != nil {
		n, err := strconv.ParseInt(*text, 10, 64)
		if err != nil || n < 0 {
			return nil, fault.New(fault.Invalid, "invalid_request", "%.40q is not a fan-out: give a whole number from 0, such as 5", *text)
		}
		threshold = &n
	}
	return threshold, nil
}
