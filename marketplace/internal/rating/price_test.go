package rating

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestAFixedPriceMustBeWithinOnePercent(t *testing.T) {
	zeros := strings.Repeat("0", 80)
	for _, c := range []struct {
		live, listed string
		want         float64
	}{
		{"1010", "1000", 1},
		{"990", "1000", 1},
		{"1011", "1000", 0},
		{"989", "1000", 0},
		{"001000", "1000", 1},
		{"0", "0", 1},
		{"1", "0", 0},
		{"0", "1000", 0},
		{"", "1000", 0},
		{"1000", "", 0},
		{"", "", 0},
		{"101" + zeros, "100" + zeros, 1},
		{"101" + zeros[1:] + "1", "100" + zeros, 0},
	} {
		r := assessed(good(60, func(_ int, a *answer) { a.Price, a.Listed = c.live, c.listed }))
		require.InDelta(t, c.want, r.Components.Price, 0, "%q against %q", c.live, c.listed)
	}
}

func TestFiveChangesMakePricingDynamic(t *testing.T) {
	for _, c := range []struct {
		name    string
		answers []answer
		dynamic bool
		want    float64
	}{
		{"four changes", slices.Concat(good(5, priced("1000", "1040")), good(95)), false, 0.98},
		{"five", slices.Concat(good(5, priced("1040", "1000")), good(95)), true, 1},
		{"five, across outages", slices.Repeat(slices.Concat(good(10), down(1), good(10, priced("1040")), down(1)), 3), true, 1},
		{"outages are no changes", slices.Repeat(slices.Concat(good(10), down(1)), 10), false, 1},
		{"nor are leading zeros", good(100, priced("1000", "01000")), false, 1},
		{"nor is a missing option", good(100, priced("1000", "1000", "1000", "")), false, 0.75},
		{"a median 5% over", good(99, priced("1", "1050", "9000")), true, 1},
		{"9% over", good(99, priced("1", "1090", "9000")), true, 0.8},
		{"9% under", good(99, priced("1", "910", "9000")), true, 0.8},
		{"25% over", good(99, priced("1", "1250", "9000")), true, 0},
		{"far over", good(99, priced("8000", "9000")), true, 0},
		{"between the middle two", good(100, priced("1100", "1200")), true, 0.5},
		{"mostly without the option", good(100, priced("1000", "1001", "", "", "")), true, 0},
	} {
		r := assessed(c.answers)
		require.Equal(t, c.dynamic, r.DynamicPricing, c.name)
		require.InDelta(t, c.want, r.Components.Price, 0, c.name)
	}
}

func TestAProbeIsHeldToTheListedPriceOfItsOwnTime(t *testing.T) {
	for hours, dynamic := range map[int]bool{100: false, 10: true} {
		r := assessed(good(168, func(i int, a *answer) {
			a.Price = strconv.Itoa(1000 * (1 + i/hours))
			a.Listed = a.Price
		}))
		require.Equal(t, dynamic, r.DynamicPricing)
		require.InDelta(t, 1, r.Components.Price, 0)
	}
}
