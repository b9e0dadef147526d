package rating

import (
	"cmp"
	"math"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/probe"
	"github.com/hirehall/hirehall/marketplace/internal/statistics"
)

// A subject is a domain, as the catalogues have it.
type subject struct {
	Domain string
	// URL, Method and Template are its representative's. Target is 0 if that is not probed.
	URL, Method string
	Template    bool
	Target      int64
	Resources   int
	Calls       *uint64
}

// A reading is a probe that is [Counted]. It is small, as a round holds those of every domain at once.
type reading struct {
	id        int64
	at        int64 // in Unix microseconds
	status    int
	latencyMs int
	*probe.Quote
}

// A result is a rating that is yet to be ranked and dated.
type result struct {
	api.Rating
	failedChecks []string
}

// Counted reports whether a probe is among a rating's. One that was not made, or was told to slow down,
// is unknown. A demand for credentials counts, as it is an answer to a request that needs none.
func Counted(outcome probe.Outcome, status int) bool {
	return outcome != probe.Blocked && status != http.StatusTooManyRequests
}

// assess rates a domain by the probes of one window, which may be in any order. Those made
// with another method were of an earlier representative at the same URL.
func assess(s subject, probes []reading) result {
	counted := keep(probes, func(p reading) bool { return p.Method == s.Method })
	slices.SortFunc(counted, func(a, b reading) int { return cmp.Or(cmp.Compare(a.at, b.at), cmp.Compare(a.id, b.id)) })
	valid := keep(counted, func(p reading) bool { return p.Valid })

	r := result{Rating: api.Rating{
		Domain: s.Domain, URL: s.URL, Method: s.Method, Resources: s.Resources, Calls: s.Calls,
		Probes: len(counted), Valid: len(valid), DynamicPricing: dynamic(valid), NotRated: classOf(s, counted, len(valid)),
	}, failedChecks: failedChecks(valid)}
	if len(valid) > 0 {
		r.P95Ms = new(p95(valid))
	}
	if r.NotRated != nil {
		return r
	}
	c := api.Components{
		Availability: availability(r.Valid, r.Probes),
		Price:        priceIntegrity(valid, r.DynamicPricing),
		Latency:      ramp(float64(*r.P95Ms), fastMs, slowMs),
		Quality:      quality(valid),
		Consistency:  consistency(counted),
	}
	score := scoreOf(c)
	for _, part := range []*float64{&c.Availability, &c.Price, &c.Latency, &c.Quality, &c.Consistency} {
		*part = statistics.Round(*part, 5)
	}
	r.Components, r.Score, r.Grade = &c, &score, new(gradeOf(score))
	return r
}

// classOf returns the first of the [classes] that applies, or nil.
func classOf(s subject, counted []reading, valid int) *api.NotRated {
	switch {
	case !publishable(s.Domain):
		return new(api.NotRatedNotPublishable)
	case s.Template && valid == 0:
		return new(api.NotRatedUnaddressable)
	case len(counted) < minProbes:
		return new(api.NotRatedProvisional)
	case valid > 0:
		return nil
	case 2*count(counted, func(p reading) bool { return p.status == http.StatusOK }) > len(counted):
		return new(api.NotRatedBrokenMetering)
	}
	return new(api.NotRatedUnratable)
}

var plainHost = regexp.MustCompile(`^[a-z0-9._-]{1,253}$`)

// publishable reports whether a host is a segment of a URL's path as it stands. Dots alone would be a step in the path.
func publishable(domain string) bool {
	return plainHost.MatchString(domain) && strings.Trim(domain, ".") != ""
}

func scoreOf(c api.Components) float64 {
	return statistics.Round(availabilityPoints*c.Availability+pricePoints*c.Price+
		latencyPoints*c.Latency+qualityPoints*c.Quality+consistencyPoints*c.Consistency, 1)
}

func gradeOf(score float64) string {
	return grades[slices.IndexFunc(grades, func(g grade) bool { return score >= g.floor })].name
}

// availability takes the lower bound so that few probes prove little, and the power so that an outage costs much.
func availability(valid, probes int) float64 {
	low, _ := statistics.Wilson(valid, probes)
	return math.Pow(low, availabilityPower)
}

// p95 is by nearest rank, so it is a latency that was measured.
func p95(valid []reading) int {
	latencies := make([]int, len(valid))
	for i, p := range valid {
		latencies[i] = p.latencyMs
	}
	slices.Sort(latencies)
	return latencies[(latencyQuantile*len(valid)+99)/100-1]
}

func quality(valid []reading) float64 {
	sum := 0.0
	for _, p := range valid {
		sum += p.Quality.Share()
	}
	return sum / float64(len(valid))
}

// failedChecks is never nil.
func failedChecks(valid []reading) []string {
	failed := []string{}
	for _, c := range checks {
		if slices.ContainsFunc(valid, func(p reading) bool { return !c.passes(p.Quality) }) {
			failed = append(failed, c.name)
		}
	}
	return failed
}

func consistency(counted []reading) float64 {
	flips := 0
	for i, p := range counted[1:] {
		if before := counted[i]; p.Valid != before.Valid || p.Valid && p.First != before.First {
			flips++
		}
	}
	return 1 - float64(flips)/float64(len(counted)-1)
}

// ramp is 1 up to full, and falls in a line to 0 at zero.
func ramp(value, full, zero float64) float64 { return max(0, min(1, (zero-value)/(zero-full))) }

func keep(probes []reading, wanted func(reading) bool) []reading {
	return slices.DeleteFunc(slices.Clone(probes), func(p reading) bool { return !wanted(p) })
}

func count(probes []reading, holds func(reading) bool) (n int) {
	for _, p := range probes {
		if holds(p) {
			n++
		}
	}
	return n
}
