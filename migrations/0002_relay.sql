-- +goose Up

-- One row for each nonce that a sender has taken.
CREATE TABLE relay_transactions (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    sender     bytea  NOT NULL,
    nonce      bigint NOT NULL,
    -- What the transaction is for. A label has one live transaction at most.
    label      text   NOT NULL,
    state      text   NOT NULL CHECK (state IN ('pending', 'mined', 'final', 'lost')),
    -- Pending: the last broadcast. Otherwise where it was mined, or where its
    -- nonce was first seen used without a receipt.
    block      bigint NOT NULL,
    -- The attempt that was mined, with its receipt's status and logs.
    hash       bytea,
    succeeded  boolean NOT NULL DEFAULT false,
    logs       jsonb,
    -- Why it is not getting mined, for the operator.
    problem    text   NOT NULL DEFAULT '',
    created_at timestamptz NOT NULL DEFAULT now(),
    UNIQUE (sender, nonce)
);
CREATE INDEX ON relay_transactions (label, id);
CREATE INDEX ON relay_transactions (sender) WHERE state IN ('pending', 'mined');

-- Every signed form of a transaction. Any of them may be the one that is mined.
CREATE TABLE relay_attempts (
    id             bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    transaction_id bigint NOT NULL REFERENCES relay_transactions ON DELETE CASCADE,
    raw            bytea  NOT NULL,
    -- The block at which a node first took it.
    accepted_block bigint
);
CREATE INDEX ON relay_attempts (transaction_id);

CREATE TABLE relay_intents (
    transaction_id bigint PRIMARY KEY REFERENCES relay_transactions ON DELETE CASCADE,
    account        bytea       NOT NULL,
    nonce          numeric(78) NOT NULL,
    fee            numeric(78) NOT NULL
);

CREATE TABLE session_keys (
    address bytea PRIMARY KEY,
    public  bytea NOT NULL,
    -- The private key under AES-256-GCM, bound to the address.
    sealed  bytea NOT NULL
);
