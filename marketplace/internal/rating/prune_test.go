package rating

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

func TestPruneKeepsThreeDaysWholeAndThenEachDaysLast(t *testing.T) {
	r := newRig(t)
	r.db.SetMaxOpenConns(1)
	r.exec(`SET TIME ZONE 'Asia/Tokyo'`) // days are UTC's all the same
	rate := func(moments ...string) {
		for _, moment := range moments {
			at, err := time.Parse("2006-01-02 15", moment)
			require.NoError(t, err)
			r.rate(at)
		}
	}
	kept := func(from string) []string {
		return column[string](r, `SELECT to_char(rated_at AT TIME ZONE 'UTC', 'YYYY-MM-DD HH24') FROM `+from+` ORDER BY rated_at`)
	}
	r.represent(seller("stays.test"))
	r.represent(seller("leaves.test"))
	r.exec(`UPDATE bazaar_representatives SET since = '2025-01-01'`)
	rate("2025-06-14 23", "2025-06-15 23", "2026-06-10 00", "2026-06-10 09")
	r.retire("leaves.test")
	rate("2026-06-10 23", "2026-06-10 16", "2026-06-11 00", "2026-06-12 11", "2026-06-12 12", "2026-06-12 13", "2026-06-15 11")

	for range 2 {
		require.NoError(t, prune(t.Context(), r.db, noon))
		want := []string{"2025-06-15 23", "2026-06-10 23", "2026-06-11 00", "2026-06-12 12", "2026-06-12 13", "2026-06-15 11"}
		require.Equal(t, want, kept(`rating_rounds`))
		require.Equal(t, want, kept(`ratings WHERE domain = 'stays.test'`))
		require.Equal(t, []string{"2025-06-15 23", "2026-06-10 09"}, kept(`ratings WHERE domain = 'leaves.test'`))
	}

	require.NoError(t, prune(t.Context(), r.db, noon.AddDate(1, 0, 1)))
	require.Empty(t, kept(`rating_rounds`))
	require.Empty(t, kept(`ratings`))
}
