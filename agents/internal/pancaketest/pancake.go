//go:build interop

// Package pancaketest deploys PancakeSwap V3 from its makers' npm packages, so
// that tests can hold an agent to the real bytecode.
package pancaketest

import (
	"math/big"
	"testing"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/internal/bindings"
)

// Where the packages keep their compiled contracts.
const (
	core      = "v3-core/artifacts/contracts/"
	periphery = "v3-periphery/artifacts/contracts/"
	farm      = "masterchef-v3/artifacts/contracts/"
)

// Pancake is one deployment of PancakeSwap V3.
type Pancake struct {
	// Admin owns the contracts, mints the tokens and makes the swaps.
	Admin                                        *chain.Wallet
	Factory, Manager, Router, Quoter, MasterChef Contract
	// WBNB is a plain token: it wraps nothing.
	WBNB Contract

	client               *chain.Client
	deployer, rewardPool common.Address
}

// Deploy creates the contracts, with no pool. The chain must seal blocks by
// itself, and admin must hold coins.
func Deploy(t *testing.T, client *chain.Client, admin *chain.Wallet) *Pancake {
	t.Helper()
	p := &Pancake{Admin: admin, client: client}
	p.deployer, p.rewardPool = p.deploy(t, poolDeployer()).Address, p.deploy(t, rewardPool()).Address
	p.WBNB = p.token(t, "WBNB", 18)
	p.Factory = p.deploy(t, load(t, core+"PancakeV3Factory"), p.deployer)
	p.Manager = p.deploy(t, load(t, periphery+"NonfungiblePositionManager"), p.deployer, p.Factory.Address, p.WBNB.Address, common.Address{})
	p.Router = p.deploy(t, load(t, periphery+"SwapRouter"), p.deployer, p.Factory.Address, p.WBNB.Address)
	p.Quoter = p.deploy(t, load(t, periphery+"lens/QuoterV2"), p.deployer, p.Factory.Address, p.WBNB.Address)
	p.MasterChef = p.deploy(t, load(t, farm+"MasterChefV3"), p.token(t, "Cake", 18).Address, p.Manager.Address, p.WBNB.Address)
	p.MasterChef.Send(t, admin, "setLMPoolDeployer", p.rewardPool)
	p.endow(t, p.WBNB)
	return p
}

// Token creates a token, of which Admin has more than any test needs.
func (p *Pancake) Token(t *testing.T, symbol string, decimals uint8) Contract {
	t.Helper()
	token := p.token(t, symbol, decimals)
	p.endow(t, token)
	return token
}

func (p *Pancake) token(t *testing.T, symbol string, decimals uint8) Contract {
	t.Helper()
	parsed, err := bindings.TokenMetaData.ParseABI()
	require.NoError(t, err)
	return p.deploy(t, artifact{*parsed, common.FromHex(bindings.TokenMetaData.Bin)}, symbol, symbol, decimals, p.Admin.Address())
}

func (p *Pancake) endow(t *testing.T, token Contract) {
	t.Helper()
	token.Send(t, p.Admin, "mint", p.Admin.Address(), new(big.Int).Lsh(big.NewInt(1), 200))
	token.Send(t, p.Admin, "approve", p.Manager.Address, abi.MaxUint256)
	token.Send(t, p.Admin, "approve", p.Router.Address, abi.MaxUint256)
}
