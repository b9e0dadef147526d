package buyer

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/params"
	"github.com/gofrs/flock"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/marketplace/api"
)

// unlock opens the buyer's key or, on a devnet, the demo one.
func (b *Buyer) unlock(ctx context.Context) error {
	if err := b.connect(ctx); err != nil {
		return err
	}
	switch {
	case b.cfg.Key != nil:
		key, err := b.cfg.Key(ctx)
		if err != nil {
			return err
		}
		b.wallet = chain.NewWallet(b.client, key)
	case b.onDevnet():
		b.wallet = chain.NewWallet(b.client, b.cfg.DemoKey)
		b.con.Progressf("This is a devnet, so the demo wallet %s pays, in demo tokens.", b.wallet.Address())
		return b.takeTurn(ctx)
	default:
		return fmt.Errorf("chain %d is not a devnet, so there is no demo wallet: name your key with --keystore FILE", b.escrow.ChainID)
	}
	return nil
}

// takeTurn waits until no other command is paying from the demo wallet: two at
// once would take each other's nonces and allowance.
func (b *Buyer) takeTurn(ctx context.Context) error {
	b.turn = flock.New(filepath.Join(os.TempDir(), fmt.Sprintf("hirehall-demo-wallet-%d.lock", os.Getuid())))
	if locked, _ := b.turn.TryLock(); locked { // an error comes again below
		return nil
	}
	b.con.Progressf("Waiting for another command that is paying from it.")
	if _, err := b.turn.TryLockContext(ctx, 50*time.Millisecond); err != nil {
		return fmt.Errorf("wait for the demo wallet: %w", err)
	}
	return nil
}

func (b *Buyer) endTurn() {
	if b.turn != nil {
		_ = b.turn.Unlock() // at worst the lock lasts until the process ends
	}
}

func (b *Buyer) isDemoWallet() bool { return b.cfg.Key == nil }

// agree gets the buyer's consent to send. The demo wallet has nothing to lose.
func (b *Buyer) agree(ctx context.Context, question string) error {
	if b.cfg.Yes || b.isDemoWallet() || b.con.Confirm(ctx, question) {
		return nil
	}
	return errors.New("not confirmed, so nothing was sent: answer y, or add --yes")
}

// afford makes sure that the wallet holds an amount of the token. The demo
// wallet is given tokens and gas when it is low on either.
func (b *Buyer) afford(ctx context.Context, amount *big.Int) error {
	block, err := b.client.BlockNumber(ctx)
	if err != nil {
		return err
	}
	purse, err := b.escrow.Purse(ctx, block, b.wallet.Address())
	if err != nil {
		return err
	}
	lack := new(big.Int).Sub(amount, purse.Tokens)
	switch {
	case b.isDemoWallet() && (lack.Sign() > 0 || purse.Gas.Cmp(big.NewInt(params.Ether)) < 0):
		b.con.Progressf("Giving the demo wallet tokens and gas.")
		if err := b.client.Request(ctx, nil, "dev_fund", b.wallet.Address()); err != nil {
			return fmt.Errorf("fund the demo wallet: %w", err)
		}
	case lack.Sign() > 0:
		return b.lacks(b.tokens(lack.String()))
	}
	return nil
}

func (b *Buyer) lacks(what ...string) error {
	remedy := "send it that much, and try again"
	if b.onDevnet() {
		remedy = "the server's POST /api/v1/dev/fund gives demo funds"
	}
	return fmt.Errorf("wallet %s lacks %s on chain %d, so nothing was sent: %s", b.wallet.Address(), strings.Join(what, " and "), b.escrow.ChainID, remedy)
}

// vet returns our own copies of the server's transactions, in its order. It
// fails unless each is exactly one of the allowed calls, and none comes twice.
func vet(chainID uint64, offered []api.Transaction, allowed ...escrow.Call) ([]escrow.Call, error) {
	var calls []escrow.Call
	for _, tx := range offered {
		i := slices.IndexFunc(allowed, func(call escrow.Call) bool { return call.Name == tx.Name })
		var wrong string
		switch {
		case i < 0:
			wrong = "is not a step that is due"
		case tx.ChainID != chainID:
			wrong = fmt.Sprintf("is for chain %d, not %d", tx.ChainID, chainID)
		case !strings.EqualFold(tx.To, allowed[i].To.Hex()):
			wrong = fmt.Sprintf("goes to %.42s, not %s", tx.To, allowed[i].To)
		case tx.Value != "0":
			wrong = "would send coins"
		case !strings.EqualFold(tx.Data, hexutil.Encode(allowed[i].Data)):
			wrong = "differs from the terms shown"
		default:
			calls, allowed = append(calls, allowed[i]), slices.Concat(allowed[:i], allowed[i+1:])
			continue
		}
		return nil, fmt.Errorf("refusing to sign: the server's %.40q transaction %s. Do not trust this server", tx.Name, wrong)
	}
	return calls, nil
}

// send sends calls in turn, and returns the last one's receipt. Each is
// estimated just before, so one that would revert costs nothing.
func (b *Buyer) send(ctx context.Context, calls ...escrow.Call) (receipt *types.Receipt, err error) {
	for _, call := range calls {
		if receipt, err = b.wallet.Send(ctx, call.Msg(b.wallet.Address())); err != nil {
			return nil, fmt.Errorf("%s: %w", call.Name, err)
		}
		b.con.Progressf("  %-12s %s", call.Name, receipt.TxHash)
	}
	return receipt, nil
}
