package judge

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/probe"
)

// plainName is a name that may stand beside a finding.
var plainName = regexp.MustCompile(`^[a-z0-9_.:-]{1,64}$`)

var subjectWords = map[subject]string{
	subjectID:           "A URL of the card has this agent's id in its path.",
	subjectToken:        "A URL of the card has the id of this agent's BAP-578 token in its path.",
	subjectUnattributed: "A URL of the card has the id of a BAP-578 token that is not known to be this agent's.",
	subjectShared:       "Other agents have the same card, so a number in its URL does not make it this agent's.",
	subjectUnnamed:      "No URL of the card has this agent's id in its path, so it may be a fleet's or another agent's.",
}

// explain puts a verdict into fixed sentences. Only counts and our own enums go into them, and an unknown gives none.
func (s Standing) explain() *api.Explanation {
	x := explainer{Standing: s, findings: []api.Finding{}}
	x.token()
	x.endpoint()
	x.card()
	x.categories()
	x.declared()
	x.corroboration()
	x.soleProof()
	return &api.Explanation{Headline: s.headline(), Findings: x.findings, Answers: s.answers(), Next: s.nextTier()}
}

type explainer struct {
	Standing
	findings []api.Finding
}

func (x *explainer) find(code string, source Source, text string, names ...string) {
	plain := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !plainName.MatchString(name) })
	x.findings = append(x.findings, api.Finding{Code: code, Text: text, Evidence: source.ID, Names: shown(plain)})
}

func (s Standing) holds(signal int) bool { return s.Grounds.Signals.At(signal) == True }

func (s Standing) headline() string {
	switch {
	case s.Tier == api.TierVerifiedLive:
		return "This agent is verified live: its endpoint works, and other evidence backs that up."
	case s.Tier == api.TierActive && s.EndpointProven:
		return "This agent is active: its endpoint works, but it is not verified."
	case s.Tier == api.TierActive:
		return "This agent is active: there are signs of use, but no working endpoint."
	}
	return "This agent is registered, and nothing that we have seen shows it working."
}

func (x *explainer) token() {
	token, source := x.Grounds.Bap578, x.Grounds.tokenSource()
	switch {
	case source.ID == "":
	case TruthOf(token.Attributed) == True:
		x.find("bap578_attributed", source, "This agent is a BAP-578 token: the collection's registrar ties the token to it.")
	case TruthOf(token.Detected) == False:
		x.find("bap578_not_detected", source, "This agent claims a BAP-578 token, but that collection lacks the interface.")
	case TruthOf(token.Attributed) == False:
		x.find("bap578_not_attributed", source, "This agent claims a BAP-578 token, but the collection's registrar does not tie the token to it.")
	case TruthOf(token.Detected) == True:
		x.find("bap578_detected", source, "This agent claims a token in a collection that has the BAP-578 interface.")
	}
}

func (x *explainer) endpoint() {
	g := &x.Grounds
	source := g.signalSource(signalEndpoint)
	switch {
	case source.ID == "":
	case g.Kind == string(probe.KindMCP):
		x.find("endpoint_mcp", source, "This agent's MCP endpoint completed the handshake and listed its tools.")
	case g.Kind == string(probe.KindA2A):
		x.find("endpoint_a2a", source, "This agent's A2A endpoint served a card.")
	case g.Endpoint.ID != "":
		x.find("endpoint_unproven", source, "This agent declares an A2A or MCP endpoint, but it served no card and no tools when we asked.")
	case g.Declares:
		x.find("endpoint_unprobeable", source, "This agent declares an A2A or MCP endpoint, but not at a URL of its own that can be asked.")
	default:
		x.find("endpoint_none", source, "This agent declares no A2A or MCP endpoint.")
	}
}

func (x *explainer) card() {
	if g := &x.Grounds; g.Subject.verified() != Unknown {
		x.find("subject_"+string(g.Subject), g.Card, subjectWords[g.Subject])
	}
}

func (x *explainer) categories() {
	if len(x.ServedCategories) == 0 {
		return
	}
	source := x.Grounds.Endpoint
	if x.Grounds.ByCard {
		source = x.Grounds.Card
	}
	x.find("served_categories", source, "By the names that it serves, this agent is for "+list(x.ServedCategories)+".")
}

func (x *explainer) declared() {
	c, source := x.Grounds.Capability, x.Grounds.Endpoint
	switch {
	case c == nil:
	case c.Matched < c.Declared:
		x.find("capability_missing", source, fmt.Sprintf("This agent declares %s, and serves %d of those.", count(c.Declared, c.Noun), c.Matched), c.Missing...)
	case x.holds(signalIntegrity):
		x.find("capability_integrity", source, fmt.Sprintf("This agent serves all %s that it declares.", count(c.Declared, c.Noun)))
	default:
		x.find("capability_few", source, fmt.Sprintf("This agent serves what it declares, but that is only %s, too few to back it up.", count(c.Declared, c.Noun)))
	}
}

func (x *explainer) corroboration() {
	say := func(signal int, text string) {
		if x.holds(signal) {
			x.find(signalNames[signal], x.Grounds.signalSource(signal), text)
		}
	}
	say(signalSettlement, "This agent's wallet is listed in the B402 Bazaar.")
	say(signalFeedback, fmt.Sprintf("This agent has feedback on chain from %s, which anyone can leave. We saw a payment from %d.",
		count(x.Reputation.Reviews, "reviewers"), x.Reputation.PaidReviews))
	say(signalActivity, "This agent's wallet has sent more transactions than registering takes, which does not show that the agent works.")
}

func (x *explainer) soleProof() {
	signals := string(x.Grounds.Signals)
	if strings.Count(signals, string(True)) != 1 {
		return
	}
	signal := strings.Index(signals, string(True))
	x.find("sole_proof", x.Grounds.signalSource(signal), "The only sign of life that we have is "+signalWords[signal]+".")
}

var signalWords = [len(signalNames)]string{
	"its endpoint", "that it serves what it declares", "its wallet's place in the B402 Bazaar", "its feedback on chain", "its wallet's activity",
}

func (s Standing) answers() (answers []api.Answer) {
	answer := func(question, text string) { answers = append(answers, api.Answer{Question: question, Answer: text}) }
	either := func(question string, truth Truth, yes, no string) {
		if truth != Unknown {
			answer(question, map[Truth]string{True: yes, False: no}[truth])
		}
	}
	g := &s.Grounds
	either("Does it work?", known(s.EndpointProven),
		"Its endpoint spoke its protocol when we last got an answer. We gave it no task, so the quality of its work is untested.",
		"We found no A2A or MCP endpoint that works.")
	either("Is the card its own?", g.Subject.verified(), "Yes, going by its URL.", "Nothing shows that it is.")
	if c := g.Capability; c != nil {
		either("Does it serve what it declares?", known(c.Matched == c.Declared), "Yes.", fmt.Sprintf("No: %d of %s.", c.Matched, count(c.Declared, c.Noun)))
	}
	if len(s.ServedCategories) > 0 {
		answer("What is it for?", "By the names that it serves: "+list(s.ServedCategories)+".")
	} else if len(s.DeclaredCategories) > 0 {
		answer("What is it for?", "By its own word only: "+list(s.DeclaredCategories)+".")
	}
	either("Has money moved?", s.Rungs.At(paid), "Yes: it has been paid, or has spent.", "Not in the time for which we followed its wallet.")
	return answers
}

// count writes a number with a plural noun that ends in s.
func count(n int, plural string) string {
	if n == 1 {
		return "1 " + strings.TrimSuffix(plural, "s")
	}
	return fmt.Sprintf("%d %s", n, plural)
}

func list(items []string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + " and " + items[last]
}
