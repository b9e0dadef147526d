package registry

import (
	"context"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/paging"
	"github.com/hirehall/hirehall/marketplace/internal/probe"
)

// namedTargets pairs each agent with the targets of its file and of its endpoints.
const namedTargets = `(
	SELECT chain_id, agent_id, target_id FROM registrations WHERE target_id IS NOT NULL
	UNION ALL SELECT chain_id, agent_id, target_id FROM registration_endpoints) AS named`

// AgentProbes returns a page of the probes of the file and the endpoints that an agent names now, newest first.
func (s *Store) AgentProbes(ctx context.Context, chainID, id uint64, params api.ListAgentProbesParams) (api.ProbePage, error) {
	at, before, err := parseProbeCursor(params.Cursor)
	if err != nil {
		return api.ProbePage{}, err
	}
	limit := paging.Limit(params.Limit)
	return read(ctx, s, s.answers, chainID, func(snap snapshot) (api.ProbePage, error) {
		if id >= snap.census.Agents {
			return api.ProbePage{}, snap.noAgent(id)
		}
		found, err := loadProbes(ctx, snap, `(
			SELECT p.* FROM `+namedTargets+`, LATERAL (
				SELECT * FROM probes WHERE target_id = named.target_id AND at <= $3 AND (at, id) < ($3, $4) ORDER BY at DESC, id DESC LIMIT $5
			) AS p WHERE (chain_id, agent_id) = ($1, $2) ORDER BY at DESC, id DESC LIMIT $5
		) AS newest ORDER BY at DESC, id DESC`, chainID, id, at, before, limit+1)
		items, next := paging.Cut(found, limit, func(p api.Probe) string { return fmt.Sprintf("%d_%d", p.At.UnixMicro(), p.ID) })
		return api.ProbePage{Items: items, Next: next}, err
	})
}

// timeBits hold the microseconds from 1970 to the year 4253.
const timeBits = 56

func parseProbeCursor(cursor *string) (at time.Time, id uint64, err error) {
	if cursor == nil {
		return time.UnixMicro(1 << timeBits), math.MaxInt64, nil
	}
	first, second, _ := strings.Cut(*cursor, "_")
	micros, err := strconv.ParseUint(first, 10, timeBits)
	if err != nil {
		return at, 0, fault.ErrCursor
	}
	id, err = paging.IDsBelow(&second)
	return time.UnixMicro(int64(micros)), id, err
}

// Probe returns one probe. It belongs to no chain, since agents of several may name its URL.
func (s *Store) Probe(ctx context.Context, id uint64) (api.Probe, error) {
	found, err := postgres.Read(ctx, s.answers, func(tx *sqlx.Tx) ([]api.Probe, error) {
		return loadProbes(ctx, tx, `probes WHERE id = $1`, id)
	})
	if err != nil {
		return api.Probe{}, err
	}
	if len(found) == 0 {
		return api.Probe{}, fault.New(fault.NotFound, "probe_not_found", "there is no probe %d: old ones are pruned, and a weekly snapshot may still have it", id)
	}
	return found[0], nil
}

// spoken is a probe's finding, if it is of a kind whose finding has a protocol's version and what it serves.
const spoken = `CASE WHEN kind IN ('` + string(probe.KindA2A) + `', '` + string(probe.KindMCP) + `') THEN finding END`

// loadProbes takes the rest of a query, from its source of probes on.
func loadProbes(ctx context.Context, q sqlx.QueryerContext, from string, args ...any) ([]api.Probe, error) {
	found, err := postgres.Collect(ctx, q, func(p *api.Probe) []any {
		return []any{&p.ID, &p.Kind, &p.URL, &p.At, &p.Outcome, &p.Status, &p.LatencyMs, &p.BodyHash, &p.Version, pq.Array(&p.Served)}
	}, `
		SELECT id, kind, url, at, outcome, nullif(status, 0), latency_ms, encode(body_hash, 'hex'), `+spoken+` ->> 'version',
			ARRAY(SELECT jsonb_array_elements_text(`+spoken+` -> 'served'))
		FROM `+from, args...)
	for i := range found {
		p, status := &found[i], 0
		if p.Status != nil {
			status = *p.Status
		}
		p.At, p.Conclusive, p.Served = p.At.UTC(), probe.Conclusive(probe.Outcome(p.Outcome), status), append([]string{}, p.Served...)
	}
	return found, err
}
