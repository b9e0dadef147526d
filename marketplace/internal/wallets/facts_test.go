package wallets

import (
	"fmt"
	"math/big"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/internal/bindings"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/bap578"
)

func TestConfidenceFollowsFromHowAWalletIsBound(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	named := func(text string) api.Service { return api.Service{Kind: "agentwallet", Endpoint: text} }
	w.agent(marketChain, 0, at(1), at(10), named(at(10).Hex()))
	w.agent(marketChain, 1, at(2), at(2))
	w.agent(marketChain, 2, at(3), at(3))
	w.agent(marketChain, 3, at(4), at(3))
	w.agent(marketChain, 4, at(5), at(0), named("eip155:56:"+at(10).Hex()), named("eip155:1:"+at(11).Hex()), named("a wallet"))
	w.agent(marketChain, 5, at(6), at(6))
	w.list(5, at(12), true)
	w.agent(marketChain, 6, at(7), at(0))
	w.list(6, at(12), false)
	w.agent(marketChain, 7, at(8), at(0))
	w.list(7, at(13), true)
	w.agent(escrowChain, 7, at(13), at(13))
	w.agent(escrowChain, 1, at(2), at(2))

	facts, err := w.watcher.Facts(t.Context(), w.db, marketChain, []uint64{0, 1, 2, 3, 4, 5, 6, 7, 99}, now)
	require.NoError(t, err)
	got := map[uint64]string{}
	for id, f := range facts {
		var parts []string
		for _, b := range f.Bindings {
			parts = append(parts, fmt.Sprint(b.ChainID, ":", common.HexToAddress(b.Address).Big(), " ", b.Source, " ", b.Confidence, b.Shared))
		}
		got[id] = strings.Join(parts, ", ")
	}
	require.Equal(t, map[uint64]string{
		0:  "56:10 set 1 false",   // though a stranger's file names it
		1:  "56:2 mint 0.8 false", // though the address is an agent's on another chain
		2:  "56:3 mint 0.4 true",
		3:  "56:3 set 0.4 true",
		4:  "56:10 file 0.2 true, 1:11 file 0.2 false",
		5:  "97:12 listing 1 false, 56:6 mint 0.8 false", // though a stranger's listing names it
		6:  "",
		7:  "97:13 listing 0.4 true",
		99: "",
	}, got)

	w.exec(`UPDATE listing_versions SET listed = false WHERE agent_id = 7`)
	require.Empty(t, w.facts(7).Bindings)
	require.True(t, w.factsOn(escrowChain, 7).Bindings[0].Counts())
}

func TestMoneyIsNeverJoinedToAWalletThatIsSharedOrOnlyNamed(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.agent(marketChain, 1, at(1), at(10))
	w.agent(marketChain, 2, at(2), at(0), api.Service{Kind: "agentwallet", Endpoint: at(10).Hex()})
	w.follow(marketChain, at(10), 1, now.Add(-day), now)
	w.exec(`INSERT INTO wallet_balances VALUES ($1, $2, 7, false, true, $3)`, marketChain, at(10), now)
	w.exec(`INSERT INTO wallet_usages VALUES ($1, $2, 40, $3, 2, $4)`, marketChain, at(10), identity, now)
	w.job(at(20), at(10), "", 500, 0)
	noMoney := func(f Facts) {
		t.Helper()
		require.Equal(t, Facts{Bindings: f.Bindings, Own: f.Own, Activity: f.Activity}, f)
	}
	alone := w.facts(1)
	require.Equal(t, &Balance{Dollars: 7, Complete: true, Wallet: at(10), At: now}, alone.Balance)
	require.Equal(t, []common.Address{at(20)}, alone.Payers)
	require.Equal(t, &Span{To: now}, alone.Covered)
	// No load survives this row, so naming a busy wallet in a file is shown to cost none.
	w.exec(`INSERT INTO wallet_flows VALUES (56, $1, $2, now(), 1, 'NaN', 0, 0, 1, now())`, at(10), at(20))
	noMoney(w.facts(2))
	require.Nil(t, w.facts(2).Activity)

	w.agent(marketChain, 3, at(3), at(10))
	w.list(3, at(10), false)
	w.job(at(21), at(10), "56:3", 500, 0)
	noMoney(w.facts(1))
	noMoney(w.facts(3))
	require.Equal(t, &Activity{Wallet: at(10), Nonce: 40, Owned: 2, At: now}, w.facts(3).Activity)

	w.cfg.Chains[0].Identity = at(1234)
	w.restart()
	require.Nil(t, w.facts(3).Activity, "it owns those agents in another registry")
}

func TestWhatOneOfTwoWalletsLacksIsUnknown(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.agent(marketChain, 1, at(1), at(10))
	w.list(1, at(11), true)
	require.Nil(t, w.facts(1).Balance)

	w.exec(`INSERT INTO wallet_balances VALUES ($1, $2, 0.5, false, false, $3)`, marketChain, at(10), now)
	w.follow(marketChain, at(10), 5, now.Add(-9*day), now.Add(-time.Hour))
	w.follow(escrowChain, at(11), 1001, now, now)
	half := w.facts(1)
	require.Equal(t, &Balance{Dollars: 0.5, Wallet: at(10), At: now}, half.Balance)
	require.Equal(t, []api.Window{{
		ChainID: marketChain, From: now.Add(-9 * day), To: now.Add(-time.Hour), Blocks: api.BlockRange{From: 5, To: 1000}, CrossChecked: true,
	}}, half.Windows)
	require.Nil(t, half.Covered)

	w.exec(`INSERT INTO wallet_balances VALUES ($1, $2, 0.75, false, false, $3)`, escrowChain, at(11), now)
	w.exec(`UPDATE wallet_windows SET from_block = 9, from_time = $1 WHERE chain_id = $2`, now.Add(-2*day), escrowChain)
	require.Equal(t, &Balance{Dollars: 1.25, Complete: true, Wallet: at(11), At: now}, w.facts(1).Balance)
	require.Equal(t, &Span{now.Add(-2 * day), now.Add(-time.Hour)}, w.facts(1).Covered)

	w.exec(`UPDATE wallet_balances SET unpriced = (chain_id = $1)`, escrowChain)
	require.False(t, w.facts(1).Balance.Complete)
	w.exec(`UPDATE wallet_balances SET unpriced = false`)
	w.cfg.Chains[1].Stablecoins = nil
	w.restart()
	require.False(t, w.facts(1).Balance.Complete)
}

func TestOnlyJobsThatAnOutsiderPaidForMakeAnAgentPaid(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	owner, wallet, former, account, sponsor := at(1), at(10), at(11), at(12), at(30)
	w.agent(marketChain, 1, owner, wallet)
	w.list(1, former, true)
	w.list(1, account, true)
	w.exec(`INSERT INTO sponsors VALUES ($1)`, sponsor)
	w.job(sponsor, account, "56:1", 100, 0)
	w.job(account, account, "56:1", 100, 0)
	w.job(owner, account, "56:1", 100, 0)
	w.job(at(23), account, "56:1", 0, 0)
	w.job(at(24), wallet, "97:5", 100, 0)
	w.exec(`UPDATE jobs SET status = 'submitted' WHERE id = $1`, w.job(at(25), account, "56:1", 100, 0))
	f := w.facts(1)
	require.Nil(t, f.Paid)
	require.Empty(t, f.Payers)
	require.Equal(t, []Flow{{Counterparty: owner, Self: true, In: Sum{Count: 1, Dollars: 1}}}, f.Flows)

	for range 9 {
		w.job(at(20), wallet, "", 10, 3*day)
	}
	latest := w.job(at(20), account, "56:1", 10, 2*day)
	w.job(at(21), former, "56:1", 900, 31*day)
	spend := w.job(wallet, at(22), "", 250, day)
	f = w.facts(1)
	require.Equal(t, &Payment{Wallet: account, At: now.Add(-2 * day), Job: &latest}, f.Paid)
	require.Equal(t, &Payment{Wallet: wallet, At: now.Add(-day), Job: &spend}, f.Spent)
	require.Equal(t, []common.Address{at(20), at(21)}, f.Payers)
	require.Equal(t, []Flow{
		{Counterparty: at(20), In: Sum{Count: 10, Dollars: 1}}, // exactly, so it is not over dust
		{Counterparty: at(22), Out: Sum{Count: 1, Dollars: 2.5}},
	}, f.Flows[1:])

	w.cfg.Chains[1].Stablecoins = []common.Address{at(777)}
	w.restart()
	require.Equal(t, Sum{Count: 10, Unpriced: 10}, w.facts(1).Flows[1].In)
	require.NotNil(t, w.facts(1).Paid)

	require.NoError(t, w.watcher.tellOfJobs(t.Context()))
	require.NoError(t, w.watcher.tellOfJobs(t.Context()))
	require.Equal(t, []uint64{1}, w.changed)
}

func TestAReadingIsShownOnlyForTheClaimAndContractsThatItWasOf(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	text := "eip155:56:" + at(40).Hex() + "/7"
	w.agent(marketChain, 1, at(1), at(1), api.Service{Kind: "bap578", Endpoint: text})
	w.agent(marketChain, 2, at(2), at(2), api.Service{Kind: "bap578", Endpoint: text + "/8"})
	unread := &api.Bap578{ChainID: marketChain, Collection: at(40).Hex(), TokenID: "7"}
	require.Equal(t, unread, w.facts(1).Bap578)
	require.Nil(t, w.facts(2).Bap578)

	w.exec(`INSERT INTO wallet_bap578 VALUES (56, 1, $1, $2, '{"attributed": true}', now())`, w.cfg.Chains[0].tokenContracts(), text)
	w.exec(`INSERT INTO wallet_validations VALUES (56, 1, $1, 3, now())`, w.cfg.Chains[0].validationContracts())
	require.Equal(t, new(true), w.facts(1).Bap578.Attributed)
	require.Equal(t, new(3), w.facts(1).Validations)

	w.exec(`UPDATE wallet_bap578 SET claim = claim || '0'`)
	require.Equal(t, unread, w.facts(1).Bap578)
	w.exec(`UPDATE wallet_bap578 SET claim = $1`, text)
	w.cfg.Chains[0].Identity = at(1234)
	w.restart()
	require.Equal(t, unread, w.facts(1).Bap578)
	require.Nil(t, w.facts(1).Validations)
}

func TestATokensOwnerCannotMakeItsReadingUnfitToStore(t *testing.T) {
	t.Parallel()
	for _, uri := range []string{"a\x00b", "\xff", strings.Repeat("a", maxTokenURI+1)} {
		state := bindings.Bap578CollectionState{Balance: common.Big0, Status: 200, LastAction: new(big.Int).Lsh(common.Big1, 255)}
		shown := showToken(bap578.Token{ID: common.Big1}, bap578.Reading{URI: &uri, State: &state})
		require.Nil(t, shown.TokenURI)
		require.Nil(t, shown.State.LastAction)
		require.Equal(t, "unknown", shown.State.Status)
	}
}
