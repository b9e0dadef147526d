//go:build interop

// Package venustest deploys the Venus core pool from its makers' npm packages,
// so that tests can hold an agent to the real bytecode.
package venustest

import (
	"math/big"
	"slices"
	"testing"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/chain"
)

// Where the two packages keep their compiled contracts.
const (
	protocol = "venus-protocol/artifacts/contracts/"
	oracles  = "oracle/artifacts/contracts/"
	proxy    = "oracle/artifacts/hardhat-deploy/solc_0.8/openzeppelin/proxy/ERC1967/ERC1967Proxy"
)

// Venus is one deployment of the core pool.
type Venus struct {
	// Admin may call every setter.
	Admin                      *chain.Wallet
	Comptroller, BoundedOracle Contract
	VAI, VAIController         Contract
	// BNB is the native market: $600, with a factor of 0.75 and a threshold of 0.8.
	BNB Market

	client                       *chain.Client
	access, oracle, interestRate Contract
}

// Deploy creates a core pool with VAI and the native market. The chain must
// seal blocks by itself, and admin must hold coins.
func Deploy(t *testing.T, client *chain.Client, admin *chain.Wallet) *Venus {
	t.Helper()
	v := &Venus{Admin: admin, client: client}
	v.access = v.deploy(t, protocol+"test/AccessControlManagerMock", admin.Address())
	v.oracle = v.deploy(t, oracles+"test/MockSimpleOracle")
	v.interestRate = v.deploy(t, protocol+"InterestRateModels/JumpRateModel",
		Units("0.02", 18), Units("0.1", 18), Units("2", 18), Units("0.8", 18), big.NewInt(70_080_000))
	v.deployComptroller(t)
	v.deployVAI(t)
	v.BNB = v.addNativeMarket(t, Terms{Symbol: "BNB", Decimals: 18, Price: "600", Factor: "0.75", Threshold: "0.8"})

	implementation := v.deploy(t, oracles+"DeviationBoundedOracle", v.oracle.Address, v.BNB.Address, v.VAI.Address)
	_, initialize := implementation.message(t, "initialize", []any{v.access.Address})
	v.BoundedOracle = v.deploy(t, proxy, implementation.Address, initialize.Data)
	v.BoundedOracle.methods = implementation.methods
	v.Comptroller.Send(t, admin, "setDeviationBoundedOracle", v.BoundedOracle.Address)
	return v
}

func (v *Venus) deployComptroller(t *testing.T) {
	t.Helper()
	type cut struct {
		FacetAddress      common.Address
		Action            uint8 // 0 adds
		FunctionSelectors [][4]byte
	}
	v.Comptroller = v.behindUnitroller(t, "Comptroller/Unitroller", "Comptroller/Diamond/Diamond")
	for _, name := range []string{"MarketFacet", "PolicyFacet", "SetterFacet"} {
		facet := v.deploy(t, protocol+"Comptroller/Diamond/facets/"+name)
		added := cut{FacetAddress: facet.Address}
		// The facets' ABIs overlap, and a selector may be added only once.
		for _, method := range facet.methods {
			if !slices.ContainsFunc(v.Comptroller.methods, func(m abi.Method) bool { return m.Sig == method.Sig }) {
				v.Comptroller.methods = append(v.Comptroller.methods, method)
				added.FunctionSelectors = append(added.FunctionSelectors, [4]byte(method.ID))
			}
		}
		v.Comptroller.Send(t, v.Admin, "diamondCut", []cut{added})
	}
	v.Comptroller.Send(t, v.Admin, "_setAccessControl", v.access.Address)
	v.Comptroller.Send(t, v.Admin, "_setComptrollerLens", v.deploy(t, protocol+"Lens/ComptrollerLens").Address)
	v.Comptroller.Send(t, v.Admin, "_setPriceOracle", v.oracle.Address)
}

func (v *Venus) deployVAI(t *testing.T) {
	t.Helper()
	chainID, err := v.client.ChainID(t.Context())
	require.NoError(t, err)
	v.VAI = v.deploy(t, protocol+"Tokens/VAI/VAI", new(big.Int).SetUint64(chainID))
	v.VAIController = v.behindUnitroller(t, "Tokens/VAI/VAIUnitroller", "Tokens/VAI/VAIController")
	v.VAIController.Send(t, v.Admin, "initialize")
	v.VAIController.Send(t, v.Admin, "_setComptroller", v.Comptroller.Address)
	v.VAIController.Send(t, v.Admin, "setVAIToken", v.VAI.Address)
	v.VAI.Send(t, v.Admin, "rely", v.VAIController.Address)
	v.Comptroller.Send(t, v.Admin, "_setVAIController", v.VAIController.Address)
	v.Comptroller.Send(t, v.Admin, "_setVAIMintRate", big.NewInt(10_000))
}

// behindUnitroller returns the proxy, with the functions of its implementation.
func (v *Venus) behindUnitroller(t *testing.T, proxySource, source string) Contract {
	t.Helper()
	unitroller, implementation := v.deploy(t, protocol+proxySource), v.deploy(t, protocol+source)
	unitroller.Send(t, v.Admin, "_setPendingImplementation", implementation.Address)
	implementation.Send(t, v.Admin, "_become", unitroller.Address)
	unitroller.methods = implementation.methods
	return unitroller
}

// Units returns a decimal times 10^decimals. It panics if the text is no decimal.
func Units(decimal string, decimals uint8) *big.Int {
	value, _ := new(big.Rat).SetString(decimal)
	scaled := new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(decimals)), nil)
	return scaled.Div(scaled.Mul(scaled, value.Num()), value.Denom())
}
