package web

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/internal/agentref"
	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/internal/human"
	"github.com/hirehall/hirehall/marketplace/api"
)

// recentProbes is how many of the chart's probes are in the table under it.
const recentProbes = 6

// Each part of an agent's page has its own failure, and the others show without it.
type agentData struct {
	registryPart
	ID    uint64
	Agent api.AgentDetail

	Listed         bool
	FirstParty     bool
	ListingFailure *api.Problem
	Record         api.Record
	RecordFailure  *api.Problem

	Probes        api.ProbePage
	ProbesFailure *api.Problem

	Recheck recheck
}

// A recheck is what came of pressing the button.
type recheck struct {
	Queued bool
	// Next is when it can be pressed again, or nil for now.
	Next    *time.Time
	Failure *api.Problem
}

// Score writes a feedback's value, which may be negative.
func (agentData) Score(f api.Feedback) string {
	if size, negative := strings.CutPrefix(f.Value, "-"); negative {
		return "−" + human.Units(size, f.Decimals)
	}
	return human.Units(f.Value, f.Decimals)
}

// Path returns the page's own.
func (d agentData) Path() string { return agentPath(d.ChainID, d.ID) }

// RecentProbes returns the rows of the page's table.
func (d agentData) RecentProbes() []api.Probe {
	return d.Probes.Items[:min(len(d.Probes.Items), recentProbes)]
}

// A citation is the dot of the template "evidence". URL is empty if there is nothing to link to.
type citation struct {
	Label, URL string
	At         time.Time
}

// evidenceSections are the places, most on an agent's own page, that show each kind of evidence.
var evidenceSections = map[string]citation{
	"census":       {Label: "The census", URL: "#registration"},
	"registration": {Label: "Its registration", URL: "#registration"},
	"wallet":       {Label: "Its wallet", URL: "#wallets"},
	"feedback":     {Label: "Its feedback", URL: "#clients"},
	"bap578":       {Label: "Its token", URL: "#bap578"},
	"bazaar":       {Label: "The catalogue", URL: "/x402/payees"},
}

// Cite links evidence to where the page shows it, or else to its row.
func (d agentData) Cite(e api.Evidence) citation {
	kind, rest, _ := strings.Cut(e.ID, ":")
	found, ok := evidenceSections[kind]
	if !ok {
		found = citation{Label: strings.TrimSuffix(sentence(strings.TrimSpace(kind+" "+short(rest))), "."), URL: fmt.Sprint(deref(e.Href))}
	}
	// The evidence does not say which of several wallets is listed.
	if ladder := d.Agent.Ladder; kind == "bazaar" && ladder != nil && len(ladder.Wallets) == 1 {
		found.URL = "/x402/resources?payTo=" + ladder.Wallets[0].Address
	}
	found.At = e.At
	return found
}

// CiteID cites the verdict's evidence that has an id, or returns nil.
func (d agentData) CiteID(id string) *citation {
	evidence := d.Agent.Verdict.Evidence
	if i := slices.IndexFunc(evidence, func(e api.Evidence) bool { return e.ID == id }); i >= 0 {
		return new(d.Cite(evidence[i]))
	}
	return nil
}

func agentPath(chainID, id uint64) string { return fmt.Sprintf("/registry/%d/agents/%d", chainID, id) }

// agentPage returns the path of the agent that has a ref.
func agentPage(ref string) (string, error) {
	chainID, id, err := agentref.Parse(ref)
	return agentPath(chainID, id), err
}

// pathAgent returns the agent that the path names.
func (s *site) pathAgent(c echo.Context) (chainID, id uint64, err error) {
	chainID, chainErr := s.registryChain(c)
	id, idErr := pathID(c, "id", "an agent's id")
	return chainID, id, cmp.Or(chainErr, idErr)
}

func (s *site) agent(c echo.Context) error {
	var pressed recheck
	if seconds, err := strconv.ParseInt(c.QueryParam("next"), 10, 36); err == nil {
		if next := time.Unix(seconds, 0); next.After(time.Now()) {
			pressed = recheck{Queued: c.QueryParams().Has("queued"), Next: &next}
		}
	}
	return s.showAgent(c, pressed)
}

func (s *site) showAgent(c echo.Context, pressed recheck) error {
	chainID, id, err := s.pathAgent(c)
	if err != nil {
		return err
	}
	agent, err := s.Registry.Agent(c.Request().Context(), chainID, id)
	data := agentData{registryPart: registryPart{chainID, s.failure(c, err)}, ID: id, Agent: agent, Recheck: pressed}
	p := page{Template: "agent", Title: fmt.Sprint("Agent #", id), Section: "/registry", Data: &data}
	if err == nil {
		s.readAgentParts(c, &data)
	}
	if agent.Registration != nil && agent.Registration.HasMedia {
		p.Scripts = []string{"model.js"}
	}
	p.Status = statusOf(cmp.Or(data.Failure, pressed.Failure))
	return s.render(c, p)
}

func (s *site) readAgentParts(c echo.Context, data *agentData) {
	ctx := c.Request().Context()
	listing, err := s.Desk.Listings.Get(ctx, data.Agent.Ref)
	if !isNotFound(err) {
		data.Listed, data.ListingFailure = listing.Listed && !listing.Hidden, s.failure(c, err)
		data.FirstParty = listing.Listed && listing.Mode == agents.Builtin
	}
	if data.Listed {
		data.Record, err = s.Desk.Record(ctx, &data.Agent.Ref)
		data.RecordFailure = s.failure(c, err)
	}
	data.Probes, err = s.Registry.AgentProbes(ctx, data.ChainID, data.ID, api.ListAgentProbesParams{Limit: new(historyLength)})
	data.ProbesFailure = s.failure(c, err)
}

// recheckAgent answers the button. What it has to say goes in the page's address, so that a reload does not ask again.
func (s *site) recheckAgent(c echo.Context) error {
	chainID, id, err := s.pathAgent(c)
	if err != nil {
		return err
	}
	asked, err := s.Trust.Recheck(c.Request().Context(), chainID, id)
	query, next := "?queued=1&next=", asked.NextAllowedAt
	if f, ok := errors.AsType[*fault.Error](err); ok && f.Code == "recheck_too_soon" {
		query, next = "?next=", time.Now().Add(f.RetryAfter)
	} else if err != nil {
		return s.showAgent(c, recheck{Failure: s.failure(c, err)})
	}
	return c.Redirect(http.StatusSeeOther, fmt.Sprint(agentPath(chainID, id), query, next.Unix()+1, "#owner"))
}

// picture leads to an agent's picture, or else to a blank one. Only this request, and not the page, waits for a stranger's server.
func (s *site) picture(c echo.Context) error {
	chainID, id, err := s.pathAgent(c)
	if err != nil {
		return err
	}
	media, err := s.Trust.Media(c.Request().Context(), chainID, id)
	if s.failure(c, err) != nil || media.Image == nil {
		return c.Redirect(http.StatusFound, s.assets.url("blank.svg"))
	}
	return c.Redirect(http.StatusFound, *media.Image)
}

type probesData struct {
	api.ProbePage
	AgentID uint64
}

func (s *site) probes(c echo.Context, chainID uint64) (probesData, error) {
	id, err := pathID(c, "id", "an agent's id")
	if err != nil {
		return probesData{}, err
	}
	found, err := s.Registry.AgentProbes(c.Request().Context(), chainID, id, api.ListAgentProbesParams{Cursor: queryText(c, "cursor"), Limit: new(registryPageSize)})
	return probesData{found, id}, err
}
