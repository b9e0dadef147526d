package trust

import (
	"context"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/internal/fetch"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/probe"
	"github.com/hirehall/hirehall/marketplace/internal/registration"
)

// InspectOptions say what [Inspect] reads, and for whom.
type InspectOptions struct {
	// URI is an agentURI. File, if it is not nil, is read in its place. With both, File is read only if URI has no known form.
	URI, File []byte
	// AgentID fills templates. Without it they are shown as written.
	AgentID *uint64
	// Registries are Identity registries, by chain. A file that names any of them is a registration.
	Registries map[uint64]common.Address
	// The gateways are tried in order.
	IPFSGateways, ArweaveGateways []string
}

// An Inspection is what a server would make of a registration.
type Inspection struct {
	Bucket   api.Bucket    `json:"bucket"`
	Usable   bool          `json:"usable"`
	Schema   bool          `json:"schema"`
	Name     string        `json:"name"`
	Services []api.Service `json:"services"`
	Advice   []api.Advice  `json:"advice"`
}

// Inspect reads a registration for its owner. Unlike a server it reaches loopback too, and
// does not ask robots.txt. It probes no endpoint, and fails only if ctx ends.
func Inspect(ctx context.Context, opts InspectOptions) (Inspection, error) {
	gateways := registration.Gateways{IPFS: opts.IPFSGateways, Arweave: opts.ArweaveGateways}
	at := registration.Locate(opts.URI, gateways)
	if opts.File != nil && (opts.URI == nil || at.Bucket == api.BucketUnsupportedScheme) {
		at = registration.Inline(opts.File)
	}
	bucket := at.Bucket
	file, read := registration.Parse(at.Body)
	if at.URL != "" {
		result := registration.Fetch(ctx, fetch.New(fetch.Options{Loopback: true, PlainHTTP: true}), at.URL, gateways, probe.Timeout)
		if err := ctx.Err(); err != nil {
			return Inspection{}, err
		}
		bucket = registration.BucketOf(result.Outcome)
		file, read = result.Finding.(registration.File)
	}
	if !read {
		return Inspection{Bucket: bucket, Services: []api.Service{}, Advice: registration.Advise(bucket, nil)}, nil
	}

	var agent registration.Agent
	if opts.AgentID != nil {
		agent.ID = *opts.AgentID
	}
	reading := file.For(agent)
	for agent.ChainID, agent.Identity = range opts.Registries {
		reading.Schema = reading.Schema || file.For(agent).Schema
	}
	found := Inspection{bucket, reading.Usable, reading.Schema, reading.Name, []api.Service{}, registration.Advise(bucket, &reading)}
	found.Services = append(found.Services, reading.Services...)
	if opts.AgentID == nil {
		for i, written := range file.Services {
			found.Services[i].Endpoint = written.Endpoint
		}
	}
	return found, nil
}
