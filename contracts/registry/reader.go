package registry

import (
	"context"
	"errors"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/contracts/chain"
)

// rateLimitTries is how often a call is made, each time with the client's own
// retries, before a rate limit counts as a failure.
const rateLimitTries = 3

// A Reader reads one deployment in bulk, learning the node's limits as it goes.
// It verifies every answer, so damage on the way is retried or reported, but it
// cannot expose a node that lies consistently. It is safe for concurrent use.
//
// An error wraps [chain.ErrNoState] if the node no longer has the block.
type Reader struct {
	client     *chain.Client
	deployment Deployment

	method  methodChoice
	lensIDs batchSize
	views   batchSize
	pace    pace
}

// NewReader returns a reader. It sends nothing.
func NewReader(c *chain.Client, d Deployment) *Reader {
	return &Reader{client: c, deployment: d, lensIDs: batchSize{most: maxLensIDs}, views: batchSize{most: maxViews}}
}

// Check fails unless both registries answer on the deployment's chain, and belong together.
func (r *Reader) Check(ctx context.Context) error {
	d := r.deployment
	served, err := r.client.ChainID(ctx)
	if err != nil {
		return fmt.Errorf("check the registries: %w", err)
	}
	if served != d.ChainID {
		return fmt.Errorf("the registries are on chain %d, but the node serves chain %d", d.ChainID, served)
	}
	block, err := r.client.BlockNumber(ctx)
	if err != nil {
		return fmt.Errorf("check the registries: %w", err)
	}

	b := r.client.Batch(block)
	identityVersion := chain.Try(b, d.Identity, identity.PackGetVersion(), identity.UnpackGetVersion)
	reputationVersion := chain.Try(b, d.Reputation, reputation.PackGetVersion(), reputation.UnpackGetVersion)
	partner := chain.Try(b, d.Reputation, reputation.PackGetIdentityRegistry(), reputation.UnpackGetIdentityRegistry)
	if err := b.Run(ctx); err != nil {
		return fmt.Errorf("check the registries: %w", err)
	}
	switch {
	case identityVersion.Err != nil:
		return fmt.Errorf("%s is not an Identity registry on chain %d: getVersion: %w", d.Identity, d.ChainID, identityVersion.Err)
	case reputationVersion.Err != nil:
		return fmt.Errorf("%s is not a Reputation registry on chain %d: getVersion: %w", d.Reputation, d.ChainID, reputationVersion.Err)
	case partner.Err != nil:
		return fmt.Errorf("%s is not a Reputation registry on chain %d: getIdentityRegistry: %w", d.Reputation, d.ChainID, partner.Err)
	case partner.Value != d.Identity:
		return fmt.Errorf("the Reputation registry %s belongs to the Identity registry %s, not %s", d.Reputation, partner.Value, d.Identity)
	}
	return nil
}

// call makes one eth_call, at the pace that the node allows.
func (r *Reader) call(ctx context.Context, block uint64, to *common.Address, data []byte) (answer []byte, err error) {
	for range rateLimitTries {
		if err := r.pace.wait(ctx, r.client.Pause()); err != nil {
			return nil, err
		}
		if answer, err = r.client.CallAt(ctx, block, to, data); !errors.Is(err, chain.ErrRateLimited) {
			r.pace.quicken()
			break
		}
		r.pace.slow()
	}
	return answer, err
}

// hopeless reports whether no other way of asking can overcome err.
func hopeless(ctx context.Context, err error) bool {
	return ctx.Err() != nil || errors.Is(err, chain.ErrNoState)
}

func bigID(id uint64) *big.Int { return new(big.Int).SetUint64(id) }
