package registration

import (
	"crypto/sha256"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/internal/fetch"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/probe"
)

var loopback = fetch.New(fetch.Options{Loopback: true, NoPublic: true})

func serve(t *testing.T, handler http.HandlerFunc) string {
	t.Helper()
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

func answer(status int, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}
}

func endless(status int) http.HandlerFunc {
	spaces := []byte(strings.Repeat(" ", 1<<15))
	return func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(status)
		for err := error(nil); err == nil; {
			_, err = w.Write(spaces)
		}
	}
}

func redirects(n int) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if made, _ := strconv.Atoi(r.URL.RawQuery); made < n {
			http.Redirect(w, r, "/?"+strconv.Itoa(made+1), http.StatusFound)
			return
		}
		_, _ = io.WriteString(w, card)
	}
}

// It is not parallel, since it counts what the whole process allocates.
func TestEachAnswerEndsInItsBucketInBoundedMemory(t *testing.T) {
	packed := bomb()
	for name, c := range map[string]struct {
		want    api.Bucket
		handler http.HandlerFunc
	}{
		"a card":             {api.BucketOkJSON, answer(200, card)},
		"five redirects":     {api.BucketOkJSON, redirects(5)},
		"six redirects":      {api.BucketHTTPOther, redirects(6)},
		"a loop":             {api.BucketHTTPOther, func(w http.ResponseWriter, r *http.Request) { http.Redirect(w, r, "/", http.StatusFound) }},
		"created":            {api.BucketHTTPOther, answer(201, card)},
		"a 429 in JSON":      {api.BucketHttp4Xx, answer(429, card)},
		"an endless 404":     {api.BucketHttp4Xx, endless(404)},
		"an endless 503":     {api.BucketHttp5Xx, endless(503)},
		"an endless 200":     {api.BucketTooLarge, endless(200)},
		"a page":             {api.BucketNotJSON, answer(200, "<html>")},
		"deep nesting":       {api.BucketNotJSON, answer(200, strings.Repeat("[", 1_000_000)+strings.Repeat("]", 1_000_000))},
		"many small entries": {api.BucketOkJSON, answer(200, `{"skills":[`+strings.Repeat("{},", 600_000)+"{}]}")},
		"a cut connection":   {api.BucketDNSOrConnFail, func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }},
		"a gzip bomb": {api.BucketTooLarge, func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Content-Encoding", "gzip")
			answer(200, packed)(w, r)
		}},
	} {
		url := serve(t, c.handler)
		require.Less(t, allocated(func() {
			bucket := BucketOf(Fetch(t.Context(), loopback, url, Gateways{}, time.Minute).Outcome)
			require.Equal(t, c.want, bucket, name)
			require.Equal(t, bucket == api.BucketOkJSON, len(Advise(bucket, nil)) == 0, name)
		}), 16*probe.MaxBytes, name)
	}
	inline := []byte(gzipURI(packed))
	require.Less(t, allocated(func() { Locate(inline, Gateways{}) }), 16*probe.MaxBytes)
}

func allocated(do func()) int {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	do()
	runtime.ReadMemStats(&after)
	return int(after.TotalAlloc - before.TotalAlloc)
}

func TestAFetchThatGetsNoAnswerSaysWhy(t *testing.T) {
	t.Parallel()
	selfSigned := httptest.NewUnstartedServer(answer(200, card))
	selfSigned.Config.ErrorLog = log.New(io.Discard, "", 0)
	selfSigned.StartTLS()
	defer selfSigned.Close()
	silent := serve(t, func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })

	for want, result := range map[api.Bucket]probe.Result{
		api.BucketTLSFail: Fetch(t.Context(), loopback, selfSigned.URL, Gateways{}, time.Minute),
		api.BucketTimeout: Fetch(t.Context(), loopback, silent, Gateways{}, time.Millisecond),
		api.BucketBlocked: Fetch(t.Context(), fetch.New(fetch.Options{NoPublic: true}), silent, Gateways{}, time.Minute),
	} {
		require.Equal(t, want, BucketOf(result.Outcome))
		require.Equal(t, string(want), Advise(want, nil)[0].Code)
	}
	require.Equal(t, probe.Blocked, Fetch(t.Context(), loopback, "ipfs://"+cid0, Gateways{}, time.Minute).Outcome)
}

func TestGatewaysAreTriedUntilOneGivesJSON(t *testing.T) {
	t.Parallel()
	down, page := serve(t, answer(504, "")), serve(t, answer(200, "<html>"))
	good := serve(t, func(w http.ResponseWriter, r *http.Request) { _, _ = io.WriteString(w, `{"name":"`+r.URL.Path+`"}`) })
	unasked := serve(t, func(http.ResponseWriter, *http.Request) { t.Error("a gateway was asked after one gave JSON") })
	through := func(gateways ...string) probe.Result {
		return Fetch(t.Context(), loopback, "ipfs://"+cid0+"/a", Gateways{IPFS: gateways}, time.Minute)
	}

	found, path := through(down, page, good, unasked), "/ipfs/"+cid0+"/a"
	require.Equal(t, File{Reading: Reading{Name: path}, Object: true, Keys: []string{"name"}}, found.Finding)
	require.Equal(t, sha256.Sum256([]byte(`{"name":"`+path+`"}`)), [32]byte(found.BodyHash))

	failed := through(down, page)
	require.Equal(t, probe.Result{Outcome: probe.HTTP5xx, Status: 504, Latency: failed.Latency}, failed)
}
