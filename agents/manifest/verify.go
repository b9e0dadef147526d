package manifest

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"
)

// knownKeys are the top-level keys that the SDKs hash. They drop all others.
var knownKeys = []string{"version", "job_id", "chain_id", "contracts", "response", "metadata"}

// maxKeysNamed keeps a stranger's document from making a Reason long.
const maxKeysNamed = 5

// An Expectation is what the chain says of a job.
type Expectation struct {
	// Deliverable is the hash that the provider submitted.
	Deliverable    common.Hash
	JobID, ChainID uint64
	// Contracts are the job's. A zero Router or Policy is unknown, and is not
	// checked.
	Contracts Contracts
}

// A Result is the verdict on a document.
type Result struct {
	// Match is whether it has the job's hash and is a manifest of that job.
	Match bool
	// Legacy is whether it has the hash only with its non-ASCII text left as
	// raw UTF-8, a form that the SDKs do not accept.
	Legacy bool
	// Hash is the job's hash if the document has it in any form, and otherwise
	// the document's own.
	Hash common.Hash
	// Reason is a sentence that says why, fit to show to a user.
	Reason string
}

// Verify reports whether a text is the manifest that was delivered for a job.
// It fails only if Canonical would.
//
// Servers add top-level keys to what was hashed, so a document also matches if
// its six known keys alone have the hash. Reason then names the others. Parse
// returns nothing from them.
func Verify(jsonText []byte, want Expectation) (Result, error) {
	document, err := decode(jsonText)
	if err != nil {
		return Result{}, err
	}
	hashed, uncovered, found := findHashed(document, want.Deliverable)
	if !found {
		hash := standard.hash(document)
		reason := fmt.Sprintf("The document hashes to %s, but the job's deliverable is %s.", hash, want.Deliverable)
		if want.Deliverable == (common.Hash{}) {
			reason = "The job has no deliverable on chain to compare the document with."
		}
		return Result{Hash: hash, Reason: reason}, nil
	}

	result := Result{Hash: want.Deliverable, Legacy: hashed == legacy}
	reason := "The document has the job's hash"
	if result.Legacy {
		reason += " in the legacy form (non-ASCII text as raw UTF-8, which the SDKs do not accept)"
	}
	if err := checkJob(document, want); err != nil {
		result.Reason = fmt.Sprintf("%s, but %v.", reason, err)
		return result, nil
	}
	reason += " and names this job"
	if len(uncovered) > 0 {
		reason += "; the hash does not cover " + listKeys(uncovered)
	}
	result.Match, result.Reason = true, reason+"."
	return result, nil
}

// findHashed looks for a form in which the document, whole or cut down to its
// known keys, has the hash. It also returns the keys that it had to cut.
func findHashed(document any, hash common.Hash) (f form, uncovered []string, found bool) {
	top, _ := document.(map[string]any)
	known := map[string]any{"metadata": map[string]any{}} // the SDKs' default
	for _, key := range slices.Sorted(maps.Keys(top)) {
		if slices.Contains(knownKeys, key) {
			known[key] = top[key]
		} else {
			uncovered = append(uncovered, key)
		}
	}
	for _, f := range []form{standard, legacy} {
		if f.hash(document) == hash {
			return f, nil, true
		}
		if top != nil && f.hash(known) == hash {
			return f, uncovered, true
		}
	}
	return standard, nil, false
}

// checkJob catches a provider who submits the hash of some other job's work.
func checkJob(document any, want Expectation) error {
	m, err := fromDocument(document)
	if err != nil {
		return fmt.Errorf("is not a manifest: %w", err)
	}
	var unknown common.Address
	got, expected := m.Contracts, want.Contracts
	switch {
	case m.JobID != want.JobID:
		return fmt.Errorf("its job_id is %d, not %d", m.JobID, want.JobID)
	case m.ChainID != want.ChainID:
		return fmt.Errorf("its chain_id is %d, not %d", m.ChainID, want.ChainID)
	case got.Commerce != expected.Commerce:
		return fmt.Errorf("its commerce contract is %s, not %s", got.Commerce, expected.Commerce)
	case got.Router != expected.Router && expected.Router != unknown:
		return fmt.Errorf("its router contract is %s, not %s", got.Router, expected.Router)
	case got.Policy != expected.Policy && expected.Policy != unknown:
		return fmt.Errorf("its policy contract is %s, not %s", got.Policy, expected.Policy)
	}
	return nil
}

func listKeys(keys []string) string {
	var names []string
	for _, key := range keys[:min(len(keys), maxKeysNamed)] {
		names = append(names, fmt.Sprintf("%+.40q", key))
	}
	if more := len(keys) - len(names); more > 0 {
		names = append(names, fmt.Sprintf("and %d more keys", more))
	}
	return strings.Join(names, ", ")
}
