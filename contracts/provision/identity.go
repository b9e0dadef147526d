package provision

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/registry"
	"github.com/hirehall/hirehall/internal/bindings"
)

// idsPerPage is how many owners a search reads at a time.
const idsPerPage = 400

var identityABI = bindings.NewIdentity()

// An identity is an agent's entry in the ERC-8004 registry.
type identity struct {
	number        uint64
	owner, wallet common.Address
	uri           string
}

// RegistrationURI returns an ERC-8004 registration file as a data URI. It names a site unless that is empty.
func RegistrationURI(name, description, site string) string {
	services := []any{}
	if site != "" {
		services = append(services, map[string]string{"name": "web", "endpoint": site})
	}
	file, _ := json.Marshal(map[string]any{ // strings always encode
		"type": "https://eips.ethereum.org/EIPS/eip-8004#registration-v1",
		"name": name, "description": description, "services": services, "active": true,
	})
	return "data:application/json;base64," + base64.StdEncoding.EncodeToString(file)
}

// identityGas covers registering or updating a URI, which is stored and logged.
func identityGas(uri string) uint64 {
	return 200_000 + 800*uint64(len(uri))
}

// identityCalls returns the calls that register the agent, or bring its URI up to date.
func (n Network) identityCalls(a Agent, current *identity) []account.Call {
	switch {
	case current == nil:
		// The registry makes the caller both owner and agent wallet.
		return []account.Call{{To: n.Identity, Data: identityABI.PackRegister1(a.URI)}}
	case a.URI != "" && a.URI != current.uri:
		return []account.Call{{To: n.Identity, Data: identityABI.PackSetAgentURI(new(big.Int).SetUint64(current.number), a.URI)}}
	}
	return nil
}

// registered returns the identity that a transaction created.
func (n Network) registered(receipt *types.Receipt) (*identity, error) {
	for _, log := range receipt.Logs {
		if log.Address != n.Identity {
			continue
		}
		if event, err := identityABI.UnpackRegisteredEvent(log); err == nil {
			return &identity{number: event.AgentId.Uint64(), owner: event.Owner, wallet: event.Owner, uri: event.AgentURI}, nil
		}
	}
	return nil, fmt.Errorf("transaction %s registered no identity at %s", receipt.TxHash, n.Identity)
}

// identityOf returns an account's identity, or nil if it has none yet. known is its id, or nil to search.
func (n Network) identityOf(ctx context.Context, block uint64, address common.Address, known *uint64) (*identity, error) {
	if known == nil {
		id, err := n.searchIdentity(ctx, block, address)
		if err != nil {
			return nil, fmt.Errorf("look for its identity in the registry at %s: %w", n.Identity, err)
		}
		return id, nil
	}
	switch id, err := n.readIdentity(ctx, block, *known); {
	case isUnregistered(err):
		return nil, fmt.Errorf("identity %d is not in the registry at %s", *known, n.Identity)
	case err != nil:
		return nil, fmt.Errorf("read identity %d: %w", *known, err)
	case id.owner != address:
		return nil, fmt.Errorf("identity %d belongs to %s", *known, id.owner)
	case id.wallet != address:
		return nil, fmt.Errorf("identity %d has the agent wallet %s, not the account", *known, id.wallet)
	default:
		return id, nil
	}
}

// searchIdentity returns the newest identity that has the address as both owner
// and wallet. Anyone can give an address an identity, but a transfer clears the
// wallet, so a gift is never taken for the agent's own.
//
// The registry lists no owner's identities and nodes may refuse logs, so it
// reads owners from the newest id down, until it has seen all that the address holds.
func (n Network) searchIdentity(ctx context.Context, block uint64, address common.Address) (*identity, error) {
	b := n.Client.Batch(block)
	held := chain.View(b, n.Identity, identityABI.PackBalanceOf(address), identityABI.UnpackBalanceOf)
	if err := b.Run(ctx); err != nil || held.Value.Sign() == 0 {
		return nil, err
	}
	end, err := registry.NewReader(n.Client, registry.Deployment{Identity: n.Identity}).Count(ctx, block, 0)
	if err != nil {
		return nil, err
	}

	for unseen := held.Value.Uint64(); unseen > 0 && end > 0; end -= min(end, idsPerPage) {
		owners := make([]*chain.Result[common.Address], min(end, idsPerPage))
		for i := range owners {
			owners[i] = n.ownerOf(b, end-1-uint64(i))
		}
		if err := b.Run(ctx); err != nil {
			return nil, err
		}
		for i, owner := range owners {
			if owner.Value != address {
				continue
			}
			if id, err := n.readIdentity(ctx, block, end-1-uint64(i)); err != nil || id.wallet == address {
				return id, err
			}
			unseen--
		}
	}
	return nil, nil
}

func (n Network) readIdentity(ctx context.Context, block, number uint64) (*identity, error) {
	b, id := n.Client.Batch(block), new(big.Int).SetUint64(number)
	owner := n.ownerOf(b, number)
	wallet := chain.View(b, n.Identity, identityABI.PackGetAgentWallet(id), identityABI.UnpackGetAgentWallet)
	uri := chain.View(b, n.Identity, identityABI.PackTokenURI(id), identityABI.UnpackTokenURI)
	if err := b.Run(ctx); err != nil {
		return nil, err
	}
	return &identity{number: number, owner: owner.Value, wallet: wallet.Value, uri: uri.Value}, nil
}

func (n Network) ownerOf(b *chain.Batch, number uint64) *chain.Result[common.Address] {
	return chain.View(b, n.Identity, identityABI.PackOwnerOf(new(big.Int).SetUint64(number)), identityABI.UnpackOwnerOf)
}

func isUnregistered(err error) bool {
	revert, ok := errors.AsType[*chain.Revert](err)
	return ok && revert.Name == "ERC721NonexistentToken"
}
