package main

import (
	"math/big"
	"slices"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/internal/bindings"
)

// BenchmarkHire counts the blocks that each step of a hire takes, at BNB Chain's
// block time, against a node that serves no logs. Run it with -benchtime 30x.
func BenchmarkHire(b *testing.B) {
	for _, c := range []struct {
		name string
		fund func(*stack, wallet, escrow.Job)
	}{
		{"five-blocks", func(_ *stack, buyer wallet, job escrow.Job) { buyer.fund(job) }},
		{"one-block", func(s *stack, _ wallet, job escrow.Job) { s.post("buyer", s.allFive(job)...) }},
	} {
		b.Run(c.name, func(b *testing.B) {
			// The window is short so that it closes by the clock, as a real one does.
			s := prepareStack(b, devnet.Options{BlockTime: benchBlockTime, Window: 3 * time.Second})
			s.devnet.Market.Resume()
			s.node.Refuse("eth_getLogs", "eth_getBlockReceipts")
			s.fundRole("buyer")
			s.start()
			buyer := s.newWallet()

			var toSubmit, toSettle []uint64
			for id := uint64(1); b.Loop(); id++ {
				job := s.draft()
				job.ID = id
				c.fund(s, buyer, job)
				releaseAt := s.awaitOnChain(id, escrow.Completed).ReleaseAt()
				funded, submitted, settled := s.blockOf("JobFunded", id), s.blockOf("JobSubmitted", id), s.blockOf("JobCompleted", id)
				toSubmit, toSettle = append(toSubmit, submitted-funded), append(toSettle, settled-s.firstBlockAt(releaseAt, submitted))
			}
			b.ReportMetric(0, "ns/op")
			reportBlocks(b, "submit", toSubmit)
			reportBlocks(b, "settle", toSettle)
		})
	}
}

func reportBlocks(b *testing.B, step string, blocks []uint64) {
	b.Helper()
	slices.Sort(blocks)
	b.ReportMetric(float64(blocks[len(blocks)/2]), step+"-median-blocks")
	b.ReportMetric(float64(blocks[len(blocks)-1]), step+"-max-blocks")
}

// blockOf asks the node itself for the one event of a kind that a job has.
func (s *stack) blockOf(event string, id uint64) uint64 {
	parsed, err := bindings.CommerceMetaData.ParseABI()
	require.NoError(s.t, err)
	var logs []struct{ BlockNumber hexutil.Uint64 }
	require.NoError(s.t, s.chain.Request(s.t.Context(), &logs, "eth_getLogs", map[string]any{
		"fromBlock": "0x0", "address": s.escrow.Commerce,
		"topics": []common.Hash{parsed.Events[event].ID, common.BigToHash(new(big.Int).SetUint64(id))},
	}))
	require.Len(s.t, logs, 1)
	return uint64(logs[0].BlockNumber)
}

func (s *stack) firstBlockAt(unix, from uint64) uint64 {
	for ; ; from++ {
		block, err := s.chain.BlockAt(s.t.Context(), from)
		require.NoError(s.t, err)
		if block.Time >= unix {
			return from
		}
	}
}
