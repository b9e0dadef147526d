//go:build interop

package main

import (
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/doctor"
	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/internal/bindings"
	"github.com/hirehall/hirehall/internal/postgres/pgtest"
	"github.com/hirehall/hirehall/internal/rpctest"
)

// diagnose runs doctor, and holds it to what it promises of any config.
func diagnose(t *testing.T, path string) map[string]doctor.Finding {
	t.Helper()
	var out strings.Builder
	code := run(t.Context(), []string{"doctor", "--json", "--config", path}, nil, &out, t.Output())
	require.NotContains(t, out.String(), setupAPIKey)
	require.NotRegexp(t, "[0-9a-f]{64}", out.String())
	findings, failed := map[string]doctor.Finding{}, false
	for _, f := range decode[struct{ Checks []doctor.Finding }](t, []byte(out.String())).Checks {
		findings[f.Check], failed = f, failed || f.Status == doctor.Fail
		require.Equal(t, f.Status == doctor.OK, f.Remedy == "", f)
	}
	require.Equal(t, failed, code == 1)
	return findings
}

func testDoctor(t *testing.T, o *setupRig) { //nolint:thelper // it is a test's body
	findings := diagnose(t, o.path)
	require.Greater(t, len(findings), 50)
	for _, f := range findings {
		require.Equal(t, doctor.OK, f.Status, f)
	}

	type symptom struct {
		check          string
		status         doctor.Status
		detail, remedy string
	}
	expect := func(breakIt func(*config.Config), symptoms ...symptom) {
		t.Helper()
		cfg, path := o.cfg, filepath.Join(t.TempDir(), "broken.toml")
		cfg.Listings, cfg.Registries = slices.Clone(cfg.Listings), slices.Clone(cfg.Registries)
		breakIt(&cfg)
		require.NoError(t, cfg.Save(path, ""))
		findings := diagnose(t, path)
		for _, want := range symptoms {
			got := findings[want.check]
			require.Equal(t, want.status, got.Status, "%s: %v", want.check, got)
			require.Contains(t, got.Detail, want.detail)
			require.Contains(t, got.Remedy, want.remedy)
		}
	}
	// faulty returns the URL of a node that answers the calls of one method whose parameters hold a text.
	faulty := func(method, text string, answer rpctest.Answer) string {
		node := rpctest.NewProxy(t, o.devnet.Escrow.URL())
		node.Intercept(func(call rpctest.Call) *rpctest.Answer {
			if call.Method == method && strings.Contains(setupParams(call), text) {
				return &answer
			}
			return nil
		})
		return node.URL() + "/" + setupAPIKey
	}
	refusal := rpctest.Answer{Error: &rpctest.Error{Code: -32000, Message: "not on the plan of " + setupAPIKey}}
	stranger := func(role string) config.Key { return config.KeyOf(devnet.Key("stranger " + role)) }
	const fail, warn = doctor.Fail, doctor.Warn

	o.devnet.Escrow.Pause() // so that this log stays a recent one
	require.NoError(t, o.devnet.Fund(t.Context(), common.Address{0xbb}))
	expect(func(c *config.Config) {
		c.Escrow.RPCURLs = []string{
			o.devnet.Market.URL(),
			faulty("eth_getLogs", "", refusal),
			faulty("eth_getLogs", "", rpctest.Answer{Result: []any{}}),
			faulty("eth_getBlockReceipts", "", refusal),
			faulty("eth_getBlockByNumber", "finalized", refusal),
			faulty("eth_call", "602a6000", refusal),
			faulty("eth_getCode", "", rpctest.Answer{Status: http.StatusBadRequest}),
			faulty("eth_getBlockByNumber", "latest", rpctest.Answer{Result: map[string]any{
				"number": "0x1", "timestamp": "0x1", "hash": common.Hash{1}, "parentHash": common.Hash{2},
			}}),
		}
		c.Escrow.PublicRPCURL = o.node.URL()
		c.Relay.Key, c.Sponsor.Key, c.EncryptionKey = stranger("relay"), stranger("sponsor"), stranger("encryption").Secret
		c.Listings[0].SessionKey, c.Listings[1].Example, c.Listings[2].Agent = stranger("session"), "987654321", c.Listings[3].Agent
	},
		symptom{"config", fail, "repeats the slug or the agent", "Edit the config"},
		symptom{"escrow.rpc_urls[0] chain id", fail, "serves chain 31356", "a working node of chain 31397"},
		symptom{"escrow.rpc_urls[1] logs", warn, "not on the plan", "eth_getLogs"},
		symptom{"escrow.rpc_urls[2] logs", warn, "falsely", "eth_getLogs"},
		symptom{"escrow.rpc_urls[3] block receipts", warn, "not on the plan", "eth_getBlockReceipts"},
		symptom{"escrow.rpc_urls[4] finalized", warn, "not on the plan", "finalized tag"},
		symptom{"escrow.rpc_urls[5] creation calls", warn, "not on the plan", "no recipient"},
		symptom{"escrow.rpc_urls[6] batches", fail, "HTTP 400", "JSON-RPC batches"},
		symptom{"escrow.rpc_urls[7] head", fail, "old", "keeps up"},
		symptom{"escrow.public_rpc_url CORS", fail, "does not let pages", "other origins"},
		symptom{"relay balance", fail, "holds 0 dBNB", "Send it 0.03 dBNB"},
		symptom{"sponsor tokens", fail, "too little", "Send it 10 "},
		symptom{"sponsor account", fail, "not delegated", "hirehall setup"},
		symptom{"health session", fail, "missing", "hirehall setup"},
		symptom{"rebalance example", fail, "no position", "example"},
		symptom{"grid identity", fail, "not the listing's provider", "agent line"},
		symptom{"public_url", fail, "another Hirehall", "DNS"},
		symptom{"encryption key", fail, "encryption key", "Restore"},
	)
	o.devnet.Escrow.Resume()

	other := httptest.NewServer(http.NotFoundHandler())
	defer other.Close()
	expect(func(c *config.Config) {
		c.Escrow.Commerce, c.Escrow.Orchestrator, c.Registries[0].Reputation = config.Address{1}, c.Escrow.Token, c.Escrow.Token
		c.PublicURL = other.URL
	},
		symptom{"escrow.commerce code", fail, "no contract", "Correct the address"},
		symptom{"escrow contracts", fail, "not a commerce contract", "Correct the address"},
		symptom{"account contracts", fail, "", "Correct the address"},
		symptom{"registries[0] contracts", fail, "not a Reputation registry", "Correct the address"},
		symptom{"keeper balance", doctor.OK, "", ""},
		symptom{"public_url", fail, "no Hirehall", "DNS"},
		symptom{"database escrow", fail, "holds the jobs of", "for each escrow"},
	)

	db, database := pgtest.New(t)
	db.MustExec(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, true)`)
	whitelist := func(listed bool) {
		o.owner().call(o.escrow.Router, bindings.NewRouter().PackSetPolicyWhitelist(o.escrow.Policy, listed))
	}
	whitelist(false)
	expect(func(c *config.Config) {
		c.DatabaseURL = database
		c.Escrow.RPCURLs = []string{faulty("eth_getStorageAt", "", rpctest.Answer{Result: common.Hash{31: 0xdd}})}
	},
		symptom{"escrow contracts", fail, "does not whitelist", "preset"},
		symptom{"escrow.router code", fail, "which has no code", "Correct the address"},
		symptom{"database schema", fail, "newer", "Upgrade"},
	)
	whitelist(true)

	db.MustExec(`DROP TABLE goose_db_version`)
	expect(func(c *config.Config) { c.DatabaseURL = database }, symptom{"database schema", doctor.OK, "empty", ""})
	var migrated bool
	require.NoError(t, db.Get(&migrated, `SELECT to_regclass('goose_db_version') IS NOT NULL`))
	require.False(t, migrated)

	expect(func(c *config.Config) {
		c.Escrow.RPCURLs, c.DatabaseURL = []string{other.URL + "/" + setupAPIKey}, "postgres://me:"+setupAPIKey+"/@nowhere"
	},
		symptom{"sessions", fail, "not checked", "unknown"},
		symptom{"database", fail, "malformed", "database_url"},
		symptom{"yield example", doctor.OK, "", ""},
	)
}
