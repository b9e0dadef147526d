package relay

import (
	"context"

	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

	"github.com/hirehall/hirehall/internal/postgres"
)

// Prune drops every sender's finished transactions after 30 days. It spares a sender's highest nonce,
// which the next one follows; each account's last 50 intents, whose fees suggest its cap; the labels
// that end in one of the live ids, whose tries still count; and the newest top-up, which fees are counted from.
func Prune(ctx context.Context, db *sqlx.DB, live []uint64) error {
	return postgres.Prune(ctx, db, "relay_transactions", `
		state IN ('final', 'lost') AND created_at < now() - interval '30 days'
		AND nonce < (SELECT max(nonce) FROM relay_transactions t WHERE t.sender = relay_transactions.sender)
		AND id IS DISTINCT FROM (SELECT max(id) FROM relay_transactions WHERE label = $2)
		AND NOT EXISTS (SELECT FROM unnest($1::text[]) AS job WHERE job = substring(label FROM ' ([0-9]+)$'))
		AND NOT EXISTS (
			SELECT FROM relay_intents own WHERE own.transaction_id = id AND NOT EXISTS (
				SELECT FROM relay_intents later WHERE later.account = own.account AND later.transaction_id > own.transaction_id OFFSET 49))`,
		pq.Array(live), TopUpLabel)
}
