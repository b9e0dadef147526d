package crawl

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/lib/pq"
	"golang.org/x/sync/errgroup"

	"github.com/hirehall/hirehall/marketplace/internal/probe"
	"github.com/hirehall/hirehall/marketplace/internal/sleep"
)

// Drain probes every target of those kinds, or of all if none is named, whether it is due or
// not, and returns once each has had a try that began after the call. It is as polite as the
// crawl, and shares the work with it, but needs no queue. It is for dev and tests.
func (c *Crawler) Drain(ctx context.Context, kinds ...probe.Kind) error {
	known := slices.DeleteFunc(slices.Clone(c.kinds), func(k probe.Kind) bool { return len(kinds) > 0 && !slices.Contains(kinds, k) })
	var start time.Time
	if err := c.cfg.DB.GetContext(ctx, &start, `SELECT now()`); err != nil {
		return fmt.Errorf("read the database's clock: %w", err)
	}
	for { // a probe may add targets
		var hosts []string
		err := c.cfg.DB.SelectContext(ctx, &hosts, `
			SELECT DISTINCT host FROM crawl_targets WHERE kind = ANY ($1) AND (tried_at IS NULL OR tried_at < $2)`, pq.Array(known), start)
		if err != nil {
			return fmt.Errorf("list the hosts to probe: %w", err)
		}
		if len(hosts) == 0 {
			return nil
		}
		group, ctx := errgroup.WithContext(ctx)
		group.SetLimit(hostsAtOnce)
		for _, host := range hosts {
			group.Go(func() error { return c.finish(ctx, round{host, known, &start}) })
		}
		if err := group.Wait(); err != nil {
			return err
		}
	}
}

func (c *Crawler) finish(ctx context.Context, r round) error {
	for {
		rest, more, err := c.step(ctx, r)
		if err != nil || !more {
			return err
		}
		if err := sleep.For(ctx, rest); err != nil {
			return err
		}
	}
}
