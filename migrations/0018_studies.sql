-- +goose Up

-- Each resolvability study, as it was published. A row is never changed.
CREATE TABLE studies (
    id     bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    chains bigint[] NOT NULL,
    ran_at timestamptz NOT NULL,
    report jsonb NOT NULL
);

-- The agents that it drew, and what became of each.
CREATE TABLE study_rows (
    study_id bigint NOT NULL REFERENCES studies ON DELETE CASCADE,
    chain_id bigint NOT NULL,
    agent_id bigint NOT NULL,
    host     text   NOT NULL,
    bucket   text   NOT NULL,
    usable   boolean NOT NULL,
    PRIMARY KEY (study_id, chain_id, agent_id)
);
