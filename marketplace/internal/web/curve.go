package web

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/hirehall/hirehall/marketplace/api"
)

// usualThreshold is where the slider starts: about as many agents as one buyer might really use.
const usualThreshold = 5

// A curve is the fan-out curve, ready to draw. Positions are percentages of the plot from its
// top left corner, so that the plot stretches to any screen while its labels keep their size.
type curve struct {
	Stops []curveStop
	// At is the index of the chosen stop.
	At             int
	Line           string
	XTicks, YTicks []curveTick
}

// A curveStop is a breakpoint, and so a position of the slider.
type curveStop struct {
	api.FanoutPoint
	X, Y float64
}

type curveTick struct {
	At    float64
	Label string
}

// plotCurve takes breakpoints that ascend from {0, 0}, and chooses the one that holds at
// a threshold, which may be nil. Fan-outs run from 1 to thousands, so their scale is logarithmic.
func plotCurve(points []api.FanoutPoint, threshold *int64) curve {
	last := points[len(points)-1]
	// The spare room at the right shows the last step's level.
	width := math.Log1p(max(1.5*float64(last.Threshold), 10))
	step := tickStep(last.Agents)
	height := max((last.Agents+step-1)/step, 1) * step
	x := func(fanout int) float64 { return percentOf(math.Log1p(float64(fanout)), width) }
	y := func(agents uint64) float64 { return percentOf(float64(height-agents), float64(height)) }

	var c curve
	line := []string{"M0 100"}
	for i, p := range points {
		c.Stops = append(c.Stops, curveStop{p, x(p.Threshold), y(p.Agents)})
		if i > 0 {
			line = append(line, fmt.Sprintf("H%gV%g", x(p.Threshold), y(p.Agents)))
		}
		if threshold == nil && (i == 1 || p.Threshold <= usualThreshold) || threshold != nil && int64(p.Threshold) <= *threshold {
			c.At = i
		}
	}
	c.Line = strings.Join(line, "") + "H100"
	multiples := []int{1}
	if x(200) > 100 { // a short axis has room between the powers of ten
		multiples = []int{1, 2, 5}
	}
	for power := 1; x(power) <= 100; power *= 10 {
		for _, multiple := range multiples {
			if fanout := multiple * power; x(fanout) <= 100 {
				c.XTicks = append(c.XTicks, curveTick{x(fanout), tickLabel(uint64(fanout))})
			}
		}
	}
	for agents := uint64(0); agents <= height; agents += step {
		c.YTicks = append(c.YTicks, curveTick{y(agents), tickLabel(agents)})
	}
	return c
}

// Chosen returns the stop that the marker is on.
func (c curve) Chosen() curveStop { return c.Stops[c.At] }

// LastStop returns the slider's highest position.
func (c curve) LastStop() int { return len(c.Stops) - 1 }

// Meaning is the words that follow the stop's count of agents.
func (s curveStop) Meaning() string {
	subject := plural(s.Agents, "agent has", "agents have")
	switch s.Threshold {
	case 0:
		return "agents are left when no client is counted"
	case 1:
		return subject + " a client that rated no other agent"
	}
	return subject + " a client that rated at most " + number(s.Threshold) + " agents"
}

// tickStep returns the least round number of which five reach top.
func tickStep(top uint64) uint64 {
	for power := uint64(1); ; power *= 10 {
		for _, step := range []uint64{power, 2 * power, 5 * power} {
			if 5*step >= top {
				return step
			}
		}
	}
}

// tickLabel writes a round number in the four characters that a phone has room for.
func tickLabel(n uint64) string {
	switch {
	case n >= 1e6:
		return fmt.Sprintf("%gM", float64(n)/1e6)
	case n >= 1e3:
		return fmt.Sprintf("%gk", float64(n)/1e3)
	}
	return strconv.FormatUint(n, 10)
}

func percentOf(part, whole float64) float64 { return math.Round(1e4*part/whole) / 100 }
