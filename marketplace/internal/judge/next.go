package judge

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/probe"
	"github.com/hirehall/hirehall/marketplace/internal/wallets"
)

var rungNeeds = [len(RungNames)]string{
	pointer:  "a URI in the registry",
	resolve:  fmt.Sprintf("a URI that holds a file, or leads to one that is served with status 200 within %g s", probe.Timeout.Seconds()),
	schema:   "a JSON object whose type is that of an ERC-8004 registration",
	declare:  "a service with an endpoint in its file",
	reach:    fmt.Sprintf("one of its first %d endpoints, on a host of its own, to answer a GET with 2xx or a valid 402", reachEndpoints),
	speak:    "an A2A endpoint that serves a card, or an MCP one that completes the handshake",
	paid:     "its wallet to be paid by x402 or for a job, or to spend on more than gas",
	funded:   "more than " + dollars(dust) + " in its wallet",
	economic: fmt.Sprintf("payments of more than %s with each of %d others in %s", dollars(dust), minCounterparties, days(economicWindow)),
}

// nextRung says what the rung above needs and, if that rung is unknown, why it is.
func (s Standing) nextRung() *string {
	rung := s.Level + 1
	if rung >= len(RungNames) {
		return nil
	}
	text := fmt.Sprintf("L%d %s needs %s.", rung, RungNames[rung], rungNeeds[rung])
	switch {
	case s.Rungs.At(rung) != Unknown:
	case rung < paid && s.Gated:
		text += " We were asked for credentials, so it is unknown."
	case rung < paid:
		text += " We have not been able to check that yet."
	case !slices.ContainsFunc(s.Grounds.Wallets, func(b api.Binding) bool { return b.Confidence >= wallets.MinConfidence }):
		text += " First it needs a wallet in the registry that no other agent has."
	default:
		text += " We have not seen enough of its wallet to tell."
	}
	return &text
}

func (s Standing) nextTier() *string {
	if s.Tier == api.TierVerifiedLive {
		return nil
	}
	const endpoint = "an A2A endpoint that serves a card, or an MCP one that lists tools"
	if s.Tier == api.TierRegistered {
		return new("To be active, this agent needs " + endpoint + ". Feedback on chain would also do.")
	}
	var needs []string
	if !s.EndpointProven {
		needs = append(needs, endpoint)
	}
	if corroborating(s.Grounds.Signals) == 0 {
		needs = append(needs, fmt.Sprintf("to declare at least %d tools or skills and serve them all, or to have feedback on chain", minMatched))
	}
	switch whose := s.Grounds.Subject; {
	case whose == subjectUnattributed:
		needs = append(needs, "its own id in the path of its card's URL, or a registrar that ties its BAP-578 token to it")
	case whose.bars():
		needs = append(needs, "a card that no other agent has, with its id in the path of the URL")
	}
	if len(needs) == 0 { // an older formula held it back
		return nil
	}
	return new("To be verified live, this agent needs " + strings.Join(needs, "; and ") + ".")
}
