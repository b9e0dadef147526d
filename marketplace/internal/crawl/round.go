package crawl

import (
	"context"
	"fmt"
	"runtime/debug"
	"time"

	"github.com/lib/pq"

	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/marketplace/internal/probe"
)

// A round is the working through of one host's queue.
type round struct {
	host  string
	kinds []probe.Kind
	// triedBefore, if set, makes it a round of all that was last tried before then, whether due or not.
	// It does not wait out a pause: what the pause refuses is recorded as Blocked.
	triedBefore *time.Time
}

// A try is a target whose time has come.
type try struct {
	Target
	// at is when it began, by the database's clock.
	at, since  time.Time
	hastenedAt *time.Time
	doubts     int
	// answeredLast is whether its last conclusive probe had an answer.
	answeredLast bool
}

// step makes a round's next probe, if its host's turn can be had. It returns how long
// to wait before the next step, and whether the round has more to do.
func (c *Crawler) step(ctx context.Context, r round) (rest time.Duration, more bool, err error) {
	select {
	case c.slots <- struct{}{}:
		defer func() { <-c.slots }()
	case <-ctx.Done():
		return 0, false, ctx.Err()
	}
	began := time.Now()
	// A round waits a little longer than it must. That lets in first a probe that was redirected here,
	// which cannot wait for long, and spares the database a try that comes a moment too soon.
	excess := c.cfg.Pace / 100
	t, w, err := c.take(ctx, r.host, c.cfg.Pace)
	if t == nil {
		return w.least + excess, err == nil, err
	}
	// The turn is held from choosing a target to recording its probe, so that no other round chooses it too.
	v := c.newVisit(ctx, c.cfg.Pace)
	v.hold(t)
	defer v.leave()
	if t.paused && r.triedBefore == nil {
		return 0, false, nil
	}
	tries, err := c.front(ctx, r)
	if len(tries) == 0 || err != nil {
		return 0, false, err
	}
	if err := c.attempt(ctx, v, tries[0]); err != nil {
		return 0, false, err
	}
	if t.asked {
		rest = time.Until(v.over.Add(max(c.cfg.Pace, t.crawlDelay) + excess))
	}
	if held := v.over.Sub(began); held >= c.limits.slow && len(c.slots) > cap(c.slots)/2 {
		rest = max(rest, slowRest*held)
	}
	return rest, len(tries) > 1, nil
}

// kindIn is a condition that no index serves. Until a first census's targets have been analysed, the planner
// takes a kind for rare, and would read all the targets of that kind for each host.
func kindIn(array string) string { return `array_position(` + array + `::text[], kind) IS NOT NULL` }

// front returns the first two of a round's queue.
func (c *Crawler) front(ctx context.Context, r round) ([]try, error) {
	wanted, args := `due_at <= now()`, []any{r.host, pq.Array(r.kinds)}
	if r.triedBefore != nil {
		wanted, args = `(tried_at IS NULL OR tried_at < $3)`, append(args, r.triedBefore)
	}
	return postgres.Collect(ctx, c.cfg.DB, func(t *try) []any {
		return []any{&t.ID, &t.Kind, &t.URL, &t.Host, (*[]byte)(&t.Input), &t.Fast, &t.at, &t.since, &t.hastenedAt, &t.doubts, &t.answeredLast}
	}, `
		SELECT id, kind, url, host, input, fast, now(), since, hastened_at, doubts,
			(SELECT status > 0 FROM probes WHERE id = t.conclusive) IS TRUE
		FROM crawl_targets t WHERE host = $1 AND `+kindIn("$2")+` AND `+wanted+`
		ORDER BY hastened_at, fast DESC, tried_at NULLS FIRST, id LIMIT 2`, args...)
}

// attempt makes a probe and records it. One that a stop or the database cuts short stays
// due. One that gives no reading for any other reason is put off, so that it jams nothing.
func (c *Crawler) attempt(ctx context.Context, v *visit, t try) error {
	bounded, cancel := context.WithTimeout(v.ctx, c.limits.probe)
	defer cancel()
	var result probe.Result
	err := contain(func() error {
		result = c.cfg.Probers[t.Kind](bounded, v, t.Target)
		return bounded.Err()
	})
	if cut := v.end(); cut != nil {
		return cut
	}
	silent := !v.heard && (result.Outcome == probe.Unreachable || result.Outcome == probe.TimedOut)
	if c.outage.note(c.cfg.Log, t, v.heard, silent) {
		return c.putOff(ctx, t)
	}
	if err == nil {
		err = c.record(ctx, t, result, silent && t.answeredLast)
	}
	if err == nil || ctx.Err() != nil {
		return err
	}
	c.cfg.Log.Error("a probe was not recorded, and is put off", "target", t.ID, "kind", t.Kind, "host", t.Host, "err", err)
	return c.putOff(ctx, t)
}

// contain turns a panic into an error.
func contain(do func() error) (err error) {
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("panic: %v\n%s", r, debug.Stack())
		}
	}()
	return do()
}
