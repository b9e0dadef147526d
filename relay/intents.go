package relay

import (
	"cmp"
	"context"
	"crypto/ecdsa"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/internal/postgres"
)

// Intents makes calls from accounts: from other people's, within what they have
// granted a session key. The sender pays the gas, and the account repays it.
type Intents struct {
	sender   *Sender
	accounts *account.System
	keys     *Keyring
}

// NewIntents returns a relay for intents that travel in sender's transactions.
func NewIntents(sender *Sender, accounts *account.System, keys *Keyring) *Intents {
	return &Intents{sender, accounts, keys}
}

// An Intent is calls that an account makes in order, all or none.
type Intent struct {
	Label   string
	Account common.Address
	// SessionKey signs it, unless Root is set: the key of an account that is the server's own.
	SessionKey common.Address
	Root       *ecdsa.PrivateKey
	// Sequence picks one of the account's nonce counters. Tries of the same work
	// share one, so that two signed at the same count cannot both be charged.
	Sequence *big.Int
	// Once signs it for the sequence's first count, so that the chain runs one such intent ever.
	Once        bool
	Calls       []account.Call
	CombinedGas uint64
	// Fee is what the account pays the sender, in wei; nil is zero.
	Fee *big.Int
	// Expiry is the last chain time at which it may run.
	Expiry uint64
	// Admit, if set, is called in the database transaction that stores the intent. If it fails, nothing is sent.
	Admit func(*sqlx.Tx) error
}

// Send signs an intent and sends it as [Sender.Send] does, if a trial run
// succeeds. If not, nothing is spent, and the error wraps an [*account.Failure].
func (i *Intents) Send(ctx context.Context, at chain.Block, in Intent) error {
	nonce, err := i.nonce(ctx, at, in)
	if err != nil {
		return err
	}
	msg, err := i.sign(ctx, in, nonce)
	if err != nil {
		return err
	}
	signed := Signed{Label: in.Label, Intent: account.Intent{Account: in.Account, Nonce: nonce, Fee: in.Fee}, Msg: msg}
	if in.Admit == nil {
		in.Admit = func(*sqlx.Tx) error { return nil }
	}
	return i.Forward(ctx, at, signed, in.Admit)
}

// A Signed intent is ready to be sent.
type Signed struct {
	Label string
	// Intent gives the account, the nonce and the fee that Msg holds.
	Intent account.Intent
	// Msg is the transaction that runs it, and pays its fee to [Intents.Address].
	Msg ethereum.CallMsg
}

// Forward is [Intents.Send] for an intent that is signed already. It calls admit in the
// database transaction that stores the intent, and sends nothing if admit fails.
func (i *Intents) Forward(ctx context.Context, at chain.Block, s Signed, admit func(*sqlx.Tx) error) error {
	s.Msg.From = i.sender.address
	if err := i.accounts.Simulate(ctx, s.Msg); err != nil {
		return fmt.Errorf("try intent %s: %w", s.Label, err)
	}
	return i.sender.send(ctx, at, s.Label, s.Msg, func(tx *sqlx.Tx, id int64) error {
		if err := admit(tx); err != nil {
			return err
		}
		_, err := tx.ExecContext(ctx, `INSERT INTO relay_intents (transaction_id, account, nonce, fee) VALUES ($1, $2, $3, $4)`,
			id, s.Intent.Account, postgres.Big{Int: s.Intent.Nonce}, postgres.Big{Int: cmp.Or(s.Intent.Fee, common.Big0)})
		return err
	})
}

func (i *Intents) nonce(ctx context.Context, at chain.Block, in Intent) (*big.Int, error) {
	if in.Once {
		return account.FirstNonce(in.Sequence), nil
	}
	b := i.sender.cfg.Chain.Batch(at.Number)
	nonce := account.Nonce(b, in.Account, in.Sequence)
	if err := b.Run(ctx); err != nil {
		return nil, fmt.Errorf("read the nonce of account %s: %w", in.Account, err)
	}
	return nonce.Value, nil
}

func (i *Intents) sign(ctx context.Context, in Intent, nonce *big.Int) (msg ethereum.CallMsg, err error) {
	key, sign := in.Root, i.accounts.SignWithRoot
	if key == nil {
		sign = i.accounts.SignWithSession
		if key, err = i.keys.private(ctx, in.SessionKey); err != nil {
			return msg, err
		}
	}
	return sign(account.Intent{
		Account: in.Account, Calls: in.Calls, Nonce: nonce,
		Fee: in.Fee, FeeRecipient: i.sender.address, CombinedGas: in.CombinedGas, Expiry: in.Expiry,
	}, key)
}

// Outcomes is [Sender.Outcomes] for intents. The transaction of a failed intent
// succeeds, so success is judged by the Orchestrator's event.
func (i *Intents) Outcomes(ctx context.Context, labels ...string) (map[string]Outcome, error) {
	outcomes, err := i.sender.Outcomes(ctx, labels...)
	if err != nil {
		return nil, err
	}
	labelOf := map[int64]string{}
	var ids []int64
	for label, o := range outcomes {
		if o.Hash != (common.Hash{}) && o.Err == nil {
			labelOf[o.id], ids = label, append(ids, o.id)
		}
	}
	if len(ids) == 0 {
		return outcomes, nil
	}
	var rows []struct {
		ID      int64
		Account common.Address
		Nonce   postgres.Big
	}
	err = i.sender.cfg.DB.SelectContext(ctx, &rows,
		`SELECT transaction_id AS id, account, nonce FROM relay_intents WHERE transaction_id = ANY ($1)`, pq.Array(ids))
	if err != nil {
		return nil, fmt.Errorf("load intents: %w", err)
	}
	for _, row := range rows {
		o := outcomes[labelOf[row.ID]]
		o.Err = i.accounts.Outcome(o.Logs, row.Account, row.Nonce.Int)
		outcomes[labelOf[row.ID]] = o
	}
	return outcomes, nil
}

// Address is the sender's, which is where fees go.
func (i *Intents) Address() common.Address { return i.sender.address }

// GasPrice is the sender's, which is what fees are reckoned at.
func (i *Intents) GasPrice(ctx context.Context, at chain.Block) (*big.Int, error) {
	return i.sender.GasPrice(ctx, at)
}

// Problem is the sender's: see [Sender.Problem].
func (i *Intents) Problem(ctx context.Context) (string, error) {
	return i.sender.Problem(ctx)
}
