-- +goose Up

-- PostgreSQL's parser would take "Ave.ai" for a host, and drop "<Bot>" as a tag.
CREATE FUNCTION without_punctuation(text) RETURNS text LANGUAGE sql IMMUTABLE PARALLEL SAFE
    AS 'SELECT translate($1, ''.-+/:@<>&~'', ''          '')';

-- The search of agents by the words of their names.
CREATE INDEX ON registry_details USING gin (to_tsvector('simple', without_punctuation(name))) WHERE name IS NOT NULL;
