package operator

import (
	"context"
	"errors"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/server"
)

// Retry has a funded job admitted afresh.
func (o *Operator) Retry(ctx context.Context, id uint64) error {
	return o.withDatabase(ctx, func(d server.Database) error {
		was, err := server.Retry(ctx, d.DB, o.log, id)
		if err != nil {
			return err
		}
		o.con.Printf("Job %d was %s, and is queued again. `hirehall job %[1]d` shows what comes of it.", id, was.Stage)
		return o.con.Document(map[string]any{"jobId": id, "previousStage": was.Stage, "previousReason": was.Reason})
	})
}

// Recover reads from the chain the manifests that a restored backup lacks.
func (o *Operator) Recover(ctx context.Context) error {
	return o.withTools(ctx, func(t server.Tools) error {
		if t.Config.PublicURL == "" {
			return errors.New("the config has no public_url, by which this server's submits are known: set it to the URL at which the server was reached")
		}
		o.con.Progressf("Reading submits from chain %d.", t.Escrow.ChainID)
		r, err := t.Worker.Recover(ctx, t.Relay.Address())
		if err != nil {
			return err
		}
		o.con.Printf("Manifests recovered from the chain: %d.", len(r.Recovered))
		if len(r.Lost) > 0 {
			o.con.Printf("The manifests of jobs %v did not go on chain, and are lost. The jobs are still settled.", r.Lost)
		}
		if len(r.Unread) > 0 {
			o.con.Printf("No node gave the submits of jobs %v: try again with one that keeps old receipts.", r.Unread)
		}
		list := func(ids []uint64) []uint64 { return append([]uint64{}, ids...) } // never null
		return o.con.Document(map[string]any{"recovered": list(r.Recovered), "lost": list(r.Lost), "unread": list(r.Unread)})
	})
}
