package setup

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/internal/human"
)

// ErrNeedsFunds means that nothing was sent, and that the same command goes on once the payer has money.
var ErrNeedsFunds = errors.New("send the funds and run this again, or give --wait")

const (
	pollInterval = time.Second
	// pendingWait is how long an earlier run's transaction is waited for.
	pendingWait = 2 * time.Minute
)

// A step is at most one transaction of the payer's.
type step struct {
	deed  string
	gas   uint64
	value *big.Int
	// admin is the listing whose admin key the step needs, if any.
	admin *config.Listing
	do    func() error
}

// A need is money that the operator is to send.
type need struct {
	Address config.Address `json:"address"`
	// Asset is "gas" or "token".
	Asset  string        `json:"asset"`
	Amount config.Amount `json:"amount"`
	Advice string        `json:"advice"`
}

// carryOut does what a plan finds lacking. If nothing is, it opens no keystore.
func (r *run) carryOut(ctx context.Context, plan func(chain.Block) ([]step, error)) error {
	planNow := func() ([]step, error) {
		if err := r.readGasPrice(ctx); err != nil {
			return nil, err
		}
		head, err := r.network.Client.Latest(ctx)
		if err != nil {
			return nil, err
		}
		return plan(head)
	}
	steps, err := planNow()
	if err != nil || len(steps) == 0 {
		return err
	}
	for _, s := range steps {
		if s.admin != nil {
			if _, err := r.keys.admin(ctx, *s.admin); err != nil {
				return err
			}
		}
	}
	payer, err := r.keys.open(ctx, payerName)
	if err != nil {
		return err
	}
	r.network.Payer = chain.NewWallet(r.network.Client, payer)
	if err := r.awaitPending(ctx); err != nil {
		return err
	}
	// A killed run's last transaction has landed by now. A wait for funds outdates the plan and its price too.
	for waited := true; waited; {
		if steps, err = planNow(); err != nil || len(steps) == 0 {
			return err
		}
		if waited, err = r.awaitFunds(ctx, r.costOf(steps)); err != nil {
			return err
		}
	}
	if err := r.confirm(ctx, steps); err != nil {
		return err
	}
	if err := r.checkUnedited(); err != nil { // both waits may have been long
		return err
	}
	for _, s := range steps {
		err := r.readGasPrice(ctx)
		if err == nil {
			err = s.do()
		}
		if err != nil {
			return fmt.Errorf("%s: %w; it is safe to run this again", s.deed, err)
		}
		r.con.Progressf("Done: %s.", s.deed)
	}
	return nil
}

func (r *run) costOf(steps []step) *big.Int {
	cost := new(big.Int)
	for _, s := range steps {
		cost.Add(cost, times(r.network.GasPrice, s.gas))
		if s.value != nil {
			cost.Add(cost, s.value)
		}
	}
	return cost
}

// awaitPending waits for what a killed run has sent, so that it is not paid for twice.
func (r *run) awaitPending(ctx context.Context) error {
	client, payer, deadline := r.network.Client, r.network.Payer.Address(), time.Now().Add(pendingWait)
	return poll(ctx, func() (bool, error) {
		var pending, mined hexutil.Uint64
		err := errors.Join(client.Request(ctx, &pending, "eth_getTransactionCount", payer, "pending"), client.Request(ctx, &mined, "eth_getTransactionCount", payer, "latest"))
		if err == nil && pending > mined && time.Now().After(deadline) {
			err = fmt.Errorf("an earlier transaction of %s is still not mined: run this again once it is mined or dropped", payer)
		}
		return pending <= mined, err
	})
}

// awaitFunds returns once the payer holds cost, and says whether it had to ask for any.
func (r *run) awaitFunds(ctx context.Context, cost *big.Int) (told bool, err error) {
	payer := r.network.Payer.Address()
	err = poll(ctx, func() (bool, error) {
		block, err := r.network.Client.BlockNumber(ctx)
		b := r.network.Client.Batch(block)
		held := b.Balance(payer)
		if err == nil {
			err = b.Run(ctx)
		}
		switch {
		case told && errors.Is(err, chain.ErrUnavailable):
			return false, nil
		case err != nil:
			return false, err
		case told || held.Value.Cmp(cost) >= 0:
			return held.Value.Cmp(cost) >= 0, nil
		}
		told = true
		return false, r.askForFunds(ctx, block, payer, new(big.Int).Sub(cost, held.Value))
	})
	return told, err
}

func (r *run) askForFunds(ctx context.Context, block uint64, payer common.Address, lack *big.Int) error {
	needs, err := r.sponsorNeeds(ctx, block)
	if err != nil {
		return err
	}
	needs = append([]need{{config.Address(payer), "gas", config.AmountOfBig(lack), fmt.Sprintf(
		"Send %s on chain %d to %s. It pays for the transactions, and passes gas money on to the server's addresses.", r.cfg.Coins(lack), r.escrow.ChainID, payer,
	)}}, needs...)
	for _, n := range needs {
		r.con.Progressf("%s", n.Advice)
	}
	if r.Wait {
		r.con.Progressf("Waiting for the gas money. It is safe to stop, and run this again later.")
		return nil
	}
	return errors.Join(ErrNeedsFunds, r.con.Document(map[string]any{"config": r.Config, "needs": needs}))
}

// sponsorNeeds returns the tokens that the sponsor lacks for a day. They hold nothing else up.
func (r *run) sponsorNeeds(ctx context.Context, block uint64) ([]need, error) {
	key := r.cfg.Sponsor.Key.Private()
	if key == nil {
		return nil, nil
	}
	purse, err := r.escrow.Purse(ctx, block, addressOf(key))
	if err != nil {
		return nil, err
	}
	lack := new(big.Int).Sub(r.cfg.Sponsor.DailyBudget.Big(), purse.Tokens)
	if lack.Sign() <= 0 {
		return nil, nil
	}
	return []need{{config.Address(addressOf(key)), "token", config.AmountOfBig(lack), fmt.Sprintf(
		"For a day of sponsored hires, send %s (token %s) to the sponsor, %s.", r.tokens(lack), r.escrow.Token, addressOf(key),
	)}}, nil
}

func (r *run) tokens(amount *big.Int) string {
	return human.Units(amount.String(), r.escrow.Decimals) + " " + r.escrow.Symbol
}

func poll(ctx context.Context, done func() (bool, error)) error {
	for {
		if ok, err := done(); ok || err != nil {
			return err
		}
		select {
		case <-time.After(pollInterval):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}
