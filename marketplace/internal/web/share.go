package web

import (
	"fmt"
	"math"
	"strings"
)

const dotColumns, dotRows = 50, 20

// A share is a part of a whole, in words and as some of a thousand dots.
// All and Lit are paths along rows of dots, which the style sheet draws dotted.
type share struct{ Percent, All, Lit string }

// shareOf never rounds some to none, or most to all. The whole must not be zero.
func shareOf(part, whole uint64) share {
	const dots = dotColumns * dotRows
	lit := int(math.Round(dots * float64(part) / float64(whole)))
	percent := fmt.Sprintf("%g%%", float64(lit)/10)
	switch {
	case lit == 0 && part > 0:
		lit, percent = 1, "Under 0.1%"
	case lit == dots && part < whole:
		lit, percent = dots-1, "Over 99.9%"
	}
	return share{percent, dotPath(dots), dotPath(lit)}
}

func dotPath(dots int) string {
	var path strings.Builder
	for row := 0; dots > 0; row, dots = row+1, dots-dotColumns {
		fmt.Fprintf(&path, "M.5 %d.5h%d.5", row, min(dots, dotColumns)-1)
	}
	return path.String()
}
