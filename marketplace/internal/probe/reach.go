package probe

import (
	"context"
	"net/http"

	"github.com/hirehall/hirehall/internal/fetch"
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
		challenge, err := readChallenge(a)
		if challenge.Valid {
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
