package statistics

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestSpearmanGivesTiesTheirMeanRank(t *testing.T) {
	scores := []float64{90, 80, 70, 60}
	for want, calls := range map[float64][]int{0.316: {5, 5, 20, 1}, 1: {1000, 9, 8, 0}, -1: {1, 2, 3, 4}, 0: {1, 2, 2, 1}} {
		rho, ok := Spearman(scores, calls)
		require.True(t, ok, calls)
		require.InDelta(t, want, Round(rho, 3), 0, calls)
	}
}

func TestSpearmanNeedsTwoValuesOnEachSide(t *testing.T) {
	for _, c := range [][2][]int{{}, {{1}, {2}}, {{1, 2, 3}, {7, 7, 7}}, {{7, 7, 7}, {1, 2, 3}}} {
		_, ok := Spearman(c[0], c[1])
		require.False(t, ok, c)
	}
}

func TestSpearmanWithoutTiesIsTheTextbookFormula(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for n := 2; n < 100; n++ {
		xs, ys := random.Perm(n), random.Perm(n)
		squares := 0
		for i, x := range xs {
			squares += (x - ys[i]) * (x - ys[i])
		}
		rho, ok := Spearman(xs, ys)
		require.True(t, ok)
		require.InDelta(t, 1-float64(6*squares)/float64(n*(n*n-1)), rho, 1e-12)
	}
}
