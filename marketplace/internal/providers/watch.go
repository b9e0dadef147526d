package providers

import (
	"context"
	"errors"
	"fmt"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/marketplace/internal/listings"
)

// Watch goes once through the providers' listings. It stops those whose agent
// has changed hands, queues the test calls that are due, and raises alerts.
func (o *Office) Watch(ctx context.Context) error {
	due, err := o.Desk.Listings.DueForTest(ctx)
	errs := []error{err}
	for _, ref := range due {
		errs = append(errs, o.Retest(ctx, ref))
	}
	watched, err := o.Desk.Listings.Watched(ctx)
	down := map[uint64]bool{} // asking such a registry about each listing would use up the round
	for _, l := range watched {
		if !down[l.ChainID] {
			current, err := o.Desk.Current(ctx, l)
			if _, refused := errors.AsType[*fault.Error](err); err == nil || refused { // a refusal is for the test call to report
				l = current
			} else {
				errs, down[l.ChainID] = append(errs, fmt.Errorf("read the owner of %s: %w", l.Ref(), err)), errors.Is(err, chain.ErrUnavailable)
			}
		}
		if err := o.warn(ctx, l); err != nil {
			errs = append(errs, fmt.Errorf("watch listing %s: %w", l.Ref(), err))
		}
	}
	return errors.Join(append(errs, err)...)
}

func (o *Office) warn(ctx context.Context, l listings.Listing) error {
	at, err := o.Desk.Chain.Latest(ctx)
	if err != nil {
		return err
	}
	standing, err := o.Desk.Standing(ctx, at, l)
	if err != nil {
		return err
	}
	return o.raise(ctx, l, alertsOf(l, standing))
}
