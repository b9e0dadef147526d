package seed

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/ethereum/go-ethereum/common"
)

// A CastMember is an agent that a caller makes up, to take the place of a planned one.
type CastMember struct {
	Owner common.Address
	// Wallet is zero for none.
	Wallet common.Address
	URI    string
	// Clients have each left it feedback once.
	Clients []common.Address
}

// Check refuses a cast that no transactions could have put in the registries.
func Check(cast []CastMember) error {
	var errs []error
	for id, member := range cast {
		if member.Owner == (common.Address{}) {
			errs = append(errs, fmt.Errorf("agent %d of the cast has no owner", id))
		}
		seen := map[common.Address]bool{{}: true, member.Owner: true}
		for _, client := range member.Clients {
			if seen[client] {
				errs = append(errs, fmt.Errorf("agent %d of the cast has the client %s, which is zero, its owner or a repeat", id, client))
			}
			seen[client] = true
		}
	}
	return errors.Join(errs...)
}

func (m CastMember) agent(random *rand.Rand) Agent {
	agent := Agent{Owner: m.Owner, Wallet: m.Wallet, URI: m.URI}
	for _, client := range m.Clients {
		agent.Feedback = append(agent.Feedback, feedbackOf(client, random))
	}
	return agent
}

// A tally is how much of a registry's feedback is a cast's.
type tally struct{ rated, relationships, clients int }

func tallyOf(cast []CastMember) tally {
	var t tally
	clients := map[common.Address]bool{}
	for _, member := range cast {
		t.rated += min(len(member.Clients), 1)
		t.relationships += len(member.Clients)
		for _, client := range member.Clients {
			clients[client] = true
		}
	}
	t.clients = len(clients)
	return t
}
