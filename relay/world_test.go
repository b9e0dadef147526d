package relay_test

import (
	"crypto/ecdsa"
	"encoding/json"
	"log/slog"
	"math/big"
	"os"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/params"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/internal/postgres/pgtest"
	"github.com/hirehall/hirehall/internal/rpctest"
	"github.com/hirehall/hirehall/migrations"
	"github.com/hirehall/hirehall/relay"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m, migrations.Apply)) }

const (
	chainID = 97
	// depth is beyond the devnet's own finality, which lags 2 blocks.
	depth = 10
)

var (
	relayKey, ownerKey = devnet.Key("relay"), devnet.Key("owner")
	payee              = common.Address{0xbe, 0xef}
)

// A world is a chain that seals on request, a database, and a sender that
// reaches the chain through a proxy.
type world struct {
	t      *testing.T
	chain  *devnet.Chain
	direct *chain.Client // for the test's own use, which no fault touches
	proxy  *rpctest.Proxy
	cfg    relay.Config
	sender *relay.Sender
}

func newWorld(t *testing.T) *world {
	t.Helper()
	t.Parallel()
	return worldOn(t, startChain(t, 0))
}

func startChain(t *testing.T, blockTime time.Duration) *devnet.Chain {
	t.Helper()
	rich := types.Account{Balance: new(big.Int).Lsh(common.Big1, 80)}
	c, err := devnet.StartChain(devnet.ChainOptions{
		ID: chainID, BlockTime: blockTime, Alloc: types.GenesisAlloc{addressOf(relayKey): rich, addressOf(ownerKey): rich},
		GenesisTime: time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC), // so that no hourly cap resets during a test
	})
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, c.Close()) })
	return c
}

func worldOn(t *testing.T, c *devnet.Chain) *world {
	t.Helper()
	w := &world{t: t, chain: c, direct: dial(t, c.URL()), proxy: rpctest.NewProxy(t, c.URL())}
	db, _ := pgtest.New(t)
	w.cfg = relay.Config{
		DB: db, Chain: dial(t, w.proxy.URL()), ChainID: chainID, Key: relayKey,
		MinGasPrice: big.NewInt(params.GWei), MaxGasPrice: big.NewInt(10 * params.GWei), Log: slog.New(slog.DiscardHandler),
	}
	w.restart()
	return w
}

func dial(t *testing.T, url string) *chain.Client {
	t.Helper()
	client, err := chain.Dial(url)
	require.NoError(t, err)
	t.Cleanup(client.Close)
	return client
}

func addressOf(key *ecdsa.PrivateKey) common.Address { return crypto.PubkeyToAddress(key.PublicKey) }

// restart replaces the sender with one that knows only the database and w.cfg.
func (w *world) restart() { w.sender = relay.NewSender(w.cfg) }

func (w *world) head() chain.Head {
	w.t.Helper()
	head, err := w.direct.Head(w.t.Context(), depth)
	require.NoError(w.t, err)
	return head
}

// payment sends the payee 1 wei, so its balance counts the payments that are mined.
func payment() ethereum.CallMsg {
	return ethereum.CallMsg{To: &payee, Value: common.Big1, Gas: params.TxGas}
}

func (w *world) payments() int { return int(w.balance(payee).Int64()) }

func (w *world) pay(labels ...string) {
	w.t.Helper()
	for _, label := range labels {
		require.NoError(w.t, w.send(label, payment()))
	}
}

func (w *world) send(label string, msg ethereum.CallMsg) error {
	return w.sender.Send(w.t.Context(), w.head().Block, label, msg)
}

// sendElsewhere uses a key's nonce behind the sender's back.
func (w *world) sendElsewhere(key *ecdsa.PrivateKey, nonce uint64, to common.Address, wei int64) {
	w.t.Helper()
	tx, err := chain.Sign(key, chainID, nonce, big.NewInt(2*params.GWei), ethereum.CallMsg{To: &to, Value: big.NewInt(wei), Gas: params.TxGas})
	require.NoError(w.t, err)
	w.broadcast(tx)
}

func (w *world) broadcast(tx *types.Transaction) {
	w.t.Helper()
	raw, err := tx.MarshalBinary()
	require.NoError(w.t, err)
	require.NoError(w.t, w.direct.SendRaw(w.t.Context(), raw))
}

func (w *world) seal(blocks int) {
	w.t.Helper()
	for range blocks {
		require.NoError(w.t, w.chain.Seal())
	}
}

func (w *world) tend() error { return w.sender.Tend(w.t.Context(), w.head()) }

// run seals blocks and tends after each, as a server does.
func (w *world) run(blocks int) {
	w.t.Helper()
	for range blocks {
		w.seal(1)
		require.NoError(w.t, w.tend())
	}
}

func (w *world) outcome(label string) relay.Outcome {
	w.t.Helper()
	outcomes, err := w.sender.Outcomes(w.t.Context(), label)
	require.NoError(w.t, err)
	return outcomes[label]
}

func (w *world) requireDone(labels ...string) {
	w.t.Helper()
	for _, label := range labels {
		o := w.outcome(label)
		require.True(w.t, o.Final, label)
		require.NoError(w.t, o.Err, label)
		require.Equal(w.t, types.ReceiptStatusSuccessful, w.receipt(o.Hash).Status, label)
	}
}

func (w *world) problem() string {
	w.t.Helper()
	problem, err := w.sender.Problem(w.t.Context())
	require.NoError(w.t, err)
	return problem
}

func (w *world) receipt(hash common.Hash) *types.Receipt {
	w.t.Helper()
	receipts, err := w.direct.Receipts(w.t.Context(), hash)
	require.NoError(w.t, err)
	require.NotNil(w.t, receipts[0], "%s is not mined", hash)
	return receipts[0]
}

func (w *world) balance(address common.Address) *big.Int {
	w.t.Helper()
	b := w.direct.Batch(w.head().Number)
	balance := b.Balance(address)
	require.NoError(w.t, b.Run(w.t.Context()))
	return balance.Value
}

func (w *world) stored() (transactions int) {
	w.t.Helper()
	require.NoError(w.t, w.cfg.DB.GetContext(w.t.Context(), &transactions, `SELECT count(*) FROM relay_transactions`))
	return transactions
}

// swallowed is the answer of a node that takes a transaction and never mines it.
var swallowed = &rpctest.Answer{Result: common.Hash{}}

func refusal(message string) *rpctest.Answer {
	return &rpctest.Answer{Error: &rpctest.Error{Code: -32000, Message: message}}
}

// A tap sees each broadcast, and may answer it in the node's place.
type tap struct {
	remove func()

	mu     sync.Mutex
	hashes map[common.Hash]bool
	txs    []*types.Transaction
}

func (w *world) tap(rule func(*types.Transaction) *rpctest.Answer) *tap {
	tap := &tap{hashes: map[common.Hash]bool{}}
	tap.remove = w.proxy.Intercept(func(call rpctest.Call) *rpctest.Answer {
		var raw hexutil.Bytes
		tx := new(types.Transaction)
		if call.Method != "eth_sendRawTransaction" || json.Unmarshal(call.Params[0], &raw) != nil || tx.UnmarshalBinary(raw) != nil {
			return nil
		}
		tap.mu.Lock()
		defer tap.mu.Unlock()
		if !tap.hashes[tx.Hash()] {
			tap.hashes[tx.Hash()], tap.txs = true, append(tap.txs, tx)
		}
		return rule(tx)
	})
	return tap
}

func (w *world) answerBroadcasts(answer *rpctest.Answer) *tap {
	return w.tap(func(*types.Transaction) *rpctest.Answer { return answer })
}

// seen lists the distinct transactions that were broadcast, oldest first.
func (t *tap) seen() []*types.Transaction {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.txs
}

func (t *tap) prices() (wei []int64) {
	for _, tx := range t.seen() {
		wei = append(wei, tx.GasFeeCap().Int64())
	}
	return wei
}
