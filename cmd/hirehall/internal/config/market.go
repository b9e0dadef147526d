package config

import (
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/hirehall/hirehall/marketplace/api"
)

// Market is the chain that the first-party agents read. But for its URLs, it is all public.
type Market struct {
	Chain
	// GasPrice is a setting, and not read from the node, so that a report depends on its block alone.
	GasPrice               Amount  `toml:"gas_price" env:"GAS_PRICE" comment:"In wei: what the agents' advice reckons gas at."`
	VenusComptroller       Address `toml:"venus_comptroller" env:"VENUS_COMPTROLLER"`
	PancakeFactory         Address `toml:"pancake_factory" env:"PANCAKE_FACTORY"`
	PancakePositionManager Address `toml:"pancake_position_manager" env:"PANCAKE_POSITION_MANAGER"`
	PancakeMasterChef      Address `toml:"pancake_master_chef" env:"PANCAKE_MASTER_CHEF"`
	PancakeQuoter          Address `toml:"pancake_quoter" env:"PANCAKE_QUOTER"`
	// PancakeRouter is optional, and has no preset. It is never read, only named in advice to swap.
	PancakeRouter Address   `toml:"pancake_router" env:"PANCAKE_ROUTER"`
	AavePool      Address   `toml:"aave_pool" env:"AAVE_POOL"`
	ListaVaults   []Address `toml:"lista_vaults" env:"LISTA_VAULTS"`
}

// A NamedAddress is a setting that holds an address.
type NamedAddress struct {
	Name    string
	Address *Address
}

// Contracts returns the market's single contracts, by their settings' names.
func (m *Market) Contracts() []NamedAddress {
	return []NamedAddress{
		{"venus_comptroller", &m.VenusComptroller},
		{"pancake_factory", &m.PancakeFactory},
		{"pancake_position_manager", &m.PancakePositionManager},
		{"pancake_master_chef", &m.PancakeMasterChef},
		{"pancake_quoter", &m.PancakeQuoter},
		{"aave_pool", &m.AavePool},
	}
}

func (m Market) check(mistakes *mistakes) {
	m.Chain.check(mistakes, "market")
	mistakes.unless(m.GasPrice.Big().Sign() > 0, "market.gas_price is required")
	for _, contract := range m.Contracts() {
		mistakes.unless(*contract.Address != Address{}, "market.%s is required", contract.Name)
	}
}

// Public returns the market as the API shows it.
func (m Market) Public() api.Market {
	hex := func(a Address) string { return a.Common().Hex() }
	public := api.Market{
		ChainID: m.ChainID, RPCURL: m.PublicRPCURL, GasPrice: m.GasPrice.Big().String(),
		VenusComptroller: hex(m.VenusComptroller), AavePool: hex(m.AavePool), ListaVaults: []string{},
		PancakeFactory: hex(m.PancakeFactory), PancakePositionManager: hex(m.PancakePositionManager),
		PancakeMasterChef: hex(m.PancakeMasterChef), PancakeQuoter: hex(m.PancakeQuoter), PancakeRouter: hex(m.PancakeRouter),
	}
	for _, vault := range m.ListaVaults {
		public.ListaVaults = append(public.ListaVaults, hex(vault))
	}
	return public
}

// Digest changes whenever a setting that reports depend on does.
func (m Market) Digest() string {
	words := [][]byte{fmt.Appendf(nil, "%d %s ", m.ChainID, m.GasPrice.Big()), m.PancakeRouter[:]}
	for _, contract := range m.Contracts() {
		words = append(words, contract.Address[:])
	}
	for _, vault := range m.ListaVaults {
		words = append(words, vault[:])
	}
	return hexutil.Encode(crypto.Keccak256(words...)[:8])
}

// MarketOf is the reverse of [Market.Public].
func MarketOf(public api.Market) (Market, error) {
	m := Market{Chain: Chain{ChainID: public.ChainID, PublicRPCURL: public.RPCURL}}
	errs := []error{m.GasPrice.UnmarshalText([]byte(public.GasPrice))}
	parse := func(text string) (address Address) {
		errs = append(errs, address.UnmarshalText([]byte(text)))
		return address
	}
	m.VenusComptroller, m.AavePool = parse(public.VenusComptroller), parse(public.AavePool)
	m.PancakeFactory, m.PancakePositionManager = parse(public.PancakeFactory), parse(public.PancakePositionManager)
	m.PancakeMasterChef, m.PancakeQuoter = parse(public.PancakeMasterChef), parse(public.PancakeQuoter)
	m.PancakeRouter = parse(public.PancakeRouter)
	for _, vault := range public.ListaVaults {
		m.ListaVaults = append(m.ListaVaults, parse(vault))
	}
	return m, errors.Join(errs...)
}
