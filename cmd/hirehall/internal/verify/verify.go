// Package verify compares a manifest with what the chain holds for its job. No
// hash from a server takes part.
package verify

import (
	"cmp"
	"context"
	"fmt"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/agents/manifest"
	"github.com/hirehall/hirehall/agents/verify"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/console"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/escrow"
)

// A Verdict is the answer in one word.
type Verdict string

// The verdicts.
const (
	Match    Verdict = "match"
	Mismatch Verdict = "mismatch"
	Unknown  Verdict = "unknown"
)

// A Report is a verdict and its grounds. One that is [Unknown] has only a Reason.
type Report struct {
	Verdict Verdict `json:"verdict"`
	Reason  string  `json:"reason"`

	JobID    uint64 `json:"jobId,omitzero"`
	ChainID  uint64 `json:"chainId,omitzero"`
	Commerce string `json:"commerce,omitzero"`
	// Deliverable is the hash on chain, and Hash is the document's.
	Deliverable string `json:"deliverable,omitzero"`
	Hash        string `json:"hash,omitzero"`
	Legacy      bool   `json:"legacy"`
	// Unchecked says what in a matching manifest the chain could not confirm.
	Unchecked string `json:"unchecked,omitzero"`

	// Replay is set if one was asked for. Verdict then covers both checks.
	Replay *Replay `json:"replay,omitempty"`

	// Content is the result that a matching manifest holds.
	Content string `json:"-"`
	// claimed is the document whether it matches or not, and description is the job's.
	claimed     manifest.Manifest
	description string
	// hashVerdict is the verdict without the replay.
	hashVerdict Verdict
}

// CouldNotTell is the report of a check that failed before it had a verdict.
func CouldNotTell(err error) Report { return Report{Verdict: Unknown, Reason: err.Error()} }

// Print writes a report for people.
func (r Report) Print(con *console.Console) {
	switch cmp.Or(r.hashVerdict, r.Verdict) {
	case Match:
		con.Printf("Match: job %d on chain %d. %s", r.JobID, r.ChainID, r.Reason)
	case Mismatch:
		con.Printf("MISMATCH: job %d on chain %d. %s", r.JobID, r.ChainID, r.Reason)
	case Unknown:
		con.Printf("Not verified: %s", r.Reason)
		return
	}
	con.Printf("  deliverable  %s", r.Deliverable)
	con.Printf("  read from    %s", r.Commerce)
	if r.Unchecked != "" {
		con.Printf("  not checked  %s", r.Unchecked)
	}
	if r.Replay != nil {
		con.Printf("%s %s", map[Verdict]string{Match: "Replay matches.", Mismatch: "REPLAY DIFFERS.", Unknown: "Replay could not tell:"}[r.Replay.Verdict], r.Replay.Reason)
	}
}

// with adds a replay. A mismatch in either check outweighs the other.
func (r Report) with(replay Replay) Report {
	r.Replay, r.hashVerdict = &replay, r.Verdict
	if r.Verdict == Match {
		r.Verdict = replay.Verdict
	}
	return r
}

// A Source gives the text that is said to be a job's manifest.
type Source func(context.Context, *escrow.Evidence) ([]byte, error)

// fromTransaction takes the manifest that travelled with the submit. It never
// fetches a URL, which is the provider's choice and could point anywhere.
func fromTransaction(tx common.Hash) Source {
	return func(ctx context.Context, evidence *escrow.Evidence) ([]byte, error) {
		optParams, err := evidence.OptParams(ctx, tx)
		if err != nil {
			return nil, err
		}
		pointer, err := manifest.ParsePointer(optParams)
		switch {
		case err != nil:
			return nil, fmt.Errorf("the submit holds no manifest (%w): get it from the provider, and use --file", err)
		case len(pointer.Manifest) == 0:
			return nil, fmt.Errorf("the submit holds only the manifest's URL, %.2000q: fetch it if you trust it, and use --file", pointer.URL)
		}
		return pointer.Manifest, nil
	}
}

// Job checks the source's text against a job. An error means that it could not tell.
func Job(ctx context.Context, client *chain.Client, commerce common.Address, id uint64, source Source) (Report, error) {
	evidence, err := escrow.ReadEvidence(ctx, client, commerce, id)
	if err != nil {
		return Report{}, err
	}
	job := evidence.Job
	if job.SubmittedAt == 0 {
		return Report{}, fmt.Errorf("job %d is %s and nothing has been delivered for it, so there is no hash to compare with", id, job.Status)
	}
	text, err := source(ctx, evidence)
	if err != nil {
		return Report{}, err
	}
	found, err := verify.Document(ctx, evidence, text)
	if err != nil {
		return Report{}, err
	}
	report := Report{
		Verdict: Mismatch, Reason: found.Reason, JobID: id, ChainID: evidence.ChainID, Commerce: commerce.Hex(),
		Deliverable: job.Deliverable.Hex(), Hash: found.Hash.Hex(), Legacy: found.Legacy, claimed: found.Claimed, description: job.Description,
	}
	if found.Match {
		report.Verdict, report.Unchecked, report.Content = Match, found.Unchecked, found.Claimed.Content
	}
	return report, nil
}
