-- +goose Up

-- The last reading of each wallet that an agent names.
CREATE TABLE wallet_readings (
    chain_id bigint NOT NULL,
    address  bytea  NOT NULL,
    PRIMARY KEY (chain_id, address)
);
