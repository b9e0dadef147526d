package census

import (
	"context"
	"encoding/base64"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/jmoiron/sqlx"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/contracts/registry"
	"github.com/hirehall/hirehall/marketplace/internal/resolve"
)

func TestLensAndAggregate3StoreIdenticalRows(t *testing.T) {
	t.Parallel()
	net := sharedDevnet(t)
	lens := newCensus(t, net.Market.URL(), Config{Registry: marketRegistry(net)})
	fallback := newCensus(t, net.Market.URL(), Config{Registry: marketRegistry(net), aggregate3: true})

	figures := bothPasses(t, lens)
	bothPasses(t, fallback)

	require.Equal(t, "lens", lens.reader.Method())
	require.Equal(t, "aggregate3", fallback.reader.Method())
	require.Equal(t, visible(t, lens.db), visible(t, fallback.db))
	require.Equal(t, [4]uint64{seeded, 6, 10, 4}, counts(figures))
	resolved(t, lens, net.Market.URL())
	require.Equal(t, []int{seeded}, query[int](t, lens.db, `SELECT count(*) FROM registrations WHERE name = 'Demo agent ' || agent_id`))
	require.Equal(t, []int{10}, query[int](t, lens.db, `SELECT count(*) FROM registry_feedback WHERE tag1 = 'demo' AND tag2 = ''`))
	require.Equal(t, []int{seeded, seeded}, query[int](t, lens.db,
		`SELECT reltuples::int FROM pg_class WHERE relname IN ('registry_agents', 'registry_details')`), "the planner's statistics")

	block, err := dial(t, net.Market.URL()).BlockAt(t.Context(), figures.FromBlock)
	require.NoError(t, err)
	require.Equal(t, time.Unix(int64(block.Time), 0).UTC(), figures.MeasuredAt)
}

func TestLaterCensusSeesChangesAndRewritesNothingElse(t *testing.T) {
	t.Parallel()
	net, err := devnet.Start(t.Context(), devnet.Options{Agents: 120, BlockTime: 50 * time.Millisecond})
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, net.Close()) })
	at, owner, buyer := marketRegistry(net), devnet.Key("owner"), devnet.Key("voter1")
	ownerAddress, buyerAddress := crypto.PubkeyToAddress(owner.PublicKey), crypto.PubkeyToAddress(buyer.PublicKey)
	for range 3 {
		transact(t, net, owner, at.Identity, identity.PackRegister())
	}
	c := newCensus(t, net.Market.URL(), Config{Registry: at})
	first := bothPasses(t, c)
	require.Equal(t, []int{3}, query[int](t, c.db, `SELECT count(*) FROM registry_details WHERE uri = '' AND uri_size = 0`))

	before := versions(t, c.db)
	require.Equal(t, counts(first), counts(bothPasses(t, c)))
	require.Empty(t, rewritten(t, c.db, before))

	heir := common.Address{0xaa}
	transact(t, net, owner, at.Identity, identity.PackTransferFrom(ownerAddress, heir, big.NewInt(120)))
	transact(t, net, owner, at.Identity, identity.PackSetAgentURI(big.NewInt(121), `{"name":"Renamed"}`))
	transact(t, net, buyer, at.Reputation, registry.Feedback(122, 90, common.Hash{}))
	transact(t, net, owner, at.Identity, identity.PackRegister())
	later := bothPasses(t, c)

	require.Equal(t, [4]uint64{124, first.AgentsWithClients + 1, first.Relationships + 1, first.DistinctClients + 1}, counts(later))
	require.Equal(t, []common.Address{heir}, query[common.Address](t, c.db, `SELECT owner FROM registry_agents WHERE agent_id = 120`))
	require.Equal(t, []int{120}, query[int](t, c.db, `SELECT agent_id FROM registry_details WHERE wallet IS NULL`))
	require.Equal(t, []string{`{"name":"Renamed"}`}, query[string](t, c.db, `SELECT uri FROM registry_details WHERE agent_id = 121`))
	client := fmt.Sprintf(`\x%x`, buyerAddress)
	require.ElementsMatch(t, []string{
		"registry_agents 120", "registry_details 120", "registry_details 121", "registry_agents 123", "registry_details 123",
		"registry_agents 122", "registry_relationships 122 " + client, "registry_clients " + client, "registry_feedback 122 " + client + " 1",
		"registry_fanout 1",
	}, rewritten(t, c.db, before))
	require.Equal(t, []int{123, 123, 124}, query[int](t, c.db, `SELECT agents FROM censuses WHERE published_at IS NOT NULL ORDER BY id`))

	before = versions(t, c.db)
	transact(t, net, buyer, at.Reputation, reputation.PackRevokeFeedback(big.NewInt(122), 1))
	require.Equal(t, counts(later), counts(bothPasses(t, c)))
	require.Equal(t, []string{"registry_feedback 122 " + client + " 1"}, rewritten(t, c.db, before))
	require.Equal(t, []int{122}, query[int](t, c.db, `SELECT agent_id FROM registry_feedback WHERE revoked`))
}

func TestEmptyRegistryIsPublishedAsEmpty(t *testing.T) {
	t.Parallel()
	net := sharedDevnet(t)
	c := newCensus(t, net.Escrow.URL(), Config{
		Registry: registry.Deployment{ChainID: net.Escrow.ID(), Identity: net.Contracts.EscrowIdentity, Reputation: net.Contracts.EscrowReputation},
	})
	require.NoError(t, c.Describe(t.Context(), 0, nil))
	require.Empty(t, visible(t, c.db))

	require.Zero(t, counts(bothPasses(t, c)))
	require.Equal(t, []string{"(0,0,0,0)"}, visible(t, c.db))
}

func TestWrongAddressOrNodeIsRefusedAndChangesNothing(t *testing.T) {
	t.Parallel()
	net := sharedDevnet(t)
	at := marketRegistry(net)
	c := newCensus(t, net.Market.URL(), Config{Registry: at})
	_, err := c.Run(t.Context(), nil)
	require.NoError(t, err)
	before := visible(t, c.db)

	at.Identity = common.Address{1}
	_, err = newCensus(t, net.Market.URL(), Config{DB: c.db, Registry: at}).Run(t.Context(), nil)
	require.ErrorContains(t, err, "is not an Identity registry")
	err = newCensus(t, net.Escrow.URL(), Config{DB: c.db, Registry: c.registry}).Describe(t.Context(), 0, nil)
	require.ErrorContains(t, err, "the node serves chain 31397")
	require.Equal(t, before, visible(t, c.db))
}

func TestConcurrentRunsTakeTurns(t *testing.T) {
	t.Parallel()
	net := sharedDevnet(t)
	first := newCensus(t, net.Market.URL(), Config{Registry: marketRegistry(net)})
	var group errgroup.Group
	for _, c := range []*Census{first, newCensus(t, net.Market.URL(), Config{DB: first.db, Registry: first.registry})} {
		group.Go(func() error {
			if _, err := c.Run(t.Context(), nil); err != nil {
				return err
			}
			return c.Describe(t.Context(), 0, nil)
		})
	}
	require.NoError(t, group.Wait())
	require.Equal(t, []int{10, 10}, query[int](t, first.db, `SELECT relationships FROM censuses WHERE published_at IS NOT NULL`))
}

// No transaction has the gas to store such a URI, so a chain starts with it.
func TestHundredKilobyteURIIsCutAndResolvedWhole(t *testing.T) {
	t.Parallel()
	net := sharedDevnet(t)
	at := marketRegistry(net)
	uri := "data:application/json;base64," +
		base64.StdEncoding.EncodeToString([]byte(`{"image":"`+strings.Repeat("x", 75_000)+`","name":"Portrait"}`))

	word := func(n int) common.Hash { return common.BigToHash(big.NewInt(int64(n))) }
	ofAgentZero := func(slot int) common.Hash { return crypto.Keccak256Hash(word(0).Bytes(), word(slot).Bytes()) }
	const ownersSlot, urisSlot, nextIDSlot = 2, 6, 7
	storage := map[common.Hash]common.Hash{ofAgentZero(ownersSlot): word(1), word(nextIDSlot): word(1), ofAgentZero(urisSlot): word(2*len(uri) + 1)}
	slot := crypto.Keccak256Hash(ofAgentZero(urisSlot).Bytes()).Big()
	for part := range slices.Chunk([]byte(uri), common.HashLength) {
		storage[common.BigToHash(slot)] = common.Hash(common.RightPadBytes(part, common.HashLength))
		slot.Add(slot, common.Big1)
	}
	client := dial(t, net.Market.URL())
	head, err := client.BlockNumber(t.Context())
	require.NoError(t, err)
	batch := client.Batch(head)
	identityCode, reputationCode := batch.Code(at.Identity), batch.Code(at.Reputation)
	require.NoError(t, batch.Run(t.Context()))
	node, err := devnet.StartChain(devnet.ChainOptions{ID: at.ChainID, Alloc: types.GenesisAlloc{
		at.Identity:   {Code: identityCode.Value, Storage: storage, Balance: new(big.Int)},
		at.Reputation: {Code: reputationCode.Value, Balance: new(big.Int)},
	}})
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, node.Close()) })

	c := newCensus(t, node.URL(), Config{Registry: at})
	bothPasses(t, c)
	resolved(t, c, node.URL())
	type row struct {
		URI, Name string
		Size      int
	}
	require.Greater(t, len(uri), 100_000)
	require.Equal(t, []row{{uri[:registry.MaxURI], "Portrait", len(uri)}}, query[row](t, c.db, `SELECT uri, name, uri_size AS size FROM registry_details JOIN registrations USING (chain_id, agent_id)`))

	require.NoError(t, c.Forget(t.Context()))
	require.Empty(t, query[int](t, c.db, `SELECT agent_id FROM registrations`))
}

// resolved has the real resolver take in what a census has stored.
func resolved(t *testing.T, c *Census, node string) {
	t.Helper()
	require.NoError(t, resolve.New(resolve.Config{
		DB: c.db, Registries: []resolve.Registry{{Deployment: c.registry, Chain: dial(t, node)}},
		Changed: func(context.Context, *sqlx.Tx, uint64, []uint64) error { return nil },
	}).Run(t.Context()))
}
