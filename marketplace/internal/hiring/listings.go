package hiring

import (
	"context"
	"encoding/json"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"golang.org/x/sync/errgroup"

	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/listings"
	"github.com/hirehall/hirehall/marketplace/internal/paging"
)

// listingsAtOnce bounds what one page asks of the node and the database at a time.
const listingsAtOnce = 4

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
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(listingsAtOnce)
	for i, l := range found {
		group.Go(func() (err error) {
			items[i], err = d.showListing(ctx, at, l)
			return err
		})
	}
	return api.ListingPage{Items: items, Next: next}, group.Wait()
}

// Listing returns the listing with a ref or slug. Of a hidden one it gives none of the provider's words.
func (d *Desk) Listing(ctx context.Context, name string) (api.Listing, error) {
	l, err := d.Listings.Get(ctx, name)
	if err != nil {
		return api.Listing{}, err
	}
	at, err := d.Chain.Latest(ctx)
	if err != nil {
		return api.Listing{}, err
	}
	return d.showListing(ctx, at, l.Public())
}

// Unjudged returns a listing's terms, with its standing unknown.
func Unjudged(l listings.Listing) api.Listing {
	if l.Example.Options == nil {
		l.Example.Options = map[string]json.RawMessage{}
	}
	return api.Listing{
		Ref: l.Ref(), Slug: orNull(l.Slug), Name: l.Name, Description: l.Description, Category: l.Category,
		Provider: l.Provider.Hex(), Price: l.Price.String(), Token: l.Token.Hex(),
		InputSchema: l.InputSchema, Example: api.Input{Target: l.Example.Target, Options: l.Example.Options},
		Mode: string(l.Mode), Owner: hexOrNull(l.Owner), Listed: l.Listed, Paused: l.Paused,
		Reason: new("its session and record could not be read just now: ask again"), Checklist: []api.Check{}, Warnings: []api.Warning{},
	}
}

func (d *Desk) showListing(ctx context.Context, at chain.Block, l listings.Listing) (api.Listing, error) {
	standing, err := d.Standing(ctx, at, l)
	if err != nil {
		return api.Listing{}, err
	}
	shown := Unjudged(l)
	shown.Hireable, shown.Reason = standing.Obstacle() == "", orNull(standing.Obstacle())
	shown.Checklist, shown.Warnings = standing.Checklist, standing.Warnings
	if standing.Test != nil {
		shown.Test = new(ShowTest(*standing.Test))
	}
	if standing.Session != nil {
		if shown.Session, err = d.showSession(ctx, at, l, standing); err != nil {
			return api.Listing{}, err
		}
	}
	shown.Record, err = d.Record(ctx, new(l.Ref()))
	return shown, err
}

// ShowTest returns a test call as the API gives it.
func ShowTest(test listings.Test) api.TestCall {
	return api.TestCall{Passed: test.Passed, Detail: test.Detail, At: test.At.UTC(), LatencyMs: test.Milliseconds}
}

func (d *Desk) showSession(ctx context.Context, at chain.Block, l listings.Listing, standing Standing) (*api.Session, error) {
	publicKey, err := d.Keys.Public(ctx, l.SessionKey)
	if err != nil {
		return nil, err
	}
	session := standing.Session
	allowlist := make([]api.Permission, len(session.Allowlist))
	for i, p := range session.Allowlist {
		allowlist[i] = api.Permission{Target: p.Target.Hex(), Selector: hexutil.Encode(p.Selector[:])}
	}
	return &api.Session{
		Address: l.SessionKey.Hex(), PublicKey: hexutil.Encode(publicKey), KeyHash: account.KeyHash(l.SessionKey).Hex(),
		State: api.SessionState(session.State), Allowlist: allowlist, ExpiresAt: timeOrNull(session.Expiry), Block: at.Number,
		Cap: session.Cap.String(), Headroom: session.Headroom.String(), Balance: session.Balance.String(), Warnings: standing.Warnings,
	}, nil
}
