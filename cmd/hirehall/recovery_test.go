package main

import (
	"bytes"
	"net/http"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/demo"
	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/contracts/provision"
	"github.com/hirehall/hirehall/internal/rpctest"
	"github.com/hirehall/hirehall/marketplace/api"
)

// hang delays a method's calls until they are released.
func (s *stack) hang(proxy *rpctest.Proxy, method string) (release func()) {
	gate := make(chan struct{})
	release = sync.OnceFunc(func() { close(gate) })
	s.t.Cleanup(release)
	proxy.Intercept(func(call rpctest.Call) *rpctest.Answer {
		if call.Method == method {
			<-gate
		}
		return nil
	})
	return release
}

// A trap swallows the calls of a method that hold some text, so that the caller can be killed in mid-call.
type trap struct {
	sprung atomic.Bool
	remove func()
}

func setTrap(proxy *rpctest.Proxy, method, text string) *trap {
	tr := new(trap)
	tr.remove = proxy.Intercept(func(call rpctest.Call) *rpctest.Answer {
		if call.Method != method || !bytes.Contains(call.Params[0], []byte(text)) {
			return nil
		}
		tr.sprung.Store(true)
		return &rpctest.Answer{Hang: true}
	})
	return tr
}

// pooled counts a role's transactions that the node has taken, mined or not.
func (s *stack) pooled(role string) uint64 {
	var count hexutil.Uint64
	require.NoError(s.t, s.chain.Request(s.t.Context(), &count, "eth_getTransactionCount", addressOf(devnet.Key(role)), "pending"))
	return uint64(count)
}

func (s *site) runDuty(name string) {
	s.t.Helper()
	response, err := s.api.DevRunWithResponse(s.t.Context(), name)
	require.NoError(s.t, err)
	require.Equal(s.t, http.StatusOK, response.StatusCode(), "%s", response.Body)
}

func (s *site) health() api.Health {
	s.t.Helper()
	response, err := s.api.GetHealthWithResponse(s.t.Context())
	require.NoError(s.t, err)
	return *response.JSON200
}

func (s *stack) storedManifest(id uint64) (manifest []byte) {
	require.NoError(s.t, s.db.Get(&manifest, `SELECT manifest FROM deliveries WHERE job_id = $1`, id))
	return manifest
}

// One job is killed at every stage in turn. Each wait for it to resume is
// bounded by patience, which is two minutes.
func TestAHireSurvivesKill9AtEveryStage(t *testing.T) {
	t.Parallel()
	s := prepareStack(t, devnet.Options{BlockTime: 2 * testBlockTime})
	s.devnet.Market.Resume() // a second run of the agent would name a later block
	path := filepath.Join(t.TempDir(), "hirehall.toml")
	require.NoError(t, s.cfg.Save(path, ""))
	var serve *process
	start := func() {
		serve = launch(t, "serve", "--config", path, "--listen", "127.0.0.1:0")
		s.serveAt(serve.url)
	}
	killAt := func(stage string, tr *trap) {
		start()
		s.eventually(stage, tr.sprung.Load)
		serve.kill(t)
		tr.remove()
		t.Log("killed at", stage)
	}

	start()
	buyer := s.newWallet()
	id := buyer.open()
	rest := buyer.actions(id).Transactions
	serve.kill(t)
	buyer.sign(rest...)

	killAt("the agent's run", setTrap(s.market, "eth_call", ""))
	require.Nil(t, s.storedManifest(id))
	killAt("the intent's trial", setTrap(s.node, "eth_call", "0x09c5eabe"))
	stored := s.storedManifest(id)
	require.NotEmpty(t, stored)
	killAt("the submit's broadcast", setTrap(s.node, "eth_sendRawTransaction", ""))

	killInThePool := func(role string) {
		s.devnet.Escrow.Pause()
		start()
		s.eventually("a transaction in the pool", func() bool { return s.pooled(role) == 1 })
		serve.kill(t)
		s.devnet.Escrow.Resume()
	}
	killInThePool("relay")

	start()
	s.awaitStage(id, "submitted")
	serve.kill(t)
	s.advance(900)
	killAt("the settlement's broadcast", setTrap(s.node, "eth_sendRawTransaction", ""))
	killInThePool("keeper")

	start()
	s.awaitJob(id, "final", func(job api.Job) bool { return job.Status == api.StatusCompleted && job.Final })
	require.Equal(t, stored, s.manifest(id))
	require.EqualValues(t, 1, s.pooled("relay"))
	require.EqualValues(t, 1, s.pooled("keeper"))
	s.requireTokens(s.provider(), oneToken)
}

func TestAnOutageLongerThanAnIntentsLifeStrandsNothing(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	broadcast := setTrap(s.node, "eth_sendRawTransaction", "")
	id := s.newWallet().hire()
	s.eventually("the submit to be signed", broadcast.sprung.Load)
	early, err := s.api.GetManifestWithResponse(t.Context(), id)
	require.NoError(t, err)
	require.Equal(t, http.StatusNotFound, early.StatusCode(), "a manifest is served only once its hash is on chain")
	s.stop()
	broadcast.remove()
	stored := s.storedManifest(id)

	s.advance(301)
	s.start()
	s.awaitStage(id, "submitted")
	require.Equal(t, stored, s.manifest(id))
	require.EqualValues(t, 2, s.sentBy("relay"), "the expired intent uses up its nonce, and a new one follows")
	s.advance(900)
	s.awaitOnChain(id, escrow.Completed)
}

func TestAnOutagePastTheDeadlineEndsInARefund(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	broadcast := setTrap(s.node, "eth_sendRawTransaction", "")
	buyer := s.newWallet()
	id := buyer.hire()
	s.eventually("the submit to be signed", broadcast.sprung.Load)
	s.stop()
	broadcast.remove()

	s.advance(3001)
	s.start()
	require.Contains(t, *s.awaitStage(id, "refused").Reason, "too little time")
	s.advance(1500)
	s.awaitStage(id, "expired")
	s.requireTokens(buyer.Address(), pocket)
}

func TestAFailingAgentTakesNoMoneyAndRetriesWhatWasPaidAnyway(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	buyer := s.newWallet()
	open := buyer.open()
	mend := s.market.Refuse("eth_call")
	require.Contains(t, *buyer.actions(open).Reason, "do not pay yet")
	quote, err := s.api.CreateQuoteWithResponse(t.Context(), api.QuoteRequest{Agent: "health", Buyer: buyer.Address().Hex(), Target: buyer.Address().Hex()})
	require.NoError(t, err)
	require.Equal(t, "agent_unavailable", quote.ApplicationProblemJSONDefault.Code)

	id := buyer.fund(s.draft()).ID
	s.awaitJob(id, "tried once", func(job api.Job) bool { return job.Stage == "queued" && job.Reason != nil })
	require.Zero(t, s.pooled("relay"))
	mend()
	require.Nil(t, s.awaitStage(id, "submitted").Reason)
}

func (s *stack) network() provision.Network {
	accounts, err := account.Open(s.t.Context(), s.chain, account.Deployment{
		ChainID: s.escrow.ChainID, Orchestrator: s.cfg.Escrow.Orchestrator.Common(), Proxy: s.cfg.Escrow.AccountProxy.Common(),
	})
	require.NoError(s.t, err)
	return provision.Network{Client: s.chain, Accounts: accounts, Commerce: s.escrow.Commerce, Identity: s.devnet.Contracts.EscrowIdentity, Payer: s.owner().Wallet}
}

func (s *stack) revokeHealthSession() {
	admin := devnet.Key("health admin")
	_, err := s.network().Run(s.t.Context(), admin, account.Revoke(addressOf(admin), addressOf(devnet.Key("health session"))))
	require.NoError(s.t, err)
}

func TestARevokedSessionStopsHiresAndBlocksJobsUntilItIsGrantedAgain(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	buyer := s.newWallet()
	open := buyer.open()
	s.revokeHealthSession()

	listing := s.listing()
	require.False(t, listing.Hireable)
	require.Equal(t, listing.Reason, buyer.actions(open).Reason)
	quote, err := s.api.CreateQuoteWithResponse(t.Context(), api.QuoteRequest{Agent: "health", Buyer: buyer.Address().Hex(), Target: listing.Example.Target})
	require.NoError(t, err)
	require.Equal(t, "not_hireable", quote.ApplicationProblemJSONDefault.Code)

	id := buyer.fund(s.draft()).ID
	require.Equal(t, listing.Reason, s.awaitStage(id, "blocked").Reason)
	require.Zero(t, s.pooled("relay"))
	require.NoError(t, demo.Provision(t.Context(), s.devnet, new(s.cfg)))
	s.awaitStage(id, "submitted")
}

func TestReplacingARevokedKeyFreesTheJobsThatWaitedOnIt(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	admin, replacement := devnet.Key("health admin"), devnet.Key("replacement")
	s.revokeHealthSession()
	id := s.newWallet().fund(s.draft()).ID
	s.awaitStage(id, "blocked")

	s.stop()
	_, err := s.network().Provision(t.Context(), provision.Agent{Admin: admin, Session: addressOf(replacement), Lifetime: 1000 * patience, HourlyCap: oneToken})
	require.NoError(t, err)
	s.cfg.Listings[0].SessionKey = config.KeyOf(replacement)
	s.start()
	s.awaitStage(id, "submitted")
}

func TestJobsBeyondTheSpendCapWaitForTheNextHourEarliestExpiryFirst(t *testing.T) {
	t.Parallel()
	s := prepareStack(t, devnet.Options{BlockTime: testBlockTime})
	s.advance(3600 - s.latest().Time%3600) // the cap's windows are the clock's hours
	grant := func(wei uint64) {
		_, err := s.network().Provision(t.Context(), provision.Agent{
			Admin: devnet.Key("health admin"), Session: addressOf(devnet.Key("health session")), Lifetime: 1000 * patience,
			HourlyCap: config.AmountOf(wei).Big(),
		})
		require.NoError(t, err)
	}
	grant(1)
	s.start()
	buyer := s.newWallet()
	later, sooner := s.draft(), s.draft()
	later.ExpiredAt += 7200
	later, sooner = buyer.fund(later), buyer.fund(sooner)
	s.awaitStage(later.ID, "blocked")
	s.awaitStage(sooner.ID, "blocked")

	grant(9e14) // one fee, not two
	s.awaitStage(sooner.ID, "submitted")
	s.passBlocks(5)
	require.Equal(t, "blocked", s.job(later.ID).Stage)
	require.Equal(t, api.SessionStateExhausted, s.listing().Session.State)
	s.advance(3600)
	s.awaitStage(later.ID, "submitted")
	require.EqualValues(t, 2, s.sentBy("relay"))
}

func TestARelayWithoutGasMoneyIsNamedAndResumesOnATopUp(t *testing.T) {
	t.Parallel()
	s := prepareStack(t, devnet.Options{BlockTime: testBlockTime})
	poor := devnet.Key("poor relay")
	s.cfg.Relay.Key = config.KeyOf(poor)
	s.start()
	s.watchProblem("the relay is low on gas money")

	id := s.newWallet().fund(s.draft()).ID
	require.Contains(t, *s.awaitStage(id, "blocked").Reason, addressOf(poor).Hex())
	s.watchProblem("funded jobs are blocked (1)")
	require.Contains(t, s.health().Problems[0], addressOf(poor).Hex())
	require.False(t, s.listing().Hireable)

	s.owner().send(ethereum.CallMsg{To: new(addressOf(poor)), Value: oneToken})
	s.awaitStage(id, "submitted")
	s.eventually("good health", func() bool { return s.health().Status == api.HealthStatusOk })
}

func TestTwoServersOnOneDatabaseDeliverEachJobOnce(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	stopLeader := s.stop
	s.fundRole("buyer")
	s.passBlocks(2)
	s.start()

	const jobs = 20
	var calls []escrow.Call
	for id := range uint64(jobs) {
		job := s.draft()
		job.ID = id + 1
		calls = append(calls, s.allFive(job)...)
	}
	s.post("buyer", calls...)
	s.awaitStage(jobs, "submitted")
	socket := s.watch(jobs)
	socket.until(isCountdown)
	for id := range uint64(jobs) {
		s.awaitOnChain(id+1, escrow.Submitted)
	}

	stopLeader()
	s.advance(900)
	socket.until(func(e api.Event) bool { return e.Job != nil && e.Job.Status == api.StatusCompleted })
	for id := range uint64(jobs) {
		s.awaitOnChain(id+1, escrow.Completed)
	}
	require.EqualValues(t, jobs, s.pooled("relay"))
	require.EqualValues(t, jobs, s.pooled("keeper"))
}
