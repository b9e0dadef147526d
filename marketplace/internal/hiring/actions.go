package hiring

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/contracts/registry"
	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/keeper/ledger"
	"github.com/hirehall/hirehall/marketplace/api"
)

// Actions returns what an address can send for a job, judged from the chain alone.
func (d *Desk) Actions(ctx context.Context, id uint64, params api.GetActionsParams) (api.Actions, error) {
	address, err := ParseAddress("address", params.Address)
	if err != nil {
		return api.Actions{}, err
	}
	job, at, err := d.refresh(ctx, id)
	if err != nil {
		return api.Actions{}, err
	}
	gasPrice, err := d.Intents.GasPrice(ctx, at)
	if err != nil {
		return api.Actions{}, err
	}
	actions := api.Actions{Status: api.Status(job.Status), Transactions: []api.Transaction{}, GasPrice: gasPrice.String()}
	if job.Status == escrow.Open {
		if err := d.addFunding(ctx, &actions, at, job, address); err != nil {
			return api.Actions{}, err
		}
	}

	optional := d.optionalCalls(job.Job, address, at.Time)
	for i, call := range optional {
		if optional[i], err = d.estimated(ctx, address, call); err != nil {
			return api.Actions{}, err
		}
	}
	actions.Optional = d.transactions(optional)
	if address == job.Client && job.Status.Ended() && job.SubmittedAt != 0 && job.Listing != "" {
		err = d.addFeedback(ctx, &actions, job, params.Score)
	}
	return actions, err
}

func (d *Desk) addFunding(ctx context.Context, actions *api.Actions, at chain.Block, job ledger.Job, address common.Address) error {
	if address != job.Client {
		actions.Reason = new(fmt.Sprintf("only the job's buyer, %s, can fund it", job.Client))
		return nil
	}
	p, err := d.plan(ctx, at, job.Job, job.CreatedAfter)
	if refusal, ok := errors.AsType[*agents.Refusal](err); ok {
		actions.Reason = &refusal.Reason
		return nil
	} else if failure, ok := errors.AsType[*fault.Error](err); ok {
		actions.Reason = &failure.Detail // the job can still be cancelled
		return nil
	} else if err != nil {
		return err
	}
	tokens, gas := p.shortfall()
	actions.Price, actions.PlatformFeeBp, actions.QuoteExpiresAt = new(p.price.String()), &p.purse.FeeBP, p.quoteExpires
	actions.Shortfall = &api.Shortfall{Token: tokens.String(), Gas: gas.String()}
	switch {
	case p.obstacle != "":
		actions.Reason = &p.obstacle
	case tokens.Sign() > 0:
		actions.Reason = new(fmt.Sprintf("the buyer lacks %s of token %s, in its smallest unit", tokens, job.Token))
	case gas.Sign() > 0:
		actions.Reason = new(fmt.Sprintf("the buyer lacks %s wei for gas", gas))
	default:
		actions.Transactions = d.transactions(p.next())
	}
	return nil
}

func (d *Desk) optionalCalls(job escrow.Job, address common.Address, now uint64) []escrow.Call {
	var calls []escrow.Call
	offer := func(applies bool, call escrow.Call) {
		if applies {
			calls = append(calls, call)
		}
	}
	isBuyer, submitted := address == job.Client, job.Status == escrow.Submitted
	offer(isBuyer && job.Status == escrow.Open, d.Escrow.Cancel(job))
	offer(isBuyer && submitted && !job.Disputed && now < job.ReleaseAt(), d.Escrow.Dispute(job))
	offer(submitted && job.Due(now), d.Escrow.Settle(job))
	offer((submitted || job.Status == escrow.Funded) && now >= job.ExpiredAt, d.Escrow.ClaimRefund(job))
	return calls
}

// addFeedback offers a score on the chain of the agent's identity, if its registry is configured.
func (d *Desk) addFeedback(ctx context.Context, actions *api.Actions, job ledger.Job, score *int) error {
	listing, err := d.Listings.Get(ctx, job.Listing)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(d.Registries, func(r registry.Deployment) bool { return r.ChainID == listing.ChainID })
	if i < 0 {
		return nil
	}
	if score == nil {
		score = new(100)
	}
	actions.Optional = append(actions.Optional, transaction(listing.ChainID, escrow.Call{
		Name: "giveFeedback", To: d.Registries[i].Reputation, Gas: registry.FeedbackGas,
		Data: registry.Feedback(listing.AgentID, *score, job.Deliverable),
	}))
	return nil
}
