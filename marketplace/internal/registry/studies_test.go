package registry_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"testing"

	"github.com/lib/pq"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/marketplace/api"
)

func TestAStudyIsServedAsJSONAndAsCSVWithItsCitation(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	require.NoError(t, s.publish())
	half := api.Rate{K: 1, N: 2, Percent: new(50.0), Low: new(9.45), High: new(90.55)}
	result := api.StudyResult{
		Chains: []uint64{chainID}, Population: 9, Drawn: 2, Resolve: half, NearMisses: []api.NearMiss{{Keys: []string{"a"}, Count: 1}},
		Buckets: []api.StudyBucket{{Bucket: api.BucketOkJSON, Rate: half, TopHost: new("-a.test"), TopHostShare: half}},
	}
	study := api.Study{
		RanAt: newYear, Salt: "415", PerChain: []api.StudyResult{result}, Pooled: result, Caveats: []string{"One instant."}, Citation: "Cite", Licence: "Terms",
		Provenance: api.Provenance{Chains: result.Chains},
	}
	report, err := json.Marshal(study)
	require.NoError(t, err)
	for _, chains := range []pq.Int64Array{{chainID}, {1}, {1, chainID}} {
		s.exec(`INSERT INTO studies (chains, ran_at, report) VALUES ($1, now(), $2)`, chains, string(report))
	}
	s.exec(`INSERT INTO study_rows VALUES (3, 56, 4, '-a.test', 'ok_json', false), (1, 56, 5, '', 'empty', false)`)

	study.ID, study.Provenance.Data = 3, root+"/studies/3-rows.csv"
	listed := walk[api.Study](t, s, "/studies", url.Values{}, 1)
	require.Len(t, listed, 2)
	require.Equal(t, study, listed[0])
	require.Equal(t, listed[1], get[api.Study](t, s, "/studies/1"))
	s.Refused(t, root+"/studies/2.csv", http.StatusNotFound, "study_not_found", "chain 56")

	_, header, rows := s.Fetch(t, study.Provenance.Data)
	require.Equal(t, "attachment; filename=study-3-rows.csv", header.Get("Content-Disposition"))
	require.Equal(t, "\uFEFFchainId,agentId,host,bucket,usable\n56,4,'-a.test,ok_json,false\n", string(rows))

	const row = "2020-01-02T00:00:00Z,415,%s,9,2,false,%s,Cite,Terms\n"
	want := []byte("\uFEFFranAt,salt,chain,population,drawn,truncated,measure,bucket,detail,k,n,percent,low,high,citation,licence\n")
	for _, chain := range []string{"56", "pooled"} {
		for _, figure := range []string{
			"resolve,,,1,2,50,9.45,90.55", "usable,,,0,0,,,", "bucket,ok_json,,1,2,50,9.45,90.55", "top_host,ok_json,'-a.test,1,2,50,9.45,90.55", `near_miss,,"[""a""]",1,2,,,`,
		} {
			want = fmt.Appendf(want, row, chain, figure)
		}
	}
	_, _, figures := s.Fetch(t, root+"/studies/3.csv")
	require.Equal(t, string(want)+fmt.Sprintf(row, "pooled", "caveat,,One instant.,,,,,"), string(figures))
}
