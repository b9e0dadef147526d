//go:build interop

package yield

import (
	"encoding/json"
	"math/big"
	"os"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/internal/markettest"
	"github.com/hirehall/hirehall/agents/internal/venustest"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/internal/testenv"
)

// Where the packages keep their compiled contracts.
const (
	aaveCore  = "@aave/core-v3/artifacts/contracts/"
	venusCore = "@venusprotocol/venus-protocol/artifacts/contracts/"
)

// realLenders is the makers' bytecode. Admin lends and borrows, and buyer takes the advice.
type realLenders struct {
	*venustest.Venus
	*markettest.Chain
	buyer *chain.Wallet
	cfg   Config

	provider, pool, configurator, oracle venustest.Contract
}

func newRealVenus(t *testing.T) *realLenders {
	t.Helper()
	c := markettest.Start(t)
	l := &realLenders{Venus: venustest.Deploy(t, c.Client, c.Owner), Chain: c, buyer: chain.NewWallet(c.Client, devnet.Key("buyer"))}
	l.cfg = Config{ChainID: markettest.ChainID, Comptroller: l.Comptroller.Address, GasPrice: big.NewInt(1e8)}
	_, err := l.Admin.Send(t.Context(), ethereum.CallMsg{To: new(l.buyer.Address()), Value: e18("1000")})
	require.NoError(t, err)
	l.BNB.Supply(t, l.Admin, "10000")
	l.Comptroller.Send(t, l.Admin, "enterMarkets", []common.Address{l.BNB.Address})
	return l
}

func (l *realLenders) agent() agents.FirstParty { return New(l.Client, l.cfg) }

func (l *realLenders) lendOnVenus(t *testing.T, symbol string, decimals uint8, price, supply, borrow string) venustest.Market {
	t.Helper()
	m := l.AddMarket(t, venustest.Terms{Symbol: symbol, Decimals: decimals, Price: price, Factor: "0.7", Threshold: "0.8"})
	m.Send(t, l.Admin, "_setReserveFactor", e18("0.13"))
	m.Supply(t, l.Admin, supply)
	m.Send(t, l.Admin, "borrow", m.Units(borrow))
	return m
}

// wrappedCoin deploys the WETH9 in Aave's package under the symbol WBNB, since
// the WBNB in Venus's package has no totalSupply and so cannot be listed.
func (l *realLenders) wrappedCoin(t *testing.T) venustest.Contract {
	t.Helper()
	const source, pushWETH, pushWBNB = aaveCore + "dependencies/weth/WETH9", "630ae8aa8960e31b", "6357424e4260e01b"
	data, err := os.ReadFile(testenv.Interop(t, "node_modules", source+".sol", "WETH9.json"))
	require.NoError(t, err)
	var artifact struct{ Bytecode string }
	require.NoError(t, json.Unmarshal(data, &artifact))
	receipt, err := l.Admin.Send(t.Context(), ethereum.CallMsg{Data: common.FromHex(strings.Replace(artifact.Bytecode, pushWETH, pushWBNB, 1))})
	require.NoError(t, err)
	return l.Create(t, source).At(receipt.ContractAddress)
}

// addAave deploys a Pool in which Admin has ample collateral.
func (l *realLenders) addAave(t *testing.T) {
	t.Helper()
	admin := l.Admin.Address()
	l.provider = l.Create(t, aaveCore+"protocol/configuration/PoolAddressesProvider", "test", admin)
	l.provider.Send(t, l.Admin, "setACLAdmin", admin)
	access := l.Create(t, aaveCore+"protocol/configuration/ACLManager", l.provider.Address)
	l.provider.Send(t, l.Admin, "setACLManager", access.Address)
	access.Send(t, l.Admin, "addPoolAdmin", admin)
	behindProxy := func(name string, args ...any) venustest.Contract {
		implementation := l.Create(t, aaveCore+"protocol/pool/"+name, args...)
		l.provider.Send(t, l.Admin, "set"+name+"Impl", implementation.Address)
		return implementation.At(l.provider.Call(t, "get"+name)[0].(common.Address))
	}
	l.pool, l.configurator = behindProxy("Pool", l.provider.Address), behindProxy("PoolConfigurator")
	l.oracle = l.Create(t, aaveCore+"mocks/oracle/PriceOracle")
	l.provider.Send(t, l.Admin, "setPriceOracle", l.oracle.Address)
	l.cfg.AavePool = l.pool.Address

	gold := venustest.Market{Token: l.Create(t, venusCore+"test/MockToken", "GOLD", "GOLD", uint8(18)), Decimals: 18}
	l.listOnAave(t, gold)
	l.configurator.Send(t, l.Admin, "configureReserveAsCollateral", gold.Token.Address, big.NewInt(7000), big.NewInt(8000), big.NewInt(10500))
	l.supplyOnAave(t, gold, "1e9")
}

func (l *realLenders) listOnAave(t *testing.T, m venustest.Market) {
	t.Helper()
	type reserve struct {
		ATokenImpl, StableDebtTokenImpl, VariableDebtTokenImpl                       common.Address
		UnderlyingAssetDecimals                                                      uint8
		InterestRateStrategyAddress, UnderlyingAsset, Treasury, IncentivesController common.Address
		ATokenName, ATokenSymbol, VariableDebtTokenName, VariableDebtTokenSymbol     string
		StableDebtTokenName, StableDebtTokenSymbol                                   string
		Params                                                                       []byte
	}
	implementation := func(name string) common.Address {
		return l.Create(t, aaveCore+"protocol/tokenization/"+name, l.pool.Address).Address
	}
	strategy := l.Create(t, aaveCore+"protocol/pool/DefaultReserveInterestRateStrategy", l.provider.Address,
		e27("0.8"), e27("0.003"), e27("0.07"), e27("0.2"), zero, zero, zero, zero, zero)
	token := m.Token.Address
	l.configurator.Send(t, l.Admin, "initReserves", []reserve{{
		ATokenImpl: implementation("AToken"), StableDebtTokenImpl: implementation("StableDebtToken"), VariableDebtTokenImpl: implementation("VariableDebtToken"),
		UnderlyingAssetDecimals: m.Decimals, InterestRateStrategyAddress: strategy.Address, UnderlyingAsset: token, Treasury: stranger,
	}})
	l.oracle.Send(t, l.Admin, "setAssetPrice", token, big.NewInt(1e8))
	l.configurator.Send(t, l.Admin, "setReserveBorrowing", token, true)
	l.configurator.Send(t, l.Admin, "setReserveFactor", token, big.NewInt(1700))
}

func (l *realLenders) supplyOnAave(t *testing.T, m venustest.Market, tokens string) {
	t.Helper()
	m.Token.Send(t, l.Admin, "faucet", m.Units(tokens))
	m.Token.Send(t, l.Admin, "approve", l.pool.Address, m.Units(tokens))
	l.pool.Send(t, l.Admin, "supply(address,uint256,address,uint16)", m.Token.Address, m.Units(tokens), l.Admin.Address(), uint16(0))
}

func (l *realLenders) borrowOnAave(t *testing.T, m venustest.Market, tokens string) {
	t.Helper()
	variableRate := big.NewInt(2)
	l.pool.Send(t, l.Admin, "borrow(address,uint256,uint256,uint16,address)", m.Token.Address, m.Units(tokens), variableRate, uint16(0), l.Admin.Address())
}

// carryOut does what the actions say, knowing nothing but their fields.
func (l *realLenders) carryOut(t *testing.T, actions []action) {
	t.Helper()
	require.NotEmpty(t, actions)
	for _, a := range actions {
		if a.Approve != "" {
			require.NoError(t, l.transact(t, a.Approve, "approve(address,uint256)", "", a.Contract, a.Units))
		}
		require.NoError(t, l.transact(t, a.Contract, a.Function, a.Value, a.Args...), a.Summary)
	}
}

// transact sends a call as the buyer. Every argument is one word: an address or a number.
func (l *realLenders) transact(t *testing.T, to, signature, value string, args ...string) error {
	t.Helper()
	msg := ethereum.CallMsg{To: new(common.HexToAddress(to)), Gas: 2_000_000, Data: crypto.Keccak256([]byte(signature))[:4]}
	if value != "" {
		msg.Value = units(value, 0)
	}
	for _, arg := range args {
		word, ok := new(big.Int).SetString(strings.Replace(arg, "WALLET", l.buyer.Address().Hex(), 1), 0)
		require.True(t, ok, arg)
		msg.Data = append(msg.Data, common.BigToHash(word).Bytes()...)
	}
	_, err := l.buyer.Send(t.Context(), msg)
	return err
}
