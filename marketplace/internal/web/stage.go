package web

import (
	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/negotiated"
	"github.com/hirehall/hirehall/marketplace/api"
)

// A stage is where a job stands, in a buyer's words. Tone is a class.
type stage struct{ Label, Tone string }

var stages = map[string]stage{
	"open":       {"Not paid yet", ""},
	"funded":     {"In escrow", ""},
	"queued":     {"Queued", ""},
	"working":    {"Working", ""},
	"submitting": {"Submitting", ""},
	"blocked":    {"Held up", "warn"},
	"refused":    {"Refused", "bad"},
	"collecting": {"Fetching the result", ""},
	"submitted":  {"Delivered", "good"},
	"completed":  {"Settled", "good"},
	"rejected":   {"Refunded", "warn"},
	"expired":    {"Refunded", "warn"},
}

func stageOf(job api.Job) stage {
	switch {
	case job.Status == api.StatusSubmitted && job.Disputed:
		return stage{"Disputed", "warn"}
	case job.Status == api.StatusSubmitted && job.Reason != nil:
		return stage{"Not verified", "bad"}
	case job.Status == api.StatusRejected && job.SubmittedAt == nil:
		return stage{"Cancelled", ""}
	}
	return stages[job.Stage]
}

// taskOf returns what a job asks for. A description that makes no task is shown as it is.
func taskOf(job api.Job) agents.Task {
	if quote, err := negotiated.Read(job.Description); err == nil {
		return quote.Task
	}
	_, task, err := agents.ParseDescription(job.Description)
	if err != nil {
		return agents.Task{Target: job.Description}
	}
	return task
}
