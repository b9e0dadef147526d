package ledger

import (
	"context"
	"slices"

	"github.com/lib/pq"

	"github.com/hirehall/hirehall/contracts/escrow"
)

// These, and the rotations, bound one block's reads however many jobs the contract holds.
const (
	// maxUrgent applies to each of: new jobs, jobs not final, jobs that logs name, and listings' young or due jobs.
	maxUrgent = 500
	// maxOthers applies to the other young or due jobs.
	maxOthers = 50
	// youth is how many seconds a job is watched closely after it changes or falls due.
	youth = 600
)

// A rotation reads the jobs of one kind in turn, a fixed number on each block.
type rotation struct {
	where string // $1 is the chain's time
	size  int
	// last is the id that it has got to. Losing it only restarts the round.
	last uint64
}

const unended = `status IN ('open', 'funded', 'submitted')`

type rotations struct{ live, lapsed, bulky rotation }

func newRotations() rotations {
	return rotations{
		live: rotation{where: `NOT bulky AND ` + unended + ` AND (status <> 'open' OR expired_at > $1)`, size: 50},
		// These can no longer be funded, and mostly stay open for ever.
		lapsed: rotation{where: `NOT bulky AND status = 'open' AND expired_at <= $1`, size: 5},
		// These are cheap to make and slow to read, so this is the only way in which they are read again.
		bulky: rotation{where: `bulky AND (NOT final OR ` + unended + `) AND changed_at <= $1`, size: 1},
	}
}

// choose returns the stored jobs to read at a block: those whose finality is
// to be checked too, and the rest. An id may come more than once.
func (l *Ledger) choose(ctx context.Context, now uint64, sightings []escrow.Sighting) (provisional, others []uint64, err error) {
	ids := func(query string, args ...any) (found []uint64) {
		if err == nil {
			err = l.cfg.DB.SelectContext(ctx, &found, query, args...)
		}
		return found
	}
	next := func(r *rotation) []uint64 {
		found := ids(`SELECT id FROM jobs WHERE `+r.where+` AND id > $2 ORDER BY id LIMIT $3`, now, r.last, r.size)
		if r.last = 0; len(found) == r.size {
			r.last = found[r.size-1]
		}
		return found
	}
	named := make([]uint64, len(sightings))
	for i, s := range sightings {
		named[i] = s.Job
	}

	provisional = slices.Concat(
		ids(`SELECT id FROM jobs WHERE NOT final AND NOT bulky ORDER BY listing IS NULL, id LIMIT $1`, maxUrgent),
		next(&l.rotations.bulky))
	others = slices.Concat(
		ids(`SELECT id FROM jobs WHERE id = ANY ($1) AND NOT bulky ORDER BY listing IS NULL, id DESC LIMIT $2`, pq.Array(named), maxUrgent),
		ids(youngOrDue, now-min(now, youth), now, maxUrgent, maxOthers),
		next(&l.rotations.live),
		next(&l.rotations.lapsed))
	return provisional, others, err
}

// In its window a job changes only by a dispute, which can wait a few blocks.
const youngOrDue = `
	WITH lively AS (
		SELECT id, listing, (listing IS NOT NULL AND (status <> 'submitted' OR due_at <= $2)) IS TRUE AS pressing FROM jobs
		WHERE NOT bulky AND (` + unended + ` AND changed_at >= $1 OR due_at BETWEEN $1 AND $2 OR status = 'funded' AND promised IS NOT NULL)
	)
	(SELECT id FROM lively WHERE pressing ORDER BY id DESC LIMIT $3)
	UNION ALL
	(SELECT id FROM lively WHERE NOT pressing ORDER BY listing IS NULL, id DESC LIMIT $4)`
