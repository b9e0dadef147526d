package market

import "math/rand/v2"

// A history is a pool's past, which always ends now.
type history struct {
	// step is how many seconds each offset lasted.
	step uint32
	// offsets are in ticks from the present price, oldest first. With none, the
	// pool has a single observation, step seconds old.
	offsets []int64
}

// histories go by the pool's name. The viable pool moves about 0.5% an hour, and
// several times between a reader's samples, as a busy pool does. The hopeless one
// moves too little to cover its fee.
var histories = map[string]history{
	"viable":     {step: 300, offsets: walk(1, 288, 24)},
	"hopeless":   {step: 900, offsets: walk(2, 96, 4)},
	"no_history": {step: 86_400},
}

// walk returns a seeded random walk that ends at 0 and moves by at most stride at a time.
func walk(seed uint64, steps int, stride uint64) []int64 {
	random, offsets := rand.NewPCG(seed, 0), make([]int64, steps)
	for i := steps - 2; i >= 0; i-- {
		offsets[i] = offsets[i+1] + int64(random.Uint64()%(2*stride+1)) - int64(stride)
	}
	return offsets
}
