package chain

import (
	"context"
	"crypto/ecdsa"
	"errors"
	"fmt"
	"math/big"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/holiman/uint256"
)

const (
	receiptPoll = 40 * time.Millisecond
	receiptWait = 2 * time.Minute
)

// Sign makes a transaction of a message that has its Gas set, paying at most
// price for each unit. A message with authorisations becomes an EIP-7702 one.
func Sign(key *ecdsa.PrivateKey, chainID, nonce uint64, price *big.Int, msg ethereum.CallMsg) (*types.Transaction, error) {
	id, value := new(big.Int).SetUint64(chainID), msg.Value
	if value == nil {
		value = new(big.Int)
	}
	var tx types.TxData = &types.DynamicFeeTx{
		ChainID: id, Nonce: nonce, GasTipCap: price, GasFeeCap: price,
		Gas: msg.Gas, To: msg.To, Value: value, Data: msg.Data,
	}
	if len(msg.AuthorizationList) > 0 {
		if msg.To == nil {
			return nil, errors.New("a transaction with authorisations cannot create a contract")
		}
		tx = &types.SetCodeTx{
			ChainID: uint256.NewInt(chainID), Nonce: nonce, GasTipCap: uint256.MustFromBig(price), GasFeeCap: uint256.MustFromBig(price),
			Gas: msg.Gas, To: *msg.To, Value: uint256.MustFromBig(value), Data: msg.Data, AuthList: msg.AuthorizationList,
		}
	}
	return types.SignNewTx(key, types.LatestSignerForChainID(id), tx)
}

// A Wallet sends one transaction at a time while someone waits, as set-up and
// the command line do. It stores nothing, so a server uses the relay instead.
type Wallet struct {
	client *Client
	key    *ecdsa.PrivateKey
	mu     sync.Mutex
}

// NewWallet returns a wallet that signs with key.
func NewWallet(client *Client, key *ecdsa.PrivateKey) *Wallet {
	return &Wallet{client: client, key: key}
}

// Address returns the wallet's address.
func (w *Wallet) Address() common.Address {
	return crypto.PubkeyToAddress(w.key.PublicKey)
}

// Send signs and sends a message, estimating its Gas and GasPrice unless they
// are set, and returns once it is mined. If it reverts, the error wraps a [*Revert].
func (w *Wallet) Send(ctx context.Context, msg ethereum.CallMsg) (*types.Receipt, error) {
	w.mu.Lock()
	defer w.mu.Unlock()

	msg.From = w.Address()
	tx, err := w.sign(ctx, msg)
	if err != nil {
		return nil, err
	}
	raw, err := tx.MarshalBinary()
	if err != nil {
		return nil, err
	}
	if err := w.client.SendRaw(ctx, raw); err != nil {
		// A lost reply is retried, and the retry fails if the first was mined.
		if receipts, _ := w.client.Receipts(ctx, tx.Hash()); len(receipts) == 0 || receipts[0] == nil {
			return nil, fmt.Errorf("send transaction %s: %w", tx.Hash(), err)
		}
	}
	receipt, err := w.wait(ctx, tx.Hash())
	if err != nil || receipt.Status == types.ReceiptStatusSuccessful {
		return receipt, err
	}
	_, err = w.client.Call(ctx, msg) // a receipt holds no reason
	revert, ok := errors.AsType[*Revert](err)
	if !ok {
		revert = new(Revert)
	}
	return receipt, fmt.Errorf("transaction %s %w", tx.Hash(), revert)
}

func (w *Wallet) sign(ctx context.Context, msg ethereum.CallMsg) (*types.Transaction, error) {
	chainID, err := w.client.ChainID(ctx)
	if err != nil {
		return nil, err
	}
	if msg.Gas == 0 {
		if msg.Gas, err = w.client.EstimateGas(ctx, msg); err != nil {
			return nil, err
		}
	}
	if msg.GasPrice == nil {
		if msg.GasPrice, err = w.client.GasPrice(ctx); err != nil {
			return nil, err
		}
	}
	// A node's pool learns of a block a moment after its chain does, so
	// "pending" can be behind "latest".
	var mined, pending hexutil.Uint64
	if err := w.client.Request(ctx, &pending, "eth_getTransactionCount", msg.From, "pending"); err != nil {
		return nil, err
	}
	if err := w.client.Request(ctx, &mined, "eth_getTransactionCount", msg.From, "latest"); err != nil {
		return nil, err
	}
	return Sign(w.key, chainID, uint64(max(mined, pending)), msg.GasPrice, msg)
}

func (w *Wallet) wait(ctx context.Context, hash common.Hash) (*types.Receipt, error) {
	ctx, cancel := context.WithTimeout(ctx, receiptWait)
	defer cancel()
	for pause := receiptPoll; ; pause = min(pause+receiptPoll/8, time.Second) {
		if receipts, err := w.client.Receipts(ctx, hash); err == nil && receipts[0] != nil {
			return receipts[0], nil
		}
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return nil, fmt.Errorf("transaction %s was sent but not seen mined, and may still be: %w", hash, ctx.Err())
		}
	}
}
