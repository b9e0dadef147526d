//go:build interop

package rebalance

import (
	"math/big"
	"reflect"
	"testing"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/internal/markettest"
	"github.com/hirehall/hirehall/agents/internal/pancake"
	"github.com/hirehall/hirehall/agents/internal/pancaketest"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/devnet"
)

// An exchange is the makers' PancakeSwap, with a stand-in for the dollar prices only.
type exchange struct {
	*pancaketest.Pancake
	agent agents.FirstParty
	user  *chain.Wallet
	usdt  pancaketest.Contract
}

func newExchange(t *testing.T) *exchange {
	t.Helper()
	c := startChain(t)
	e := &exchange{Pancake: pancaketest.Deploy(t, c.Client, c.Owner), user: chain.NewWallet(c.Client, devnet.Key("provider"))}
	e.usdt = e.Token(t, "USDT", 18)
	c.list(t, e.WBNB.Address, "600")
	c.list(t, e.usdt.Address, "1")
	e.agent = New(c.Client, Config{
		ChainID: markettest.ChainID, Comptroller: c.comptroller, GasPrice: gwei, Factory: e.Factory.Address,
		PositionManager: e.Manager.Address, MasterChef: e.MasterChef.Address, Quoter: e.Quoter.Address, Router: e.Router.Address,
	})
	return e
}

// A market is a pool with a full-range position of a stranger's. Ticks are given from where it started.
type market struct {
	pancaketest.Pool
	origin int
}

func (e *exchange) market(t *testing.T, base pancaketest.Contract, fee int64, spacing int, price, depth string) market {
	t.Helper()
	pool := e.AddPool(t, base, e.usdt, fee, rat(price))
	pool.Mint(t, e.Admin.Address(), pancake.FullRange(spacing), units(depth, 0))
	return market{pool, pool.Tick(t) / spacing * spacing}
}

func (m market) open(t *testing.T, owner common.Address, lower, upper int, liquidity string) *big.Int {
	t.Helper()
	return m.Mint(t, owner, pancake.Range{Lower: m.origin + lower, Upper: m.origin + upper}, units(liquidity, 0))
}

// arguments builds a call from named values, by the makers' ABI.
func arguments(t *testing.T, method abi.Method, named args) (values []any) {
	t.Helper()
	var build func(name string, kind abi.Type) reflect.Value
	build = func(name string, kind abi.Type) reflect.Value {
		switch {
		case kind.T == abi.TupleTy:
			tuple := reflect.New(kind.TupleType).Elem()
			for i, field := range kind.TupleRawNames {
				tuple.Field(i).Set(build(field, *kind.TupleElems[i]))
			}
			return tuple
		case name == "deadline":
			return reflect.ValueOf(abi.MaxUint256)
		}
		require.Contains(t, named, name)
		if kind.T == abi.AddressTy {
			return reflect.ValueOf(common.HexToAddress(named[name]))
		}
		return reflect.ValueOf(units(named[name], 0))
	}
	for _, input := range method.Inputs {
		values = append(values, build(input.Name, input.Type).Interface())
	}
	return values
}

// requireExact holds a report's amounts and fees to what the manager would pay.
func (e *exchange) requireExact(t *testing.T, id *big.Int) analysis {
	t.Helper()
	a := run(t, e.agent, id.String(), "")
	holder, all := e.Manager.Call(t, common.Address{}, "ownerOf", id)[0].(common.Address), "340282366920938463463374607431768211455"
	named := args{
		"tokenId": id.String(), "liquidity": a.Liquidity, "amount0Min": "0", "amount1Min": "0",
		"recipient": a.Owner, "amount0Max": all, "amount1Max": all,
	}
	amounts := e.Manager.Call(t, holder, "decreaseLiquidity", arguments(t, e.Manager.ABI.Methods["decreaseLiquidity"], named)...)
	fees := e.Manager.Call(t, holder, "collect", arguments(t, e.Manager.ABI.Methods["collect"], named)...)
	for i, token := range a.Tokens {
		require.Equal(t, amounts[i].(*big.Int).String(), units(token.Amount, token.Decimals).String())
		require.Equal(t, fees[i].(*big.Int).String(), units(token.Fees, token.Decimals).String())
		require.NotEqual(t, "0", token.Fees)
	}
	require.Equal(t, e.user.Address().Hex(), a.Owner)
	return a
}

// carryOut sends a report's actions as they are written, and returns the gas that they took.
func (e *exchange) carryOut(t *testing.T, m market, a analysis) (gas uint64) {
	t.Helper()
	contracts := map[string]pancaketest.Contract{}
	for _, c := range []pancaketest.Contract{e.Manager, e.MasterChef, e.Router, m.Tokens[0], m.Tokens[1]} {
		contracts[c.Address.Hex()] = c
	}
	for _, step := range a.Actions {
		contract, sent := contracts[step.Contract], false
		for _, token := range []string{step.Approve, step.AlsoApprove} {
			if token != "" {
				gas += contracts[token].Send(t, e.user, "approve", contract.Address, abi.MaxUint256).GasUsed
			}
		}
		for name, method := range contract.ABI.Methods {
			if method.Sig == step.Function {
				gas, sent = gas+contract.Send(t, e.user, name, arguments(t, method, step.Args)...).GasUsed, true
			}
		}
		require.True(t, sent, "%s has no %s", step.Contract, step.Function)
	}
	return gas
}

func TestAmountsAndFeesAreExactOnTheMakersBytecode(t *testing.T) {
	t.Parallel()
	e := newExchange(t)
	doge := e.Token(t, "DOGE", 8)
	for _, m := range []market{e.market(t, e.WBNB, 500, 10, "600", "1e23"), e.market(t, doge, 2500, 50, "2e9", "1e19")} {
		m.SwapTo(t, m.origin+77) // so that the counters do not start at 0
		plain, staked := m.open(t, e.user.Address(), -500, 300, "1.234567e19"), m.open(t, e.user.Address(), -400, 300, "7.654321e18")
		full := m.Mint(t, e.user.Address(), pancake.FullRange(50), units("3e17", 0))
		e.Stake(t, e.user, staked)
		m.SwapTo(t, m.origin-123)

		for _, stop := range []struct {
			offset  int
			verdict string
		}{{11, "in_range"}, {290, "near_edge"}, {300, "out_of_range"}, {901, "out_of_range"}, {-1207, "out_of_range"}, {-33, "in_range"}} {
			m.SwapTo(t, m.origin+stop.offset)
			for _, id := range []*big.Int{plain, staked} {
				a := e.requireExact(t, id)
				require.Equal(t, stop.verdict, a.Verdict, stop.offset)
				require.Equal(t, id == staked, a.Staked)
			}
			require.Equal(t, "in_range", e.requireExact(t, full).Verdict)
		}
	}
	require.Len(t, run(t, e.agent, e.user.Address().Hex(), "").OtherPositions, 5, "the wallet's list has the staked positions")
	markettest.RequireRefused(t, e.agent, agents.Task{Target: "999"}, "has no position 999")
	markettest.RequireRefused(t, e.agent, agents.Task{Target: provider.Hex()}, "holds no PancakeSwap V3 position")
}

// The pool works out its tick from its price, so a root price that is one too low would show as the tick below.
func TestRootPricesLandOnTheirTickForEveryBitOfOne(t *testing.T) {
	t.Parallel()
	e := newExchange(t)
	pool := e.AddPool(t, e.WBNB, e.usdt, 10_000, rat("1"))
	pool.Mint(t, e.Admin.Address(), pancake.FullRange(200), units("1e12", 0))
	for bit := range 20 {
		pool.SwapTo(t, 1<<bit)
		require.Equal(t, 1<<bit, pool.Tick(t))
		pool.SwapTo(t, -1<<bit-1)
		require.Equal(t, -1<<bit-1, pool.Tick(t))
	}
}

func TestTheAdviceReachesItsRangeOnTheMakersBytecode(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		drift            int
		liquidity, width string
		staked, doge     bool
	}{
		"above the range":                    {drift: 900, liquidity: "2e22"},
		"below the range, staked":            {drift: -1234, liquidity: "2e22", staked: true},
		"near the edge, a third of the pool": {drift: 470, liquidity: "1e23"},
		"in range, to a narrower one":        {drift: -250, liquidity: "5e21", width: "1"},
		"8 decimals, to a wider one":         {drift: -480, liquidity: "2e18", width: "50", doge: true},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			e := newExchange(t)
			var m market
			if c.doge {
				m = e.market(t, e.Token(t, "DOGE", 8), 2500, 50, "2e9", "2e19")
			} else {
				m = e.market(t, e.WBNB, 500, 10, "600", "2e23")
				m.open(t, e.Admin.Address(), 520, 880, "5e22") // swaps cross these bounds
			}
			id := m.open(t, e.user.Address(), -500, 500, c.liquidity)
			if c.staked {
				e.Stake(t, e.user, id)
			}
			m.SwapTo(t, m.origin+c.drift)

			a := run(t, e.agent, id.String(), c.width)
			require.Nil(t, a.Hold, a.Summary)
			gas := e.carryOut(t, m, a)
			require.InEpsilon(t, a.RebalanceCost.Gas, gas, 0.25)
			require.Equal(t, "closed", run(t, e.agent, id.String(), "").Verdict)

			after := run(t, e.agent, e.user.Address().Hex(), "")
			require.Empty(t, after.OtherPositions, "nothing is left in the old position")
			require.Equal(t, "in_range", after.Verdict)
			require.Equal(t, *a.NewRange, after.Range)
			require.InEpsilon(t, float(*a.NewLiquidity), float(after.Liquidity), 1e-6)
			require.InEpsilon(t, float(a.Swap.PriceAfter), float(after.Price), 1e-8)

			var left float64
			for i, token := range after.Tokens {
				balance := m.Tokens[i].Call(t, common.Address{}, "balanceOf", e.user.Address())[0].(*big.Int)
				price := map[bool]string{true: "1", false: after.Price}[token.Symbol == after.Quote]
				left += float(balance.String()) / float(units("1", token.Decimals).String()) * float(price)
			}
			leftPct := 100 * left / (left + float(after.Value))
			t.Logf("left over %.4f%%, gas %d of %d, cost %s%%", leftPct, gas, a.RebalanceCost.Gas, a.RebalanceCost.PctOfValue)
			require.Less(t, leftPct, 0.1)
			require.InDelta(t, float(*a.LeftOverPct), leftPct, 0.005)
		})
	}
}

func TestAPoolsOnlyProviderIsToldToHoldOnTheMakersBytecode(t *testing.T) {
	t.Parallel()
	e := newExchange(t)
	pool := e.AddPool(t, e.WBNB, e.usdt, 500, rat("600"))
	m := market{pool, pool.Tick(t) / 10 * 10}
	id := m.open(t, e.user.Address(), -500, 500, "1e22")
	m.SwapTo(t, m.origin+450)
	a := run(t, e.agent, id.String(), "")
	require.Equal(t, new("thin_pool"), a.Hold)
	require.Empty(t, a.Actions)
}
