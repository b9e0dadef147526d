package watch

import (
	"context"
	"sync"
	"time"
)

// readTimeout ends a read. If it does not obey, as a query to a vanished host may not, the next starts beside it.
const readTimeout = 10 * time.Second

// A reading is a value that all askers share, so that asking often costs no more,
// and an asker can stop waiting whatever the source does.
type reading[T any] struct {
	read func(context.Context) (T, error)
	// An outcome is given out without a new read while it is fresh, and in place of a slow one while it is usable.
	fresh, usable time.Duration

	mu       sync.Mutex
	last     outcome[T]
	lastAt   time.Time
	began    time.Time
	underWay chan struct{} // closed at the read's end; nil if there is none
}

// An outcome that is neither known nor failed is still being read.
type outcome[T any] struct {
	value         T
	known, failed bool
}

// refresh starts a read if one is needed, and returns what to wait for, or nil.
func (r *reading[T]) refresh(ctx context.Context) <-chan struct{} {
	r.mu.Lock()
	defer r.mu.Unlock()
	if time.Since(r.lastAt) < r.fresh {
		return nil
	}
	if r.underWay != nil && time.Since(r.began) <= readTimeout {
		return r.underWay
	}
	done := make(chan struct{})
	r.underWay, r.began = done, time.Now()
	go func() {
		defer close(done)
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), readTimeout)
		defer cancel()
		value, err := r.read(ctx)
		r.mu.Lock()
		defer r.mu.Unlock()
		if r.underWay == done {
			r.last, r.lastAt, r.underWay = outcome[T]{value, err == nil, err != nil}, time.Now(), nil
		}
	}()
	return done
}

func (r *reading[T]) get(ctx context.Context) outcome[T] {
	if done := r.refresh(ctx); done != nil {
		select {
		case <-done:
		case <-ctx.Done():
		}
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if time.Since(r.lastAt) >= r.usable {
		return outcome[T]{}
	}
	return r.last
}
