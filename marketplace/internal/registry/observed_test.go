package registry_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/judge"
)

// observe stores a small crawl. Agent 0 has a file (target 1), an MCP server (2) and two more endpoints on the same host.
// Agent 1 shares the server, agent 2 has not been asked for, and target 5 is nobody's.
func (s *site) observe(t *testing.T) {
	t.Helper()
	require.NoError(t, s.publish(slices.Repeat([]agent{{owner: account(50), wallet: new(account(7))}}, 4)...))
	s.exec(`
		INSERT INTO crawl_targets (kind, url, host, fast, latest) VALUES
			('file', 'http://a.test/file', 'a.test', false, 1), ('mcp', 'http://a.test/mcp', 'a.test', true, 3),
			('reach', 'http://a.test/1', 'a.test', false, NULL), ('reach', 'http://a.test/2', 'a.test', false, NULL),
			('reach', 'http://b.test/', 'b.test', true, 5), ('file', 'http://c.test/', 'c.test', false, NULL);
		INSERT INTO probes (target_id, kind, url, at, outcome, status, latency_ms, body_hash, finding) VALUES
			(1, 'file', 'http://a.test/file', '2020-01-02 00:00Z', 'ok', 200, 5, '\xab', '{"version": "its own", "served": 1}'),
			(2, 'mcp', 'http://a.test/mcp', '2020-01-02 00:00Z', 'ok', 200, 6, NULL, '{"version": "2025-11-25", "served": ["=a", "b"]}'),
			(2, 'mcp', 'http://a.test/mcp', now(), 'http_4xx', 429, 7, NULL, NULL),
			(2, 'mcp', 'http://a.test/mcp', '2020-01-01 00:00Z', 'timeout', 0, 8, NULL, 'null'),
			(5, 'reach', 'http://b.test/', now(), 'ok', 200, 9, NULL, NULL);
		INSERT INTO registrations (chain_id, agent_id, target_id, bucket, probe_id, checked_at, read_at, name, description, reading) VALUES
			(56, 0, 1, 'ok_json', 1, '2020-01-02 02:00+02', '2020-01-02 00:00Z', 'Zoë', '=1', '{"name": "Zoë", "description": "=1", "usable": true, "active": false,
				"image": "ipfs://x", "services": [
					{"name": "MCP", "kind": "mcp", "endpoint": "http://a.test/mcp", "probeable": true, "declared": ["a", "b"]},
					{"name": "+mail", "kind": "other", "endpoint": "@me", "probeable": false, "declared": null}]}'),
			(56, 1, NULL, 'ok_json', NULL, NULL, NULL, NULL, NULL, '{}'), (56, 2, 6, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
			(56, 4, 5, 'ok_json', NULL, NULL, NULL, NULL, NULL, NULL), (1, 0, 5, 'timeout', NULL, NULL, NULL, NULL, NULL, NULL);
		INSERT INTO registration_endpoints (chain_id, agent_id, target_id, service) VALUES (56, 0, 2, 0), (56, 0, 3, 2), (56, 0, 4, 3), (56, 1, 2, 0)`)
	s.judge(0, standing{rungs: "tttttuufff", tier: api.TierActive, served: []string{"grid", "yield"}, reviews: 2, paidReviews: 1, economic: new(1.5), total: new(2.0)})
	s.judge(1, standing{rungs: "tttfffuuuu", outdated: true})
}

var newYear = time.Date(2020, 1, 2, 0, 0, 0, 0, time.UTC)

func TestARegistrationIsUnknownUntilAReadingOrAFailureSaysOtherwise(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.observe(t)
	r := get[api.AgentDetail](t, s, "/agents/0").Registration
	require.NotEmpty(t, r.Advice)
	require.Equal(t, &api.Registration{
		Bucket: new(api.BucketOkJSON), Usable: new(true), Schema: new(false), Name: "Zoë", Description: "=1", Active: new(false), HasMedia: true,
		SupportedTrust: []string{}, CheckedAt: &newYear, ReadAt: &newYear, Advice: r.Advice, Services: []api.Service{
			{Name: "MCP", Kind: "mcp", Endpoint: "http://a.test/mcp", Probeable: true, Declared: []string{"a", "b"}},
			{Name: "+mail", Kind: "other", Endpoint: "@me", Declared: []string{}},
		},
	}, r)
	require.Equal(t, &api.Registration{Services: []api.Service{}, SupportedTrust: []string{}, Advice: []api.Advice{}}, get[api.AgentDetail](t, s, "/agents/2").Registration)

	for _, c := range []struct {
		bucket string
		probe  *int
		usable *bool
	}{{"empty", nil, new(false)}, {"timeout", new(4), new(false)}, {"blocked", nil, nil}, {"http_4xx", new(3), nil}} {
		s.exec(`UPDATE registrations SET bucket = $1, probe_id = $2 WHERE chain_id = 56 AND agent_id IN (0, 2)`, c.bucket, c.probe)
		unread := get[api.AgentDetail](t, s, "/agents/2").Registration
		require.Equal(t, []any{c.usable, c.usable, c.bucket}, []any{unread.Usable, unread.Schema, unread.Advice[0].Code})
		require.Equal(t, new(true), get[api.AgentDetail](t, s, "/agents/0").Registration.Usable, "the last file stands")
	}
}

func TestAnAgentsProbesAreThoseOfItsFileAndEndpointsNewestFirst(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.observe(t)
	probes := walk[api.Probe](t, s, "/agents/0/probes", url.Values{}, 1)
	const server = "http://a.test/mcp"
	require.Equal(t, []api.Probe{
		{ID: 3, Kind: "mcp", URL: server, At: probes[0].At, Outcome: "http_4xx", Status: new(429), LatencyMs: 7, Served: []string{}},
		{ID: 2, Kind: "mcp", URL: server, At: newYear, Outcome: "ok", Conclusive: true, Status: new(200), LatencyMs: 6, Version: new("2025-11-25"), Served: []string{"=a", "b"}},
		{ID: 1, Kind: "file", URL: "http://a.test/file", At: newYear, Outcome: "ok", Conclusive: true, Status: new(200), LatencyMs: 5, BodyHash: new("ab"), Served: []string{}},
		{ID: 4, Kind: "mcp", URL: server, At: newYear.AddDate(0, 0, -1), Outcome: "timeout", Conclusive: true, LatencyMs: 8, Served: []string{}},
	}, probes)
	require.Len(t, walk[api.Probe](t, s, "/agents/1/probes", url.Values{}, 2), 3)
	require.Empty(t, walk[api.Probe](t, s, "/agents/3/probes", url.Values{}, 2))

	status, _, body := s.Fetch(t, "/api/v1/probes/2")
	require.Equal(t, http.StatusOK, status)
	var one api.Probe
	require.NoError(t, json.Unmarshal(body, &one))
	require.Equal(t, probes[1], one)
	s.Refused(t, "/api/v1/probes/6", http.StatusNotFound, "probe_not_found", "pruned")
}

func TestTheCrawlCountsEachURLOnceAndNamesCrowdedHosts(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.observe(t)
	got := get[api.Crawl](t, s, "/crawl")
	require.Equal(t, api.Crawl{
		Agents: 4, Described: 4, Resolved: 2, Judged: 1, Buckets: []api.BucketCount{{Bucket: api.BucketOkJSON, Count: 2}},
		Urls: 5, Probed: 2, ProbedToday: 1, FastLane: 1, Hosts: 2, CrowdedHosts: []api.CrowdedHost{{Host: "a.test", Urls: 4, ProbedToday: 1}},
		LastProbeAt: &get[api.ProbePage](t, s, "/agents/0/probes").Items[0].At, Provenance: got.Provenance,
	}, got)

	s.exec(`DELETE FROM registration_endpoints WHERE target_id = 4`)
	require.Empty(t, get[api.Crawl](t, s, "/crawl").CrowdedHosts)
}

func TestExportsHaveWhatWasObserved(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.observe(t)
	s.exec(`
		INSERT INTO wallet_groups (chain_id, tokens, to_block, to_time, span) VALUES (56, '', 9, now(), 1);
		INSERT INTO wallet_windows (chain_id, address, group_id, from_block, from_time) SELECT unnest('{1, 56}'::int[]), wallet, 1, 1, now() FROM registry_details WHERE agent_id = 0`)
	s.exec(`
		INSERT INTO wallet_flows (chain_id, address, counterparty, day, in_count, in_amount, out_count, out_amount, block, at)
		SELECT chain_id, address, $1, $2::timestamptz, 2, 25e17, 1, 1e16, 9, $2 FROM wallet_windows`, account(1), newYear)
	s.exec(insertJobs+`(VALUES (8, $1::bytea, $2::bytea, '56:0', 'completed', 5), (9, $1, $2, '56:0', 'funded', 5)) AS job`, account(1), account(7))
	s.exec(`UPDATE jobs SET token = $1, changed_at = $2`, account(9), newYear.Unix())

	const at, judgedAt = "2020-01-02T00:00:00Z", "2026-09-09T10:00:00Z"
	wallet, payer, latest := account(7).Hex(), account(1).Hex(), get[api.ProbePage](t, s, "/agents/0/probes").Items[0].At.Format(time.RFC3339Nano)
	for table, want := range map[string][][]string{
		"registrations": {
			{"agentId", "bucket", "targetId", "probeId", "checkedAt", "readAt", "usable", "schema", "name", "description", "active", "x402Support"},
			{"0", "ok_json", "1", "1", at, at, "true", "false", "Zoë", "'=1", "false", ""},
			{"1", "ok_json", "", "", "", "", "false", "false", "", "", "", ""},
			{"2", "", "6", "", "", "", "", "", "", "", "", ""},
		},
		"services": {
			{"agentId", "index", "name", "kind", "endpoint", "probeable", "declared", "targetId"},
			{"0", "0", "MCP", "mcp", "http://a.test/mcp", "true", "a b", "2"},
			{"0", "1", "'+mail", "other", "'@me", "false", "", ""},
		},
		"standings": {
			{
				"agentId", "formulaVersion", "computedAt", "rungs", "level", "gated", "active7d", "tier", "endpointProven", "servedCategories", "declaredCategories",
				"reviews", "paidReviews", "validations", "counterparties", "economicVolume", "totalVolume",
			},
			{"0", judge.FormulaVersion, judgedAt, "tttttuufff", "4", "false", "false", "active", "false", "grid yield", "", "2", "1", "", "", "1.5", "2"},
			{"1", "0.1", judgedAt, "tttfffuuuu", "2", "false", "false", "", "false", "", "", "0", "0", "", "", "", ""},
		},
		"probes": {
			{"id", "targetId", "kind", "url", "at", "outcome", "status", "latencyMs", "bodyHash", "version", "served"},
			{"1", "1", "file", "http://a.test/file", at, "ok", "200", "5", "ab", "", ""},
			{"2", "2", "mcp", "http://a.test/mcp", at, "ok", "200", "6", "", "2025-11-25", "'=a b"},
			{"3", "2", "mcp", "http://a.test/mcp", latest, "http_4xx", "429", "7", "", "", ""},
			{"4", "2", "mcp", "http://a.test/mcp", "2020-01-01T00:00:00Z", "timeout", "", "8", "", "", ""},
		},
		"payments": {
			{"chainId", "wallet", "counterparty", "at", "block", "inCount", "inDollars", "outCount", "outDollars", "jobId", "listing", "token", "budget"},
			{"56", wallet, payer, at, "9", "2", "2.5", "1", "0.01", "", "", "", ""},
			{"97", wallet, payer, at, "0", "1", "", "0", "0", "8", "56:0", account(9).Hex(), "5"},
		},
	} {
		require.Equal(t, want, s.csv(t, table))
		rows := readParquet[any](t, s, table)
		require.Len(t, rows, len(want)-1)
		require.Equal(t, want[1][0], fmt.Sprint(rows[0].(map[string]any)[want[0][0]]))
	}
	type registration struct {
		ReadAt      *time.Time `parquet:"readAt"`
		Description *string    `parquet:"description"`
		Usable      *bool      `parquet:"usable"`
	}
	require.Equal(t, []registration{{&newYear, new("=1"), new(true)}, {Usable: new(false)}, {}}, readParquet[registration](t, s, "registrations"))
}
