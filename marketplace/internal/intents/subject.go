package intents

import (
	"context"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/listings"
)

// subject returns the version of a listing whose account and key an order is about.
//
// Anyone who claims an agent can name any account in its listing. So without a
// token, it is only ever a version whose key that account has already granted.
func (c *Counter) subject(ctx context.Context, at chain.Block, token string, o order) (listings.Listing, error) {
	current, err := c.Desk.Listings.Get(ctx, o.agent)
	if err != nil {
		return current, err
	}
	var owned bool
	if token != "" {
		claim, err := c.Desk.Claims.Authorise(ctx, token, current.Ref())
		if err != nil {
			return current, err
		}
		owned = claim.Made(current)
	}
	if o.account != (common.Address{}) && o.account != current.Provider {
		current.Provider, current.Granted = o.account, false
	}
	granted, err := c.grantedVersions(ctx, at, current)
	if err != nil {
		return current, err
	}
	current.Granted = slices.ContainsFunc(granted, func(l listings.Listing) bool { return l.SessionKey == current.SessionKey })

	switch grant := o.action == api.IntentRequestActionGrant; {
	case current.Mode == agents.Negotiated && (len(granted) == 0 || grant && owned):
		return current, fault.New(fault.Conflict, "no_session",
			"agent %s is a negotiated listing: its wallet submits for itself and is paid directly, so there is nothing to grant, renew, revoke or withdraw here", current.Ref())
	case owned && (grant || len(granted) == 0):
		return current, nil
	case token != "" && !owned && (grant || len(granted) == 0):
		return current, fault.New(fault.NotFound, "agent_not_found", "its present owner has not listed agent %s yet: list it first", current.Ref())
	case len(granted) == 0:
		return current, fault.New(fault.Unauthorized, "token_required",
			"account %s has not granted a key of agent %s yet, so send the token from POST /api/v1/claims, as Authorization: Bearer TOKEN", current.Provider, current.Ref())
	case o.action == api.IntentRequestActionRevoke:
		return c.newestHeld(ctx, at, granted)
	}
	return granted[0], nil
}

// grantedVersions returns the versions of a listing, newest first, whose key its provider has ever granted.
func (c *Counter) grantedVersions(ctx context.Context, at chain.Block, l listings.Listing) ([]listings.Listing, error) {
	if l.Mode == agents.Endpoint && !l.Granted {
		held, err := c.holdsKey(ctx, at, l)
		if err == nil && held {
			err = c.Desk.Listings.NoteGrant(ctx, l)
		}
		if err != nil {
			return nil, err
		}
	}
	paying, err := c.Desk.Listings.Paying(ctx, l.Provider)
	paying = slices.DeleteFunc(paying, func(v listings.Listing) bool { return v.Ref() != l.Ref() || v.Mode == agents.Negotiated })
	return slices.CompactFunc(paying, func(a, b listings.Listing) bool { return a.SessionKey == b.SessionKey }), err
}

// newestHeld lets an account that has served several claims revoke their keys one by one.
func (c *Counter) newestHeld(ctx context.Context, at chain.Block, versions []listings.Listing) (listings.Listing, error) {
	for _, l := range versions {
		if held, err := c.holdsKey(ctx, at, l); held || err != nil {
			return l, err
		}
	}
	return versions[0], nil
}

func (c *Counter) holdsKey(ctx context.Context, at chain.Block, l listings.Listing) (bool, error) {
	session, err := c.Accounts.ReadSession(ctx, at.Number, l.Provider, l.SessionKey, c.Desk.Escrow.Commerce)
	return session.HasKey(), err
}
