// Package statistics has the formulas that published figures rest on.
package statistics

import "math"

// z is the normal quantile of a 95% interval.
const z = 1.96

// Wilson returns the 95% score interval of k successes in n trials, as shares of 1. n must be above 0.
func Wilson(k, n int) (low, high float64) {
	trials := float64(n)
	p := float64(k) / trials
	centre := p + z*z/(2*trials)
	margin := z * math.Sqrt(p*(1-p)/trials+z*z/(4*trials*trials))
	scale := 1 + z*z/trials
	return max(0, (centre-margin)/scale), min(1, (centre+margin)/scale)
}

// Round keeps that many decimals.
func Round(value float64, decimals int) float64 {
	scale := math.Pow10(decimals)
	return math.Round(value*scale) / scale
}

// Percent returns 100 part / whole, to two decimals. whole must be above 0.
func Percent(part, whole int) float64 { return Round(100*float64(part)/float64(whole), 2) }
