package standing

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/judge"
)

// windowStep is how far the end of a stored window may lag, and the date of the Bazaar. They move
// with every block and read, and that alone is no reason to write a row more than once in this time.
const windowStep = 24 * time.Hour

// columns are those that hold a [judge.Standing], in the order of [row.values] and of [Load].
const columns = `formula_version, rungs, level, gated, active, tier, endpoint_proven, served_categories, declared_categories,
	reviews, paid_reviews, self_reviews, farm_reviews, validations, counterparties, economic_volume, total_volume, grounds`

type row struct {
	judge.Standing
	agent   uint64
	digest  int64
	grounds []byte
}

func (r row) values() []any {
	p := r.Reputation
	return []any{
		r.FormulaVersion, string(r.Rungs), r.Level, r.Gated, r.Active.Bool(),
		sql.NullString{String: string(r.Tier), Valid: r.Tier != ""},
		r.EndpointProven, append(pq.StringArray{}, r.ServedCategories...), append(pq.StringArray{}, r.DeclaredCategories...),
		p.Reviews, p.PaidReviews, p.SelfReviews, p.FarmReviews, p.Validations, p.Counterparties, p.EconomicVolume, p.TotalVolume, string(r.grounds),
	}
}

func digest(s judge.Standing) (int64, error) {
	s.Grounds.Windows = slices.Clone(s.Grounds.Windows)
	for i := range s.Grounds.Windows {
		w := &s.Grounds.Windows[i]
		w.To, w.Blocks.To = w.To.Truncate(windowStep), 0
	}
	s.Grounds.Bazaar.At -= s.Grounds.Bazaar.At % int64(windowStep.Seconds())
	text, err := json.Marshal(s)
	sum := sha256.Sum256(text)
	return int64(binary.BigEndian.Uint64(sum[:])), err
}

// store judges the cases, and writes the rows that this changes.
func (d *docket) store(ctx context.Context) (err error) {
	var changed []row
	stale := d.gone
	for _, id := range d.ids {
		c := d.cases[id]
		r := row{agent: id, Standing: judge.Judge(c.Evidence)}
		r.Served = nil
		if r.digest, err = digest(r.Standing); err != nil {
			return fmt.Errorf("agent %d: %w", id, err)
		}
		if c.version.String == r.FormulaVersion && c.digest.Int64 == r.digest {
			continue
		}
		if r.grounds, err = json.Marshal(r.Grounds); err != nil {
			return fmt.Errorf("agent %d: %w", id, err)
		}
		if changed = append(changed, r); c.version.Valid {
			stale = append(stale, id)
		}
	}
	if len(stale) > 0 {
		_, err := d.tx.ExecContext(ctx, `
			DELETE FROM standings WHERE ctid = ANY (ARRAY (
				SELECT (SELECT ctid FROM standings WHERE chain_id = $1 AND agent_id = id) FROM unnest($2::bigint[]) AS id))`, d.chainID, pq.Array(stale))
		if err != nil {
			return err
		}
	}
	return postgres.Copy(ctx, d.tx, "standings ("+columns+", chain_id, agent_id, computed_at, digest)", changed, func(r row) []any {
		return append(r.values(), int64(d.chainID), int64(r.agent), d.now, r.digest)
	})
}

// Load returns an agent's standing, or reports that it is unchecked. It is dated by its row or, if that is
// later, by the start of the last whole round, which judged it again and found nothing to change.
func Load(ctx context.Context, q sqlx.QueryerContext, chainID, id uint64) (judge.Report, bool, error) {
	var (
		s       judge.Standing
		h, p    = judge.Heading{ChainID: chainID, ID: id}, &s.Reputation
		active  *bool
		tier    sql.Null[string]
		grounds []byte
	)
	err := q.QueryRowxContext(ctx, `
		SELECT `+columns+`, round((total_volume - economic_volume)::numeric, 6),
			greatest(computed_at, (SELECT judged_since FROM standings_rotation WHERE chain_id = $1)), coalesce((SELECT measured_at FROM published_census($1)), computed_at)
		FROM standings WHERE chain_id = $1 AND agent_id = $2`, chainID, int64(id)).Scan(
		&s.FormulaVersion, &s.Rungs, &s.Level, &s.Gated, &active, &tier, &s.EndpointProven, pq.Array(&s.ServedCategories), pq.Array(&s.DeclaredCategories),
		&p.Reviews, &p.PaidReviews, &p.SelfReviews, &p.FarmReviews, &p.Validations, &p.Counterparties, &p.EconomicVolume, &p.TotalVolume, &grounds,
		&p.VanityVolume, &h.ComputedAt, &h.CensusAt)
	if errors.Is(err, sql.ErrNoRows) {
		return judge.Report{}, false, nil
	}
	if err == nil {
		err = json.Unmarshal(grounds, &s.Grounds)
	}
	if err == nil {
		s.Served, err = served(ctx, q, s.Grounds.Proofs)
	}
	if err != nil {
		return judge.Report{}, false, fmt.Errorf("load the standing of agent %d:%d: %w", chainID, id, err)
	}
	s.Active, s.Tier = judge.TruthOf(active), api.Tier(tier.V)
	return s.Report(h), true, nil
}

// served returns the names that some probes found.
func served(ctx context.Context, q sqlx.QueryerContext, probes []int64) (names []string, err error) {
	if len(probes) == 0 {
		return nil, nil
	}
	err = sqlx.SelectContext(ctx, q, &names, `
		SELECT name FROM probes, jsonb_array_elements_text(finding -> 'served') WITH ORDINALITY AS listed (name, place)
		WHERE id = ANY ($1) ORDER BY array_position($1, id), place`, pq.Array(probes))
	return judge.Served(names), err
}
