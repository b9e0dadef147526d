package result

import (
	"math"
	"strconv"
)

// A percent is a place or a length in a chart. Charts have no viewBox: their
// shapes stretch with the column, and their labels keep the page's text size.
type percent float64

// String keeps any value, NaN included, inside the chart.
func (p percent) String() string {
	if !(p > 0) {
		p = 0
	}
	return strconv.FormatFloat(float64(min(p, 100)), 'f', 2, 64) + "%"
}

// thinnest keeps a shape visible that is small but not nothing.
const thinnest percent = 0.8

// A bar is a labelled row of a chart. Its words say all that its shape does.
type bar struct {
	Label, Value, Note string
	Tone               tone
	// Shape is nil if there is nothing to measure, which is not the same as zero.
	Shape *shape
	// Mark is a line across the row, if any.
	Mark *percent
}

type shape struct{ From, Width percent }

// share is a shape from the left edge, where full reaches the right.
func share(part, full figure) *shape {
	switch fraction := part.over(full); {
	case !part.Known():
		return nil
	case !fraction.Positive():
		return &shape{}
	default:
		return &shape{Width: max(percent(100*fraction.float()), thinnest)}
	}
}

// A pin points at a place on a scale.
type pin struct {
	At    percent
	Label string
}

// Anchor turns a label near an edge inwards.
func (p pin) Anchor() string {
	switch {
	case p.At < 25:
		return "start"
	case p.At > 75:
		return "end"
	}
	return "middle"
}

// A scale places prices by their logarithms, so that equal ratios are equally far apart.
type scale struct{ low, high float64 }

// scaleMargin is left free at each end of a scale.
const scaleMargin percent = 5

// scaleOf spans the prices. It reports false unless all are known and positive.
func scaleOf(prices ...figure) (scale, bool) {
	s := scale{math.Inf(1), math.Inf(-1)}
	for _, price := range prices {
		if !price.Positive() {
			return scale{}, false
		}
		at := math.Log(price.float())
		s = scale{min(s.low, at), max(s.high, at)}
	}
	return s, s.low < s.high
}

func (s scale) place(price figure) percent {
	return scaleMargin + (100-2*scaleMargin)*percent((math.Log(price.float())-s.low)/(s.high-s.low))
}
