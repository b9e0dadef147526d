package census

import (
	"context"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"github.com/cenkalti/backoff/v5"

	"github.com/hirehall/hirehall/contracts/chain"
)

const (
	// finalityDepth stands in for a chain's own finality when that lags further.
	// It leaves half of the 128 blocks of state that a node keeps.
	finalityDepth = 64
	// pinLife is how long reads share a pin. Asking for the head before every
	// read would double the number of requests.
	pinLife = 2 * time.Second

	firstPause   = 100 * time.Millisecond
	longestPause = 15 * time.Second
)

// blocks is a [chain.Client].
type blocks interface {
	Head(ctx context.Context, depth uint64) (chain.Head, error)
	BlockAt(ctx context.Context, number uint64) (chain.Block, error)
}

// A pin chooses the block of each read in a pass: a final one, so that no reorg
// undoes what is stored, and a recent one, so that the node still has its state.
type pin struct {
	blocks   blocks
	log      *slog.Logger
	patience time.Duration
	// floor is the last block that stored rows came from. An earlier one would
	// pass off old owners as new.
	floor uint64

	mu    sync.Mutex
	block uint64
	taken time.Time
}

func (c *Census) newPin(floor uint64) *pin {
	return &pin{blocks: c.blocks, log: c.log, patience: c.patience, floor: floor}
}

// current returns the pinned block, moving it on first if it is old or if a read has just failed.
func (p *pin) current(ctx context.Context, failed bool) (uint64, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !failed && time.Since(p.taken) < pinLife {
		return p.block, nil
	}
	head, err := p.blocks.Head(ctx, finalityDepth)
	if err != nil {
		return 0, err
	}
	if head.Final < p.floor {
		return 0, fmt.Errorf("the node is behind: its final block is %d, and block %d has already been read", head.Final, p.floor)
	}
	p.block, p.taken = head.Final, time.Now()
	return p.block, nil
}

// readPinned calls read at the pinned block, and at newer ones while it fails.
func readPinned[T any](ctx context.Context, p *pin, read func(block uint64) (T, error)) (T, error) {
	failed := false
	return persist(ctx, p.log, p.patience, func() (value T, err error) {
		block, err := p.current(ctx, failed)
		if err == nil {
			value, err = read(block)
		}
		failed = err != nil
		return value, err
	})
}

// persist tries again after ever longer pauses, which is also what a rate limit asks for.
func persist[T any](ctx context.Context, log *slog.Logger, patience time.Duration, try func() (T, error)) (T, error) {
	pauses := backoff.NewExponentialBackOff()
	pauses.InitialInterval, pauses.Multiplier, pauses.MaxInterval = firstPause, 2, longestPause
	return backoff.Retry(ctx, try, backoff.WithBackOff(pauses), backoff.WithMaxElapsedTime(patience),
		backoff.WithNotify(func(err error, pause time.Duration) {
			log.Warn("a read of the registry failed, and will be tried again", "in", pause.Round(time.Millisecond), "error", err)
		}))
}
