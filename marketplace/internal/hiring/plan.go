package hiring

import (
	"cmp"
	"context"
	"errors"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/marketplace/api"
)

// A plan is the way from a job as it stands, or from none, to a funded one.
// Quotes and actions share it, so a hire is checked the same way each time.
type plan struct {
	price    *big.Int
	gasPrice *big.Int
	purse    escrow.Purse
	steps    []step // all five, in order
	// obstacle is why nobody should pay just now, or empty.
	obstacle string
	// quoteExpires is nil unless the job's description is a seller's signed quote.
	quoteExpires *time.Time
}

type step struct {
	escrow.Call
	needed bool
	// later means that it needs the job's id, which is not known yet.
	later bool
}

// plan returns an [*agents.Refusal] if the job would be refused. A job that is yet to be created has id 0.
func (d *Desk) plan(ctx context.Context, at chain.Block, job escrow.Job, createdAfter uint64) (plan, error) {
	offer, quoteExpires, err := d.vet(ctx, at, job, createdAfter)
	if err != nil {
		return plan{}, err
	}
	obstacle, err := d.obstacleTo(ctx, at, offer, job.Description)
	if err != nil {
		return plan{}, err
	}
	p := plan{price: offer.Price, quoteExpires: quoteExpires}
	if p.purse, err = d.Escrow.Purse(ctx, at.Number, job.Client); err != nil {
		return plan{}, err
	}
	if p.gasPrice, err = d.Intents.GasPrice(ctx, at); err != nil {
		return plan{}, err
	}
	p.obstacle = cmp.Or(p.purse.Closed, obstacle)

	unborn := job.ID == 0
	p.steps = []step{
		{d.Escrow.Approve(p.price), p.purse.Allowance.Cmp(p.price) < 0, false},
		{d.Escrow.CreateJob(job), unborn, false},
		{d.Escrow.RegisterJob(job), job.Policy == common.Address{}, unborn},
		{d.Escrow.SetBudget(job, p.price), job.Budget.Cmp(p.price) != 0, unborn},
		{d.Escrow.Fund(job, p.price), true, unborn},
	}
	for i, s := range p.steps {
		if s.needed && !s.later {
			if p.steps[i].Call, err = d.estimated(ctx, job.Client, s.Call); err != nil {
				return plan{}, err
			}
		}
	}
	return p, nil
}

// estimated raises a call's gas limit if the node asks for more than was
// measured. A call that waits on an earlier step reverts, and keeps its limit.
func (d *Desk) estimated(ctx context.Context, from common.Address, call escrow.Call) (escrow.Call, error) {
	gas, err := d.Chain.EstimateGas(ctx, call.Msg(from))
	if errors.Is(err, chain.ErrUnavailable) {
		return call, err
	}
	call.Gas = max(call.Gas, gas)
	return call, nil
}

// next returns the calls that can be sent now.
func (p plan) next() []escrow.Call {
	var calls []escrow.Call
	for _, s := range p.steps {
		if s.needed && !s.later {
			calls = append(calls, s.Call)
		}
	}
	return calls
}

func (p plan) cost(s step) *big.Int {
	return new(big.Int).Mul(p.gasPrice, new(big.Int).SetUint64(s.Gas))
}

// shortfall returns what the buyer lacks for all that is left to do.
func (p plan) shortfall() (tokens, gas *big.Int) {
	gas = new(big.Int)
	for _, s := range p.steps {
		if s.needed {
			gas.Add(gas, p.cost(s))
		}
	}
	return lack(p.price, p.purse.Tokens), lack(gas, p.purse.Gas)
}

func lack(need, have *big.Int) *big.Int {
	if need.Cmp(have) <= 0 {
		return new(big.Int)
	}
	return new(big.Int).Sub(need, have)
}

func (d *Desk) transactions(calls []escrow.Call) []api.Transaction {
	transactions := make([]api.Transaction, len(calls))
	for i, call := range calls {
		transactions[i] = transaction(d.Escrow.ChainID, call)
	}
	return transactions
}

func transaction(chainID uint64, call escrow.Call) api.Transaction {
	return api.Transaction{Name: call.Name, ChainID: chainID, To: call.To.Hex(), Data: hexutil.Encode(call.Data), Value: "0", Gas: call.Gas}
}
