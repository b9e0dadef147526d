//go:build interop

package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"math/big"
	"os/exec"
	"testing"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/agents/manifest"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/internal/browsertest"
	"github.com/hirehall/hirehall/internal/testenv"
	"github.com/hirehall/hirehall/marketplace/api"
)

// runSDKSeller starts a seller that is built on the SDK, and returns its base URL. poll is in seconds, and 0 is the SDK's default.
func (p *seller) runSDKSeller(tb testing.TB, transport string, poll float64) string {
	tb.Helper()
	at := p.devnet.Contracts
	input, err := json.Marshal(map[string]any{
		"privateKey": hexutil.Encode(crypto.FromECDSA(p.key)), "price": oneToken.String(), "transport": transport, "folder": tb.TempDir(), "poll": poll,
		"network": map[string]any{
			"name": "hirehall-devnet", "chainId": p.escrow.ChainID, "rpcUrl": p.devnet.Escrow.URL(), "usePaymaster": false,
			"registryContract": at.EscrowIdentity.Hex(), "commerceContract": at.Commerce.Hex(),
			"routerContract": at.Router.Hex(), "policyContract": at.Policy.Hex(),
		},
	})
	require.NoError(tb, err)
	node := exec.CommandContext(tb.Context(), "node", testenv.Interop(tb, "sdk-seller.js"))
	node.Stdin, node.Stderr = bytes.NewReader(input), tb.Output()
	output, err := node.StdoutPipe()
	require.NoError(tb, err)
	require.NoError(tb, node.Start())
	tb.Cleanup(func() { _ = node.Wait() }) // the test's context has killed it
	lines := bufio.NewScanner(output)
	require.True(tb, lines.Scan(), "the seller did not start")
	return lines.Text()
}

func TestSellersOnTheRealSDKAreHiredVerifiedAndPaid(t *testing.T) {
	t.Parallel()
	const target = "café, 日本語 & 🚀"
	s := newStack(t)
	buyer, sellers := s.newWallet(), map[uint64]*seller{}
	// Each has one job: the SDK's cached block number makes it reject one that follows closely on another.
	for _, transport := range []string{"http", "a2a"} {
		p := s.newSeller()
		p.listNegotiated(p.runSDKSeller(t, transport, 4.5)) // at a faster poll it would miss the funding, and reject the job
		sellers[buyer.hireAgent(p.ref, target)] = p
	}
	for id, p := range sellers {
		job := s.awaitJob(id, "verified", func(job api.Job) bool { return job.ManifestURL != nil })
		require.Equal(t, p.ref, *job.Agent)
		delivered, err := manifest.Parse(s.manifest(id))
		require.NoError(t, err)
		require.Equal(t, "Déjà fait — 完成 ✅ "+target, delivered.Content)
		typistAt(t, s.url).run("verify", idText(id)).exits(0)
	}

	t.Run("the site knows an input that is paid for by its task, whatever the quote", func(t *testing.T) {
		h, browser := s.newHaggler(), browsertest.Open(t)
		e := s.installExtension(browser)
		b := e.newShopper(t, browser).withFunds()
		link := s.url + "/hire/" + h.ref + "?target=hello"
		b.Go(link)
		b.WaitText("#quote-expiry", "All five transactions")
		b.Audit()
		b.Click("#pay")
		b.WaitText("#standing", "Waiting for the seller")
		require.Equal(t, fiveSignatures, e.signatures())
		require.Equal(t, "hello", b.Text("#target"))

		require.True(t, h.test().Passed) // which gets a new quote
		b.Go(link)
		b.Click("#pay")
		b.WaitText("#question", "You have already paid")
	})

	s.advance(s.escrow.Window)
	for id, p := range sellers {
		s.awaitOnChain(id, escrow.Completed)
		s.requireTokens(p.wallet.Address(), new(big.Int).Add(pocket, oneToken))
	}
	require.EqualValues(t, len(sellers), s.sentBy("keeper"))
}
