package negotiated

import (
	"context"
	"errors"
	"time"

	"github.com/riverqueue/river"

	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/keeper/ledger"
)

const (
	queueName     = "sellers"
	errandsAtOnce = 64
	// errandsASeller keeps a slow seller with many jobs from taking every worker.
	errandsASeller = 2
	// errandTimeout lets each place that a manifest may be run out of time.
	errandTimeout = 5 * manifestTimeout
	// With the backoff, these are about half an hour, and eight days.
	notifyTries  = 22
	collectTries = 250
)

// An errand is stored in River's table, so its kind and fields cannot change.
type errand struct {
	Job uint64 `json:"job"`
	// Notify is to judge the job's funding, and tell the seller of it. Otherwise its result is fetched.
	Notify bool `json:"notify,omitzero"`
}

func (errand) Kind() string { return "seller_errand" }

func (errand) InsertOpts() river.InsertOpts {
	return river.InsertOpts{Queue: queueName, MaxAttempts: collectTries}
}

// Enrol adds the collector's queue and kind of work to those of a River client.
func (c *Collector) Enrol(cfg *river.Config) {
	cfg.Queues[queueName] = river.QueueConfig{MaxWorkers: errandsAtOnce}
	river.AddWorker(cfg.Workers, &runner{collector: c})
}

type runner struct {
	river.WorkerDefaults[errand]
	collector *Collector
}

func (*runner) Timeout(*river.Job[errand]) time.Duration { return errandTimeout }

func (*runner) NextRetry(work *river.Job[errand]) time.Time {
	return time.Now().Add(min(time.Duration(work.Attempt*work.Attempt)*time.Second/2, time.Hour))
}

func (r *runner) Work(ctx context.Context, work *river.Job[errand]) error {
	c := r.collector
	job, err := ledger.Get(ctx, c.DB, work.Args.Job)
	if errors.Is(err, ledger.ErrNoJob) {
		return nil
	} else if err != nil {
		return err
	}
	if work.Args.Notify && (job.Status == escrow.Funded || lapsed(job)) {
		if err := c.judge(ctx, job); err != nil {
			return err
		}
	}
	if work.Args.Notify && job.Status != escrow.Funded {
		return nil
	}
	release, ok := c.errands.Take(job.Provider, errandsASeller)
	if !ok {
		return river.JobSnooze(time.Second)
	}
	defer release()
	endpoint, err := c.Endpoint(ctx, job.Listing, job.Provider)
	switch {
	case err != nil:
		return err
	case work.Args.Notify:
		return c.Client.notifyFunded(ctx, endpoint, job.ID)
	}
	return c.collect(ctx, job, endpoint)
}
