package statistics

import (
	"cmp"
	"math"
	"slices"
	"sort"
)

// Spearman returns the rank correlation of pairs, from -1 to 1. It is Pearson's of their ranks, where ties share
// their mean rank. There is none if either side has under two distinct values. xs and ys must be of one length.
func Spearman[X, Y cmp.Ordered](xs []X, ys []Y) (rho float64, ok bool) {
	xRanks, yRanks := centredRanks(xs), centredRanks(ys)
	var xy, xx, yy float64
	for i, x := range xRanks {
		y := yRanks[i]
		xy, xx, yy = xy+x*y, xx+x*x, yy+y*y
	}
	if xx == 0 || yy == 0 {
		return 0, false
	}
	return max(-1, min(1, xy/math.Sqrt(xx*yy))), true
}

// centredRanks returns each value's mean rank, less the mean of all ranks.
func centredRanks[T cmp.Ordered](values []T) []float64 {
	sorted := slices.Sorted(slices.Values(values))
	ranks := make([]float64, len(values))
	for i, value := range values {
		below, _ := slices.BinarySearch(sorted, value)
		above := len(sorted) - sort.Search(len(sorted), func(j int) bool { return sorted[j] > value })
		ranks[i] = float64(below-above) / 2
	}
	return ranks
}
