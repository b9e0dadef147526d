package registry

import (
	"context"
	"fmt"
	"regexp"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/lib/pq"

	"github.com/hirehall/hirehall/internal/postgres"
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

const (
	// ownWords are a registration's name and description.
	ownWords = `coalesce(name, '') || ' ' || coalesce(description, '')`
	// hasWords is true of a registration that has every word of a search. It repeats the expression of their index.
	hasWords = `(name IS NOT NULL OR description IS NOT NULL)
		AND to_tsvector('simple', without_punctuation(` + ownWords + `)) @@ plainto_tsquery('simple', without_punctuation(%[1]s))`
)

// with returns the condition, to follow others, on the argument of that number.
func (r role) with(argument int) string {
	return " AND " + fmt.Sprintf(string(r), fmt.Sprintf("$%d", argument))
}

// selectAgents returns, in order, the ids of the next agents that pass a filter.
func (s snapshot) selectAgents(ctx context.Context, f filter, o order, limit int) ([]uint64, error) {
	roles, fanout, err := s.rolesOf(ctx, f.related)
	if err != nil {
		return nil, err
	}
	var ids []uint64
	for _, part := range o.stretches() {
		if len(ids) == limit || len(roles) == 0 || part.clientless && (f.maxFanout != nil || f.client != nil) {
			break
		}
		var found []uint64
		if f.category == nil && (f.text != nil || !part.clientless && fanout*prolificShare > s.census.AgentsWithClients) {
			found, err = s.glance(ctx, f, part, limit-len(ids))
		}
		if err == nil && len(ids)+len(found) < limit {
			query, args := s.queryOf(f, roles, part, limit-len(ids))
			found, err = postgres.Collect(ctx, s, idField, query, args...)
		}
		if err != nil {
			return nil, err
		}
		ids = append(ids, found...)
	}
	return ids, nil
}

func idField(id *uint64) []any { return []any{id} }

// A client is prolific if it has more than one in prolificShare of the agents with clients.
const prolificShare = 8

// These are what a glance asks of one agent a, with a verb for what was searched for.
const (
	isRelated = `owner = %[1]s
		OR (SELECT true FROM registry_relationships r WHERE (r.chain_id, r.agent_id, client) = ($1, a.agent_id, %[1]s))
		OR (SELECT wallet FROM registry_details d WHERE (d.chain_id, d.agent_id) = ($1, a.agent_id)) = %[1]s`
	// Parsing a description takes far longer than finding that it lacks a word's letters, for which the second verb has patterns.
	isWorded = `(SELECT lower(` + ownWords + `) LIKE ALL (%[2]s) AND ` + hasWords + ` FROM registrations r WHERE (r.chain_id, r.agent_id) = ($1, a.agent_id))`
)

// glance looks for a prolific client's agents, or for a common word, among only the
// next few. They often fill the page, which saves ranking all the thousands that match.
func (s snapshot) glance(ctx context.Context, f filter, part stretch, limit int) ([]uint64, error) {
	test, sought := isRelated, []any{f.related}
	if f.text != nil {
		test, sought, f.text = isWorded, []any{*f.text, patternsOf(*f.text)}, nil
	}
	where, args := s.conditionsOf(f, part)
	var places []any
	for _, value := range sought {
		args = append(args, value)
		places = append(places, fmt.Sprint("$", len(args)))
	}
	return postgres.Collect(ctx, s, idField, fmt.Sprintf(`
		SELECT agent_id FROM (SELECT * FROM registry_agents WHERE %s ORDER BY %s LIMIT %d) AS a WHERE %s ORDER BY %[2]s LIMIT %[5]d`,
		where, part.orderBy, limit*prolificShare, fmt.Sprintf(test, places...), limit), args...)
}

// asciiRun takes only letters that Go and PostgreSQL put in the same lower case.
var asciiRun = regexp.MustCompile(`[0-9A-Za-z]+`)

// patternsOf returns LIKE patterns that any lower-case text with those words matches.
func patternsOf(words string) pq.StringArray {
	patterns := pq.StringArray{}
	for _, run := range asciiRun.FindAllString(words, -1) {
		patterns = append(patterns, "%"+strings.ToLower(run)+"%")
	}
	return patterns
}

// rolesOf returns the roles that an address has at all, and its fan-out. Most have one or two, and each costs a walk.
func (s snapshot) rolesOf(ctx context.Context, related *common.Address) (roles []role, fanout uint64, err error) {
	if related == nil {
		return []role{anyone}, 0, nil
	}
	type presence struct {
		isOwner, isWallet bool
		fanout            uint64
	}
	// Unlike EXISTS, min always goes by the index, however common the address is.
	found, err := postgres.Collect(ctx, s.fixed, func(a *presence) []any { return []any{&a.isOwner, &a.isWallet, &a.fanout} }, `SELECT
		(SELECT min(agent_id) FROM registry_agents WHERE chain_id = $1 AND owner = $2) IS NOT NULL,
		(SELECT min(agent_id) FROM registry_details WHERE chain_id = $1 AND wallet = $2) IS NOT NULL,
		coalesce((SELECT fanout FROM registry_clients WHERE chain_id = $1 AND address = $2), 0)`, s.chainID, related)
	if err != nil {
		return nil, 0, fmt.Errorf("look up an address: %w", err)
	}
	fanout = found[0].fanout
	if found[0].isOwner {
		roles = append(roles, asOwner)
	}
	if found[0].isWallet {
		roles = append(roles, asWallet)
	}
	if fanout > 0 {
		roles = append(roles, asClient)
	}
	return roles, fanout, nil
}

// conditionsOf selects the agents of a stretch that pass all of a filter but its related address and its category.
func (s snapshot) conditionsOf(f filter, part stretch) (where string, args []any) {
	args = []any{s.chainID, part.from, s.census.Agents}
	bind := func(condition role, value any) string {
		args = append(args, value)
		return condition.with(len(args))
	}
	where = `chain_id = $1 AND agent_id >= $2 AND agent_id < $3 AND ` + part.where
	if f.maxFanout != nil {
		where += bind(`clients > 0 AND min_fanout <= %s::bigint`, *f.maxFanout)
		// Such a client alone gives that much weight, less rounding, so a walk by weight can stop there.
		where += bind(`weight >= %s`, 0.999/float64(max(*f.maxFanout, 1)))
	}
	if f.id != nil {
		where += bind(`agent_id = %s`, *f.id)
	}
	if f.text != nil {
		where += bind(`agent_id IN (SELECT agent_id FROM registrations WHERE chain_id = $1 AND agent_id >= $2 AND `+hasWords+`)`, *f.text)
	}
	if f.owner != nil {
		where += bind(asOwner, f.owner)
	}
	if f.client != nil {
		where += bind(asClient, f.client)
	}
	var judged string
	if f.minLevel != nil {
		judged += atLevel(*f.minLevel)
	}
	if f.tier != nil {
		judged += ` AND tier = ` + pq.QuoteLiteral(string(*f.tier))
	}
	if judged != "" {
		where += ` AND agent_id IN (` + judgedAgents + judged + `)`
	}
	if f.only != nil {
		where += bind(`agent_id = ANY (%s)`, pq.Array(f.only))
	}
	if f.except != nil {
		where += bind(`agent_id <> ALL (%s)`, pq.Array(f.except))
	}
	return where, args
}

// queryOf merges one walk for each role, and for each way of having the category. A single walk with OR could use none of their indexes.
func (s snapshot) queryOf(f filter, roles []role, part stretch, limit int) (query string, args []any) {
	where, args := s.conditionsOf(f, part)
	first := fmt.Sprintf(" ORDER BY %s LIMIT %d", part.orderBy, limit)
	ways := []string{""}
	if f.category != nil {
		args = append(args, *f.category)
		ways[0] = fmt.Sprintf(` AND agent_id = ANY (ARRAY(SELECT agent_id FROM (`+listedAgents+`) AS listed WHERE lower(category) = lower($%d)))`, len(args))
		if category, ok := categoryOf(*f.category); ok {
			ways = append(ways, ` AND agent_id IN (`+judgedAgents+inCategory(category)+`)`)
		}
	}
	var walks []string
	for _, r := range roles {
		var related string
		switch {
		case r == asClient && part.clientless:
			related = " AND false"
		case r != anyone:
			args = append(args, f.related)
			related = r.with(len(args))
		}
		for _, way := range ways {
			walks = append(walks, `(SELECT agent_id, clients, weight FROM registry_agents WHERE `+where+related+way+first+`)`)
		}
	}
	return `SELECT agent_id FROM (` + strings.Join(walks, " UNION ") + `) AS found` + first, args
}
