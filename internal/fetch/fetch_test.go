package fetch

import (
	"compress/gzip"
	"context"
	"errors"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

func serve(t *testing.T, handler http.HandlerFunc) string {
	t.Helper()
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

func kindOf(t *testing.T, err error) Kind {
	t.Helper()
	failure, ok := errors.AsType[*Error](err)
	require.True(t, ok, "%v", err)
	require.NotContains(t, failure.Error(), "127.0.0.1")
	return failure.Kind
}

func TestAnAnswerIsBoundedInTimeAndSize(t *testing.T) {
	endless := func(w io.Writer) {
		for chunk := make([]byte, 4096); ; {
			if _, err := w.Write(chunk); err != nil {
				return
			}
		}
	}
	for name, tc := range map[string]struct {
		handler http.HandlerFunc
		want    Kind
	}{
		"hangs": {func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }, Timeout},
		"drips": {func(w http.ResponseWriter, r *http.Request) {
			for r.Context().Err() == nil {
				_, _ = w.Write([]byte(" "))
				_ = http.NewResponseController(w).Flush()
				time.Sleep(5 * time.Millisecond)
			}
		}, Timeout},
		"floods": {func(w http.ResponseWriter, _ *http.Request) { endless(w) }, TooLarge},
		"floods once inflated": {func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Encoding", "gzip")
			endless(gzip.NewWriter(w))
		}, TooLarge},
		"breaks off": {func(w http.ResponseWriter, _ *http.Request) { w.Header().Set("Content-Length", "10") }, Unreachable},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			request := Request{URL: serve(t, tc.handler), Timeout: time.Minute, MaxBytes: 1 << 16}
			if tc.want == Timeout {
				request.Timeout = 100 * time.Millisecond
			}
			_, err := New(Options{Loopback: true}).Do(t.Context(), request)
			require.Equal(t, tc.want, kindOf(t, err))
		})
	}
}

func TestAnAnswerOfExactlyTheLimitIsWhole(t *testing.T) {
	url := serve(t, func(w http.ResponseWriter, r *http.Request) { _, _ = io.Copy(w, r.Body) })
	response, err := New(Options{Loopback: true}).Do(t.Context(), Request{Method: http.MethodPost, URL: url, Body: []byte("four"), Timeout: time.Minute, MaxBytes: 4})
	require.NoError(t, err)
	require.Equal(t, "four", string(response.Body))
}

func TestRedirectsAreCountedAndEachHopIsJudged(t *testing.T) {
	var hops atomic.Int32
	loop := serve(t, func(w http.ResponseWriter, r *http.Request) {
		hops.Add(1)
		http.Redirect(w, r, "/again", http.StatusFound)
	})
	response, err := New(Options{Loopback: true}).Do(t.Context(), Request{URL: loop, Timeout: time.Minute, MaxBytes: 1000, Redirects: 2})
	require.NoError(t, err)
	require.Equal(t, http.StatusFound, response.Status)
	require.EqualValues(t, 3, hops.Load())

	away := serve(t, func(w http.ResponseWriter, r *http.Request) {
		http.Redirect(w, r, "http://me@"+loop[len("http://"):], http.StatusFound)
	})
	_, err = New(Options{Loopback: true}).Do(t.Context(), Request{URL: away, Timeout: time.Minute, MaxBytes: 1000, Redirects: 2})
	require.Equal(t, BadURL, kindOf(t, err))
	require.EqualValues(t, 3, hops.Load())
}

func TestTheAddressThatIsDialledIsJudgedWhateverTheURLSaid(t *testing.T) {
	var reached atomic.Bool
	url := serve(t, func(http.ResponseWriter, *http.Request) { reached.Store(true) })
	client := New(Options{})
	client.guard.Loopback = true // so the URL passes, as a name that resolves to loopback would
	_, err := client.Do(t.Context(), Request{URL: url, Timeout: time.Minute})
	require.Equal(t, Blocked, kindOf(t, err))
	require.False(t, reached.Load())
}

func TestAFailureToConnectIsNamed(t *testing.T) {
	selfSigned := httptest.NewUnstartedServer(http.NotFoundHandler())
	selfSigned.Config.ErrorLog = log.New(io.Discard, "", 0)
	selfSigned.StartTLS()
	_, err := New(Options{Loopback: true}).Do(t.Context(), Request{URL: selfSigned.URL, Timeout: time.Minute})
	require.Equal(t, TLS, kindOf(t, err))

	selfSigned.Close()
	_, err = New(Options{Loopback: true}).Do(t.Context(), Request{URL: selfSigned.URL, Timeout: time.Minute})
	require.Equal(t, Unreachable, kindOf(t, err))

	ended, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = New(Options{Loopback: true}).Do(ended, Request{URL: selfSigned.URL, Timeout: time.Minute})
	require.ErrorIs(t, err, context.Canceled, "our own stopping is not the stranger's failure")
}
