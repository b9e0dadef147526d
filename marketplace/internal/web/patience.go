package web

import (
	"context"
	"errors"
	"time"

	"github.com/hirehall/hirehall/contracts/chain"
)

// chainPatience is how long a node that hangs may hold up the rest of a page.
const chainPatience = 5 * time.Second

// withinPatience reads a part that a page can do without. One that takes too long fails as if the chain were down.
func withinPatience[T any](ctx context.Context, read func(context.Context) (T, error)) (T, error) {
	ctx, cancel := context.WithTimeout(ctx, chainPatience)
	defer cancel()
	part, err := read(ctx)
	if err != nil && ctx.Err() != nil {
		err = errors.Join(chain.ErrUnavailable, err)
	}
	return part, err
}
