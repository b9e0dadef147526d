package analyst_test

import (
	"context"
	"encoding/json"
	"fmt"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/internal/analyst"
	"github.com/hirehall/hirehall/agents/internal/input"
	"github.com/hirehall/hirehall/agents/internal/report"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/devnet"
)

// From here to the example is all of a new package, agents/balance.

// New returns the agent that says how many coins a wallet holds.
func New(market *chain.Client, chainID uint64) agents.FirstParty {
	return analyst.New(market, chainID, analyst.Spec[common.Address]{
		Entry: agents.Entry{
			Slug: "balance", Version: "1", Product: "balance_report",
			Example: "0x000000000000000000000000000000000000dEaD",
		},
		Name: "Coin balance", Description: "How much BNB a wallet holds.", Category: "wallets",
		Input:   input.Form{Title: "Wallet", Description: "An address, or an explorer's link to one"},
		Parse:   func(task agents.Task) (common.Address, error) { return input.Address(task.Target) },
		Analyse: analyse,
	})
}

func analyse(ctx context.Context, at analyst.Block, wallet common.Address) (analyst.Report, error) {
	held := at.Batch.Balance(wallet)
	if err := at.Batch.Run(ctx); err != nil {
		return nil, fmt.Errorf("read the balance: %w", err)
	}
	return &report.Envelope[string, report.Call]{
		Input: wallet.Hex(), Verdict: "read", Summary: "It holds " + report.Units(held.Value, 18) + " BNB.",
		Actions: []report.Call{}, Warnings: []string{}, Assumptions: []string{},
	}, nil
}

// A new agent is one package, as above, and one line in the list of
// cmd/hirehall/internal/firstparty, with its import:
//
//	balance.New(client, m.ChainID),
func Example() {
	ctx := context.Background()
	node := must(devnet.StartChain(devnet.ChainOptions{
		ID: 1337, BlockTime: time.Second, Alloc: types.GenesisAlloc{common.HexToAddress("0xdead"): {Balance: big.NewInt(25e17)}},
	}))
	defer node.Close()
	client := must(chain.Dial(node.URL()))
	defer client.Close()

	agent := New(client, node.ID())
	task := agents.Task{Target: agent.Entry().Example}
	fmt.Println(agent.Check(ctx, task))
	fmt.Println(agent.Check(ctx, agents.Task{Target: "x.bnb"}))
	fmt.Printf("%.56s…\n", must(agent.RunAt(ctx, task, 0)))

	var latest report.Envelope[string, report.Call]
	if err := json.Unmarshal(must(agent.Run(ctx, task)), &latest); err != nil {
		panic(err)
	}
	fmt.Println(latest.Summary)
	// Output:
	// <nil>
	// "x.bnb" is a name, and names are not looked up: give an address such as 0x1234567890abcdef1234567890abcdef12345678
	// {"agent":"balance","version":"1","chainId":1337,"block":…
	// It holds 2.5 BNB.
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
