//go:build interop

package main

import (
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/hirehall/hirehall/contracts/escrow"
)

// BenchmarkLoadBesideTheSDK hires four sellers on one devnet at the same time: our own agent, an outside
// endpoint that we deliver for, and the BNB agent SDK's provider loop at its default poll and at 1 s.
func BenchmarkLoadBesideTheSDK(b *testing.B) {
	// The hires span three of the SDK's polls, and it then gets two more.
	const hires, apart, grace = 30, 3100 * time.Millisecond, 65 * time.Second
	for b.Loop() {
		s := prepareBench(b)
		s.devnet.Market.Resume()
		s.serveApart()
		outside, atDefaults, hurried := s.newSeller(), s.newSeller(), s.newSeller()
		outside.openShop(outside.request())
		atDefaults.listNegotiated(atDefaults.runSDKSeller(b, "http", 0))
		hurried.listNegotiated(hurried.runSDKSeller(b, "http", 1))
		sellers := []struct{ name, agent string }{{"ours", "health"}, {"endpoint", outside.ref}, {"sdk", atDefaults.ref}, {"sdk-1s", hurried.ref}}

		var buying sync.WaitGroup
		jobs := make([][]uint64, len(sellers))
		for i, seller := range sellers {
			buyer := s.newWallet()
			buying.Go(func() {
				for pace := time.Tick(apart); len(jobs[i]) < hires; <-pace {
					target := fmt.Sprint("task ", len(jobs[i]))
					if seller.agent == "health" {
						target = s.cfg.Listings[0].Example
					}
					jobs[i] = append(jobs[i], buyer.hireAgent(seller.agent, target))
				}
			})
		}
		buying.Wait()
		time.Sleep(grace)

		for i, seller := range sellers {
			var blocks []uint64
			for _, id := range jobs[i] {
				if s.onChain(id).Status == escrow.Submitted {
					blocks = append(blocks, s.blockOf("JobSubmitted", id)-s.blockOf("JobFunded", id))
				}
			}
			b.ReportMetric(float64(hires-len(blocks)), seller.name+"-dropped")
			if len(blocks) > 0 {
				reportBlocks(b, seller.name, blocks)
			}
		}
	}
	b.ReportMetric(0, "ns/op")
}
