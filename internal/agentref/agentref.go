// Package agentref writes and reads chainId:agentId, which names an agent. An id alone does not, as ids collide across chains.
package agentref

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/hirehall/hirehall/internal/fault"
)

// Format returns an agent's ref.
func Format(chainID, agentID uint64) string { return fmt.Sprintf("%d:%d", chainID, agentID) }

// 18 digits fit a database's bigint. With no leading zeros, an agent has one ref.
var pattern = regexp.MustCompile(`^(0|[1-9][0-9]{0,17}):(0|[1-9][0-9]{0,17})$`)

// Parse reads a ref, with any spaces around it. Its error is the fault invalid_agent.
func Parse(ref string) (chainID, agentID uint64, err error) {
	parts := pattern.FindStringSubmatch(strings.TrimSpace(ref))
	if parts == nil {
		return 0, 0, fault.New(fault.Invalid, "invalid_agent", "%.80q is not an agent's ref, which is chainId:agentId, such as 97:2012", ref)
	}
	chainID, _ = strconv.ParseUint(parts[1], 10, 64) // the pattern leaves nothing to fail
	agentID, _ = strconv.ParseUint(parts[2], 10, 64)
	return chainID, agentID, nil
}

// UnknownChain is the fault chain_not_found, for a chain that is not among those whose registries are read.
func UnknownChain(chainID uint64, read []uint64) error {
	return fault.New(fault.NotFound, "chain_not_found", "this server reads no registry on chain %d, only those of chains %v", chainID, slices.Sorted(slices.Values(read)))
}
