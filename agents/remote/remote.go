// Package remote is the agent behind a provider's listing: an HTTPS endpoint,
// which gets each job as a Standard Webhook and answers with the result.
package remote

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/hirehall/hirehall/agents"
)

// An Endpoint is what a version of a listing says of its provider's side.
type Endpoint struct {
	URL string
	// Ref is the agent's chainId:agentId.
	Ref     string
	Profile agents.Profile
	// Secret returns the webhook secret. It is asked only when there is a call to sign.
	Secret func(context.Context) (string, error)
}

// An Agent is an [Endpoint] as an [agents.Agent].
type Agent struct {
	caller   *Caller
	endpoint Endpoint
}

// Agent returns an endpoint's agent. It asks nobody anything.
func (c *Caller) Agent(endpoint Endpoint) *Agent { return &Agent{c, endpoint} }

// Describe returns the listing's profile.
func (a *Agent) Describe() agents.Profile { return a.endpoint.Profile }

// Check holds a task to the input schema. It does not call the endpoint, which works only for pay.
func (a *Agent) Check(_ context.Context, task agents.Task) error {
	return validate(a.endpoint.Profile.InputSchema, task)
}

// A call is the body that an endpoint gets.
type call struct {
	Test     bool                       `json:"test,omitzero"`
	JobID    *uint64                    `json:"jobId,omitzero"`
	ChainID  uint64                     `json:"chainId"`
	Agent    string                     `json:"agent"`
	Target   string                     `json:"target"`
	Options  map[string]json.RawMessage `json:"options"`
	Deadline time.Time                  `json:"deadline"`
}

// Run calls the endpoint with a job. What is the endpoint's doing is an [*agents.Refusal] or an [*agents.Setback].
func (a *Agent) Run(ctx context.Context, task agents.Task) (json.RawMessage, error) {
	return a.call(ctx, webhookID(a.endpoint.Ref, task), task, call{JobID: &task.Job.ID, Deadline: task.Job.Deadline})
}

// Test is [Agent.Run] for a task that nobody has paid for, and tells the endpoint so.
func (a *Agent) Test(ctx context.Context, task agents.Task) (json.RawMessage, error) {
	return a.call(ctx, "test_"+rand.Text(), task, call{Test: true, Deadline: time.Now().Add(Timeout).UTC().Truncate(time.Second)})
}

func (a *Agent) call(ctx context.Context, id string, task agents.Task, body call) (json.RawMessage, error) {
	if err := a.Check(ctx, task); err != nil {
		return nil, err
	}
	secret, err := a.endpoint.Secret(ctx)
	if err != nil {
		return nil, err
	}
	body.ChainID, body.Agent, body.Target, body.Options = a.caller.chainID, a.endpoint.Ref, task.Target, optionsOf(task)
	answer, err := a.caller.post(ctx, a.endpoint.URL, secret, id, body)
	if err != nil {
		return nil, err
	}
	content := bytes.TrimPrefix(answer.Body, []byte("\uFEFF")) // as .NET and PowerShell write it
	switch {
	case answer.Status == http.StatusBadRequest || answer.Status == http.StatusUnprocessableEntity:
		return nil, agents.Refuse("the agent's endpoint turned the input down: %s", reasonIn(content))
	case answer.Status != http.StatusOK:
		return nil, statusSetback(answer.Status)
	case !utf8.Valid(content):
		return nil, &agents.Setback{Reason: "the endpoint's answer is not UTF-8"}
	case !json.Valid(content):
		return nil, &agents.Setback{Reason: "the endpoint's answer is not JSON"}
	}
	return content, nil
}

// optionsOf is never nil, so that an endpoint always gets an object.
func optionsOf(task agents.Task) map[string]json.RawMessage {
	if task.Options == nil {
		return map[string]json.RawMessage{}
	}
	return task.Options
}

// reasonIn returns what a refusal's body says: a usual field of a JSON object, or plain text.
func reasonIn(body []byte) string {
	var fields struct{ Detail, Error, Message, Reason string }
	text := string(body)
	if json.Valid(body) {
		_ = json.Unmarshal(body, &fields) // what is not a string is left out
		text = cmp.Or(fields.Detail, fields.Reason, fields.Message, fields.Error, text)
	}
	if text = strings.Join(strings.Fields(fmt.Sprintf("%.300s", text)), " "); text == "" || text[0] == '<' {
		return "it gave no reason"
	}
	return text
}
