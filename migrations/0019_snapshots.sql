-- +goose Up

-- Each week's copy of a registry's exports. They go when its census is forgotten.
CREATE TABLE snapshots (
    id       bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    chain_id bigint NOT NULL REFERENCES census_registries ON DELETE CASCADE,
    taken_at timestamptz NOT NULL,
    -- How many agents had a verdict.
    verdicts bigint NOT NULL DEFAULT 0
);

CREATE TABLE snapshot_files (
    snapshot_id bigint NOT NULL REFERENCES snapshots ON DELETE CASCADE,
    name        text   NOT NULL,
    size        bigint NOT NULL,
    sha256      bytea  NOT NULL,
    provenance  jsonb  NOT NULL,
    PRIMARY KEY (snapshot_id, name)
);

-- The files' bytes, in pieces that are each gzipped.
CREATE TABLE snapshot_chunks (
    snapshot_id bigint NOT NULL REFERENCES snapshots ON DELETE CASCADE,
    name        text   NOT NULL,
    start       bigint NOT NULL,
    body        bytea  NOT NULL,
    PRIMARY KEY (snapshot_id, name, start)
);
ALTER TABLE snapshot_chunks ALTER body SET STORAGE EXTERNAL;

-- The filters of the list of agents. Keys that sort downwards are negated, so that one row comparison resumes a list.
CREATE INDEX ON standings (chain_id, (-level), agent_id);
-- Few agents answer a probe.
CREATE INDEX ON standings (chain_id, agent_id) INCLUDE (level, formula_version) WHERE -level <= -5;
CREATE INDEX ON standings (chain_id, tier, agent_id) INCLUDE (formula_version) WHERE tier <> 'registered';
CREATE INDEX ON standings (chain_id, agent_id) INCLUDE (served_categories, declared_categories, level, formula_version)
    WHERE served_categories <> '{}' OR declared_categories <> '{}';

-- The rankings, among the few agents that have volume or reviews.
CREATE INDEX ON standings (chain_id, (-coalesce(economic_volume, 0)), (-paid_reviews), (-level), agent_id) WHERE economic_volume > 0 OR paid_reviews > 0;
CREATE INDEX ON standings (chain_id, (-coalesce(total_volume, 0)), (-reviews), (-level), agent_id) WHERE total_volume > 0 OR reviews > 0;
