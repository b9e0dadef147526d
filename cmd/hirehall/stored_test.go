//go:build interop

package main

import (
	"archive/zip"
	"bytes"
	"flag"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/backup"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/console"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/datadir"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/keyfile"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/server"
	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/internal/postgres"
)

// storedData has a folder for each release whose data later ones must open.
const storedData = "testdata/stored"

var storeAs = flag.String("store", "", "first add this build's data to "+storedData+", under this `name`")

// expectations say what a folder of stored data holds.
type expectations struct {
	Note string `json:"note"`
	// KeyAddress is that of keystore.json.
	KeyAddress common.Address `json:"keyAddress"`
	// Secrets are the database's, by id.
	Secrets map[string]string `json:"secrets"`
	// Manifests has the hash on chain of each job whose manifest is held.
	Manifests map[uint64]common.Hash `json:"manifests"`
	Answers   []storedAnswer         `json:"answers"`
}

// A storedAnswer is the part of a route's answer that does not depend on the day. Pick is a GJSON path.
type storedAnswer struct {
	Route string `json:"route"`
	Pick  string `json:"pick"`
	Want  any    `json:"want"`
}

func (s *site) pick(a storedAnswer) any {
	s.t.Helper()
	status, _, answer := s.ask("GET /api/v1"+a.Route, nil)
	require.Equal(s.t, http.StatusOK, status, "%s: %s", a.Route, answer)
	return gjson.GetBytes(answer, a.Pick).Value()
}

func TestEveryReleasesStoredDataOpens(t *testing.T) {
	t.Parallel()
	if *storeAs != "" {
		store(t, filepath.Join(storedData, *storeAs))
	}
	releases, err := filepath.Glob(storedData + "/*/expectations.json")
	require.NoError(t, err)
	require.NotEmpty(t, releases)
	for _, path := range releases {
		dir := filepath.Dir(path)
		t.Run(filepath.Base(dir), func(t *testing.T) {
			text, err := os.ReadFile(path)
			require.NoError(t, err)
			want, s := decode[expectations](t, text), serveStored(t, dir)

			for _, answer := range want.Answers {
				require.Equal(t, answer.Want, s.pick(answer), answer.Route)
			}
			for id, hash := range want.Manifests {
				_, _, manifest := s.ask(fmt.Sprintf("GET /api/v1/jobs/%d/manifest", id), nil)
				require.Equal(t, hash, crypto.Keccak256Hash(manifest), "job %d: %s", id, manifest)
			}
			keys, err := server.OpenKeyring(t.Context(), s.cfg, s.db) // which opens every session key
			require.NoError(t, err)
			for id, secret := range want.Secrets {
				opened, err := keys.Secret(t.Context(), id)
				require.NoError(t, err)
				require.Equal(t, secret, opened)
			}
			key, err := keyfile.Open(t.Context(), unattended(), filepath.Join(dir, "keystore.json"), filepath.Join(dir, "passphrase"))
			require.NoError(t, err)
			require.Equal(t, want.KeyAddress, addressOf(key))
		})
	}
}

func unattended() *console.Console {
	return console.New(new(bytes.Buffer), io.Discard, io.Discard, false)
}

// serveStored restores a folder's backup through the migrations, and serves it unchanged.
func serveStored(t *testing.T, dir string) *stack {
	t.Helper()
	cfg, err := config.Load(filepath.Join(dir, "hirehall.toml"), slog.New(slog.DiscardHandler))
	require.NoError(t, err)
	require.NoError(t, datadir.Check(cfg.DataDir))

	s := prepareStack(t, devnet.Options{BlockTime: testBlockTime})
	s.cfg.EncryptionKey, s.cfg.Catalogs = cfg.EncryptionKey, cfg.Catalogs
	s.db.MustExec(`DROP SCHEMA public CASCADE; CREATE SCHEMA public`) // it must begin at the backup's version
	var archive bytes.Buffer
	writer, path := zip.NewWriter(&archive), filepath.Join(t.TempDir(), "backup.zip")
	require.NoError(t, writer.AddFS(os.DirFS(filepath.Join(dir, "backup"))))
	require.NoError(t, writer.Close())
	require.NoError(t, os.WriteFile(path, archive.Bytes(), 0o600))
	file, err := backup.Open(path)
	require.NoError(t, err)
	defer file.Close()
	leftOut, err := file.Restore(t.Context(), s.db, s.cfg.DatabaseURL)
	require.NoError(t, err)
	require.Empty(t, leftOut)

	// The data's own chain is gone. So the ledger is told that it has read all of this
	// one, which stands still, and no duty or queued work is let run.
	s.devnet.Escrow.Pause()
	genesis, err := s.chain.BlockAt(t.Context(), 0)
	require.NoError(t, err)
	s.db.MustExec(`UPDATE ledger_cursor SET genesis = $1, commerce = $2, block_hash = $3, read_at = now()`, genesis.Hash, s.escrow.Commerce, s.latest().Hash)
	s.db.MustExec(`UPDATE river_queue SET paused_at = now()`)
	leader := postgres.NewElector(s.db, "leader")
	t.Cleanup(leader.Close)
	require.NoError(t, leader.IsLeader(t.Context()))
	s.start()
	return s
}

func TestANewerDataFolderIsRefusedUntouched(t *testing.T) {
	t.Parallel()
	s := prepareStack(t, devnet.Options{BlockTime: testBlockTime})
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, "hirehall-format"), []byte("2\n"), 0o600))
	require.NoError(t, os.Mkdir(datadir.Cluster(dir), 0o700))
	s.cfg.DatabaseURL, s.cfg.DataDir = "", dir
	path := s.adminConfig(t)
	for _, args := range [][]string{
		{"dev", "--data", dir, "--listen", "127.0.0.1:0"},
		{"devnet", "--data", dir},
		{"serve", "--config", path, "--listen", "127.0.0.1:0"},
		{"admin", "--config", path, "opt-outs"},
	} {
		require.Contains(t, refusalOf(t, args...), dir+" was written by a newer Hirehall (its format is version 2,")
	}
	entries, err := os.ReadDir(dir)
	require.NoError(t, err)
	require.Len(t, entries, 2)
	require.NoError(t, os.Remove(datadir.Cluster(dir)), "it is still empty")
}
