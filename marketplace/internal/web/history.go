package web

import (
	"slices"

	"github.com/hirehall/hirehall/marketplace/api"
)

// historyLength is how many probes the chart has room for.
const historyLength = 48

// A history is an agent's latest probes, ready to draw from the oldest. Positions are percentages of the plot.
type history struct {
	Marks                          []historyMark
	Width                          float64
	Answered, Failed, Inconclusive int
	// Slowest is the top of the scale, in milliseconds.
	Slowest int
}

// A historyMark is a bar if its probe was answered, and otherwise a sign under the axis.
type historyMark struct {
	api.Probe
	X, Y, Height float64
}

// plotHistory takes probes newest first. Only answers set the scale: a timeout would flatten them all.
func plotHistory(probes []api.Probe) history {
	const shortest = 4 // percent, so that a quick answer shows
	probes = probes[:min(len(probes), historyLength)]
	slots := float64(max(len(probes), historyLength/2)) // a few probes do not fill the plot
	h := history{Width: percentOf(0.7, slots)}
	for _, p := range probes {
		switch {
		case p.Outcome == "ok":
			h.Answered, h.Slowest = h.Answered+1, max(h.Slowest, p.LatencyMs)
		case p.Conclusive:
			h.Failed++
		default:
			h.Inconclusive++
		}
	}
	for _, p := range slices.Backward(probes) {
		mark := historyMark{Probe: p, X: percentOf(float64(len(h.Marks)), slots)}
		if p.Outcome == "ok" {
			mark.Height = max(percentOf(float64(p.LatencyMs), float64(max(h.Slowest, 1))), shortest)
			mark.Y = percentOf(100-mark.Height, 100)
		}
		h.Marks = append(h.Marks, mark)
	}
	return h
}
