// Package seed invents a registry of demo agents as lopsided as a real one, and
// writes it into the storage of the Identity and Reputation contracts.
package seed

import (
	"encoding/base64"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
)

// BNB Chain's registry, as a third party counted it on 8 September 2026.
const (
	realAgents        = 341_494
	realRated         = 4355 // agents with a client
	realRelationships = 8267
	realClients       = 109
	realTopFanout     = 1800
	realSecondFanout  = 1137
)

const (
	// describedAgents is how many agents, besides those with a client, get a URI
	// and a wallet. These take eight storage slots, against one for an owner.
	describedAgents = 5000

	agentsPerOwner = 8

	// tailShare is the part of the remaining relationships, as one in so many,
	// that each client after the top two takes.
	tailShare = 6
)

// An Agent is one entry of the registry. Its id is its place in the plan.
type Agent struct {
	Owner    common.Address
	Wallet   common.Address // zero as after a transfer
	URI      string
	Feedback []Feedback // one entry for each client
}

// Feedback is a client's score for an agent, out of 100.
type Feedback struct {
	Client common.Address
	Score  uint8
}

// Plan returns count agents, always the same ones, of which the first are as many
// of the cast as fit. At the real registry's size, the numbers of clients, of
// relationships and of agents with a client are its own, the cast's included, as are
// the two largest fan-outs. The rest is made up.
func Plan(count int, cast ...CastMember) []Agent {
	random := rand.New(rand.NewPCG(8004, uint64(count)))
	agents := make([]Agent, count)
	cast = cast[:min(len(cast), count)]
	for id, member := range cast {
		agents[id] = member.agent(random)
	}

	extras := agents[len(cast):]
	owners := addresses("owner", divideUp(len(extras), agentsPerOwner))
	for i := range extras {
		extras[i].Owner = owners[favourLow(random, len(owners))]
	}
	rate(extras, count, tallyOf(cast), random)
	for id := len(cast); id < count; id++ {
		if agent := &agents[id]; id < describedAgents || len(agent.Feedback) > 0 {
			agent.Wallet, agent.URI = agent.Owner, registration(id)
		}
	}
	return agents
}

// rate deals out, among a few of the agents, the relationships that a registry of this size has besides those taken.
func rate(agents []Agent, size int, taken tally, random *rand.Rand) {
	var deck []common.Address // each client, once for each agent that it rates
	reach, seats := fanouts(size, taken), max(scale(realRated, size)-taken.rated, 0)
	for i, client := range addresses("client", len(reach)) {
		// A cast can leave a small registry too few seats, or agents, for a client's fan-out.
		fanout := min(reach[i], len(agents))
		deck, seats = append(deck, slices.Repeat([]common.Address{client}, fanout)...), max(seats, fanout)
	}
	random.Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })

	rated := random.Perm(len(agents))[:min(seats, len(agents))]
	for turn, client := range deck {
		// The first round gives each a client; after it, the popular get more.
		seat := turn
		if turn >= len(rated) {
			seat = favourLow(random, len(rated))
		}
		for slices.ContainsFunc(agents[rated[seat]].Feedback, func(f Feedback) bool { return f.Client == client }) {
			seat = (seat + 1) % len(rated)
		}
		agent := &agents[rated[seat]]
		agent.Feedback = append(agent.Feedback, feedbackOf(client, random))
	}
}

func feedbackOf(client common.Address, random *rand.Rand) Feedback {
	return Feedback{Client: client, Score: uint8(100 - favourLow(random, 60))}
}

// fanouts returns how many agents each client rates, besides the clients that are taken.
func fanouts(agents int, taken tally) []int {
	var result []int
	left := scale(realRelationships, agents) - taken.relationships
	for _, top := range []int{realTopFanout, realSecondFanout} {
		if fanout := min(left, scale(top, agents)); fanout > 0 {
			result, left = append(result, fanout), left-fanout
		}
	}
	// In proportion, 5,000 agents would have two clients and no tail to show.
	clients := int(math.Ceil(realClients * math.Sqrt(float64(agents)/realAgents)))
	for tail := min(left, max(clients-taken.clients-len(result), 2)); tail > 0; tail-- {
		fanout := 1 + divideUp(left-tail, min(tail, tailShare))
		result, left = append(result, fanout), left-fanout
	}
	return result
}

// scale turns a count in the real registry into one for a registry of this many agents.
func scale(count, agents int) int { return divideUp(count*agents, realAgents) }

func divideUp(a, b int) int { return (a + b - 1) / b }

// favourLow picks a number below n, small ones far more often.
func favourLow(random *rand.Rand, n int) int { return random.IntN(1 + random.IntN(n)) }

// addresses returns count addresses to which nobody has the key.
func addresses(kind string, count int) []common.Address {
	result := make([]common.Address, count)
	for i := range result {
		result[i] = common.BytesToAddress(crypto.Keccak256(fmt.Appendf(nil, "hirehall demo %s %d", kind, i)))
	}
	return result
}

func registration(id int) string {
	const format = `{"type":"https://eips.ethereum.org/EIPS/eip-8004#registration-v1","name":"Demo agent %d"}`
	return "data:application/json;base64," + base64.StdEncoding.EncodeToString(fmt.Appendf(nil, format, id))
}
