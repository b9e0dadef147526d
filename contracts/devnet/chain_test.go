package devnet_test

import (
	"math"
	"math/big"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/ethereum/go-ethereum/params"
	"github.com/ethereum/go-ethereum/rpc"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/devnet"
)

// requireClockAhead seals a block and checks that its time is the wall clock
// plus an offset from least to most.
func (c probedChain) requireClockAhead(least, most int64) {
	c.t.Helper()
	before := time.Now().Unix()
	c.sealBlocks(1)
	after := time.Now().Unix()
	require.GreaterOrEqual(c.t, int64(c.head().Time), before+least)
	require.LessOrEqual(c.t, int64(c.head().Time), after+most)
}

func TestChainTimeFollowsTheWallClockThroughABurstOfBlocks(t *testing.T) {
	t.Parallel()
	c := startProbed(t, bareOptions(""))
	c.sealBlocks(50)
	c.requireClockAhead(0, 0)
}

func TestAdvanceMovesTheClockForGood(t *testing.T) {
	t.Parallel()
	c := startProbed(t, bareOptions(""))
	waiting, before := c.pay("alice", 0), c.head()

	require.NoError(t, c.Advance(900))
	require.GreaterOrEqual(t, c.head().Time, before.Time+900)
	require.Equal(t, c.head().Hash(), c.receipt(waiting).BlockHash)
	c.requireClockAhead(900, 900)

	require.NoError(t, c.Advance(100))
	c.requireClockAhead(1000, 1000)
}

func TestSealAtGivesExactTimestamps(t *testing.T) {
	t.Parallel()
	options := bareOptions("")
	options.GenesisTime = time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)
	c, start := startProbed(t, options), uint64(options.GenesisTime.Unix())
	require.Equal(t, start, c.header(0).Time)

	for _, timestamp := range []uint64{start, start + 1, start + 1, start + 604_800} {
		require.NoError(t, c.SealAt(timestamp))
		require.Equal(t, timestamp, c.head().Time)
	}
}

func TestImpossibleTimesAreRefusedAndChangeNothing(t *testing.T) {
	t.Parallel()
	c := startProbed(t, bareOptions(""))
	before := c.head()
	for cause, err := range map[string]error{
		"20 years":                c.Advance(before.Time),
		"18446744073709551615":    c.Advance(math.MaxUint64),
		"before the latest block": c.SealAt(before.Time - 1),
		"after the year 9999":     c.SealAt(math.MaxUint64),
	} {
		require.ErrorIs(t, err, devnet.ErrInvalidTime)
		require.ErrorContains(t, err, cause)
	}
	require.Equal(t, before.Hash(), c.head().Hash())
	c.requireClockAhead(0, 0)
}

func TestFinalityLagsTwoBlocks(t *testing.T) {
	t.Parallel()
	c := startProbed(t, bareOptions(""))
	for _, want := range []int64{0, 0, 1, 2, 3} {
		require.Equal(t, want, c.header(rpc.FinalizedBlockNumber).Number.Int64())
		require.Equal(t, want, c.header(rpc.SafeBlockNumber).Number.Int64())
		c.sealBlocks(1)
	}
}

func TestALogRangePastTheHeadEndsThere(t *testing.T) {
	t.Parallel()
	c, err := devnet.StartChain(devnet.ChainOptions{ID: 1337})
	require.NoError(t, err)
	defer c.Close()
	client, err := ethclient.Dial(c.URL())
	require.NoError(t, err)
	defer client.Close()

	_, err = client.FilterLogs(t.Context(), ethereum.FilterQuery{FromBlock: big.NewInt(1), ToBlock: big.NewInt(11)})
	require.NoError(t, err)
}

func TestHeartbeatSealsUnlessPaused(t *testing.T) {
	t.Parallel()
	options := bareOptions("")
	options.BlockTime = 10 * time.Millisecond
	c, metronome := startProbed(t, options), startProbed(t, options)
	awaitBeats := func(c probedChain) {
		for goal := c.height() + 5; c.height() < goal; {
			time.Sleep(options.BlockTime)
		}
	}

	c.Pause()
	paused, waiting := c.height(), c.pay("alice", 0)
	awaitBeats(metronome)
	require.Equal(t, paused, c.height())

	c.Resume()
	awaitBeats(c)
	require.Equal(t, paused+1, c.receipt(waiting).BlockNumber.Uint64())
}

func TestOneBlockTakesAThousandTransactionsFromOneSender(t *testing.T) {
	t.Parallel()
	c := startProbed(t, bareOptions(""))
	for nonce := 999; nonce >= 0; nonce-- { // the worst order: none can run until the last arrives
		c.pay("alice", uint64(nonce))
	}
	c.sealBlocks(1)
	require.EqualValues(t, 1000, c.balance(roleAddress("carol")).Int64())
}

func TestTransactionsAreMinedInOrderOfArrival(t *testing.T) {
	t.Parallel()
	c := startProbed(t, bareOptions(""))
	sent := []common.Hash{c.pay("bob", 0), c.pay("alice", 0), c.pay("bob", 1), c.pay("alice", 1)}
	c.sealBlocks(1)
	for index, tx := range sent {
		require.EqualValues(t, index, c.receipt(tx).TransactionIndex)
	}
}

func TestAFullBlockDefersTheRestAndLeavesFeesAlone(t *testing.T) {
	t.Parallel()
	c := startProbed(t, bareOptions(""))
	var last *types.Transaction
	for nonce := range uint64(4) {
		// An invalid opcode burns all the gas; three of these fill a block.
		last = c.sign("alice", &types.LegacyTx{Nonce: nonce, Data: []byte{0xfe}, Gas: params.MaxTxGas, GasPrice: big.NewInt(5 * params.GWei)})
		require.NoError(t, c.eth.SendTransaction(t.Context(), last))
	}
	small := c.pay("bob", 0)
	c.sealBlocks(2)

	require.Equal(t, c.height()-1, c.receipt(small).BlockNumber.Uint64())
	require.Equal(t, c.height(), c.receipt(last.Hash()).BlockNumber.Uint64())
	require.Zero(t, c.head().BaseFee.Sign())
	price, err := c.eth.SuggestGasPrice(t.Context())
	require.NoError(t, err)
	require.EqualValues(t, params.GWei, price.Int64())
}

func TestForkMinesOrphanedTransactionsAgain(t *testing.T) {
	t.Parallel()
	c := startProbed(t, bareOptions(""))
	tx := c.pay("alice", 0)
	c.sealBlocks(2)
	before, oldHead := c.receipt(tx), c.head()

	require.NoError(t, c.Fork(2, false))
	c.sealBlocks(2)

	require.Equal(t, oldHead.Number, c.head().Number)
	require.NotEqual(t, oldHead.Hash(), c.head().Hash())
	require.Equal(t, before.BlockNumber, c.receipt(tx).BlockNumber)
	require.NotEqual(t, before.BlockHash, c.receipt(tx).BlockHash)
}

func TestForkCanDropOrphanedTransactionsAndNoOthers(t *testing.T) {
	t.Parallel()
	c := startProbed(t, bareOptions(""))
	orphan := c.pay("alice", 0)
	c.sealBlocks(1)
	bystander := c.pay("bob", 0)

	require.NoError(t, c.Fork(1, true))
	c.sealBlocks(2)

	_, err := c.eth.TransactionReceipt(t.Context(), orphan)
	require.ErrorIs(t, err, ethereum.NotFound)
	require.Equal(t, types.ReceiptStatusSuccessful, c.receipt(bystander).Status)
	require.EqualValues(t, 1, c.balance(roleAddress("carol")).Int64())

	require.Equal(t, orphan, c.pay("alice", 0), "a dropped transaction can be sent again")
	c.sealBlocks(1)
	require.Equal(t, c.head().Hash(), c.receipt(orphan).BlockHash)
}

func TestStateStaysRightThroughManyForks(t *testing.T) {
	t.Parallel()
	c := startProbed(t, bareOptions(""))
	// More rounds than the 128 recent states that go-ethereum keeps in layers.
	for nonce := range uint64(140) {
		c.pay("alice", nonce)
		c.sealBlocks(2)
		require.NoError(t, c.Fork(2, false))
		require.Equal(t, nonce, c.balance(roleAddress("carol")).Uint64())
		c.sealBlocks(2)
		require.Equal(t, nonce+1, c.balance(roleAddress("carol")).Uint64())
	}
}

func TestForkNeverRemovesAFinalizedBlock(t *testing.T) {
	t.Parallel()
	c := startProbed(t, bareOptions(""))
	c.sealBlocks(5)
	final := c.header(rpc.FinalizedBlockNumber).Hash()

	require.ErrorContains(t, c.Fork(0, false), "at least 1 block")
	require.ErrorContains(t, c.Fork(3, false), "block 4 is finalized")
	require.NoError(t, c.Fork(2, false))
	require.ErrorContains(t, c.Fork(1, false), "block 4 is finalized")
	c.sealBlocks(1)
	require.Equal(t, final, c.header(rpc.FinalizedBlockNumber).Hash())
}

func TestAClosedChainSaysSo(t *testing.T) {
	t.Parallel()
	c := startProbed(t, bareOptions(""))
	require.NoError(t, c.Close())
	require.ErrorContains(t, c.Seal(), "closed")
}

func TestStartChainNamesTheBadOption(t *testing.T) {
	t.Parallel()
	for cause, options := range map[string]devnet.ChainOptions{
		"needs an id":    {},
		"block time -1s": {ID: 1, BlockTime: -time.Second},
		"before 1970":    {ID: 1, GenesisTime: time.Unix(-1, 0)},
	} {
		_, err := devnet.StartChain(options)
		require.ErrorContains(t, err, cause)
	}
}
