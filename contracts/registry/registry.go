// Package registry addresses the ERC-8004 Identity and Reputation registries,
// and reads them whole by view calls alone.
package registry

import (
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/internal/bindings"
)

// FeedbackGas is a limit for giveFeedback, which used up to 212,411 on the real registry.
const FeedbackGas = 320_000

var (
	identity   = bindings.NewIdentity()
	reputation = bindings.NewReputation()
)

// A Deployment is where the registries are on one chain.
type Deployment struct {
	ChainID    uint64
	Identity   common.Address
	Reputation common.Address
}

// Feedback returns the calldata by which a buyer scores an agent out of 100,
// pointing at the deliverable that the score is about.
func Feedback(agentID uint64, score int, deliverable common.Hash) []byte {
	return reputation.PackGiveFeedback(bigID(agentID), big.NewInt(int64(score)), 0, "starred", "hirehall", "", "", deliverable)
}
