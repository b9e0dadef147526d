package registry

import (
	"context"
	"fmt"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"
)

// Anyone may leave any amount of feedback, so these bound what one agent can cost.
const (
	// maxEntries is how many entries of one agent are read.
	maxEntries = 1000
	// maxTag is how many bytes of a tag are kept.
	maxTag = 256
)

// An Entry is one piece of feedback. It stands for Value / 10^Decimals, on no fixed scale.
type Entry struct {
	Client common.Address
	// Index counts the client's entries for the agent, from 1.
	Index    uint64
	Value    *big.Int
	Decimals uint8
	// The tags are a stranger's bytes, cut at 256. They are never nil.
	Tag1, Tag2 []byte
	Revoked    bool
}

// Feedback returns the entries that each agent's Clients left, by agent id, and
// ordered by client and index. Revoked ones are included.
//
// Of more than 1,000, the clients' newest are taken in turns, so that none
// crowds out another. An entry that the node cannot give even by itself is left out.
func (r *Reader) Feedback(ctx context.Context, block uint64, agents []Agent) (map[uint64][]Entry, error) {
	counts, err := r.entryCounts(ctx, block, agents)
	if err != nil {
		return nil, fmt.Errorf("count feedback at block %d: %w", block, err)
	}

	// Entry by entry, because readAllFeedback has no paging.
	feedback := make(map[uint64][]Entry, len(agents))
	var views []view
	for i, agent := range agents {
		var entries []Entry
		for c, share := range shares(counts[i], maxEntries) {
			for back := share; back > 0; back-- {
				entries = append(entries, Entry{Client: agent.Clients[c], Index: counts[i][c] - back + 1})
			}
		}
		for e := range entries {
			views = append(views, r.entryView(agent.ID, &entries[e]))
		}
		feedback[agent.ID] = entries
	}
	if err := r.readViews(ctx, block, views); err != nil {
		return nil, fmt.Errorf("read feedback at block %d: %w", block, err)
	}
	for id, entries := range feedback {
		feedback[id] = slices.DeleteFunc(entries, func(e Entry) bool { return e.Value == nil })
	}
	return feedback, nil
}

// entryCounts returns, for each agent, how many entries each of its first maxEntries clients left.
func (r *Reader) entryCounts(ctx context.Context, block uint64, agents []Agent) ([][]uint64, error) {
	counts := make([][]uint64, len(agents))
	var views []view
	for i, agent := range agents {
		counts[i] = make([]uint64, min(len(agent.Clients), maxEntries))
		for c := range counts[i] {
			views = append(views, view{
				agent: agent.ID, name: "getLastIndex", to: r.deployment.Reputation,
				data: reputation.PackGetLastIndex(bigID(agent.ID), agent.Clients[c]),
				take: func(answer []byte) (err error) {
					counts[i][c], err = reputation.UnpackGetLastIndex(answer)
					return err
				},
			})
		}
	}
	return counts, r.readViews(ctx, block, views)
}

// shares deals out total one at a time, giving nobody more than they want.
func shares(wants []uint64, total int) []uint64 {
	given := make([]uint64, len(wants))
	for before := -1; total != before; {
		before = total
		for i := range wants {
			if total > 0 && given[i] < wants[i] {
				given[i]++
				total--
			}
		}
	}
	return given
}

func (r *Reader) entryView(agent uint64, entry *Entry) view {
	return view{
		agent: agent, name: "readFeedback", to: r.deployment.Reputation, optional: true,
		data: reputation.PackReadFeedback(bigID(agent), entry.Client, entry.Index),
		take: func(answer []byte) error {
			read, err := reputation.UnpackReadFeedback(answer)
			if err == nil {
				entry.Value, entry.Decimals, entry.Revoked = read.Value, read.ValueDecimals, read.IsRevoked
				entry.Tag1, entry.Tag2 = cut(read.Tag1, maxTag), cut(read.Tag2, maxTag)
			}
			return err
		},
	}
}
