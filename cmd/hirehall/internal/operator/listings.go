package operator

import (
	"context"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/server"
	"github.com/hirehall/hirehall/keeper/ledger"
	"github.com/hirehall/hirehall/marketplace"
)

// Hide takes a listing off the site. Nothing that its owner does puts it back.
func (o *Operator) Hide(ctx context.Context, ref string) error {
	return o.setHidden(ctx, ref, true, "Listing %s is hidden.")
}

// Unhide undoes [Operator.Hide].
func (o *Operator) Unhide(ctx context.Context, ref string) error {
	return o.setHidden(ctx, ref, false, "Listing %s is no longer hidden.")
}

func (o *Operator) setHidden(ctx context.Context, ref string, hidden bool, report string) error {
	return o.withDatabase(ctx, func(d server.Database) error {
		position, err := ledger.Where(ctx, d.DB)
		if err != nil {
			return err
		}
		agent, err := marketplace.NewListings(marketplace.ListingsConfig{DB: d.DB}).Hide(ctx, ref, hidden, uint64(position.Now.Unix()))
		if err != nil {
			return err
		}
		o.con.Printf(report, agent)
		return o.con.Document(map[string]any{"agent": agent, "hidden": hidden})
	})
}
