package relay

import (
	"context"
	"crypto/ecdsa"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/crypto"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/internal/postgres"
)

// ownIntentLife is in seconds.
const ownIntentLife = 120

// Own returns an intent, as yet without calls, of an account whose key the server holds.
// Its fee repays the sender for the gas that the calls should use.
func (i *Intents) Own(ctx context.Context, at chain.Block, key *ecdsa.PrivateKey, label string, sequence *big.Int, gas uint64) (Intent, error) {
	price, err := i.GasPrice(ctx, at)
	if err != nil {
		return Intent{}, err
	}
	return Intent{
		Label: label, Account: crypto.PubkeyToAddress(key.PublicKey), Root: key, Sequence: sequence,
		CombinedGas: gas + 200_000, Fee: price.Mul(price, new(big.Int).SetUint64(gas+100_000)), Expiry: at.Time + ownIntentLife,
	}, nil
}

// FeesSince counts the labels with a prefix under which intents were sent since the last transaction of
// another label that has not failed, and sums one fee for each. Those in flight count too, as
// whatever is sent next is mined after them.
func (i *Intents) FeesSince(ctx context.Context, label, prefix string) (labels int64, fees *big.Int, err error) {
	var sum postgres.Big
	err = i.sender.cfg.DB.QueryRowContext(ctx, `
		SELECT count(*), coalesce(sum(fee), 0) FROM (
			SELECT min(fee) AS fee FROM relay_transactions t JOIN relay_intents ON transaction_id = t.id
			WHERE sender = $1 AND starts_with(label, $3) AND (succeeded OR state IN ('pending', 'mined')) AND t.nonce > (
				SELECT coalesce(max(nonce), -1) FROM relay_transactions
				WHERE sender = $1 AND label = $2 AND (succeeded OR state IN ('pending', 'mined')))
			GROUP BY label) AS each_label`, i.sender.address, label, prefix).Scan(&labels, &sum)
	if err != nil {
		return 0, nil, fmt.Errorf("sum the fees taken: %w", err)
	}
	return labels, sum.Int, nil
}
