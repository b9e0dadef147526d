package health

import (
	"math/big"
	"slices"

	"github.com/hirehall/hirehall/agents/internal/assets"
)

const (
	verdictNoPosition   = "no_position"
	verdictNoDebt       = "no_debt"
	verdictLiquidatable = "liquidatable"
	verdictCritical     = "critical"
	verdictElevated     = "elevated"
	verdictModerate     = "moderate"
	verdictHealthy      = "healthy"
)

// asset names what a market's price follows: a wrapped coin moves with the coin.
func (m *market) asset() string {
	if m.symbol == "W"+nativeSymbol {
		return nativeSymbol
	}
	return m.symbol
}

func (p *position) verdict() string {
	switch s := p.standing(); {
	case p.margin.Sign() < 0, slices.ContainsFunc(p.markets, (*market).forcesLiquidation):
		return verdictLiquidatable
	case len(p.markets)+len(p.unpriced) == 0:
		return verdictNoPosition
	case s.debt.Sign() == 0:
		return verdictNoDebt
	case !s.reaches(big.NewInt(1.1e18)):
		return verdictCritical
	case !s.reaches(big.NewInt(1.3e18)):
		return verdictElevated
	case !s.reaches(big.NewInt(1.8e18)):
		return verdictModerate
	default:
		return verdictHealthy
	}
}

// exposureTo sums the exposure of the markets that move together.
func (p *position) exposureTo(moves func(*market) bool) *big.Int {
	return p.sum(func(m *market) *big.Int {
		if !moves(m) {
			return new(big.Int)
		}
		return m.exposure()
	})
}

// liquidationPrice is the price of m's asset, in the oracle's units, at which
// the health is 1 while other prices stand still; nil if there is none. It is
// rises that liquidate when more of the asset is owed than counted as collateral.
func (p *position) liquidationPrice(m *market) (price *big.Rat, rises bool) {
	exposure := p.exposureTo(func(other *market) bool { return !other.vai && other.asset() == m.asset() })
	if !m.entered || exposure.Sign() == 0 {
		return nil, false
	}
	price = ratio(mul(m.price, sub(exposure, p.standing().margin())), exposure)
	if price.Sign() <= 0 {
		return nil, false
	}
	return price, exposure.Sign() < 0
}

// marketDrop is the fraction by which everything but stablecoins must fall for
// the health to be 1: zero if it is below already, nil if no fall gets it there.
func (p *position) marketDrop() *big.Rat {
	margin := p.standing().margin()
	exposure := p.exposureTo(func(m *market) bool { return !assets.Stable(m.symbol) })
	switch {
	case margin.Sign() < 0:
		return new(big.Rat)
	case exposure.Cmp(margin) <= 0:
		return nil
	default:
		return ratio(margin, exposure)
	}
}
