package rebalance

import (
	"math/big"

	"github.com/hirehall/hirehall/agents/internal/pancake"
	"github.com/hirehall/hirehall/agents/internal/report"
)

// Token amounts are exact. The rest is cut to these lengths.
const (
	percentPlaces = 4
	usdPlaces     = 4
	priceDigits   = 10
)

const (
	cakeDecimals = 18
	// maxOthers is how many of a wallet's other positions are listed.
	maxOthers = 8
)

// An analysis is the report that the buyer gets. Prices and values are in the quote token.
type analysis struct {
	report.Envelope[normalInput, action]

	PositionID  string  `json:"positionId"`
	Owner       string  `json:"owner"`
	Staked      bool    `json:"staked"`
	PendingCake *string `json:"pendingCake"`
	Pool        string  `json:"pool"`
	FeePct      string  `json:"feePct"`
	Base        string  `json:"base"`
	Quote       string  `json:"quote"`

	Price              string   `json:"price"`
	Tick               int      `json:"tick"`
	Range              rangeRow `json:"range"`
	FullRange          bool     `json:"fullRange"`
	DistanceToLowerPct *string  `json:"distanceToLowerPct"`
	DistanceToUpperPct *string  `json:"distanceToUpperPct"`

	Liquidity string      `json:"liquidity"`
	Tokens    [2]tokenRow `json:"tokens"`
	Value     string      `json:"value"`
	ValueUSD  *string     `json:"valueUsd"`
	FeesValue string      `json:"feesValue"`
	FeesUSD   *string     `json:"feesUsd"`
	// FeeAPRPct is always null: it would take an older block, which not every node keeps.
	FeeAPRPct *string `json:"feeAprPct"`

	NewRange      *rangeRow `json:"newRange"`
	Hold          *string   `json:"hold"`
	Swap          *swapRow  `json:"swap"`
	NewLiquidity  *string   `json:"newLiquidity"`
	LeftOverPct   *string   `json:"leftOverPct"`
	RebalanceCost *costRow  `json:"rebalanceCost"`

	OtherPositions []otherRow `json:"otherPositions,omitempty"`
}

type normalInput struct {
	PositionID string  `json:"positionId,omitempty"`
	Wallet     string  `json:"wallet,omitempty"`
	WidthPct   *string `json:"widthPct"`
}

type rangeRow struct {
	Lower     string `json:"lower"`
	Upper     string `json:"upper"`
	TickLower int    `json:"tickLower"`
	TickUpper int    `json:"tickUpper"`
}

type tokenRow struct {
	Symbol   string `json:"symbol"`
	Address  string `json:"address"`
	Decimals int    `json:"decimals"`
	Amount   string `json:"amount"`
	Fees     string `json:"fees"`
}

type swapRow struct {
	Sell       string `json:"sell"`
	Buy        string `json:"buy"`
	Amount     string `json:"amount"`
	Quote      string `json:"quote"`
	MinimumOut string `json:"minimumOut"`
	PriceAfter string `json:"priceAfter"`
}

type costRow struct {
	Gas        uint64  `json:"gas"`
	GasUSD     string  `json:"gasUsd"`
	Swap       string  `json:"swap"`
	TotalUSD   *string `json:"totalUsd"`
	PctOfValue string  `json:"pctOfValue"`
}

type otherRow struct {
	PositionID string  `json:"positionId"`
	Pair       string  `json:"pair"`
	Verdict    string  `json:"verdict"`
	ValueUSD   *string `json:"valueUsd"`
}

// analyse fills in all of a report but its heading.
func analyse(cfg Config, req request, found findings, move *plan) analysis {
	p := found.positions[0]
	a := describe(p)
	if move != nil {
		a.addPlan(p, move)
	}
	for _, other := range found.positions[1:min(len(found.positions), 1+maxOthers)] {
		a.OtherPositions = append(a.OtherPositions, otherRow{other.id.String(), other.name(), other.verdict(), dollars(other.usd(other.value(other.amounts())))})
	}
	a.Input = req.normal()
	a.Verdict, a.Summary, a.Actions = p.verdict(), summary(found, move), actions(cfg, p, move)
	a.Warnings, a.Assumptions = warnings(req, found, move), assumptions(cfg, move)
	return a
}

func (req request) normal() (in normalInput) {
	if req.id != nil {
		in.PositionID = req.id.String()
	} else {
		in.Wallet = req.wallet.Hex()
	}
	if req.width != nil {
		places, _ := req.width.FloatPrec()
		in.WidthPct = new(req.width.FloatString(places))
	}
	return in
}

func describe(p *position) analysis {
	amounts := p.amounts()
	value, fees := p.value(amounts), p.value(p.fees)
	a := analysis{
		PositionID: p.id.String(), Owner: p.owner.Hex(), Staked: p.staked(),
		Pool: p.pool.Address.Hex(), FeePct: percent(big.NewRat(p.pool.Fee, pancake.FeeScale)),
		Base: p.baseToken().Symbol, Quote: p.quoteToken().Symbol,
		Price: figure(p.price()), Tick: p.pool.Tick, Range: p.rangeRow(p.Range), FullRange: p.fullRange(),
		Liquidity: p.liquidity.String(),
		Value:     figure(value), ValueUSD: dollars(p.usd(value)), FeesValue: figure(fees), FeesUSD: dollars(p.usd(fees)),
	}
	for i, t := range p.tokens {
		a.Tokens[i] = tokenRow{t.Symbol, t.Token.Hex(), t.Decimals, t.whole(amounts[i]), t.whole(p.fees[i])}
	}
	if p.staked() {
		a.PendingCake = new(report.Units(p.pendingCake, cakeDecimals))
	}
	if !p.fullRange() {
		fall, rise := p.distances()
		a.DistanceToLowerPct, a.DistanceToUpperPct = new(percent(fall)), new(percent(rise))
	}
	return a
}

// distances returns the shares by which the price must fall and rise to reach
// the bounds. One that it has passed is negative.
func (p *position) distances() (fall, rise *big.Rat) {
	price := p.price()
	low, high := p.bounds(p.Range)
	return quo(low.Sub(price, low), price), quo(high.Sub(high, price), price)
}

func (a *analysis) addPlan(p *position, move *plan) {
	a.NewRange = new(p.rangeRow(move.target))
	if move.hold != "" {
		a.Hold = &move.hold
	}
	s := move.swap
	if s == nil {
		return
	}
	if in, out := p.tokens[s.sell], p.tokens[1-s.sell]; s.sold.Sign() > 0 {
		a.Swap = &swapRow{in.Symbol, out.Symbol, in.whole(s.sold), out.whole(s.bought), out.whole(s.minimumOut()), figure(p.priceAt(s.sqrtPrice))}
	}
	minted := s.deposit().liquidity(move.target)
	unused := quo(p.value(move.target.Amounts(s.sqrtPrice, minted)), p.value(s.held))
	a.NewLiquidity, a.LeftOverPct = new(minted.String()), new(percent(unused.Sub(big.NewRat(1, 1), unused)))
	a.RebalanceCost = &costRow{move.gas, *dollars(move.gasUSD), figure(move.swapCost), dollars(move.totalUSD(p)), percent(move.costShare)}
}

// totalUSD is nil if the swap's cost is unknown in USD.
func (move *plan) totalUSD(p *position) *big.Rat {
	total := p.usd(move.swapCost)
	if total != nil {
		total.Add(total, move.gasUSD)
	}
	return total
}

func (p *position) rangeRow(r pancake.Range) rangeRow {
	low, high := p.bounds(r)
	return rangeRow{figure(low), figure(high), r.Lower, r.Upper}
}

func (t token) whole(units *big.Int) string { return report.Units(units, t.Decimals) }
func figure(x *big.Rat) string              { return report.Significant(x, priceDigits) }

func percent(share *big.Rat) string {
	return report.Decimal(new(big.Rat).Mul(share, big.NewRat(100, 1)), percentPlaces)
}

func dollars(usd *big.Rat) *string {
	if usd == nil {
		return nil
	}
	return new(report.Decimal(usd, usdPlaces))
}
