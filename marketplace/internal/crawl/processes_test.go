//go:build interop

package crawl

import (
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver/riverdatabasesql"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/marketplace/internal/probe"
)

// work has a crawler do queued jobs until the test ends.
func (r *rig) work(c *Crawler) {
	cfg := &river.Config{Queues: map[string]river.QueueConfig{}, Workers: river.NewWorkers(), FetchPollInterval: fetchCooldown, Logger: slog.New(slog.DiscardHandler)}
	c.Enrol(cfg)
	workers, err := river.NewClient(riverdatabasesql.New(r.db.DB), cfg)
	require.NoError(r.t, err)
	require.NoError(r.t, workers.Start(r.t.Context()))
	r.t.Cleanup(func() { <-workers.Stopped() })
}

func TestTwoProcessesProbeEachTargetOnceAndKeepEveryHostsPace(t *testing.T) {
	r := newRig(t)
	const slow = 5 * time.Millisecond
	r.route("shared.test", func(http.ResponseWriter, *http.Request) { time.Sleep(slow) })
	hosts := []string{"a.test", "b.test", "c.test"}
	for _, host := range hosts {
		r.route(host, redirect("http://shared.test/"))
		r.want("http://"+host+"/1", "http://"+host+"/2", "http://"+host+"/3", "http://shared.test/"+host)
	}
	one, other := r.crawler(get), r.crawler(get)
	one.limits.shift, other.limits.shift = 0, 0 // so jobs change hands
	r.work(one)
	r.work(other)
	for slices.Contains(r.outcomes(), "") {
		require.NoError(t, one.Dispatch(t.Context()))
		require.NoError(t, other.Dispatch(t.Context()))
		time.Sleep(50 * time.Millisecond)
	}
	require.Equal(t, slices.Repeat([]probe.Outcome{probe.OK}, 12), r.outcomes())
	for _, host := range hosts {
		r.requireGaps(host, 3, testPace)
	}
	r.requireGaps("shared.test", 12, slow+testPace)
	require.Len(t, r.paths("shared.test"), 13, "robots.txt is fetched once between them")
}

func TestOurOwnOutageIsNoReading(t *testing.T) {
	r := newRig(t)
	const hosts = outageHosts + 3
	for i := range hosts {
		r.want(fmt.Sprintf("http://%02d.test/", i))
	}
	c := r.crawler(get)
	r.drain(c)
	for i := range hosts {
		r.route(fmt.Sprintf("%02d.test", i), hangUp)
	}
	r.drain(c)
	failed := slices.DeleteFunc(r.outcomes(), func(o probe.Outcome) bool { return o == probe.OK })
	require.Equal(t, slices.Repeat([]probe.Outcome{probe.Unreachable}, outageHosts-1), failed, "those before it could tell")
	require.Len(t, column[int](r, `SELECT id FROM crawl_targets WHERE due_at = tried_at + interval '15 minutes'`), hosts, "all are tried again soon")

	r.want("http://alive.test/")
	r.due(c, "alive.test")
	r.inTx(func(ctx context.Context, tx *sqlx.Tx) error { return Forget(ctx, tx, []int64{hosts + 1}) })
	r.drain(c)
	require.Equal(t, slices.Repeat([]probe.Outcome{probe.Unreachable}, hosts), r.outcomes(), "once any host answers, the silence is theirs")
}
