package ledger

import (
	"context"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/escrow"
)

// A reading is what the chain said about some jobs.
type reading struct {
	at        chain.Block
	ids       []uint64
	latest    map[uint64]escrow.Job // at the block; an id that is missing has no job
	final     map[uint64]escrow.Job // at the finalized block, for some of the ids
	sightings []escrow.Sighting
}

func (l *Ledger) apply(ctx context.Context, tx *sqlx.Tx, previous cursor, read reading) error {
	stored, err := GetAll(ctx, tx, read.ids...)
	if err != nil {
		return err
	}
	sightings := map[uint64][]escrow.Sighting{}
	for _, s := range read.sightings {
		sightings[s.Job] = append(sightings[s.Job], s)
	}
	for _, id := range read.ids {
		var before *Job
		if job, ok := stored[id]; ok {
			before = &job
		}
		if err := l.applyOne(ctx, tx, previous, read, id, before, sightings[id]); err != nil {
			return fmt.Errorf("job %d: %w", id, err)
		}
	}
	return nil
}

func (l *Ledger) applyOne(ctx context.Context, tx *sqlx.Tx, previous cursor, read reading, id uint64, before *Job, sightings []escrow.Sighting) error {
	latest, exists := read.latest[id]
	if before != nil && read.at.Awaits(before.block) { // a Refresh has stored something newer
		if !exists || !before.Same(latest) {
			return nil
		}
		return addSightings(ctx, tx, *before, sightings)
	}
	if before != nil && (!exists || !before.Same(latest)) {
		if before.Anchored {
			// Believing the node would delete a manifest whose hash may be on chain.
			l.cfg.Log.Error("ignoring a node that contradicts the finalized chain", "job", id, "block", read.at.Number)
			return nil
		}
		l.cfg.Log.Warn("a reorg removed a job", "job", id)
		if err := remove(ctx, tx, id); err != nil {
			return err
		}
		before = nil
	}
	if !exists {
		return nil
	}

	after := Job{CreatedAfter: previous.WholeTime}
	if before != nil {
		after = *before
	}
	after.Job = remembering(before, latest)
	changed := before == nil || !before.Equal(after.Job)
	if changed {
		after.block, after.changedAt, after.Final = read.at.Number, read.at.Time, false
	}
	if final, ok := read.final[id]; ok && final.Same(latest) {
		after.Anchored, after.Final = true, after.Equal(remembering(before, final))
	}
	watched := read.at.Time <= previous.WholeTime+2 && (before == nil || read.at.Time <= before.changedAt+youth)
	after.Timeline = timeline(after.Job, after.Timeline, sightings, Step{At: read.at.Time, Late: !watched})

	if !changed && after.Final == before.Final && after.Anchored == before.Anchored && slices.Equal(after.Timeline, before.Timeline) {
		return nil
	}
	if err := save(ctx, tx, after); err != nil || !changed {
		return err
	}
	return l.cfg.OnChange(ctx, tx, before, after)
}

// addSightings leaves a job's state alone. A Refresh reads no logs, and a block's are read only once.
func addSightings(ctx context.Context, tx *sqlx.Tx, job Job, sightings []escrow.Sighting) error {
	steps := timeline(job.Job, job.Timeline, sightings, Step{})
	if slices.Equal(steps, job.Timeline) {
		return nil
	}
	job.Timeline = steps
	return save(ctx, tx, job)
}

// remembering keeps a job's policy, which the router forgets when the job ends.
func remembering(before *Job, job escrow.Job) escrow.Job {
	if before != nil && before.Same(job) && job.Status.Ended() && job.Policy == (common.Address{}) {
		job.Policy, job.Window = before.Policy, before.Window
		job.Disputed, job.Votes, job.Upheld = before.Disputed, before.Votes, before.Upheld
	}
	return job
}
