-- +goose Up

-- A version is in force from valid_from, in chain time, until the next one's.
CREATE TABLE listing_versions (
    id           bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    chain_id     bigint NOT NULL,
    agent_id     bigint NOT NULL,
    valid_from   bigint NOT NULL,
    -- The first-party agent that does the work.
    slug         text   NOT NULL,
    name         text   NOT NULL,
    description  text   NOT NULL,
    category     text   NOT NULL,
    input_schema text   NOT NULL,
    example      text   NOT NULL,
    provider     bytea  NOT NULL,
    session_key  bytea  NOT NULL REFERENCES session_keys,
    token        bytea  NOT NULL,
    price        numeric(78) NOT NULL,
    -- An unlisted version admits no job.
    listed       boolean NOT NULL
);
CREATE INDEX ON listing_versions (chain_id, agent_id, id);
CREATE INDEX ON listing_versions (provider);
CREATE INDEX ON listing_versions (slug);

-- Our side of each funded job that is addressed to a listing.
CREATE TABLE deliveries (
    -- New each time the job is queued, so that work begun before a reorg cannot write here.
    id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    job_id      bigint NOT NULL UNIQUE REFERENCES jobs ON DELETE CASCADE,
    stage       text   NOT NULL CHECK (stage IN ('queued', 'working', 'submitting', 'blocked', 'refused', 'ended')),
    reason      text   NOT NULL DEFAULT '',
    -- Refused only because we had not delivered it in time.
    missed      boolean NOT NULL DEFAULT false,
    -- Set once: the bytes that were hashed.
    manifest    bytea,
    updated_at  timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON deliveries (job_id) WHERE stage IN ('queued', 'working', 'submitting', 'blocked');
