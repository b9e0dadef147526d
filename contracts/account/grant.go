package account

import (
	"math/big"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/hirehall/hirehall/internal/bindings"
)

// Values of the account contract's enums.
const (
	keyTypeSecp256k1 = 2
	periodHour       = 1
)

var (
	// rootKeyHash stands for the account's own key.
	rootKeyHash common.Hash
	// nativeCoin is the token address of spend limits on the chain's own coin.
	nativeCoin common.Address

	submitSelector = [4]byte(crypto.Keccak256([]byte("submit(uint256,bytes32,bytes)")))
)

// KeyHash returns the name by which an account knows the secp256k1 key with this address.
func KeyHash(key common.Address) common.Hash {
	return crypto.Keccak256Hash(common.LeftPadBytes([]byte{keyTypeSecp256k1}, 32), crypto.Keccak256(publicKey(key)))
}

// publicKey is what an account stores for a secp256k1 key: the address, not the curve point.
func publicKey(key common.Address) []byte {
	return common.LeftPadBytes(key[:], 32)
}

// A Grant lets a session key submit results to the commerce contract on an
// account's behalf, and nothing else.
type Grant struct {
	Account, Key, Commerce common.Address
	// Expiry is the key's last valid Unix second.
	Expiry uint64
	// HourlyCap bounds the fees, in wei, of each clock hour. The signer picks a
	// fee and its recipient, so this is also what a stolen key can take.
	HourlyCap *big.Int
}

// Calls returns the calls that make the grant, for an intent that the root key or
// an admin key signs. Whatever else the key was allowed stays, unless it is revoked first.
func (g Grant) Calls() []Call {
	limit := accountABI.PackSetSpendLimit(KeyHash(g.Key), nativeCoin, periodHour, orZero(g.HourlyCap))
	return append(g.Renewal(), Call{To: g.Account, Data: limit})
}

// Renewal is [Grant.Calls] without the cap, so that the key's limits stay as they are.
func (g Grant) Renewal() []Call {
	hash := KeyHash(g.Key)
	key := bindings.AccountKey{Expiry: new(big.Int).SetUint64(g.Expiry), KeyType: keyTypeSecp256k1, PublicKey: publicKey(g.Key)}
	return []Call{
		{To: g.Account, Data: accountABI.PackAuthorize(key)},
		{To: g.Account, Data: accountABI.PackSetCanExecute(hash, g.Commerce, submitSelector, true)},
	}
}

// Revoke returns the call that removes a key from an account, with its allowlist
// and limits. The call fails if the account has no such key.
func Revoke(account, key common.Address) Call {
	return Call{To: account, Data: accountABI.PackRevoke(KeyHash(key))}
}
