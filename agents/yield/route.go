package yield

import (
	"fmt"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/agents"
)

const (
	verdictMove    = "move"
	verdictStay    = "stay"
	verdictNoVenue = "no_venue"

	kindWithdraw = "withdraw"
	kindWrap     = "wrap"
	kindUnwrap   = "unwrap"
	kindDeposit  = "deposit"

	daysPerYear = 365
)

// A survey is the question, and all that was read to answer it.
type survey struct {
	holding
	days   *big.Rat
	venues []*venue
	// origin is where the money is, or nil for the wallet.
	origin *venue
	// unread holds the Venus markets whose asset could not be told.
	unread []common.Address

	// gasPrice is in wei, and gasUSD is the same in dollars.
	gasPrice *big.Int
	gasUSD   *big.Rat
}

// answerable fails if the gaps leave nothing to compare, or the question cannot be meant.
func (s *survey) answerable() error {
	if o := s.origin; o != nil && o.failure != nil {
		return agents.Refuse("%s, where the money is, could not be read (%v), so there is nothing to compare with: leave out the option from", s.name(o), o.failure)
	}
	if !slices.ContainsFunc(s.venues, func(v *venue) bool { return v.failure == nil }) {
		return fmt.Errorf("no venue could be read: %s: %w", s.name(s.venues[0]), s.venues[0].failure)
	}
	if o := s.origin; o != nil && o.supplied.Cmp(s.size) < 0 {
		return agents.Refuse("size is %s, but %s holds only %s in all: give a smaller size, or another from",
			s.amount(s.size), s.name(o), s.amount(o.supplied))
	}
	return nil
}

// deposit is what would reach a new venue.
func (s *survey) deposit() *big.Int {
	if s.origin == nil {
		return s.size
	}
	return s.origin.proceeds(s.size)
}

// excluded never holds of the origin: money may stay where no more is taken.
func (s *survey) excluded(v *venue) string {
	if v == s.origin {
		return ""
	}
	return v.excluded(s.deposit())
}

// rate is what the money would earn at a venue that is not excluded.
func (s *survey) rate(v *venue) *big.Rat {
	if v == s.origin {
		return v.rateNow
	}
	return v.rateAfter(s.deposit())
}

// share is the part of a venue's supply that the money would be.
func (s *survey) share(v *venue) *big.Rat {
	if v == s.origin {
		return ratio(s.size, v.supplied)
	}
	return ratio(s.deposit(), plus(v.supplied, s.deposit()))
}

// ranked returns the venues that are not excluded, the highest rate first.
func (s *survey) ranked() []*venue {
	open := filter(s.venues, func(v *venue) bool { return v != s.origin && s.excluded(v) == "" })
	if s.origin != nil {
		open = slices.Insert(open, 0, s.origin) // so that it wins a tie
	}
	slices.SortStableFunc(open, func(a, b *venue) int { return s.rate(b).Cmp(s.rate(a)) })
	return open
}

// A step is one transaction of a move.
type step struct {
	kind string
	function
	// venue is nil for wrapping and unwrapping.
	venue  *venue
	amount *big.Int
	// native means that the amount is of the coin itself.
	native bool
}

func (st step) needsApproval() bool { return st.kind == kindDeposit && !st.native }

// A move takes the money to another venue. Its gain and cost are in dollars.
type move struct {
	steps []step
	// gain is the extra interest over the buyer's days.
	gain, cost *big.Rat
	// stuck means that the origin cannot pay the money out now.
	stuck bool
}

func (s *survey) moveTo(to *venue) move {
	deposit := s.deposit()
	yearly := mul(s.asset.USD(deposit), s.rate(to))
	if s.origin != nil {
		yearly = sub(yearly, mul(s.asset.USD(s.size), s.origin.rateNow))
	}
	m := move{
		steps: s.steps(to),
		gain:  mul(yearly, quo(s.days, whole(daysPerYear))),
		// The new venue's fee counts too: the gain cannot be had without paying it.
		cost:  s.asset.USD(excess(s.size, to.proceeds(deposit))),
		stuck: s.origin != nil && s.origin.withdrawable.Cmp(s.size) < 0,
	}
	for _, st := range m.steps {
		gas := st.gas
		if st.needsApproval() {
			gas += approveGas
		}
		m.cost = add(m.cost, mul(s.gasUSD, whole(gas)))
	}
	return m
}

func (s *survey) steps(to *venue) (steps []step) {
	native, deposit := s.native, s.deposit()
	if o := s.origin; o != nil {
		native = o.native
		steps = append(steps, step{kindWithdraw, o.protocol.withdraw, o, s.size, native})
	}
	switch {
	case native && !to.native:
		steps = append(steps, step{kindWrap, wrap, nil, deposit, native})
	case !native && to.native:
		steps = append(steps, step{kindUnwrap, unwrap, nil, deposit, native})
	}
	if to.native {
		return append(steps, step{kindDeposit, mintNative, to, deposit, true})
	}
	return append(steps, step{kindDeposit, to.protocol.deposit, to, deposit, false})
}

// pays asks for a margin, since rates move: twice the cost, and at least a dollar.
func (m move) pays() bool {
	return m.gain.Cmp(mul(whole(2), m.cost)) > 0 && m.gain.Cmp(whole(1)) > 0
}
