package registry

import (
	"context"
	"fmt"
	"slices"
)

const (
	// maxCount is more agents than a chain could have minted.
	maxCount = 1 << 40
	// probesPerRound settles a registry of up to a million agents in three or four rounds.
	probesPerRound = 512
	// probesNearHint settles in one round a registry that has grown by less than this.
	probesNearHint = 64
)

// Count returns how many agents exist at a block; their ids run from 0 to one
// less. known is an earlier count, or 0: it saves requests, and may be wrong.
func (r *Reader) Count(ctx context.Context, block, known uint64) (uint64, error) {
	known = min(known, maxCount)
	ids := []uint64{known - min(known, 1)}
	for i := range uint64(probesNearHint) {
		ids = append(ids, known+i)
	}
	for step := uint64(1); step <= maxCount; step *= 2 {
		ids = append(ids, step-1, known+step)
	}

	// The count is from low to high.
	low, high := uint64(0), uint64(2*maxCount+1)
	for low < high {
		exists, err := r.exist(ctx, block, ids)
		if err != nil {
			return 0, fmt.Errorf("count the agents at block %d: %w", block, err)
		}
		for i, id := range ids {
			if exists[i] {
				low = max(low, id+1)
			} else {
				high = min(high, id)
			}
		}
		switch {
		case low > high:
			return 0, fmt.Errorf("count the agents at block %d: agent %d exists but %d does not, and ids have no gaps", block, low-1, high)
		case low > maxCount:
			return 0, fmt.Errorf("count the agents: %s gives an owner for any id, so it is no Identity registry", r.deployment.Identity)
		}
		ids = ids[:0]
		for id, step := low, (high-low)/probesPerRound+1; id < high; id += step {
			ids = append(ids, id)
		}
	}
	return low, nil
}

// exist reports for each id whether it has an owner. Only the registry's own refusal of that id means no.
func (r *Reader) exist(ctx context.Context, block uint64, ids []uint64) ([]bool, error) {
	exists, views := slices.Repeat([]bool{true}, len(ids)), make([]view, len(ids))
	for i, id := range ids {
		views[i] = view{
			agent: id, name: "ownerOf", to: r.deployment.Identity, data: identity.PackOwnerOf(bigID(id)),
			take: func(answer []byte) error {
				_, err := identity.UnpackOwnerOf(answer)
				return err
			},
			absent: func() { exists[i] = false },
		}
	}
	return exists, r.readViews(ctx, block, views)
}
