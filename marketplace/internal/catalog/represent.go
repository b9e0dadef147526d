package catalog

import (
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/marketplace/internal/crawl"
	"github.com/hirehall/hirehall/marketplace/internal/probe"
)

// Probe is the [crawl.Prober] of the representatives' targets.
func Probe(ctx context.Context, c probe.Client, t crawl.Target) probe.Result {
	var ask probe.Ask
	if json.Unmarshal(t.Input, &ask) != nil { // a fault of ours, which must count against nobody
		return probe.Result{Outcome: probe.Blocked, Finding: probe.Quote{}}
	}
	return probe.X402(ctx, c, t.URL, ask)
}

// A term is a row of bazaar_representatives.
type term struct {
	request
	id      int64
	domain  string
	target  sql.NullInt64
	current bool
}

// A choice is a domain's representative from now on.
type choice struct {
	candidate
	domain string
	// kept means that it is the one that the domain has.
	kept bool
	// target is the one that the request last had, if it ever stood for the domain.
	target sql.NullInt64
}

// represent gives each listed domain a representative, and the crawler an hourly target for it with the catalogue's terms of today.
func (t turn) represent(ctx context.Context) error {
	candidates, err := t.candidates(ctx)
	if err != nil {
		return fmt.Errorf("read the candidates: %w", err)
	}
	terms, err := postgres.Collect(ctx, t.tx, func(r *term) []any { return []any{&r.id, &r.domain, &r.url, &r.method, &r.target, &r.current} },
		`SELECT DISTINCT ON (url, method) id, domain, url, method, target_id, until IS NULL FROM bazaar_representatives ORDER BY url, method, id DESC`)
	if err != nil {
		return err
	}
	targets, ending := map[request]sql.NullInt64{}, map[string]term{}
	for _, r := range terms {
		if targets[r.request] = r.target; r.current {
			ending[r.domain] = r
		}
	}
	var choices []*choice
	for _, domain := range slices.Sorted(maps.Keys(candidates)) {
		current := ending[domain]
		c := &choice{candidate: choose(candidates[domain], current.request), domain: domain}
		if c.askable {
			c.target = targets[c.request]
		}
		if c.kept = c.request == current.request && c.askable == current.target.Valid; c.kept {
			delete(ending, domain)
		}
		choices = append(choices, c)
	}
	// Ending comes first, so that a URL with a new method gets a new target, and the two methods' probes stay apart.
	if err := t.end(ctx, ending); err != nil {
		return err
	}
	if err := t.aim(ctx, slices.DeleteFunc(slices.Clone(choices), func(c *choice) bool { return !c.askable })); err != nil {
		return err
	}
	return postgres.Copy(ctx, t.tx, `bazaar_representatives (domain, url, method, template, target_id, since)`,
		slices.DeleteFunc(choices, func(c *choice) bool { return c.kept }),
		func(c *choice) []any { return []any{c.domain, c.url, c.method, c.template, c.target, t.now} })
}

// candidates returns, by domain, the listed resources that a complete read has seen.
func (t turn) candidates(ctx context.Context) (map[string][]candidate, error) {
	rows, err := t.tx.QueryContext(ctx, `
		SELECT id, catalog, domain, url, method, type, tool, template, calls FROM bazaar_resources JOIN bazaar_catalogs ON name = catalog
		WHERE delisted_at IS NULL AND domain <> '' AND first_seen <= complete_at`)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	byDomain := map[string][]candidate{}
	for rows.Next() {
		var (
			r       resource
			id      int64
			catalog string
		)
		if err := rows.Scan(&id, &catalog, &r.Domain, &r.URL, &r.Method, &r.Type, &r.Tool, &r.Template, &r.Calls); err != nil {
			return nil, err
		}
		c := r.candidate()
		c.id, c.catalog = id, catalog
		byDomain[r.Domain] = append(byDomain[r.Domain], c)
	}
	return byDomain, rows.Err()
}

// loadIncumbents returns those of a catalogue's resources, by URL.
func loadIncumbents(ctx context.Context, db *sqlx.DB, catalog string) (map[string]incumbent, error) {
	rows, err := postgres.Collect(ctx, db, func(i *incumbent) []any { return []any{&i.url, &i.method, &i.payTo} }, `
		SELECT url, method, coalesce((
			SELECT pay_to FROM bazaar_offers WHERE place = 0 AND resource_id = (
				SELECT id FROM bazaar_resources WHERE catalog = $1 AND key = sha256(convert_to(r.url || E'\n', 'UTF8')))
		), '') FROM bazaar_representatives r WHERE until IS NULL`, catalog)
	incumbents := make(map[string]incumbent, len(rows))
	for _, i := range rows {
		incumbents[i.url] = i
	}
	return incumbents, err
}

func (t turn) end(ctx context.Context, terms map[string]term) error {
	var ids, targets []int64
	for _, r := range terms {
		if ids = append(ids, r.id); r.target.Valid {
			targets = append(targets, r.target.Int64)
		}
	}
	if _, err := t.tx.ExecContext(ctx, `UPDATE bazaar_representatives SET until = $2 WHERE id = ANY ($1)`, pq.Array(ids), t.now); err != nil {
		return fmt.Errorf("end the terms of representatives: %w", err)
	}
	return crawl.Forget(ctx, t.tx, targets)
}

// aim has the crawler probe the choices, and fills in their targets. A request that comes back gets its
// old target again, so that a delisting neither costs a domain its probes nor rids it of them.
func (t turn) aim(ctx context.Context, choices []*choice) error {
	resources := make(pq.Int64Array, len(choices))
	for i, c := range choices {
		resources[i] = c.id
	}
	type listed struct {
		probe.Ask
		input []byte
	}
	asks, err := postgres.Collect(ctx, t.tx, func(l *listed) []any {
		o := &l.Listed
		return []any{&l.input, &o.Scheme, &o.Method, &o.Network, &o.Asset, &o.PayTo, &o.Amount}
	}, `
		SELECT (SELECT coalesce(input, 'null') FROM bazaar_resources WHERE id = chosen.id), coalesce(scheme, ''), coalesce(method, ''),
			coalesce(network, ''), coalesce(asset, ''), coalesce(pay_to, ''), coalesce(amount, '')
		FROM unnest($1::bigint[]) WITH ORDINALITY AS chosen (id, n)
		LEFT JOIN LATERAL (SELECT * FROM bazaar_offers WHERE resource_id = chosen.id ORDER BY place LIMIT 1) AS first ON true ORDER BY n`, resources)
	if err != nil {
		return err
	}
	targets := make([]crawl.Target, len(choices))
	for i, c := range choices {
		ask := asks[i].Ask
		if err := json.Unmarshal(asks[i].input, &ask.Input); err != nil {
			return fmt.Errorf("read the input of resource %d: %w", c.id, err)
		}
		ask.Method = c.method
		targets[i] = crawl.Target{ID: c.target.Int64, Kind: probe.KindX402, URL: c.url, Input: []byte(asJSON(ask)), Fast: true}
	}
	if err := crawl.Recall(ctx, t.tx, targets); err != nil {
		return err
	}
	ids, err := crawl.Want(ctx, t.tx, targets)
	for i, id := range ids {
		choices[i].target = sql.NullInt64{Int64: id, Valid: true}
	}
	return err
}
