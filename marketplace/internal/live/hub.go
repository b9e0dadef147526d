// Package live keeps websockets up to date with their jobs, and counts down dispute windows.
package live

import (
	"context"
	"log/slog"
	"strconv"
	"sync"
	"time"

	"github.com/hirehall/hirehall/marketplace/api"
)

// A Source is where a hub reads from.
type Source interface {
	// MirroredJob returns a job without asking the chain.
	MirroredJob(ctx context.Context, id uint64) (api.Job, error)
	// Now returns the chain's time.
	Now(ctx context.Context) (time.Time, error)
}

// A Hub signals its sockets. It never waits for one: each has room for one
// signal of each kind, and reads the latest state when it gets to it.
type Hub struct {
	source Source
	log    *slog.Logger
	done   chan struct{}

	mu       sync.Mutex
	watchers map[uint64]map[*watcher]struct{}
}

type watcher struct {
	changed chan struct{}
	ticks   chan time.Time
}

// NewHub returns a hub that counts down only while [Hub.Run] runs.
func NewHub(source Source, log *slog.Logger) *Hub {
	return &Hub{source: source, log: log, done: make(chan struct{}), watchers: map[uint64]map[*watcher]struct{}{}}
}

// Run ticks each second of chain time until ctx ends, and then closes the sockets.
func (h *Hub) Run(ctx context.Context) {
	defer close(h.done)
	for wait := time.Duration(0); ; {
		select {
		case <-ctx.Done():
			return
		case <-time.After(wait):
		}
		now, err := h.source.Now(ctx)
		if err != nil {
			wait = time.Second
			continue
		}
		h.each(func(w *watcher) { offer(w.ticks, now) })
		// Waking in the middle of the next second keeps jitter from skipping or repeating one.
		wait = now.Truncate(time.Second).Add(1500 * time.Millisecond).Sub(now)
	}
}

// Changed takes a job's id as the ledger announces it. Anything else means that any job may have changed.
func (h *Hub) Changed(payload string) {
	id, err := strconv.ParseUint(payload, 10, 64)
	if err != nil {
		h.each(func(w *watcher) { offer(w.changed, struct{}{}) })
		return
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	for w := range h.watchers[id] {
		offer(w.changed, struct{}{})
	}
}

func (h *Hub) each(do func(w *watcher)) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, watchers := range h.watchers {
		for w := range watchers {
			do(w)
		}
	}
}

func (h *Hub) watch(id uint64) (w *watcher, stop func()) {
	w = &watcher{changed: make(chan struct{}, 1), ticks: make(chan time.Time, 1)}
	w.changed <- struct{}{}
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.watchers[id] == nil {
		h.watchers[id] = map[*watcher]struct{}{}
	}
	h.watchers[id][w] = struct{}{}
	return w, func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		if delete(h.watchers[id], w); len(h.watchers[id]) == 0 {
			delete(h.watchers, id)
		}
	}
}

func offer[T any](mailbox chan<- T, value T) {
	select {
	case mailbox <- value:
	default:
	}
}
