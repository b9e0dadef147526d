package web

import (
	"math"
	"slices"
	"strconv"

	"github.com/hirehall/hirehall/marketplace/api"
)

// recentRatings is how many past ratings show before the rest are unfolded.
const recentRatings = 8

type reportCard struct{ api.ReportCard }

// A component is a part of a score.
type component struct {
	Key          string
	Points, Most float64
}

// Thousandths returns the share of its points that it has, for a bar.
func (c component) Thousandths() int { return int(math.Round(1000 * c.Points / c.Most)) }

// Parts returns the components of a card that has a score.
func (r reportCard) Parts() ([]component, error) {
	c := r.Components
	var parts []component
	for _, part := range []struct {
		key   string
		value float64
	}{{"availability", c.Availability}, {"price", c.Price}, {"latency", c.Latency}, {"quality", c.Quality}, {"consistency", c.Consistency}} {
		most, err := strconv.ParseFloat(parameter("rating_"+part.key+"_points"), 64)
		if err != nil {
			return nil, err
		}
		parts = append(parts, component{part.key, part.value * most, most})
	}
	return parts, nil
}

// Week returns the plots of a card that has probes.
func (r reportCard) Week() week { return plotWeek(r.Series, r.RatedAt, r.Offer) }

// Newest returns the probes, newest first.
func (r reportCard) Newest() []api.RatedProbe {
	probes := slices.Clone(r.Series)
	slices.Reverse(probes)
	return probes
}

// Recent returns the latest of the past ratings.
func (r reportCard) Recent() []api.PastRating { return r.History[:min(len(r.History), recentRatings)] }

// Earlier returns the rest.
func (r reportCard) Earlier() []api.PastRating { return r.History[len(r.Recent()):] }
