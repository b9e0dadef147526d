package yield

import (
	"math/big"
	"strings"

	"github.com/ethereum/go-ethereum/common"
)

// Placeholders in a function's arguments. The first two are filled in; only the buyer knows the last.
const (
	argToken  = "TOKEN"
	argUnits  = "UNITS"
	argWallet = "WALLET"
)

// A function is one that the advice calls.
type function struct {
	signature string
	args      []string
	gas       int64
}

// A protocol is how money enters and leaves its venues.
type protocol struct {
	name              string
	deposit, withdraw function
}

func (p *protocol) id() string { return strings.ToLower(p.name) }

// Venus's and Aave's gas was measured on their bytecode. Lista's, and that of
// wrapping, is an allowance.
var (
	venus = &protocol{
		name:     "Venus",
		deposit:  function{"mint(uint256)", []string{argUnits}, 174_000},
		withdraw: function{"redeemUnderlying(uint256)", []string{argUnits}, 387_000},
	}
	aave = &protocol{
		name:     "Aave",
		deposit:  function{"supply(address,uint256,address,uint16)", []string{argToken, argUnits, argWallet, "0"}, 144_000},
		withdraw: function{"withdraw(address,uint256,address)", []string{argToken, argUnits, argWallet}, 181_000},
	}
	lista = &protocol{
		name:     "Lista",
		deposit:  function{"deposit(uint256,address)", []string{argUnits, argWallet}, 500_000},
		withdraw: function{"withdraw(uint256,address,address)", []string{argUnits, argWallet, argWallet}, 500_000},
	}

	// The first two take the amount as the transaction's value.
	mintNative = function{"mint()", nil, venus.deposit.gas}
	wrap       = function{"deposit()", nil, 50_000}
	unwrap     = function{"withdraw(uint256)", []string{argUnits}, 50_000}
)

const approveGas = 47_000

// Why a venue is left out of the ranking.
const (
	excludedUnreadable = "unreadable"
	excludedPaused     = "paused"
	excludedFrozen     = "frozen"
	excludedClosed     = "closed"
	excludedRestricted = "restricted"
	excludedCapped     = "capped"
)

// A venue is one contract that takes deposits of the asset.
type venue struct {
	protocol *protocol
	contract common.Address
	// native means that it takes the coin itself, not its wrapped token.
	native bool

	// failure says why the venue could not be read. If it is set, the figures are not.
	failure error
	// assetUnknown is set on a vault that has not said which asset it takes.
	assetUnknown bool
	figures
}

// Amounts are in the token's smallest unit, and rates are fractions a year.
type figures struct {
	rateNow *big.Rat
	// rateAfter is the rate once the buyer's deposit, of that amount, is in.
	rateAfter func(deposit *big.Int) *big.Rat

	supplied, withdrawable *big.Int
	// room is nil without a cap.
	room *big.Int
	// exitFee is the fraction of a withdrawal that the venue keeps.
	exitFee *big.Rat
	// shut says why the venue takes no deposit of any size, if that is so.
	shut string
}

// excluded says why the venue cannot take the deposit, and is empty if it can.
func (v *venue) excluded(deposit *big.Int) string {
	switch {
	case v.failure != nil:
		return excludedUnreadable
	case v.shut != "":
		return v.shut
	case v.room != nil && v.room.Cmp(deposit) < 0:
		return excludedCapped
	}
	return ""
}

// proceeds is what a withdrawal of that amount pays out.
func (f figures) proceeds(amount *big.Int) *big.Int { return excess(amount, part(amount, f.exitFee)) }
