package registry

import (
	"net/http"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/internal/rpctest"
)

func TestARateLimitSlowsTheReader(t *testing.T) {
	t.Parallel()
	node := rpctest.NewProxy(t, "")
	node.Intercept(func(rpctest.Call) *rpctest.Answer {
		if node.Count("") <= 4 { // all of the client's own tries
			return &rpctest.Answer{Status: http.StatusTooManyRequests}
		}
		return &rpctest.Answer{Result: "0x01"}
	})
	client, err := chain.Dial(node.URL())
	require.NoError(t, err)
	defer client.Close()

	r := NewReader(client, Deployment{})
	_, err = r.call(t.Context(), 1, nil, nil)
	require.NoError(t, err)
	require.Positive(t, r.pace.gap)
}

func TestAPaceSlowsToOneCallASecondAndRecovers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var p pace
		gap := func() time.Duration {
			start := time.Now()
			require.NoError(t, p.wait(t.Context(), 0))
			return time.Since(start)
		}
		require.Zero(t, gap()+gap())
		for _, want := range []time.Duration{50, 100, 200, 400, 800, 1000, 1000} {
			p.slow()
			require.Equal(t, want*time.Millisecond, gap())
		}
		p.quicken()
		require.Equal(t, 875*time.Millisecond, gap())
	})
}
