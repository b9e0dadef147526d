package standing

import (
	"context"
	"fmt"
	"time"

	"github.com/hirehall/hirehall/marketplace/internal/crawl"
	"github.com/hirehall/hirehall/marketplace/internal/judge"
	"github.com/hirehall/hirehall/marketplace/internal/probe"
)

// laneInterval is how often [Bench.Run] sets the fast lane.
const laneInterval = time.Minute

// byRank is the order of the economic ranking, written as its index is. That holds only agents with volume or paid reviews.
const byRank = `-coalesce(economic_volume, 0), -paid_reviews, -level, agent_id`

// setFastLane makes hourly the files and endpoints of the best ranked agents, the funded ones, and the listed ones.
func (b *Bench) setFastLane(ctx context.Context) error {
	var lane []int64
	for _, chainID := range b.cfg.Chains {
		var targets []int64
		err := b.cfg.DB.SelectContext(ctx, &targets, `
			WITH fast AS MATERIALIZED (SELECT ARRAY (
				(SELECT agent_id FROM (
					(SELECT * FROM standings WHERE chain_id = $1 AND (economic_volume > 0 OR paid_reviews > 0) ORDER BY `+byRank+` LIMIT $2)
					UNION ALL (SELECT * FROM standings WHERE chain_id = $1 AND (economic_volume > 0 OR paid_reviews > 0) IS NOT TRUE
						ORDER BY -level, agent_id LIMIT $2)
				) AS best ORDER BY `+byRank+` LIMIT $2)
				UNION SELECT agent_id FROM standings WHERE chain_id = $1 AND substr(rungs, 9, 1) = 't'
				UNION SELECT agent_id FROM (
					SELECT DISTINCT ON (agent_id) agent_id, listed, hidden FROM listing_versions WHERE chain_id = $1 ORDER BY agent_id DESC, id DESC
				) AS newest WHERE listed AND NOT hidden) AS agents)
			SELECT target_id FROM registrations WHERE chain_id = $1 AND agent_id = ANY ((TABLE fast)::bigint[]) AND target_id IS NOT NULL
			UNION SELECT target_id FROM registration_endpoints WHERE chain_id = $1 AND agent_id = ANY ((TABLE fast)::bigint[])`, chainID, judge.FastLane)
		if err != nil {
			return fmt.Errorf("find the fast lane of chain %d: %w", chainID, err)
		}
		lane = append(lane, targets...)
	}
	kinds := []probe.Kind{probe.KindFile, probe.KindReach, probe.KindA2A, probe.KindMCP}
	if err := crawl.SetFast(ctx, b.cfg.DB, kinds, lane); err != nil {
		return err
	}
	b.laneSetAt.Store(new(time.Now()))
	return nil
}
