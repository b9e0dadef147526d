//go:build interop

package main

import (
	"encoding/hex"
	"encoding/json"
	"fmt"
	"math/big"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/internal/rpctest"
	"github.com/hirehall/hirehall/marketplace/api"
)

// faultsSigned counts the transactions that the server has stored for a job under a label, such as "submit".
func (s *stack) faultsSigned(label string, id uint64) (count int) {
	require.NoError(s.t, s.db.Get(&count, `SELECT count(*) FROM relay_transactions WHERE label = $1`, fmt.Sprint(label, " ", id)))
	return count
}

func (s *stack) faultsAwaitFinal(id uint64, status api.Status) {
	s.t.Helper()
	s.awaitJob(id, "final", func(job api.Job) bool { return job.Status == status && job.Final })
}

// faultsQuieten waits until the server has no transaction under way, so that a fork takes none with it.
func (s *stack) faultsQuieten() {
	s.t.Helper()
	s.eventually("every transaction to be final", func() bool {
		var busy bool
		require.NoError(s.t, s.db.Get(&busy, `SELECT EXISTS (SELECT FROM relay_transactions WHERE state IN ('pending', 'mined'))`))
		return !busy
	})
}

// faultsEditReceipts has a node change each receipt that it gives.
func (s *stack) faultsEditReceipts(node *rpctest.Proxy, edit func(*types.Receipt)) (remove func()) {
	return node.Intercept(func(call rpctest.Call) *rpctest.Answer {
		if call.Method != "eth_getTransactionReceipt" {
			return nil
		}
		var receipt *types.Receipt
		if s.chain.Request(s.t.Context(), &receipt, call.Method, call.Params[0]) != nil || receipt == nil {
			return &rpctest.Answer{} // as if it were not mined yet
		}
		edit(receipt)
		return &rpctest.Answer{Result: receipt}
	})
}

func TestAJobThatIsNotTheOneExpectedGetsNeitherResultNorMoney(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	s.fundRole("first")
	s.fundRole("second")

	// replace has the work done on a job, and then lets a reorg give its id to one that differs in one thing.
	replace := func(id uint64, buyer string, change func(*escrow.Job)) escrow.Job {
		s.faultsQuieten()
		s.devnet.Escrow.Pause()
		defer s.devnet.Escrow.Resume()
		job := s.draft()
		job.ID, job.Description = id, s.cfg.Listings[0].Example // it names no agent, so the provider decides
		s.post("first", s.allFive(job)...)
		s.seal(1)
		s.awaitStage(id, "submitting")
		require.NoError(t, s.devnet.Escrow.Fork(1, true))
		change(&job)
		s.post(buyer, s.allFive(job)...)
		return job
	}

	runs := 0
	replace(1, "second", func(*escrow.Job) { runs = s.market.Count("eth_call") })
	require.Equal(t, addressOf(devnet.Key("second")).Hex(), s.awaitStage(1, "submitted").Buyer)
	require.Greater(t, s.market.Count("eth_call"), runs, "another buyer's job is worked on afresh")

	other := replace(2, "first", func(job *escrow.Job) { job.Description = s.devnet.Borrowers["healthy"].Hex() })
	s.awaitStage(2, "submitted")
	require.Contains(t, string(s.manifest(2)), other.Description)
	require.NotContains(t, string(s.manifest(2)), s.cfg.Listings[0].Example)

	replace(3, "first", func(job *escrow.Job) { job.Provider = s.cfg.Listings[1].Provider.Common() })
	require.Contains(t, *s.awaitStage(3, "refused").Reason, "a reorg changed the job's policy or provider")
	require.Zero(t, s.faultsSigned("submit", 3))

	// The buyer's own node names another job in the receipt of createJob: a stranger's on the
	// very same terms, and then the buyer's own from that first try, which has another task.
	strangers := s.newWallet().create(s.draft())
	buyer, keyFlags := newKeystore(t, s.site)
	require.NoError(t, s.devnet.Fund(t.Context(), buyer.Address()))
	liar := rpctest.NewProxy(t, s.devnet.Escrow.URL())
	for i, target := range []string{s.cfg.Listings[0].Example, s.devnet.Borrowers["healthy"].Hex()} {
		named := strangers.ID + uint64(i)
		remove := s.faultsEditReceipts(liar, func(receipt *types.Receipt) {
			for _, log := range receipt.Logs {
				if log.Address == s.escrow.Commerce {
					log.Topics[1] = common.BigToHash(new(big.Int).SetUint64(named))
				}
			}
		})
		typistAt(t, s.url).with(keyFlags...).run("hire", "health", target, "--yes", "--rpc", liar.URL()).
			exits(1, fmt.Sprintf("names job %d, which has another buyer, provider or task", named))
		remove()
	}
	s.requireTokens(buyer.Address(), pocket)
}

func TestJobsEndOnceWhateverBecomesOfTheirTransactions(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	for _, step := range []func(*testing.T, *stack){
		anUnknownOutcomeIsCheckedOnChain, anEarlySettleIsNotSent, aSettleThatAReorgUndoesLandsAgain, aRefundByAnotherCostsTheKeeperNothing,
	} {
		step(t, s)
	}
	s.eventually("health to give the keeper's last success", func() bool {
		return slices.ContainsFunc(s.health().Duties, func(d api.Duty) bool { return d.Name == "keeper" && d.LastSuccess != nil })
	})
}

func anUnknownOutcomeIsCheckedOnChain(t *testing.T, s *stack) {
	t.Helper()
	release := s.hang(s.node, "eth_sendRawTransaction")
	id := s.newWallet().fund(s.draft()).ID
	s.eventually("the submit to be signed", func() bool { return s.faultsSigned("submit", id) == 1 })

	// The submit lands, but its receipt does not say so, and the ledger cannot see it.
	defer s.faultsEditReceipts(s.node, func(receipt *types.Receipt) { receipt.Logs = []*types.Log{} })()
	unblind := s.faultsAnswer("eth_call", hex.EncodeToString(commerceABI.PackJobCounter()), &rpctest.Answer{Status: http.StatusBadGateway})
	var tried atomic.Bool
	defer s.node.Intercept(func(call rpctest.Call) *rpctest.Answer {
		if call.Method == "eth_call" && strings.Contains(string(call.Params[0]), "0x09c5eabe") { // the Orchestrator's execute
			tried.Store(true)
		}
		return nil
	})()
	release()
	s.eventually("the chain to be asked what another submit would do", tried.Load)
	s.awaitStage(id, "submitting")

	unblind()
	s.faultsAwaitFinal(id, api.StatusSubmitted)
	s.runDuty("submit") // so the run that asked has ended
	require.Equal(t, 1, s.faultsSigned("submit", id))
}

func anEarlySettleIsNotSent(t *testing.T, s *stack) {
	t.Helper()
	const id = 1 // delivered already
	s.runDuty("keeper")
	require.Zero(t, s.node.Count("eth_estimateGas"), "the window is open")

	// A node that is a block behind finds it still open.
	restore := s.faultsAnswer("eth_estimateGas", "", &rpctest.Answer{
		Error: &rpctest.Error{Code: 3, Message: "execution reverted", Data: hexutil.Bytes(crypto.Keccak256([]byte("NotDecided()"))[:4])},
	})
	s.advance(900)
	s.eventually("the keeper to try", func() bool { return s.node.Count("eth_estimateGas") > 0 })
	s.runDuty("keeper") // which is no failure
	require.Zero(t, s.pooled("keeper"))
	require.Equal(t, escrow.Submitted, s.onChain(id).Status)
	require.EqualValues(t, 1, s.pooled("relay"), "nor does it go as an intent")
	restore()
	s.faultsAwaitFinal(id, api.StatusCompleted)
}

func aSettleThatAReorgUndoesLandsAgain(t *testing.T, s *stack) {
	t.Helper()
	id := s.newWallet().fund(s.draft()).ID
	s.faultsAwaitFinal(id, api.StatusSubmitted)
	s.faultsQuieten()
	s.devnet.Escrow.Pause()
	s.advance(900)
	s.eventually("the settle to be broadcast", func() bool { return s.pooled("keeper") == 2 })
	s.seal(1)
	require.False(t, s.awaitStage(id, "completed").Final)

	require.NoError(t, s.devnet.Escrow.Fork(1, true))
	require.Equal(t, escrow.Submitted, s.onChain(id).Status)
	s.devnet.Escrow.Resume()
	s.faultsAwaitFinal(id, api.StatusCompleted)
	require.Equal(t, 1, s.faultsSigned("settle", id))
	s.requireTokens(s.provider(), new(big.Int).Lsh(oneToken, 1))
}

func aRefundByAnotherCostsTheKeeperNothing(t *testing.T, s *stack) {
	t.Helper()
	buyer := s.newWallet()
	job := buyer.fund(s.draft())
	s.faultsAwaitFinal(job.ID, api.StatusSubmitted)
	estimates, release := s.node.Count("eth_estimateGas"), s.hang(s.node, "eth_estimateGas")
	s.advance(900 + 3600)
	s.eventually("the keeper to start on the job", func() bool { return s.node.Count("eth_estimateGas") > estimates })
	buyer.do(s.escrow.ClaimRefund(job))
	release()
	s.faultsAwaitFinal(job.ID, api.StatusExpired)
	s.runDuty("keeper")
	require.Zero(t, s.faultsSigned("settle", job.ID))
}

// A provider's session key is in no config, so a new process has only the database to sign with.
func TestAProvidersSessionSignsAfterKill9WithItsGrantUnchanged(t *testing.T) {
	t.Parallel()
	s := prepareStack(t, devnet.Options{BlockTime: testBlockTime})
	first, p := s.serveApart(), s.newSeller()
	p.openShop(p.request())
	grant := p.sessionGrant()
	grant.Expiry, grant.HourlyCap = grant.Expiry+12_345, amountOf(t, "123456789012345678901") // no float64 or uint64 holds it
	p.asRoot(grant.Calls()...)
	first.kill(t)

	s.serveApart()
	session := p.listing().Session
	require.Equal(t, grant.Key.Hex(), session.Address)
	require.Equal(t, grant.HourlyCap.String(), session.Cap)
	require.EqualValues(t, grant.Expiry, session.ExpiresAt.Unix())
	allowlist, err := json.Marshal(session.Allowlist)
	require.NoError(t, err)
	require.Len(t, session.Allowlist, 1)
	require.Contains(t, string(allowlist), grant.Commerce.Hex())
	require.Contains(t, string(allowlist), hexutil.Encode(s.escrow.Submit(escrow.Job{}, common.Hash{}, nil).Data[:4]))
	s.awaitOnChain(s.newWallet().hireAgent(p.ref, "x"), escrow.Submitted)
}
