package yield

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/agents/internal/markettest"
	"github.com/hirehall/hirehall/internal/bindings"
)

func rates(row venueRow) []string { return []string{*row.APRNowPct, *row.APRAfterPct} }

func TestVenusCountsItsModelsBlocksByEitherName(t *testing.T) {
	t.Parallel()
	s := newStandIns(t)
	// 10% · used² · 0.9, with half lent and then 40%.
	want := []string{"2.25", "1.44"}
	require.Equal(t, want, rates(run(t, s.agent(), "USDT", "size", "250k").at(t, venus)))
	s.useModel(t, 4e7, true)
	require.Equal(t, want, rates(run(t, s.agent(), "USDT", "size", "250k").at(t, venus)))
}

func TestAaveIsReadThroughEitherGenerationOfViews(t *testing.T) {
	t.Parallel()
	s := newStandIns(t)
	s.Transact(t, s.usdt, tokenABI.PackMint(s.reserve.AToken, e18("6e5")))
	row := func() venueRow { return run(t, s.agent(), "USDT", "size", "600k").at(t, aave) }

	// Half is then lent, at 1% + 4% · 0.5/0.8, less a tenth.
	require.Equal(t, []string{"3.6", "1.575"}, rates(row()))
	require.Equal(t, "200000", *row().WithdrawableNow, "a gift to the aToken is not the Pool's cash")
	s.setReserve(t, 0, "4e5", 56)
	require.Equal(t, "1.26", *row().APRAfterPct, "a deficit shares the interest: 3.5% · 0.4 · 0.9")

	s.usePool(t, true)
	require.Equal(t, "1.08", *row().APRAfterPct, "the older Pool counts the aToken's balance: 3% · 0.4 · 0.9")
	require.Equal(t, "600000", *row().WithdrawableNow)
}

func TestListaWeighsItsMarketsAndIsMarkedAsAnEstimate(t *testing.T) {
	t.Parallel()
	s := newStandIns(t)
	a := run(t, s.agent(), "USDT", "size", "1m")
	row := a.at(t, lista)
	// 6.3072% · 0.8 lent · 0.8 after the market's fee · half the vault · 0.9 after its fee.
	require.Equal(t, []string{"1.816473", "0.908236"}, rates(row))
	require.Equal(t, "900000", *row.WithdrawableNow)
	require.True(t, row.UpperEstimate)

	s.cfg.AavePool = Config{}.AavePool
	a = run(t, s.agent(), "USDT", "size", "1m")
	require.Contains(t, a.Summary, "Lista would pay at most 0.908%")
	require.Equal(t, []string{
		"This amount is 50% of the supply in Lista.", "Only 900000 USDT can be withdrawn from Lista now.",
		"The rate of Lista after the deposit is an upper estimate: more supply also lowers what its borrowers pay.",
	}, a.Warnings)
}

func TestAVenueThatWouldRefuseTheDepositIsLeftOut(t *testing.T) {
	t.Parallel()
	s := newStandIns(t)
	row := func(p *protocol) venueRow { return run(t, s.agent(), "USDT").at(t, p) }

	s.setReserve(t, 1_010_100, "0", 56)
	a := run(t, s.agent(), "USDT")
	require.Equal(t, "10000", *a.at(t, aave).Room, "the treasury is owed 100")
	require.Equal(t, []string{"Deposit 10000 USDT in Aave."}, a.advice())
	require.Contains(t, a.Warnings[0], "nearly fills the cap")
	s.setReserve(t, 1_010_099, "0", 56)
	require.Equal(t, "capped", row(aave).Excluded)
	for want, bits := range map[string][]int{"closed": {}, "frozen": {56, 57}, "paused": {56, 60}} {
		s.setReserve(t, 0, "0", bits...)
		require.Equal(t, want, row(aave).Excluded)
		require.Equal(t, want == "frozen", *row(aave).WithdrawableNow != "0", want)
	}

	s.Transact(t, s.cfg.ListaVaults[0], listaABI.PackSetVault(e18("1e6"), e18("9999"), zero, false))
	require.Equal(t, "capped", row(lista).Excluded)
	s.Transact(t, s.cfg.ListaVaults[0], listaABI.PackSetVault(e18("1e6"), e18("1e6"), zero, true))
	require.Equal(t, "restricted", row(lista).Excluded)

	c := comptrollerABI
	for _, change := range []struct {
		want  string
		calls [][]byte
	}{
		{"capped", [][]byte{c.PackSetSupplyCap(s.vToken, e18("1009999"))}},
		{"closed", [][]byte{c.PackSetSupplyCap(s.vToken, zero)}},
		{"paused", [][]byte{c.PackSetActionPaused(s.vToken, 0, true)}},
		{"paused", [][]byte{c.PackSetActionPaused(s.vToken, 0, false), c.PackSetProtocolPaused(true)}},
	} {
		s.Transact(t, s.cfg.Comptroller, change.calls...)
		require.Equal(t, change.want, row(venus).Excluded)
	}

	a = run(t, s.agent(), "USDT")
	require.Equal(t, "no_venue", a.Verdict)
	require.Nil(t, a.Best)
	require.Len(t, a.Warnings, 3)
	require.Equal(t, "stay", run(t, s.agent(), "USDT", "from", "aave").Verdict, "money may stay where no more is taken")
}

func TestAMoveMustRepayItsCostAndBePossible(t *testing.T) {
	t.Parallel()
	s := newStandIns(t)
	fromVenus := func(days string) analysis { return run(t, s.agent(), "USDT", "from", "venus", "days", days) }

	a := fromVenus("30")
	require.Equal(t, []string{"Withdraw 10000 USDT from Venus.", "Deposit 10000 USDT in Aave."}, a.advice())
	require.Equal(t, "0.3468", *a.SwitchCostUSD, "578,000 gas at 1 gwei and $600")
	require.Equal(t, "stay", fromVenus("2").Verdict, "$0.70 is twice the cost, but under a dollar")

	a = run(t, s.agent(), "USDT", "from", "aave")
	require.Equal(t, "stay", a.Verdict)
	require.Equal(t, []string{"3.6", "3.6"}, rates(a.Venues[0]), "money that is in already dilutes nothing")
	require.Nil(t, a.GainUSD)

	s.Transact(t, s.cfg.Comptroller, comptrollerABI.PackSetTreasuryPercent(e18("0.001")))
	a = fromVenus("30")
	require.Equal(t, []string{"stay", "10.3468"}, []string{a.Verdict, *a.SwitchCostUSD})
	require.Equal(t, []string{"Withdraw 10000 USDT from Venus.", "Deposit 9990 USDT in Aave."}, fromVenus("90").advice())

	s.Transact(t, s.cfg.Comptroller, comptrollerABI.PackSetActionPaused(s.vToken, 1, true))
	a = fromVenus("90")
	require.Equal(t, "stay", a.Verdict)
	require.Empty(t, a.Actions)
	require.Contains(t, a.Summary, "cannot pay it out now")
}

func TestFromMustMeanOneVenue(t *testing.T) {
	t.Parallel()
	s := newStandIns(t)
	first := s.cfg.ListaVaults[0]
	s.cfg.ListaVaults = append(s.cfg.ListaVaults, noContract)
	require.Equal(t, first.Hex(), run(t, s.agent(), "USDT", "from", "lista").Input.From, "a vault of an unknown asset is not meant")

	s.cfg.ListaVaults[1] = s.Deploy(t, &bindings.ListaVaultMetaData, listaABI.PackConstructor(s.usdt))
	markettest.RequireRefused(t, s.agent(), task("USDT", "from", "lista"), "several venues")
	require.Equal(t, "move", run(t, s.agent(), "USDT", "from", first.Hex()).Verdict)
}
