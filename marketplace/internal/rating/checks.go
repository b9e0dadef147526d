package rating

import "github.com/hirehall/hirehall/marketplace/internal/x402"

// A check is one part of protocol quality.
type check struct {
	name   string
	passes func(x402.Quality) bool
	remedy string
}

var checks = []check{
	{"https", func(q x402.Quality) bool { return q.HTTPS }, "Serve it over HTTPS."},
	{"carrier", func(q x402.Quality) bool { return q.Carrier }, "Put a version 1 challenge in the body, and a version 2 one in the PAYMENT-REQUIRED header."},
	{"fields", func(q x402.Quality) bool { return q.Fields }, "Give every field that the challenge's version requires."},
	{"resource", func(q x402.Quality) bool { return q.Resource }, "Name the resource by an absolute URL, with the scheme and host that were asked."},
	{"method", func(q x402.Quality) bool { return q.Method }, "Declare the request's method in the challenge."},
}
