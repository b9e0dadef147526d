package marketplace

import (
	"context"
	"errors"

	"github.com/riverqueue/river"

	"github.com/hirehall/hirehall/marketplace/census"
)

// Run counts down until ctx ends, and then closes the websockets.
func (m *Marketplace) Run(ctx context.Context) { m.hub.Run(ctx) }

// Sponsor moves sponsored hires on. One process must call it as blocks come, and calls must not overlap.
func (m *Marketplace) Sponsor(ctx context.Context) error { return m.sponsor.Dispatch(ctx) }

// Enrol adds the marketplace's queues and kinds of work to those of a River client.
func (m *Marketplace) Enrol(cfg *river.Config) { m.providers.Enrol(cfg) }

// WatchListings notices transfers, repeats test calls, warns providers and follows their intents.
// One process must call it every minute or so.
func (m *Marketplace) WatchListings(ctx context.Context) error {
	return errors.Join(m.intents.Tend(ctx), m.providers.Watch(ctx))
}

// Snapshot copies the exports of each registry whose weekly snapshot is due, or with force of each that
// has a census. One process must call it every hour or so. A large registry's takes minutes.
func (m *Marketplace) Snapshot(ctx context.Context, force bool) error {
	return m.store.TakeSnapshots(ctx, force)
}

// Recount drops the counts that this process keeps of large registries, so that work done on request shows at once.
func (m *Marketplace) Recount() { m.store.Recount() }

// Retest has a listing's endpoint tested soon. It is the worker's OnSetback.
func (m *Marketplace) Retest(ctx context.Context, ref string) error {
	return m.providers.Retest(ctx, ref)
}

// JobChanged takes each payload of [ledger.Channel], or "" if some may have been missed.
func (m *Marketplace) JobChanged(payload string) { m.hub.Changed(payload) }

// Prune drops the rows of the marketplace's tables that nothing needs any more.
func (m *Marketplace) Prune(ctx context.Context) error {
	desk := m.providers.Desk
	return errors.Join(desk.Claims.Prune(ctx), m.intents.Prune(ctx), desk.Listings.Prune(ctx), m.sponsor.Prune(ctx), census.Prune(ctx, desk.DB))
}
