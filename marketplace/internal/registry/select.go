package registry

import (
	"context"
	"fmt"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/lib/pq"
)

// A role is a way in which an address bears on agents. It is the condition on an
// agent, with a verb for the address. $1 is the chain and $2 the lowest id.
type role string

const (
	anyone   role = ""
	asOwner  role = `owner = %s`
	asWallet role = `agent_id IN (SELECT agent_id FROM registry_details WHERE chain_id = $1 AND agent_id >= $2 AND wallet = %s)`
	asClient role = `agent_id IN (SELECT agent_id FROM registry_relationships WHERE chain_id = $1 AND agent_id >= $2 AND client = %s)`
)

// selectAgents returns, in order, the ids of the next agents that pass a filter.
func (s snapshot) selectAgents(ctx context.Context, f filter, o order, limit int) ([]uint64, error) {
	roles, err := s.rolesOf(ctx, f.related)
	if err != nil {
		return nil, err
	}
	var ids []uint64
	for _, part := range o.stretches() {
		if len(ids) == limit || len(roles) == 0 || part.clientless && (f.maxFanout != nil || f.client != nil) {
			break
		}
		query, args := s.queryOf(f, roles, part, limit-len(ids))
		found, err := collect(ctx, s, func(id *uint64) []any { return []any{id} }, query, args...)
		if err != nil {
			return nil, err
		}
		ids = append(ids, found...)
	}
	return ids, nil
}

// rolesOf returns the roles that an address has at all. Most have one or two, and each costs a walk.
func (s snapshot) rolesOf(ctx context.Context, related *common.Address) ([]role, error) {
	if related == nil {
		return []role{anyone}, nil
	}
	var has [3]bool
	// Unlike EXISTS, min always goes by the index, however common the address is.
	err := s.QueryRowContext(ctx, `SELECT
		(SELECT min(agent_id) FROM registry_agents WHERE chain_id = $1 AND owner = $2) IS NOT NULL,
		(SELECT min(agent_id) FROM registry_details WHERE chain_id = $1 AND wallet = $2) IS NOT NULL,
		EXISTS (SELECT FROM registry_clients WHERE chain_id = $1 AND address = $2)`, s.chainID, related).Scan(&has[0], &has[1], &has[2])
	if err != nil {
		return nil, fmt.Errorf("look up an address: %w", err)
	}
	var roles []role
	for i, r := range []role{asOwner, asWallet, asClient} {
		if has[i] {
			roles = append(roles, r)
		}
	}
	return roles, nil
}

// queryOf merges one walk for each role. A single walk with OR could use none of the roles' indexes.
func (s snapshot) queryOf(f filter, roles []role, part stretch, limit int) (query string, args []any) {
	args = []any{s.chainID, part.from, s.census.Agents}
	bind := func(condition role, value any) string {
		args = append(args, value)
		return " AND " + fmt.Sprintf(string(condition), fmt.Sprintf("$%d", len(args)))
	}
	where := `chain_id = $1 AND agent_id >= $2 AND agent_id < $3 AND ` + part.where
	if f.maxFanout != nil {
		where += bind(`clients > 0 AND min_fanout <= %s::bigint`, *f.maxFanout)
		// Such a client alone gives that much weight, less rounding, so a walk by weight can stop there.
		where += bind(`weight >= %s`, 0.999/float64(max(*f.maxFanout, 1)))
	}
	if f.id != nil {
		where += bind(`agent_id = %s`, *f.id)
	}
	if f.owner != nil {
		where += bind(asOwner, f.owner)
	}
	if f.client != nil {
		where += bind(asClient, f.client)
	}
	if f.category != nil {
		where += bind(`agent_id = ANY (ARRAY(SELECT agent_id FROM (`+listedAgents+`) AS listed WHERE lower(category) = lower(%s)))`, *f.category)
	}
	if f.only != nil {
		where += bind(`agent_id = ANY (%s)`, pq.Array(f.only))
	}
	if f.except != nil {
		where += bind(`agent_id <> ALL (%s)`, pq.Array(f.except))
	}
	first := fmt.Sprintf(" ORDER BY %s LIMIT %d", part.orderBy, limit)
	walks := make([]string, len(roles))
	for i, r := range roles {
		var related string
		switch {
		case r == asClient && part.clientless:
			related = " AND false"
		case r != anyone:
			related = bind(r, f.related)
		}
		walks[i] = `(SELECT agent_id, clients, weight FROM registry_agents WHERE ` + where + related + first + `)`
	}
	return `SELECT agent_id FROM (` + strings.Join(walks, " UNION ") + `) AS found` + first, args
}
