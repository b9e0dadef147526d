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
)

// Mine signs the calls with key's next nonces and seals blocks until all are
// mined. Each needs its Gas set. It fails if one reverts.
func (n *Node) Mine(key *ecdsa.PrivateKey, calls ...ethereum.CallMsg) error {
	return n.exclusively(func() error {
		chain, pool := n.backend.BlockChain(), n.backend.TxPool()
		var txs []*types.Transaction
		for _, call := range calls {
			tx, err := types.SignNewTx(key, types.LatestSigner(chain.Config()), &types.LegacyTx{
				Nonce:    pool.PoolNonce(crypto.PubkeyToAddress(key.PublicKey)),
				GasPrice: big.NewInt(gasPrice),
				Gas:      call.Gas,
				To:       call.To,
				Value:    call.Value,
				Data:     call.Data,
			})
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
	chain := n.backend.BlockChain()
	for n.backend.TxPool().Has(tx.Hash()) {
		if err := n.seal(n.chainTime(time.Now())); err != nil {
			return err
		}
		if n.head().GasUsed == 0 {
			break // nothing was in its way, so waiting will not help
		}
	}
	place, _ := chain.GetCanonicalTransaction(tx.Hash())
	if place == nil {
		return errors.New("no block took it")
	}
	receipt, err := chain.GetCanonicalReceipt(tx, place.BlockHash, place.BlockIndex, place.Index)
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
