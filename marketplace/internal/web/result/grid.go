package result

import "slices"

type grid struct {
	envelope
	Input                                    struct{ CapitalUSD, HorizonHours figure }
	Base, Quote                              struct{ Symbol string }
	Blame                                    string
	Price, FeePct, WindowHours, HourlyVolPct figure
	SpacingPct, CostPct                      figure
	Costs                                    *struct{ FeePct, ImpactPct, GasPct figure }
	Lower, Upper, OrderUSD, FillsPerDay      figure
	GridProfitPerDayUSD, LossAtLowerBoundUSD figure
	Levels                                   []level
	Actions                                  []call
}

type level struct {
	Side        string
	Price, Size figure
}

func (g *grid) Standing() status {
	return map[string]status{
		"viable":               {"Viable", toneGood},
		"not_viable":           {"Not viable", toneWarn},
		"insufficient_history": {"Too little history", toneNeutral},
	}[g.Verdict]
}

// A ladder is the opening orders, dearest first, and the price among them.
type ladder struct {
	Rungs           []rung
	Buys, Sells     int
	Price           pin
	Highest, Lowest string
}

type rung struct {
	pin
	Sell bool
	Size figure
}

// PriceLabelAt keeps the price's label clear of those at the ladder's ends.
func (l *ladder) PriceLabelAt() percent { return min(max(l.Price.At, 25), 75) }

// Ladder is nil without orders, or if their prices fit no scale.
func (g *grid) Ladder() *ladder {
	prices := []figure{g.Price, g.Lower, g.Upper}
	for _, order := range g.Levels {
		prices = append(prices, order.Price)
	}
	s, ok := scaleOf(prices...)
	if !ok || len(g.Levels) == 0 {
		return nil
	}
	digits := tellApart(prices...)
	pinAt := func(price figure) pin { return pin{100 - s.place(price), price.significant(digits, nearest)} }
	l := &ladder{Price: pinAt(g.Price), Highest: pinAt(g.Upper).Label, Lowest: pinAt(g.Lower).Label}
	for _, order := range slices.Backward(g.Levels) {
		sell := order.Side == "sell"
		l.Rungs = append(l.Rungs, rung{pinAt(order.Price), sell, order.Size})
		if sell {
			l.Sells++
		} else {
			l.Buys++
		}
	}
	return l
}

// Shortfall sets the widest spacing against what costs demand of it. It is nil
// unless they are why no grid pays.
func (g *grid) Shortfall() []bar {
	if g.Costs == nil || !slices.Contains([]string{"fee", "gas", "price_impact"}, g.Blame) {
		return nil
	}
	cost, qualifier := g.CostPct, ""
	if !cost.Known() {
		cost, qualifier = g.Costs.FeePct.plus(g.Costs.GasPct), "at least "
	}
	needed := cost.times(whole(3))
	return []bar{
		{Label: "Widest spacing possible", Value: g.SpacingPct.percent(down), Tone: toneWarn, Shape: share(g.SpacingPct, needed)},
		{Label: "Spacing needed", Value: qualifier + needed.percent(up), Tone: toneNeutral, Shape: share(needed, needed)},
	}
}
