package chain

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
)

// Two causes of [ErrUnavailable] that [Client.CallAt] tells apart, since asking
// for less helps with neither.
var (
	ErrRateLimited = errors.New("too many requests")
	ErrNoState     = errors.New("the node does not have that block's state")
)

// CallAt makes one eth_call on a block's state. With no recipient, data runs as a constructor.
func (c *Client) CallAt(ctx context.Context, block uint64, to *common.Address, data []byte) ([]byte, error) {
	var answer hexutil.Bytes
	err := c.Request(ctx, &answer, "eth_call", callArgs{To: to, Data: data}, hexutil.Uint64(block))
	switch {
	case !errors.Is(err, ErrUnavailable):
	case mentions(err, missingState...):
		err = fmt.Errorf("%w: %w", ErrNoState, err)
	case isRateLimit(err), namesRateLimit(err):
		err = fmt.Errorf("%w: %w", ErrRateLimited, err)
	}
	return answer, err
}

// Pause returns how long it is until some node is willing to be asked again.
func (c *Client) Pause() time.Duration {
	return c.endpoints[c.pick()].pause()
}
