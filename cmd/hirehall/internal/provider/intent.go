package provider

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"net/http"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/internal/bindings"
	"github.com/hirehall/hirehall/internal/human"
	"github.com/hirehall/hirehall/marketplace/api"
)

// relayPatience outlasts an intent.
const relayPatience = 6 * time.Minute

var tokenABI = bindings.NewToken()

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
	b := p.client.Batch(s.at.Number)
	gas, tokens := b.Balance(s.address), chain.View(b, p.memory.Contracts.Token, tokenABI.PackBalanceOf(s.address), tokenABI.UnpackBalanceOf)
	if err := b.Run(ctx); err != nil {
		return s, fmt.Errorf("read the balances of %s: %w", s.address, err)
	}
	s.purse = escrow.Purse{Gas: gas.Value, Tokens: tokens.Value}
	s.session, err = p.accounts.ReadSession(ctx, s.at.Number, s.address, p.memory.SessionKey, p.memory.Contracts.Commerce)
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
	maxFee, err := human.ParseUnits("--max-fee", p.cfg.MaxFee, human.CoinDecimals)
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
		return done, fmt.Errorf("refusing to sign: the relay's fee of %s is above --max-fee", human.Coins(in.Fee.String()))
	}

	if !s.Delegated {
		effects = slices.Insert(effects, 0, fmt.Sprintf("make %s an account, which runs the code at %s", s.address, p.memory.Contracts.Proxy))
	}
	if err := p.approve(ctx, append(effects, "pay the relay "+human.Coins(in.Fee.String()))); err != nil {
		return done, err
	}
	signed, err := p.sign(s, prepared.Intent, digest)
	if err != nil {
		return done, err
	}
	if done.Tx, err = p.relay(ctx, signed, in); err != nil {
		return done, p.doubt(ctx, in, err)
	}
	return done, nil
}

func (p *Provider) approve(ctx context.Context, effects []string) error {
	p.con.Progressf("Signing will:")
	for _, effect := range effects {
		p.con.Progressf("  %s", effect)
	}
	return p.agree(ctx, "Sign?")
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
			return nil, fmt.Errorf("the relay says of its own copy: %s", reason(outcome.Reason))
		}
		p.con.Progressf("Waiting for the relay.")
		if err := pause(ctx); err != nil {
			return nil, err
		}
	}
	return nil, errors.New("the relay did not report on the intent before it expired")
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
