-- +goose Up

-- Each time that every domain was rated. A row is never changed. Readers see the one with
-- the latest rated_at, which need not have the highest id.
CREATE TABLE rating_rounds (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    rated_at   timestamptz NOT NULL UNIQUE,
    version    text    NOT NULL,
    domains    integer NOT NULL,
    rated      integer NOT NULL,
    -- The counts of all five grades, and of all five classes, as the API gives them.
    grades     jsonb   NOT NULL,
    not_rated  jsonb   NOT NULL,
    -- The rank correlation of score and calls, null if there is none, and how many domains it is of.
    rho        double precision,
    correlated integer NOT NULL
);

-- A domain's rating in a round. A row is never changed, and says all that it needs to:
-- a domain's last of a day outlives its round.
CREATE TABLE ratings (
    round_id        bigint NOT NULL,
    domain          text   NOT NULL,
    rated_at        timestamptz NOT NULL,
    version         text   NOT NULL,
    -- What was probed.
    url             text   NOT NULL,
    method          text   NOT NULL,
    -- Why it has no score. If this is set, the columns from rank to consistency are null.
    not_rated       text,
    -- Equal scores share a rank.
    rank            integer,
    score           double precision,
    grade           text,
    availability    double precision,
    price           double precision,
    latency         double precision,
    quality         double precision,
    consistency     double precision,
    probes          integer NOT NULL,
    valid           integer NOT NULL,
    p95_ms          integer,
    dynamic_pricing boolean NOT NULL,
    -- The checks of protocol quality that any valid probe failed.
    failed_checks   text[]  NOT NULL DEFAULT '{}',
    -- What the catalogues listed on the domain then, and their count of its calls, if any gave one.
    resources       integer NOT NULL,
    calls           bigint,
    PRIMARY KEY (round_id, domain)
);
CREATE INDEX ON ratings (domain, rated_at);
