package migrations_test

import (
	"database/sql"
	"os"
	"path/filepath"
	"testing"

	"github.com/jmoiron/sqlx"
	"github.com/riverqueue/river/riverdriver/riverdatabasesql"
	"github.com/riverqueue/river/rivermigrate"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/internal/postgres/pgtest"
	"github.com/hirehall/hirehall/migrations"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m, nil)) }

func riverMigrator(t *testing.T, db *sqlx.DB) *rivermigrate.Migrator[*sql.Tx] {
	t.Helper()
	migrator, err := rivermigrate.New(riverdatabasesql.New(db.DB), nil)
	require.NoError(t, err)
	return migrator
}

// requireCurrent checks that each version was applied once, and that the River
// we are built with needs nothing more.
func requireCurrent(t *testing.T, db *sqlx.DB) {
	t.Helper()
	files, err := filepath.Glob("*.sql")
	require.NoError(t, err)
	var want, applied []int
	for i := range len(files) + 1 {
		want = append(want, i+1)
	}
	require.NoError(t, db.SelectContext(t.Context(), &applied, `SELECT version_id FROM goose_db_version WHERE version_id > 0 ORDER BY id`))
	require.Equal(t, want, applied)

	river, err := riverMigrator(t, db).Validate(t.Context(), nil)
	require.NoError(t, err)
	require.True(t, river.OK, river.Messages)
}

func TestManyServersCanMigrateAtOnce(t *testing.T) {
	t.Parallel()
	db, url := pgtest.New(t)
	var servers errgroup.Group
	for range 6 {
		servers.Go(func() error {
			own, err := postgres.Open(t.Context(), url)
			if err != nil {
				return err
			}
			defer own.Close()
			return migrations.Apply(t.Context(), own)
		})
	}
	require.NoError(t, servers.Wait())
	requireCurrent(t, db)
}

func TestApplyFinishesRiversSchemaFromWhereverItWasKilled(t *testing.T) {
	t.Parallel()
	for _, reached := range []int{1, 4, 8} {
		db, _ := pgtest.New(t)
		_, err := riverMigrator(t, db).Migrate(t.Context(), rivermigrate.DirectionUp, &rivermigrate.MigrateOpts{TargetVersion: reached})
		require.NoError(t, err)
		require.NoError(t, migrations.Apply(t.Context(), db))
		requireCurrent(t, db)
	}
}

func TestADatabaseOfANewerHirehallIsRefused(t *testing.T) {
	t.Parallel()
	db, _ := pgtest.New(t)
	require.NoError(t, migrations.Apply(t.Context(), db))
	db.MustExecContext(t.Context(), `INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, true)`)
	require.ErrorContains(t, migrations.Apply(t.Context(), db), "written by a newer Hirehall (its schema is version 9999")
}

// Version 1 has no file whose hash could be recorded.
func TestTheFirstMigrationStaysAsItWasReleased(t *testing.T) {
	t.Parallel()
	db, _ := pgtest.New(t)
	require.NoError(t, migrations.ApplyUpTo(t.Context(), db, 1))
	var reached int
	require.NoError(t, db.GetContext(t.Context(), &reached, `SELECT max(version) FROM river_migration`))
	require.Equal(t, 8, reached)
}
