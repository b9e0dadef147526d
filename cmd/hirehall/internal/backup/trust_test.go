package backup_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/internal/postgres/pgtest"
	"github.com/hirehall/hirehall/migrations"
)

// observations are a row for each table of trust. Those with an identity column can be added again.
var observations = []struct {
	table, values string
	hasIdentity   bool
}{
	{"census_registries", `(chain_id, identity, reputation) VALUES (56, '\x01', '\x02')`, false},
	{"registry_details", `(chain_id, agent_id, uri) VALUES (56, 0, '\x00ff')`, false},
	{"crawl_hosts", `(host) VALUES ('a.test')`, false},
	{"crawl_robots", `(origin, rules, expires_at) VALUES ('https://a.test', E'Disallow: /\n', now())`, false},
	{"crawl_opt_outs", `(host) VALUES ('b.test')`, false},
	{"crawl_targets", `(kind, url, host) SELECT 'a2a', 'https://a.test/' || count(*), 'a.test' FROM crawl_targets`, true},
	{"probes", `(target_id, kind, url, at, outcome, status, latency_ms, finding) VALUES (1, 'a2a', '', now(), 'ok', 200, 1, '{"fetchedUrl": "https://a.test"}')`, true},
	{"registrations", `(chain_id, agent_id, name, reading, revision) VALUES (56, 0, 'Zoë', '{"services": [{"kind": "a2a"}]}', 1)`, false},
	{"registration_endpoints", `VALUES (56, 0, 1, 0)`, false},
	{"registration_cursors", `SELECT 56, max(revision) FROM registry_details`, false},
	{"registration_news", `(target_id, differs) VALUES (1, true)`, true},
	{"registration_reads", `VALUES (56, 0)`, false},
	{"registration_rechecks", `VALUES (56, 0, now())`, false},
	{"wallet_balances", `VALUES (56, '\x03', 0.1::float8 + 0.2, false, false, now())`, false},
	{"wallet_usages", `VALUES (56, '\x03', 1, '\x01', 1, now())`, false},
	{"wallet_groups", `(chain_id, tokens, to_block, to_time, span) VALUES (56, '', 1, now(), 1)`, true},
	{"wallet_windows", `(chain_id, address, group_id, from_block, from_time) SELECT 56, '\x03', id, 1, now() FROM wallet_groups`, false},
	{"wallet_flows", `VALUES (56, '\x03', '\x04', current_date, 1, 1e77 + 1, 0, 0, 1, now())`, false},
	{"wallet_peers", `VALUES (56, '\x03', true, '\x04', now())`, false},
	{"wallet_bap578", `VALUES (56, 0, '', 'a claim', '{}', now())`, false},
	{"wallet_validations", `VALUES (56, 0, '', 1, now())`, false},
	{"standings", `(chain_id, agent_id, formula_version, computed_at, rungs, level, gated, endpoint_proven, served_categories, declared_categories, reviews, paid_reviews, grounds)
		VALUES (56, 0, '1', now(), 'ttuuuuuuuu', 1, false, false, '{grid}', '{}', 0, 0, '{"a": "\u0000"}')`, false},
	{"standings_due", `(chain_id, agent_id) VALUES (56, 0)`, true},
	{"standings_rotation", `VALUES (56)`, false},
	{"studies", `(chains, ran_at, report) VALUES ('{56}', now(), '{}')`, true},
	{"study_rows", `SELECT id, 56, 0, 'a.test', 'ok_json', true FROM studies`, false},
	{"snapshots", `(chain_id, taken_at) VALUES (56, now())`, true},
	{"snapshot_files", `SELECT id, 'a.csv', 1, '\x05', '{}' FROM snapshots`, false},
	{"snapshot_chunks", `SELECT id, 'a.csv', 0, '\x1f8b00' FROM snapshots`, false},
	{"bazaar_catalogs", `(name, kind) VALUES ('main', 'cdp')`, false},
	{"bazaar_resources", `(catalog, key, url, tool, domain, type, description, method, input, template, first_seen, digest)
		SELECT 'main', int8send(count(*)), 'https://a.test/', '', 'a.test', 'http', 'Zoë', 'GET', '{"method": "GET"}', false, now(), -1 FROM bazaar_resources`, true},
	{"bazaar_offers", `VALUES (1, 0, 'exact', 'exact', 'base', '0xa', '0xb', '350000000000000000000')`, false},
	{"bazaar_changes", `(resource_id, at, event, offers) VALUES (1, now(), 'listed', '[]')`, true},
	{"bazaar_representatives", `(domain, url, method, template, target_id, since, until) VALUES ('a.test', 'https://a.test/', 'GET', false, 1, now(), now())`, true},
	{"rating_rounds", `(rated_at, version, domains, rated, grades, not_rated, rho, correlated) VALUES (now(), '1', 1, 1, '{}', '{}', 0.1::float8 + 0.2, 3)`, true},
	{"ratings", `(round_id, domain, rated_at, version, url, method, score, probes, valid, dynamic_pricing, failed_checks, resources)
		VALUES (1, 'a.test', now(), '1', 'https://a.test/', 'GET', 92.4, 60, 60, false, '{https}', 1)`, false},
	{"media", `(uri_hash, media_type, body) VALUES ('\x06', 'image/png', '\x8900')`, false},
}

func TestObservationsAreRestoredWithTheirIdsAndTriggers(t *testing.T) {
	t.Parallel()
	from, url := used(t, migrations.Latest())
	for _, o := range observations {
		from.MustExecContext(t.Context(), `INSERT INTO `+o.table+` `+o.values)
	}
	// A restore that numbered the rows anew would give this one revision 1.
	from.MustExecContext(t.Context(), `UPDATE registry_details SET revision = DEFAULT; UPDATE registration_cursors SET revision = 2`)
	path := save(t, url)
	to, url := pgtest.New(t)
	_, err := restore(t, path, to, url)
	require.NoError(t, err)

	for _, o := range observations {
		row := `SELECT t::text FROM ` + o.table + ` t`
		require.Equal(t, text(t, from, row), text(t, to, row), o.table)
		if o.hasIdentity {
			require.Equal(t, "2", text(t, to, `INSERT INTO `+o.table+` `+o.values+` RETURNING id`), o.table)
		}
	}
	require.Equal(t, "3", text(t, to, `INSERT INTO registry_details (chain_id, agent_id) VALUES (56, 1) RETURNING revision`), "the resolver's cursor must be behind it")

	to.MustExecContext(t.Context(), `DELETE FROM census_registries`)
	for _, table := range []string{"registrations", "registration_endpoints", "registration_reads", "standings", "snapshot_chunks"} {
		require.Equal(t, "0", text(t, to, `SELECT count(*) FROM `+table), table)
	}
}
