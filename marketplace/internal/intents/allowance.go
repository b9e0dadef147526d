package intents

import (
	"context"
	"errors"
	"fmt"
	"math/big"

	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/listings"
	"github.com/hirehall/hirehall/relay"
)

// Who bore the cost of an intent that was mined. Until then it is 'open'.
const (
	repaid = "repaid"
	given  = "given"  // a free grant that took effect
	unpaid = "unpaid" // it failed, and no fee was paid
	// overtaken is unpaid because its nonce was used, which anyone can bring about by sending a copy first.
	overtaken = "overtaken"
)

// unsettled selects the sent intents that may still change. After a day, one is given up:
// it was sent with a relay key that the server no longer has.
const unsettled = `NOT final AND sent_at > now() - interval '1 day'`

// reserve marks an intent as sent and holds its worst case against the allowance, or returns a [refusal].
// Any intent can be made to fail unpaid after it is sent, so the hold lasts until its fee is final.
func (c *Counter) reserve(ctx context.Context, tx *sqlx.Tx, p prepared, worstCase *big.Int) error {
	if err := postgres.Lock(ctx, tx, "intents allowance"); err != nil {
		return err
	}
	var (
		used                  postgres.Big
		busy, barred, hadFree bool
	)
	err := tx.QueryRowContext(ctx, `
		SELECT coalesce(sum(worst_case) FILTER (WHERE NOT (cost = 'repaid' AND final)), 0),
		       count(*) FILTER (WHERE cost = 'open' AND account = $1) > 0,
		       count(*) FILTER (WHERE cost = 'unpaid' AND (account = $1 OR session_key = $2)) > 0
		           OR count(*) FILTER (WHERE cost = 'overtaken' AND (account = $1 OR session_key = $2)) > 1,
		       EXISTS (SELECT FROM admin_intents WHERE free AND sent_at IS NOT NULL AND session_key = $2)
		FROM admin_intents WHERE sent_at >= date_trunc('day', now(), 'UTC') OR `+unsettled, p.Account, p.SessionKey).Scan(&used, &busy, &barred, &hadFree)
	if err != nil {
		return fmt.Errorf("read today's allowance: %w", err)
	}
	switch held := used.Int.Add(used.Int, worstCase); {
	case busy:
		return refusal("another intent of this account is on its way, and it is best to wait for that")
	case barred:
		return refusal("an intent of this account or listing failed today without paying its fee, so it has no relay until midnight UTC")
	case p.Free && hadFree:
		return refusal("the listing has had its free grant, and the account has too little gas money for the fee")
	case p.Free && times(held, 2).Cmp(c.Allowance) > 0: // the other half is for the holds of intents that pay
		return refusal("today's allowance for free grants is used up, and the account has too little gas money for the fee")
	case held.Cmp(c.Allowance) > 0:
		return refusal("today's allowance for gas that may go unpaid is used up")
	}
	return tx.GetContext(ctx, new(string), `UPDATE admin_intents SET sent_at = now(), worst_case = $2, cost = 'open' WHERE id = $1 AND sent_at IS NULL RETURNING id`,
		p.ID, postgres.Big{Int: worstCase})
}

// Tend records who bore the cost of each intent that has been mined, and the grants that took effect.
func (c *Counter) Tend(ctx context.Context) error {
	var sent []prepared
	if err := c.Desk.DB.SelectContext(ctx, &sent, `SELECT id, action, account, session_key, free FROM admin_intents WHERE `+unsettled); err != nil || len(sent) == 0 {
		return err
	}
	labels := make([]string, len(sent))
	for i, p := range sent {
		labels[i] = labelOf(p.ID)
	}
	outcomes, err := c.Desk.Intents.Outcomes(ctx, labels...)
	if err != nil {
		return err
	}
	for _, p := range sent {
		o := outcomes[labelOf(p.ID)]
		if !known(o) {
			continue
		}
		if p.Action == api.IntentRequestActionGrant && o.Err == nil {
			if err := c.Desk.Listings.NoteGrant(ctx, listings.Listing{Offer: agents.Offer{Provider: p.Account, SessionKey: p.SessionKey}}); err != nil {
				return err
			}
		}
		_, err := c.Desk.DB.ExecContext(ctx, `UPDATE admin_intents SET cost = $2, final = $3 WHERE id = $1 AND NOT final`, p.ID, costOf(o, p.Free), o.Final)
		if err != nil {
			return fmt.Errorf("settle an intent: %w", err)
		}
	}
	return nil
}

func costOf(o relay.Outcome, free bool) string {
	failure, failed := errors.AsType[*account.Failure](o.Err)
	switch {
	case free && o.Err == nil:
		return given
	case !free && (o.Err == nil || failed && failure.Charged):
		return repaid
	case failed && failure.Name == nonceUsed:
		return overtaken
	}
	return unpaid
}
