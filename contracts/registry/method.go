package registry

import (
	"context"
	"sync"
	"time"
)

// A method is a way to read agents. The best comes first.
type method int

const (
	lensByRevert method = iota
	lensByReturn
	aggregate3
)

// fallbackLife is how long a fallback lasts before the lens gets another chance.
const fallbackLife = 10 * time.Minute

// A methodChoice is the best method that the node is known to allow.
type methodChoice struct {
	mu       sync.Mutex
	forced   bool
	fallback method
	until    time.Time
}

func (c *methodChoice) get() method {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case c.forced:
		return aggregate3
	case time.Now().Before(c.until):
		return c.fallback
	}
	return lensByRevert
}

func (c *methodChoice) fallBack(to method) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.fallback, c.until = to, time.Now().Add(fallbackLife)
}

// UseAggregate3 makes the reader do without the lens, as it would by itself on a node that refuses it.
func (r *Reader) UseAggregate3() {
	r.method.mu.Lock()
	defer r.method.mu.Unlock()
	r.method.forced = true
}

// Method names how agents are read at present: "lens", "lens by return" or "aggregate3".
func (r *Reader) Method() string {
	return [...]string{lensByRevert: "lens", lensByReturn: "lens by return", aggregate3: "aggregate3"}[r.method.get()]
}

// working returns the first method, from m on, by which the node answers a
// question about no agents. Each is tried twice, so that one lost answer costs no fallback.
func (r *Reader) working(ctx context.Context, block uint64, m method) (method, error) {
	for ; m < aggregate3; m++ {
		for range 2 {
			if _, err := r.askLens(ctx, block, m, 0, nil); err == nil || hopeless(ctx, err) {
				return m, err
			}
		}
	}
	_, err := r.aggregate(ctx, block, nil, false)
	return aggregate3, err
}
