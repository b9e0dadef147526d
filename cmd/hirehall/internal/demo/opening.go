package demo

import (
	"context"
	"log/slog"
	"time"

	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/demo/cast"
	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/internal/duty"
	"github.com/hirehall/hirehall/marketplace/backfill"
)

// Opening returns what fills the pages of a server that reads the cast's catalogues. Left to their
// schedules, duties that each need the one before would take half a minute, and a rating days.
func Opening(d *devnet.Devnet, log *slog.Logger) func(context.Context, *sqlx.DB, *duty.Roster) {
	return func(ctx context.Context, db *sqlx.DB, roster *duty.Roster) {
		run := func(names ...string) {
			for _, name := range names {
				_ = roster.RunNow(ctx, name) // a duty logs its own failure, and its schedule tries again
			}
		}
		run("catalog")
		if err := backfill.Week(ctx, db, cast.Past(d), time.Now()); err != nil && ctx.Err() == nil {
			log.Warn("the demo sellers have no history until the next start", "err", err)
		}
		// The first round waits for no host, and the second takes in the live probes.
		run("rate", "census", "resolve", "probe", "rate")
		if ctx.Err() == nil {
			log.Info("the demo's trust and x402 pages are filled")
		}
	}
}
