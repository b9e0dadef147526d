package rating

import (
	"cmp"
	"slices"

	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/statistics"
)

// A summary is what is said of a round as a whole.
type summary struct {
	rated       int
	grades      []api.GradeCount
	notRated    []api.NotRatedCount
	correlation api.Correlation
}

// rank gives each result with a score its place: one more than the number that scored higher.
func rank(results []result) {
	var scores []float64
	for _, r := range results {
		if r.Score != nil {
			scores = append(scores, *r.Score)
		}
	}
	bestFirst := func(a, b float64) int { return cmp.Compare(b, a) }
	slices.SortFunc(scores, bestFirst)
	for i, r := range results {
		if r.Score != nil {
			higher, _ := slices.BinarySearchFunc(scores, *r.Score, bestFirst)
			results[i].Rank = new(higher + 1)
		}
	}
}

func summarise(results []result) summary {
	var s summary
	var scores []float64
	var calls []uint64
	byGrade, byClass := map[string]int{}, map[api.NotRated]int{}
	for _, r := range results {
		if r.NotRated != nil {
			byClass[*r.NotRated]++
			continue
		}
		s.rated++
		byGrade[*r.Grade]++
		if r.Calls != nil {
			scores, calls = append(scores, *r.Score), append(calls, *r.Calls)
		}
	}
	for _, g := range grades {
		s.grades = append(s.grades, api.GradeCount{Grade: g.name, Count: byGrade[g.name]})
	}
	for _, class := range classes {
		s.notRated = append(s.notRated, api.NotRatedCount{Class: class, Count: byClass[class]})
	}
	s.correlation.N = len(scores)
	if rho, ok := statistics.Spearman(scores, calls); ok && len(scores) >= minCorrelated {
		s.correlation.Rho = new(statistics.Round(rho, 3))
	}
	return s
}

// NoCounts returns the counts of a round of no domains: a zero for each grade, and for each class.
func NoCounts() ([]api.GradeCount, []api.NotRatedCount) {
	s := summarise(nil)
	return s.grades, s.notRated
}
