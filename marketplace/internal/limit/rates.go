package limit

import (
	"fmt"
	"net/netip"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common/lru"
	"golang.org/x/time/rate"

	"github.com/hirehall/hirehall/internal/fault"
)

// maxVisitors bounds memory. The visitor who has been away longest is forgotten, and starts afresh.
const maxVisitors = 50_000

// rates is a token bucket for each visitor.
type rates struct {
	what      string
	perMinute int

	mu      sync.Mutex
	buckets lru.BasicLRU[netip.Addr, *rate.Limiter]
}

func newRates(what string, perMinute int) *rates {
	return &rates{what: what, perMinute: perMinute, buckets: lru.NewBasicLRU[netip.Addr, *rate.Limiter](maxVisitors)}
}

func (r *rates) take(visitor netip.Addr) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	bucket, known := r.buckets.Get(visitor)
	if !known {
		bucket = rate.NewLimiter(rate.Limit(r.perMinute)/60, max(1, r.perMinute/2))
		r.buckets.Add(visitor, bucket)
	}
	now := time.Now()
	if bucket.AllowN(now, 1) {
		return nil
	}
	wait := time.Duration((1 - bucket.TokensAt(now)) / float64(r.perMinute) * float64(time.Minute))
	return &fault.Error{
		Kind: fault.Limited, Code: "rate_limit", RetryAfter: max(wait, time.Millisecond),
		Detail: fmt.Sprintf("your address is over the limit of %d %s a minute: try again shortly", r.perMinute, r.what),
	}
}
