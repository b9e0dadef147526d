package registry

import (
	"context"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/hirehall/hirehall/internal/agentref"
	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/marketplace/api"
)

const (
	// readinessAge is how long an answer about a listing is used again, so that browsing does not load the node that hires need.
	readinessAge     = 2 * time.Second
	readinessTimeout = 2 * time.Second
)

// readiness remembers for a moment which listings can be hired.
type readiness struct {
	ask func(ctx context.Context, ref string) (bool, error)
	// turns bounds the questions under way, as each takes a database connection and the node that hires need.
	turns  *semaphore.Weighted
	mu     sync.Mutex
	recent map[string]reading
}

type reading struct {
	began  time.Time
	result func() (bool, error)
}

// of asks about all the listings at once. A nil answer is unknown. The caller must hold no
// database connection, since the chain may be slow.
func (r *readiness) of(ctx context.Context, refs []string) []*bool {
	answers := make([]*bool, len(refs))
	var asking sync.WaitGroup
	for i, ref := range refs {
		asking.Go(func() {
			if hireable, err := r.reading(ctx, ref).result(); err == nil {
				answers[i] = &hireable
			}
		})
	}
	asking.Wait()
	return answers
}

func (r *readiness) reading(ctx context.Context, ref string) reading {
	r.mu.Lock()
	defer r.mu.Unlock()
	if time.Since(r.recent[ref].began) > readinessAge {
		r.recent[ref] = reading{time.Now(), sync.OnceValues(func() (bool, error) {
			ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), readinessTimeout) // other requests share the answer
			defer cancel()
			if err := r.turns.Acquire(ctx, 1); err != nil {
				return false, err
			}
			defer r.turns.Release(1)
			return r.ask(ctx, ref)
		})}
	}
	return r.recent[ref]
}

// markHireable settles the agents whose Hireable is still nil, which are the listed ones.
func (s *Store) markHireable(ctx context.Context, agents []api.Agent) {
	var (
		listed []*api.Agent
		refs   []string
	)
	for i, agent := range agents {
		if agent.Hireable == nil {
			listed, refs = append(listed, &agents[i]), append(refs, agent.Ref)
		}
	}
	for i, hireable := range s.readiness.of(ctx, refs) {
		listed[i].Hireable = hireable
	}
}

// listedAgents selects the agents of chain $1 whose newest version is listed.
const listedAgents = `
	SELECT agent_id, category FROM listing_versions v WHERE chain_id = $1 AND listed AND NOT hidden AND NOT EXISTS (
		SELECT FROM listing_versions later WHERE (later.chain_id, later.agent_id) = (v.chain_id, v.agent_id) AND later.id > v.id)`

// hireableAgents returns the ids of all that can be hired, or an error if any is unknown.
func (s *Store) hireableAgents(ctx context.Context, chainID uint64) ([]uint64, error) {
	listed, err := read(ctx, s, s.answers, chainID, func(snap snapshot) ([]uint64, error) {
		return postgres.Collect(ctx, snap, idField, `SELECT agent_id FROM (`+listedAgents+`) AS listed`, chainID)
	})
	if err != nil {
		return nil, err
	}
	refs, ids := make([]string, len(listed)), []uint64{}
	for i, id := range listed {
		refs[i] = agentref.Format(chainID, id)
	}
	for i, hireable := range s.readiness.of(ctx, refs) {
		if hireable == nil {
			return nil, fault.New(fault.Unavailable, "chain_unavailable",
				"could not read whether %s is hireable: try again shortly, or leave out the hireable filter", refs[i])
		}
		if *hireable {
			ids = append(ids, listed[i])
		}
	}
	return ids, nil
}
