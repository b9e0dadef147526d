package yield

import (
	"math/big"

	"github.com/hirehall/hirehall/agents/internal/report"
)

// Token amounts are exact. The rest is cut to these lengths.
const (
	ratePlaces  = 6
	usdPlaces   = 4
	sharePlaces = 4
	dayPlaces   = 2
	sizeDigits  = 8
	priceDigits = 10
)

// An analysis is the report that the buyer gets.
type analysis struct {
	report.Envelope[normalInput, action]

	PriceUSD string `json:"priceUsd"`
	SizeUSD  string `json:"sizeUsd"`
	// Best is the contract of the first of Venues, unless all are excluded.
	Best *string `json:"best"`
	// These three are null unless the best venue is another than the money is in.
	GainUSD       *string    `json:"gainUsd"`
	SwitchCostUSD *string    `json:"switchCostUsd"`
	BreakEvenDays *string    `json:"breakEvenDays"`
	Venues        []venueRow `json:"venues"`
}

type normalInput struct {
	Asset string `json:"asset"`
	Size  string `json:"size"`
	From  string `json:"from"`
	Days  string `json:"days"`
}

type action struct {
	report.Call
	Args []string `json:"args"`
	// Value is the wei to send with the call, if any.
	Value string `json:"value,omitempty"`
}

// A venueRow has null for what is unknown or does not apply.
type venueRow struct {
	Venue           string  `json:"venue"`
	Contract        string  `json:"contract"`
	Symbol          string  `json:"symbol"`
	Current         bool    `json:"current,omitempty"`
	Excluded        string  `json:"excluded,omitempty"`
	APRNowPct       *string `json:"aprNowPct"`
	APRAfterPct     *string `json:"aprAfterPct"`
	UpperEstimate   bool    `json:"upperEstimate,omitempty"`
	TVL             *string `json:"tvl"`
	SharePct        *string `json:"sharePct"`
	Room            *string `json:"room"`
	WithdrawableNow *string `json:"withdrawableNow"`
}

// analyse fills in all of a report but its heading.
func analyse(s *survey) analysis {
	a := analysis{
		PriceUSD: report.Significant(s.asset.PriceUSD, priceDigits),
		SizeUSD:  report.Decimal(s.asset.USD(s.size), usdPlaces),
	}
	a.Actions = []action{}
	a.Input = normalInput{Asset: s.symbol(), Size: s.tokens(s.size), From: wallet, Days: s.daysText()}
	if s.origin != nil {
		a.Input.From = s.origin.contract.Hex()
	}
	ranked := s.ranked()
	for _, v := range append(ranked, filter(s.venues, func(v *venue) bool { return s.excluded(v) != "" })...) {
		a.Venues = append(a.Venues, s.row(v))
	}
	a.Warnings, a.Assumptions = s.warnings(ranked), s.assumptions()
	if len(ranked) == 0 {
		a.Verdict, a.Summary = verdictNoVenue, s.noVenueSummary()
		return a
	}

	best := ranked[0]
	a.Best, a.Verdict = new(best.contract.Hex()), verdictStay
	if best == s.origin {
		a.Summary = s.alreadyBestSummary()
		return a
	}
	m := s.moveTo(best)
	a.Summary = s.moveSummary(best, m)
	a.GainUSD, a.SwitchCostUSD = new(report.Decimal(m.gain, usdPlaces)), new(report.Decimal(m.cost, usdPlaces))
	if m.gain.Sign() > 0 {
		a.BreakEvenDays = new(report.Decimal(mul(s.days, quo(m.cost, m.gain)), dayPlaces))
	}
	if m.pays() && !m.stuck {
		a.Verdict = verdictMove
		for _, st := range m.steps {
			a.Actions = append(a.Actions, s.action(st))
		}
	}
	return a
}

func (s *survey) row(v *venue) venueRow {
	row := venueRow{
		Venue: v.protocol.id(), Contract: v.contract.Hex(), Symbol: s.symbolAs(v.native),
		Current: v == s.origin, Excluded: s.excluded(v),
	}
	if v.failure != nil {
		return row
	}
	row.APRNowPct = new(percent(v.rateNow, ratePlaces))
	row.TVL, row.WithdrawableNow = new(s.tokens(v.supplied)), new(s.tokens(v.withdrawable))
	row.Room = new("unlimited")
	if v.room != nil {
		row.Room = new(s.tokens(v.room))
	}
	if row.Excluded == "" {
		row.APRAfterPct, row.SharePct = new(percent(s.rate(v), ratePlaces)), new(percent(s.share(v), sharePlaces))
		row.UpperEstimate = s.estimated(v)
	}
	return row
}

// estimated reports whether the venue's rate after the deposit is only an upper estimate.
func (s *survey) estimated(v *venue) bool { return v.protocol == lista && v != s.origin }

func (s *survey) action(st step) action {
	token := s.asset.Token.Hex()
	a := action{Args: []string{}, Call: report.Call{
		Kind: st.kind, Summary: s.sentence(st), Contract: token, Function: st.signature,
		Symbol: s.symbolAs(st.native), Amount: s.tokens(st.amount), Units: st.amount.String(),
	}}
	if st.venue != nil {
		a.Contract = st.venue.contract.Hex()
	}
	if st.needsApproval() {
		a.Approve = token
	}
	if len(st.args) == 0 {
		a.Value = a.Units
	}
	for _, arg := range st.args {
		switch arg {
		case argToken:
			arg = token
		case argUnits:
			arg = a.Units
		}
		a.Args = append(a.Args, arg)
	}
	return a
}

func percent(fraction *big.Rat, places int) string {
	return report.Decimal(mul(fraction, whole(100)), places)
}
