package health

import (
	"math/big"

	"github.com/hirehall/hirehall/agents/internal/report"
)

// Totals and token amounts are exact. The rest is cut to these lengths.
const (
	ratioPlaces     = 4
	marketUSDPlaces = 6
	priceDigits     = 10
)

// An analysis is the report that the buyer gets.
type analysis struct {
	report.Envelope[normalInput, action]

	Health                *string `json:"health"`
	CollateralUSD         string  `json:"collateralUsd"`
	WeightedCollateralUSD string  `json:"weightedCollateralUsd"`
	DebtUSD               string  `json:"debtUsd"`
	VAIDebt               string  `json:"vaiDebt"`
	// These three are Venus's own answers.
	LiquidityUSD      string `json:"liquidityUsd"`
	ShortfallUSD      string `json:"shortfallUsd"`
	BorrowingPowerUSD string `json:"borrowingPowerUsd"`

	MarketDropToLiquidation *string     `json:"marketDropToLiquidation"`
	MatchesProtocol         bool        `json:"matchesProtocol"`
	PoolID                  string      `json:"poolId"`
	Markets                 []marketRow `json:"markets"`
}

type normalInput struct {
	Wallet       string `json:"wallet"`
	TargetHealth string `json:"targetHealth"`
}

type action struct {
	report.Call
	// Market is the vToken to pass to enterMarkets.
	Market        string  `json:"market,omitempty"`
	HealthAfter   *string `json:"healthAfter"`
	ReachesTarget bool    `json:"reachesTarget"`
}

type marketRow struct {
	Symbol               string  `json:"symbol"`
	VToken               string  `json:"vToken"`
	Entered              bool    `json:"entered"`
	PriceUSD             string  `json:"priceUsd"`
	Supply               string  `json:"supply"`
	SupplyUSD            string  `json:"supplyUsd"`
	Borrow               string  `json:"borrow"`
	BorrowUSD            string  `json:"borrowUsd"`
	CollateralFactor     string  `json:"collateralFactor"`
	LiquidationThreshold string  `json:"liquidationThreshold"`
	LiquidationPrice     *string `json:"liquidationPrice"`
	LiquidatesOn         string  `json:"liquidatesOn,omitempty"`
	SellAndRepayUSD      string  `json:"sellAndRepayUsd,omitempty"`
}

// analyse fills in all of a report but its heading.
func analyse(p *position, req request) analysis {
	s := p.standing()
	a := analysis{
		Health:                s.health(),
		CollateralUSD:         exact(p.sum(func(m *market) *big.Int { return m.value(m.supply()) })),
		WeightedCollateralUSD: exact(s.weighted),
		DebtUSD:               exact(s.debt),
		VAIDebt:               "0",
		LiquidityUSD:          exact(positivePart(p.margin)),
		ShortfallUSD:          exact(positivePart(new(big.Int).Neg(p.margin))),
		BorrowingPowerUSD:     exact(positivePart(p.borrowingPower)),
		MatchesProtocol:       p.matchesProtocol(),
		PoolID:                p.poolID.String(),
		Markets:               []marketRow{},
	}
	if drop := p.marketDrop(); drop != nil {
		a.MarketDropToLiquidation = new(report.Decimal(drop, ratioPlaces))
	}
	for _, m := range p.markets {
		if m.vai {
			a.VAIDebt = exact(m.borrow)
		} else {
			a.Markets = append(a.Markets, p.row(m, req.target))
		}
	}

	a.Input = normalInput{req.wallet.Hex(), exact(req.target)}
	a.Verdict, a.Actions = p.verdict(), []action{}
	if a.MatchesProtocol {
		for _, step := range p.advise(req.target) {
			a.Actions = append(a.Actions, p.action(step, req.target))
		}
	}
	a.Summary, a.Warnings, a.Assumptions = p.summary(&a, req.target), p.warnings(req.target), assumptions
	return a
}

func (p *position) row(m *market, target *big.Int) marketRow {
	row := marketRow{
		Symbol: m.symbol, VToken: m.address.Hex(), Entered: m.entered,
		PriceUSD:             report.Units(m.price, priceDecimals-m.decimals),
		Supply:               report.Units(m.supply(), m.decimals),
		SupplyUSD:            marketUSD(m.value(m.supply())),
		Borrow:               report.Units(m.borrow, m.decimals),
		BorrowUSD:            marketUSD(m.value(m.borrow)),
		CollateralFactor:     exact(m.factor),
		LiquidationThreshold: exact(m.threshold),
	}
	if price, rises := p.liquidationPrice(m); price != nil {
		price.Quo(price, new(big.Rat).SetInt(report.Pow10(priceDecimals-m.decimals)))
		row.LiquidationPrice, row.LiquidatesOn = new(report.Significant(price, priceDigits)), "fall"
		if rises {
			row.LiquidatesOn = "rise"
		}
	}
	if sale, ok := p.sell(m, target); ok && p.matchesProtocol() {
		row.SellAndRepayUSD = marketUSD(m.value(sale.amount))
	}
	return row
}

// action names the transaction that takes a step. The native market takes its
// amount as the transaction's value.
func (p *position) action(s step, target *big.Int) action {
	m := s.market
	a := action{HealthAfter: s.after.health(), ReachesTarget: s.after.reaches(target), Call: report.Call{
		Kind: s.kind, Summary: s.sentence(), Contract: m.address.Hex(),
		Symbol: m.symbol, Amount: report.Units(s.amount, m.decimals), Units: s.amount.String(),
	}}
	switch {
	case s.kind == kindEnterMarket:
		a.Function, a.Contract, a.Market = "enterMarkets(address[])", p.comptroller.Hex(), m.address.Hex()
	case s.kind == kindSellAndRepay:
		a.Function = "redeemUnderlying(uint256)"
	case s.kind == kindAddCollateral && m.native:
		a.Function = "mint()"
	case s.kind == kindAddCollateral:
		a.Function, a.Approve = "mint(uint256)", m.token.Hex()
	case m.native:
		a.Function = "repayBorrow()"
	case m.vai:
		a.Function, a.Approve = "repayVAI(uint256)", m.token.Hex()
	default:
		a.Function, a.Approve = "repayBorrow(uint256)", m.token.Hex()
	}
	return a
}

// health is nil without debt.
func (s standing) health() *string {
	if s.debt.Sign() == 0 {
		return nil
	}
	return new(report.Decimal(ratio(s.weighted, s.debt), ratioPlaces))
}

func exact(n *big.Int) string     { return report.Units(n, 18) }
func marketUSD(n *big.Int) string { return report.Decimal(ratio(n, one), marketUSDPlaces) }
