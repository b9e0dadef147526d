//go:build interop

package main

import (
	"context"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/internal/rpctest"
)

var (
	chaosSeed = flag.Uint64("chaos.seed", 1, "the seed of the chaos run's hires and faults")
	chaosJobs = flag.Int("chaos.jobs", 48, "the least number of jobs in the chaos run")
)

const (
	chaosBlockTime = 150 * time.Millisecond
	// chaosPatience only ends a run that has already failed. It outlasts River's rescuer.
	chaosPatience = 4 * time.Minute
)

// A chaos is one run: two servers on one database, their nodes, and their customers.
// The seed fixes the hires and the faults, but not how they interleave.
type chaos struct {
	*stack
	servers  [2]*chaosServer
	database *chaosDatabase
	nodes    [3]*rpctest.Proxy
	shop     *seller
	buyers   []*chaosWallet
	voters   [2]*chaosWallet
	clock    chaosClock
	history  chaosHistory
	tally    chaosTally
	hires    []*chaosHire
	// setbacks has, by target, how many more calls the shop's endpoint will fail.
	setbacks sync.Map
}

func TestMoneyAndResultsSurviveChaos(t *testing.T) {
	began := time.Now()
	c := newChaos(t)
	opening := c.balances()
	defer func() {
		t.Logf("seed %d, %d jobs, %d blocks, %s\n%s", *chaosSeed, len(c.hires), c.latest().Number, time.Since(began).Round(time.Second), &c.tally)
	}()

	// The first error of any goroutine ends them all.
	running, finish := context.WithCancel(t.Context())
	group, ctx := errgroup.WithContext(running)
	defer func() {
		finish()
		require.NoError(t, group.Wait())
	}()
	group.Go(func() error { c.history.follow(ctx, c.site); return nil })
	for _, server := range c.servers {
		group.Go(func() error { return server.supervise(ctx, c) })
	}

	storm, calm := context.WithCancel(ctx)
	defer calm()
	var lanes sync.WaitGroup
	for i, deck := range c.faults() {
		lanes.Add(1)
		group.Go(func() error {
			defer lanes.Done()
			return c.play(storm, deck, chaosRand(uint64(1+i)))
		})
	}
	deal := c.dealer(chaosRand(0))
	hire := func(h *chaosHire) {
		c.hires = append(c.hires, h)
		group.Go(func() error { return c.pursue(ctx, h) })
	}
	pace := min(600*time.Millisecond, 4*time.Minute/time.Duration(*chaosJobs))
	for len(c.hires) < max(*chaosJobs, len(chaosKinds)) && chaosSleep(ctx, pace) {
		hire(deal())
	}
	// A fault counts only if it touches something, so on a slow machine it may take more hires.
	for deadline := time.Now().Add(patience); len(c.missingFaults()) > 0 && time.Now().Before(deadline) && chaosSleep(ctx, pace); {
		hire(deal())
	}
	calm()
	lanes.Wait()
	t.Logf("the faults stopped after %s", time.Since(began).Round(time.Second))

	c.drain(ctx, "delivered", func(h *chaosHire) bool { return h.done.Load() })
	// No later nonce can be mined past a stuck one, so one more job proves that none is.
	last := deal()
	last.kind = chaosKinds[0]
	hire(last)
	c.drain(ctx, "delivered", func(h *chaosHire) bool { return h.done.Load() })
	t.Logf("all were delivered after %s", time.Since(began).Round(time.Second))
	c.advance(c.escrow.Window + 3600)
	c.drain(ctx, "ended", func(h *chaosHire) bool { return c.history.ended(h.id.Load()) })
	c.audit(t, opening)
}

func newChaos(t *testing.T) *chaos {
	t.Helper()
	c := &chaos{stack: prepareStack(t, devnet.Options{BlockTime: chaosBlockTime}), database: newChaosDatabase(t)}
	c.cfg.DatabaseURL, c.db = c.database.url(), nil
	c.cfg.Keeper.DailyAllowance = 1 << 20
	c.cfg.Sponsor.VisitorLimit, c.cfg.Sponsor.OverallLimit = 1<<20, 1<<20
	for i := range c.nodes {
		c.nodes[i] = rpctest.NewProxy(t, c.devnet.Escrow.URL())
	}
	for i := range c.servers {
		c.cfg.Escrow.RPCURLs = nil
		for j := range c.nodes {
			c.cfg.Escrow.RPCURLs = append(c.cfg.Escrow.RPCURLs, c.nodes[(i+j)%len(c.nodes)].URL())
		}
		c.servers[i] = newChaosServer(t, i, c.cfg)
	}
	c.serveAt(c.servers[0].process.Load().url)

	for i := range min(32, 4+*chaosJobs/8) {
		role := fmt.Sprint("chaos buyer ", i)
		c.fundRole(role)
		c.buyers = append(c.buyers, c.newChaosWallet(role))
	}
	c.voters = [2]*chaosWallet{c.newChaosWallet("voter1"), c.newChaosWallet("voter2")}
	c.shop = c.newSeller()
	c.shop.answers(c.answerFitfully)
	c.shop.openShop(c.shop.request())
	return c
}

// drain waits for every hire to reach a state, and names those that do not.
func (c *chaos) drain(ctx context.Context, state string, reached func(*chaosHire) bool) {
	c.t.Helper()
	ctx, cancel := context.WithTimeout(ctx, chaosPatience)
	defer cancel()
	left := slices.DeleteFunc(slices.Clone(c.hires), reached)
	for len(left) > 0 && chaosSleep(ctx, chaosBlockTime) {
		left = slices.DeleteFunc(left, reached)
	}
	for _, h := range left[:min(10, len(left))] {
		c.t.Logf("%s; its last setback: %v", h, h.setback.Load())
	}
	require.Zero(c.t, len(left), "hires that were never %s", state)
}

// chaosRand returns one of the seed's independent streams.
func chaosRand(stream uint64) *rand.Rand { return rand.New(rand.NewPCG(*chaosSeed, stream)) }

// chaosSleep reports whether ctx outlasted the pause.
func chaosSleep(ctx context.Context, pause time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(pause):
		return true
	}
}

// A chaosTally counts what really happened.
type chaosTally struct {
	mu     sync.Mutex
	counts map[string]int
}

func (t *chaosTally) add(name string, n int) (total int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.counts == nil {
		t.counts = map[string]int{}
	}
	t.counts[name] += n
	return t.counts[name]
}

func (t *chaosTally) count(name string) int { return t.add(name, 0) }

func (t *chaosTally) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	var text strings.Builder
	for _, name := range slices.Sorted(maps.Keys(t.counts)) {
		fmt.Fprintf(&text, "%7d  %s\n", t.counts[name], name)
	}
	return text.String()
}
