package registry_test

import (
	"crypto/sha256"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/export"
)

func (s *site) snapshots(t *testing.T) []api.Snapshot {
	t.Helper()
	return walk[api.Snapshot](t, s, "/snapshots", url.Values{}, 3)
}

func (s *site) rows(t *testing.T, table string) (n int) {
	t.Helper()
	require.NoError(t, s.db.GetContext(s.ctx, &n, `SELECT count(*) FROM `+table))
	return n
}

func TestASnapshotKeepsEveryExportAsItWas(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	require.NoError(t, s.publish(slices.Repeat([]agent{rated(1)}, 300)...))
	s.exec(`INSERT INTO registry_details SELECT 56, n, convert_to(repeat(md5(n::text), 250), 'UTF8'), 8000 FROM generate_series(0, 299) AS n`)
	require.NoError(t, s.store.TakeSnapshots(t.Context(), true))
	snapshot, then := s.snapshots(t)[0], map[string][32]byte{}
	require.Equal(t, export.Licence, snapshot.Licence)
	require.Len(t, snapshot.Files, 18)
	for _, file := range snapshot.Files {
		then[file.Name] = sha256.Sum256(s.download(t, file.Name))
	}
	require.NoError(t, s.publish())

	for _, file := range snapshot.Files {
		status, header, body := s.Fetch(t, file.Href)
		require.Equal(t, http.StatusOK, status)
		require.Equal(t, then[file.Name], sha256.Sum256(body), file.Name)
		require.Equal(t, []any{fmt.Sprintf("%x", then[file.Name]), uint64(len(body))}, []any{file.Sha256, file.Size})
		require.Contains(t, header.Get("Provenance"), file.Href)
		require.Equal(t, export.Licence, header.Get("Licence"))
	}
	require.Equal(t, 3, s.rows(t, `snapshot_chunks WHERE name = 'agents.csv' AND length(body) < 100000`), "2.4 MB, compressed by the MiB")
}

func TestASnapshotIsWeeklyUnlessTheLastCaughtANearlyEmptyCrawl(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	require.NoError(t, s.store.TakeSnapshots(t.Context(), false), "there is no census yet")
	require.NoError(t, s.publish(slices.Repeat([]agent{rated()}, 8)...))
	verdicts := 0
	for _, step := range []struct {
		hoursLater, verdicts, want int
	}{{23, 1, 0}, {2, 1, 1}, {1, 3, 1}, {24, 3, 2}, {25, 6, 2}, {142, 6, 2}, {2, 6, 3}} {
		s.exec(`UPDATE censuses SET published_at = published_at - make_interval(hours => $1)`, step.hoursLater)
		s.exec(`UPDATE snapshots SET taken_at = taken_at - make_interval(hours => $1)`, step.hoursLater)
		for ; verdicts < step.verdicts; verdicts++ {
			s.judge(verdicts, standing{rungs: "tfffffffff", tier: api.TierRegistered})
		}
		var processes errgroup.Group
		for range 2 {
			processes.Go(func() error { return s.store.TakeSnapshots(t.Context(), false) })
		}
		require.NoError(t, processes.Wait())
		require.Len(t, s.snapshots(t), step.want, "%+v", step)
	}
}

func TestTheLastEightSnapshotsAreKeptUntilTheirCensusIsForgotten(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	require.NoError(t, s.publish(rated()))
	for range 9 {
		require.NoError(t, s.store.TakeSnapshots(t.Context(), true))
	}
	kept := s.snapshots(t)
	require.Equal(t, []any{8, uint64(9), uint64(2)}, []any{len(kept), kept[0].ID, kept[7].ID})
	s.Refused(t, root+"/snapshots/1/agents.csv", http.StatusNotFound, "snapshot_not_found", "last 8")
	require.Equal(t, 8*18, s.rows(t, "snapshot_chunks"))

	s.exec(`ALTER TABLE snapshot_files ADD CHECK (name <> 'standings.csv') NOT VALID`)
	require.ErrorContains(t, s.store.TakeSnapshots(t.Context(), true), "store standings.csv")
	require.Equal(t, kept, s.snapshots(t), "one that fails drops none, and does not show")

	s.exec(`DELETE FROM census_registries`)
	require.Zero(t, s.rows(t, "snapshot_chunks"))
}
