package wallets

import (
	"context"
	"database/sql"

	"github.com/ethereum/go-ethereum/common"
	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

	"github.com/hirehall/hirehall/marketplace/internal/money"
)

// isCounterparty leaves out minting and burning, and the escrow, whose payments are counted as jobs.
func (f *follower) isCounterparty(address common.Address) bool {
	return address != common.Address{} && (f.ChainID != f.cfg.Escrow.ChainID || address != f.cfg.Escrow.Commerce)
}

// storeStretch adds the wallets' transfers, and tells of those that had any and of the others named.
func (f *follower) storeStretch(ctx context.Context, tx *sqlx.Tx, wallets []common.Address, s money.Stretch, others []common.Address) error {
	if !s.CrossChecked {
		_, err := tx.ExecContext(ctx, `UPDATE wallet_windows SET cross_checked = false WHERE chain_id = $1 AND address = ANY ($2) AND cross_checked`,
			f.ChainID, addressArray(wallets))
		if err != nil {
			return err
		}
	}
	asked := map[common.Address]bool{}
	for _, wallet := range wallets {
		asked[wallet] = true
	}
	var (
		moved, peers   []common.Address
		incoming, x402 pq.BoolArray
		amounts        pq.StringArray
		blocks, times  pq.Int64Array
	)
	add := func(wallet, peer common.Address, in bool, t money.Transfer) {
		if asked[wallet] && peer != wallet && f.isCounterparty(peer) {
			moved, peers, incoming, x402 = append(moved, wallet), append(peers, peer), append(incoming, in), append(x402, t.X402)
			amounts, blocks, times = append(amounts, t.Dollars.String()), append(blocks, int64(t.Block)), append(times, t.At.Unix())
		}
	}
	for _, t := range s.Transfers {
		add(t.To, t.From, true, t)
		add(t.From, t.To, false, t)
	}
	if len(moved) > 0 {
		_, err := tx.ExecContext(ctx, `
			WITH t AS (
				SELECT *, to_timestamp(seconds) AS at
				FROM unnest($2::bytea[], $3::bytea[], $4::bool[], $5::bool[], $6::numeric[], $7::bigint[], $8::bigint[])
					AS t (address, peer, incoming, x402, amount, block, seconds)
			), remembered AS (
				INSERT INTO wallet_peers AS old (chain_id, address, payer, peer, at)
				SELECT $1, address, incoming, peer, max(at) FROM t WHERE x402 OR NOT incoming GROUP BY address, incoming, peer
				ON CONFLICT (chain_id, address, payer, peer) DO UPDATE SET at = greatest(old.at, excluded.at)
			)
			INSERT INTO wallet_flows AS old (chain_id, address, counterparty, day, in_count, in_amount, out_count, out_amount, block, at)
			SELECT $1, address, peer, (at AT TIME ZONE 'UTC')::date,
				count(*) FILTER (WHERE incoming), coalesce(sum(amount) FILTER (WHERE incoming), 0),
				count(*) FILTER (WHERE NOT incoming), coalesce(sum(amount) FILTER (WHERE NOT incoming), 0), max(block), max(at)
			FROM t GROUP BY 2, 3, 4
			ON CONFLICT (chain_id, address, counterparty, day) DO UPDATE SET
				in_count = old.in_count + excluded.in_count, in_amount = old.in_amount + excluded.in_amount,
				out_count = old.out_count + excluded.out_count, out_amount = old.out_amount + excluded.out_amount,
				block = greatest(old.block, excluded.block), at = greatest(old.at, excluded.at)`,
			f.ChainID, addressArray(moved), addressArray(peers), incoming, x402, amounts, blocks, times)
		if err != nil {
			return err
		}
	}
	return f.cfg.tell(ctx, tx, append(moved, others...))
}

// storeHoldings keeps the closing balances, since by the next step no node may have their state.
func (f *follower) storeHoldings(ctx context.Context, tx *sqlx.Tx, wallets []common.Address, s money.Stretch) error {
	holdings := make([]sql.NullString, len(wallets))
	for i, wallet := range wallets {
		if held := s.Closing[wallet]; held != nil {
			holdings[i] = sql.NullString{String: held.String(), Valid: true}
		}
	}
	_, err := tx.ExecContext(ctx, `
		UPDATE wallet_windows w SET holding = h.holding FROM unnest($2::bytea[], $3::numeric[]) AS h (address, holding)
		WHERE w.chain_id = $1 AND w.address = h.address AND w.holding IS DISTINCT FROM h.holding`,
		f.ChainID, addressArray(wallets), pq.Array(holdings))
	return err
}
