package probe_test

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/internal/fetch"
	"github.com/hirehall/hirehall/marketplace/internal/probe"
)

const challenge = `{"x402Version":1,"accepts":[{"scheme":"exact","network":"base","asset":"0xA","payTo":"0xB","maxAmountRequired":"1"}]}`

type prober func(context.Context, probe.Client, string) probe.Result

var (
	probers = map[string]prober{"reach": probe.Reach, "a2a": probe.A2A, "mcp": probe.MCP}

	errTimeout = &fetch.Error{Kind: fetch.Timeout}
	errBlocked = &fetch.Error{Kind: fetch.Blocked}
)

// A witness is a client of loopback alone that notes what it is asked: a JSON-RPC method, or else the HTTP method and path.
type witness struct {
	asked []string
	// fault, if set, may fail a request in place of making it.
	fault func(what string, r fetch.Request) error
}

func (w *witness) Open(ctx context.Context, r fetch.Request) (*fetch.Stream, error) {
	var call struct{ Method string }
	if u, err := url.Parse(r.URL); json.Unmarshal(r.Body, &call) != nil && err == nil {
		call.Method = cmp.Or(r.Method, "GET") + " " + u.Path
	}
	w.asked = append(w.asked, call.Method)
	if w.fault != nil {
		if err := w.fault(call.Method, r); err != nil {
			return nil, err
		}
	}
	return fetch.New(fetch.Options{Loopback: true, NoPublic: true}).Open(ctx, r)
}

// failing fails the first few requests of one kind.
func failing(kind string, times int, err error) *witness {
	return &witness{fault: func(what string, _ fetch.Request) error {
		if what != kind || times == 0 {
			return nil
		}
		times--
		return err
	}}
}

func serve(t *testing.T, h http.Handler) string {
	t.Helper()
	server := httptest.NewUnstartedServer(h)
	server.Config.SetKeepAlivesEnabled(false) // an open connection would stop synctest's clock
	server.Start()
	t.Cleanup(server.Close)
	return server.URL
}

func says(status int, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}
}

// hangs sends the start of an answer, and never the rest.
func hangs(status int, start string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		says(status, start)(w, r)
		w.(http.Flusher).Flush()
		<-r.Context().Done()
	}
}

func endless(piece string) http.HandlerFunc {
	chunk := bytes.Repeat([]byte(piece), 1+4096/len(piece))
	return func(w http.ResponseWriter, _ *http.Request) {
		for err := error(nil); err == nil; {
			_, err = w.Write(chunk)
		}
	}
}

func requireResult(t *testing.T, got probe.Result, outcome probe.Outcome, status int, found probe.Endpoint) {
	t.Helper()
	require.Equal(t, []any{outcome, status, found}, []any{got.Outcome, got.Status, got.Finding})
}

func TestReachTakesA2xxOrAValid402(t *testing.T) {
	t.Parallel()
	reached, paywall := probe.Endpoint{Reached: true}, probe.Endpoint{Reached: true, Paywall: true}
	for name, c := range map[string]struct {
		site    http.HandlerFunc
		outcome probe.Outcome
		status  int
		found   probe.Endpoint
	}{
		"no content":             {says(204, ""), probe.OK, 204, reached},
		"a body that never ends": {hangs(200, ""), probe.OK, 200, reached},
		"a 402 with terms":       {says(402, challenge), probe.OK, 402, paywall},
		"a 402 with terms in its header": {func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("PAYMENT-REQUIRED", base64.StdEncoding.EncodeToString([]byte(challenge)))
			hangs(402, "<html>")(w, r)
		}, probe.OK, 402, paywall},
		"a bare 402":       {says(402, "pay up"), probe.HTTP4xx, 402, probe.Endpoint{}},
		"a huge 402":       {says(402, challenge+strings.Repeat(" ", probe.MaxBytes)), probe.HTTP4xx, 402, probe.Endpoint{}},
		"terms with a 404": {says(404, challenge), probe.HTTP4xx, 404, probe.Endpoint{}},
		"a failure":        {hangs(503, ""), probe.HTTP5xx, 503, probe.Endpoint{}},
		"a cut line":       {func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }, probe.Unreachable, 0, probe.Endpoint{}},
	} {
		t.Run(name, func(t *testing.T) {
			client := &witness{}
			requireResult(t, probe.Reach(t.Context(), client, serve(t, c.site)), c.outcome, c.status, c.found)
			require.Len(t, client.asked, 1, "only a timeout is tried again")
		})
	}
}

func TestAResultHasTheHashOfWhatWasRead(t *testing.T) {
	t.Parallel()
	site := serve(t, says(200, card))
	sum := sha256.Sum256([]byte(card))
	got := probe.A2A(t.Context(), &witness{}, site)
	require.Equal(t, sum[:], got.BodyHash)
	require.Positive(t, got.Latency)
	require.Nil(t, probe.Reach(t.Context(), &witness{}, site).BodyHash)
}

func TestHostileAnswersEndInTheirOutcome(t *testing.T) {
	t.Parallel()
	var bomb bytes.Buffer
	zipper := gzip.NewWriter(&bomb)
	_, _ = zipper.Write(bytes.Repeat([]byte(" "), 1<<20))
	require.NoError(t, zipper.Close())
	for name, c := range map[string]struct {
		site    http.HandlerFunc
		outcome probe.Outcome
	}{
		"a bomb": {func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Content-Encoding", "gzip")
			endless(bomb.String())(w, r)
		}, probe.TooLarge},
		"an endless line":       {endless("a"), probe.TooLarge},
		"endless JSON":          {endless("[0,"), probe.TooLarge},
		"endless notifications": {endless(`data: {"jsonrpc":"2.0","method":"notifications/message","params":{}}` + "\n\n"), probe.TooLarge},
		"deep JSON":             {says(200, strings.Repeat(`{"url":`, 200_000)+"0"+strings.Repeat("}", 200_000)), probe.NotJSON},
		"a redirect loop":       {http.RedirectHandler("/again", http.StatusTemporaryRedirect).ServeHTTP, probe.HTTPOther},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			site := serve(t, c.site)
			require.Equal(t, c.outcome, probe.A2A(t.Context(), &witness{}, site).Outcome)
			require.Equal(t, c.outcome, probe.MCP(t.Context(), &witness{}, site).Outcome)
		})
	}
}

func TestAProbeThatWasNotMadeCountsAgainstNobody(t *testing.T) {
	t.Parallel()
	site := serve(t, says(200, card))
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	for _, run := range probers {
		requireResult(t, run(ended, &witness{}, site), probe.Blocked, 0, probe.Endpoint{})
		requireResult(t, run(t.Context(), &witness{}, "no URL"), probe.BadURI, 0, probe.Endpoint{})
	}
}

func TestNothingIsAskedAfterA429(t *testing.T) {
	t.Parallel()
	for _, run := range probers {
		client := &witness{}
		requireResult(t, run(t.Context(), client, serve(t, says(429, ""))), probe.HTTP4xx, 429, probe.Endpoint{})
		require.Len(t, client.asked, 1)
	}
}

func TestOneTimeoutIsTriedAgainAndNoSecond(t *testing.T) {
	t.Parallel()
	site := serve(t, says(200, card)) + "/agent"
	require.Equal(t, probe.OK, probe.Reach(t.Context(), failing("GET /agent", 1, errTimeout), site).Outcome)
	require.Equal(t, site, probe.A2A(t.Context(), failing("GET /agent", 1, errTimeout), site).Finding.(probe.Endpoint).FetchedURL)

	for name, want := range map[string][]string{
		"reach": {"GET /agent", "GET /agent"},
		"a2a":   {"GET /agent", "GET /agent", "GET /.well-known/agent-card.json", "GET /.well-known/agent.json"},
		"mcp":   {"initialize", "initialize", "GET /agent"},
	} {
		client := &witness{fault: func(string, fetch.Request) error { return errTimeout }}
		requireResult(t, probers[name](t.Context(), client, site), probe.TimedOut, 0, probe.Endpoint{})
		require.Equal(t, want, client.asked)
	}
}

// The clock here is synctest's, so no real time passes.
func TestNoProbeTakesOverSeventySeconds(t *testing.T) {
	t.Parallel()
	site := serve(t, mcpServer(100, 1, nil))
	for _, delay := range []time.Duration{4 * time.Second, 11 * time.Second, 29 * time.Second, time.Hour} {
		for name, run := range probers {
			synctest.Test(t, func(t *testing.T) {
				client := &witness{fault: func(_ string, r fetch.Request) error {
					time.Sleep(min(delay, r.Timeout))
					if delay >= r.Timeout {
						return errTimeout
					}
					return nil
				}}
				started := time.Now()
				got := run(t.Context(), client, site)
				require.LessOrEqual(t, time.Since(started), 70*time.Second, name)
				if name == "mcp" && delay < probe.Timeout {
					require.Equal(t, probe.OK, got.Outcome)
					require.True(t, got.Finding.(probe.Endpoint).ServedUnknown)
					require.True(t, slices.Contains(client.asked, "DELETE "), "the session is ended all the same")
				}
			})
		}
	}
}

func TestOurOwnWaitingIsNeitherLatencyNorATimeout(t *testing.T) {
	t.Parallel()
	site := serve(t, says(200, "<html>"))
	synctest.Test(t, func(t *testing.T) {
		client := &witness{fault: func(what string, r fetch.Request) error {
			if what != "GET "+endpoint {
				return errTimeout
			}
			time.Sleep(50 * time.Second)
			*r.Waited += 50 * time.Second
			return nil
		}}
		require.Zero(t, probe.Reach(t.Context(), client, site+endpoint).Latency)
		requireResult(t, probe.A2A(t.Context(), client, site+endpoint), probe.Blocked, 0, probe.Endpoint{Reached: true})
	})
}
