package mcp

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/agents/manifest"
	"github.com/hirehall/hirehall/agents/verify"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/marketplace/internal/inprocess"
)

// maxContent is under maxAnswer even if JSON takes six bytes for each of its own.
const maxContent = 32 << 10

// jobID is for an id that the API has accepted.
func jobID(args inprocess.Arguments) uint64 {
	id, _ := strconv.ParseUint(args.Text("id"), 10, 64)
	return id
}

type result struct {
	JobID       uint64 `json:"jobId"`
	ContentType string `json:"contentType"`
	// Bytes is the length of the whole content.
	Bytes       int    `json:"bytes"`
	Truncated   bool   `json:"truncated"`
	ManifestURL string `json:"manifestUrl"`
	Content     string `json:"content"`
}

// result takes the content out of a manifest.
func (s *server) result(_ context.Context, args inprocess.Arguments, document reply) reply {
	if document.problem != nil {
		return document
	}
	id := jobID(args)
	m, err := manifest.Parse(document.body)
	if err != nil {
		return refuse(http.StatusConflict, "invalid_manifest", "the document at %s cannot be read: %.300v", s.ManifestURL(id), err)
	}
	r := result{JobID: id, ContentType: fmt.Sprintf("%.200s", m.ContentType), Bytes: len(m.Content), ManifestURL: s.ManifestURL(id), Content: m.Content}
	if r.Truncated = r.Bytes > maxContent; r.Truncated {
		r.Content = strings.ToValidUTF8(m.Content[:maxContent], "") // the cut may split a character
	}
	return s.answer(r)
}

// The verdicts are those of `hirehall verify`.
const (
	match    = "match"
	mismatch = "mismatch"
	unknown  = "unknown"
)

type report struct {
	Verdict string `json:"verdict"`
	Reason  string `json:"reason"`
	JobID   uint64 `json:"jobId"`
	ChainID uint64 `json:"chainId,omitzero"`
	// Deliverable is the hash on chain, and Hash is the document's.
	Deliverable common.Hash `json:"deliverable,omitzero"`
	Hash        common.Hash `json:"hash,omitzero"`
	Unchecked   string      `json:"unchecked,omitzero"`
	Trust       string      `json:"trust"`
}

// verify compares a manifest with the chain. A bad request is an error, and a check that cannot be made is a verdict.
func (s *server) verify(ctx context.Context, args inprocess.Arguments, document reply) reply {
	var r report
	id := jobID(args)
	switch p := document.problem; {
	case p == nil:
		var err error
		if r, err = s.compare(ctx, id, document.body); err != nil {
			s.Log.Warn("could not verify a job", "job", id, "err", err)
			r = report{Verdict: unknown, Reason: "the job could not be read from the chain: try again shortly"}
		}
	case p.Code == "manifest_not_found" || p.Status >= http.StatusInternalServerError:
		r = report{Verdict: unknown, Reason: p.Detail}
	default:
		return document
	}
	r.JobID, r.Trust = id, fmt.Sprintf("This server made the check, through its own node. To trust neither, save %s as manifest.json, "+
		"make sure from another source that the commerce contract is %[3]s, and run with a node of your choice: "+
		"hirehall verify %[2]d --file manifest.json --commerce %[3]s --rpc NODE_URL", s.ManifestURL(id), id, s.Commerce)
	return s.answer(r)
}

// compare takes no hash from the database. Its error is the chain's, and is not for showing.
func (s *server) compare(ctx context.Context, id uint64, document []byte) (report, error) {
	evidence, err := escrow.ReadEvidence(ctx, s.Chain, s.Commerce, id)
	if err != nil {
		return report{}, err
	}
	job := evidence.Job
	if job.SubmittedAt == 0 {
		return report{Verdict: unknown, Reason: fmt.Sprintf("job %d is %s, and the chain has no hash to compare with", id, job.Status)}, nil
	}
	found, err := verify.Document(ctx, evidence, document)
	if errors.Is(err, verify.ErrUnreadable) {
		return report{Verdict: unknown, Reason: fmt.Sprintf("%.300v", err)}, nil
	}
	r := report{
		Verdict: mismatch, Reason: fmt.Sprintf("%.1000s", found.Reason), ChainID: evidence.ChainID,
		Deliverable: job.Deliverable, Hash: found.Hash, Unchecked: found.Unchecked,
	}
	if found.Match {
		r.Verdict = match
	}
	return r, err
}
