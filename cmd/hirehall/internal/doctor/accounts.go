package doctor

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/crypto"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/internal/human"
)

func (c escrowChain) checkBalances(ctx context.Context, r *report) {
	floor := c.cfg.Escrow.MinGasPrice.Big()
	price, err := c.client.GasPrice(ctx)
	if err != nil {
		price = floor
	} else if price.Cmp(c.cfg.Escrow.MaxGasPrice.Big()) > 0 {
		err = fmt.Errorf("the node suggests %s wei, which is over escrow.max_gas_price", price)
	}
	price = slices.MaxFunc([]*big.Int{price, floor}, (*big.Int).Cmp)
	r.onChain("gas price", err, price.String()+" wei", "Raise escrow.max_gas_price, or transactions may wait.")

	b, holders := c.client.Batch(c.head.Number), c.cfg.GasHolders()
	var balances []*chain.Result[*big.Int]
	for _, h := range holders {
		balances = append(balances, b.Balance(h.Address.Common()))
	}
	if err := b.Run(ctx); err != nil {
		r.onChain("balances", err, "", "Use a node that serves Multicall3.")
		return
	}
	cost := func(gas int64) *big.Int { return new(big.Int).Mul(price, big.NewInt(gas)) }
	for i, h := range holders {
		check, held := h.Name+" balance", fmt.Sprintf("%s holds %s", h.Address.Common(), c.cfg.Coins(balances[i].Value))
		remedy := fmt.Sprintf("Send it %s, or run `hirehall setup` again, which tops it up.", c.cfg.Coins(cost(4*lowGas)))
		switch {
		case balances[i].Value.Cmp(cost(leastGas)) < 0:
			r.add(Fail, check, held+", too little for a job's gas", remedy)
		case balances[i].Value.Cmp(cost(lowGas)) < 0:
			r.add(Warn, check, held+", which is running low", remedy)
		default:
			r.add(OK, check, held, "")
		}
	}
}

func (c escrowChain) checkSponsor(ctx context.Context, r *report, accounts *account.System) {
	key := c.cfg.Sponsor.Key.Private()
	if key == nil {
		return
	}
	b := c.client.Batch(c.head.Number)
	code := b.Code(crypto.PubkeyToAddress(key.PublicKey))
	err := b.Run(ctx)
	if err == nil && !accounts.IsAccount(code.Value) {
		err = errors.New("its address is not delegated to escrow.account_proxy")
	}
	r.onChain("sponsor account", err, "it is an account", runSetup)
}

func (c escrowChain) checkSession(ctx context.Context, r *report, accounts *account.System, l config.Listing) {
	check, key := l.Slug+" session", l.SessionKey.Private()
	if key == nil {
		r.add(Fail, check, "it has no session_key", "Set one, and run `hirehall setup` again.")
		return
	}
	s, err := accounts.ReadSession(ctx, c.head.Number, l.Provider.Common(), crypto.PubkeyToAddress(key.PublicKey), c.cfg.Escrow.Commerce.Common())
	until := "granted until " + human.Moment(time.Unix(int64(s.Expiry), 0))
	switch {
	case err != nil:
		r.onChain(check, err, "", "Check the listing's provider.")
	case s.State == account.Exhausted:
		r.add(Warn, check, s.Detail, "Wait for the next hour, or raise escrow.max_gas_price, which sets the cap, and run `hirehall setup` again.")
	case s.State != account.Active:
		r.add(Fail, check, fmt.Sprintf("%s: %s", s.State, s.Detail), runSetup)
	case s.Expiry < c.head.Time+expiryNotice:
		r.add(Warn, check, until+", which is soon", runSetup)
	default:
		r.add(OK, check, until, "")
	}
}
