package provider

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/ethereum/go-ethereum/common"
	"github.com/gofrs/flock"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/remote"
	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/escrow"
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

// connect takes the folder, and checks the server's contracts against the chain and against those agreed to.
func (p *Provider) connect(ctx context.Context) (err error) {
	if err := p.takeFolder(); err != nil {
		return err
	}
	if p.network, err = p.server.Network(ctx); err != nil {
		return err
	}
	var errs []error
	parse := func(text string) common.Address {
		address, err := chain.ParseAddress(text)
		errs = append(errs, err)
		return address
	}
	e := &p.network.Escrow
	named := contracts{ChainID: e.ChainID, Commerce: parse(e.Commerce), Token: parse(e.Token), Orchestrator: parse(e.Orchestrator), Proxy: parse(e.AccountProxy)}
	deployment := escrow.Deployment{ChainID: e.ChainID, Commerce: named.Commerce, Router: parse(e.Router), Policy: parse(e.Policy), Token: named.Token}
	for _, r := range p.network.Registries {
		if r.ChainID == e.ChainID {
			named.Identity = parse(r.Identity)
		}
	}
	if err := errors.Join(errs...); err != nil {
		return fmt.Errorf("the server's contracts: %w", err)
	}
	if p.client, err = remote.DialEscrow(ctx, p.network, cmp.Or(p.cfg.RPC, p.memory.RPC)); err != nil {
		return err
	}
	if p.escrow, err = escrow.Connect(ctx, p.client, deployment); err == nil {
		p.accounts, err = account.Open(ctx, p.client, account.Deployment{ChainID: named.ChainID, Orchestrator: named.Orchestrator, Proxy: named.Proxy})
	}
	if err != nil {
		return fmt.Errorf("the server's contracts: %w", err)
	}
	e.TokenSymbol, e.TokenDecimals = p.escrow.Symbol, p.escrow.Decimals
	if err := p.rely(ctx, named); err != nil {
		return err
	}
	return p.rememberNodes(e.RPCURL)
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
	if p.accounts, err = account.Open(ctx, p.client, account.Deployment{ChainID: at.ChainID, Orchestrator: at.Orchestrator, Proxy: at.Proxy}); err != nil {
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

func (p *Provider) takeFolder() error {
	if err := os.MkdirAll(p.cfg.Dir, 0o700); err != nil {
		return err
	}
	p.lock = flock.New(p.path(lockName))
	locked, err := p.lock.TryLock()
	if err == nil && !locked {
		err = fmt.Errorf("another command is using folder %s: wait for it to end", p.cfg.Dir)
	}
	return err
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
