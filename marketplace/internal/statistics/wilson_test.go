package statistics

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestWilsonGivesTheWorkedIntervals(t *testing.T) {
	for _, c := range []struct {
		k, n      int
		low, high float64
	}{
		{449, 600, 71.21, 78.14},
		{409, 600, 64.33, 71.77},
		{858, 1200, 68.88, 73.98},
		{766, 1200, 61.07, 66.50},
		{82, 1204, 5.52, 8.38},
		{0, 10, 0, 27.75},
		{10, 10, 72.25, 100},
	} {
		low, high := Wilson(c.k, c.n)
		require.Equal(t, []float64{c.low, c.high}, []float64{Round(100*low, 2), Round(100*high, 2)}, "%d of %d", c.k, c.n)
	}
	require.InDelta(t, 49.67, Percent(223, 449), 0)
}
