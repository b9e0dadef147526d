package buyer

import (
	"context"
	"errors"
	"fmt"

	"github.com/hirehall/hirehall/marketplace/api"
)

// HireSponsored has the marketplace pay for an order, and follows the job.
func (b *Buyer) HireSponsored(ctx context.Context, order Order) error {
	listing, err := b.server.Listing(ctx, order.Agent)
	if err != nil {
		return err
	}
	input, err := order.input(listing, true)
	if err != nil {
		return err
	}
	b.con.Progressf("Hiring %s (%s) for %q. The sponsor pays the %s; the task and the result are public.", listing.Name, listing.Ref, input.Target, b.tokens(listing.Price))
	job, err := b.server.Sponsor(ctx, api.SponsoredRequest{Agent: listing.Ref, Target: &input.Target, Options: input.Options})
	if errors.Is(err, context.Canceled) {
		return errors.New("interrupted: the hire may still go ahead, at no cost to you")
	} else if err != nil {
		return fmt.Errorf("the hire was not sponsored: %w", err)
	}
	b.con.Progressf("The sponsor has funded job %d. If this is interrupted, go on with: %s", job.ID, b.command(job.ID, "resume"))
	return b.finish(ctx, job.ID, func() error { return nil })
}
