package resolve

import (
	"context"
	"math"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/internal/fault"
)

func (w *world) recheck(id uint64) {
	w.t.Helper()
	granted, err := w.Recheck(w.t.Context(), 56, id)
	require.NoError(w.t, err)
	require.Equal(w.t, 10*time.Minute, granted.NextAllowedAt.Sub(granted.RequestedAt))
}

func (w *world) refusal(chainID, id uint64, kind fault.Kind, code string) *fault.Error {
	w.t.Helper()
	_, err := w.Recheck(w.t.Context(), chainID, id)
	var refusal *fault.Error
	require.ErrorAs(w.t, err, &refusal)
	require.Equal(w.t, []any{kind, code}, []any{refusal.Kind, refusal.Code})
	return refusal
}

func TestARecheckGoesAheadOfTheCensus(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	old := named("Old", "https://old.test")
	w.describe(old, 0, 0) // and not yet taken in
	w.onChain[0] = named("New", "https://new.test")
	w.recheck(0)
	require.Equal(t, []uint64{0}, w.marked)
	w.run()
	require.Equal(t, []string{"0 ok_json New"}, w.rows())
	require.Equal(t, []string{"mcp https://new.test"}, w.targets())

	w.onChain[0] = old // so the census never sees a change
	w.exec(`UPDATE registration_reads SET due_at = due_at - interval '1 day'`)
	w.run()
	require.Equal(t, []string{"0 ok_json Old"}, w.rows())
	require.Empty(t, w.lines(`SELECT agent_id FROM registration_reads`))
}

func TestARecheckDoesNotUndoWhatTheCensusReadMeanwhile(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.exec(`UPDATE census_registries SET details_block = 77`)
	w.sources[56].readURI = func(_ context.Context, floor, _ uint64) ([]byte, error) {
		require.EqualValues(t, 77, floor)
		w.describe(`{"name":"Newer"}`, 0, 0)
		w.run()
		return []byte(`{"name":"Older"}`), nil
	}
	w.recheck(0)
	require.Equal(t, []string{"0 ok_json Newer"}, w.rows())
}

func TestARecheckHastensItsTargetsEvenIfTheNodeFails(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.describe(fileURL, 0, 1)
	w.run()
	w.serveFile(named("Ada", "https://a.test/{id}"))
	w.run()

	w.recheck(0)
	require.Equal(t, []string{"0 ok_json Ada", "1 ok_json Ada"}, w.rows())
	require.Equal(t, []string{"https://a.test/0", fileURL}, w.lines(`SELECT url FROM crawl_targets WHERE hastened_at IS NOT NULL ORDER BY url`))

	w.onChain[0] = ""
	w.exec(`UPDATE registration_reads SET due_at = due_at - interval '1 minute'`)
	w.run()
	require.Equal(t, []string{"0 empty", "1 ok_json Ada"}, w.rows())
}

func TestRechecksAreLimitedForEachAgentAndInAll(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	_ = w.refusal(1, 0, fault.NotFound, "chain_not_found")
	_ = w.refusal(56, 1000, fault.NotFound, "agent_not_found")
	_ = w.refusal(56, math.MaxUint64, fault.NotFound, "agent_not_found")

	var granted atomic.Int32
	var askers sync.WaitGroup
	for range 4 {
		askers.Go(func() {
			if _, err := w.Recheck(t.Context(), 56, 0); err == nil {
				granted.Add(1)
			}
		})
	}
	askers.Wait()
	require.EqualValues(t, 1, granted.Load())
	require.Greater(t, w.refusal(56, 0, fault.Limited, "recheck_too_soon").RetryAfter, time.Minute)
	require.Equal(t, 1, w.reads)

	w.exec(`UPDATE registration_rechecks SET at = at - interval '10 minutes'`)
	w.exec(`INSERT INTO registration_rechecks SELECT 1, generate_series(2, $1), now()`, rechecksPerMinute)
	w.recheck(0)
	require.Positive(t, w.refusal(56, 1, fault.Limited, "too_many_rechecks").RetryAfter)

	w.exec(`UPDATE registration_rechecks SET at = at - interval '10 minutes' WHERE chain_id = 1`)
	w.recheck(1)
	require.NoError(t, w.Prune(t.Context()))
	require.Equal(t, []string{"0", "1"}, w.lines(`SELECT agent_id FROM registration_rechecks ORDER BY 1`))
}
