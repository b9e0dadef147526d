package intents

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/internal/human"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/relay"
)

const (
	// timeToMine is how many seconds an intent must have left to be sent, as one that expires on its way pays no fee.
	timeToMine = 20
	// An answer waits this long for the intent to be mined.
	patience = 20 * time.Second
	poll     = 100 * time.Millisecond
)

// A refusal says why the relay will not send an intent that is good in itself.
type refusal string

func (r refusal) Error() string { return string(r) }

// A signed intent has two transactions: one pays the relay, and the other, for any wallet, pays nobody.
type signed struct {
	prepared
	relayed, direct ethereum.CallMsg
}

// Send relays a prepared intent, unless that has been done, and answers where it stands.
func (c *Counter) Send(ctx context.Context, request api.SignedIntent) (api.IntentOutcome, error) {
	p, err := c.load(ctx, request.Intent)
	if err != nil {
		return api.IntentOutcome{}, err
	}
	s, err := c.assemble(p, request)
	if err != nil {
		return api.IntentOutcome{}, err
	}
	if !p.Sent {
		if err = c.relay(ctx, s); err != nil {
			// Whatever stood in the way may be another request for this same intent.
			if now, loadErr := c.load(ctx, p.ID); loadErr != nil {
				return api.IntentOutcome{}, loadErr
			} else if now.Sent {
				err = nil
			}
		}
	}
	if reason, ok := errors.AsType[refusal](err); ok {
		return c.unrelayed(s, reason), nil
	} else if err != nil {
		return api.IntentOutcome{}, err
	}
	return c.await(ctx, p.ID)
}

func (c *Counter) assemble(p prepared, request api.SignedIntent) (signed, error) {
	s := signed{prepared: p}
	s.Intent.FeeRecipient = c.Desk.Intents.Address()
	signature, err := parseSignature("signature", request.Signature)
	if err != nil {
		return s, err
	}
	for i, auth := range s.Intent.Authorizations {
		consent, err := parseSignature("authorizationSignature", orZero(request.AuthorizationSignature))
		if err != nil {
			return s, err
		}
		if s.Intent.Authorizations[i], err = account.SignedDelegation(auth, p.Account, consent); err != nil {
			return s, fault.New(fault.Forbidden, "wrong_signer", "authorizationSignature is not that of %s's own key over the authorization", p.Account)
		}
	}
	s.relayed, err = c.Accounts.Assemble(s.Intent, s.Intent.Fee, p.Signer, signature)
	if errors.Is(err, account.ErrSignature) {
		return s, fault.New(fault.Forbidden, "wrong_signer", "the signature is not that of %s over the intent's typed data: sign with that key, or prepare the intent for another signer", p.Signer)
	} else if err != nil {
		return s, err
	}
	s.direct, err = c.Accounts.Assemble(s.Intent, new(big.Int), p.Signer, signature)
	return s, err
}

func parseSignature(field, text string) ([]byte, error) {
	signature, err := hexutil.Decode(strings.TrimSpace(text))
	if err != nil || len(signature) != crypto.SignatureLength {
		return nil, fault.New(fault.Invalid, "invalid_signature", "%s must be given as 0x and 130 hex digits: r, s and v", field)
	}
	return signature, nil
}

// relay returns a fault for an intent that would fail whoever sent it, and a [refusal] for one that only the relay will not send.
func (c *Counter) relay(ctx context.Context, s signed) error {
	at, err := c.Desk.Chain.Latest(ctx)
	if err != nil {
		return err
	}
	if at.Time+timeToMine > s.Intent.Expiry {
		return explain(expired)
	}
	err = c.Accounts.Simulate(ctx, s.direct)
	if failure, ok := errors.AsType[*account.Failure](err); ok {
		return explain(failure.Name)
	} else if err != nil {
		return err
	}

	price, err := c.Desk.Intents.GasPrice(ctx, at)
	if err != nil {
		return err
	}
	worstCase := times(price, int64(s.relayed.Gas))
	switch problem, err := c.Desk.Intents.Problem(ctx); {
	case err != nil:
		return err
	case problem != "":
		return refusal("the relay is held up: " + problem)
	case !s.Free && s.Intent.Fee.Sign() == 0:
		return errCannotPay
	case !s.Free && s.Intent.Fee.Cmp(worstCase) < 0:
		return refusal("the gas price has risen beyond the intent's fee, so it must be prepared again to be relayed")
	}
	if err := c.Tend(ctx); err != nil {
		return err
	}
	err = c.Desk.Intents.Forward(ctx, at, relay.Signed{Label: labelOf(s.ID), Intent: s.Intent, Msg: s.relayed}, func(tx *sqlx.Tx) error {
		return c.reserve(ctx, tx, s.prepared, worstCase)
	})
	if _, ok := errors.AsType[*account.Failure](err); ok {
		return errCannotPay // the fee is all that sets it apart from the one that passed
	}
	return err
}

const errCannotPay = refusal("the account has too little gas money for the relay's fee")

func (c *Counter) unrelayed(s signed, reason refusal) api.IntentOutcome {
	how := "Any wallet can send the transaction instead"
	if len(s.direct.AuthorizationList) > 0 {
		how = "Any other address can send the transaction instead, as an EIP-7702 one that carries the signed authorization"
	}
	return api.IntentOutcome{
		Status: api.IntentOutcomeStatusUnrelayed,
		Reason: new(fmt.Sprintf("the relay will not send this: %s. %s, until %s", reason, how, human.Moment(timeOf(s.Intent.Expiry)))),
		Transaction: &api.Transaction{
			Name: string(s.Action), ChainID: c.Desk.Escrow.ChainID, To: s.direct.To.Hex(), Data: hexutil.Encode(s.direct.Data), Value: "0", Gas: s.direct.Gas,
		},
	}
}

func (c *Counter) await(ctx context.Context, id string) (api.IntentOutcome, error) {
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); {
		outcomes, err := c.Desk.Intents.Outcomes(ctx, labelOf(id))
		if err != nil {
			return api.IntentOutcome{}, err
		}
		if o := outcomes[labelOf(id)]; known(o) {
			return show(o), c.Tend(ctx)
		}
		select {
		case <-time.After(poll):
		case <-ctx.Done():
			return api.IntentOutcome{}, ctx.Err()
		}
	}
	return api.IntentOutcome{Status: api.IntentOutcomeStatusPending}, nil
}

func known(o relay.Outcome) bool { return o.Hash != common.Hash{} || o.Err != nil }
