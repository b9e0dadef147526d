package web

import (
	"context"
	"net/http"
	"strconv"
	"sync"

	"github.com/labstack/echo/v4"

	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/registry"
)

const (
	homeListings = 8
	homeAgents   = 6
)

// Each part of the home page has its own failure, and the others show without it.
type homeData struct {
	Listings        api.ListingPage
	ListingsFailure *api.Problem

	ChainID       uint64
	Census        *registry.Overview
	Share         share
	Curve         curve
	CensusFailure *api.Problem
	// Mistake is a threshold that could not be read. The usual one stands in for it.
	Mistake *api.Problem

	Agents        api.AgentPage
	AgentsFailure *api.Problem
}

func (s *site) home(c echo.Context) error {
	var (
		data        homeData
		listingsErr error
		reading     sync.WaitGroup
	)
	// The slider asks for its list alone, and so does not load the node that hires need.
	if ctx := c.Request().Context(); c.QueryParam("only") != "census" {
		reading.Go(func() { data.Listings, listingsErr = withinPatience(ctx, s.firstListings) })
	}
	if len(s.Network.Registries) > 0 {
		data.CensusFailure = s.failure(c, s.readCensus(c, &data))
	}
	reading.Wait()
	data.ListingsFailure = s.failure(c, listingsErr)
	return s.render(c, page{Template: "home", Scripts: []string{"fanout.js"}, Status: askersFault(data.Mistake, data.CensusFailure), Data: data})
}

func (s *site) firstListings(ctx context.Context) (api.ListingPage, error) {
	return s.Desk.ListListings(ctx, api.ListListingsParams{Limit: new(homeListings)})
}

func (s *site) readCensus(c echo.Context, data *homeData) (err error) {
	ctx := c.Request().Context()
	data.ChainID = s.Network.Registries[0].ChainID
	if text := queryText(c, "chain"); text != nil {
		if data.ChainID, err = strconv.ParseUint(*text, 10, 53); err != nil {
			return fault.New(fault.Invalid, "invalid_request", "%.40q is not a chain's id, which is a whole number: check the link", *text)
		}
	}
	census, err := s.Registry.Overview(ctx, data.ChainID)
	if err != nil {
		return err
	}
	threshold, err := queryFanout(c)
	data.Census, data.Curve, data.Mistake = &census, plotCurve(census.Curve, threshold), s.failure(c, err)
	if census.Agents > 0 {
		data.Share = shareOf(census.AgentsWithClients, census.Agents)
	}
	data.Agents, err = s.Registry.Agents(ctx, data.ChainID, api.ListAgentsParams{MaxFanout: new(int64(data.Curve.Chosen().Threshold)), Limit: new(homeAgents)})
	data.AgentsFailure = s.failure(c, err)
	return nil
}

// askersFault returns the status of the first problem that lies in the request, or 200.
func askersFault(problems ...*api.Problem) int {
	for _, p := range problems {
		if p != nil && p.Status < http.StatusInternalServerError {
			return p.Status
		}
	}
	return http.StatusOK
}
