package chain

// A Tally counts a client's tries at one node. A batch is one call, and a revert is no failure.
type Tally struct {
	Host            string
	Calls, Failures uint64
}

// Tallies returns one for each of the client's URLs, in their order.
func (c *Client) Tallies() []Tally {
	tallies := make([]Tally, len(c.endpoints))
	for i, e := range c.endpoints {
		tallies[i] = Tally{Host: e.host, Calls: e.calls.Load(), Failures: e.failures.Load()}
	}
	return tallies
}
