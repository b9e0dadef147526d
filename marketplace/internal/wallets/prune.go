package wallets

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/hirehall/hirehall/internal/postgres"
)

const (
	// grace is how long an unbound wallet's readings stay, so that a census taken afresh costs no history.
	grace = 7 * day
	// The most rows that one wallet keeps.
	maxFlows, maxPayers, maxPayees = 10_000, 10_000, 100
)

// Prune keeps the tables bounded. That a wallet was once paid, or spent, is never forgotten.
func (w *Watcher) Prune(ctx context.Context) error {
	db, escrow, now := w.cfg.DB, w.cfg.Escrow.ChainID, time.Now()
	unbound := func(table string) string {
		return `NOT EXISTS (SELECT FROM ` + bound + ` AS b WHERE (b.on_chain, b.address) = (` + table + `.chain_id, ` + table + `.address))`
	}
	unresolved := func(table string) string {
		return `NOT EXISTS (SELECT FROM registrations r WHERE (r.chain_id, r.agent_id) = (` + table + `.chain_id, ` + table + `.agent_id))`
	}
	// A fleet's wallet seems to be one agent's until the census has read a second.
	counts := agentsWith("wallet_windows") + ` = 1`
	return errors.Join(
		postgres.Prune(ctx, db, "wallet_balances", `read_at < $2 AND `+unbound("wallet_balances"), escrow, now.Add(-grace)),
		postgres.Prune(ctx, db, "wallet_usages", `read_at < $2 AND `+unbound("wallet_usages"), escrow, now.Add(-grace)),
		postgres.Prune(ctx, db, "wallet_bap578", unresolved("wallet_bap578")),
		postgres.Prune(ctx, db, "wallet_validations", unresolved("wallet_validations")),
		postgres.Prune(ctx, db, "wallet_flows", `at < $1`, now.Add(-Period)),
		postgres.Trim(ctx, db, "wallet_windows", `unbound_at = NULL`, `unbound_at IS NOT NULL AND `+counts, escrow),
		postgres.Trim(ctx, db, "wallet_windows", `unbound_at = now()`, `unbound_at IS NULL AND NOT `+counts, escrow),
		postgres.Prune(ctx, db, "wallet_windows", `unbound_at < $2 AND NOT `+counts, escrow, now.Add(-grace)),
		postgres.Prune(ctx, db, "wallet_groups", `to_time < $1 AND NOT EXISTS (SELECT FROM wallet_windows WHERE group_id = id)`, now.Add(-day)),
		w.dropExcess(ctx),
	)
}

// dropExcess drops a wallet's smallest flows, so that dust cannot push out trade, and its window then begins
// after them. Of its payers, those who have reviewed an agent stay, as a review counts only from a payer.
func (w *Watcher) dropExcess(ctx context.Context) error {
	_, err := w.cfg.DB.ExecContext(ctx, `
		WITH flows AS (
			DELETE FROM wallet_flows WHERE ctid = ANY (ARRAY (
				SELECT f.ctid FROM (SELECT chain_id, address FROM wallet_flows GROUP BY 1, 2 HAVING count(*) > $1) AS w, LATERAL (
					SELECT ctid FROM wallet_flows WHERE (chain_id, address) = (w.chain_id, w.address)
					ORDER BY in_amount + out_amount DESC, at DESC OFFSET $1) AS f))
			RETURNING chain_id, address, block, at
		), peers AS (
			DELETE FROM wallet_peers WHERE NOT (payer AND peer IN (SELECT address FROM registry_clients)) AND ctid = ANY (ARRAY (
				SELECT p.ctid FROM (
					SELECT chain_id, address, payer, CASE WHEN payer THEN $2::bigint ELSE $3 END AS most FROM wallet_peers
					GROUP BY 1, 2, 3 HAVING count(*) > CASE WHEN payer THEN $2::bigint ELSE $3 END
				) AS w, LATERAL (
					SELECT ctid FROM wallet_peers WHERE (chain_id, address, payer) = (w.chain_id, w.address, w.payer)
					ORDER BY at DESC OFFSET w.most) AS p))
		)
		UPDATE wallet_windows w SET cut_block = greatest(cut_block, cut.block + 1), cut_time = greatest(cut_time, cut.at)
		FROM (SELECT chain_id, address, max(block) AS block, max(at) AS at FROM flows GROUP BY 1, 2) AS cut
		WHERE (w.chain_id, w.address) = (cut.chain_id, cut.address)`,
		maxFlows, maxPayers, maxPayees)
	if err != nil {
		return fmt.Errorf("bound busy wallets' rows: %w", err)
	}
	return nil
}
