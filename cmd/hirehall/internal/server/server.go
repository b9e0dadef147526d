// Package server connects the parts of a running Hirehall.
package server

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"slices"
	"syscall"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"
	"github.com/riverqueue/river"
	"golang.org/x/sync/errgroup"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/negotiated"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/watch"
	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/internal/duty"
	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/keeper"
	"github.com/hirehall/hirehall/keeper/ledger"
	"github.com/hirehall/hirehall/marketplace"
	"github.com/hirehall/hirehall/marketplace/trust"
	"github.com/hirehall/hirehall/relay"
)

// Options are what a server needs besides its config.
type Options struct {
	// Listener comes from [Listen]. The server closes it.
	Listener net.Listener
	// Routes, if set, adds the dev routes.
	Routes func(*echo.Echo, *duty.Roster)
	// Ready is called once requests are being served.
	Ready func()
	// Opening, if set, runs once after that, beside the duties. It must end when its context does.
	Opening func(context.Context, *sqlx.DB, *duty.Roster)
	Log     *slog.Logger
}

type server struct {
	cfg config.Config
	log *slog.Logger

	chain *chain.Client
	// market is nil if none is configured. registryChains is in the config's order.
	market         *chain.Client
	registryChains []*chain.Client
	escrow         *escrow.Escrow
	accounts       *account.System
	db             *sqlx.DB
	elector        *postgres.Elector
	// databaseGone is nil unless the database is the server's own.
	databaseGone <-chan struct{}

	relayAccount, keeperAccount *relay.Sender
	worker                      *agents.Worker
	sellers                     *negotiated.Collector
	ledger                      *ledger.Ledger
	keeper                      *keeper.Keeper
	marketplace                 *marketplace.Marketplace
	observatory                 *trust.Observatory
	duties                      duties
	workers                     *river.Client[*sql.Tx]
	watcher                     *watch.Watcher
	metrics                     *watch.Metrics

	cleanups []func()
}

// Listen takes the server's port. It comes before anything else, so that a port
// in use is reported at once, with nothing changed.
func Listen(ctx context.Context, address string) (net.Listener, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if errors.Is(err, syscall.EADDRINUSE) {
		return nil, fmt.Errorf("the address %s is already in use: stop what is using that port, or choose another with --listen", address)
	} else if err != nil {
		return nil, fmt.Errorf("cannot listen on %q, which should look like 127.0.0.1:8080: %w", address, err)
	}
	return listener, nil
}

// URL returns where a listener can be reached from this machine.
func URL(listener net.Listener) string {
	address := *listener.Addr().(*net.TCPAddr)
	if address.IP.IsUnspecified() {
		address.IP = net.IPv4(127, 0, 0, 1)
	}
	return "http://" + address.String()
}

// Run serves until ctx ends.
func Run(ctx context.Context, cfg config.Config, opts Options) error {
	defer opts.Listener.Close()
	done := make(chan error, 1)
	go func() { done <- run(ctx, cfg, opts) }()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
	}
	select {
	case err := <-done:
		return err
	case <-time.After(cfg.StopNotice.Duration + stopTimeout):
		opts.Log.Warn("stopping without waiting any longer for the database; unfinished work is taken up as after a crash")
		return nil
	}
}

func run(ctx context.Context, cfg config.Config, opts Options) error {
	metrics, err := listenForMetrics(ctx, cfg.MetricsListen)
	if err != nil {
		return err
	} else if metrics != nil {
		defer metrics.Close()
	}
	if cfg.PublicURL == "" {
		cfg.PublicURL = URL(opts.Listener)
	}
	s := &server{cfg: cfg, log: opts.Log, metrics: watch.NewMetrics()}
	defer s.stop()
	if err := s.wire(ctx, opts); err != nil {
		return err
	}

	group, ctx := errgroup.WithContext(ctx)
	s.startBackground(ctx, group)
	group.Go(func() error { return s.serveSite(ctx, opts.Listener) })
	if metrics != nil {
		group.Go(func() error { return s.serveMetrics(ctx, metrics) })
	}
	group.Go(func() error {
		select {
		case <-ctx.Done():
			return nil
		case <-s.databaseGone:
			return errors.New("the server's own PostgreSQL has stopped: start again, and it recovers")
		}
	})
	opts.Ready()
	if opts.Opening != nil {
		opts.Opening(ctx, s.db, s.duties.Roster)
	}
	return group.Wait()
}

func (s *server) onStop(cleanup func()) { s.cleanups = append(s.cleanups, cleanup) }

func (s *server) stop() {
	for _, cleanup := range slices.Backward(s.cleanups) {
		cleanup()
	}
}
