// Package catalog keeps a copy of the configured x402 catalogues, with each resource's history,
// and has the crawler probe one representative of each domain that they list.
//
// A catalogue is paged by offset over a live list, and marks no deletions. So it is read into memory,
// in as many passes as it takes, and stored in one transaction. Only a complete read delists.
package catalog

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/internal/fetch"
	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/marketplace/internal/sleep"
)

// kindB402 wraps each page in an envelope. The other kinds, cdp and facilitator, do not.
const kindB402 = "b402"

// Pace is the time between two pages that is known to suit a public catalogue.
const Pace = 300 * time.Millisecond

// A Source is a catalogue to read.
type Source struct {
	// Name is what its resources are kept under. Kind is b402, cdp or facilitator.
	Name, Kind string
	// URL is that of its list. It may hold a key, so it is neither stored nor shown.
	URL string
}

// Config is what a [Mirror] is built from.
type Config struct {
	DB      *sqlx.DB
	Client  *fetch.Client
	Sources []Source
	// Pace is the time between two pages of a catalogue.
	Pace time.Duration
}

// A Mirror is safe for concurrent use, and beside other processes that share its database.
type Mirror struct {
	cfg    Config
	limits limits
	sleep  func(context.Context, time.Duration) error
}

// limits are those of one read of one catalogue. They are fixed, except in tests.
type limits struct {
	time          time.Duration
	items, passes int
	// pageBytes bounds an answer, and heldBytes the text that is kept of all the items.
	pageBytes int64
	heldBytes int
}

// New returns a mirror. It reads nothing yet.
func New(cfg Config) *Mirror {
	return &Mirror{cfg, limits{time: 30 * time.Minute, items: 500_000, passes: 10, pageBytes: 16 << 20, heldBytes: 512 << 20}, sleep.For}
}

// Sync reads every catalogue, delists those that are no longer configured, and then brings the
// representatives up to date. A catalogue that fails stops no other, and is named in the error.
func (m *Mirror) Sync(ctx context.Context) error {
	if err := inTurn(ctx, m.cfg.DB, func(t turn) error { return t.enrol(ctx, m.cfg.Sources) }); err != nil {
		return fmt.Errorf("note the configured catalogues: %w", err)
	}
	errs := make([]error, len(m.cfg.Sources))
	var readers sync.WaitGroup
	for i, source := range m.cfg.Sources {
		readers.Go(func() {
			if err := m.sync(ctx, source); err != nil {
				errs[i] = fmt.Errorf("catalogue %s: %w", source.Name, err)
			}
		})
	}
	readers.Wait()
	// Only now, so that it makes no difference which catalogue was quicker.
	if err := inTurn(ctx, m.cfg.DB, func(t turn) error { return t.represent(ctx) }); err != nil {
		errs = append(errs, fmt.Errorf("choose the representatives: %w", err))
	}
	return errors.Join(errs...)
}

func (m *Mirror) sync(ctx context.Context, source Source) error {
	var state struct {
		Now    time.Time
		Paused bool
	}
	err := m.cfg.DB.GetContext(ctx, &state, `
		SELECT now(), EXISTS (SELECT FROM bazaar_catalogs WHERE name = $1 AND paused_until > now()) AS paused`, source.Name)
	if err != nil {
		return fmt.Errorf("read how it stands: %w", err)
	}
	if state.Paused {
		return errors.New("the pause that it asked for is not over")
	}
	incumbents, err := loadIncumbents(ctx, m.cfg.DB, source.Name)
	if err != nil {
		return err
	}
	got := m.read(ctx, source, incumbents)
	if err := inTurn(ctx, m.cfg.DB, func(t turn) error { return t.store(ctx, source.Name, state.Now, got, m.limits.items) }); err != nil {
		return fmt.Errorf("store it: %w", err)
	}
	return got.failure
}

// A turn is a transaction that changes the catalogues' tables. There is one at a time, across all processes.
type turn struct {
	tx *sqlx.Tx
	// now is later than that of every turn before it.
	now time.Time
}

func inTurn(ctx context.Context, db *sqlx.DB, do func(turn) error) error {
	return postgres.InTx(ctx, db, func(tx *sqlx.Tx) error {
		if err := postgres.Lock(ctx, tx, "bazaar"); err != nil {
			return err
		}
		t := turn{tx: tx}
		if err := tx.GetContext(ctx, &t.now, `SELECT clock_timestamp()`); err != nil {
			return err
		}
		return do(t)
	})
}
