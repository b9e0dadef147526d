//go:build interop

package main

import (
	"bytes"
	"fmt"
	"log/slog"
	"math/big"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/server"
	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/contracts/escrow"
)

// adminConfig saves the stack's config as it is now.
func (s *stack) adminConfig(t *testing.T) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "hirehall.toml")
	require.NoError(t, s.cfg.Save(path, ""))
	return path
}

// asAdmin runs an admin command that must succeed, and returns its JSON document.
func (s *stack) asAdmin(t *testing.T, typed string, args ...string) map[string]any {
	t.Helper()
	var stdout bytes.Buffer
	args = append([]string{"admin", "--config", s.adminConfig(t)}, append(args, "--json")...)
	require.Zero(t, run(t.Context(), args, strings.NewReader(typed), &stdout, t.Output()))
	return decode[map[string]any](t, stdout.Bytes())
}

func (s *stack) adminRefusal(t *testing.T, args ...string) string {
	t.Helper()
	var stderr bytes.Buffer
	require.Equal(t, 1, run(t.Context(), append([]string{"admin", "--config", s.adminConfig(t)}, args...), strings.NewReader("n\n"), t.Output(), &stderr))
	return stderr.String()
}

func (s *stack) adminPurse(t *testing.T, address common.Address) escrow.Purse {
	t.Helper()
	purse, err := s.escrow.Purse(t.Context(), s.latest().Number, address)
	require.NoError(t, err)
	return purse
}

func TestAnOperatorKeepsAServerGoing(t *testing.T) {
	t.Parallel()
	s := prepareStack(t, devnet.Options{BlockTime: testBlockTime})
	s.cfg.PublicURL = s.market.URL() + "/site" // one that outlasts a restart; nothing reads it
	s.cfg.Keeper.DailyAllowance = 0            // so only jobs that are known as ours are settled
	s.start()
	p, buyer := s.newSeller(), s.newWallet()
	p.openShop(p.request())
	first := buyer.hire()
	s.awaitStage(first, "submitted")
	firstManifest := s.manifest(first)

	t.Run("a refused job is admitted afresh, but only while it is funded", func(t *testing.T) {
		require.Contains(t, s.adminRefusal(t, "retry", fmt.Sprint(first)), "only a funded one")
		require.Contains(t, s.adminRefusal(t, "retry", "999"), "no such job")

		cheap := s.draft()
		cheap.Budget = big.NewInt(5)
		id := buyer.fund(cheap).ID
		s.awaitStage(id, "refused")
		pruneExec(t, s, `UPDATE listing_versions SET price = 5 WHERE slug = 'health'`)
		report := s.asAdmin(t, "", "retry", fmt.Sprint(id))
		require.Equal(t, "refused", report["previousStage"])
		require.Contains(t, report["previousReason"], "below the price")
		s.awaitStage(id, "submitted")
	})

	t.Run("balances are the chain's", func(t *testing.T) {
		accounts := s.asAdmin(t, "", "balances")["accounts"].([]any)
		require.Len(t, accounts, 3+len(s.cfg.Listings))
		sponsor := addressOf(s.cfg.Sponsor.Key.Private())
		held := s.adminPurse(t, sponsor)
		require.Equal(t, map[string]any{"name": "sponsor", "address": sponsor.Hex(), "gas": held.Gas.String(), "token": held.Tokens.String()}, accounts[2])
	})

	t.Run("withdrawals share the server's nonces", func(t *testing.T) {
		to := addressOf(newKey(s.site))
		for want, args := range map[string][]string{
			"nothing was sent":             {"relay", "--gas", "--amount", "0.5", "--to", to.Hex()},
			"can spare only":               {"relay", "--gas", "--amount", "99999999999", "--to", to.Hex(), "-y"},
			"is not an amount":             {"relay", "--gas", "--amount", "0,5", "--to", to.Hex(), "-y"},
			"add --gas":                    {"keeper", "--amount", "all", "--to", to.Hex(), "-y"},
			"say how much":                 {"relay", "--gas", "--to", to.Hex(), "-y"},
			"not relay, keeper or sponsor": {"health", "--amount", "1", "--to", to.Hex(), "-y"},
			"escrow's contracts":           {"sponsor", "--amount", "1", "--to", s.escrow.Token.Hex(), "-y"},
		} {
			require.Contains(t, s.adminRefusal(t, append([]string{"withdraw"}, args...)...), want)
		}
		during := buyer.hire()
		s.asAdmin(t, "y\n", "withdraw", "relay", "--gas", "--amount", "0.5", "--to", to.Hex())
		s.asAdmin(t, "", "withdraw", "keeper", "--gas", "--amount", "0.25", "--to", to.Hex(), "--yes")
		s.asAdmin(t, "", "withdraw", "sponsor", "--gas", "--amount", "0.25", "--to", to.Hex(), "--yes")
		s.asAdmin(t, "", "withdraw", "sponsor", "--amount", "1", "--to", to.Hex(), "--yes")
		got := s.adminPurse(t, to)
		require.Equal(t, []string{oneToken.String(), oneToken.String()}, []string{got.Gas.String(), got.Tokens.String()})
		s.awaitStage(during, "submitted")
	})

	t.Run("the encryption key is replaced under a running server", func(t *testing.T) {
		old := s.cfg.EncryptionKey
		s.stop()
		s.cfg.EncryptionKey = config.KeyOf(newKey(s.site)).Secret
		require.ErrorContains(t, s.tryStart(), "the encryption key does not open")
		require.Contains(t, s.adminRefusal(t, "rotate-key"), "the encryption key does not open")

		// This server is one step behind: it knows the new key, but seals under the old.
		next := s.cfg.EncryptionKey
		s.cfg.EncryptionKey, s.cfg.OtherEncryptionKeys = old, []config.Secret{next}
		s.start()
		s.cfg.EncryptionKey, s.cfg.OtherEncryptionKeys = next, []config.Secret{old}
		sealed := float64(len(s.cfg.Listings) + 2)
		require.Equal(t, map[string]any{"resealed": sealed, "total": sealed}, s.asAdmin(t, "", "rotate-key"))
		require.Zero(t, s.asAdmin(t, "", "rotate-key")["resealed"])
		s.awaitStage(buyer.hireAgent(p.ref, "between"), "submitted")

		s.stop()
		s.cfg.EncryptionKey, s.cfg.OtherEncryptionKeys = old, nil
		require.ErrorContains(t, s.tryStart(), "the encryption key does not open")
		s.cfg.EncryptionKey = next
		s.start()
	})

	t.Run("pruning drops the old, spares the needed, and leaves hiring working", func(t *testing.T) {
		checkPruning(t, s, p, buyer)
		require.Equal(t, firstManifest, s.manifest(first))
	})

	t.Run("an older backup serves again, and the chain fills in the rest", func(t *testing.T) {
		path := filepath.Join(t.TempDir(), "monday.zip")
		s.asAdmin(t, "", "backup", path)
		require.Contains(t, s.adminRefusal(t, "restore", path), "not empty")
		later := buyer.hire()
		s.awaitStage(later, "submitted")
		laterManifest := s.manifest(later)
		large := buyer.hireAgent(p.ref, strings.Repeat("界", 1000)) // each is escaped, and it is there twice
		s.awaitStage(large, "submitted")
		s.stop()
		s.asAdmin(t, "", "withdraw", "keeper", "--gas", "--amount", "0.25", "--to", buyer.Address().Hex(), "--yes")
		unserved := buyer.fund(s.draft()).ID

		s.cfg.DatabaseURL, s.cfg.DataDir = "", t.TempDir()
		require.NoError(t, os.Chmod(filepath.Dir(s.cfg.DataDir), 0o755)) //nolint:gosec // as root, PostgreSQL runs under another account
		s.asAdmin(t, "", "restore", path)
		s.start()
		require.Equal(t, firstManifest, s.manifest(first))
		s.awaitStage(unserved, "submitted")
		fresh := buyer.hireAgent(p.ref, "after")
		s.awaitStage(fresh, "submitted")

		private, err := server.ReachDatabase(t.Context(), s.cfg, slog.New(slog.DiscardHandler))
		require.NoError(t, err)
		s.db = private.DB
		s.eventually("the later jobs to be final", func() bool {
			return pruneCount(t, s, `jobs WHERE id IN ($1, $2) AND final`, later, large) == 2
		})
		// A job that was made long ago has no transactions in its timeline.
		pruneExec(t, s, `UPDATE jobs SET timeline = timeline #- '{2,tx}' WHERE id = $1`, later)
		require.Equal(t, map[string]any{"recovered": []any{float64(later)}, "lost": []any{float64(large)}, "unread": []any{}}, s.asAdmin(t, "", "recover"))
		require.Equal(t, laterManifest, s.manifest(later))
		refusedWith(t, 404, "manifest_not_found", "does not hold")(s.api.GetManifest(t.Context(), large))
		s.advance(s.escrow.Window)
		for _, id := range []uint64{later, large, unserved, fresh} {
			s.awaitStage(id, "completed")
		}

		// Both reach the private database of the server that is running.
		require.Positive(t, s.asAdmin(t, "", "backup", path+"2")["rows"])
		require.Zero(t, run(t.Context(), []string{"sweep", "--config", s.adminConfig(t), "--chain", fmt.Sprint(s.escrow.ChainID)}, nil, t.Output(), t.Output()))
		require.NoError(t, private.Close())
		s.stop()
	})
}
