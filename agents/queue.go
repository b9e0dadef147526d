package agents

import (
	"context"
	"errors"
	"math"
	"slices"
	"time"

	"github.com/riverqueue/river"
)

// EndpointTimeout is how long a provider's endpoint has for one try at a job.
const EndpointTimeout = 60 * time.Second

// Endpoints have a queue apart from the server's own agents, with room for many
// since they mostly wait. No provider may take more than a little of it.
const (
	ownQueue, ownAtOnce            = "hires", 12
	endpointQueue, endpointsAtOnce = "endpoints", 1000
	providerAtOnce                 = 16
	// runTimeout bounds one try at a job, besides any call to an endpoint.
	runTimeout = 20 * time.Second
)

// Enrol adds the worker's queues and kinds of work to those of a River client.
func (w *Worker) Enrol(cfg *river.Config) {
	cfg.Queues[ownQueue] = river.QueueConfig{MaxWorkers: ownAtOnce}
	cfg.Queues[endpointQueue] = river.QueueConfig{MaxWorkers: endpointsAtOnce}
	river.AddWorker(cfg.Workers, &runner{worker: w})
}

func queueFor(offers []Offer) string {
	if slices.ContainsFunc(offers, func(o Offer) bool { return o.Mode == Endpoint }) {
		return endpointQueue
	}
	return ownQueue
}

// runArgs is stored in River's table, so its kind and fields cannot change.
type runArgs struct {
	Delivery int64 `json:"delivery"`
}

func (runArgs) Kind() string { return "deliver" }

// InsertOpts leaves giving up to admit, which knows when it is too late.
func (runArgs) InsertOpts() river.InsertOpts { return river.InsertOpts{MaxAttempts: math.MaxInt16} }

// A runner takes a delivery from queued to submitting or refused.
type runner struct {
	river.WorkerDefaults[runArgs]
	worker *Worker
}

func (*runner) Timeout(job *river.Job[runArgs]) time.Duration {
	if job.Queue == endpointQueue {
		return runTimeout + EndpointTimeout
	}
	return runTimeout
}

func (*runner) NextRetry(job *river.Job[runArgs]) time.Time {
	return time.Now().Add(min(time.Duration(job.Attempt*job.Attempt)*time.Second/2, time.Minute))
}

func (r *runner) Work(ctx context.Context, job *river.Job[runArgs]) error {
	switch err := r.worker.deliver(ctx, job.Args.Delivery, job.Queue == endpointQueue); {
	// What overtook this try may be a second try, which can still fail. The next one finds out.
	case errors.Is(err, errBusy), errors.Is(err, errOvertaken):
		return river.JobSnooze(time.Second)
	default:
		return err
	}
}

var errBusy = errors.New("the provider has as many calls under way as it may")
