package ledger

import (
	"context"
	"fmt"
	"slices"

	"github.com/jmoiron/sqlx"
	"golang.org/x/sync/errgroup"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/escrow"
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
	if head.Number < previous.Block || head.Hash == previous.Hash {
		return nil // a lagging node, or nothing new
	}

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
	readInto := func(jobs *map[uint64]escrow.Job, block uint64, ids []uint64) {
		group.Go(func() (err error) {
			*jobs, err = l.cfg.Escrow.Jobs(ctx, block, ids...)
			return err
		})
	}
	readInto(&read.latest, head.Number, read.ids)
	readInto(&read.final, head.Final, provisional)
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
