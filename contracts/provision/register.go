package provision

import (
	"context"
	"crypto/ecdsa"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/hirehall/hirehall/contracts/chain"
)

const (
	minedPoll = 200 * time.Millisecond
	minedWait = 2 * time.Minute
)

// FindIdentity returns the id of the newest identity that an address has
// registered for itself, or nil. It needs only Client and Identity.
func (n Network) FindIdentity(ctx context.Context, block uint64, owner common.Address) (*uint64, error) {
	id, err := n.searchIdentity(ctx, block, owner)
	if err != nil {
		return nil, fmt.Errorf("look for an identity of %s in the registry at %s: %w", owner, n.Identity, err)
	}
	if id == nil {
		return nil, nil
	}
	return &id.number, nil
}

// Register returns the id of the key's identity, which it registers at the key's
// own expense if there is none. It needs only Client and Identity.
//
// The transaction's nonce is read at the block that showed no identity. So if an
// earlier run's transaction is still on its way, only one of the two is mined.
func (n Network) Register(ctx context.Context, key *ecdsa.PrivateKey, uri string) (agentID uint64, err error) {
	if len(uri) > maxURIBytes {
		return 0, fmt.Errorf("the agent URI has %d bytes, and the limit is %d", len(uri), maxURIBytes)
	}
	owner := crypto.PubkeyToAddress(key.PublicKey)
	block, nonce, err := n.txCount(ctx, owner)
	if err != nil {
		return 0, err
	}
	id, err := n.FindIdentity(ctx, block, owner)
	if err == nil && id == nil {
		if block, err = n.sendRegistration(ctx, key, nonce, uri); err == nil {
			id, err = n.FindIdentity(ctx, block, owner)
		}
	}
	switch {
	case err != nil:
		return 0, err
	case id == nil:
		return 0, fmt.Errorf("transaction number %d of %s was mined, but registered no identity: try again", nonce, owner)
	}
	return *id, nil
}

// sendRegistration returns a block by which the nonce has been used, by this transaction or another.
func (n Network) sendRegistration(ctx context.Context, key *ecdsa.PrivateKey, nonce uint64, uri string) (block uint64, err error) {
	owner := crypto.PubkeyToAddress(key.PublicKey)
	msg := ethereum.CallMsg{From: owner, To: &n.Identity, Data: identityABI.PackRegister1(uri)}
	if msg.Gas, err = n.Client.EstimateGas(ctx, msg); err != nil {
		return 0, err
	}
	price, err := n.Client.GasPrice(ctx)
	if err != nil {
		return 0, err
	}
	chainID, err := n.Client.ChainID(ctx)
	if err != nil {
		return 0, err
	}
	tx, err := chain.Sign(key, chainID, nonce, price, msg)
	if err != nil {
		return 0, err
	}
	raw, err := tx.MarshalBinary()
	if err != nil {
		return 0, err
	}
	wait, failure := minedWait, fmt.Errorf("transaction %s was sent but not seen mined, and may still be", tx.Hash())
	if err := n.Client.SendRaw(ctx, raw); err != nil { // perhaps because an earlier run's has the nonce
		wait, failure = minedWait/12, fmt.Errorf("send transaction %s: %w", tx.Hash(), err)
	}
	ctx, cancel := context.WithTimeout(ctx, wait)
	defer cancel()
	for {
		if block, count, err := n.txCount(ctx, owner); err == nil && count > nonce {
			return block, nil
		}
		select {
		case <-time.After(minedPoll):
		case <-ctx.Done():
			return 0, failure
		}
	}
}

func (n Network) txCount(ctx context.Context, address common.Address) (block, count uint64, err error) {
	if block, err = n.Client.BlockNumber(ctx); err != nil {
		return 0, 0, err
	}
	b := n.Client.Batch(block)
	nonce := b.Nonce(address)
	err = b.Run(ctx)
	return block, nonce.Value, err
}
