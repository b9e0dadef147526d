-- +goose Up

-- The filters of the list of resources.
CREATE INDEX ON bazaar_resources USING gin (to_tsvector('simple', without_punctuation(url || ' ' || description)));
CREATE INDEX ON bazaar_resources (id) WHERE delisted_at IS NOT NULL;
CREATE INDEX ON bazaar_offers (lower(network), resource_id) INCLUDE (network);
