package demo

import (
	"errors"
	"net/http"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/labstack/echo/v4"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/internal/duty"
	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/marketplace/api"
)

// Routes returns what adds the dev routes to a server. client is the escrow chain's.
func Routes(d *devnet.Devnet, client *chain.Client) func(*echo.Echo, *duty.Roster) {
	return func(e *echo.Echo, roster *duty.Roster) {
		r := routes{d, client, roster}
		e.POST("/api/v1/dev/fund", r.fund)
		e.POST("/api/v1/dev/advance", r.advance)
		e.POST("/api/v1/dev/vote", r.vote)
		e.POST("/api/v1/dev/run/:duty", r.run)
	}
}

type routes struct {
	devnet *devnet.Devnet
	escrow *chain.Client
	roster *duty.Roster
}

func (r routes) fund(c echo.Context) error {
	var body api.DevFundJSONBody
	if err := c.Bind(&body); err != nil {
		return err
	}
	address, err := chain.ParseAddress(body.Address)
	if err != nil {
		return fault.New(fault.Invalid, "invalid_address", "address: %v", err)
	}
	err = r.devnet.Fund(c.Request().Context(), address)
	if _, reverted := errors.AsType[*chain.Revert](err); reverted || address == (common.Address{}) {
		return fault.New(fault.Invalid, "invalid_address", "address: %s does not take coins or tokens; give a wallet's", address)
	}
	return r.done(c, err)
}

func (r routes) advance(c echo.Context) error {
	var body api.DevAdvanceJSONBody
	if err := c.Bind(&body); err != nil {
		return err
	}
	err := r.devnet.Escrow.Advance(body.Seconds)
	if errors.Is(err, devnet.ErrInvalidTime) {
		return fault.New(fault.Invalid, "invalid_request", "%v", err)
	}
	return r.done(c, err)
}

func (r routes) vote(c echo.Context) error {
	var body api.DevVoteJSONBody
	if err := c.Bind(&body); err != nil {
		return err
	}
	err := r.devnet.Vote(c.Request().Context(), body.JobID)
	if revert, ok := errors.AsType[*chain.Revert](err); ok {
		return fault.New(fault.Conflict, "vote_refused", "the vote on job %d %v: a job must exist, be disputed by its buyer, and still be in its window", body.JobID, revert)
	}
	return r.done(c, err)
}

func (r routes) run(c echo.Context) error {
	err := r.roster.RunNow(c.Request().Context(), c.Param("duty"))
	if errors.Is(err, duty.ErrUnknown) {
		return fault.New(fault.NotFound, "duty_not_found", "%v", err)
	}
	return r.done(c, err)
}

// done answers once the ledger has read what was just mined, so that the next request sees it.
func (r routes) done(c echo.Context, err error) error {
	if err != nil {
		return err
	}
	ctx := c.Request().Context()
	if err := r.roster.RunNow(ctx, "ledger"); err != nil {
		return err
	}
	block, err := r.escrow.Latest(ctx)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, api.Done{Block: block.Number, Time: time.Unix(int64(block.Time), 0).UTC()})
}
