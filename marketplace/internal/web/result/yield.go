package result

import (
	"cmp"
	"fmt"
	"slices"
)

type yield struct {
	envelope
	Input struct {
		Asset      string
		Size, Days figure
	}
	SizeUSD, GainUSD, SwitchCostUSD, BreakEvenDays figure
	Venues                                         []venue
	Actions                                        []call
}

type venue struct {
	Venue, Contract, Symbol, Excluded string
	Current, UpperEstimate            bool
	APRNowPct, APRAfterPct, SharePct  figure
	TVL, WithdrawableNow              figure
	Room                              room
	// Name tells the venue from the others of its report.
	Name string `json:"-"`
}

// room is what a venue's cap still admits.
type room struct {
	figure
	Unlimited bool
}

// UnmarshalJSON takes a figure or "unlimited".
func (r *room) UnmarshalJSON(text []byte) error {
	if r.Unlimited = string(text) == `"unlimited"`; r.Unlimited {
		return nil
	}
	return r.figure.UnmarshalJSON(text)
}

var (
	protocolNames = map[string]string{"venus": "Venus", "aave": "Aave", "lista": "Lista"}
	exclusions    = map[string]string{
		"capped":     "Its cap leaves too little room.",
		"paused":     "It is paused.",
		"frozen":     "It is frozen.",
		"closed":     "It is closed to deposits.",
		"restricted": "It takes only listed wallets.",
		"unreadable": "It could not be read, and may pay the most.",
	}
)

func (y *yield) Standing() status {
	if len(y.Venues) == 0 {
		return status{}
	}
	return map[string]status{
		"move":     {"Worth moving", toneGood},
		"stay":     {"Stay", toneNeutral},
		"no_venue": {"No venue", toneWarn},
	}[y.Verdict]
}

// Named returns the venues, best first. Those of one protocol are told apart by
// their token, or else by their contract.
func (y *yield) Named() []venue {
	protocols, markets := map[string]int{}, map[[2]string]int{}
	for _, v := range y.Venues {
		protocols[v.Venue]++
		markets[[2]string{v.Venue, v.Symbol}]++
	}
	named := slices.Clone(y.Venues)
	for i, v := range named {
		name := cmp.Or(protocolNames[v.Venue], v.Venue)
		switch {
		case markets[[2]string{v.Venue, v.Symbol}] > 1:
			name += fmt.Sprintf(" (%.10s…)", v.Contract)
		case protocols[v.Venue] > 1:
			name += " (" + v.Symbol + ")"
		}
		named[i].Name = name
	}
	return named
}

func (y *yield) Best() venue { return y.Named()[0] }

// Origin is where the money is, or nil for the wallet.
func (y *yield) Origin() *venue {
	for _, v := range y.Named() {
		if v.Current {
			return &v
		}
	}
	return nil
}

// Stuck reports whether the money cannot be withdrawn now.
func (y *yield) Stuck() bool {
	origin := y.Origin()
	return origin != nil && origin.WithdrawableNow.less(y.Input.Size)
}

// Period is the time over which a move must pay.
func (y *yield) Period() string {
	if days := y.Input.Days.Amount(); days != "1" {
		return days + " days"
	}
	return "1 day"
}

// Rate is what the money would earn at the venue.
func (v venue) Rate() string {
	if v.UpperEstimate {
		return "at most " + v.APRAfterPct.Percent()
	}
	return v.APRAfterPct.Percent()
}

// Ranking has a shape only for the venues that can take the money.
func (y *yield) Ranking() (bars []bar) {
	for i, v := range y.Named() {
		if v.Excluded != "" {
			bars = append(bars, bar{Label: v.Name, Value: "left out", Note: cmp.Or(exclusions[v.Excluded], v.Excluded)})
			continue
		}
		b := bar{Label: fmt.Sprintf("%d. %s", i+1, v.Name), Value: v.Rate(), Tone: toneNeutral, Shape: share(v.APRAfterPct, y.Venues[0].APRAfterPct)}
		if i == 0 {
			b.Tone = toneGood
		}
		b.Note = "Pays " + v.APRNowPct.Percent() + " before your deposit."
		if v.Current {
			b.Note = "Your money is here now."
		}
		bars = append(bars, b)
	}
	return bars
}
