package web

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/rating"
)

const (
	// A probe is drawn as wide as the hour until the next is due.
	probeWidth = time.Hour
	// Probes further apart than this have a gap between them.
	longestStep = 90 * time.Minute
)

// A week is a domain's probes, ready to draw as three plots on one axis of time. Positions are as a [curve]'s.
type week struct {
	From, To                     time.Time
	Availability, Latency, Price plot
	Valid, Failed, Uncounted     int
	// Unpriced counts the valid challenges that lacked the catalogue's offer.
	Unpriced int
	// Fastest and Slowest are in milliseconds, and Cheapest and Dearest in base units. All are of valid challenges.
	Fastest, Slowest  int
	Cheapest, Dearest string
	// Unit is that of the price's scale.
	Unit string
}

// A plot is some lines on a grid.
type plot struct {
	Lines          []plotLine
	XTicks, YTicks []curveTick
}

// A plotLine has a class of the style sheet's.
type plotLine struct{ Class, Path string }

// A timeline is probes, oldest first, on an axis that leaves room for the last one's width.
type timeline struct {
	probes   []api.RatedProbe
	from, to time.Time
}

// A measure gives a probe's value, if it has one.
type measure func(api.RatedProbe) (float64, bool)

// plotWeek takes at least one probe, oldest first. The axis is a whole window, however little of it they cover.
func plotWeek(probes []api.RatedProbe, ratedAt time.Time, offer *api.Offer) week {
	to := slices.MaxFunc([]time.Time{ratedAt, probes[len(probes)-1].At}, time.Time.Compare)
	from := slices.MinFunc([]time.Time{to.Add(-rating.Window), probes[0].At}, time.Time.Compare)
	t, w := timeline{probes, from, to}, week{From: from, To: to}
	w.tally(probes)

	w.Availability = t.lanes()
	w.Latency = t.scaled(scaledLine{"measured", func(p api.RatedProbe) (float64, bool) { return float64(p.LatencyMs), countedValid(p) }})
	var decimals uint8
	w.Unit, decimals = unitOf(offer)
	w.Price = t.scaled(
		scaledLine{"listed", func(p api.RatedProbe) (float64, bool) {
			listed, ok := wholeUnits(p.ListedPrice, decimals)
			return listed, ok && p.Counted
		}},
		scaledLine{"measured", func(p api.RatedProbe) (float64, bool) {
			live, ok := wholeUnits(p.Price, decimals)
			return live, ok && countedValid(p)
		}},
	)
	return w
}

func countedValid(p api.RatedProbe) bool { return p.Counted && p.Valid }

// tally finds what the captions say in words.
func (w *week) tally(probes []api.RatedProbe) {
	var latencies []int
	var prices []string
	for _, p := range probes {
		switch {
		case !p.Counted:
			w.Uncounted++
		case !p.Valid:
			w.Failed++
		default:
			latencies = append(latencies, p.LatencyMs)
			if p.Price != nil {
				prices = append(prices, *p.Price)
			}
		}
	}
	w.Valid, w.Unpriced = len(latencies), len(latencies)-len(prices)
	if len(latencies) > 0 {
		w.Fastest, w.Slowest = slices.Min(latencies), slices.Max(latencies)
	}
	if len(prices) > 0 {
		w.Cheapest, w.Dearest = slices.MinFunc(prices, compareAmounts), slices.MaxFunc(prices, compareAmounts)
	}
}

func compareAmounts(a, b string) int {
	width := max(len(a), len(b))
	return strings.Compare(strings.Repeat("0", width-len(a))+a, strings.Repeat("0", width-len(b))+b)
}

// wholeUnits is near enough to draw. It is false for an amount that is missing, or that no float holds.
func wholeUnits(amount *string, decimals uint8) (float64, bool) {
	if amount == nil {
		return 0, false
	}
	value, err := strconv.ParseFloat(fmt.Sprintf("%se-%d", *amount, decimals), 64)
	return value, err == nil
}

func (t timeline) x(at time.Time) float64 {
	return percentOf(at.Sub(t.from).Seconds(), (t.to.Sub(t.from) + probeWidth).Seconds())
}

// midnights are named by the day that they start, in UTC.
func (t timeline) midnights() (ticks []curveTick) {
	const day = 24 * time.Hour
	for at := t.from.UTC().Truncate(day).Add(day); !at.After(t.to); at = at.Add(day) {
		ticks = append(ticks, curveTick{t.x(at), at.Format("Mon")})
	}
	return ticks
}

// trace draws steps at the heights that y gives. It lifts the pen at a probe that has none, and where a probe is missing.
func (t timeline) trace(y measure) string {
	var path strings.Builder
	down := false
	for i, p := range t.probes {
		height, ok := y(p)
		if down && (!ok || p.At.Sub(t.probes[i-1].At) > longestStep) {
			end := slices.MinFunc([]time.Time{t.probes[i-1].At.Add(probeWidth), p.At}, time.Time.Compare)
			fmt.Fprintf(&path, "H%g", t.x(end))
			down = false
		}
		switch {
		case down:
			fmt.Fprintf(&path, "H%gV%g", t.x(p.At), height)
		case ok:
			fmt.Fprintf(&path, "M%g %g", t.x(p.At), height)
			down = true
		}
	}
	if down {
		fmt.Fprintf(&path, "H%g", t.x(t.probes[len(t.probes)-1].At.Add(probeWidth)))
	}
	return path.String()
}

// lanes tells probes apart by their height as well as their colour.
func (t timeline) lanes() plot {
	drawn := plot{XTicks: t.midnights()}
	lane := func(class, label string, y float64, holds func(api.RatedProbe) bool) {
		drawn.YTicks = append(drawn.YTicks, curveTick{y, label})
		drawn.Lines = append(drawn.Lines, plotLine{"lane " + class, t.trace(func(p api.RatedProbe) (float64, bool) { return y, holds(p) })})
	}
	lane("valid", "Valid", 15, countedValid)
	lane("failed", "Failed", 50, func(p api.RatedProbe) bool { return p.Counted && !p.Valid })
	lane("uncounted", "Left out", 85, func(p api.RatedProbe) bool { return !p.Counted })
	return drawn
}

type scaledLine struct {
	class string
	value measure
}

// scaled draws lines on one scale, from zero to a round number.
func (t timeline) scaled(lines ...scaledLine) plot {
	highest := 0.0
	for _, line := range lines {
		for _, p := range t.probes {
			if value, ok := line.value(p); ok {
				highest = max(highest, value)
			}
		}
	}
	step, steps := roundSteps(highest)
	y := func(value float64) float64 { return percentOf(float64(steps)-value/step, float64(steps)) }
	drawn := plot{XTicks: t.midnights()}
	for i := range steps + 1 {
		drawn.YTicks = append(drawn.YTicks, curveTick{y(float64(i) * step), scaleLabel(float64(i) * step)})
	}
	for _, line := range lines {
		drawn.Lines = append(drawn.Lines, plotLine{line.class, t.trace(func(p api.RatedProbe) (float64, bool) {
			value, ok := line.value(p)
			return y(value), ok
		})})
	}
	return drawn
}

// roundSteps returns a round step, and how many of it pass a value of any size.
func roundSteps(highest float64) (step float64, steps uint64) {
	if highest == 0 {
		return 1, 1
	}
	unit := math.Pow(10, math.Floor(math.Log10(highest))-1)
	top := uint64(math.Round(highest/unit)) + 1
	round := tickStep(top)
	return float64(round) * unit, (top + round - 1) / round
}

func scaleLabel(value float64) string {
	if value >= 1e3 && value < 1e9 {
		return tickLabel(uint64(math.Round(value)))
	}
	return strconv.FormatFloat(value, 'g', 3, 64)
}
