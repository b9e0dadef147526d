package fetch

import (
	"context"
	"io"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

var onlyLoopback = Options{Loopback: true, NoPublic: true}

// Check only classifies: nothing is dialled, and no name is looked up.
func TestEachOptionChangesOnlyWhatItNames(t *testing.T) {
	const here = "127.0.0.1:1"
	for _, tc := range []struct {
		opts      Options
		url, want string
	}{
		{Options{PlainHTTP: true}, "http://agent.example", ""},
		{Options{PlainHTTP: true}, "http://127.0.0.1", "public address"},
		{Options{NoPublic: true}, "https://agent.example", "contact no other"},
		{Options{NoPublic: true}, "https://127.0.0.1", "public address"},
		{onlyLoopback, "http://127.0.0.2", ""},
		{onlyLoopback, "https://11.0.0.0", "contact no other"},
		{onlyLoopback, "http://agent.test", "contact no other"},
		{Options{Loopback: true, NoPublic: true, TestDomain: here}, "http://AGENT.test", ""},
		{Options{Loopback: true, NoPublic: true, TestDomain: here}, "http://agent.test.example", "contact no other"},
		{Options{TestDomain: here}, "http://agent.test", "must use HTTPS"},
	} {
		if err := New(tc.opts).Check(tc.url); tc.want == "" {
			require.NoError(t, err, "%+v", tc)
		} else {
			require.ErrorContains(t, err, tc.want, "%+v", tc)
		}
	}
	require.ErrorIs(t, guard{onlyLoopback}.control(t.Context(), "tcp", "11.0.0.0:443", nil), errBlocked)
}

func TestTheTestDomainSeesTheNameAndTheUserAgent(t *testing.T) {
	opts := onlyLoopback
	opts.UserAgent = "Hirehall/2"
	opts.TestDomain = strings.TrimPrefix(serve(t, func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.WriteString(w, r.Host+" "+r.UserAgent())
	}), "http://")
	response, err := New(opts).Do(t.Context(), Request{URL: "http://agent.test/", Timeout: time.Minute, MaxBytes: 100})
	require.NoError(t, err)
	require.Equal(t, "agent.test Hirehall/2", string(response.Body))
}

func TestAStreamIsReadAsItComesAndClosingItHangsUp(t *testing.T) {
	hungUp := make(chan struct{})
	endless := serve(t, func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.WriteString(w, "first")
		_ = http.NewResponseController(w).Flush()
		<-r.Context().Done()
		close(hungUp)
	})
	stream, err := New(onlyLoopback).Open(t.Context(), Request{URL: endless, Timeout: time.Minute, MaxBytes: 100})
	require.NoError(t, err)
	first, err := io.ReadAll(io.LimitReader(stream, 5))
	require.NoError(t, err)
	require.Equal(t, "first", string(first))
	require.False(t, stream.Ended())
	require.NoError(t, stream.Close())
	require.True(t, stream.Ended())
	<-hungUp
}

func TestAStreamGivesWhatIsWithinItsLimit(t *testing.T) {
	long := serve(t, func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "too long") })
	stream, err := New(onlyLoopback).Open(t.Context(), Request{URL: long, Timeout: time.Minute, MaxBytes: 3})
	require.NoError(t, err)
	defer stream.Close()
	body, err := io.ReadAll(stream)
	require.Equal(t, TooLarge, kindOf(t, err))
	require.Equal(t, "too", string(body))
}

func TestAdmitIsAskedBeforeEachRedirectAndMayRefuseIt(t *testing.T) {
	var requests atomic.Int32
	deeper := serve(t, func(w http.ResponseWriter, r *http.Request) {
		requests.Add(1)
		http.Redirect(w, r, r.URL.Path+"x", http.StatusFound)
	})
	var asked []string
	refusal := &Error{Blocked, "is too deep"}
	_, err := New(onlyLoopback).Do(t.Context(), Request{URL: deeper + "/", Timeout: time.Minute, Redirects: 5, Admit: func(_ context.Context, next *url.URL) error {
		if asked = append(asked, next.Path); len(asked) == 2 {
			return refusal
		}
		return nil
	}})
	require.ErrorIs(t, err, refusal)
	require.Equal(t, []string{"/x", "/xx"}, asked)
	require.EqualValues(t, 2, requests.Load())
}

func TestTimeSpentInAdmitIsReportedAndIsNotOnTheClock(t *testing.T) {
	const wait = 20 * time.Millisecond
	loop := serve(t, func(w http.ResponseWriter, r *http.Request) { http.Redirect(w, r, "/", http.StatusFound) })
	ctx, clock := startClock(t.Context(), time.Minute)
	defer clock.stop()
	end := clock.end
	var waited time.Duration
	response, err := New(onlyLoopback).send(ctx, Request{URL: loop, Redirects: 2, Waited: &waited, Admit: func(context.Context, *url.URL) error {
		require.False(t, clock.timer.Stop(), "the clock is already stopped")
		time.Sleep(wait)
		return nil
	}}, clock)
	require.NoError(t, err)
	defer response.Body.Close()
	require.GreaterOrEqual(t, waited, 2*wait)
	require.Equal(t, waited, clock.end.Sub(end))
	require.True(t, clock.timer.Stop(), "the clock runs again")
}
