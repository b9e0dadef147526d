//go:build interop

package devnet_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/internal/rpctest"
)

// It takes seconds, as the reader first treats "limit exceeded" as a rate limit.
func TestRegistryReaderHalvesARequestThatFailsAsAWhole(t *testing.T) {
	t.Parallel()
	w := registryStart(t, registryPlan(8))
	for name, fault := range map[string]*rpctest.Answer{
		"HTTP 413":          {Status: http.StatusRequestEntityTooLarge},
		"limit exceeded":    registryError(-32005, "limit exceeded"),
		"an internal error": registryError(-32603, "internal error"),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := w.reader(t, func(call rpctest.Call) *rpctest.Answer {
				if call.RequestSize < 6000 { // 8 views fit, and 16 do not
					return nil
				}
				return fault
			})
			r.UseAggregate3()
			span := r.Span()
			w.requireAllAgents(t, r)
			require.Less(t, r.Span(), span)
		})
	}
}
