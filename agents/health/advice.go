package health

import (
	"math/big"
	"slices"
)

const (
	kindRepay         = "repay"
	kindAddCollateral = "add_collateral"
	kindEnterMarket   = "enter_market"
	kindSellAndRepay  = "sell_and_repay"
)

// A step is one way towards the target health, taken alone.
type step struct {
	kind   string
	market *market
	// amount is in the market's token.
	amount *big.Int
	after  standing
}

// advise lists the steps that Venus would accept now, those that reach the
// target first.
func (p *position) advise(target *big.Int) []step {
	var whole, partial []step
	for _, plan := range []func(*market, *big.Int) (step, bool){p.repay, p.enterMarket, p.addCollateral, p.sellAtOnce} {
		for _, m := range p.markets {
			switch s, ok := plan(m, target); {
			case ok && s.after.reaches(target):
				whole = append(whole, s)
			case ok:
				partial = append(partial, s)
			}
		}
	}
	return slices.Concat(whole, partial)
}

// padded adds 0.1%, for interest that a market has not yet accrued.
func padded(amount *big.Int) *big.Int {
	return divUp(mul(amount, big.NewInt(1001)), big.NewInt(1000))
}

// repay is (D − W/H)/p, at most the debt. Only repaying all of it ends a forced liquidation.
func (p *position) repay(m *market, target *big.Int) (step, bool) {
	s, amount := p.standing(), m.borrow
	if !m.forced {
		excess := positivePart(sub(s.debt, div(mul(s.weighted, one), target)))
		amount = least(padded(divUp(mul(excess, one), m.price)), m.borrow)
	}
	ok := m.entered && amount.Sign() > 0 && p.allows(m, actionRepay)
	return step{kindRepay, m, amount, s.after(m, m.balance, sub(m.borrow, amount))}, ok
}

// addCollateral is (H·D − W)/(f·p), at most what the supply cap admits. It is
// worked out in vTokens, so that Venus's rounding cannot leave it short.
func (p *position) addCollateral(m *market, target *big.Int) (step, bool) {
	s, perVToken := p.standing(), m.perVToken(m.threshold, m.price)
	if !m.entered || perVToken.Sign() == 0 || !p.allows(m, actionSupply) {
		return step{}, false
	}
	vTokens := divUp(mul(s.lacks(target), one), perVToken)
	amount := least(padded(divUp(mul(vTokens, m.rate), one)), m.room)
	minted := div(mul(amount, one), m.rate)
	return step{kindAddCollateral, m, amount, s.after(m, add(m.balance, minted), m.borrow)}, minted.Sign() > 0
}

// enterMarket makes a supply count that the wallet already has.
func (p *position) enterMarket(m *market, target *big.Int) (step, bool) {
	s, weight := p.standing(), m.weight(m.balance)
	ok := !m.entered && !s.reaches(target) && weight.Sign() > 0 && p.allows(m, actionEnter)
	return step{kindEnterMarket, m, m.supply(), standing{add(s.weighted, weight), add(s.debt, m.value(m.borrow))}}, ok
}

// sell is (H·D − W)/(H − f) dollars of collateral, sold at the oracle's price to
// repay debt. It fails if the supply or the debt is smaller than that.
func (p *position) sell(m *market, target *big.Int) (step, bool) {
	s := p.standing()
	if !m.entered || m.supply().Sign() == 0 || s.reaches(target) || m.threshold.Cmp(target) >= 0 {
		return step{}, false
	}
	dollars := divUp(mul(s.lacks(target), one), sub(target, m.threshold))
	amount := padded(divUp(mul(dollars, one), m.price))
	after := s.after(m, sub(m.balance, m.burned(amount)), m.borrow)
	after.debt = sub(after.debt, m.value(amount))
	ok := amount.Cmp(m.supply()) <= 0 && after.debt.Sign() >= 0 && after.reaches(target)
	return step{kindSellAndRepay, m, amount, after}, ok
}

// sellAtOnce is sell, if Venus would release that much before any of it is repaid.
func (p *position) sellAtOnce(m *market, target *big.Int) (step, bool) {
	s, ok := p.sell(m, target)
	if !ok {
		return step{}, false
	}
	repayable := p.sum(func(owed *market) *big.Int {
		if !p.allows(owed, actionRepay) {
			return new(big.Int)
		}
		return owed.value(owed.borrow)
	})
	return s, p.allows(m, actionRedeem) && s.amount.Cmp(m.cash) <= 0 && m.value(s.amount).Cmp(repayable) <= 0 &&
		m.boundedWeight(m.burned(s.amount)).Cmp(p.borrowingPower) <= 0
}

// burned is the most vTokens that redeeming an amount can cost.
func (m *market) burned(amount *big.Int) *big.Int { return divUp(mul(amount, one), m.rate) }
