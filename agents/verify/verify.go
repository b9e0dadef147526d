// Package verify judges a document against what a chain holds for its job.
package verify

import (
	"context"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/agents/manifest"
	"github.com/hirehall/hirehall/contracts/escrow"
)

// ErrUnreadable means that a document has no hash, so that nothing can be told of it.
var ErrUnreadable = errors.New("the manifest cannot be hashed")

// A Finding is whether a document is a job's manifest.
type Finding struct {
	manifest.Result
	// Claimed is what the document says, whether or not it matches. It is zero if the document is no manifest.
	Claimed manifest.Manifest
	// Unchecked says what in a matching manifest the chain could not confirm.
	Unchecked string
}

// Document compares a text with a submitted job. An error means that it could not tell.
func Document(ctx context.Context, evidence *escrow.Evidence, text []byte) (Finding, error) {
	job := evidence.Job
	result, err := manifest.Verify(text, manifest.Expectation{
		Deliverable: job.Deliverable, JobID: job.ID, ChainID: evidence.ChainID,
		Contracts: manifest.Contracts{Commerce: evidence.Commerce, Router: job.Evaluator, Policy: job.Policy},
	})
	if err != nil {
		return Finding{}, fmt.Errorf("%w: %w", ErrUnreadable, err)
	}
	f := Finding{Result: result}
	switch f.Claimed, err = manifest.Parse(text); {
	case !f.Match:
		return f, nil
	case err != nil:
		return Finding{}, fmt.Errorf("%w: %w", ErrUnreadable, err)
	case job.Policy != common.Address{}:
		return f, nil
	case !evidence.Routed:
		f.Unchecked = "the policy contract: the job's evaluator is not a router, so the chain names none"
		return f, nil
	}
	return f.withPolicy(ctx, evidence)
}

// withPolicy asks the policy that the manifest names, since the router forgets a job's policy when the job ends.
func (f Finding) withPolicy(ctx context.Context, evidence *escrow.Evidence) (Finding, error) {
	named := f.Claimed.Contracts.Policy
	testimony, err := evidence.AskPolicy(ctx, named)
	switch testimony {
	case escrow.PolicySilent:
		f.Unchecked = "the policy contract: the router forgets it when a job ends, and the one named keeps no record that can be read"
	case escrow.PolicyClaimed:
		f.Unchecked = "the policy contract: the one named recalls this job, but the router does not list it now"
	case escrow.PolicyDenied:
		f.Match = false
		f.Reason = fmt.Sprintf("The document has the job's hash, but the job was not submitted under the policy contract that it names, %s.", named)
	}
	return f, err
}
