package registry

import (
	"context"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
)

// maxRange keeps a mistaken range, or a made-up count, from exhausting memory.
const maxRange = 1 << 22

// An Agent is what the first pass of a census reads.
type Agent struct {
	ID    uint64
	Owner common.Address
	// Clients are all who ever left feedback, in the order of their first. It is nil if there are none.
	Clients []common.Address
}

// Span returns how many ids to ask [Reader.Agents] for, so that at present they take one batch.
func (r *Reader) Span() uint64 {
	if r.method.get() == aggregate3 {
		return uint64(max(1, r.views.get()/2))
	}
	return uint64(r.lensIDs.get())
}

// Agents returns exactly the agents with ids from from to to-1 at a block, or an
// error. It makes as many requests as the node's limits need.
func (r *Reader) Agents(ctx context.Context, block, from, to uint64) ([]Agent, error) {
	if from > to || to-from > maxRange {
		return nil, fmt.Errorf("cannot read agents from %d up to %d: a range ascends, and holds at most %d ids", from, to, maxRange)
	}
	agents := make([]Agent, to-from)
	for i := range agents {
		agents[i].ID = from + uint64(i)
	}
	err := batcher[Agent]{
		size:  &r.lensIDs,
		read:  func(batch []Agent) error { return r.readAgents(ctx, block, batch) },
		alone: func(agent *Agent) error { return r.readViews(ctx, block, r.agentViews(nil, agent)) },
	}.readAll(agents)
	if err != nil {
		return nil, fmt.Errorf("read agents %d to %d at block %d: %w", from, to-1, block, err)
	}
	return agents, nil
}

// readAgents follows the lens's cursor through a run of agents, falling back if it must.
func (r *Reader) readAgents(ctx context.Context, block uint64, agents []Agent) error {
	for m := r.method.get(); m != aggregate3 && len(agents) > 0; {
		covered, err := r.askLens(ctx, block, m, agents[0].ID, agents)
		switch {
		case err != nil && hopeless(ctx, err):
			return err
		case m == lensByRevert && errors.Is(err, errDamaged) && r.lensIDs.get() < returnedIDs:
			// The node cuts revert data so short that returning may carry more.
			m = lensByReturn
			r.method.fallBack(m)
		case err != nil:
			working, probeErr := r.working(ctx, block, m)
			if probeErr != nil {
				return probeErr
			}
			if working == m {
				return fmt.Errorf("%w: %w", errRefused, err)
			}
			m = working
			r.method.fallBack(m)
		case covered == 0: // too large for the lens, or it cannot be read at all
			if err := r.readViews(ctx, block, r.agentViews(nil, &agents[0])); err != nil {
				return err
			}
			covered = 1
		case covered < len(agents):
			r.lensIDs.lower(covered - covered/4)
		}
		agents = agents[covered:]
	}
	var views []view
	for i := range agents {
		views = r.agentViews(views, &agents[i])
	}
	return r.readViews(ctx, block, views)
}

// agentViews appends the views that fill in an agent.
func (r *Reader) agentViews(views []view, agent *Agent) []view {
	id := bigID(agent.ID)
	return append(views,
		view{agent: agent.ID, name: "ownerOf", to: r.deployment.Identity, data: identity.PackOwnerOf(id), take: func(answer []byte) (err error) {
			agent.Owner, err = identity.UnpackOwnerOf(answer)
			return err
		}},
		view{agent: agent.ID, name: "getClients", to: r.deployment.Reputation, data: reputation.PackGetClients(id), take: func(answer []byte) (err error) {
			if agent.Clients, err = reputation.UnpackGetClients(answer); len(agent.Clients) == 0 {
				agent.Clients = nil
			}
			return err
		}})
}
