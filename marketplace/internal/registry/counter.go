package registry

import (
	"context"
	"sync"
	"time"
)

const (
	// A registry of up to fewAgents is counted afresh for each answer.
	fewAgents = 10_000
	// A count is renewed in the background once it is countFresh old, and is not served once it is countStale.
	countFresh   = 15 * time.Second
	countStale   = 5 * time.Minute
	countTimeout = 2 * time.Minute
)

// A counter keeps the figures that take a scan of all of a chain's agents, or of all paid jobs, so that a page view makes none.
type counter[T any] struct {
	mu     sync.Mutex
	chains map[uint64]*counts[T]
}

// The counts of one census are the last that succeeded and the one under way. Either may be nil.
type counts[T any] struct {
	census     uint64
	last, next *count[T]
}

type count[T any] struct {
	began time.Time
	// done is closed once the rest is set.
	done  chan struct{}
	value T
	err   error
}

// Recount has the next answers count again, for when standings were just changed on request.
func (s *Store) Recount() {
	s.stats.forget()
	s.tallies.forget()
	s.crawls.forget()
}

func (c *counter[T]) forget() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.chains = nil
}

// get returns what scan gives, or gave a moment ago. Its callers share the value, and must not change it.
func (c *counter[T]) get(ctx context.Context, s *Store, chainID uint64, scan func(context.Context, snapshot) (T, error)) (T, error) {
	var large *uint64 // its census
	value, err := read(ctx, s, s.answers, chainID, func(snap snapshot) (none T, err error) {
		if snap.census.Agents <= fewAgents {
			return scan(ctx, snap)
		}
		large = &snap.census.ID
		return none, nil
	})
	if large == nil {
		return value, err
	}
	found := c.choose(chainID, *large, time.Now(), func() (T, error) {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), countTimeout) // other requests share the count
		defer cancel()
		return read(ctx, s, s.counts, chainID, func(snap snapshot) (T, error) { return scan(ctx, snap) })
	})
	select {
	case <-found.done:
		return found.value, found.err
	case <-ctx.Done():
		return value, ctx.Err()
	}
}

// choose returns the count to serve, which may be under way, and starts another if one is due.
func (c *counter[T]) choose(chainID, census uint64, now time.Time, scan func() (T, error)) *count[T] {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.chains == nil {
		c.chains = map[uint64]*counts[T]{}
	}
	held := c.chains[chainID]
	if held == nil || held.census != census {
		held = &counts[T]{census: census}
		c.chains[chainID] = held
	}
	if held.next == nil && (held.last == nil || now.Sub(held.last.began) > countFresh) {
		next := &count[T]{began: now, done: make(chan struct{})}
		held.next = next
		go func() {
			defer close(next.done)
			next.value, next.err = scan()
			c.mu.Lock()
			defer c.mu.Unlock()
			if held.next = nil; next.err == nil {
				held.last = next
			}
		}()
	}
	if held.last == nil || now.Sub(held.last.began) > countStale {
		return held.next
	}
	return held.last
}
