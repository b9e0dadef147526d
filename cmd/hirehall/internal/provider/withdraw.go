package provider

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/internal/human"
	"github.com/hirehall/hirehall/marketplace/api"
)

// A Withdrawal is money to take out of the account.
type Withdrawal struct {
	To string
	// Amount is in whole units, or "all".
	Amount string
	// Gas means the chain's coin, and not the token.
	Gas bool
}

// Withdraw sends money from the account.
func (p *Provider) Withdraw(ctx context.Context, w Withdrawal) error {
	if w.To == "" {
		return errors.New("name the address that receives the money with --to")
	}
	to, err := parseWallet("--to", w.To)
	if err != nil {
		return err
	}
	if err := p.reach(ctx); err != nil {
		return err
	}
	request := api.IntentRequest{Action: api.IntentRequestActionWithdraw, To: new(to.Hex())}
	decimals, inWords := p.network.Escrow.TokenDecimals, p.tokens
	if w.Gas {
		request.Asset, decimals, inWords = new(api.IntentRequestAssetGas), human.CoinDecimals, human.Coins
	}
	var amount *big.Int
	if !strings.EqualFold(strings.TrimSpace(w.Amount), "all") {
		if amount, err = human.ParseUnits("--amount", w.Amount, decimals); err != nil {
			return err
		}
	}
	s, err := p.readState(ctx)
	if err != nil {
		return err
	}
	if amount == nil && !w.Gas {
		if amount = s.purse.Tokens; amount.Sign() == 0 {
			p.con.Printf("Account %s holds no %s to withdraw.", s.address, p.network.Escrow.TokenSymbol)
			return p.con.Document(receipt{Action: request.Action, Account: s.address.Hex()})
		}
	}
	if amount != nil {
		request.Amount = new(amount.String())
	}

	transfer := func() ([]account.Call, []string) {
		call := account.Call{To: to, Value: amount}
		if !w.Gas {
			call = account.Call{To: p.memory.Contracts.Token, Data: tokenABI.PackTransfer(to, amount)}
		}
		return []account.Call{call}, []string{fmt.Sprintf("send %s to %s", inWords(amount.String()), to)}
	}
	done := receipt{Action: request.Action, Account: s.address.Hex()}
	if p.cfg.Direct || !s.Delegated {
		if amount, err = p.directAmount(ctx, s, w.Gas, to, amount); err != nil {
			return err
		}
		calls, effects := transfer()
		done.Tx, err = p.runDirectly(ctx, s, calls, effects)
	} else {
		done, err = p.run(ctx, request, func(s state, o proposal) ([]account.Call, []string, error) {
			if amount == nil { // all of the gas money, less the fees that only the server knows to be due
				if len(o.calls) != 1 || o.calls[0].Value.Sign() <= 0 || o.calls[0].Value.Cmp(s.purse.Gas) > 0 {
					return nil, nil, distrust("the server's intent is not a withdrawal of the account's gas money")
				}
				amount = o.calls[0].Value
			}
			calls, effects := transfer()
			return calls, effects, nil
		})
		err = p.offerDirect(err)
	}
	if err != nil {
		return err
	}
	p.con.Printf("Withdrew %s to %s, by transaction %s.", inWords(amount.String()), to, *done.Tx)
	return p.con.Document(done)
}

// directAmount checks an amount against the balance. Nil means all of the gas money, less what sending it may cost.
func (p *Provider) directAmount(ctx context.Context, s state, gas bool, to common.Address, amount *big.Int) (*big.Int, error) {
	switch {
	case !gas && amount.Cmp(s.purse.Tokens) > 0:
		return nil, fmt.Errorf("%s holds only %s", s.address, p.tokens(s.purse.Tokens.String()))
	case gas && amount != nil && amount.Cmp(s.purse.Gas) > 0:
		return nil, fmt.Errorf("%s holds only %s", s.address, human.Coins(s.purse.Gas.String()))
	case amount != nil:
		return amount, nil
	}
	msg, err := p.directMessage(ctx, s, account.Call{To: to, Value: s.purse.Gas})
	if err != nil {
		return nil, err
	}
	if amount = new(big.Int).Sub(s.purse.Gas, times(s.gasPrice, msg.Gas)); amount.Sign() <= 0 {
		return nil, fmt.Errorf("%s holds %s, which would not pay for sending it", s.address, human.Coins(s.purse.Gas.String()))
	}
	return amount, nil
}
