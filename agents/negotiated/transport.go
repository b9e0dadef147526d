package negotiated

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/hirehall/hirehall/internal/fetch"
)

const (
	httpPrefix = "/erc8183"
	cardPath   = "/.well-known/agent-card.json"
	// maxAnswer bounds a card or an envelope, in bytes.
	maxAnswer = 256 << 10
)

// routes are where a seller may be, likeliest first.
type routes struct {
	negotiate, cards []string
	// prefixes are what the HTTP routes hang from.
	prefixes []*url.URL
}

// routesOf reads an endpoint as a card, as the negotiate route, as that route's prefix, or as a base.
func routesOf(endpoint string) (r routes) {
	u, err := url.Parse(endpoint)
	if err != nil || u.Host == "" {
		return r
	}
	at := func(path string) *url.URL {
		return &url.URL{Scheme: u.Scheme, Host: u.Host, Path: path, RawQuery: u.RawQuery}
	}
	path := strings.TrimRight(u.Path, "/")
	switch {
	case strings.HasSuffix(path, ".json"):
		base := strings.TrimSuffix(path[:max(0, strings.LastIndexByte(path, '/'))], "/.well-known")
		return routes{cards: []string{endpoint}, prefixes: []*url.URL{at(base + httpPrefix), at(base)}}
	case strings.HasSuffix(path, "/negotiate"), strings.HasSuffix(path, httpPrefix):
		r.prefixes = []*url.URL{at(strings.TrimSuffix(path, "/negotiate"))}
	default:
		r.prefixes = []*url.URL{at(path + httpPrefix), at(path)}
		r.cards = slices.Compact([]string{at(path + cardPath).String(), at(cardPath).String()})
	}
	r.negotiate = r.under("negotiate")
	return r
}

func (r routes) under(route string) (urls []string) {
	for _, prefix := range r.prefixes {
		urls = append(urls, prefix.JoinPath(route).String())
	}
	return urls
}

// exchange posts a message as JSON or, given none, gets. A seller that is down or overloaded is a setback.
func (c *Client) exchange(ctx context.Context, url string, message any) (answer fetch.Response, err error) {
	request := fetch.Request{URL: url, Header: http.Header{"Accept": {"application/json"}}, Timeout: askTimeout, MaxBytes: maxAnswer, Redirects: 2}
	if message != nil {
		request.Method, request.Redirects = http.MethodPost, 0
		request.Header.Set("Content-Type", "application/json")
		if request.Body, err = json.Marshal(message); err != nil {
			return answer, err
		}
	}
	answer, err = c.http.Do(ctx, request)
	answer.Body = bytes.TrimPrefix(answer.Body, []byte("\uFEFF"))
	if failure, ok := errors.AsType[*fetch.Error](err); ok {
		return answer, setback("the seller %s", failure.Predicate)
	}
	if answer.Status >= http.StatusInternalServerError || answer.Status == http.StatusTooManyRequests {
		return answer, setback("the seller answered with status %d", answer.Status)
	}
	return answer, err
}

// A card is an A2A agent's. Its URL is as much a stranger's as the endpoint is.
type card struct {
	URL    string
	Skills []struct{ ID string }
}

// skill returns the first of some ids that the card has, or "".
func (c *card) skill(ids ...string) string {
	for _, id := range ids {
		if slices.Contains(c.Skills, struct{ ID string }{id}) {
			return id
		}
	}
	return ""
}

// findCard returns nil if none of the URLs has one.
func (c *Client) findCard(ctx context.Context, urls []string) (*card, error) {
	for _, url := range urls {
		answer, err := c.exchange(ctx, url, nil)
		if err != nil {
			return nil, err
		}
		var found card
		if answer.Status == http.StatusOK && json.Unmarshal(answer.Body, &found) == nil && found.URL != "" {
			return &found, nil
		}
	}
	return nil, nil
}

type part struct {
	Kind string          `json:"kind"`
	Data json.RawMessage `json:"data"`
}

type message struct{ Parts []part }

// send makes an A2A call, and returns the answer's first data, if it has any.
func (c *Client) send(ctx context.Context, to *card, data map[string]any) (json.RawMessage, error) {
	if failure, ok := errors.AsType[*fetch.Error](c.http.Check(to.URL)); ok {
		return nil, setback("the url in the seller's A2A card %s", failure.Predicate)
	}
	text, err := json.Marshal(data)
	if err != nil {
		return nil, err
	}
	answer, err := c.exchange(ctx, to.URL, map[string]any{"jsonrpc": "2.0", "id": 1, "method": "message/send", "params": map[string]any{
		"message": map[string]any{"kind": "message", "role": "user", "messageId": rand.Text(), "parts": []part{{"data", text}}},
	}})
	if err != nil {
		return nil, err
	}
	var reply struct {
		Error *struct{ Message string }
		// Result is a message, or a task that has one.
		Result *struct {
			message
			Artifacts []message
			Status    struct{ Message message }
		}
	}
	switch err := json.Unmarshal(answer.Body, &reply); {
	case err == nil && reply.Error != nil:
		return nil, setback("the seller answered with an A2A error: %s", excerpt(reply.Error.Message))
	case err != nil || reply.Result == nil:
		return nil, setback("the seller answered with status %d, and no A2A result", answer.Status)
	}
	for _, m := range slices.Concat([]message{reply.Result.message}, reply.Result.Artifacts, []message{reply.Result.Status.Message}) {
		if i := slices.IndexFunc(m.Parts, func(p part) bool { return p.Data != nil }); i >= 0 {
			return m.Parts[i].Data, nil
		}
	}
	return nil, nil
}

// notifyFunded tells a seller of a funded job if its card asks for that. The others watch the chain.
func (c *Client) notifyFunded(ctx context.Context, endpoint string, job uint64) error {
	const skill = "notify_funded"
	card, err := c.findCard(ctx, routesOf(endpoint).cards)
	if err != nil || card == nil || card.skill(skill) == "" {
		return err
	}
	if _, err := c.send(ctx, card, map[string]any{"skill": skill, "job_id": job}); err != nil {
		return fmt.Errorf("tell the seller of job %d: %w", job, err)
	}
	return nil
}
