-- +goose Up

-- Every host that has been asked lately, by its lower-case name without a port.
CREATE TABLE crawl_hosts (
    host    text PRIMARY KEY,
    -- No process starts a probe of it before this: the end of its holder's lease, or of its Crawl-delay.
    free_at timestamptz NOT NULL DEFAULT now(),
    -- Whose turn it is, if anyone's, and when the last turn that asked it anything ended.
    holder  text,
    left_at timestamptz,
    -- The pause that it asked for, and how many pauses in a row it has asked for.
    paused_until timestamptz,
    pauses       integer NOT NULL DEFAULT 0
);

-- What each origin's robots.txt says to Hirehall.
CREATE TABLE crawl_robots (
    origin     text PRIMARY KEY,
    rules      text NOT NULL,
    expires_at timestamptz NOT NULL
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
    -- Its probes fall due at whole hours or days from this.
    since       timestamptz NOT NULL DEFAULT now(),
    -- When its last try began, and how many in a row have left it in doubt.
    tried_at    timestamptz,
    doubts      integer NOT NULL DEFAULT 0,
    hastened_at timestamptz,
    UNIQUE (kind, url)
);
CREATE INDEX ON crawl_targets (host, due_at);
-- Each host's queue, in order.
CREATE INDEX ON crawl_targets (host, hastened_at, fast DESC, tried_at NULLS FIRST, id, due_at);
CREATE INDEX ON crawl_targets (id) WHERE fast;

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
CREATE INDEX ON probes (at);
