package wallets

import (
	"context"
	"fmt"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/internal/bindings"
	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/marketplace/internal/money"
)

const day = 24 * time.Hour

var identityRegistry = bindings.NewIdentity()

// inDollars rounds an exact amount, which is done only once it has been summed.
func inDollars(amount *big.Int) float64 {
	dollars, _ := new(big.Rat).SetFrac(amount, new(big.Int).Exp(big.NewInt(10), big.NewInt(money.Decimals), nil)).Float64()
	return dollars
}

// readBalances reads the wallets that count: daily, or hourly while they are funded.
func (f *follower) readBalances(ctx context.Context, p pass) error {
	var due []common.Address
	err := f.cfg.DB.SelectContext(ctx, &due, `
		SELECT c.address FROM `+counted+` AS c LEFT JOIN wallet_balances b ON b.chain_id = $2 AND b.address = c.address
		WHERE b.read_at IS NULL OR b.read_at < $3 OR b.funded AND b.read_at < $4
		ORDER BY b.funded IS TRUE DESC, b.read_at NULLS FIRST`,
		f.cfg.Escrow.ChainID, f.ChainID, p.stale(day), p.stale(time.Hour))
	if err != nil {
		return fmt.Errorf("find the balances that are due: %w", err)
	}
	return inChunks(p, due, 400, func(wallets []common.Address) error {
		balances, err := f.money.Balances(ctx, wallets)
		if err != nil {
			return err
		}
		var (
			dollars  pq.Float64Array
			unpriced pq.BoolArray
		)
		for _, b := range balances {
			dollars, unpriced = append(dollars, inDollars(b.Dollars)), append(unpriced, b.Unpriced)
		}
		return f.store(ctx, wallets, `
			INSERT INTO wallet_balances AS old (chain_id, address, dollars, unpriced, funded, read_at)
			SELECT $1, address, dollars, unpriced, dollars > $6, $3 FROM unnest($2::bytea[], $4::float8[], $5::bool[]) AS b (address, dollars, unpriced)
			ON CONFLICT (chain_id, address) DO UPDATE SET (dollars, unpriced, funded, read_at)
				= (excluded.dollars, excluded.unpriced, excluded.funded OR old.funded AND excluded.unpriced, excluded.read_at)`,
			dollars, unpriced, Dust)
	})
}

// readUsages reads daily the wallets of agents that declare an A2A or MCP service, as no other verdict turns on it.
func (f *follower) readUsages(ctx context.Context, p pass) error {
	var due []common.Address
	err := f.cfg.DB.SelectContext(ctx, &due, `
		SELECT w.wallet FROM (
			SELECT DISTINCT d.wallet FROM registrations r JOIN registry_details d USING (chain_id, agent_id)
			WHERE r.chain_id = $1 AND d.wallet IS NOT NULL
				AND (r.reading @> '{"services": [{"kind": "a2a"}]}' OR r.reading @> '{"services": [{"kind": "mcp"}]}')
		) AS w LEFT JOIN wallet_usages u ON u.chain_id = $1 AND u.address = w.wallet AND u.identity = $2
		WHERE u.read_at IS NULL OR u.read_at < $3 ORDER BY u.read_at NULLS FIRST`,
		f.ChainID, f.Identity, p.stale(day))
	if err != nil {
		return fmt.Errorf("find the nonces that are due: %w", err)
	}
	return inChunks(p, due, 99, func(wallets []common.Address) error { // a nonce is a call of its own, and a request holds 100
		nonces, owned, err := f.usages(ctx, wallets)
		if err != nil {
			return fmt.Errorf("read wallets' nonces: %w", err)
		}
		return f.store(ctx, wallets, `
			INSERT INTO wallet_usages (chain_id, address, nonce, identity, owned, read_at)
			SELECT $1, address, nonce, $6, owned, $3 FROM unnest($2::bytea[], $4::bigint[], $5::bigint[]) AS u (address, nonce, owned)
			ON CONFLICT (chain_id, address) DO UPDATE SET (nonce, identity, owned, read_at)
				= (excluded.nonce, excluded.identity, excluded.owned, excluded.read_at)`,
			nonces, owned, f.Identity)
	})
}

// usages reads how many transactions each wallet has sent, and how many agents it owns.
func (f *follower) usages(ctx context.Context, wallets []common.Address) (nonces, owned pq.Int64Array, _ error) {
	block, err := f.Client.BlockNumber(ctx)
	if err != nil {
		return nil, nil, err
	}
	b := f.Client.Batch(block)
	sent, agents := make([]*chain.Result[uint64], len(wallets)), make([]*chain.Result[*big.Int], len(wallets))
	for i, wallet := range wallets {
		sent[i], agents[i] = b.Nonce(wallet), chain.View(b, f.Identity, identityRegistry.PackBalanceOf(wallet), identityRegistry.UnpackBalanceOf)
	}
	if err := b.Run(ctx); err != nil {
		return nil, nil, err
	}
	for i := range wallets {
		nonces, owned = append(nonces, int64(sent[i].Value)), append(owned, agents[i].Value.Int64())
	}
	return nonces, owned, nil
}

// store runs a statement whose first three arguments are the chain, the wallets and the time.
func (f *follower) store(ctx context.Context, wallets []common.Address, statement string, args ...any) error {
	return postgres.InTx(ctx, f.cfg.DB, func(tx *sqlx.Tx) error {
		if _, err := tx.ExecContext(ctx, statement, append([]any{f.ChainID, addressArray(wallets), time.Now()}, args...)...); err != nil {
			return fmt.Errorf("store wallets' readings: %w", err)
		}
		return f.cfg.tell(ctx, tx, wallets)
	})
}
