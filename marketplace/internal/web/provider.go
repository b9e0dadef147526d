package web

import (
	"cmp"
	"fmt"
	"net/http"

	"github.com/ethereum/go-ethereum/common"
	"github.com/labstack/echo/v4"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/internal/agentref"
	"github.com/hirehall/hirehall/marketplace/api"
)

const providerJobsPerPage = 20

// providers introduces providing, and opens the desk of the agent that its form names.
func (s *site) providers(c echo.Context) error {
	data := struct{ Typed, Refusal, Server string }{Typed: c.QueryParam("agent"), Server: s.PublicURL}
	p := page{Template: "providers", Title: "For providers", Section: "/providers", Data: &data}
	if c.QueryParams().Has("agent") {
		chainID, agentID, err := agentref.Parse(data.Typed)
		if err == nil {
			return c.Redirect(http.StatusFound, fmt.Sprintf("/providers/%d:%d", chainID, agentID))
		}
		data.Refusal, p.Status = err.Error(), http.StatusBadRequest
	}
	return s.render(c, p)
}

// A providerPage is an agent's desk. Of an agent that was never listed, Listing has only the Ref.
type providerPage struct {
	api.Listing
	// Holder owns the identity now. It is empty if nobody does, or if HolderFailure says why that is unknown.
	Holder        string
	HolderFailure *api.Problem
	Hidden        bool
	RegistryPath  string
	Submit        api.Permission
	Server        string

	Account        *api.Account
	AccountFailure *api.Problem
	Escrowed       string
	Jobs           api.JobPage
	JobsFailure    *api.Problem
}

// Unregistered reports that the registry has no such agent.
func (p *providerPage) Unregistered() bool {
	return p.Mode == "" && p.Holder == "" && p.HolderFailure == nil
}

// Facts are what the page's scripts need to know.
func (p *providerPage) Facts() any {
	return map[string]any{
		"ref": p.Ref, "mode": p.Mode, "listed": p.Listed, "paused": p.Paused, "provider": p.Provider, "session": p.Session, "account": p.Account,
	}
}

func (s *site) provider(c echo.Context) error {
	data, err := s.identify(c, pathText(c, "ref"))
	if err != nil {
		return err
	}
	if data.Mode != "" {
		if err := s.addBusiness(c, data); err != nil {
			return err
		}
	}
	p := page{Template: "provider", Title: cmp.Or(data.Name, "Agent "+data.Ref) + ": provider’s desk", Section: "/providers", Data: data}
	if data.Unregistered() {
		p.Status = http.StatusNotFound
	} else if data.Mode != string(agents.Builtin) {
		p.Scripts = []string{"provider.js"}
	}
	return s.render(c, p)
}

// identify finds who holds the agent with a ref or slug, and in what mode it was last listed, if ever.
func (s *site) identify(c echo.Context, name string) (*providerPage, error) {
	ctx := c.Request().Context()
	l, err := s.Desk.Listings.Get(ctx, name)
	if isNotFound(err) {
		l.ChainID, l.AgentID, err = agentref.Parse(name)
	}
	if err != nil {
		return nil, err
	}
	data := &providerPage{Hidden: l.Hidden, RegistryPath: s.registryPath(l.ChainID, l.AgentID), Submit: s.submitPermission(), Server: s.PublicURL}
	data.Ref, data.Mode = l.Ref(), string(l.Mode)
	if l.Mode == agents.Builtin {
		if l.Listed {
			return data, nil
		}
		data.Mode = "" // the server has let it go, so its owner may claim it
	}
	holder, err := s.Desk.Claims.Confirm(ctx, l.ChainID, l.AgentID)
	if isNotFound(err) && data.Mode == "" {
		return nil, err
	}
	if data.HolderFailure = s.failure(c, err); holder.Owner != (common.Address{}) && err == nil {
		data.Holder = holder.Owner.Hex()
	}
	return data, nil
}

// addBusiness adds the listing, its money and its jobs.
func (s *site) addBusiness(c echo.Context, data *providerPage) (err error) {
	ctx := c.Request().Context()
	if data.Listing, err = s.Desk.Listing(ctx, data.Ref); err != nil {
		return err
	}
	if data.Escrowed, err = s.Desk.Escrowed(ctx, data.Ref); err != nil {
		return err
	}
	account, err := s.Account(ctx, data.Provider)
	if data.AccountFailure = s.failure(c, err); err == nil {
		data.Account = &account
	}
	data.Jobs, err = s.Desk.ListJobs(ctx, api.ListJobsParams{Agent: &data.Ref, Cursor: queryText(c, "cursor"), Limit: new(providerJobsPerPage)})
	data.JobsFailure = s.failure(c, err)
	return nil
}
