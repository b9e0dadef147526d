package grid

import (
	"fmt"
	"math/big"
)

// Times are in seconds, on the pool's 32-bit clock.
const (
	hour      = 3600
	minWindow = hour
	maxWindow = 7 * 24 * hour
	minStep   = 60
	maxSteps  = 96
)

// averagingLoss undoes what averaging does to a random walk: the change between
// two steps' means has two thirds of the variance of that between their ends.
var averagingLoss = big.NewRat(3, 2)

// A history is what a pool remembers of its price.
type history struct {
	// slots is how many observations the pool keeps.
	slots int
	// age and idle are the ages of the oldest observation and the newest.
	age, idle uint32
	// cumulatives holds the sum of tick × seconds at each of the sample times.
	cumulatives []*big.Int
}

func (h history) step() uint32 { return max(minStep, min(h.age, maxWindow)/maxSteps) }

// sampleTimes returns how many seconds ago each sample is, oldest first, or nil
// if there is no history to sample. None is older than the oldest observation,
// beyond which a pool reverts.
func (h history) sampleTimes() (secondsAgo []uint32) {
	if h.slots < 2 || h.age < minWindow {
		return nil
	}
	for i := min(h.age, maxWindow) / h.step(); i > 0; i-- {
		secondsAgo = append(secondsAgo, i*h.step())
	}
	return append(secondsAgo, 0)
}

// samples is the number of mean prices, one for each step.
func (h history) samples() int { return max(len(h.cumulatives)-1, 0) }

func (h history) window() uint32 { return uint32(h.samples()) * h.step() }

// volatility returns the standard deviation of an hour's log return, which is
// never zero, or else nil and the reason why it cannot be measured.
func (h history) volatility() (hourly *big.Rat, unknown string) {
	switch {
	case h.slots < 2:
		return nil, "the pool keeps only its latest observation, so any past that it reports is a flat line"
	case h.age < minWindow:
		return nil, fmt.Sprintf("the pool remembers only %d seconds of prices, and an hour is needed", h.age)
	}
	squares, flat, returns := new(big.Int), 0, h.samples()-1
	for i := range returns {
		// The change in the mean tick from one step to the next, times the step.
		change := new(big.Int).Add(h.cumulatives[i], h.cumulatives[i+2])
		change.Sub(change, new(big.Int).Lsh(h.cumulatives[i+1], 1))
		if change.Sign() == 0 {
			flat++
		}
		squares.Add(squares, change.Mul(change, change))
	}
	if 2*flat > returns {
		return nil, fmt.Sprintf("the pool's price stood still in %d of the last %d steps", flat, returns)
	}
	step := whole(int(h.step()))
	meanSquare := quo(new(big.Rat).SetInt(squares), mul(whole(returns), mul(step, step)))
	return mul(logTick, sqrt(mul(mul(averagingLoss, meanSquare), quo(whole(hour), step)))), ""
}
