-- +goose Up

-- What the server has built for accounts' admins to sign. It relays nothing else.
CREATE TABLE admin_intents (
    id          text  PRIMARY KEY,
    action      text  NOT NULL,
    account     bytea NOT NULL,
    -- The listing's key. Each claim has its own, so it stands for the claim too.
    session_key bytea NOT NULL REFERENCES session_keys,
    signer      bytea NOT NULL,
    -- The unsigned intent, as JSON.
    body        bytea NOT NULL,
    -- A first grant that the account cannot pay for.
    free        boolean NOT NULL,
    created_at  timestamptz NOT NULL DEFAULT now(),

    -- Once it is sent: the most that its gas can cost, in wei, and who bore that.
    sent_at     timestamptz,
    worst_case  numeric(78),
    cost        text CHECK (cost IN ('open', 'repaid', 'given', 'unpaid', 'overtaken')),
    final       boolean NOT NULL DEFAULT false
);
CREATE INDEX ON admin_intents (created_at) WHERE sent_at IS NULL;
CREATE INDEX ON admin_intents (sent_at) WHERE sent_at IS NOT NULL;
CREATE UNIQUE INDEX ON admin_intents (session_key) WHERE free AND sent_at IS NOT NULL;
