package registry

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"github.com/lib/pq"

	"github.com/hirehall/hirehall/internal/agentref"
	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/export"
	"github.com/hirehall/hirehall/marketplace/internal/paging"
	"github.com/hirehall/hirehall/marketplace/internal/standing"
)

// Anyone can add to an agent's clients and feedback, so its answer shows only so much. The exports have all that is stored.
const (
	maxClientsShown = 500
	maxEntriesShown = 20
)

// Agents returns a page of the agents that pass the filters.
func (s *Store) Agents(ctx context.Context, chainID uint64, params api.ListAgentsParams) (api.AgentPage, error) {
	sort := api.ListAgentsParamsSortWeight
	if params.Sort != nil {
		sort = *params.Sort
	}
	o, err := parseOrder(sort, params.Cursor)
	if err != nil {
		return api.AgentPage{}, err
	}
	f, err := s.filterOf(ctx, chainID, params)
	if err != nil {
		return api.AgentPage{}, err
	}
	found, err := read(ctx, s, s.answers, chainID, func(snap snapshot) (api.AgentPage, error) {
		return s.agentPage(ctx, snap, f, o, paging.Limit(params.Limit))
	})
	s.markHireable(ctx, found.Items)
	return found, err
}

func (s *Store) agentPage(ctx context.Context, snap snapshot, f filter, o order, limit int) (api.AgentPage, error) {
	ids, err := snap.selectAgents(ctx, f, o, limit+1)
	if err != nil {
		return api.AgentPage{}, err
	}
	agents, err := s.loadAgents(ctx, snap, ids)
	if err != nil {
		return api.AgentPage{}, err
	}
	source, err := s.buyersProvenance(ctx, snap)
	items, next := paging.Cut(agents, limit, o.cursorOf)
	return api.AgentPage{Items: items, Next: next, Provenance: snap.provenance("agents", f.String(), "export/agents.csv"), BuyersProvenance: source}, err
}

// loadAgents keeps the order of ids. It leaves Hireable nil for those that are listed.
func (s *Store) loadAgents(ctx context.Context, snap snapshot, ids []uint64) ([]api.Agent, error) {
	type row struct {
		api.Agent
		payee
		listed bool
	}
	rows, err := postgres.Collect(ctx, snap.fixed, func(r *row) []any {
		return []any{&r.AgentID, &r.owner, &r.Clients, &r.MinFanout, &r.Weight, &r.Described, &r.Name, &r.Level, &r.Tier, &r.wallet, &r.providers, &r.listed}
	}, `
		SELECT agent_id, owner, clients, min_fanout, weight, described IS TRUE, name, level, tier, wallet, providers, listed IS TRUE
		FROM unnest($2::bigint[]) WITH ORDINALITY AS wanted (id, place)
		JOIN LATERAL (SELECT * FROM registry_agents WHERE (chain_id, agent_id) = ($1, id) LIMIT 1) AS a ON true
		LEFT JOIN LATERAL (SELECT true AS described, wallet FROM registry_details WHERE (chain_id, agent_id) = ($1, id) LIMIT 1) AS d ON true
		LEFT JOIN LATERAL (SELECT name FROM registrations WHERE (chain_id, agent_id) = ($1, id) LIMIT 1) AS r ON true
		LEFT JOIN LATERAL (SELECT level, tier FROM standings WHERE (chain_id, agent_id) = ($1, id) LIMIT 1) AS s ON true
		LEFT JOIN (
			SELECT agent_id, string_agg(provider, '') AS providers, (array_agg(listed ORDER BY id DESC))[1] AS listed
			FROM listing_versions WHERE chain_id = $1 AND agent_id = ANY ($2) GROUP BY agent_id
		) AS listing USING (agent_id)
		ORDER BY place`, snap.chainID, pq.Array(ids))
	if err != nil {
		return nil, err
	}
	agents, payees := make([]api.Agent, len(rows)), make([]payee, len(rows))
	for i, r := range rows {
		r.ref = agentref.Format(snap.chainID, r.AgentID)
		r.Ref, r.Owner = r.ref, r.owner.Hex()
		if !r.listed {
			r.Hireable = new(false)
		}
		agents[i], payees[i] = r.Agent, r.payee
	}
	buyers, err := snap.buyersOf(ctx, payees)
	for i, count := range buyers {
		agents[i].PayingBuyers = api.PayingBuyers{Count: count, ChainID: s.cfg.EscrowChain}
	}
	return agents, err
}

// Agent returns one agent, with its clients, what each of them wrote, and how it was judged.
func (s *Store) Agent(ctx context.Context, chainID, id uint64) (api.AgentDetail, error) {
	var found api.AgentPage
	detail, err := read(ctx, s, s.answers, chainID, func(snap snapshot) (detail api.AgentDetail, err error) {
		f := filter{id: &id, words: []string{fmt.Sprintf("with id %d", id)}}
		if found, err = s.agentPage(ctx, snap, f, order{sort: api.ListAgentsParamsSortID}, 1); err != nil {
			return detail, err
		}
		if len(found.Items) == 0 {
			return detail, snap.noAgent(id)
		}
		return snap.describe(ctx, id)
	})
	if err != nil {
		return api.AgentDetail{}, err
	}
	s.markHireable(ctx, found.Items)
	a := found.Items[0]
	detail.Ref, detail.AgentID, detail.Owner, detail.Name, detail.Described = a.Ref, a.AgentID, a.Owner, a.Name, a.Described
	detail.Clients, detail.MinFanout, detail.Weight, detail.PayingBuyers, detail.Hireable = a.Clients, a.MinFanout, a.Weight, a.PayingBuyers, a.Hireable
	detail.Level, detail.Tier = a.Level, a.Tier
	detail.Provenance, detail.BuyersProvenance = found.Provenance, found.BuyersProvenance
	return detail, nil
}

func (s snapshot) noAgent(id uint64) error {
	return fault.New(fault.NotFound, "agent_not_found",
		"the last census of chain %d found %d agents, with ids from 0, and none is %d: check the id, or wait for the next census", s.chainID, s.census.Agents, id)
}

// describe returns what an agent's own answer has and a list lacks.
func (s snapshot) describe(ctx context.Context, id uint64) (detail api.AgentDetail, err error) {
	var (
		uri    *export.Text
		wallet *export.Address
	)
	err = s.QueryRowContext(ctx, `
		SELECT uri, uri_size, (uri_size > length(uri)) IS TRUE, wallet FROM registry_details WHERE chain_id = $1 AND agent_id = $2`,
		s.chainID, id).Scan(&uri, &detail.URISize, &detail.URITruncated, &wallet)
	if err != nil && !errors.Is(err, sql.ErrNoRows) {
		return detail, fmt.Errorf("load an agent's details: %w", err)
	}
	detail.URI, detail.Wallet = (*string)(uri), (*string)(wallet)
	if detail.Registration, err = s.registrationOf(ctx, id); err != nil {
		return detail, err
	}
	judged, _, err := standing.Load(ctx, s, s.chainID, id)
	if err != nil {
		return detail, err
	}
	detail.Ladder, detail.Verdict, detail.Explanation, detail.Reputation = judged.Ladder, judged.Verdict, judged.Explanation, judged.Reputation
	detail.ClientList, err = s.clientsOf(ctx, id)
	return detail, err
}

func (s snapshot) clientsOf(ctx context.Context, id uint64) ([]api.AgentClient, error) {
	const shown = `
		SELECT address, fanout FROM registry_relationships r JOIN registry_clients c ON (c.chain_id, c.address) = (r.chain_id, r.client)
		WHERE r.chain_id = $1 AND agent_id = $2 ORDER BY fanout, address LIMIT $3`
	clients, err := postgres.Collect(ctx, s, func(c *api.AgentClient) []any { return []any{(*export.Address)(&c.Address), &c.Fanout} }, shown, s.chainID, id, maxClientsShown)
	if err != nil {
		return nil, err
	}
	type entry struct {
		api.Feedback
		client export.Address
	}
	entries, err := postgres.Collect(ctx, s, func(e *entry) []any {
		return []any{&e.client, &e.Index, &e.Value, &e.Decimals, (*export.Text)(&e.Tag1), (*export.Text)(&e.Tag2), &e.Revoked}
	}, `
		SELECT address, index, value, decimals, tag1, tag2, revoked FROM (`+shown+`) AS shown, LATERAL (
			SELECT * FROM registry_feedback WHERE (chain_id, agent_id, client) = ($1, $2, address) ORDER BY index DESC LIMIT $4
		) AS newest ORDER BY index DESC`, s.chainID, id, maxClientsShown, maxEntriesShown)
	written := map[export.Address][]api.Feedback{}
	for _, e := range entries {
		written[e.client] = append(written[e.client], e.Feedback)
	}
	for i, c := range clients {
		clients[i].Feedback = append([]api.Feedback{}, written[export.Address(c.Address)]...)
	}
	return clients, err
}
