package devnet_test

import (
	"math"
	"math/big"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/devnet/internal/seed"
	"github.com/hirehall/hirehall/contracts/registry"
	"github.com/hirehall/hirehall/internal/bindings"
)

func TestRegistryLensReadsAWholeSpanInOneRequest(t *testing.T) {
	t.Parallel()
	w := registryStart(t, registryPlan(7000))
	r := w.reader(t)
	require.EqualValues(t, 7000, r.Span())
	w.requireAllAgents(t, r)
	require.Equal(t, 1, r.requests())
	require.Equal(t, "lens", r.Method())

	for known, requests := range map[uint64]int{0: 6, 6990: 2, 7000: 2, 9000: 6, math.MaxUint64: 6} {
		r := w.reader(t)
		count, err := r.Count(t.Context(), 1, known)
		require.NoError(t, err)
		require.EqualValues(t, 7000, count)
		require.LessOrEqual(t, r.requests(), requests, "with the hint %d", known)
	}

	byReturn := w.reader(t, w.limit(0, true))
	w.requireAllAgents(t, byReturn)
	require.Equal(t, "lens by return", byReturn.Method())
}

func TestRegistryIsReadAtTheBlockAskedFor(t *testing.T) {
	t.Parallel()
	w := registryStart(t, nil)
	w.transact("alice", w.at.Identity, bindings.NewIdentity().PackRegister())
	w.transact("bob", w.at.Reputation, registry.Feedback(0, 90, common.Hash{}))
	lens, plain := w.reader(t), w.reader(t)
	plain.UseAggregate3()
	require.Equal(t, "aggregate3", plain.Method())

	for _, r := range []registryReader{lens, plain} {
		for block, want := range map[uint64][]registry.Agent{
			1: {},
			2: {{Owner: roleAddress("alice")}},
			3: {{Owner: roleAddress("alice"), Clients: []common.Address{roleAddress("bob")}}},
		} {
			count, err := r.Count(t.Context(), block, 0)
			require.NoError(t, err)
			agents, err := r.Agents(t.Context(), block, 0, count)
			require.NoError(t, err)
			require.Equal(t, want, agents)
		}
		_, err := r.Agents(t.Context(), 3, 0, 2)
		require.ErrorContains(t, err, "ownerOf of agent 1: there is no such agent")
		_, err = r.Details(t.Context(), 3, []uint64{1})
		require.ErrorContains(t, err, "there is no such agent")
		_, err = r.Agents(t.Context(), 3, 1, 0)
		require.ErrorContains(t, err, "a range ascends")
	}
	_, err := lens.Agents(t.Context(), 99, 0, 1)
	require.ErrorIs(t, err, chain.ErrNoState)
	require.Equal(t, "lens", lens.Method())
}

func TestRegistryCheckNamesTheMistake(t *testing.T) {
	t.Parallel()
	w := registryStart(t, registryPlan(3))
	require.NoError(t, w.reader(t).Check(t.Context()))
	for want, spoil := range map[string]func(*registry.Deployment){
		"are on chain 56, but the node serves": func(d *registry.Deployment) { d.ChainID = 56 },
		"is not an Identity registry":          func(d *registry.Deployment) { d.Identity = roleAddress("bob") },
		"getVersion: no contract answered":     func(d *registry.Deployment) { d.Reputation = roleAddress("bob") },
		"getIdentityRegistry: reverted":        func(d *registry.Deployment) { d.Reputation = d.Identity },
		"belongs to the Identity registry":     func(d *registry.Deployment) { d.Identity = d.Reputation },
	} {
		wrong := w
		spoil(&wrong.at)
		require.ErrorContains(t, wrong.reader(t).Check(t.Context()), want)
	}

	w.at.Reputation = roleAddress("bob")
	_, err := w.reader(t).Agents(t.Context(), 1, 0, 3)
	require.ErrorContains(t, err, "getClients of agent 0", "an address without code has not answered that there are no clients")
	w.at.Identity = roleAddress("bob")
	_, err = w.reader(t).Count(t.Context(), 1, 0)
	require.ErrorContains(t, err, "no contract answered")
}

func TestRegistryAgentTooLargeForTheLensIsReadByItself(t *testing.T) {
	t.Parallel()
	plan := registryPlan(40)
	plan[17].Feedback = registryCrowd(1300) // more than a constructor may return
	w := registryStart(t, plan)
	w.requireAllAgents(t, w.reader(t))
	w.requireAllAgents(t, w.reader(t, w.limit(0, true)))

	_, err := w.reader(t, w.limit(2_000_000, false)).Agents(t.Context(), 1, 0, 40)
	require.ErrorContains(t, err, "getClients of agent 17 fails even by itself")
}

func TestRegistryHugeURIIsCutOrUnknownAndSparesTheRest(t *testing.T) {
	t.Parallel()
	plan := seed.Plan(20)
	plan[3].URI, plan[3].Wallet = "", common.Address{}
	plan[9].URI = strings.Repeat("x", 100_000)
	w := registryStart(t, plan)
	var ids []uint64
	var want []registry.Detail
	for id, agent := range plan {
		ids = append(ids, uint64(id))
		uri := []byte(agent.URI)[:min(len(agent.URI), registry.MaxURI)]
		want = append(want, registry.Detail{ID: uint64(id), URI: uri, URISize: len(agent.URI), Wallet: agent.Wallet})
	}
	details, err := w.reader(t).Details(t.Context(), 1, ids)
	require.NoError(t, err)
	require.Equal(t, want, details)

	want[9].URI, want[9].URISize = nil, 0
	truncate := w.tamper(func(data []byte) []byte { return data[:min(len(data), 50_000)] })
	for _, rule := range []registryRule{w.limit(2_000_000, false), w.limitSize(50_000), truncate} {
		r := w.reader(t, rule)
		r.UseAggregate3()
		details, err := r.Details(t.Context(), 1, ids)
		require.NoError(t, err)
		require.Equal(t, want, details)
		require.GreaterOrEqual(t, r.Span(), uint64(250), "one URI must not leave the batches tiny")
	}
}

func TestRegistryFeedbackIsWholeAndRevokedEntriesSaySo(t *testing.T) {
	t.Parallel()
	plan := registryPlan(2)
	plan[0].Feedback, plan[1].Feedback = registryCrowd(1), nil
	w, reputation, bob := registryStart(t, plan), bindings.NewReputation(), roleAddress("bob")
	long := strings.Repeat("t", 257)
	w.transact("bob", w.at.Reputation, reputation.PackGiveFeedback(common.Big0, big.NewInt(-995), 1, long, "b", "", "", [32]byte{}))
	w.transact("bob", w.at.Reputation, registry.Feedback(0, 90, common.Hash{}))
	w.transact("bob", w.at.Reputation, reputation.PackRevokeFeedback(common.Big0, 2))

	r := w.reader(t)
	agents, err := r.Agents(t.Context(), w.height(), 0, 2)
	require.NoError(t, err)
	feedback, err := r.Feedback(t.Context(), w.height(), agents)
	require.NoError(t, err)
	require.Equal(t, map[uint64][]registry.Entry{1: nil, 0: {
		{Client: plan[0].Feedback[0].Client, Index: 1, Value: big.NewInt(50), Tag1: []byte("demo"), Tag2: []byte{}},
		{Client: bob, Index: 1, Value: big.NewInt(-995), Decimals: 1, Tag1: []byte(long[1:]), Tag2: []byte("b")},
		{Client: bob, Index: 2, Value: big.NewInt(90), Tag1: []byte("starred"), Tag2: []byte("hirehall"), Revoked: true},
	}}, feedback)
}

func TestRegistryFloodOfFeedbackCrowdsNobodyOut(t *testing.T) {
	t.Parallel()
	const flood = 1_000_000_000
	plan, crowd := registryPlan(2), registryCrowd(3)
	plan[0].Feedback, plan[1].Feedback = crowd, crowd
	entriesSlot := func(agent int64, client common.Address) common.Hash {
		ofAgent := crypto.Keccak256(common.BigToHash(big.NewInt(agent)).Bytes(), common.BigToHash(common.Big1).Bytes())
		return crypto.Keccak256Hash(common.LeftPadBytes(client[:], 32), ofAgent)
	}
	w := registryStart(t, plan, func(storage seed.Storage) {
		storage[entriesSlot(0, crowd[0].Client)] = common.BigToHash(big.NewInt(flood))
		// A tag of 100 MB, which no node can read.
		firstEntry := crypto.Keccak256Hash(entriesSlot(1, crowd[1].Client).Bytes()).Big()
		storage[common.BigToHash(firstEntry.Add(firstEntry, common.Big1))] = common.BigToHash(big.NewInt(2*100e6 + 1))
	})

	feedback, err := w.reader(t).Feedback(t.Context(), 1, w.agents())
	require.NoError(t, err)
	require.Len(t, feedback[0], 1000)
	last := feedback[0][997:]
	require.EqualValues(t, flood, last[0].Index, "the newest are kept")
	require.Equal(t, []common.Address{crowd[1].Client, crowd[2].Client}, []common.Address{last[1].Client, last[2].Client})
	require.Len(t, feedback[1], 2)
	require.Equal(t, []common.Address{crowd[0].Client, crowd[2].Client}, []common.Address{feedback[1][0].Client, feedback[1][1].Client})
}
