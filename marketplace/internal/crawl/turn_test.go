package crawl

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/riverqueue/river"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/internal/fetch"
	"github.com/hirehall/hirehall/marketplace/internal/probe"
)

func TestAllOfAProbesRequestsShareOneTurnAndHoldNoConnection(t *testing.T) {
	r := newRig(t)
	r.db.SetMaxOpenConns(1)
	r.route("a.test", func(w http.ResponseWriter, request *http.Request) {
		if r.db.PingContext(request.Context()) != nil {
			w.WriteHeader(http.StatusInternalServerError)
		}
	})
	c := r.crawler(func(ctx context.Context, client probe.Client, target Target) probe.Result {
		get(ctx, client, target)
		return get(ctx, client, target)
	})
	c.cfg.Pace = time.Hour
	r.want("http://a.test/")
	r.drain(c)
	require.Equal(t, []string{robotsPath, "/", "/"}, r.paths("a.test"))
	require.Equal(t, []probe.Outcome{probe.OK}, r.outcomes())

	c.Visit(t.Context(), time.Hour, func(client probe.Client) {
		require.Equal(t, probe.Blocked, get(t.Context(), client, Target{URL: "http://A.test.:81/"}).Outcome, "it is one host, however it is spelt")
	})
	require.Equal(t, probe.OK, r.visit(c, "http://a.test/"), "a visit has its own pace")
}

func TestHostsThatRedirectToEachOtherBothFinish(t *testing.T) {
	r := newRig(t)
	var bothTaken sync.WaitGroup
	bothTaken.Add(2)
	for from, to := range map[string]string{"a.test": "b.test", "b.test": "a.test"} {
		r.route(from+"/away", func(w http.ResponseWriter, request *http.Request) {
			bothTaken.Done()
			bothTaken.Wait()
			redirect("http://"+to+"/here")(w, request)
		})
		r.want("http://" + from + "/away")
	}
	r.drain(r.crawler(get))
	require.Equal(t, []probe.Outcome{probe.OK, probe.OK}, r.outcomes())
	r.requireGaps("a.test", 2, testPace)
	r.requireGaps("b.test", 2, testPace)
}

func TestAWaitForATurnIsReportedAndAnOpenStreamKeepsItsHost(t *testing.T) {
	r := newRig(t)
	c := r.crawler(get)
	const held = 100 * time.Millisecond
	taken, _, err := c.take(t.Context(), "b.test", 0)
	require.NoError(t, err)
	r.route("a.test/away", redirect("http://b.test/"))
	releaseLater := func(ctx context.Context, _ *url.URL) error {
		time.AfterFunc(held, func() { c.release(t.Context(), taken, time.Now()) })
		return ctx.Err()
	}
	c.Visit(t.Context(), testPace, func(client probe.Client) {
		open, err := client.Open(t.Context(), fetch.Request{URL: "http://a.test/", Timeout: time.Minute})
		require.NoError(t, err)
		defer open.Close()
		var waited time.Duration
		stream, err := client.Open(t.Context(), fetch.Request{URL: "http://a.test/away", Timeout: time.Minute, Redirects: 1, Admit: releaseLater, Waited: &waited})
		require.NoError(t, err)
		defer stream.Close()
		require.GreaterOrEqual(t, waited, held)
		require.Len(t, column[string](r, `SELECT host FROM crawl_hosts WHERE holder IS NOT NULL`), 2)
	})
	require.Empty(t, column[string](r, `SELECT host FROM crawl_hosts WHERE holder IS NOT NULL`))
}

func TestATurnLastsWhileItsProcessLivesAndNoLonger(t *testing.T) {
	r := newRig(t)
	dying, other := r.crawler(get), r.crawler(get)
	other.limits.patience = 0
	turn, _, err := dying.take(t.Context(), "a.test", 0)
	require.NoError(t, err)
	require.Equal(t, probe.Blocked, r.visit(other, "http://a.test/"))

	r.exec(`UPDATE crawl_hosts SET free_at = free_at - make_interval(secs => $1)`, dying.limits.lease.Seconds()+1)
	require.NoError(t, dying.renew(t.Context(), turn, time.Minute))
	require.Equal(t, probe.Blocked, r.visit(other, "http://a.test/"))

	r.exec(`UPDATE crawl_hosts SET free_at = free_at - make_interval(secs => $1)`, dying.limits.lease.Seconds()+1)
	require.Equal(t, probe.OK, r.visit(other, "http://a.test/"))

	dying.limits.lease = 30 * time.Millisecond
	v := dying.newVisit(t.Context(), 0)
	v.hold(turn)
	<-v.ctx.Done()
	require.ErrorIs(t, v.end(), errTurnLost, "one that had only stalled is stopped")
}

func TestNoMoreProbesRunAtOnceThanThereAreSlots(t *testing.T) {
	r := newRig(t)
	var alone sync.Mutex
	c := r.crawler(func(ctx context.Context, client probe.Client, target Target) probe.Result {
		if !alone.TryLock() {
			return probe.Result{Outcome: probe.Blocked}
		}
		defer alone.Unlock()
		return get(ctx, client, target)
	})
	c.slots = make(chan struct{}, 1)
	for i := range 6 {
		r.want(fmt.Sprintf("http://%d.test/", i))
	}
	r.drain(c)
	require.Equal(t, slices.Repeat([]probe.Outcome{probe.OK}, 6), r.outcomes())
}

func TestASlowHostGivesWayOnlyWhileSlotsAreScarce(t *testing.T) {
	r := newRig(t)
	const hang = 10 * time.Millisecond
	c := r.crawler(func(context.Context, probe.Client, Target) probe.Result {
		time.Sleep(hang)
		return probe.Result{Outcome: probe.TimedOut}
	})
	c.limits.slow, c.limits.shift = hang, 0
	r.want("http://a.test/1", "http://a.test/2", "http://a.test/3")
	snooze := func() time.Duration {
		var snoozed *river.JobSnoozeError
		require.ErrorAs(t, (&worker{crawler: c}).Work(t.Context(), &river.Job[hostJob]{Args: hostJob{"a.test"}}), &snoozed)
		return snoozed.Duration
	}
	require.Zero(t, snooze())
	for range probesAtOnce / 2 {
		c.slots <- struct{}{}
	}
	require.GreaterOrEqual(t, snooze(), 9*hang)
}

func TestARoundOutwaitsThePaceSoThatItsFirstTryForTheTurnSucceeds(t *testing.T) {
	r := newRig(t)
	c := r.crawler(get)
	c.cfg.Pace = 100 * time.Hour
	r.want("http://a.test/1", "http://a.test/2")
	for range 2 {
		rest, _, err := c.step(t.Context(), round{host: "a.test", kinds: c.kinds})
		require.NoError(t, err)
		require.Greater(t, rest, c.cfg.Pace)
		r.exec(`UPDATE crawl_hosts SET left_at = left_at - interval '100 hours'`)
	}
	require.Equal(t, []probe.Outcome{probe.OK, probe.OK}, r.outcomes())
}
