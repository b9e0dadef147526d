package rating

import (
	"math/big"
	"slices"
	"strings"
)

// dynamic reports whether the live price changed often. A challenge without the listed option has
// no price, and is passed over, so that dropping the option now and then does not earn the wider tolerance.
func dynamic(valid []reading) bool {
	changes, last := 0, ""
	for _, p := range valid {
		if p.Price == "" {
			continue
		}
		if last != "" && strings.TrimLeft(p.Price, "0") != strings.TrimLeft(last, "0") {
			changes++
		}
		last = p.Price
	}
	return changes >= dynamicChanges
}

// priceIntegrity is how well live prices kept to the catalogue's. Each is taken as a share of
// the listed price of its own time, so a seller who changes both together loses nothing.
func priceIntegrity(valid []reading, dynamic bool) float64 {
	if !dynamic {
		tolerance := big.NewRat(fixedGap, 100)
		kept := count(valid, func(p reading) bool { return p.asListed() || gap(p.ratio()).Cmp(tolerance) <= 0 })
		return float64(kept) / float64(len(valid))
	}
	ratios := make([]*big.Rat, len(valid))
	for i, p := range valid {
		ratios[i] = p.ratio()
	}
	off, _ := gap(median(ratios)).Float64()
	return ramp(100*off, dynamicFullGap, dynamicZeroGap)
}

// asListed spares the arithmetic in the usual case.
func (p reading) asListed() bool { return p.Price != "" && p.Price == p.Listed }

// ratio is the live price over the listed one. It is 2, which is a gap of 1, if either is missing or only the listed one is 0.
func (p reading) ratio() *big.Rat {
	live, isLive := new(big.Int).SetString(p.Price, 10)
	listed, isListed := new(big.Int).SetString(p.Listed, 10)
	switch {
	case isLive && isListed && live.Cmp(listed) == 0:
		return big.NewRat(1, 1)
	case !isLive || !isListed || listed.Sign() == 0:
		return big.NewRat(2, 1)
	}
	return new(big.Rat).SetFrac(live, listed)
}

// gap is a ratio's distance from 1.
func gap(ratio *big.Rat) *big.Rat {
	difference := new(big.Rat).Sub(ratio, big.NewRat(1, 1))
	return difference.Abs(difference)
}

// median sorts its argument. That of an even number is the mean of the middle two.
func median(values []*big.Rat) *big.Rat {
	slices.SortFunc(values, (*big.Rat).Cmp)
	sum := new(big.Rat).Add(values[(len(values)-1)/2], values[len(values)/2])
	return sum.Quo(sum, big.NewRat(2, 1))
}
