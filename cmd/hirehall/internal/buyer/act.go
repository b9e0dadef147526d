package buyer

import (
	"context"
	"fmt"
	"math/big"

	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/internal/human"
)

const disputeCaveat = "A dispute refunds you only if the policy's voters reach a quorum before the window closes. " +
	"It does not extend the window, and without a quorum the provider is paid."

// An Action is one transaction on a job. It is built here, from the chain's state.
type Action struct {
	name      string
	buyerOnly bool
	call      func(*escrow.Escrow, escrow.Job) escrow.Call
	// obstacle says why the action does not apply to a job that has not ended, or is empty.
	obstacle func(job escrow.Job, now uint64) string
	effect   string
}

// The actions.
var (
	Cancel  = Action{"cancel", true, (*escrow.Escrow).Cancel, whyNotCancel, "Cancelling closes the job, which holds no money."}
	Dispute = Action{"dispute", true, (*escrow.Escrow).Dispute, whyNotDispute, disputeCaveat}
	Settle  = Action{"settle", false, (*escrow.Escrow).Settle, whyNotSettle, "Settling pays the provider or, if a dispute was upheld, refunds the buyer."}
	Refund  = Action{"refund", false, (*escrow.Escrow).ClaimRefund, whyNotRefund, "A refund returns the whole budget to the buyer."}
)

// Act sends an action if it applies and the buyer agrees, and shows the job.
func (b *Buyer) Act(ctx context.Context, id uint64, action Action) error {
	job, now, err := b.readJob(ctx, id)
	if err != nil {
		return err
	}
	if why := action.whyNot(job, now); why != "" {
		return fmt.Errorf("cannot %s job %d: %s", action.name, id, why)
	}
	if action.buyerOnly {
		err = b.unlockAsBuyer(ctx, job, action.name)
	} else {
		err = b.unlock(ctx)
	}
	if err != nil {
		return err
	}
	call := action.call(b.escrow, job)
	b.con.Progressf("%s", action.effect)
	if err := b.agree(ctx, fmt.Sprintf("Send %s for job %d on chain %d, paying only gas?", call.Name, id, b.escrow.ChainID)); err != nil {
		return err
	}
	if err := b.afford(ctx, new(big.Int)); err != nil {
		return err
	}
	if _, err := b.send(ctx, call); err != nil {
		// Anyone may settle or refund, and the keeper often gets there first.
		if job, _, unread := b.readJob(ctx, id); unread != nil || action.buyerOnly || !job.Status.Ended() {
			return err
		}
		b.con.Progressf("Someone else ended the job first.")
	}
	after, err := b.server.Job(ctx, id)
	if err != nil { // the transaction stands, so this is no failure
		b.con.Progressf("It is done, but the job cannot be shown: %v", err)
		return b.con.Document(view{ID: id})
	}
	b.con.Printf("%s", b.outlook(&after))
	return b.con.Document(view{ID: id, Job: &after})
}

func (b *Buyer) unlockAsBuyer(ctx context.Context, job escrow.Job, verb string) error {
	if err := b.unlock(ctx); err != nil {
		return err
	}
	if b.wallet.Address() != job.Client {
		return fmt.Errorf("only its buyer, %s, can %s job %d, and this wallet is %s: name the buyer's key with --keystore",
			job.Client, verb, job.ID, b.wallet.Address())
	}
	return nil
}

func (a Action) whyNot(job escrow.Job, now uint64) string {
	if job.Status.Ended() {
		return "it has already ended, as " + string(job.Status)
	}
	return a.obstacle(job, now)
}

func whyNotCancel(job escrow.Job, _ uint64) string {
	switch job.Status {
	case escrow.Funded:
		return "it is funded. If nothing is delivered, it can be refunded from " + unixMoment(job.ExpiredAt)
	case escrow.Submitted:
		return "it has been delivered, so the only way to object is a dispute"
	}
	return ""
}

func whyNotDispute(job escrow.Job, now uint64) string {
	switch {
	case job.Status != escrow.Submitted:
		return "nothing has been delivered yet"
	case job.ReleaseAt() == 0:
		return "it has no policy with a dispute window, so its evaluator decides"
	case job.Disputed:
		return "it is already disputed"
	case now >= job.ReleaseAt():
		return "its window closed at " + unixMoment(job.ReleaseAt())
	}
	return ""
}

func whyNotSettle(job escrow.Job, now uint64) string {
	switch {
	case job.Status != escrow.Submitted:
		return "nothing has been delivered yet"
	case job.ReleaseAt() == 0:
		return "it has no policy with a dispute window, so its evaluator decides"
	case !job.Due(now):
		return fmt.Sprintf("its window is open until %s, and not even the buyer can close it early", unixMoment(job.ReleaseAt()))
	}
	return ""
}

func whyNotRefund(job escrow.Job, now uint64) string {
	switch {
	case job.Status == escrow.Open:
		return "it was never funded, so it holds no money"
	case now >= job.ExpiredAt:
		return ""
	case job.Status == escrow.Submitted && job.Upheld:
		return "its dispute was upheld, so it is settle that returns the money"
	case job.Status == escrow.Submitted:
		return "it has been delivered, so the only way to object is a dispute"
	}
	return fmt.Sprintf("it can be refunded only from %s, in %s", unixMoment(job.ExpiredAt), human.Span(int64(job.ExpiredAt-now)))
}
