package agents

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/internal/fault"
)

// timeToFund is how many seconds a buyer is allowed between the offer to fund and its mining.
const timeToFund = 120

// Vet says, before the buyer pays, whether an open job would be admitted once
// registered and funded, and returns the newest offer, at the price to fund it with. It
// runs the very checks that the funded job will meet. A no is a [*Refusal].
func (w *Worker) Vet(ctx context.Context, at chain.Block, job escrow.Job, createdAfter uint64) (Offer, error) {
	offers, _, err := w.offersFor(ctx, job, createdAfter)
	if err != nil {
		return Offer{}, err
	}
	job.Budget = listedPrice(offers, job.Budget, createdAfter)
	admitted, task, err := w.admit(ctx, w.onceFunded(job), createdAfter, at.Time+timeToFund)
	if err != nil {
		return Offer{}, err
	}
	if err := admitted.Agent.Check(ctx, task); err != nil {
		if _, refused := errors.AsType[*Refusal](err); refused || ctx.Err() != nil {
			return Offer{}, err
		}
		w.cfg.Log.Error("an agent failed its check, so nobody is offered the hire", "agent", admitted.Ref(), "err", err)
		return Offer{}, fault.New(fault.Unavailable, "agent_unavailable", "agent %s could not do this work just now, so do not pay yet: try again shortly", admitted.Ref())
	}
	offers[0].Price = job.Budget
	return offers[0], nil
}

// VetEscrow is the part of [Worker.Vet] that holds for any provider's job, whoever delivers it.
func (w *Worker) VetEscrow(at chain.Block, job escrow.Job) error {
	return w.checkEscrow(w.onceFunded(job), at.Time+timeToFund)
}

// onceFunded returns an open job as it will be if the buyer sends the transactions that we offer.
func (w *Worker) onceFunded(job escrow.Job) escrow.Job {
	job.Status = escrow.Funded
	if job.Policy == (common.Address{}) {
		job.Policy, job.Window = w.cfg.Escrow.Policy, w.cfg.Escrow.Window
	}
	return job
}

// listedPrice is the lowest of: today's price, the price when the job was
// created, and a listed price that is already its budget. The provider can set
// the budget too, so a budget never raises it.
func listedPrice(offers []Offer, budget *big.Int, createdAfter uint64) *big.Int {
	atCreation := slices.IndexFunc(offers, func(o Offer) bool { return o.From <= createdAfter })
	price := offers[0].Price
	for i, o := range offers {
		if (i == atCreation || o.Price.Cmp(budget) == 0) && o.Price.Cmp(price) < 0 {
			price = o.Price
		}
	}
	return price
}

// Readiness is whether an offer could deliver one more job.
type Readiness struct {
	// Session is net of the jobs that are already admitted.
	Session account.Session
	// Fee is what one job is reckoned to cost the account, and Admitted how many are waiting to.
	Fee      *big.Int
	Admitted int64
	// Obstacle is why it could not, or empty.
	Obstacle string

	gasPrice *big.Int
}

// ObstacleTo is Obstacle for a job with that description. Fee assumes a short one, and a submit pays for each byte.
func (r Readiness) ObstacleTo(description string) string {
	if r.Obstacle != "" || len(description) <= typicalDescription {
		return r.Obstacle
	}
	fees := new(big.Int).Mul(r.Fee, big.NewInt(r.Admitted+1))
	fees.Add(fees, submitFee(r.gasPrice, 0, len(description))).Sub(fees, submitFee(r.gasPrice, 0, typicalDescription))
	if session := r.Session.Covering(fees); session.State != account.Active {
		return session.Detail
	}
	return ""
}

// Ready reads whether an offer's session, and the relay, could submit another job.
func (w *Worker) Ready(ctx context.Context, at chain.Block, offer Offer) (Readiness, error) {
	session, err := w.cfg.Accounts.ReadSession(ctx, at.Number, offer.Provider, offer.SessionKey, w.cfg.Escrow.Commerce)
	if err != nil {
		return Readiness{}, err
	}
	price, err := w.cfg.Intents.GasPrice(ctx, at)
	if err != nil {
		return Readiness{}, err
	}
	admitted, err := w.admitted(ctx, offer)
	if err != nil {
		return Readiness{}, fmt.Errorf("count admitted jobs: %w", err)
	}
	ready := Readiness{Fee: w.Fee(price), Admitted: admitted, gasPrice: price}
	ready.Session = session.Covering(new(big.Int).Mul(ready.Fee, big.NewInt(admitted+1)))
	if ready.Session.State != account.Active {
		ready.Obstacle = ready.Session.Detail
		return ready, nil
	}
	ready.Obstacle, err = w.cfg.Intents.Problem(ctx)
	return ready, err
}

// admitted counts the jobs whose fees an offer's account is yet to pay. A
// stranger's listing that only names the account can never charge it.
func (w *Worker) admitted(ctx context.Context, offer Offer) (int64, error) {
	var listings []string
	err := w.cfg.DB.SelectContext(ctx, &listings, `
		SELECT listing FROM deliveries JOIN jobs ON jobs.id = job_id
		WHERE stage IN ('queued', 'working', 'submitting', 'blocked') AND provider = $1 AND listing IS NOT NULL`, offer.Provider)
	if err == nil && slices.ContainsFunc(listings, func(ref string) bool { return ref != offer.Ref() }) {
		var own []Offer
		own, err = w.cfg.Catalog.Offers(ctx, w.cfg.DB, offer.Provider, offer.Ref(), 0)
		listings = slices.DeleteFunc(listings, func(ref string) bool {
			return !slices.ContainsFunc(own, func(o Offer) bool { return o.Ref() == ref })
		})
	}
	return int64(len(listings)), err
}

// Fee returns what one job should be reckoned to cost its provider's account at a
// gas price. Its result does not exist yet, so it counts as the largest that goes on chain.
func (w *Worker) Fee(gasPrice *big.Int) *big.Int {
	return submitFee(gasPrice, w.cfg.InlineLimit*5/4+pointerOverhead, typicalDescription)
}

// In bytes.
const (
	pointerOverhead    = 256
	typicalDescription = 256
)

// submitFee repays the relay for a submit, and for the settlement that follows.
func submitFee(gasPrice *big.Int, optParamsLen, descriptionLen int) *big.Int {
	_, used := account.SubmitGas(optParamsLen, descriptionLen)
	return new(big.Int).Mul(gasPrice, new(big.Int).SetUint64(used+escrow.SettleGas))
}
