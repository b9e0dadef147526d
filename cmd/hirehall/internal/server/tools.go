package server

import (
	"context"
	"log/slog"

	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/watch"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/keeper/ledger"
	"github.com/hirehall/hirehall/marketplace"
	"github.com/hirehall/hirehall/relay"
)

// Tools are the parts of a server that an operator's command uses, beside any that are running.
type Tools struct {
	Config config.Config
	Chain  *chain.Client
	Escrow *escrow.Escrow
	// The rest is nil without a database. Intents signs only with root keys, and Worker only recovers.
	Relay, Keeper *relay.Sender
	Intents       *relay.Intents
	Worker        *agents.Worker

	db *sqlx.DB
}

// UseTools checks the escrow chain as a server does, and that db, if it is not nil, is that escrow's.
func UseTools(ctx context.Context, cfg config.Config, db *sqlx.DB, log *slog.Logger, use func(Tools) error) error {
	s := &server{cfg: cfg, log: log, db: db, metrics: watch.NewMetrics()}
	defer s.stop()
	if err := s.connectEscrow(ctx); err != nil {
		return err
	}
	t := Tools{Config: cfg, Chain: s.chain, Escrow: s.escrow, db: db}
	if db == nil {
		return use(t)
	}
	if _, err := ledger.Open(ctx, ledger.Config{DB: db, Chain: s.chain, Escrow: s.escrow, Log: log}); err != nil {
		return err
	}
	t.Relay, t.Keeper = s.sender(cfg.Relay.Key), s.sender(cfg.Keeper.Key)
	t.Intents = relay.NewIntents(t.Relay, s.accounts, nil)
	t.Worker = agents.NewWorker(agents.Config{
		DB: db, Chain: s.chain, Escrow: s.escrow, Log: log,
		ManifestURL: func(job uint64) string { return marketplace.ManifestURL(cfg.PublicURL, job) },
	})
	return use(t)
}

// Tend moves a sender's transactions on once, unless a server leads, and so does that.
func (t Tools) Tend(ctx context.Context, sender *relay.Sender) error {
	elector := postgres.NewElector(t.db, leadership)
	defer elector.Close()
	if leading := elector.IsLeader(ctx) == nil; !leading {
		return nil
	}
	head, err := t.Chain.Head(ctx, t.Config.Escrow.FinalityDepth)
	if err != nil {
		return err
	}
	return sender.Tend(ctx, head)
}

// Retry is [agents.Worker.Retry], for whichever server takes the job up.
func Retry(ctx context.Context, db *sqlx.DB, log *slog.Logger, job uint64) (was agents.Delivery, err error) {
	queue, err := (&server{db: db, log: log}).openQueue()
	if err != nil {
		return was, err
	}
	return agents.NewWorker(agents.Config{DB: db, Queue: queue, Catalog: marketplace.NewListings(marketplace.ListingsConfig{DB: db})}).Retry(ctx, job)
}

// OpenKeyring opens a database's keys and secrets with the config's encryption keys.
func OpenKeyring(ctx context.Context, cfg config.Config, db *sqlx.DB) (*relay.Keyring, error) {
	others := make([][32]byte, len(cfg.OtherEncryptionKeys))
	for i, key := range cfg.OtherEncryptionKeys {
		others[i] = key
	}
	return relay.OpenKeyring(ctx, db, cfg.EncryptionKey, others...)
}
