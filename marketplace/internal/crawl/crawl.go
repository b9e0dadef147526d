// Package crawl decides when each of strangers' URLs is probed, keeps the probing
// polite, and stores what was observed. What a probe asks is its [Prober]'s business.
//
// All that politeness needs is in the database, so it holds across processes: a host
// is asked only by whoever has its turn. No connection to the database is held
// during a request, or while a turn is waited for.
package crawl

import (
	"cmp"
	"context"
	"database/sql"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/riverqueue/river"

	"github.com/hirehall/hirehall/internal/fetch"
	"github.com/hirehall/hirehall/marketplace/internal/probe"
)

// probesAtOnce is what bounds a process's memory: a probe reads a body of up to
// [probe.MaxBytes] at a time, and a host that is waiting for its turn holds none.
const probesAtOnce = 128

// slowRest is how many times as long as a slow probe took its host then rests, if over half of
// the slots are taken. So it takes ten hosts that hang to keep one slot from the others.
const slowRest = 9

// A Prober makes one probe, with all its requests through c.
type Prober func(ctx context.Context, c probe.Client, t Target) probe.Result

// Config is what a [Crawler] is built from.
type Config struct {
	DB *sqlx.DB
	// Queue is needed only by [Crawler.Dispatch].
	Queue  *river.Client[*sql.Tx]
	Client *fetch.Client
	// Pace is the least time between the end of one probe of a host and the start of the next.
	Pace time.Duration
	// Probers must be the same in every process. A target whose kind has none is left alone.
	Probers map[probe.Kind]Prober
	// OnProbe, if set, is called in the transaction that records a probe, once the target points to it.
	OnProbe func(ctx context.Context, tx *sqlx.Tx, t Target) error
	Log     *slog.Logger
}

// A Crawler is one process's share of the crawl. It is safe for concurrent use.
type Crawler struct {
	cfg    Config
	kinds  []probe.Kind
	limits limits
	// slots holds a token for each probe under way.
	slots  chan struct{}
	outage outage

	dispatching sync.Mutex
	// lastHost is where the next dispatch carries on from.
	lastHost string
}

// limits are fixed, except in tests.
type limits struct {
	// lease is how long a turn outlasts the death of the process that has it.
	lease time.Duration
	// patience is how long a request waits for its host's turn before it is Blocked.
	patience time.Duration
	// shift is how long a job goes on starting probes, before it lets other hosts' jobs in.
	shift time.Duration
	// probe bounds all of one probe, with its waits.
	probe time.Duration
	// slow is how long a probe may keep a slot, while slots are scarce, before its host must give way.
	slow time.Duration
	// hostsPerDispatch bounds the cost of a dispatch, however many hosts there are.
	hostsPerDispatch int
}

// New returns a crawler.
func New(cfg Config) *Crawler {
	cfg.Log = cmp.Or(cfg.Log, slog.Default())
	return &Crawler{
		cfg: cfg, kinds: slices.Collect(maps.Keys(cfg.Probers)), slots: make(chan struct{}, probesAtOnce),
		limits: limits{
			lease: 15 * time.Second, patience: 30 * time.Second, shift: time.Minute, probe: 5 * time.Minute, slow: 5 * time.Second,
			hostsPerDispatch: 2000,
		},
	}
}

// Visit lends do a polite client for one exchange, which is not recorded. It asks a host
// once pace has passed since anyone last did, so a pace below the crawl's goes ahead of
// the crawl. The client, and any stream of it, ends when do returns.
func (c *Crawler) Visit(ctx context.Context, pace time.Duration, do func(probe.Client)) {
	v := c.newVisit(ctx, pace)
	defer v.leave()
	do(v)
}

// backoff is first, multiplied by factor n times, or most if that is less.
func backoff(first time.Duration, factor, n int, most time.Duration) time.Duration {
	for ; n > 0 && first < most; n-- {
		first *= time.Duration(factor)
	}
	return min(first, most)
}
