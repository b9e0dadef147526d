package config

import (
	"math/big"

	"github.com/ethereum/go-ethereum/crypto"

	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/internal/human"
)

// Deployment returns where the escrow's contracts are.
func (e *Escrow) Deployment() escrow.Deployment {
	return escrow.Deployment{
		ChainID: e.ChainID, Commerce: e.Commerce.Common(), Router: e.Router.Common(), Policy: e.Policy.Common(), Token: e.Token.Common(),
		OtherPolicies: Commons(e.OtherPolicies),
	}
}

// Accounts returns where the account contracts are.
func (e *Escrow) Accounts() account.Deployment {
	return account.Deployment{ChainID: e.ChainID, Orchestrator: e.Orchestrator.Common(), Proxy: e.AccountProxy.Common()}
}

// GasHolders returns the addresses that need gas money, by their roles.
func (c Config) GasHolders() (holders []NamedAddress) {
	add := func(name string, key Key) {
		if private := key.Private(); private != nil {
			holders = append(holders, NamedAddress{name, new(Address(crypto.PubkeyToAddress(private.PublicKey)))})
		}
	}
	add("relay", c.Relay.Key)
	add("keeper", c.Keeper.Key)
	add("sponsor", c.Sponsor.Key)
	for _, l := range c.Listings {
		holders = append(holders, NamedAddress{l.Slug + " agent", &l.Provider})
	}
	return holders
}

// Coins writes wei in the escrow chain's own coin.
func (c Config) Coins(wei *big.Int) string {
	return human.Units(wei.String(), human.CoinDecimals) + " " + c.PublicChains()[0].Coin
}
