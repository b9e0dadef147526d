package devnet_test

import (
	"math/big"
	"net/http"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/ethereum/go-ethereum/params"
	"github.com/ethereum/go-ethereum/rpc"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/devnet"
)

func TestWebsocketAnnouncesEachBlock(t *testing.T) {
	t.Parallel()
	c := startProbed(t, bareOptions(""))
	ws, err := ethclient.DialContext(t.Context(), websocketURL(c))
	require.NoError(t, err)
	defer ws.Close()
	heads := make(chan *types.Header)
	subscription, err := ws.SubscribeNewHead(t.Context(), heads)
	require.NoError(t, err)

	for range 3 {
		c.sealBlocks(1)
		require.Equal(t, c.head().Hash(), (<-heads).Hash())
	}
	require.NoError(t, c.Close())
	require.Error(t, <-subscription.Err(), "closing the chain ends the subscription")
}

func TestOnlyExtensionsAndLocalPagesMayCall(t *testing.T) {
	t.Parallel()
	c := startProbed(t, bareOptions(""))
	for origin, allowed := range map[string]bool{
		"chrome-extension://abcdefghijklmnopabcdefghijklmnop":  true,
		"moz-extension://0a1b2c3d-0000-4000-8000-0123456789ab": true,
		"http://localhost":              true,
		"http://localhost:5173":         true,
		"https://127.0.0.1:8080":        true,
		"http://[::1]:8080":             true,
		"https://site.example":          false,
		"http://localhost.site.example": false,
		"null":                          false,
	} {
		preflight, err := http.NewRequestWithContext(t.Context(), http.MethodOptions, c.URL(), nil)
		require.NoError(t, err)
		preflight.Header.Set("Origin", origin)
		preflight.Header.Set("Access-Control-Request-Method", http.MethodPost)
		preflight.Header.Set("Access-Control-Request-Headers", "content-type")
		response, err := http.DefaultClient.Do(preflight)
		require.NoError(t, err)
		require.NoError(t, response.Body.Close())
		require.Equal(t, allowed, response.Header.Get("Access-Control-Allow-Origin") != "", origin)

		ws, err := rpc.DialWebsocket(t.Context(), websocketURL(c), origin)
		if !allowed {
			require.ErrorContains(t, err, "403", origin)
			continue
		}
		require.NoError(t, err, origin)
		ws.Close()
	}
}

func TestOnlyLocalHostNamesAreServed(t *testing.T) {
	t.Parallel()
	c := startProbed(t, bareOptions(""))
	for host, status := range map[string]int{"localhost:1": http.StatusOK, "127.0.0.1": http.StatusOK, "site.example": http.StatusForbidden} {
		request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, c.URL(), strings.NewReader(`{"jsonrpc":"2.0","id":1,"method":"eth_chainId"}`))
		require.NoError(t, err)
		request.Host = host
		request.Header.Set("Content-Type", "application/json")
		response, err := http.DefaultClient.Do(request)
		require.NoError(t, err)
		require.NoError(t, response.Body.Close())
		require.Equal(t, status, response.StatusCode, host)
	}
}

func TestAWalletsMethodsAreServedAndAnOperatorsAreNot(t *testing.T) {
	t.Parallel()
	c := startProbed(t, bareOptions(""))
	for method, want := range map[string]string{
		"eth_chainId": "0x7a69", "net_version": "31337", "eth_gasPrice": "0x3b9aca00", "web3_clientVersion": "hirehall-devnet",
	} {
		var got string
		require.NoError(t, c.eth.Client().CallContext(t.Context(), &got, method))
		require.Equal(t, want, got)
	}
	_, err := c.eth.TransactionReceipt(t.Context(), common.Hash{1})
	require.ErrorIs(t, err, ethereum.NotFound, "the index is ready from the start")

	modules, err := c.eth.Client().SupportedModules()
	require.NoError(t, err)
	require.Equal(t, map[string]string{"dev": "1.0", "eth": "1.0", "net": "1.0", "rpc": "1.0", "web3": "1.0"}, modules)
}

func TestPendingNonceCountsEverySend(t *testing.T) {
	t.Parallel()
	c := startProbed(t, bareOptions(""))
	for sent := range uint64(50) {
		nonce, err := c.eth.PendingNonceAt(t.Context(), roleAddress("alice"))
		require.NoError(t, err)
		require.Equal(t, sent, nonce)
		c.pay("alice", nonce)
	}
}

func TestATransactionWithoutAChainIDIsRefused(t *testing.T) {
	t.Parallel()
	c := startProbed(t, bareOptions(""))
	tx := types.MustSignNewTx(devnet.Key("alice"), types.HomesteadSigner{}, &types.LegacyTx{
		To: new(roleAddress("bob")), Gas: params.TxGas, GasPrice: big.NewInt(params.GWei),
	})
	require.ErrorContains(t, c.eth.SendTransaction(t.Context(), tx), "replay-protected")
}

func TestDevAdvanceTakesANumberOrAQuantity(t *testing.T) {
	t.Parallel()
	c := startProbed(t, bareOptions(""))
	require.NoError(t, c.request("dev_advance", 900))
	require.NoError(t, c.request("dev_advance", "0x64"))
	for _, bad := range []any{-1, 1.5, "soon", "900", 1e30, true} {
		require.ErrorContains(t, c.request("dev_advance", bad), "seconds must be a whole number", bad)
	}
	require.ErrorContains(t, c.request("dev_advance"), "missing value")
	require.ErrorContains(t, c.request("dev_advance", 1<<40), "20 years")
	c.requireClockAhead(1000, 1000)
}

func TestDevFundWorksOnEitherChain(t *testing.T) {
	t.Parallel()
	d, buyer := startTestDevnet(t, devnet.Options{}), roleAddress("buyer")
	require.NoError(t, d.market.request("dev_fund", buyer))
	require.NoError(t, d.escrow.request("dev_fund", buyer.Hex()))
	require.ErrorContains(t, d.escrow.request("dev_fund", "0x1234"), "not an address")
	d.requireFunded(buyer, 2)
}

func websocketURL(c probedChain) string { return "ws" + strings.TrimPrefix(c.URL(), "http") }
