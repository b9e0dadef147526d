// Package node runs one go-ethereum node with no peers, and seals its blocks.
//
// go-ethereum's own development sealer gives each block a later second than its
// parent, so sub-second blocks make its clock race ahead. This one lets blocks
// share a timestamp. It uses exported but unstable parts of go-ethereum: expect
// to adjust it when that module's version changes.
package node

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"net/http"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/core"
	"github.com/ethereum/go-ethereum/core/rawdb"
	"github.com/ethereum/go-ethereum/eth"
	"github.com/ethereum/go-ethereum/eth/ethconfig"
	gethnode "github.com/ethereum/go-ethereum/node"
	"github.com/ethereum/go-ethereum/p2p"
	"github.com/ethereum/go-ethereum/params"
	"github.com/ethereum/go-ethereum/rpc"
)

const (
	gasPrice = params.GWei

	// poolSlotsPerSender is how many transactions one sender may have waiting,
	// in order or not.
	poolSlotsPerSender = 4096
	poolSlots          = 4 * poolSlotsPerSender
)

// ErrInUse reports that another node has the folder open.
var ErrInUse = gethnode.ErrDatadirUsed

var errClosed = errors.New("the chain is closed")

// A Node is one chain. Its methods are safe for concurrent use once Start has returned.
type Node struct {
	stack   *gethnode.Node
	backend *eth.Ethereum
	rpc     *rpc.Server
	http    *http.Server

	// mu orders everything that changes the chain or its pool.
	mu     sync.Mutex
	offset int64 // chain time minus wall-clock time, in seconds
	closed bool
}

// Open locks dir, and touches no chain in it. With no dir, the chain lives in
// memory. The caller must Close the node, whether or not it starts.
func Open(dir string) (*Node, error) {
	// A literal, because go-ethereum's defaults listen on every interface.
	stack, err := gethnode.New(&gethnode.Config{
		Name:    "geth",
		DataDir: dir,
		P2P:     p2p.Config{NoDiscovery: true, NoDial: true},
	})
	if err != nil {
		return nil, err
	}
	return &Node{stack: stack, rpc: rpc.NewServer()}, nil
}

// Start loads the chain, or creates it if there is none, and seals a block.
// It calls genesis only to create the chain, since a large one is costly.
// A new chain's clock starts at startTime, or at the wall clock if that is zero.
func (n *Node) Start(ctx context.Context, chainID uint64, startTime time.Time, genesis func() (*core.Genesis, error)) error {
	exists, err := n.holdsChain(chainID)
	if err != nil {
		return err
	}
	config := ethConfig(chainID)
	if !exists {
		if config.Genesis, err = genesis(); err != nil {
			return fmt.Errorf("prepare genesis: %w", err)
		}
	}
	if n.backend, err = eth.New(n.stack, config); err != nil {
		return fmt.Errorf("load the chain: %w", err)
	}
	config.Genesis = nil // the backend keeps config, and a genesis can be a gigabyte
	if err := n.stack.Start(); err != nil {
		return fmt.Errorf("start the node: %w", err)
	}
	n.backend.SetSynced()
	if err := n.registerAPIs(); err != nil {
		return err
	}
	if err := n.loadOffset(); err != nil {
		return err
	}

	if n.head().Number.Sign() == 0 && !startTime.IsZero() {
		err = n.SealAt(n.head().Time)
	} else {
		err = n.Seal()
	}
	if err != nil {
		return err
	}
	return n.awaitIndex(ctx)
}

// holdsChain reports whether a genesis was committed. go-ethereum writes that
// in one batch, so an interrupted first start counts as no chain.
func (n *Node) holdsChain(chainID uint64) (bool, error) {
	db, err := n.stack.OpenDatabaseWithOptions("chaindata", gethnode.DatabaseOptions{})
	if err != nil {
		return false, fmt.Errorf("open the database: %w", err)
	}
	stored := rawdb.ReadChainConfig(db, rawdb.ReadCanonicalHash(db, 0))
	if err := db.Close(); err != nil {
		return false, fmt.Errorf("close the database: %w", err)
	}
	if stored != nil && stored.ChainID.Uint64() != chainID {
		return false, fmt.Errorf("%s holds chain %s: use another folder", n.stack.DataDir(), stored.ChainID)
	}
	return stored != nil, nil
}

func ethConfig(chainID uint64) *ethconfig.Config {
	config := ethconfig.Defaults
	config.NetworkId = chainID
	config.SyncMode = ethconfig.FullSync
	config.LogNoHistory = true
	config.TransactionHistory = 0 // index them all

	// The default path scheme reopens at block 0 after a kill. This one also
	// answers calls at old blocks.
	config.StateScheme, config.NoPruning = rawdb.HashScheme, true

	// In megabytes; the defaults add up to 4 GB. The snapshot's cache fills only
	// as it is used, and holds all that a census of 341,494 agents reads.
	config.DatabaseCache, config.TrieCleanCache, config.TrieDirtyCache, config.SnapshotCache = 64, 32, 32, 128

	config.TxPool.NoLocals = true
	config.TxPool.AccountSlots, config.TxPool.AccountQueue = poolSlotsPerSender, poolSlotsPerSender
	config.TxPool.GlobalSlots, config.TxPool.GlobalQueue = poolSlots, poolSlots

	// The oracle starts at the price, ignores cheaper tips and caps dearer
	// ones, so it never suggests anything else.
	config.Miner.GasPrice = big.NewInt(gasPrice)
	config.GPO.IgnorePrice, config.GPO.MaxPrice = big.NewInt(gasPrice), big.NewInt(gasPrice)
	return &config
}

// awaitIndex waits for the transaction index. Until it is ready, a query for an
// unknown receipt fails instead of answering null.
func (n *Node) awaitIndex(ctx context.Context) error {
	for !n.backend.BlockChain().TxIndexDone() {
		select {
		case <-ctx.Done():
			return fmt.Errorf("index transactions: %w", ctx.Err())
		case <-time.After(time.Millisecond):
		}
	}
	return nil
}

// exclusively runs change while nothing else can alter the chain or its pool.
func (n *Node) exclusively(change func() error) error {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.closed {
		return errClosed
	}
	return change()
}

// Close drops all connections, stops the node and frees its folder. Later calls do nothing.
func (n *Node) Close() error {
	n.mu.Lock()
	wasClosed := n.closed
	n.closed = true
	n.mu.Unlock()
	if wasClosed {
		return nil
	}
	var err error
	if n.http != nil {
		err = n.http.Close()
	}
	n.rpc.Stop()
	return errors.Join(err, n.stack.Close())
}
