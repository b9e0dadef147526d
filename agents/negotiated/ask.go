package negotiated

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"time"

	"github.com/hirehall/hirehall/agents"
)

// askTimeout covers all the exchanges of one quote.
const askTimeout = 10 * time.Second

// An Order is a task to be quoted.
type Order struct {
	Offer    agents.Offer
	Endpoint string
	Task     agents.Task
	Purpose  Purpose
	Deadline Deadline
}

// Quote returns a seller's verified quote for a task. What is the task's doing is an
// [*agents.Refusal], and the seller's an [*agents.Setback]. Asking too often is a limit's fault.
func (c *Client) Quote(ctx context.Context, order Order) (Quote, error) {
	text, err := writeTask(order.Task)
	if err != nil {
		return Quote{}, err
	}
	key := quoteKey{order.Offer.Ref(), order.Endpoint, text}
	if quote, ok := c.ration.recall(key); ok && order.Purpose != Test && c.Verify(ctx, quote, order.Offer, order.Deadline) == nil {
		return quote, nil
	}
	if err := c.ration.spend(key.agent, order.Purpose); err != nil {
		return Quote{}, err
	}

	bounded, cancel := context.WithTimeout(ctx, askTimeout)
	defer cancel()
	answer, err := c.negotiate(bounded, order.Endpoint, map[string]any{"task_description": text, "terms": map[string]any{
		"deliverables": deliverablesOf + key.agent, "quality_standards": "As listed", "currency": order.Offer.Token.Hex(),
	}})
	if errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil {
		return Quote{}, setback("the seller gave no quote within %g s", askTimeout.Seconds())
	} else if err != nil {
		return Quote{}, err
	}
	quote, err := openEnvelope(answer)
	if err != nil {
		return Quote{}, err
	}
	if quote.text != text || quote.agent != "" && quote.agent != key.agent {
		return Quote{}, setback("the seller's quote is for another task than the one that was asked")
	}
	if err := c.Verify(ctx, quote, order.Offer, order.Deadline); err != nil {
		return Quote{}, err
	}
	c.ration.keep(key, quote)
	return quote, nil
}

// negotiate returns the envelope from the first of an endpoint's routes that is there.
func (c *Client) negotiate(ctx context.Context, endpoint string, request map[string]any) ([]byte, error) {
	routes := routesOf(endpoint)
	for _, url := range routes.negotiate {
		answer, err := c.exchange(ctx, url, request)
		if err != nil {
			return nil, err
		}
		var shape struct{ Response map[string]json.RawMessage }
		if answer.Status == http.StatusOK && json.Unmarshal(answer.Body, &shape) == nil && shape.Response != nil {
			return answer.Body, nil
		}
		if len(routes.cards) == 0 {
			return nil, setback("the seller answered with status %d, and no quote", answer.Status)
		}
	}
	card, err := c.findCard(ctx, routes.cards)
	switch {
	case err != nil:
		return nil, err
	case card == nil:
		return nil, setback("the seller's endpoint leads to neither a /negotiate route nor an A2A card")
	}
	skill := card.skill("negotiate-erc8183-job", "negotiate")
	if skill == "" {
		return nil, setback("the seller's A2A card has no skill called negotiate-erc8183-job or negotiate")
	}
	request["skill"] = skill
	return c.send(ctx, card, request)
}
