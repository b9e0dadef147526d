-- +goose Up

-- One row for each census. The newest with a published_at is what readers see;
-- one without is under way. Published ones stay, as history.
CREATE TABLE censuses (
    id                  bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    chain_id            bigint NOT NULL,
    identity            bytea  NOT NULL,
    -- The on-chain count when it began or last resumed. Ids run from 0 to one less.
    agents              bigint NOT NULL,
    -- Every id below this is stored.
    checkpoint          bigint NOT NULL DEFAULT 0,
    -- The first and last block that were read, and the first one's time.
    from_block          bigint NOT NULL,
    to_block            bigint NOT NULL,
    measured_at         timestamptz NOT NULL,
    published_at        timestamptz,
    agents_with_clients bigint NOT NULL DEFAULT 0,
    relationships       bigint NOT NULL DEFAULT 0,
    distinct_clients    bigint NOT NULL DEFAULT 0
);
CREATE INDEX ON censuses (chain_id, id) WHERE published_at IS NOT NULL;
CREATE UNIQUE INDEX ON censuses (chain_id) WHERE published_at IS NULL;

-- The census of a chain that readers see, if any. Unlike a view, it is planned as one step of the index.
CREATE FUNCTION published_census(chain bigint) RETURNS SETOF censuses LANGUAGE sql STABLE PARALLEL SAFE AS
    'SELECT * FROM censuses WHERE chain_id = chain AND published_at IS NOT NULL ORDER BY id DESC LIMIT 1';

-- Rows from the published census's count on belong to the census under way, and
-- are not shown. The others change only when a census is published.
CREATE TABLE registry_agents (
    chain_id   bigint  NOT NULL,
    agent_id   bigint  NOT NULL,
    owner      bytea   NOT NULL,
    clients    integer NOT NULL DEFAULT 0,
    -- Null without clients.
    min_fanout integer,
    weight     double precision NOT NULL DEFAULT 0,
    PRIMARY KEY (chain_id, agent_id)
);
CREATE INDEX ON registry_agents (owner, chain_id, agent_id);
CREATE INDEX ON registry_agents (chain_id, weight DESC, agent_id) WHERE clients > 0;
CREATE INDEX ON registry_agents (chain_id, clients DESC, agent_id) WHERE clients > 0;
CREATE INDEX ON registry_agents (chain_id, agent_id) WHERE clients > 0;

-- These three hold only what is published.
CREATE TABLE registry_relationships (
    chain_id bigint NOT NULL,
    agent_id bigint NOT NULL,
    client   bytea  NOT NULL,
    PRIMARY KEY (chain_id, agent_id, client)
);
CREATE INDEX ON registry_relationships (chain_id, client, agent_id);

CREATE TABLE registry_clients (
    chain_id bigint  NOT NULL,
    address  bytea   NOT NULL,
    fanout   integer NOT NULL,
    PRIMARY KEY (chain_id, address)
);
CREATE INDEX ON registry_clients (chain_id, fanout DESC, address);

-- The curve's breakpoints: how many agents have a client whose fan-out is at most the threshold.
CREATE TABLE registry_fanout (
    chain_id  bigint  NOT NULL,
    threshold integer NOT NULL,
    agents    bigint  NOT NULL,
    PRIMARY KEY (chain_id, threshold)
);

-- The second pass. An agent with no row has not been read yet.
CREATE TABLE registry_details (
    chain_id  bigint NOT NULL,
    agent_id  bigint NOT NULL,
    -- A stranger's bytes, cut at a limit. Null if the node could not give it.
    uri       bytea,
    -- Its whole length, in bytes.
    uri_size  integer,
    -- Null when the agent has none.
    wallet    bytea,
    PRIMARY KEY (chain_id, agent_id)
);
CREATE INDEX ON registry_details (wallet, chain_id, agent_id) WHERE wallet IS NOT NULL;

CREATE TABLE registry_feedback (
    chain_id bigint   NOT NULL,
    agent_id bigint   NOT NULL,
    client   bytea    NOT NULL,
    index    bigint   NOT NULL,
    value    numeric(39) NOT NULL,
    decimals smallint NOT NULL,
    tag1     bytea    NOT NULL,
    tag2     bytea    NOT NULL,
    revoked  boolean  NOT NULL,
    PRIMARY KEY (chain_id, agent_id, client, index)
);

-- The tables from here on are the census's own work in progress.

-- Which contracts a chain's rows came from, and how far the second pass is.
CREATE TABLE census_registries (
    chain_id      bigint PRIMARY KEY,
    identity      bytea  NOT NULL,
    reputation    bytea  NOT NULL,
    -- The id at which each stage of the second pass goes on.
    next_rated    bigint NOT NULL DEFAULT 0,
    next_unread   bigint NOT NULL DEFAULT 0,
    next_rest     bigint NOT NULL DEFAULT 0,
    -- The last block that the second pass has read.
    details_block bigint NOT NULL DEFAULT 0
);

-- What the census under way has found that the published one lacks: new owners
-- of published agents, and new relationships. Publishing moves them over.
CREATE TABLE census_transfers (
    chain_id bigint NOT NULL,
    agent_id bigint NOT NULL,
    owner    bytea  NOT NULL,
    PRIMARY KEY (chain_id, agent_id)
);

CREATE TABLE census_relationships (
    chain_id bigint NOT NULL,
    agent_id bigint NOT NULL,
    client   bytea  NOT NULL,
    PRIMARY KEY (chain_id, agent_id, client)
);
