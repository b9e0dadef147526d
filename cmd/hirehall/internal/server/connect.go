package server

import (
	"context"
	"errors"
	"fmt"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/escrow"
)

// connectEscrow checks the chain and its contracts before anything is signed or stored.
func (s *server) connectEscrow(ctx context.Context) (err error) {
	e := s.cfg.Escrow
	if s.chain, err = s.dial(ctx, e.Chain); err != nil {
		return fmt.Errorf("escrow.rpc_urls: %w", err)
	}
	if s.escrow, err = escrow.Connect(ctx, s.chain, e.Deployment()); err != nil {
		return err
	}
	s.accounts, err = account.Open(ctx, s.chain, e.Accounts())
	return err
}

// connectOthers puts up with chains that are down: payouts do not depend on them.
func (s *server) connectOthers(ctx context.Context) (err error) {
	dial := func(section string, c config.Chain) *chain.Client {
		client, dialErr := s.dial(ctx, c)
		if errors.Is(dialErr, chain.ErrUnavailable) {
			s.log.Warn("a chain is not answering", "setting", section, "err", dialErr)
		} else if dialErr != nil {
			err = errors.Join(err, fmt.Errorf("%s.rpc_urls: %w", section, dialErr))
		}
		return client
	}
	if len(s.cfg.Market.RPCURLs) > 0 {
		s.market = dial("market", s.cfg.Market.Chain)
	}
	for i, r := range s.cfg.Registries {
		s.registryChains = append(s.registryChains, dial(fmt.Sprintf("registries[%d]", i), r.Chain))
	}
	return err
}

// dial returns a client even with [chain.ErrUnavailable].
func (s *server) dial(ctx context.Context, c config.Chain) (*chain.Client, error) {
	client, err := s.client(c)
	if err != nil {
		return nil, err
	}
	return client, client.Expect(ctx, c.ChainID)
}

// client returns a client that lasts as long as the server, without asking its nodes anything.
func (s *server) client(c config.Chain) (*chain.Client, error) {
	client, err := chain.Dial(c.RPCURLs...)
	if err == nil {
		s.onStop(client.Close)
		s.metrics.AddChain(c.ChainID, client)
	}
	return client, err
}
