-- +goose Up

-- Webhook secrets, under AES-256-GCM like session keys.
CREATE TABLE secrets (
    id     text  PRIMARY KEY,
    sealed bytea NOT NULL
);

ALTER TABLE listing_versions
    ALTER session_key DROP NOT NULL,
    ADD mode      text NOT NULL DEFAULT 'builtin' CHECK (mode IN ('builtin', 'endpoint', 'negotiated')),
    -- Who claimed the agent. These four are empty for a first-party listing, as slug is for any other.
    ADD owner     bytea,
    ADD endpoint  text NOT NULL DEFAULT '',
    ADD alert_url text NOT NULL DEFAULT '',
    ADD secret    text REFERENCES secrets,
    -- Neither admits a job. The provider pauses, and the operator hides.
    ADD paused    boolean NOT NULL DEFAULT false,
    ADD hidden    boolean NOT NULL DEFAULT false,
    -- The next version's valid_from, set when that is added: the only change that a version ever has.
    ADD valid_until bigint;
UPDATE listing_versions v SET valid_until = (
    SELECT min(valid_from) FROM listing_versions later WHERE (later.chain_id, later.agent_id) = (v.chain_id, v.agent_id) AND later.id > v.id);
CREATE INDEX ON listing_versions (chain_id, agent_id) WHERE valid_until IS NULL;
CREATE INDEX ON listing_versions (session_key, id);

-- The accounts that the chain has shown to have granted a key. It keeps no trace of a revoked one.
CREATE TABLE listing_grants (
    session_key bytea NOT NULL REFERENCES session_keys,
    account     bytea NOT NULL,
    PRIMARY KEY (account, session_key)
);

-- Each provider's listing's latest test call.
CREATE TABLE listing_tests (
    ref          text PRIMARY KEY,
    -- A hash of what the call depends on. An outcome for other terms is dropped.
    terms        bytea   NOT NULL,
    passed       boolean NOT NULL DEFAULT false,
    detail       text    NOT NULL DEFAULT '',
    milliseconds bigint  NOT NULL DEFAULT 0,
    -- When the call began, or null if there has been none.
    tested_at    timestamptz,
    due_at       timestamptz NOT NULL
);

-- What each listing's provider has been told is wrong, so that it is told once.
CREATE TABLE listing_alerts (
    ref  text NOT NULL,
    code text NOT NULL,
    PRIMARY KEY (ref, code)
);

CREATE TABLE claim_challenges (
    nonce      text PRIMARY KEY,
    chain_id   bigint NOT NULL,
    agent_id   bigint NOT NULL,
    address    bytea  NOT NULL,
    message    text   NOT NULL,
    used       boolean NOT NULL DEFAULT false,
    expires_at timestamptz NOT NULL
);
CREATE INDEX ON claim_challenges (expires_at);

-- One owner's time with an agent.
CREATE TABLE claims (
    id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    chain_id    bigint NOT NULL,
    agent_id    bigint NOT NULL,
    owner       bytea  NOT NULL,
    -- The registry's block that began the claim, or that ended it. A node that is behind this is not believed.
    block       bigint NOT NULL,
    session_key bytea  NOT NULL REFERENCES session_keys,
    ended       boolean NOT NULL DEFAULT false
);
CREATE INDEX ON claims (chain_id, agent_id, id);
CREATE UNIQUE INDEX ON claims (chain_id, agent_id) WHERE NOT ended;

CREATE TABLE claim_tokens (
    -- The token's SHA-256.
    hash       bytea PRIMARY KEY,
    claim_id   bigint NOT NULL REFERENCES claims,
    expires_at timestamptz NOT NULL
);
CREATE INDEX ON claim_tokens (expires_at);
