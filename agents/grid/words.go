package grid

import (
	"fmt"
	"math/big"

	"github.com/hirehall/hirehall/agents/internal/assets"
	"github.com/hirehall/hirehall/agents/internal/report"
)

// Beyond these, a report warns.
var (
	maxOracleGap     = big.NewRat(2, 100)
	maxFirstSwapLoss = big.NewRat(1, 100)
	// maxStretch is how many times the window the horizon may be.
	maxStretch = whole(4)
)

var remedies = map[string]string{
	blameFee:       "The pool's fee is most to blame: try a lower fee tier or a longer horizon.",
	blameGas:       "Gas is most to blame: try more capital or a longer horizon.",
	blameImpact:    "Price impact is most to blame: try less capital or a deeper pool.",
	blameLiquidity: "Try less capital or a deeper pool.",
}

func (p *plan) summary() string {
	name := fmt.Sprintf("%s (%s%% fee)", p.pair(), percent(p.fee))
	if p.verdict == verdictNoHistory {
		return fmt.Sprintf("The volatility of %s cannot be measured: %s. No grid is advised. %s", name, p.unknown, p.history.remedy())
	}
	moved := fmt.Sprintf("%s moved about %s an hour over the last %s hours.", name, rough(p.sigma), hours(p.history.window()))
	capital, g := report.Dollars(p.request.capital), p.grid
	switch p.blame {
	case "":
		return fmt.Sprintf("%s Spread %s over %d orders from %s to %s %s, %s apart; a round trip costs %s. "+
			"At that volatility it would fill about %s times a day and earn %s a day, before any loss on the %s it holds. "+
			"A fall to the lower bound would lose %s%s.",
			moved, capital, g.intervals, report.Significant(p.level(0), 5), report.Significant(p.level(g.intervals), 5), p.quote.symbol,
			rough(g.spacing), rough(g.cost()), report.Significant(p.fillsPerDay(), 2), report.Dollars(hundredths(p.profitPerDay())),
			p.base.symbol, report.Dollars(hundredths(p.lossAtLowerBound())), p.yardstick())
	case blameVolatility:
		return fmt.Sprintf("%s No grid is advised: in %s hours the price could rise or fall more than sevenfold. Try a shorter horizon or a calmer pair.",
			moved, cents(p.request.horizon))
	case blameLiquidity:
		return fmt.Sprintf("%s No grid is advised: the pool cannot fill the swaps of a %s grid without moving its own price through the levels. %s",
			moved, capital, remedies[p.blame])
	default:
		return fmt.Sprintf("%s No grid pays: even with only %d orders the levels are %s apart, and a round trip costs at least %s, more than a third of that. %s",
			moved, g.intervals, rough(g.spacing), rough(g.cost()), remedies[p.blame])
	}
}

func (h history) remedy() string {
	if h.sampleTimes() != nil {
		return "Try a busier fee tier or pair."
	}
	return "Try another fee tier. Anyone can also make this pool remember more, with increaseObservationCardinalityNext, and ask again once it has traded for an hour."
}

func (p *plan) warnings() []string {
	warnings := []string{}
	warn := func(format string, args ...any) { warnings = append(warnings, fmt.Sprintf(format, args...)) }
	for _, t := range []token{p.base, p.quote} {
		if t.oracleUSD == nil {
			warn("Venus gives no price for %s (%s): check the address, as any token can take any name. A tax on its transfers is not counted.", t.symbol, t.address)
		}
	}
	if p.base.oracleUSD != nil && p.quote.oracleUSD != nil {
		oracle := quo(p.base.oracleUSD, p.quote.oracleUSD)
		if gap := sub(quo(p.price, oracle), one); less(maxOracleGap, gap.Abs(gap)) {
			warn("The pool's price is %s away from the Venus oracle's %s: one of them may be stale or manipulated.", rough(gap), price(oracle))
		}
	}
	if p.sigma == nil {
		return warnings
	}
	h := p.history
	if less(mul(maxStretch, big.NewRat(int64(h.window()), hour)), p.request.horizon) {
		warn("%s hours of history are stretched over a horizon of %s: calmer or wilder days will not match.", hours(h.window()), cents(p.request.horizon))
	}
	if h.idle > max(hour, h.window()/10) {
		warn("The pool's price has not moved for %s hours, which lowers the measured volatility.", hours(h.idle))
	}
	if p.stock != nil {
		if loss := p.loss(p.firstSwap(), p.stock); less(maxFirstSwapLoss, sub(loss, p.fee)) {
			warn("The first swap loses %s to the fee and its own impact: split it, or buy elsewhere.", rough(loss))
		}
	}
	return warnings
}

func (p *plan) assumptions() []string {
	if p.sigma == nil {
		return []string{}
	}
	assumptions := []string{
		"The price is taken to be a random walk that keeps its past volatility. It would then touch a bound within the horizon about 9% of the time.",
		fmt.Sprintf("Each fill is a swap in this pool at its present depth, using %d gas at %s gwei.", swapGas, report.Units(p.gasPrice, 9)),
	}
	if p.verdict == verdictViable {
		assumptions = append(assumptions,
			"The profit is no forecast. It excludes inventory loss, which on a random walk is expected to cancel it before costs: a grid gains only if the price keeps coming back.",
			"The pool holds no orders: your own bot must swap at each level, then wait to do the opposite one level away.")
	}
	return assumptions
}

// rough writes a fraction for a sentence.
func rough(x *big.Rat) string { return report.Significant(mul(x, whole(100)), 3) + "%" }

// yardstick says what a loss is measured against, where that is not the dollar.
func (p *plan) yardstick() string {
	if assets.Stable(p.quote.symbol) {
		return ""
	}
	return fmt.Sprintf(" against holding only %s, at today's price of %[1]s", p.quote.symbol)
}
