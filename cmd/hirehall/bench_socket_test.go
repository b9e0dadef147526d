package main

import (
	"fmt"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/keeper/ledger"
	"github.com/hirehall/hirehall/marketplace/api"
)

// BenchmarkLoadSockets opens 5,000 websockets on 50 jobs in their windows. A tenth of them never read.
// A tick is due in the middle of each second of the chain's clock, and its delay is counted from then.
func BenchmarkLoadSockets(b *testing.B) {
	const sockets, jobs, watchFor = 5000, 50, 30 * time.Second
	for b.Loop() {
		s := prepareBench(b)
		s.fundRole("buyer")
		s.cfg.Limits.SocketsPerVisitor = sockets
		server := s.serveApart()
		job := s.draft()
		for job.ID = 1; job.ID <= jobs; job.ID++ {
			s.post("buyer", s.allFive(job)...)
		}
		s.awaitCount(jobs, `status = 'submitted' AND final`)

		var (
			readers sync.WaitGroup
			conns   = make([]*websocket.Conn, sockets)
			ticks   = make([][]tick, sockets)
			dialer  = websocket.Dialer{ReadBufferSize: 512, WriteBufferSize: 128}
		)
		for i := range conns {
			conn, response, err := dialer.DialContext(b.Context(), fmt.Sprintf("ws%s/api/v1/jobs/%d/ws", strings.TrimPrefix(s.url, "http"), i%jobs+1), nil)
			require.NoError(b, err)
			response.Body.Close()
			if conns[i] = conn; i/jobs%10 != 0 {
				readers.Go(func() { ticks[i] = readTicks(conn) })
			}
		}
		position, err := ledger.Where(b.Context(), s.db)
		require.NoError(b, err)
		began, peak := time.Now(), 0.0
		for ; time.Since(began) < watchFor; time.Sleep(time.Second) {
			peak = max(peak, server.megabytes(b))
		}
		for _, conn := range conns {
			conn.Close()
		}
		readers.Wait()

		var delays []time.Duration
		for _, t := range slices.Concat(ticks...) {
			if due := began.Add(t.due.Sub(position.Now)); due.After(began) {
				delays = append(delays, t.arrived.Sub(due))
			}
		}
		slices.Sort(delays)
		require.Greater(b, len(delays), sockets*9/10*int(watchFor.Seconds()-2), "ticks were skipped")
		b.ReportMetric(float64(delays[len(delays)/2].Milliseconds()), "ms-median")
		b.ReportMetric(float64(delays[len(delays)*99/100].Milliseconds()), "ms-p99")
		b.ReportMetric(peak, "server-MB")
	}
	b.ReportMetric(0, "ns/op")
}

// A tick is due by the chain's clock, and has arrived by ours.
type tick struct{ due, arrived time.Time }

func readTicks(conn *websocket.Conn) (ticks []tick) {
	var release time.Time
	for event := new(api.Event); conn.ReadJSON(event) == nil; event = new(api.Event) {
		if event.Job != nil {
			release = *event.Job.ReleaseAt
		} else {
			ticks = append(ticks, tick{release.Add(time.Second/2 - time.Duration(*event.SecondsLeft)*time.Second), time.Now()})
		}
	}
	return ticks
}

// megabytes returns the process's resident memory.
func (p *process) megabytes(tb testing.TB) float64 {
	tb.Helper()
	text, err := exec.CommandContext(tb.Context(), "ps", "-o", "rss=", "-p", strconv.Itoa(p.cmd.Process.Pid)).Output()
	require.NoError(tb, err)
	kibibytes, err := strconv.ParseFloat(strings.TrimSpace(string(text)), 64)
	require.NoError(tb, err)
	return kibibytes * 1024 / 1e6
}
