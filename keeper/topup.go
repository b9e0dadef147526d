package keeper

import (
	"context"
	"fmt"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/params"

	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/relay"
)

// maxTopUp is in settlements.
const maxTopUp = 1000

// TopUp has the relay pass on the settlements' share of the fees that it has taken since the last
// top-up, once the keeper holds less than twice that. So the more the keeper holds, the rarer they are.
// A top-up is never more than those fees, or than half of what the relay can spare beside its transactions in flight.
func (k *Keeper) TopUp(ctx context.Context) error {
	jobs, fees, err := k.cfg.Intents.FeesSinceTopUp(ctx)
	if err != nil || fees.Sign() == 0 {
		return err
	}
	at, err := k.cfg.Chain.Latest(ctx)
	if err != nil {
		return err
	}
	outcomes, err := k.cfg.Relay.Outcomes(ctx, relay.TopUpLabel)
	// Only a failure calls for a wait that grows with the label's tries.
	if last := outcomes[relay.TopUpLabel]; err != nil || !last.Clear(at) && (!last.Final || last.Err != nil || at.Number < last.Block) {
		return err
	}
	price, err := k.cfg.Relay.GasPrice(ctx, at)
	if err != nil {
		return err
	}
	keeper := k.cfg.Sender.Address()
	b := k.cfg.Chain.Batch(at.Number)
	held := b.Balance(keeper)
	if err := b.Run(ctx); err != nil {
		return fmt.Errorf("read the keeper's balance: %w", err)
	}
	spare, err := k.cfg.Relay.Spare(ctx, at, params.TxGas)
	if err != nil || spare.Sign() <= 0 {
		return err
	}
	share := price.Mul(price, big.NewInt(min(jobs, maxTopUp)*escrow.SettleGas))
	amount := slices.MinFunc([]*big.Int{share, fees, spare.Rsh(spare, 1)}, (*big.Int).Cmp)
	if held.Value.Cmp(new(big.Int).Lsh(amount, 1)) >= 0 {
		return nil
	}
	k.cfg.Log.Info("topping up the keeper", "wei", amount, "jobs", jobs)
	return k.cfg.Relay.Withdraw(ctx, at, relay.TopUpLabel, ethereum.CallMsg{To: &keeper, Value: amount, Gas: params.TxGas})
}
