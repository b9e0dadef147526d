package registry

import (
	"errors"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

func TestACountIsSharedRenewedInTheBackgroundAndNeverServedStale(t *testing.T) {
	t.Parallel()
	var (
		c       counter[int]
		start   = time.Now()
		results = make(chan int)
	)
	at := func(age time.Duration) *count[int] {
		return c.choose(56, 1, start.Add(age), func() (int, error) {
			if n := <-results; n > 0 {
				return n, nil
			}
			return 0, errors.New("the database is down")
		})
	}
	finish := func(n int) {
		next := c.chains[56].next
		results <- n
		<-next.done
	}

	first := at(0)
	require.Same(t, first, at(time.Second), "those who ask meanwhile wait for the same scan")
	finish(1)
	require.Equal(t, 1, at(countFresh).value)
	require.Nil(t, c.chains[56].next)

	require.Same(t, first, at(2*countFresh), "nobody waits for a renewal")
	finish(0)
	require.Same(t, first, at(2*countFresh), "a failure loses nothing")
	finish(2)
	require.Equal(t, 2, at(2*countFresh).value)

	late := at(2 * countStale)
	finish(0)
	require.ErrorContains(t, late.err, "down")
}
