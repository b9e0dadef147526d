package main

import (
	"math/big"
	"net/http"
	"path/filepath"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/contracts/registry"
	"github.com/hirehall/hirehall/internal/bindings"
	"github.com/hirehall/hirehall/internal/rpctest"
)

type headline struct{ Agents, AgentsWithClients, Relationships, DistinctClients int }

// seededHeadline is what the devnet seeds for 600 agents.
var seededHeadline = headline{600, 8, 15, 5}

func fetch[T any](s *site, path string) T {
	s.t.Helper()
	status, _, answer := s.ask("GET /api/v1"+path, nil)
	require.Equal(s.t, http.StatusOK, status, "%s", answer)
	return decode[T](s.t, answer)
}

func TestTheServerPublishesACensusAndLaterOnesSeeWhatChanged(t *testing.T) {
	t.Parallel()
	s := prepareStack(t, devnet.Options{BlockTime: testBlockTime, Agents: 600})
	s.devnet.Market.Resume()
	s.cfg.Registries[0].RPCURLs = []string{s.market.URL()}
	mend := s.market.Refuse("eth_call")
	s.start()
	status, _, answer := s.ask("GET /api/v1/registry/31356/stats", nil)
	require.Equal(t, http.StatusServiceUnavailable, status)
	require.Contains(t, string(answer), "census_incomplete")
	mend()
	s.runDuty("census")
	require.Equal(t, seededHeadline, fetch[headline](s.site, "/registry/31356/stats"))

	client, err := chain.Dial(s.devnet.Market.URL())
	require.NoError(t, err)
	defer client.Close()
	s.fundRole("author")
	s.fundRole("critic")
	author, critic := wallet{chain.NewWallet(client, devnet.Key("author")), s.site}, wallet{chain.NewWallet(client, devnet.Key("critic")), s.site}
	identity, at := bindings.NewIdentity(), s.devnet.Contracts
	census := func() {
		for range 3 { // to finality
			require.NoError(t, s.devnet.Market.Seal())
		}
		s.runDuty("census")
	}
	type agent struct {
		Owner, Name string
		Clients     int
	}
	author.call(at.MarketIdentity, identity.PackRegister1(`{"name":"First"}`))
	census()
	require.Equal(t, agent{author.Address().Hex(), "First", 0}, fetch[agent](s.site, "/registry/31356/agents/600"))

	author.call(at.MarketIdentity, identity.PackSetAgentURI(big.NewInt(600), `{"name":"=1;=2"}`))
	author.call(at.MarketIdentity, identity.PackTransferFrom(author.Address(), s.provider(), big.NewInt(600)))
	critic.call(at.MarketReputation, registry.Feedback(600, 90, common.Hash{}))
	census()
	require.Equal(t, agent{s.provider().Hex(), "=1;=2", 1}, fetch[agent](s.site, "/registry/31356/agents/600"))
	require.Equal(t, headline{601, 9, 16, 6}, fetch[headline](s.site, "/registry/31356/stats"))
	_, _, rows := s.ask("GET /api/v1/registry/31356/export/agents.csv", nil)
	require.Contains(t, string(rows), "'=1;'=2")

	// On the escrow chain, the agents are the listed ones.
	require.Len(t, fetch[struct{ Items []agent }](s.site, "/registry/31397/agents?hireable=true").Items, 4)
}

func TestAHireGoesOnWhileACensusHangs(t *testing.T) {
	t.Parallel()
	s := prepareStack(t, devnet.Options{BlockTime: testBlockTime})
	stuck := rpctest.NewProxy(t, s.devnet.Escrow.URL())
	s.cfg.Registries[1].RPCURLs = []string{stuck.URL()}
	reading := setTrap(stuck, "eth_call", "")
	s.start()
	s.eventually("the census to start", reading.sprung.Load)
	s.awaitOnChain(s.newWallet().hire(), escrow.Submitted)
}

func TestSweepPrintsTheFiguresAndStoresThemOnlyWithAConfig(t *testing.T) {
	t.Parallel()
	s := prepareStack(t, devnet.Options{BlockTime: testBlockTime, Agents: 600})
	path := filepath.Join(t.TempDir(), "hirehall.toml")
	require.NoError(t, s.cfg.Save(path, ""))
	typistAt(t, hangsUp(t)).run("sweep", "--config", path, "--chain", "31356").exits(0, "#] 600 of 600", "600 agents", "15 relationships")
	typistAt(t, hangsUp(t)).run("sweep", "--config", path, "--chain", "31356", "--afresh").exits(0, "600 agents")

	s.cfg.Registries[0].RPCURLs = []string{s.market.URL()}
	s.market.Refuse("eth_call") // so what it serves can only be the sweep's
	s.start()
	require.Equal(t, seededHeadline, fetch[headline](s.site, "/registry/31356/stats"))

	require.Len(t, fetch[struct{ Items []headline }](s.site, "/registry/31356/history").Items, 1, "the first sweep was forgotten")

	user := typistAt(t, s.url)
	swept := decode[struct{ Registries []headline }](t, []byte(user.run("sweep", "--json").exits(0).stdout))
	require.Equal(t, []headline{seededHeadline, {Agents: 4}}, swept.Registries)
	user.run("sweep", "--chain", "56").exits(1, "no registry is configured on chain 56")
	user.run("sweep", "--chain", "31356", "--rpc", s.devnet.Escrow.URL()).exits(1, "serves chain 31397, not 31356", "not whole")
}
