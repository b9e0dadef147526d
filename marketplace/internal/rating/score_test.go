package rating

import (
	"math/rand/v2"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/statistics"
)

// Failures always cost some consistency too, so no probes give this example: it is of the formula alone.
func TestThreeQuartersValidWithTheRestAtOneScores69Point1(t *testing.T) {
	c := api.Components{Availability: availability(126, 168), Price: 1, Latency: 1, Quality: 1, Consistency: 1}
	require.InDelta(t, 69.1, scoreOf(c), 0)

	r := assessed(down(42), good(126))
	require.Equal(t, &api.Components{Availability: statistics.Round(c.Availability, 5), Price: 1, Latency: 1, Quality: 1, Consistency: 0.99401}, r.Components)
	require.Equal(t, new("D"), r.Grade)
}

func TestAGradeStartsAtItsFloor(t *testing.T) {
	for score, want := range map[float64]string{100: "A", 90: "A", 89.9: "B", 80: "B", 79.9: "C", 70: "C", 69.9: "D", 60: "D", 59.9: "F", 0: "F"} {
		require.Equal(t, want, gradeOf(score), score)
	}
	r := assessed(good(168, func(_ int, a *answer) { a.latencyMs = 1670 })) // 89.96 before rounding
	require.Equal(t, []any{90.0, "A"}, []any{*r.Score, *r.Grade}, "the grade is that of the score as shown")
}

func TestADomainHasTheFirstClassThatApplies(t *testing.T) {
	for _, c := range []struct {
		name, domain string
		template     bool
		answers      []answer
		want         api.NotRated
	}{
		{"a port, however well it answers", "a.test:8443", false, good(168), api.NotRatedNotPublishable},
		{"a port before a template", "a.test:8443", true, nil, api.NotRatedNotPublishable},
		{"a template before too few", "a.test", true, down(3), api.NotRatedUnaddressable},
		{"a template before 200s", "a.test", true, free(168), api.NotRatedUnaddressable},
		{"a template that answers, too seldom", "a.test", true, good(59), api.NotRatedProvisional},
		{"a template that answers", "a.test", true, good(60), ""},
		{"never probed", "a.test", false, nil, api.NotRatedProvisional},
		{"too few before 200s", "a.test", false, free(59), api.NotRatedProvisional},
		{"too few before failures", "a.test", false, down(59), api.NotRatedProvisional},
		{"over half 200", "a.test", false, slices.Concat(free(31), down(29)), api.NotRatedBrokenMetering},
		{"half 200", "a.test", false, slices.Concat(free(30), down(30)), api.NotRatedUnratable},
		{"always down", "a.test", false, down(60), api.NotRatedUnratable},
		{"one valid", "a.test", false, slices.Concat(free(59), good(1)), ""},
	} {
		s := seller(c.domain)
		s.Template = c.template
		r := assess(s, readings(c.answers))
		if c.want == "" {
			require.Nil(t, r.NotRated, c.name)
			require.NotNil(t, r.Score, c.name)
			continue
		}
		require.Equal(t, &c.want, r.NotRated, c.name)
		require.True(t, r.Score == nil && r.Grade == nil && r.Components == nil, c.name)
	}
}

func TestOnlyAPlainHostIsPublishable(t *testing.T) {
	for _, domain := range []string{"a.test", "xn--bcher-kva.test", "my_api.test", "192.0.2.1", strings.Repeat("a", 253)} {
		require.True(t, publishable(domain), domain)
	}
	for _, domain := range []string{"", ".", "..", "a.test:80", "[2001:db8::1]", "bücher.test", "a%2f.test", "a.test\n", strings.Repeat("a", 254)} {
		require.False(t, publishable(domain), domain)
	}
}

func TestLatencyIsTheNearestRankOfValidProbes(t *testing.T) {
	for n, want := range map[int]int{1: 1, 20: 19, 21: 20, 100: 95, 168: 160} {
		require.Equal(t, &want, assessed(good(n, func(i int, a *answer) { a.latencyMs = n - i }), down(50)).P95Ms, n)
	}
	require.Nil(t, assessed(down(60)).P95Ms)
	for ms, want := range map[int]float64{0: 1, 500: 1, 1750: 0.5, 3000: 0, 30_000: 0} {
		require.InDelta(t, want, assessed(good(60, func(_ int, a *answer) { a.latencyMs = ms })).Components.Latency, 0, ms)
	}
}

func TestQualityIsTheMeanShareOfChecksPassed(t *testing.T) {
	for name, fail := range map[string]func(int, *answer){
		"https":    func(_ int, a *answer) { a.Quality.HTTPS = false },
		"carrier":  func(_ int, a *answer) { a.Quality.Carrier = false },
		"fields":   func(_ int, a *answer) { a.Quality.Fields = false },
		"resource": func(_ int, a *answer) { a.Quality.Resource = false },
		"method":   func(_ int, a *answer) { a.Quality.Method = false },
	} {
		r := assessed(good(30), good(30, fail), down(10))
		require.InDelta(t, 0.9, r.Components.Quality, 0, name)
		require.Equal(t, []string{name}, r.failedChecks)
	}
}

func TestAFlipIsAChangeOfValidityOrOfDestination(t *testing.T) {
	moved := func(_ int, a *answer) { a.First = "another asset network" }
	for _, c := range []struct {
		name    string
		answers [][]answer
		want    float64
	}{
		{"a price is none", [][]answer{good(101, priced("1", "2"))}, 1},
		{"a new payee", [][]answer{good(50), good(51, moved)}, 0.99},
		{"an outage of two kinds", [][]answer{good(50), down(5), free(5), good(41)}, 0.98},
		{"a new payee after an outage", [][]answer{good(50), down(1), good(50, moved)}, 0.98},
		{"every other", append(slices.Repeat([][]answer{good(1), down(1)}, 50), good(1)), 0},
	} {
		require.InDelta(t, c.want, assessed(c.answers...).Components.Consistency, 0, c.name)
	}
}

func TestProbesWithAnotherMethodAreLeftOut(t *testing.T) {
	r := assessed(good(100, func(_ int, a *answer) { a.Method = http.MethodPost }), good(10))
	require.Equal(t, []int{10, 10}, []int{r.Probes, r.Valid})
}

func TestTheOrderOfProbesChangesNoScore(t *testing.T) {
	random := rand.New(rand.NewPCG(402, 0))
	for range 200 {
		up, moving := 0.2+random.Float64(), random.Float64()/10
		probes := readings(good(minProbes+random.IntN(120), func(_ int, a *answer) {
			a.latencyMs, a.Quality.Fields, a.First = random.IntN(3500), random.IntN(4) > 0, strconv.Itoa(random.IntN(10)/9)
			if random.Float64() < moving {
				a.Price = strconv.Itoa(700 + random.IntN(600))
			}
			if random.Float64() > up {
				*a = down(1)[0]
			}
		}))
		for i := range probes {
			probes[i].at /= 2 // pairs share a time
		}
		want := assess(seller("a.test"), probes)
		require.InDelta(t, 50, *want.Score, 50)
		random.Shuffle(len(probes), func(i, j int) { probes[i], probes[j] = probes[j], probes[i] })
		require.Equal(t, want, assess(seller("a.test"), probes))
	}
}
