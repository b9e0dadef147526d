package remote_test

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/marketplace/api"
)

func TestAShortRefusalIsWaitedOutAndALongOneIsShown(t *testing.T) {
	t.Parallel()
	var whole atomic.Int64
	_, err := serve(t, func(w http.ResponseWriter, r *http.Request) {
		wait := "3600"
		if body, _ := io.ReadAll(r.Body); strings.Contains(string(body), "health") && whole.Add(1) < 3 {
			wait = "0"
		}
		w.Header().Set("Retry-After", wait)
		w.WriteHeader(http.StatusTooManyRequests)
		fmt.Fprintf(w, `{"detail":"wait %s"}`, wait)
	}).Quote(t.Context(), api.QuoteRequest{Agent: "health"})
	require.ErrorContains(t, err, "wait 3600")
	require.EqualValues(t, 3, whole.Load())
}
