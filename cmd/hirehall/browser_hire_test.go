//go:build interop

package main

import (
	"math/big"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/internal/browsertest"
)

const fiveSignatures = "approve createJob registerJob setBudget fund"

func TestAWalletHireGoesFromTheFormToSettlement(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	treasury := s.newWallet().Address()
	s.owner().call(s.escrow.Commerce, commerceABI.PackSetPlatformFee(big.NewInt(250), treasury))
	browser := browsertest.Open(t)
	e := s.installExtension(browser)

	t.Run("by mouse, with a double click", func(t *testing.T) {
		b := e.newShopper(t, browser).withFunds()
		b.Go(s.url + "/hire/" + s.listing().Ref)
		b.Audit()
		b.Type("#option-1", "1.50000000000000000001")
		b.Click("#check")
		b.WaitText("#terms", "2.5% (0.025")
		b.WaitText("#terms", "15 minutes from delivery")
		b.WaitText("#wallet-choices", "Connect Test <b>Wallet</b>")
		auditBothLooks(b.Tab)

		b.Type("#option-1", "2")
		b.Wait("what was checked to be withdrawn", `!document.querySelector("#pay").checkVisibility()`)
		b.Type("#option-1", "1.50000000000000000001")
		b.Click("#pay")
		b.Eval(`document.querySelector("#pay")?.click()`, nil)
		id := b.requirePaidOnce(fiveSignatures)
		require.Contains(t, s.onChain(id).Description, `"targetHealth":1.50000000000000000001}`)

		b.Click("#skip")
		b.WaitText("#stage", "Settled")
		s.requireTokens(s.provider(), big.NewInt(975e15))
		s.requireTokens(treasury, new(big.Int).Add(pocket, big.NewInt(25e15)))
		s.requireTokens(s.escrow.Commerce, new(big.Int))

		b.Go(s.url + "/jobs")
		b.WaitText("#bought", "Settled")
		auditBothLooks(b.Tab)
	})

	t.Run("by keyboard alone", func(t *testing.T) {
		b := e.newShopper(t, browser).withFunds()
		focus := func(id string) { b.Wait("the focus on #"+id, `document.activeElement.id === "`+id+`"`) }
		tabTo := func(label string) {
			for presses := 0; !strings.Contains(b.Focused(), label); presses++ {
				require.Less(t, presses, 12, "the focus is on %s, not %s", b.Focused(), label)
				b.Press("Tab")
			}
		}
		b.Go(s.url + "/hire/health")
		tabTo("#option-1")
		b.Press("99", "Enter")
		b.WaitText(".refusal", "This is 99")
		focus("option-1")
		b.Press("Ctrl+a", "2", "Enter")
		focus("terms-title")
		b.Text("#wallet-choices")
		tabTo("Connect Test")
		b.Press("Enter")
		focus("wallet-account")
		tabTo("#pay")
		e.will(rejects, "setBudget")
		b.Press("Enter")
		b.WaitText("#progress", "You declined")
		focus("pay")
		b.Press("Space")
		b.requirePaidOnce("approve createJob registerJob setBudget setBudget fund")
	})

	t.Run("a refused input is kept as text, with no JavaScript", func(t *testing.T) {
		const markup = `"><img src=x onerror=alert(1)>`
		b := e.newShopper(t, browser)
		b.NoScript()
		b.Go(s.url + "/hire/health")
		b.Type("#target", markup)
		b.Click("#check")
		b.WaitText("#target-notes .refusal", "<img src=x")
		var kept string
		b.Eval(`document.querySelector("main img") ? "an image" : document.querySelector("#target").value`, &kept)
		require.Equal(t, markup, kept)
		b.Audit()

		b.Type("#target", s.listing().Example.Target)
		b.Click("#check")
		b.WaitText("#steps", "Pay into escrow")
		b.Audit()

		b.Go(s.url + "/jobs?buyer=0x12")
		b.Text("#buyer-refusal")
		b.Type("#buyer", s.onChain(1).Client.Hex())
		b.Click("#look-up")
		b.WaitText("#bought", "#1")
	})

	t.Run("an agent that cannot be hired offers nothing", func(t *testing.T) {
		b := e.newShopper(t, browser)
		link := s.previewURL()
		_, err := s.db.ExecContext(t.Context(), `UPDATE listing_versions SET listed = false`)
		require.NoError(t, err)
		b.Go(link)
		b.WaitText("#unhireable", "no longer listed")
		b.Wait("no controls", `!document.querySelector("main :is(form, button)")`)
		b.Audit()
	})
}

func TestAnInterruptedHireResumesWithoutPayingTwice(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	browser := browsertest.Open(t)
	e := s.installExtension(browser)
	scenario := func(name string, play func(b *shopper)) {
		t.Run(name, func(t *testing.T) { play(e.newShopper(t, browser).withFunds()) })
	}

	scenario("a reload after the second signature, and a second tab", func(b *shopper) {
		e.will(sitsOnIt, "registerJob")
		b.startHire()
		b.awaitSignatures("approve createJob registerJob")
		b.WaitText("[aria-current=step]", "Sign with your wallet")
		b.Audit()
		first := b.Tab
		b.openTab()
		b.startHire()
		b.WaitText("#progress", "Another tab")
		first.Close()

		b.Reload()
		b.WaitText("#earlier", "You began this hire")
		b.Click("#pay")
		b.WaitText("#question", "never said whether it sent")
		b.Audit()
		b.Click("#yes")
		b.requirePaidOnce("approve createJob registerJob registerJob setBudget fund")
	})

	scenario("a closed tab with an unanswered createJob", func(b *shopper) {
		e.will(losesAnswer, "createJob")
		b.startHire()
		b.awaitSignatures("approve createJob")
		b.Close()
		b.openTab()
		b.startHire()
		b.requirePaidOnce(fiveSignatures)
	})

	scenario("a closed tab with an unanswered fund", func(b *shopper) {
		e.will(losesAnswer, "fund")
		b.startHire()
		b.awaitSignatures(fiveSignatures)
		b.Close()
		b.openTab()
		b.Go(s.previewURL())
		b.WaitText("#earlier", "needs nothing more")
		b.Click("#pay")
		b.WaitText("#question", "You have already paid")
		b.Click("#no")
		b.Click("nav a[href='/jobs']")
		b.Click("#bought a")
		b.requirePaidOnce(fiveSignatures)
	})

	scenario("a reload while the payment is not mined, after a change of chain", func(b *shopper) {
		e.will(changesChain, "approve")
		e.will(pools, "fund")
		b.startHire()
		b.WaitText("#progress", "another chain")
		b.Reload()
		b.Click("#pay")
		b.WaitText("#progress", "Waiting for the chain to confirm “Pay into escrow”")
		b.Reload()
		b.Click("#pay")
		b.WaitText("#progress", "Waiting for the chain to confirm “Pay into escrow”")
		e.minePooled()
		b.requirePaidOnce(fiveSignatures)
	})

	scenario("a hire that was left here, and made on another device", func(b *shopper) {
		e.will(sitsOnIt, "approve")
		b.startHire()
		b.awaitSignatures("approve")
		b.Close()
		b.hire()
		b.openTab()
		b.startHire()
		b.WaitText("#question", "You have already paid")
		require.Equal(b.t, "approve", e.signatures())
	})

	scenario("a rejected signature, and then a revert", func(b *shopper) {
		e.will(rejects, "createJob")
		e.will(runsOutOfGas, "fund")
		b.startHire()
		b.WaitText("#progress", "You declined")
		b.Click("#pay")
		b.WaitText("#progress", "failed on chain")
		b.site.requireTokens(b.Address(), pocket)
		b.Audit()
		b.Click("#pay")
		b.requirePaidOnce("approve createJob createJob registerJob setBudget fund fund")
	})

	scenario("a changed account", func(b *shopper) {
		e.will(changesAccount, "registerJob")
		b.startHire()
		b.WaitText("#progress", "go back to that account")
		e.locked(func() { e.key = b.key })
		b.Eval(`tellPage("accountsChanged")`, nil)
		b.Click("#pay")
		b.requirePaidOnce(fiveSignatures)
	})

	scenario("one transaction sped up, and one cancelled", func(b *shopper) {
		e.will(speedsUp, "createJob")
		e.will(cancels, "fund")
		b.startHire()
		b.WaitText("#question", "cancelled or replaced “Pay into escrow”")
		b.Click("#yes")
		b.requirePaidOnce(fiveSignatures + " fund")
	})

	scenario("storage that holds junk, and then throws", func(b *shopper) {
		e.will(rejects, "fund")
		b.startHire()
		b.WaitText("#progress", "You declined")
		b.Eval(`Object.keys(localStorage).forEach((key, i) => localStorage.setItem(key, i % 2 ? "{" : '[null, 7, {"order": 1}]'))`, nil)
		b.Reload()
		b.WaitText("#pay", "Hire for")
		b.Eval(`Storage.prototype.getItem = Storage.prototype.setItem = () => { throw new Error("denied") }; null`, nil)
		b.Click("#pay")
		b.requirePaidOnce(fiveSignatures + " fund")
	})

	scenario("a remembered id that is now another job's is not paid for", func(b *shopper) {
		e.will(rejects, "fund")
		b.startHire()
		b.WaitText("#progress", "You declined")
		b.Eval(`Object.entries(localStorage).forEach(([key, text]) => localStorage.setItem(key, text.replace('"expiredAt":"2', '"expiredAt":"1')))`, nil)
		b.Click("#pay")
		b.WaitText("#progress", "no longer has this hire's job")
		require.Equal(b.t, fiveSignatures, e.signatures())
		b.WaitText("#pay", "Hire for")
	})

	scenario("an expired hire is abandoned", func(b *shopper) {
		e.will(rejects, "fund")
		b.startHire()
		b.WaitText("#progress", "You declined")
		s.advance(5000)
		b.Go(s.url + "/jobs")
		b.WaitText("#unfinished", s.listing().Example.Target)
		b.WaitText("#bought", "Not paid yet")
		b.Audit()
		b.startHire()
		b.WaitText("#progress.bad", "cannot be paid for just now")
		b.Click("#abandon")
		b.Click("#yes")
		b.WaitText("#pay", "Hire for")
		b.Click("#pay")
		b.requirePaidOnce(fiveSignatures + " createJob registerJob setBudget fund")
	})

	scenario("a price that has changed", func(b *shopper) {
		b.Go(s.previewURL())
		_, err := s.db.ExecContext(b.t.Context(), `UPDATE listing_versions SET price = 2 * price`)
		require.NoError(b.t, err)
		b.Click("#pay")
		b.WaitText("#question", "The price is now 2")
		require.Empty(b.t, e.signatures())
		b.Click("#yes")
		id := b.requirePaidOnce(fiveSignatures)
		require.Equal(b.t, big.NewInt(2e18), s.awaitOnChain(id, escrow.Submitted).Budget)
	})
}
