package study

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/registry"
	"github.com/hirehall/hirehall/internal/fetch"
	"github.com/hirehall/hirehall/internal/postgres/pgtest"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/probe"
	"github.com/hirehall/hirehall/migrations"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m, migrations.Apply)) }

const usable = `{"name":"a","url":"http://a.test"}`

// newLab has every name under .test served by handler.
func newLab(t *testing.T, handler http.HandlerFunc) *Lab {
	t.Helper()
	db, _ := pgtest.New(t)
	site := httptest.NewServer(handler)
	t.Cleanup(site.Close)
	client := fetch.New(fetch.Options{Loopback: true, NoPublic: true, TestDomain: site.Listener.Addr().String()})
	return &Lab{DB: db, gap: time.Microsecond, Visit: func(_ context.Context, _ time.Duration, do func(probe.Client)) { do(client) }}
}

// register publishes a census of agents with these URIs, from id 0.
func register(l *Lab, chainID uint64, uris ...string) {
	identity := common.Address{1}
	l.Registries = append(l.Registries, registry.Deployment{ChainID: chainID, Identity: identity})
	l.DB.MustExec(`INSERT INTO census_registries (chain_id, identity, reputation) VALUES ($1, $2, $2)`, chainID, identity)
	l.DB.MustExec(`INSERT INTO censuses (chain_id, identity, agents, from_block, to_block, measured_at, published_at) VALUES ($1, $2, $3, 1, 2, now(), now())`,
		chainID, identity, len(uris))
	for id, uri := range uris {
		l.DB.MustExec(`INSERT INTO registry_details (chain_id, agent_id, uri, uri_size) VALUES ($1, $2, $3, $4)`, chainID, id, []byte(uri), len(uri))
	}
}

func TestTheDrawIsTheWorkedOne(t *testing.T) {
	t.Parallel()
	l := newLab(t, http.NotFound)
	register(l, 56, append([]string{" \r\n"}, strings.Split(strings.Repeat("{},", 9)+"{}", ",")...)...)
	study, err := l.Run(t.Context(), Plan{Salt: "415", Size: 3})
	require.NoError(t, err)
	require.EqualValues(t, 10, study.Pooled.Population, "a blank URI is none")
	var drawn []uint64
	require.NoError(t, l.DB.Select(&drawn, `SELECT agent_id FROM study_rows WHERE study_id = $1 ORDER BY agent_id`, study.ID))
	require.Equal(t, []uint64{2, 4, 8}, drawn)

	other, err := l.Run(t.Context(), Plan{})
	require.NoError(t, err)
	require.NotEmpty(t, other.Salt)
	require.Contains(t, other.Citation, other.Salt)
}

func TestAStudyIsDueUntilEveryRegistryHasHadOne(t *testing.T) {
	t.Parallel()
	l := newLab(t, http.NotFound)
	due := func() bool {
		is, err := l.Due(t.Context(), time.Hour)
		require.NoError(t, err)
		return is
	}
	for _, chainID := range []uint64{1, 56} {
		register(l, chainID, usable)
		require.True(t, due(), "chain %d has had none", chainID)
		_, err := l.Run(t.Context(), Plan{})
		require.NoError(t, err)
		require.False(t, due())
	}
	l.DB.MustExec(`UPDATE studies SET ran_at = ran_at - interval '61 minutes'`)
	require.True(t, due())
}

func TestAStudyGivesRatesBucketsHostsAndNearMisses(t *testing.T) {
	t.Parallel()
	var busy sync.Map
	var overlapped atomic.Bool
	l := newLab(t, func(w http.ResponseWriter, r *http.Request) {
		if _, taken := busy.LoadOrStore(r.Host, true); taken {
			overlapped.Store(true)
		}
		time.Sleep(5 * time.Millisecond) // room for a second request to overlap
		busy.Delete(r.Host)
		switch r.URL.Path {
		case "/good":
			fmt.Fprint(w, usable)
		case "/page":
			fmt.Fprint(w, "<html>")
		default:
			http.NotFound(w, r)
		}
	})
	register(l, 1, "http://b.test/good", "http://b.test/good", "http://b.test/good", usable, "http://z.test/gone", "http://c.test/gone", "http://c.test/page", "", "word")
	register(l, 56, `{"services":[],"name":"a"}`, `{"name":"b","services":[]}`, `{"https://a.example":1}`, `[]`)

	study, err := l.Run(t.Context(), Plan{})
	require.NoError(t, err)
	require.False(t, overlapped.Load(), "a host is asked once at a time")
	first := study.PerChain[0]
	require.Equal(t, api.Rate{K: 4, N: 8, Percent: new(50.0), Low: new(21.52), High: new(78.48)}, first.Resolve)
	var histogram []string
	for _, b := range first.Buckets {
		histogram = append(histogram, fmt.Sprintf("%s %d %s %v", b.Bucket, b.Rate.K, *b.TopHost, *b.TopHostShare.Percent))
	}
	require.Equal(t, []string{"ok_json 4 b.test 75", "http_4xx 2 c.test 50", "not_json 1 c.test 100", "unsupported_scheme 1 (inline) 100"}, histogram)
	require.Equal(t, []api.NearMiss{{Keys: []string{"name", "services"}, Count: 2}, {Keys: []string{}, Count: 1}}, study.PerChain[1].NearMisses)
	require.Equal(t, []int{8, 4, 12}, []int{study.Pooled.Resolve.K, study.Pooled.Usable.K, study.Pooled.Usable.N})
	require.False(t, study.Pooled.Truncated)
}

func TestWhenTimeRunsOutOnlyTheStartOfTheDrawCounts(t *testing.T) {
	t.Parallel()
	l := newLab(t, func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })
	l.limit = 50 * time.Millisecond
	s := sample{drawn: []subject{{URI: []byte(usable)}, {URI: []byte("http://slow.test/")}, {URI: []byte(usable)}}}
	require.NoError(t, l.resolve(t.Context(), &s, nil))
	result := tally(s)
	require.True(t, result.Truncated)
	require.Equal(t, []int{3, 1, 1}, []int{result.Drawn, result.Resolve.N, result.Resolve.K})
}

func TestAnEmptyRegistryHasNoRateAndAHalfReadOneNoStudy(t *testing.T) {
	t.Parallel()
	l := newLab(t, http.NotFound)
	register(l, 1)
	study, err := l.Run(t.Context(), Plan{})
	require.NoError(t, err)
	require.Equal(t, api.Rate{}, study.Pooled.Resolve)

	register(l, 56, usable, usable)
	l.DB.MustExec(`DELETE FROM registry_details WHERE agent_id = 1`)
	_, err = l.Run(t.Context(), Plan{})
	require.ErrorIs(t, err, ErrNotReady)
}

func TestOurOwnOutageIsNotPublished(t *testing.T) {
	t.Parallel()
	var back atomic.Bool
	l := newLab(t, func(_ http.ResponseWriter, r *http.Request) {
		if !back.Load() || r.Host != "up.test" {
			panic(http.ErrAbortHandler)
		}
	})
	uris := []string{usable, "http://up.test/"}
	for i := range silentHosts {
		uris = append(uris, fmt.Sprintf("http://h%d.test/", i))
	}
	register(l, 1, uris...)
	_, err := l.Run(t.Context(), Plan{})
	require.ErrorIs(t, err, errOffline)

	back.Store(true)
	study, err := l.Run(t.Context(), Plan{})
	require.NoError(t, err)
	require.EqualValues(t, 1, study.ID)
}
