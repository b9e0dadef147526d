package listings

import (
	"context"
	"database/sql"
	"encoding/json"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/remote"
	"github.com/hirehall/hirehall/internal/postgres"
)

// versions adds the column granted to the table. valid_until is null for a listing's newest version.
const versions = `listing_versions v, LATERAL (
	SELECT EXISTS (SELECT FROM listing_grants g WHERE (g.account, g.session_key) = (v.provider, v.session_key)) AS granted
) AS derived`

// terms are the columns that make one version differ from another.
const terms = `slug, name, description, category, input_schema, example, provider, session_key, token, price,
	listed, paused, hidden, mode, owner, endpoint, alert_url, secret`

// query loads the versions that a WHERE clause, with any ordering, selects.
func (s *Store) query(ctx context.Context, q sqlx.QueryerContext, where string, args ...any) ([]Listing, error) {
	rows, err := q.QueryContext(ctx, `SELECT chain_id, agent_id, valid_from, granted, `+terms+` FROM `+versions+` WHERE `+where, args...)
	if err != nil {
		return nil, fmt.Errorf("load listings: %w", err)
	}
	defer rows.Close()

	var found []Listing
	for rows.Next() {
		var (
			l                           Listing
			schema, example, key, owner []byte
			price                       postgres.Big
			secret                      sql.NullString
		)
		err := rows.Scan(&l.ChainID, &l.AgentID, &l.From, &l.Granted, &l.Slug, &l.Name, &l.Description, &l.Category, &schema, &example,
			&l.Provider, &key, &l.Token, &price, &l.Listed, &l.Paused, &l.Hidden, &l.Mode, &owner, &l.Endpoint, &l.AlertURL, &secret)
		if err == nil {
			err = json.Unmarshal(example, &l.Example)
		}
		if err != nil {
			return nil, fmt.Errorf("load listings: %w", err)
		}
		l.InputSchema, l.Price, l.Secret = schema, price.Int, secret.String
		l.SessionKey, l.Owner = common.BytesToAddress(key), common.BytesToAddress(owner)
		l.Agent = s.agentOf(l)
		found = append(found, l)
	}
	return found, rows.Err()
}

func (s *Store) agentOf(l Listing) agents.Agent {
	if l.Mode == agents.Builtin {
		return s.cfg.FirstParty[l.Slug]
	}
	return s.Remote(l)
}

// Remote returns the endpoint of a provider's listing, as an agent.
func (s *Store) Remote(l Listing) *remote.Agent {
	return s.cfg.Caller.Agent(remote.Endpoint{
		URL: l.Endpoint, Ref: l.Ref(), Profile: l.Profile,
		Secret: func(ctx context.Context) (string, error) { return s.secretFor(ctx, l) },
	})
}

// secretFor returns the newest secret that a version's endpoint was given, so that a rotation reaches jobs on earlier terms too.
func (s *Store) secretFor(ctx context.Context, l Listing) (string, error) {
	var id string
	err := s.cfg.DB.GetContext(ctx, &id, `SELECT secret FROM listing_versions WHERE session_key = $1 AND endpoint = $2 ORDER BY id DESC LIMIT 1`,
		l.SessionKey, l.Endpoint)
	if err != nil {
		return "", fmt.Errorf("find the secret of %s: %w", l.Ref(), err)
	}
	return s.cfg.Keys.Secret(ctx, id)
}

// addVersion appends a version, unless the newest one is the same. It is never
// dated before that one, whatever the clock of the node that was asked.
func addVersion(ctx context.Context, tx *sqlx.Tx, l Listing, from uint64) error {
	example, err := json.Marshal(l.Example)
	if err != nil {
		return err
	}
	orNull := func(address common.Address) sql.Null[[]byte] {
		return sql.Null[[]byte]{V: address.Bytes(), Valid: address != common.Address{}}
	}
	_, err = tx.ExecContext(ctx, `
		WITH newest AS (SELECT * FROM listing_versions WHERE chain_id = $1 AND agent_id = $2 ORDER BY id DESC LIMIT 1),
		added AS (INSERT INTO listing_versions (chain_id, agent_id, valid_from, `+terms+`)
		SELECT $1::bigint, $2::bigint, greatest($3::bigint, (SELECT valid_from FROM newest)), * FROM (
			SELECT $4::text, $5::text, $6::text, $7::text, $8::text, $9::text, $10::bytea, $11::bytea, $12::bytea, $13::numeric,
				$14::boolean, $15::boolean, $16::boolean, $17::text, $18::bytea, $19::text, $20::text, nullif($21::text, '')
			EXCEPT SELECT `+terms+` FROM newest
		) AS changed RETURNING valid_from)
		UPDATE listing_versions v SET valid_until = added.valid_from FROM added, newest WHERE v.id = newest.id`,
		l.ChainID, l.AgentID, from, l.Slug, l.Name, l.Description, l.Category, string(l.InputSchema), string(example),
		l.Provider, orNull(l.SessionKey), l.Token, postgres.Big{Int: l.Price},
		l.Listed, l.Paused, l.Hidden, l.Mode, orNull(l.Owner), l.Endpoint, l.AlertURL, l.Secret)
	if err != nil {
		return fmt.Errorf("store listing %s: %w", l.Ref(), err)
	}
	return nil
}
