package devnet_test

import (
	"encoding/json"
	"errors"
	"math/big"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/rpc"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/devnet/internal/genesis"
	"github.com/hirehall/hirehall/contracts/devnet/internal/seed"
	"github.com/hirehall/hirehall/contracts/registry"
	"github.com/hirehall/hirehall/internal/bindings"
	"github.com/hirehall/hirehall/internal/rpctest"
)

// A registryWorld is a bare chain with both registries, which hold the planned agents.
type registryWorld struct {
	probedChain
	at   registry.Deployment
	plan []seed.Agent
}

// registryStart lets each edit change the Reputation registry's storage first.
func registryStart(t *testing.T, plan []seed.Agent, edits ...func(reputation seed.Storage)) registryWorld {
	t.Helper()
	builder, err := genesis.NewBuilder(bareChainID, roleAddress("owner"))
	require.NoError(t, err)
	at := registry.Deployment{ChainID: bareChainID}
	at.Identity, err = builder.Deploy(common.FromHex(bindings.IdentityMetaData.Bin))
	require.NoError(t, err)
	at.Reputation, err = builder.Deploy(append(common.FromHex(bindings.ReputationMetaData.Bin), bindings.NewReputation().PackConstructor(at.Identity)...))
	require.NoError(t, err)

	options, built := bareOptions(""), builder.Alloc()
	options.Alloc[at.Identity], options.Alloc[at.Reputation] = built[at.Identity], built[at.Reputation]
	seed.Write(plan, built[at.Identity].Storage, built[at.Reputation].Storage)
	for _, edit := range edits {
		edit(built[at.Reputation].Storage)
	}
	return registryWorld{startProbed(t, options), at, plan}
}

// registryPlan is the demo registry without its URIs, which are slow to write.
func registryPlan(count int) []seed.Agent {
	plan := seed.Plan(count)
	for i := range plan {
		plan[i].URI, plan[i].Wallet = "", common.Address{}
	}
	return plan
}

func registryCrowd(count int) []seed.Feedback {
	crowd := make([]seed.Feedback, count)
	for i := range crowd {
		crowd[i] = seed.Feedback{Client: common.BigToAddress(big.NewInt(int64(1000 + i))), Score: 50}
	}
	return crowd
}

// A registryReader has a proxy of its own.
type registryReader struct {
	*registry.Reader
	proxy *rpctest.Proxy
}

// requests counts the calls that have reached the proxy, the client's retries included.
func (r registryReader) requests() int { return r.proxy.Count("") }

// reader returns a reader whose calls pass through the rules.
func (w registryWorld) reader(t *testing.T, rules ...registryRule) registryReader {
	t.Helper()
	proxy := rpctest.NewProxy(t, w.URL())
	for _, rule := range rules {
		proxy.Intercept(rule)
	}
	client, err := chain.Dial(proxy.URL())
	require.NoError(t, err)
	t.Cleanup(client.Close)
	return registryReader{registry.NewReader(client, w.at), proxy}
}

func (w registryWorld) agents() []registry.Agent {
	agents := make([]registry.Agent, len(w.plan))
	for id, planned := range w.plan {
		agents[id] = registry.Agent{ID: uint64(id), Owner: planned.Owner}
		for _, feedback := range planned.Feedback {
			agents[id].Clients = append(agents[id].Clients, feedback.Client)
		}
	}
	return agents
}

func (w registryWorld) requireAllAgents(t *testing.T, r registryReader) {
	t.Helper()
	agents, err := r.Agents(t.Context(), 1, 0, uint64(len(w.plan)))
	require.NoError(t, err)
	require.Equal(t, w.agents(), agents)
}

type registryRule = func(rpctest.Call) *rpctest.Answer

// A registryCall is an eth_call. The lens's has no To.
type registryCall struct {
	To    *common.Address `json:"to,omitempty"`
	Data  hexutil.Bytes   `json:"data"`
	Gas   hexutil.Uint64  `json:"gas,omitempty"`
	block hexutil.Uint64
}

// A registryReply is the node's answer to a call: a result, revert data or a failure.
type registryReply struct {
	data     []byte
	reverted bool
	failure  error
}

func registryOnCall(rule func(registryCall) *rpctest.Answer) registryRule {
	return func(raw rpctest.Call) *rpctest.Answer {
		var call registryCall
		if raw.Method != "eth_call" || json.Unmarshal(raw.Params[0], &call) != nil || json.Unmarshal(raw.Params[1], &call.block) != nil {
			return nil
		}
		return rule(call)
	}
}

func registryOnLens(answer *rpctest.Answer) registryRule {
	return registryOnCall(func(call registryCall) *rpctest.Answer {
		if call.To != nil {
			return nil
		}
		return answer
	})
}

func registryError(code int, message string) *rpctest.Answer {
	return &rpctest.Answer{Error: &rpctest.Error{Code: code, Message: message}}
}

func (w registryWorld) ask(call registryCall) registryReply {
	var result hexutil.Bytes
	err := w.eth.Client().CallContext(w.t.Context(), &result, "eth_call", call, call.block)
	if revert, ok := errors.AsType[rpc.DataError](err); ok && revert.ErrorData() != nil {
		return registryReply{data: common.FromHex(revert.ErrorData().(string)), reverted: true}
	}
	return registryReply{data: result, failure: err}
}

func (r registryReply) answer() *rpctest.Answer {
	switch {
	case r.failure != nil:
		return registryError(-32000, r.failure.Error())
	case r.reverted:
		return &rpctest.Answer{Error: &rpctest.Error{Code: 3, Message: "execution reverted", Data: hexutil.Bytes(r.data)}}
	}
	return &rpctest.Answer{Result: hexutil.Bytes(r.data)}
}

// tamper passes every answer of the node through change.
func (w registryWorld) tamper(change func(data []byte) []byte) registryRule {
	return registryOnCall(func(call registryCall) *rpctest.Answer {
		reply := w.ask(call)
		reply.data = change(reply.data)
		return reply.answer()
	})
}

// limit is a node with a cap on a call's gas (0 for the default), and one that drops revert data if asked to.
func (w registryWorld) limit(gas hexutil.Uint64, dropReverts bool) registryRule {
	return registryOnCall(func(call registryCall) *rpctest.Answer {
		call.Gas = gas
		reply := w.ask(call)
		if reply.reverted && dropReverts {
			return registryError(-32000, "execution reverted")
		}
		return reply.answer()
	})
}

func (w registryWorld) limitSize(size int) registryRule {
	return registryOnCall(func(call registryCall) *rpctest.Answer {
		if reply := w.ask(call); len(reply.data) <= size {
			return reply.answer()
		}
		return registryError(-32003, "response too large")
	})
}
