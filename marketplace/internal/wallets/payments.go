package wallets

import (
	"maps"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"
)

// A tally is a [Sum] that is still exact.
type tally struct {
	count, unpriced int
	amount          big.Int
}

func (t *tally) add(count, unpriced int, amount *big.Int) {
	t.count, t.unpriced = t.count+count, t.unpriced+unpriced
	t.amount.Add(&t.amount, amount)
}

func (t *tally) sum() Sum {
	return Sum{Count: t.count, Dollars: inDollars(&t.amount), Unpriced: t.unpriced}
}

type tallies struct{ in, out tally }

// addPayments joins the transfers and jobs of the wallets that count, and the jobs of the listing.
func (f *Facts) addPayments(counting []held, jobs jobIndex, ref string) {
	flows := map[common.Address]*tallies{}
	with := func(counterparty common.Address) *tallies {
		if flows[counterparty] == nil {
			flows[counterparty] = new(tallies)
		}
		return flows[counterparty]
	}
	var accounts []common.Address
	for _, h := range counting {
		for _, row := range h.flows {
			with(row.Counterparty).in.add(row.InCount, 0, row.InAmount.Int)
			with(row.Counterparty).out.add(row.OutCount, 0, row.OutAmount.Int)
		}
		for _, row := range h.peers {
			f.note(row.Peer, row.Payer, Payment{Wallet: h.address, At: row.At.UTC()})
		}
		if !slices.Contains(accounts, h.address) { // one address may count on two chains
			accounts = append(accounts, h.address)
		}
	}

	var earned []*jobRow
	for _, row := range jobs.byListing[ref] {
		if slices.Contains(accounts, row.Provider) || !f.shares(row.Provider) {
			earned = append(earned, row)
		}
	}
	for _, account := range accounts {
		earned = append(earned, jobs.byProvider[account]...)
		for _, row := range jobs.byClient[account] {
			with(row.Provider).out.add(row.Count, row.Unpriced, row.Amount.Int)
			f.note(row.Provider, false, Payment{Wallet: row.Client, At: row.At.UTC(), Job: &row.ID})
		}
	}
	for _, row := range earned {
		with(row.Client).in.add(row.Count, row.Unpriced, row.Amount.Int)
		f.note(row.Client, true, Payment{Wallet: row.Provider, At: row.At.UTC(), Job: &row.ID})
	}

	slices.SortFunc(f.Payers, common.Address.Cmp)
	f.Payers = slices.Compact(f.Payers)
	for _, counterparty := range slices.SortedFunc(maps.Keys(flows), common.Address.Cmp) {
		if t := flows[counterparty]; t.in.count+t.out.count > 0 {
			f.Flows = append(f.Flows, Flow{Counterparty: counterparty, Self: slices.Contains(f.Own, counterparty), In: t.in.sum(), Out: t.out.sum()})
		}
	}
}

// shares reports whether the address is a wallet that the agent has in common with another.
func (f *Facts) shares(address common.Address) bool {
	return slices.ContainsFunc(f.Bindings, func(b Binding) bool {
		return b.Shared && b.Source != sourceFile && common.HexToAddress(b.Address) == address
	})
}

// note keeps a payment from or to a peer if it is the latest.
func (f *Facts) note(peer common.Address, payer bool, p Payment) {
	if slices.Contains(f.Own, peer) {
		return
	}
	latest := &f.Spent
	if payer {
		latest, f.Payers = &f.Paid, append(f.Payers, peer)
	}
	if *latest == nil || p.At.After((*latest).At) {
		*latest = &p
	}
}
