// Package rating scores how each x402 domain answers unpaid requests. The formula is a pure
// function of a week's probes. [Rate] applies it to every domain, and appends the results as
// a round, which is never changed.
package rating

import (
	"fmt"
	"strings"
	"time"

	"github.com/hirehall/hirehall/marketplace/api"
)

// Version names the rules and [Parameters] in force. A change to either needs a new one, and its line in [Revisions].
const Version = "1.0"

// Window is how far back a rating looks. A probe that is exactly this old is outside it.
const Window = 7 * day

const (
	day = 24 * time.Hour
	// fullWeek is how many hourly probes a window holds.
	fullWeek  = int(Window / time.Hour)
	minProbes = 60

	// The most points that each component gives.
	availabilityPoints = 45
	pricePoints        = 20
	latencyPoints      = 15
	qualityPoints      = 10
	consistencyPoints  = 10

	availabilityPower = 3

	// Gaps are in percent of the listed price.
	fixedGap        = 1
	dynamicFullGap  = 5
	dynamicZeroGap  = 25
	dynamicChanges  = 5
	latencyQuantile = 95 // percent
	fastMs          = 500
	slowMs          = 3000

	// Two points always lie on a line.
	minCorrelated = 3
)

// A grade is earned by any score from its floor up.
type grade struct {
	name  string
	floor float64
}

// grades are best first.
var grades = []grade{{"A", 90}, {"B", 80}, {"C", 70}, {"D", 60}, {"F", 0}}

// classes are the reasons to have no score. Of those that apply, a domain has the first.
var classes = []api.NotRated{
	api.NotRatedNotPublishable, api.NotRatedUnaddressable, api.NotRatedProvisional, api.NotRatedBrokenMetering, api.NotRatedUnratable,
}

// Parameters returns the numbers and lists on which a rating turns. Each name starts with rating_.
func Parameters() []api.Parameter {
	var all []api.Parameter
	add := func(name string, value any, meaning string) {
		all = append(all, api.Parameter{Name: "rating_" + name, Value: fmt.Sprint(value), Meaning: meaning})
	}
	add("window", fmt.Sprintf("%d days", Window/day), "A rating is of the probes of this long before it")
	add("min_probes", minProbes, "With fewer, a domain is provisional")
	add("availability_points", availabilityPoints, "The weight of availability, out of 100")
	add("price_points", pricePoints, "The weight of price integrity")
	add("latency_points", latencyPoints, "The weight of latency")
	add("quality_points", qualityPoints, "The weight of protocol quality")
	add("consistency_points", consistencyPoints, "The weight of consistency")
	add("availability_power", availabilityPower, "Availability is the Wilson 95% lower bound of the valid share of probes, to this power")
	add("fixed_gap", percent(fixedGap), "A fixed price within this of the catalogue's is the listed price")
	add("dynamic_changes", dynamicChanges, "This many changes of the live price make pricing dynamic")
	add("dynamic_full_gap", percent(dynamicFullGap), "A dynamic price whose median is within this of the catalogue's has full marks")
	add("dynamic_zero_gap", percent(dynamicZeroGap), "One whose median is this far off has none")
	add("latency_quantile", percent(latencyQuantile), "Latency is the time within which this share of valid probes were answered")
	add("latency_full", fmt.Sprintf("%d ms", fastMs), "A latency up to this has full marks")
	add("latency_zero", fmt.Sprintf("%d ms", slowMs), "One from this on has none")
	add("quality_checks", list(checks, func(c check) string { return c.name }), "Protocol quality is the share of these that valid challenges pass")
	add("grades", list(grades, func(g grade) string { return fmt.Sprintf("%s from %g", g.name, g.floor) }), "The least score for each grade")
	add("not_rated", list(classes, func(c api.NotRated) string { return string(c) }), "Of these reasons to have no score, a domain has the first that applies")
	add("min_correlated", minCorrelated, "The fewest rated domains with known calls that give a rank correlation")
	return all
}

// Revisions returns every version of the formula, oldest first. Each is named as "rating 1.0" is, to stand apart from the verdicts'.
func Revisions() []api.Revision {
	return []api.Revision{
		{Version: "rating 1.0", Date: "2026-12-25", Note: "The first x402 rating: five components, five grades and five reasons to have no score."},
	}
}

// Credits returns those whose published methods the formula follows.
func Credits() []api.Credit {
	return []api.Credit{{
		Name:   "A published method page, whose publisher is unknown",
		Covers: "The x402 rating: its five components and their weights, dynamic pricing, the representative and the reasons to have no score",
	}}
}

func percent(n int) string { return fmt.Sprintf("%d%%", n) }

func list[T any](items []T, name func(T) string) string {
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = name(item)
	}
	return strings.Join(names, ", ")
}
