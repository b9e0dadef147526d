package verify

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/firstparty"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/remote"
	"github.com/hirehall/hirehall/contracts/chain"
)

// A Replay is what came of running the agent again.
type Replay struct {
	Verdict Verdict `json:"verdict"`
	Reason  string  `json:"reason"`
}

// A heading is what a first-party report says of itself.
type heading struct {
	Agent, Version string
	ChainID, Block uint64
}

// replay runs the agent on the job's own description, as the chain has it, at the block that the report names.
func (r Request) replay(ctx context.Context, server *remote.Server, report Report) (Replay, error) {
	var h heading
	if json.Unmarshal([]byte(report.claimed.Content), &h) != nil || h.Version == "" || h.ChainID == 0 {
		return Replay{}, errors.New("the content is not a report of one of Hirehall's own agents, and only those can be run again")
	}
	market, caveat, err := r.market(ctx, server, h.ChainID)
	if err != nil {
		return Replay{}, err
	}
	if settings, named := report.claimed.Metadata["settings"]; named && settings != market.Digest() {
		return Replay{}, errors.New("the report was made with other contracts or another gas price than are known here")
	}
	if r.MarketRPC == "" && market.PublicRPCURL == "" {
		return Replay{}, fmt.Errorf("name a node of chain %d with --market-rpc", h.ChainID)
	}
	client, err := chain.Dial(cmp.Or(r.MarketRPC, market.PublicRPCURL))
	if err != nil {
		return Replay{}, fmt.Errorf("--market-rpc: %w", err)
	}
	defer client.Close()

	agent, ok := firstparty.Agents(client, market)[h.Agent].(agents.FirstParty)
	switch {
	case !ok:
		return Replay{}, fmt.Errorf("this program has no agent called %.40q to run again", h.Agent)
	case agent.Entry().Version != h.Version:
		return Replay{}, fmt.Errorf("the report is by version %.20q of the %s agent, and this program has version %q: use the Hirehall that made it", h.Version, h.Agent, agent.Entry().Version)
	}
	name, task, err := agents.ParseDescription(report.description)
	if err != nil {
		return Replay{Mismatch, fmt.Sprintf("No agent would have answered this job: %v.", err)}, nil
	}
	switch hired := r.hired(ctx, server, name); {
	case hired == "":
		caveat += " Not checked: that the job hired this agent, which only the marketplace's listing says."
	case hired != h.Agent:
		return Replay{Mismatch, fmt.Sprintf("The job hired the %.40s agent, but the report is the %s agent's.", hired, h.Agent)}, nil
	}
	if err := client.Expect(ctx, h.ChainID); err != nil {
		return Replay{}, fmt.Errorf("%w: name a working node with --market-rpc", err)
	}
	content, err := agent.RunAt(ctx, task, h.Block)

	ran := fmt.Sprintf("Run again at block %d of chain %d, the %s agent", h.Block, h.ChainID, h.Agent)
	if refusal, refused := errors.AsType[*agents.Refusal](err); refused {
		return Replay{Mismatch, fmt.Sprintf("%s refuses the job's input: %s.%s", ran, refusal.Reason, caveat)}, nil
	}
	switch {
	case err != nil:
		return Replay{}, fmt.Errorf("block %d could not be read (%w). Most nodes keep only a minute of state: name an archive node of chain %d with --market-rpc", h.Block, err, h.ChainID)
	case string(content) != report.claimed.Content:
		return Replay{Mismatch, fmt.Sprintf("%s differs %s.%s", ran, difference(report.claimed.Content, string(content)), caveat)}, nil
	}
	return Replay{Match, fmt.Sprintf("%s gives the same %d bytes.%s", ran, len(content), caveat)}, nil
}

// hired returns the slug of the agent that a job's description names, or "" if that cannot be learnt.
func (r Request) hired(ctx context.Context, server *remote.Server, name string) string {
	if name != "" && !strings.Contains(name, ":") {
		return name
	}
	if r.offline() {
		return ""
	}
	if name == "" {
		job, err := server.Job(ctx, r.Job)
		if err != nil || job.Agent == nil {
			return ""
		}
		name = *job.Agent
	}
	if listing, err := server.Listing(ctx, name); err == nil && listing.Slug != nil {
		return *listing.Slug
	}
	return ""
}

// market returns the contracts that the report was made from: those that the
// server names or, with no server, the built-in ones. caveat says if the two differ.
func (r Request) market(ctx context.Context, server *remote.Server, chainID uint64) (market config.Market, caveat string, err error) {
	preset, known := config.MarketPreset(chainID)
	if known && r.offline() {
		return preset, "", nil
	}
	network, err := server.Network(ctx)
	if err != nil {
		return market, "", fmt.Errorf("the market's contracts on chain %d must come from the server: %w", chainID, err)
	}
	if network.Market == nil || network.Market.ChainID != chainID {
		return market, "", fmt.Errorf("the report is of chain %d, which the server's agents do not read", chainID)
	}
	if market, err = config.MarketOf(*network.Market); err != nil {
		return market, "", fmt.Errorf("the server's market: %w", err)
	}
	if known && preset.Digest() != market.Digest() {
		caveat = " It used the server's contracts and gas price, which are NOT the ones built in for this chain."
	}
	return market, caveat, nil
}

// difference shows where two texts part.
func difference(claimed, replayed string) string {
	i := 0
	for i < min(len(claimed), len(replayed)) && claimed[i] == replayed[i] {
		i++
	}
	around := func(text string) string { return text[max(0, i-30):min(len(text), i+15)] }
	return fmt.Sprintf("from byte %d: the report has %q, and the replay %q", i, around(claimed), around(replayed))
}
