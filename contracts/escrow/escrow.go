// Package escrow reads and addresses the ERC-8183 contracts: the commerce
// contract that holds the money, the router that evaluates its jobs, and the
// optimistic policies that decide them.
package escrow

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"sync"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/internal/bindings"
)

var (
	commerce = bindings.NewCommerce()
	router   = bindings.NewRouter()
	policy   = bindings.NewPolicy()
	token    = bindings.NewToken()
)

// A Deployment is where the contracts are.
type Deployment struct {
	ChainID  uint64
	Commerce common.Address
	Router   common.Address
	// Policy is the one that new jobs are given.
	Policy common.Address
	// OtherPolicies are trusted too, for jobs that name them.
	OtherPolicies []common.Address
	// Token is what listings are priced in.
	Token common.Address
}

// Trusts reports whether we work under a policy.
func (d Deployment) Trusts(policy common.Address) bool {
	return slices.Contains(d.policies(), policy)
}

func (d Deployment) policies() []common.Address {
	return append([]common.Address{d.Policy}, d.OtherPolicies...)
}

// An Escrow is a deployment that has been checked against its chain.
type Escrow struct {
	Deployment
	// Window is Policy's dispute window, in seconds.
	Window uint64
	// Symbol and Decimals are Token's.
	Symbol   string
	Decimals uint8

	client       *chain.Client
	defaultToken common.Address
	windows      sync.Map // policy address to its window, which never changes
}

// Connect checks that the contracts exist and belong together, so that a stale
// address fails here rather than in a buyer's wallet.
func Connect(ctx context.Context, client *chain.Client, d Deployment) (*Escrow, error) {
	block, err := client.BlockNumber(ctx)
	if err != nil {
		return nil, err
	}
	b := client.Batch(block)
	var (
		defaultToken   = chain.Try(b, d.Commerce, commerce.PackPaymentToken(), commerce.UnpackPaymentToken)
		tokenSupported = chain.Try(b, d.Commerce, commerce.PackIsPaymentTokenSupported(d.Token), commerce.UnpackIsPaymentTokenSupported)
		routerCommerce = chain.Try(b, d.Router, router.PackCommerce(), router.UnpackCommerce)
		whitelisted    = chain.Try(b, d.Router, router.PackPolicyWhitelist(d.Policy), router.UnpackPolicyWhitelist)
		policyCommerce = chain.Try(b, d.Policy, policy.PackCommerce(), policy.UnpackCommerce)
		policyRouter   = chain.Try(b, d.Policy, policy.PackRouter(), policy.UnpackRouter)
		window         = chain.Try(b, d.Policy, policy.PackDisputeWindow(), policy.UnpackDisputeWindow)
		decimals       = chain.Try(b, d.Token, token.PackDecimals(), token.UnpackDecimals)
		symbol         = chain.Try(b, d.Token, token.PackSymbol(), token.UnpackSymbol)
	)
	if err := b.Run(ctx); err != nil {
		return nil, fmt.Errorf("check the escrow contracts: %w", err)
	}
	notA := func(role string, address common.Address) error {
		return fmt.Errorf("%s is not %s on chain %d: check the address", address, role, d.ChainID)
	}
	switch {
	case defaultToken.Err != nil:
		return nil, notA("a commerce contract", d.Commerce)
	case errors.Join(routerCommerce.Err, whitelisted.Err) != nil:
		return nil, notA("a router", d.Router)
	case errors.Join(policyCommerce.Err, policyRouter.Err, window.Err) != nil:
		return nil, notA("an optimistic policy", d.Policy)
	case errors.Join(decimals.Err, symbol.Err) != nil:
		return nil, notA("a token", d.Token)
	case routerCommerce.Value != d.Commerce:
		return nil, fmt.Errorf("router %s serves the commerce contract %s, not %s", d.Router, routerCommerce.Value, d.Commerce)
	case policyCommerce.Value != d.Commerce || policyRouter.Value != d.Router:
		return nil, fmt.Errorf("policy %s belongs to another router or commerce contract", d.Policy)
	case !whitelisted.Value:
		return nil, fmt.Errorf("the router does not whitelist policy %s, so every hire would revert with PolicyNotWhitelisted: use the current policy", d.Policy)
	case d.Token != defaultToken.Value && !tokenSupported.Value:
		return nil, fmt.Errorf("the commerce contract does not take token %s; its own is %s", d.Token, defaultToken.Value)
	}
	return &Escrow{
		Deployment: d, Window: window.Value, Symbol: fmt.Sprintf("%.16s", symbol.Value), Decimals: decimals.Value,
		client: client, defaultToken: defaultToken.Value,
	}, nil
}

// LastJob returns the highest job id at a block. Ids start at 1.
func (e *Escrow) LastJob(ctx context.Context, block uint64) (uint64, error) {
	b := e.client.Batch(block)
	counter := chain.View(b, e.Commerce, commerce.PackJobCounter(), commerce.UnpackJobCounter)
	if err := b.Run(ctx); err != nil {
		return 0, fmt.Errorf("read the job counter: %w", err)
	}
	return counter.Value.Uint64(), nil
}

// A Purse is what a buyer has to hire with, and the terms that the escrow offers.
type Purse struct {
	Tokens    *big.Int
	Allowance *big.Int // for the commerce contract
	Gas       *big.Int // wei
	// FeeBP is the escrow's share of a payout, in hundredths of a percent.
	FeeBP uint64
	// Closed says why no hire can be made now, and is empty if one can.
	Closed string
}

// Purse reads a buyer's funds at a block.
func (e *Escrow) Purse(ctx context.Context, block uint64, buyer common.Address) (Purse, error) {
	b := e.client.Batch(block)
	var (
		tokens         = chain.View(b, e.Token, token.PackBalanceOf(buyer), token.UnpackBalanceOf)
		allowance      = chain.View(b, e.Token, token.PackAllowance(buyer, e.Commerce), token.UnpackAllowance)
		fee            = chain.View(b, e.Commerce, commerce.PackPlatformFeeBP(), commerce.UnpackPlatformFeeBP)
		commercePaused = chain.View(b, e.Commerce, commerce.PackPaused(), commerce.UnpackPaused)
		routerPaused   = chain.View(b, e.Router, router.PackPaused(), router.UnpackPaused)
		whitelisted    = chain.View(b, e.Router, router.PackPolicyWhitelist(e.Policy), router.UnpackPolicyWhitelist)
		gas            = b.Balance(buyer)
	)
	if err := b.Run(ctx); err != nil {
		return Purse{}, fmt.Errorf("read the buyer's funds: %w", err)
	}
	purse := Purse{Tokens: tokens.Value, Allowance: allowance.Value, Gas: gas.Value, FeeBP: fee.Value.Uint64()}
	switch {
	case commercePaused.Value || routerPaused.Value:
		purse.Closed = "the escrow's owner has paused it; try again later"
	case !whitelisted.Value:
		purse.Closed = "the router no longer whitelists this marketplace's policy; its operator must configure the current one"
	}
	return purse, nil
}
