package cluster_test

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jmoiron/sqlx"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/internal/postgres/cluster"
)

const (
	victimDirVariable    = "POSTGRES_TEST_VICTIM_DIR"
	victimOrphanVariable = "POSTGRES_TEST_VICTIM_ORPHANS"
)

func TestMain(m *testing.M) {
	if dir := os.Getenv(victimDirVariable); dir != "" {
		runVictim(dir)
	}
	os.Exit(m.Run())
}

// runVictim is the process that tests kill. It runs a cluster and prints its URL.
func runVictim(dir string) {
	opts := cluster.Options{Dir: dir, Disposable: true}
	if os.Getenv(victimOrphanVariable) == "true" {
		opts = opts.OutlivingParent()
	}
	running, err := cluster.Start(context.Background(), opts)
	if err != nil {
		panic(err)
	}
	fmt.Println(running.URL())
	_, _ = io.Copy(io.Discard, os.Stdin)
	panic(fmt.Sprint("the test ended without killing its victim: ", running.Stop()))
}

func startVictim(t *testing.T, dir string, orphans bool) (stdout *bufio.Scanner, kill func()) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), os.Args[0])
	cmd.Env = append(os.Environ(), victimDirVariable+"="+dir, victimOrphanVariable+"="+strconv.FormatBool(orphans))
	cmd.Stderr = os.Stderr
	_, err := cmd.StdinPipe()
	require.NoError(t, err)
	output, err := cmd.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, cmd.Start())
	return bufio.NewScanner(output), func() {
		require.NoError(t, cmd.Process.Kill())
		require.Error(t, cmd.Wait())
	}
}

func start(t *testing.T, opts cluster.Options) (*cluster.Cluster, *sqlx.DB) {
	t.Helper()
	running, err := cluster.Start(t.Context(), opts)
	require.NoError(t, err)
	t.Cleanup(func() { _ = running.Stop() })
	return running, open(t, running.URL())
}

func open(t *testing.T, url string) *sqlx.DB {
	t.Helper()
	db, err := postgres.Open(t.Context(), url)
	require.NoError(t, err)
	t.Cleanup(func() { db.Close() })
	return db
}

func query[T any](t *testing.T, db *sqlx.DB, sql string) (value T) {
	t.Helper()
	require.NoError(t, db.GetContext(t.Context(), &value, sql))
	return value
}

func mode(t *testing.T, path string) fs.FileMode {
	t.Helper()
	info, err := os.Stat(path)
	require.NoError(t, err)
	return info.Mode().Perm()
}

func TestClusterKeepsItsDataInAnAwkwardPrivateFolder(t *testing.T) {
	private := t.TempDir()
	require.NoError(t, os.Chmod(private, 0o700))
	t.Chdir(private)
	t.Setenv("PGPORT", "6543")
	opts := cluster.Options{Dir: filepath.Join("my data, it's [é]", strings.Repeat("long", 40))}

	running, db := start(t, opts)
	db.MustExecContext(t.Context(), `CREATE TABLE kept AS SELECT 'é' AS text`)
	require.Equal(t, "on", query[string](t, db, `SHOW fsync`))
	require.FileExists(t, filepath.Join(opts.Dir, "pgdata", query[string](t, db, `SELECT pg_relation_filepath('kept')`)))
	require.EqualValues(t, 0o700, mode(t, private))

	conn, err := pgx.Connect(t.Context(), running.URL())
	require.NoError(t, err)
	socketDir := conn.Config().Host
	require.NoError(t, conn.Close(t.Context()))
	require.Empty(t, query[string](t, db, `SHOW listen_addresses`))
	require.EqualValues(t, 0o700, mode(t, socketDir))

	_, err = cluster.Start(t.Context(), opts)
	require.ErrorContains(t, err, "in use by another process")
	require.NoError(t, db.PingContext(t.Context()))

	require.NoError(t, running.Stop())
	require.NoError(t, running.Stop())
	require.NoDirExists(t, socketDir)
	_, db = start(t, opts)
	require.Equal(t, "é", query[string](t, db, `SELECT text FROM kept`))
}

func TestClusterRestartsAtOnceAfterItsOwnerIsKilled(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	for _, orphans := range []bool{false, true} {
		stdout, kill := startVictim(t, dir, orphans)
		require.True(t, stdout.Scan())
		old := open(t, stdout.Text())
		old.MustExecContext(t.Context(), fmt.Sprintf(`CREATE TABLE kept_%t AS SELECT 7 AS n`, orphans))
		kill()
		if orphans {
			require.NoError(t, old.PingContext(t.Context()))
		}

		running, db := start(t, cluster.Options{Dir: dir, Disposable: true})
		require.Equal(t, 7, query[int](t, db, fmt.Sprintf(`SELECT n FROM kept_%t`, orphans)))
		require.Error(t, old.PingContext(t.Context()))
		require.NoError(t, running.Stop())
	}
}

func TestAKilledInitdbIsRedone(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	_, kill := startVictim(t, dir, false)
	require.Eventually(t, func() bool {
		begun, _ := filepath.Glob(filepath.Join(dir, "*", "PG_VERSION"))
		return len(begun) > 0
	}, time.Minute, 10*time.Millisecond)
	kill()
	_, db := start(t, cluster.Options{Dir: dir, Disposable: true})
	require.Equal(t, 3, query[int](t, db, `SELECT count(*) FROM pg_database`))
}

func TestAKilledServersReusedIDIsNeitherSignalledNorWaitedFor(t *testing.T) {
	t.Parallel()
	opts := cluster.Options{Dir: t.TempDir(), Disposable: true}
	running, db := start(t, opts)
	db.MustExecContext(t.Context(), `CREATE TABLE kept AS SELECT 7 AS n`)
	pidPath := filepath.Join(opts.Dir, "pgdata", "postmaster.pid")
	pidFile, err := os.ReadFile(pidPath)
	require.NoError(t, err)
	first, rest, _ := strings.Cut(string(pidFile), "\n")
	pid, err := strconv.Atoi(first)
	require.NoError(t, err)
	require.NoError(t, syscall.Kill(pid, syscall.SIGKILL))
	require.ErrorContains(t, running.Stop(), "killed")
	// As after a power cut, none of its processes is left.
	data, err := os.Open(filepath.Dir(pidPath))
	require.NoError(t, err)
	require.NoError(t, syscall.Flock(int(data.Fd()), syscall.LOCK_EX))
	require.NoError(t, syscall.Flock(int(data.Fd()), syscall.LOCK_UN))
	require.NoError(t, data.Close())

	// The bystander is a server too, and so has the same owner as the dead one.
	other := cluster.Options{Dir: t.TempDir(), Disposable: true}
	_, bystander := start(t, other)
	otherPIDFile, err := os.ReadFile(filepath.Join(other.Dir, "pgdata", "postmaster.pid"))
	require.NoError(t, err)
	reused, _, _ := strings.Cut(string(otherPIDFile), "\n")
	require.NoError(t, os.WriteFile(pidPath, []byte(reused+"\n"+rest), 0o600))

	_, db = start(t, opts)
	require.Equal(t, 7, query[int](t, db, `SELECT n FROM kept`))
	require.NoError(t, bystander.PingContext(t.Context()))
}

func TestUnusableDataIsExplainedAndLeftAlone(t *testing.T) {
	t.Parallel()
	for version, want := range map[string]string{
		"99\n": "written by PostgreSQL 99, which is not installed",
		"":     "no readable PG_VERSION",
	} {
		dir := t.TempDir()
		path := filepath.Join(dir, "pgdata", "PG_VERSION")
		require.NoError(t, os.Mkdir(filepath.Dir(path), 0o700))
		require.NoError(t, os.WriteFile(path, []byte(version), 0o600))
		_, err := cluster.Start(t.Context(), cluster.Options{Dir: dir})
		require.ErrorContains(t, err, want)
		require.FileExists(t, path)
	}
}

func TestAServerThatCannotStartIsQuoted(t *testing.T) {
	t.Parallel()
	_, err := cluster.Start(t.Context(), cluster.Options{Dir: t.TempDir(), Disposable: true, MaxConnections: -1})
	require.ErrorContains(t, err, `"max_connections"`)
}
