package provider

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/remote"
	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/contracts/chain"
)

// contracts are what the provider's signatures are good for.
type contracts struct {
	ChainID      uint64         `json:"chainId"`
	Commerce     common.Address `json:"commerce"`
	Token        common.Address `json:"token"`
	Orchestrator common.Address `json:"orchestrator"`
	Proxy        common.Address `json:"accountProxy"`
	// Identity is zero if the server reads no registry on this chain.
	Identity common.Address `json:"identity"`
}

func (c contracts) accounts() account.Deployment {
	return account.Deployment{ChainID: c.ChainID, Orchestrator: c.Orchestrator, Proxy: c.Proxy}
}

// connect takes the folder, and checks the server's contracts against the chain and against those agreed to.
func (p *Provider) connect(ctx context.Context) (err error) {
	if err := p.takeFolder(); err != nil {
		return err
	}
	if p.network, err = p.server.Network(ctx); err != nil {
		return err
	}
	if p.client, p.escrow, err = remote.ConnectEscrow(ctx, &p.network, cmp.Or(p.cfg.RPC, p.memory.RPC)); err != nil {
		return err
	}
	named, err := p.namedContracts()
	if err == nil {
		p.accounts, err = account.Open(ctx, p.client, named.accounts())
	}
	if err != nil {
		return fmt.Errorf("the server's contracts: %w", err)
	}
	if err := p.rely(ctx, named); err != nil {
		return err
	}
	return p.rememberNodes(p.network.Escrow.RPCURL)
}

// namedContracts returns those that the server names now.
func (p *Provider) namedContracts() (contracts, error) {
	named := contracts{ChainID: p.escrow.ChainID, Commerce: p.escrow.Commerce, Token: p.escrow.Token}
	var badOrchestrator, badProxy, badIdentity error
	named.Orchestrator, badOrchestrator = chain.ParseAddress(p.network.Escrow.Orchestrator)
	named.Proxy, badProxy = chain.ParseAddress(p.network.Escrow.AccountProxy)
	for _, r := range p.network.Registries {
		if r.ChainID == named.ChainID {
			named.Identity, badIdentity = chain.ParseAddress(r.Identity)
		}
	}
	return named, errors.Join(badOrchestrator, badProxy, badIdentity)
}

// connectDirectly takes the folder, and reaches the contracts agreed to without the
// server. It leaves the escrow alone, so that no change there can lock a provider out.
func (p *Provider) connectDirectly(ctx context.Context) (err error) {
	at, node := p.memory.Contracts, cmp.Or(p.cfg.RPC, p.memory.RPC, p.memory.SuggestedRPC)
	switch {
	case at == (contracts{}):
		return fmt.Errorf("--direct needs the contracts in %s, and none are there: name the agent's folder with --dir", p.path(memoryName))
	case node == "":
		return fmt.Errorf("name a node of chain %d with --rpc", at.ChainID)
	}
	if err := p.takeFolder(); err != nil {
		return err
	}
	e := &p.network.Escrow
	e.ChainID = at.ChainID
	if p.client, err = remote.DialEscrow(ctx, p.network, node); err != nil {
		return err
	}
	if p.accounts, err = account.Open(ctx, p.client, at.accounts()); err != nil {
		return err
	}
	block, err := p.client.BlockNumber(ctx)
	if err != nil {
		return err
	}
	b := p.client.Batch(block)
	symbol := chain.View(b, at.Token, tokenABI.PackSymbol(), tokenABI.UnpackSymbol)
	decimals := chain.View(b, at.Token, tokenABI.PackDecimals(), tokenABI.UnpackDecimals)
	if err := b.Run(ctx); err != nil {
		return fmt.Errorf("read token %s: %w", at.Token, err)
	}
	e.TokenSymbol, e.TokenDecimals = symbol.Value, decimals.Value
	return p.rememberNodes(p.memory.SuggestedRPC)
}

// rely shows contracts that are new to the folder, and asks. --yes does not cover a change.
func (p *Provider) rely(ctx context.Context, named contracts) error {
	if named == p.memory.Contracts {
		return nil
	}
	p.con.Progressf("%s names these contracts on chain %d. Your key will rely on them:", p.server.URL(), named.ChainID)
	p.con.Progressf("  Account code  %s  will run your account, and all that it holds", named.Proxy)
	p.con.Progressf("  Orchestrator  %s  runs what your key signs", named.Orchestrator)
	p.con.Progressf("  Escrow        %s  pays you", named.Commerce)
	p.con.Progressf("  Token         %s  %s", named.Token, p.escrow.Symbol)
	p.con.Progressf("  Registry      %s  keeps identities", named.Identity)
	if p.memory.Contracts != (contracts{}) {
		return fmt.Errorf(`refusing to sign: these are not the contracts in %s. If you trust the change, delete "contracts" there`, p.path(memoryName))
	}
	p.memory.Contracts = named
	return p.agree(ctx, "Do they match what their makers publish?")
}
