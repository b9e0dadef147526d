package server

import (
	"context"
	"database/sql"

	"github.com/ethereum/go-ethereum/common"
	"github.com/riverqueue/river"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/negotiated"
	"github.com/hirehall/hirehall/marketplace/listings"
)

// collector returns the part that follows the jobs of negotiated listings.
func (s *server) collector(store *listings.Store, queue *river.Client[*sql.Tx]) *negotiated.Collector {
	return &negotiated.Collector{
		DB: s.db, Queue: queue, Escrow: s.escrow, Catalog: store,
		Client: negotiated.NewClient(negotiated.Options{
			Chain: s.chain, Escrow: s.escrow.Deployment, AllowLoopback: s.cfg.Providers.AllowLoopback, IPFSGateway: s.cfg.Trust.SellersGateway(),
		}),
		Endpoint: func(ctx context.Context, ref string, provider common.Address) (string, error) {
			versions, err := store.Paying(ctx, provider)
			for _, l := range versions {
				if l.Ref() == ref && l.Mode == agents.Negotiated && l.Endpoint != "" {
					return l.Endpoint, nil
				}
			}
			return "", err
		},
	}
}
