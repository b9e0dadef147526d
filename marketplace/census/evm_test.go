// The tests in this package are of the marketplace's other readers of a chain, money
// and bap578. They need an EVM, and share the census's binary, which already links one.
package census_test

import (
	"math/big"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/ethereum/go-ethereum/params"
	"github.com/ethereum/go-ethereum/rpc"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/devnet"
)

// An evm is a devnet whose market chain seals only what a test sends.
type evm struct {
	*devnet.Devnet
	t   *testing.T
	eth *ethclient.Client
}

func startEVM(t *testing.T) evm {
	t.Helper()
	net, err := devnet.Start(t.Context(), devnet.Options{BlockTime: time.Hour})
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, net.Close()) })
	eth, err := ethclient.DialContext(t.Context(), net.Market.URL())
	require.NoError(t, err)
	t.Cleanup(eth.Close)
	return evm{net, t, eth}
}

func roleAddress(role string) common.Address {
	return crypto.PubkeyToAddress(devnet.Key(role).PublicKey)
}

// transact mines a call, which must succeed.
func (e evm) transact(role string, to common.Address, data []byte) {
	e.t.Helper()
	nonce, err := e.eth.PendingNonceAt(e.t.Context(), roleAddress(role))
	require.NoError(e.t, err)
	tx := types.MustSignNewTx(devnet.Key(role), types.LatestSignerForChainID(new(big.Int).SetUint64(e.Market.ID())),
		&types.LegacyTx{Nonce: nonce, To: &to, Data: data, Gas: 1_000_000, GasPrice: big.NewInt(params.GWei)})
	require.NoError(e.t, e.eth.SendTransaction(e.t.Context(), tx))
	require.NoError(e.t, e.Market.Seal())
	receipt, err := e.eth.TransactionReceipt(e.t.Context(), tx.Hash())
	require.NoError(e.t, err)
	require.Equal(e.t, types.ReceiptStatusSuccessful, receipt.Status)
}

func (e evm) header(number rpc.BlockNumber) *types.Header {
	e.t.Helper()
	header, err := e.eth.HeaderByNumber(e.t.Context(), big.NewInt(number.Int64()))
	require.NoError(e.t, err)
	return header
}

func (e evm) height() uint64 { return e.header(rpc.LatestBlockNumber).Number.Uint64() }

func dial(t *testing.T, urls ...string) *chain.Client {
	t.Helper()
	client, err := chain.Dial(urls...)
	require.NoError(t, err)
	t.Cleanup(client.Close)
	return client
}
