package health

import (
	"fmt"
	"math/big"
	"strings"

	"github.com/hirehall/hirehall/agents/internal/report"
)

// sentenceDigits is the length of an amount in a sentence. Cutting to it takes
// off far less than padded adds.
const sentenceDigits = 6

var assumptions = []string{
	"Covers the Venus core pool only, at its oracle's prices, with VAI at $1.",
	"Each action is an alternative, taken alone. The wallet's funds are not checked.",
	"Amounts include 0.1% for interest not yet accrued, and exclude gas, fees and swap costs.",
	"A liquidation price holds other prices still; BNB and WBNB move together.",
}

var actionNames = map[uint8]string{
	actionSupply: "supplying", actionRedeem: "redeeming", actionRepay: "repaying", actionEnter: "entering",
}

// summary needs the analysis's verdict, figures and actions.
func (p *position) summary(a *analysis, target *big.Int) string {
	s := p.standing()
	switch {
	case !a.MatchesProtocol:
		return fmt.Sprintf("Venus reports a margin of %s and a shortfall of %s, but its markets do not add up to its figures, "+
			"so no action is advised.", dollars(positivePart(p.margin)), dollars(positivePart(new(big.Int).Neg(p.margin))))
	case a.Verdict == verdictNoPosition:
		return "No supply or debt was found for this wallet in the Venus core pool."
	case a.Health == nil && a.Verdict == verdictNoDebt:
		return "No debt counts against this wallet in the Venus core pool, so it cannot be liquidated."
	}

	var sentences []string
	if a.Verdict == verdictLiquidatable {
		sentences = append(sentences, "This position can be liquidated now.")
	}
	if a.Health != nil {
		sentences = append(sentences, fmt.Sprintf("Health is %s: %s of weighted collateral against %s of debt.",
			*a.Health, dollars(s.weighted), dollars(s.debt)))
	}
	if drop := p.marketDrop(); drop != nil && a.Verdict != verdictLiquidatable {
		percent := report.Decimal(drop.Mul(drop, big.NewRat(100, 1)), 1)
		sentences = append(sentences, fmt.Sprintf("It can be liquidated if everything but stablecoins falls by %s%%.", percent))
	}
	return strings.Join(append(sentences, remedy(a, s.reaches(target))), " ")
}

func remedy(a *analysis, reached bool) string {
	target := a.Input.TargetHealth
	switch {
	case reached && a.Verdict == verdictLiquidatable:
		return "Only repaying the debt under forced liquidation ends that."
	case reached:
		return fmt.Sprintf("It meets the target of %s.", target)
	case len(a.Actions) == 0:
		return fmt.Sprintf("Venus accepts no step towards %s in this wallet's markets now.", target)
	case !a.Actions[0].ReachesTarget:
		return fmt.Sprintf("No single action reaches %s, but each one listed gets closer.", target)
	default:
		return fmt.Sprintf("One way to reach %s: %s", target, a.Actions[0].Summary)
	}
}

func (s step) sentence() string {
	m := s.market
	amount := m.tokens(s.amount)
	switch {
	case s.kind == kindEnterMarket:
		return fmt.Sprintf("Use the %s already supplied as collateral.", amount)
	case s.kind == kindAddCollateral:
		return fmt.Sprintf("Supply %s.", amount)
	case s.kind == kindSellAndRepay:
		return fmt.Sprintf("Redeem %s, sell it, and repay %s of debt.", amount, dollars(m.value(s.amount)))
	case s.amount.Cmp(m.borrow) == 0:
		return fmt.Sprintf("Repay all %s.", amount)
	default:
		return fmt.Sprintf("Repay %s.", amount)
	}
}

func (p *position) warnings(target *big.Int) []string {
	warnings := []string{}
	warn := func(format string, args ...any) { warnings = append(warnings, fmt.Sprintf(format, args...)) }
	if !p.matchesProtocol() {
		warn("The markets do not add up to Venus's own figures, so Venus may have changed. " +
			"Rely only on liquidityUsd, shortfallUsd and borrowingPowerUsd.")
	}
	if p.protocolPaused {
		warn("Venus is paused: nothing can be supplied, redeemed or repaid.")
	}
	var stuck []string
	for _, m := range p.markets {
		warnings = append(warnings, p.marketWarnings(m, target)...)
		_, enough := p.sell(m, target)
		if _, atOnce := p.sellAtOnce(m, target); enough && !atOnce && p.matchesProtocol() {
			stuck = append(stuck, m.symbol)
		}
	}
	if len(stuck) > 0 {
		warn("Selling %s to repay cannot be done in one go: redeeming first needs borrowing power, and cash in an open market.",
			strings.Join(stuck, " or "))
	}
	for _, m := range p.unpriced {
		warn("The wallet's %s is left out: it is not collateral, and has no price.", m.holdings())
	}
	for _, address := range p.unread {
		warn("Market %s could not be read. It is not collateral, but a supply there would be missing from this report.", address)
	}
	return warnings
}

func (p *position) marketWarnings(m *market, target *big.Int) (warnings []string) {
	warn := func(format string, args ...any) { warnings = append(warnings, fmt.Sprintf(format, args...)) }
	if m.forcesLiquidation() {
		warn("Venus has forced liquidation on for %s: that debt can be liquidated at any health until it is repaid in full.", m.symbol)
	}
	if len(m.paused) > 0 {
		var names []string
		for _, action := range m.paused {
			names = append(names, actionNames[action])
		}
		warn("Venus has paused these for %s: %s.", m.symbol, strings.Join(names, ", "))
	}
	if !m.entered {
		warn("The wallet has not entered the %s market, so its %s there does not count towards health.", m.symbol, m.holdings())
		return warnings
	}
	if m.collateralPrice.Cmp(m.price) != 0 || m.debtPrice.Cmp(m.price) != 0 {
		warn("Venus is bounding the price of %s. That limits borrowing and redeeming, not liquidation.", m.symbol)
	}
	if s, _ := p.addCollateral(m, target); s.amount != nil && !s.after.reaches(target) {
		warn("The supply cap leaves room for only %s.", m.tokens(m.room))
	}
	return warnings
}

// holdings is for a market that is not entered. Such a market can be owed only
// if Venus has unlisted it.
func (m *market) holdings() string {
	text := "supply of " + m.tokens(m.supply())
	if m.borrow.Sign() > 0 {
		text += " and debt of " + m.tokens(m.borrow)
	}
	return text
}

// tokens writes an amount of the market's token for a sentence.
func (m *market) tokens(amount *big.Int) string {
	return report.Significant(ratio(amount, report.Pow10(m.decimals)), sentenceDigits) + " " + m.symbol
}

func dollars(n *big.Int) string { return report.Dollars(ratio(n, one)) }
