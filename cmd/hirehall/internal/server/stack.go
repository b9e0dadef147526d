package server

import (
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/marketplace"
)

// stacks names every contract that the config points the server at, by chain.
func (s *server) stacks() []marketplace.Stack {
	var stacks []marketplace.Stack
	on := func(client *chain.Client, chainID uint64) func(string, config.Address) {
		i := len(stacks)
		stacks = append(stacks, marketplace.Stack{ChainID: chainID, Chain: client})
		return func(name string, address config.Address) {
			stacks[i].Contracts = append(stacks[i].Contracts, marketplace.Contract{Name: name, Address: address.Common()})
		}
	}

	e := s.cfg.Escrow
	add := on(s.chain, e.ChainID)
	for _, contract := range e.Contracts() {
		add(contract.Name, *contract.Address)
	}
	for _, policy := range e.OtherPolicies {
		add("other_policy", policy)
	}
	add("multicall3", config.Address(chain.Multicall3))
	for _, l := range s.cfg.Listings {
		add(l.Slug+"_account", l.Provider)
	}
	if key := s.cfg.Sponsor.Key.Private(); key != nil {
		add("sponsor_account", config.Address(crypto.PubkeyToAddress(key.PublicKey)))
	}

	if s.market != nil {
		add = on(s.market, s.cfg.Market.ChainID)
		for _, contract := range s.cfg.Market.Contracts() {
			add(contract.Name, *contract.Address)
		}
		for _, vault := range s.cfg.Market.ListaVaults {
			add("lista_vault", vault)
		}
	}
	for i, client := range s.registryChains {
		r := s.cfg.Registries[i]
		add = on(client, r.ChainID)
		add("identity", r.Identity)
		add("reputation", r.Reputation)
	}
	return stacks
}
