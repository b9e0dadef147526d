package node

import (
	"crypto/ecdsa"
	"errors"
	"fmt"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/hirehall/hirehall/contracts/chain"
)

// A Call is a message, with its Gas set, and the key that sends it.
type Call struct {
	Key *ecdsa.PrivateKey
	Msg ethereum.CallMsg
}

// Mine sends the calls and seals blocks until all are mined. It fails if one reverts.
func (n *Node) Mine(calls ...Call) error {
	return n.exclusively(func() error {
		chainID := n.backend.BlockChain().Config().ChainID.Uint64()
		var txs []*types.Transaction
		for _, call := range calls {
			nonce := n.backend.TxPool().PoolNonce(crypto.PubkeyToAddress(call.Key.PublicKey))
			tx, err := chain.Sign(call.Key, chainID, nonce, big.NewInt(gasPrice), call.Msg)
			if err != nil {
				return fmt.Errorf("sign: %w", err)
			}
			if err := n.admit(tx); err != nil {
				return fmt.Errorf("send: %w", err)
			}
			txs = append(txs, tx)
		}
		for _, tx := range txs {
			if err := n.sealUntilMined(tx); err != nil {
				return fmt.Errorf("transaction %s: %w", tx.Hash(), err)
			}
		}
		return nil
	})
}

func (n *Node) sealUntilMined(tx *types.Transaction) error {
	for n.backend.TxPool().Has(tx.Hash()) {
		if err := n.seal(n.chainTime(time.Now())); err != nil {
			return err
		}
		if n.head().GasUsed == 0 {
			break // nothing was in its way, so waiting will not help
		}
	}
	blocks := n.backend.BlockChain()
	place, _ := blocks.GetCanonicalTransaction(tx.Hash())
	if place == nil {
		return errors.New("no block took it")
	}
	receipt, err := blocks.GetCanonicalReceipt(tx, place.BlockHash, place.BlockIndex, place.Index)
	if err != nil {
		return err
	}
	if receipt.Status != types.ReceiptStatusSuccessful {
		return errors.New("it reverted")
	}
	return nil
}

// admit adds tx to the pool, and returns once the pending nonce counts it.
func (n *Node) admit(tx *types.Transaction) error {
	switch {
	case !tx.Protected():
		return errors.New("only replay-protected (EIP-155) transactions allowed over RPC")
	case tx.Type() == types.BlobTxType:
		return fmt.Errorf("%w: this chain carries no blobs", types.ErrTxTypeNotSupported)
	}
	return n.backend.TxPool().Add([]*types.Transaction{tx}, true)[0]
}
