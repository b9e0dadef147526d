package crawl

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"sync"
	"time"

	"github.com/lib/pq"

	"github.com/hirehall/hirehall/internal/fetch"
	"github.com/hirehall/hirehall/marketplace/internal/probe"
	"github.com/hirehall/hirehall/marketplace/internal/sleep"
)

var (
	errOptedOut    = blocked("is on a host that asked not to be contacted")
	errPaused      = blocked("is on a host that asked for a pause")
	errBusy        = blocked("is on a host whose turn did not come in time")
	errDisallowed  = blocked("is closed to Hirehall by its robots.txt")
	errOurOwnFault = blocked("was not asked, through a fault of this server")
)

func blocked(predicate string) error { return &fetch.Error{Kind: fetch.Blocked, Predicate: predicate} }

// A visit is the [probe.Client] of one probe. It takes the turn of each host that the
// probe comes to, and keeps it for the probe's later requests.
type visit struct {
	crawler *Crawler
	pace    time.Duration
	// ctx ends with the visit, or sooner with a fault of ours as its cause.
	ctx    context.Context
	cancel context.CancelCauseFunc

	// mu is held for the whole of an Open, so a prober's requests go one at a time.
	mu    sync.Mutex
	turns map[string]*turn
	// heard is whether any host has answered.
	heard bool
	// over is when the last exchange ended, once the visit has.
	over time.Time
}

func (c *Crawler) newVisit(ctx context.Context, pace time.Duration) *visit {
	ctx, cancel := context.WithCancelCause(ctx)
	return &visit{crawler: c, pace: pace, ctx: ctx, cancel: cancel, turns: map[string]*turn{}}
}

// Open is [fetch.Client.Open], with each hop subject to its host's turn, opt-out, pause and robots.txt.
func (v *visit) Open(ctx context.Context, r fetch.Request) (*fetch.Stream, error) {
	if err := v.crawler.cfg.Client.Check(r.URL); err != nil {
		return nil, err
	}
	u, _ := url.Parse(r.URL) // as Check has just done

	start := time.Now()
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.ctx.Err() != nil {
		return nil, errOurOwnFault
	}
	ctx, cancel := context.WithCancel(ctx)
	context.AfterFunc(v.ctx, cancel)
	r.Waited = cmp.Or(r.Waited, new(time.Duration))
	err := v.admit(ctx, u, r)
	if *r.Waited += time.Since(start); err != nil {
		return nil, err
	}
	theirs := r.Admit
	r.Admit = func(ctx context.Context, next *url.URL) error {
		if theirs != nil {
			if err := theirs(ctx, next); err != nil {
				return err
			}
		}
		return v.admit(ctx, next, r)
	}
	return v.send(ctx, u, r)
}

// send makes a request for u, which has been admitted, and notes what each hop means for its host.
func (v *visit) send(ctx context.Context, u *url.URL, r fetch.Request) (*fetch.Stream, error) {
	t := v.turns[hostOf(u)]
	t.asked = true
	admit := r.Admit
	r.Admit = func(ctx context.Context, next *url.URL) error {
		v.heard = true
		if err := admit(ctx, next); err != nil {
			return err
		}
		t = v.turns[hostOf(next)]
		t.asked = true
		return nil
	}
	stream, err := v.crawler.cfg.Client.Open(ctx, r)
	if err != nil {
		return nil, err
	}
	v.heard, t.streams = true, append(t.streams, stream)
	paused := asksForPause(stream.Head)
	if paused {
		if err := v.crawler.pause(ctx, t.host, stream.Header); err != nil {
			_ = stream.Close()
			return nil, v.fail(ctx, err)
		}
	}
	// That robots.txt is served says nothing of whether a limit on the endpoints has lifted.
	t.answered = !paused && (t.answered || stream.URL.Path != robotsPath)
	return stream, nil
}

// admit returns nil once u, a hop of r, may be asked for. The visit then has its host's turn.
func (v *visit) admit(ctx context.Context, u *url.URL, r fetch.Request) error {
	known, err := v.enter(ctx, u)
	if err != nil {
		return err
	}
	if !known.Fresh {
		start := time.Now()
		if known.Rules, err = v.refreshRobots(ctx, u, known.Rules, r.Timeout); err != nil {
			if probe.OutcomeOf(err) != probe.Blocked {
				*r.Waited -= time.Since(start) // the failure is the request's own, and so is the time that it took
			}
			return err
		}
		// The turn may have been given up on the way, if the file was on another host.
		if _, err := v.enter(ctx, u); err != nil {
			return err
		}
	}
	allowed, delay := known.Rules.judge(u.RequestURI())
	t := v.turns[hostOf(u)]
	if t.crawlDelay = max(t.crawlDelay, delay); !allowed {
		return errDisallowed
	}
	return nil
}

// wishes are what the database holds of a host and one of its origins.
type wishes struct {
	Out, Paused bool
	Rules       rules
	// Fresh means that robots.txt need not be asked for.
	Fresh bool
}

// enter takes the turn of u's host, and then refuses it if it has opted out or asked for a pause.
func (v *visit) enter(ctx context.Context, u *url.URL) (wishes, error) {
	host := hostOf(u)
	if err := v.await(ctx, host); err != nil {
		return wishes{}, err
	}
	var w wishes
	err := v.crawler.cfg.DB.GetContext(ctx, &w, `
		SELECT EXISTS (SELECT FROM crawl_opt_outs WHERE host = ANY ($2)) AS out, (paused_until > now()) IS TRUE AS paused,
			coalesce(rules, '') AS rules, (expires_at > now()) IS TRUE AS fresh
		FROM crawl_hosts LEFT JOIN crawl_robots ON origin = $3 WHERE host = $1`, host, pq.Array(withParents(host)), originOf(u))
	switch {
	case err != nil:
		return w, v.fail(ctx, fmt.Errorf("read a host's wishes: %w", err))
	case w.Out:
		return w, errOptedOut
	case w.Paused:
		return w, errPaused
	}
	return w, nil
}

// await returns nil once the visit has a host's turn.
func (v *visit) await(ctx context.Context, host string) error {
	deadline := time.Now().Add(v.crawler.limits.patience)
	for v.turns[host] == nil {
		t, w, err := v.crawler.take(ctx, host, v.pace)
		if err != nil {
			return v.fail(ctx, err)
		}
		if t != nil {
			v.hold(t)
			break
		}
		if w.taken {
			v.yield()
		}
		if w.least > time.Until(deadline) || sleep.For(ctx, w.least) != nil {
			return errBusy
		}
	}
	return nil
}

// hold keeps a turn until the visit gives it up. Losing it ends the visit.
func (v *visit) hold(t *turn) {
	v.turns[t.host] = t
	go func() {
		if err := v.crawler.keep(context.WithoutCancel(v.ctx), t); err != nil {
			v.cancel(err)
		}
	}()
}

// yield gives up the turns that have no stream open, because whoever has the host that
// this visit is waiting for may be waiting for one of them.
func (v *visit) yield() {
	for host, t := range v.turns {
		if !slices.ContainsFunc(t.streams, func(s *fetch.Stream) bool { return !s.Ended() }) {
			v.crawler.release(v.ctx, t, time.Now())
			delete(v.turns, host)
		}
	}
}

// fail ends the visit for a fault of ours, unless it is only that the request's ctx has ended.
func (v *visit) fail(ctx context.Context, err error) error {
	if ctx.Err() == nil {
		v.cancel(err)
	}
	return errOurOwnFault
}

var errEnded = errors.New("the visit is over")

// end cuts off the visit's exchanges, but keeps its turns. It returns what cut the visit short, if anything did.
func (v *visit) end() error {
	v.cancel(errEnded)
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.over.IsZero() {
		v.over = time.Now()
	}
	if cause := context.Cause(v.ctx); !errors.Is(cause, errEnded) {
		return cause
	}
	return nil
}

// leave ends the visit, and gives up its turns.
func (v *visit) leave() {
	_ = v.end() // a request that it cut short has said so
	for _, t := range v.turns {
		v.crawler.release(v.ctx, t, v.over)
	}
}
