package trust

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/hirehall/hirehall/marketplace/internal/probe"
	"github.com/hirehall/hirehall/marketplace/internal/rating"
)

const (
	// tick is how often new observations are looked for. When there are none, that costs a query or two.
	tick           = 5 * time.Second
	walletInterval = 20 * time.Second
	// stint is less than the minute after which a duty is taken to hang.
	stint = 40 * time.Second
	// maxStints in a row are several times what the largest registry takes.
	maxStints = 15
	// studyCheck is also what bounds a study, as a duty may last five periods.
	studyCheck   = 30 * time.Minute
	rateInterval = time.Hour
)

// A Duty is work that one process must do from time to time. Its runs must not overlap.
type Duty struct {
	Name  string
	Every time.Duration
	// Run does, or queues, what is due.
	Run func(context.Context) error
	// Now does all of the work, due or not. If that may change a verdict, it judges every agent before it returns.
	Now func(context.Context) error
}

// Duties returns the observatory's.
func (o *Observatory) Duties() []Duty {
	drain := func(kinds ...probe.Kind) func(context.Context) error {
		return func(ctx context.Context) error { return o.crawler.Drain(ctx, kinds...) }
	}
	watch := func(budget time.Duration) func(context.Context) error {
		return func(ctx context.Context) error { return o.watcher.Run(ctx, budget) }
	}
	rate := func(ctx context.Context) error { return rating.Rate(ctx, o.cfg.DB, time.Now()) }
	return []Duty{
		{"resolve", tick, inStints(o.resolver.Run), o.thenJudge(drain(probe.KindFile), o.resolver.Run)},
		{"probe", tick, o.crawler.Dispatch, o.thenJudge(drain(probe.KindReach, probe.KindA2A, probe.KindMCP, probe.KindX402), o.resolver.Run, watch(0))},
		{"wallets", walletInterval, watch(stint), o.thenJudge(watch(0))},
		{"judge", tick, inStints(o.bench.Run), o.Refresh},
		{"catalog", o.cfg.CatalogInterval, o.mirror.Sync, o.thenJudge(o.mirror.Sync)},
		{"rate", rateInterval, rate, rate},
		{"study", studyCheck, o.studyIfDue, func(ctx context.Context) error {
			_, err := o.Study(ctx, StudyPlan{})
			return err
		}},
	}
}

// inStints lets work that commits as it goes, such as a first pass over a large registry, go on in the next run.
func inStints(run func(context.Context) error) func(context.Context) error {
	cutInARow := 0
	return func(ctx context.Context) error {
		limited, cancel := context.WithTimeout(ctx, stint)
		defer cancel()
		err := run(limited)
		if limited.Err() == nil {
			cutInARow = 0
			return err
		}
		if cutInARow++; cutInARow > maxStints {
			return fmt.Errorf("it has not caught up in %d runs of %s: %w", cutInARow, stint, err)
		}
		return ctx.Err()
	}
}

// Refresh takes in what a census has just read, and judges every agent. It asks no stranger's host.
func (o *Observatory) Refresh(ctx context.Context) error { return o.thenJudge()(ctx) }

// thenJudge takes in what the census has read, does the steps, and judges. One that fails stops no other.
func (o *Observatory) thenJudge(steps ...func(context.Context) error) func(context.Context) error {
	return func(ctx context.Context) error {
		errs := []error{o.resolver.Run(ctx)}
		for _, step := range steps {
			errs = append(errs, step(ctx))
		}
		return errors.Join(append(errs, o.bench.All(ctx))...)
	}
}
