package server

import (
	"context"
	"database/sql"
	"log/slog"

	"github.com/jmoiron/sqlx"
	"github.com/riverqueue/river"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/marketplace/trust"
)

// trustConnections are apart from the pool that hires use.
const trustConnections = 8

// TrustConfig returns what a config says of trust. dial gives a registry's client.
func TrustConfig(cfg config.Config, db *sqlx.DB, dial func(config.Chain) (*chain.Client, error), log *slog.Logger) (trust.Config, error) {
	t := cfg.Trust
	c := trust.Config{
		DB: db, Public: t.Public(), Loopback: t.Loopback(), TestDomain: t.TestDomain, HostPace: t.HostPace.Duration,
		IPFSGateways: t.IPFSGateways, ArweaveGateways: t.ArweaveGateways, StudyInterval: t.StudyInterval.Duration,
		CatalogInterval: t.CatalogInterval.Duration, PublicURL: cfg.PublicURL, Log: log,
	}
	for _, catalog := range cfg.Catalogs {
		c.Catalogs = append(c.Catalogs, trust.Catalog(catalog))
	}
	for _, r := range cfg.Registries {
		client, err := dial(r.Chain)
		if err != nil {
			return trust.Config{}, err
		}
		watched := trust.Chain{
			Deployment: r.Deployment(), Client: client, PriceFeed: r.PriceFeed.Common(), History: r.Lookback(),
			Validation: r.Validation.Common(), Bap578Collection: r.Bap578Collection.Common(), Bap578Registrar: r.Bap578Registrar.Common(),
		}
		for _, token := range r.Stablecoins {
			watched.Stablecoins = append(watched.Stablecoins, token.Common())
		}
		c.Chains = append(c.Chains, watched)
	}
	return c, nil
}

// openObservatory gives it a pool and RPC clients of its own, so that it delays neither hires nor the census.
func (s *server) openObservatory(ctx context.Context, queue *river.Client[*sql.Tx]) error {
	db, err := postgres.Open(ctx, s.cfg.DatabaseURL)
	if err != nil {
		return err
	}
	s.onStop(func() { _ = db.Close() })
	db.SetMaxOpenConns(trustConnections)
	cfg, err := TrustConfig(s.cfg, db, s.client, s.log)
	if err != nil {
		return err
	}
	cfg.Queue = queue
	cfg.Escrow = trust.Escrow{ChainID: s.escrow.ChainID, Commerce: s.escrow.Commerce, Token: s.escrow.Token, Decimals: s.escrow.Decimals}
	s.observatory = trust.New(cfg)
	return nil
}
