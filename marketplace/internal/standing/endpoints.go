package standing

import (
	"context"
	"database/sql"
	"fmt"
	"maps"
	"slices"

	"github.com/lib/pq"

	"github.com/hirehall/hirehall/marketplace/internal/judge"
)

// readEndpoints reads each target and each probe once, however many of the agents name it.
func (d *docket) readEndpoints(ctx context.Context) error {
	var links []struct {
		Agent   uint64 `db:"agent_id"`
		Service int    `db:"service"`
		Target  int64  `db:"target_id"`
	}
	err := d.tx.SelectContext(ctx, &links, `
		SELECT agent_id, service, target_id FROM unnest($2::bigint[]) AS asked (id),
			LATERAL (SELECT * FROM registration_endpoints WHERE chain_id = $1 AND agent_id = asked.id OFFSET 0) AS e
		ORDER BY agent_id, service`,
		d.chainID, pq.Array(d.ids))
	if err != nil || len(links) == 0 {
		return err
	}
	ids := make([]int64, len(links))
	for i, link := range links {
		ids[i] = link.Target
	}
	targets, err := d.readTargets(ctx, ids)
	if err != nil {
		return err
	}
	for _, link := range links {
		// A target that was forgotten just now has had its agents marked.
		if endpoint, ok := targets[link.Target]; ok {
			endpoint.Service = link.Service
			d.cases[link.Agent].Endpoints = append(d.cases[link.Agent].Endpoints, endpoint)
		}
	}
	return nil
}

// readTargets looks into a target's history only if its last probes leave something open.
func (d *docket) readTargets(ctx context.Context, ids []int64) (map[int64]judge.Endpoint, error) {
	targets, probes := map[int64]judge.Endpoint{}, map[int64]*judge.Probe{}
	toRead := func(id sql.NullInt64) *judge.Probe {
		if id.Valid && probes[id.Int64] == nil {
			probes[id.Int64] = &judge.Probe{ID: id.Int64}
		}
		return probes[id.Int64]
	}
	err := d.each(ctx, func(rows *sql.Rows) error {
		var (
			id                         int64
			e                          judge.Endpoint
			latest, conclusive, listed sql.NullInt64
			reachedAt                  sql.NullTime
		)
		if err := rows.Scan(&id, &e.Kind, &latest, &conclusive, &listed, &reachedAt); err != nil {
			return err
		}
		e.Latest, e.Conclusive, e.Listed, e.ReachedAt = toRead(latest), toRead(conclusive), toRead(listed), reachedAt.Time
		targets[id] = e
		return nil
	}, `
		SELECT id, kind, latest, conclusive,
			CASE WHEN kind = 'mcp' AND (SELECT finding @> '{"servedUnknown": true}' FROM probes WHERE id = t.conclusive) THEN (
				SELECT max(id) FILTER (WHERE outcome = 'ok' AND NOT finding @> '{"servedUnknown": true}') FROM probes WHERE target_id = t.id) END,
			coalesce(
				(SELECT at FROM probes WHERE id = t.latest AND finding @> '{"reached": true}'),
				(SELECT max(at) FILTER (WHERE finding @> '{"reached": true}') FROM probes WHERE target_id = t.id AND at >= $2))
		FROM crawl_targets t WHERE id = ANY ($1)`, pq.Array(ids), d.now.Add(-judge.ActiveWindow))
	if err != nil {
		return nil, err
	}
	// A probe that was pruned just now keeps the zero time, and so is too old to be evidence.
	return targets, d.each(ctx, func(rows *sql.Rows) error {
		var (
			p       judge.Probe
			finding []byte
		)
		if err := rows.Scan(&p.ID, &p.At, &p.Outcome, &p.Status, &finding); err != nil {
			return err
		}
		if err := d.decode(finding, &p.Found); err != nil {
			return fmt.Errorf("the finding of probe %d: %w", p.ID, err)
		}
		*probes[p.ID] = p
		return nil
	}, `SELECT id, at, outcome, status, finding FROM probes WHERE id = ANY ($1)`, pq.Array(slices.Collect(maps.Keys(probes))))
}

// readHolders finds who has each card that seems to name one of the agents, by whatever endpoint they came to it.
func (d *docket) readHolders(ctx context.Context) error {
	holders := map[string][]judge.Agent{}
	for _, c := range d.cases {
		c.Holders = holders
		for _, url := range c.NamingURLs() {
			holders[url] = nil
		}
	}
	if len(holders) == 0 {
		return nil
	}
	return d.each(ctx, func(rows *sql.Rows) error {
		var (
			url    string
			holder judge.Agent
		)
		err := rows.Scan(&url, &holder.ID, &holder.Owner)
		holders[url] = append(holders[url], holder)
		return err
	}, `
		SELECT naming.url, holder.agent_id, a.owner FROM unnest($2::text[]) AS naming (url),
		LATERAL (
			SELECT DISTINCT agent_id FROM (
				SELECT chain_id, agent_id FROM registration_endpoints WHERE target_id = ANY (ARRAY (
					SELECT target_id FROM probes p WHERE kind = 'a2a' AND outcome = 'ok'
						AND card_keys(finding) && card_keys(jsonb_build_object('fetchedUrl', naming.url))
						AND id = (SELECT conclusive FROM crawl_targets WHERE id = p.target_id)))
				OFFSET 0) AS anywhere
			WHERE chain_id = $1 ORDER BY agent_id LIMIT $3) AS holder,
		LATERAL (SELECT owner FROM registry_agents WHERE chain_id = $1 AND agent_id = holder.agent_id LIMIT 1) AS a`,
		d.chainID, pq.Array(slices.Collect(maps.Keys(holders))), judge.Fleet)
}
