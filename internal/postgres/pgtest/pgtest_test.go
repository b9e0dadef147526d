package pgtest_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/internal/postgres/pgtest"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m, nil)) }

func TestEachTestHasItsOwnDatabaseUntilItEnds(t *testing.T) {
	urls := make([]string, 4)
	t.Run("in parallel", func(t *testing.T) {
		for i := range urls {
			t.Run("", func(t *testing.T) {
				t.Parallel()
				db, url := pgtest.New(t)
				urls[i] = url
				_, err := db.ExecContext(t.Context(), `CREATE TABLE mine ()`)
				require.NoError(t, err)
			})
		}
	})
	for _, url := range urls {
		_, err := postgres.Open(t.Context(), url)
		require.ErrorContains(t, err, "does not exist")
	}
}
