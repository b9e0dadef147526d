package rebalance

import (
	"encoding/json"
	"math/big"
	"os"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/internal/markettest"
	"github.com/hirehall/hirehall/agents/internal/pancake"
	"github.com/hirehall/hirehall/agents/internal/report"
	"github.com/hirehall/hirehall/internal/bindings"
	"github.com/hirehall/hirehall/internal/testenv"
)

var (
	provider = common.HexToAddress("0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed")
	zero     = new(big.Int)
	gwei     = big.NewInt(1e9)
	venus    = bindings.NewComptroller()
)

func TestMain(m *testing.M) { os.Exit(testenv.Seeded(m, 200)) }

// A testChain has a Venus stand-in with no market. The role "provider" is rich on it.
type testChain struct {
	*markettest.Chain
	comptroller common.Address
}

func startChain(t *testing.T) *testChain {
	t.Helper()
	c := markettest.Start(t, "provider")
	return &testChain{c, c.Deploy(t, &bindings.ComptrollerMetaData, nil)}
}

// list has the oracle price a token of 18 decimals, and returns its market.
func (c *testChain) list(t *testing.T, token common.Address, price string) common.Address {
	t.Helper()
	market := c.Deploy(t, &bindings.VTokenMetaData, bindings.NewVToken().PackConstructor("vToken", token, zero))
	c.Transact(t, c.comptroller, venus.PackListMarket(market))
	c.Transact(t, c.comptroller, venus.PackSetPrices(market, units(price, 18), zero, zero))
	return market
}

// standIns have a pool whose token0 is WBNB, at 600 of token1, USDT.
type standIns struct {
	*testChain
	cfg                         Config
	agent                       agents.FirstParty
	pool, wbnb, usdt, bnbMarket common.Address
	positions                   int64
}

// tick600 is the highest multiple of 10 below the tick of the price 600.
const tick600 = 63_970

func newStandIns(t *testing.T) *standIns {
	t.Helper()
	s := &standIns{testChain: startChain(t)}
	s.cfg = Config{
		ChainID: markettest.ChainID, Comptroller: s.comptroller, Router: common.Address{7}, GasPrice: gwei,
		Factory:         s.Deploy(t, &bindings.PancakeFactoryMetaData, nil),
		PositionManager: s.Deploy(t, &bindings.PancakePositionsMetaData, nil),
		MasterChef:      s.Deploy(t, &bindings.PancakeMasterChefMetaData, nil),
	}
	s.cfg.Quoter = s.Deploy(t, &bindings.PancakeQuoterMetaData, bindings.NewPancakeQuoter().PackConstructor(s.cfg.Factory))
	s.agent = New(s.Client, s.cfg)
	s.wbnb, s.usdt = s.tokens(t, "WBNB", "USDT")
	s.bnbMarket = s.list(t, s.wbnb, "600")
	s.list(t, s.usdt, "1")
	s.pool = s.addPool(t, s.wbnb, s.usdt)
	return s
}

// tokens creates two tokens whose addresses are in that order.
func (s *standIns) tokens(t *testing.T, symbol0, symbol1 string) (token0, token1 common.Address) {
	t.Helper()
	for token0.Cmp(token1) >= 0 {
		token0, token1 = s.token(t, symbol0), s.token(t, symbol1)
	}
	return token0, token1
}

func (s *standIns) token(t *testing.T, symbol string) common.Address {
	t.Helper()
	return s.Deploy(t, &bindings.TokenMetaData, erc20.PackConstructor("", symbol, 18, common.Address{}))
}

func (s *standIns) addPool(t *testing.T, token0, token1 common.Address) common.Address {
	t.Helper()
	pool := s.Deploy(t, &bindings.PancakePoolMetaData, poolABI.PackConstructor(token0, token1, big.NewInt(500), big.NewInt(10)))
	s.Transact(t, s.cfg.Factory, bindings.NewPancakeFactory().PackSetPool(token0, token1, big.NewInt(500), pool))
	s.setPool(t, pool, "600", "2e24")
	return pool
}

func (s *standIns) setPool(t *testing.T, pool common.Address, price, liquidity string) {
	t.Helper()
	root := pancake.SqrtOf(rat(price))
	s.Transact(t, pool, poolABI.PackSetState(root, big.NewInt(int64(pancake.TickAt(root))), units(liquidity, 0)))
}

// add gives provider a WBNB/USDT position with bounds that far from tick600, and returns its id.
func (s *standIns) add(t *testing.T, lower, upper int64, liquidity string) string {
	t.Helper()
	return s.addOf(t, s.wbnb, s.usdt, lower, upper, liquidity)
}

func (s *standIns) addOf(t *testing.T, token0, token1 common.Address, lower, upper int64, liquidity string) string {
	t.Helper()
	s.positions++
	id := big.NewInt(s.positions)
	s.Transact(t, s.cfg.PositionManager, managerABI.PackSetPosition(id, provider, bindings.PancakePositionsPosition{
		Nonce: zero, Token0: token0, Token1: token1, Fee: big.NewInt(500),
		TickLower: big.NewInt(tick600 + lower), TickUpper: big.NewInt(tick600 + upper), Liquidity: units(liquidity, 0),
		FeeGrowthInside0LastX128: zero, FeeGrowthInside1LastX128: zero, TokensOwed0: zero, TokensOwed1: zero,
	}))
	return id.String()
}

// taskFor has no option if width is empty.
func taskFor(target, width string) agents.Task {
	task := agents.Task{Target: target}
	if width != "" {
		task.Options = map[string]json.RawMessage{"widthPct": []byte(width)}
	}
	return task
}

func run(t *testing.T, agent agents.FirstParty, target, width string) (a analysis) {
	t.Helper()
	content, err := agent.Run(t.Context(), taskFor(target, width))
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(content, &a))
	return a
}

func requireUnknown(t *testing.T, agent agents.FirstParty, target, cause string) {
	t.Helper()
	markettest.RequireUnknown(t, agent, agents.Task{Target: target}, cause)
}

func (a analysis) kinds() (kinds []string) {
	for _, step := range a.Actions {
		kinds = append(kinds, step.Kind)
	}
	return kinds
}

func rat(decimal string) *big.Rat {
	value, _ := new(big.Rat).SetString(decimal)
	return value
}

func float(decimal string) float64 {
	value, _ := rat(decimal).Float64()
	return value
}

func units(decimal string, decimals int) *big.Int {
	value := rat(decimal)
	scaled := new(big.Int).Mul(value.Num(), report.Pow10(decimals))
	return scaled.Quo(scaled, value.Denom())
}
