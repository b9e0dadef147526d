package judge

import (
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/statistics"
	"github.com/hirehall/hirehall/marketplace/internal/wallets"
)

// money is what follows from an agent's balances and payments. A nil figure is unknown.
type money struct {
	paid, funded, economic, paidLately Truth
	payment, balance                   Source
	windows                            []api.Window

	counterparties               *int
	economicVolume, vanityVolume *float64
	totalVolume                  *float64
}

// money knows nothing of an agent that has no wallet that is surely its own.
func (e *Evidence) money() money {
	m, facts := money{paid: Unknown, funded: Unknown, economic: Unknown, paidLately: Unknown}, &e.Chain
	if !slices.ContainsFunc(facts.Bindings, wallets.Binding.Counts) {
		return m
	}
	m.windows = facts.Windows

	if last := later(facts.Paid, facts.Spent); last != nil {
		m.paid, m.payment = True, walletSource(last.Wallet, last.At)
	} else if facts.Covered != nil {
		m.paid = False
	}
	if facts.Paid != nil && e.within(ActiveWindow, facts.Paid.At) {
		m.paidLately = True
	} else if e.followed(ActiveWindow) {
		m.paidLately = False
	}
	if b := facts.Balance; b != nil && (b.Dollars > dust || b.Complete) {
		m.funded, m.balance = known(b.Dollars > dust), walletSource(b.Wallet, b.At)
	}
	if facts.Covered == nil && len(facts.Flows) == 0 {
		return m
	}

	var sure, possible int
	var earned, rest float64
	for _, flow := range facts.Flows {
		if !flow.Self && flow.In.Count >= repeatPayments && flow.In.Dollars > dust {
			earned += flow.In.Dollars
		} else {
			rest += flow.In.Dollars
		}
		switch {
		case flow.Self:
		case flow.In.Dollars > dust || flow.Out.Dollars > dust:
			sure++
		case flow.In.Unpriced+flow.Out.Unpriced > 0:
			possible++
		}
	}
	m.counterparties, m.economicVolume, m.vanityVolume, m.totalVolume = &sure, rounded(earned), rounded(rest), rounded(earned+rest)
	if sure >= minCounterparties {
		m.economic = True
	} else if sure+possible < minCounterparties && e.followed(economicWindow) {
		m.economic = False
	}
	return m
}

// followed reports whether no payment of the last period can have been missed, but for the very latest.
func (e *Evidence) followed(period time.Duration) bool {
	covered := e.Chain.Covered
	return covered != nil && !covered.From.After(e.Now.Add(-period)) && e.within(windowLag, covered.To)
}

func later(a, b *wallets.Payment) *wallets.Payment {
	if a == nil || b != nil && b.At.After(a.At) {
		return b
	}
	return a
}

// rounded keeps millionths of a dollar, so that a sum shows no floating-point crumbs.
func rounded(dollars float64) *float64 { return new(statistics.Round(dollars, 6)) }

// reputation puts each review in the first class that fits: self, paid, farm.
func (e *Evidence) reputation(m money) api.Reputation {
	r := api.Reputation{
		Reviews: len(e.Reviews), Validations: e.Chain.Validations, Counterparties: m.counterparties,
		EconomicVolume: m.economicVolume, VanityVolume: m.vanityVolume, TotalVolume: m.totalVolume,
	}
	if len(e.Reviews) == 0 {
		return r
	}
	payers := make(map[common.Address]bool, len(e.Chain.Payers))
	for _, payer := range e.Chain.Payers {
		payers[payer] = true
	}
	for _, review := range e.Reviews {
		switch {
		case review.Client == e.Owner || slices.Contains(e.Chain.Own, review.Client):
			r.SelfReviews++
		case payers[review.Client]:
			r.PaidReviews++
		case review.Fanout > farmFanout:
			r.FarmReviews++
		}
	}
	return r
}
