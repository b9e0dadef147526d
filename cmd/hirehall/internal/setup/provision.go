package setup

import (
	"context"
	"fmt"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/firstparty"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/provision"
	"github.com/hirehall/hirehall/marketplace"
)

const (
	// floatGas is what each of the server's addresses is given the money for, once
	// it has less than half of that: about 60 jobs. It is also a session's hourly
	// cap, at the highest gas price.
	floatGas = 30_000_000
	// intentGas and transferGas are above the gas limit of each kind of transaction.
	intentGas, transferGas = 3_000_000, 100_000
)

// provision brings the chain into line with the config.
func (r *run) provision(ctx context.Context, days int) error {
	return r.carryOut(ctx, func(head chain.Block) ([]step, error) {
		steps, err := r.planAgents(ctx, head, days)
		if err != nil {
			return nil, err
		}
		rest, err := r.planAccounts(ctx, head)
		return append(steps, rest...), err
	})
}

func (r *run) planAgents(ctx context.Context, head chain.Block, days int) (steps []step, err error) {
	slugs := firstparty.Slugs()
	for _, l := range r.cfg.Listings {
		known := l.Agent != config.Ref{}
		if !slices.Contains(slugs, l.Slug) || known && l.Agent.ChainID != r.cfg.Escrow.ChainID {
			return nil, fmt.Errorf("the listing %q must be of one of the agents %v, with an identity on chain %d", l.Slug, slugs, r.cfg.Escrow.ChainID)
		}
		agent := provision.Agent{
			Session: addressOf(l.SessionKey.Private()), URI: marketplace.RegistrationURL(r.cfg.PublicURL, l.Slug),
			Lifetime: time.Duration(days) * 24 * time.Hour, HourlyCap: times(r.cfg.Escrow.MaxGasPrice.Big(), floatGas),
		}
		if known {
			agent.ID = &l.Agent.AgentID
		}
		session, identity, err := r.network.Lacks(ctx, head, l.Provider.Common(), agent)
		if err != nil {
			return nil, fmt.Errorf("the %s agent: %w", l.Slug, err)
		}
		s := step{gas: intentGas, admin: &l}
		switch {
		case session && identity:
			s.deed = fmt.Sprintf("register the %s agent with %s, and grant its session for %d days", l.Slug, r.cfg.PublicURL, days)
		case session:
			s.deed = fmt.Sprintf("grant the %s agent's session for %d days", l.Slug, days)
		case identity:
			s.deed = fmt.Sprintf("register the %s agent with %s", l.Slug, r.cfg.PublicURL)
		case !known:
			s.deed, s.gas = fmt.Sprintf("note the %s agent's id, which an earlier run registered", l.Slug), 0
		default:
			continue
		}
		s.do = func() (err error) {
			if agent.Admin, err = r.keys.admin(ctx, l); err != nil {
				return err
			}
			id, err := r.network.Provision(ctx, agent)
			if err != nil || known {
				return err
			}
			return r.noteID(l.Slug, id)
		}
		steps = append(steps, s)
	}
	return steps, nil
}

// noteID reads the file afresh, as the operator may have edited it while funds were on their way.
func (r *run) noteID(slug string, id uint64) error {
	if err := r.open(); err != nil {
		return err
	}
	i := slices.IndexFunc(r.cfg.Listings, func(l config.Listing) bool { return l.Slug == slug })
	if i < 0 {
		return fmt.Errorf("the %s listing was taken out of the config meanwhile: run setup again", slug)
	}
	ref := config.Ref{ChainID: r.escrow.ChainID, AgentID: id}
	if err := r.add(config.Setting{Table: "listings", Index: i, Name: "agent", Value: ref, Comment: "Its ERC-8004 identity."}); err != nil {
		return err
	}
	return r.save()
}

// planAccounts opens the sponsor's account, and tops up gas money.
func (r *run) planAccounts(ctx context.Context, head chain.Block) (steps []step, err error) {
	b, holders := r.network.Client.Batch(head.Number), r.cfg.GasHolders()
	balances := make([]*chain.Result[*big.Int], len(holders))
	for i, h := range holders {
		balances[i] = b.Balance(h.Address.Common())
	}
	sponsor := r.cfg.Sponsor.Key.Private()
	var code *chain.Result[[]byte]
	if sponsor != nil {
		code = b.Code(addressOf(sponsor))
	}
	if err := b.Run(ctx); err != nil {
		return nil, err
	}
	if sponsor != nil && !r.network.Accounts.IsAccount(code.Value) {
		steps = append(steps, step{deed: "create the sponsor's account", gas: intentGas, do: func() error { return r.network.OpenAccount(ctx, sponsor, nil) }})
	}
	for i, h := range holders {
		if balances[i].Value.Cmp(times(r.network.GasPrice, floatGas/2)) >= 0 {
			continue
		}
		to, lack := common.Address(*h.Address), new(big.Int).Sub(times(r.network.GasPrice, floatGas), balances[i].Value)
		steps = append(steps, step{
			deed: fmt.Sprintf("send %s of gas money to the %s, %s", r.cfg.Coins(lack), h.Name, to), gas: transferGas, value: lack,
			do: func() error {
				_, err := r.network.Payer.Send(ctx, ethereum.CallMsg{To: &to, Value: lack, GasPrice: r.network.GasPrice})
				return err
			},
		})
	}
	return steps, nil
}

func times(amount *big.Int, n uint64) *big.Int {
	return new(big.Int).Mul(amount, new(big.Int).SetUint64(n))
}
