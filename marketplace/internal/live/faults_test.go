package live_test

import (
	"bufio"
	"context"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/live"
)

// A ballot is a hub with one job, which changes by getting votes. Its sockets
// are pipes with no buffer, so a write lasts until the client reads it.
type ballot struct {
	*live.Hub
	votes atomic.Int64
}

func (b *ballot) MirroredJob(_ context.Context, id uint64) (api.Job, error) {
	return api.Job{ID: id, Status: api.StatusFunded, Votes: int(b.votes.Load())}, nil
}

func (*ballot) Now(context.Context) (time.Time, error) { return time.Now(), nil }

func newBallot(t *testing.T) *ballot {
	t.Helper()
	b := new(ballot)
	b.Hub = live.NewHub(b, slog.New(slog.DiscardHandler))
	go b.Run(t.Context())
	return b
}

func (b *ballot) vote() int {
	defer b.Changed("1")
	return int(b.votes.Add(1))
}

type hijackable struct {
	http.ResponseWriter
	conn net.Conn
}

func (h hijackable) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	return h.conn, bufio.NewReadWriter(bufio.NewReader(h.conn), bufio.NewWriter(h.conn)), nil
}

// connect returns a client, and whether the hub has let go of it.
func (b *ballot) connect(t *testing.T) (*websocket.Conn, *atomic.Bool) {
	t.Helper()
	near, far := net.Pipe()
	var dropped atomic.Bool
	served := make(chan struct{})
	go func() {
		defer close(served)
		defer dropped.Store(true)
		defer far.Close()
		if request, err := http.ReadRequest(bufio.NewReader(far)); err == nil {
			if conn, err := new(websocket.Upgrader).Upgrade(hijackable{httptest.NewRecorder(), far}, request, nil); err == nil {
				b.Serve(t.Context(), conn, 1)
			}
		}
	}()
	dialer := websocket.Dialer{NetDial: func(string, string) (net.Conn, error) { return near, nil }}
	conn, response, err := dialer.DialContext(t.Context(), "ws://127.0.0.1/", nil)
	require.NoError(t, err)
	require.NoError(t, response.Body.Close())
	t.Cleanup(func() { conn.Close(); <-served })
	return conn, &dropped
}

func nextVotes(t *testing.T, conn *websocket.Conn) int {
	t.Helper()
	var event api.Event
	require.NoError(t, conn.ReadJSON(&event))
	return event.Job.Votes
}

func TestPingsEitherWayDuringAPushSpoilNoMessage(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := newBallot(t)
		conn, dropped := b.connect(t)
		var pings, pongs int
		conn.SetPingHandler(func(string) error { pings++; return nil })
		conn.SetPongHandler(func(string) error { pongs++; return nil })
		require.Zero(t, nextVotes(t, conn))

		// A push is under way at every moment, so each ping and pong falls due during one.
		for i := range 200 {
			votes := b.vote()
			synctest.Wait()
			if i%3 == 0 { // by when the last pong has been read
				require.NoError(t, conn.WriteControl(websocket.PingMessage, nil, time.Now().Add(time.Second)))
			}
			time.Sleep(310 * time.Millisecond)
			require.Equal(t, votes, nextVotes(t, conn))
		}
		require.Positive(t, pings)
		require.Positive(t, pongs)
		require.False(t, dropped.Load())
	})
}

func TestASlowReaderIsDroppedAloneAndGetsASnapshotOnItsReturn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := newBallot(t)
		_, slowDropped := b.connect(t)
		quick, quickDropped := b.connect(t)
		require.Zero(t, nextVotes(t, quick))

		start := time.Now()
		for range 1000 {
			require.Equal(t, b.vote(), nextVotes(t, quick))
		}
		require.Zero(t, time.Since(start), "nobody waits for the slow reader")
		require.False(t, slowDropped.Load())

		time.Sleep(15 * time.Second)
		require.True(t, slowDropped.Load())
		require.False(t, quickDropped.Load())

		again, _ := b.connect(t)
		require.Equal(t, 1000, nextVotes(t, again))
	})
}
