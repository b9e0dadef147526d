-- +goose Up

-- How far the ledger has read. Times in these tables are the chain's, in Unix seconds.
CREATE TABLE ledger_cursor (
    singleton    boolean PRIMARY KEY DEFAULT true CHECK (singleton),
    chain_id     bigint NOT NULL,
    genesis      bytea  NOT NULL,
    commerce     bytea  NOT NULL,
    block        bigint NOT NULL DEFAULT 0,
    block_hash   bytea  NOT NULL,
    block_time   bigint NOT NULL DEFAULT 0,
    final_block  bigint NOT NULL DEFAULT 0,
    stalled      boolean NOT NULL DEFAULT false,
    -- Every job up to this id is stored.
    last_job     bigint NOT NULL DEFAULT 0,
    -- When last_job was last the chain's own count: any later job is younger.
    whole_time   bigint NOT NULL DEFAULT 0,
    -- Chain time less this database's, in milliseconds.
    clock_offset bigint NOT NULL DEFAULT 0,
    read_at      timestamptz NOT NULL DEFAULT 'epoch'
);

CREATE TABLE jobs (
    id             bigint PRIMARY KEY,
    status         text   NOT NULL,
    client         bytea  NOT NULL,
    provider       bytea  NOT NULL,
    evaluator      bytea  NOT NULL,
    hook           bytea  NOT NULL,
    description    bytea  NOT NULL,
    -- The description is over the limit. On chain it may be 30 times longer, and slow to read.
    bulky          boolean NOT NULL GENERATED ALWAYS AS (octet_length(description) > 4096) STORED,
    token          bytea  NOT NULL,
    budget         numeric(78) NOT NULL,
    expired_at     bigint NOT NULL,
    submitted_at   bigint NOT NULL,
    deliverable    bytea  NOT NULL,
    policy         bytea  NOT NULL,
    dispute_window bigint NOT NULL,
    disputed       boolean NOT NULL,
    votes          integer NOT NULL,
    upheld         boolean NOT NULL,
    due_at         bigint,

    created_after  bigint NOT NULL,
    -- The block at which this state was first read, and its time.
    block          bigint NOT NULL,
    changed_at     bigint NOT NULL,
    final          boolean NOT NULL,
    -- The finalized chain has this id with this client and description.
    anchored       boolean NOT NULL,
    timeline       jsonb  NOT NULL,

    -- The listing whose account is the provider, and the hash that we stored for it.
    listing        text,
    promised       bytea
);
CREATE INDEX ON jobs (client, id);
CREATE INDEX ON jobs (provider, id);
CREATE INDEX ON jobs (status, id);
CREATE INDEX ON jobs (listing, id) WHERE listing IS NOT NULL;
CREATE INDEX ON jobs (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX ON jobs (id) WHERE NOT final;
CREATE INDEX ON jobs (id) WHERE bulky;
CREATE INDEX ON jobs (id) WHERE status IN ('open', 'funded', 'submitted');
CREATE INDEX ON jobs (changed_at) WHERE status IN ('open', 'funded', 'submitted');
CREATE INDEX ON jobs (id) WHERE status = 'funded' AND promised IS NOT NULL;

-- The jobs that the keeper ended as a courtesy, against each listing's daily allowance.
CREATE TABLE keeper_courtesies (
    job_id  bigint PRIMARY KEY,
    listing text   NOT NULL,
    day     bigint NOT NULL
);
CREATE INDEX ON keeper_courtesies (day, listing);
