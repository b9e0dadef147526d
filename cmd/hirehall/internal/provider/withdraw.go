package provider

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"strings"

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
	if err := p.resume(ctx); err != nil {
		return err
	}
	request := api.IntentRequest{Action: api.IntentRequestActionWithdraw, To: new(to.Hex())}
	decimals, inWords := p.escrow.Decimals, p.tokens
	if w.Gas {
		request.Asset, decimals, inWords = new(api.IntentRequestAssetGas), human.CoinDecimals, coins
	}
	var amount *big.Int
	if !strings.EqualFold(strings.TrimSpace(w.Amount), "all") {
		if amount, err = parseUnits("--amount", w.Amount, decimals); err != nil {
			return err
		}
	}
	s, err := p.readState(ctx)
	if err != nil {
		return err
	}
	if amount == nil && !w.Gas {
		if amount = s.purse.Tokens; amount.Sign() == 0 {
			p.con.Printf("Account %s holds no %s to withdraw.", s.address, p.escrow.Symbol)
			return p.con.Document(receipt{Action: request.Action, Account: s.address.Hex()})
		}
	}
	if amount != nil {
		request.Amount = new(amount.String())
	}

	done, err := p.run(ctx, request, func(s state, o proposal) ([]account.Call, []string, error) {
		if amount == nil { // all of the gas money, less the fees that only the server knows to be due
			if len(o.calls) != 1 || o.calls[0].Value.Sign() <= 0 || o.calls[0].Value.Cmp(s.purse.Gas) > 0 {
				return nil, nil, distrust("the server's intent is not a withdrawal of the account's gas money")
			}
			amount = o.calls[0].Value
		}
		call := account.Call{To: to, Value: amount}
		if !w.Gas {
			transfer := p.escrow.Transfer(to, amount)
			call = account.Call{To: transfer.To, Data: transfer.Data}
		}
		return []account.Call{call}, []string{fmt.Sprintf("send %s to %s", inWords(amount.String()), to)}, nil
	})
	if err != nil {
		return err
	}
	p.con.Printf("Withdrew %s to %s, by transaction %s.", inWords(amount.String()), to, *done.Tx)
	return p.con.Document(done)
}
