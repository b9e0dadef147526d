-- +goose Up

-- The census replaces a row that changes, so this orders a chain's changes.
ALTER TABLE registry_details ADD COLUMN revision bigint GENERATED ALWAYS AS IDENTITY;
CREATE INDEX ON registry_details (chain_id, revision);

-- What each agent's current URI leads to. An agent with no row is unchecked.
CREATE TABLE registrations (
    chain_id    bigint NOT NULL,
    agent_id    bigint NOT NULL,
    -- Where the file is fetched from. Null if the URI alone decides the bucket.
    target_id   bigint,
    -- Of the last try, and null before the first. probe_id is null if nothing was fetched.
    bucket      text,
    probe_id    bigint,
    checked_at  timestamptz,
    -- The last file that was read, which stands while fetching fails. Null if there is none.
    reading     jsonb,
    read_at     timestamptz,
    -- From the reading.
    name        text,
    description text,
    PRIMARY KEY (chain_id, agent_id)
);
CREATE INDEX ON registrations (target_id) WHERE target_id IS NOT NULL;
CREATE INDEX ON registrations USING gin (to_tsvector('simple', without_punctuation(coalesce(name, '') || ' ' || coalesce(description, ''))))
    WHERE name IS NOT NULL OR description IS NOT NULL;

-- The endpoints that are probed for each agent.
CREATE TABLE registration_endpoints (
    chain_id  bigint NOT NULL,
    agent_id  bigint NOT NULL,
    target_id bigint NOT NULL,
    -- Its first place among the reading's services, from 0.
    service   smallint NOT NULL,
    PRIMARY KEY (chain_id, agent_id, target_id)
);
CREATE INDEX ON registration_endpoints (target_id);
