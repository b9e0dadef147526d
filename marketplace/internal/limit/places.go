package limit

import (
	"context"
	"fmt"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/hirehall/hirehall/internal/fault"
)

// places bounds how many of something there are at once, overall and for a visitor.
type places struct {
	code, what          string
	overall, perVisitor int
	patience            time.Duration
	free                *semaphore.Weighted

	mu sync.Mutex
	// claims counts those that wait too. A visitor with none has no entry.
	claims map[netip.Addr]int
	total  int
}

func newPlaces(code, what string, overall, perVisitor int, patience time.Duration) *places {
	return &places{
		code: code, what: what, overall: overall, perVisitor: perVisitor, patience: patience,
		free: semaphore.NewWeighted(int64(overall)), claims: map[netip.Addr]int{},
	}
}

func (p *places) take(ctx context.Context, visitor netip.Addr) error {
	if !p.claim(visitor) {
		return p.refuse("your address", p.perVisitor)
	}
	if p.free.TryAcquire(1) {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, p.patience)
	defer cancel()
	if p.free.Acquire(ctx, 1) != nil {
		p.unclaim(visitor)
		return p.refuse("the server", p.overall)
	}
	return nil
}

func (p *places) release(visitor netip.Addr) {
	p.free.Release(1)
	p.unclaim(visitor)
}

func (p *places) claim(visitor netip.Addr) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.claims[visitor] >= p.perVisitor {
		return false
	}
	p.claims[visitor]++
	p.total++
	return true
}

func (p *places) unclaim(visitor netip.Addr) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.total--
	if p.claims[visitor]--; p.claims[visitor] == 0 {
		delete(p.claims, visitor)
	}
}

func (p *places) taken() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return min(p.total, p.overall)
}

func (p *places) refuse(who string, limit int) error {
	return &fault.Error{
		Kind: fault.Limited, Code: p.code, RetryAfter: time.Second,
		Detail: fmt.Sprintf("%s is at its limit of %d %s: try again shortly", who, limit, p.what),
	}
}
