package wallets

import (
	"context"
	"encoding/json"
	"fmt"
	"math/big"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/bap578"
)

const (
	// claimOf is the first BAP-578 claim of a registration r.
	claimOf = `(jsonb_path_query_first(r.reading, '$.services[*] ? (@.kind == "bap578").endpoint') #>> '{}')`
	// maxTokenURI is in bytes. A longer one is left out, since part of a URI is of no use.
	maxTokenURI = 4096
	// lastDate is the end of the year 9999, after which JSON has no dates.
	lastDate = 253402300799
)

func (c Chain) tokenContracts() []byte {
	return fingerprint(c.Identity, c.Bap578Collection, c.Bap578Registrar)
}

type claim struct {
	bap578.Claim
	text string
}

// readTokens checks each BAP-578 claim daily, and as soon as it changes.
func (f *follower) readTokens(ctx context.Context, p pass) error {
	var rows []struct {
		Agent uint64
		Text  string
	}
	err := f.cfg.DB.SelectContext(ctx, &rows, `
		SELECT r.agent_id AS agent, `+claimOf+` AS text FROM registrations r
		LEFT JOIN wallet_bap578 t ON (t.chain_id, t.agent_id, t.contracts, t.claim) = (r.chain_id, r.agent_id, $2, `+claimOf+`)
		WHERE r.chain_id = $1 AND r.reading @> '{"services": [{"kind": "bap578"}]}' AND (t.read_at IS NULL OR t.read_at < $3)
		ORDER BY t.read_at NULLS FIRST`,
		f.ChainID, f.tokenContracts(), p.stale(day))
	if err != nil {
		return fmt.Errorf("find the BAP-578 claims that are due: %w", err)
	}
	var due []claim
	for _, row := range rows {
		if token, ok := bap578.ParseToken(row.Text); ok {
			due = append(due, claim{bap578.Claim{Agent: row.Agent, Token: token}, row.Text})
		}
	}
	return inChunks(p, due, 20, func(claims []claim) error { return f.readClaims(ctx, claims) })
}

func (f *follower) readClaims(ctx context.Context, claims []claim) error {
	asked := make([]bap578.Claim, len(claims))
	for i, c := range claims {
		asked[i] = c.Claim
	}
	readings, err := bap578.Deployment{ChainID: f.ChainID, Collection: f.Bap578Collection, Registrar: f.Bap578Registrar}.Read(ctx, f.Client, asked)
	if err != nil {
		return err
	}
	var (
		now              = time.Now()
		agents           []uint64
		texts, documents pq.StringArray
	)
	for i, c := range claims {
		shown := showToken(c.Token, readings[i])
		shown.CheckedAt = new(now.UTC().Truncate(time.Second))
		document, err := json.Marshal(shown)
		if err != nil {
			return err
		}
		agents, texts, documents = append(agents, c.Agent), append(texts, c.text), append(documents, string(document))
	}
	return postgres.InTx(ctx, f.cfg.DB, func(tx *sqlx.Tx) error {
		_, err := tx.ExecContext(ctx, `
			INSERT INTO wallet_bap578 (chain_id, agent_id, contracts, claim, reading, read_at)
			SELECT $1, agent_id, $5, claim, reading, $6 FROM unnest($2::bigint[], $3::text[], $4::jsonb[]) AS t (agent_id, claim, reading)
			ON CONFLICT (chain_id, agent_id) DO UPDATE SET (contracts, claim, reading, read_at)
				= (excluded.contracts, excluded.claim, excluded.reading, excluded.read_at)`,
			f.ChainID, pq.Array(agents), texts, documents, f.tokenContracts(), now)
		if err != nil {
			return fmt.Errorf("store BAP-578 readings: %w", err)
		}
		return f.cfg.Changed(ctx, tx, f.ChainID, agents)
	})
}

func showToken(token bap578.Token, r bap578.Reading) *api.Bap578 {
	shown := &api.Bap578{
		ChainID: token.ChainID, Collection: token.Collection.Hex(), TokenID: token.ID.String(),
		Detected: r.Detected, Attributed: r.Attributed,
	}
	if uri := r.URI; uri != nil && *uri != "" && len(*uri) <= maxTokenURI && utf8.ValidString(*uri) && !strings.Contains(*uri, "\x00") {
		shown.TokenURI = uri
	}
	if s := r.State; s != nil {
		shown.State = &api.Bap578State{
			Status:  [...]string{"active", "paused", "terminated", "unknown"}[min(s.Status, 3)],
			Balance: s.Balance.String(), Owner: s.Owner.Hex(), Logic: s.Logic.Hex(), LastAction: dateOf(s.LastAction),
		}
	}
	if m := r.Metrics; m != nil {
		shown.Activity = &api.Bap578Activity{
			Actions: m.Actions.String(), Successes: m.Successes.String(), Trades: m.Trades.String(), Pnl: m.Pnl.String(),
			Interactions: m.Interactions.String(), Positions: m.Positions.String(), LastActive: dateOf(m.LastActive),
		}
	}
	return shown
}

// dateOf returns nil for 0, and for a number that is no date.
func dateOf(seconds *big.Int) *time.Time {
	if seconds.Sign() == 0 || seconds.Cmp(big.NewInt(lastDate)) > 0 {
		return nil
	}
	return new(time.Unix(seconds.Int64(), 0).UTC())
}
