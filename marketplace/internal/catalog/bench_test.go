package catalog

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"
)

// BenchmarkIngest reads a catalogue from loopback, unpaced, into an empty database, and chooses its representatives.
func BenchmarkIngest(b *testing.B) {
	for _, scale := range []int{1, 10} {
		resources, domains := 35_000*scale, 1500*scale
		b.Run(fmt.Sprint(resources), func(b *testing.B) {
			s := newShelf(b, "main", "cdp", many(resources, domains))
			var r *rig
			for b.Loop() {
				b.StopTimer()
				r = newRig(b, s)
				b.StartTimer()
				r.mustSync()
			}
			require.Equal(b, []int{resources, domains}, []int{r.listed(), r.count(`crawl_targets`)})
		})
	}
}
