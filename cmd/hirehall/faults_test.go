package main

import (
	"bytes"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"math/big"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/internal/rpctest"
	"github.com/hirehall/hirehall/keeper/ledger"
	"github.com/hirehall/hirehall/marketplace/api"
)

// faultsAnswer has the node give an answer to the calls of a method whose first parameter holds a text.
func (s *stack) faultsAnswer(method, text string, answer *rpctest.Answer) (remove func()) {
	return s.node.Intercept(func(call rpctest.Call) *rpctest.Answer {
		if call.Method != method || !bytes.Contains(call.Params[0], []byte(text)) {
			return nil
		}
		return answer
	})
}

// faultsRelabel has the node answer reads that name one block from the state of another.
func (s *stack) faultsRelabel(relabel func(block string) (string, bool)) (remove func()) {
	return s.node.Intercept(func(call rpctest.Call) *rpctest.Answer {
		if call.Method != "eth_call" {
			return nil
		}
		block, ok := relabel(strings.Trim(string(call.Params[1]), `"`))
		var result json.RawMessage
		if !ok || s.chain.Request(s.t.Context(), &result, call.Method, call.Params[0], block) != nil {
			return nil
		}
		return &rpctest.Answer{Result: result}
	})
}

func (s *stack) faultsCursor() uint64 {
	position, err := ledger.Where(s.t.Context(), s.db)
	require.NoError(s.t, err)
	return position.Block
}

func (s *site) faultsHealthSays(text string) bool {
	return slices.ContainsFunc(s.health().Problems, func(problem string) bool { return strings.Contains(problem, text) })
}

func (s *site) faultsCoins(holder common.Address) *big.Int {
	b := s.chain.Batch(s.latest().Number)
	balance := b.Balance(holder)
	require.NoError(s.t, b.Run(s.t.Context()))
	return balance.Value
}

func faultsHeader(number, time uint64) *rpctest.Answer {
	return &rpctest.Answer{Result: map[string]any{
		"number": hexutil.Uint64(number), "timestamp": hexutil.Uint64(time), "hash": common.BigToHash(new(big.Int).SetUint64(number)),
	}}
}

func TestTheLedgerOutlastsNodesThatLieLagOrFork(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	for _, step := range []func(*testing.T, *stack){
		stateOfAnotherForkAnchorsNothing, anInventedHeadIsLeftBehind, doubtfulFinalityIsReported, aLaggingNodeUndoesNothingAndIsLeft,
	} {
		step(t, s)
	}
}

func stateOfAnotherForkAnchorsNothing(t *testing.T, s *stack) {
	t.Helper()
	s.fundRole("buyer")
	s.devnet.Escrow.Pause()
	defer s.devnet.Escrow.Resume()
	// On this node's fork, the job is in every block that is asked for by number.
	defer s.faultsRelabel(func(block string) (string, bool) { return "latest", strings.HasPrefix(block, "0x") })()
	job := s.draft()
	job.ID = 1
	s.post("buyer", s.allFive(job)...)
	s.seal(1)
	require.False(t, s.awaitStage(1, "submitting").Final)
	s.runDuty("submit")
	require.Zero(t, s.node.Count("eth_sendRawTransaction"))
}

func anInventedHeadIsLeftBehind(t *testing.T, s *stack) {
	t.Helper()
	s.awaitStage(1, "submitted")
	buyer := s.newWallet()
	for i, misdated := range []uint64{0, 1 << 20} {
		job := s.draft()
		job.Provider, job.Description = buyer.Address(), "someone else's"
		invented := s.latest().Number + 1<<30
		stopReads := s.faultsRelabel(func(block string) (string, bool) { return "latest", strings.HasPrefix(block, "0x4000") })
		s.devnet.Escrow.Pause()
		s.runDuty("ledger")
		stopHeads := s.faultsAnswer("eth_getBlockByNumber", "latest", faultsHeader(invented, s.latest().Time+misdated))
		stopFinals := s.faultsAnswer("eth_getBlockByNumber", "finalized", &rpctest.Answer{
			Result: map[string]any{"number": hexutil.Uint64(invented), "hash": s.latest().Hash},
		})
		s.devnet.Escrow.Resume()
		job = buyer.create(job)
		s.eventually("the ledger to be misled", func() bool { return s.faultsCursor() == invented })
		s.job(job.ID) // stored as of the invented block
		stopHeads()
		stopFinals()
		stopReads()

		if misdated > 0 { // in place of waiting out the ledger's patience
			_, err := s.db.ExecContext(t.Context(), `UPDATE ledger_cursor SET read_at = now() - interval '25 seconds'`)
			require.NoError(t, err)
		}
		buyer.do(s.escrow.Fund(job, job.Budget))
		s.awaitJob(job.ID, fmt.Sprint("funded after lie ", i), func(job api.Job) bool { return job.Status == api.StatusFunded && job.Final })
		require.LessOrEqual(t, s.faultsCursor(), s.latest().Number)
	}
}

func doubtfulFinalityIsReported(t *testing.T, s *stack) {
	t.Helper()
	for _, finalized := range []*rpctest.Answer{{}, faultsHeader(1<<30, 0)} {
		restore := s.faultsAnswer("eth_getBlockByNumber", "finalized", finalized)
		s.eventually("health to doubt finality", func() bool { return s.faultsHealthSays("not finalizing") })
		restore()
		s.eventually("health to recover", func() bool { return !s.faultsHealthSays("not finalizing") })
	}
}

func aLaggingNodeUndoesNothingAndIsLeft(t *testing.T, s *stack) {
	t.Helper()
	s.stop()
	cursor := s.faultsCursor()
	var first json.RawMessage
	require.NoError(t, s.chain.Request(t.Context(), &first, "eth_getBlockByNumber", "0x1", false))
	s.faultsAnswer("eth_getBlockByNumber", "latest", &rpctest.Answer{Result: first})
	var readOld atomic.Bool
	jobCounter := []byte(hex.EncodeToString(commerceABI.PackJobCounter()))
	s.node.Intercept(func(call rpctest.Call) *rpctest.Answer {
		if call.Method == "eth_call" && string(call.Params[1]) == `"0x1"` && bytes.Contains(call.Params[0], jobCounter) {
			readOld.Store(true)
		}
		return nil
	})
	s.cfg.Escrow.RPCURLs = append(s.cfg.Escrow.RPCURLs, s.devnet.Escrow.URL())
	s.start()
	s.eventually("the ledger to go on", func() bool { return s.faultsCursor() > cursor })
	require.False(t, readOld.Load(), "the ledger did not go back")
	require.Equal(t, api.StatusSubmitted, s.job(1).Status)
}

func TestDueJobsArePaidThroughADelistingARevertingSettleAndAnEmptyKeeper(t *testing.T) {
	t.Parallel()
	s := prepareStack(t, devnet.Options{BlockTime: testBlockTime})
	s.cfg.Keeper.Key = config.KeyOf(devnet.Key("poor keeper"))
	s.faultsPauseTheCensus()
	for _, step := range []func(*testing.T, *stack){
		anEmptyKeeperGetsItsShareOfTheFees, aFailingSettleGoesAsAnIntent, aDelistedPolicyStopsQuotesAndIsReported,
	} {
		step(t, s)
	}
}

// faultsPauseTheCensus starts a server whose census shares the hires' node, and is told by it to stay away.
func (s *stack) faultsPauseTheCensus() {
	s.t.Helper()
	s.cfg.Registries[1].RPCURLs = s.cfg.Escrow.RPCURLs
	var told atomic.Bool
	getVersion := []byte(hex.EncodeToString(identityABI.PackGetVersion())) // a census's first read
	s.node.Intercept(func(call rpctest.Call) *rpctest.Answer {
		if call.Method != "eth_call" || !bytes.Contains(call.Params[0], getVersion) {
			return nil
		}
		told.Store(true)
		return &rpctest.Answer{Status: http.StatusTooManyRequests, Header: http.Header{"Retry-After": {"60"}}}
	})
	s.start()
	s.eventually("the census to be turned away", told.Load)
	s.runDuty("ledger") // which fails at once if its node is paused too
}

func anEmptyKeeperGetsItsShareOfTheFees(t *testing.T, s *stack) {
	t.Helper()
	keeper, buyer := addressOf(devnet.Key("poor keeper")), s.newWallet()
	s.runDuty("top-up")
	require.Zero(t, s.pooled("relay"), "nothing has been collected")

	ids := []uint64{buyer.fund(s.draft()).ID, buyer.fund(s.draft()).ID}
	for _, id := range ids {
		s.awaitStage(id, "submitted")
	}
	price, err := s.chain.GasPrice(t.Context())
	require.NoError(t, err)
	share := max(price.Int64(), s.cfg.Escrow.MinGasPrice.Big().Int64()) * escrow.SettleGas
	s.eventually("the keeper to have both jobs' share", func() bool {
		s.runDuty("top-up")
		return s.faultsCoins(keeper).Int64() == 2*share
	})
	sent := s.pooled("relay")
	s.passBlocks(5)
	s.runDuty("top-up")
	require.Equal(t, sent, s.pooled("relay"), "a share is passed on once")
	s.advance(900)
	s.awaitOnChain(ids[0], escrow.Completed)

	s.owner().send(ethereum.CallMsg{To: &keeper, Value: oneToken})
	s.awaitOnChain(ids[1], escrow.Completed)
	s.awaitStage(buyer.fund(s.draft()).ID, "submitted")
	s.runDuty("top-up")
	require.Equal(t, sent+1, s.pooled("relay"), "a keeper that has enough gets nothing")
}

func aFailingSettleGoesAsAnIntent(t *testing.T, s *stack) {
	t.Helper()
	settle := hex.EncodeToString(s.escrow.Settle(escrow.Job{}).Data[:4])
	id := uint64(3) // delivered already
	for directTries, estimate := range []*rpctest.Answer{
		{Error: &rpctest.Error{Code: 3, Message: "execution reverted"}},
		{Result: hexutil.Uint64(30_000)}, // so it is mined, and runs out of gas
	} {
		if directTries > 0 {
			id = s.newWallet().fund(s.draft()).ID
		}
		s.awaitStage(id, "submitted")
		direct, relayed, paid := s.pooled("poor keeper"), s.pooled("relay"), s.balanceOf(s.escrow.Token, s.provider())
		sponsorsCoins := s.faultsCoins(addressOf(devnet.Key("sponsor")))
		restore := s.faultsAnswer("eth_estimateGas", settle, estimate)
		s.advance(900)
		s.awaitJob(id, "final", func(job api.Job) bool { return job.Status == api.StatusCompleted && job.Final })
		restore()
		s.requireTokens(s.provider(), paid.Add(paid, oneToken))
		require.Equal(t, direct+uint64(directTries), s.pooled("poor keeper"))
		require.Equal(t, relayed+1, s.pooled("relay"))
		require.Negative(t, s.faultsCoins(addressOf(devnet.Key("sponsor"))).Cmp(sponsorsCoins), "the sponsor repays the relay")
	}
}

func aDelistedPolicyStopsQuotesAndIsReported(t *testing.T, s *stack) {
	t.Helper()
	buyer := s.newWallet()
	request := api.QuoteRequest{Agent: "health", Buyer: buyer.Address().Hex(), Target: s.cfg.Listings[0].Example}
	open := buyer.open()
	s.owner().call(s.escrow.Router, routerABI.PackSetPolicyWhitelist(s.escrow.Policy, false))

	response, err := s.api.CreateQuoteWithResponse(t.Context(), request)
	require.NoError(t, err)
	require.Equal(t, http.StatusConflict, response.StatusCode())
	require.Contains(t, string(response.Body), "no longer whitelists")
	require.Empty(t, buyer.actions(open).Transactions, "nothing that would revert is offered")
	_, err = s.chain.Call(t.Context(), s.escrow.RegisterJob(escrow.Job{ID: open}).Msg(buyer.Address()))
	require.EqualError(t, err, "reverted with PolicyNotWhitelisted")
	s.eventually("health to say so", func() bool { return s.faultsHealthSays("no longer whitelists") })

	s.owner().call(s.escrow.Router, routerABI.PackSetPolicyWhitelist(s.escrow.Policy, true))
	s.quote(request)
}
