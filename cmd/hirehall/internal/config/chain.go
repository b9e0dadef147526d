package config

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/hirehall/hirehall/marketplace/api"
)

// A Chain is how to reach one chain.
type Chain struct {
	ChainID      uint64   `toml:"chain_id" env:"CHAIN_ID"`
	RPCURLs      []string `toml:"rpc_urls" env:"RPC_URLS"`
	PublicRPCURL string   `toml:"public_rpc_url,omitempty" env:"PUBLIC_RPC_URL"`
	ExplorerURL  string   `toml:"explorer_url,omitempty" env:"EXPLORER_URL"`
}

var knownChains = map[uint64]api.Chain{
	1:             {Name: "Ethereum", Coin: "ETH", ExplorerURL: "https://etherscan.io"},
	56:            {Name: "BNB Smart Chain", Coin: "BNB", ExplorerURL: "https://bscscan.com"},
	97:            {Name: "BNB Smart Chain Testnet", Coin: "tBNB", ExplorerURL: "https://testnet.bscscan.com"},
	8453:          {Name: "Base", Coin: "ETH", ExplorerURL: "https://basescan.org"},
	31356:         {Name: "Demo market chain", Coin: "dBNB"},
	devnetChainID: {Name: "Demo escrow chain", Coin: "dBNB"},
}

// PublicChains returns what anyone may know of each chain, the escrow's first.
// Of two sections that name one chain, the earlier has the say.
func (c Config) PublicChains() []api.Chain {
	sections := []Chain{c.Escrow.Chain}
	for _, r := range c.Registries {
		sections = append(sections, r.Chain)
	}
	if c.Market.ChainID != 0 {
		sections = append(sections, c.Market.Chain)
	}
	var chains []api.Chain
	for _, section := range slices.Backward(sections) {
		chain := cmp.Or(knownChains[section.ChainID], api.Chain{Name: fmt.Sprint("Chain ", section.ChainID), Coin: "coin"})
		if i := slices.IndexFunc(chains, func(later api.Chain) bool { return later.ChainID == section.ChainID }); i >= 0 {
			chain = chains[i]
			chains = slices.Delete(chains, i, i+1)
		}
		chain.ChainID, chain.RPCURL = section.ChainID, cmp.Or(section.PublicRPCURL, chain.RPCURL)
		chain.ExplorerURL = cmp.Or(strings.TrimRight(section.ExplorerURL, "/"), chain.ExplorerURL)
		chains = slices.Insert(chains, 0, chain)
	}
	return chains
}
