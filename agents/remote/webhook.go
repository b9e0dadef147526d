package remote

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"time"

	webhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/internal/fetch"
)

// Timeout is how long an endpoint has for its whole answer.
const Timeout = agents.EndpointTimeout

// maxAnswer is in bytes.
const maxAnswer = 1 << 20

// Options set up a [Caller].
type Options struct {
	// ChainID is the escrow's.
	ChainID uint64
	// AllowLoopback lets URLs be on this machine, and use plain HTTP there.
	AllowLoopback bool
}

// A Caller makes signed calls to providers' URLs.
type Caller struct {
	client  *fetch.Client
	chainID uint64
}

// NewCaller returns a caller.
func NewCaller(opts Options) *Caller {
	return &Caller{fetch.New(fetch.Options{Loopback: opts.AllowLoopback}), opts.ChainID}
}

// CheckURL says why a URL could never be called, without calling it.
func (c *Caller) CheckURL(url string) error { return c.client.Check(url) }

// NewSecret returns a webhook secret.
func NewSecret() string {
	key := make([]byte, 32)
	rand.Read(key)
	return "whsec_" + base64.StdEncoding.EncodeToString(key)
}

// Notify sends a message that needs no answer but a 2xx. id must be the same at each try.
func (c *Caller) Notify(ctx context.Context, url, secret, id string, message any) error {
	answer, err := c.post(ctx, url, secret, id, message)
	if err == nil && answer.Status/100 != 2 {
		return statusSetback(answer.Status)
	}
	return err
}

// webhookID is the same at each try of a job. It covers the input, since a reorg can give a job's id to another.
func webhookID(ref string, task agents.Task) string {
	description, _ := agents.Description(ref, task) // the task was read from one
	hash := sha256.Sum256([]byte(description))
	return fmt.Sprintf("job_%d_%d_%x", task.Job.ChainID, task.Job.ID, hash[:8])
}

// post follows no redirect: a signed job is for the listed URL alone.
func (c *Caller) post(ctx context.Context, url, secret, id string, message any) (fetch.Response, error) {
	body, err := json.Marshal(message)
	if err != nil {
		return fetch.Response{}, err
	}
	signer, err := webhooks.NewWebhook(secret)
	if err != nil {
		return fetch.Response{}, errors.New("the stored webhook secret is malformed")
	}
	now := time.Now()
	signature, err := signer.Sign(id, now, body)
	if err != nil {
		return fetch.Response{}, err
	}
	answer, err := c.client.Do(ctx, fetch.Request{
		Method: http.MethodPost, URL: url, Body: body, Timeout: Timeout, MaxBytes: maxAnswer,
		Header: http.Header{
			"Content-Type": {"application/json"}, "Accept": {"application/json"},
			"Webhook-Id": {id}, "Webhook-Timestamp": {strconv.FormatInt(now.Unix(), 10)}, "Webhook-Signature": {signature},
		},
	})
	if failure, ok := errors.AsType[*fetch.Error](err); ok {
		err = &agents.Setback{Reason: "the endpoint " + failure.Predicate}
	}
	return answer, err
}

func statusSetback(status int) error {
	reason := fmt.Sprintf("the endpoint answered with status %d", status)
	switch {
	case status/100 == 3:
		reason += ", and redirects are not followed: list the final URL"
	case status == http.StatusUnauthorized || status == http.StatusForbidden:
		reason += ": check that it has the listing's webhook secret"
	case status/100 == 2:
		reason += ", and only a 200 is a result"
	}
	return &agents.Setback{Reason: reason}
}
