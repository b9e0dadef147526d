package intents

import (
	"encoding/json"
	"errors"
	"math/big"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/relay"
)

func TestARequestThatCouldBeMisreadIsRefusedWithItsCause(t *testing.T) {
	t.Parallel()
	const to = `"to": "0xcA11bde05977b3631167028862bE2a173976CA11"`
	for fields, want := range map[string]string{
		`"action": "revoke", "days": 1`:                                   "only for grant and renew",
		`"action": "grant", ` + to:                                        "only for withdraw",
		`"action": "grant", "cap": "1", "jobsPerHour": 1`:                 "not both",
		`"action": "grant", "cap": "0"`:                                   "cap: ",
		`"action": "grant", "cap": "` + strings.Repeat("9", 78) + `"`:     "below 2^256",
		`"action": "withdraw"`:                                            "needs to",
		`"action": "withdraw", "to": "0x` + strings.Repeat("0", 40) + `"`: "zero address",
		`"action": "withdraw", "amount": "", ` + to:                       "amount: ",
		`"action": "withdraw", "amount": "1.5", ` + to:                    "whole number",
		`"action": "withdraw", "amount": "-1", ` + to:                     "above 0",
	} {
		var request api.IntentRequest
		require.NoError(t, json.Unmarshal([]byte("{"+fields+"}"), &request))
		_, err := parseOrder(request)
		require.ErrorContains(t, err, want, fields)
	}
}

func TestASuggestedCapLeavesRoomBeyondWhatIsSpentAndAdmitted(t *testing.T) {
	t.Parallel()
	ready := agents.Readiness{Fee: big.NewInt(100), Admitted: 2, Session: account.Session{Cap: big.NewInt(500), Headroom: big.NewInt(450)}}
	require.EqualValues(t, 60*2*30, suggestCap(60, big.NewInt(30), ready).Int64())
	require.EqualValues(t, 50+(2+spareJobs)*100, suggestCap(1, big.NewInt(30), ready).Int64())
}

func TestOnlyAFeeThatWasTakenRepaysTheRelay(t *testing.T) {
	t.Parallel()
	charged := relay.Outcome{Err: &account.Failure{Name: "CallError", Charged: true}}
	require.Equal(t, repaid, costOf(relay.Outcome{}, false))
	require.Equal(t, repaid, costOf(charged, false))
	require.Equal(t, given, costOf(relay.Outcome{}, true))
	require.Equal(t, unpaid, costOf(charged, true))
	require.Equal(t, overtaken, costOf(relay.Outcome{Err: &account.Failure{Name: "InvalidNonce"}}, false))
	require.Equal(t, unpaid, costOf(relay.Outcome{Err: &account.Failure{Name: "PaymentError"}}, false))
	require.Equal(t, unpaid, costOf(relay.Outcome{Err: errors.New("reverted")}, false))
}
