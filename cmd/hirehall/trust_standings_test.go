//go:build interop

package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/demo/cast"
	"github.com/hirehall/hirehall/marketplace/api"
)

// The ids of the cast's members that have a name.
const (
	castQuillmoth uint64 = iota
	castBrindlewisp
	castMirrowgale
	castOstrelune
	castPennythrum
	castTallowfinch
	castCuckoomere
	castHoneydrift
	castSqueezlet
	castBraggleworth
	castTollivane
	castPamphlewick
	castLatchmarrow
	castHushwillow
	castGloamfell
)

// castFunnel is how many of castRegistry agents reach each rung, and castVolume their economic volume.
var castFunnel = []uint64{60, 59, 50, 48, 36, 32, 30, 5, 4, 2}

const castVolume = 81.5

// A castStanding has a letter for each rung: t, f, or u for unknown. Without a verdict, the tier is empty.
type castStanding struct {
	bucket, rungs string
	level         int
	tier          api.Tier
	findings      string
}

func castStandings() []castStanding {
	const live, active, registered = api.TierVerifiedLive, api.TierActive, api.TierRegistered
	fleet := castStanding{"ok_json", "tttttttuuu", 6, active, "endpoint_a2a subject_unnamed capability_integrity registry_feedback"}
	return append([]castStanding{
		castQuillmoth:    {"ok_json", "tttttttttt", 9, live, "endpoint_mcp served_categories capability_integrity registry_feedback"},
		castBrindlewisp:  {"ok_json", "tttttttttt", 9, live, "endpoint_a2a subject_id served_categories capability_integrity registry_feedback"},
		castMirrowgale:   {"ok_json", "tttttttttf", 8, live, "endpoint_mcp served_categories registry_feedback"},
		castOstrelune:    {"ok_json", "tttttttttf", 8, live, "endpoint_a2a subject_id served_categories capability_integrity"},
		castPennythrum:   {"ok_json", "ttttttttff", 7, live, "endpoint_mcp b402_settlement"},
		castTallowfinch:  {"ok_json", "tttttttfff", 6, live, "bap578_attributed endpoint_a2a subject_token served_categories capability_integrity"},
		castCuckoomere:   {"ok_json", "tttttttfff", 6, active, "bap578_not_attributed endpoint_a2a subject_unnamed served_categories capability_integrity"},
		castHoneydrift:   {"ok_json", "tttttttfff", 6, live, "endpoint_mcp served_categories capability_integrity"},
		castSqueezlet:    {"ok_json", "tttttttfff", 6, active, "endpoint_mcp sole_proof"},
		castBraggleworth: {"ok_json", "tttttttfff", 6, active, "endpoint_a2a subject_id capability_missing sole_proof"},
		castTollivane:    {"ok_json", "ttttttftff", 5, registered, "endpoint_none"},
		castPamphlewick:  {"ok_json", "ttttttffff", 5, registered, "endpoint_none"},
		castLatchmarrow:  {"ok_json", "tttttuufff", 4, "", ""},
		castHushwillow:   {"ok_json", "tttttuufff", 4, "", ""},
		castGloamfell:    {"ok_json", "tttttfffff", 4, registered, "endpoint_unproven"},
		{"ok_json", "tttttffftf", 4, active, "endpoint_unproven wallet_activity sole_proof"},
		{"ok_json", "ttttffffff", 3, registered, "endpoint_none"},
		{"ok_json", "tttfffffff", 2, registered, "endpoint_none"},
		{"empty", "tfffffffff", 0, registered, "endpoint_none"},
		{"unsupported_scheme", "ttffffffff", 1, registered, "endpoint_none"},
		{"bad_uri", "ttffffffff", 1, registered, "endpoint_none"},
		{"blocked", "ttuuuuufff", 1, "", ""},
		{"dns_or_conn_fail", "ttfuuuufff", 1, "", ""},
		{"tls_fail", "ttfuuuufff", 1, "", ""},
		{"http_4xx", "ttfuuuufff", 1, "", ""},
		{"http_5xx", "ttfuuuufff", 1, "", ""},
		{"http_other", "ttfuuuufff", 1, "", ""},
		{"too_large", "ttfuuuufff", 1, "", ""},
		{"not_json", "tttfffffff", 2, "", ""},
	}, slices.Repeat([]castStanding{fleet}, 20)...)
}

func castStandingOf(a api.AgentDetail) castStanding {
	got := castStanding{bucket: string(*a.Registration.Bucket), level: *a.Level}
	for _, rung := range a.Ladder.Rungs {
		switch {
		case rung.Passed == nil:
			got.rungs += "u"
		case *rung.Passed:
			got.rungs += "t"
		default:
			got.rungs += "f"
		}
	}
	if a.Verdict != nil {
		var codes []string
		for _, finding := range a.Explanation.Findings {
			codes = append(codes, finding.Code)
		}
		got.tier, got.findings = a.Verdict.Tier, strings.Join(codes, " ")
	}
	return got
}

func (s castStack) checkStandings() {
	want := castStandings()
	require.Len(s.t, cast.Agents(), len(want))
	for id, standing := range want {
		a := s.agent(uint64(id))
		require.Equal(s.t, standing, castStandingOf(a), "agent %d", id)
		require.Equal(s.t, a.AgentID == castLatchmarrow, a.Ladder.Gated, "agent %d", id)
		require.Equal(s.t, standing.level < 9, a.Ladder.Next != nil, "agent %d", id)
		if a.Name != nil {
			require.True(s.t, strings.HasSuffix(*a.Name, "(demo)"), *a.Name)
			require.Contains(s.t, a.Registration.Description, "Demo data")
		}
		if a.Verdict != nil {
			s.requireExplained(a)
		}
	}
	declared := s.agent(castBraggleworth).Verdict.Capability
	require.Equal(s.t, &api.Capability{
		Kind: "a2a", Noun: "skills", Declared: 5, Matched: 1, ServedCount: 1, Coverage: 0.2,
		Missing: []string{"yield_farming", "grid_trading", "liquidation_alerts", "tax_reports"}, Extra: []string{},
	}, declared)
}

// requireExplained wants evidence for each finding, and none of the agent's words in any sentence.
func (s castStack) requireExplained(a api.AgentDetail) {
	s.t.Helper()
	x := a.Explanation
	require.Contains(s.t, x.Headline, "This agent is "+strings.ReplaceAll(string(a.Verdict.Tier), "_", " "))
	require.Equal(s.t, a.Verdict.Tier != api.TierVerifiedLive, x.Next != nil, a.Ref)
	said := []any{x.Headline, x.Answers}
	for _, finding := range x.Findings {
		said = append(said, finding.Text)
		require.True(s.t, slices.ContainsFunc(a.Verdict.Evidence, func(e api.Evidence) bool { return e.ID == finding.Evidence }), "%s: %v", a.Ref, finding)
	}
	sentences := fmt.Sprint(said...)
	theirs := slices.Concat(a.Verdict.Served, []string{".test"})
	if a.Name != nil {
		theirs = append(theirs, strings.Fields(*a.Name)[0])
	}
	for _, word := range theirs {
		require.NotContains(s.t, sentences, word, a.Ref)
	}
}

func (s castStack) checkReputations() {
	for id, want := range map[uint64]api.Reputation{
		castQuillmoth: {
			Reviews: 2, PaidReviews: 1, Validations: new(2), Counterparties: new(3),
			EconomicVolume: new(64.5), VanityVolume: new(3.0), TotalVolume: new(67.5),
		},
		castMirrowgale: {
			Reviews: 2, SelfReviews: 1, FarmReviews: 1, Validations: new(0), Counterparties: new(0),
			EconomicVolume: new(0.0), VanityVolume: new(1000.06), TotalVolume: new(1000.06),
		},
		uint64(len(cast.Agents()) - 1): {Reviews: 1, FarmReviews: 1, Validations: new(0)}, // the fleet shares its wallet
	} {
		require.Equal(s.t, &want, s.agent(id).Reputation, "agent %d", id)
	}
	for id, confidence := range map[uint64]float64{castQuillmoth: 1, castBrindlewisp: 0.8, uint64(len(cast.Agents()) - 1): 0.4} {
		require.Equal(s.t, confidence, s.agent(id).Ladder.Wallets[0].Confidence, "agent %d", id)
	}
}

func (s castStack) checkTokens() {
	own, claimed := s.agent(castTallowfinch).Verdict.Bap578, s.agent(castCuckoomere).Verdict.Bap578
	require.Equal(s.t, []any{"7001", true, true, "active", "48"}, []any{own.TokenID, *own.Detected, *own.Attributed, own.State.Status, own.Activity.Actions})
	require.Equal(s.t, []any{"7001", true, false}, []any{claimed.TokenID, *claimed.Detected, *claimed.Attributed})
	require.Nil(s.t, claimed.State)
	require.Nil(s.t, claimed.Activity)
}

func (s castStack) checkFirstParty() {
	for i, category := range []string{"health", "rebalancing", "grid", "yield"} {
		a := castFetch[api.AgentDetail](s, "/registry/31397/agents/%d", s.cfg.Listings[i].Agent.AgentID)
		require.True(s.t, strings.HasPrefix(*a.URI, s.url+"/"), *a.URI)
		want := castStanding{"ok_json", "tttttttfuf", 6, api.TierVerifiedLive, "endpoint_a2a subject_id served_categories capability_integrity"}
		require.Equal(s.t, want, castStandingOf(a), a.Ref)
		require.Equal(s.t, []api.Category{{Category: category, Basis: "served"}}, a.Verdict.Categories)
	}

	job := s.newWallet().hire()
	s.awaitStage(job, "submitted")
	s.advance(900)
	s.awaitJob(job, "completed for good", func(j api.Job) bool { return j.Status == api.StatusCompleted && j.Final })
	s.runDuty("wallets")
	paid := castFetch[api.AgentDetail](s, "/registry/31397/agents/%d", s.cfg.Listings[0].Agent.AgentID)
	require.Equal(s.t, 7, *paid.Level, "one dollar is no more than dust")
	require.Equal(s.t, 1.0, *paid.Reputation.TotalVolume, "the job and its payout are one payment")
}
