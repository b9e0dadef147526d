// Package account builds, signs and checks intents for Altana accounts:
// addresses that delegate to account code by EIP-7702, and that act when the
// Orchestrator contract hands them calls signed by one of their keys. Whoever
// sends an intent pays its gas, and takes the signed fee from the account.
//
// The package reads the chain and sends nothing.
package account

import (
	"bytes"
	"context"
	"crypto/ecdsa"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/math"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/signer/core/apitypes"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/internal/bindings"
)

var (
	accountABI      = bindings.NewAccount()
	multicallABI    = bindings.NewMulticall3()
	orchestratorABI = bindings.NewOrchestrator()
)

// A Deployment says where the account contracts are on one chain.
type Deployment struct {
	ChainID      uint64
	Orchestrator common.Address
	// Proxy is the contract that an account delegates to.
	Proxy common.Address
}

// A System is a [Deployment] that has been checked against its chain. It is
// safe for concurrent use.
type System struct {
	client     *chain.Client
	deployment Deployment
	domain     apitypes.TypedDataDomain
}

// Open checks that the deployment's contracts exist, and learns the EIP-712
// domain that its Orchestrator expects signatures to have.
func Open(ctx context.Context, c *chain.Client, d Deployment) (*System, error) {
	head, err := c.Latest(ctx)
	if err != nil {
		return nil, fmt.Errorf("check the account contracts: %w", err)
	}
	b := c.Batch(head.Number)
	orchestratorCode, proxyCode := b.Code(d.Orchestrator), b.Code(d.Proxy)
	domain := chain.Try(b, d.Orchestrator, orchestratorABI.PackEip712Domain(), orchestratorABI.UnpackEip712Domain)
	if err := b.Run(ctx); err != nil {
		return nil, fmt.Errorf("check the account contracts: %w", err)
	}

	switch {
	case len(orchestratorCode.Value) == 0:
		return nil, fmt.Errorf("there is no contract at the Orchestrator's address %s", d.Orchestrator)
	case len(proxyCode.Value) == 0:
		return nil, fmt.Errorf("there is no contract at the account proxy's address %s", d.Proxy)
	case domain.Err != nil:
		return nil, fmt.Errorf("the contract at %s is not an Orchestrator: eip712Domain: %w", d.Orchestrator, domain.Err)
	case domain.Value.Name != "Orchestrator":
		return nil, fmt.Errorf("the contract at %s is not an Orchestrator: it calls itself %.80q", d.Orchestrator, domain.Value.Name)
	case !domain.Value.ChainId.IsUint64() || domain.Value.ChainId.Uint64() != d.ChainID:
		return nil, fmt.Errorf("the Orchestrator at %s is on chain %s, not %d", d.Orchestrator, domain.Value.ChainId, d.ChainID)
	}
	return &System{client: c, deployment: d, domain: apitypes.TypedDataDomain{
		Name:              domain.Value.Name,
		Version:           domain.Value.Version,
		ChainId:           (*math.HexOrDecimal256)(domain.Value.ChainId),
		VerifyingContract: d.Orchestrator.Hex(),
	}}, nil
}

// Delegate signs the EIP-7702 authorisation that makes key's address an account.
// txCount is that address's transaction count; another address must send it.
func (s *System) Delegate(key *ecdsa.PrivateKey, txCount uint64) (types.SetCodeAuthorization, error) {
	return types.SignSetCode(key, s.Delegation(txCount))
}

// IsAccount reports whether an address with this code delegates to the deployment's proxy.
func (s *System) IsAccount(code []byte) bool {
	return bytes.Equal(code, types.AddressToDelegation(s.deployment.Proxy))
}
