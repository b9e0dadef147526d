package grid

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
	"github.com/hirehall/hirehall/agents/internal/assets"
	"github.com/hirehall/hirehall/agents/internal/pancake"
	"github.com/hirehall/hirehall/agents/internal/report"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/internal/bindings"
)

const testChainID = 1337

var (
	gwei  = big.NewInt(1e9)
	zero  = new(big.Int)
	venus = bindings.NewComptroller()
)

func dial(t *testing.T, url string) *chain.Client {
	t.Helper()
	client, err := chain.Dial(url)
	require.NoError(t, err)
	t.Cleanup(client.Close)
	return client
}

func run(t *testing.T, agent *Agent, target, options string) (a analysis) {
	t.Helper()
	content, err := agent.Run(t.Context(), taskOf(t, target, options))
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(content, &a))
	return a
}

// requireUnknown checks that the agent gives no report on BNB/USDT, and no refusal either,
// so that it is asked again.
func requireUnknown(t *testing.T, agent *Agent, cause string) {
	t.Helper()
	content, err := agent.Run(t.Context(), agents.Task{Target: "BNB/USDT"})
	require.ErrorContains(t, err, cause)
	require.Nil(t, content)
	_, refused := errors.AsType[*agents.Refusal](err)
	require.False(t, refused)
}

// A world is a chain with a stand-in for Venus, on which owner is rich.
type world struct {
	chain  *devnet.Chain
	client *chain.Client
	owner  *chain.Wallet
	cfg    Config
}

func newWorld(t *testing.T) *world {
	t.Helper()
	key := devnet.Key("owner")
	c, err := devnet.StartChain(devnet.ChainOptions{
		ID: testChainID, BlockTime: 20 * time.Millisecond,
		Alloc: types.GenesisAlloc{crypto.PubkeyToAddress(key.PublicKey): {Balance: report.Pow10(27)}},
	})
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, c.Close()) })
	w := &world{chain: c, client: dial(t, c.URL())}
	w.owner = chain.NewWallet(w.client, key)
	w.cfg = Config{ChainID: testChainID, Comptroller: w.deploy(t, &bindings.ComptrollerMetaData, nil), GasPrice: gwei}
	return w
}

func (w *world) agent() *Agent { return New(w.client, w.cfg) }

func (w *world) deploy(t *testing.T, contract *bind.MetaData, args []byte) common.Address {
	t.Helper()
	receipt, err := w.owner.Send(t.Context(), ethereum.CallMsg{Data: append(common.FromHex(contract.Bin), args...)})
	require.NoError(t, err)
	return receipt.ContractAddress
}

func (w *world) send(t *testing.T, to common.Address, data []byte) {
	t.Helper()
	_, err := w.owner.Send(t.Context(), ethereum.CallMsg{To: &to, Data: data})
	require.NoError(t, err)
}

// list gives a token a Venus market and a price in whole dollars.
func (w *world) list(t *testing.T, listed token, dollars int) (market common.Address) {
	t.Helper()
	market = w.deploy(t, &bindings.VTokenMetaData, bindings.NewVToken().PackConstructor("v"+listed.symbol, listed.address, zero))
	w.send(t, w.cfg.Comptroller, venus.PackListMarket(market))
	w.send(t, w.cfg.Comptroller, venus.PackSetPrices(market, scaled(whole(dollars), report.Pow10(assets.PriceDecimals-listed.decimals)), zero, zero))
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
	s.cfg.Factory = s.deploy(t, &bindings.PancakeFactoryMetaData, nil)
	s.cfg.Quoter = s.deploy(t, &bindings.PancakeQuoterMetaData, bindings.NewPancakeQuoter().PackConstructor(s.cfg.Factory))
	s.wbnb, s.usdt = s.token(t, "WBNB", 18), s.token(t, "USDT", 6)
	s.vWBNB, s.vUSDT = s.list(t, s.wbnb, 600), s.list(t, s.usdt, 1)
	return s
}

func (s *standIns) token(t *testing.T, symbol string, decimals uint8) token {
	t.Helper()
	address := s.deploy(t, &bindings.TokenMetaData, erc20.PackConstructor("", symbol, decimals, common.Address{}))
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
	pool := s.deploy(t, &bindings.PancakePoolMetaData, poolABI.PackConstructor(tokens[0].address, tokens[1].address, big.NewInt(fee), big.NewInt(1)))
	s.send(t, pool, poolABI.PackSetState(root, big.NewInt(int64(tick)), liquidity))
	s.send(t, pool, poolABI.PackSetHistory(uint32(past.hold), ticks))
	s.send(t, s.cfg.Factory, bindings.NewPancakeFactory().PackSetPool(base.address, quote.address, big.NewInt(fee), pool))
	return pool
}
