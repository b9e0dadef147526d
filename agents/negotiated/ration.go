package negotiated

import (
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common/lru"
	"golang.org/x/time/rate"

	"github.com/hirehall/hirehall/internal/fault"
)

// A Purpose is what a quote is for. Each has its own share of a seller's
// patience, so that visitors who only look cannot keep a buyer from a quote.
type Purpose int

// The purposes. A Test always reaches the seller.
const (
	Hire Purpose = iota
	Preview
	Test
)

// Together these stay below the 120 requests a minute that the SDK's servers take from one address.
var shares = map[Purpose]struct {
	every time.Duration
	burst int
}{Hire: {time.Second, 20}, Preview: {3 * time.Second, 5}}

const (
	// reuse is how long a quote is given again for the same task. It names no buyer and no job.
	reuse      = 30 * time.Second
	remembered = 2048
)

type quoteKey struct{ agent, endpoint, task string }

type keptQuote struct {
	Quote
	at time.Time
}

type shareKey struct {
	agent   string
	purpose Purpose
}

// A ration keeps one process from asking a seller too much.
type ration struct {
	quotes *lru.Cache[quoteKey, keptQuote]

	mu       sync.Mutex
	limiters lru.BasicLRU[shareKey, *rate.Limiter]
}

func newRation() *ration {
	return &ration{quotes: lru.NewCache[quoteKey, keptQuote](remembered), limiters: lru.NewBasicLRU[shareKey, *rate.Limiter](remembered)}
}

func (r *ration) keep(key quoteKey, quote Quote) { r.quotes.Add(key, keptQuote{quote, time.Now()}) }

func (r *ration) recall(key quoteKey) (Quote, bool) {
	kept, ok := r.quotes.Get(key)
	return kept.Quote, ok && time.Since(kept.at) < reuse
}

func (r *ration) spend(agent string, purpose Purpose) error {
	share, limited := shares[purpose]
	if !limited {
		return nil
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	key := shareKey{agent, purpose}
	limiter, ok := r.limiters.Get(key)
	if !ok {
		limiter = rate.NewLimiter(rate.Every(share.every), share.burst)
		r.limiters.Add(key, limiter)
	}
	if limiter.Allow() {
		return nil
	}
	return &fault.Error{
		Kind: fault.Limited, Code: "seller_busy", RetryAfter: share.every,
		Detail: "the seller has been asked for many quotes just now: try again in a few seconds",
	}
}
