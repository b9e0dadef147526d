package yield

import (
	"encoding/json"
	"errors"
	"math/big"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/internal/report"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/internal/bindings"
)

const testChainID = 1337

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

// A testChain is a bare chain on which owner is rich.
type testChain struct {
	url    string
	client *chain.Client
	owner  *chain.Wallet
}

func startChain(t *testing.T) testChain {
	t.Helper()
	key := devnet.Key("owner")
	c, err := devnet.StartChain(devnet.ChainOptions{
		ID: testChainID, BlockTime: 20 * time.Millisecond,
		Alloc: types.GenesisAlloc{crypto.PubkeyToAddress(key.PublicKey): {Balance: e18("1e9")}},
	})
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, c.Close()) })
	client := dial(t, c.URL())
	return testChain{c.URL(), client, chain.NewWallet(client, key)}
}

func dial(t *testing.T, url string) *chain.Client {
	t.Helper()
	client, err := chain.Dial(url)
	require.NoError(t, err)
	t.Cleanup(client.Close)
	return client
}

// task takes its options as names and values in turn.
func task(target string, options ...string) agents.Task {
	task := agents.Task{Target: target, Options: map[string]json.RawMessage{}}
	for i := 0; i < len(options); i += 2 {
		task.Options[options[i]], _ = json.Marshal(options[i+1])
	}
	return task
}

func run(t *testing.T, agent *Agent, target string, options ...string) (a analysis) {
	t.Helper()
	content, err := agent.Run(t.Context(), task(target, options...))
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(content, &a))
	return a
}

func requireRefused(t *testing.T, agent *Agent, task agents.Task, reason string) {
	t.Helper()
	var refusal *agents.Refusal
	require.ErrorAs(t, agent.Check(t.Context(), task), &refusal)
	require.Contains(t, refusal.Reason, reason)
}

// requireUnknown checks that the agent gives no report, and no refusal either,
// so that it is asked again.
func requireUnknown(t *testing.T, agent *Agent, task agents.Task, cause string) {
	t.Helper()
	content, err := agent.Run(t.Context(), task)
	require.ErrorContains(t, err, cause)
	require.Nil(t, content)
	_, refused := errors.AsType[*agents.Refusal](err)
	require.False(t, refused)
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
	testChain
	cfg          Config
	usdt, vToken common.Address
	reserve      bindings.AavePoolReserve
}

func newStandIns(t *testing.T) *standIns {
	t.Helper()
	s := &standIns{testChain: startChain(t)}
	s.cfg = Config{ChainID: testChainID, Comptroller: s.deploy(t, &bindings.ComptrollerMetaData, nil), GasPrice: gwei}
	s.usdt = s.deploy(t, &bindings.TokenMetaData, tokenABI.PackConstructor("", "USDT", 18, s.owner.Address()))
	s.list(t, "vBNB", common.Address{}, "600")
	s.vToken = s.list(t, "vUSDT", s.usdt, "1")
	s.send(t, s.vToken, vTokenABI.PackSetCash(e18("5e5")), vTokenABI.PackSetPosition(stranger, e18("1e6"), zero))
	s.send(t, s.cfg.Comptroller, comptrollerABI.PackSetSupplyCap(s.vToken, e18("2e6")))
	s.useModel(t, 1e7, false)

	total := func(tokens string) common.Address {
		return s.deploy(t, &bindings.AaveTokenMetaData, bindings.NewAaveToken().PackConstructor(e18(tokens)))
	}
	s.reserve = bindings.AavePoolReserve{
		LiquidityIndex: e27("1.25"), LiquidityRate: e27("0.036"), AToken: total("1e6"), DebtToken: total("8e5"),
		BorrowIndex: zero, BorrowRate: zero, StableRate: zero, UpdatedAt: zero, AccruedToTreasury: e18("80"), Unbacked: zero, IsolatedDebt: zero,
	}
	s.usePool(t, false)

	vault := s.deploy(t, &bindings.ListaVaultMetaData, listaABI.PackConstructor(s.usdt))
	s.cfg.ListaVaults = []common.Address{vault}
	s.send(t, vault, listaABI.PackSetVault(e18("1e6"), e18("5e6"), e18("0.1"), false))
	// The vault has a quarter of a market that is 80% lent at 6.3072% and keeps a fifth, and as much again lying idle.
	s.setListaMarket(t, 1, vault, "2e6", "1.6e6", "0.25")
	s.setListaMarket(t, 2, common.Address{}, "5e5", "0", "1")
	return s
}

func (s *standIns) agent() *Agent { return New(s.client, s.cfg) }

func (s *standIns) list(t *testing.T, symbol string, token common.Address, price string) common.Address {
	t.Helper()
	address := s.deploy(t, &bindings.VTokenMetaData, vTokenABI.PackConstructor(symbol, token, e18("1")))
	s.send(t, s.cfg.Comptroller, comptrollerABI.PackListMarket(address), comptrollerABI.PackSetPrices(address, e18(price), zero, zero))
	return address
}

func (s *standIns) useModel(t *testing.T, blocksPerYear int64, twoKinks bool) {
	t.Helper()
	model := s.deploy(t, &bindings.RateModelMetaData, rateModelABI.PackConstructor(e18("0.1"), big.NewInt(blocksPerYear), twoKinks))
	s.send(t, s.vToken, vTokenABI.PackSetLending(model, e18("5e5"), zero, e18("0.1")))
}

func (s *standIns) usePool(t *testing.T, legacy bool) {
	t.Helper()
	curve := bindings.AavePoolCurve{OptimalUsage: e27("0.8"), BaseRate: e27("0.01"), Slope1: e27("0.04"), Slope2: e27("0.6")}
	s.cfg.AavePool = s.deploy(t, &bindings.AavePoolMetaData, aaveABI.PackConstructor(curve, legacy))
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
	s.send(t, s.cfg.AavePool, aaveABI.PackSetReserve(s.usdt, s.reserve, e18("2e5"), e18(deficit)))
}

func (s *standIns) setListaMarket(t *testing.T, id int64, irm common.Address, supply, borrow, share string) {
	t.Helper()
	shares := e18("3e12")
	s.send(t, s.cfg.ListaVaults[0], listaABI.PackSetMarket(
		bindings.ListaVaultParams{LoanToken: s.usdt, Irm: irm, Lltv: big.NewInt(id)},
		bindings.ListaVaultMarket{Supply: e18(supply), SupplyShares: shares, Borrow: e18(borrow), BorrowShares: zero, UpdatedAt: zero, Fee: e18("0.2")},
		part(shares, decimal(share)), big.NewInt(2e9)))
}

func (s *standIns) deploy(t *testing.T, contract *bind.MetaData, args []byte) common.Address {
	t.Helper()
	receipt, err := s.owner.Send(t.Context(), ethereum.CallMsg{Data: append(common.FromHex(contract.Bin), args...)})
	require.NoError(t, err)
	return receipt.ContractAddress
}

func (s *standIns) send(t *testing.T, to common.Address, calls ...[]byte) {
	t.Helper()
	for _, data := range calls {
		_, err := s.owner.Send(t.Context(), ethereum.CallMsg{To: &to, Data: data})
		require.NoError(t, err)
	}
}
