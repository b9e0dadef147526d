package web

import (
	"cmp"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/marketplace/api"
)

// A checkLine is one thing that a hire needs, in a provider's words.
type checkLine struct {
	api.Check
	Title string
	// Unknown means that it could not be read, so it neither passes nor fails.
	Unknown bool
	// Remedy says what to do if it fails, and Section is the id of where on the desk to do it.
	Remedy, Section string
}

var checkTitles = map[string]string{
	"owner":   "The agent has an identity",
	"listed":  "It is listed",
	"test":    "It answers a test call",
	"session": "Its account lets us submit results",
	"relay":   "Our relay is working",
}

var sessionRemedies = map[api.SessionState]string{
	api.SessionStateMissing:   "Send the account some coin for fees. Then grant the session, with a wallet that is an admin of the account.",
	api.SessionStateRevoked:   "Use a wallet that is an admin of the account.",
	api.SessionStateExpired:   "Renew the session. Jobs that it held up go on by themselves.",
	api.SessionStateTooBroad:  "We do not use a key that could do more than submit. Revoke the session, and grant it again here.",
	api.SessionStateExhausted: "Renew the session for more jobs an hour, or wait for the next hour.",
	api.SessionStateUnfunded:  "The fee for submitting each result comes out of the account, whose address is under Earnings.",
}

// Lines returns the listing's checklist with what to do about each line, or what is ahead of an agent that has none.
func (p *providerPage) Lines() []checkLine {
	var lines []checkLine
	if p.Mode != string(agents.Builtin) {
		lines = append(lines, p.ownerLine())
	}
	checks := p.Checklist
	if p.Mode == "" {
		checks = []api.Check{
			{Name: "listed", Detail: "it has no listing here yet"},
			{Name: "test", Detail: "once it is listed, we call its endpoint with your example"},
			{Name: "session", Detail: "once it is listed, you grant our key the right to submit, and nothing else"},
		}
	}
	for _, check := range checks {
		line := checkLine{Check: check, Title: cmp.Or(checkTitles[check.Name], check.Name)}
		if !check.Passed && p.Mode != string(agents.Builtin) && !p.Unregistered() {
			line.Remedy, line.Section = p.remedy(check.Name)
		}
		lines = append(lines, line)
	}
	return lines
}

func (p *providerPage) ownerLine() checkLine {
	line := checkLine{Check: api.Check{Name: "owner"}, Title: checkTitles["owner"]}
	switch {
	case p.HolderFailure != nil:
		line.Unknown, line.Detail = true, "its owner could not be read: "+p.HolderFailure.Detail
	case p.Holder == "":
		line.Detail = "the registry has no agent " + p.Ref
		line.Remedy = "Check the ref. If you have not registered yet, the command hirehall provider does it for you."
	case p.Owner != nil && *p.Owner != p.Holder:
		line.Detail = "it has passed from " + *p.Owner + ", who listed it, to " + p.Holder
		line.Remedy, line.Section = "Its new owner must claim it and list it afresh.", "claiming"
	default:
		line.Passed, line.Detail = true, "its owner is "+p.Holder
	}
	return line
}

func (p *providerPage) remedy(check string) (remedy, section string) {
	switch {
	case check == "listed" && p.Hidden:
		return "Only the operator of this marketplace can show it again.", ""
	case check == "listed" && !p.Listed:
		return "Claim the agent with its owner’s wallet, and save its listing.", "listing"
	case check == "listed":
		return "Resume the listing.", "listing"
	case p.Mode == "":
		return "", ""
	case check == "test" && p.Mode == string(agents.Negotiated):
		return "Make sure that your server is up and signs its quotes with the identity’s agent wallet. Then run a test.", "testing"
	case check == "test":
		return "Give your endpoint the webhook secret, and have it answer the example with status 200 and JSON. Then run a test.", "testing"
	case check == "session" && p.Account != nil && !p.Account.Delegated:
		return "Run hirehall provider where this address’s key is kept. A browser wallet cannot make the account, and the command can.", ""
	case check == "session" && p.Session != nil:
		return sessionRemedies[p.Session.State], "session"
	case check == "relay":
		return "This is for the operator of this marketplace to mend. You need do nothing.", ""
	}
	return "", ""
}
