package grid

import (
	"encoding/json"
	"math/big"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/internal/assets"
	"github.com/hirehall/hirehall/agents/internal/markettest"
	"github.com/hirehall/hirehall/agents/internal/pancake"
	"github.com/hirehall/hirehall/agents/internal/report"
	"github.com/hirehall/hirehall/internal/bindings"
)

var (
	gwei  = big.NewInt(1e9)
	zero  = new(big.Int)
	venus = bindings.NewComptroller()
)

func run(t *testing.T, agent agents.FirstParty, target, options string) (a analysis) {
	t.Helper()
	content, err := agent.Run(t.Context(), taskOf(t, target, options))
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(content, &a))
	return a
}

func requireUnknown(t *testing.T, agent agents.FirstParty, cause string) {
	t.Helper()
	markettest.RequireUnknown(t, agent, agents.Task{Target: "BNB/USDT"}, cause)
}

// A world is a chain with a stand-in for Venus, on which owner is rich.
type world struct {
	*markettest.Chain
	cfg Config
}

func newWorld(t *testing.T) *world {
	t.Helper()
	w := &world{Chain: markettest.Start(t)}
	w.cfg = Config{ChainID: markettest.ChainID, Comptroller: w.Deploy(t, &bindings.ComptrollerMetaData, nil), GasPrice: gwei}
	return w
}

func (w *world) agent() agents.FirstParty { return New(w.Client, w.cfg) }

// list gives a token a Venus market and a price in whole dollars.
func (w *world) list(t *testing.T, listed token, dollars int) (market common.Address) {
	t.Helper()
	market = w.Deploy(t, &bindings.VTokenMetaData, bindings.NewVToken().PackConstructor("v"+listed.symbol, listed.address, zero))
	w.Transact(t, w.cfg.Comptroller, venus.PackListMarket(market))
	w.Transact(t, w.cfg.Comptroller, venus.PackSetPrices(market, scaled(whole(dollars), report.Pow10(assets.PriceDecimals-listed.decimals)), zero, zero))
	return market
}

// standIns add PancakeSwap's stand-ins, WBNB at $600 and a USDT of 6 decimals.
type standIns struct {
	*world
	wbnb, usdt   token
	vWBNB, vUSDT common.Address
}

func newStandIns(t *testing.T) *standIns {
	t.Helper()
	s := &standIns{world: newWorld(t)}
	s.cfg.Factory = s.Deploy(t, &bindings.PancakeFactoryMetaData, nil)
	s.cfg.Quoter = s.Deploy(t, &bindings.PancakeQuoterMetaData, bindings.NewPancakeQuoter().PackConstructor(s.cfg.Factory))
	s.wbnb, s.usdt = s.token(t, "WBNB", 18), s.token(t, "USDT", 6)
	s.vWBNB, s.vUSDT = s.list(t, s.wbnb, 600), s.list(t, s.usdt, 1)
	return s
}

func (s *standIns) token(t *testing.T, symbol string, decimals uint8) token {
	t.Helper()
	address := s.Deploy(t, &bindings.TokenMetaData, erc20.PackConstructor("", symbol, decimals, common.Address{}))
	return token{address: address, symbol: symbol, decimals: int(decimals)}
}

// pool lists a pool in which one base costs 600 of quote, and that holds depth of quote.
func (s *standIns) pool(t *testing.T, base, quote token, fee int64, depth int, past path) common.Address {
	t.Helper()
	tokens, held := []token{base, quote}, []*big.Int{base.units(big.NewRat(int64(depth), 600)), quote.units(whole(depth))}
	price := new(big.Rat).SetFrac(quote.units(whole(600)), base.units(one))
	if base.address.Cmp(quote.address) > 0 {
		tokens, price = []token{quote, base}, price.Inv(price)
	}
	root, liquidity := pancake.SqrtOf(price), new(big.Int).Sqrt(new(big.Int).Mul(held[0], held[1]))
	tick, ticks := pancake.TickAt(root), []*big.Int{}
	for _, offset := range past.ticks {
		ticks = append(ticks, big.NewInt(int64(tick+offset)))
	}
	pool := s.Deploy(t, &bindings.PancakePoolMetaData, poolABI.PackConstructor(tokens[0].address, tokens[1].address, big.NewInt(fee), big.NewInt(1)))
	s.Transact(t, pool, poolABI.PackSetState(root, big.NewInt(int64(tick)), liquidity))
	s.Transact(t, pool, poolABI.PackSetHistory(uint32(past.hold), ticks))
	s.Transact(t, s.cfg.Factory, bindings.NewPancakeFactory().PackSetPool(base.address, quote.address, big.NewInt(fee), pool))
	return pool
}
