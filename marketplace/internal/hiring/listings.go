package hiring

import (
	"context"
	"encoding/json"

	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/paging"
	"github.com/hirehall/hirehall/marketplace/listings"
)

const unlisted = "the agent is no longer listed"

// ListListings returns a page of what is for hire.
func (d *Desk) ListListings(ctx context.Context, params api.ListListingsParams) (api.ListingPage, error) {
	found, err := d.Listings.List(ctx, params.Category, params.Cursor, paging.Limit(params.Limit)+1)
	if err != nil {
		return api.ListingPage{}, err
	}
	at, err := d.Chain.Latest(ctx)
	if err != nil {
		return api.ListingPage{}, err
	}
	found, next := paging.Cut(found, paging.Limit(params.Limit), listings.Listing.Ref)
	items := make([]api.Listing, len(found))
	for i, l := range found {
		if items[i], err = d.showListing(ctx, at, l); err != nil {
			return api.ListingPage{}, err
		}
	}
	return api.ListingPage{Items: items, Next: next}, nil
}

// Listing returns the listing with a ref or slug.
func (d *Desk) Listing(ctx context.Context, name string) (api.Listing, error) {
	l, err := d.Listings.Get(ctx, name)
	if err != nil {
		return api.Listing{}, err
	}
	at, err := d.Chain.Latest(ctx)
	if err != nil {
		return api.Listing{}, err
	}
	return d.showListing(ctx, at, l)
}

func (d *Desk) showListing(ctx context.Context, at chain.Block, l listings.Listing) (api.Listing, error) {
	ready, err := d.Worker.Ready(ctx, at, l.Offer)
	if err != nil {
		return api.Listing{}, err
	}
	if !l.Listed {
		ready.Obstacle = unlisted
	}
	publicKey, err := d.Keys.Public(ctx, l.SessionKey)
	if err != nil {
		return api.Listing{}, err
	}
	trackRecord, err := d.Record(ctx, new(l.Ref()))
	if err != nil {
		return api.Listing{}, err
	}
	if l.Example.Options == nil {
		l.Example.Options = map[string]json.RawMessage{}
	}
	allowlist := make([]api.Permission, len(ready.Session.Allowlist))
	for i, p := range ready.Session.Allowlist {
		allowlist[i] = api.Permission{Target: p.Target.Hex(), Selector: hexutil.Encode(p.Selector[:])}
	}
	return api.Listing{
		Ref: l.Ref(), Slug: orNull(l.Slug), Name: l.Name, Description: l.Description, Category: l.Category,
		Provider: l.Provider.Hex(), Price: l.Price.String(), Token: l.Token.Hex(),
		InputSchema: l.InputSchema, Example: api.Input{Target: l.Example.Target, Options: l.Example.Options},
		Hireable: ready.Obstacle == "", Reason: orNull(ready.Obstacle),
		Session: api.Session{
			Address: l.SessionKey.Hex(), PublicKey: hexutil.Encode(publicKey), KeyHash: account.KeyHash(l.SessionKey).Hex(),
			State: api.SessionState(ready.Session.State), Allowlist: allowlist, ExpiresAt: timeOrNull(ready.Session.Expiry), Block: at.Number,
			Cap: ready.Session.Cap.String(), Headroom: ready.Session.Headroom.String(), Balance: ready.Session.Balance.String(),
		},
		Record: trackRecord,
	}, nil
}
