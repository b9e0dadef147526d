package registry

import (
	"context"
	"fmt"
	"maps"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/lib/pq"

	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/keeper/ledger"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/wallets"
)

const (
	// outsider is true if the buyer of a job j is none of the accounts of an agent a with details d.
	outsider = `j.client <> a.owner AND j.client IS DISTINCT FROM d.wallet AND NOT EXISTS (
		SELECT FROM listing_versions v WHERE (v.chain_id, v.agent_id, v.provider) = (a.chain_id, a.agent_id, j.client))`

	// registryBuyers counts those who are a paying buyer of any agent. It starts from
	// the jobs, which are few beside the agents, and stops at each one's first agent.
	registryBuyers = `
		SELECT count(DISTINCT j.client) FROM (SELECT DISTINCT client, provider, listing FROM jobs j WHERE ` + wallets.PaidJob + `) AS j, LATERAL (
			SELECT FROM registry_agents a LEFT JOIN registry_details d USING (chain_id, agent_id)
			WHERE a.chain_id = $1 AND split_part(j.listing, ':', 1) = a.chain_id::text
				AND a.agent_id = split_part(j.listing, ':', 2)::bigint AND a.agent_id < $2 AND ` + outsider + `
			UNION ALL
			SELECT FROM registry_details d JOIN registry_agents a USING (chain_id, agent_id)
			WHERE d.chain_id = $1 AND d.wallet = j.provider AND d.agent_id < $2 AND ` + outsider + `
			LIMIT 1
		) AS payee`
)

func (s snapshot) payingBuyers(ctx context.Context) (count int, err error) {
	if err := s.GetContext(ctx, &count, registryBuyers, s.chainID, s.census.Agents); err != nil {
		return 0, fmt.Errorf("count paying buyers: %w", err)
	}
	return count, nil
}

// A payee is an agent's accounts, by which its jobs and its self-hires are known.
type payee struct {
	ref    string
	owner  common.Address
	wallet *common.Address
	// providers are the accounts that its listing has ever had.
	providers addresses
}

// buyersOf counts each payee's paying buyers. It reads a wallet's once, however many agents share it.
func (s snapshot) buyersOf(ctx context.Context, payees []payee) ([]int, error) {
	var (
		accounts pq.ByteaArray
		refs     pq.StringArray
		asked    = addresses{}
	)
	for _, p := range payees {
		if p.wallet != nil && !asked[*p.wallet] {
			accounts, asked[*p.wallet] = append(accounts, p.wallet.Bytes()), true
		}
		if len(p.providers) > 0 {
			refs = append(refs, p.ref)
		}
	}
	type group struct {
		wallet *common.Address
		ref    *string
		buyers addresses
	}
	groups, err := postgres.Collect(ctx, s.fixed, func(g *group) []any { return []any{&g.wallet, &g.ref, &g.buyers} }, `
		SELECT wallet, NULL, (SELECT string_agg(client, '') FROM jobs j WHERE provider = wallet AND `+wallets.PaidJob+`) FROM unnest($1::bytea[]) AS wallet
		UNION ALL
		SELECT NULL, ref, (SELECT string_agg(client, '') FROM jobs j WHERE listing = ref AND `+wallets.PaidJob+`) FROM unnest($2::text[]) AS ref`,
		accounts, refs)
	if err != nil {
		return nil, err
	}
	byWallet, byListing := map[common.Address]addresses{}, map[string]addresses{}
	for _, g := range groups {
		if g.ref != nil {
			byListing[*g.ref] = g.buyers
		} else {
			byWallet[*g.wallet] = g.buyers
		}
	}
	counts := make([]int, len(payees))
	for i, p := range payees {
		var ofWallet addresses
		if p.wallet != nil {
			ofWallet = byWallet[*p.wallet]
		}
		counts[i] = p.outsiders(ofWallet, byListing[p.ref])
	}
	return counts, nil
}

// outsiders counts those in either set that are not the payee's own.
func (p payee) outsiders(ofWallet, ofListing addresses) int {
	count := len(ofWallet)
	for buyer := range ofListing {
		if !ofWallet[buyer] {
			count++
		}
	}
	own := addresses{p.owner: true}
	maps.Copy(own, p.providers)
	if p.wallet != nil {
		own[*p.wallet] = true
	}
	for account := range own {
		if ofWallet[account] || ofListing[account] {
			count--
		}
	}
	return count
}

func (s *Store) buyersProvenance(ctx context.Context, snap snapshot) (api.Provenance, error) {
	position, err := ledger.Where(ctx, snap)
	return api.Provenance{
		Object: "buyers of jobs of the escrow contract " + s.cfg.Commerce.Hex(), Chains: []uint64{s.cfg.EscrowChain}, Window: "all time",
		MeasuredAt: time.Unix(int64(position.BlockTime), 0).UTC(), Blocks: api.BlockRange{To: position.Block},
		Filter: "completed jobs with a budget that paid an agent's listing, or its wallet once that has been read; no sponsored hires or self-hires",
		Data:   "/api/v1/jobs?status=completed",
	}, err
}
