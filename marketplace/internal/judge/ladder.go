package judge

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/probe"
)

// The rungs.
const (
	mint = iota
	pointer
	resolve
	schema
	declare
	reach
	speak
	paid
	funded
	economic
)

// RungNames are those of L0 to L9.
var RungNames = [...]string{"Mint", "Pointer", "Resolve", "Schema", "Declare", "Reach", "Speak", "Paid", "Funded", "Economic"}

// climb fills in the ladder. It goes by each URL's latest probe, whatever that said.
func (e *Evidence) climb(s *Standing, m money) {
	var rungs [len(RungNames)]Truth
	g, f := &s.Grounds, e.File

	rungs[mint], rungs[pointer], rungs[resolve] = True, f.pointer(), e.resolves()
	rungs[schema], rungs[declare] = f.contents()
	g.File, g.Reading = f.sources()

	rungs[reach], rungs[speak] = rungs[declare], rungs[declare]
	if rungs[declare] == True {
		rungs[reach], g.Reach = e.anyEndpoint(e.reaches)
		rungs[speak], g.Speak = e.anyEndpoint(e.speaks)
	}

	rungs[paid], rungs[funded], rungs[economic] = m.paid, m.funded, m.economic
	g.Payment, g.Balance, g.Windows = m.payment, m.balance, m.windows
	for _, b := range e.Chain.Bindings {
		g.Wallets = append(g.Wallets, b.Binding)
	}

	s.Rungs = truthsOf(rungs[:]...)
	s.Level = len(s.Rungs) - len(strings.TrimLeft(string(s.Rungs), string(True))) - 1
	s.Gated = probe.Gated(f.Status) || slices.ContainsFunc(e.Endpoints, func(p Endpoint) bool {
		return e.alive(p.Latest) && probe.Gated(p.Latest.Status)
	})
	s.Active = e.answeredLately(rungs[reach]).or(m.paidLately)
}

func (f File) pointer() Truth {
	if f.Bucket == "" && !f.Remote {
		return Unknown
	}
	return known(f.Bucket != api.BucketEmpty)
}

func (e *Evidence) resolves() Truth {
	f := e.File
	if f.Bucket == "" || f.Remote && !e.within(ProbeLife, f.CheckedAt) || !probe.Conclusive(probe.Outcome(f.Bucket), f.Status) {
		return Unknown
	}
	return known(f.Bucket == api.BucketOkJSON || f.Bucket == api.BucketNotJSON)
}

// contents gives L3 and L4. What a file says is unknown until one has been read, unless there is none to read.
func (f File) contents() (isRegistration, hasServices Truth) {
	switch {
	case f.Bucket == api.BucketNotJSON:
		return False, False
	case f.Reading != nil:
		return known(f.Reading.Schema), known(len(f.Reading.Services) > 0)
	case f.settled():
		return False, False
	}
	return Unknown, Unknown
}

// settled reports whether the URI itself says all that there is to know.
func (f File) settled() bool { return !f.Remote && f.Bucket != "" }

// sources names the last try, and the file that stands if that try did not bring it.
func (f File) sources() (try, reading Source) {
	if f.Bucket != "" {
		try = Source{sourceRegistration, f.CheckedAt.Unix()}
	}
	if f.ProbeID != 0 {
		try = probeSource(f.ProbeID, f.CheckedAt)
	}
	if f.Reading != nil && f.Bucket != api.BucketOkJSON {
		reading = Source{sourceRegistration, f.ReadAt.Unix()}
	}
	return try, reading
}

// anyEndpoint is true if one endpoint passes, and false if all fail. It names the first probe with that answer, if any has it.
func (e *Evidence) anyEndpoint(passes func(Endpoint) (answer Truth, applies bool)) (Truth, Source) {
	best, source := False, Source{}
	for _, endpoint := range e.Endpoints {
		answer, applies := passes(endpoint)
		if !applies {
			continue
		}
		if answer.strength() > best.strength() {
			best, source = answer, Source{}
		}
		if answer == best && endpoint.Latest != nil {
			source = cmp.Or(source, endpoint.Latest.source())
		}
	}
	return best, source
}

func (e *Evidence) speaks(endpoint Endpoint) (answer Truth, applies bool) {
	p := endpoint.Latest
	if !e.alive(p) || !probe.Conclusive(p.Outcome, p.Status) {
		return Unknown, endpoint.speaks()
	}
	return known(p.ok()), endpoint.speaks()
}

// reaches takes any answer from one of the first endpoints, and from a later one only the protocol.
func (e *Evidence) reaches(endpoint Endpoint) (answer Truth, applies bool) {
	answer, applies = e.speaks(endpoint)
	if !e.early(endpoint) {
		return answer, applies
	}
	if e.alive(endpoint.Latest) && endpoint.Latest.Found.Reached {
		return True, true
	}
	return answer, true
}

// early reports whether an endpoint is among the first probeable ones.
func (e *Evidence) early(endpoint Endpoint) bool {
	services, before := e.File.services(), 0
	for _, service := range services[:min(endpoint.Service, len(services))] {
		if service.Probeable {
			before++
		}
	}
	return before < reachEndpoints
}

// answeredLately is false only if every endpoint was asked lately, and none ever answered.
func (e *Evidence) answeredLately(reached Truth) Truth {
	answer := Unknown
	if reached == False {
		answer = False
	}
	for _, endpoint := range e.Endpoints {
		p := endpoint.Latest
		asked := p != nil && e.within(ActiveWindow, p.At)
		if asked && p.ok() || e.within(ActiveWindow, endpoint.ReachedAt) && e.early(endpoint) {
			return True
		}
		if !asked {
			answer = Unknown
		}
	}
	return answer
}
