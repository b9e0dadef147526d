package web

import (
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/labstack/echo/v4"

	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/internal/agentref"
	"github.com/hirehall/hirehall/marketplace/api"
)

const recentJobs = 10

type listingPage struct {
	api.Listing
	Input form
	Jobs  []api.Job
	// IdentityChain is that of the agent's registry, which need not be the escrow's.
	IdentityChain uint64
	// RegistryPath is the agent's page, if its registry is one that we read.
	RegistryPath string
	// Standing is the agent in that registry, or nil if it could not be read there.
	Standing *api.AgentDetail
	// Submit is the one permission that a session needs.
	Submit api.Permission
}

func (s *site) listing(c echo.Context) error {
	ctx := c.Request().Context()
	listing, err := s.Desk.Listing(ctx, pathText(c, "ref"))
	if err != nil {
		return err
	}
	jobs, err := s.Desk.ListJobs(ctx, api.ListJobsParams{Agent: &listing.Ref, Limit: new(recentJobs)})
	if err != nil {
		return err
	}
	chainID, id, err := agentref.Parse(listing.Ref)
	if err != nil {
		return err
	}
	p := listingPage{
		Listing: listing, Input: newForm(listing.InputSchema, listing.Example), Jobs: jobs.Items,
		IdentityChain: chainID, RegistryPath: s.registryPath(chainID, id), Submit: s.submitPermission(),
	}
	if p.RegistryPath != "" {
		if agent, err := s.Registry.Agent(ctx, chainID, id); s.failure(c, err) == nil {
			p.Standing = &agent
		}
	}
	return s.render(c, page{Template: "listing", Title: listing.Name, Section: "/marketplace", Data: p})
}

func (s *site) submitPermission() api.Permission {
	submit := s.Desk.Escrow.Submit(escrow.Job{}, common.Hash{}, nil)
	return api.Permission{Target: submit.To.Hex(), Selector: hexutil.Encode(submit.Data[:4])}
}
