package remote_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/remote"
)

func serve(t *testing.T, handler http.HandlerFunc) *remote.Server {
	t.Helper()
	fake := httptest.NewServer(handler)
	t.Cleanup(fake.Close)
	server, err := remote.New(fake.URL)
	require.NoError(t, err)
	return server
}

func TestEachFailureNamesItsCause(t *testing.T) {
	t.Parallel()
	for _, tc := range []struct {
		status     int
		body, want string
	}{
		{503, `{"code":"x","detail":"the chain is down: wait"}`, "the chain is down: wait"},
		{502, "<html>", "answered HTTP 502: try again later"},
		{404, "not found", "does not look like a Hirehall server (it answered HTTP 404)"},
		{200, "<html>", "does not look like a Hirehall server"},
		{200, "{}", "it names no escrow chain"},
		{200, strings.Repeat(" ", 16<<20+1), "limit of 16 MiB"},
	} {
		_, err := serve(t, func(w http.ResponseWriter, _ *http.Request) {
			w.WriteHeader(tc.status)
			fmt.Fprint(w, tc.body)
		}).Network(t.Context())
		require.ErrorContains(t, err, tc.want)
	}
}

func TestListingsReadsEveryPage(t *testing.T) {
	t.Parallel()
	listings, err := serve(t, func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprint(w, map[string]string{
			"":     `{"items":[{"ref":"1:1"}],"next":"more"}`,
			"more": `{"items":[{"ref":"1:2"}],"next":null}`,
		}[r.URL.Query().Get("cursor")])
	}).Listings(t.Context())
	require.NoError(t, err)
	require.Len(t, listings, 2)
	require.Equal(t, "1:2", listings[1].Ref)
}

func TestAWatchOutlivesAnOutage(t *testing.T) {
	t.Parallel()
	var sockets atomic.Int32
	server := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if !websocket.IsWebSocketUpgrade(r) {
			w.WriteHeader(http.StatusBadGateway)
		} else if conn, err := new(websocket.Upgrader).Upgrade(w, r, nil); err == nil {
			defer conn.Close()
			_ = conn.WriteJSON(map[string]any{"type": "countdown", "secondsLeft": sockets.Add(1)})
		}
	})
	var heard []int64
	var outages int
	for event, err := range server.Watch(t.Context(), 7, func(error) { outages++ }) {
		require.NoError(t, err)
		if heard = append(heard, *event.SecondsLeft); len(heard) == 2 {
			break
		}
	}
	require.Equal(t, []int64{1, 2}, heard)
	require.Equal(t, 1, outages)
}

func TestAWatchPollsWithoutWebsocketsAndStopsWhenTheJobIsGone(t *testing.T) {
	t.Parallel()
	var polls atomic.Int32
	server := serve(t, func(w http.ResponseWriter, r *http.Request) {
		switch {
		case websocket.IsWebSocketUpgrade(r):
			w.WriteHeader(http.StatusForbidden)
		case polls.Add(1) == 1:
			fmt.Fprint(w, `{"id":7,"stage":"working"}`)
		default:
			http.Error(w, `{"detail":"no job 7"}`, http.StatusNotFound)
		}
	})
	var heard []string
	for event, err := range server.Watch(t.Context(), 7, func(err error) { t.Error(err) }) {
		if err != nil {
			heard = append(heard, err.Error())
		} else {
			heard = append(heard, event.Job.Stage)
		}
	}
	require.Equal(t, []string{"working", "no job 7"}, heard)
}
