package relay

import (
	"context"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/internal/postgres"
)

// Uncharged returns the fees of an account's intents that are sent, but that
// its state at a block does not show yet.
func (i *Intents) Uncharged(ctx context.Context, at chain.Block, address common.Address) (*big.Int, error) {
	t, err := i.sender.termsAt(ctx, at)
	if err != nil {
		return nil, err
	}
	var fees postgres.Big
	err = i.sender.cfg.DB.GetContext(ctx, &fees, `
		SELECT coalesce(sum(fee), 0) FROM relay_transactions t JOIN relay_intents ON transaction_id = t.id
		WHERE sender = $1 AND account = $2 AND t.nonce >= $3`,
		i.sender.address, address, t.mined)
	if err != nil {
		return nil, fmt.Errorf("sum the fees in flight: %w", err)
	}
	return fees.Int, nil
}

// Changing reports whether an intent that manages an account is sent, but not shown by a
// block yet. It may revoke a key or empty the account, so no trial run holds for what follows it.
func (i *Intents) Changing(ctx context.Context, at chain.Block, address common.Address) (changing bool, err error) {
	t, err := i.sender.termsAt(ctx, at)
	if err == nil {
		err = i.sender.cfg.DB.GetContext(ctx, &changing, `
			SELECT EXISTS (SELECT FROM relay_transactions t JOIN relay_intents i ON transaction_id = t.id
			               WHERE sender = $1 AND account = $2 AND t.nonce >= $3 AND div(i.nonce, 2::numeric ^ 64) = $4)`,
			i.sender.address, address, t.mined, postgres.Big{Int: account.AdminSequence()})
	}
	return changing, err
}

// Unseen counts the intents whose labels start with a prefix, and that are sent but not shown by a block yet.
func (i *Intents) Unseen(ctx context.Context, at chain.Block, prefix string) (count int64, err error) {
	t, err := i.sender.termsAt(ctx, at)
	if err == nil {
		err = i.sender.cfg.DB.GetContext(ctx, &count,
			`SELECT count(*) FROM relay_transactions WHERE sender = $1 AND nonce >= $2 AND starts_with(label, $3)`, i.sender.address, t.mined, prefix)
	}
	return count, err
}

// FeesSinceTopUp counts the jobs that were submitted since the last top-up that has not failed, and sums
// one fee for each. Submits in flight count too, as whatever is sent next is mined after them.
func (i *Intents) FeesSinceTopUp(ctx context.Context) (jobs int64, fees *big.Int, err error) {
	var sum postgres.Big
	err = i.sender.cfg.DB.QueryRowContext(ctx, `
		SELECT count(*), coalesce(sum(fee), 0) FROM (
			SELECT min(fee) AS fee FROM relay_transactions t JOIN relay_intents ON transaction_id = t.id
			WHERE sender = $1 AND starts_with(label, $3) AND (succeeded OR state IN ('pending', 'mined')) AND t.nonce > (
				SELECT coalesce(max(nonce), -1) FROM relay_transactions
				WHERE sender = $1 AND label = $2 AND (succeeded OR state IN ('pending', 'mined')))
			GROUP BY label) AS each_label`, i.sender.address, TopUpLabel, SubmitPrefix).Scan(&jobs, &sum)
	if err != nil {
		return 0, nil, fmt.Errorf("sum the fees taken: %w", err)
	}
	return jobs, sum.Int, nil
}
