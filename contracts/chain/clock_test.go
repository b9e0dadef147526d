package chain_test

import (
	"net/http"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/internal/rpctest"
)

type rule = func(rpctest.Call) *rpctest.Answer

// dialInMemory returns a client with a node for each rule, for tests on synctest's clock.
func dialInMemory(t *testing.T, rules ...rule) (*chain.Client, []*rpctest.Proxy) {
	t.Helper()
	c, nodes := dial(t, slices.Repeat([]string{"http://127.0.0.1:0"}, len(rules))...), make([]*rpctest.Proxy, len(rules))
	for i, rule := range rules {
		nodes[i] = rpctest.NewInMemory(t)
		nodes[i].Intercept(rule)
		c.SetTransport(i, nodes[i])
	}
	return c, nodes
}

func TestAHungNodeIsGivenUpOn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, _ := dialInMemory(t, always(&rpctest.Answer{Hang: true}), always(&rpctest.Answer{Result: "0x7"}))
		start := time.Now()
		requireAnswer(t, c)
		require.Equal(t, 6*time.Second, time.Since(start).Truncate(time.Second))
	})
}

func TestPausesBetweenTriesGrowAndDifferFromCallToCall(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var tries []time.Time
		c, _ := dialInMemory(t, func(rpctest.Call) *rpctest.Answer {
			tries = append(tries, time.Now())
			return &rpctest.Answer{Status: http.StatusServiceUnavailable}
		})
		const calls = 20
		for range calls {
			_, err := c.BlockNumber(t.Context())
			require.ErrorIs(t, err, chain.ErrUnavailable)
		}
		require.Len(t, tries, 4*calls)
		for i, mean := range []time.Duration{50_000 * time.Microsecond, 125_000 * time.Microsecond, 312_500 * time.Microsecond} {
			pauses := map[time.Duration]bool{}
			for call := range slices.Chunk(tries, 4) {
				pause := call[i+1].Sub(call[i])
				require.InEpsilon(t, mean, pause, 0.501)
				pauses[pause] = true
			}
			require.Greater(t, len(pauses), calls/2, "callers who fail together must not come back together")
		}
	})
}

func TestAHeadMayStandStillForFiveSeconds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, _ := dialInMemory(t, always(&rpctest.Answer{Result: "0x1"}), always(&rpctest.Answer{Result: "0x2"}))
		var seen []uint64
		for range 7 {
			number, err := c.BlockNumber(t.Context())
			require.NoError(t, err)
			seen = append(seen, number)
			time.Sleep(time.Second)
		}
		require.Equal(t, []uint64{1, 1, 1, 1, 1, 1, 2}, seen)
	})
}
