package main

import (
	"math/big"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/internal/bindings"
)

// benchBlockTime is BNB Chain's.
const benchBlockTime = 450 * time.Millisecond

// prepareBench keeps the chains on disk: in memory, geth scans all that it holds for each block that it archives.
func prepareBench(b *testing.B) *stack {
	b.Helper()
	return prepareStack(b, devnet.Options{BlockTime: benchBlockTime, Dir: b.TempDir()})
}

// mineAll seals blocks until a role has nothing waiting.
func (s *stack) mineAll(role string) {
	for s.sentBy(role) < s.pooled(role) {
		s.seal(1)
	}
}

// awaitCount waits until the ledger has n jobs that a condition selects, and returns when that was.
func (s *stack) awaitCount(n int, where string) time.Time {
	s.t.Helper()
	for began := time.Now(); ; time.Sleep(50 * time.Millisecond) {
		var count int
		require.NoError(s.t, s.db.GetContext(s.t.Context(), &count, `SELECT count(*) FROM jobs WHERE `+where))
		if count >= n {
			return time.Now()
		}
		require.Less(s.t, time.Since(began), 5*patience, "%d of %d jobs where %s", count, n, where)
	}
}

// BenchmarkLoadBurst funds 500 jobs in one block, and later makes them all due in one.
func BenchmarkLoadBurst(b *testing.B) {
	const jobs = 500
	for b.Loop() {
		s := prepareBench(b)
		s.devnet.Market.Resume()
		s.fundRole("buyer")
		s.serveApart()
		job := s.draft()
		opening, funding := []escrow.Call{s.escrow.Approve(new(big.Int).Mul(job.Budget, big.NewInt(jobs)))}, []escrow.Call{}
		for job.ID = 1; job.ID <= jobs; job.ID++ {
			five := s.allFive(job)
			opening, funding = append(opening, five[1:4]...), append(funding, five[4])
		}
		s.post("buyer", opening...)
		s.mineAll("buyer")
		s.awaitCount(jobs, `budget > 0 AND final`)

		s.devnet.Escrow.Pause()
		s.post("buyer", funding...)
		funded := time.Now()
		s.seal(1)
		s.devnet.Escrow.Resume()
		require.Equal(b, s.blockOf("JobFunded", 1), s.blockOf("JobFunded", jobs))
		b.ReportMetric(s.awaitCount(jobs, `status = 'submitted'`).Sub(funded).Seconds(), "s-to-submit-all")

		due := time.Now()
		s.advance(s.escrow.Window)
		b.ReportMetric(s.awaitCount(jobs, `status = 'completed'`).Sub(due).Seconds(), "s-to-settle-all")
		s.requireTokens(s.provider(), new(big.Int).Mul(job.Budget, big.NewInt(jobs)))
		require.EqualValues(b, jobs, s.sentBy("relay"))
	}
	b.ReportMetric(0, "ns/op")
}

// BenchmarkLoadOldJobs hires, on a node that serves no logs, from an empty contract and from one
// that holds 50,000 old jobs, of which a tenth are open and unexpired.
func BenchmarkLoadOldJobs(b *testing.B) {
	for b.Loop() {
		emptyCalls, emptyLatency := measureHires(b, 0)
		calls, latency := measureHires(b, 50_000)
		b.ReportMetric(emptyCalls, "calls/block-empty")
		b.ReportMetric(calls, "calls/block-old")
		b.ReportMetric(emptyLatency, "ms/hire-empty")
		b.ReportMetric(latency, "ms/hire-old")
	}
	b.ReportMetric(0, "ns/op")
}

// measureHires returns the server's RPC calls a block while idle, and the median time from funded to submitted.
func measureHires(b *testing.B, oldJobs int) (callsPerBlock, milliseconds float64) {
	b.Helper()
	const idleBlocks, hires = 40, 15
	s := prepareBench(b)
	defer s.devnet.Escrow.Pause()
	s.node.Refuse("eth_getLogs", "eth_getBlockReceipts")
	s.fillEscrow(oldJobs)
	s.devnet.Market.Resume()
	defer s.devnet.Market.Pause()
	defer s.serveApart().terminate(b)
	s.awaitCount(oldJobs, `final`)
	s.advance(3600) // so that they are old to the ledger too
	s.passBlocks(5)

	calls := s.node.Count("")
	s.passBlocks(idleBlocks)
	callsPerBlock = float64(s.node.Count("")-calls) / idleBlocks

	var latencies []float64
	for buyer := s.newWallet(); len(latencies) < hires; {
		id := buyer.fund(s.draft()).ID
		funded := time.Now()
		s.awaitOnChain(id, escrow.Submitted)
		latencies = append(latencies, float64(time.Since(funded).Milliseconds()))
	}
	slices.Sort(latencies)
	return callsPerBlock, latencies[hires/2]
}

// fillEscrow creates jobs for one of our agents, and cancels nine in ten. Multicall3 is their buyer, to save transactions.
func (s *stack) fillEscrow(jobs int) {
	const perTransaction = 50
	s.fundRole("buyer")
	s.devnet.Escrow.Pause()
	defer s.devnet.Escrow.Resume()
	job := s.draft()
	job.Description, job.ExpiredAt = "old", s.latest().Time+30*86400
	for first := 1; first <= jobs; first += perTransaction {
		var calls []bindings.Multicall3Call3
		for job.ID = uint64(first); job.ID < uint64(first+perTransaction); job.ID++ {
			steps := []escrow.Call{s.escrow.CreateJob(job)}
			if job.ID%10 != 0 {
				steps = append(steps, s.escrow.Cancel(job))
			}
			for _, step := range steps {
				calls = append(calls, bindings.Multicall3Call3{Target: step.To, CallData: step.Data})
			}
		}
		s.post("buyer", escrow.Call{To: chain.Multicall3, Data: bindings.NewMulticall3().PackAggregate3(calls), Gas: 16_000_000})
		s.seal(1)
	}
	last, err := s.escrow.LastJob(s.t.Context(), s.latest().Number)
	require.NoError(s.t, err)
	require.EqualValues(s.t, jobs, last)
}
