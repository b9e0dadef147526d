package remote

import (
	"context"
	"net/http"
	"net/url"
	"strings"

	"github.com/hirehall/hirehall/marketplace/api"
)

// URL returns the server's base URL, without credentials or a final slash.
func (s *Server) URL() *url.URL {
	return &url.URL{Scheme: s.base.Scheme, Host: s.base.Host, Path: strings.TrimRight(s.base.Path, "/")}
}

// Challenge returns the message by which an address claims an agent.
func (s *Server) Challenge(ctx context.Context, ref, address string) (api.Challenge, error) {
	body := api.CreateChallengeJSONRequestBody{Agent: ref, Address: address}
	return get[api.Challenge](s, func() (*http.Response, error) { return s.api.CreateChallenge(ctx, body) })
}

// Claim exchanges a signed challenge for a token.
func (s *Server) Claim(ctx context.Context, nonce, signature string) (api.Claim, error) {
	body := api.CreateClaimJSONRequestBody{Nonce: nonce, Signature: signature}
	return get[api.Claim](s, func() (*http.Response, error) { return s.api.CreateClaim(ctx, body) })
}

// Settings returns the request that would leave a listing as it is.
func (s *Server) Settings(ctx context.Context, token, ref string) (api.ListingRequest, error) {
	return get[api.ListingRequest](s, func() (*http.Response, error) { return s.api.GetListingSettings(ctx, ref, bearer(token)) })
}

// Put lists an agent, or changes its listing.
func (s *Server) Put(ctx context.Context, token, ref string, request api.ListingRequest) (api.Listing, error) {
	return get[api.Listing](s, func() (*http.Response, error) { return s.api.PutListing(ctx, ref, request, bearer(token)) })
}

// Unlist takes an agent off the marketplace.
func (s *Server) Unlist(ctx context.Context, token, ref string) (api.Listing, error) {
	return get[api.Listing](s, func() (*http.Response, error) { return s.api.DeleteListing(ctx, ref, bearer(token)) })
}

// RotateSecret returns the listing with a new webhook secret.
func (s *Server) RotateSecret(ctx context.Context, token, ref string) (api.Listing, error) {
	return get[api.Listing](s, func() (*http.Response, error) { return s.api.RotateSecret(ctx, ref, bearer(token)) })
}

// Test has the server call a listing's endpoint with its example.
func (s *Server) Test(ctx context.Context, token, ref string) (api.TestCall, error) {
	return get[api.TestCall](s, func() (*http.Response, error) { return s.api.TestListing(ctx, ref, bearer(token)) })
}

// Account returns a provider's account.
func (s *Server) Account(ctx context.Context, address string) (api.Account, error) {
	return get[api.Account](s, func() (*http.Response, error) { return s.api.GetAccount(ctx, address) })
}

// RecentJobs returns an agent's newest jobs, newest first.
func (s *Server) RecentJobs(ctx context.Context, ref string, limit int) ([]api.Job, error) {
	params := api.ListJobsParams{Agent: &ref, Limit: &limit}
	page, err := get[api.JobPage](s, func() (*http.Response, error) { return s.api.ListJobs(ctx, &params) })
	return page.Items, err
}

// Prepare asks for an intent to sign. The token may be empty.
func (s *Server) Prepare(ctx context.Context, token string, request api.IntentRequest) (api.PreparedIntent, error) {
	return get[api.PreparedIntent](s, func() (*http.Response, error) { return s.api.PrepareIntent(ctx, request, bearer(token)) })
}

// Relay hands over a signed intent, or asks where it stands.
func (s *Server) Relay(ctx context.Context, signed api.SignedIntent) (api.IntentOutcome, error) {
	return get[api.IntentOutcome](s, func() (*http.Response, error) { return s.api.SendIntent(ctx, signed) })
}

// Fund gives an address demo coins and tokens, on a devnet.
func (s *Server) Fund(ctx context.Context, address string) error {
	_, err := s.read(func() (*http.Response, error) {
		return s.api.DevFund(ctx, api.DevFundJSONRequestBody{Address: address})
	})
	return err
}

func bearer(token string) api.RequestEditorFn {
	return func(_ context.Context, request *http.Request) error {
		if token != "" {
			request.Header.Set("Authorization", "Bearer "+token)
		}
		return nil
	}
}
