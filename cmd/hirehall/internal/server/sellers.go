package server

import (
	"database/sql"

	"github.com/riverqueue/river"

	"github.com/hirehall/hirehall/agents/negotiated"
	"github.com/hirehall/hirehall/marketplace"
)

// collector returns the part that follows the jobs of negotiated listings.
func (s *server) collector(store *marketplace.Listings, queue *river.Client[*sql.Tx]) *negotiated.Collector {
	return &negotiated.Collector{
		DB: s.db, Queue: queue, Escrow: s.escrow, Catalog: store, Endpoint: store.SellerEndpoint,
		Client: negotiated.NewClient(negotiated.Options{
			Chain: s.chain, Escrow: s.escrow.Deployment, AllowLoopback: s.cfg.Providers.AllowLoopback, IPFSGateway: s.cfg.Trust.SellersGateway(),
		}),
	}
}
