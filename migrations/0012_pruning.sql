-- +goose Up

-- What the hourly pruning looks for.
CREATE INDEX ON relay_transactions (created_at);
CREATE INDEX ON relay_intents (account, transaction_id);
CREATE INDEX ON listing_versions (secret) WHERE secret IS NOT NULL;
CREATE INDEX ON seller_results (job_id) WHERE octet_length(manifest) > 65536;
