package registry

import (
	"context"
	"errors"
	"sync"
	"time"
)

// errRefused marks a read that failed on a node that answers a smaller one.
// Nodes word their limits on gas, size and time too variously to go by the text.
var errRefused = errors.New("no sound answer")

// A batchSize is how many items to ask for at once. It falls fast and recovers slowly.
type batchSize struct {
	most int

	mu    sync.Mutex
	below int // how far it is below most
}

func (s *batchSize) get() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.most - s.below
}

// lower brings the size down to n, but by half at most: one huge item says little of the rest.
func (s *batchSize) lower(n int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	size := s.most - s.below
	s.below = s.most - max(min(n, size), size/2, 1)
}

// passed notes that a batch of n went through.
func (s *batchSize) passed(n int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if size := s.most - s.below; n >= size {
		s.below = max(0, s.below-size/32-1)
	}
}

// A batcher reads items in batches, and halves one that is refused.
type batcher[T any] struct {
	size *batchSize
	read func(batch []T) error
	// alone has the last word on an item that is refused by itself.
	alone func(item *T) error
}

func (b batcher[T]) readAll(items []T) error {
	for len(items) > 0 {
		batch := items[:min(len(items), b.size.get())]
		items = items[len(batch):]
		err := b.read(batch)
		if err == nil {
			b.size.passed(len(batch))
		} else if errors.Is(err, errRefused) {
			b.size.lower(len(batch) - len(batch)/2)
			err = b.halve(batch)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (b batcher[T]) halve(refused []T) error {
	if len(refused) == 1 {
		return b.alone(&refused[0])
	}
	refusals := 0
	for _, half := range [][]T{refused[:len(refused)/2], refused[len(refused)/2:]} {
		read := b.read
		if len(half) > b.size.get() {
			read = b.readAll
		}
		err := read(half)
		if errors.Is(err, errRefused) {
			if refusals++; refusals == 2 { // so no one item is to blame
				b.size.lower(len(half) / 2)
			}
			err = b.halve(half)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

const (
	firstGap = 50 * time.Millisecond
	maxGap   = time.Second
)

// A pace spaces out all callers' requests once a node has said that they come too fast.
type pace struct {
	mu   sync.Mutex
	gap  time.Duration
	last time.Time // the latest turn given out
}

// wait returns at the caller's turn, and no sooner than after pause.
func (p *pace) wait(ctx context.Context, pause time.Duration) error {
	p.mu.Lock()
	pause = max(pause, time.Until(p.last.Add(p.gap)))
	p.last = time.Now().Add(pause)
	p.mu.Unlock()
	select {
	case <-time.After(pause):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (p *pace) slow() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.gap = min(max(2*p.gap, firstGap), maxGap)
}

func (p *pace) quicken() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.gap -= p.gap / 8
}
