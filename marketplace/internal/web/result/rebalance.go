package result

type rebalance struct {
	envelope
	PositionID, Base, Quote, Hold          string
	Staked, FullRange                      bool
	Price, FeePct, PendingCake             figure
	DistanceToLowerPct, DistanceToUpperPct figure
	Value, ValueUSD, FeesValue, FeesUSD    figure
	Range                                  priceRange
	NewRange                               *priceRange
	RebalanceCost                          *struct{ GasUSD, Swap, TotalUSD, PctOfValue figure }
	Actions                                []call
	Tokens                                 []struct {
		Symbol       string
		Amount, Fees figure
	}
	OtherPositions []otherPosition
}

type priceRange struct{ Lower, Upper figure }

type otherPosition struct {
	PositionID, Pair, Verdict string
	ValueUSD                  figure
}

var positionStatuses = map[string]status{
	"in_range":     {"In range", toneGood},
	"near_edge":    {"Near the edge", toneWarn},
	"out_of_range": {"Out of range", toneBad},
	"closed":       {"Closed", toneNeutral},
}

func (r *rebalance) Standing() status    { return positionStatuses[r.Verdict] }
func (p otherPosition) Standing() status { return positionStatuses[p.Verdict] }

func (r *rebalance) prices() []figure {
	prices := []figure{r.Price, r.Range.Lower, r.Range.Upper}
	if r.NewRange != nil {
		prices = append(prices, r.NewRange.Lower, r.NewRange.Upper)
	}
	return prices
}

// Priced writes one of the report's prices at the length that tells them all apart.
func (r *rebalance) Priced(price figure) string {
	return price.significant(tellApart(r.prices()...), nearest)
}

func (r *rebalance) Span(p priceRange) string { return r.Priced(p.Lower) + " to " + r.Priced(p.Upper) }

// Room says how far the price is from leaving the range, or from coming back.
func (r *rebalance) Room() string {
	fall, rise := r.DistanceToLowerPct, r.DistanceToUpperPct
	switch {
	case r.Verdict == "closed" || !fall.Known() || !rise.Known():
		return ""
	case r.Verdict != "out_of_range":
		return "The price leaves it after a fall of " + fall.percent(down) + " or a rise of " + rise.percent(down) + "."
	case fall.less(rise):
		return "The price is below it, and must rise " + fall.abs().percent(up) + " to come back."
	}
	return "The price is above it, and must fall " + rise.abs().percent(up) + " to come back."
}

type rangeChart struct {
	Bars  []bar
	Price pin
}

// Chart is nil if the prices fit no scale.
func (r *rebalance) Chart() *rangeChart {
	price := pin{50, "Price " + r.Priced(r.Price)}
	present := bar{Label: "Present range", Value: "every price", Tone: r.Standing().Tone, Shape: &shape{Width: 100}, Mark: &price.At}
	if r.FullRange {
		return &rangeChart{[]bar{present}, price}
	}
	s, ok := scaleOf(r.prices()...)
	if !ok {
		return nil
	}
	price.At = s.place(r.Price)
	shapeOf := func(p priceRange) *shape {
		return &shape{s.place(p.Lower), max(s.place(p.Upper)-s.place(p.Lower), thinnest)}
	}
	present.Value, present.Shape = r.Span(r.Range), shapeOf(r.Range)
	bars := []bar{present}
	if r.NewRange != nil && r.Hold != "same_range" {
		next := bar{Label: "Proposed range", Value: r.Span(*r.NewRange), Tone: toneGood, Shape: shapeOf(*r.NewRange), Mark: &price.At}
		if r.Hold != "" {
			next.Label, next.Tone = "Considered, not advised", toneNeutral
		}
		bars = append(bars, next)
	}
	return &rangeChart{bars, price}
}
