package census_test

import (
	"math/big"
	"net/http"
	"slices"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/rpc"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/internal/bindings"
	"github.com/hirehall/hirehall/internal/rpctest"
	"github.com/hirehall/hirehall/marketplace/internal/money"
)

func TestTheCoinCountsOnlyAtAPriceThatIsFreshAndPositive(t *testing.T) {
	t.Parallel()
	w := moneyStart(t)
	require.NoError(t, w.Fund(t.Context(), roleAddress("holder")))
	client, wallets := dial(t, w.Market.URL()), []common.Address{roleAddress("holder"), roleAddress("shop")}
	check := func(feed common.Address, holder string, unpriced bool) {
		t.Helper()
		balances, err := money.NewReader(client, []common.Address{w.Contracts.Stablecoin}, feed).Balances(t.Context(), wallets)
		require.NoError(t, err)
		require.Equal(t, []any{holder, unpriced}, []any{moneyText(balances[0].Dollars), balances[0].Unpriced})
		require.Equal(t, []any{"0.25", false}, []any{moneyText(balances[1].Dollars), balances[1].Unpriced}, "a wallet with no coin needs no price")
	}
	set := func(answer int64, age uint64) {
		w.transact("owner", w.Contracts.PriceFeed, bindings.NewPriceFeed().PackSet(big.NewInt(answer), new(big.Int).SetUint64(w.header(rpc.LatestBlockNumber).Time-age)))
	}
	check(w.Contracts.PriceFeed, "60000.00", false)
	check(common.Address{}, "0.00", true)
	check(roleAddress("nobody"), "0.00", true)
	set(2e8, 24*3600)
	check(w.Contracts.PriceFeed, "200.00", false)
	set(2e8, 26*3600)
	check(w.Contracts.PriceFeed, "0.00", true)
	set(-2e8, 0)
	check(w.Contracts.PriceFeed, "0.00", true)

	_, err := money.NewReader(client, []common.Address{roleAddress("nobody")}, common.Address{}).Balances(t.Context(), wallets)
	require.ErrorIs(t, err, chain.ErrNoData, "a stablecoin that is not there is no balance of 0")
}

func TestTransfersAreCoveredOnlyWhenTheyCanBeBelieved(t *testing.T) {
	t.Parallel()
	w := moneyStart(t)
	run := func(name string, nodes int, test func(*testing.T, *money.Reader, []*rpctest.Proxy)) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r, proxies := w.reader(t, nodes)
			test(t, r, proxies)
		})
	}
	whole := func(t *testing.T, r *money.Reader, crossChecked bool) money.Stretch {
		t.Helper()
		s, err := r.Transfers(t.Context(), w.all)
		require.NoError(t, err)
		require.Equal(t, moneyStory, moneyLines(s))
		require.Equal(t, []any{w.all.From, w.all.To, crossChecked}, []any{s.From.Number, s.To.Number, s.CrossChecked})
		return s
	}
	fails := func(t *testing.T, r *money.Reader, q money.Query, want error) {
		t.Helper()
		_, err := r.Transfers(t.Context(), q)
		require.ErrorIs(t, err, want)
	}

	run("one node, whose logs have no times", 1, func(t *testing.T, r *money.Reader, nodes []*rpctest.Proxy) {
		t.Helper()
		dated := whole(t, r, false)
		require.Equal(t, "3.25", moneyText(dated.Closing[roleAddress("seller")]))
		require.EqualValues(t, w.header(rpc.BlockNumber(dated.Transfers[0].Block)).Time, dated.Transfers[0].At.Unix())
		w.onLogs(nodes[0], func(_ uint64, logs []types.Log) *rpctest.Answer {
			for i := range logs {
				logs[i].BlockTimestamp = 0
			}
			return &rpctest.Answer{Result: logs}
		})
		require.Equal(t, dated.Transfers, whole(t, r, false).Transfers)
	})
	run("both ends are wallets", 1, func(t *testing.T, r *money.Reader, _ []*rpctest.Proxy) {
		t.Helper()
		s, err := r.Transfers(t.Context(), money.Query{Wallets: []common.Address{roleAddress("buyer"), roleAddress("seller")}, From: 1, To: w.all.To})
		require.NoError(t, err)
		require.Equal(t, append([]string{"mint>buyer 10.00"}, moneyStory...), moneyLines(s))
	})
	for name, lie := range map[string]func(uint64, []types.Log) *rpctest.Answer{"empty": moneyNoLogs, "cut": moneyFirstLog} {
		run("one node's logs are "+name, 1, func(t *testing.T, r *money.Reader, nodes []*rpctest.Proxy) {
			t.Helper()
			heal := w.onLogs(nodes[0], lie)
			fails(t, r, w.all, money.ErrInDoubt)
			heal()
			whole(t, r, false)
		})
		for liar := range 2 {
			run("one of two nodes' logs are "+name, 2, func(t *testing.T, r *money.Reader, nodes []*rpctest.Proxy) {
				t.Helper()
				heal := w.onLogs(nodes[liar], lie)
				fails(t, r, w.all, money.ErrInDoubt)
				heal()
				whole(t, r, true)
			})
		}
	}
	run("two empty answers do not outvote a full one", 3, func(t *testing.T, r *money.Reader, nodes []*rpctest.Proxy) {
		t.Helper()
		w.onLogs(nodes[1], moneyNoLogs)
		heal := w.onLogs(nodes[2], moneyNoLogs)
		fails(t, r, w.all, money.ErrInDoubt)
		heal()
		whole(t, r, true)
	})
	run("without old state, a kept balance shows a cut", 1, func(t *testing.T, r *money.Reader, nodes []*rpctest.Proxy) {
		t.Helper()
		moneyPrune(nodes[0], w.all.To)
		whole(t, r, false)
		w.onLogs(nodes[0], moneyFirstLog)
		q := w.all
		q.Opening = map[common.Address]*big.Int{roleAddress("seller"): new(big.Int)}
		fails(t, r, q, money.ErrInDoubt)
	})
	run("a header shows that two nodes have dropped old logs", 2, func(t *testing.T, r *money.Reader, nodes []*rpctest.Proxy) {
		t.Helper()
		w.onLogs(nodes[0], moneyNoLogs)
		w.onLogs(nodes[1], moneyNoLogs)
		q := w.all
		q.To-- // the last transfer's block
		fails(t, r, q, money.ErrNoLogs)
	})
	run("a log that was not asked for", 1, func(t *testing.T, r *money.Reader, nodes []*rpctest.Proxy) {
		t.Helper()
		w.onLogs(nodes[0], func(_ uint64, logs []types.Log) *rpctest.Answer {
			return &rpctest.Answer{Result: append(logs, types.Log{Address: w.Contracts.Stablecoin, BlockNumber: 2, Topics: []common.Hash{}})}
		})
		fails(t, r, w.all, money.ErrNoLogs)
	})
	run("a node that lacks the last block is not asked for its logs", 1, func(t *testing.T, r *money.Reader, nodes []*rpctest.Proxy) {
		t.Helper()
		q := w.all
		q.To++
		fails(t, r, q, money.ErrNoLogs)
		require.Zero(t, nodes[0].Count("eth_getLogs"))
	})
	run("a node that refuses is left alone", 1, func(t *testing.T, r *money.Reader, nodes []*rpctest.Proxy) {
		t.Helper()
		heal := nodes[0].Refuse("eth_getLogs")
		fails(t, r, w.all, money.ErrNoLogs)
		heal()
		fails(t, r, w.all, money.ErrResting)
		require.Equal(t, 1, nodes[0].Count("eth_getLogs"))

		q := w.all
		q.Insist = true
		_, err := r.Transfers(t.Context(), q)
		require.NoError(t, err)
	})
	run("a second node that never serves logs holds nothing up", 2, func(t *testing.T, r *money.Reader, nodes []*rpctest.Proxy) {
		t.Helper()
		w.onLogs(nodes[0], func(uint64, []types.Log) *rpctest.Answer { return &rpctest.Answer{Status: http.StatusBadRequest} })
		whole(t, r, false)
		asked := nodes[0].Count("eth_getLogs")
		whole(t, r, false)
		require.Equal(t, asked, nodes[0].Count("eth_getLogs"))
	})
	run("a second node that has served logs is waited for", 2, func(t *testing.T, r *money.Reader, nodes []*rpctest.Proxy) {
		t.Helper()
		whole(t, r, true)
		nodes[1].Refuse("eth_getLogs")
		fails(t, r, w.all, money.ErrNoLogs)
	})

	for name, refusal := range map[string]rpctest.Answer{
		"a range error": {Error: &rpctest.Error{Code: -32000, Message: "exceed maximum block range: 3"}},
		"many results":  {Error: &rpctest.Error{Code: -32005, Message: "query returned more than 10000 results"}},
		"HTTP 400":      {Status: http.StatusBadRequest},
	} {
		for _, backwards := range []bool{false, true} {
			run("the range is halved after "+name, 2, func(t *testing.T, r *money.Reader, nodes []*rpctest.Proxy) {
				t.Helper()
				w.onLogs(nodes[1], func(width uint64, _ []types.Log) *rpctest.Answer {
					return map[bool]*rpctest.Answer{true: &refusal}[width > 3]
				})
				var lines []string
				q := w.all
				for q.Backwards = backwards; q.From <= q.To; {
					s, err := r.Transfers(t.Context(), q)
					require.NoError(t, err)
					require.True(t, s.CrossChecked)
					require.Less(t, s.To.Number-s.From.Number, uint64(3))
					if backwards {
						require.Equal(t, q.To, s.To.Number)
						lines, q.To = slices.Concat(moneyLines(s), lines), s.From.Number-1
					} else {
						require.Equal(t, q.From, s.From.Number)
						lines, q.From = slices.Concat(lines, moneyLines(s)), s.To.Number+1
					}
				}
				require.Equal(t, moneyStory, lines)
			})
		}
	}
}
