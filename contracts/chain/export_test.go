package chain

import "time"

func (c *Client) SetFirstNodeTimeout(d time.Duration) { c.endpoints[0].timeout = d }

func (c *Client) SetStuckAfter(d time.Duration) {
	for _, e := range c.endpoints {
		e.progress.patience = d
	}
}
