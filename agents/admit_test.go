package agents

import (
	"context"
	"encoding/json"
	"math/big"
	"os"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/jmoiron/sqlx"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/internal/testenv"
)

func TestMain(m *testing.M) { os.Exit(testenv.Seeded(m, 100)) }

// The checks meet real jobs in cmd/hirehall. These are the edges that a running chain cannot hold still.

type idleAgent struct{ Agent }

type fixedCatalog []Offer

func (c fixedCatalog) Offers(context.Context, sqlx.QueryerContext, common.Address, string, uint64) ([]Offer, error) {
	return append([]Offer{}, c...), nil
}

func TestAdmissionAtItsEdges(t *testing.T) {
	router, policy := common.Address{1}, common.Address{2}
	offer := Offer{ChainID: 97, AgentID: 1, Price: big.NewInt(10), Agent: idleAgent{}}
	sibling := offer
	sibling.AgentID = 2
	admit := func(status escrow.Status, description string, now uint64, catalog ...Offer) error {
		w := Worker{cfg: Config{Catalog: fixedCatalog(catalog), Escrow: &escrow.Escrow{Deployment: escrow.Deployment{Router: router, Policy: policy}}}}
		_, _, err := w.admit(t.Context(), escrow.Job{
			Status: status, Description: description, Evaluator: router, Hook: router, Policy: policy, Window: 900, Budget: big.NewInt(10), ExpiredAt: 10_000,
		}, 0, now)
		return err
	}

	require.NoError(t, admit(escrow.Funded, "x", 8499, offer))
	require.ErrorContains(t, admit(escrow.Funded, "x", 8500, offer), "too little time")
	require.ErrorContains(t, admit(escrow.Open, "x", 0, offer), "is open, not funded")
	require.ErrorContains(t, admit(escrow.Funded, "x", 0, offer, sibling), "several listings")
	require.NoError(t, admit(escrow.Funded, `{"agent":"97:2","target":"x"}`, 0, offer, sibling))
}

func TestABudgetNeverRaisesThePriceToFund(t *testing.T) {
	offers := []Offer{{From: 300, Price: big.NewInt(5)}, {From: 200, Price: big.NewInt(9)}, {From: 100, Price: big.NewInt(2)}}
	for _, c := range []struct{ budget, createdAfter, want int64 }{
		{0, 350, 5}, // today's
		{0, 250, 5}, // it has fallen since
		{0, 150, 2}, // it has risen since
		{2, 350, 2}, // quoted at a price still in force
		{9, 250, 5},
		{1, 350, 5}, // never listed
	} {
		require.Equal(t, c.want, listedPrice(offers, big.NewInt(c.budget), uint64(c.createdAfter)).Int64(), "%+v", c)
	}
}

func TestADescriptionReadsBackAsItWasWritten(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		task := Task{Target: rapid.StringN(0, 200, -1).Draw(t, "target")}
		if rapid.Bool().Draw(t, "options") {
			task.Options = map[string]json.RawMessage{rapid.StringN(0, 20, -1).Draw(t, "option"): json.RawMessage("1.50")}
		}
		description, err := Description("97:1", task)
		require.NoError(t, err)
		agent, read, err := ParseDescription(description)
		require.NoError(t, err)
		require.Equal(t, "97:1", agent)
		require.Equal(t, task, read)
	})
}
