package main

import (
	"math/big"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/marketplace/api"
)

func TestADisputeRefundsOnlyWithAQuorum(t *testing.T) {
	t.Parallel()
	for name, window := range map[string]time.Duration{"900 seconds": 900 * time.Second, "7 days": 7 * 24 * time.Hour} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := prepareStack(t, devnet.Options{BlockTime: testBlockTime, Window: window})
			s.node.Refuse("eth_getLogs", "eth_getBlockReceipts")
			s.start()
			winner, loser := s.newWallet(), s.newWallet()
			upheld, ignored := winner.hire(), loser.hire()
			s.awaitStage(upheld, "submitted")
			require.InDelta(t, window.Seconds(), *s.awaitStage(ignored, "submitted").SecondsLeft, 60)

			early, err := s.api.DevVoteWithResponse(t.Context(), api.DevVoteJSONRequestBody{JobID: upheld})
			require.NoError(t, err)
			require.Equal(t, http.StatusConflict, early.StatusCode())
			require.Contains(t, string(early.Body), "NotDisputed")

			// Late in the window, the jobs are long past being young.
			s.advance(uint64(window.Seconds()) - 200)
			winner.choose(upheld, "dispute")
			loser.choose(ignored, "dispute")
			s.awaitJob(ignored, "disputed", func(job api.Job) bool { return job.Disputed })
			require.NoError(t, s.devnet.Vote(t.Context(), upheld))

			refunded := s.awaitStage(upheld, "rejected")
			require.Equal(t, []string{"open", "funded", "submitted", "disputed", "rejected"}, stagesOf(refunded))
			require.Equal(t, 2, refunded.Votes)
			require.Nil(t, refunded.Timeline[4].Tx)
			s.requireTokens(winner.Address(), pocket)
			require.Equal(t, escrow.Submitted, s.onChain(ignored).Status)

			s.advance(200)
			require.True(t, s.awaitStage(ignored, "completed").Disputed)
			s.requireTokens(s.provider(), oneToken)
			record := s.listing().Record
			require.Equal(t, []int{1, 1, 2}, []int{record.Completed, record.Refunded, record.Disputed})
		})
	}
}

func TestADeliveredJobPastItsExpiryIsSettledNotRefunded(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	id := s.newWallet().hire()
	s.awaitOnChain(id, escrow.Submitted)
	s.stop()
	s.advance(24 * 60 * 60)
	s.cfg.Keeper.DailyAllowance = 0
	s.start()
	s.awaitOnChain(id, escrow.Completed)
	s.requireTokens(s.provider(), oneToken)
}

func TestTheKeeperSpendsNothingOnAJobThatSomeoneElseEnded(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	buyer := s.newWallet()
	id := buyer.hire()
	s.awaitStage(id, "submitted")
	estimates, release := s.node.Count("eth_estimateGas"), s.hang(s.node, "eth_estimateGas")
	s.advance(900)
	s.eventually("the keeper to start on the job", func() bool { return s.node.Count("eth_estimateGas") > estimates })
	buyer.do(s.escrow.Settle(escrow.Job{ID: id}))
	release()
	s.awaitJob(id, "final", func(job api.Job) bool { return job.Status == api.StatusCompleted && job.Final })
	require.Zero(t, s.sentBy("keeper"))
}

func TestCourtesyRefundsStopAtTheDailyAllowance(t *testing.T) {
	t.Parallel()
	s := prepareStack(t, devnet.Options{BlockTime: testBlockTime})
	s.cfg.Keeper.DailyAllowance = 2
	s.advance(86400 - s.latest().Time%86400) // the start of a day, so that the test does not straddle two
	s.start()
	buyer := s.newWallet()
	var ids []uint64
	for i := range uint64(3) {
		job := s.draft()
		job.Budget, job.ExpiredAt = big.NewInt(1e17), job.ExpiredAt-100*i
		ids = append(ids, buyer.fund(job).ID)
	}
	s.awaitStage(ids[2], "refused")

	s.advance(5000)
	s.awaitOnChain(ids[2], escrow.Expired)
	s.awaitOnChain(ids[1], escrow.Expired)
	s.passBlocks(10)
	require.Equal(t, escrow.Funded, s.onChain(ids[0]).Status, "the last to expire waits for tomorrow")
	s.advance(86400)
	s.awaitOnChain(ids[0], escrow.Expired)
}
