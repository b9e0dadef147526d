package account

import (
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/common"
)

// A State says whether a session may be used, or why not.
type State string

// The states of a session.
const (
	// Missing means that the key may not submit for the account.
	Missing State = "missing"
	// Active means that the key may submit, may do nothing else, and can pay a fee.
	Active State = "active"
	// Expired means that the grant has run out.
	Expired State = "expired"
	// Revoked is for callers who know that a Missing session was once granted.
	// The chain keeps no trace of that, so ReadSession never reports it.
	Revoked State = "revoked"
	// TooBroad means that the key may do more than submit, or may do so for ever.
	TooBroad State = "too_broad"
	// Exhausted means that the key's spend cap leaves too little for the fee.
	Exhausted State = "exhausted"
	// Unfunded means that the account holds too little for the fee.
	Unfunded State = "unfunded"
)

// A Permission lets a key call one function of one contract. In either field,
// bytes of 0x32 throughout match anything.
type Permission struct {
	Target   common.Address
	Selector [4]byte
}

// A Session is what an account lets one key do, as of one block. Amounts are in
// wei and never nil.
type Session struct {
	State State
	// Detail tells a person the cause of the state, and the remedy.
	Detail string
	// Expiry is the key's last valid Unix second, or 0 if it has none.
	Expiry uint64
	// Allowlist includes what the account allows to all of its keys.
	Allowlist []Permission
	// Cap is the lowest of the key's limits on the native coin, or 0 if it has none.
	Cap *big.Int
	// Headroom is what the key may spend before a limit's window starts afresh.
	Headroom *big.Int
	// Balance is the account's.
	Balance *big.Int
}

// Covering returns the session as it stands for someone who needs amount wei of
// it: an Active one may turn out Exhausted or Unfunded.
func (s Session) Covering(amount *big.Int) Session {
	switch {
	case s.State != Active:
	case s.Cap.Cmp(amount) < 0:
		s.State = Exhausted
		s.Detail = fmt.Sprintf("The session key's spend cap of %s wei cannot cover the fees. Grant the session again with a higher cap.", s.Cap)
	case s.Headroom.Cmp(amount) < 0:
		s.State = Exhausted
		s.Detail = fmt.Sprintf("The session key has %s wei left of its spend cap, too little for the fees. Wait for the cap to reset, or raise it.", s.Headroom)
	case s.Balance.Cmp(amount) < 0:
		s.State = Unfunded
		s.Detail = fmt.Sprintf("The account holds %s wei, too little for the fees. Send it more of the chain's native coin.", s.Balance)
	}
	return s
}

// HasKey reports whether the account knows the key, usable or not, so that there
// is something to revoke.
func (s Session) HasKey() bool {
	// A known key without an expiry is TooBroad.
	return s.Expiry != 0 || s.State == TooBroad
}
