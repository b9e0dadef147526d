//go:build interop

package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/csv"
	"fmt"
	"image/png"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"

	"github.com/parquet-go/parquet-go"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/demo/cast"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/trust"
)

func castReached(f api.Funnel) (reached []uint64) {
	for _, rung := range f.Rungs {
		reached = append(reached, rung.Reached)
	}
	return reached
}

func (s castStack) checkFunnel() {
	f := castFetch[api.Funnel](s, castRoutes+"/funnel")
	require.Equal(s.t, castFunnel, castReached(f))
	require.Equal(s.t, []uint64{castRegistry, castRegistry, 0, 0, 1}, []uint64{f.Agents, f.Checked, f.Unchecked, f.AwaitingRecheck, f.Gated})

	counted, active := map[string]uint64{}, uint64(0)
	for _, a := range s.everyAgent() {
		standing := castStandingOf(a)
		counted[string(standing.tier)]++
		for level, letter := range standing.rungs {
			counted[fmt.Sprintf("%d%c", level, letter)]++
		}
		if a.Ladder.Active7D != nil && *a.Ladder.Active7D {
			active++
		}
	}
	for level, rung := range f.Rungs {
		of := func(letter string) uint64 { return counted[fmt.Sprint(level)+letter] }
		require.Equal(s.t, []uint64{of("t"), of("f"), of("u")}, []uint64{rung.Passed, rung.Failed, rung.Unknown}, rung.Name)
	}
	require.Equal(s.t, api.TierCounts{Registered: counted["registered"], Active: counted["active"], VerifiedLive: counted["verified_live"]}, f.Tiers)
	require.Equal(s.t, []uint64{castFunnel[5], castFunnel[5]}, []uint64{active, f.Active7D})

	require.Equal(s.t, []any{castVolume, uint64(2)}, []any{*f.Volume, f.Reviews})
	vanity := castFetch[api.Funnel](s, castRoutes+"/funnel?filter=vanity")
	require.InDelta(s.t, 1085.08, *vanity.Volume, 1e-6)
	require.EqualValues(s.t, 25, vanity.Reviews)
}

func (s castStack) checkFilters() {
	for query, want := range map[string][]uint64{
		"minLevel=8":                         {castQuillmoth, castBrindlewisp, castMirrowgale, castOstrelune},
		"tier=verified_live&category=yield":  {castTallowfinch, castHoneydrift},
		"category=grid":                      {castMirrowgale, castOstrelune, castBraggleworth},
		"category=grid&minLevel=7&q=arweave": {castOstrelune},
		"q=squeezlet":                        {castSqueezlet},
		"q=paywall":                          {castTollivane},
		"tier=registered&minLevel=6":         nil,
	} {
		var got []uint64
		for _, a := range castFetch[api.AgentPage](s, castRoutes+"/agents?sort=id&%s", query).Items {
			got = append(got, a.AgentID)
		}
		require.Equal(s.t, want, got, query)
	}
}

func (s castStack) checkRankings() {
	for query, want := range map[string][]uint64{
		"":                            {castQuillmoth, castBrindlewisp, castMirrowgale, castOstrelune, castPennythrum},
		"filter=vanity":               {castMirrowgale, castQuillmoth, castBrindlewisp, castOstrelune, castPennythrum},
		"minLevel=9":                  {castQuillmoth, castBrindlewisp},
		"filter=vanity&category=grid": {castMirrowgale, castOstrelune},
	} {
		var got []uint64
		for cursor := new(""); cursor != nil; {
			page := castFetch[api.RankingPage](s, castRoutes+"/rankings?limit=2&cursor=%s&%s", *cursor, query)
			for _, r := range page.Items {
				got = append(got, r.AgentID)
				require.Equal(s.t, len(got), r.Rank, query)
			}
			cursor = page.Next
		}
		require.Equal(s.t, want, got, query)
	}
}

func (s castStack) checkCoverage() {
	require.Equal(s.t, []api.CategoryCoverage{
		{Category: "rebalancing", Agents: 1, EndpointProven: 1, VerifiedLive: 1, Served: 1},
		{Category: "grid", Agents: 3, EndpointProven: 3, VerifiedLive: 2, Served: 2, Declared: 1},
		{Category: "yield", Agents: 5, EndpointProven: 4, VerifiedLive: 2, Served: 3, Declared: 2},
		{Category: "health", Agents: 2, EndpointProven: 2, VerifiedLive: 1, Served: 1, Declared: 1},
	}, castFetch[api.Coverage](s, castRoutes+"/coverage").Categories)
}

// probes returns an agent's, newest first.
func (s castStack) probes(id uint64) []api.Probe {
	s.t.Helper()
	return castFetch[api.ProbePage](s, castRoutes+"/agents/%d/probes", id).Items
}

func (s castStack) checkProbes() {
	cited := castFetch[api.Probe](s, "%s", strings.TrimPrefix(*s.agent(castSqueezlet).Ladder.Rungs[6].Evidence.Href, "/api/v1"))
	require.Equal(s.t, []any{"mcp", "http://squeezlet.test/mcp", "ok", true}, []any{cited.Kind, cited.URL, cited.Outcome, cited.Conclusive})
	require.ElementsMatch(s.t, []string{"to_wei", "from_wei"}, cited.Served)
	require.Equal(s.t, cited, s.probes(castSqueezlet)[0])

	last := uint64(len(cast.Agents()) - 1)
	require.Equal(s.t, s.probes(last), s.probes(last-1), "one probe serves the whole fleet")
	forbidden := s.probes(castHushwillow)[0]
	require.Equal(s.t, []any{"blocked", false}, []any{forbidden.Outcome, forbidden.Conclusive})
	require.Equal(s.t, 1, s.hosts.counts()["hushwillow.test"], "only its robots.txt is asked for")

	crawl := castFetch[api.Crawl](s, castRoutes+"/crawl")
	require.Equal(s.t, []uint64{castRegistry, castRegistry}, []uint64{crawl.Resolved, crawl.Judged})
	require.Equal(s.t, crawl.Urls, crawl.Probed)
}

func (s castStack) download(path string) (http.Header, []byte) {
	s.t.Helper()
	request, err := http.NewRequestWithContext(s.t.Context(), http.MethodGet, s.url+path, nil)
	require.NoError(s.t, err)
	response, err := http.DefaultClient.Do(request)
	require.NoError(s.t, err)
	defer response.Body.Close()
	var body bytes.Buffer
	_, err = body.ReadFrom(response.Body)
	require.NoError(s.t, err)
	require.Equal(s.t, http.StatusOK, response.StatusCode, "%s: %.300s", path, &body)
	return response.Header, body.Bytes()
}

func (s castStack) table(path string) [][]string {
	s.t.Helper()
	_, body := s.download(path)
	rows, err := csv.NewReader(bytes.NewReader(body)).ReadAll()
	require.NoError(s.t, err, path)
	return rows
}

func (s castStack) checkMedia() {
	for id, mediaType := range map[uint64]string{castBrindlewisp: "image/svg+xml", castHoneydrift: "image/svg+xml", castTallowfinch: "image/png"} {
		media := castFetch[api.Media](s, castRoutes+"/agents/%d/media", id)
		require.Equal(s.t, map[uint64]*string{castTallowfinch: new("http://tallowfinch.test/model.glb")}[id], media.Model)
		header, body := s.download(*media.Image)
		require.Equal(s.t, []string{mediaType, "nosniff"}, []string{header.Get("Content-Type"), header.Get("X-Content-Type-Options")})
		require.Contains(s.t, header.Get("Content-Security-Policy"), "sandbox")
		_, err := png.Decode(bytes.NewReader(body))
		require.Equal(s.t, mediaType == "image/png", err == nil, err)
	}
	require.Equal(s.t, api.Media{}, castFetch[api.Media](s, castRoutes+"/agents/%d/media", castSqueezlet))
}

func (s castStack) checkStudy() {
	s.runDuty("study")
	study := castFetch[api.StudyPage](s, castRoutes+"/studies").Items[0]
	market := study.PerChain[slices.IndexFunc(study.PerChain, func(r api.StudyResult) bool { return r.Chains[0] == 31356 })]
	require.Equal(s.t, []int{59, 49, 36}, []int{market.Resolve.N, market.Resolve.K, market.Usable.K})
	require.Equal(s.t, []int{63, 53}, []int{study.Pooled.Resolve.N, study.Pooled.Resolve.K})
	want := map[api.Bucket]int{}
	for _, a := range s.everyAgent() {
		want[*a.Registration.Bucket]++
	}
	delete(want, api.BucketEmpty)
	for _, b := range market.Buckets {
		require.Equal(s.t, want[b.Bucket], b.Rate.K, b.Bucket)
	}
	require.Len(s.t, s.table(fmt.Sprintf("/api/v1%s/studies/%d-rows.csv", castRoutes, study.ID)), 1+study.Pooled.Drawn)

	draw := func(flags ...string) api.Study {
		args := append([]string{"study", "--json", "--chain", "31356", "--salt", "pepper", "--size", "6"}, flags...)
		return decode[api.Study](s.t, []byte(typist{t: s.test}.run(args...).exits(0).stdout))
	}
	stored := draw("--config", s.adminConfig(s.test))
	require.Equal(s.t, 6, stored.Pooled.Resolve.N)
	require.Equal(s.t, stored.Pooled, castFetch[api.Study](s, castRoutes+"/studies/%d", stored.ID).Pooled)
	require.Equal(s.t, stored.Pooled, draw("--server", s.url).Pooled)
	require.Len(s.t, castFetch[api.StudyPage](s, castRoutes+"/studies").Items, 2, "without a config nothing is stored")
}

func (s castStack) checkInspect() {
	gateway := func(url string) string {
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			r.Host = strings.TrimPrefix(url, "http://")
			s.hosts.ServeHTTP(w, r)
		}))
		s.t.Cleanup(server.Close)
		return server.URL
	}
	owner := typist{t: s.test}.with("--json", "--ipfs-gateway", gateway(cast.IPFSGateway), "--arweave-gateway", gateway(cast.ArweaveGateway))
	inspected := 0
	for _, a := range s.everyAgent()[:len(cast.Agents())] {
		if *a.URI == "" || strings.HasPrefix(*a.URI, "http") { // only a server knows where names under .test are
			continue
		}
		r := a.Registration
		want := trust.Inspection{Bucket: *r.Bucket, Usable: *r.Usable, Schema: *r.Schema, Name: r.Name, Services: r.Services, Advice: r.Advice}
		require.Equal(s.t, want, decode[trust.Inspection](s.t, []byte(owner.run("inspect", *a.URI).exits(0).stdout)), a.Ref)
		inspected++
	}
	require.Equal(s.t, 10, inspected)
}

func (s castStack) checkExports() {
	const exports = "/api/v1" + castRoutes + "/export/"
	rows := s.table(exports + "standings.csv")
	require.Len(s.t, rows, 1+castRegistry)
	rungs, tier := slices.Index(rows[0], "rungs"), slices.Index(rows[0], "tier")
	for id, want := range castStandings() {
		require.Equal(s.t, []string{want.rungs, string(want.tier)}, []string{rows[1+id][rungs], rows[1+id][tier]}, "agent %d", id)
	}

	s.runDuty("snapshot")
	snapshot := castFetch[api.SnapshotPage](s, castRoutes+"/snapshots").Items[0]
	require.NotEmpty(s.t, snapshot.Licence)
	var names []string
	for _, file := range snapshot.Files {
		_, body := s.download(file.Href)
		require.Equal(s.t, []any{file.Sha256, file.Size}, []any{fmt.Sprintf("%x", sha256.Sum256(body)), uint64(len(body))}, file.Name)
		if table, ok := strings.CutSuffix(file.Name, ".parquet"); ok {
			kept, err := parquet.OpenFile(bytes.NewReader(body), int64(len(body)))
			require.NoError(s.t, err, file.Name)
			require.Len(s.t, s.table(exports+table+".csv"), 1+int(kept.NumRows()), file.Name)
			names = append(names, table)
		}
	}
	require.Subset(s.t, names, []string{"agents", "registrations", "services", "standings", "probes"})
}
