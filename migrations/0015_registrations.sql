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
    -- While the answer stays the same, the dates of a file that over 100 agents share lag by up to a week.
    bucket      text,
    probe_id    bigint,
    checked_at  timestamptz,
    -- The last file that was read, which stands while fetching fails. Null if there is none.
    reading     jsonb,
    read_at     timestamptz,
    -- From the reading.
    name        text,
    description text,
    -- The row of registry_details that this is at least as new as.
    revision    bigint NOT NULL DEFAULT 0,
    -- Of a URI that the census cuts: the SHA-256 of what it keeps.
    cut_hash    bytea,
    -- The SHA-256 of the finding from which the reading was made.
    file_hash   bytea,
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

-- The tables from here on are the resolver's own work in progress.

-- The last revision of registry_details that has been taken in.
CREATE TABLE registration_cursors (
    chain_id bigint PRIMARY KEY,
    revision bigint NOT NULL
);

-- Probes that have not been taken in. Rows are only added and deleted, so recording a probe waits for no lock.
CREATE TABLE registration_news (
    id        bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    target_id bigint  NOT NULL,
    -- It differs from the probe before it.
    differs   boolean NOT NULL
);

-- Agents whose URI is read from the chain, since the census has only its start, or an older one.
CREATE TABLE registration_reads (
    chain_id bigint NOT NULL,
    agent_id bigint NOT NULL,
    due_at   timestamptz NOT NULL DEFAULT now(),
    -- In a row.
    failures integer NOT NULL DEFAULT 0,
    PRIMARY KEY (chain_id, agent_id)
);
CREATE INDEX ON registration_reads (chain_id, due_at);

-- When someone last asked for each agent to be checked again.
CREATE TABLE registration_rechecks (
    chain_id bigint NOT NULL,
    agent_id bigint NOT NULL,
    at       timestamptz NOT NULL,
    PRIMARY KEY (chain_id, agent_id)
);
CREATE INDEX ON registration_rechecks (at);

-- Once a census is forgotten its ids may be other agents', so their rows go in the same transaction.
-- +goose StatementBegin
CREATE FUNCTION forget_registrations() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM registrations WHERE chain_id = OLD.chain_id;
    DELETE FROM registration_endpoints WHERE chain_id = OLD.chain_id;
    DELETE FROM registration_reads WHERE chain_id = OLD.chain_id;
    RETURN NULL;
END $$;
-- +goose StatementEnd
CREATE TRIGGER forget_registrations AFTER DELETE ON census_registries FOR EACH ROW EXECUTE FUNCTION forget_registrations();
