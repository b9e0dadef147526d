package devnet_test

import (
	"math/big"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/ethereum/go-ethereum/params"
	"github.com/ethereum/go-ethereum/rpc"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/devnet"
)

const bareChainID = 31337

// probedChain is a chain together with a client of its HTTP endpoint.
type probedChain struct {
	*devnet.Chain
	t   *testing.T
	eth *ethclient.Client
}

// bareOptions describe a chain on which "alice" and "bob" hold coins.
func bareOptions(dir string) devnet.ChainOptions {
	rich := types.Account{Balance: big.NewInt(params.Ether)}
	return devnet.ChainOptions{
		ID:    bareChainID,
		Dir:   dir,
		Alloc: types.GenesisAlloc{roleAddress("alice"): rich, roleAddress("bob"): rich},
	}
}

func startProbed(t *testing.T, options devnet.ChainOptions) probedChain {
	t.Helper()
	c, err := devnet.StartChain(options)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, c.Close()) })
	return probeChain(t, c)
}

func probeChain(t *testing.T, c *devnet.Chain) probedChain {
	t.Helper()
	eth, err := ethclient.DialContext(t.Context(), c.URL())
	require.NoError(t, err)
	t.Cleanup(eth.Close)
	return probedChain{Chain: c, t: t, eth: eth}
}

func roleAddress(role string) common.Address {
	return crypto.PubkeyToAddress(devnet.Key(role).PublicKey)
}

func (c probedChain) header(number rpc.BlockNumber) *types.Header {
	c.t.Helper()
	header, err := c.eth.HeaderByNumber(c.t.Context(), big.NewInt(number.Int64()))
	require.NoError(c.t, err)
	return header
}

func (c probedChain) head() *types.Header { return c.header(rpc.LatestBlockNumber) }

func (c probedChain) height() uint64 { return c.head().Number.Uint64() }

func (c probedChain) sealBlocks(count int) {
	c.t.Helper()
	for range count {
		require.NoError(c.t, c.Seal())
	}
}

func (c probedChain) sign(role string, data types.TxData) *types.Transaction {
	return types.MustSignNewTx(devnet.Key(role), types.LatestSignerForChainID(new(big.Int).SetUint64(c.ID())), data)
}

// payment gives "carol" 1 wei on the bare chain.
func payment(role string, nonce uint64) *types.Transaction {
	return types.MustSignNewTx(devnet.Key(role), types.LatestSignerForChainID(big.NewInt(bareChainID)), &types.LegacyTx{
		Nonce: nonce, To: new(roleAddress("carol")), Value: common.Big1, Gas: params.TxGas, GasPrice: big.NewInt(params.GWei),
	})
}

// pay leaves a payment in the pool.
func (c probedChain) pay(role string, nonce uint64) common.Hash {
	c.t.Helper()
	tx := payment(role, nonce)
	require.NoError(c.t, c.eth.SendTransaction(c.t.Context(), tx))
	return tx.Hash()
}

func (c probedChain) receipt(tx common.Hash) *types.Receipt {
	c.t.Helper()
	receipt, err := c.eth.TransactionReceipt(c.t.Context(), tx)
	require.NoError(c.t, err)
	return receipt
}

func (c probedChain) balance(account common.Address) *big.Int {
	c.t.Helper()
	balance, err := c.eth.BalanceAt(c.t.Context(), account, nil)
	require.NoError(c.t, err)
	return balance
}

func (c probedChain) request(method string, args ...any) error {
	return c.eth.Client().CallContext(c.t.Context(), nil, method, args...)
}
