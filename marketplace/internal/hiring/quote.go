package hiring

import (
	"context"
	"errors"
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/negotiated"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/listings"
)

// quoteLife is the seconds that a quoted job has on top of its dispute window:
// for the buyer to sign, the agent to work and the keeper to settle.
const quoteLife = 3600

const notice = "The input and the result are public, and the input and the result's hash go on chain. " +
	"A dispute refunds you only if the policy's voters reach a quorum within the window."

// Quote checks a hire as if it were funded now, and prices it.
func (d *Desk) Quote(ctx context.Context, request api.QuoteRequest) (api.Quote, error) {
	buyer, err := ParseAddress("buyer", request.Buyer)
	if err != nil {
		return api.Quote{}, err
	}
	if buyer == (common.Address{}) {
		return api.Quote{}, fault.New(fault.Invalid, "invalid_address", "buyer: the zero address cannot sign; give the address of the wallet that will pay")
	}
	return d.quote(ctx, request.Agent, buyer, agents.Task{Target: request.Target, Options: request.Options}, forBuyer)
}

// Preview is a quote for someone who has not said who they are, so it has no shortfall and nothing to sign.
func (d *Desk) Preview(ctx context.Context, agent string, task agents.Task) (api.Quote, error) {
	quote, err := d.quote(ctx, agent, common.Address{}, task, forVisitor)
	quote.Shortfall, quote.Transactions = api.Shortfall{}, nil
	return quote, err
}

func (d *Desk) quote(ctx context.Context, agent string, buyer common.Address, task agents.Task, who asker) (api.Quote, error) {
	listing, err := d.Listings.Get(ctx, agent)
	if err != nil {
		return api.Quote{}, err
	}
	job, p, err := d.draft(ctx, listing, buyer, task, who)
	if err != nil {
		return api.Quote{}, err
	}

	quote := api.Quote{
		Agent: listing.Ref(), Provider: job.Provider.Hex(), Price: p.price.String(), Token: job.Token.Hex(),
		Description: job.Description, ExpiredAt: timeOf(job.ExpiredAt), DisputeWindow: d.Escrow.Window, PlatformFeeBp: p.purse.FeeBP,
		GasPrice: p.gasPrice.String(), Transactions: []api.Transaction{}, QuoteExpiresAt: p.quoteExpires, Notice: noticeUntil(p.quoteExpires),
	}
	for _, s := range p.steps {
		quote.Steps = append(quote.Steps, api.Step{Name: s.Name, Needed: s.needed, Gas: s.Gas, GasCost: p.cost(s).String()})
	}
	tokens, gas := p.shortfall()
	quote.Shortfall = api.Shortfall{Token: tokens.String(), Gas: gas.String()}
	if tokens.Sign() == 0 && gas.Sign() == 0 {
		quote.Transactions = d.transactions(p.next())
	}
	return quote, nil
}

// Draft makes a quote's checks, and returns the job to create, with the price as its budget.
// It can be funded at once.
func (d *Desk) Draft(ctx context.Context, listing listings.Listing, buyer common.Address, task agents.Task) (escrow.Job, error) {
	job, p, err := d.draft(ctx, listing, buyer, task, forBuyer)
	job.Budget = p.price
	if quote, flaw := negotiated.Read(job.Description); err == nil && flaw == nil {
		err = d.awaitDate(ctx, quote)
	}
	return job, err
}

// Expiry returns when a job that is created at a block should expire.
func (d *Desk) Expiry(at chain.Block) uint64 { return at.Time + d.Escrow.Window + quoteLife }

func (d *Desk) draft(ctx context.Context, listing listings.Listing, buyer common.Address, task agents.Task, who asker) (job escrow.Job, p plan, err error) {
	defer func() {
		if refusal, ok := errors.AsType[*agents.Refusal](err); ok {
			err = fault.New(fault.Invalid, "invalid_input", "%s", refusal.Reason)
		}
	}()
	if listing, err = d.Current(ctx, listing); err != nil {
		return job, p, err
	}
	if reason := withdrawn(listing); reason != "" {
		return job, p, notHireable(reason)
	}
	if listing.Mode == agents.Endpoint { // earlier schemas are only for hires in progress
		if err := listing.Agent.Check(ctx, task); err != nil {
			return job, p, err
		}
	}
	description, err := d.describe(ctx, listing, task, who)
	if err != nil {
		return job, p, err
	}
	at, err := d.Chain.Latest(ctx)
	if err != nil {
		return job, p, err
	}
	job = escrow.Job{
		Status: escrow.Open, Client: buyer, Provider: listing.Provider, Evaluator: d.Escrow.Router, Hook: d.Escrow.Router,
		Description: description, Token: listing.Token, Budget: new(big.Int), ExpiredAt: d.Expiry(at),
	}
	p, err = d.plan(ctx, at, job, max(at.Time, listing.From))
	if err == nil && p.obstacle != "" {
		err = notHireable(p.obstacle)
	}
	return job, p, err
}

func notHireable(reason string) error {
	return fault.New(fault.Conflict, "not_hireable", "the agent cannot be hired just now: %s", reason)
}
