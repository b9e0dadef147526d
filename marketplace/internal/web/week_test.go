package web

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/marketplace/api"
)

// validAt is a sound probe of some hours before noon.
func validAt(hoursAgo, latencyMs int, price string) api.RatedProbe {
	return api.RatedProbe{
		At: noon.Add(-time.Duration(hoursAgo) * time.Hour), URL: sellerURL, Method: "POST", Outcome: "ok", Status: new(402),
		Counted: true, Valid: true, LatencyMs: latencyMs, Price: &price, ListedPrice: new("10000"),
	}
}

func failedAt(hoursAgo int, counted bool) api.RatedProbe {
	p := validAt(hoursAgo, 30_000, "")
	p.Outcome, p.Status, p.Valid, p.Price, p.Counted = "timeout", nil, false, nil, counted
	return p
}

func labelsOf(ticks []curveTick) (labels []string) {
	for _, tick := range ticks {
		labels = append(labels, tick.Label)
	}
	return labels
}

func TestALineBreaksWhereAProbeFailedOrIsMissing(t *testing.T) {
	t.Parallel()
	w := plotWeek([]api.RatedProbe{
		validAt(168, 100, "10000"), validAt(167, 200, "10000"), failedAt(166, true), validAt(165, 100, "9000"),
		validAt(84, 300, "20000"), failedAt(83, false), validAt(0, 100, "10000"),
	}, noon, &dollarOffer)

	// The axis is 169 hours, so that the last probe has its width. The timeouts do not set the scale.
	require.Equal(t, []plotLine{{"measured", "M0 75H0.59V50H1.18M1.78 75H2.37M49.7 25H50.3M99.41 75H100"}}, w.Latency.Lines)
	require.Equal(t, []string{"0", "100", "200", "300", "400"}, labelsOf(w.Latency.YTicks))
	require.Equal(t, []plotLine{
		{"lane valid", "M0 15H0.59V15H1.18M1.78 15H2.37M49.7 15H50.3M99.41 15H100"},
		{"lane failed", "M1.18 50H1.78"},
		{"lane uncounted", "M50.3 85H50.89"},
	}, w.Availability.Lines)
	require.Equal(t, []string{"Thu", "Fri", "Sat", "Sun", "Mon", "Tue", "Wed"}, labelsOf(w.Availability.XTicks))
	require.Equal(t, []string{"0", "0.005", "0.01", "0.015", "0.02", "0.025"}, labelsOf(w.Price.YTicks))
	require.Equal(t, []any{5, 1, 1, 100, 300, "9000", "20000"}, []any{w.Valid, w.Failed, w.Uncounted, w.Fastest, w.Slowest, w.Cheapest, w.Dearest})
}

func TestADaysProbesFillOnlyADayOfTheAxis(t *testing.T) {
	t.Parallel()
	w := plotWeek([]api.RatedProbe{validAt(24, 100, "1")}, noon, nil)
	require.Equal(t, "M85.21 15H85.8", w.Availability.Lines[0].Path)
}

func TestAnyPriceIsDrawnInsideItsPlot(t *testing.T) {
	t.Parallel()
	for _, amount := range []string{"0", "1", "999", "350000000000000000000", strings.Repeat("9", 78), strings.Repeat("9", 400)} {
		for _, offer := range []*api.Offer{nil, &dollarOffer} {
			for _, line := range plotWeek([]api.RatedProbe{validAt(1, 0, amount)}, noon, offer).Price.Lines {
				require.Regexp(t, `^(M[\d.]+ (100|\d\d?(\.\d+)?)H[\d.]+)?$`, line.Path, amount)
			}
		}
	}
}
