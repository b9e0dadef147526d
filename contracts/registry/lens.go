package registry

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/internal/bindings"
)

const (
	// maxLensIDs fits go-ethereum's default of 50 million gas a call.
	maxLensIDs = 7000
	// returnedIDs is about how many fit in what a constructor may return.
	returnedIDs = 1000
)

// The layout of an answer, which Lens.sol describes.
const (
	lensMagic  = "LENS"
	wordSize   = 32
	recordSize = common.AddressLength + 2
)

var (
	lens     = bindings.NewLens()
	lensCode = common.FromHex(bindings.LensMetaData.Bin)

	errDamaged = errors.New("the node's answer is damaged, or is to another question")
)

// askLens fills in as many of agents, whose first id is from, as one call
// covers, and returns how many. That may be none.
func (r *Reader) askLens(ctx context.Context, block uint64, m method, from uint64, agents []Agent) (int, error) {
	arguments := lens.PackConstructor(r.deployment.Identity, r.deployment.Reputation, from, from+uint64(len(agents)), m == lensByReturn)
	answer, err := r.call(ctx, block, nil, slices.Concat(lensCode, arguments))
	if revert, ok := errors.AsType[*chain.Revert](err); ok {
		answer, err = revert.Data, nil
	}
	if err != nil {
		return 0, err
	}

	if len(answer) < 2*wordSize || !bytes.HasPrefix(answer, []byte(lensMagic)) {
		return 0, fmt.Errorf("%w: its %d bytes are not the lens's", errDamaged, len(answer))
	}
	body, checksum := answer[:len(answer)-wordSize], answer[len(answer)-wordSize:]
	if !bytes.Equal(checksum, crypto.Keccak256(arguments[:4*wordSize], common.BigToHash(bigID(block)).Bytes(), body)) {
		return 0, fmt.Errorf("%w: its checksum is wrong", errDamaged)
	}
	covered := binary.BigEndian.Uint64(body[wordSize-8:]) - from
	if covered > uint64(len(agents)) || !decodeRecords(body[wordSize:], agents[:covered]) {
		return 0, fmt.Errorf("%w: its records do not match its cursor", errDamaged)
	}
	return int(covered), nil
}

// decodeRecords reports whether records holds exactly one record for each agent.
func decodeRecords(records []byte, agents []Agent) bool {
	for i := range agents {
		if len(records) < recordSize {
			return false
		}
		end := recordSize + common.AddressLength*int(binary.BigEndian.Uint16(records[common.AddressLength:]))
		if len(records) < end {
			return false
		}
		agents[i].Owner, agents[i].Clients = common.Address(records), nil
		for client := range slices.Chunk(records[recordSize:end], common.AddressLength) {
			agents[i].Clients = append(agents[i].Clients, common.Address(client))
		}
		records = records[end:]
	}
	return len(records) == 0
}
