package probe

import (
	"context"
	"io"
	"net/http"

	"github.com/hirehall/hirehall/internal/fetch"
	"github.com/hirehall/hirehall/marketplace/internal/x402"
)

// Reach is ok if a GET gives a 2xx, whose body it leaves unread, or a valid 402. Its finding is an [Endpoint].
func Reach(ctx context.Context, c Client, url string) Result {
	return conduct(ctx, c, func(ctx context.Context, v *visit) Result {
		result := v.persist(func() Result { return v.knock(ctx, url, "*/*", byStatus) })
		if v.paywall {
			result.Outcome = OK
		}
		return result
	})
}

// knock is a GET of the endpoint itself, and so notes whether it is reached. Only a 2xx is given to read.
func (v *visit) knock(ctx context.Context, url, accept string, read reader) Result {
	return v.ask(ctx, get(url, accept), func(a answer) (Outcome, error) {
		if a.succeeded() {
			v.reached = true
			return read(a)
		}
		valid, err := isChallenge(a)
		if valid {
			v.reached, v.paywall = true, true
		}
		if err != nil && OutcomeOf(err) != TooLarge {
			return "", err
		}
		return byStatus(a)
	})
}

func get(url, accept string) fetch.Request {
	return fetch.Request{URL: url, Header: http.Header{"Accept": {accept}}, Redirects: Redirects}
}

// isChallenge reports whether an answer is a valid 402. It reads the body only if the header does not say.
func isChallenge(a answer) (bool, error) {
	challenge := x402.Parse(a.URL.String(), a.Status, a.Header, nil)
	if a.Status != http.StatusPaymentRequired || challenge.Carrier == x402.InHeader {
		return challenge.Valid, nil
	}
	body, err := io.ReadAll(a.body)
	if err != nil {
		return false, err
	}
	return x402.Parse(a.URL.String(), a.Status, a.Header, body).Valid, nil
}
