package probe

import (
	"context"
	"io"
	"net/url"
)

const mediaJSON = "application/json"

// wellKnown are where an origin keeps its card: since version 0.3, and before.
var wellKnown = []string{"/.well-known/agent-card.json", "/.well-known/agent.json"}

// A2A is ok if an agent card is served at the endpoint, or else at a well-known path of
// its origin. If none is, the outcome is the endpoint's own. Its finding is an [Endpoint].
func A2A(ctx context.Context, c Client, endpoint string) Result {
	return conduct(ctx, c, func(ctx context.Context, v *visit) Result {
		var card Endpoint
		read := func(a answer) (outcome Outcome, err error) {
			card, outcome, err = readCard(a)
			return outcome, err
		}
		result := v.persist(func() Result { return v.knock(ctx, endpoint, mediaJSON, read) })
		for _, place := range elsewhere(endpoint) {
			if result.Outcome == OK {
				break
			}
			if next := v.persist(func() Result { return v.ask(ctx, get(place, mediaJSON), read) }); next.Outcome == OK {
				result = next
			}
		}
		result.Finding = card
		return result
	})
}

// elsewhere returns the other URLs at which an endpoint's card may be.
func elsewhere(endpoint string) (places []string) {
	base, err := url.Parse(endpoint)
	if err != nil {
		return nil
	}
	for _, path := range wellKnown {
		if place := base.ResolveReference(&url.URL{Path: path}).String(); place != base.String() {
			places = append(places, place)
		}
	}
	return places
}

func readCard(a answer) (Endpoint, Outcome, error) {
	if !a.succeeded() {
		return Endpoint{}, OutcomeOfStatus(a.Status), nil
	}
	body, err := io.ReadAll(a.body)
	if err != nil {
		return Endpoint{}, "", err
	}
	card, outcome := parseCard(body)
	if outcome == OK {
		card.FetchedURL = storableURL(a.URL.String())
	}
	return card, outcome, nil
}
