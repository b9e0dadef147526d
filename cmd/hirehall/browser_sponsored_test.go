//go:build interop

package main

import (
	"fmt"
	"math/big"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/internal/browsertest"
	"github.com/hirehall/hirehall/marketplace/api"
)

func TestAVisitorWithNoFundsCanHire(t *testing.T) {
	t.Parallel()
	s := prepareStack(t, devnet.Options{BlockTime: testBlockTime})
	s.cfg.Sponsor.VisitorLimit = 2
	s.start()
	browser := browsertest.Open(t)
	sponsoredJobs := func() []api.Job { return s.jobs(api.ListJobsParams{Buyer: new(sponsorAddress().Hex())}).Items }

	t.Run("sponsored, with no wallet", func(t *testing.T) {
		tab := browser.For(t)
		tab.Go(s.previewURL())
		tab.WaitText("#wallet-none", "the sponsored hire above needs none")
		tab.WaitText("#sponsored", "You have 2 left today")
		tab.Audit()
		tab.Click("#sponsor")
		id := shownJob(t, tab)
		tab.WaitText("#stage", "Delivered")
		tab.Text("#countdown")
		tab.WaitText("#verdict", "Match")
		tab.Wait("no call for a wallet", `document.querySelector("#actions").hidden`)

		tab.Go(s.url + "/jobs")
		tab.WaitText("#remembered", fmt.Sprint("#", id))
		tab.Audit()
		require.Len(t, sponsoredJobs(), 1)
	})

	t.Run("sponsored, with a reload before the answer", func(t *testing.T) {
		tab := browser.For(t)
		tab.Go(s.previewURL())
		s.devnet.Escrow.Pause()
		tab.Click("#sponsor")
		s.eventually("the hire to be counted", func() bool { return s.sponsorship().VisitorLeft == 0 })
		tab.Reload()
		tab.WaitText("#sponsored", "None are left today")
		tab.WaitText("#sponsor-status", "The sponsor is paying")
		s.devnet.Escrow.Resume()
		id := shownJob(t, tab)
		require.Len(t, sponsoredJobs(), 2)
		require.Equal(t, id, sponsoredJobs()[0].ID)
	})

	t.Run("a remembered id that has become another job's is not listed", func(t *testing.T) {
		tab := browser.For(t)
		tab.Eval("localStorage.clear()", nil)
		tab.Go(s.url + "/jobs?job=1-5&job=2&job=2&job=99")
		tab.Wait("job 2 alone", `[...document.querySelectorAll("#remembered tbody a")].map((a) => a.pathname).join() === "/jobs/2"`)
	})

	e := s.installExtension(browser)
	t.Run("with starter funds", func(t *testing.T) {
		b := e.newShopper(t, browser)
		b.startHire()
		b.WaitText("#progress", "short of 1\u00a0"+s.escrow.Symbol+", and of 0.00")
		require.Empty(t, e.signatures())
		b.Click("#starter")
		b.WaitText("#starter-status", "are in your wallet")
		s.requireTokens(b.Address(), new(big.Int).Mul(oneToken, big.NewInt(10)))
		b.Audit()
		b.Click("#starter")
		b.WaitText("#starter-status", "given once")

		b.Click("#pay")
		require.Equal(t, b.Address(), s.onChain(shownJob(t, b.Tab)).Client)
		s.requireTokens(b.Address(), big.NewInt(9e18))
	})
}
