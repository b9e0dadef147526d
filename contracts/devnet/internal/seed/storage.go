package seed

import (
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/holiman/uint256"
)

// The slots that Identity.sol and Reputation.sol promise to keep.
var (
	ownersSlot   = word(2)
	balancesSlot = word(3)
	urisSlot     = word(6)
	nextIDSlot   = word(7)
	walletsSlot  = word(8)

	clientsSlot  = word(0)
	feedbackSlot = word(1)
)

// feedbackTag labels every entry as made up.
const feedbackTag = "demo"

// Storage is one contract's storage.
type Storage map[common.Hash]common.Hash

// Write adds the agents to the storage of two empty registries.
func Write(agents []Agent, identity, reputation Storage) {
	balances := map[common.Address]int{}
	for id, agent := range agents {
		balances[agent.Owner]++
		identity[entry(ownersSlot, word(id))] = addressWord(agent.Owner)
		if agent.Wallet != (common.Address{}) {
			identity[entry(walletsSlot, word(id))] = addressWord(agent.Wallet)
		}
		if agent.URI != "" {
			identity.setString(entry(urisSlot, word(id)), agent.URI)
		}
		if len(agent.Feedback) > 0 {
			reputation.setFeedback(word(id), agent.Feedback)
		}
	}
	for owner, balance := range balances {
		identity[entry(balancesSlot, addressWord(owner))] = word(balance)
	}
	identity[nextIDSlot] = word(len(agents))
}

func (s Storage) setFeedback(agent common.Hash, all []Feedback) {
	clients := entry(clientsSlot, agent)
	s[clients] = word(len(all))
	for i, feedback := range all {
		client := addressWord(feedback.Client)
		s[element(clients, i)] = client

		entries := entry(entry(feedbackSlot, agent), client)
		s[entries] = word(1)
		s[element(entries, 0)] = word(int(feedback.Score)) // shared with decimals and revoked, both zero
		s.setString(element(entries, 1), feedbackTag)
	}
}

// setString follows Solidity: a short string shares its slot with twice its
// length; a long one leaves twice its length plus one there, and lies like an array.
func (s Storage) setString(slot common.Hash, text string) {
	if len(text) < common.HashLength {
		packed := leftAligned([]byte(text))
		packed[common.HashLength-1] = byte(2 * len(text))
		s[slot] = packed
		return
	}
	s[slot] = word(2*len(text) + 1)
	for i, chunk := range slices.Collect(slices.Chunk([]byte(text), common.HashLength)) {
		s[element(slot, i)] = leftAligned(chunk)
	}
}

// entry is the slot of key in the mapping at slot.
func entry(slot, key common.Hash) common.Hash { return crypto.Keccak256Hash(key[:], slot[:]) }

// element is the index-th slot of the data of the array at slot.
func element(slot common.Hash, index int) common.Hash {
	start := new(uint256.Int).SetBytes(crypto.Keccak256(slot[:]))
	return start.AddUint64(start, uint64(index)).Bytes32()
}

func word(n int) common.Hash { return uint256.NewInt(uint64(n)).Bytes32() }

func addressWord(address common.Address) common.Hash { return common.BytesToHash(address[:]) }

func leftAligned(data []byte) (padded common.Hash) {
	copy(padded[:], data)
	return padded
}
