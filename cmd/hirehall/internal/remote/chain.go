package remote

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/hirehall/hirehall/contracts/chain"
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
