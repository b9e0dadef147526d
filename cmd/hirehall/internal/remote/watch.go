package remote

import (
	"context"
	"errors"
	"iter"
	"net/http"
	"strings"
	"time"

	"github.com/gorilla/websocket"

	"github.com/hirehall/hirehall/marketplace/api"
)

const (
	reconnectPause = time.Second
	// maxSilence is when a quiet websocket is taken for a dead one, and opened anew.
	maxSilence = time.Minute
	// maxOutage is how long a watch waits for a server to come back.
	maxOutage     = 5 * time.Minute
	maxEventBytes = 1 << 20
)

// Watch yields a job's events until the caller stops, or an error, which is the
// last. It reconnects, so a job may come twice, and it polls where a websocket
// cannot be had. It calls lost at the start of each outage.
func (s *Server) Watch(ctx context.Context, id uint64, lost func(error)) iter.Seq2[api.Event, error] {
	return func(yield func(api.Event, error) bool) {
		var downSince time.Time
		for ctx.Err() == nil {
			heard, stopped := s.listen(ctx, id, yield)
			if stopped {
				return
			}
			if heard {
				downSince = time.Time{}
			}
			switch job, err := s.Job(ctx, id); {
			case ctx.Err() != nil:
			case err == nil:
				downSince = time.Time{}
				if !yield(api.Event{Type: api.EventTypeJob, Job: &job}, nil) {
					return
				}
			case isRefusal(err), !downSince.IsZero() && time.Since(downSince) > maxOutage:
				yield(api.Event{}, err)
				return
			case downSince.IsZero():
				downSince = time.Now()
				lost(err)
			}
			select {
			case <-time.After(reconnectPause):
			case <-ctx.Done():
			}
		}
		yield(api.Event{}, ctx.Err())
	}
}

// listen yields the events of one connection. Why it failed is left for a plain request to find out.
func (s *Server) listen(ctx context.Context, id uint64, yield func(api.Event, error) bool) (heard, stopped bool) {
	request, err := api.NewWatchJobRequest(s.api.Server, id)
	if err != nil {
		return false, false
	}
	request.URL.Scheme = strings.Replace(request.URL.Scheme, "http", "ws", 1)
	conn, _, err := websocket.DefaultDialer.DialContext(ctx, request.URL.String(), nil) //nolint:bodyclose // the dialer's body needs no closing
	if err != nil {
		return false, false
	}
	defer conn.Close()
	defer context.AfterFunc(ctx, func() { conn.Close() })()
	conn.SetReadLimit(maxEventBytes)
	for ; ; heard = true {
		var event api.Event
		if conn.SetReadDeadline(time.Now().Add(maxSilence)) != nil || conn.ReadJSON(&event) != nil {
			return heard, false
		}
		if !yield(event, nil) {
			return true, true
		}
	}
}

// isRefusal reports whether asking again would get the same answer.
func isRefusal(err error) bool {
	problem, ok := errors.AsType[*api.Problem](err)
	return ok && problem.Status < http.StatusInternalServerError && problem.Status != http.StatusTooManyRequests
}
