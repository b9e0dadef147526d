package result

import (
	"time"

	"github.com/hirehall/hirehall/internal/human"
)

// A tone is a class that colours a badge or a part of a chart.
type tone string

const (
	toneGood    tone = "good"
	toneWarn    tone = "warn"
	toneBad     tone = "bad"
	toneNeutral tone = "neutral"
)

// A status is a verdict in a word or two.
type status struct {
	Name string
	Tone tone
}

// An envelope is what every first-party report opens with.
type envelope struct {
	Agent, Version, Verdict, Summary string
	ChainID, Block                   uint64
	BlockTime                        uint32
	Warnings, Assumptions            []string
}

func (e envelope) author() string { return e.Agent }

// ReadAt is the time of the block that the agent read.
func (e envelope) ReadAt() string {
	return human.Moment(time.Unix(int64(e.BlockTime), 0))
}

// A call is a transaction that a report advises.
type call struct {
	Kind, Summary, Contract, Function, Symbol string
	Amount                                    figure
	Units, Value, Market                      string
	Approve, AlsoApprove                      string
	Args                                      *outline
}
