package crawl

import (
	"log/slog"
	"sync"
)

// outageHosts is how many hosts that used to answer must fall silent, with no answer from
// any host in between, for this process to take the fault for its own.
const outageHosts = 10

// outage notices that this process has lost the network. The failures that come before
// it can tell are recorded, and so are all of them if fewer hosts than outageHosts are due.
type outage struct {
	mu sync.Mutex
	// lapsed are the hosts that have fallen silent since the last answer from any.
	lapsed map[string]bool
}

// note takes in a probe, which heard from some host, or met silence, or asked nothing.
// It reports whether the probe says nothing, because the silence is ours.
func (o *outage) note(log *slog.Logger, t try, heard, silent bool) bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	switch down := len(o.lapsed) == outageHosts; {
	case heard:
		if o.lapsed = nil; down {
			log.Info("a host has answered, so failures to connect are recorded again")
		}
	case silent && t.answeredLast && !down:
		if o.lapsed == nil {
			o.lapsed = map[string]bool{}
		}
		if o.lapsed[t.Host] = true; len(o.lapsed) == outageHosts {
			log.Warn("hosts that used to answer have all fallen silent: until one answers, failures to connect are not recorded", "hosts", outageHosts)
		}
	}
	return silent && len(o.lapsed) == outageHosts
}
