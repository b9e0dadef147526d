-- +goose Up

-- What follows from the observations of each agent. All of it can be computed again.
-- An agent with no row is unchecked.
CREATE TABLE standings (
    chain_id            bigint NOT NULL,
    agent_id            bigint NOT NULL,
    formula_version     text   NOT NULL,
    -- When the row was written. Judging again to the same result leaves it alone: see standings_rotation.
    computed_at         timestamptz NOT NULL,
    -- One letter for each of L0 to L9: t, f, or u for unknown.
    rungs               text   NOT NULL,
    level               smallint NOT NULL,
    gated               boolean NOT NULL,
    -- In the last 7 days. Null is unknown.
    active              boolean,
    -- Null without a verdict.
    tier                text,
    endpoint_proven     boolean NOT NULL,
    served_categories   text[] NOT NULL,
    -- Those that are not also served.
    declared_categories text[] NOT NULL,
    -- What rankings go by. Null is unknown. Volumes are in dollars, and the total takes in the economic.
    reviews             integer NOT NULL,
    paid_reviews        integer NOT NULL,
    validations         integer,
    counterparties      integer,
    economic_volume     double precision,
    total_volume        double precision,
    self_reviews        integer NOT NULL DEFAULT 0,
    farm_reviews        integer NOT NULL DEFAULT 0,
    -- Tells whether a new judgement differs from this one.
    digest              bigint NOT NULL DEFAULT 0,
    -- The evidence and the signals. Not jsonb, which is larger and refuses some of strangers' text.
    grounds             json   NOT NULL DEFAULT '{}',
    PRIMARY KEY (chain_id, agent_id)
);
CREATE INDEX ON standings (formula_version);
-- The funded agents, for the fast lane.
CREATE INDEX ON standings (chain_id, agent_id) WHERE substr(rungs, 9, 1) = 't';

-- Agents whose observations have changed since they were judged. One may be here several times.
CREATE TABLE standings_due (
    id       bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    chain_id bigint NOT NULL,
    agent_id bigint NOT NULL
);

-- How far the round is that judges all of a chain's agents again.
CREATE TABLE standings_rotation (
    chain_id     bigint PRIMARY KEY,
    began_at     timestamptz NOT NULL DEFAULT now(),
    next_agent   bigint NOT NULL DEFAULT 0,
    -- When the last whole round began. Every agent has been judged since.
    judged_since timestamptz
);

-- Finds the A2A cards that were served at a URL, or give it as their own, whatever its query.
CREATE FUNCTION card_keys(finding jsonb) RETURNS bigint[] LANGUAGE sql IMMUTABLE PARALLEL SAFE AS $$
    SELECT ARRAY (
        SELECT hashtextextended(rtrim(split_part(split_part(url #>> '{}', '#', 1), '?', 1), '/'), 0)
        FROM jsonb_path_query(jsonb_build_array(finding -> 'fetchedUrl', finding -> 'cardUrls'), '$[*][*] ? (@ != null)') AS url) $$;
CREATE INDEX ON probes USING gin (card_keys(finding)) WITH (fastupdate = off) WHERE kind = 'a2a' AND outcome = 'ok';

-- Once a census is forgotten its ids may be other agents', so their rows go in the same transaction.
-- +goose StatementBegin
CREATE FUNCTION forget_standings() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM standings WHERE chain_id = OLD.chain_id;
    RETURN NULL;
END $$;
-- +goose StatementEnd
CREATE TRIGGER forget_standings AFTER DELETE ON census_registries FOR EACH ROW EXECUTE FUNCTION forget_standings();
