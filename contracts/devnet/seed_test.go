package devnet_test

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"math/big"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/contracts/devnet/internal/seed"
	"github.com/hirehall/hirehall/internal/bindings"
)

func TestSeededAgentsReadBackThroughTheContracts(t *testing.T) {
	t.Parallel()
	const size = 160
	d := startTestDevnet(t, devnet.Options{Agents: size})
	identity, at := bindings.NewIdentity(), d.Contracts.MarketIdentity
	balances, relationships := map[common.Address]int64{}, 0
	for i, agent := range seed.Plan(size) {
		id := big.NewInt(int64(i))
		require.Equal(t, agent.Owner, viewOn(d.market, at, identity.PackOwnerOf(id), identity.UnpackOwnerOf))
		require.Equal(t, agent.Owner, viewOn(d.market, at, identity.PackGetAgentWallet(id), identity.UnpackGetAgentWallet))
		uri := viewOn(d.market, at, identity.PackTokenURI(id), identity.UnpackTokenURI)
		require.Equal(t, fmt.Sprint("Demo agent ", i), registeredName(t, uri))
		d.requireFeedback(id, agent.Feedback)
		balances[agent.Owner]++
		relationships += len(agent.Feedback)
	}
	require.Equal(t, 4, relationships)
	for owner, balance := range balances {
		require.Equal(t, balance, viewOn(d.market, at, identity.PackBalanceOf(owner), identity.UnpackBalanceOf).Int64())
	}

	_, err := d.market.eth.CallContract(t.Context(), ethereum.CallMsg{To: &at, Data: identity.PackOwnerOf(big.NewInt(size))}, nil)
	require.ErrorContains(t, err, "reverted")
	d.market.transact("owner", at, identity.PackRegister())
	require.Equal(t, roleAddress("owner"), viewOn(d.market, at, identity.PackOwnerOf(big.NewInt(size)), identity.UnpackOwnerOf))
}

func TestNewFeedbackJoinsTheSeeded(t *testing.T) {
	t.Parallel()
	d := startTestDevnet(t, devnet.Options{Agents: 1})
	id, seeded := new(big.Int), seed.Plan(1)[0].Feedback
	require.NotEmpty(t, seeded)

	d.market.transact("owner", d.Contracts.MarketReputation, bindings.NewReputation().PackGiveFeedback(id, big.NewInt(7), 0, "demo", "", "", "", [32]byte{}))
	d.requireFeedback(id, append(seeded, seed.Feedback{Client: roleAddress("owner"), Score: 7}))
}

func (d testDevnet) requireFeedback(id *big.Int, want []seed.Feedback) {
	d.t.Helper()
	reputation, at := bindings.NewReputation(), d.Contracts.MarketReputation
	clients := viewOn(d.market, at, reputation.PackGetClients(id), reputation.UnpackGetClients)
	require.Len(d.t, clients, len(want))
	for i, client := range clients {
		require.Equal(d.t, want[i].Client, client)
		require.EqualValues(d.t, 1, viewOn(d.market, at, reputation.PackGetLastIndex(id, client), reputation.UnpackGetLastIndex))
		require.Equal(d.t,
			bindings.ReputationReadFeedbackOutput{Value: big.NewInt(int64(want[i].Score)), Tag1: "demo"},
			viewOn(d.market, at, reputation.PackReadFeedback(id, client, 1), reputation.UnpackReadFeedback))
	}
}

func registeredName(t *testing.T, uri string) string {
	t.Helper()
	text, err := base64.StdEncoding.DecodeString(strings.TrimPrefix(uri, "data:application/json;base64,"))
	require.NoError(t, err)
	var registration struct{ Name string }
	require.NoError(t, json.Unmarshal(text, &registration))
	return registration.Name
}
