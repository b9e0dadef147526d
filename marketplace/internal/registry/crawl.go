package registry

import (
	"context"
	"encoding/json"
	"fmt"
	"math"
	"slices"

	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/marketplace/api"
)

// maxCrowdedHosts is how many are named, the most crowded first.
const maxCrowdedHosts = 50

// Crawl says how far the resolver and the prober are with a registry's agents.
func (s *Store) Crawl(ctx context.Context, chainID uint64) (api.Crawl, error) {
	c, err := s.crawls.get(ctx, s, chainID, s.measureCrawl)
	c.Buckets, c.CrowdedHosts = slices.Clone(c.Buckets), slices.Clone(c.CrowdedHosts)
	return c, err
}

func (s *Store) measureCrawl(ctx context.Context, snap snapshot) (c api.Crawl, err error) {
	const published = ` WHERE chain_id = $1 AND agent_id < $2`
	c.Agents = snap.census.Agents
	c.Provenance = snap.observed("agents, and the URLs that they name,", "all time; today is the last 24 hours",
		"vanity: no agent is left out as spam; a URL counts once for each kind of probe; judged "+byCurrentFormula, "export/registrations.csv")
	c.Buckets, err = postgres.Collect(ctx, snap, func(b *api.BucketCount) []any { return []any{&b.Bucket, &b.Count} },
		`SELECT bucket, count(*) FROM registrations`+published+` AND bucket IS NOT NULL GROUP BY bucket ORDER BY 2 DESC, 1`, snap.chainID, c.Agents)
	if err != nil {
		return api.Crawl{}, err
	}
	for _, b := range c.Buckets {
		c.Resolved += uint64(b.Count)
	}

	daily := int64(math.MaxInt64)
	if s.cfg.HostPace > 0 {
		daily = int64(day / s.cfg.HostPace)
	}
	var crowded []byte
	err = snap.QueryRowContext(ctx, `
		WITH hosts AS (
			SELECT host, count(*) AS urls, count(latest) AS probed, count(*) FILTER (WHERE at > now() - interval '24 hours') AS today,
				count(*) FILTER (WHERE fast) AS fast, max(at) AS last
			FROM crawl_targets t LEFT JOIN probes p ON p.id = latest
			WHERE t.id IN (SELECT target_id FROM `+namedTargets+published+`) GROUP BY host
		), crowded AS (SELECT host, urls, today AS "probedToday" FROM hosts WHERE urls > $3 ORDER BY urls DESC, host LIMIT $4)
		SELECT (SELECT count(*) FROM registry_details`+published+`), (SELECT count(*) FROM standings`+published+` AND `+isCurrent+`),
			count(*), coalesce(sum(urls), 0), coalesce(sum(probed), 0), coalesce(sum(today), 0), coalesce(sum(fast), 0), max(last),
			(SELECT coalesce(json_agg(crowded ORDER BY urls DESC, host), '[]') FROM crowded)
		FROM hosts`, snap.chainID, c.Agents, daily, maxCrowdedHosts,
	).Scan(&c.Described, &c.Judged, &c.Hosts, &c.Urls, &c.Probed, &c.ProbedToday, &c.FastLane, &c.LastProbeAt, &crowded)
	if err == nil {
		err = json.Unmarshal(crowded, &c.CrowdedHosts)
	}
	if err != nil {
		return api.Crawl{}, fmt.Errorf("measure the crawl: %w", err)
	}
	c.LastProbeAt = inUTC(c.LastProbeAt)
	return c, nil
}
