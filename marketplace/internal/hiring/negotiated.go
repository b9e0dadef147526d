package hiring

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/negotiated"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/internal/human"
	"github.com/hirehall/hirehall/marketplace/internal/limit"
	"github.com/hirehall/hirehall/marketplace/internal/listings"
)

// stageCollecting is that of a submitted job whose result we have yet to try to fetch.
const stageCollecting = "collecting"

// lastMargin is what must be left of a quote for its open job to be offered funding.
const lastMargin = 45 * time.Second

// datePatience covers a seller's fast clock and a few slow blocks.
const datePatience = 15 * time.Second

// An asker is who a seller's quote is for, and how long they need it to hold.
type asker struct {
	purpose negotiated.Purpose
	margin  time.Duration
}

var (
	forBuyer   = asker{negotiated.Hire, 2 * time.Minute}
	forVisitor = asker{negotiated.Preview, forBuyer.margin}
	forTest    = asker{negotiated.Test, forBuyer.margin}
)

// TestQuote asks a negotiated listing's seller to quote its example, and returns the
// signed description. What is the seller's doing is an [*agents.Setback] or an [*agents.Refusal].
func (d *Desk) TestQuote(ctx context.Context, l listings.Listing) ([]byte, error) {
	at, err := d.Chain.Latest(ctx)
	if err != nil {
		return nil, err
	}
	quote, err := d.ask(ctx, at, l, l.Example, forTest)
	return []byte(quote.Description), err
}

func (d *Desk) ask(ctx context.Context, at chain.Block, l listings.Listing, task agents.Task, who asker) (negotiated.Quote, error) {
	if err := l.Agent.Check(ctx, task); err != nil {
		return negotiated.Quote{}, err
	}
	limit.Release(ctx) // or a slow seller would hold up everyone's quotes
	return d.Sellers.Quote(ctx, negotiated.Order{
		Offer: l.Offer, Endpoint: l.Endpoint, Task: task, Purpose: who.purpose,
		Deadline: negotiated.Deadline{ChainTime: at.Time, Margin: who.margin},
	})
}

// describe returns the description of a new job: ours, or the seller's signed quote.
func (d *Desk) describe(ctx context.Context, l listings.Listing, task agents.Task, who asker) (string, error) {
	if l.Mode != agents.Negotiated {
		return agents.Description(l.Ref(), task)
	}
	at, err := d.Chain.Latest(ctx)
	if err != nil {
		return "", err
	}
	// Asking this first leaves a seller that is failing its tests in peace.
	if obstacle, err := d.obstacleTo(ctx, at, l.Offer, ""); err != nil {
		return "", err
	} else if obstacle != "" {
		return "", notHireable(obstacle)
	}
	quote, err := d.ask(ctx, at, l, task, who)
	if setback, ok := errors.AsType[*agents.Setback](err); ok {
		err = fault.New(fault.Unavailable, "seller_unavailable", "agent %s has no quote to give just now: %s", l.Ref(), setback.Reason)
	}
	return quote.Description, err
}

// vet is [agents.Worker.Vet], for the jobs of negotiated listings too. For those it also returns when the quote expires.
func (d *Desk) vet(ctx context.Context, at chain.Block, job escrow.Job, createdAfter uint64) (agents.Offer, *time.Time, error) {
	var offers []agents.Offer
	quote, flaw := negotiated.Read(job.Description)
	if !errors.Is(flaw, negotiated.ErrUnsigned) {
		all, err := d.Listings.Offers(ctx, d.DB, job.Provider, "", createdAfter-min(createdAfter, uint64(negotiated.MaxLife.Seconds())))
		if err != nil {
			return agents.Offer{}, nil, err
		}
		offers = quote.Among(all, job.Provider)
	}
	switch {
	case len(offers) == 0 && flaw == nil:
		return agents.Offer{}, nil, agents.Refuse("the description is a signed quote, but its provider, %s, had no negotiated listing when the job was created", job.Provider)
	case len(offers) == 0:
		offer, err := d.Worker.Vet(ctx, at, job, createdAfter)
		return offer, nil, err
	case flaw != nil:
		return agents.Offer{}, nil, agents.Refuse("the seller's quote is not valid: %v", flaw)
	}
	// A price that was lowered since the quote strands no hire.
	offer := offers[max(0, slices.IndexFunc(offers, func(o agents.Offer) bool { return o.Price.Cmp(quote.Price) >= 0 }))]
	if err := d.vetQuoted(ctx, at, job, quote, offer); err != nil {
		return agents.Offer{}, nil, err
	}
	if job.ID != 0 && at.Time < uint64(quote.Made.Unix()) { // only a job that exists is offered its funding
		if err := d.awaitDate(ctx, quote); err != nil {
			return agents.Offer{}, nil, err
		}
	}
	offer.Price = quote.Price
	return offer, &quote.Expires, nil
}

func (d *Desk) vetQuoted(ctx context.Context, at chain.Block, job escrow.Job, quote negotiated.Quote, offer agents.Offer) error {
	if job.Token != offer.Token {
		return agents.Refuse("the job pays in token %s, but the agent takes %s", job.Token, offer.Token)
	}
	if err := d.Worker.VetEscrow(at, job); err != nil {
		return err
	}
	err := d.Sellers.Verify(ctx, quote, offer, negotiated.Deadline{ChainTime: at.Time, Margin: lastMargin})
	if setback, ok := errors.AsType[*agents.Setback](err); ok {
		return agents.Refuse("%s. A new hire gets a new quote", setback.Reason)
	} else if err != nil {
		return err
	}
	return offer.Agent.Check(ctx, quote.Task)
}

// awaitDate waits for the chain to reach a quote's date, since the seller turns down a job that is funded before it.
func (d *Desk) awaitDate(ctx context.Context, quote negotiated.Quote) error {
	for timeout := time.After(datePatience); ; {
		if at, err := d.Chain.Latest(ctx); err != nil || at.Time >= uint64(quote.Made.Unix()) {
			return err
		}
		limit.Release(ctx)
		select {
		case <-time.After(250 * time.Millisecond):
		case <-ctx.Done():
			return ctx.Err()
		case <-timeout:
			return fault.New(fault.Unavailable, "chain_unavailable", "the chain has yet to reach the date of the seller's quote, %s: try again shortly", human.Moment(quote.Made))
		}
	}
}

// noticeUntil is the notice of a quote that expires, or that does not if given nil.
func noticeUntil(expires *time.Time) string {
	if expires == nil {
		return notice
	}
	return fmt.Sprintf("All five transactions must be mined before the seller's quote expires, at %s. "+
		"The seller ignores a job that is funded later, whose money then waits for its refund. %s", human.Moment(*expires), notice)
}
