package registry

import (
	"context"
	"strconv"

	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/paging"
)

// Stats returns the headline figures, and beside them how many buyers have paid.
func (s *Store) Stats(ctx context.Context, chainID uint64) (api.RegistryStats, error) {
	return s.stats.get(ctx, s, chainID, s.countStats)
}

func (s *Store) countStats(ctx context.Context, snap snapshot) (api.RegistryStats, error) {
	buyers, err := snap.payingBuyers(ctx)
	if err != nil {
		return api.RegistryStats{}, err
	}
	source, err := s.buyersProvenance(ctx, snap)
	c := snap.census
	return api.RegistryStats{
		Agents: c.Agents, AgentsWithClients: c.AgentsWithClients, Relationships: c.Relationships, DistinctClients: c.DistinctClients,
		Provenance:   snap.provenance("agents and clients", "every agent id from 0; "+whatAClientIs, "export/agents.csv"),
		PayingBuyers: api.PayingBuyers{Count: buyers, ChainID: s.cfg.EscrowChain}, BuyersProvenance: source,
	}, err
}

// History returns a page of the published censuses, newest first.
func (s *Store) History(ctx context.Context, chainID uint64, params api.ListCensusesParams) (api.CensusPage, error) {
	before, err := paging.IDsBelow(params.Cursor)
	if err != nil {
		return api.CensusPage{}, err
	}
	return read(ctx, s, s.answers, chainID, func(snap snapshot) (api.CensusPage, error) {
		found, err := snap.censuses(ctx, before, paging.Limit(params.Limit)+1)
		items, next := paging.Cut(found, paging.Limit(params.Limit), func(c api.Census) string { return strconv.FormatUint(c.ID, 10) })
		source := snap.provenance("censuses", "whole censuses, of which only the last keeps its rows; "+whatAClientIs, "export/agents.csv")
		return api.CensusPage{Items: items, Next: next, Provenance: source}, err
	})
}

func (s snapshot) censuses(ctx context.Context, before uint64, limit int) ([]api.Census, error) {
	found, err := postgres.Collect(ctx, s.fixed, func(c *api.Census) []any {
		return []any{&c.ID, &c.Agents, &c.AgentsWithClients, &c.Relationships, &c.DistinctClients, &c.Blocks.From, &c.Blocks.To, &c.MeasuredAt}
	}, `
		SELECT id, agents, agents_with_clients, relationships, distinct_clients, from_block, to_block, measured_at FROM censuses
		WHERE chain_id = $1 AND identity = $2 AND published_at IS NOT NULL AND id < $3
		ORDER BY id DESC LIMIT $4`, s.chainID, s.identity, before, limit)
	for i, c := range found {
		found[i].MeasuredAt = c.MeasuredAt.UTC()
	}
	return found, err
}

// Fanout returns the curve's breakpoints.
func (s *Store) Fanout(ctx context.Context, chainID uint64) (api.Fanout, error) {
	return read(ctx, s, s.answers, chainID, func(snap snapshot) (api.Fanout, error) {
		points, err := snap.curve(ctx)
		return api.Fanout{
			Points:     points,
			Provenance: snap.provenance("agents", "those with a client whose fan-out is at most the threshold; "+whatAClientIs, "export/relationships.csv"),
		}, err
	})
}

// An Overview is a census's own figures, and its curve's breakpoints.
type Overview struct {
	api.Census
	Curve []api.FanoutPoint
}

// Overview reads only what the census stored, so it costs the same however many agents and jobs there are.
func (s *Store) Overview(ctx context.Context, chainID uint64) (Overview, error) {
	return read(ctx, s, s.answers, chainID, func(snap snapshot) (Overview, error) {
		points, err := snap.curve(ctx)
		return Overview{snap.census, points}, err
	})
}

// curve ascends from {0, 0}.
func (s snapshot) curve(ctx context.Context) ([]api.FanoutPoint, error) {
	points, err := postgres.Collect(ctx, s, func(p *api.FanoutPoint) []any { return []any{&p.Threshold, &p.Agents} },
		`SELECT threshold, agents FROM registry_fanout WHERE chain_id = $1 AND threshold > 0 ORDER BY threshold`, s.chainID)
	return append([]api.FanoutPoint{{}}, points...), err
}
