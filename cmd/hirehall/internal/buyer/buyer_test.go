package buyer

import (
	"encoding/json"
	"math/big"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/marketplace/api"
)

func TestOnlyTheAgreedCallsAreSigned(t *testing.T) {
	e := &escrow.Escrow{Deployment: escrow.Deployment{Commerce: common.Address{1}, Token: common.Address{2}}}
	approve := e.Approve(big.NewInt(5))
	good := api.Transaction{Name: "approve", ChainID: 97, To: approve.To.Hex(), Data: hexutil.Encode(approve.Data), Value: "0"}
	calls, err := vet(97, []api.Transaction{good}, e.Fund(escrow.Job{}, big.NewInt(5)), approve)
	require.NoError(t, err)
	require.Equal(t, []escrow.Call{approve}, calls)

	for want, change := range map[string]func(*api.Transaction){
		"is for chain 56":        func(tx *api.Transaction) { tx.ChainID = 56 },
		"goes to":                func(tx *api.Transaction) { tx.To = common.Address{3}.Hex() },
		"would send coins":       func(tx *api.Transaction) { tx.Value = "1" },
		"differs from the terms": func(tx *api.Transaction) { tx.Data = hexutil.Encode(e.Approve(big.NewInt(6)).Data) },
		"is not a step":          func(tx *api.Transaction) { tx.Name = "transfer" },
	} {
		bad := good
		change(&bad)
		_, err := vet(97, []api.Transaction{bad}, approve)
		require.ErrorContains(t, err, want)
	}
	_, err = vet(97, []api.Transaction{good, good}, approve)
	require.ErrorContains(t, err, "is not a step")
}

func TestTheDemoKeyNeedsBothTheLabelAndTheChain(t *testing.T) {
	on := func(demo bool, chainID uint64) bool {
		return (&Buyer{network: api.Network{Demo: demo, Escrow: api.Escrow{ChainID: chainID}}}).onDevnet()
	}
	require.True(t, on(true, 31397))
	require.False(t, on(true, 56))
	require.False(t, on(false, 31397))
}

var listing = api.Listing{
	Ref:         "97:1",
	InputSchema: json.RawMessage(`{"properties":{"options":{"properties":{"zip":{"type":"string"}}}}}`),
	Example:     api.Input{Target: "0xabc", Options: api.Options{"n": json.RawMessage(`1`), "m": json.RawMessage(`"a b"`)}},
}

func TestAnOrderBecomesTheAgentsInput(t *testing.T) {
	for want, order := range map[string]Order{
		`{"target":"0xabc","options":{"n":2,"m":"a b"}}`: {Options: []string{"n=2"}},
		`{"target":"","options":{}}`:                     {Target: new("")},
		`{"target":"t","options":{"n":1.50,"zip":"12345","s":"a,b=c","on":true,"e":""}}`: {
			Target: new("t"), Options: []string{"n=1.50", "zip=12345", "s=a,b=c", "on=true", "e="},
		},
	} {
		input, err := order.input(listing, true)
		require.NoError(t, err)
		got, err := json.Marshal(input)
		require.NoError(t, err)
		require.JSONEq(t, want, string(got))
	}
	for want, order := range map[string]Order{
		"needs a target, as in: hire 97:1 0xabc --option 'm=a b' --option n=1": {},

		"is not NAME=VALUE": {Target: new("t"), Options: []string{"n"}},
		"is given twice":    {Target: new("t"), Options: []string{"n=1", "n=2"}},
		"must be UTF-8":     {Target: new("\xff")},
	} {
		_, err := order.input(listing, false)
		require.ErrorContains(t, err, want)
	}
}

func TestAnExampleIsSafeToPaste(t *testing.T) {
	of := func(target string) string {
		return example(api.Listing{Ref: "97:1", Example: api.Input{Target: target}})
	}
	require.Equal(t, `hire 97:1 'it'\''s $(date)'`, of("it's $(date)"))
	require.Equal(t, `hire 97:1 ' --yes'`, of("--yes"))
}

func TestAnActionAppliesToTheSecond(t *testing.T) {
	open := escrow.Job{Status: escrow.Open, ExpiredAt: 5000}
	funded := escrow.Job{Status: escrow.Funded, ExpiredAt: 5000}
	submitted := escrow.Job{Status: escrow.Submitted, ExpiredAt: 5000, SubmittedAt: 100, Window: 900}
	upheld := submitted
	upheld.Disputed, upheld.Upheld = true, true
	for _, tc := range []struct {
		action Action
		job    escrow.Job
		now    uint64
		why    string
	}{
		{Cancel, open, 6000, ""},
		{Cancel, funded, 0, "it is funded"},
		{Cancel, escrow.Job{Status: escrow.Completed}, 0, "already ended, as completed"},
		{Dispute, funded, 0, "nothing has been delivered"},
		{Dispute, submitted, 999, ""},
		{Dispute, submitted, 1000, "window closed"},
		{Dispute, upheld, 200, "already disputed"},
		{Settle, submitted, 999, "window is open"},
		{Settle, submitted, 1000, ""},
		{Settle, upheld, 200, ""},
		{Refund, open, 6000, "never funded"},
		{Refund, funded, 4999, "in 1 second"},
		{Refund, funded, 5000, ""},
		{Refund, submitted, 200, "dispute"},
		{Refund, upheld, 200, "settle"},
	} {
		why := tc.action.whyNot(tc.job, tc.now)
		require.Contains(t, why, tc.why)
		require.Equal(t, tc.why == "", why == "", "%s at %d: %s", tc.action.name, tc.now, why)
	}
}

func TestASponsoredJobOffersOnlyWhatAnyoneMaySend(t *testing.T) {
	actions := api.Actions{Optional: []api.Transaction{{Name: "dispute"}, {Name: "claimRefund"}}}
	require.Equal(t, []string{"dispute", "refund"}, actionWords(actions, false))
	require.Equal(t, []string{"refund"}, actionWords(actions, true))
}

func TestAResultIsLaidOutAndBounded(t *testing.T) {
	require.Equal(t, []string{"summary  Fine.", "action   Repay 1.", "warning  Old price.", "note     Pick one.", "(--json gives the whole report)"},
		readable(`{"summary":"Fine.","actions":[{"summary":"Repay 1."}],"warnings":["Old price."],"assumptions":["Pick one."]}`))
	require.Equal(t, []string{"{", `  "a": 1`, "}"}, readable(`{"a":1}`))
	require.Equal(t, []string{"plain", "text"}, shorten(readable("plain\ntext\n")))

	for _, long := range []string{strings.Repeat("x\n", 1000), strings.Repeat("[", 9000) + strings.Repeat("]", 9000)} {
		shown := strings.Join(shorten(readable(long)), "\n")
		require.Less(t, len(shown), 2100)
		require.Contains(t, shown, "cut short")
	}
}
