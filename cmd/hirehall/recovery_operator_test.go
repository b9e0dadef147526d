//go:build interop

package main

import (
	"bytes"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/params"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/agents/manifest"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/server"
	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/internal/rpctest"
	"github.com/hirehall/hirehall/keeper"
	"github.com/hirehall/hirehall/marketplace"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/relay"
)

func TestAnOperatorAnswersForItsOwnJobsAndNoOthers(t *testing.T) {
	t.Parallel()
	s := prepareStack(t, devnet.Options{BlockTime: testBlockTime})
	s.cfg.PublicURL = s.market.URL() + "/site" // one that outlasts a restart; nothing reads it
	s.cfg.Keeper.DailyAllowance = 0            // so only jobs that are known as ours are settled
	s.start()
	p, buyer := s.newSeller(), s.newWallet()
	p.openShop(p.request())
	lapsed := p.sessionGrant()
	lapsed.Expiry = 1
	p.asRoot(lapsed.Renewal()...)
	stuck := s.draft()
	stuck.Provider, stuck.Description = p.account(), fmt.Sprintf(`{"agent":%q,"target":"x"}`, p.ref)
	stuck = buyer.fund(stuck)
	s.awaitStage(stuck.ID, "blocked")

	t.Run("a provider's blocked job is no problem of the server's", func(t *testing.T) {
		var health api.Health
		s.eventually("the database's figures", func() bool {
			health = s.health()
			return len(health.Duties) > 0
		})
		require.NotContains(t, strings.Join(health.Problems, "\n"), "blocked")
	})

	t.Run("a provider's own submit is not ours for naming our URL", func(t *testing.T) {
		forged := []byte(`{"forged":true}`)
		optParams, err := manifest.Pointer{URL: marketplace.ManifestURL(s.cfg.PublicURL, stuck.ID), Manifest: forged}.Encode()
		require.NoError(t, err)
		submit := s.escrow.Submit(stuck, crypto.Keccak256Hash(forged), optParams)
		p.asRoot(account.Call{To: submit.To, Data: submit.Data})
		s.awaitStage(stuck.ID, "submitted")
		require.Equal(t, map[string]any{"recovered": []any{}, "lost": []any{}, "unread": []any{}}, s.asAdmin(t, "", "recover"))
	})

	path := filepath.Join(t.TempDir(), "monday.zip")
	s.asAdmin(t, "", "backup", path)
	newcomer := s.newSeller()
	newcomer.openShop(newcomer.request())
	old, next, unlisted := buyer.hire(), buyer.hire(), buyer.hireAgent(newcomer.ref, "x")
	for _, id := range []uint64{old, next, unlisted} {
		s.awaitStage(id, "submitted")
	}
	unlistedManifest := s.manifest(unlisted)
	s.stop()

	s.cfg.DatabaseURL, s.cfg.DataDir = "", t.TempDir()
	require.NoError(t, os.Chmod(filepath.Dir(s.cfg.DataDir), 0o755)) //nolint:gosec // as root, PostgreSQL runs under another account
	s.asAdmin(t, "", "restore", path)
	s.start()
	defer s.stop()
	private, err := server.ReachDatabase(t.Context(), s.cfg, slog.New(slog.DiscardHandler))
	require.NoError(t, err)
	defer private.Close()
	s.db = private.DB
	s.eventually("the later jobs to be final", func() bool { return pruneCount(t, s, `jobs WHERE id >= $1 AND final`, old) == 3 })

	t.Run("a job that cannot be read holds up no other", func(t *testing.T) {
		forgetful := rpctest.NewProxy(t, s.devnet.Escrow.URL())
		forgetful.Intercept(func(call rpctest.Call) *rpctest.Answer {
			if call.Method != "eth_getBlockByNumber" || !bytes.HasPrefix(call.Params[0], []byte(`"0x`)) || string(call.Params[0]) == `"0x0"` {
				return nil
			}
			return &rpctest.Answer{Error: &rpctest.Error{Code: 4444, Message: "pruned history unavailable"}}
		})
		defer func(urls []string) { s.cfg.Escrow.RPCURLs = urls }(s.cfg.Escrow.RPCURLs)
		s.cfg.Escrow.RPCURLs = []string{forgetful.URL()}
		pruneExec(t, s, `UPDATE jobs SET timeline = timeline #- '{2,tx}' WHERE id = $1`, old)
		report := s.asAdmin(t, "", "recover")
		require.Contains(t, report["unread"], float64(old))
		require.Contains(t, report["recovered"], float64(next))
	})

	t.Run("a job of a listing that the backup lacks is served and settled", func(t *testing.T) {
		require.Contains(t, s.asAdmin(t, "", "recover")["recovered"], float64(old))
		require.Equal(t, 1, pruneCount(t, s, `jobs WHERE id = $1 AND listing IS NULL AND promised = deliverable`, unlisted))
		require.Equal(t, unlistedManifest, s.manifest(unlisted))
		s.advance(s.escrow.Window)
		s.awaitStage(unlisted, "completed")
	})
}

func TestAWithdrawalIsNeverSpentTwice(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	s.awaitStage(s.newWallet().hire(), "submitted")
	s.stop()
	to := common.Address{0xaa}

	t.Run("one that no node has a receipt for is not called failed", func(t *testing.T) {
		defer s.node.Intercept(func(call rpctest.Call) *rpctest.Answer {
			return map[string]*rpctest.Answer{"eth_getTransactionReceipt": {}}[call.Method]
		})()
		said := s.adminRefusal(t, "withdraw", "keeper", "--gas", "--amount", "1", "--to", to.Hex(), "--yes")
		require.Equal(t, oneToken, s.adminPurse(t, to).Gas)
		require.NotContains(t, said, "failed")
		require.Contains(t, said, "unknown")
		require.Contains(t, said, fmt.Sprintf("nonce 0 of %s", addressOf(devnet.Key("keeper"))))
	})

	t.Run("the keeper's top-up leaves alone what one in flight will take", func(t *testing.T) {
		ctx, log := t.Context(), slog.New(slog.DiscardHandler)
		s.devnet.Escrow.Pause()
		require.NoError(t, server.UseTools(ctx, s.cfg, s.db, log, func(tools server.Tools) error {
			at := s.latest()
			all, err := tools.Relay.Spare(ctx, at, params.TxGas)
			require.NoError(t, err)
			require.NoError(t, tools.Relay.Withdraw(ctx, at, "withdrawal", ethereum.CallMsg{To: &to, Value: all, Gas: params.TxGas}))
			poor := relay.NewSender(relay.Config{Key: devnet.Key("poor keeper"), Log: log})
			return keeper.New(keeper.Config{Chain: tools.Chain, Sender: poor, Relay: tools.Relay, Intents: tools.Intents, Log: log}).TopUp(ctx)
		}))
		require.Zero(t, pruneCount(t, s, `relay_transactions WHERE label = $1`, relay.TopUpLabel))
	})
}
