package server

import (
	"context"
	"errors"
	"time"

	"github.com/hirehall/hirehall/keeper/ledger"
	"github.com/hirehall/hirehall/relay"
)

const pruneInterval = time.Hour

// prune has each part drop what it no longer needs. One's failure stops no other.
func (s *server) prune(ctx context.Context) error {
	live, err := ledger.Live(ctx, s.db)
	if err == nil {
		err = relay.Prune(ctx, s.db, live)
	}
	return errors.Join(err, s.keeper.Prune(ctx), s.worker.Prune(ctx), s.sellers.Prune(ctx), s.marketplace.Prune(ctx), s.observatory.Prune(ctx))
}
