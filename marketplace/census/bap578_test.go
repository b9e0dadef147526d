package census_test

import (
	"math/big"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/internal/bindings"
	"github.com/hirehall/hirehall/internal/rpctest"
	"github.com/hirehall/hirehall/marketplace/internal/bap578"
)

func TestOnlyTheRegistrarAttributesABap578Token(t *testing.T) {
	t.Parallel()
	d := startEVM(t)
	at, n := d.Contracts, big.NewInt
	collection, logic, registrar := bindings.NewBap578Collection(), bindings.NewBap578Logic(), bindings.NewBap578Registrar()
	require.Equal(t, common.FromHex("44c9af28"), collection.PackGetState(n(0))[:4])
	require.Equal(t, common.FromHex("9a8e4495"), logic.PackGetMetrics(n(0))[:4])
	require.Equal(t, common.FromHex("97eaea47"), registrar.PackBap578To8004(n(0))[:4])

	state := bindings.Bap578CollectionState{Balance: n(5), Status: 1, Owner: roleAddress("alice"), Logic: at.Bap578Logic, LastAction: n(99)}
	metrics := bindings.Bap578LogicMetrics{Actions: n(1), Successes: n(2), Trades: n(3), Pnl: n(-4), Interactions: n(5), LastActive: n(6), Positions: n(7)}
	for token, agent := range map[int64]int64{70: 7, 80: 8} {
		d.transact("owner", at.Bap578Collection, collection.PackSet(n(token), state, "ipfs://token"))
		d.transact("owner", at.Bap578Registrar, registrar.PackSet(n(token), n(agent)))
	}
	d.transact("owner", at.Bap578Logic, logic.PackSet(n(70), metrics))

	node := rpctest.NewProxy(t, d.Market.URL())
	client, here := dial(t, node.URL()), d.Market.ID()
	// The proxy's implementation has the interface too, and is another collection.
	behind, err := client.Inspect(t.Context(), d.height(), at.Bap578Collection)
	require.NoError(t, err)
	lookalike := behind[0].Implementation.Address

	claim := func(agent, chainID uint64, of common.Address, token int64) bap578.Claim {
		return bap578.Claim{Agent: agent, Token: bap578.Token{ChainID: chainID, Collection: of, ID: n(token)}}
	}
	yes, no, uri := new(true), new(false), new("ipfs://token")
	claims := []bap578.Claim{
		claim(7, here, at.Bap578Collection, 70), claim(8, here, at.Bap578Collection, 80),
		claim(9, here, at.Bap578Collection, 70), claim(0, here, at.Bap578Collection, 1),
		claim(7, here, lookalike, 70), claim(7, 56, at.Bap578Collection, 70), claim(7, here, at.Stablecoin, 70),
	}
	known := bap578.Deployment{ChainID: here, Collection: at.Bap578Collection, Registrar: at.Bap578Registrar}
	readings, err := known.Read(t.Context(), client, claims)
	require.NoError(t, err)
	require.Equal(t, []bap578.Reading{
		{Detected: yes, Attributed: yes, State: &state, URI: uri, Metrics: &metrics},
		{Detected: yes, Attributed: yes, State: &state, URI: uri}, // its logic reports nothing
		{Detected: yes, Attributed: no},                           // another agent's token
		{Detected: yes, Attributed: no},                           // nobody's, which is not agent 0's
		{Detected: yes, Attributed: no},
		{Attributed: no},
		{Detected: no, Attributed: no},
	}, readings)

	readFirst := func(registrar common.Address) ([]bap578.Reading, error) {
		return bap578.Deployment{ChainID: here, Collection: at.Bap578Collection, Registrar: registrar}.Read(t.Context(), client, claims[:1])
	}
	for registrar, want := range map[common.Address]*bool{{}: nil, at.Stablecoin: no} { // none, and one that reverts
		readings, err = readFirst(registrar)
		require.NoError(t, err)
		require.Equal(t, []bap578.Reading{{Detected: yes, Attributed: want}}, readings)
	}
	_, err = readFirst(roleAddress("nobody"))
	require.ErrorIs(t, err, chain.ErrNoData)
	node.Refuse("eth_call")
	_, err = readFirst(at.Bap578Registrar)
	require.ErrorIs(t, err, chain.ErrUnavailable)
}
