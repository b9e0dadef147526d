// Package probe asks a stranger's endpoint whether it is there, and whether it
// speaks A2A, MCP or x402. It only reads: it calls no tool and pays nothing. It
// stores nothing either, and leaves politeness to the [Client] that it is given.
package probe

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/hirehall/hirehall/internal/fetch"
)

// The limits of each request.
const (
	Timeout   = 30 * time.Second
	MaxBytes  = 2_000_000
	Redirects = 5
)

// A Kind is a question to ask of a URL.
type Kind string

// The kinds of probe.
const (
	KindFile  Kind = "file"  // what does this registration say?
	KindReach Kind = "reach" // does anything answer?
	KindA2A   Kind = "a2a"
	KindMCP   Kind = "mcp"
	KindX402  Kind = "x402" // what does a catalogue's resource ask to be paid?
)

// A Client makes a probe's requests. A [*fetch.Client] is one.
type Client interface {
	Open(ctx context.Context, r fetch.Request) (*fetch.Stream, error)
}

// An Outcome is how a probe ended.
type Outcome string

// The outcomes. Of those that apply, a probe has the first.
const (
	BadURI        Outcome = "bad_uri"
	Blocked       Outcome = "blocked" // by our guard, robots.txt, an opt-out or a pause that the host asked for
	Unreachable   Outcome = "dns_or_conn_fail"
	TLSFail       Outcome = "tls_fail"
	TimedOut      Outcome = "timeout"
	HTTP4xx       Outcome = "http_4xx"
	HTTP5xx       Outcome = "http_5xx"
	HTTPOther     Outcome = "http_other"
	TooLarge      Outcome = "too_large"
	NotJSON       Outcome = "not_json"
	WrongProtocol Outcome = "wrong_protocol" // it answered, but not in the protocol asked for
	OK            Outcome = "ok"
)

// A Result is one probe.
type Result struct {
	Outcome Outcome
	// Status is 0 if there was no answer. It, Latency and BodyHash are those of the request that decided the outcome.
	Status  int
	Latency time.Duration
	// BodyHash is the SHA-256 of what was read of the body, or nil.
	BodyHash []byte
	// Finding is stored as JSON. Each kind has one type: [Endpoint] for reach, a2a and mcp, and [Quote] for x402.
	Finding any
}

// Conclusive reports whether a probe says anything of its endpoint. One that was
// not made, or was turned away at the door, leaves it unknown.
func Conclusive(outcome Outcome, status int) bool {
	return outcome == OK || outcome != Blocked && status != http.StatusTooManyRequests && !Gated(status)
}

// Gated reports whether a status asks for credentials.
func Gated(status int) bool {
	return status == http.StatusUnauthorized || status == http.StatusForbidden
}

// An Endpoint is what a reach, a2a or mcp probe found. Its names are a stranger's, bounded and normalised.
type Endpoint struct {
	// Reached means that a GET gave 2xx or a valid 402, or that the protocol was spoken.
	// It can be true although the outcome is not ok.
	Reached bool `json:"reached"`
	// Paywall means that the GET gave a valid 402.
	Paywall bool `json:"paywall,omitempty"`
	// Version is that of the protocol that was spoken.
	Version string `json:"version,omitempty"`
	// Served are the card's skills, or the server's tools. ServedUnknown means that the
	// handshake passed but the whole list could not be read.
	Served        []string `json:"served,omitempty"`
	ServedUnknown bool     `json:"servedUnknown,omitempty"`
	// FetchedURL is where the card was found, after redirects, and CardURLs are the ones that it gives as its own.
	FetchedURL string   `json:"fetchedUrl,omitempty"`
	CardURLs   []string `json:"cardUrls,omitempty"`
}

// OutcomeOf classes an error of a [Client]. Any that is not the endpoint's doing is Blocked, so it counts against nobody.
func OutcomeOf(err error) Outcome {
	failure, ok := errors.AsType[*fetch.Error](err)
	if !ok {
		return Blocked
	}
	return map[fetch.Kind]Outcome{
		fetch.BadURL: BadURI, fetch.Blocked: Blocked, fetch.Unreachable: Unreachable,
		fetch.TLS: TLSFail, fetch.Timeout: TimedOut, fetch.TooLarge: TooLarge,
	}[failure.Kind]
}

// OutcomeOfStatus classes a status other than the one that was hoped for.
func OutcomeOfStatus(status int) Outcome {
	switch status / 100 {
	case 4:
		return HTTP4xx
	case 5:
		return HTTP5xx
	}
	return HTTPOther
}
