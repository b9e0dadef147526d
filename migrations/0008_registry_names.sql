-- +goose Up

-- PostgreSQL's parser would take "Ave.ai" for a host, and drop "<Bot>" as a tag.
CREATE FUNCTION without_punctuation(text) RETURNS text LANGUAGE sql IMMUTABLE PARALLEL SAFE
    AS 'SELECT translate($1, ''.-+/:@<>&~'', ''          '')';
