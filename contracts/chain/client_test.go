package chain_test

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/internal/rpctest"
)

// newNode is a mock at block 7 of a chain, on which every address has sent 7 transactions.
func newNode(t *testing.T, chainID uint64) *rpctest.Proxy {
	t.Helper()
	node := rpctest.NewProxy(t, "")
	node.Intercept(func(call rpctest.Call) *rpctest.Answer {
		if call.Method == "eth_chainId" {
			return &rpctest.Answer{Result: hexutil.Uint64(chainID)}
		}
		return &rpctest.Answer{Result: "0x7"}
	})
	return node
}

func nodeThatAnswers(t *testing.T, answer *rpctest.Answer) *rpctest.Proxy {
	t.Helper()
	node := rpctest.NewProxy(t, "")
	node.Intercept(always(answer))
	return node
}

func always(answer *rpctest.Answer) func(rpctest.Call) *rpctest.Answer {
	return func(rpctest.Call) *rpctest.Answer { return answer }
}

func times(n int64, answer *rpctest.Answer) func(rpctest.Call) *rpctest.Answer {
	var calls atomic.Int64
	return func(rpctest.Call) *rpctest.Answer {
		if calls.Add(1) > n {
			return nil
		}
		return answer
	}
}

func refusal(code int, message string) *rpctest.Answer {
	return &rpctest.Answer{Error: &rpctest.Error{Code: code, Message: message}}
}

func pauseFor(retryAfter string) *rpctest.Answer {
	return &rpctest.Answer{Status: http.StatusTooManyRequests, Header: http.Header{"Retry-After": {retryAfter}}}
}

func dial(t *testing.T, urls ...string) *chain.Client {
	t.Helper()
	c, err := chain.Dial(urls...)
	require.NoError(t, err)
	t.Cleanup(c.Close)
	return c
}

func requireAnswer(t *testing.T, c *chain.Client) {
	t.Helper()
	number, err := c.BlockNumber(t.Context())
	require.NoError(t, err)
	require.EqualValues(t, 7, number)
}

func readNonce(ctx context.Context, c *chain.Client) (uint64, error) {
	b := c.Batch(7)
	nonce := b.Nonce(common.Address{1})
	err := b.Run(ctx)
	return nonce.Value, err
}

func TestAFailingNodeIsLeftForTheNext(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]*rpctest.Answer{
		"HTTP 429":        {Status: http.StatusTooManyRequests},
		"HTTP 503":        {Status: http.StatusServiceUnavailable},
		"an HTML page":    {Status: http.StatusOK, Body: "<html>Checking your browser</html>"},
		"an empty body":   {Status: http.StatusOK},
		"no result":       {Status: http.StatusOK, Body: "{}"},
		"a null result":   {},
		"not a number":    {Result: "soon"},
		"a lost reply":    {LoseReply: true},
		"limit exceeded":  refusal(-32005, "limit exceeded"),
		"a spent quota":   refusal(-32000, "Monthly quota reached"),
		"an expired key":  refusal(-32000, "Unauthorized: API key has expired"),
		"a missing API":   refusal(-32601, "the method does not exist"),
		"an unseen block": refusal(-32000, "header not found"),
		"pruned state":    refusal(-32000, "missing trie node 0a1b (path )"),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			bad, good := nodeThatAnswers(t, fault), newNode(t, 97)
			c := dial(t, bad.URL(), good.URL())
			requireAnswer(t, c)
			requireAnswer(t, c)
			require.Equal(t, 1, bad.Count("eth_blockNumber"), "the client stays with the node that works")

			nonce, err := readNonce(t.Context(), dial(t, bad.URL(), good.URL()))
			require.NoError(t, err)
			require.EqualValues(t, 7, nonce)
		})
	}
}

func TestALoneNodeIsAskedAgainButNotForEver(t *testing.T) {
	t.Parallel()
	node := newNode(t, 97)
	c := dial(t, node.URL())
	node.Intercept(times(3, &rpctest.Answer{Status: http.StatusBadGateway}))
	requireAnswer(t, c)

	node.Refuse("eth_getTransactionCount")
	_, err := readNonce(t.Context(), c)
	require.ErrorIs(t, err, chain.ErrUnavailable)
	require.ErrorContains(t, err, "limit exceeded")
	require.Equal(t, 4, node.Count("eth_getTransactionCount"))
}

func TestARealAnswerIsNotAskedForTwice(t *testing.T) {
	t.Parallel()
	// The reason is the contract's text, whatever it sounds like.
	node := nodeThatAnswers(t, &rpctest.Answer{Error: &rpctest.Error{Code: 3, Message: "execution reverted: rate limit", Data: "0x01020304"}})
	_, err := dial(t, node.URL()).Call(t.Context(), ethereum.CallMsg{})
	require.Equal(t, &chain.Revert{Name: "0x01020304", Data: []byte{1, 2, 3, 4}}, err)
	require.Equal(t, 1, node.Count("eth_call"))

	node.Intercept(always(refusal(-32602, "invalid argument 0")))
	_, err = dial(t, node.URL()).Call(t.Context(), ethereum.CallMsg{})
	require.ErrorContains(t, err, "invalid argument 0")
	require.NotErrorIs(t, err, chain.ErrUnavailable)
	require.Equal(t, 2, node.Count("eth_call"))
}

func TestANodeThatAsksForAPauseIsLeftAlone(t *testing.T) {
	t.Parallel()
	for _, retryAfter := range []string{"3600", time.Now().Add(time.Hour).UTC().Format(http.TimeFormat)} {
		limited, other := nodeThatAnswers(t, pauseFor(retryAfter)), newNode(t, 97)
		other.Intercept(times(2, &rpctest.Answer{Status: http.StatusBadGateway}))
		requireAnswer(t, dial(t, limited.URL(), other.URL()))
		require.Equal(t, 1, limited.Count("eth_blockNumber"))

		_, err := dial(t, limited.URL()).BlockNumber(t.Context())
		require.ErrorIs(t, err, chain.ErrUnavailable)
		require.Regexp(t, `rate limited for another (1m0|\d\d)s`, err.Error(), "an hour is cut to a minute")
		require.Equal(t, 2, limited.Count("eth_blockNumber"))
	}
}

func TestAShortPauseIsSatOut(t *testing.T) {
	t.Parallel()
	node := newNode(t, 97)
	reopens := time.Now().Add(time.Second)
	node.Intercept(func(rpctest.Call) *rpctest.Answer {
		if node.Count("eth_blockNumber") == 1 || time.Now().Before(reopens) {
			return pauseFor("1")
		}
		return nil
	})
	requireAnswer(t, dial(t, node.URL()))
	require.Equal(t, 2, node.Count("eth_blockNumber"))
}

func TestAHungNodeDoesNotKeepImpatientCallers(t *testing.T) {
	t.Parallel()
	hung := nodeThatAnswers(t, &rpctest.Answer{Hang: true})
	c := dial(t, hung.URL(), newNode(t, 97).URL())
	ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
	defer cancel()
	_, err := c.BlockNumber(ctx)
	require.ErrorIs(t, err, context.DeadlineExceeded)

	_, err = readNonce(t.Context(), c)
	require.NoError(t, err)
	require.Zero(t, hung.Count("eth_getTransactionCount"))
}

func TestCancellingACallIsNotTheNodesFault(t *testing.T) {
	t.Parallel()
	first, second := newNode(t, 97), newNode(t, 97)
	c := dial(t, first.URL(), second.URL())
	ctx, cancel := context.WithCancel(t.Context())
	remove := first.Intercept(func(rpctest.Call) *rpctest.Answer {
		cancel()
		return &rpctest.Answer{Hang: true}
	})
	_, err := c.BlockNumber(ctx)
	require.ErrorIs(t, err, context.Canceled)

	remove()
	requireAnswer(t, c)
	require.Zero(t, second.Count("eth_blockNumber"))
}

func TestExpectRefusesANodeOfAnotherChain(t *testing.T) {
	t.Parallel()
	wrong := newNode(t, 56)
	err := dial(t, newNode(t, 97).URL(), wrong.URL()).Expect(t.Context(), 97)
	require.ErrorContains(t, err, strings.TrimPrefix(wrong.URL(), "http://")+": wrong chain: it serves chain 56, not 97")

	down := nodeThatAnswers(t, refusal(-32000, "under maintenance"))
	require.ErrorIs(t, dial(t, down.URL()).Expect(t.Context(), 97), chain.ErrUnavailable)
}

func TestANodeThatPassedExpectCannotNameAnotherChain(t *testing.T) {
	t.Parallel()
	node := newNode(t, 97)
	c := dial(t, node.URL())
	require.NoError(t, c.Expect(t.Context(), 97))

	node.Intercept(always(&rpctest.Answer{Result: "0x38"}))
	id, err := c.ChainID(t.Context())
	require.NoError(t, err)
	require.EqualValues(t, 97, id)
}

func TestANodeThatWasDownIsCheckedBeforeItsFirstUse(t *testing.T) {
	t.Parallel()
	right, wrong := newNode(t, 97), newNode(t, 56)
	revive := wrong.Intercept(always(refusal(-32000, "under maintenance")))
	c := dial(t, wrong.URL(), right.URL())
	require.NoError(t, c.Expect(t.Context(), 97))

	revive()
	right.Refuse("eth_sendRawTransaction")
	require.ErrorIs(t, c.SendRaw(t.Context(), []byte{1}), chain.ErrUnavailable)
	require.Zero(t, wrong.Count("eth_sendRawTransaction"))
}

func TestNoErrorHoldsASecretOfTheURL(t *testing.T) {
	t.Parallel()
	const quoted = "SECRET-user SECRET-password /v1/SECRET-path?key=SECRET-query"
	elsewhere := newNode(t, 97)
	hangsUp := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }))
	t.Cleanup(hangsUp.Close)

	for name, url := range map[string]string{
		"a cut connection": hangsUp.URL,
		"an error page":    nodeThatAnswers(t, &rpctest.Answer{Status: http.StatusForbidden, Body: quoted}).URL(),
		"a passing error":  nodeThatAnswers(t, refusal(-32005, "limit exceeded for "+quoted)).URL(),
		"a lasting error":  nodeThatAnswers(t, refusal(-32000, "no project at "+quoted+strings.Repeat(".", 1<<16))).URL(),
		"a redirect": nodeThatAnswers(t, &rpctest.Answer{
			Status: http.StatusTemporaryRedirect, Header: http.Header{"Location": {elsewhere.URL()}},
		}).URL(),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			host := strings.TrimPrefix(url, "http://")
			c := dial(t, "http://SECRET-user:SECRET-password@"+host+"/v1/SECRET-path?key=SECRET-query")
			_, alone := c.BlockNumber(t.Context())
			_, batched := readNonce(t.Context(), c)
			for _, err := range []error{alone, batched} {
				require.ErrorContains(t, err, host)
				require.NotContains(t, err.Error(), "SECRET")
				require.Less(t, len(err.Error()), 500)
			}
		})
	}
}

func TestDialRefusesWhatIsNotAnHTTPURL(t *testing.T) {
	t.Parallel()
	_, err := chain.Dial()
	require.ErrorContains(t, err, "no RPC URL")
	for _, url := range []string{"", "127.0.0.1/SECRET", "ws://127.0.0.1/SECRET", "http:///SECRET", "http://127.0.0.1:port/SECRET"} {
		_, err := chain.Dial(url)
		require.EqualError(t, err, "an RPC URL must start with http:// or https:// and name a host")
	}
}

func TestANullIsNeverAZero(t *testing.T) {
	t.Parallel()
	c := dial(t, nodeThatAnswers(t, &rpctest.Answer{}).URL())
	run := func(add func(*chain.Batch)) func(context.Context) (any, error) {
		return func(ctx context.Context) (any, error) {
			b := c.Batch(7)
			add(b)
			return nil, b.Run(ctx)
		}
	}
	for name, read := range map[string]func(context.Context) (any, error){
		"gas price": func(ctx context.Context) (any, error) { return c.GasPrice(ctx) },
		"block":     func(ctx context.Context) (any, error) { return c.BlockAt(ctx, 7) },
		"head":      func(ctx context.Context) (any, error) { return c.Head(ctx, 10) },
		"call":      func(ctx context.Context) (any, error) { return c.Call(ctx, ethereum.CallMsg{}) },
		"balance":   run(func(b *chain.Batch) { b.Balance(common.Address{1}) }),
		"code":      run(func(b *chain.Batch) { b.Code(common.Address{1}) }),
		"view": run(func(b *chain.Batch) {
			chain.Try(b, common.Address{1}, nil, func([]byte) (int, error) { return 0, errors.New("not reached") })
		}),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			_, err := read(t.Context())
			require.ErrorIs(t, err, chain.ErrUnavailable)
		})
	}
}
