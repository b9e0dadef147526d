package rating

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/marketplace/api"
)

func TestWhyGivesEachClassItsReason(t *testing.T) {
	template, destructive := seller("a.test"), seller("a.test")
	template.Template, destructive.Method = true, http.MethodDelete
	for want, r := range map[string]result{
		"has a port":                   assess(seller("a.test:81"), nil),
		"is a template":                assess(template, nil),
		"only GET, HEAD and POST":      assess(destructive, nil),
		"24 of the 60 probes":          assessed(good(24)),
		"70 probes were answered with": assessed(free(70)),
		"None of its 80 probes":        assessed(down(80)),
	} {
		require.Contains(t, *Why(r.Rating), want)
		require.Equal(t, []api.Gain{}, Gains(r.Rating, r.failedChecks))
	}
	require.Nil(t, Why(assessed(good(60)).Rating))
}

func TestGainsLeadToAFaultlessWeekLargestFirst(t *testing.T) {
	r := assessed(blemished())
	var got []string
	for _, g := range Gains(r.Rating, r.failedChecks) {
		got = append(got, fmt.Sprint(g.Component, " ", g.Points))
	}
	// They add up to 97.0 less 84.3.
	require.Equal(t, []string{"price 4", "availability 3.6", "latency 3", "quality 2", "consistency 0.1"}, got)

	require.Equal(t, []api.Gain{}, Gains(assessed(good(168)).Rating, nil))
}

func TestAGainNamesItsRemedy(t *testing.T) {
	for want, r := range map[string]result{
		"All 60 probes were valid":                         assessed(good(60)),
		"Of 168 probes, 42 got none":                       assessed(down(42), good(126)),
		"a price within 1%":                                assessed(good(168, priced("2000"))),
		"Keep its median within 5%":                        assessed(good(168, priced("2000", "3000"))),
		"in every challenge. Serve it over HTTPS.":         assessed(good(168, func(_ int, a *answer) { a.Quality.HTTPS = false })),
		"in every challenge. Declare the request's method": assessed(good(168, func(_ int, a *answer) { a.Quality.Method = false })),
	} {
		require.Contains(t, Gains(r.Rating, r.failedChecks)[0].Text, want)
	}
}

func TestNoStrangersTextIsRepeated(t *testing.T) {
	const planted = "<b>planted</b>"
	r := api.Rating{Domain: planted, URL: planted, FormulaVersion: planted, Grade: new(planted), Components: &api.Components{}}
	for _, r.Method = range []string{planted, http.MethodGet} {
		for _, class := range classes {
			r.NotRated = &class
			require.NotContains(t, *Why(r), "planted")
		}
		r.NotRated = nil
		for _, r.DynamicPricing = range []bool{false, true} {
			for _, r.Probes = range []int{0, 60} {
				gains := Gains(r, []string{planted, "https"})
				require.Len(t, gains, 5)
				require.NotContains(t, fmt.Sprint(gains), "planted")
			}
		}
	}
}
