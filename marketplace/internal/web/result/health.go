package result

import (
	"fmt"
	"slices"
)

type health struct {
	envelope
	Input struct {
		Wallet       string
		TargetHealth figure
	}
	Health, MarketDropToLiquidation                        figure
	CollateralUSD, WeightedCollateralUSD, DebtUSD, VAIDebt figure
	LiquidityUSD, ShortfallUSD, BorrowingPowerUSD          figure
	MatchesProtocol                                        bool
	Actions                                                []remedy
	Markets                                                []market
}

type market struct {
	Symbol, LiquidatesOn                 string
	Entered                              bool
	PriceUSD, LiquidationPrice           figure
	Supply, SupplyUSD, Borrow, BorrowUSD figure
}

// A remedy is one way towards the target health, taken alone.
type remedy struct {
	call
	HealthAfter   figure
	ReachesTarget bool
}

// A band is a stretch of the gauge, named as the agent names a health within it.
type band struct {
	status
	shape
	Low, high float64
}

// bands are about equally wide, so that the narrow, dangerous ones can be read.
var bands = []band{
	{status{"Liquidatable", toneBad}, shape{0, 25}, 0, 1},
	{status{"Critical", toneBad}, shape{25, 17}, 1, 1.1},
	{status{"Elevated", toneWarn}, shape{42, 19}, 1.1, 1.3},
	{status{"Moderate", toneNeutral}, shape{61, 20}, 1.3, 1.8},
	{status{"Healthy", toneGood}, shape{81, 19}, 1.8, 5},
}

func (b band) Middle() percent { return b.From + b.Width/2 }

func (h *health) Standing() status {
	s, known := map[string]status{
		"liquidatable": {"Liquidatable", toneBad},
		"critical":     {"Critical risk", toneBad},
		"elevated":     {"Elevated risk", toneWarn},
		"moderate":     {"Moderate risk", toneNeutral},
		"healthy":      {"Healthy", toneGood},
		"no_debt":      {"No debt", toneGood},
		"no_position":  {"No position", toneNeutral},
	}[h.Verdict]
	switch {
	case !known || h.Liquidatable():
	case !h.MatchesProtocol:
		return status{"Unconfirmed", toneWarn}
	case !h.Health.Known() && h.Verdict != "no_debt" && h.Verdict != "no_position":
		return status{} // a band cannot be drawn without the health that is in it
	}
	return s
}

func (h *health) Liquidatable() bool { return h.Verdict == "liquidatable" }

// Short reports whether the health is below the buyer's target.
func (h *health) Short() bool { return h.Health.less(h.Input.TargetHealth) }

// Forced reports whether Venus allows liquidation although the collateral suffices.
func (h *health) Forced() bool { return h.Liquidatable() && !h.ShortfallUSD.Positive() }

// Factor writes a health factor, rounded down so that none looks safer than it
// is. It keeps four places where two would seem to sit on the limit of 1, or
// to miss a target that is met.
func (h *health) Factor(f figure) string {
	if !f.Positive() || f.power() >= 3 {
		return f.significant(3, down)
	}
	places, target := 2, h.Input.TargetHealth
	if f.minus(whole(1)).abs().less(powerOfTen(-2)) || f.rounded(2, down).less(target) != f.less(target) {
		places = 4
	}
	return f.rounded(places, down).value.FloatString(places)
}

type gauge struct {
	Bands       []band
	Now, Target pin
	// Within names the band that Now is in.
	Within string
}

// Gauge is nil without a health factor.
func (h *health) Gauge() *gauge {
	if !h.Health.Known() || !h.Input.TargetHealth.Known() {
		return nil
	}
	now, within := onGauge(h.Health)
	target, _ := onGauge(h.Input.TargetHealth)
	return &gauge{bands, pin{now, "Now " + h.Factor(h.Health)}, pin{target, "Target " + h.Input.TargetHealth.Amount()}, within.Name}
}

func onGauge(factor figure) (percent, band) {
	x, b := factor.float(), bands[len(bands)-1]
	if i := slices.IndexFunc(bands, func(b band) bool { return x < b.high }); i >= 0 {
		b = bands[i]
	}
	const inset = 2 // keeps a pin's head whole at either end
	return min(max(b.From+b.Width*percent((x-b.Low)/(b.high-b.Low)), inset), 100-inset), b
}

// Drop is the fall of the whole market that would liquidate, rounded down.
func (h *health) Drop() string { return h.MarketDropToLiquidation.times(whole(100)).percent(down) }

// Triggers are the price moves that would liquidate, each rounded towards today's price.
func (h *health) Triggers() (bars []bar) {
	if h.Liquidatable() {
		return nil
	}
	if drop := h.MarketDropToLiquidation; drop.Known() {
		bars = append(bars, bar{Label: "Everything but stablecoins", Value: "falls " + h.Drop(), Tone: toneNeutral, Shape: share(drop, whole(1))})
	}
	for _, m := range h.Markets {
		if !m.LiquidationPrice.Known() {
			continue
		}
		verb, way := "falls", up
		if m.LiquidatesOn == "rise" {
			verb, way = "rises", down
		}
		move, digits := m.LiquidationPrice.minus(m.PriceUSD).abs().over(m.PriceUSD), tellApart(m.PriceUSD, m.LiquidationPrice)
		bars = append(bars, bar{
			Label: m.Symbol + " alone", Value: verb + " " + move.times(whole(100)).percent(down), Tone: toneNeutral, Shape: share(move, whole(1)),
			Note: fmt.Sprintf("From $%s to $%s", m.PriceUSD.significant(digits, nearest), m.LiquidationPrice.significant(digits, way)),
		})
	}
	return bars
}

// Sentence rounds what must be paid up, so that paying what it says is enough.
// A supply that falls short is all that a cap admits, and is rounded down.
func (r remedy) Sentence() string {
	enough, atMost := r.Amount.Owed()+" "+r.Symbol, r.Amount.Amount()+" "+r.Symbol
	switch {
	case r.Kind == "repay" && r.ReachesTarget:
		return "Repay " + enough
	case r.Kind == "repay":
		return "Repay all " + enough
	case r.Kind == "add_collateral" && r.ReachesTarget:
		return "Supply " + enough
	case r.Kind == "add_collateral":
		return "Supply " + atMost
	case r.Kind == "enter_market":
		return "Use the " + atMost + " already supplied as collateral"
	case r.Kind == "sell_and_repay":
		return "Withdraw " + enough + ", sell it and repay debt with the proceeds"
	}
	return r.Summary
}
