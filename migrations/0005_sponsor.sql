-- +goose Up

-- Every account that has ever been the sponsor, so that its jobs stay known as sponsored.
CREATE TABLE sponsors (
    address bytea PRIMARY KEY
);

CREATE SEQUENCE sponsored_batches;

CREATE TABLE sponsored_hires (
    id              text  PRIMARY KEY,
    -- A keyed hash of the visitor's network address, which itself is not stored.
    visitor         bytea NOT NULL,
    idempotency_key bytea,
    request_hash    bytea NOT NULL,
    provider        bytea NOT NULL,
    description     bytea NOT NULL,
    price           numeric(78) NOT NULL,
    state           text  NOT NULL DEFAULT 'queued' CHECK (state IN ('queued', 'sent', 'funded', 'failed')),
    reason          text  NOT NULL DEFAULT '',
    tries           integer NOT NULL DEFAULT 0,
    -- The last batch that it was in, and which of its calls that held.
    batch           bigint NOT NULL DEFAULT 0,
    part            text   NOT NULL DEFAULT 'whole' CHECK (part IN ('whole', 'create', 'fund')),
    -- Only a guess until the state is funded or the part is fund.
    job_id          bigint NOT NULL DEFAULT 0,
    expired_at      bigint NOT NULL DEFAULT 0,
    created_at      timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON sponsored_hires (created_at);
CREATE INDEX ON sponsored_hires (state) WHERE state IN ('queued', 'sent');
CREATE UNIQUE INDEX ON sponsored_hires (visitor, idempotency_key) WHERE state <> 'failed';
CREATE UNIQUE INDEX ON sponsored_hires (job_id) WHERE state = 'funded';
