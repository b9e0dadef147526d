package registry

import (
	"context"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
)

// MaxURI is how many bytes of a URI are kept. The registry sets no limit.
const MaxURI = 16 << 10

// A Detail is what an agent says of itself.
type Detail struct {
	ID uint64
	// URI is a stranger's bytes, cut at [MaxURI]. It is nil if the node cannot
	// give it even by itself, and empty if the agent has none.
	URI []byte
	// URISize is the length before the cut.
	URISize int
	// Wallet is the payee, or zero if there is none.
	Wallet common.Address
}

// Details returns one Detail for each id, in the same order. Every id must exist.
func (r *Reader) Details(ctx context.Context, block uint64, ids []uint64) ([]Detail, error) {
	details, views, at := make([]Detail, len(ids)), make([]view, 0, 2*len(ids)), r.deployment.Identity
	for i, id := range ids {
		detail := &details[i]
		detail.ID = id
		views = append(views,
			view{agent: id, name: "getAgentWallet", to: at, data: identity.PackGetAgentWallet(bigID(id)), take: func(answer []byte) (err error) {
				detail.Wallet, err = identity.UnpackGetAgentWallet(answer)
				return err
			}},
			view{agent: id, name: "tokenURI", to: at, data: identity.PackTokenURI(bigID(id)), optional: true, take: func(answer []byte) error {
				uri, err := identity.UnpackTokenURI(answer)
				if err == nil {
					detail.URI, detail.URISize = cut(uri, MaxURI), len(uri)
				}
				return err
			}})
	}
	if err := r.readViews(ctx, block, views); err != nil {
		return nil, fmt.Errorf("read agents' details at block %d: %w", block, err)
	}
	return details, nil
}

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

// cut copies the start of text. It never returns nil.
func cut(text string, limit int) []byte {
	return append([]byte{}, text[:min(len(text), limit)]...)
}
