package buyer

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"strings"

	"github.com/hirehall/hirehall/agents/negotiated"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/internal/human"
	"github.com/hirehall/hirehall/marketplace/api"
)

// An Order is what the buyer typed.
type Order struct {
	// Agent is a ref or a slug.
	Agent string
	// Target may be nil on a devnet, where the listing's example stands in.
	Target *string
	// Options are each NAME=VALUE.
	Options []string
}

// Hire quotes an order, pays for it once the buyer agrees, and follows the job.
func (b *Buyer) Hire(ctx context.Context, order Order) error {
	listing, err := b.server.Listing(ctx, order.Agent)
	if err != nil {
		return err
	}
	if !listing.Hireable {
		return fmt.Errorf("%s cannot be hired now: %s", order.Agent, textOf(listing.Reason))
	}
	input, err := order.input(listing, b.onDevnet())
	if err != nil {
		return err
	}
	if err := b.unlock(ctx); err != nil {
		return err
	}
	quote, err := b.quote(ctx, api.QuoteRequest{Agent: listing.Ref, Buyer: b.wallet.Address().Hex(), Target: input.Target, Options: input.Options})
	if err != nil {
		return err
	}
	job, calls, err := b.checkQuote(ctx, quote)
	if err != nil {
		return err
	}

	b.con.Progressf("Hiring %s (%s)", listing.Name, listing.Ref)
	b.showTerms(job, gasCost(quote))
	if err := b.agree(ctx, fmt.Sprintf("Pay %s?", b.tokens(job.Budget.String()))); err != nil {
		return err
	}
	receipt, err := b.send(ctx, calls...)
	if err != nil {
		return fmt.Errorf("%w. No tokens were paid", err)
	}
	created := escrow.CreatedJobs(b.escrow.Commerce, receipt.Logs)
	if len(created) == 0 {
		return fmt.Errorf("transaction %s created no job. No tokens were paid", receipt.TxHash)
	}
	job.ID = created[0]
	if err := b.checkCreated(ctx, job); err != nil {
		return fmt.Errorf("transaction %s: %w. No tokens were paid", receipt.TxHash, err)
	}
	b.con.Progressf("Created job %d. If this is interrupted, go on with: %s", job.ID, b.command(job.ID, "resume"))
	return b.finish(ctx, job.ID, func() error {
		// The server's node may be a block behind ours.
		actions, err := patiently(ctx, func() (api.Actions, error) { return b.server.Actions(ctx, job.ID, b.wallet.Address().Hex()) })
		if err != nil {
			return b.resumable(job.ID, err)
		}
		return b.fund(ctx, job, actions)
	})
}

// checkCreated makes sure that the id in a receipt is this hire's. A reorg can give it to another job.
func (b *Buyer) checkCreated(ctx context.Context, want escrow.Job) error {
	got, err := patiently(ctx, func() (escrow.Job, error) {
		job, _, err := b.readJob(ctx, want.ID)
		return job, err
	})
	if err != nil {
		return b.resumable(want.ID, err)
	}
	if got.Client != b.wallet.Address() || got.Provider != want.Provider || got.Description != want.Description {
		return fmt.Errorf("its receipt names job %d, which has another buyer, provider or task: hire again", want.ID)
	}
	return nil
}

// quote returns a quote that the wallet can afford.
func (b *Buyer) quote(ctx context.Context, request api.QuoteRequest) (api.Quote, error) {
	quote, err := b.server.Quote(ctx, request)
	if err == nil && b.isDemoWallet() && b.shortfall(quote) != nil {
		price, _ := parseAmount(quote.Price)
		if err = b.afford(ctx, price); err == nil {
			quote, err = b.server.Quote(ctx, request)
		}
	}
	if err != nil {
		return api.Quote{}, err
	}
	return quote, b.shortfall(quote)
}

func (b *Buyer) shortfall(quote api.Quote) error {
	var missing []string
	if quote.Shortfall.Token != "0" {
		missing = append(missing, b.tokens(quote.Shortfall.Token))
	}
	if quote.Shortfall.Gas != "0" {
		missing = append(missing, human.Coins(quote.Shortfall.Gas)+" for gas")
	}
	if missing == nil {
		return nil
	}
	return b.lacks(missing...)
}

// checkQuote returns the job that a quote offers, with the price as its budget, and the calls that create it.
func (b *Buyer) checkQuote(ctx context.Context, quote api.Quote) (escrow.Job, []escrow.Call, error) {
	now, err := b.client.Latest(ctx)
	if err != nil {
		return escrow.Job{}, nil, err
	}
	provider, badProvider := chain.ParseAddress(quote.Provider)
	price, badPrice := parseAmount(quote.Price)
	signed, unsigned := negotiated.Read(quote.Description)
	switch {
	case badProvider != nil || badPrice != nil:
		err = errors.Join(badProvider, badPrice)
	case !strings.EqualFold(quote.Token, b.escrow.Token.Hex()):
		err = fmt.Errorf("it is in token %.42s, not %s", quote.Token, b.escrow.Token)
	case unsigned == nil && signed.Price.Cmp(price) != 0:
		err = fmt.Errorf("it asks %s, and the seller signed for %s", b.tokens(quote.Price), b.tokens(signed.Price.String()))
	case len(quote.Description) > escrow.MaxDescription:
		err = fmt.Errorf("its description is longer than %d bytes", escrow.MaxDescription)
	case quote.ExpiredAt.Unix() <= int64(now.Time+b.escrow.Window):
		err = errors.New("the job would expire too soon to be delivered")
	case len(quote.Transactions) == 0 || quote.Transactions[len(quote.Transactions)-1].Name != "createJob":
		err = errors.New("it does not end by creating a job")
	}
	if err != nil {
		return escrow.Job{}, nil, fmt.Errorf("refusing to sign the server's quote: %w", err)
	}
	job := escrow.Job{Provider: provider, Description: quote.Description, ExpiredAt: uint64(quote.ExpiredAt.Unix()), Budget: price, Window: b.escrow.Window}
	calls, err := vet(b.escrow.ChainID, quote.Transactions, b.escrow.Approve(price), b.escrow.CreateJob(job))
	return job, calls, err
}

func gasCost(quote api.Quote) *big.Int {
	total := new(big.Int)
	for _, step := range quote.Steps {
		if cost, err := parseAmount(step.GasCost); err == nil && step.Needed {
			total.Add(total, cost)
		}
	}
	return total
}

// showTerms shows the very values that the transactions are held to.
func (b *Buyer) showTerms(job escrow.Job, gas *big.Int) {
	b.con.Progressf("  task      %s", taskIn(job.Description))
	b.con.Progressf("  price     %s (token %s)", b.tokens(job.Budget.String()), b.escrow.Token)
	b.con.Progressf("  gas       about %s, on top", human.Coins(gas.String()))
	b.con.Progressf("  buyer     %s", b.wallet.Address())
	b.con.Progressf("  provider  %s", job.Provider)
	b.con.Progressf("  escrow    %s on chain %d", b.escrow.Commerce, b.escrow.ChainID)
	b.con.Progressf("  window    %s from delivery to dispute; then the provider is paid", human.Span(int64(job.Window)))
	b.con.Progressf("  refund    from %s, if nothing is delivered", unixMoment(job.ExpiredAt))
	b.con.Progressf("The task and the result are public, and a funded job cannot be cancelled.")
	if signed, err := negotiated.Read(job.Description); err == nil {
		b.con.Progressf("All five transactions must be mined before the seller's quote expires, at %s. It ignores a job that is funded later.", moment(&signed.Expires))
	}
}

// taskIn returns a job's description or, if that is a signed quote, the task that was quoted.
func taskIn(description string) string {
	signed, err := negotiated.Read(description)
	if err != nil {
		return description
	}
	task, _ := json.Marshal(signed.Task) // it was read from JSON
	return string(task)
}
