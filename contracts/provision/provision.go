// Package provision sends the transactions that prepare an agent to be hired:
// an account, a session key that may only submit, a balance for fees, and an
// ERC-8004 identity.
//
// It works from what the chain shows and keeps no record of its own, so it is
// safe to run again, also after a crash.
package provision

import (
	"context"
	"crypto/ecdsa"
	"errors"
	"fmt"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/contracts/chain"
)

// maxURIBytes keeps a registration well within the gas that one transaction may use.
const maxURIBytes = 8192

// A Network is a chain on which to provision agents.
type Network struct {
	Client             *chain.Client
	Accounts           *account.System
	Commerce, Identity common.Address
	// Payer sends every transaction and funds the accounts.
	Payer *chain.Wallet
	// GasPrice is what Payer offers, in wei; nil takes the node's suggestion.
	GasPrice *big.Int
}

// An Agent is the state to bring about.
type Agent struct {
	// Admin's address becomes the agent's account. The key controls that account for ever.
	Admin *ecdsa.PrivateKey
	// Session is the address of the key that will sign submits.
	Session common.Address
	// Lifetime is how long a grant lasts. One with less than a quarter of it left is renewed.
	Lifetime time.Duration
	// HourlyCap bounds the session's fees in each clock hour, in wei.
	HourlyCap *big.Int
	// Balance is the least that the account should hold, in wei; nil asks for none.
	Balance *big.Int
	// URI is the identity's agent URI, of at most 8,192 bytes. An existing
	// identity is updated to it, unless it is empty.
	URI string
	// ID names the identity, if it is known to be registered.
	ID *uint64
}

func (a Agent) account() common.Address { return crypto.PubkeyToAddress(a.Admin.PublicKey) }

// Provision does whatever the agent still lacks, in at most two transactions,
// and returns the id of its identity. The account is that identity's owner and
// agent wallet. A session that is missing, even by revocation, is granted anew.
func (n Network) Provision(ctx context.Context, a Agent) (agentID uint64, err error) {
	if err := n.validate(a); err != nil {
		return 0, err
	}
	if agentID, err = n.provision(ctx, a); err != nil {
		return 0, fmt.Errorf("provision account %s: %w", a.account(), err)
	}
	return agentID, nil
}

func (n Network) provision(ctx context.Context, a Agent) (uint64, error) {
	head, err := n.Client.Latest(ctx)
	if err != nil {
		return 0, err
	}
	session, err := n.Accounts.ReadSession(ctx, head.Number, a.account(), a.Session, n.Commerce)
	if err != nil {
		return 0, err
	}
	id, err := n.identityOf(ctx, head.Number, a.account(), a.ID)
	if err != nil {
		return 0, err
	}

	calls := append(n.sessionCalls(a, session, head.Time), n.identityCalls(a, id)...)
	if len(calls) > 0 {
		receipt, err := n.runAsRoot(ctx, head, a.Admin, calls, account.AdminGas+identityGas(a.URI))
		if err != nil {
			return 0, err
		}
		if id == nil {
			if id, err = n.registered(receipt); err != nil {
				return 0, err
			}
		}
		if session, err = n.Accounts.ReadSession(ctx, receipt.BlockNumber.Uint64(), a.account(), a.Session, n.Commerce); err != nil {
			return 0, err
		}
		if !isGranted(session) {
			return 0, fmt.Errorf("the session is granted but cannot be used: %s", session.Detail)
		}
	}
	return id.number, n.topUp(ctx, a, session.Balance)
}

// Lacks reports what [Network.Provision] would do for the account at an address,
// apart from topping it up. It needs neither the admin key nor a payer.
func (n Network) Lacks(ctx context.Context, head chain.Block, address common.Address, a Agent) (session, identity bool, err error) {
	current, err := n.Accounts.ReadSession(ctx, head.Number, address, a.Session, n.Commerce)
	if err != nil {
		return false, false, err
	}
	id, err := n.identityOf(ctx, head.Number, address, a.ID)
	if err != nil {
		return false, false, err
	}
	return !a.isServedBy(current, head.Time), len(n.identityCalls(a, id)) > 0, nil
}

// Run has the account at admin's address make a few small calls, such as
// a transfer or a revocation, at the payer's expense.
func (n Network) Run(ctx context.Context, admin *ecdsa.PrivateKey, calls ...account.Call) (tx common.Hash, err error) {
	head, err := n.Client.Latest(ctx)
	if err != nil {
		return common.Hash{}, err
	}
	receipt, err := n.runAsRoot(ctx, head, admin, calls, account.AdminGas)
	if err != nil {
		return common.Hash{}, err
	}
	return receipt.TxHash, nil
}

// OpenAccount makes admin's address an account, with no session and no identity, and tops it up to a balance in wei.
func (n Network) OpenAccount(ctx context.Context, admin *ecdsa.PrivateKey, balance *big.Int) error {
	a := Agent{Admin: admin, Balance: balance}
	head, err := n.Client.Latest(ctx)
	if err != nil {
		return err
	}
	b := n.Client.Batch(head.Number)
	code, held := b.Code(a.account()), b.Balance(a.account())
	if err = b.Run(ctx); err == nil && !n.Accounts.IsAccount(code.Value) {
		_, err = n.runAsRoot(ctx, head, admin, nil, account.AdminGas)
	}
	if err == nil {
		err = n.topUp(ctx, a, held.Value)
	}
	if err != nil {
		return fmt.Errorf("open account %s: %w", a.account(), err)
	}
	return nil
}

func (n Network) validate(a Agent) error {
	switch {
	case a.Admin == nil:
		return errors.New("the agent has no admin key")
	case a.account() == n.Payer.Address():
		return errors.New("the admin key must not be the payer's: nodes take only one transaction at a time from an account")
	case a.Session == common.Address{}:
		return errors.New("the agent has no session key")
	case a.Session == a.account():
		return errors.New("the session key must not be the admin key")
	case a.Lifetime < time.Minute:
		return fmt.Errorf("a grant must last at least a minute, not %s", a.Lifetime)
	case a.HourlyCap == nil || a.HourlyCap.Sign() <= 0:
		return errors.New("the hourly cap must be above zero")
	case len(a.URI) > maxURIBytes:
		return fmt.Errorf("the agent URI has %d bytes, and the limit is %d", len(a.URI), maxURIBytes)
	}
	return nil
}

func (a Agent) seconds() uint64 { return uint64(a.Lifetime / time.Second) }

// isServedBy reports whether a session is what the agent asks for, and not yet due for renewal.
func (a Agent) isServedBy(s account.Session, now uint64) bool {
	return isGranted(s) && s.Cap.Cmp(a.HourlyCap) == 0 && s.Expiry >= now+a.seconds()/4
}

// sessionCalls returns the calls that make the session what the agent asks for, if it is not.
func (n Network) sessionCalls(a Agent, current account.Session, now uint64) []account.Call {
	if a.isServedBy(current, now) {
		return nil
	}
	grant := account.Grant{Account: a.account(), Key: a.Session, Commerce: n.Commerce, Expiry: now + a.seconds(), HourlyCap: a.HourlyCap}
	if !current.HasKey() {
		return grant.Calls()
	}
	// Revoking first drops whatever else the key was allowed. Both happen in one
	// intent, so the session is never seen without its grant.
	return append([]account.Call{account.Revoke(a.account(), a.Session)}, grant.Calls()...)
}

// isGranted reports whether the session lacks nothing but, perhaps, money.
func isGranted(s account.Session) bool {
	return s.State == account.Active || s.State == account.Exhausted || s.State == account.Unfunded
}

func (n Network) topUp(ctx context.Context, a Agent, balance *big.Int) error {
	if a.Balance == nil || balance.Cmp(a.Balance) >= 0 {
		return nil
	}
	lack := new(big.Int).Sub(a.Balance, balance)
	if _, err := n.Payer.Send(ctx, ethereum.CallMsg{To: new(a.account()), Value: lack, GasPrice: n.GasPrice}); err != nil {
		return fmt.Errorf("send it %s wei from %s: %w", lack, n.Payer.Address(), err)
	}
	return nil
}
