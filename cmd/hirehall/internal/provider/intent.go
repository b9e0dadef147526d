package provider

import (
	"context"
	"fmt"
	"math/big"
	"net/http"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/internal/human"
	"github.com/hirehall/hirehall/marketplace/api"
)

// relayPatience outlasts an intent.
const relayPatience = 6 * time.Minute

// A state is the account as one block of the chain shows it.
type state struct {
	account.Overview
	address  common.Address
	at       chain.Block
	gasPrice *big.Int
	purse    escrow.Purse
	session  account.Session
}

func (p *Provider) readState(ctx context.Context) (s state, err error) {
	if err := p.unlock(ctx); err != nil {
		return s, err
	}
	s.address = addressOf(p.key)
	if s.at, err = p.client.Latest(ctx); err != nil {
		return s, err
	}
	if s.gasPrice, err = p.client.GasPrice(ctx); err != nil {
		return s, err
	}
	if s.Overview, err = p.accounts.ReadOverview(ctx, s.at.Number, s.address); err != nil {
		return s, err
	}
	if s.purse, err = p.escrow.Purse(ctx, s.at.Number, s.address); err != nil {
		return s, err
	}
	s.session, err = p.accounts.ReadSession(ctx, s.at.Number, s.address, p.memory.SessionKey, p.escrow.Commerce)
	return s, err
}

// A plan builds the calls that were asked for, and says what they do. It takes
// from the proposal only what was left to the server, within bounds.
type plan func(state, proposal) (calls []account.Call, effects []string, err error)

// A receipt is what --json says of an intent.
type receipt struct {
	Action  api.IntentRequestAction `json:"action"`
	Account string                  `json:"account"`
	// Tx is nil if there was nothing to do.
	Tx *string `json:"tx"`
}

// run has the server prepare an intent, signs it if it is the one planned, and sees it mined.
func (p *Provider) run(ctx context.Context, request api.IntentRequest, build plan) (receipt, error) {
	done := receipt{Action: request.Action, Account: addressOf(p.key).Hex()}
	maxFee, err := parseUnits("--max-fee", p.cfg.MaxFee, human.CoinDecimals)
	if err != nil {
		return done, err
	}
	request.Agent, request.Account = p.memory.Agent, &done.Account
	prepared, err := p.prepare(ctx, request)
	if err != nil {
		return done, err
	}
	offered, err := readProposal(prepared)
	if err != nil {
		return done, err
	}
	s, err := p.readState(ctx)
	if err != nil {
		return done, err
	}
	calls, effects, err := build(s, offered)
	if err != nil {
		return done, err
	}
	in, digest, err := p.vet(s, offered, calls, prepared.Authorization)
	if err != nil {
		return done, err
	}
	if in.Fee.Cmp(maxFee) > 0 {
		return done, fmt.Errorf("refusing to sign: the relay's fee of %s is above --max-fee", coins(in.Fee.String()))
	}

	p.con.Progressf("Signing will:")
	if !s.Delegated {
		p.con.Progressf("  make %s an account, which runs the code at %s", s.address, p.memory.Contracts.Proxy)
	}
	for _, effect := range append(effects, "pay the relay "+coins(in.Fee.String())) {
		p.con.Progressf("  %s", effect)
	}
	if err := p.agree(ctx, "Sign?"); err != nil {
		return done, err
	}
	signed, err := p.sign(s, prepared.Intent, digest)
	if err != nil {
		return done, err
	}
	done.Tx, err = p.relay(ctx, signed, in)
	return done, err
}

// prepare claims only if the server insists, so that a former owner can still reach its money.
func (p *Provider) prepare(ctx context.Context, request api.IntentRequest) (api.PreparedIntent, error) {
	prepared, err := p.server.Prepare(ctx, p.token, request)
	if p.token != "" || !hasStatus(err, http.StatusUnauthorized) {
		return prepared, err
	}
	if err := p.claim(ctx); err != nil {
		return prepared, err
	}
	return p.server.Prepare(ctx, p.token, request)
}

func (p *Provider) sign(s state, id string, digest []byte) (api.SignedIntent, error) {
	signature, err := crypto.Sign(digest, p.key)
	signed := api.SignedIntent{Intent: id, Signature: hexutil.Encode(signature)}
	if err == nil && !s.Delegated {
		delegation := p.accounts.Delegation(s.TxCount)
		signature, err = crypto.Sign(delegation.SigHash().Bytes(), p.key)
		signed.AuthorizationSignature = new(hexutil.Encode(signature))
	}
	return signed, err
}

func (p *Provider) relay(ctx context.Context, signed api.SignedIntent, in account.Intent) (tx *string, err error) {
	for deadline := time.Now().Add(relayPatience); time.Now().Before(deadline); {
		outcome, err := p.server.Relay(ctx, signed)
		switch {
		case err != nil:
			return nil, err
		case outcome.Status == api.IntentOutcomeStatusDone && outcome.Tx != nil:
			return outcome.Tx, p.confirm(ctx, common.HexToHash(*outcome.Tx), in)
		case outcome.Status == api.IntentOutcomeStatusUnrelayed:
			p.con.Progressf("%s.", reason(outcome.Reason))
			return p.sendDirectly(ctx, in)
		case outcome.Status != api.IntentOutcomeStatusPending:
			return nil, fmt.Errorf("the intent failed: %s", reason(outcome.Reason))
		}
		p.con.Progressf("Waiting for the relay.")
		if err := pause(ctx); err != nil {
			return nil, err
		}
	}
	return nil, fmt.Errorf("the relay did not report on the intent before it expired: see `%s provider status`", p.cfg.Program)
}

// confirm takes the chain's word that an intent ran, and not the server's. The node may be a little behind.
func (p *Provider) confirm(ctx context.Context, tx common.Hash, in account.Intent) error {
	for range 30 {
		receipts, err := p.client.Receipts(ctx, tx)
		if err == nil && receipts[0] != nil {
			return p.accounts.Outcome(receipts[0].Logs, in.Account, in.Nonce)
		}
		if err := pause(ctx); err != nil {
			return err
		}
	}
	return fmt.Errorf("the server says that transaction %s ran the intent, but the node does not show it", tx)
}

// sendDirectly signs the intent anew with no fee, and sends it from the account's
// own key. It keeps the nonce, so the server's copy cannot run as well.
func (p *Provider) sendDirectly(ctx context.Context, in account.Intent) (tx *string, err error) {
	s, err := p.readState(ctx)
	if err != nil {
		return nil, err
	}
	if in.Fee = nil; !s.Delegated {
		delegation, err := p.accounts.Delegate(p.key, s.TxCount+1) // the transaction's own nonce is used first
		if err != nil {
			return nil, err
		}
		in.Authorizations = []types.SetCodeAuthorization{delegation}
	}
	msg, err := p.accounts.SignWithRoot(in, p.key)
	if err != nil {
		return nil, err
	}
	msg.From = s.address
	needed := times(s.gasPrice, msg.Gas)
	for _, call := range in.Calls {
		if call.Value != nil {
			needed.Add(needed, call.Value)
		}
	}
	if lack := needed.Sub(needed, s.purse.Gas); lack.Sign() > 0 {
		return nil, fmt.Errorf("%s lacks %s to send the intent itself: send it that much, and try again", s.address, coins(lack.String()))
	}
	if err := p.accounts.Simulate(ctx, msg); err != nil {
		return nil, err
	}
	p.con.Progressf("Sending it from your own key, with no fee to the relay.")
	msg.GasPrice = s.gasPrice
	mined, err := chain.NewWallet(p.client, p.key).Send(ctx, msg)
	if err != nil {
		return nil, err
	}
	return new(mined.TxHash.Hex()), p.accounts.Outcome(mined.Logs, in.Account, in.Nonce)
}
