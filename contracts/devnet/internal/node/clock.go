package node

import (
	"encoding/binary"
	"errors"
	"fmt"
	"time"
)

const (
	// maxJump outlasts any grant, yet refuses a Unix time passed as a duration.
	maxJumpYears = 20
	maxJump      = maxJumpYears * 365 * 24 * 60 * 60

	// lastTimestamp is the end of the year 9999, after which RFC 3339 has no dates.
	lastTimestamp = 253_402_300_799
)

// ErrInvalidTime reports a time that the chain cannot move to.
var ErrInvalidTime = errors.New("invalid time")

// offsetKey keeps the clock's offset in the chain's own database, so that it is
// as durable as the block that follows it.
var offsetKey = []byte("hirehall-clock-offset")

// SealAt seals a block with exactly this timestamp. The clock runs on from there.
func (n *Node) SealAt(timestamp uint64) error {
	return n.exclusively(func() error { return n.jump(time.Now(), timestamp) })
}

// Advance moves the clock on and seals a block.
func (n *Node) Advance(seconds uint64) error {
	if seconds > maxJump {
		return fmt.Errorf("%w: cannot advance by %d seconds; the most at once is %d (%d years)", ErrInvalidTime, seconds, maxJump, maxJumpYears)
	}
	return n.exclusively(func() error {
		wall := time.Now()
		return n.jump(wall, n.chainTime(wall)+seconds)
	})
}

// jump sets the clock to read timestamp at the moment wall, and seals a block.
func (n *Node) jump(wall time.Time, timestamp uint64) error {
	if head := n.head().Time; timestamp < head {
		return fmt.Errorf("%w: %d is before the latest block's time, %d", ErrInvalidTime, timestamp, head)
	}
	if timestamp > lastTimestamp {
		return fmt.Errorf("%w: %d is after the year 9999", ErrInvalidTime, timestamp)
	}
	offset := int64(timestamp) - wall.Unix()
	if err := n.backend.ChainDb().Put(offsetKey, binary.AppendVarint(nil, offset)); err != nil {
		return fmt.Errorf("store the clock's offset: %w", err)
	}
	n.offset = offset
	return n.seal(timestamp)
}

// chainTime is the timestamp of a block sealed at the moment wall. It stands
// still if the wall clock steps back.
func (n *Node) chainTime(wall time.Time) uint64 {
	return uint64(max(int64(n.head().Time), wall.Unix()+n.offset))
}

func (n *Node) loadOffset() error {
	db := n.backend.ChainDb()
	jumped, err := db.Has(offsetKey)
	if err != nil {
		return fmt.Errorf("look for the clock's offset: %w", err)
	}
	if !jumped {
		return nil
	}
	stored, err := db.Get(offsetKey)
	if err != nil {
		return fmt.Errorf("read the clock's offset: %w", err)
	}
	n.offset, _ = binary.Varint(stored)
	return nil
}
