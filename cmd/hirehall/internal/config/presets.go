package config

import (
	"cmp"

	"github.com/ethereum/go-ethereum/common"
)

// Presets hold no URL: which nodes to trust is for the operator to say.

func at(hex string) Address { return Address(common.HexToAddress(hex)) }

// escrowPresets are from the makers' repositories and SDKs, and have not been checked against a live node.
var escrowPresets = map[uint64]Escrow{
	56: {
		Commerce:     at("0xEa4DAa3100A767e86FDed867729ae7446476EBA6"),
		Router:       at("0x51895229E12F9876011789B04f8698af06cCD6DA"),
		Policy:       at("0x9C01845705b3078Aa2e8cfF7520a6376FD766dE5"),
		Token:        at("0xcE24439F2D9C6a2289F741120FE202248B666666"),
		Orchestrator: reportedOrchestrator,
		AccountProxy: reportedAccountProxy,
		MinGasPrice:  AmountOf(gwei / 10),
	},
	97: {
		Commerce:     at("0xa206c0517B6371C6638CD9e4a42Cc9f02A33B0DE"),
		Router:       at("0xD7d36D66d2F1B608A0F943f722D27e3744f66F25"),
		Policy:       at("0xd6a4217588F6B1F5657a92A3e94E6422aD771cEA"),
		Token:        at("0xc70B8741B8B07A6d61E54fd4B20f22Fa648E5565"),
		Orchestrator: at("0xcb5CEf3C54aa90e9A7ad602A258D3d360cC862B9"),
		AccountProxy: at("0x4F4ddE38Da9F8AbBb96C48cA520b992D4bADc3D6"),
		MinGasPrice:  AmountOf(gwei), // nodes there can suggest a price that is never mined
	},
}

var (
	// Chain 56's account contracts are known only from third parties' reports.
	reportedOrchestrator = at("0xAF140d0416A994Aebb3fA6212B16CE6700f09751")
	reportedAccountProxy = at("0xc0F16888F4198F53892c53AF859f673e23f26fA3")
	// retiredPolicy is still named by some of the makers' code, but chain 97's router no longer takes it.
	retiredPolicy = at("0x4F4678D4439feC812Ac7674Bb3Efb4C8f5Fb78A6")
)

// Unconfirmed names the settings whose addresses rest on third parties' reports alone.
func (e *Escrow) Unconfirmed() (names []string) {
	for _, contract := range e.Contracts() {
		if *contract.Address == reportedOrchestrator || *contract.Address == reportedAccountProxy {
			names = append(names, "escrow."+contract.Name)
		}
	}
	return names
}

var mainnetRegistry = Registry{Identity: at("0x8004A169FB4a3325136EB29fA0ceB6D2e539a432"), Reputation: at("0x8004BAa17C55a88189AE136b182e5fdA19dE9b63")}

// registryPresets are from the ERC-8004 contracts' repository, and have not been checked against a live node.
var registryPresets = map[uint64]Registry{
	1: mainnetRegistry, 56: mainnetRegistry, 8453: mainnetRegistry,
	97: {Identity: at("0x8004A818BFB912233c491871b3d84c89A494BD9e"), Reputation: at("0x8004B663056A597Dffe9eCcC1965A193B7388713")},
}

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

// IdentityPresets returns the built-in Identity registry of each chain that has one.
func IdentityPresets() map[uint64]common.Address {
	identities := map[uint64]common.Address{}
	for chainID, preset := range registryPresets {
		identities[chainID] = common.Address(preset.Identity)
	}
	return identities
}

// applyPresets fills in what is not set, for each section whose chain has a preset.
func (c *Config) applyPresets() {
	escrow := escrowPresets[c.Escrow.ChainID]
	fill(c.Escrow.Contracts(), escrow.Contracts())
	c.Escrow.MinGasPrice = cmp.Or(c.Escrow.MinGasPrice, escrow.MinGasPrice, Default().Escrow.MinGasPrice)

	market := marketPresets[c.Market.ChainID]
	fill(c.Market.Contracts(), market.Contracts())
	c.Market.GasPrice = cmp.Or(c.Market.GasPrice, market.GasPrice)
	if c.Market.ListaVaults == nil {
		c.Market.ListaVaults = market.ListaVaults
	}

	for i := range c.Registries {
		registry := registryPresets[c.Registries[i].ChainID]
		fill(c.Registries[i].Contracts(), registry.Contracts())
		c.Registries[i].applyWalletPreset()
	}
}

func fill(settings, preset []NamedAddress) {
	for i, setting := range settings {
		*setting.Address = cmp.Or(*setting.Address, *preset[i].Address)
	}
}
