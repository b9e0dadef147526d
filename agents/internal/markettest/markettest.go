// Package markettest is what the first-party agents' tests share: a bare chain
// to deploy a market on, and checks of how an agent fails.
package markettest

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/internal/report"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/devnet"
)

// ChainID is that of every [Chain].
const ChainID = 1337

// A Chain seals blocks by itself, and lasts as long as its test.
type Chain struct {
	Node   *devnet.Chain
	Client *chain.Client
	Owner  *chain.Wallet
}

// Start returns a chain on which the owner is rich, and so are the devnet's keys of any other roles.
func Start(t *testing.T, roles ...string) *Chain {
	t.Helper()
	alloc := types.GenesisAlloc{}
	for _, role := range append(roles, "owner") {
		alloc[crypto.PubkeyToAddress(devnet.Key(role).PublicKey)] = types.Account{Balance: report.Pow10(27)}
	}
	node, err := devnet.StartChain(devnet.ChainOptions{ID: ChainID, BlockTime: 20 * time.Millisecond, Alloc: alloc})
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, node.Close()) })
	client := Dial(t, node.URL())
	return &Chain{node, client, chain.NewWallet(client, devnet.Key("owner"))}
}

// Dial returns a client that lasts as long as the test.
func Dial(t *testing.T, url string) *chain.Client {
	t.Helper()
	client, err := chain.Dial(url)
	require.NoError(t, err)
	t.Cleanup(client.Close)
	return client
}

// Deploy creates a contract, as the owner.
func (c *Chain) Deploy(t *testing.T, contract *bind.MetaData, args []byte) common.Address {
	t.Helper()
	receipt, err := c.Owner.Send(t.Context(), ethereum.CallMsg{Data: append(common.FromHex(contract.Bin), args...)})
	require.NoError(t, err)
	return receipt.ContractAddress
}

// Transact sends each call in turn, as the owner.
func (c *Chain) Transact(t *testing.T, to common.Address, calls ...[]byte) {
	t.Helper()
	for _, data := range calls {
		_, err := c.Owner.Send(t.Context(), ethereum.CallMsg{To: &to, Data: data})
		require.NoError(t, err)
	}
}

// FailingAfter returns a client whose node goes down once it has answered that many requests.
func (c *Chain) FailingAfter(t *testing.T, answers int64) *chain.Client {
	t.Helper()
	node, err := url.Parse(c.Node.URL())
	require.NoError(t, err)
	var requests atomic.Int64
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if requests.Add(1) > answers {
			http.Error(w, "down", http.StatusBadGateway)
			return
		}
		httputil.NewSingleHostReverseProxy(node).ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	return Dial(t, server.URL)
}

// RequireRefused checks that the agent refuses a task both before payment and after, and returns its reason.
func RequireRefused(t *testing.T, agent agents.Agent, task agents.Task, reason string) string {
	t.Helper()
	var refusal *agents.Refusal
	_, runErr := agent.Run(t.Context(), task)
	for _, err := range []error{agent.Check(t.Context(), task), runErr} {
		require.ErrorAs(t, err, &refusal, "%.50s", task.Target)
		require.Contains(t, refusal.Reason, reason)
	}
	return refusal.Reason
}

// RequireUnknown checks that the agent gives no report, and no refusal either, so that it is asked again.
func RequireUnknown(t *testing.T, agent agents.Agent, task agents.Task, cause string) {
	t.Helper()
	content, err := agent.Run(t.Context(), task)
	require.ErrorContains(t, err, cause)
	require.Nil(t, content)
	_, refused := errors.AsType[*agents.Refusal](err)
	require.False(t, refused)
}
