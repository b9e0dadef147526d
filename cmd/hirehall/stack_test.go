package main

import (
	"context"
	"crypto/ecdsa"
	"flag"
	"log/slog"
	"os"
	"runtime"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/demo"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/server"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/internal/duty"
	"github.com/hirehall/hirehall/internal/postgres/pgtest"
	"github.com/hirehall/hirehall/internal/rpctest"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/migrations"
)

// asMain makes the test binary act as the program, for tests that need a process of their own.
const asMain = "TEST_RUN_AS_HIREHALL"

func TestMain(m *testing.M) {
	if os.Getenv(asMain) != "" {
		main()
	}
	// These tests mostly wait for blocks, so more can run at once than there are cores.
	if err := flag.Set("test.parallel", strconv.Itoa(min(8, 2*runtime.GOMAXPROCS(0)))); err != nil {
		panic(err)
	}
	os.Exit(pgtest.Main(m, migrations.Apply))
}

const (
	testBlockTime = 60 * time.Millisecond
	// patience only ends a test that has already failed.
	patience = 2 * time.Minute
)

// A site is a running Hirehall as its users see it: an API and an escrow chain.
type site struct {
	t      testing.TB
	url    string
	api    *api.ClientWithResponses
	chain  *chain.Client // straight to the node, past any proxy
	escrow *escrow.Escrow
}

// A stack is a devnet, a database and a server in this process. The server
// reaches both chains through proxies that can inject faults.
type stack struct {
	*site
	devnet       *devnet.Devnet
	cfg          config.Config
	db           *sqlx.DB
	node, market *rpctest.Proxy
	// router and stop are those of the server that start began.
	router *echo.Echo
	stop   func()
}

// newStack returns a stack whose server is running.
func newStack(tb testing.TB) *stack {
	tb.Helper()
	s := prepareStack(tb, devnet.Options{BlockTime: testBlockTime})
	s.start()
	return s
}

// prepareStack leaves the server for the test to configure and start.
func prepareStack(tb testing.TB, options devnet.Options) *stack {
	tb.Helper()
	if wait := untilMidnight(); wait < patience {
		time.Sleep(wait) // or the daily limits would start anew in the middle of the test
	}
	chains, err := devnet.Start(tb.Context(), options)
	require.NoError(tb, err)
	tb.Cleanup(func() { require.NoError(tb, chains.Close()) })
	chains.Market.Pause() // nothing happens there, and its blocks cost time

	s := &stack{
		site: &site{t: tb}, devnet: chains, cfg: demo.Configure(chains, options.BlockTime),
		node: rpctest.NewProxy(tb, chains.Escrow.URL()), market: rpctest.NewProxy(tb, chains.Market.URL()),
	}
	require.NoError(tb, demo.Provision(tb.Context(), chains, &s.cfg))
	s.cfg.Escrow.RPCURLs, s.cfg.Market.RPCURLs = []string{s.node.URL()}, []string{s.market.URL()}
	s.db, s.cfg.DatabaseURL = pgtest.New(tb)
	at := chains.Contracts
	s.connect(chains.Escrow.URL(), escrow.Deployment{ChainID: chains.Escrow.ID(), Commerce: at.Commerce, Router: at.Router, Policy: at.Policy, Token: at.Token})
	return s
}

func (s *site) connect(rpcURL string, deployment escrow.Deployment) {
	var err error
	s.chain, err = chain.Dial(rpcURL)
	require.NoError(s.t, err)
	s.t.Cleanup(s.chain.Close)
	s.escrow, err = escrow.Connect(s.t.Context(), s.chain, deployment)
	require.NoError(s.t, err)
}

func (s *site) serveAt(url string) {
	var err error
	s.url = url
	s.api, err = api.NewClientWithResponses(url)
	require.NoError(s.t, err)
}

// start runs a server with the stack's config and the dev routes, and makes it the site.
func (s *stack) start() {
	s.t.Helper()
	require.NoError(s.t, s.tryStart())
}

func (s *stack) tryStart() error {
	require.NoError(s.t, s.cfg.Check())
	listener, err := server.Listen(s.t.Context(), "127.0.0.1:0")
	require.NoError(s.t, err)
	ctx, cancel := context.WithCancel(context.WithoutCancel(s.t.Context()))
	ready, done := make(chan struct{}), make(chan error, 1)
	routes := func(router *echo.Echo, duties *duty.Roster) {
		s.router = router
		demo.Routes(s.devnet, s.chain)(router, duties)
	}
	go func(cfg config.Config) {
		done <- server.Run(ctx, cfg, server.Options{
			Listener: listener, Routes: routes, Ready: func() { close(ready) },
			Log: slog.New(slog.NewTextHandler(s.t.Output(), nil)),
		})
	}(s.cfg)
	select {
	case <-ready:
	case err := <-done:
		cancel()
		return err
	}
	s.stop = sync.OnceFunc(func() {
		cancel()
		require.NoError(s.t, <-done)
	})
	s.t.Cleanup(s.stop)
	s.serveAt(server.URL(listener))
	return nil
}

// provider is the health agent's account.
func (s *stack) provider() common.Address { return s.cfg.Listings[0].Provider.Common() }

// advance moves the escrow chain's time on.
func (s *stack) advance(seconds uint64) {
	s.t.Helper()
	require.NoError(s.t, s.devnet.Escrow.Advance(seconds))
}

// eventually waits for a condition, polling it.
func (s *site) eventually(what string, holds func() bool) {
	s.t.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(testBlockTime / 2) {
		if time.Now().After(deadline) {
			s.t.Fatalf("gave up waiting for %s", what)
		}
	}
}

func (s *site) latest() chain.Block {
	s.t.Helper()
	block, err := s.chain.Latest(s.t.Context())
	require.NoError(s.t, err)
	return block
}

// passBlocks waits for n more blocks, in which something that should not happen would.
func (s *site) passBlocks(n uint64) {
	s.t.Helper()
	until := s.latest().Number + n
	s.eventually("more blocks", func() bool { return s.latest().Number >= until })
}

// untilMidnight is what is left of the UTC day.
func untilMidnight() time.Duration {
	return time.Until(time.Now().Truncate(24 * time.Hour).Add(24 * time.Hour))
}

func addressOf(key *ecdsa.PrivateKey) common.Address { return crypto.PubkeyToAddress(key.PublicKey) }
