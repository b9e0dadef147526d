// Package negotiated deals with sellers that follow the BNB agent SDK: they sign
// a quote, which becomes the job's description, and submit for themselves. A
// [Client] gets and checks quotes, and a [Collector] fetches and keeps results.
package negotiated

import (
	"fmt"
	"strings"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/internal/fetch"
)

// Options set up a [Client].
type Options struct {
	Chain  *chain.Client
	Escrow escrow.Deployment
	// AllowLoopback lets URLs be on this machine, and use plain HTTP there.
	AllowLoopback bool
	// IPFSGateway is the URL under which /ipfs/CID is served. Without one, ipfs: URLs cannot be read.
	IPFSGateway string
}

// A Client talks to sellers. It is safe for concurrent use.
type Client struct {
	opts   Options
	http   *fetch.Client
	ration *ration
}

// NewClient returns a client.
func NewClient(opts Options) *Client {
	return &Client{opts, fetch.New(fetch.Options{Loopback: opts.AllowLoopback}), newRation()}
}

func setback(format string, args ...any) error {
	return &agents.Setback{Reason: fmt.Sprintf(format, args...)}
}

// excerpt makes a seller's words fit to be a part of our sentence.
func excerpt(text string) string {
	if text = strings.Join(strings.Fields(fmt.Sprintf("%.300s", text)), " "); text == "" {
		return "it gave no reason"
	}
	return text
}
