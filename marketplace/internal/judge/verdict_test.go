package judge

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/capability"
	"github.com/hirehall/hirehall/marketplace/internal/probe"
)

func TestTheTierFollowsFromTheSignals(t *testing.T) {
	t.Parallel()
	const none, registered, active, verified = "", api.TierRegistered, api.TierActive, api.TierVerifiedLive
	tools, dead, feedback := serving("", three...), answer(probe.Unreachable, 0), reviewed(address(9), 1)
	mcp := func(declared []string, history ...*Probe) change { return service(probe.KindMCP, declared, history...) }
	broken := func(names ...string) *Probe {
		p := serving("", names...)
		p.Found.ServedUnknown = true
		return p
	}
	for name, c := range map[string]struct {
		changes []change
		tier    api.Tier
		signals Truths
	}{
		"an empty URI":                    {[]change{inline(api.BucketEmpty)}, registered, "ffufu"},
		"a file that was never read":      {[]change{neverRead, fetched(api.BucketHttp4Xx, 404), feedback}, none, ""},
		"a file that has gone":            {[]change{mcp(three, tools), fetched(api.BucketHttp4Xx, 404)}, verified, "ttufu"},
		"an unprobed server":              {[]change{mcp(nil, dead), mcp(nil), feedback}, none, ""},
		"an unprobed site":                {[]change{service(probe.KindReach, nil)}, registered, "ffufu"},
		"another that proves it":          {[]change{mcp(nil), mcp(nil, tools)}, active, "tfufu"},
		"a proof of 30 days ago":          {[]change{mcp(nil, aged(serving("", "a"), 30*day))}, active, "tfufu"},
		"a proof of 31 days ago":          {[]change{mcp(nil, aged(serving("", "a"), 31*day), answer(probe.Blocked, 0))}, none, ""},
		"a server that has died":          {[]change{mcp(three, tools, dead)}, registered, "ffufu"},
		"a server with no tools":          {[]change{mcp(nil, serving(""))}, registered, "ffufu"},
		"a card with no skills":           {[]change{service(probe.KindA2A, nil, serving(ownCard))}, active, "tfufu"},
		"three declared and served":       {[]change{mcp(three, tools)}, verified, "ttufu"},
		"two declared and served":         {[]change{mcp(three[:2], tools)}, active, "tfufu"},
		"one of four missing":             {[]change{mcp(append([]string{"more"}, three...), tools)}, active, "tfufu"},
		"a list never read":               {[]change{mcp(three, broken())}, none, ""},
		"a list that broke off":           {[]change{mcp(three, broken("quote"))}, active, "tuufu"},
		"one that broke off after theirs": {[]change{mcp(three, broken(three...))}, verified, "ttufu"},
		"one that was whole before":       {[]change{mcp(three, tools, broken())}, verified, "ttufu"},
		"feedback alone":                  {[]change{feedback}, active, "ffutu"},
		"feedback and a server":           {[]change{mcp(nil, tools), feedback}, verified, "tfutu"},
		"the Bazaar and a server":         {[]change{mcp(nil, tools), func(e *Evidence) { e.Bazaar = &Bazaar{true, now} }}, verified, "tftfu"},
		"a nonce of 3 × 2 + 2":            {[]change{mcp(nil, dead), sent(8, 2)}, registered, "ffuff"},
		"a nonce of one more":             {[]change{mcp(nil, dead), sent(9, 2)}, active, "ffuft"},
		"a busy wallet and no endpoint":   {[]change{unprobeable("web"), sent(9, 0)}, registered, "ffuft"},
		"a busy wallet and a server":      {[]change{mcp(nil, tools), sent(9, 0)}, active, "tfuft"},
		"a server beside a fleet's card":  {[]change{mcp(three, tools), service(probe.KindA2A, nil, serving("https://agents.test/card"))}, active, "ttufu"},
	} {
		s := Judge(evidence(c.changes...))
		require.Equal(t, c.tier, s.Tier, name)
		require.Equal(t, c.signals, s.Grounds.Signals, name)
	}
}

func numbered(prefix string, n int) (names []string) {
	for i := range n {
		names = append(names, fmt.Sprint(prefix, i))
	}
	return names
}

func TestDeclaredIsSetAgainstServed(t *testing.T) {
	t.Parallel()
	declared, extra := numbered("tool_", 37), numbered("extra_", 25)
	card := service(probe.KindA2A, three, serving(ownCard, three...))
	v := report(evidence(card, service(probe.KindMCP, declared, serving("", append(extra, declared[:6]...)...)))).Verdict
	require.Equal(t, new("mcp"), v.EndpointKind)
	require.Equal(t, &api.Capability{
		Kind: "mcp", Noun: "tools", Declared: 37, Matched: 6, ServedCount: 31, Coverage: 0.162, Missing: declared[6:26], Extra: extra[:20],
	}, v.Capability)

	v = report(evidence(service(probe.KindMCP, declared, serving("")), card)).Verdict
	require.Equal(t, &api.Capability{
		Kind: "a2a", Noun: "skills", Declared: 3, Matched: 3, ServedCount: 3, Coverage: 1, Missing: []string{}, Extra: []string{},
	}, v.Capability)
	require.Equal(t, []string{"capability_integrity"}, v.Proofs)
	require.Nil(t, report(evidence(service(probe.KindMCP, nil, serving("", three...)))).Verdict.Capability)
}

func TestAServedCategoryBeatsADeclaredOne(t *testing.T) {
	t.Parallel()
	e := evidence(service(probe.KindMCP, nil, serving("", "status")), service(probe.KindA2A, nil, serving(ownCard, "status", capability.Normalise("getBorrowAPR"))))
	e.File.Reading.Labels = []string{"stake", "ltv", "add_liquidity"}
	r := report(e)
	require.Equal(t, []string{"status", "get_borrow_apr"}, r.Verdict.Served)
	require.Equal(t, []api.Category{{Category: "yield", Basis: "served"}, {Category: "health", Basis: "declared"}}, r.Verdict.Categories)
	require.Contains(t, r.Explanation.Findings, api.Finding{
		Code: "served_categories", Text: "By the names that it serves, this agent is for yield.", Evidence: "probe:200", Names: []string{},
	})

	e = evidence(service(probe.KindMCP, nil, serving("", capability.Normalise("createSingleSidePosition"))))
	e.File.Reading.Description = "A grid for yield"
	require.Empty(t, report(e).Verdict.Categories)
}

func TestOnlyACardOfItsOwnAllowsTheTopTier(t *testing.T) {
	t.Parallel()
	const site, tokenCard = "https://agents.test", "https://agents.test/a2a/11168/card"
	yes, no := new(true), new(false)
	stranger := func(id byte) Agent { return Agent{uint64(id), address(id)} }
	card := func(fetched string, own ...string) change {
		p := serving(fetched, three...)
		p.Found.CardURLs = own
		return service(probe.KindA2A, three, p)
	}
	for name, c := range map[string]struct {
		changes  []change
		verified *bool
	}{
		"where it was fetched":        {[]change{card(ownCard)}, yes},
		"its own URL":                 {[]change{card(site+"/card", site+"/rpc", site+"/42/")}, yes},
		"part of a segment":           {[]change{card(site + "/420/agent-42/042/42.json/42%2Fcard")}, no},
		"not in the path":             {[]change{card("https://42:42/card?id=/42/#/42/", "%/42")}, no},
		"a segment that is undone":    {[]change{card(site + "/42/../card")}, no},
		"an attributed token":         {[]change{card(tokenCard), claims("11168", yes, yes)}, yes},
		"another's token":             {[]change{card(tokenCard), claims("11168", yes, no)}, no},
		"a token of no known owner":   {[]change{card(tokenCard), claims("11168", yes, nil)}, nil},
		"a token that is none":        {[]change{card(tokenCard), claims("11168", no, nil)}, no},
		"its id, whatever the token":  {[]change{card(tokenCard, ownCard), claims("11168", nil, nil)}, yes},
		"one stranger's copy":         {[]change{card(ownCard), heldBy(ownCard, stranger(7))}, yes},
		"a fleet of three":            {[]change{card(ownCard), heldBy(ownCard, stranger(7), stranger(8))}, no},
		"two of one owner":            {[]change{card(ownCard), heldBy(ownCard, Agent{7, owner})}, no},
		"a URL that lists both":       {[]change{card(site + "/7/42"), heldBy(site+"/7/42", stranger(7))}, no},
		"a card that lists both":      {[]change{card(site+"/card", ownCard, site+"/7"), heldBy(ownCard, stranger(7))}, no},
		"a fleet with one token":      {[]change{card(tokenCard), claims("11168", yes, yes), heldBy(tokenCard, stranger(7), stranger(8))}, no},
		"its own beside the fleet's":  {[]change{card(site + "/card"), card(ownCard)}, yes},
		"its own on a shared gateway": {[]change{card(ownCard, site+"/v/42"), heldBy(site+"/v/42", stranger(7), stranger(8))}, yes},
	} {
		v := report(evidence(c.changes...)).Verdict
		require.Equal(t, c.verified, v.Subject.Verified, name)
		require.Equal(t, TruthOf(c.verified) == True, v.Tier == api.TierVerifiedLive, name)
	}

	borrowed := report(evidence(card(site+"/card"), service(probe.KindA2A, nil, serving(ownCard)))).Verdict
	require.Equal(t, api.TierActive, borrowed.Tier, "the fleet's skills do not back up a bare card of its own")
	require.Nil(t, report(evidence(service(probe.KindMCP, three, serving("", three...)))).Verdict.Subject)
}

func TestATokensStateShowsOnlyIfItIsAttributed(t *testing.T) {
	t.Parallel()
	for _, attributed := range []*bool{new(false), nil} {
		require.Equal(t, &api.Bap578{TokenID: "7", Attributed: attributed, CheckedAt: &now}, report(evidence(claims("7", nil, attributed))).Verdict.Bap578)
	}
	e := evidence(claims("7", new(true), new(true)))
	require.Equal(t, e.Chain.Bap578, report(e).Verdict.Bap578)
}
