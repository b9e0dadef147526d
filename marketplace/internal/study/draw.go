package study

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/contracts/registry"
	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/marketplace/api"
)

// A sample is one chain's part of a study.
type sample struct {
	chainID    uint64
	population uint64
	blocks     api.BlockRange
	// drawn is in the order of the draw. Once resolved, the first realised of them have an outcome.
	drawn    []subject
	realised int
}

// A subject is an agent that was drawn.
type subject struct {
	ID  uint64 `db:"agent_id"`
	URI []byte `db:"uri"`
	// Cut means that only the URI's start is stored. Bucket and Usable are then the resolver's, which read all of it.
	Cut    bool       `db:"cut"`
	Bucket api.Bucket `db:"bucket"`
	Usable bool       `db:"usable"`

	host string
	// keys are those of an object that is not usable, and otherwise nil.
	keys []string
}

// population selects the agents of chain $1, below id $2, whose URI is known and not blank.
const population = `
	FROM registry_details d LEFT JOIN registrations r USING (chain_id, agent_id)
	WHERE chain_id = $1 AND agent_id < $2 AND btrim(uri, '\x20090a0d'::bytea) <> '' AND (uri_size = length(uri) OR r.bucket IS NOT NULL)`

// ErrNotReady means that a sample would be of only a part of a registry.
var ErrNotReady = fault.New(fault.Unavailable, "census_incomplete", "not every agent's URI has been read yet, so a sample would be biased: try again once the census is whole")

// draw takes the agents with the lowest SHA-256 of salt:chainId:agentId.
func draw(ctx context.Context, db *sqlx.DB, r registry.Deployment, plan Plan) (sample, error) {
	s := sample{chainID: r.ChainID}
	var agents, described uint64
	err := db.QueryRowContext(ctx, `
		SELECT agents, from_block, greatest(to_block, details_block), (SELECT count(*) FROM registry_details WHERE chain_id = $1 AND agent_id < agents)
		FROM published_census($1) JOIN census_registries USING (chain_id, identity) WHERE identity = $2`,
		r.ChainID, r.Identity).Scan(&agents, &s.blocks.From, &s.blocks.To, &described)
	if errors.Is(err, sql.ErrNoRows) || err == nil && described < agents {
		return sample{}, fmt.Errorf("chain %d: %w", r.ChainID, ErrNotReady)
	}
	if err == nil {
		err = db.GetContext(ctx, &s.population, `SELECT count(*) `+population, r.ChainID, agents)
	}
	if err == nil {
		err = db.SelectContext(ctx, &s.drawn, `
			SELECT agent_id, uri, uri_size > length(uri) AS cut, coalesce(r.bucket, '') AS bucket,
				(r.bucket = 'ok_json' AND r.reading @> '{"usable": true}') IS TRUE AS usable `+population+`
			ORDER BY sha256($3::bytea || convert_to(':' || chain_id || ':' || agent_id, 'UTF8')) LIMIT $4`,
			r.ChainID, agents, []byte(plan.Salt), plan.Size)
	}
	if err != nil {
		return sample{}, fmt.Errorf("draw a sample of chain %d: %w", r.ChainID, err)
	}
	return s, nil
}
