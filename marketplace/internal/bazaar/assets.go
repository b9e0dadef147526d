package bazaar

import (
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/internal/bindings"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/export"
	"github.com/hirehall/hirehall/marketplace/internal/registration"
	"github.com/hirehall/hirehall/marketplace/internal/x402"
)

const (
	// One answer waits up to assetTimeout for the chains. An asset that could not be read is left alone for assetRetry.
	assetTimeout = 2 * time.Second
	assetRetry   = time.Minute
	maxSymbol    = 16
)

// An Asset is a token that the operator vouches for. No other is asked for its symbol, since any token can call itself USDC.
type Asset struct {
	ChainID uint64
	Address common.Address
	Chain   *chain.Client
}

// A unit is what makes an amount readable.
type unit struct {
	symbol   string
	decimals int
}

// builtIn are the tokens that B402 lists, and USDC on Base.
var builtIn = map[assetKey]unit{
	keyOf("eip155:56", "0x8d0D000Ee44948FC98c9B98A4FA4921476f08B0d"):   {"USD1", 18},
	keyOf("eip155:56", "0xcE24439F2D9C6a2289F741120FE202248B666666"):   {"U", 18},
	keyOf("eip155:56", "0x55d398326f99059fF775485246999027B3197955"):   {"USDT", 18},
	keyOf("eip155:56", "0x8AC76a51cc950d9822D68b83fE1Ad97B32Cd580d"):   {"USDC", 18},
	keyOf("eip155:8453", "0x833589fCD6eDb6E08f4c7C32D4f71b54bdA02913"): {"USDC", 6},
}

type assetKey struct{ network, address string }

func keyOf(network, address string) assetKey {
	return assetKey{x402.Network(network), x402.Address(address)}
}

// assets are those that we know. The map itself never changes.
type assets map[assetKey]*knownAsset

type knownAsset struct {
	Asset
	mu sync.Mutex
	// unit is nil until it has been read.
	unit    *unit
	retryAt time.Time
}

func newAssets(trusted []Asset) assets {
	known := assets{}
	for _, a := range trusted {
		known[keyOf(fmt.Sprint("eip155:", a.ChainID), a.Address.Hex())] = &knownAsset{Asset: a}
	}
	for key, u := range builtIn {
		known[key] = &knownAsset{unit: &u}
	}
	return known
}

// present readies stored offers for an answer. The caller must hold no database connection, since a chain may be slow.
func (known assets) present(ctx context.Context, lists ...[]api.Offer) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), assetTimeout) // other requests share what is learned
	defer cancel()
	for _, offers := range lists {
		for i := range offers {
			o := &offers[i]
			o.Symbol, o.Decimals = nil, nil
			if asset := known[keyOf(o.Network, o.Asset)]; asset != nil {
				if u := asset.learn(ctx); u != nil {
					o.Symbol, o.Decimals = new(u.symbol), new(u.decimals)
				}
			}
			o.PayTo, o.Asset = string(export.AccountOf(o.PayTo)), string(export.AccountOf(o.Asset))
		}
	}
}

// learn returns nil while the asset's chain does not say.
func (a *knownAsset) learn(ctx context.Context) *unit {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.unit == nil && time.Now().After(a.retryAt) {
		if u, err := a.read(ctx); err == nil {
			a.unit = &u
		}
		a.retryAt = time.Now().Add(assetRetry)
	}
	return a.unit
}

var token = bindings.NewStablecoin()

func (a Asset) read(ctx context.Context) (unit, error) {
	block, err := a.Chain.BlockNumber(ctx)
	if err != nil {
		return unit{}, err
	}
	b := a.Chain.Batch(block)
	symbol := chain.View(b, a.Address, token.PackSymbol(), token.UnpackSymbol)
	decimals := chain.View(b, a.Address, token.PackDecimals(), token.UnpackDecimals)
	if err := b.Run(ctx); err != nil {
		return unit{}, err
	}
	return unit{registration.OneLine(symbol.Value, maxSymbol), int(decimals.Value)}, nil
}
