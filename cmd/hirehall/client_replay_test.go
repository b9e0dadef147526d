package main

import (
	"bytes"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/agents/manifest"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/internal/rpctest"
	"github.com/hirehall/hirehall/marketplace/api"
)

func TestEachAgentIsHiredSponsoredAndReplaysToTheByte(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	user := typistAt(t, s.url)
	accounts := map[string]bool{}
	for _, slug := range []string{"health", "rebalance", "grid", "yield"} {
		job := user.run("hire", slug, "--sponsored", "--no-wait", "--json").exits(0, "The sponsor has funded job").job()
		require.True(t, job.Sponsored)
		accounts[job.Provider] = true

		require.NoError(t, s.devnet.Market.Advance(3600)) // the report's block is no longer the latest
		user.run("verify", idText(job.ID), "--replay").exits(0, "Match: job", "Replay matches", "the "+slug+" agent gives the same")
	}
	require.Len(t, accounts, 4)
	page, err := s.api.ListListingsWithResponse(t.Context(), &api.ListListingsParams{Limit: new(3)})
	require.NoError(t, err)
	rest, err := s.api.ListListingsWithResponse(t.Context(), &api.ListListingsParams{Cursor: page.JSON200.Next})
	require.NoError(t, err)
	require.Len(t, append(page.JSON200.Items, rest.JSON200.Items...), 4)
}

func TestReplayCatchesAChangedDigitAndAdmitsWhatItCannotTell(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	user, buyer := typistAt(t, s.url), s.newWallet()
	id := buyer.hire()
	s.awaitStage(id, "submitted")
	served := s.manifest(id)

	changed := bytes.Replace(served, []byte("1.2129"), []byte("1.2128"), 1)
	require.NotEqual(t, served, changed)
	user.run("verify", idText(id), "--file", saved(t, changed), "--replay").exits(1, "MISMATCH", "REPLAY DIFFERS", "1.2128", "1.2129")

	// A provider who hashes a false report passes the hash check, and only the replay tells.
	s.fundRole("liar")
	liar := s.walletOf(devnet.Key("liar"))
	deliver := func(old, replacement string) []string {
		job := s.draft()
		job.Provider = liar.Address()
		job = buyer.fund(job)
		m, err := manifest.Parse(served)
		require.NoError(t, err)
		m.JobID, m.Content = job.ID, strings.Replace(m.Content, old, replacement, 1)
		text, err := m.Encode()
		require.NoError(t, err)
		liar.do(s.escrow.Submit(job, crypto.Keccak256Hash(text), nil))
		return []string{"verify", idText(job.ID), "--file", saved(t, text), "--replay"}
	}
	user.run(deliver("1.2129", "1.9129")...).exits(1, "Match: job", "REPLAY DIFFERS")
	user.run(deliver(`"version":"1"`, `"version":"0"`)...).exits(2, "Replay could not tell", `version "0"`)
	user.run(deliver(`"agent":"health"`, `"agent":"oracle"`)...).exits(2, `no agent called "oracle"`)

	user.run(deliver(`"agent":"health"`, `"agent":"grid"`)...).exits(1, "hired the health agent")

	pruned := rpctest.NewProxy(t, s.devnet.Market.URL())
	pruned.Intercept(func(call rpctest.Call) *rpctest.Answer {
		if call.Method == "eth_call" {
			return &rpctest.Answer{Error: &rpctest.Error{Code: -32000, Message: "missing trie node"}}
		}
		return nil
	})
	user.run("verify", idText(id), "--replay", "--market-rpc", pruned.URL()).exits(2, "Match: job", "could not tell", "archive node")
	user.run("verify", idText(id), "--replay", "--market-rpc", s.devnet.Escrow.URL()).exits(2, "serves chain 31397, not 31356")

	s.stop()
	s.cfg.Market.GasPrice = config.AmountOf(1)
	s.start()
	typistAt(t, s.url).run("verify", idText(id), "--replay").exits(2, "another gas price")
}
