package registry

import (
	"context"
	"fmt"
	"math"
	"strings"

	"github.com/hirehall/hirehall/internal/agentref"
	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/paging"
	"github.com/hirehall/hirehall/marketplace/internal/statistics"
)

// paidLevel is the rung from which agents are ranked, unless another is asked for.
const paidLevel = 7

// A place is how far a ranking has come. Before the first page, its rank is 0.
type place struct {
	rank, reviews int32
	level         int8
	agentID       int64
	volume        float64
}

func (l lens) cursorOf(r api.Ranking) string {
	volume, reviews := 0.0, r.PaidReviews
	if r.Volume != nil {
		volume = *r.Volume
	}
	if l.filter == api.SpamFilterVanity {
		reviews = r.Reviews
	}
	return fmt.Sprintf("%s_%d_%s_%d_%d_%d", l.filter, r.Rank, decimal(volume), reviews, r.Level, r.AgentID)
}

// placeOf takes only a cursor that was given for the same filter.
func (l lens) placeOf(cursor *string) (p place, err error) {
	if cursor == nil {
		return p, nil
	}
	_, err = fmt.Sscanf(strings.ReplaceAll(*cursor, "_", " ")+"\n", string(l.filter)+" %d %g %d %d %d\n", &p.rank, &p.volume, &p.reviews, &p.level, &p.agentID)
	if possible := p.rank > 0 && p.volume >= 0 && p.volume <= math.MaxFloat64 && p.reviews >= 0 && p.level >= 0; err != nil || !possible {
		return place{}, fault.ErrCursor
	}
	return p, nil
}

// stretches returns what is left of a ranking: the few agents that have volume or reviews, and then the rest.
func (l lens) stretches(after place) []stretch {
	notable := fmt.Sprintf("(%s > 0 OR %s > 0)", l.volume, l.reviews)
	few := stretch{where: notable, orderBy: fmt.Sprintf("-coalesce(%s, 0), -%s, -level, agent_id", l.volume, l.reviews)}
	rest := stretch{where: notable + " IS NOT TRUE", orderBy: "-level, agent_id"}
	switch {
	case after.rank == 0:
	case after.volume == 0 && after.reviews == 0:
		rest.where += fmt.Sprintf(" AND (%s) > (%d, %d)", rest.orderBy, -after.level, after.agentID)
		return []stretch{rest}
	default:
		few.where += fmt.Sprintf(" AND (%s) > ('%s'::float8, %d, %d, %d)", few.orderBy, decimal(-after.volume), -after.reviews, -after.level, after.agentID)
	}
	return []stretch{few, rest}
}

// Rankings returns a page of agents by the volume and then the reviews that the filter counts, then by level and id.
func (s *Store) Rankings(ctx context.Context, chainID uint64, params api.ListRankingsParams) (api.RankingPage, error) {
	l, limit := lensOf(params.Filter), paging.Limit(params.Limit)
	page := api.RankingPage{Filter: l.filter, MinLevel: paidLevel}
	after, err := l.placeOf(params.Cursor)
	if err != nil {
		return api.RankingPage{}, err
	}
	if params.MinLevel != nil {
		page.MinLevel = *params.MinLevel
	}
	where, words := isCurrent+atLevel(page.MinLevel), fmt.Sprintf("%s; at L%d or above %s", l.words, page.MinLevel, byCurrentFormula)
	if params.Category != nil {
		category, ok := categoryOf(*params.Category)
		if !ok {
			return api.RankingPage{}, fault.New(fault.Invalid, "invalid_category",
				"no verdict has the category %q: ask for one of %s", *params.Category, strings.Join(categories(), ", "))
		}
		where, words = where+inCategory(category), words+", in the category "+category
	}
	return read(ctx, s, s.answers, chainID, func(snap snapshot) (api.RankingPage, error) {
		found := []api.Ranking{}
		for _, part := range l.stretches(after) {
			if len(found) > limit {
				break
			}
			part.where += " AND " + where
			more, err := snap.ranked(ctx, l, part, limit+1-len(found))
			if err != nil {
				return api.RankingPage{}, err
			}
			found = append(found, more...)
		}
		for i := range found {
			found[i].Rank = int(after.rank) + i + 1
		}
		page.Items, page.Next = paging.Cut(found, limit, l.cursorOf)
		page.Provenance = snap.observed("agents", standingsWindow, words, "export/standings.csv")
		page.Provenance.Chains = s.withEscrow(chainID)
		return page, nil
	})
}

func (s snapshot) ranked(ctx context.Context, l lens, part stretch, limit int) ([]api.Ranking, error) {
	found, err := postgres.Collect(ctx, s, func(r *api.Ranking) []any {
		return []any{
			&r.AgentID, &r.Name, &r.Level, &r.Tier, &r.Active7D, &r.Volume, &r.EconomicVolume, &r.VanityVolume,
			&r.Counterparties, &r.Reviews, &r.PaidReviews, &r.Validations,
		}
	}, fmt.Sprintf(`
		SELECT agent_id, (SELECT name FROM registrations r WHERE (r.chain_id, r.agent_id) = ($1, s.agent_id)), level, tier, active,
			%s, economic_volume, total_volume - economic_volume, counterparties, reviews, paid_reviews, validations
		FROM standings s WHERE chain_id = $1 AND agent_id < $2 AND %s ORDER BY %s LIMIT %d`, l.volume, part.where, part.orderBy, limit),
		s.chainID, s.census.Agents)
	for i, r := range found {
		if found[i].Ref = agentref.Format(s.chainID, r.AgentID); r.VanityVolume != nil {
			*r.VanityVolume = statistics.Round(*r.VanityVolume, microdollars)
		}
	}
	return found, err
}
