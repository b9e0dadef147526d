package devnet_test

import (
	"context"
	"encoding/json"
	"errors"
	"math/big"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/params"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/contracts/devnet/internal/genesis"
	"github.com/hirehall/hirehall/internal/bindings"
	"github.com/hirehall/hirehall/internal/rpctest"
)

var (
	clientTokenABI = bindings.NewToken()
	clientHolder   = common.Address{0xbe, 0xef}

	clientBareReverter = common.Address{0xc0, 1}
	clientGasBurner    = common.Address{0xc0, 2}
)

// A clientWorld is a chain with a token, and a chain.Client that reaches it through a proxy.
type clientWorld struct {
	*chain.Client
	t            *testing.T
	chain        *devnet.Chain
	proxy        *rpctest.Proxy
	wallet       *chain.Wallet
	token, other common.Address
}

func clientNewWorld(t *testing.T) *clientWorld {
	t.Helper()
	t.Parallel()
	w, key := &clientWorld{t: t}, devnet.Key("minter")
	minter := crypto.PubkeyToAddress(key.PublicKey)
	builder, err := genesis.NewBuilder(97, minter)
	require.NoError(t, err)
	for _, token := range []*common.Address{&w.token, &w.other} {
		*token, err = builder.Deploy(append(common.FromHex(bindings.TokenMetaData.Bin), clientTokenABI.PackConstructor("Test", "T", 18, minter)...))
		require.NoError(t, err)
	}
	alloc := builder.Alloc()
	alloc[minter] = types.Account{Nonce: alloc[minter].Nonce, Balance: big.NewInt(params.Ether)}
	alloc[clientBareReverter] = types.Account{Balance: common.Big0, Code: common.FromHex("5f5ffd")} // revert(0, 0)
	alloc[clientGasBurner] = types.Account{Balance: common.Big0, Code: common.FromHex("fe")}        // invalid

	w.chain, err = devnet.StartChain(devnet.ChainOptions{ID: 97, Alloc: alloc, BlockTime: 10 * time.Millisecond})
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, w.chain.Close()) })
	w.chain.Pause()
	w.proxy = rpctest.NewProxy(t, w.chain.URL())
	w.Client, err = chain.Dial(w.proxy.URL())
	require.NoError(t, err)
	t.Cleanup(w.Close)
	w.wallet = chain.NewWallet(w.Client, key)
	return w
}

func (w *clientWorld) send(msg ethereum.CallMsg) (*types.Receipt, error) {
	w.chain.Resume()
	defer w.chain.Pause()
	return w.wallet.Send(w.t.Context(), msg)
}

// mint gives the holder tokens, and returns the number of the block that did.
func (w *clientWorld) mint(token common.Address, amount int64) uint64 {
	w.t.Helper()
	receipt, err := w.send(ethereum.CallMsg{To: &token, Data: clientTokenABI.PackMint(clientHolder, big.NewInt(amount))})
	require.NoError(w.t, err)
	return receipt.BlockNumber.Uint64()
}

func (w *clientWorld) tokens(b *chain.Batch, holder common.Address) *chain.Result[*big.Int] {
	return chain.View(b, w.token, clientTokenABI.PackBalanceOf(holder), clientTokenABI.UnpackBalanceOf)
}

func (w *clientWorld) answer(method string, answer *rpctest.Answer) (remove func()) {
	return w.proxy.Intercept(func(call rpctest.Call) *rpctest.Answer {
		if call.Method != method {
			return nil
		}
		return answer
	})
}

func TestClientReadsABatchAtItsOwnBlock(t *testing.T) {
	w := clientNewWorld(t)
	first, second := w.mint(w.token, 5), w.mint(w.token, 7)
	for block, want := range map[uint64]struct {
		tokens int64
		nonce  uint64
	}{first - 1: {0, 2}, first: {5, 3}, second: {12, 4}} {
		b := w.Batch(block)
		tokens, nonce, coins := w.tokens(b, clientHolder), b.Nonce(w.wallet.Address()), b.Balance(w.wallet.Address())
		code, noCode := b.Code(clientBareReverter), b.Code(clientHolder)
		require.NoError(t, b.Run(t.Context()))
		require.Equal(t, want.tokens, tokens.Value.Int64())
		require.Equal(t, want.nonce, nonce.Value)
		require.Equal(t, block < first, coins.Value.Int64() == params.Ether)
		require.Equal(t, common.FromHex("5f5ffd"), code.Value)
		require.Empty(t, noCode.Value)
	}

	b := w.Batch(second + 1000)
	w.tokens(b, clientHolder)
	require.ErrorIs(t, b.Run(t.Context()), chain.ErrUnavailable)
}

func TestClientHalvesABatchThatANodeFindsTooLarge(t *testing.T) {
	w := clientNewWorld(t)
	block := w.mint(w.token, 5)
	read := func() (calls int) {
		before, b := w.proxy.Count("eth_call"), w.Batch(block)
		results := make([]*chain.Result[*big.Int], 1000)
		for i := range results {
			results[i] = w.tokens(b, []common.Address{clientHolder, {1}, {2}}[i%3])
		}
		require.NoError(t, b.Run(t.Context()))
		for i, result := range results {
			require.Equal(t, []int64{5, 0, 0}[i%3], result.Value.Int64())
		}
		return w.proxy.Count("eth_call") - before
	}
	require.Equal(t, 3, read(), "400 views go in one call")

	w.proxy.Intercept(func(call rpctest.Call) *rpctest.Answer {
		if len(call.Params[0]) < 60_000 { // 100 views fit, and 200 do not
			return nil
		}
		return &rpctest.Answer{Error: &rpctest.Error{Code: -32002, Message: "request timed out"}}
	})
	require.Equal(t, 3+6+8, read())
}

func TestClientTellsRefusalsFromAnswers(t *testing.T) {
	w := clientNewWorld(t)
	block := w.mint(w.token, 5)
	balanceOf := clientTokenABI.PackBalanceOf(clientHolder)
	for want, call := range map[string]ethereum.CallMsg{
		"no contract answered":                     {To: &clientHolder, Data: balanceOf},
		"reverted without a reason":                {To: &clientBareReverter, Data: balanceOf},
		"reverted with ERC20InsufficientAllowance": {To: &w.token, Data: clientTokenABI.PackTransferFrom(clientHolder, w.token, common.Big1)},
	} {
		for neighbours := range 2 { // alone, and through Multicall3
			b := w.Batch(block)
			refused := chain.Try(b, *call.To, call.Data, clientTokenABI.UnpackBalanceOf)
			var others []*chain.Result[*big.Int]
			for range neighbours {
				others = append(others, w.tokens(b, clientHolder))
			}
			require.NoError(t, b.Run(t.Context()))
			require.EqualError(t, refused.Err, want)
			require.Nil(t, refused.Value)
			for _, other := range others {
				require.EqualValues(t, 5, other.Value.Int64())
			}

			chain.View(b, *call.To, call.Data, clientTokenABI.UnpackBalanceOf)
			for range neighbours {
				w.tokens(b, clientHolder)
			}
			require.ErrorContains(t, b.Run(t.Context()), want)
		}
	}
}

func TestClientNeverTakesSpentGasForARefusal(t *testing.T) {
	w := clientNewWorld(t)
	b := w.Batch(1)
	chain.Try(b, clientGasBurner, nil, clientTokenABI.UnpackBalanceOf)
	w.tokens(b, clientHolder)
	require.ErrorIs(t, b.Run(t.Context()), chain.ErrUnavailable)
}

func TestClientNeverTakesEmptyDataForAnAnswer(t *testing.T) {
	w := clientNewWorld(t)
	w.answer("eth_call", &rpctest.Answer{Result: "0x"})
	b := w.Batch(1)
	w.tokens(b, clientHolder)
	w.tokens(b, clientHolder)
	require.ErrorIs(t, b.Run(t.Context()), chain.ErrNoData)
}

func TestClientFallsBackOnDepthWhenFinalityStalls(t *testing.T) {
	w := clientNewWorld(t)
	parent, err := w.Latest(t.Context())
	require.NoError(t, err)
	for range 20 {
		require.NoError(t, w.chain.Seal())
	}
	child, err := w.BlockAt(t.Context(), parent.Number+1)
	require.NoError(t, err)
	require.Equal(t, parent.Hash, child.Parent)
	latest, err := w.Latest(t.Context())
	require.NoError(t, err)

	headWhen := func(finalized *rpctest.Answer, depth uint64) (chain.Head, error) {
		defer w.proxy.Intercept(func(call rpctest.Call) *rpctest.Answer {
			if string(call.Params[0]) != `"finalized"` {
				return nil
			}
			return finalized
		})()
		return w.Head(t.Context(), depth)
	}
	blockAt := func(number uint64) *rpctest.Answer {
		return &rpctest.Answer{Result: map[string]any{"number": hexutil.Uint64(number), "hash": common.Hash{1}}}
	}
	finalAt := func(number uint64, stalled bool) chain.Head {
		block, err := w.BlockAt(t.Context(), number)
		require.NoError(t, err)
		return chain.Head{Block: latest, Final: number, FinalHash: block.Hash, Stalled: stalled}
	}
	stalled := finalAt(latest.Number-10, true)
	for name, c := range map[string]struct {
		finalized *rpctest.Answer
		depth     uint64
		want      chain.Head
	}{
		"as usual":            {nil, 10, finalAt(latest.Number-2, false)},
		"far behind":          {blockAt(1), 10, stalled},
		"ahead of the latest": {blockAt(latest.Number + 5), 10, stalled},
		"null":                {&rpctest.Answer{}, 10, stalled},
		"an error":            {&rpctest.Answer{Error: &rpctest.Error{Code: -39001, Message: "Unknown block"}}, 10, stalled},
		"a young chain":       {&rpctest.Answer{}, 10_000, finalAt(0, true)},
	} {
		head, err := headWhen(c.finalized, c.depth)
		require.NoError(t, err, name)
		require.Equal(t, c.want, head, name)
	}

	_, err = headWhen(&rpctest.Answer{Error: &rpctest.Error{Code: -32005, Message: "limit exceeded"}}, 10)
	require.ErrorIs(t, err, chain.ErrUnavailable, "a rate limit says nothing of finality")
}

func TestClientGetsLogsFromReceiptsWhereTheyAreRefused(t *testing.T) {
	w := clientNewWorld(t)
	ours, others := w.mint(w.token, 5), w.mint(w.other, 7)
	recent := func(ctx context.Context, from, to uint64, contract common.Address) []types.Log {
		logs, _ := w.RecentLogs(ctx, from, to, contract)
		return logs
	}
	logs := recent(t.Context(), 0, others, w.token)
	require.Len(t, logs, 1)
	require.Equal(t, ours, logs[0].BlockNumber)

	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	require.Empty(t, recent(cancelled, ours, ours, w.token))
	require.Equal(t, logs, recent(t.Context(), ours, ours, w.token), "a cancelled call is no refusal")
	require.Zero(t, w.proxy.Count("eth_getBlockReceipts"))

	w.proxy.Refuse("eth_getLogs")
	require.Equal(t, logs, recent(t.Context(), 0, ours, w.token))
	require.Empty(t, recent(t.Context(), others, others, w.token))
	require.Equal(t, 3, w.proxy.Count("eth_getLogs"), "a refusal is remembered")

	w.proxy.Refuse("eth_getBlockReceipts")
	before := w.proxy.Count("eth_getBlockReceipts")
	for range 2 {
		require.Empty(t, recent(t.Context(), 0, ours, w.token))
	}
	require.Equal(t, before+1, w.proxy.Count("eth_getBlockReceipts"))
}

func TestClientWalletSendsConcurrentCallersInTurn(t *testing.T) {
	w := clientNewWorld(t)
	w.chain.Resume()
	errs := make([]error, 5)
	var sends sync.WaitGroup
	for i := range errs {
		sends.Go(func() {
			_, errs[i] = w.wallet.Send(t.Context(), ethereum.CallMsg{To: &clientHolder, Value: common.Big1})
		})
	}
	sends.Wait()
	require.NoError(t, errors.Join(errs...))

	latest, err := w.BlockNumber(t.Context())
	require.NoError(t, err)
	b := w.Batch(latest)
	coins := b.Balance(clientHolder)
	require.NoError(t, b.Run(t.Context()))
	require.EqualValues(t, len(errs), coins.Value.Int64())
}

func TestClientWalletNamesARevert(t *testing.T) {
	w := clientNewWorld(t)
	overdraft := ethereum.CallMsg{To: &w.token, Data: clientTokenABI.PackTransfer(clientHolder, common.Big1)}
	var revert *chain.Revert
	_, err := w.send(overdraft)
	require.ErrorAs(t, err, &revert)
	require.Equal(t, "ERC20InsufficientBalance", revert.Name)
	require.Zero(t, w.proxy.Count("eth_sendRawTransaction"), "the estimate found it")

	overdraft.Gas = 100_000
	receipt, err := w.send(overdraft)
	require.ErrorContains(t, err, receipt.TxHash.Hex()+" reverted with ERC20InsufficientBalance")

	_, err = w.send(ethereum.CallMsg{To: &clientHolder, Gas: params.TxGas, Value: big.NewInt(2 * params.Ether)})
	require.ErrorIs(t, err, chain.ErrNoFunds)
}

func TestClientWalletSurvivesALostReply(t *testing.T) {
	for name, mined := range map[string]bool{"while it waits": false, "after it is mined": true} {
		t.Run(name, func(t *testing.T) {
			w := clientNewWorld(t)
			w.proxy.Intercept(func(call rpctest.Call) *rpctest.Answer {
				switch sends := w.proxy.Count("eth_sendRawTransaction"); {
				case call.Method == "eth_sendRawTransaction" && sends == 1:
					return &rpctest.Answer{LoseReply: true}
				case sends == 2 && (mined || call.Method != "eth_sendRawTransaction"):
					if err := w.chain.Seal(); err != nil {
						t.Error(err)
					}
				}
				return nil
			})
			receipt, err := w.wallet.Send(t.Context(), ethereum.CallMsg{To: &clientHolder, Value: common.Big1})
			require.NoError(t, err)
			require.Equal(t, types.ReceiptStatusSuccessful, receipt.Status)
			require.Equal(t, 2, w.proxy.Count("eth_sendRawTransaction"))
		})
	}
}

func TestClientWalletThatStopsWaitingNamesItsTransaction(t *testing.T) {
	w := clientNewWorld(t)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	watched := make(chan json.RawMessage, 1)
	w.proxy.Intercept(func(call rpctest.Call) *rpctest.Answer {
		if call.Method == "eth_getTransactionReceipt" && ctx.Err() == nil {
			watched <- call.Params[0]
			cancel()
		}
		return nil
	})
	_, err := w.wallet.Send(ctx, ethereum.CallMsg{To: &clientHolder})
	require.ErrorIs(t, err, context.Canceled)
	var hash common.Hash
	require.NoError(t, json.Unmarshal(<-watched, &hash))
	require.ErrorContains(t, err, hash.Hex()+" was sent but not seen mined")
}
