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

// These bound one block's reads, however many jobs the contract holds.
const (
	// maxUrgent applies to each of: new jobs, jobs not final, and listings' young or due jobs.
	maxUrgent = 500
	// maxOthers applies to everyone else's young or due jobs.
	maxOthers = 50
	// rotation is how many of the remaining unended jobs are read, in turn.
	rotation = 50
	// youth is how many seconds a job is watched closely after it changes or falls due.
	youth = 600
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
		read.sightings = l.cfg.Escrow.Sightings(ctx, l.firstUnseen(ctx, previous, head), head.Number)
		return nil
	})
	if err := group.Wait(); err != nil {
		return err
	}
	lastJob := min(counter, previous.LastJob+maxUrgent)
	if err := l.read(ctx, &read, head, previous.LastJob, lastJob); err != nil {
		return err
	}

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

// read chooses this block's jobs, and reads them at the head and, those that
// may not be final yet, at the finalized block too.
func (l *Ledger) read(ctx context.Context, read *reading, head chain.Head, knownJobs, lastJob uint64) error {
	var provisional []uint64
	err := l.cfg.DB.SelectContext(ctx, &provisional, `SELECT id FROM jobs WHERE NOT final ORDER BY listing IS NULL, id LIMIT $1`, maxUrgent)
	if err != nil {
		return fmt.Errorf("choose jobs to read: %w", err)
	}
	for id := knownJobs + 1; id <= lastJob; id++ {
		provisional = append(provisional, id)
	}
	watched, err := l.watched(ctx, head.Time)
	if err != nil {
		return fmt.Errorf("choose jobs to read: %w", err)
	}
	read.ids = slices.Concat(provisional, watched)
	for _, sighting := range read.sightings {
		read.ids = append(read.ids, sighting.Job)
	}
	slices.Sort(read.ids)
	read.ids = slices.Compact(read.ids)

	group, ctx := errgroup.WithContext(ctx)
	readInto := func(jobs *map[uint64]escrow.Job, block uint64, ids []uint64) {
		group.Go(func() (err error) {
			*jobs, err = l.cfg.Escrow.Jobs(ctx, block, ids...)
			return err
		})
	}
	readInto(&read.latest, head.Number, read.ids)
	readInto(&read.final, head.Final, provisional)
	return group.Wait()
}

// watched returns the jobs most likely to change, and the rotation's next share.
func (l *Ledger) watched(ctx context.Context, now uint64) ([]uint64, error) {
	var urgent, inTurn []uint64
	err := l.cfg.DB.SelectContext(ctx, &urgent, `
		WITH lively AS (
			SELECT id, listing, status, due_at BETWEEN $1 AND $2 AS due FROM jobs
			WHERE status IN ('open', 'funded', 'submitted') AND changed_at >= $1
			   OR due_at BETWEEN $1 AND $2
			   OR status = 'funded' AND promised IS NOT NULL
		), ranked AS (
			-- In its window a job changes only by a dispute, which can wait a few blocks.
			SELECT id, listing IS NULL AS unlisted, listing IS NOT NULL AND (status <> 'submitted' OR due) IS TRUE AS pressing FROM lively
		)
		(SELECT id FROM ranked WHERE pressing ORDER BY id DESC LIMIT $3)
		UNION ALL
		(SELECT id FROM ranked WHERE NOT pressing ORDER BY unlisted, id DESC LIMIT $4)`,
		now-min(now, youth), now, maxUrgent, maxOthers)
	if err != nil {
		return nil, err
	}
	err = l.cfg.DB.SelectContext(ctx, &inTurn,
		`SELECT id FROM jobs WHERE status IN ('open', 'funded', 'submitted') AND id > $1 ORDER BY id LIMIT $2`, l.turn, rotation)
	if err != nil {
		return nil, err
	}
	if l.turn = 0; len(inTurn) == rotation {
		l.turn = inTurn[rotation-1]
	}
	return append(urgent, inTurn...), nil
}
