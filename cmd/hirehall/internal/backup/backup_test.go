package backup_test

import (
	"archive/zip"
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"testing"
	"testing/fstest"

	"github.com/jmoiron/sqlx"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/backup"
	"github.com/hirehall/hirehall/internal/postgres/pgtest"
	"github.com/hirehall/hirehall/migrations"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m, nil)) }

const addTransaction = `
	WITH t AS (INSERT INTO relay_transactions (sender, nonce, label, state, block, logs)
		SELECT '\x005c0a', count(*), E'tab\t line\n \\. \\N 世界', 'final', 1, '{"a": "\\"}' FROM relay_transactions RETURNING id)
	INSERT INTO relay_attempts (transaction_id, raw) SELECT id, '' FROM t`

// used returns a database at a version of the schema, with some rows.
func used(t *testing.T, version int64) (*sqlx.DB, string) {
	t.Helper()
	db, url := pgtest.New(t)
	require.NoError(t, migrations.ApplyUpTo(t.Context(), db, version))
	db.MustExecContext(t.Context(), addTransaction)
	return db, url
}

func save(t *testing.T, url string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "backup.zip")
	_, err := backup.Write(t.Context(), url, path)
	require.NoError(t, err)
	return path
}

func restore(t *testing.T, path string, db *sqlx.DB, url string) ([]string, error) {
	t.Helper()
	file, err := backup.Open(path)
	require.NoError(t, err)
	defer file.Close()
	return file.Restore(t.Context(), db, url)
}

func text(t *testing.T, db *sqlx.DB, query string) (answer string) {
	t.Helper()
	require.NoError(t, db.GetContext(t.Context(), &answer, query))
	return answer
}

func TestAnEarlierSchemasBackupIsRestoredExactlyAndMigrated(t *testing.T) {
	t.Parallel()
	from, url := used(t, 4)
	from.MustExecContext(t.Context(), `CREATE TABLE notes (id serial); INSERT INTO notes DEFAULT VALUES`)
	path := save(t, url)
	to, url := pgtest.New(t)
	foreign, err := restore(t, path, to, url)
	require.NoError(t, err)
	require.Equal(t, []string{"notes"}, foreign)

	const row = `SELECT t::text || a::text FROM relay_transactions t, relay_attempts a`
	require.Equal(t, text(t, from, row), text(t, to, row))
	require.Equal(t, "0", text(t, to, `SELECT count(*) FROM seller_results`))
	to.MustExecContext(t.Context(), addTransaction) // its ids must be new

	_, err = restore(t, path, to, url)
	require.ErrorContains(t, err, "not empty")
	require.Equal(t, "2", text(t, to, `SELECT count(*) FROM relay_transactions`))
}

func TestABackupDuringWritesIsOneSnapshot(t *testing.T) {
	t.Parallel()
	from, url := used(t, migrations.Latest())
	var writer errgroup.Group
	saved := make(chan struct{})
	writer.Go(func() (err error) {
		for err == nil {
			select {
			case <-saved:
				return nil
			default:
				_, err = from.ExecContext(t.Context(), addTransaction)
			}
		}
		return err
	})
	path := save(t, url)
	close(saved)
	require.NoError(t, writer.Wait())

	to, url := pgtest.New(t)
	_, err := restore(t, path, to, url)
	require.NoError(t, err)
	require.Equal(t, text(t, to, `SELECT count(*) FROM relay_transactions`), text(t, to, `SELECT count(*) FROM relay_attempts`))
}

func TestABackupIsPrivateWholeAndReplacesNothing(t *testing.T) {
	t.Parallel()
	_, url := used(t, 2)
	path := save(t, url)
	info, err := os.Stat(path)
	require.NoError(t, err)
	require.Equal(t, os.FileMode(0o600), info.Mode())
	_, err = backup.Write(t.Context(), url, path)
	require.ErrorContains(t, err, "replaces nothing")

	_, unused := pgtest.New(t)
	_, err = backup.Write(t.Context(), unused, path+"2")
	require.ErrorContains(t, err, "nothing to back up")
	left, err := os.ReadDir(filepath.Dir(path))
	require.NoError(t, err)
	require.Len(t, left, 1)
}

func TestABadFileIsRefusedByName(t *testing.T) {
	t.Parallel()
	db, url := used(t, 2)
	good, err := os.ReadFile(save(t, url))
	require.NoError(t, err)
	archive, err := zip.NewReader(bytes.NewReader(good), int64(len(good)))
	require.NoError(t, err)
	flipped := bytes.Clone(good)
	for _, part := range archive.File {
		if offset, err := part.DataOffset(); err == nil && part.Name == "tables/relay_transactions" {
			flipped[offset+20] ^= 1
		}
	}
	db.MustExecContext(t.Context(), `INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, true)`)
	newer, err := os.ReadFile(save(t, url))
	require.NoError(t, err)
	var reshaped bytes.Buffer
	writer := zip.NewWriter(&reshaped)
	require.NoError(t, writer.AddFS(fstest.MapFS{"contents.json": {Data: []byte(`{"format": 2, "schema": 2, "tables": "elsewhere"}`)}}))
	require.NoError(t, writer.Close())

	for want, data := range map[string][]byte{
		"was written by a newer Hirehall (its format is version 2,":    reshaped.Bytes(),
		"is not a Hirehall backup":                                     nil,
		"is not a Hirehall backup, or is cut":                          good[:len(good)-30],
		"is damaged, at table relay_transactions":                      flipped,
		"was written by a newer Hirehall (its schema is version 9999,": newer,
	} {
		path := filepath.Join(t.TempDir(), "bad.zip")
		require.NoError(t, os.WriteFile(path, data, 0o600))
		_, err := backup.Open(path)
		require.ErrorContains(t, err, path+" "+want)
	}
}

func TestTheManualSaysHowEveryTableGrows(t *testing.T) {
	t.Parallel()
	db, _ := used(t, migrations.Latest())
	var tables, documented []string
	require.NoError(t, db.SelectContext(t.Context(), &tables, `SELECT tablename FROM pg_tables WHERE schemaname = current_schema()`))
	manual, err := os.ReadFile("../../../../docs/operators.md")
	require.NoError(t, err)
	_, section, _ := bytes.Cut(manual, []byte("## Table growth"))
	for _, cell := range regexp.MustCompile(`(?m)^\|[^|]+`).FindAll(section, -1) {
		for _, name := range regexp.MustCompile("`(\\w+)`").FindAllSubmatch(cell, -1) {
			documented = append(documented, string(name[1]))
		}
	}
	require.ElementsMatch(t, tables, documented)
}
