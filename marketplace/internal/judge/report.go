package judge

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/capability"
)

// A Heading says whose a standing is, and dates it.
type Heading struct {
	ChainID, ID uint64
	ComputedAt  time.Time
	// CensusAt dates what the census read: the mint and the feedback.
	CensusAt time.Time
}

// A Report is a standing as it is served. Verdict and Explanation are nil if there is no verdict.
type Report struct {
	Ladder      *api.Ladder
	Verdict     *api.Verdict
	Explanation *api.Explanation
	Reputation  *api.Reputation
}

// Report spells a standing out.
func (s Standing) Report(h Heading) Report {
	r := Report{Ladder: s.ladder(h), Reputation: &s.Reputation}
	if s.Tier != "" {
		r.Verdict, r.Explanation = s.verdict(h), s.explain()
	}
	return r
}

// evidence returns nil for no source.
func (h Heading) evidence(s Source) *api.Evidence {
	if s.ID == "" {
		return nil
	}
	shown := &api.Evidence{ID: s.ID, At: time.Unix(s.At, 0).UTC()}
	if s.ID == sourceCensus || s.ID == sourceFeedback {
		shown.At = h.CensusAt.UTC()
	}
	if id, ok := strings.CutPrefix(s.ID, sourceProbe); ok {
		shown.Href = new("/api/v1/probes/" + id)
	} else if s.ID != sourceBazaar && !strings.HasPrefix(s.ID, sourceWallet) {
		shown.Href = new(fmt.Sprintf("/api/v1/registry/%d/agents/%d", h.ChainID, h.ID))
	}
	return shown
}

func (s Standing) ladder(h Heading) *api.Ladder {
	g := &s.Grounds
	census, reading, followed := Source{ID: sourceCensus}, g.reading(), g.followed()
	if s.Rungs.At(schema) == False && s.Rungs.At(declare) == False && s.Rungs.At(resolve) == True {
		reading = g.File // the last try brought something, and that is what failed
	}
	sources := [len(RungNames)]Source{
		mint: census, pointer: cmp.Or(g.File, census), resolve: g.File, schema: reading, declare: reading,
		reach: cmp.Or(g.Reach, reading), speak: cmp.Or(g.Speak, reading),
		paid: cmp.Or(g.Payment, followed), funded: g.Balance, economic: cmp.Or(followed, g.Payment),
	}
	l := &api.Ladder{
		Level: s.Level, Gated: s.Gated, Active7D: s.Active.Bool(), Next: s.nextRung(),
		Wallets: append([]api.Binding{}, g.Wallets...), Windows: append([]api.Window{}, g.Windows...),
	}
	for level, source := range sources {
		passed := s.Rungs.At(level)
		// Of an unknown rung, only the probe that was turned away is evidence.
		if passed == Unknown {
			source = map[int]Source{resolve: g.File, reach: g.Reach, speak: g.Speak}[level]
		}
		l.Rungs = append(l.Rungs, api.Rung{Level: level, Name: RungNames[level], Passed: passed.Bool(), Evidence: h.evidence(source)})
	}
	return l
}

func (g *Grounds) reading() Source { return cmp.Or(g.Reading, g.File) }

// followed names the surest wallet, as of the time up to which all the payments are known.
func (g *Grounds) followed() Source {
	if len(g.Windows) == 0 || len(g.Wallets) == 0 {
		return Source{}
	}
	first := slices.MinFunc(g.Windows, func(a, b api.Window) int { return a.To.Compare(b.To) })
	return Source{sourceWallet + g.Wallets[0].Address, first.To.Unix()}
}

// signalSource returns none for a signal that is unknown.
func (g *Grounds) signalSource(signal int) Source {
	if g.Signals.At(signal) == Unknown {
		return Source{}
	}
	endpoint := cmp.Or(g.Endpoint, g.reading())
	return [len(signalNames)]Source{endpoint, endpoint, g.Bazaar, {ID: sourceFeedback}, g.Activity}[signal]
}

func (g *Grounds) tokenSource() Source {
	if g.Bap578 == nil || g.Bap578.CheckedAt == nil {
		return Source{}
	}
	return Source{sourceBap578, g.Bap578.CheckedAt.Unix()}
}

func (s Standing) verdict(h Heading) *api.Verdict {
	g := &s.Grounds
	v := &api.Verdict{
		Tier: s.Tier, FormulaVersion: s.FormulaVersion, ComputedAt: h.ComputedAt.UTC(), AwaitingRecheck: s.FormulaVersion != FormulaVersion,
		EndpointProven: s.EndpointProven, CorroboratedSignals: corroborating(g.Signals), Capability: g.Capability, Bap578: g.Bap578,
		Proofs: []string{}, Categories: []api.Category{}, Served: append([]string{}, s.Served...), Evidence: []api.Evidence{},
	}
	if g.Kind != "" {
		v.EndpointKind = &g.Kind
	}
	if g.Subject != "" {
		v.Subject = &api.Subject{Verified: g.Subject.verified().Bool(), How: subjectWords[g.Subject]}
	}
	for _, rule := range capability.Rules {
		if slices.Contains(s.ServedCategories, rule.Category) {
			v.Categories = append(v.Categories, api.Category{Category: rule.Category, Basis: "served"})
		} else if slices.Contains(s.DeclaredCategories, rule.Category) {
			v.Categories = append(v.Categories, api.Category{Category: rule.Category, Basis: "declared"})
		}
	}

	cite := func(source Source) *string {
		evidence := h.evidence(source)
		if evidence == nil {
			return nil
		}
		if !slices.ContainsFunc(v.Evidence, func(e api.Evidence) bool { return e.ID == evidence.ID }) {
			v.Evidence = append(v.Evidence, *evidence)
		}
		return &evidence.ID
	}
	cite(g.reading())
	for signal, name := range signalNames {
		holds := g.Signals.At(signal)
		v.Signals = append(v.Signals, api.Signal{Name: name, Holds: holds.Bool(), Evidence: cite(g.signalSource(signal))})
		if holds == True && signal != signalEndpoint {
			v.Proofs = append(v.Proofs, name)
		}
	}
	cite(g.Card)
	cite(g.tokenSource())
	return v
}
