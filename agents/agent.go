// Package agents turns a funded job into a submitted manifest: it admits the
// job from chain state, runs the listing's [Agent], stores the manifest and
// submits its hash through the listing's session key.
package agents

import (
	"context"
	"encoding/json"
	"fmt"
	"time"
)

// An Agent does one kind of paid work. Its methods are called concurrently.
type Agent interface {
	// Describe says what the agent sells.
	Describe() Profile

	// Check is called before the buyer pays. It returns a [*Refusal] if Run
	// would refuse the task, and any other error if Run would fail just now.
	Check(ctx context.Context, task Task) error

	// Run returns the analysis, as JSON. A job needs no quote, so the task may
	// not have been checked. A [*Refusal] ends the job undelivered; after any
	// other error Run is called again while there is time.
	Run(ctx context.Context, task Task) (json.RawMessage, error)
}

// A FirstParty is one of the server's own agents. Its answer depends only on a
// block and the task, so that anyone can check it by running the agent again.
type FirstParty interface {
	Agent

	// Entry says how the agent is listed.
	Entry() Entry

	// RunAt is Run on the given block of the chain that the agent reads; an old one needs
	// an archive node. Its answer names the agent, its version, the chain and the block.
	RunAt(ctx context.Context, task Task, block uint64) (json.RawMessage, error)
}

// An Entry is what a server needs, besides the [Profile], to list a [FirstParty] agent.
type Entry struct {
	// Slug is one lower-case word. It names the agent in jobs, URLs and keystores, so it never changes.
	Slug string
	// Version changes whenever the same block and task would give other bytes.
	Version string
	// Product names what it sells, in snake case. It ends the ids of its A2A
	// skills, from which registries take its category.
	Product string
	// Example is a target that always works. If there is none, as wallets come and
	// go, Wanted tells the operator what to give, and DemoExample is one on the devnet.
	Example, Wanted, DemoExample string
}

// A Profile is what buyers read about an agent.
type Profile struct {
	Name        string
	Description string
	Category    string
	// InputSchema is the JSON Schema of {"target": …, "options": {…}}.
	InputSchema json.RawMessage
}

// A Task is the buyer's input, exactly as the job's description has it.
type Task struct {
	Target string `json:"target"`
	// Options holds each option's raw JSON value, and may be nil.
	Options map[string]json.RawMessage `json:"options,omitempty"`
	// Job is zero unless the task is that of a funded job.
	Job Job `json:"-"`
}

// A Job names the job that a task is for. Its ID and ChainID are the same at each try.
type Job struct {
	ID, ChainID uint64
	// Deadline is the chain's time from which a result is too late.
	Deadline time.Time
}

// A Setback is a failed try whose reason buyers and the provider may read, so
// it holds no secret. The text of any other error is for the log alone.
type Setback struct {
	Reason string
}

func (s *Setback) Error() string { return s.Reason }

// A Refusal is a final no. Buyers read its reason, so the reason names the
// cause and the remedy, and holds no secret.
type Refusal struct {
	Reason string
	// late means that the job's time ran out.
	late bool
}

func (r *Refusal) Error() string { return r.Reason }

// Refuse returns a [*Refusal] with a formatted reason.
func Refuse(format string, args ...any) error {
	return &Refusal{Reason: fmt.Sprintf(format, args...)}
}
