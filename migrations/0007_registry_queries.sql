-- +goose Up

-- The filters of the list of agents, among the few agents that have clients.
CREATE INDEX ON registry_agents (chain_id, min_fanout) INCLUDE (agent_id, clients, weight) WHERE clients > 0;
CREATE INDEX ON registry_agents (owner, chain_id) INCLUDE (agent_id, clients, weight) WHERE clients > 0;
CREATE INDEX ON registry_agents (chain_id, agent_id) INCLUDE (clients, weight) WHERE clients > 0;

-- Paying buyers, by the wallet and by the listing that they paid.
CREATE INDEX ON jobs (provider, client, listing) WHERE status = 'completed' AND budget > 0;
CREATE INDEX ON jobs (listing, client, provider) WHERE status = 'completed' AND budget > 0 AND listing IS NOT NULL;
