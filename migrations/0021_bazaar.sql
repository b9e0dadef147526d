-- +goose Up

-- How the reading of each configured catalogue stands.
CREATE TABLE bazaar_catalogs (
    name        text PRIMARY KEY,
    -- b402, cdp or facilitator.
    kind        text NOT NULL,
    tried_at    timestamptz,
    -- Why the last try was not complete, fit for anyone to read. Null if it was.
    failure     text,
    -- The last complete read, and how many of its items could not be used.
    complete_at timestamptz,
    skipped     integer NOT NULL DEFAULT 0,
    -- The end of a Retry-After that the last try did not sit out.
    paused_until timestamptz
);

-- What a catalogue lists, or once did. All of its text is a stranger's.
CREATE TABLE bazaar_resources (
    id           bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    catalog      text   NOT NULL,
    -- A hash of what makes it one resource: its URL and, for an MCP listing, its tool.
    key          bytea  NOT NULL,
    url          text   NOT NULL,
    tool         text   NOT NULL,
    -- In lower case, with its port unless that is the default. Empty if the URL is no http or https one that could be asked.
    domain       text   NOT NULL,
    type         text   NOT NULL,
    x402_version smallint,
    description  text   NOT NULL,
    -- As declared, or empty.
    method       text   NOT NULL,
    input        jsonb,
    template     boolean NOT NULL,
    -- The catalogue's own figures for 30 days, and its own date. Null if it gives none.
    calls        bigint,
    payers       bigint,
    updated_at   timestamptz,
    first_seen   timestamptz NOT NULL,
    -- Null while it is listed.
    delisted_at  timestamptz,
    -- Hashes of all that the catalogue said of it, and of its offers, by which a read tells what has changed.
    digest        bigint NOT NULL DEFAULT 0,
    offers_digest bigint NOT NULL DEFAULT 0,
    UNIQUE (catalog, key)
);
CREATE INDEX ON bazaar_resources (domain, id);

-- A resource's ways to pay, as last listed. EVM addresses are in lower case.
CREATE TABLE bazaar_offers (
    resource_id bigint NOT NULL,
    -- From 0. The first is the price that a rating holds the endpoint to.
    place       smallint NOT NULL,
    scheme      text NOT NULL,
    method      text NOT NULL,
    network     text NOT NULL,
    asset       text NOT NULL,
    pay_to      text NOT NULL,
    amount      text NOT NULL,
    PRIMARY KEY (resource_id, place)
);
CREATE INDEX ON bazaar_offers (pay_to, resource_id);

-- A resource's history. A row is never changed.
CREATE TABLE bazaar_changes (
    id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    resource_id bigint NOT NULL,
    at          timestamptz NOT NULL,
    -- listed, changed or delisted.
    event       text  NOT NULL,
    -- Its offers from then on, under the API's names, with EVM addresses in lower case.
    offers      jsonb NOT NULL
);
CREATE INDEX ON bazaar_changes (resource_id, id);

-- Each request that has stood for a domain. The one with no end is today's.
CREATE TABLE bazaar_representatives (
    id        bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    domain    text   NOT NULL,
    url       text   NOT NULL,
    method    text   NOT NULL,
    template  boolean NOT NULL,
    -- Of crawl_targets, and so of probes. Null if nothing of the domain's may be asked.
    -- A request that stands for its domain a second time has the same one.
    target_id bigint,
    since     timestamptz NOT NULL,
    until     timestamptz
);
CREATE UNIQUE INDEX ON bazaar_representatives (domain) WHERE until IS NULL;
CREATE INDEX ON bazaar_representatives (domain, id);
