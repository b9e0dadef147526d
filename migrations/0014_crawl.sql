-- +goose Up

-- Every host that has been asked or named, by its lower-case name without a port.
CREATE TABLE crawl_hosts (
    host    text PRIMARY KEY,
    -- No process starts a probe of it before this.
    free_at timestamptz NOT NULL DEFAULT now()
);

-- Hosts whose owners asked to be left alone. Each takes in its subdomains.
CREATE TABLE crawl_opt_outs (
    host  text PRIMARY KEY,
    since timestamptz NOT NULL DEFAULT now()
);

-- One row for each question that is asked of a URL, however many agents name it.
CREATE TABLE crawl_targets (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    kind       text  NOT NULL,
    url        text  NOT NULL,
    host       text  NOT NULL,
    -- What else its prober needs, such as a method.
    input      jsonb,
    -- Hourly, and not daily.
    fast       boolean NOT NULL DEFAULT false,
    due_at     timestamptz NOT NULL DEFAULT now(),
    -- Its last probe, its last one that said anything of it, and its last whose outcome was ok.
    latest     bigint,
    conclusive bigint,
    succeeded  bigint,
    UNIQUE (kind, url)
);
CREATE INDEX ON crawl_targets (host, due_at);

-- What was observed. A row is never changed.
CREATE TABLE probes (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    target_id  bigint NOT NULL,
    kind       text   NOT NULL,
    url        text   NOT NULL,
    at         timestamptz NOT NULL,
    outcome    text   NOT NULL,
    -- 0 if there was no answer.
    status     smallint NOT NULL,
    latency_ms integer NOT NULL,
    body_hash  bytea,
    finding    jsonb
);
CREATE INDEX ON probes (target_id, at);
