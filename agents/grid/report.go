package grid

import (
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/agents/internal/report"
)

const (
	priceDigits   = 8
	sizeDigits    = 6
	percentPlaces = 4
)

// slippage is how much less than its quote the first swap may accept.
var slippage = big.NewRat(5, 1000)

// An analysis is the report that the buyer gets. What was not measured is null.
type analysis struct {
	report.Envelope[normalInput, action]

	Base   tokenRow `json:"base"`
	Quote  tokenRow `json:"quote"`
	FeePct string   `json:"feePct"`
	Price  string   `json:"price"`

	WindowHours  string  `json:"windowHours"`
	Samples      int     `json:"samples"`
	HourlyVolPct *string `json:"hourlyVolPct"`

	Blame      *string `json:"blame"`
	SpacingPct *string `json:"spacingPct"`
	CostPct    *string `json:"costPct"`
	Costs      *costs  `json:"costs"`

	Lower               *string      `json:"lower"`
	Upper               *string      `json:"upper"`
	OrderUSD            *string      `json:"orderUsd"`
	FillsPerDay         *string      `json:"fillsPerDay"`
	GridProfitPerDayUSD *string      `json:"gridProfitPerDayUsd"`
	LossAtLowerBoundUSD *string      `json:"lossAtLowerBoundUsd"`
	InitialSwap         *initialSwap `json:"initialSwap"`
	Levels              []level      `json:"levels"`
}

type normalInput struct {
	Pair         string `json:"pair"`
	Pool         string `json:"pool"`
	CapitalUSD   string `json:"capitalUsd"`
	HorizonHours string `json:"horizonHours"`
}

type action = report.Call

type tokenRow struct {
	Symbol  string `json:"symbol"`
	Address string `json:"address"`
}

// costs are the parts of a round trip's cost.
type costs struct {
	FeePct    string  `json:"feePct"`
	ImpactPct *string `json:"impactPct"`
	GasPct    string  `json:"gasPct"`
}

type initialSwap struct {
	AmountIn   string `json:"amountIn"`
	QuotedOut  string `json:"quotedOut"`
	MinimumOut string `json:"minimumOut"`
	CostUSD    string `json:"costUsd"`
}

// A level is one opening order. Its size is in base tokens.
type level struct {
	Price string `json:"price"`
	Side  string `json:"side"`
	Size  string `json:"size"`
}

// analysis fills in all of a report but its heading.
func (p *plan) analysis() analysis {
	a := analysis{
		Base: tokenRow{p.base.symbol, p.base.address.Hex()}, Quote: tokenRow{p.quote.symbol, p.quote.address.Hex()},
		FeePct: percent(p.fee), Price: price(p.price),
		WindowHours: hours(p.history.window()), Samples: p.history.samples(), Levels: []level{},
	}
	a.Verdict, a.Actions = p.verdict, []action{}
	a.Input = normalInput{p.pair(), p.pool.Hex(), cents(p.request.capital), cents(p.request.horizon)}
	a.Summary, a.Warnings, a.Assumptions = p.summary(), p.warnings(), p.assumptions()
	if p.sigma != nil {
		a.HourlyVolPct = new(percent(p.sigma))
	}
	if p.blame != "" {
		a.Blame = &p.blame
	}
	if g := p.grid; g != nil {
		a.SpacingPct = new(percent(g.spacing))
		a.Costs = &costs{FeePct: percent(add(g.fee, g.fee)), GasPct: percent(add(g.gas, g.gas))}
		if g.impact != nil {
			a.CostPct, a.Costs.ImpactPct = new(percent(g.cost())), new(percent(add(g.impact, g.impact)))
		}
	}
	if p.verdict == verdictViable {
		a.Lower, a.Upper = new(price(p.level(0))), new(price(p.level(p.grid.intervals)))
		a.OrderUSD, a.FillsPerDay = new(cents(p.usd(p.grid.order))), new(cents(p.fillsPerDay()))
		a.GridProfitPerDayUSD, a.LossAtLowerBoundUSD = new(cents(p.profitPerDay())), new(cents(p.lossAtLowerBound()))
		a.InitialSwap, a.Levels = p.initialSwap(), p.levels()
		a.Actions = append(a.Actions, p.action(a.InitialSwap))
	}
	return a
}

// levels leaves out the line at or just above the price, which waits for the
// first fill's opposite order.
func (p *plan) levels() (levels []level) {
	g := p.grid
	for i := range g.buys() {
		at := p.level(i)
		levels = append(levels, level{price(at), "buy", p.base.size(quo(g.order, at))})
	}
	for i := g.buys() + 1; i <= g.intervals; i++ {
		levels = append(levels, level{price(p.level(i)), "sell", p.base.size(quo(p.stock, whole(g.sells())))})
	}
	return levels
}

func (p *plan) initialSwap() *initialSwap {
	s := p.firstSwap()
	return &initialSwap{
		AmountIn: p.quote.exact(s.in), QuotedOut: p.base.exact(p.stock), MinimumOut: p.base.size(mul(p.stock, sub(one, slippage))),
		CostUSD: cents(add(p.gasUSD, mul(p.usd(s.in), p.loss(s, p.stock)))),
	}
}

func (p *plan) action(s *initialSwap) action {
	in := p.firstSwap().in
	a := action{
		Kind: "swap", Function: "exactInputSingle((address,address,uint24,address,uint256,uint256,uint256,uint160))",
		Symbol: p.quote.symbol, Amount: s.AmountIn, Units: p.quote.units(in).String(), Approve: p.quote.address.Hex(),
		Summary: fmt.Sprintf("Swap %s %s for at least %s %s on PancakeSwap V3's SwapRouter, at the %s%% fee tier, to stock the sell orders.",
			p.quote.size(in), p.quote.symbol, s.MinimumOut, p.base.symbol, percent(p.fee)),
	}
	if p.router != (common.Address{}) {
		a.Contract = p.router.Hex()
	}
	return a
}

func (t token) exact(amount *big.Rat) string { return report.Decimal(amount, t.decimals) }

// size is short, and has no more places than the token.
func (t token) size(amount *big.Rat) string {
	return report.Significant(t.amount(t.units(amount)), sizeDigits)
}

func (m *market) pair() string { return m.base.symbol + "/" + m.quote.symbol }

func price(x *big.Rat) string     { return report.Significant(x, priceDigits) }
func percent(x *big.Rat) string   { return report.Decimal(mul(x, whole(100)), percentPlaces) }
func cents(x *big.Rat) string     { return report.Decimal(x, 2) }
func hours(seconds uint32) string { return cents(big.NewRat(int64(seconds), hour)) }
