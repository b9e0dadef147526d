package judge

import (
	"fmt"
	"strings"
	"time"

	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/capability"
	"github.com/hirehall/hirehall/marketplace/internal/probe"
	"github.com/hirehall/hirehall/marketplace/internal/registration"
	"github.com/hirehall/hirehall/marketplace/internal/wallets"
)

// FormulaVersion names the rules and [Parameters] in force. A change to either needs a new one, and its line in [Revisions].
const FormulaVersion = "1.0"

const day = 24 * time.Hour

// The parameters that those who gather the evidence must know too.
const (
	// ActiveWindow is how long an answer or a payment keeps an agent active.
	ActiveWindow = 7 * day
	// ProbeLife is how long a probe is evidence.
	ProbeLife = 30 * day
	// Fleet is how many agents make a card a fleet's, whoever owns them.
	Fleet = 3
	// FastLane is how many of a chain's best ranked agents are probed hourly.
	FastLane = 1000
	// Rotation is the time in which every agent is judged again.
	Rotation = time.Hour
)

const (
	dust              = wallets.Dust
	economicWindow    = wallets.Period
	windowLag         = day
	minCounterparties = 3
	repeatPayments    = 2
	farmFanout        = 20
	reachEndpoints    = registration.FirstEndpoints
	minMatched        = 3
	namesShown        = 20

	// Minting an agent and setting it up takes its owner a few transactions, which show no activity.
	noncesPerAgent = 3
	spareNonces    = 2
)

// Parameters returns the numbers and lists on which the rules turn.
func Parameters() []api.Parameter {
	var all []api.Parameter
	add := func(name string, value any, meaning string) {
		all = append(all, api.Parameter{Name: name, Value: fmt.Sprint(value), Meaning: meaning})
	}
	add("dust", dollars(dust), "A balance, or the total between two wallets, counts only above this")
	add("timeout", fmt.Sprintf("%g s", probe.Timeout.Seconds()), "The time that a file or an endpoint has to answer")
	add("max_bytes", probe.MaxBytes, "The most that is read of an answer, after inflating")
	add("max_redirects", probe.Redirects, "The most redirects that are followed")
	add("reach_endpoints", reachEndpoints, "How many of an agent's first probeable endpoints can pass L5 by answering a GET")
	add("probe_cadence", "daily", "How often each file and endpoint is probed, where its host's pace allows")
	add("fast_cadence", "hourly", "The same for the fast lane: the best ranked agents, those with a funded wallet, and listed ones")
	add("fast_lane", FastLane, "How many of a chain's best ranked agents are in the fast lane")
	add("rotation", fmt.Sprintf("%g min", Rotation.Minutes()), "The time in which every agent is judged again, even with no news")
	add("probe_life", days(ProbeLife), "An older probe is no evidence")
	add("active_window", days(ActiveWindow), "An agent is active if an endpoint answered, or it was paid, within this time")
	add("economic_window", days(economicWindow), "The time over which counterparties and volumes are counted")
	add("window_lag", fmt.Sprintf("%g h", windowLag.Hours()), "Payments that were last followed longer ago than this cannot fail L9")
	add("counterparties", minCounterparties, "How many others, each above dust, L9 needs")
	add("repeat_payments", repeatPayments, "How many payments make one payer's total economic, if it is above dust")
	add("farm_fanout", farmFanout, "Whoever reviews more agents than this, with no payment behind it, is a farm")
	add("confidence_set", wallets.SetConfidence, "A wallet that was set on chain, or the account of the agent's listing")
	add("confidence_mint", wallets.MintConfidence, "The wallet that minting gave it, which is its owner")
	add("confidence_shared", wallets.SharedConfidence, "Any of those, if another agent has it too")
	add("confidence_file", wallets.FileConfidence, "A wallet that only its file names")
	add("confidence_joined", wallets.MinConfidence, "Under this, a wallet's money is not counted as the agent's")
	add("matched_names", minMatched, "How many declared tools or skills must be served, with none missing, to corroborate")
	add("active_nonce", fmt.Sprintf("%d × agents owned + %d", noncesPerAgent, spareNonces), "A wallet is active if it has sent more transactions than this")
	add("fleet", Fleet, "A card that this many agents have, or two of one owner, is a fleet's")
	for _, rule := range capability.Rules {
		groups := make([]string, len(rule.Groups))
		for i, group := range rule.Groups {
			groups[i] = strings.Join(group, " or ")
		}
		add("category_"+rule.Category, strings.Join(groups, "; and "), "A word of a tool's or skill's name must start so")
	}
	return all
}

// Revisions returns every version of the formula, oldest first.
func Revisions() []api.Revision {
	return []api.Revision{
		{Version: "1.0", Date: "2026-12-25", Note: "The first formula: ten rungs, three tiers, five signals and four categories."},
	}
}

// Credits returns those whose published methods the rules follow.
func Credits() []api.Credit {
	repository := func(name, covers string) api.Credit {
		return api.Credit{Name: name, Covers: covers, URL: new("https://github.com/" + name)}
	}
	return []api.Credit{
		{Name: "Agentic Finance Graph", Covers: "The ladder from L0 to L9, its parameters, and the split of economic from vanity activity"},
		repository("findyouragent/findyouragent", "Verdicts, after its formula 0.8: tiers, signals, declared against served, the subject check, categories, explanations and BAP-578"),
		{Name: "On-Chain Agent Intel", Covers: "The resolvability study, whose method is published under CC BY 4.0", URL: new("https://onchainagentintel.io")},
		repository("maxguryanov/agent-registry-research", "The schema test, bare CIDs, generic hosts, the first five endpoints, robots.txt and the opt-out"),
		repository("yaojin0609/erc-8004-liveness", "The census from state, the scan of logs in windows, and the pace for each host"),
		repository("AgentCount/agentcount", "Inline and gzipped registrations, and the finding that few agents are ever paid"),
	}
}

func days(d time.Duration) string { return fmt.Sprintf("%d days", d/day) }

func dollars(amount float64) string { return fmt.Sprintf("$%g", amount) }
