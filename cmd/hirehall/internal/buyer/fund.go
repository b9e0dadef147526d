package buyer

import (
	"context"
	"fmt"
	"math/big"

	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/marketplace/api"
)

// Resume funds a job if it is still open, and follows it. Only funding needs the key.
func (b *Buyer) Resume(ctx context.Context, id uint64) error {
	job, _, err := b.readJob(ctx, id)
	if err != nil {
		return err
	}
	return b.finish(ctx, id, func() error {
		if job.Status != escrow.Open {
			return nil
		}
		return b.resumeFunding(ctx, job)
	})
}

func (b *Buyer) resumeFunding(ctx context.Context, job escrow.Job) error {
	if err := b.unlockAsBuyer(ctx, job, "fund"); err != nil {
		return err
	}
	if job.Token != b.escrow.Token {
		return fmt.Errorf("job %d is in token %s, and this marketplace's is %s: %s closes it", job.ID, job.Token, b.escrow.Token, b.command(job.ID, "cancel"))
	}
	actions, err := b.server.Actions(ctx, job.ID, job.Client.Hex())
	if err != nil {
		return err
	}
	if actions.Price == nil {
		return b.unfundable(job.ID, actions)
	}
	// The budget on chain is no guide to the price, since the provider can change it.
	if job.Budget, err = parseAmount(*actions.Price); err != nil {
		return fmt.Errorf("the server's price: %w", err)
	}
	if err := b.afford(ctx, job.Budget); err != nil {
		return err
	}
	if len(actions.Transactions) == 0 && !b.isDemoWallet() { // the demo wallet may only have been short
		return b.unfundable(job.ID, actions)
	}
	gasPrice, err := b.client.GasPrice(ctx)
	if err != nil {
		return err
	}
	gas := new(big.Int)
	for _, call := range b.fundingCalls(job, job.Budget) {
		gas.Add(gas, new(big.Int).SetUint64(call.Gas))
	}
	if job.Window == 0 { // not registered yet
		job.Window = b.escrow.Window
	}
	b.con.Progressf("Job %d is not funded yet", job.ID)
	b.showTerms(job, gas.Mul(gas, gasPrice))
	if err := b.agree(ctx, fmt.Sprintf("Pay %s?", b.tokens(job.Budget.String()))); err != nil {
		return err
	}
	// The buyer may have taken a while, and the server checks the time left.
	if actions, err = b.server.Actions(ctx, job.ID, job.Client.Hex()); err != nil {
		return err
	}
	return b.fund(ctx, job, actions)
}

// fund sends what is left of a hire, for at most the budget that the buyer agreed to.
func (b *Buyer) fund(ctx context.Context, agreed escrow.Job, actions api.Actions) error {
	if len(actions.Transactions) == 0 {
		return b.unfundable(agreed.ID, actions)
	}
	price, err := parseAmount(textOf(actions.Price))
	if err != nil {
		return b.resumable(agreed.ID, fmt.Errorf("the server's price: %w", err))
	}
	if price.Cmp(agreed.Budget) > 0 {
		return fmt.Errorf("the price is now %s, more than the %s shown, so no tokens were paid. To see the new terms: %s",
			b.tokens(price.String()), b.tokens(agreed.Budget.String()), b.command(agreed.ID, "resume"))
	}
	calls, err := vet(b.escrow.ChainID, actions.Transactions, b.fundingCalls(agreed, price)...)
	if err != nil {
		return err
	}
	if _, err := b.send(ctx, calls...); err != nil {
		return b.resumable(agreed.ID, err)
	}
	return nil
}

func (b *Buyer) fundingCalls(job escrow.Job, price *big.Int) []escrow.Call {
	return []escrow.Call{b.escrow.Approve(price), b.escrow.RegisterJob(job), b.escrow.SetBudget(job, price), b.escrow.Fund(job, price)}
}

func (b *Buyer) unfundable(id uint64, actions api.Actions) error {
	reason := "the server gives no transaction for it"
	if actions.Reason != nil {
		reason = sentence(*actions.Reason)
	}
	return fmt.Errorf("job %d should not be funded: %s. It holds no money; to close it: %s", id, reason, b.command(id, "cancel"))
}

// resumable adds the way on to an error that trying again may get past.
func (b *Buyer) resumable(id uint64, err error) error {
	return fmt.Errorf("%w. Go on with: %s", err, b.command(id, "resume"))
}
