package agents

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/hirehall/hirehall/contracts/escrow"
)

// In seconds of chain time.
const (
	// settleMargin is kept between the end of the dispute window and the job's
	// expiry, from which anyone can refund it even though it was delivered.
	settleMargin = 600
	// offerGrace is how long before its creation a job may have been quoted. A
	// job may use any version of its listing that has been in force since.
	offerGrace = 900
)

// maxSchemasTried bounds how many of a listing's versions one job's input is held to.
const maxSchemasTried = 10

// submitBy is when it becomes too late to deliver a job and be sure of payment.
func submitBy(job escrow.Job) uint64 {
	return job.ExpiredAt - min(job.ExpiredAt, job.Window+settleMargin)
}

// admit decides whether we work on a job, from its state at a block whose time
// is now. A no is a [*Refusal]; any other error leaves the question open.
// The input is for the agent itself to judge.
func (w *Worker) admit(ctx context.Context, job escrow.Job, createdAfter, now uint64) (Offer, Task, error) {
	offers, task, err := w.offersFor(ctx, job, createdAfter)
	if err != nil {
		return Offer{}, Task{}, err
	}
	paid := slices.IndexFunc(offers, func(o Offer) bool { return job.Budget.Cmp(o.Price) >= 0 })
	if paid < 0 {
		return Offer{}, Task{}, Refuse("the budget of %s is below the price of %s, in the token's smallest unit", job.Budget, offers[0].Price)
	}
	if err := w.checkEscrow(job, now); err != nil {
		return Offer{}, Task{}, err
	}
	// A schema that was tightened after the quote must not strand the job. Checking one calls nobody.
	if offers[paid].Mode == Endpoint {
		fits := func(o Offer) bool {
			return o.Mode == Endpoint && job.Budget.Cmp(o.Price) >= 0 && o.Agent.Check(ctx, task) == nil
		}
		paid = max(paid, slices.IndexFunc(offers[:min(len(offers), maxSchemasTried)], fits))
	}
	if offers[paid].Agent == nil { // another process, or the next start, may have it
		return Offer{}, Task{}, fmt.Errorf("this server is not configured to run agent %s", offers[paid].Slug)
	}
	return offers[paid], task, nil
}

// offersFor returns the versions of one listing that a job may use, newest
// first, whatever its budget. There is at least one.
func (w *Worker) offersFor(ctx context.Context, job escrow.Job, createdAfter uint64) ([]Offer, Task, error) {
	name, task, err := ParseDescription(job.Description)
	if err != nil {
		return nil, Task{}, err
	}
	offers, err := w.cfg.Catalog.Offers(ctx, w.cfg.DB, job.Provider, name, createdAfter-min(createdAfter, offerGrace))
	if err != nil {
		return nil, Task{}, err
	}
	offers = keep(offers, func(o Offer) bool { return name == "" || o.answersTo(name) })
	switch {
	case len(offers) == 0 && name == "":
		return nil, Task{}, Refuse("the provider %s had no listing when the job was created", job.Provider)
	case len(offers) == 0:
		return nil, Task{}, Refuse("no agent called %.80q was listed when the job was created", name)
	}

	newest := offers[0]
	if offers = keep(offers, func(o Offer) bool { return o.Mode != Negotiated }); len(offers) == 0 {
		return nil, Task{}, Refuse("agent %s takes only a job whose description is its seller's signed quote: ask for a quote, and create the job from that", newest.Ref())
	}
	newest = offers[0]
	if offers = keep(offers, func(o Offer) bool { return o.Provider == job.Provider }); len(offers) == 0 {
		return nil, Task{}, Refuse("the job's provider is %s, but the account of agent %s is %s", job.Provider, newest.Ref(), newest.Provider)
	}
	if slices.ContainsFunc(offers, func(o Offer) bool { return o.Ref() != offers[0].Ref() }) {
		return nil, Task{}, Refuse(`the provider has several listings: name one, by its ref, as the description's "agent"`)
	}
	if offers = keep(offers, func(o Offer) bool { return o.Token == job.Token }); len(offers) == 0 {
		return nil, Task{}, Refuse("the job pays in token %s, but the agent takes %s", job.Token, newest.Token)
	}
	return offers, task, nil
}

// checkEscrow makes sure that delivering would get the provider paid. A client
// who is its own evaluator or hook could take the result and the money too.
func (w *Worker) checkEscrow(job escrow.Job, now uint64) error {
	router := w.cfg.Escrow.Router
	switch {
	case job.Status != escrow.Funded:
		return Refuse("the job is %s, not funded", job.Status)
	case job.Evaluator != router:
		return Refuse("the job's evaluator is %s; it must be the router, %s", job.Evaluator, router)
	case job.Hook != router:
		return Refuse("the job's hook is %s; it must be the router, %s", job.Hook, router)
	case !w.cfg.Escrow.Trusts(job.Policy) || job.Window == 0:
		return Refuse("the job's policy %s is not one that this marketplace trusts; use %s", job.Policy, w.cfg.Escrow.Policy)
	case now >= submitBy(job):
		return tooLate(job)
	}
	return nil
}

func tooLate(job escrow.Job) *Refusal {
	return &Refusal{late: true, Reason: fmt.Sprintf("too little time is left: the job expires at %s, and delivery must come more than %d s before that (a %d s dispute window, and %d s to settle)",
		time.Unix(int64(job.ExpiredAt), 0).UTC().Format(time.RFC3339), job.Window+settleMargin, job.Window, settleMargin)}
}

func keep(offers []Offer, wanted func(Offer) bool) []Offer {
	return slices.DeleteFunc(offers, func(o Offer) bool { return !wanted(o) })
}
