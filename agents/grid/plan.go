package grid

import (
	"context"
	"math/big"
	"slices"
)

const (
	verdictViable    = "viable"
	verdictNotViable = "not_viable"
	verdictNoHistory = "insufficient_history"
)

// What a grid that is not viable is blamed on.
const (
	blameFee        = "fee"
	blameGas        = "gas"
	blameImpact     = "price_impact"
	blameLiquidity  = "liquidity"
	blameVolatility = "volatility"
)

const minIntervals, maxIntervals = 4, 50

var (
	// rangeDeviations is how many standard deviations the range reaches each way.
	rangeDeviations = whole(2)
	// costMultiple is how many times the spacing must cover a round trip's cost.
	costMultiple = whole(3)
	// maxHalfWidth keeps the bounds within e², about 7 times, of the price.
	maxHalfWidth = whole(2)
)

// A plan is the answer to a request. Widths and spacings are in log price.
type plan struct {
	*market
	request request
	verdict string

	// sigma is the hourly volatility. Without it, unknown says why and the rest is unset.
	sigma   *big.Rat
	unknown string

	halfWidth *big.Rat
	// grid is the one advised or, if there is blame, the widest that was tried.
	grid  *grid
	blame string
	// stock is the base that the first swap buys for the sell orders.
	stock *big.Rat
}

// A grid is one way to divide the range.
type grid struct {
	intervals int
	spacing   *big.Rat
	// order is in quote tokens.
	order *big.Rat
	// These are fractions of one order. The impact is nil until it is quoted,
	// and stays so if the pool cannot fill the order.
	fee, gas, impact *big.Rat
}

// cost is that of a round trip, as far as it is known.
func (g *grid) cost() *big.Rat {
	each := add(g.fee, g.gas)
	if g.impact != nil {
		each.Add(each, g.impact)
	}
	return add(each, each)
}

func (g *grid) coversCost() bool { return !less(g.spacing, mul(costMultiple, g.cost())) }
func (g *grid) viable() bool     { return g.impact != nil && g.coversCost() }

// sells is the number of intervals that lie wholly above the price.
func (g *grid) sells() int { return g.intervals / 2 }
func (g *grid) buys() int  { return g.intervals - g.sells() }

// worstCost names the main reason why a grid is not viable.
func (g *grid) worstCost() string {
	switch {
	case g.impact == nil && g.coversCost():
		return blameLiquidity
	case g.impact != nil && less(g.fee, g.impact) && less(g.gas, g.impact):
		return blameImpact
	case less(g.fee, g.gas):
		return blameGas
	default:
		return blameFee
	}
}

func newPlan(ctx context.Context, m *market, req request, quote quoter) (*plan, error) {
	p := &plan{market: m, request: req, verdict: verdictNoHistory}
	if p.sigma, p.unknown = m.history.volatility(); p.sigma == nil {
		return p, nil
	}
	p.verdict, p.halfWidth = verdictNotViable, mul(rangeDeviations, mul(p.sigma, sqrt(req.horizon)))
	if less(maxHalfWidth, p.halfWidth) {
		p.blame = blameVolatility
		return p, nil
	}
	if err := p.chooseGrid(ctx, quote); err != nil {
		return nil, err
	}
	if !p.grid.viable() {
		p.blame = p.grid.worstCost()
		return p, nil
	}
	out, err := quote(ctx, p.firstSwap())
	if err != nil {
		return nil, err
	}
	if p.stock = out[0]; p.stock == nil {
		p.blame = blameLiquidity
		return p, nil
	}
	p.verdict = verdictViable
	return p, nil
}

// chooseGrid takes the finest viable grid, or else the widest. The finest that
// could be viable is quoted alone first: in a deep pool it is the answer, and
// quotes are the costliest reads.
func (p *plan) chooseGrid(ctx context.Context, quote quoter) error {
	var hopeful []*grid
	for n := maxIntervals; n >= minIntervals; n-- {
		if p.grid = p.divide(n); !less(p.grid.spacing, p.sigma) && p.grid.coversCost() {
			hopeful = append(hopeful, p.grid)
		}
	}
	if len(hopeful) == 0 {
		return nil
	}
	for _, grids := range [][]*grid{hopeful[:1], hopeful[1:]} {
		if err := p.quoteImpact(ctx, quote, grids); err != nil {
			return err
		}
		if i := slices.IndexFunc(grids, (*grid).viable); i >= 0 {
			p.grid = grids[i]
			break
		}
	}
	return nil
}

func (p *plan) divide(intervals int) *grid {
	orderUSD := quo(p.request.capital, whole(intervals))
	return &grid{
		intervals: intervals, spacing: quo(add(p.halfWidth, p.halfWidth), whole(intervals)),
		order: quo(orderUSD, p.quoteUSD), fee: p.fee, gas: quo(p.gasUSD, orderUSD),
	}
}

// quoteImpact sets each grid's impact to the mean of a buy's and a sell's. An
// order that would itself push the price to the next level counts as unfilled.
func (p *plan) quoteImpact(ctx context.Context, quote quoter, grids []*grid) error {
	var swaps []swap
	for _, g := range grids {
		swaps = append(swaps, swap{true, g.order, g.spacing}, swap{false, quo(g.order, p.price), g.spacing})
	}
	out, err := quote(ctx, swaps...)
	if err != nil {
		return err
	}
	for i, g := range grids {
		buy, sell := 2*i, 2*i+1
		if out[buy] != nil && out[sell] != nil {
			loss := quo(add(p.loss(swaps[buy], out[buy]), p.loss(swaps[sell], out[sell])), whole(2))
			g.impact = sub(loss, p.fee)
		}
	}
	return nil
}

// firstSwap buys the stock of the sell orders.
func (p *plan) firstSwap() swap {
	return swap{buy: true, in: mul(p.grid.order, whole(p.grid.sells())), reach: p.halfWidth}
}

// level is the price at one of the grid's lines, from 0, the lower bound, to
// the number of intervals, the upper.
func (p *plan) level(i int) *big.Rat {
	return mul(p.price, exp(sub(mul(whole(i), p.grid.spacing), p.halfWidth)))
}

// fillsPerDay is how often a random walk reaches a neighbouring level.
func (p *plan) fillsPerDay() *big.Rat {
	ratio := quo(p.sigma, p.grid.spacing)
	return mul(whole(24), mul(ratio, ratio))
}

// profitPerDay is in dollars. Two fills make a round trip.
func (p *plan) profitPerDay() *big.Rat {
	roundTrip := mul(p.usd(p.grid.order), sub(p.grid.spacing, p.grid.cost()))
	return mul(roundTrip, quo(p.fillsPerDay(), whole(2)))
}

// lossAtLowerBound is in dollars, for a fall straight there: every buy fills,
// at its cost, and nothing is sold.
func (p *plan) lossAtLowerBound() *big.Rat {
	held, spent := new(big.Rat).Set(p.stock), mul(p.grid.order, sub(one, quo(p.grid.cost(), whole(2))))
	for i := range p.grid.buys() {
		held.Add(held, quo(spent, p.level(i)))
	}
	return add(p.gasUSD, sub(p.request.capital, p.usd(mul(held, p.level(0)))))
}

func (m *market) usd(quoteTokens *big.Rat) *big.Rat { return mul(quoteTokens, m.quoteUSD) }
