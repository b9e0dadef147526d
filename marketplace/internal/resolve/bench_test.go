package resolve

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/internal/postgres/cluster"
	"github.com/hirehall/hirehall/marketplace/internal/standing"
	"github.com/hirehall/hirehall/migrations"
)

var benchAgents = flag.Int("agents", 341_494, "how many registrations BenchmarkResolve stores")

// BenchmarkResolve times one run over a first census, into a database with fsync on and every index in place.
//
//	go test -run '^$' -bench Resolve -benchtime 1x ./marketplace/internal/resolve
func BenchmarkResolve(b *testing.B) {
	ctx := b.Context()
	dir, err := os.MkdirTemp("", "resolve-") //nolint:usetesting // as root, the cluster's account could not enter the test's own
	require.NoError(b, err)
	defer os.RemoveAll(dir)
	running, err := cluster.Start(ctx, cluster.Options{Dir: dir})
	require.NoError(b, err)
	defer func() { require.NoError(b, running.Stop()) }()
	db, err := postgres.Open(ctx, running.URL())
	require.NoError(b, err)
	defer db.Close()
	require.NoError(b, migrations.Apply(ctx, db))

	ids, maker := make([]int, *benchAgents), newMaker()
	for i := range ids {
		ids[i] = i
	}
	require.NoError(b, postgres.InTx(ctx, db, func(tx *sqlx.Tx) error {
		return postgres.Copy(ctx, tx, "registry_details (chain_id, agent_id, uri, uri_size)", ids, func(id int) []any {
			uri := maker.uri(id)
			return []any{56, id, []byte(uri), len(uri)}
		})
	}))
	db.MustExecContext(ctx, `ANALYZE registry_details`) // as the census does
	resolver := New(Config{DB: db, Registries: []Registry{{Deployment: deployment}}, Changed: standing.Mark})

	for b.Loop() {
		db.MustExecContext(ctx, `TRUNCATE registrations, registration_endpoints, registration_cursors, crawl_targets, standings_due`)
		require.NoError(b, resolver.Run(ctx))
	}

	var stored, targets int
	require.NoError(b, db.QueryRowContext(ctx, `
		SELECT count(*), (SELECT count(*) FROM crawl_targets) FROM registrations WHERE bucket = 'ok_json' AND name IS NOT NULL`).Scan(&stored, &targets))
	require.Equal(b, len(ids), stored)
	each := b.Elapsed() / time.Duration(b.N)
	b.ReportMetric(each.Seconds(), "s/census")
	b.ReportMetric(float64(targets), "targets")
	require.Less(b, each, 2*time.Minute)
}

// A maker invents registrations, with words as unevenly common as a language's.
type maker struct {
	words  *rand.Zipf
	packer *gzip.Writer
}

func newMaker() maker {
	return maker{rand.NewZipf(rand.New(rand.NewPCG(8004, 56)), 1.1, 2, 50_000), gzip.NewWriter(nil)}
}

func (m maker) text(words int) string {
	parts := make([]string, words)
	for i := range parts {
		for n := m.words.Uint64() + 20; n > 0; n /= 20 {
			parts[i] += string([]byte{"bcdfghjklmnpqrstvwxz"[n%20], "aeiou"[n%5]})
		}
	}
	return strings.Join(parts, " ")
}

// uri is base64 of a name and two sentences. A quarter have three services, two of them their own, and a tenth are gzipped.
func (m maker) uri(id int) string {
	services := ""
	if id%4 == 0 {
		services = fmt.Sprintf(`{"name":"web","endpoint":"https://h%[1]d.test"},`+
			`{"name":"A2A","endpoint":"https://h%[1]d.test/{agentId}/card","a2aSkills":["check-loan","plan-grid","find-yield"]},`+
			`{"name":"MCP","endpoint":"https://h%[1]d.test/%[2]d/mcp","mcpTools":["getPrice","getBorrowAPR","addLiquidity","collectFees"]}`, id%2000, id)
	}
	file := fmt.Appendf(nil, `{"type":"https://eips.ethereum.org/EIPS/eip-8004#registration-v1","name":"%s %d","description":"%s. %s.",`+
		`"image":"https://pictures.test/%[2]d.png","services":[%[5]s],"active":true,"x402Support":false,"supportedTrust":["reputation"]}`,
		m.text(2), id, m.text(14), m.text(11), services)
	if id%10 != 0 {
		return "data:application/json;base64," + base64.StdEncoding.EncodeToString(file)
	}
	var packed bytes.Buffer
	m.packer.Reset(&packed)
	_, _ = m.packer.Write(file)
	m.packer.Close()
	return "data:application/json;enc=gzip;level=6;base64," + base64.StdEncoding.EncodeToString(packed.Bytes())
}
