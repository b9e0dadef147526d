package rebalance

import (
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/agents/internal/assets"
	"github.com/hirehall/hirehall/agents/internal/pancake"
	"github.com/hirehall/hirehall/agents/internal/report"
)

const (
	verdictClosed     = "closed"
	verdictOutOfRange = "out_of_range"
	verdictNearEdge   = "near_edge"
	verdictInRange    = "in_range"
)

// doubling is the number of ticks over which a price doubles.
const doubling = 6932

// A pair holds an amount of token0 and one of token1, in their smallest units.
type pair = [2]*big.Int

// A token is one side of a pool. Venus may not list it, and then it has no price.
type token struct {
	assets.Asset
	// standing is how well it serves to quote prices in: the higher the better.
	standing int
}

// A position is one NFT's liquidity, with its pool.
type position struct {
	pancake.Range
	id, liquidity *big.Int
	owner         common.Address
	// pendingCake is nil unless the position is staked.
	pendingCake *big.Int
	pool        pancake.Pool
	tokens      [2]token
	fees        pair
}

func (p *position) staked() bool    { return p.pendingCake != nil }
func (p *position) fullRange() bool { return p.Range == pancake.FullRange(p.pool.Spacing) }
func (p *position) amounts() pair   { return p.Amounts(p.pool.SqrtPrice, p.liquidity) }

// holdings is what the owner has after withdrawing and collecting.
func (p *position) holdings() pair {
	amounts := p.amounts()
	return pair{add(amounts[0], p.fees[0]), add(amounts[1], p.fees[1])}
}

func (p *position) verdict() string {
	switch {
	case p.liquidity.Sign() == 0:
		return verdictClosed
	case !p.Contains(p.pool.Tick):
		return verdictOutOfRange
	case nearEdge(p.Range, p.pool.Tick):
		return verdictNearEdge
	}
	return verdictInRange
}

// adrift reports whether the position has stopped earning, or is about to.
func (p *position) adrift() bool {
	return p.verdict() == verdictOutOfRange || p.verdict() == verdictNearEdge
}

// nearEdge reports whether a tick is in a range's outer tenth. In a very wide
// range that tenth is vast, so a bound that takes a doubling to reach is not near.
func nearEdge(r pancake.Range, tick int) bool {
	gap := min(tick-r.Lower, r.Upper-1-tick)
	return 10*(gap+1) <= r.Width() && gap < doubling
}

// quote is the index of the token that prices and values are given in.
func (p *position) quote() int {
	if p.tokens[0].standing > p.tokens[1].standing {
		return 0
	}
	return 1
}

func (p *position) quoteToken() *token { return &p.tokens[p.quote()] }
func (p *position) baseToken() *token  { return &p.tokens[1-p.quote()] }

// priceAt returns the price of one whole base token in whole quote tokens.
func (p *position) priceAt(sqrtPrice *big.Int) *big.Rat {
	price := pancake.Price(sqrtPrice)
	price.Mul(price, ratio(report.Pow10(p.tokens[0].Decimals), report.Pow10(p.tokens[1].Decimals)))
	if p.quote() == 0 {
		price.Inv(price)
	}
	return price
}

func (p *position) price() *big.Rat { return p.priceAt(p.pool.SqrtPrice) }

// bounds returns a range's prices. Quoting in token0 turns the range around.
func (p *position) bounds(r pancake.Range) (low, high *big.Rat) {
	low, high = p.priceAt(pancake.SqrtAt(r.Lower)), p.priceAt(pancake.SqrtAt(r.Upper))
	if p.quote() == 0 {
		return high, low
	}
	return low, high
}

// value returns what amounts are worth in whole quote tokens, at the pool's price.
func (p *position) value(amounts pair) *big.Rat {
	base := ratio(amounts[1-p.quote()], report.Pow10(p.baseToken().Decimals))
	return base.Add(base.Mul(base, p.price()), ratio(amounts[p.quote()], report.Pow10(p.quoteToken().Decimals)))
}

// usd converts whole quote tokens. It is nil if neither token has a price.
func (p *position) usd(value *big.Rat) *big.Rat {
	if p.quoteToken().PriceUSD == nil {
		return nil
	}
	return new(big.Rat).Mul(value, p.quoteToken().PriceUSD)
}

// oracleUSD counts only the tokens that the oracle prices. Anyone can send a
// wallet a position whose own pool calls it a fortune.
func (p *position) oracleUSD() *big.Rat {
	sum := new(big.Rat)
	for i, amount := range p.holdings() {
		if usd := p.tokens[i].USD(amount); usd != nil {
			sum.Add(sum, usd)
		}
	}
	return sum
}

// A feeGrowth holds one token's counters of fees per unit of liquidity, times 2^128.
type feeGrowth struct {
	global, outsideLower, outsideUpper, insideLast *big.Int
}

// earned returns the fees since the position was last touched. The counters
// are meant to wrap around, so only their differences mean anything.
func (p *position) earned(g feeGrowth) *big.Int {
	below, above := g.outsideLower, g.outsideUpper
	if p.pool.Tick < p.Lower {
		below = sub(g.global, below)
	}
	if p.pool.Tick >= p.Upper {
		above = sub(g.global, above)
	}
	growth := sub(sub(sub(g.global, below), above), g.insideLast)
	growth.Mod(growth, new(big.Int).Lsh(big.NewInt(1), 256))
	return growth.Rsh(growth.Mul(growth, p.liquidity), 128)
}

func add(x, y *big.Int) *big.Int   { return new(big.Int).Add(x, y) }
func sub(x, y *big.Int) *big.Int   { return new(big.Int).Sub(x, y) }
func ratio(x, y *big.Int) *big.Rat { return new(big.Rat).SetFrac(x, y) }
func quo(x, y *big.Rat) *big.Rat   { return new(big.Rat).Quo(x, y) }

// scale returns x times num/den, rounded towards zero.
func scale(x *big.Int, num, den int64) *big.Int {
	product := new(big.Int).Mul(x, big.NewInt(num))
	return product.Quo(product, big.NewInt(den))
}
