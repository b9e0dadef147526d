package config

import (
	"slices"
	"time"
)

const (
	defaultHistory = 30 * 24 * time.Hour
	// maxStablecoins bounds the views that each wallet's balance takes.
	maxStablecoins = 16
)

// walletPresets are the tokens that x402 sellers were seen to ask for, and the BAP-578 contracts
// that FindYourAgent reads. They have not been checked against a live node.
var walletPresets = map[uint64]Registry{
	56: {
		Stablecoins: []Address{
			at("0x8d0D000Ee44948FC98c9B98A4FA4921476f08B0d"), // USD1
			at("0xcE24439F2D9C6a2289F741120FE202248B666666"), // U
			at("0x55d398326f99059fF775485246999027B3197955"), // USDT
			at("0x8AC76a51cc950d9822D68b83fE1Ad97B32Cd580d"), // USDC
		},
		Bap578Collection: at("0x15b15df2ffff6653c21c11b93fb8a7718ce854ce"),
		Bap578Registrar:  at("0x97e8f3B4BFfC1982B2791B21609c3B2542c5eB50"),
	},
	8453: {Stablecoins: []Address{at("0x833589fCD6eDb6E08f4c7C32D4f71b54bdA02913")}}, // USDC
}

// Lookback returns how far back wallets' transfers are looked for.
func (r Registry) Lookback() time.Duration {
	if r.History == nil {
		return defaultHistory
	}
	return r.History.Duration
}

func (r *Registry) applyWalletPreset() {
	preset := walletPresets[r.ChainID]
	if r.Stablecoins == nil {
		r.Stablecoins = preset.Stablecoins
	}
	// A registrar speaks for one collection, so half of the pair is never filled in.
	if r.Bap578Collection == (Address{}) && r.Bap578Registrar == (Address{}) {
		r.Bap578Collection, r.Bap578Registrar = preset.Bap578Collection, preset.Bap578Registrar
	}
}

func (r Registry) checkWallets(m *mistakes, section string) {
	m.unless(len(r.Stablecoins) <= maxStablecoins, "%s.stablecoins may name at most %d", section, maxStablecoins)
	for i, token := range r.Stablecoins {
		m.unless(token != Address{}, "%s.stablecoins[%d] is the zero address", section, i)
		m.unless(!slices.Contains(r.Stablecoins[:i], token), "%s.stablecoins[%d] repeats an earlier one, which would count its money twice", section, i)
	}
	m.unless(r.Lookback() >= 0, "%s.history cannot be negative", section)
	m.unless((r.Bap578Collection == Address{}) == (r.Bap578Registrar == Address{}), "%s needs both bap578_collection and bap578_registrar, or neither", section)
}
