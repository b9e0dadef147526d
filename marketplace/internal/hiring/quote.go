package hiring

import (
	"context"
	"errors"
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/marketplace/api"
)

// quoteLife is the seconds that a quoted job has on top of its dispute window:
// for the buyer to sign, the agent to work and the keeper to settle.
const quoteLife = 3600

const notice = "The input and the result are public: both go on chain. " +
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
	listing, err := d.Listings.Get(ctx, request.Agent)
	if err != nil {
		return api.Quote{}, err
	}
	if !listing.Listed {
		return api.Quote{}, notHireable(unlisted)
	}
	description, err := agents.Description(listing.Ref(), agents.Task{Target: request.Target, Options: request.Options})
	if err != nil {
		return api.Quote{}, err
	}
	at, err := d.Chain.Latest(ctx)
	if err != nil {
		return api.Quote{}, err
	}

	job := escrow.Job{
		Status: escrow.Open, Client: buyer, Provider: listing.Provider, Evaluator: d.Escrow.Router, Hook: d.Escrow.Router,
		Description: description, Token: listing.Token, Budget: new(big.Int), ExpiredAt: at.Time + d.Escrow.Window + quoteLife,
	}
	p, err := d.plan(ctx, at, job, max(at.Time, listing.From))
	if refusal, ok := errors.AsType[*agents.Refusal](err); ok {
		return api.Quote{}, fault.New(fault.Invalid, "invalid_input", "%s", refusal.Reason)
	} else if err != nil {
		return api.Quote{}, err
	}
	if p.obstacle != "" {
		return api.Quote{}, notHireable(p.obstacle)
	}

	quote := api.Quote{
		Agent: listing.Ref(), Provider: job.Provider.Hex(), Price: p.price.String(), Token: job.Token.Hex(),
		Description: description, ExpiredAt: timeOf(job.ExpiredAt), DisputeWindow: d.Escrow.Window, PlatformFeeBp: p.purse.FeeBP,
		GasPrice: p.gasPrice.String(), Transactions: []api.Transaction{}, Notice: notice,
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

func notHireable(reason string) error {
	return fault.New(fault.Conflict, "not_hireable", "the agent cannot be hired just now: %s", reason)
}
