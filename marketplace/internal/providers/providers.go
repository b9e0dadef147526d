// Package providers lets an agent's owner list it, and watches each listing: it
// repeats the test call, notices a transfer, and warns of what is running out.
package providers

import (
	"context"
	"database/sql"
	"log/slog"
	"sync"

	"github.com/jmoiron/sqlx"
	"github.com/riverqueue/river"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/remote"
	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/claims"
	"github.com/hirehall/hirehall/marketplace/internal/hiring"
	"github.com/hirehall/hirehall/marketplace/internal/listings"
)

const (
	queueName = "providers"
	// callsAtOnce is high because a call mostly waits, and a listing has at most one test under way.
	callsAtOnce = 200
)

// An Office serves providers. Each of its methods that takes a token reads the agent's owner from chain.
type Office struct {
	Desk   *hiring.Desk
	Caller *remote.Caller
	Queue  *river.Client[*sql.Tx]
	Log    *slog.Logger

	// testing has the refs whose owners are waiting for a test call.
	testing sync.Map
}

// Enrol adds the workers that make test calls and send alerts.
func (o *Office) Enrol(cfg *river.Config) {
	cfg.Queues[queueName] = river.QueueConfig{MaxWorkers: callsAtOnce}
	river.AddWorker(cfg.Workers, &tester{office: o})
	river.AddWorker(cfg.Workers, &alerter{office: o})
}

// listingOf returns the listing that a token's claim has made.
func (o *Office) listingOf(ctx context.Context, token, ref string) (claims.Claim, listings.Listing, error) {
	claim, err := o.Desk.Claims.Authorise(ctx, token, ref)
	if err != nil {
		return claim, listings.Listing{}, err
	}
	l, err := o.Desk.Listings.Get(ctx, claim.Ref())
	if err == nil && !claim.Made(l) {
		err = fault.New(fault.NotFound, "agent_not_found", "its present owner has not listed agent %s yet: list it first", claim.Ref())
	}
	return claim, l, err
}

// change appends a version under a claim, and returns the listing as it then stands.
func (o *Office) change(ctx context.Context, claim claims.Claim, edit func(*sqlx.Tx, *listings.Listing) error) (api.Listing, error) {
	at, err := o.Desk.Chain.Latest(ctx)
	if err != nil {
		return api.Listing{}, err
	}
	var stored *listings.Listing
	err = postgres.InTx(ctx, o.Desk.DB, func(tx *sqlx.Tx) error {
		return o.Desk.Listings.Change(ctx, tx, claim.ChainID, claim.AgentID, at.Time, func(l *listings.Listing) error {
			if l.Listed && l.Mode == agents.Builtin {
				return claims.ErrFirstParty
			}
			if err := claim.Live(ctx, tx); err != nil {
				return err
			}
			secret := l.Secret
			if err := edit(tx, l); err != nil {
				return err
			}
			if stored = l; !l.Listed && l.Secret == secret {
				return nil
			}
			return listings.CheckEdits(ctx, tx, *l, at.Time)
		})
	})
	if err != nil {
		return api.Listing{}, err
	}
	shown, err := o.Desk.Listing(ctx, claim.Ref())
	if err != nil { // the change is made, and its answer may be the only one to hold a secret
		o.Log.Warn("could not read a listing back", "agent", claim.Ref(), "err", err)
		return hiring.Unjudged(*stored), nil
	}
	return shown, nil
}
