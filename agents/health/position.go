package health

import (
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"
)

// Venus's numbers for the actions that it can pause in a market.
const (
	actionSupply uint8 = 0
	actionRedeem uint8 = 1
	actionRepay  uint8 = 3
	actionEnter  uint8 = 7
)

// A position is one wallet's standing in Venus at one block. Dollars and ratios
// have 18 decimals throughout.
type position struct {
	comptroller common.Address
	poolID      *big.Int
	// markets are those that the wallet supplies or owes, with VAI last.
	markets []*market
	// margin and borrowingPower are Venus's own answers, negative for a shortfall.
	margin, borrowingPower *big.Int
	protocolPaused         bool
	// unpriced are supplies that are not collateral and have no price.
	unpriced []*market
	// unread are markets that the wallet has not entered, and that gave no snapshot.
	unread []common.Address
}

// A market is a wallet's part in one vToken. VAI is treated as a market that
// can only be owed, at $1, to the VAI controller.
type market struct {
	address     common.Address
	token       common.Address
	symbol      string
	decimals    int
	native, vai bool

	// entered means that the market counts towards health.
	entered bool
	// balance is in vTokens; rate turns it into the token, which borrow is in.
	balance, rate, borrow *big.Int
	// Prices are USD × 10^(36 − decimals). The bounded ones limit borrowing only.
	price, collateralPrice, debtPrice *big.Int
	// factor weighs collateral for borrowing, and threshold for liquidation.
	factor, threshold *big.Int

	// room is what the supply cap still admits, and cash what can be redeemed.
	room, cash *big.Int
	paused     []uint8
	// forced means that any debt here can be liquidated, whatever the health.
	forced bool
}

func (m *market) supply() *big.Int { return times(m.rate, m.balance) }

// perVToken is what 1e18 vTokens count for. Venus rounds after each product,
// so their order matters.
func (m *market) perVToken(weight, price *big.Int) *big.Int {
	return times(times(weight, m.rate), price)
}

// weight is what a balance of vTokens counts for against liquidation.
func (m *market) weight(balance *big.Int) *big.Int {
	return times(m.perVToken(m.threshold, m.price), balance)
}

func (m *market) value(amount *big.Int) *big.Int { return times(m.price, amount) }

// exposure is how much of the position's margin moves with this market's price.
func (m *market) exposure() *big.Int { return sub(m.weight(m.balance), m.value(m.borrow)) }

func (m *market) forcesLiquidation() bool { return m.entered && m.forced && m.borrow.Sign() > 0 }

// sum adds up a figure over the markets that count towards health.
func (p *position) sum(figure func(*market) *big.Int) *big.Int {
	total := new(big.Int)
	for _, m := range p.markets {
		if m.entered {
			total.Add(total, figure(m))
		}
	}
	return total
}

func (p *position) allows(m *market, action uint8) bool {
	// Pausing the whole protocol does not stop a wallet from entering a market.
	return !slices.Contains(m.paused, action) && (!p.protocolPaused || action == actionEnter)
}

// A standing is the two sums whose ratio is the health.
type standing struct {
	weighted, debt *big.Int
}

func (p *position) standing() standing {
	return standing{
		weighted: p.sum(func(m *market) *big.Int { return m.weight(m.balance) }),
		debt:     p.sum(func(m *market) *big.Int { return m.value(m.borrow) }),
	}
}

func (s standing) margin() *big.Int { return sub(s.weighted, s.debt) }

// lacks is the weighted collateral that is missing for the given health, if any.
func (s standing) lacks(health *big.Int) *big.Int {
	return positivePart(sub(divUp(mul(health, s.debt), one), s.weighted))
}

func (s standing) reaches(health *big.Int) bool { return s.lacks(health).Sign() == 0 }

// after returns the standing once an entered market holds another balance and borrow.
func (s standing) after(m *market, balance, borrow *big.Int) standing {
	return standing{
		weighted: add(s.weighted, sub(m.weight(balance), m.weight(m.balance))),
		debt:     add(s.debt, sub(m.value(borrow), m.value(m.borrow))),
	}
}

// boundedWeight is what a balance of vTokens counts for when borrowing.
func (m *market) boundedWeight(balance *big.Int) *big.Int {
	return times(m.perVToken(m.factor, m.collateralPrice), balance)
}

// boundedMargin is the borrowing power, negative for a shortfall.
func (p *position) boundedMargin() *big.Int {
	return p.sum(func(m *market) *big.Int { return sub(m.boundedWeight(m.balance), times(m.debtPrice, m.borrow)) })
}

// matchesProtocol reports whether our sums give both of Venus's answers, to the wei.
func (p *position) matchesProtocol() bool {
	return p.standing().margin().Cmp(p.margin) == 0 && p.boundedMargin().Cmp(p.borrowingPower) == 0
}
