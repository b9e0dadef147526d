package yield

import (
	"encoding/json"
	"math/big"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/internal/markettest"
	"github.com/hirehall/hirehall/agents/internal/report"
	"github.com/hirehall/hirehall/internal/bindings"
)

var (
	zero       = new(big.Int)
	gwei       = big.NewInt(1e9)
	noContract = common.Address{1}
)

func decimal(text string) *big.Rat {
	value, _ := new(big.Rat).SetString(text)
	return value
}

func units(text string, decimals int) *big.Int { return part(report.Pow10(decimals), decimal(text)) }
func e18(text string) *big.Int                 { return units(text, 18) }
func e27(text string) *big.Int                 { return units(text, 27) }

// task takes its options as names and values in turn.
func task(target string, options ...string) agents.Task {
	task := agents.Task{Target: target, Options: map[string]json.RawMessage{}}
	for i := 0; i < len(options); i += 2 {
		task.Options[options[i]], _ = json.Marshal(options[i+1])
	}
	return task
}

func run(t *testing.T, agent agents.FirstParty, target string, options ...string) (a analysis) {
	t.Helper()
	content, err := agent.Run(t.Context(), task(target, options...))
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(content, &a))
	return a
}

// at returns the first row of a protocol.
func (a analysis) at(t *testing.T, p *protocol) venueRow {
	t.Helper()
	for _, row := range a.Venues {
		if row.Venue == p.id() {
			return row
		}
	}
	t.Fatalf("the report has no row for %s", p.name)
	return venueRow{}
}

func (a analysis) advice() (sentences []string) {
	for _, action := range a.Actions {
		sentences = append(sentences, action.Summary)
	}
	return sentences
}

// standIns lend USDT in three venues of 1,000,000 each. Venus pays 2.25%, Aave 3.6% and Lista 1.8%.
type standIns struct {
	*markettest.Chain
	cfg          Config
	usdt, vToken common.Address
	reserve      bindings.AavePoolReserve
}

func newStandIns(t *testing.T) *standIns {
	t.Helper()
	s := &standIns{Chain: markettest.Start(t)}
	s.cfg = Config{ChainID: markettest.ChainID, Comptroller: s.Deploy(t, &bindings.ComptrollerMetaData, nil), GasPrice: gwei}
	s.usdt = s.Deploy(t, &bindings.TokenMetaData, tokenABI.PackConstructor("", "USDT", 18, s.Owner.Address()))
	s.list(t, "vBNB", common.Address{}, "600")
	s.vToken = s.list(t, "vUSDT", s.usdt, "1")
	s.Transact(t, s.vToken, vTokenABI.PackSetCash(e18("5e5")), vTokenABI.PackSetPosition(stranger, e18("1e6"), zero))
	s.Transact(t, s.cfg.Comptroller, comptrollerABI.PackSetSupplyCap(s.vToken, e18("2e6")))
	s.useModel(t, 1e7, false)

	total := func(tokens string) common.Address {
		return s.Deploy(t, &bindings.AaveTokenMetaData, bindings.NewAaveToken().PackConstructor(e18(tokens)))
	}
	s.reserve = bindings.AavePoolReserve{
		LiquidityIndex: e27("1.25"), LiquidityRate: e27("0.036"), AToken: total("1e6"), DebtToken: total("8e5"),
		BorrowIndex: zero, BorrowRate: zero, StableRate: zero, UpdatedAt: zero, AccruedToTreasury: e18("80"), Unbacked: zero, IsolatedDebt: zero,
	}
	s.usePool(t, false)

	vault := s.Deploy(t, &bindings.ListaVaultMetaData, listaABI.PackConstructor(s.usdt))
	s.cfg.ListaVaults = []common.Address{vault}
	s.Transact(t, vault, listaABI.PackSetVault(e18("1e6"), e18("5e6"), e18("0.1"), false))
	// The vault has a quarter of a market that is 80% lent at 6.3072% and keeps a fifth, and as much again lying idle.
	s.setListaMarket(t, 1, vault, "2e6", "1.6e6", "0.25")
	s.setListaMarket(t, 2, common.Address{}, "5e5", "0", "1")
	return s
}

func (s *standIns) agent() agents.FirstParty { return New(s.Client, s.cfg) }

func (s *standIns) list(t *testing.T, symbol string, token common.Address, price string) common.Address {
	t.Helper()
	address := s.Deploy(t, &bindings.VTokenMetaData, vTokenABI.PackConstructor(symbol, token, e18("1")))
	s.Transact(t, s.cfg.Comptroller, comptrollerABI.PackListMarket(address), comptrollerABI.PackSetPrices(address, e18(price), zero, zero))
	return address
}

func (s *standIns) useModel(t *testing.T, blocksPerYear int64, twoKinks bool) {
	t.Helper()
	model := s.Deploy(t, &bindings.RateModelMetaData, rateModelABI.PackConstructor(e18("0.1"), big.NewInt(blocksPerYear), twoKinks))
	s.Transact(t, s.vToken, vTokenABI.PackSetLending(model, e18("5e5"), zero, e18("0.1")))
}

func (s *standIns) usePool(t *testing.T, legacy bool) {
	t.Helper()
	curve := bindings.AavePoolCurve{OptimalUsage: e27("0.8"), BaseRate: e27("0.01"), Slope1: e27("0.04"), Slope2: e27("0.6")}
	s.cfg.AavePool = s.Deploy(t, &bindings.AavePoolMetaData, aaveABI.PackConstructor(curve, legacy))
	if legacy {
		s.reserve.Strategy = s.cfg.AavePool
	}
	s.setReserve(t, 0, "0", 56)
}

// setReserve spells out Aave's layout, so that a wrong constant in the agent shows.
func (s *standIns) setReserve(t *testing.T, supplyCap int64, deficit string, bits ...int) {
	t.Helper()
	config := plus(new(big.Int).Lsh(big.NewInt(supplyCap), 116), new(big.Int).Lsh(big.NewInt(1000), 64))
	// These border on the reserve factor and the cap.
	for _, bit := range append(bits, 63, 80, 115, 152) {
		config.SetBit(config, bit, 1)
	}
	s.reserve.Configuration = config
	s.Transact(t, s.cfg.AavePool, aaveABI.PackSetReserve(s.usdt, s.reserve, e18("2e5"), e18(deficit)))
}

func (s *standIns) setListaMarket(t *testing.T, id int64, irm common.Address, supply, borrow, share string) {
	t.Helper()
	shares := e18("3e12")
	s.Transact(t, s.cfg.ListaVaults[0], listaABI.PackSetMarket(
		bindings.ListaVaultParams{LoanToken: s.usdt, Irm: irm, Lltv: big.NewInt(id)},
		bindings.ListaVaultMarket{Supply: e18(supply), SupplyShares: shares, Borrow: e18(borrow), BorrowShares: zero, UpdatedAt: zero, Fee: e18("0.2")},
		part(shares, decimal(share)), big.NewInt(2e9)))
}
