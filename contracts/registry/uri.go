package registry

import (
	"context"
	"fmt"
)

// URI returns all of an agent's URI, where [Reader.Details] cuts it. The agent must exist.
func (r *Reader) URI(ctx context.Context, block, id uint64) ([]byte, error) {
	var uri string
	err := r.readViews(ctx, block, []view{{
		agent: id, name: "tokenURI", to: r.deployment.Identity, data: identity.PackTokenURI(bigID(id)),
		take: func(answer []byte) (err error) {
			uri, err = identity.UnpackTokenURI(answer)
			return err
		},
	}})
	if err != nil {
		return nil, fmt.Errorf("read a URI at block %d: %w", block, err)
	}
	return []byte(uri), nil
}
