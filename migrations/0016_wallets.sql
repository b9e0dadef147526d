-- +goose Up

-- Which wallet is whose is not stored: it follows from registry_details and listing_versions.
-- Here chain_id is the chain that a wallet was read on, and address is the wallet.

CREATE TABLE wallet_balances (
    chain_id bigint NOT NULL,
    address  bytea  NOT NULL,
    dollars  double precision NOT NULL,
    -- It also holds some of the native coin, which had no price.
    unpriced boolean NOT NULL,
    -- Read hourly, and not daily.
    funded   boolean NOT NULL,
    read_at  timestamptz NOT NULL,
    PRIMARY KEY (chain_id, address)
);

CREATE TABLE wallet_usages (
    chain_id bigint NOT NULL,
    address  bytea  NOT NULL,
    nonce    bigint NOT NULL,
    -- How many agents of this identity contract it owns.
    identity bytea  NOT NULL,
    owned    bigint NOT NULL,
    read_at  timestamptz NOT NULL,
    PRIMARY KEY (chain_id, address)
);

-- Wallets whose logs are asked for together, and whose windows therefore end at the same block.
CREATE TABLE wallet_groups (
    id           bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    chain_id     bigint NOT NULL,
    -- The stablecoins that are followed.
    tokens       bytea  NOT NULL,
    to_block     bigint NOT NULL,
    to_time      timestamptz NOT NULL,
    -- How many blocks to ask for next.
    span         bigint NOT NULL,
    -- When to_block was last the finalized block, and since when it could not be moved.
    caught_up_at timestamptz NOT NULL DEFAULT 'epoch',
    stuck_since  timestamptz,
    -- Rises with each change of the group or its windows, so that no transfer is added twice.
    version      bigint NOT NULL DEFAULT 0
);

-- A window is empty while from_block is past its group's to_block.
CREATE TABLE wallet_windows (
    chain_id      bigint NOT NULL,
    address       bytea  NOT NULL,
    group_id      bigint NOT NULL REFERENCES wallet_groups ON DELETE CASCADE,
    from_block    bigint NOT NULL,
    from_time     timestamptz NOT NULL,
    -- Some flows before these were dropped, as there were too many.
    cut_block     bigint,
    cut_time      timestamptz,
    cross_checked boolean NOT NULL DEFAULT true,
    -- Its stablecoins at to_block, if they were read. Amounts here are dollars times 10^18.
    holding       numeric,
    -- Since when no agent has had it to itself.
    unbound_at    timestamptz,
    PRIMARY KEY (chain_id, address)
);
CREATE INDEX ON wallet_windows (group_id);

-- A day's transfers between a wallet and one other address.
CREATE TABLE wallet_flows (
    chain_id     bigint NOT NULL,
    address      bytea  NOT NULL,
    counterparty bytea  NOT NULL,
    day          date   NOT NULL,
    in_count     integer NOT NULL,
    in_amount    numeric NOT NULL,
    out_count    integer NOT NULL,
    out_amount   numeric NOT NULL,
    -- Of the last of them.
    block        bigint NOT NULL,
    at           timestamptz NOT NULL,
    PRIMARY KEY (chain_id, address, counterparty, day),
    FOREIGN KEY (chain_id, address) REFERENCES wallet_windows ON DELETE CASCADE
);

-- Who has ever paid a wallet by x402, whom it has ever sent to, and when last. These outlive its window.
CREATE TABLE wallet_peers (
    chain_id bigint  NOT NULL,
    address  bytea   NOT NULL,
    payer    boolean NOT NULL,
    peer     bytea   NOT NULL,
    at       timestamptz NOT NULL,
    PRIMARY KEY (chain_id, address, payer, peer)
);

-- In these two, contracts is the configured addresses that a row was read from. Under others it is not shown.
CREATE TABLE wallet_bap578 (
    chain_id  bigint NOT NULL,
    agent_id  bigint NOT NULL,
    contracts bytea  NOT NULL,
    -- As the agent's file had it.
    claim     text   NOT NULL,
    reading   jsonb  NOT NULL,
    read_at   timestamptz NOT NULL,
    PRIMARY KEY (chain_id, agent_id)
);

CREATE TABLE wallet_validations (
    chain_id    bigint NOT NULL,
    agent_id    bigint NOT NULL,
    contracts   bytea  NOT NULL,
    -- Null if the list has always been too long to read.
    validations integer,
    read_at     timestamptz NOT NULL,
    PRIMARY KEY (chain_id, agent_id)
);

-- The agents whose files give something to read.
CREATE INDEX ON registrations (chain_id, agent_id) WHERE reading @> '{"services": [{"kind": "bap578"}]}';
CREATE INDEX ON registrations (chain_id, agent_id)
    WHERE reading @> '{"services": [{"kind": "a2a"}]}' OR reading @> '{"services": [{"kind": "mcp"}]}';
