package config

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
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

func at(hex string) Address { return Address(common.HexToAddress(hex)) }

// marketPresets are from the protocols' published deployments, and have not been checked against a live node.
var marketPresets = map[uint64]Market{
	56: {
		Chain:                  Chain{ChainID: 56},
		GasPrice:               AmountOf(gwei / 10),
		VenusComptroller:       at("0xfD36E2c2a6789Db23113685031d7F16329158384"),
		PancakeFactory:         at("0x0BFbCF9fa4f9C56B0F40a671Ad40E0805A091865"),
		PancakePositionManager: at("0x46A15B0b27311cedF172AB29E4f4766fbE7F4364"),
		PancakeMasterChef:      at("0x556B9306565093C855AEA9AE92A594704c2Cd59e"),
		PancakeQuoter:          at("0xB048Bbc1Ee6b733FFfCFb9e9CeF7375518e25997"),
		AavePool:               at("0x6807dc923806fE8Fd134338EABCA509979a7e0cB"),
		ListaVaults: []Address{
			at("0xE46b8E65006e6450bdd8cb7D3274AB4F76f4C705"), // BTCB
			at("0x6d6783C146F2B0B2774C1725297f1845dc502525"), // USDT
			at("0x57134a64B7cD9F9eb72F8255A671F5Bf2fe3E2d0"), // WBNB
		},
	},
}

// MarketPreset returns the built-in market of a chain, with no URL.
func MarketPreset(chainID uint64) (Market, bool) {
	preset, ok := marketPresets[chainID]
	return preset, ok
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

// applyPreset fills in what is not set, if the chain has a preset.
func (m *Market) applyPreset() {
	preset := marketPresets[m.ChainID]
	for i, contract := range m.Contracts() {
		*contract.Address = cmp.Or(*contract.Address, *preset.Contracts()[i].Address)
	}
	m.GasPrice = cmp.Or(m.GasPrice, preset.GasPrice)
	if m.ListaVaults == nil {
		m.ListaVaults = preset.ListaVaults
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
