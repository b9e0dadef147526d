package wallets

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/marketplace/api"
)

// windows is each wallet's window that is not empty, less any time from which flows were dropped.
const windows = `(
	SELECT w.chain_id, w.address, greatest(w.from_block, w.cut_block) AS from_block, greatest(w.from_time, w.cut_time) AS from_time,
		g.to_block, g.to_time, w.cross_checked
	FROM wallet_windows w JOIN wallet_groups g ON g.id = w.group_id WHERE greatest(w.from_block, w.cut_block) <= g.to_block)`

// A windowRow is all null if there is no window.
type windowRow struct {
	FromBlock    *uint64    `db:"from_block"`
	ToBlock      *uint64    `db:"to_block"`
	FromTime     *time.Time `db:"from_time"`
	ToTime       *time.Time `db:"to_time"`
	CrossChecked *bool      `db:"cross_checked"`
}

func (r windowRow) window(chainID uint64) (api.Window, bool) {
	if r.FromBlock == nil {
		return api.Window{}, false
	}
	return api.Window{
		ChainID: chainID, From: r.FromTime.UTC(), To: r.ToTime.UTC(),
		Blocks: api.BlockRange{From: *r.FromBlock, To: *r.ToBlock}, CrossChecked: *r.CrossChecked,
	}, true
}

// Windows returns the time outside which none of a chain's transfers is known, if any is. A wallet's own window may be shorter.
func Windows(ctx context.Context, q sqlx.QueryerContext, chainID uint64) ([]api.Window, error) {
	var row windowRow
	err := sqlx.GetContext(ctx, q, &row, `
		SELECT min(from_block) AS from_block, max(to_block) AS to_block, min(from_time) AS from_time, max(to_time) AS to_time,
			bool_and(cross_checked) AS cross_checked
		FROM `+windows+` AS w WHERE chain_id = $1`, chainID)
	if err != nil {
		return nil, fmt.Errorf("load the window of chain %d: %w", chainID, err)
	}
	if window, ok := row.window(chainID); ok {
		return []api.Window{window}, nil
	}
	return []api.Window{}, nil
}

// An agentRow is what is stored by an agent's id.
type agentRow struct {
	ID uint64
	// Account is its listing's, if that binds. Accounts are all that the listing has had.
	Owner, Wallet, Account *common.Address
	Accounts               pq.ByteaArray
	// Named are the wallets in its file, and Claim its BAP-578 claim.
	Named       pq.StringArray
	Claim       string
	Token       []byte
	Validations *int
}

// loadAgents has limits that keep the planner from scanning a whole registry for each batch.
func loadAgents(ctx context.Context, q sqlx.QueryerContext, c Chain, agents []uint64) (rows []agentRow, err error) {
	err = sqlx.SelectContext(ctx, q, &rows, `
		SELECT i.id, a.owner, d.wallet, l.account, l.accounts, coalesce(`+claimOf+`, '') AS claim, t.reading AS token, n.validations,
			ARRAY (SELECT e #>> '{}' FROM jsonb_path_query(r.reading, '$.services[*] ? (@.kind == "agentwallet").endpoint') AS e) AS named
		FROM unnest($2::bigint[]) AS i (id)
		LEFT JOIN LATERAL (SELECT owner FROM registry_agents WHERE (chain_id, agent_id) = ($1, i.id) LIMIT 1) AS a ON true
		LEFT JOIN LATERAL (SELECT wallet FROM registry_details WHERE (chain_id, agent_id) = ($1, i.id) LIMIT 1) AS d ON true
		LEFT JOIN LATERAL (SELECT reading FROM registrations WHERE (chain_id, agent_id) = ($1, i.id) LIMIT 1) AS r ON true
		LEFT JOIN wallet_bap578 t ON (t.chain_id, t.agent_id, t.contracts, t.claim) = ($1, i.id, $3, `+claimOf+`)
		LEFT JOIN wallet_validations n ON (n.chain_id, n.agent_id, n.contracts) = ($1, i.id, $4)
		LEFT JOIN (
			SELECT agent_id, array_agg(DISTINCT provider) AS accounts, (array_agg(provider) FILTER (WHERE `+ListingBinds+`))[1] AS account
			FROM listing_versions v WHERE chain_id = $1 AND agent_id = ANY ($2) GROUP BY agent_id
		) AS l ON l.agent_id = i.id`,
		c.ChainID, pq.Array(agents), c.tokenContracts(), c.validationContracts())
	if err != nil {
		return nil, fmt.Errorf("load agents' wallets: %w", err)
	}
	return rows, nil
}

// A walletRow is what is stored by a wallet's address.
type walletRow struct {
	// Agents is how many have it bound, counted as far as 2.
	Agents    int
	Dollars   *float64
	Unpriced  *bool
	BalanceAt *time.Time `db:"balance_at"`
	Nonce     *uint64
	Owned     *uint64
	UsageAt   *time.Time `db:"usage_at"`
	windowRow

	peers []peerRow
	flows []flowRow
}

type peerRow struct {
	N     int
	Peer  common.Address
	Payer bool
	At    time.Time
}

type flowRow struct {
	N            int
	Counterparty common.Address
	InCount      int          `db:"in_count"`
	OutCount     int          `db:"out_count"`
	InAmount     postgres.Big `db:"in_amount"`
	OutAmount    postgres.Big `db:"out_amount"`
}

// asked is the wallets that $1 and $2 list, numbered from 1.
const asked = `unnest($1::bigint[], $2::bytea[]) WITH ORDINALITY AS w (chain_id, address, n)`

func columnsOf(wallets []wallet) (chains pq.Int64Array, addresses pq.ByteaArray) {
	for _, w := range wallets {
		chains, addresses = append(chains, int64(w.chainID)), append(addresses, w.address.Bytes())
	}
	return chains, addresses
}

// loadWallets returns the row of each wallet that is linked, without its transfers.
func (w *Watcher) loadWallets(ctx context.Context, q sqlx.QueryerContext, links []link, identity common.Address) (map[wallet]*walletRow, error) {
	stored := map[wallet]*walletRow{}
	for _, l := range links {
		stored[l.wallet] = nil
	}
	wallets := slices.Collect(maps.Keys(stored))
	chains, addresses := columnsOf(wallets)
	var rows []*walletRow
	err := sqlx.SelectContext(ctx, q, &rows, `
		SELECT `+agentsWith("w")+` AS agents,
			b.dollars, b.unpriced, b.read_at AS balance_at, u.nonce, u.owned, u.read_at AS usage_at,
			f.from_block, f.to_block, f.from_time, f.to_time, f.cross_checked
		FROM unnest($2::bigint[], $3::bytea[]) WITH ORDINALITY AS w (chain_id, address, n)
		LEFT JOIN wallet_balances b ON (b.chain_id, b.address) = (w.chain_id, w.address)
		LEFT JOIN wallet_usages u ON (u.chain_id, u.address, u.identity) = (w.chain_id, w.address, $4)
		LEFT JOIN `+windows+` AS f ON (f.chain_id, f.address) = (w.chain_id, w.address)
		ORDER BY w.n`,
		w.cfg.Escrow.ChainID, chains, addresses, identity)
	if err != nil {
		return nil, fmt.Errorf("load wallets' readings: %w", err)
	}
	for i, row := range rows {
		stored[wallets[i]] = row
	}
	return stored, nil
}

// loadTransfers adds to each wallet's row its flows and peers. What moves to or from a sponsor is nobody's trade.
func loadTransfers(ctx context.Context, q sqlx.QueryerContext, rows map[wallet]*walletRow, since time.Time) error {
	wallets := slices.Collect(maps.Keys(rows))
	chains, addresses := columnsOf(wallets)
	var (
		flows []flowRow
		peers []peerRow
	)
	err := sqlx.SelectContext(ctx, q, &flows, `
		SELECT w.n, f.counterparty, sum(in_count) AS in_count, sum(out_count) AS out_count, sum(in_amount) AS in_amount, sum(out_amount) AS out_amount
		FROM `+asked+` JOIN wallet_flows f USING (chain_id, address)
		WHERE f.at > $3 AND f.counterparty NOT IN (SELECT address FROM sponsors) GROUP BY 1, 2`,
		chains, addresses, since)
	if err == nil {
		err = sqlx.SelectContext(ctx, q, &peers, `
			SELECT w.n, p.peer, p.payer, p.at FROM `+asked+` JOIN wallet_peers p USING (chain_id, address)
			WHERE p.peer NOT IN (SELECT address FROM sponsors)`,
			chains, addresses)
	}
	if err != nil {
		return fmt.Errorf("load wallets' transfers: %w", err)
	}
	for _, flow := range flows {
		row := rows[wallets[flow.N-1]]
		row.flows = append(row.flows, flow)
	}
	for _, peer := range peers {
		row := rows[wallets[peer.N-1]]
		row.peers = append(row.peers, peer)
	}
	return nil
}
