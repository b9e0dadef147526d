package judge

import (
	"cmp"
	"slices"

	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/capability"
	"github.com/hirehall/hirehall/marketplace/internal/probe"
	"github.com/hirehall/hirehall/marketplace/internal/statistics"
)

// The signals. Those from integrity to feedback corroborate.
const (
	signalEndpoint = iota
	signalIntegrity
	signalSettlement
	signalFeedback
	signalActivity
)

var signalNames = [...]string{"endpoint", "capability_integrity", "b402_settlement", "registry_feedback", "wallet_activity"}

func corroborating(signals Truths) (count int) {
	for signal := signalIntegrity; signal <= signalFeedback; signal++ {
		if signals.At(signal) == True {
			count++
		}
	}
	return count
}

// A proof is a probe in which an endpoint served a card, or some tools.
type proof struct {
	*Probe
	endpoint Endpoint
}

// decide fills in the verdict, unless the agent is unchecked. It goes by the
// last probes that said anything, so one that said nothing changes nothing.
func (e *Evidence) decide(s *Standing) {
	if e.File.Reading == nil && !e.File.settled() {
		return
	}
	servers, cards, refusal, undecided := e.proofs()
	if len(servers)+len(cards) == 0 && undecided {
		return
	}
	g := &s.Grounds
	g.Declares = slices.ContainsFunc(e.File.services(), func(s api.Service) bool { return isProtocol(s.Kind) })
	g.Endpoint, g.Bap578 = refusal, e.token()

	chosen := servers[:min(1, len(servers))]
	if len(cards) > 0 {
		var card proof
		card, g.Subject = e.bestCard(cards)
		chosen, g.Card = append(chosen, card), card.source()
	}
	var lists [][]string
	for _, p := range chosen {
		g.Proofs, lists = append(g.Proofs, p.ID), append(lists, p.Found.Served)
	}
	integrity := False
	if s.EndpointProven = len(chosen) > 0; s.EndpointProven {
		g.Kind, g.Endpoint = string(chosen[0].endpoint.Kind), chosen[0].source()
		g.Capability, integrity = compare(chosen[0], e.declaredBy(chosen[0].endpoint))
	}

	s.Served = Served(slices.Concat(lists...))
	s.ServedCategories = capability.Categories(s.Served)
	g.ByCard = len(lists) > 1 && len(s.ServedCategories) > 0 && len(capability.Categories(lists[0])) == 0
	if r := e.File.Reading; r != nil {
		s.DeclaredCategories = without(capability.Categories(r.Labels), s.ServedCategories)
	}

	settlement, activity := Unknown, Unknown
	if b := e.Bazaar; b != nil {
		settlement, g.Bazaar = known(b.Listed), Source{sourceBazaar, b.At.Unix()}
	}
	if a := e.Chain.Activity; a != nil {
		activity, g.Activity = known(a.Nonce > noncesPerAgent*a.Owned+spareNonces), walletSource(a.Wallet, a.At)
	}
	feedback := known(len(e.Reviews) > 0)
	if e.ReviewsUnread {
		feedback = feedback.or(Unknown)
	}
	g.Signals = truthsOf(known(s.EndpointProven), integrity, settlement, feedback, activity)
	s.Tier = g.tier()
}

func (g *Grounds) tier() api.Tier {
	proven, corroborated := g.Signals.At(signalEndpoint) == True, corroborating(g.Signals) > 0
	switch {
	case proven && corroborated && !g.Subject.bars():
		return api.TierVerifiedLive
	case proven || corroborated || g.Signals.At(signalActivity) == True && g.Declares:
		return api.TierActive
	}
	return api.TierRegistered
}

// proofs sorts the A2A and MCP endpoints. refusal is the first probe that proves nothing, and undecided means that one has yet to say.
func (e *Evidence) proofs() (servers, cards []proof, refusal Source, undecided bool) {
	for _, endpoint := range e.Endpoints {
		if !endpoint.speaks() {
			continue
		}
		p := endpoint.Conclusive
		// A list that broke off is a failed read, so the last whole one stands.
		if p != nil && p.ok() && p.Found.ServedUnknown && endpoint.Kind == probe.KindMCP && e.alive(endpoint.Listed) {
			p = endpoint.Listed
		}
		switch {
		case !e.alive(p):
			undecided = true
		case p.ok() && endpoint.Kind == probe.KindA2A:
			cards = append(cards, proof{p, endpoint})
		case p.ok() && len(p.Found.Served) > 0:
			servers = append(servers, proof{p, endpoint})
		case p.ok() && p.Found.ServedUnknown:
			undecided = true
		default:
			refusal = cmp.Or(refusal, p.source())
		}
	}
	return servers, cards, refusal, undecided
}

// declaredBy returns the names that the file claims for an endpoint.
func (e *Evidence) declaredBy(endpoint Endpoint) []string {
	if services := e.File.services(); endpoint.Service < len(services) {
		return services[endpoint.Service].Declared
	}
	return nil
}

// compare sets declared names against served ones. A name that a partial list lacks is not known to be missing.
func compare(p proof, declared []string) (*api.Capability, Truth) {
	if len(declared) == 0 {
		return nil, False
	}
	served := p.Found.Served
	missing, extra := without(declared, served), without(served, declared)
	if len(missing) > 0 && p.Found.ServedUnknown {
		return nil, Unknown
	}
	matched := len(declared) - len(missing)
	return &api.Capability{
		Kind: string(p.endpoint.Kind), Noun: noun(string(p.endpoint.Kind)),
		Declared: len(declared), Matched: matched, ServedCount: len(served),
		Coverage: statistics.Round(float64(matched)/float64(len(declared)), 3),
		Missing:  shown(missing), Extra: shown(extra),
	}, known(len(missing) == 0 && matched >= minMatched)
}

// token returns the BAP-578 claim. What the token holds and does is the agent's only if it is attributed.
func (e *Evidence) token() *api.Bap578 {
	if e.Chain.Bap578 == nil {
		return nil
	}
	token := *e.Chain.Bap578
	if TruthOf(token.Attributed) != True {
		token.State, token.TokenURI, token.Activity = nil, nil, nil
	}
	return &token
}

// Served drops the repeats from the names that an agent's proofs found, and keeps their order.
func Served(names []string) []string {
	seen := map[string]bool{}
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		repeat := seen[name]
		seen[name] = true
		return repeat
	})
}

func without(names, others []string) []string {
	if len(names) == 0 || len(others) == 0 {
		return names
	}
	drop := make(map[string]bool, len(others))
	for _, name := range others {
		drop[name] = true
	}
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return drop[name] })
}

// shown returns the start of a list, never nil.
func shown(names []string) []string {
	return append([]string{}, names[:min(len(names), namesShown)]...)
}

func noun(kind string) string {
	if kind == string(probe.KindMCP) {
		return "tools"
	}
	return "skills"
}
