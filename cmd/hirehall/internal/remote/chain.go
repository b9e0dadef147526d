package remote

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/marketplace/api"
)

// DialEscrow returns a client of the server's escrow chain: through the user's
// own node if rpcURL names one, and else through the one that the server
// suggests. A node of any other chain is an error.
func DialEscrow(ctx context.Context, network api.Network, rpcURL string) (*chain.Client, error) {
	rpcURL = cmp.Or(rpcURL, network.Escrow.RPCURL)
	if rpcURL == "" {
		return nil, fmt.Errorf("the server suggests no node of chain %d: name one with --rpc", network.Escrow.ChainID)
	}
	client, err := chain.Dial(rpcURL)
	if err == nil {
		if err = client.Expect(ctx, network.Escrow.ChainID); err == nil {
			return client, nil
		}
		client.Close()
	}
	if errors.Is(err, context.Canceled) {
		return nil, err
	}
	return nil, fmt.Errorf("%w: name a working node of chain %d with --rpc", err, network.Escrow.ChainID)
}

// ConnectEscrow is [DialEscrow], and checks the server's escrow against the chain. It puts the
// chain's word for the token's symbol and decimals, and for the window, in place of the server's.
func ConnectEscrow(ctx context.Context, network *api.Network, rpcURL string) (*chain.Client, *escrow.Escrow, error) {
	var errs []error
	parse := func(text string) common.Address {
		address, err := chain.ParseAddress(text)
		errs = append(errs, err)
		return address
	}
	named := &network.Escrow
	deployment := escrow.Deployment{
		ChainID: named.ChainID, Commerce: parse(named.Commerce), Router: parse(named.Router),
		Policy: parse(named.Policy), Token: parse(named.Token),
	}
	if err := errors.Join(errs...); err != nil {
		return nil, nil, fmt.Errorf("the server's contracts: %w", err)
	}
	client, err := DialEscrow(ctx, *network, rpcURL)
	if err != nil {
		return nil, nil, err
	}
	e, err := escrow.Connect(ctx, client, deployment)
	if err != nil {
		client.Close()
		return nil, nil, fmt.Errorf("the server's contracts: %w", err)
	}
	named.TokenSymbol, named.TokenDecimals, named.DisputeWindow = e.Symbol, e.Decimals, e.Window
	return client, e, nil
}
