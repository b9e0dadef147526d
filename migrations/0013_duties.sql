-- +goose Up
-- How the leader's duties are doing, for every process to tell. The leader writes it every few seconds.
CREATE TABLE duties (
    name         text PRIMARY KEY,
    enrolled_at  timestamptz NOT NULL DEFAULT now(),
    succeeded_at timestamptz,
    failing      boolean NOT NULL DEFAULT false,
    reported_at  timestamptz NOT NULL DEFAULT now()
);
