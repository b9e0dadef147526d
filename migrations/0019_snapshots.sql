-- +goose Up

-- Each week's copy of the exports.
CREATE TABLE snapshots (
    id       bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    chain_id bigint NOT NULL,
    taken_at timestamptz NOT NULL
);
