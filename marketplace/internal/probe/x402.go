package probe

import (
	"cmp"
	"context"
	"io"
	"net/http"

	"github.com/hirehall/hirehall/marketplace/internal/x402"
)

// An Ask is what a catalogue says of a resource. It is the input of an x402 target.
type Ask struct {
	Input *x402.Input `json:"input,omitempty"`
	// Method is GET if left out.
	Method string `json:"method"`
	// Listed is the catalogue's first offer, or zero if it has none.
	Listed x402.Option `json:"listed,omitzero"`
}

// A Quote is what an x402 probe found. It is small, as one is stored each hour.
type Quote struct {
	Method  string       `json:"method"`
	Valid   bool         `json:"valid,omitempty"`
	Quality x402.Quality `json:"quality,omitzero"`
	// First is the [x402.Option.Destination] of the first option.
	First string `json:"first,omitempty"`
	// Price is the amount of the option that matches the catalogue's, or "" if none does.
	Price string `json:"price,omitempty"`
	// Listed is the catalogue's amount at that time, or "" if it had none.
	Listed string `json:"listed,omitempty"`
}

// Harmless reports whether a method is one that [X402] sends.
func Harmless(method string) bool {
	return method == http.MethodGet || method == http.MethodHead || method == http.MethodPost
}

// X402 makes one unpaid request, and is ok if that gives a valid 402. It follows no redirect, and asks
// once more only if there was no answer at all. A method that is not [Harmless] is Blocked, and
// not sent. Its finding is a [Quote], whatever the outcome.
func X402(ctx context.Context, c Client, url string, ask Ask) Result {
	var challenge x402.Challenge
	if !Harmless(ask.method()) {
		return Result{Outcome: Blocked, Finding: ask.quote(challenge)}
	}
	read := func(a answer) (_ Outcome, err error) {
		challenge, err = readChallenge(a)
		return unpaidOutcome(a.Status, challenge), err
	}
	request := unpaid(ask.method(), url, ask.Input)
	result := conduct(ctx, c, func(ctx context.Context, v *visit) Result {
		first := v.ask(ctx, request, read)
		if first.Status == 0 && (first.Outcome == Unreachable || first.Outcome == TLSFail || first.Outcome == TimedOut) {
			return v.ask(ctx, request, read)
		}
		return first
	})
	result.Finding = ask.quote(challenge)
	return result
}

// ReadX402 returns what [X402] would make of an answer. It makes no request, so the result has no latency.
func ReadX402(url string, ask Ask, status int, header http.Header, body []byte) Result {
	challenge := x402.Parse(url, status, header, body)
	return Result{Outcome: unpaidOutcome(status, challenge), Status: status, Finding: ask.quote(challenge)}
}

func unpaidOutcome(status int, challenge x402.Challenge) Outcome {
	switch {
	case challenge.Valid:
		return OK
	case status/100 == 2 || status == http.StatusPaymentRequired:
		return WrongProtocol
	}
	return OutcomeOfStatus(status)
}

func (a Ask) method() string { return cmp.Or(a.Method, http.MethodGet) }

func (a Ask) quote(challenge x402.Challenge) Quote {
	q := Quote{Method: a.method(), Listed: a.Listed.Amount}
	if challenge.Valid {
		match, _ := challenge.Match(a.Listed)
		q.Valid, q.Quality, q.First, q.Price = true, challenge.Quality, challenge.Options[0].Destination(), match.Amount
	}
	return q
}

// readChallenge reads the body only of a 402 whose header does not say.
func readChallenge(a answer) (x402.Challenge, error) {
	challenge := x402.Parse(a.URL.String(), a.Status, a.Header, nil)
	if a.Status != http.StatusPaymentRequired || challenge.Carrier == x402.InHeader {
		return challenge, nil
	}
	body, err := io.ReadAll(a.body)
	if err != nil {
		return x402.Challenge{}, err
	}
	return x402.Parse(a.URL.String(), a.Status, a.Header, body), nil
}
