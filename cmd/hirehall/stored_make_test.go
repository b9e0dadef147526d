//go:build interop

package main

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"fmt"
	"math/big"
	"net/http"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/backup"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/datadir"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/keyfile"
	"github.com/hirehall/hirehall/marketplace/api"
)

const demoNote = "Demo data, made on a devnet by .ci/promise. Its keys guard nothing. Never edit it."

// store writes what this build keeps to a new folder.
func store(t *testing.T, final string) {
	t.Helper()
	require.NoDirExists(t, final, "stored data is never replaced")
	dir, want := t.TempDir(), expectations{Note: demoNote, Manifests: map[uint64]common.Hash{}}

	s := newCastStack(t)
	for _, duty := range []string{"rate", "study", "snapshot"} {
		s.runDuty(duty)
	}
	p := s.newSeller()
	p.openShop(p.request())
	var secret string
	require.NoError(t, s.db.Get(&secret, `SELECT id FROM secrets`))
	want.Secrets = map[string]string{secret: p.secret.Load().(string)}
	stages := s.fillStages(p)
	for _, job := range s.jobs(api.ListJobsParams{}).Items {
		if job.ManifestURL != nil {
			want.Manifests[job.ID] = s.onChain(job.ID).Deliverable
		}
	}
	s.storeBackup(filepath.Join(dir, "backup"))

	cfg := s.cfg
	cfg.DatabaseURL, cfg.DataDir = "", "data"
	require.NoError(t, cfg.Save(filepath.Join(dir, "hirehall.toml"), "# "+demoNote+"\n"))
	require.NoError(t, datadir.Prepare(filepath.Join(dir, cfg.DataDir)))
	passphrase := filepath.Join(dir, "passphrase")
	require.NoError(t, os.WriteFile(passphrase, []byte("demo\n"), 0o600))
	key, keystore, err := keyfile.NewRing(unattended(), passphrase).Generate(t.Context(), "keystore.json")
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(filepath.Join(dir, "keystore.json"), keystore, 0o600))
	want.KeyAddress = addressOf(key)

	// The answers are the live server's, so a restore that lost something cannot match them.
	agent := fmt.Sprintf("%s/agents/%d", castRoutes, fetch[api.AgentPage](s.site, castRoutes+"/agents?tier=verified_live").Items[0].AgentID)
	for _, answer := range []storedAnswer{
		{Route: "/jobs", Pick: "items.#.{id,agent,buyer,provider,budget,status,stage,reason,sponsored,disputed,expiredAt,deliverable}"},
		{Route: "/jobs?status=completed", Pick: "items.#.timeline.#.{stage,at}"},
		{Route: "/listings/" + p.ref, Pick: "{ref,name,description,category,provider,price,example,session.address}"},
		{Route: castRoutes + "/stats", Pick: "{agents,agentsWithClients,relationships,distinctClients}"},
		{Route: castRoutes + "/agents?sort=id&limit=20", Pick: "items.#.{ref,owner,name,clients}"},
		{Route: agent, Pick: "{uri,wallet,level,tier,registration.bucket}"},
		{Route: agent + "/probes", Pick: "items.#.{id,kind,outcome}"},
		{Route: castRoutes + "/studies", Pick: "items.#.{id,salt,sampleSize}"},
		{Route: castRoutes + "/snapshots", Pick: "items.#.{id,takenAt}"},
		{Route: "/bazaar/resources?limit=5", Pick: "items.#.{id,catalog,url,domain}"},
		{Route: "/bazaar/ratings?limit=5", Pick: "{domains,rated,formulaVersion}"},
	} {
		answer.Want = s.pick(answer)
		require.NotEmpty(t, answer.Want, answer.Route)
		want.Answers = append(want.Answers, answer)
	}
	for _, job := range want.Answers[0].Want.([]any) {
		job := job.(map[string]any)
		require.Equal(t, stages[uint64(job["id"].(float64))], job["stage"], "job %v moved on while it was stored: try again", job["id"])
	}
	text, err := json.MarshalIndent(want, "", " ")
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(filepath.Join(dir, "expectations.json"), append(text, '\n'), 0o600))
	require.NoError(t, os.CopyFS(final, os.DirFS(dir)))
}

// fillStages leaves a job at every stage, and so with every status, and returns each job's.
func (s castStack) fillStages(p *seller) map[uint64]string {
	stages, buyer, h := map[uint64]string{}, s.newWallet(), s.newHaggler()
	reach := func(stage string, id uint64) uint64 {
		s.awaitStage(id, stage)
		stages[id] = stage
		return id
	}
	fund := func(agent string, provider common.Address, target string, budget *big.Int) uint64 {
		job := s.draft()
		job.Provider, job.Budget, job.Description = provider, budget, fmt.Sprintf(`{"agent":%q,"target":%q}`, agent, target)
		return buyer.fund(job).ID
	}
	underpay := func() uint64 { return fund("health", s.provider(), s.cfg.Listings[0].Example, big.NewInt(5e17)) }

	// Those that end come first, as time must pass for them.
	sponsored, problem := s.sponsored(api.SponsoredRequest{Agent: "health"})
	require.Nil(s.t, problem)
	haggled := buyer.hireAgent(h.ref, "a poem")
	h.submit(haggled, "Roses", "Roses")
	s.awaitJob(haggled, "collected", func(job api.Job) bool { return job.ManifestURL != nil })
	paid := []uint64{haggled, reach("submitted", sponsored.ID), reach("submitted", buyer.hireAgent(p.ref, "café 世界"))}
	disputed, lapsed := reach("submitted", buyer.hire()), reach("refused", underpay())
	buyer.choose(disputed, "dispute")
	require.NoError(s.t, s.devnet.Vote(s.t.Context(), disputed))
	reach("rejected", disputed)
	s.advance(s.escrow.Window + 3600)
	for _, id := range paid {
		reach("completed", id)
	}
	reach("expired", lapsed)

	reach("open", buyer.open())
	reach("submitted", buyer.hire())
	reach("refused", underpay())
	h.ahead.Store(int64(s.latest().Time) - time.Now().Unix())
	reach("funded", buyer.hireAgent(h.ref, "not yet"))
	uncollected := reach("funded", buyer.hireAgent(h.ref, "just now"))

	s.revokeHealthSession()
	reach("blocked", buyer.fund(s.draft()).ID)
	broadcast := setTrap(s.node, "eth_sendRawTransaction", "")
	reach("submitting", buyer.hireAgent(p.ref, "unsent"))
	s.eventually("the submit to be signed", broadcast.sprung.Load)

	p.answers(func(_ http.ResponseWriter, r *http.Request, _ hook) { <-r.Context().Done() })
	reach("working", fund(p.ref, p.account(), "slow", oneToken))
	// A job stays at the last two stages only while its work is put off.
	s.db.MustExec(`CREATE FUNCTION put_off() RETURNS trigger LANGUAGE plpgsql AS
		$$BEGIN NEW.state = 'scheduled'; NEW.scheduled_at = now() + interval '1 hour'; RETURN NEW; END$$;
		CREATE TRIGGER put_off BEFORE INSERT ON river_job FOR EACH ROW EXECUTE FUNCTION put_off()`)
	reach("queued", fund(p.ref, p.account(), "later", oneToken))
	h.submit(uncollected, "Violets", "Violets")
	reach("collecting", uncollected)
	return stages
}

// storeBackup unpacks a backup, so that it is text, and takes this machine's name out of it.
func (s castStack) storeBackup(dir string) {
	path := filepath.Join(s.t.TempDir(), "backup.zip")
	_, err := backup.Write(s.t.Context(), s.cfg.DatabaseURL, path)
	require.NoError(s.t, err)
	archive, err := zip.OpenReader(path)
	require.NoError(s.t, err)
	defer archive.Close()
	require.NoError(s.t, os.CopyFS(dir, archive))

	var worker []byte
	require.NoError(s.t, s.db.Get(&worker, `SELECT DISTINCT unnest(attempted_by) FROM river_job`))
	tables, err := filepath.Glob(filepath.Join(dir, "tables", "river_*"))
	require.NoError(s.t, err)
	for _, table := range tables {
		rows, err := os.ReadFile(table)
		require.NoError(s.t, err)
		require.NoError(s.t, os.WriteFile(table, bytes.ReplaceAll(rows, worker, []byte("demo")), 0o600))
	}
}
