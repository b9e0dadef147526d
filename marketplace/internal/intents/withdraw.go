package intents

import (
	"cmp"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/internal/human"
)

func (d *draft) withdraw() error {
	e := d.Desk.Escrow
	if slices.Contains([]common.Address{d.intent.Account, d.listing.SessionKey, e.Token, e.Commerce, e.Router, e.Policy}, d.order.to) {
		return fault.New(fault.Invalid, "invalid_address", "to: %s is the account, its session key or one of the escrow's contracts: name a wallet of your own", d.order.to)
	}
	if d.order.gasMoney {
		return d.withdrawGas()
	}

	tokens := func(n *big.Int) string { return human.Units(n.String(), e.Decimals) + " " + e.Symbol }
	amount := cmp.Or(d.order.amount, d.tokens)
	if amount.Sign() == 0 || amount.Cmp(d.tokens) > 0 {
		return fault.New(fault.Conflict, "too_little", "there is too little to withdraw: account %s holds %s", d.intent.Account, tokens(d.tokens))
	}
	call := e.Transfer(d.order.to, amount)
	d.add(sendGas, account.Call{To: call.To, Data: call.Data})
	d.say("Sends %s from account %s to %s.", tokens(amount), d.intent.Account, d.order.to)
	return nil
}

func (d *draft) withdrawGas() error {
	d.add(sendGas, account.Call{To: d.order.to}) // the fee does not depend on the amount
	fee, err := d.fee()
	if err != nil {
		return err
	}
	most := new(big.Int).Sub(d.spare, fee)
	amount := cmp.Or(d.order.amount, most)
	switch {
	case most.Sign() <= 0:
		return fault.New(fault.Conflict, "too_little", "there is too little to withdraw: account %s has no more than the fee of %s", d.intent.Account, coins(fee))
	case amount.Cmp(most) > 0:
		return fault.New(fault.Conflict, "too_little", "there is too little to withdraw: after the fee, account %s has %s", d.intent.Account, coins(most))
	}
	d.intent.Calls[0].Value = amount
	d.say("Sends %s from account %s to %s.", coins(amount), d.intent.Account, d.order.to)
	return nil
}
