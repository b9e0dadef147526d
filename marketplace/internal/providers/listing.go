package providers

import (
	"context"
	"slices"

	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/remote"
	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/claims"
	"github.com/hirehall/hirehall/marketplace/internal/listings"
)

// Put lists an agent, or changes its listing. The answer has the webhook secret only if this made it.
func (o *Office) Put(ctx context.Context, token, ref string, request api.ListingRequest) (api.Listing, error) {
	claim, err := o.Desk.Claims.Authorise(ctx, token, ref)
	if err != nil {
		return api.Listing{}, err
	}
	wanted, err := o.parse(ctx, claim, request)
	if err != nil {
		return api.Listing{}, err
	}
	if err := o.checkAccount(ctx, claim, wanted); err != nil {
		return api.Listing{}, err
	}
	var secret *string
	shown, err := o.change(ctx, claim, func(tx *sqlx.Tx, l *listings.Listing) (err error) {
		wanted.Hidden, wanted.Secret = l.Hidden, l.Secret
		if !claim.Made(*l) {
			secret, err = o.newSecret(ctx, tx, &wanted)
		}
		*l = wanted
		return err
	})
	shown.WebhookSecret = secret
	return shown, err
}

// checkAccount refuses an account that serves someone else, unless it has granted this claim's key too.
func (o *Office) checkAccount(ctx context.Context, claim claims.Claim, wanted listings.Listing) error {
	if wanted.Mode == agents.Negotiated || wanted.Provider == claim.Owner {
		return nil
	}
	paying, err := o.Desk.Listings.Paying(ctx, wanted.Provider)
	if err != nil || len(paying) == 0 || slices.ContainsFunc(paying, func(l listings.Listing) bool { return l.Owner == claim.Owner }) {
		return err
	}
	at, err := o.Desk.Chain.Latest(ctx)
	if err != nil {
		return err
	}
	ready, err := o.Desk.Worker.Ready(ctx, at, wanted.Offer)
	if err != nil || ready.Session.HasKey() {
		return err
	}
	return fault.New(fault.Conflict, "account_taken",
		"account %s belongs to another provider's listing, %s: use an account of your own, or have this one grant session key %s first",
		wanted.Provider, paying[0].Ref(), claim.SessionKey)
}

func (o *Office) newSecret(ctx context.Context, tx *sqlx.Tx, l *listings.Listing) (secret *string, err error) {
	secret = new(remote.NewSecret())
	l.Secret, err = o.Desk.Keys.AddSecret(ctx, tx, *secret)
	return secret, err
}

// RotateSecret replaces the webhook secret.
func (o *Office) RotateSecret(ctx context.Context, token, ref string) (api.Listing, error) {
	claim, _, err := o.listingOf(ctx, token, ref)
	if err != nil {
		return api.Listing{}, err
	}
	var secret *string
	shown, err := o.change(ctx, claim, func(tx *sqlx.Tx, l *listings.Listing) (err error) {
		secret, err = o.newSecret(ctx, tx, l)
		return err
	})
	shown.WebhookSecret = secret
	return shown, err
}

// Unlist takes an agent off the marketplace. A later [Office.Put] brings it back with the same key and secret.
func (o *Office) Unlist(ctx context.Context, token, ref string) (api.Listing, error) {
	claim, _, err := o.listingOf(ctx, token, ref)
	if err != nil {
		return api.Listing{}, err
	}
	return o.change(ctx, claim, func(_ *sqlx.Tx, l *listings.Listing) error {
		l.Listed = false
		return nil
	})
}

// Settings returns the request that would leave a listing as it is.
func (o *Office) Settings(ctx context.Context, token, ref string) (api.ListingRequest, error) {
	_, l, err := o.listingOf(ctx, token, ref)
	if err != nil {
		return api.ListingRequest{}, err
	}
	request := api.ListingRequest{
		Name: l.Name, Description: l.Description, Category: l.Category, Price: l.Price.String(), Provider: l.Provider.Hex(),
		Endpoint: l.Endpoint, InputSchema: l.InputSchema, Mode: api.ListingRequestMode(l.Mode), Paused: l.Paused, AlertURL: l.AlertURL,
	}
	request.Example.Target, request.Example.Options = l.Example.Target, l.Example.Options
	return request, nil
}
