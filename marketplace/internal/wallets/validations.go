package wallets

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/internal/bindings"
	"github.com/hirehall/hirehall/internal/postgres"
)

var validationRegistry = bindings.NewValidation()

func (c Chain) validationContracts() []byte { return fingerprint(c.Identity, c.Validation) }

// readValidations counts daily those of each agent whose URI has been resolved.
func (f *follower) readValidations(ctx context.Context, p pass) error {
	if f.Validation == (common.Address{}) {
		return nil
	}
	var due []uint64
	err := f.cfg.DB.SelectContext(ctx, &due, `
		SELECT r.agent_id FROM registrations r LEFT JOIN wallet_validations v ON (v.chain_id, v.agent_id, v.contracts) = (r.chain_id, r.agent_id, $2)
		WHERE r.chain_id = $1 AND (v.read_at IS NULL OR v.read_at < $3) ORDER BY v.read_at NULLS FIRST`,
		f.ChainID, f.validationContracts(), p.stale(day))
	if err != nil {
		return fmt.Errorf("find the validations that are due: %w", err)
	}
	return inChunks(p, due, 800, func(agents []uint64) error {
		counts, err := f.countValidations(ctx, agents)
		if err != nil {
			return fmt.Errorf("read validations: %w", err)
		}
		return postgres.InTx(ctx, f.cfg.DB, func(tx *sqlx.Tx) error {
			_, err := tx.ExecContext(ctx, `
				INSERT INTO wallet_validations AS old (chain_id, agent_id, contracts, validations, read_at)
				SELECT $1, agent_id, $4, validations, $5 FROM unnest($2::bigint[], $3::integer[]) AS v (agent_id, validations)
				ON CONFLICT (chain_id, agent_id) DO UPDATE SET (contracts, validations, read_at)
					= (excluded.contracts, coalesce(excluded.validations, CASE WHEN old.contracts = $4 THEN old.validations END), excluded.read_at)`,
				f.ChainID, pq.Array(agents), pq.Array(counts), f.validationContracts(), time.Now())
			if err != nil {
				return fmt.Errorf("store validations: %w", err)
			}
			return f.cfg.Changed(ctx, tx, f.ChainID, agents)
		})
	})
}

// countValidations counts the requests that are listed for each agent. An owner can make its list
// too long for a call's gas, so a batch that fails is halved until that one is found, and left nil.
func (f *follower) countValidations(ctx context.Context, agents []uint64) ([]*int, error) {
	block, err := f.Client.BlockNumber(ctx)
	if err != nil {
		return nil, err
	}
	call := func(agent uint64) []byte {
		return validationRegistry.PackGetAgentValidations(new(big.Int).SetUint64(agent))
	}
	b := f.Client.Batch(block)
	lists := make([]*chain.Result[[][32]byte], len(agents))
	for i, agent := range agents {
		lists[i] = chain.View(b, f.Validation, call(agent), validationRegistry.UnpackGetAgentValidations)
	}
	counts := make([]*int, len(agents))
	switch err := b.Run(ctx); {
	case err == nil:
		for i, list := range lists {
			counts[i] = new(len(list.Value))
		}
		return counts, nil
	case !errors.Is(err, chain.ErrUnavailable):
		return nil, err
	case len(agents) == 1:
		// A batch does not tell a node's refusal from its absence, and a call does.
		if _, lone := f.Client.CallAt(ctx, block, &f.Validation, call(agents[0])); lone == nil || errors.Is(lone, chain.ErrUnavailable) {
			return nil, err
		}
		return counts, ctx.Err()
	}
	first, err := f.countValidations(ctx, agents[:len(agents)/2])
	if err != nil {
		return nil, err
	}
	second, err := f.countValidations(ctx, agents[len(agents)/2:])
	return append(first, second...), err
}
