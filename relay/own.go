package relay

import (
	"context"
	"crypto/ecdsa"
	"math/big"

	"github.com/ethereum/go-ethereum/crypto"

	"github.com/hirehall/hirehall/contracts/chain"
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
