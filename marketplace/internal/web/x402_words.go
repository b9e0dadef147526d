package web

import (
	"fmt"
	"html/template"
	"strings"

	"github.com/hirehall/hirehall/internal/human"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/rating"
)

func x402Functions() template.FuncMap {
	return template.FuncMap{
		"ascii":       ascii,
		"afterHost":   afterHost,
		"correlation": func(rho float64) string { return strings.Replace(fmt.Sprintf("%.3f", rho), "-", "−", 1) },
		"price":       price,
		"agentPage":   agentPage,
		"classes":     classes,
		"notMeasured": func() []string { return rating.NotMeasured },
	}
}

// classes returns the reasons to have no score, in the order in which they apply.
func classes() []string { return strings.Split(parameter("rating_not_rated"), ", ") }

// ascii percent-encodes all but visible ASCII, so that a stranger's URL or
// address cannot pass for another by a look-alike letter or a change of direction.
func ascii(text string) string {
	var shown strings.Builder
	for _, b := range []byte(text) {
		if b <= ' ' || b > '~' {
			fmt.Fprintf(&shown, "%%%02X", b)
		} else {
			shown.WriteByte(b)
		}
	}
	return shown.String()
}

// afterHost returns what follows a URL's host, as it is written.
func afterHost(url string) string {
	_, rest, _ := strings.Cut(url, "://")
	if i := strings.IndexAny(rest, "/?#"); i >= 0 {
		return rest[i:]
	}
	return "/"
}

// price writes an amount of an offer's asset. One that we do not know has no name and no decimal point.
func price(amount string, offer *api.Offer) string {
	symbol, decimals := unitOf(offer)
	return human.Units(amount, decimals) + " " + symbol
}

func unitOf(offer *api.Offer) (symbol string, decimals uint8) {
	if offer == nil || offer.Symbol == nil || offer.Decimals == nil {
		return "base units", 0
	}
	return *offer.Symbol, uint8(*offer.Decimals)
}
