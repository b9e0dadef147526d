package census_test

import (
	"encoding/json"
	"fmt"
	"math/big"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/common/math"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/signer/core/apitypes"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/internal/bindings"
	"github.com/hirehall/hirehall/internal/rpctest"
	"github.com/hirehall/hirehall/marketplace/internal/money"
)

// A moneyWorld is a market chain on which "seller" has traded. Its first and last blocks have no logs.
type moneyWorld struct {
	evm
	all money.Query
}

// moneyStory is the seller's transfers, as moneyLines puts them.
var moneyStory = []string{"buyer>seller 2.50 x402", "buyer>seller 1.00", "seller>shop 0.25"}

func moneyStart(t *testing.T) moneyWorld {
	t.Helper()
	w := moneyWorld{evm: startEVM(t)}
	coin, at := bindings.NewStablecoin(), w.Contracts.Stablecoin
	buyer, seller := roleAddress("buyer"), roleAddress("seller")
	require.NoError(t, w.Fund(t.Context(), buyer))
	require.NoError(t, w.Fund(t.Context(), seller))
	w.transact("owner", at, coin.PackMint(buyer, big.NewInt(10e6)))
	w.transact("owner", at, w.authorize("buyer", seller, 2.5e6))
	w.transact("buyer", at, coin.PackTransfer(seller, big.NewInt(1e6)))
	w.transact("buyer", at, coin.PackTransfer(seller, common.Big0))
	w.transact("seller", at, coin.PackTransfer(roleAddress("shop"), big.NewInt(0.25e6)))
	require.NoError(t, w.Market.Seal())
	w.all = money.Query{Wallets: []common.Address{seller}, From: 1, To: w.height()}
	return w
}

// authorize returns the calldata by which anyone can settle a payment that role has signed.
func (w moneyWorld) authorize(role string, to common.Address, value int64) []byte {
	from, nonce, amount := roleAddress(role), common.Hash{1}, big.NewInt(value)
	digest, _, err := apitypes.TypedDataAndHash(apitypes.TypedData{
		Types: apitypes.Types{
			"EIP712Domain": {{Name: "name", Type: "string"}, {Name: "version", Type: "string"}, {Name: "chainId", Type: "uint256"}, {Name: "verifyingContract", Type: "address"}},
			"TransferWithAuthorization": {
				{Name: "from", Type: "address"},
				{Name: "to", Type: "address"},
				{Name: "value", Type: "uint256"},
				{Name: "validAfter", Type: "uint256"},
				{Name: "validBefore", Type: "uint256"},
				{Name: "nonce", Type: "bytes32"},
			},
		},
		PrimaryType: "TransferWithAuthorization",
		Domain: apitypes.TypedDataDomain{
			Name: "Hirehall demo dollar", Version: "1", ChainId: math.NewHexOrDecimal256(int64(w.Market.ID())), VerifyingContract: w.Contracts.Stablecoin.Hex(),
		},
		Message: apitypes.TypedDataMessage{"from": from.Hex(), "to": to.Hex(), "value": amount, "validAfter": "0", "validBefore": math.MaxBig256, "nonce": nonce.Hex()},
	})
	require.NoError(w.t, err)
	signature, err := crypto.Sign(digest, devnet.Key(role))
	require.NoError(w.t, err)
	return bindings.NewStablecoin().PackTransferWithAuthorization(from, to, amount, common.Big0, math.MaxBig256, nonce, signature[64]+27, [32]byte(signature), [32]byte(signature[32:]))
}

// reader reaches the chain through as many proxies as it is asked for.
func (w moneyWorld) reader(t *testing.T, count int) (*money.Reader, []*rpctest.Proxy) {
	t.Helper()
	var (
		nodes []*rpctest.Proxy
		urls  []string
	)
	for i := range count {
		nodes = append(nodes, rpctest.NewProxy(t, w.Market.URL()))
		urls = append(urls, nodes[i].URL())
	}
	return money.NewReader(dial(t, urls...), []common.Address{w.Contracts.Stablecoin}, w.Contracts.PriceFeed), nodes
}

// onLogs has a node answer eth_getLogs by a rule, which is given the width of the range and the true logs.
func (w moneyWorld) onLogs(node *rpctest.Proxy, rule func(width uint64, logs []types.Log) *rpctest.Answer) (remove func()) {
	return node.Intercept(func(call rpctest.Call) *rpctest.Answer {
		if call.Method != "eth_getLogs" {
			return nil
		}
		var (
			filter struct{ FromBlock, ToBlock hexutil.Uint64 }
			logs   []types.Log
		)
		if json.Unmarshal(call.Params[0], &filter) != nil || w.eth.Client().CallContext(w.t.Context(), &logs, call.Method, call.Params[0]) != nil {
			return nil
		}
		return rule(uint64(filter.ToBlock-filter.FromBlock+1), logs)
	})
}

func moneyNoLogs(uint64, []types.Log) *rpctest.Answer { return &rpctest.Answer{Result: []types.Log{}} }

func moneyFirstLog(_ uint64, logs []types.Log) *rpctest.Answer {
	return &rpctest.Answer{Result: logs[:min(1, len(logs))]}
}

// moneyPrune has a node keep no state from before a block.
func moneyPrune(node *rpctest.Proxy, oldest uint64) {
	node.Intercept(func(call rpctest.Call) *rpctest.Answer {
		var block hexutil.Uint64
		if call.Method != "eth_call" || json.Unmarshal(call.Params[1], &block) != nil || uint64(block) >= oldest {
			return nil
		}
		return &rpctest.Answer{Error: &rpctest.Error{Code: -32000, Message: "missing trie node"}}
	})
}

func moneyText(dollars *big.Int) string {
	return new(big.Rat).SetFrac(dollars, big.NewInt(1e18)).FloatString(2)
}

func moneyLines(s money.Stretch) (lines []string) {
	names := map[common.Address]string{{}: "mint"}
	for _, role := range []string{"buyer", "seller", "shop"} {
		names[roleAddress(role)] = role
	}
	for _, t := range s.Transfers {
		lines = append(lines, fmt.Sprintf("%s>%s %s%s", names[t.From], names[t.To], moneyText(t.Dollars), map[bool]string{true: " x402"}[t.X402]))
	}
	return lines
}
