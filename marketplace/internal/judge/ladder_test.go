package judge

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/probe"
	"github.com/hirehall/hirehall/marketplace/internal/wallets"
)

func TestEachRungUpToSpeakIsTrueFalseOrUnknown(t *testing.T) {
	t.Parallel()
	ok, dead := answer(probe.OK, 200), answer(probe.HTTP4xx, 404)
	web := func(history ...*Probe) change { return service(probe.KindReach, nil, history...) }
	mcp := func(history ...*Probe) change { return service(probe.KindMCP, nil, history...) }
	fiveDead := slices.Repeat([]change{web(dead)}, 5)
	page := answer(probe.WrongProtocol, 200)
	for name, c := range map[string]struct {
		changes []change
		rungs   Truths
		level   int
		gated   bool
	}{
		"an unread URI":                 {[]change{inline("")}, "tuuuuuu", 0, false},
		"an empty URI":                  {[]change{inline(api.BucketEmpty)}, "tffffff", 0, false},
		"a broken URI":                  {[]change{inline(api.BucketBadURI)}, "ttfffff", 1, false},
		"inline text":                   {[]change{inline(api.BucketNotJSON)}, "tttffff", 2, false},
		"a file not yet asked for":      {[]change{neverRead, fetched("", 0)}, "ttuuuuu", 1, false},
		"a missing file":                {[]change{neverRead, fetched(api.BucketHttp4Xx, 404)}, "ttfuuuu", 1, false},
		"a file too large":              {[]change{neverRead, fetched(api.BucketTooLarge, 200)}, "ttfuuuu", 1, false},
		"a rate-limited file":           {[]change{neverRead, fetched(api.BucketHttp4Xx, 429)}, "ttuuuuu", 1, false},
		"a blocked file":                {[]change{neverRead, fetched(api.BucketBlocked, 0)}, "ttuuuuu", 1, false},
		"a gated file":                  {[]change{neverRead, fetched(api.BucketHttp4Xx, 401)}, "ttuuuuu", 1, true},
		"a page for a file":             {[]change{neverRead, fetched(api.BucketNotJSON, 200)}, "tttffff", 2, false},
		"a file that has gone":          {[]change{mcp(ok), fetched(api.BucketTimeout, 0)}, "ttftttt", 1, false},
		"no schema":                     {[]change{mcp(ok), func(e *Evidence) { e.File.Reading.Schema = false }}, "tttfttt", 2, false},
		"no service":                    {nil, "ttttfff", 3, false},
		"a generic host":                {[]change{unprobeable("web")}, "tttttff", 4, false},
		"an unprobed site":              {[]change{web()}, "tttttuf", 4, false},
		"a dead site":                   {[]change{web(ok, dead)}, "tttttff", 4, false},
		"a dead and an unprobed site":   {[]change{web(dead), web()}, "tttttuf", 4, false},
		"a live site":                   {[]change{web(), web(ok)}, "ttttttf", 5, false},
		"a page for a server":           {[]change{mcp(page)}, "ttttttf", 5, false},
		"a server with no tools":        {[]change{mcp(ok)}, "ttttttt", 6, false},
		"a gated server":                {[]change{mcp(ok, answer(probe.HTTP4xx, 403))}, "tttttuu", 4, true},
		"a rate-limited server":         {[]change{mcp(answer(probe.HTTP4xx, 429))}, "tttttuu", 4, false},
		"a probe of 31 days ago":        {[]change{mcp(aged(answer(probe.OK, 200), 31*day))}, "tttttuu", 4, false},
		"a fifth endpoint that answers": {slices.Concat(fiveDead[1:], []change{unprobeable("web"), mcp(page)}), "ttttttf", 5, false},
		"a sixth that only answers":     {slices.Concat(fiveDead, []change{mcp(page)}), "tttttff", 4, false},
		"a sixth that speaks":           {slices.Concat(fiveDead, []change{mcp(ok)}), "ttttttt", 6, false},
	} {
		s := Judge(evidence(c.changes...))
		require.Equal(t, c.rungs+"uuu", s.Rungs, name)
		require.Equal(t, c.level, s.Level, name)
		require.Equal(t, c.gated, s.Gated, name)
	}
}

func TestTheRungsOfMoneyFailOnlyOnWhatWasSeenInFull(t *testing.T) {
	t.Parallel()
	month, customers := followed(30*day, 0), flows(in(1, 1.01), in(1, 2), wallets.Flow{Out: wallets.Sum{Count: 1, Dollars: 2}})
	spent := func(e *Evidence) { e.Chain.Spent = &wallets.Payment{Wallet: wallet, At: now} }
	for name, c := range map[string]struct {
		changes []change
		rungs   Truths
	}{
		"a shared wallet":           {[]change{bound(0.4), month, paidAgo(0), holding(9, true), customers}, "uuu"},
		"one that only a file has":  {[]change{bound(0.2), month, paidAgo(0), holding(9, true), customers}, "uuu"},
		"the mint's wallet":         {[]change{bound(0.8), month, paidAgo(0), holding(9, true), customers}, "ttt"},
		"an unread wallet":          {[]change{bound(1)}, "uuu"},
		"an idle one, with dust":    {[]change{bound(1), month, holding(1, true)}, "fff"},
		"just over dust":            {[]change{bound(1), holding(1.01, false)}, "utu"},
		"coin with no price":        {[]change{bound(1), holding(0, false)}, "uuu"},
		"a spend":                   {[]change{bound(1), spent}, "tuu"},
		"a fail in 29 days":         {[]change{bound(1), followed(29*day, 0)}, "fuu"},
		"a pass in one day":         {[]change{bound(1), followed(day, 0), paidAgo(0), customers}, "tut"},
		"a window that has stalled": {[]change{bound(1), followed(40*day, 2*day)}, "fuu"},
		"two, and dust":             {[]change{bound(1), month, flows(in(1, 2), in(1, 2), in(5, 1))}, "fuf"},
		"two, and itself":           {[]change{bound(1), month, flows(in(1, 2), in(1, 2), wallets.Flow{Self: true, In: in(2, 9).In})}, "fuf"},
		"two, and an unpriced job":  {[]change{bound(1), month, flows(in(1, 2), in(1, 2), wallets.Flow{In: wallets.Sum{Count: 1, Unpriced: 1}})}, "fuu"},
	} {
		require.Equal(t, c.rungs, Judge(evidence(c.changes...)).Rungs[paid:], name)
	}
}

func TestActiveMeansAnAnswerOrAPaymentInSevenDays(t *testing.T) {
	t.Parallel()
	dead := answer(probe.TimedOut, 0)
	answered := func(age time.Duration, then ...*Probe) change {
		return service(probe.KindReach, nil, append([]*Probe{aged(answer(probe.OK, 200), age)}, then...)...)
	}
	week := followed(7*day, 0)
	for name, c := range map[string]struct {
		changes []change
		active  Truth
	}{
		"an answer 7 days ago":          {[]change{answered(7*day, dead)}, True},
		"a payment 7 days ago":          {[]change{bound(1), paidAgo(7 * day)}, True},
		"both 8 days ago":               {[]change{answered(8*day, dead), bound(1), week, paidAgo(8 * day)}, False},
		"no answer, payments unknown":   {[]change{answered(8*day, dead)}, Unknown},
		"6 days of payments followed":   {[]change{bound(1), followed(6*day, 0)}, Unknown},
		"no payment, not probed lately": {[]change{service(probe.KindReach, nil, aged(answer(probe.TimedOut, 0), 8*day)), bound(1), week}, Unknown},
	} {
		require.Equal(t, c.active, Judge(evidence(c.changes...)).Active, name)
	}
}

func TestEachRungNamesItsEvidence(t *testing.T) {
	t.Parallel()
	ladder := report(evidence(
		service(probe.KindReach, nil, answer(probe.TimedOut, 0)), service(probe.KindReach, nil, answer(probe.OK, 200)),
		service(probe.KindMCP, nil, answer(probe.HTTP4xx, 401)), fetched(api.BucketHttp5Xx, 503), bound(1), followed(day, time.Minute), holding(2, true),
	)).Ladder
	var ids []string
	for _, rung := range ladder.Rungs[:economic] {
		ids = append(ids, rung.Evidence.ID)
	}
	own := "wallet:" + wallet.Hex()
	require.Equal(t, []string{"census", "probe:7", "probe:7", "registration", "registration", "probe:200", "probe:300", own, own}, ids)
	require.Equal(t, &api.Evidence{ID: "census", At: now.Add(-time.Hour), Href: new("/api/v1/registry/56/agents/42")}, ladder.Rungs[mint].Evidence)
	require.Equal(t, &api.Evidence{ID: own, At: now.Add(-time.Minute)}, ladder.Rungs[paid].Evidence)
	require.Equal(t, api.Rung{Level: 9, Name: "Economic"}, ladder.Rungs[economic])
}

func TestTheNextRungSaysWhatItNeedsAndWhyItIsUnknown(t *testing.T) {
	t.Parallel()
	live := service(probe.KindMCP, nil, serving("", "swap"))
	for want, changes := range map[string][]change{
		`^L1 Pointer needs a URI in the registry\.$`: {inline(api.BucketEmpty)},
		`^L5 Reach needs .* check that yet\.$`:       {service(probe.KindReach, nil)},
		`^L5 Reach needs .* asked for credentials`:   {service(probe.KindReach, nil, answer(probe.HTTP4xx, 401))},
		`^L7 Paid needs .* no other agent has\.$`:    {live, bound(0.4)},
		`^L8 Funded needs more than \$1 .* to tell`:  {live, bound(1), paidAgo(0)},
	} {
		require.Regexp(t, want, *report(evidence(changes...)).Ladder.Next)
	}
	top := report(evidence(live, bound(1), paidAgo(0), holding(2, true), flows(in(1, 2), in(1, 2), in(1, 2)))).Ladder
	require.Equal(t, 9, top.Level)
	require.Nil(t, top.Next)
}
