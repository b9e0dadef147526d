package rating

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/probe"
	"github.com/hirehall/hirehall/marketplace/internal/statistics"
)

// NotMeasured is what a rating does not say.
var NotMeasured = []string{
	"What a paid call returns. No call is ever paid for: only the request for payment is rated.",
	"Whether a payment would settle, or be refunded if the call failed.",
	"Uptime between the hourly probes, or latency from anywhere but this server.",
	"The domain's other resources. One stands for them all.",
	"Whether the price is fair, or the seller honest.",
	"Popularity. Call volume is the catalogues' own figure and no input, and nobody pays to be rated.",
}

// Why returns the reason that a domain has no score, or nil if it has one. It holds no stranger's text.
func Why(r api.Rating) *string {
	if r.NotRated == nil {
		return nil
	}
	switch *r.NotRated {
	case api.NotRatedNotPublishable:
		return new("Its host cannot stand in the path of a URL, as when it has a port, so no score is published for it.")
	case api.NotRatedUnaddressable:
		return new("The path that stands for it is a template, whose placeholders we cannot fill, and we have no valid challenge from it. " +
			"That is our limit, and no verdict on the service. Another path takes its place only once it is delisted.")
	case api.NotRatedProvisional:
		if !probe.Harmless(r.Method) {
			return new("It is not probed, since we send only GET, HEAD and POST, and it is listed with another method. " +
				"That is our limit, and no verdict on the service.")
		}
		return new(fmt.Sprintf("It has %d of the %d probes that a score needs. Probes are hourly, "+
			"and one that we did not send, or that was told to slow down, does not count.", r.Probes, minProbes))
	case api.NotRatedBrokenMetering:
		return new(fmt.Sprintf("Most of its %d probes were answered with 200 although they were unpaid, and none with a valid 402 challenge.", r.Probes))
	default:
		return new(fmt.Sprintf("None of its %d probes was answered with a valid 402 challenge, so there is nothing to score.", r.Probes))
	}
}

// Gains returns what would raise a score, largest first, and is never nil. It leaves out what would add under
// 0.05 points. failedChecks is the column of that name in the rating's row.
func Gains(r api.Rating, failedChecks []string) []api.Gain {
	gains := []api.Gain{}
	c := r.Components
	if c == nil {
		return gains
	}
	add := func(component string, points float64, text string) {
		if points = statistics.Round(points, 1); points > 0 {
			gains = append(gains, api.Gain{Component: component, Points: points, Text: text})
		}
	}
	// No number of probes proves an availability of 1, so a faultless week's is the most to be had.
	most := max(r.Probes, fullWeek)
	add("availability", availabilityPoints*(availability(most, most)-c.Availability), availabilityRemedy(r))
	add("price", pricePoints*(1-c.Price), priceRemedy(r))
	add("latency", latencyPoints*(1-c.Latency), fmt.Sprintf("Answer %d%% of unpaid requests within %d ms.", latencyQuantile, fastMs))
	add("quality", qualityPoints*(1-c.Quality), qualityRemedy(failedChecks))
	add("consistency", consistencyPoints*(1-c.Consistency),
		"Answer alike from hour to hour: always a valid challenge, whose first option keeps its payee, asset and network.")
	slices.SortStableFunc(gains, func(a, b api.Gain) int { return cmp.Compare(b.Points, a.Points) })
	return gains
}

func availabilityRemedy(r api.Rating) string {
	if r.Valid == r.Probes {
		return fmt.Sprintf("Keep answering. All %d probes were valid, and a full week's %d prove more.", r.Probes, fullWeek)
	}
	return fmt.Sprintf("Answer every unpaid request with a valid 402 challenge, for a week. Of %d probes, %d got none.", r.Probes, r.Probes-r.Valid)
}

func priceRemedy(r api.Rating) string {
	if r.DynamicPricing {
		return fmt.Sprintf("The price is dynamic. Keep its median within %d%% of that of the catalogue's first offer, or list the median.", dynamicFullGap)
	}
	return fmt.Sprintf("Have the catalogue's first offer match a live option: the same scheme, network and asset, and a price within %d%%.", fixedGap)
}

func qualityRemedy(failedChecks []string) string {
	sentences := []string{"Keep to the protocol in every challenge."}
	for _, c := range checks {
		if slices.Contains(failedChecks, c.name) {
			sentences = append(sentences, c.remedy)
		}
	}
	return strings.Join(sentences, " ")
}
