//go:build interop

package main

import (
	"math/big"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/internal/bindings"
	"github.com/hirehall/hirehall/internal/browsertest"
)

func TestAJobsPageOffersWhatTheWalletCanDo(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	s.devnet.Market.Resume() // an agent's identity may be there
	browser := browsertest.Open(t)
	e := s.installExtension(browser)
	scenario := func(name string, play func(b *shopper)) {
		t.Run(name, func(t *testing.T) { play(e.newShopper(t, browser).withFunds()) })
	}

	scenario("a hire begun elsewhere is finished, disputed and refunded", func(b *shopper) {
		id := b.open()
		b.openJob(id)
		b.WaitText("#could", "finish paying or cancel it")
		b.connect()
		b.WaitText("#pay", "Finish, and pay 1")
		auditBothLooks(b.Tab)
		b.Click("#pay")
		b.WaitText("#progress", "The job is paid for")
		b.requirePaidOnce("registerJob setBudget fund")

		b.WaitText("#stage", "Delivered")
		b.Click("#dispute")
		b.WaitText("#question", "does not stop the clock")
		b.Audit()
		b.Press("Escape")
		b.WaitText("#progress", "No dispute was sent")
		require.Contains(b.t, b.Focused(), "#dispute")
		b.Click("#dispute")
		b.Click("#yes")
		b.WaitText("#stage", "Disputed")
		b.Click("#vote")
		b.WaitText("#stage", "Refunded")
		require.Equal(b.t, escrow.Rejected, b.site.onChain(id).Status)
		b.site.requireTokens(b.Address(), pocket)
	})

	scenario("an open job is cancelled", func(b *shopper) {
		id := b.open()
		b.openJob(id)
		b.connect()
		b.Click("#cancel")
		b.WaitText("#stage", "Cancelled")
		b.Wait("the focus to move on", `document.activeElement.id === "progress"`)
		require.Equal(b.t, escrow.Rejected, b.site.onChain(id).Status)
	})

	scenario("with the keeper away, the buyer settles, scores and is refunded", func(b *shopper) {
		delivered, underpaid := b.hire(), s.draft()
		underpaid.Budget = big.NewInt(1e17)
		refused := b.fund(underpaid).ID
		b.site.awaitStage(delivered, "submitted")
		b.site.awaitStage(refused, "refused")
		s.node.Refuse("eth_sendRawTransaction")

		b.openJob(delivered)
		b.connect()
		b.Text("#dispute")
		b.Click("#skip")
		b.WaitText("#standing", "Hirehall settles it for you")
		b.Click("#settle")
		b.WaitText("#stage", "Settled")
		b.site.requireTokens(s.provider(), oneToken)

		b.Type("#score", "87")
		auditBothLooks(b.Tab)
		b.Click("#giveFeedback")
		b.WaitText("#progress", "Your score is published")
		require.Equal(b.t, int64(87), s.scoreBy(b))
		b.Reload()
		b.Wait("nothing to be offered", `document.querySelector("#actions").dataset.drawnFor && document.querySelector("#actions").hidden`)

		s.advance(5000)
		b.openJob(refused)
		b.Click("#claimRefund")
		b.WaitText("#stage", "Refunded")
		b.site.requireTokens(b.Address(), new(big.Int).Sub(pocket, oneToken))
		require.Equal(b.t, "settle giveFeedback claimRefund", e.signatures())
	})
}

// scoreBy reads a shopper's first score of the health agent, on the chain of its identity.
func (s *stack) scoreBy(b *shopper) int64 {
	listing, reputation := s.cfg.Listings[0].Agent, bindings.NewReputation()
	node, at := s.chain, s.devnet.Contracts.EscrowReputation
	if listing.ChainID == s.devnet.Market.ID() {
		node, at = b.extension.nodes[s.devnet.Market.URL()], s.devnet.Contracts.MarketReputation
	}
	block, err := node.BlockNumber(b.t.Context())
	require.NoError(b.t, err)
	batch := node.Batch(block)
	entry := chain.View(batch, at, reputation.PackReadFeedback(new(big.Int).SetUint64(listing.AgentID), b.Address(), 1), reputation.UnpackReadFeedback)
	require.NoError(b.t, batch.Run(b.t.Context()))
	return entry.Value.Value.Int64()
}
