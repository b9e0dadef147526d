package crawl

import (
	"context"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/marketplace/internal/probe"
)

func TestLateProbesLoseNoneOverAWeek(t *testing.T) {
	start := time.Date(2026, 1, 1, 0, 17, 0, 0, time.UTC)
	for period, want := range map[time.Duration]int{hourly: 168, daily: 7} {
		probes := 0
		for due := start; due.Before(start.Add(7 * daily)); probes++ {
			due = try{since: start, at: due.Add(10 * time.Minute)}.next(period, false)
		}
		require.Equal(t, want, probes)
	}
}

func TestDoubtIsProbedSoonerWithBackoffButNeverLater(t *testing.T) {
	now := time.Now()
	for doubts, want := range map[int]time.Duration{0: 15 * time.Minute, 1: time.Hour, 2: 4 * time.Hour, 3: 16 * time.Hour, 4: daily, 1000: daily} {
		require.Equal(t, want, try{since: now, at: now, doubts: doubts}.next(daily, true).Sub(now))
	}
}

func TestWantKeepsOneTargetForEachQuestion(t *testing.T) {
	r := newRig(t)
	page := Target{Kind: probe.KindReach, URL: "http://A.test:81/", Fast: true}
	file := Target{Kind: probe.KindFile, URL: "ipfs://CID", Host: "old.test"}
	ids := r.wantAll(page, file, page)
	require.Equal(t, ids[0], ids[2])
	require.NotEqual(t, ids[0], ids[1])

	page.Fast, page.Input, file.Host = false, json.RawMessage(`{"method":"POST"}`), "new.test"
	require.Equal(t, []int64{ids[1], ids[0]}, r.wantAll(file, page))
	require.Equal(t, []string{`a.test t {"method": "POST"}`, "new.test f"}, column[string](r, `SELECT concat_ws(' ', host, fast, input) FROM crawl_targets ORDER BY host`))

	var probed []Target
	r.drain(r.crawler(func(_ context.Context, _ probe.Client, t Target) probe.Result {
		probed = append(probed, t)
		return probe.Result{Outcome: probe.OK}
	}))
	require.Equal(t, []Target{{ids[0], page.Kind, page.URL, "a.test", json.RawMessage(`{"method": "POST"}`), true}}, probed, "a kind with no prober is left alone")

	require.NoError(t, SetFast(t.Context(), r.db, []probe.Kind{probe.KindFile}, ids[1:2]))
	require.Len(t, column[int64](r, `SELECT id FROM crawl_targets WHERE fast`), 2)
	require.NoError(t, SetFast(t.Context(), r.db, []probe.Kind{probe.KindReach}, nil))
	require.Equal(t, ids[1:2], column[int64](r, `SELECT id FROM crawl_targets WHERE fast`))
}

func TestAHostNameThatSwellsInASCIIJamsNothing(t *testing.T) {
	r := newRig(t)
	swollen, random := "http://", rand.New(rand.NewPCG(1, 1))
	for range 650 {
		swollen += string('㌀' + random.Int32N(80)) // each stands for a whole word
	}
	swollen += ".test/"
	r.route("a.test", redirect(swollen))
	r.want("http://a.test/", swollen)
	r.drain(r.crawler(get))
	require.NotContains(t, r.outcomes(), probe.Outcome(""))
}

func TestACrowdedHostTakesTheHastenedThenTheFastThenTheLongestUnprobed(t *testing.T) {
	r := newRig(t)
	var ids []int64
	for path := range strings.FieldsSeq("not-due recent old never fast hastened") {
		ids = append(ids, r.want("http://a.test/"+path)...)
	}
	r.exec(`UPDATE crawl_targets SET tried_at = now() - interval '2 hours', due_at = now() + interval '1 hour' WHERE url ~ 'not-due|fast|hastened'`)
	r.exec(`UPDATE crawl_targets SET tried_at = now() - interval '2 days', due_at = now() - interval '47 hours' WHERE url ~ 'recent'`)
	r.exec(`UPDATE crawl_targets SET tried_at = now() - interval '60 hours', due_at = now() - interval '36 hours' WHERE url ~ 'old'`)
	require.NoError(t, SetFast(t.Context(), r.db, []probe.Kind{probe.KindReach}, ids[4:5]))
	r.hasten(ids[5])
	r.due(r.crawler(get), "a.test")
	require.Equal(t, strings.Fields("/robots.txt /hastened /fast /never /old /recent"), r.paths("a.test"))
	require.Equal(t, []float64{24, 24, 24, 1, 24},
		column[float64](r, `SELECT extract(epoch FROM due_at - since) / 3600 FROM crawl_targets WHERE latest IS NOT NULL ORDER BY id`))
}

func TestWhatChangesDuringAProbeIsNotLost(t *testing.T) {
	r := newRig(t)
	ids := r.want("http://a.test/hastened", "http://b.test/forgotten")
	calls := 0
	c := r.crawler(func(ctx context.Context, client probe.Client, target Target) probe.Result {
		if calls++; calls == 1 {
			r.hasten(ids[0])
		} else if target.ID == ids[1] {
			r.inTx(func(ctx context.Context, tx *sqlx.Tx) error { return Forget(ctx, tx, ids[1:]) })
		}
		return get(ctx, client, target)
	})
	for range 3 {
		r.due(c, "a.test")
	}
	r.requireGaps("a.test", 2, testPace)
	r.due(c, "b.test")
	require.Equal(t, ids[:1], column[int64](r, `SELECT id FROM crawl_targets`))
}

func TestDispatchQueuesEachDueHostOnceAndCarriesOnWhereItStopped(t *testing.T) {
	r := newRig(t)
	r.want("http://a.test/1", "http://a.test/2", "http://b.test/", "http://c.test/", "http://e.test/", "http://f.test/")
	r.wantAll(Target{Kind: probe.KindX402, URL: "http://d.test/"})
	r.exec(`UPDATE crawl_targets SET due_at = now() + interval '1 hour' WHERE host = 'b.test'`)
	c := r.crawler(get)
	c.limits.hostsPerDispatch = 3
	for _, want := range []string{"a c", "a c e f", "a c e f"} {
		require.NoError(t, c.Dispatch(t.Context()))
		require.Equal(t, strings.Fields(want), column[string](r, `SELECT left(args->>'host', 1) FROM river_job ORDER BY 1`))
	}
	r.exec(`UPDATE river_job SET state = 'completed', finalized_at = now() WHERE args->>'host' = 'f.test'`)
	require.NoError(t, c.Dispatch(t.Context()))
	require.Len(t, column[int](r, `SELECT id FROM river_job`), 5)
}

func TestATargetPointsToItsLatestConclusiveAndSuccessfulProbesWhichOutlivePruning(t *testing.T) {
	r := newRig(t)
	r.want("http://a.test/")
	c := r.crawler(get)
	var seen []int
	c.cfg.OnProbe = func(ctx context.Context, tx *sqlx.Tx, target Target) error {
		seen = append(seen, 0)
		return tx.GetContext(ctx, &seen[len(seen)-1], `SELECT status FROM crawl_targets t JOIN probes p ON p.id = latest WHERE t.id = $1`, target.ID)
	}
	statuses := []int{500, 200, 410, 404, 403, 401}
	for _, status := range statuses {
		r.route("a.test", answer(status, ""))
		r.drain(c)
	}
	require.Equal(t, statuses, seen)
	require.Equal(t, []float64{3600}, column[float64](r, `SELECT extract(epoch FROM due_at - tried_at) FROM crawl_targets`), "the second doubt in a row")
	require.Equal(t, []int{401, 404, 200}, column[int](r, `
		SELECT status FROM crawl_targets, unnest(ARRAY[latest, conclusive, succeeded]) WITH ORDINALITY AS u (id, n) JOIN probes p ON p.id = u.id ORDER BY n`))

	remains := func() []string {
		require.NoError(t, Prune(t.Context(), r.db))
		return column[string](r, `SELECT status::text FROM probes UNION SELECT 'host' FROM crawl_hosts UNION SELECT 'robots' FROM crawl_robots ORDER BY 1`)
	}
	r.exec(`UPDATE probes SET at = at - CASE status WHEN 403 THEN interval '29 days' ELSE '31 days' END`)
	require.Equal(t, strings.Fields("200 401 403 404 host robots"), remains())
	r.exec(`DELETE FROM crawl_targets; UPDATE crawl_hosts SET free_at = now() - interval '8 days'; UPDATE crawl_robots SET expires_at = now() - interval '8 days'`)
	require.Equal(t, []string{"403"}, remains())
}

func TestAProbeThatAStopCutsShortIsNotRecordedAndFreesItsHost(t *testing.T) {
	r := newRig(t)
	r.want("http://a.test/")
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	r.route("a.test", func(_ http.ResponseWriter, request *http.Request) {
		stop()
		<-request.Context().Done()
	})
	require.ErrorIs(t, r.crawler(get).Drain(ctx), context.Canceled)
	require.Empty(t, column[int](r, `SELECT id FROM probes UNION SELECT 1 FROM crawl_hosts WHERE holder IS NOT NULL`))
	require.Len(t, column[int](r, `SELECT id FROM crawl_targets WHERE due_at <= now() AND tried_at IS NULL`), 1)
}

func TestNothingThatAProberDoesJamsItsHost(t *testing.T) {
	r := newRig(t)
	for path := range strings.FieldsSeq("1-panics 2-unencodable 3-unstorable 4-hook-fails 5-hook-panics 6-nul") {
		r.want("http://a.test/" + path)
	}
	c := r.crawler(func(_ context.Context, _ probe.Client, target Target) probe.Result {
		if strings.HasSuffix(target.URL, "1-panics") {
			panic("a bug")
		}
		findings := map[int64]any{2: func() {}, 3: json.RawMessage(`"\ud800"`), 6: []string{"a\x00b", `\u0000`}}
		return probe.Result{Outcome: probe.OK, Finding: findings[target.ID]}
	})
	c.cfg.OnProbe = func(_ context.Context, _ *sqlx.Tx, target Target) error {
		if target.ID == 5 {
			panic("a bug")
		}
		return map[int64]error{4: errors.New("a failure")}[target.ID]
	}
	r.due(c, "a.test")
	require.Equal(t, []probe.Outcome{"", "", "", "", "", probe.OK}, r.outcomes())
	require.Equal(t, []string{"[\"a\ufffdb\", \"\\\\u0000\"]"}, column[string](r, `SELECT finding FROM probes`))
	require.Len(t, column[int](r, `SELECT id FROM crawl_targets WHERE due_at = tried_at + interval '15 minutes'`), 5)

	endless := r.crawler(func(ctx context.Context, _ probe.Client, _ Target) probe.Result {
		<-ctx.Done()
		return probe.Result{Outcome: probe.TimedOut}
	})
	endless.limits.probe = time.Millisecond
	r.drain(endless)
	require.Len(t, column[int](r, `SELECT id FROM probes`), 1)
}
