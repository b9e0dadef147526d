// Package remote asks a Hirehall server, through the generated client. Every
// failure becomes an error that names the cause and the remedy.
package remote

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/netip"
	"net/url"
	"time"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/console"
	"github.com/hirehall/hirehall/marketplace/api"
)

const (
	// requestTimeout outlasts a test call, which may take a minute.
	requestTimeout = 75 * time.Second
	maxAnswerMiB   = 16
	pageSize       = 200
	// maxPages stops a server whose list never ends.
	maxPages = 500
)

// A Server is a marketplace. Its refusals are [*api.Problem] errors.
type Server struct {
	api  *api.Client
	name string // its URL, without a password
	base url.URL
}

// New returns the server at a base URL. It sends nothing.
func New(baseURL string) (*Server, error) {
	u, err := url.Parse(baseURL)
	if err != nil || u.Host == "" || (u.Scheme != "http" && u.Scheme != "https") {
		return nil, errors.New("--server must start with http:// or https:// and name a host, as in http://127.0.0.1:8080")
	}
	client, err := api.NewClient(baseURL, api.WithHTTPClient(patientClient{&http.Client{Timeout: requestTimeout}}))
	return &Server{api: client, name: u.Redacted(), base: *u}, err
}

// IsLocal reports whether the server is on this machine.
func (s *Server) IsLocal() bool {
	address, _ := netip.ParseAddr(s.base.Hostname())
	return address.IsLoopback() || s.base.Hostname() == "localhost"
}

// Network returns the chains and contracts that the server uses.
func (s *Server) Network(ctx context.Context) (api.Network, error) {
	network, err := get[api.Network](s, func() (*http.Response, error) { return s.api.GetNetwork(ctx) })
	if err == nil && network.Escrow.ChainID == 0 {
		err = s.notHirehall("it names no escrow chain")
	}
	return network, err
}

// Listings returns every listing.
func (s *Server) Listings(ctx context.Context) ([]api.Listing, error) {
	listings, params := []api.Listing{}, api.ListListingsParams{Limit: new(pageSize)}
	for range maxPages {
		page, err := get[api.ListingPage](s, func() (*http.Response, error) { return s.api.ListListings(ctx, &params) })
		if err != nil {
			return nil, err
		}
		if listings, params.Cursor = append(listings, page.Items...), page.Next; page.Next == nil {
			return listings, nil
		}
	}
	return nil, fmt.Errorf("the listings of %s run past the limit of %d pages", s.name, maxPages)
}

// Listing returns the listing with a ref or slug.
func (s *Server) Listing(ctx context.Context, agent string) (api.Listing, error) {
	return get[api.Listing](s, func() (*http.Response, error) { return s.api.GetListing(ctx, agent) })
}

// Method returns how the server checks agents.
func (s *Server) Method(ctx context.Context) (api.Method, error) {
	return get[api.Method](s, func() (*http.Response, error) { return s.api.GetMethod(ctx) })
}

// Quote checks an input and prices a hire.
func (s *Server) Quote(ctx context.Context, request api.QuoteRequest) (api.Quote, error) {
	return get[api.Quote](s, func() (*http.Response, error) { return s.api.CreateQuote(ctx, request) })
}

// Sponsor asks for a sponsored hire, and returns its job once that is funded.
func (s *Server) Sponsor(ctx context.Context, request api.SponsoredRequest) (api.Job, error) {
	type answer struct {
		api.Job
		api.Pending
	}
	a, err := get[answer](s, func() (*http.Response, error) { return s.api.CreateSponsoredHire(ctx, nil, request) })
	for hire := a.Hire; err == nil && a.ID == 0; {
		select {
		case <-time.After(time.Second):
		case <-ctx.Done():
		}
		a, err = get[answer](s, func() (*http.Response, error) { return s.api.GetSponsoredHire(ctx, hire) })
	}
	return a.Job, err
}

// Job returns a job.
func (s *Server) Job(ctx context.Context, id uint64) (api.Job, error) {
	return get[api.Job](s, func() (*http.Response, error) { return s.api.GetJob(ctx, id) })
}

// Actions returns what an address can send for a job now.
func (s *Server) Actions(ctx context.Context, id uint64, address string) (api.Actions, error) {
	params := api.GetActionsParams{Address: address}
	return get[api.Actions](s, func() (*http.Response, error) { return s.api.GetActions(ctx, id, &params) })
}

// Manifest returns the bytes that the server says were delivered for a job.
func (s *Server) Manifest(ctx context.Context, id uint64) ([]byte, error) {
	return s.read(func() (*http.Response, error) { return s.api.GetManifest(ctx, id) })
}

func get[T any](s *Server, request func() (*http.Response, error)) (value T, err error) {
	body, err := s.read(request)
	if err == nil && json.Unmarshal(body, &value) != nil {
		err = s.notHirehall("its answer is not the JSON that was expected")
	}
	return value, err
}

// read stands in for the generated parsers, which read a body of any size.
func (s *Server) read(request func() (*http.Response, error)) ([]byte, error) {
	resp, err := request()
	if err != nil {
		if withURL, ok := errors.AsType[*url.Error](err); ok {
			err = withURL.Err
		}
		return nil, fmt.Errorf("cannot reach the server at %s (%w): start one with `hirehall dev`, or name another with --server", s.name, err)
	}
	defer resp.Body.Close()
	body, err := console.ReadAll(resp.Body, maxAnswerMiB)
	problem := new(api.Problem)
	switch {
	case err != nil:
		return nil, fmt.Errorf("read the answer of %s: %w", s.name, err)
	case resp.StatusCode >= http.StatusOK && resp.StatusCode <= http.StatusAccepted:
		return body, nil
	case json.Unmarshal(body, problem) == nil && problem.Detail != "":
		problem.Status = resp.StatusCode
		return nil, problem
	case resp.StatusCode >= http.StatusInternalServerError:
		return nil, fmt.Errorf("the server at %s answered HTTP %d: try again later", s.name, resp.StatusCode)
	}
	return nil, s.notHirehall(fmt.Sprintf("it answered HTTP %d", resp.StatusCode))
}

func (s *Server) notHirehall(why string) error {
	return fmt.Errorf("%s does not look like a Hirehall server (%s): check --server", s.name, why)
}
