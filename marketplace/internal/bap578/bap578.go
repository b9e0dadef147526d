// Package bap578 checks an agent's claim to be a token of a BAP-578 collection, and reads the token.
package bap578

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/internal/bindings"
)

var (
	collection = bindings.NewBap578Collection()
	logic      = bindings.NewBap578Logic()
	registrar  = bindings.NewBap578Registrar()

	getState  = collection.PackGetState(new(big.Int))[:4]
	reference = regexp.MustCompile(`(?i)^eip155:(\d{1,15}):(0x[0-9a-f]{40})/(\d{1,78})$`)
)

// A Token is one of a collection's.
type Token struct {
	ChainID    uint64
	Collection common.Address
	ID         *big.Int
}

// ParseToken reads eip155:CHAIN:COLLECTION/ID.
func ParseToken(text string) (Token, bool) {
	parts := reference.FindStringSubmatch(strings.TrimSpace(text))
	if parts == nil {
		return Token{}, false
	}
	chainID, err := strconv.ParseUint(parts[1], 10, 64)
	id, ok := new(big.Int).SetString(parts[3], 10)
	if err != nil || !ok || id.BitLen() > 256 {
		return Token{}, false
	}
	return Token{chainID, common.HexToAddress(parts[2]), id}, true
}

// A Claim is an agent's word that it is a token.
type Claim struct {
	Agent uint64
	Token Token
}

// A Deployment is a chain, and the registrar that speaks for one collection on it. Both addresses may be zero.
type Deployment struct {
	ChainID               uint64
	Collection, Registrar common.Address
}

// A Reading is what the chain says of a claim. Nil is unknown.
type Reading struct {
	// Detected means that the collection's code has getState. It is unknown for another chain's.
	Detected *bool
	// Attributed means that the registrar ties the token to the agent.
	Attributed *bool
	// These are read only if it is attributed, and are nil if the contract does not give them.
	State   *bindings.Bap578CollectionState
	URI     *string
	Metrics *bindings.Bap578LogicMetrics
}

// Read checks each claim at the latest block.
func (d Deployment) Read(ctx context.Context, client *chain.Client, claims []Claim) ([]Reading, error) {
	block, err := client.BlockNumber(ctx)
	if err != nil {
		return nil, err
	}
	readings := make([]Reading, len(claims))
	if err := d.detect(ctx, client, block, claims, readings); err != nil {
		return nil, err
	}
	if err := d.attribute(ctx, client.Batch(block), claims, readings); err != nil {
		return nil, err
	}
	for i, claim := range claims {
		if r := &readings[i]; r.Attributed != nil && *r.Attributed {
			if err := r.describe(ctx, client, block, claim.Token); err != nil {
				return nil, fmt.Errorf("read token %s: %w", claim.Token.ID, err)
			}
		}
	}
	return readings, nil
}

func (d Deployment) detect(ctx context.Context, client *chain.Client, block uint64, claims []Claim, readings []Reading) error {
	var collections []common.Address
	for _, claim := range claims {
		if claim.Token.ChainID == d.ChainID && !slices.Contains(collections, claim.Token.Collection) {
			collections = append(collections, claim.Token.Collection)
		}
	}
	code, err := client.RunningCode(ctx, block, collections...)
	if err != nil {
		return err
	}
	for i, claim := range claims {
		if claim.Token.ChainID == d.ChainID {
			readings[i].Detected = new(bytes.Contains(code[slices.Index(collections, claim.Token.Collection)], getState))
		}
	}
	return nil
}

func (d Deployment) attribute(ctx context.Context, b *chain.Batch, claims []Claim, readings []Reading) error {
	if d.Registrar == (common.Address{}) {
		return nil
	}
	agents := map[int]*chain.Result[*big.Int]{}
	for i, claim := range claims {
		// The registrar knows a token by its id alone, which a look-alike collection could borrow.
		if claim.Token.ChainID != d.ChainID || claim.Token.Collection != d.Collection {
			readings[i].Attributed = new(false)
			continue
		}
		agents[i] = chain.Try(b, d.Registrar, registrar.PackBap578To8004(claim.Token.ID), registrar.UnpackBap578To8004)
	}
	if err := b.Run(ctx); err != nil {
		return fmt.Errorf("ask the BAP-578 registrar: %w", err)
	}
	for i, agent := range agents {
		if _, reverted := errors.AsType[*chain.Revert](agent.Err); agent.Err != nil && !reverted {
			return fmt.Errorf("ask the BAP-578 registrar %s: %w", d.Registrar, agent.Err)
		}
		// 0 is the registrar's word for no agent, so it proves nothing of agent 0.
		readings[i].Attributed = new(agent.Err == nil && agent.Value.Sign() > 0 && agent.Value.IsUint64() && agent.Value.Uint64() == claims[i].Agent)
	}
	return nil
}

func (r *Reading) describe(ctx context.Context, client *chain.Client, block uint64, t Token) (err error) {
	if r.URI, err = alone(ctx, client, block, t.Collection, collection.PackTokenURI(t.ID), collection.UnpackTokenURI); err != nil {
		return err
	}
	if r.State, err = alone(ctx, client, block, t.Collection, collection.PackGetState(t.ID), collection.UnpackGetState); err != nil || r.State == nil {
		return err
	}
	r.Metrics, err = alone(ctx, client, block, r.State.Logic, logic.PackGetMetrics(t.ID), logic.UnpackGetMetrics)
	return err
}

// alone makes a view call by itself, since a token's owner can make it use up a batch's gas.
// It returns nil if the call fails in any way on a node that works.
func alone[T any](ctx context.Context, client *chain.Client, block uint64, to common.Address, data []byte, unpack func([]byte) (T, error)) (*T, error) {
	answer, err := client.CallAt(ctx, block, &to, data)
	if errors.Is(err, chain.ErrUnavailable) || ctx.Err() != nil {
		return nil, errors.Join(err, ctx.Err())
	}
	if err == nil {
		if value, err := unpack(answer); err == nil {
			return &value, nil
		}
	}
	return nil, nil
}
