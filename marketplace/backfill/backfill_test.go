package backfill_test

import (
	"net/http"
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/internal/postgres/pgtest"
	"github.com/hirehall/hirehall/marketplace/backfill"
	"github.com/hirehall/hirehall/migrations"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m, migrations.Apply)) }

func TestEachHourAndDayIsWrittenOnce(t *testing.T) {
	const day = 24 * time.Hour
	db, _ := pgtest.New(t)
	start := time.Date(2026, time.March, 10, 9, 30, 0, 0, time.UTC)
	_, err := db.ExecContext(t.Context(), `
		WITH target AS (
			INSERT INTO crawl_targets (kind, url, host, input, since) VALUES ('x402', 'http://a.test/', 'a.test', '{"method": "GET"}', $1) RETURNING id, url
		), observed AS (
			INSERT INTO probes (target_id, kind, url, at, outcome, status, latency_ms, finding)
			SELECT id, 'x402', url, $1::timestamptz + '5 seconds', 'http_5xx', 502, 1, '{"method": "GET"}' FROM target
		)
		INSERT INTO bazaar_representatives (domain, url, method, template, target_id, since) SELECT 'a.test', url, 'GET', false, id, $1 FROM target`, start)
	require.NoError(t, err)

	free := func(string, time.Time) (backfill.Answer, bool) { return backfill.Answer{Status: http.StatusOK}, true }
	for _, step := range []struct {
		what           string
		after          time.Duration
		probes, rounds int
	}{
		{"a first start", time.Minute, 168, 6},
		{"a restart in the same hour", 59 * time.Minute, 168, 6},
		{"the observed hour is left alone", 61 * time.Minute, 168, 6},
		{"two days stopped", 2*day + time.Minute, 168 + 47, 8},
		{"a month stopped", 30*day + time.Minute, 168 + 47 + 167, 14},
	} {
		require.NoError(t, backfill.Week(t.Context(), db, free, start.Add(step.after)), step.what)
		var probes, rounds int
		require.NoError(t, db.QueryRowContext(t.Context(), `SELECT (SELECT count(*) FROM probes), count(*) FROM rating_rounds`).Scan(&probes, &rounds))
		require.Equal(t, []int{step.probes, step.rounds}, []int{probes, rounds}, step.what)
	}

	var seen []int
	require.NoError(t, db.SelectContext(t.Context(), &seen, `SELECT probes FROM ratings WHERE rated_at < $1 ORDER BY rated_at`, start))
	require.Equal(t, []int{24, 48, 72, 96, 120, 144}, seen, "a past round sees no later probe")
}
