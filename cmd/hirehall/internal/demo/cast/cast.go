// Package cast makes up the demo agents that show each rung, tier and fault: their
// entries in the registry, the hosts that they name, and what they were paid. It also
// makes up two x402 catalogues, and the sellers that they list.
// Every host is under .test, so none can be anyone's on the internet.
package cast

import (
	"net/http"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/hirehall/hirehall/contracts/devnet"
)

// The gateways that hold the cast's IPFS and Arweave files.
const (
	IPFSGateway    = "http://ipfs-gateway.test"
	ArweaveGateway = "http://arweave-gateway.test"
)

// Agents returns the cast, in the order of its ids.
func Agents() []devnet.CastMember {
	return assemble(0, devnet.Contracts{}).agents // only hosted files name the chain, so no URI depends on it
}

// Hosts returns what answers for the cast's hosts. Another host is one
// more pattern that starts with its name, such as "GET shop.test/prices".
func Hosts(d *devnet.Devnet) *http.ServeMux {
	return assemble(d.Market.ID(), d.Contracts).hosts
}

// A troupe is a cast as it is put together.
type troupe struct {
	chainID uint64
	at      devnet.Contracts
	agents  []devnet.CastMember
	hosts   *http.ServeMux
	// paywalls are by URL.
	paywalls map[string]paywall
}

// assemble puts first those that show the most, which a small registry keeps.
func assemble(chainID uint64, at devnet.Contracts) *troupe {
	t := &troupe{chainID: chainID, at: at, hosts: http.NewServeMux(), paywalls: map[string]paywall{}}
	t.addPaid()
	t.addSpeaking()
	t.addSilent()
	t.addUnreadable()
	t.addFleet()
	t.addCatalogues()
	return t
}

// add registers an agent whose wallet is its owner, as a mint leaves it. Accounts go by their roles.
func (t *troupe) add(owner, uri string, clients ...string) {
	t.addWithWallet(owner, owner, uri, clients...)
}

func (t *troupe) addWithWallet(owner, wallet, uri string, clients ...string) {
	agent := devnet.CastMember{Owner: address(owner), Wallet: address(wallet), URI: uri}
	for _, client := range clients {
		agent.Clients = append(agent.Clients, address(client))
	}
	t.agents = append(t.agents, agent)
}

// nextID is the id of the agent that is about to be added.
func (t *troupe) nextID() int { return len(t.agents) }

// serve has a handler answer at a host and path, and returns their URL.
func (t *troupe) serve(place string, handler http.Handler) string {
	t.hosts.Handle(place, handler)
	return "http://" + place
}

func address(role string) common.Address { return crypto.PubkeyToAddress(devnet.Key(role).PublicKey) }
