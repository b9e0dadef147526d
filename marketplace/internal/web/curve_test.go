package web

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/marketplace/api"
)

// breakpoints takes pairs of a threshold and a count, which follow {0, 0}.
func breakpoints(pairs ...int) []api.FanoutPoint {
	points := []api.FanoutPoint{{}}
	for i := 0; i < len(pairs); i += 2 {
		points = append(points, api.FanoutPoint{Threshold: pairs[i], Agents: uint64(pairs[i+1])})
	}
	return points
}

func TestTheCurveStepsAtEachBreakpointOnALogarithmicScale(t *testing.T) {
	t.Parallel()
	// The plot ends at a fan-out of 63, and 1+fan-out doubles every sixth of its width.
	c := plotCurve(breakpoints(1, 10, 7, 20, 42, 38), nil)
	require.Equal(t, "M0 100H16.67V75H50V50H90.44V5H100", c.Line)
	require.Equal(t, curveStop{api.FanoutPoint{Threshold: 7, Agents: 20}, 50, 50}, c.Stops[2])
	require.Equal(t, []curveTick{{16.67, "1"}, {26.42, "2"}, {43.08, "5"}, {57.66, "10"}, {73.21, "20"}, {94.54, "50"}}, c.XTicks)
	require.Equal(t, []curveTick{{100, "0"}, {75, "10"}, {50, "20"}, {25, "30"}, {0, "40"}}, c.YTicks)
}

func TestACurveWithNoClientsOrOnePointStillHasAxes(t *testing.T) {
	t.Parallel()
	none, one := plotCurve(breakpoints(), nil), plotCurve(breakpoints(1, 1), nil)
	require.Equal(t, "M0 100H100", none.Line)
	require.Equal(t, curveStop{Y: 100}, none.Chosen())
	require.Equal(t, "M0 100H28.91V0H100", one.Line)
	require.Equal(t, "agent has a client that rated no other agent", one.Chosen().Meaning())
	for _, c := range []curve{none, one} {
		require.Equal(t, []curveTick{{28.91, "1"}, {45.82, "2"}, {74.72, "5"}, {100, "10"}}, c.XTicks)
		require.Equal(t, []curveTick{{100, "0"}, {0, "1"}}, c.YTicks)
	}
}

func TestACurveOfAnySizeFitsItsPlotWithFewShortLabels(t *testing.T) {
	t.Parallel()
	for size := 1; size < 5_000_000; size += 1 + size/7 {
		c := plotCurve(breakpoints(size, size), nil)
		require.Less(t, c.Chosen().X, 100.0, size)
		require.InDelta(t, 25, c.Chosen().Y, 25, "%d fills at least half the height", size)
		require.LessOrEqual(t, len(c.YTicks), 6, size)
		require.LessOrEqual(t, len(c.XTicks), 7, size)
		for _, tick := range append(c.XTicks, c.YTicks...) {
			require.LessOrEqual(t, len(tick.Label), 4, tick.Label)
		}
	}
}

func TestAThresholdChoosesTheBreakpointThatHoldsThere(t *testing.T) {
	t.Parallel()
	points := breakpoints(2, 1, 4, 3, 90, 8)
	for threshold, want := range map[int64]int{0: 0, 1: 0, 2: 2, 89: 4, 90: 90, 1 << 62: 90} {
		require.Equal(t, want, plotCurve(points, &threshold).Chosen().Threshold, threshold)
	}
	require.Equal(t, 4, plotCurve(points, nil).Chosen().Threshold)
	require.Equal(t, 90, plotCurve(breakpoints(90, 8, 200, 9), nil).Chosen().Threshold, "the usual one would show nothing")
}

func TestAShareNeverRoundsSomeToNoneOrMostToAll(t *testing.T) {
	t.Parallel()
	require.Equal(t, "M.5 0.5h49.5M.5 1.5h2.5", shareOf(53, 1000).Lit)
	for _, c := range []struct {
		part    uint64
		percent string
		lastRow string
	}{
		{0, "0%", ""},
		{1, "Under 0.1%", "M.5 0.5h0.5"},
		{4355, "1.3%", "M.5 0.5h12.5"},
		{341_493, "Over 99.9%", "M.5 19.5h48.5"},
		{341_494, "100%", "M.5 19.5h49.5"},
	} {
		s := shareOf(c.part, 341_494)
		require.Equal(t, c.percent, s.Percent)
		require.Equal(t, c.lastRow, s.Lit[max(0, strings.LastIndex(s.Lit, "M")):])
	}
}
