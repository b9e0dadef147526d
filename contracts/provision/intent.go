package provision

import (
	"context"
	"crypto/ecdsa"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/contracts/chain"
)

// intentLifetime is how many seconds after the block it was planned at an intent may still run.
const intentLifetime = 300

// runAsRoot has the account at admin's address make the calls, in one transaction
// that first delegates the address if need be.
//
// The nonce is read at head, the block that the calls were planned at. So if an
// earlier run's transaction is still on its way, only one of the two takes effect.
func (n Network) runAsRoot(ctx context.Context, head chain.Block, admin *ecdsa.PrivateKey, calls []account.Call, gas uint64) (*types.Receipt, error) {
	in, err := n.startIntent(ctx, head, admin)
	if err != nil {
		return nil, err
	}
	in.Calls, in.CombinedGas = calls, gas
	msg, err := n.Accounts.SignWithRoot(in, admin)
	if err != nil {
		return nil, err
	}
	msg.From = n.Payer.Address()
	if err := n.Accounts.Simulate(ctx, msg); err != nil {
		return nil, err
	}
	msg.GasPrice = n.GasPrice
	receipt, err := n.Payer.Send(ctx, msg)
	if err != nil {
		return nil, fmt.Errorf("send the intent from %s: %w", msg.From, err)
	}
	if err := n.Accounts.Outcome(receipt.Logs, in.Account, in.Nonce); err != nil {
		return nil, fmt.Errorf("transaction %s: %w", receipt.TxHash, err)
	}
	return receipt, nil
}

// startIntent returns an intent that lacks only its calls and gas.
func (n Network) startIntent(ctx context.Context, head chain.Block, admin *ecdsa.PrivateKey) (account.Intent, error) {
	in := account.Intent{Account: crypto.PubkeyToAddress(admin.PublicKey), Expiry: head.Time + intentLifetime}
	current, err := n.Accounts.ReadOverview(ctx, head.Number, in.Account)
	switch in.Nonce = current.Nonce; {
	case err != nil, current.Delegated:
		return in, err
	case current.Foreign:
		return in, errors.New("the address already delegates to another contract: use a fresh admin key")
	}
	delegation, err := n.Accounts.Delegate(admin, current.TxCount)
	in.Authorizations = []types.SetCodeAuthorization{delegation}
	return in, err
}
