package account

import (
	"context"
	"fmt"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/internal/bindings"
)

// An Overview is what it takes to build an intent for an address's admin, as of one block.
type Overview struct {
	// Delegated means that the address is an account, and Foreign that it runs other code.
	Delegated, Foreign bool
	// Admins are the wallets that may sign anything for it, besides its own key.
	Admins  []common.Address
	TxCount uint64
	// Nonce is for the next intent that manages it.
	Nonce *big.Int
}

// ReadOverview reads any address, account or not.
func (s *System) ReadOverview(ctx context.Context, block uint64, address common.Address) (Overview, error) {
	b := s.client.Batch(block)
	code, txCount := b.Code(address), b.Nonce(address)
	if err := b.Run(ctx); err != nil {
		return Overview{}, fmt.Errorf("read account %s: %w", address, err)
	}
	o := Overview{Delegated: s.IsAccount(code.Value), TxCount: txCount.Value}
	if !o.Delegated {
		// It may have been an account before, with counters that cannot be read now. Each
		// delegation raises the transaction count, so a sequence named after that is unused.
		sequence := new(big.Int).SetUint64(o.TxCount)
		o.Foreign, o.Nonce = len(code.Value) > 0, FirstNonce(sequence.SetBit(sequence, 129, 1))
		return o, nil
	}

	nonce := Nonce(b, address, AdminSequence())
	keys := chain.View(b, address, accountABI.PackGetKeys(), accountABI.UnpackGetKeys)
	if err := b.Run(ctx); err != nil {
		return Overview{}, fmt.Errorf("read account %s: %w", address, err)
	}
	o.Nonce = nonce.Value
	for _, key := range keys.Value.Keys {
		if key.IsSuperAdmin && key.KeyType == keyTypeSecp256k1 {
			o.Admins = append(o.Admins, common.BytesToAddress(key.PublicKey))
		}
	}
	return o, nil
}

// AddAdmin returns the call that gives a wallet full control of an account, for good.
func AddAdmin(account, wallet common.Address) Call {
	key := bindings.AccountKey{Expiry: new(big.Int), KeyType: keyTypeSecp256k1, IsSuperAdmin: true, PublicKey: publicKey(wallet)}
	return Call{To: account, Data: accountABI.PackAuthorize(key)}
}

// Leftovers are what a key has now that a [Grant] would leave in place.
type Leftovers struct {
	// Calls means that the key may call more than submit, and Limits that it has a
	// spend limit other than an hourly one on the native coin. Revoking it clears both.
	Calls, Limits bool
	// Shared means that the account allows calls to all of its keys, which no revocation changes.
	Shared bool
}

// ReadLeftovers reads them for an address that is an account. Unlike a [Session]'s state, they show for an expired key too.
func (s *System) ReadLeftovers(ctx context.Context, block uint64, g Grant) (Leftovers, error) {
	hash := KeyHash(g.Key)
	b := s.client.Batch(block)
	own := chain.View(b, g.Account, accountABI.PackCanExecutePackedInfos(hash), accountABI.UnpackCanExecutePackedInfos)
	shared := chain.View(b, g.Account, accountABI.PackCanExecutePackedInfos(anyKey), accountABI.UnpackCanExecutePackedInfos)
	limits := chain.View(b, g.Account, accountABI.PackSpendInfos(hash), accountABI.UnpackSpendInfos)
	if err := b.Run(ctx); err != nil {
		return Leftovers{}, fmt.Errorf("read the permissions of account %s: %w", g.Account, err)
	}
	return Leftovers{
		Calls:  slices.ContainsFunc(permissions(own.Value), func(p Permission) bool { return s.exceeds(p, g.Commerce) }),
		Limits: slices.ContainsFunc(limits.Value, func(l bindings.AccountSpendInfo) bool { return l.Token != nativeCoin || l.Period != periodHour }),
		Shared: len(shared.Value) > 0,
	}, nil
}
