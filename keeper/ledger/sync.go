package ledger

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/jmoiron/sqlx"
	"golang.org/x/sync/errgroup"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/internal/postgres"
)

// Sync brings the mirror up to the chain's head. With more new jobs than one
// block's share, it takes several calls. Calls must not overlap.
func (l *Ledger) Sync(ctx context.Context) error {
	head, err := l.cfg.Chain.Head(ctx, l.cfg.FinalityDepth)
	if err != nil {
		return err
	}
	previous, err := loadCursor(ctx, l.cfg.DB, "")
	if err != nil {
		return err
	}
	if head.Hash == previous.Hash {
		return nil
	}
	if head.Number < previous.Block {
		if later, err := l.isLater(ctx, head, previous); err != nil || !later {
			l.cfg.Chain.Leave(head) // it lags
			return err
		}
		l.cfg.Log.Warn("going back, as the chain has moved on below the last block read", "from", previous.Block, "to", head.Number)
	}
	err = l.advance(ctx, previous, head)
	if errors.Is(err, chain.ErrUnavailable) {
		l.cfg.Chain.Leave(head) // no node may have the blocks that this one named
	}
	return err
}

// forsakeAfter is how long the ledger waits for a block beyond one whose date is in the future.
const forsakeAfter = 20 * time.Second

// isLater reports whether a head that is lower than the cursor's block was made after it, which
// a lagging node's never is. The cursor's block was then invented, or its fork has lost. Its date
// may be invented too, so in the end the moment when it was read stands in.
func (l *Ledger) isLater(ctx context.Context, head chain.Head, previous cursor) (bool, error) {
	if head.Time > previous.Time {
		return true, nil
	}
	position, err := Where(ctx, l.cfg.DB)
	return position.Age > forsakeAfter && time.Since(time.Unix(int64(head.Time), 0)) < position.Age-forsakeAfter/2, err
}

func (l *Ledger) advance(ctx context.Context, previous cursor, head chain.Head) error {
	var (
		read    = reading{at: head.Block}
		counter uint64
	)
	group, groupCtx := errgroup.WithContext(ctx)
	group.Go(func() (err error) {
		counter, err = l.cfg.Escrow.LastJob(groupCtx, head.Number)
		return err
	})
	group.Go(func() error {
		l.unlogged = min(l.unlogged, l.firstUnseen(ctx, previous, head))
		var answered bool
		if read.sightings, answered = l.cfg.Escrow.Sightings(ctx, l.unlogged, head.Number); answered {
			l.unlogged = head.Number + 1
		}
		return nil
	})
	if err := group.Wait(); err != nil {
		return err
	}
	lastJob, err := l.read(ctx, &read, head, previous.LastJob, min(counter, previous.LastJob+l.share))
	if err != nil {
		l.share = max(1, l.share/4) // new jobs are of unknown size, and may be what the node choked on
		return err
	}
	l.share = min(maxUrgent, l.share*2)

	return postgres.InTx(ctx, l.cfg.DB, func(tx *sqlx.Tx) error {
		current, err := loadCursor(ctx, tx, forUpdate)
		if err != nil || current != previous {
			return err // if the cursor moved, another process has just done this
		}
		if err := l.apply(ctx, tx, previous, read); err != nil {
			return fmt.Errorf("store block %d: %w", head.Number, err)
		}
		return saveCursor(ctx, tx, head, lastJob, lastJob == counter)
	})
}

// firstUnseen returns the first block whose logs are news. Unless the last
// block read is known to be the head's ancestor, that is the first after finality.
func (l *Ledger) firstUnseen(ctx context.Context, previous cursor, head chain.Head) uint64 {
	if head.Parent == previous.Hash {
		return head.Number
	}
	if head.Number < previous.Block {
		return min(previous.Final, head.Final) + 1
	}
	if block, err := l.cfg.Chain.BlockAt(ctx, previous.Block); err == nil && block.Hash == previous.Hash {
		return previous.Block + 1
	}
	return previous.Final + 1
}

// read reads this block's jobs at the head and, those that may not be final yet,
// at the finalized block too. It returns the id up to which all jobs are known.
func (l *Ledger) read(ctx context.Context, read *reading, head chain.Head, knownJobs, lastJob uint64) (uint64, error) {
	provisional, others, err := l.choose(ctx, head.Time, read.sightings)
	if err != nil {
		return 0, fmt.Errorf("choose jobs to read: %w", err)
	}
	for id := knownJobs + 1; id <= lastJob; id++ {
		provisional = append(provisional, id)
	}
	read.ids = slices.Compact(slices.Sorted(slices.Values(slices.Concat(provisional, others))))

	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() (err error) {
		read.latest, err = l.cfg.Escrow.Jobs(ctx, head.Number, read.ids...)
		return err
	})
	group.Go(func() (err error) {
		read.final, err = l.cfg.Escrow.FinalJobs(ctx, head, provisional...)
		return err
	})
	if err := group.Wait(); err != nil {
		return 0, err
	}
	// The counter may have come from another fork than the jobs. An id that is missing must count as new again.
	for _, id := range read.ids {
		if _, exists := read.latest[id]; !exists {
			return min(lastJob, id-1), nil
		}
	}
	return lastJob, nil
}
