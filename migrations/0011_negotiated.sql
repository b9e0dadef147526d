-- +goose Up

-- What the sellers of negotiated listings have submitted for themselves.
CREATE TABLE seller_results (
    job_id      bigint PRIMARY KEY REFERENCES jobs ON DELETE CASCADE,
    -- The hash on chain. The row is stale if a reorg has given the job another.
    deliverable bytea NOT NULL,
    -- What came with the submit, or null while no node has told.
    opt_params  bytea,
    -- Set once, when it is verified: the bytes that were hashed.
    manifest    bytea,
    -- Why the latest try found none.
    reason      text NOT NULL DEFAULT ''
);

-- Whether a job was funded on the terms of a quote that its seller signed. No row means not yet known.
CREATE TABLE seller_duties (
    job_id  bigint PRIMARY KEY REFERENCES jobs ON DELETE CASCADE,
    binding boolean NOT NULL
);
