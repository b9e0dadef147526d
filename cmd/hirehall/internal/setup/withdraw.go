package setup

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/console"
	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/contracts/chain"
)

type withdrawal struct {
	Slug   string        `json:"slug"`
	Amount config.Amount `json:"amount"`
	Tx     common.Hash   `json:"tx"`
}

// Withdraw sends all of the listed agents' earnings to an address. It needs no server.
func Withdraw(ctx context.Context, con *console.Console, opts Options, recipient string) error {
	if recipient == "" {
		return errors.New("name the address that receives the money with --to")
	}
	to, err := chain.ParseAddress(recipient)
	if err != nil {
		return fmt.Errorf("--to: %w", err)
	}
	return with(con, opts, func(r *run) error {
		if err := r.open(); err != nil {
			return err
		}
		if !r.cfg.Escrow.IsTest() && r.cfg.Mainnet != config.MainnetConsent {
			return fmt.Errorf("chain %d is not a known testnet: to go on, set mainnet = %q", r.cfg.Escrow.ChainID, config.MainnetConsent)
		}
		isContract := func(c config.NamedAddress) bool { return c.Address.Common() == to }
		if to == (common.Address{}) || slices.ContainsFunc(r.cfg.Escrow.Contracts(), isContract) {
			return fmt.Errorf("--to: tokens sent to %s would be lost; give a wallet's address", to)
		}
		if err := r.connect(ctx); err != nil {
			return err
		}
		done := []withdrawal{}
		if err := r.carryOut(ctx, func(head chain.Block) ([]step, error) { return r.planWithdrawals(ctx, head, to, &done) }); err != nil {
			return err
		}
		if len(done) == 0 {
			con.Printf("The agents hold no %s to withdraw.", r.escrow.Symbol)
		}
		return con.Document(map[string]any{"withdrawals": done})
	})
}

func (r *run) planWithdrawals(ctx context.Context, head chain.Block, to common.Address, done *[]withdrawal) (steps []step, err error) {
	for _, l := range r.cfg.Listings {
		purse, err := r.escrow.Purse(ctx, head.Number, l.Provider.Common())
		if err != nil {
			return nil, err
		}
		if purse.Tokens.Sign() == 0 {
			continue
		}
		deed := fmt.Sprintf("send the %s agent's %s to %s", l.Slug, r.tokens(purse.Tokens), to)
		steps = append(steps, step{deed: deed, gas: intentGas, admin: &l, do: func() error {
			admin, err := r.keys.admin(ctx, l)
			if err != nil {
				return err
			}
			transfer := r.escrow.Transfer(to, purse.Tokens)
			tx, err := r.network.Run(ctx, admin, account.Call{To: transfer.To, Data: transfer.Data})
			if err != nil {
				return err
			}
			*done = append(*done, withdrawal{l.Slug, config.AmountOfBig(purse.Tokens), tx})
			r.con.Printf("Withdrew %s from the %s agent, by transaction %s.", r.tokens(purse.Tokens), l.Slug, tx)
			return nil
		}})
	}
	return steps, nil
}
