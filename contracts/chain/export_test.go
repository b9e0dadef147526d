package chain

import "time"

func (c *Client) SetFirstNodeTimeout(d time.Duration) { c.endpoints[0].timeout = d }
