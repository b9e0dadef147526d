package live

import (
	"context"
	"errors"
	"reflect"
	"time"

	"github.com/gorilla/websocket"

	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/keeper/ledger"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/hiring"
)

const (
	// writeTimeout is how long a reader may fall behind before it is dropped.
	writeTimeout = 10 * time.Second
	// pingEvery keeps a quiet socket open through proxies, and finds dead peers.
	pingEvery = 30 * time.Second
	// maxIncoming is small because clients have nothing to say.
	maxIncoming = 512
)

// Serve follows a job on a connection until the job has ended and is final, the
// client leaves or the hub stops. It is the connection's only writer, and closes it.
func (h *Hub) Serve(ctx context.Context, conn *websocket.Conn, id uint64) {
	defer conn.Close()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	go func() {
		defer cancel()
		conn.SetReadLimit(maxIncoming)
		for { // reading is what answers pings, and notices a close
			if _, _, err := conn.ReadMessage(); err != nil {
				return
			}
		}
	}()

	code, reason := h.follow(ctx, &socket{conn: conn}, id)
	if conn.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, reason), time.Now().Add(time.Second)) == nil {
		select { // closing before the client's reply can reset the connection, and lose the last message
		case <-ctx.Done():
		case <-time.After(time.Second):
		}
	}
}

func (h *Hub) follow(ctx context.Context, s *socket, id uint64) (closeCode int, reason string) {
	w, stop := h.watch(id)
	defer stop()
	pings := time.NewTicker(pingEvery)
	defer pings.Stop()

	for !s.finished() {
		var err error
		select {
		case <-ctx.Done():
			err = ctx.Err()
		case <-h.done:
			return websocket.CloseServiceRestart, "the server is stopping: connect again"
		case <-pings.C:
			err = s.conn.WriteControl(websocket.PingMessage, nil, time.Now().Add(writeTimeout))
		case now := <-w.ticks:
			err = s.countDown(now)
		case <-w.changed:
			var job api.Job
			if job, err = h.source.MirroredJob(ctx, id); err == nil {
				err = s.show(job)
			}
		}
		if errors.Is(err, ledger.ErrNoJob) {
			return websocket.CloseGoingAway, "a reorg removed the job"
		} else if err != nil {
			h.log.Debug("closing a websocket", "job", id, "err", err)
			return websocket.CloseTryAgainLater, "connect again"
		}
	}
	return websocket.CloseNormalClosure, "the job has ended"
}

// A socket remembers what its client was told, so as not to repeat it.
type socket struct {
	conn    *websocket.Conn
	job     api.Job
	counted *int64
}

func (s *socket) finished() bool { return s.job.Final && escrow.Status(s.job.Status).Ended() }

func (s *socket) show(job api.Job) error {
	if s.job.SecondsLeft = job.SecondsLeft; reflect.DeepEqual(s.job, job) {
		return nil
	}
	s.job = job
	return s.send(api.Event{Type: api.EventTypeJob, Job: &job})
}

func (s *socket) countDown(now time.Time) error {
	left := hiring.SecondsLeft(s.job, now)
	if left == nil || s.counted != nil && *s.counted == *left {
		return nil
	}
	s.counted = left
	return s.send(api.Event{Type: api.EventTypeCountdown, JobID: &s.job.ID, SecondsLeft: left})
}

func (s *socket) send(event api.Event) error {
	if err := s.conn.SetWriteDeadline(time.Now().Add(writeTimeout)); err != nil {
		return err
	}
	return s.conn.WriteJSON(event)
}
