-- +goose Up

-- Agents' pictures, fetched when someone first looks, so that no visitor's browser meets a stranger's server.
CREATE TABLE media (
    uri_hash   bytea PRIMARY KEY,
    fetched_at timestamptz NOT NULL DEFAULT now(),
    -- By its first bytes. Empty if it could not be read, or is nothing that we show.
    media_type text  NOT NULL,
    -- Only a picture's.
    body       bytea
);
CREATE INDEX ON media (fetched_at);
