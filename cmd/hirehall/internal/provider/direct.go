package provider

import (
	"context"
	"errors"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/internal/human"
)

const (
	// An intent made without the server lasts directLife seconds, and may use
	// directGas for its signature and for each revocation or transfer.
	directLife = 300
	directGas  = 150_000
)

// offerDirect names the way round a server that stands between a provider and its account.
func (p *Provider) offerDirect(err error) error {
	if err == nil || p.cfg.Direct || errors.Is(err, errNotConfirmed) || errors.Is(err, errNonceUsed) {
		return err
	}
	return fmt.Errorf("%w. With --direct, this command needs no server", err)
}

// ownIntent has the nonce of any intent that the server is holding back, so only one of the two can run.
func ownIntent(s state, calls []account.Call) account.Intent {
	return account.Intent{Account: s.address, Calls: calls, Nonce: s.Nonce, CombinedGas: directGas * uint64(1+len(calls)), Expiry: s.at.Time + directLife}
}

// runDirectly has the account make calls, with no part played by the server. An
// address that is not an account makes its one call as a plain transaction.
func (p *Provider) runDirectly(ctx context.Context, s state, calls []account.Call, effects []string) (tx *string, err error) {
	if err := p.approve(ctx, append(effects, "pay for the gas from your own key")); err != nil {
		return nil, err
	}
	if s.Delegated {
		if s.at, err = p.client.Latest(ctx); err != nil { // the answer may have taken a while
			return nil, err
		}
		return p.sendDirectly(ctx, ownIntent(s, calls))
	}
	msg, err := p.directMessage(ctx, s, calls[0])
	if err == nil {
		err = afford(s, msg.Gas, calls)
	}
	if err != nil {
		return nil, err
	}
	msg.GasPrice = s.gasPrice
	mined, err := chain.NewWallet(p.client, p.key).Send(ctx, msg)
	switch {
	case mined == nil:
		return nil, fmt.Errorf("%w: %w", ErrUnsettled, err)
	case err != nil:
		return nil, err
	}
	return new(mined.TxHash.Hex()), nil
}

// directMessage returns the transaction by which the key itself would make a call, with its gas limit.
func (p *Provider) directMessage(ctx context.Context, s state, call account.Call) (msg ethereum.CallMsg, err error) {
	if s.Delegated {
		return p.accounts.SignWithRoot(ownIntent(s, []account.Call{call}), p.key)
	}
	msg = ethereum.CallMsg{From: s.address, To: &call.To, Value: call.Value, Data: call.Data}
	msg.Gas, err = p.client.EstimateGas(ctx, msg)
	return msg, err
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
	if err := afford(s, msg.Gas, in.Calls); err != nil {
		return nil, err
	}
	if err := p.accounts.Simulate(ctx, msg); err != nil {
		return nil, err
	}
	p.con.Progressf("Sending it from your own key, with no fee to the relay.")
	msg.GasPrice = s.gasPrice
	mined, err := chain.NewWallet(p.client, p.key).Send(ctx, msg)
	if err == nil {
		err = p.accounts.Outcome(mined.Logs, in.Account, in.Nonce)
	}
	if err != nil {
		return nil, p.doubt(ctx, in, err)
	}
	return new(mined.TxHash.Hex()), nil
}

func afford(s state, gas uint64, calls []account.Call) error {
	needed := times(s.gasPrice, gas)
	for _, call := range calls {
		if call.Value != nil {
			needed.Add(needed, call.Value)
		}
	}
	if lack := new(big.Int).Sub(needed, s.purse.Gas); lack.Sign() > 0 {
		return fmt.Errorf("%s lacks %s to send the transaction itself: send it that much, and try again", s.address, human.Coins(lack.String()))
	}
	return nil
}
