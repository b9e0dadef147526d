//go:build interop

package main

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"
)

func pruneExec(t *testing.T, s *stack, statement string, args ...any) {
	t.Helper()
	_, err := s.db.ExecContext(t.Context(), statement, args...)
	require.NoError(t, err)
}

func pruneCount(t *testing.T, s *stack, rows string, args ...any) (count int) {
	t.Helper()
	require.NoError(t, s.db.GetContext(t.Context(), &count, `SELECT count(*) FROM `+rows, args...))
	return count
}

// agedRows are made up, beside the real ones. Jobs 9001 and 9002 ended long ago, and 9003 just now.
const agedRows = `
	UPDATE relay_transactions SET created_at = now() - interval '31 days';
	INSERT INTO relay_transactions (sender, nonce, label, state, block, created_at)
	SELECT '\x01', n, CASE n WHEN 1 THEN 'submit %[1]d' ELSE 'submit 9001' END, CASE n WHEN 2 THEN 'pending' ELSE 'final' END, 1,
		now() - CASE n WHEN 3 THEN interval '29 days' ELSE interval '31 days' END
	FROM generate_series(1, 1200) n;
	INSERT INTO relay_intents SELECT id, '\x02', nonce, 1 FROM relay_transactions WHERE sender = '\x01' AND nonce BETWEEN 101 AND 200;

	INSERT INTO jobs (id, status, client, provider, evaluator, hook, description, token, budget, expired_at, submitted_at, deliverable, policy,
		dispute_window, disputed, votes, upheld, created_after, block, changed_at, final, anchored, timeline, promised)
	SELECT n, 'completed', client, client, evaluator, hook, description, token, budget, expired_at, submitted_at, deliverable, policy,
		dispute_window, false, 0, false, 0, block, CASE n WHEN 9003 THEN changed_at ELSE 1 END, true, true, timeline,
		CASE n WHEN 9001 THEN sha256('') ELSE deliverable END
	FROM jobs, generate_series(9001, 9003) n WHERE id = %[1]d;
	INSERT INTO deliveries (job_id, stage, manifest) VALUES (9001, 'ended', 'unused'), (9002, 'ended', 'on chain');
	UPDATE deliveries SET updated_at = now() - interval '1 year';
	INSERT INTO seller_results (job_id, deliverable, manifest)
	SELECT id, deliverable, repeat('x', CASE id WHEN 9002 THEN 65536 ELSE 65537 END)::bytea FROM jobs WHERE id > 9000;
	INSERT INTO keeper_courtesies SELECT 9000 + n, '1:1', block_time / 86400 - n FROM ledger_cursor, unnest(ARRAY[0, 9]) n;

	INSERT INTO sponsored_hires (id, visitor, request_hash, provider, description, price, state, created_at)
	SELECT days, '', '', '', '', 1, 'failed', now() - days * interval '1 day' FROM unnest(ARRAY[29, 31]) days;
	INSERT INTO claim_challenges (nonce, chain_id, agent_id, address, message, expires_at)
	SELECT n, 1, 1, '', '', now() + CASE n WHEN 1 THEN interval '10 minutes' ELSE -n * interval '1 second' END
	FROM generate_series(1, 10600) n;
	INSERT INTO claim_tokens SELECT 'old', id, now() - interval '2 days' FROM claims;
	INSERT INTO admin_intents (id, action, account, session_key, signer, body, free, created_at, sent_at, final)
	SELECT name, 'grant', '', session_key, '', '', name = 'free', now() - interval '8 days', CASE WHEN name <> 'unsent' THEN now() - interval '8 days' END, true
	FROM claims, unnest(ARRAY['free', 'paid', 'unsent']) name;
	INSERT INTO censuses (chain_id, identity, agents, from_block, to_block, measured_at, published_at)
	SELECT 1, '', n, 1, 1, now(), date_trunc('day', now(), 'UTC') - hours * interval '1 hour'
	FROM unnest(ARRAY[100000, 99000, 239, 238, 23, 22]) WITH ORDINALITY AS ago (hours, n) ORDER BY n`

// checkPruning needs a provider with a listing, and a first job that is submitted.
func checkPruning(t *testing.T, s *stack, p *seller, buyer wallet) {
	t.Helper()
	live := buyer.hire()
	s.awaitStage(live, "submitted")
	pruneExec(t, s, fmt.Sprintf(agedRows, live))
	rotated, err := s.api.RotateSecretWithResponse(t.Context(), p.ref, p.bearer)
	require.NoError(t, err)
	p.secret.Store(*rotated.JSON200.WebhookSecret)
	require.True(t, p.test().Passed)
	pruneExec(t, s, `UPDATE listing_versions SET valid_from = valid_from - 8 * 86400, valid_until = valid_until - 8 * 86400 WHERE mode = 'endpoint'`)
	pruneExec(t, s, `UPDATE jobs SET created_after = created_after - 9 * 86400 WHERE listing = $1`, p.ref)
	own := pruneCount(t, s, `relay_transactions WHERE label LIKE 'submit %' AND sender <> '\x01'`)

	s.runDuty("prune")
	for query, want := range map[string]string{
		`nonce FROM relay_transactions WHERE sender = '\x01' AND nonce NOT BETWEEN 151 AND 200`: "1 2 3 1200",
		`count(*) FROM relay_intents WHERE account = '\x02'`:                                    "50",
		`count(*) FROM relay_transactions WHERE label LIKE 'submit %' AND sender <> '\x01'`:     fmt.Sprint(own),
		`job_id FROM deliveries WHERE manifest IS NULL`:                                         "9001",
		`job_id FROM seller_results WHERE manifest IS NOT NULL`:                                 "9002 9003",
		`job_id FROM keeper_courtesies`:                                                         "9000",
		`id FROM sponsored_hires`:                                                               "29",
		`count(*) FROM claim_challenges WHERE chain_id = 1`:                                     "10001",
		`expires_at > now() FROM claim_tokens`:                                                  "true",
		`id FROM admin_intents`:                                                                 "free",
		`agents FROM censuses WHERE chain_id = 1`:                                               "2 4 5 6",
		`count(*) FROM listing_versions WHERE mode = 'endpoint'`:                                "2",
		`count(*) FROM secrets`:                                                                 "2",
	} {
		var got string
		require.NoError(t, s.db.GetContext(t.Context(), &got, `SELECT string_agg(v::text, ' ' ORDER BY v) FROM (SELECT `+query+`) AS kept (v)`), query)
		require.Equal(t, want, got, query)
	}

	s.advance(s.escrow.Window)
	s.eventually("every job to be settled", func() bool { return pruneCount(t, s, `jobs WHERE status = 'submitted'`) == 0 })
	s.runDuty("prune")
	require.Equal(t, 1, pruneCount(t, s, `listing_versions WHERE mode = 'endpoint'`), "no job can use the old version now")
	require.Equal(t, 1, pruneCount(t, s, `secrets`))
	pruneExec(t, s, `DELETE FROM jobs WHERE id > 9000; DELETE FROM relay_transactions WHERE sender = '\x01'`)
	s.awaitStage(buyer.hireAgent(p.ref, "pruned"), "submitted")
}
