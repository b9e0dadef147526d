package pancake

import (
	"math/big"
	"sort"
	"sync"
)

// MaxTick bounds ticks on both sides. A tick t stands for the price 1.0001^t.
const MaxTick = 887_272

// tickFactors holds 1.0001^(-2^i/2) for each bit i of a tick, to the nearest 2^-128.
var tickFactors = sync.OnceValue(func() (factors [20]*big.Int) {
	const precision = 512
	exact := new(big.Int).Lsh(big.NewInt(10_000), 2*precision)
	exact.Sqrt(exact.Quo(exact, big.NewInt(10_001)))
	for i := range factors {
		halves := new(big.Int).Rsh(exact, precision-129)
		factors[i] = halves.Rsh(halves.Add(halves, big.NewInt(1)), 1)
		exact.Rsh(exact.Mul(exact, exact), precision)
	}
	return factors
})

// SqrtAt returns the square root of a tick's price, times 2^96, rounded at each
// step as a pool rounds it. The tick must be within [MaxTick].
func SqrtAt(tick int) *big.Int {
	root := new(big.Int).Lsh(big.NewInt(1), 128)
	for i, factor := range tickFactors() {
		if max(tick, -tick)>>i&1 == 1 {
			root.Rsh(root.Mul(root, factor), 128)
		}
	}
	if tick > 0 {
		largest := new(big.Int).Lsh(big.NewInt(1), 256)
		root.Quo(largest.Sub(largest, big.NewInt(1)), root)
	}
	return root.Rsh(root.Add(root, big.NewInt(1<<32-1)), 32)
}

// TickAt returns the highest tick whose [SqrtAt] is at most sqrtPrice, or the
// lowest tick if there is none.
func TickAt(sqrtPrice *big.Int) int {
	return sort.Search(2*MaxTick, func(i int) bool { return SqrtAt(i+1-MaxTick).Cmp(sqrtPrice) > 0 }) - MaxTick
}

// Price returns how many of token1's smallest units one of token0's is worth.
func Price(sqrtPrice *big.Int) *big.Rat {
	return new(big.Rat).SetFrac(new(big.Int).Mul(sqrtPrice, sqrtPrice), new(big.Int).Lsh(big.NewInt(1), 192))
}

// SqrtOf is the inverse of [Price], rounded down.
func SqrtOf(price *big.Rat) *big.Int {
	root := new(big.Int).Lsh(price.Num(), 192)
	return root.Sqrt(root.Quo(root, price.Denom()))
}
