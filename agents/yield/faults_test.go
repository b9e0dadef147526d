package yield

import (
	"encoding/json"
	"sync"
	"testing"

	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/internal/markettest"
	"github.com/hirehall/hirehall/contracts/chain"
)

func TestAFailingVenueIsANamedGapAndNeverAZeroRate(t *testing.T) {
	t.Parallel()
	s := newStandIns(t)
	requireGap := func(p *protocol) {
		t.Helper()
		a := run(t, s.agent(), "USDT")
		row := a.at(t, p)
		require.Equal(t, venueRow{Venue: p.id(), Contract: row.Contract, Symbol: "USDT", Excluded: "unreadable"}, row)
		require.Contains(t, a.Warnings[0], p.name+" is left out: its rate is unknown")
		require.Contains(t, a.Warnings[0], noContract.Hex())
		require.Equal(t, "move", a.Verdict)
		_, err := s.agent().Run(t.Context(), task("USDT", "from", p.id()))
		require.ErrorAs(t, err, new(*agents.Refusal))
		require.ErrorContains(t, err, "where the money is, could not be read")
	}

	s.setListaMarket(t, 3, noContract, "1", "1", "1")
	requireGap(lista)
	s.Transact(t, s.vToken, vTokenABI.PackSetLending(noContract, zero, zero, zero))
	requireGap(venus)

	s.cfg.AavePool = noContract
	markettest.RequireUnknown(t, s.agent(), task("USDT"), "no venue could be read")
	s.useModel(t, 1e7, false)
	requireGap(aave)
}

func TestOnlyAMissingViewFallsBackToAnOlderOne(t *testing.T) {
	t.Parallel()
	s := newStandIns(t)
	// This code reverts every call with one word of data, as a failing view does.
	failing := s.Deploy(t, &bind.MetaData{Bin: "0x64" + "60206000fd" + "6000526005601bf3"}, nil)
	block, err := s.Client.Latest(t.Context())
	require.NoError(t, err)
	p, deficit := &probe{batch: s.Client.Batch(block.Number)}, zero
	prefer(p, &deficit, s.usdt, aaveABI.PackGetReserveDeficit(s.usdt), aaveABI.UnpackGetReserveDeficit)
	require.NoError(t, p.batch.Run(t.Context()))
	require.NoError(t, p.settle())

	prefer(p, &deficit, failing, aaveABI.PackGetReserveDeficit(s.usdt), aaveABI.UnpackGetReserveDeficit)
	require.NoError(t, p.batch.Run(t.Context()))
	require.ErrorContains(t, p.settle(), failing.Hex())
}

func TestAnUnreadableVenusMarketIsNamed(t *testing.T) {
	t.Parallel()
	s := newStandIns(t)
	s.Transact(t, s.cfg.Comptroller, comptrollerABI.PackListMarket(noContract))
	require.Contains(t, run(t, s.agent(), "USDT").Warnings[0], noContract.Hex())
}

func TestAMissingPriceOrAWrongChainIsAnError(t *testing.T) {
	t.Parallel()
	s := newStandIns(t)
	markettest.RequireUnknown(t, New(s.Client, Config{ChainID: 56}), task("USDT"), "serves chain 1337, not 56")
	s.cfg.GasPrice = nil
	markettest.RequireUnknown(t, s.agent(), task("USDT"), "no gas price")
	s.Transact(t, s.cfg.Comptroller, comptrollerABI.PackSetPrices(s.vToken, zero, zero, zero))
	markettest.RequireUnknown(t, s.agent(), task("USDT"), "no price for USDT")
}

func TestReportTakesTenRequestsAndAnOutageAtAnyIsAnError(t *testing.T) {
	t.Parallel()
	s := newStandIns(t)
	failingAfter := func(answers int64) agents.FirstParty {
		return New(s.FailingAfter(t, answers), s.cfg)
	}

	const requests = 10
	require.Empty(t, run(t, failingAfter(requests), "USDT").Warnings)
	// These run together, as each waits out the client's retries.
	var running sync.WaitGroup
	errs := make([]error, requests)
	for answers := range errs {
		agent := failingAfter(int64(answers))
		running.Go(func() { _, errs[answers] = agent.Run(t.Context(), task("USDT")) })
	}
	running.Wait()
	for answers, err := range errs {
		require.ErrorIs(t, err, chain.ErrUnavailable, "after %d answers", answers)
	}
}

func TestReportOfABlockIsTheSameAfterTheRatesMove(t *testing.T) {
	t.Parallel()
	s := newStandIns(t)
	first, err := s.agent().Run(t.Context(), task("USDT"))
	require.NoError(t, err)
	var a analysis
	require.NoError(t, json.Unmarshal(first, &a))
	s.Transact(t, s.vToken, vTokenABI.PackSetCash(e18("1e5")))
	require.NotEqual(t, *a.Best, *run(t, s.agent(), "USDT").Best)

	again, err := s.agent().RunAt(t.Context(), task(s.usdt.Hex(), "size", "10k usdt", "from", "Wallet", "days", "30.0"), a.Block)
	require.NoError(t, err)
	require.Equal(t, string(first), string(again))
}
