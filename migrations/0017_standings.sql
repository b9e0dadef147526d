-- +goose Up

-- What follows from the observations of each agent. All of it can be computed again.
-- An agent with no row is unchecked.
CREATE TABLE standings (
    chain_id            bigint NOT NULL,
    agent_id            bigint NOT NULL,
    formula_version     text   NOT NULL,
    computed_at         timestamptz NOT NULL,
    -- One letter for each of L0 to L9: t, f, or u for unknown.
    rungs               text   NOT NULL,
    level               smallint NOT NULL,
    gated               boolean NOT NULL,
    -- In the last 7 days. Null is unknown.
    active              boolean,
    -- Null without a verdict.
    tier                text,
    endpoint_proven     boolean NOT NULL,
    served_categories   text[] NOT NULL,
    -- Those that are not also served.
    declared_categories text[] NOT NULL,
    -- What rankings go by. Null is unknown. Volumes are in dollars, and the total takes in the economic.
    reviews             integer NOT NULL,
    paid_reviews        integer NOT NULL,
    validations         integer,
    counterparties      integer,
    economic_volume     double precision,
    total_volume        double precision,
    PRIMARY KEY (chain_id, agent_id)
);

-- Agents whose observations have changed since they were judged. One may be here several times.
CREATE TABLE standings_due (
    id       bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    chain_id bigint NOT NULL,
    agent_id bigint NOT NULL
);
