package marketplace

import (
	"context"

	"github.com/ethereum/go-ethereum/common"
	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/remote"
	"github.com/hirehall/hirehall/marketplace/internal/listings"
	"github.com/hirehall/hirehall/relay"
)

// ListingsConfig sets up [Listings]. Those that serve no jobs need only DB.
type ListingsConfig struct {
	DB *sqlx.DB
	// FirstParty has the server's own agents, by slug.
	FirstParty map[string]agents.Agent
	Caller     *remote.Caller
	Keys       *relay.Keyring
}

// Listings are what is for hire. They are made before the [Marketplace], whose worker needs them as its [agents.Catalog].
type Listings struct {
	store *listings.Store
}

// NewListings returns the listings that a database holds.
func NewListings(cfg ListingsConfig) *Listings {
	return &Listings{listings.NewStore(listings.Config(cfg))}
}

// A FirstParty is the configured listing of one of the server's own agents.
type FirstParty struct {
	// Offer's From, Mode and Agent are ignored.
	Offer   agents.Offer
	Example agents.Task
}

// Import makes the given listings the first-party ones from a chain time on, and unlists any that is left out.
func (l *Listings) Import(ctx context.Context, now uint64, configured []FirstParty) error {
	wanted := make([]listings.FirstParty, len(configured))
	for i, c := range configured {
		wanted[i] = listings.FirstParty(c)
	}
	return l.store.Import(ctx, now, wanted)
}

// Offers implements [agents.Catalog].
func (l *Listings) Offers(ctx context.Context, q sqlx.QueryerContext, provider common.Address, name string, since uint64) ([]agents.Offer, error) {
	return l.store.Offers(ctx, q, provider, name, since)
}

// SellerEndpoint returns the newest endpoint that a negotiated listing had while it paid provider, or "".
func (l *Listings) SellerEndpoint(ctx context.Context, ref string, provider common.Address) (string, error) {
	versions, err := l.store.Paying(ctx, provider)
	for _, v := range versions {
		if v.Ref() == ref && v.Mode == agents.Negotiated && v.Endpoint != "" {
			return v.Endpoint, nil
		}
	}
	return "", err
}

// Hide takes the listing with a ref or slug off the site from a chain time on, or puts it back, and returns its ref.
func (l *Listings) Hide(ctx context.Context, name string, hidden bool, now uint64) (ref string, err error) {
	listing, err := l.store.Hide(ctx, name, hidden, now)
	if err != nil {
		return "", err
	}
	return listing.Ref(), nil
}
