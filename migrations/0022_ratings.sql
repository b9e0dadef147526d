-- +goose Up

-- Each time that every domain was rated. The newest is what readers see.
CREATE TABLE rating_rounds (
    id       bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    rated_at timestamptz NOT NULL,
    version  text NOT NULL
);

-- A row is never changed.
CREATE TABLE ratings (
    round_id bigint NOT NULL,
    domain   text   NOT NULL,
    PRIMARY KEY (round_id, domain)
);
