package rebalance

import (
	"fmt"
	"math/big"
	"strings"

	"github.com/hirehall/hirehall/agents/internal/pancake"
	"github.com/hirehall/hirehall/agents/internal/report"
)

// spokenDigits is the length of a figure in a sentence.
const spokenDigits = 6

// staleShare is how far a pool's price may be from the oracle's without a warning.
var staleShare = big.NewRat(2, 100)

func summary(found findings, move *plan) string {
	p := found.positions[0]
	sentences := []string{p.situation(), p.advice(move)}
	if len(found.positions) > 1 {
		sentences = append(sentences, fmt.Sprintf("Of the wallet's %d positions that hold anything, this is the most pressing.", len(found.positions)))
	}
	return strings.Join(sentences, " ")
}

func (p *position) situation() string {
	subject := fmt.Sprintf("Position %s (%s)", p.id, p.name())
	if p.verdict() == verdictClosed {
		return subject + " is closed: it has no liquidity."
	}
	state := map[string]string{
		verdictOutOfRange: "is out of range and earns no fees",
		verdictNearEdge:   "is near the edge of its range",
		verdictInRange:    "is in range",
	}[p.verdict()]
	covers := "it covers " + p.span(p.Range)
	if p.fullRange() {
		covers = "it covers every price"
	}
	return fmt.Sprintf("%s %s: %s is at %s, and %s. It holds %s, and %s to collect.",
		subject, state, p.baseToken().Symbol, spokenPrice(p.price()), covers, p.worth(p.amounts()), p.worth(p.fees))
}

func (p *position) advice(move *plan) string {
	switch {
	case p.verdict() == verdictClosed && p.value(p.fees).Sign() > 0:
		return "Collect the " + p.both(p.fees) + " that it still holds."
	case p.verdict() == verdictClosed:
		return "There is nothing to collect or to rebalance."
	case p.fullRange():
		return "A full range never needs re-centring."
	case move == nil:
		return "Nothing needs doing."
	case move.hold == holdSameRange:
		return "Hold: no range of this width is better centred."
	case move.hold == holdThinPool:
		return "Hold: without this position, the pool cannot take the swap that re-centring needs."
	case move.swap == nil:
		return "Hold: it is too small to move."
	}
	cost := spoken(move.swapCost) + " " + p.quoteToken().Symbol + " before gas"
	if total := move.totalUSD(p); total != nil {
		cost = report.Dollars(total)
	}
	cost = fmt.Sprintf("about %s, or %s%% of its value", cost, spokenPercent(move.costShare))
	if move.hold == holdCost {
		return fmt.Sprintf("Hold: re-centring would cost %s, which is over %s%%.", cost, percent(tolerable))
	}
	return fmt.Sprintf("Move it to %s, for %s.", p.span(move.target), cost)
}

func warnings(req request, found findings, move *plan) []string {
	p, list := found.positions[0], []string{}
	warn := func(when bool, format string, args ...any) {
		if when {
			list = append(list, fmt.Sprintf(format, args...))
		}
	}
	moving := move != nil && move.hold == ""
	warn(p.verdict() == verdictOutOfRange && max(p.Lower-p.pool.Tick, p.pool.Tick-p.Upper) >= doubling,
		"The range is more than a factor of 2 from the price. If it is meant as a limit order, leave it: re-centring sells at today's price.")
	if oracle := p.oraclePrice(); oracle != nil {
		gap := new(big.Rat).Sub(p.price(), oracle)
		warn(quo(gap.Abs(gap), oracle).Cmp(staleShare) > 0,
			"The pool's price is over %s%% from the Venus oracle's, %s. The values and the new range follow the pool, which may be stale or manipulated.",
			percent(staleShare), spoken(oracle))
	}
	for _, t := range p.tokens {
		warn(t.PriceUSD == nil, "The Venus oracle has no price for %s (%s). Its name and value are unchecked, and the steps fail if it taxes transfers.", t.Symbol, t.Token)
	}
	warn(move != nil && move.swap != nil && move.totalUSD(p) == nil, "Neither token has a dollar price, so the cost's share of the value leaves out gas.")
	warn(moving && nearEdge(move.target, p.pool.Tick), "The pool's tick spacing puts the price near the edge of the new range too. A larger widthPct avoids that.")
	warn(moving && p.staked(), "The new position earns no CAKE until it is staked.")
	warn(p.fullRange() && req.width != nil, "widthPct was not used: a full range is never re-centred.")
	warn(len(found.positions) > 1+maxOthers, "Only %d of the wallet's %d other positions are listed.", maxOthers, len(found.positions)-1)
	if len(found.unreadable) > 0 {
		warn(true, "Positions with a token that does not say its decimals are left out: %d in all, such as %s.", len(found.unreadable), found.unreadable[0])
	}
	return list
}

// oraclePrice is nil unless both tokens have a price.
func (p *position) oraclePrice() *big.Rat {
	if p.baseToken().PriceUSD == nil || p.quoteToken().PriceUSD == nil {
		return nil
	}
	return quo(p.baseToken().PriceUSD, p.quoteToken().PriceUSD)
}

func assumptions(cfg Config, move *plan) []string {
	list := []string{
		"Values are at the pool's price, and dollars at the Venus oracle's price of the quote token.",
		"Fees include any liquidity that was removed but not collected. No fee rate is given: it cannot be told from one block.",
	}
	if move == nil || move.swap == nil {
		return list
	}
	return append(list,
		fmt.Sprintf("The cost is the swap's fee and price impact in this pool, and typical gas at %s gwei. Future fees are not forecast.", report.Units(cfg.GasPrice, 9)),
		fmt.Sprintf("Amounts are for this block, and minimums allow the price to move by up to about %s%%. Add a deadline to each step, and offer the mint no more than the wallet holds.",
			percent(big.NewRat(slippage, basisPoints))))
}

func (p *position) name() string { return p.baseToken().Symbol + "/" + p.quoteToken().Symbol }

func (p *position) span(r pancake.Range) string {
	low, high := p.bounds(r)
	return fmt.Sprintf("%s–%s %s", spoken(low), spoken(high), p.quoteToken().Symbol)
}

func (p *position) worth(amounts pair) string {
	if usd := p.usd(p.value(amounts)); usd != nil {
		return report.Dollars(usd)
	}
	return spoken(p.value(amounts)) + " " + p.quoteToken().Symbol
}

func (p *position) both(amounts pair) string {
	return p.baseToken().say(amounts[1-p.quote()]) + " and " + p.quoteToken().say(amounts[p.quote()])
}

func (t token) say(units *big.Int) string {
	return spoken(ratio(units, report.Pow10(t.Decimals))) + " " + t.Symbol
}

func spoken(x *big.Rat) string { return report.Significant(x, spokenDigits) }

// spokenPrice rounds, since the square of a pool's root price falls just short of a round price.
func spokenPrice(price *big.Rat) string {
	rounded, _ := new(big.Rat).SetString(new(big.Float).SetRat(price).Text('e', spokenDigits-1))
	return spoken(rounded)
}

func spokenPercent(share *big.Rat) string {
	return report.Significant(new(big.Rat).Mul(share, big.NewRat(100, 1)), 3)
}
