package web

import (
	"fmt"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/labstack/echo/v4"

	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/marketplace/api"
)

type listingPage struct {
	api.Listing
	Input form
	Jobs  []api.Job
	// RegistryPath is the agent's page, if its registry is one that we read.
	RegistryPath string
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
	submit := s.Desk.Escrow.Submit(escrow.Job{}, common.Hash{}, nil)
	p := listingPage{
		Listing: listing, Input: newForm(listing.InputSchema, listing.Example), Jobs: jobs.Items,
		Submit: api.Permission{Target: submit.To.Hex(), Selector: hexutil.Encode(submit.Data[:4])},
	}
	chain, id, _ := strings.Cut(listing.Ref, ":")
	if slices.ContainsFunc(s.Network.Registries, func(r api.Registry) bool { return fmt.Sprint(r.ChainID) == chain }) {
		p.RegistryPath = "/registry/" + chain + "/agents/" + id
	}
	return s.render(c, page{Template: "listing", Title: listing.Name, Section: "/marketplace", Data: p})
}
