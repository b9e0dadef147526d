package devnet_test

import (
	"bytes"
	"net/http"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/internal/bindings"
	"github.com/hirehall/hirehall/internal/rpctest"
)

// registryFirst applies a rule to the first few calls only.
func registryFirst(calls int64, rule registryRule) registryRule {
	var seen atomic.Int64
	return func(call rpctest.Call) *rpctest.Answer {
		if seen.Add(1) > calls {
			return nil
		}
		return rule(call)
	}
}

func registryAlways(answer *rpctest.Answer) registryRule {
	return func(rpctest.Call) *rpctest.Answer { return answer }
}

func TestRegistryReaderAdaptsToTheNode(t *testing.T) {
	t.Parallel()
	w := registryStart(t, registryPlan(400))
	tooMany := &rpctest.Answer{Status: http.StatusTooManyRequests}
	retryAfter := &rpctest.Answer{Status: http.StatusTooManyRequests, Header: http.Header{"Retry-After": {"3"}}}
	refuse := registryOnLens(registryError(-32000, "contract creation is not allowed"))
	for name, node := range map[string]struct {
		rules   []registryRule
		method  string
		smaller bool
	}{
		"little gas":            {[]registryRule{w.limit(1_000_000, false)}, "lens", true},
		"small answers":         {[]registryRule{w.limitSize(3000)}, "lens", true},
		"cuts long answers":     {[]registryRule{w.tamper(func(data []byte) []byte { return data[:min(len(data), 6000)] })}, "lens", true},
		"runs out of time":      {[]registryRule{registryFirst(1, registryOnLens(registryError(-32000, "execution aborted (timeout = 5s)")))}, "lens", true},
		"loses a reply":         {[]registryRule{registryFirst(1, registryAlways(&rpctest.Answer{LoseReply: true}))}, "lens", false},
		"limits the rate":       {[]registryRule{registryFirst(5, registryAlways(tooMany))}, "lens", false},
		"asks for a pause":      {[]registryRule{registryFirst(1, registryAlways(retryAfter))}, "lens", false},
		"drops revert data":     {[]registryRule{w.limit(2_000_000, true)}, "lens by return", true},
		"refuses the lens":      {[]registryRule{refuse}, "aggregate3", true},
		"empties the lens":      {[]registryRule{registryOnLens(&rpctest.Answer{Result: "0x"})}, "aggregate3", true},
		"no lens, little gas":   {[]registryRule{w.limit(1_000_000, false), refuse}, "aggregate3", true},
		"no lens, small answer": {[]registryRule{w.limitSize(20_000), refuse}, "aggregate3", true},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := w.reader(t, node.rules...)
			span := r.Span()
			w.requireAllAgents(t, r)
			require.Equal(t, node.method, r.Method())
			require.Equal(t, node.smaller, r.Span() < span)
		})
	}
}

func TestRegistryReaderLearnsATightLimitQuickly(t *testing.T) {
	t.Parallel()
	w := registryStart(t, registryPlan(4000))
	cutReverts := registryOnCall(func(call registryCall) *rpctest.Answer {
		reply := w.ask(call)
		if reply.reverted {
			reply.data = reply.data[:min(len(reply.data), 256)]
		}
		return reply.answer()
	})
	r := w.reader(t, cutReverts)
	w.requireAllAgents(t, r)
	require.Equal(t, "lens by return", r.Method())

	r = w.reader(t, w.limitSize(3000)) // about 130 agents
	w.requireAllAgents(t, r)
	require.Less(t, r.Span(), uint64(200))
	require.Less(t, r.requests(), 100)
}

func TestRegistryDamagedAnswersAreNeverData(t *testing.T) {
	t.Parallel()
	w := registryStart(t, registryPlan(40))
	owner := w.plan[20].Owner
	var previous atomic.Pointer[[]byte]
	previous.Store(new([]byte))
	results := func(change func([]bindings.Multicall3Result)) func([]byte) []byte {
		contract, err := bindings.Multicall3MetaData.ParseABI()
		require.NoError(t, err)
		return func(data []byte) []byte {
			list, err := bindings.NewMulticall3().UnpackAggregate3(data)
			if err != nil { // the lens's answer
				return nil
			}
			change(list)
			data, _ = contract.Methods["aggregate3"].Outputs.Pack(list)
			return data
		}
	}
	for name, damage := range map[string]func([]byte) []byte{
		"emptied":   func([]byte) []byte { return nil },
		"truncated": func(data []byte) []byte { return data[:len(data)-22] },
		"zeroed":    func(data []byte) []byte { return make([]byte, len(data)) },
		"shifted":   func(data []byte) []byte { return slices.Concat(data[:32], data[54:], data[32:54]) },
		"stale":     func(data []byte) []byte { return *previous.Swap(&data) },
		"a bit flipped": func(data []byte) []byte {
			data[min(len(data)-1, 51)] ^= 1
			return data
		},
		"results swapped": results(func(list []bindings.Multicall3Result) {
			if len(list) > 4 {
				list[1], list[3] = list[3], list[1]
			}
		}),
		"a result changed": results(func(list []bindings.Multicall3Result) { list[0].ReturnData[31] ^= 1 }),
		"one id emptied": results(func(list []bindings.Multicall3Result) {
			for i := range list {
				if bytes.HasSuffix(list[i].ReturnData, owner[:]) {
					list[i].ReturnData = nil
				}
			}
		}),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for _, plain := range []bool{false, true} {
				once, always := w.reader(t, registryFirst(1, w.tamper(damage))), w.reader(t, w.tamper(damage))
				if plain {
					once.UseAggregate3()
					always.UseAggregate3()
				}
				w.requireAllAgents(t, once)
				if agents, err := always.Agents(t.Context(), 1, 0, 40); err == nil {
					require.Equal(t, w.agents(), agents)
				}
				if count, err := always.Count(t.Context(), 1, 0); err == nil {
					require.EqualValues(t, 40, count)
				}
			}
		})
	}
}

func TestRegistryLensNoticesAnyChangedByte(t *testing.T) {
	t.Parallel()
	w := registryStart(t, registryPlan(2))
	size := 2*32 + 2*22 + 20*(len(w.plan[0].Feedback)+len(w.plan[1].Feedback))
	for at := 0; at < size; at += 3 {
		r := w.reader(t, registryFirst(1, w.tamper(func(data []byte) []byte {
			data[at] ^= 1
			return data
		})))
		w.requireAllAgents(t, r)
		require.Greater(t, r.requests(), 1, "byte %d", at)
	}
}

func TestRegistryAnswerFromAnotherBlockIsRefused(t *testing.T) {
	t.Parallel()
	w := registryStart(t, registryPlan(3))
	w.transact("bob", w.at.Identity, bindings.NewIdentity().PackRegister())
	r := w.reader(t, registryOnCall(func(call registryCall) *rpctest.Answer {
		call.block = 1
		return w.ask(call).answer()
	}))
	_, err := r.Count(t.Context(), 2, 0)
	require.ErrorContains(t, err, "not from block 2")
	_, err = r.Agents(t.Context(), 2, 0, 3)
	require.ErrorContains(t, err, "not from block 2")
}

func TestRegistryFailingNodeIsAnErrorAndCostsNoFallback(t *testing.T) {
	t.Parallel()
	w := registryStart(t, registryPlan(8))
	r := w.reader(t, registryAlways(registryError(-32000, "out of order")))
	_, err := r.Agents(t.Context(), 1, 0, 8)
	require.ErrorContains(t, err, "out of order")
	require.Equal(t, "lens", r.Method())
	_, err = r.Details(t.Context(), 1, []uint64{0, 1})
	require.ErrorContains(t, err, "out of order")

	r = w.reader(t, registryAlways(registryError(-32000, "missing trie node")))
	_, err = r.Agents(t.Context(), 1, 0, 8)
	require.ErrorIs(t, err, chain.ErrNoState)
	require.Equal(t, 4, r.requests(), "one call, which the client tries four times")

	ownerOf := bindings.NewIdentity().PackOwnerOf(common.Big3)
	r = w.reader(t, registryOnCall(func(call registryCall) *rpctest.Answer {
		if !bytes.Contains(call.Data, ownerOf) {
			return nil
		}
		return registryError(3, "execution reverted")
	}))
	_, err = r.Count(t.Context(), 1, 0)
	require.ErrorContains(t, err, "ownerOf of agent 3 fails even by itself")
}
