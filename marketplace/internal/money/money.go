// Package money reads what wallets hold, and what moves to and from them, in dollars.
//
// An amount is an integer with [Decimals] decimals, so sums are exact. A stablecoin counts as a dollar.
package money

import (
	"context"
	"fmt"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/internal/bindings"
)

// Decimals is how many an amount of dollars has.
const Decimals = 18

// staleAfter is just over a day, the longest that Chainlink's feeds go between updates.
const staleAfter = 25 * time.Hour

var (
	stablecoin = bindings.NewStablecoin()
	priceFeed  = bindings.NewPriceFeed()
	multicall  = bindings.NewMulticall3()
)

// A Reader reads one chain. It learns what its nodes will serve, and is not safe for concurrent use.
type Reader struct {
	client *chain.Client
	tokens []common.Address
	feed   common.Address

	decimals map[common.Address]uint8 // nil until they are read
	sources  []*source
	// No node had the state of this block, so none is asked for it or an older one.
	pruned fading
}

// NewReader returns a reader of these stablecoins. feed prices the native coin, and may be zero.
func NewReader(client *chain.Client, stablecoins []common.Address, feed common.Address) *Reader {
	r := &Reader{client: client, tokens: stablecoins, feed: feed}
	for _, node := range client.Nodes() {
		r.sources = append(r.sources, &source{Node: node, tokens: stablecoins})
	}
	return r
}

// Dollars converts an amount of a stablecoin's smallest unit.
func Dollars(amount *big.Int, decimals uint8) *big.Int {
	dollars := new(big.Int).Mul(amount, power(Decimals))
	return dollars.Quo(dollars, power(decimals))
}

func power(exponent uint8) *big.Int {
	return new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(exponent)), nil)
}

// learnDecimals also shows that each stablecoin exists.
func (r *Reader) learnDecimals(ctx context.Context) error {
	if r.decimals != nil {
		return nil
	}
	block, err := r.client.BlockNumber(ctx)
	if err != nil {
		return err
	}
	b := r.client.Batch(block)
	reads := make([]*chain.Result[uint8], len(r.tokens))
	for i, token := range r.tokens {
		reads[i] = chain.View(b, token, stablecoin.PackDecimals(), stablecoin.UnpackDecimals)
	}
	if err := b.Run(ctx); err != nil {
		return fmt.Errorf("read the stablecoins' decimals: %w", err)
	}
	decimals := map[common.Address]uint8{}
	for i, token := range r.tokens {
		if decimals[token] = reads[i].Value; reads[i].Value > Decimals {
			return fmt.Errorf("stablecoin %s has %d decimals, and at most %d can be counted", token, reads[i].Value, Decimals)
		}
	}
	r.decimals = decimals
	return nil
}

// A Balance is what a wallet holds.
type Balance struct {
	Dollars *big.Int
	// Unpriced means that it also holds some of the native coin, for which there is no price.
	Unpriced bool
}

// Balances reads each wallet's stablecoins and coin at the latest block.
func (r *Reader) Balances(ctx context.Context, wallets []common.Address) ([]Balance, error) {
	if err := r.learnDecimals(ctx); err != nil {
		return nil, err
	}
	head, err := r.client.Latest(ctx)
	if err != nil {
		return nil, err
	}
	b := r.client.Batch(head.Number)
	price := r.addPrice(b, head.Time)
	coins, tokens := make([]*chain.Result[*big.Int], len(wallets)), make([]holding, len(wallets))
	for i, wallet := range wallets {
		coins[i] = chain.View(b, chain.Multicall3, multicall.PackGetEthBalance(wallet), multicall.UnpackGetEthBalance)
		tokens[i] = r.addHolding(b, wallet, chain.View)
	}
	if err := b.Run(ctx); err != nil {
		return nil, fmt.Errorf("read balances: %w", err)
	}

	perCoin := price()
	balances := make([]Balance, len(wallets))
	for i := range wallets {
		balances[i] = Balance{Dollars: r.total(tokens[i]), Unpriced: perCoin == nil && coins[i].Value.Sign() > 0}
		if perCoin != nil {
			worth := new(big.Int).Mul(coins[i].Value, perCoin)
			balances[i].Dollars.Add(balances[i].Dollars, worth.Quo(worth, power(18)))
		}
	}
	return balances, nil
}

// addPrice adds the feed's views. Once they have run, the result gives the dollars
// for a whole coin, or nil if the price is missing, not positive or stale.
func (r *Reader) addPrice(b *chain.Batch, now uint64) func() *big.Int {
	if r.feed == (common.Address{}) {
		return func() *big.Int { return nil }
	}
	round := chain.Try(b, r.feed, priceFeed.PackLatestRoundData(), priceFeed.UnpackLatestRoundData)
	decimals := chain.Try(b, r.feed, priceFeed.PackDecimals(), priceFeed.UnpackDecimals)
	return func() *big.Int {
		oldest := big.NewInt(int64(now) - int64(staleAfter/time.Second))
		if round.Err != nil || decimals.Err != nil || round.Value.Answer.Sign() <= 0 || round.Value.UpdatedAt.Cmp(oldest) < 0 {
			return nil
		}
		return Dollars(round.Value.Answer, decimals.Value)
	}
}

// A holding is a wallet's balance of each stablecoin.
type holding []*chain.Result[*big.Int]

// A viewer is [chain.View] or [chain.Try].
type viewer func(*chain.Batch, common.Address, []byte, func([]byte) (*big.Int, error)) *chain.Result[*big.Int]

func (r *Reader) addHolding(b *chain.Batch, wallet common.Address, add viewer) holding {
	h := make(holding, len(r.tokens))
	for i, token := range r.tokens {
		h[i] = add(b, token, stablecoin.PackBalanceOf(wallet), stablecoin.UnpackBalanceOf)
	}
	return h
}

// total leaves out a token that gave no answer.
func (r *Reader) total(h holding) *big.Int {
	sum := new(big.Int)
	for i, read := range h {
		if read.Err == nil {
			sum.Add(sum, Dollars(read.Value, r.decimals[r.tokens[i]]))
		}
	}
	return sum
}
