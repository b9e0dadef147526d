package chain

import (
	"net/http"
	"time"
)

func (c *Client) SetStuckAfter(d time.Duration) {
	for _, e := range c.endpoints {
		e.progress.patience = d
	}
}

// SetTransport replaces the network between the client and one of its nodes.
func (c *Client) SetTransport(node int, transport http.RoundTripper) {
	c.endpoints[node].transport.RegisterProtocol("http", transport)
}
