package wallets

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"github.com/ethereum/go-ethereum/common"
	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/marketplace/api"
)

const (
	// ListingBinds is true of a listing's version v whose account is its agent's. The operator vouches for its own.
	ListingBinds = `v.valid_until IS NULL AND v.listed AND (v.mode = 'builtin' OR EXISTS (
		SELECT FROM listing_grants g WHERE (g.account, g.session_key) = (v.provider, v.session_key)))`
	// bound is every wallet that has consented to be an agent's, given the escrow's chain as $1.
	// Anyone can name a wallet in a file, so that is not here, and makes no wallet shared.
	bound = `(
		SELECT chain_id, agent_id, chain_id AS on_chain, wallet AS address FROM registry_details WHERE wallet IS NOT NULL
		UNION ALL
		SELECT chain_id, agent_id, $1::bigint, provider FROM listing_versions v WHERE ` + ListingBinds + `)`
	// counted is the wallets on chain $2 that one agent has to itself.
	counted = `(
		SELECT address FROM ` + bound + ` AS b WHERE on_chain = $2
		GROUP BY address HAVING min(agent_id) = max(agent_id) AND min(chain_id) = max(chain_id))`
)

// agentsWith counts, as far as 2, the agents that have bound the wallet in a table's row, given the escrow's chain as $1.
// An agent has a wallet at most twice, so three bindings show a second agent if there is one.
func agentsWith(table string) string {
	return `(SELECT least(count(DISTINCT (chain_id, agent_id)), 2) FROM (
		SELECT chain_id, agent_id FROM ` + bound + ` AS b WHERE b.on_chain = ` + table + `.chain_id AND b.address = ` + table + `.address LIMIT 3
	) AS few)`
}

// Where a binding comes from.
const (
	sourceSet     = "set"
	sourceMint    = "mint"
	sourceListing = "listing"
	sourceFile    = "file"
)

var (
	confidences = map[string]float64{sourceSet: SetConfidence, sourceListing: SetConfidence, sourceMint: MintConfidence, sourceFile: FileConfidence}
	namedWallet = regexp.MustCompile(`(?i)^(?:eip155:(\d{1,15}):)?(0x[0-9a-f]{40})$`)
)

// A wallet is an address on one chain.
type wallet struct {
	chainID uint64
	address common.Address
}

// A link is a binding before it is known whether the wallet is shared.
type link struct {
	wallet
	source string
}

// binding takes how many agents have bound the wallet, which naming it in a file does not do.
func (l link) binding(agents int) Binding {
	shared := agents > 1 || l.source == sourceFile && agents > 0
	b := Binding{api.Binding{Address: l.address.Hex(), Source: l.source, Shared: shared, Confidence: confidences[l.source]}, l.chainID}
	if shared {
		b.Confidence = min(b.Confidence, SharedConfidence)
	}
	return b
}

// links returns an agent's wallets, each once, by its surest source.
func (a agentRow) links(chainID, escrowChain uint64) []link {
	var links []link
	if a.Account != nil {
		links = append(links, link{wallet{escrowChain, *a.Account}, sourceListing})
	}
	if a.Wallet != nil && !slices.Contains(links, link{wallet{chainID, *a.Wallet}, sourceListing}) {
		// Views cannot tell a wallet that was set to the owner from the one that minting gives.
		source := sourceMint
		if a.Owner != nil && *a.Owner != *a.Wallet {
			source = sourceSet
		}
		links = append(links, link{wallet{chainID, *a.Wallet}, source})
	}
	for _, text := range a.Named {
		parts := namedWallet.FindStringSubmatch(text)
		if parts == nil {
			continue
		}
		on, _ := strconv.ParseUint(parts[1], 10, 64) // 0 if it names no chain
		named := wallet{cmp.Or(on, chainID), common.HexToAddress(parts[2])}
		if named.address != (common.Address{}) && !slices.ContainsFunc(links, func(l link) bool { return l.address == named.address }) {
			links = append(links, link{named, sourceFile})
		}
	}
	return links
}

// tell passes on which agents have these wallets. It ignores their chain, as jobs do.
func (c *Config) tell(ctx context.Context, tx *sqlx.Tx, wallets []common.Address) error {
	if len(wallets) == 0 {
		return nil
	}
	var rows []struct{ Chain, Agent uint64 }
	err := tx.SelectContext(ctx, &rows, `
		SELECT DISTINCT chain_id AS chain, agent_id AS agent FROM `+bound+` AS b WHERE address = ANY ($2) ORDER BY 1, 2`,
		c.Escrow.ChainID, addressArray(wallets))
	if err != nil {
		return fmt.Errorf("find wallets' agents: %w", err)
	}
	agents := map[uint64][]uint64{}
	for _, row := range rows {
		agents[row.Chain] = append(agents[row.Chain], row.Agent)
	}
	for _, chain := range c.Chains {
		if ids := agents[chain.ChainID]; len(ids) > 0 {
			if err := c.Changed(ctx, tx, chain.ChainID, ids); err != nil {
				return err
			}
		}
	}
	return nil
}
