package main

import (
	"math/big"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/verify"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/marketplace/api"
)

func TestClientHiresOnADevnetWithNoKeyAndNoTarget(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	user := typistAt(t, s.url)

	user.run("listings").exits(0, "health: Venus health factor", "price    1 DEMO", "hire health "+s.cfg.Listings[0].Example)
	page := decode[api.ListingPage](t, []byte(user.run("listings", "--json").exits(0).stdout))
	require.Equal(t, s.listing().Ref, page.Items[0].Ref)

	hired := user.typing("y\n").run("hire", "health").exits(0,
		"Giving the demo wallet", "window    15 minutes", "refund    from", "are public", "job 1 resume --server "+s.url, "Skip the wait")
	for _, phrase := range []string{"summary  Health is", "action   Repay", "Match: job 1", "released 1 DEMO to the provider"} {
		require.Contains(t, hired.stdout, phrase)
	}
	s.requireTokens(s.provider(), oneToken)
	user.run("job", "1").exits(0, "completed", "Timeline", "summary  Health is", "Match: job 1")

	// With no answer the wait is not skipped, and Ctrl-C loses nothing.
	waiting := user.when("left in the dispute window", func(interrupt func()) { interrupt() }).
		run("hire", "health", "--option", "targetHealth=2", "--json").exits(1, "interrupted", "job 2 resume").job()
	require.Equal(t, api.StatusSubmitted, waiting.Status)
	require.Equal(t, "2", waiting.Result.Input.TargetHealth)

	done := user.run("job", "2", "resume", "--yes", "--json").exits(0).job()
	require.Equal(t, api.StatusCompleted, done.Status)
	require.Equal(t, verify.Match, done.Verification.Verdict)
}

func TestClientHiresAtOnceShareTheDemoWallet(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	results := make(chan transcript)
	for range 3 {
		go func() { results <- typistAt(t, s.url).run("hire", "health", "--no-wait", "--json") }()
	}
	var ids []uint64
	for range 3 {
		ids = append(ids, (<-results).exits(0).job().ID)
	}
	require.ElementsMatch(t, []uint64{1, 2, 3}, ids)
}

func TestClientSpendsARealKeyOnlyWithConsentAndResumes(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	w, keyFlags := newKeystore(t, s.site)
	user, hire := typistAt(t, s.url).with(keyFlags...), []string{"hire", "health", s.cfg.Listings[0].Example}

	user.with("--yes").run(hire...).exits(1, "lacks 1 DEMO and", "for gas")
	require.NoError(t, s.devnet.Fund(t.Context(), w.Address()))
	user.run(hire...).exits(1, "Pay 1 DEMO? [y/N]", "nothing was sent")
	user.typing("n\n").run(hire...).exits(1, "nothing was sent")
	user.run("hire", "nobody", "x", "--yes").exits(1, `no agent called "nobody"`)
	user.run("hire", "health", "0x123", "--yes").exits(1, "address")
	user.run("hire", "health", "--option", "targetHealth=99", "--yes").exits(1, "choose from 1.05 to 5")
	user.run("hire", "health", "--rpc", s.devnet.Market.URL(), "--yes").exits(1, "it serves chain 31356, not 31397")
	w.requireSent(0)

	cut := user.typing("y\n").when("registerJob", func(interrupt func()) { interrupt() }).with("--json").run(hire...).exits(1, "job 1 resume")
	require.EqualValues(t, 1, cut.job().ID)
	require.Equal(t, escrow.Open, s.onChain(1).Status)
	require.Equal(t, []string{"resume", "cancel"}, user.run("job", "1", "--json").exits(0).job().Actions)

	typistAt(t, s.url).run("job", "1", "resume").exits(1, "only its buyer, "+w.Address().Hex())
	user.run("job", "1", "resume").exits(1, "nothing was sent")
	user.run("job", "1", "resume", "--yes", "--no-wait").exits(0, "Match: job 1", "left to dispute")
	require.Equal(t, escrow.Submitted, s.onChain(1).Status)
	w.requireSent(5)
	s.requireTokens(w.Address(), new(big.Int).Sub(pocket, oneToken))
}

func TestClientTrustsNoServer(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	w, keyFlags := newKeystore(t, s.site)
	require.NoError(t, s.devnet.Fund(t.Context(), w.Address()))
	hireAt := func(server string) transcript {
		return typistAt(t, server).with(keyFlags...).run("hire", "health", s.cfg.Listings[0].Example, "--yes")
	}

	for want, change := range map[string]func(*api.Quote){
		"differs from the terms": func(q *api.Quote) { q.Transactions[0].Data = hexutil.Encode(s.escrow.Approve(pocket).Data) },
		`"createJob"`:            func(q *api.Quote) { q.Provider = w.Address().Hex() },
		"is for chain 56":        func(q *api.Quote) { q.Transactions[1].ChainID = 56 },
		"expire too soon":        func(q *api.Quote) { q.ExpiredAt = q.ExpiredAt.AddDate(0, 0, -1) },
	} {
		hireAt(tampering(t, s.site, "/quotes", change)).exits(1, "refusing to sign", want)
	}
	hireAt(tampering(t, s.site, "/network", func(n *api.Network) { n.Escrow.Commerce = n.Escrow.Token })).exits(1, "not a commerce contract")
	w.requireSent(0)

	hireAt(tampering(t, s.site, "/actions", func(a *api.Actions) { a.Price = new(pocket.String()) })).exits(1, "more than the 1 DEMO shown")
	hireAt(tampering(t, s.site, "/actions", func(a *api.Actions) { a.Transactions[1].To = w.Address().Hex() })).exits(1, "refusing to sign")
	s.requireTokens(w.Address(), pocket)

	forged := hireAt(tampering(t, s.site, "/manifest", func(m *map[string]any) { (*m)["response"] = map[string]any{"content": "All is well."} }))
	forged.exits(1, "MISMATCH", "job 3 dispute")
	require.NotContains(t, forged.stdout, "All is well")
	require.Equal(t, escrow.Submitted, s.onChain(3).Status, "the window is left for a dispute")

	notDemo := typistAt(t, tampering(t, s.site, "/network", func(n *api.Network) { n.Demo = false }))
	notDemo.run("hire", "health").exits(1, "needs a target")
	notDemo.run("hire", "health", s.cfg.Listings[0].Example).exits(1, "name your key with --keystore")

	listed := typistAt(t, tampering(t, s.site, "/listings", func(page *api.ListingPage) {
		page.Items[0].Name, page.Items[0].Hireable, page.Items[0].Reason = "\x1b[2JVenus", false, new("its session\rwas revoked")
	})).run("listings").exits(0, "Not hireable now: its session was revoked")
	require.False(t, strings.ContainsAny(listed.stdout, "\x1b\r"))
}

func TestClientNamesTheCauseOfBadInput(t *testing.T) {
	t.Parallel()
	user := typistAt(t, hangsUp(t))
	for want, args := range map[string][]string{
		"start one with `hirehall dev`":    {"listings"},
		"cannot reach the server":          {"hire", "health"},
		"usage: hirehall hire AGENT":       {"hire"},
		"the agent's name is empty":        {"hire", ""},
		"--password-file needs --keystore": {"hire", "health", "--password-file", "x"},
		`"seven" is not a job id`:          {"job", "seven"},
		`"0" is not a job id`:              {"job", "0"},
		`"pay" is not an action`:           {"job", "1", "pay"},
	} {
		require.Empty(t, user.run(args...).exits(1, want).stdout)
	}
	typistAt(t, "no-scheme").run("listings").exits(1, "--server must start with http://")
}
