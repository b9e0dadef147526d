package yield

import (
	"fmt"
	"math/big"

	"github.com/hirehall/hirehall/agents/internal/report"
)

// largeShare is the part of a venue beyond which one depositor moves its rate and may find it hard to leave.
var largeShare = big.NewRat(5, 100)

// name tells a venue from the others in the report.
func (s *survey) name(v *venue) string {
	siblings := filter(s.venues, func(other *venue) bool { return other.protocol == v.protocol })
	alike := filter(siblings, func(other *venue) bool { return other.native == v.native })
	switch {
	case len(alike) > 1 || v.assetUnknown:
		return fmt.Sprintf("%s (%s)", v.protocol.name, v.contract)
	case len(siblings) > 1:
		return fmt.Sprintf("%s's %s market", v.protocol.name, s.symbolAs(v.native))
	}
	return v.protocol.name
}

func (s *survey) amount(units *big.Int) string {
	return report.Significant(ratio(units, report.Pow10(s.asset.Decimals)), sizeDigits) + " " + s.symbol()
}

func (s *survey) daysText() string { return report.Decimal(s.days, dayPlaces) }

func rateText(rate *big.Rat) string { return report.Significant(mul(rate, whole(100)), 3) + "%" }

func (s *survey) noVenueSummary() string {
	return fmt.Sprintf("No venue that could be read can take %s now. The warnings say why.", s.amount(s.size))
}

func (s *survey) alreadyBestSummary() string {
	return fmt.Sprintf("Leave %s in %s. It pays %s a year, and no venue that can take it is known to pay more.",
		s.amount(s.size), s.name(s.origin), rateText(s.origin.rateNow))
}

func (s *survey) moveSummary(to *venue, m move) string {
	from, against, rate := "the wallet", "", rateText(s.rate(to))
	if s.origin != nil {
		from, against = s.name(s.origin), fmt.Sprintf(", against %s now", rateText(s.origin.rateNow))
	}
	if s.estimated(to) {
		rate = "at most " + rate
	}
	period := s.daysText() + " days"
	if s.daysText() == "1" {
		period = "1 day"
	}
	gain := "nothing"
	if m.gain.Sign() > 0 {
		gain = report.Dollars(m.gain)
	}
	offer := fmt.Sprintf("%s would pay %s a year once it is in%s. Over %s that gains %s, for a cost of %s",
		s.name(to), rate, against, period, gain, report.Dollars(m.cost))
	switch {
	case !m.pays():
		return fmt.Sprintf("Leave %s in %s. %s: too little to be worth a move.", s.amount(s.size), from, offer)
	case m.stuck:
		return fmt.Sprintf("Leave %s in %s, which cannot pay it out now. %s.", s.amount(s.size), from, offer)
	}
	return fmt.Sprintf("Move %s from %s to %s. %s.", s.amount(s.size), from, s.name(to), offer)
}

func (s *survey) sentence(st step) string {
	amount := s.tokens(st.amount) + " " + s.symbolAs(st.native)
	switch st.kind {
	case kindWithdraw:
		return fmt.Sprintf("Withdraw %s from %s.", amount, s.name(st.venue))
	case kindWrap:
		return fmt.Sprintf("Wrap %s.", amount)
	case kindUnwrap:
		return fmt.Sprintf("Unwrap %s.", amount)
	}
	return fmt.Sprintf("Deposit %s in %s.", amount, s.name(st.venue))
}

func (s *survey) warnings(ranked []*venue) []string {
	warnings := []string{}
	for _, v := range s.venues {
		if why := s.exclusion(v); why != "" {
			warnings = append(warnings, fmt.Sprintf("%s is left out: %s.", s.name(v), why))
		}
	}
	if len(s.unread) > 0 {
		warnings = append(warnings, fmt.Sprintf("Venus markets whose asset could not be read are left out: %d, the first at %s.", len(s.unread), s.unread[0]))
	}
	for i, v := range ranked {
		if i == 0 || v == s.origin {
			warnings = append(warnings, s.risks(v)...)
		}
	}
	return warnings
}

func (s *survey) exclusion(v *venue) string {
	switch reason := s.excluded(v); reason {
	case "":
		return ""
	case excludedUnreadable:
		return fmt.Sprintf("its rate is unknown and may be the best, as %s", v.failure)
	case excludedCapped:
		return "its cap leaves room for only " + s.amount(v.room)
	case excludedRestricted:
		return "it takes deposits only from listed wallets"
	default:
		return "it is " + reason + ", and takes no deposits"
	}
}

// risks are those of the venue that the money is in, or would go to.
func (s *survey) risks(v *venue) (risks []string) {
	warn := func(when bool, format string, args ...any) {
		if when {
			risks = append(risks, fmt.Sprintf(format, args...))
		}
	}
	name := s.name(v)
	warn(s.share(v).Cmp(largeShare) > 0, "This amount is %s%% of the supply in %s.", percent(s.share(v), 1), name)
	warn(v.withdrawable.Cmp(s.size) < 0, "Only %s can be withdrawn from %s now.", s.amount(v.withdrawable), name)
	warn(v.exitFee.Sign() > 0, "%s keeps %s%% of a withdrawal.", name, percent(v.exitFee, sharePlaces))
	warn(s.estimated(v), "The rate of %s after the deposit is an upper estimate: more supply also lowers what its borrowers pay.", name)
	if v != s.origin && v.room != nil {
		spare := excess(v.room, s.deposit())
		warn(spare.Cmp(part(v.supplied, big.NewRat(1, 10_000))) < 0,
			"The deposit nearly fills the cap of %s, so interest that accrues first may make it fail.", name)
	}
	return risks
}

func (s *survey) assumptions() []string {
	return []string{
		"Rates are simple yearly rates at this block, and change with every deposit and loan. Reward tokens and Lista's broker interest are excluded.",
		"A move is advised if its gain exceeds both twice its cost and $1. The cost is gas and withdrawal fees; the venues' risks are not priced.",
		fmt.Sprintf("Gas costs %s gwei, and dollar prices are the Venus oracle's.", report.Units(s.gasPrice, 9)),
		"The wallet is not read: the amount is taken to be there, and not to back a loan. WALLET in an action's args stands for its address.",
	}
}
