package census

import (
	"context"
	"iter"
	"sync"
)

// readers is how many reads are in flight at once. More would only meet a public node's rate limit.
const readers = 4

// pipeline reads up to width chunks at once, ahead of one writer that takes them
// in order. It stops at the first chunk that fails, having written all before it.
func pipeline[C, R any](ctx context.Context, width int, chunks iter.Seq[C], read func(context.Context, C) (R, error), write func(R) error) error {
	type outcome struct {
		result R
		err    error
	}
	var running sync.WaitGroup
	defer running.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()

	// The queue lets reads go on through a slow write, and bounds the memory that this costs.
	queue, slots := make(chan chan outcome, 2*width), make(chan struct{}, width)
	running.Go(func() {
		defer close(queue)
		// A slot is taken before its chunk is drawn, so that each chunk is cut to
		// what the reads before it have learnt of the node.
		slots <- struct{}{}
		for chunk := range chunks {
			done := make(chan outcome, 1)
			select {
			case queue <- done:
			case <-ctx.Done():
				return
			}
			running.Go(func() {
				result, err := read(ctx, chunk)
				done <- outcome{result, err}
				<-slots
			})
			slots <- struct{}{}
		}
	})
	for done := range queue {
		o := <-done
		if o.err != nil {
			return o.err
		}
		if err := write(o.result); err != nil {
			return err
		}
	}
	return ctx.Err()
}
