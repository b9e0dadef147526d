package judge

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/probe"
	"github.com/hirehall/hirehall/marketplace/internal/wallets"
)

// mark is in every word that a drawn agent wrote.
const mark = "zqx"

func pick[T any](t *rapid.T, from ...T) T { return rapid.SampledFrom(from).Draw(t, "choice") }

func maybe(t *rapid.T) *bool { return pick(t, new(true), new(false), nil) }

func drawNames(t *rapid.T) []string {
	names := []string{"stake_" + mark, "grid_" + mark, mark, "<" + mark + ">", mark + "_ltv"}
	return names[:pick(t, 3, 0, 1, 4, 5)]
}

func drawInconclusive(t *rapid.T) *Probe {
	return pick(t, answer(probe.Blocked, 0), answer(probe.HTTP4xx, 429), answer(probe.HTTP4xx, 401), answer(probe.HTTP4xx, 403))
}

// drawService favours ones that work, so that every tier is common.
func drawService(t *rapid.T, kind probe.Kind) change {
	var history []*Probe
	for range pick(t, 1, 2, 0) {
		p := serving(fmt.Sprintf("https://%s.test/%s/%s", mark, pick(t, "42", "7", "card"), mark), drawNames(t)...)
		p.Found.ServedUnknown = pick(t, false, false, false, true)
		p = pick(t, p, p, p, answer(probe.TimedOut, 0), answer(probe.WrongProtocol, 200), drawInconclusive(t))
		history = append(history, aged(p, pick(t, 0, 0, 8*day, 31*day)))
	}
	slices.SortStableFunc(history, func(a, b *Probe) int { return a.At.Compare(b.At) })
	return service(kind, drawNames(t), history...)
}

func drawEvidence(t *rapid.T) Evidence {
	e := evidence()
	r := e.File.Reading
	r.Name, r.Description, r.Labels, r.Schema = mark, mark, drawNames(t), pick(t, true, false)
	for range pick(t, 1, 2, 3, 0) {
		drawService(t, pick(t, probe.KindA2A, probe.KindMCP, probe.KindReach))(&e)
	}
	for i := range r.Services {
		r.Services[i].Name, r.Services[i].Endpoint = mark, mark
	}
	for _, apply := range []change{
		fetched(api.BucketOkJSON, 200), reviewed(address(9), 30), claims("7", maybe(t), maybe(t)), sent(pick[uint64](t, 99, 0), 1),
		bound(pick(t, 1, 0.4)), followed(pick(t, 40*day, day), 0), holding(pick(t, 5.0, 0), true), paidAgo(day), flows(in(2, 2), in(1, 2), in(1, 2)),
		func(e *Evidence) { e.Bazaar = &Bazaar{pick(t, false, true), now} },
	} {
		if rapid.Bool().Draw(t, "applies") {
			apply(&e)
		}
	}
	return e
}

func TestAFleetsSharedCardNeverEarnsTheTopTier(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		var fleet []Agent
		for _, id := range rapid.SliceOfNDistinct(rapid.ByteRange(0, 12), Fleet, 6, rapid.ID).Draw(t, "ids") {
			fleet = append(fleet, Agent{uint64(id), address(id)})
		}
		link := func() string {
			parts := rapid.SliceOfN(rapid.IntRange(0, 12), 0, 6).Draw(t, "segments")
			return "https://fleet.test/" + strings.Join(strings.Fields(strings.Trim(fmt.Sprint(parts), "[]")), "/")
		}
		card := serving(link(), three...)
		card.Found.CardURLs = []string{link(), link()}

		e := drawEvidence(t)
		e.Endpoints = slices.DeleteFunc(e.Endpoints, func(p Endpoint) bool { return p.Kind == probe.KindA2A })
		service(probe.KindA2A, three, card)(&e)
		for _, e.Agent = range fleet {
			e.Holders = map[string][]Agent{}
			for _, url := range e.NamingURLs() {
				e.Holders[url] = fleet[:Fleet]
			}
			require.Equal(t, api.TierActive, Judge(e).Tier)
		}
	})
}

func TestWalletActivityAloneNeverEarnsTheTopTier(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		e := drawEvidence(t)
		e.Reviews, e.Bazaar = nil, nil
		for i := range e.File.Reading.Services {
			e.File.Reading.Services[i].Declared = nil
		}
		sent(rapid.Uint64Min(6).Draw(t, "nonce"), 1)(&e)
		require.NotEqual(t, api.TierVerifiedLive, Judge(e).Tier)
	})
}

func TestAnUncheckedAgentHasNoVerdict(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		e := drawEvidence(t)
		if rapid.Bool().Draw(t, "its file was read") {
			service(pick(t, probe.KindA2A, probe.KindMCP), three)(&e)
			for i, endpoint := range e.Endpoints {
				e.Endpoints[i] = Endpoint{Kind: endpoint.Kind, Service: endpoint.Service, Latest: pick(t, nil, drawInconclusive(t))}
			}
		} else {
			neverRead(&e)
			fetched(pick(t, "", api.BucketBlocked, api.BucketTimeout, api.BucketNotJSON), 0)(&e)
		}
		r := report(e)
		require.Nil(t, r.Verdict)
		require.Nil(t, r.Explanation)
	})
}

func TestNoWordOfTheAgentsIsInOurSentences(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		r := report(drawEvidence(t))
		ours := []any{r.Ladder}
		if r.Verdict != nil {
			for i, f := range r.Explanation.Findings {
				require.True(t, slices.ContainsFunc(r.Verdict.Evidence, func(e api.Evidence) bool { return e.ID == f.Evidence }), f.Code)
				require.NotContains(t, fmt.Sprint(f.Names), "<")
				r.Explanation.Findings[i].Names = nil
			}
			require.Equal(t, r.Verdict.Tier == api.TierVerifiedLive, r.Explanation.Next == nil)
			ours = append(ours, r.Explanation, r.Verdict.Subject, r.Verdict.Signals, r.Verdict.Categories, r.Verdict.Evidence)
		}
		text, err := json.Marshal(ours)
		require.NoError(t, err)
		require.NotContains(t, string(text), mark)
	})
}

func height(tier api.Tier) int {
	return slices.Index([]api.Tier{api.TierRegistered, api.TierActive, api.TierVerifiedLive}, tier)
}

func TestAFailedReadChangesNoVerdict(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		e := drawEvidence(t)
		before := Judge(e)
		for i := range e.Endpoints {
			endpoint, failure := &e.Endpoints[i], pick(t, nil, drawInconclusive(t))
			if p := endpoint.Conclusive; endpoint.Kind == probe.KindMCP && p == endpoint.Listed && e.alive(p) && rapid.Bool().Draw(t, "its list breaks off") {
				failure = serving("")
				failure.Found.ServedUnknown = true
			}
			if failure != nil {
				endpoint.record(failure)
			}
		}
		fetched(pick(t, api.BucketBlocked, api.BucketTimeout, api.BucketHttp5Xx, api.BucketDNSOrConnFail, api.BucketNotJSON), 0)(&e)
		// A chain that cannot be read leaves its last readings, however old they get.
		old := now.Add(-1000 * day)
		if a := e.Chain.Activity; a != nil {
			a.At = old
		}
		if token := e.Chain.Bap578; token != nil {
			token.CheckedAt = &old
		}
		after := Judge(e)
		require.Equal(t, before.Tier, after.Tier)
		require.Equal(t, before.Grounds.Signals, after.Grounds.Signals)
		require.Equal(t, before.Served, after.Served)
	})
}

func TestAnUnknownWalletCountsForNothingEitherWay(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		e := drawEvidence(t)
		read := Judge(e)
		e.Chain = wallets.Facts{Bindings: e.Chain.Bindings, Bap578: e.Chain.Bap578}
		unknown := Judge(e)
		require.Equal(t, Truths("uuu"), unknown.Rungs[paid:])
		require.Equal(t, Unknown, unknown.Grounds.Signals.At(signalActivity))
		// Only a tier that stood on the wallet's activity alone needs that to have been read.
		if read.Grounds.Signals.At(signalActivity) != True || read.EndpointProven || corroborating(read.Grounds.Signals) > 0 {
			require.Equal(t, read.Tier, unknown.Tier)
		}
		sent(0, 1)(&e)
		require.GreaterOrEqual(t, height(unknown.Tier), height(Judge(e).Tier))
	})
}

func TestTheSameEvidenceGivesTheSameWordsAlsoOnceStored(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		marshal := func(value any) []byte {
			text, err := json.Marshal(value)
			require.NoError(t, err)
			return text
		}
		e := drawEvidence(t)
		given, first := marshal(e), marshal(report(e))
		require.Equal(t, string(given), string(marshal(e)), "judging changed the evidence")

		var stored Standing
		require.NoError(t, json.Unmarshal(marshal(Judge(e)), &stored))
		require.Equal(t, string(first), string(marshal(stored.Report(Heading{56, e.ID, now, now.Add(-time.Hour)}))))
		require.NotRegexp(t, `"(rungs|wallets|windows|proofs|signals|categories|served|missing|extra|findings|answers|names)":null`, string(first))
	})
}
