package main

import (
	"bytes"
	"encoding/hex"
	"math/big"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/internal/rpctest"
	"github.com/hirehall/hirehall/marketplace/api"
)

// post sends calls from a role's key without waiting for any to be mined.
func (s *stack) post(role string, calls ...escrow.Call) {
	s.t.Helper()
	nonce := s.pooled(role)
	for i, call := range calls {
		tx, err := chain.Sign(devnet.Key(role), s.escrow.ChainID, nonce+uint64(i), big.NewInt(1e9), ethereum.CallMsg{To: &call.To, Data: call.Data, Gas: call.Gas})
		require.NoError(s.t, err)
		raw, err := tx.MarshalBinary()
		require.NoError(s.t, err)
		require.NoError(s.t, s.chain.SendRaw(s.t.Context(), raw))
	}
}

// allFive is a whole hire, for one block. The job's id must be right.
func (s *stack) allFive(job escrow.Job) []escrow.Call {
	e := s.escrow
	return []escrow.Call{e.Approve(job.Budget), e.CreateJob(job), e.RegisterJob(job), e.SetBudget(job, job.Budget), e.Fund(job, job.Budget)}
}

func (s *stack) fundRole(role string) {
	s.t.Helper()
	require.NoError(s.t, s.devnet.Fund(s.t.Context(), addressOf(devnet.Key(role))))
}

func (s *stack) seal(blocks int) {
	s.t.Helper()
	for range blocks {
		require.NoError(s.t, s.devnet.Escrow.Seal())
	}
}

// awaitLedger waits until the ledger has read the block that is the latest now.
func (s *stack) awaitLedger() {
	s.t.Helper()
	latest := s.latest().Number
	s.eventually("the ledger to catch up", func() bool {
		var read uint64
		require.NoError(s.t, s.db.GetContext(s.t.Context(), &read, `SELECT block FROM ledger_cursor`))
		return read >= latest
	})
}

func TestAStepKeepsItsTransactionWhenARequestSeesItBeforeTheLedger(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	s.fundRole("seller")
	job := s.draft()
	job.Provider, job.Description = addressOf(devnet.Key("seller")), "write a poem"
	job = s.newWallet().fund(job)
	s.devnet.Escrow.Pause()
	s.awaitLedger()

	release, asked := s.hang(s.node, "eth_getLogs"), s.node.Count("eth_getLogs")
	s.post("seller", s.escrow.Submit(job, common.Hash{1}, nil))
	s.seal(1)
	s.eventually("the ledger to ask for that block's logs", func() bool { return s.node.Count("eth_getLogs") > asked })
	s.seal(1)
	s.eventually("a request to see the submit", func() bool { return s.job(job.ID).Stage == "submitted" })
	release()
	s.awaitLedger()
	require.NotNil(t, s.job(job.ID).Timeline[2].Tx)
}

func TestTheLedgerMirrorsOtherPeoplesJobsAndLeavesThemAlone(t *testing.T) {
	t.Parallel()
	s := prepareStack(t, devnet.Options{BlockTime: testBlockTime})
	s.fundRole("seller")
	buyer, seller := s.newWallet(), s.walletOf(devnet.Key("seller"))
	foreign := func() escrow.Job {
		job := s.draft()
		job.Provider, job.Description = seller.Address(), "write a poem"
		return buyer.fund(job)
	}
	old := foreign()
	seller.do(s.escrow.Submit(old, common.Hash{1}, nil))
	buyer.do(s.escrow.Dispute(old))
	s.advance(900)
	seller.do(s.escrow.Settle(old))
	s.node.Refuse("eth_getLogs")
	s.start()

	ended := s.awaitStage(old.ID, "completed")
	require.True(t, ended.Disputed, "the policy remembers what the router has forgotten")
	require.Equal(t, s.escrow.Policy.Hex(), *ended.Policy)

	fresh := foreign()
	id := fresh.ID
	s.devnet.Escrow.Pause() // receipts are read for the last few blocks only
	s.post("seller", s.escrow.Submit(fresh, common.Hash{1}, nil))
	s.seal(1)
	job := s.awaitJob(id, "sighted", func(job api.Job) bool { return len(job.Timeline) == 3 && job.Timeline[2].Tx != nil })
	s.devnet.Escrow.Resume()
	require.Nil(t, job.Agent)
	require.Nil(t, job.ManifestURL)
	require.Equal(t, common.Hash{1}.Hex(), *job.Deliverable)
	s.advance(900)
	s.awaitJob(id, "due", func(job api.Job) bool { return *job.SecondsLeft == 0 })
	s.passBlocks(10)
	require.Zero(t, s.sentBy("keeper"))
	seller.choose(id, "settle")
	s.awaitStage(id, "completed")
}

func TestAnOldJobFundedAmongManyAbandonedOnesIsFoundWithoutLogs(t *testing.T) {
	t.Parallel()
	s := prepareStack(t, devnet.Options{BlockTime: testBlockTime})
	s.node.Intercept(func(call rpctest.Call) *rpctest.Answer {
		if call.Method == "eth_getLogs" {
			return &rpctest.Answer{Result: []any{}} // falsely empty
		}
		return nil
	})
	buyer := s.newWallet()
	s.fundRole("idler")
	abandoned := make([]escrow.Call, 600)
	for i := range abandoned {
		abandoned[i] = s.escrow.CreateJob(escrow.Job{ExpiredAt: s.draft().ExpiredAt})
	}
	s.post("idler", abandoned...)
	s.awaitOnChain(600, escrow.Open)
	job := buyer.create(s.draft())
	s.start()
	s.awaitJob(job.ID, "final", func(job api.Job) bool { return job.Final })

	s.advance(1000)
	s.passBlocks(3)
	buyer.do(s.escrow.Fund(job, job.Budget))
	s.awaitOnChain(job.ID, escrow.Submitted)

	var seen []uint64
	for params := (api.ListJobsParams{Limit: new(200), Status: new(api.StatusOpen)}); ; {
		page := s.jobs(params)
		for _, job := range page.Items {
			seen = append(seen, job.ID)
		}
		if params.Cursor = page.Next; page.Next == nil {
			break
		}
	}
	require.Len(t, seen, 600)
	require.IsDecreasing(t, seen)
	for _, params := range []api.ListJobsParams{{Agent: new("health")}, {Buyer: new(buyer.Address().Hex())}, {Provider: new(s.provider().Hex())}} {
		require.Len(t, s.jobs(params).Items, 1)
	}
}

func TestBulkyJobsAreReadOneToABlock(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	s.fundRole("idler")
	bulky := s.escrow.CreateJob(escrow.Job{ExpiredAt: s.draft().ExpiredAt, Description: strings.Repeat("\x00", 5000)})
	s.post("idler", bulky, bulky, bulky, bulky)
	for id := range uint64(4) {
		s.awaitJob(id+1, "final", func(job api.Job) bool { return job.Final })
	}

	var most atomic.Int64
	getJob := []byte(hex.EncodeToString(commerceABI.PackGetJob(new(big.Int))[:4]))
	s.node.Intercept(func(call rpctest.Call) *rpctest.Answer {
		if call.Method == "eth_call" {
			most.Store(max(most.Load(), int64(bytes.Count(call.Params[0], getJob))))
		}
		return nil
	})
	s.eventually("a read of a job", func() bool { return most.Load() > 0 })
	s.passBlocks(10)
	require.EqualValues(t, 1, most.Load())
}

func TestAJobCounterFromAnotherForkHidesNoJob(t *testing.T) {
	t.Parallel()
	s := prepareStack(t, devnet.Options{BlockTime: testBlockTime})
	s.node.Refuse("eth_getLogs", "eth_getBlockReceipts")
	jobCounter := []byte(hex.EncodeToString(commerceABI.PackJobCounter()))
	s.node.Intercept(func(call rpctest.Call) *rpctest.Answer {
		if call.Method == "eth_call" && bytes.Contains(call.Params[0], jobCounter) {
			return &rpctest.Answer{Result: common.BigToHash(big.NewInt(1))} // before there is a job
		}
		return nil
	})
	s.start()
	s.awaitOnChain(s.newWallet().fund(s.draft()).ID, escrow.Submitted)
}

func TestAResultIsNeverSubmittedToTheJobThatAReorgGaveItsID(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	s.fundRole("first")
	s.fundRole("second")
	s.devnet.Escrow.Pause()
	first, second := s.draft(), s.draft()
	first.ID, second.ID, second.Description = 1, 1, s.devnet.Borrowers["healthy"].Hex()

	s.post("first", s.allFive(first)...)
	s.seal(1)
	s.awaitStage(1, "submitting") // the work is done at once
	s.runDuty("submit")
	require.Zero(t, s.node.Count("eth_sendRawTransaction"), "but nothing is broadcast before the job is final")

	require.NoError(t, s.devnet.Escrow.Fork(1, true))
	s.post("second", s.allFive(second)...)
	s.devnet.Escrow.Resume()
	require.Equal(t, addressOf(devnet.Key("second")).Hex(), s.awaitStage(1, "submitted").Buyer)
	require.Contains(t, string(s.manifest(1)), second.Description)
	require.EqualValues(t, 1, s.sentBy("relay"))
	s.requireTokens(addressOf(devnet.Key("first")), pocket)
}

func TestAJobThatAReorgRemovesOrUnfundsIsNotSubmitted(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	s.fundRole("buyer")
	job := s.draft()
	job.ID = 1
	calls := s.allFive(job)

	s.devnet.Escrow.Pause()
	s.post("buyer", calls...)
	s.seal(1)
	s.awaitStage(1, "submitting")
	require.NoError(t, s.devnet.Escrow.Fork(1, true))
	s.seal(2)
	s.eventually("the job to vanish", func() bool { return len(s.jobs(api.ListJobsParams{}).Items) == 0 })

	s.post("buyer", calls[:4]...)
	s.seal(3)
	s.awaitJob(1, "final", func(job api.Job) bool { return job.Final })
	release := s.hang(s.market, "eth_call")
	s.post("buyer", calls[4])
	s.seal(1)
	s.awaitStage(1, "working")
	require.NoError(t, s.devnet.Escrow.Fork(1, true))
	s.devnet.Escrow.Resume()
	require.Equal(t, []string{"open"}, stagesOf(s.awaitStage(1, "open")))
	release()
	s.passBlocks(10)
	require.Zero(t, s.node.Count("eth_sendRawTransaction"))
	s.requireTokens(addressOf(devnet.Key("buyer")), pocket)

	s.post("buyer", calls[4])
	s.awaitStage(1, "submitted")
}

func TestASubmitThatAReorgUndoesLandsAgainWithTheSameManifest(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	s.fundRole("buyer")
	job := s.draft()
	job.ID = 1
	s.devnet.Escrow.Pause()
	s.post("buyer", s.allFive(job)...)
	s.seal(3)
	s.eventually("the submit to be broadcast", func() bool { return s.pooled("relay") == 1 })
	s.seal(1)
	s.awaitStage(1, "submitted")
	served := s.manifest(1)

	require.NoError(t, s.devnet.Escrow.Fork(1, true))
	s.devnet.Market.Resume() // a second run of the agent would name a later block
	s.devnet.Escrow.Resume()
	s.awaitOnChain(1, escrow.Submitted)
	s.awaitJob(1, "final", func(job api.Job) bool { return job.Status == api.StatusSubmitted && job.Final })
	require.Equal(t, served, s.manifest(1))
	require.EqualValues(t, 1, s.sentBy("relay"))
}
