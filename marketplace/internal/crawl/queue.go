package crawl

import (
	"context"
	"fmt"
	"time"

	"github.com/lib/pq"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/rivertype"

	"github.com/hirehall/hirehall/marketplace/internal/sleep"
)

const (
	queueName = "crawl"
	// hostsAtOnce is how many hosts a process works on. Most are asleep, between two probes.
	hostsAtOnce = 1000
	// fetchCooldown has a process take jobs in batches.
	fetchCooldown = 100 * time.Millisecond
)

// unfinished are the states in which a host's job keeps another from being queued.
var unfinished = []rivertype.JobState{
	rivertype.JobStateAvailable, rivertype.JobStatePending, rivertype.JobStateRetryable, rivertype.JobStateRunning, rivertype.JobStateScheduled,
}

// A hostJob works through what is due on one host. It sleeps between probes, since River starts scheduled jobs seconds late.
type hostJob struct {
	Host string `json:"host"`
}

func (hostJob) Kind() string { return "crawl_host" }

func (hostJob) InsertOpts() river.InsertOpts {
	return river.InsertOpts{Queue: queueName, UniqueOpts: river.UniqueOpts{ByArgs: true, ByState: unfinished}}
}

// Enrol adds the crawl's queue and its worker.
func (c *Crawler) Enrol(cfg *river.Config) {
	cfg.Queues[queueName] = river.QueueConfig{MaxWorkers: hostsAtOnce, FetchCooldown: fetchCooldown}
	river.AddWorker(cfg.Workers, &worker{crawler: c})
}

// Dispatch queues a job for each host that has something due, and has neither a job nor a pause.
// Its cost goes by hosts, not by targets. It looks at 2,000, and the next call at those after them.
func (c *Crawler) Dispatch(ctx context.Context) error {
	due, err := c.dueHosts(ctx)
	if err != nil || len(due) == 0 {
		return err
	}
	jobs := make([]river.InsertManyParams, len(due))
	for i, host := range due {
		jobs[i].Args = hostJob{host}
	}
	if _, err := c.cfg.Queue.InsertMany(ctx, jobs); err != nil {
		return fmt.Errorf("queue the hosts that are due: %w", err)
	}
	return nil
}

func (c *Crawler) dueHosts(ctx context.Context) ([]string, error) {
	c.dispatching.Lock()
	defer c.dispatching.Unlock()
	var due pq.StringArray
	var seen int
	var last string
	// The recursion hops along the index, from each host's earliest target to the next host's.
	err := c.cfg.DB.QueryRowContext(ctx, `
		WITH RECURSIVE hosts AS (
			(SELECT host, due_at, 1 AS n FROM crawl_targets WHERE host >= $1 ORDER BY host, due_at LIMIT 1)
			UNION ALL
			SELECT t.host, t.due_at, n + 1 FROM hosts h,
				LATERAL (SELECT host, due_at FROM crawl_targets WHERE host > h.host ORDER BY host, due_at LIMIT 1) t WHERE n <= $2
		)
		SELECT count(*), coalesce(max(host), ''), ARRAY (
			SELECT host FROM hosts h WHERE due_at <= now()
				AND host NOT IN (SELECT args->>'host' FROM river_job WHERE state = ANY ($3::river_job_state[]) AND queue = $4)
				AND (SELECT paused_until > now() FROM crawl_hosts WHERE host = h.host) IS NOT TRUE
				AND (SELECT true FROM crawl_targets WHERE host = h.host AND due_at <= now() AND `+kindIn("$5")+` ORDER BY due_at LIMIT 1))
		FROM hosts`, c.lastHost, c.limits.hostsPerDispatch, pq.Array(unfinished), queueName, pq.Array(c.kinds)).Scan(&seen, &last, &due)
	if err != nil {
		return nil, fmt.Errorf("find the hosts that are due: %w", err)
	}
	if c.lastHost = last; seen <= c.limits.hostsPerDispatch {
		c.lastHost = ""
	}
	return due, nil
}

type worker struct {
	river.WorkerDefaults[hostJob]
	crawler *Crawler
}

// Timeout leaves the shift's last probe time to wait for a slot, and then to run.
func (w *worker) Timeout(*river.Job[hostJob]) time.Duration {
	return w.crawler.limits.shift + 2*w.crawler.limits.probe
}

// Work fails only when it is stopped. After any other trouble the next dispatch tries again, sooner than River would.
func (w *worker) Work(ctx context.Context, job *river.Job[hostJob]) error {
	c := w.crawler
	for end := time.Now().Add(c.limits.shift); ; {
		rest, more, err := c.step(ctx, round{host: job.Args.Host, kinds: c.kinds})
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case err != nil:
			c.cfg.Log.Warn("the crawl of a host broke off", "host", job.Args.Host, "err", err)
			return nil
		case !more:
			return nil
		case rest > c.limits.shift:
			return river.JobSnooze(rest)
		case time.Now().After(end):
			return river.JobSnooze(0) // to the back of the queue, while the host rests
		}
		if err := sleep.For(ctx, rest); err != nil {
			return err
		}
	}
}
