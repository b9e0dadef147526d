package intents

import (
	"cmp"
	"context"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/internal/human"
	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/relay"
)

const (
	defaultDays        = 90
	defaultJobsPerHour = 60
	// spareJobs is how many of the largest jobs a suggested cap leaves room for at least, so that no warning comes at once.
	spareJobs = 4
	// measuredSubmits is how many of a listing's latest submits its fee is measured on.
	measuredSubmits = 20
)

// grant drafts a grant or a renewal. Revoking a key forgets what it has spent,
// so that is done only to be rid of something that granting would leave.
func (d *draft) grant(ctx context.Context) error {
	ready, err := d.Desk.Worker.Ready(ctx, d.at, d.listing.Offer)
	if err != nil {
		return err
	}
	session, renew := ready.Session, d.order.action == api.IntentRequestActionRenew
	g := account.Grant{
		Account: d.intent.Account, Key: d.listing.SessionKey, Commerce: d.Desk.Escrow.Commerce,
		Expiry: d.at.Time + uint64(cmp.Or(d.order.days, defaultDays))*86400,
	}
	if renew && !session.HasKey() {
		return fault.New(fault.Conflict, "nothing_to_renew", "account %s has not granted session key %s, or has revoked it: grant it instead", g.Account, g.Key)
	}
	if renew && d.order.days == 0 {
		g.Expiry = max(g.Expiry, session.Expiry)
	}
	left, err := d.leftovers(ctx, g)
	if err != nil {
		return err
	}

	keepCap := renew && d.order.hourlyCap == nil && d.order.jobsPerHour == 0 && session.Cap.Sign() > 0
	if g.HourlyCap = session.Cap; !keepCap {
		if g.HourlyCap, err = d.newCap(ctx, ready); err != nil {
			return err
		}
	}
	d.hourlyCap = new(g.HourlyCap.String())
	calls, spending := g.Calls(), fmt.Sprintf("and spend up to %s an hour on fees", coins(g.HourlyCap))
	switch {
	case left.Calls || left.Limits && !keepCap:
		d.add(revokeGas, account.Revoke(g.Account, g.Key))
		d.say("Removes the session key's present permissions and limits.")
	case keepCap:
		calls, spending = g.Renewal(), "within its present cap of "+coins(g.HourlyCap)
	}
	d.add(grantGas, calls...)
	d.say("Lets session key %s submit results for account %s, and call nothing else, until %s, %s.", g.Key, g.Account, human.Moment(timeOf(g.Expiry)), spending)
	return d.addAdmin()
}

func (d *draft) leftovers(ctx context.Context, g account.Grant) (account.Leftovers, error) {
	if !d.overview.Delegated {
		return account.Leftovers{}, nil
	}
	left, err := d.Accounts.ReadLeftovers(ctx, d.at.Number, g)
	if left.Shared {
		return left, fault.New(fault.Conflict, "too_broad",
			"account %s has an allowlist that applies to all of its keys, so no session on it is limited to submit: remove those entries, or use another account", g.Account)
	}
	return left, err
}

func (d *draft) addAdmin() error {
	switch admin := d.order.admin; admin {
	case common.Address{}:
	case d.intent.Account, d.listing.SessionKey:
		return fault.New(fault.Invalid, "invalid_address", "admin: %s is the account or its session key: name a wallet of your own", admin)
	default:
		d.add(adminGas, account.AddAdmin(d.intent.Account, admin))
		d.say("Gives wallet %s full control of the account and its money.", admin)
	}
	return nil
}

func (d *draft) newCap(ctx context.Context, ready agents.Readiness) (*big.Int, error) {
	if d.order.hourlyCap != nil {
		return d.order.hourlyCap, nil
	}
	var measured postgres.Big
	err := d.Desk.DB.GetContext(ctx, &measured, `
		SELECT coalesce(ceil(avg(fee)), $2) FROM (
			SELECT fee FROM jobs j JOIN relay_transactions t ON t.label = $4::text || j.id JOIN relay_intents ON transaction_id = t.id
			WHERE j.listing = $1 AND t.succeeded ORDER BY j.id DESC LIMIT $3
		) AS recent`, d.listing.Ref(), postgres.Big{Int: ready.Fee}, measuredSubmits, relay.SubmitPrefix)
	if err != nil {
		return nil, fmt.Errorf("measure the fee of %s: %w", d.listing.Ref(), err)
	}
	return suggestCap(cmp.Or(d.order.jobsPerHour, defaultJobsPerHour), measured.Int, ready), nil
}

// suggestCap is twice the measured fee for each job. A hire is offered only if the cap has room
// for the largest result, which may cost far more, so the cap is never less than that needs.
func suggestCap(jobsPerHour int, measured *big.Int, ready agents.Readiness) *big.Int {
	least := times(ready.Fee, ready.Admitted+spareJobs)
	least.Add(least, ready.Session.Cap).Sub(least, ready.Session.Headroom)
	if suggested := times(measured, 2*int64(jobsPerHour)); suggested.Cmp(least) > 0 {
		return suggested
	}
	return least
}

func (d *draft) revoke(ctx context.Context) error {
	address, key := d.intent.Account, d.listing.SessionKey
	held, err := d.holdsKey(ctx, d.at, d.listing)
	if err != nil {
		return err
	}
	if !held {
		return fault.New(fault.Conflict, "nothing_to_revoke", "account %s has not granted session key %s, or has revoked it already", address, key)
	}
	d.add(revokeGas, account.Revoke(address, key))
	d.say("Revokes session key %s, so that no job of agent %s is delivered for account %s until it is granted again.", key, d.listing.Ref(), address)
	return nil
}
