//go:build interop

package main

import (
	"crypto/ecdsa"
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"net/url"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/accounts"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/signer/core/apitypes"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/contracts/registry"
	"github.com/hirehall/hirehall/internal/browsertest"
)

// extensionJS is the page's side of an extension. It announces itself late, and leaves the rest to Go.
const extensionJS = `(() => {
	const listeners = {};
	window.tellPage = (event) => listeners[event]?.forEach((listener) => listener());
	const provider = {
		on: (event, listener) => (listeners[event] ??= []).push(listener),
		async request(request) {
			const {result, error, silent} = await window.askExtension(request);
			if (silent) await new Promise(() => {});
			if (error) throw error;
			if (request.method === "wallet_switchEthereumChain") tellPage("chainChanged");
			return result;
		},
	};
	const info = {uuid: "1", rdns: "test.wallet", name: "Test <b>Wallet</b>", icon: "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>"};
	addEventListener("eip6963:requestProvider", () => setTimeout(() =>
		dispatchEvent(new CustomEvent("eip6963:announceProvider", {detail: {info, provider}})), 20));
})()`

// A mishap is what an extension does with a transaction, instead of sending it and saying so.
type mishap int

const (
	rejects      mishap = iota + 1
	sitsOnIt            // neither sends nor answers
	losesAnswer         // sends, and never answers
	runsOutOfGas        // sends, with too little gas
	speedsUp            // sends, and answers with a hash that is never mined
	cancels             // uses the nonce for nothing, and answers with such a hash
	changesAccount
	changesChain
	pools // answers at once, and leaves the transaction for the test to mine
)

// An extension is a browser wallet that signs on the devnet. It starts on chain 1, and knows no other.
type extension struct {
	site  *site
	nodes map[string]*chain.Client // by the URL that a page would add

	mu        sync.Mutex
	key       *ecdsa.PrivateKey
	connected bool
	chainID   uint64
	known     map[uint64]*chain.Client
	mishaps   map[string]mishap
	asked     []string
	pooled    *types.Transaction
}

type extensionAnswer struct {
	Result any            `json:"result"`
	Error  map[string]any `json:"error,omitempty"`
	Silent bool           `json:"silent,omitempty"`
}

func extensionError(code int, message string) extensionAnswer {
	return extensionAnswer{Error: map[string]any{"code": code, "message": message}}
}

func (s *stack) installExtension(tab *browsertest.Tab) *extension {
	market, err := chain.Dial(s.devnet.Market.URL())
	require.NoError(s.t, err)
	s.t.Cleanup(market.Close)
	e := &extension{
		site: s.site, nodes: map[string]*chain.Client{s.devnet.Escrow.URL(): s.chain, s.devnet.Market.URL(): market},
		chainID: 1, known: map[uint64]*chain.Client{},
	}
	tab.Expose("askExtension", func(text json.RawMessage) (json.RawMessage, error) {
		var request struct {
			Method string
			Params []json.RawMessage
		}
		if err := json.Unmarshal(text, &request); err != nil {
			return nil, err
		}
		e.mu.Lock()
		defer e.mu.Unlock()
		answer, err := e.answer(request.Method, request.Params)
		if err != nil {
			answer = extensionError(-32603, err.Error())
		}
		return json.Marshal(answer)
	})
	tab.OnNewDocument(extensionJS)
	return e
}

func (e *extension) answer(method string, params []json.RawMessage) (answer extensionAnswer, err error) {
	switch method {
	case "eth_chainId":
		answer.Result = hexutil.Uint64(e.chainID)
	case "eth_requestAccounts", "eth_accounts":
		answer.Result = []common.Address{}
		if e.connected = e.connected || method == "eth_requestAccounts"; e.connected {
			answer.Result = []common.Address{addressOf(e.key)}
		}
	case "wallet_addEthereumChain", "wallet_switchEthereumChain":
		return e.changeChain(params[0])
	case "personal_sign":
		var message hexutil.Bytes
		if err = json.Unmarshal(params[0], &message); err == nil {
			var signature hexutil.Bytes
			signature, err = crypto.Sign(accounts.TextHash(message), e.key)
			answer.Result = signature
		}
	case "eth_signTypedData_v4":
		return e.signTypedData(params)
	case "eth_sendTransaction":
		return e.send(params[0])
	default:
		if e.known[e.chainID] == nil {
			return answer, errors.New("chain 1 is out of reach")
		}
		args := make([]any, len(params))
		for i, param := range params {
			args[i] = param
		}
		err = e.known[e.chainID].Request(e.site.t.Context(), &answer.Result, method, args...)
	}
	return answer, err
}

// signTypedData takes the data as JSON in a string, and only for the chain that it is on, as MetaMask does.
func (e *extension) signTypedData(params []json.RawMessage) (extensionAnswer, error) {
	var (
		from common.Address
		text string
		data apitypes.TypedData
	)
	if err := errors.Join(json.Unmarshal(params[0], &from), json.Unmarshal(params[1], &text), json.Unmarshal([]byte(text), &data)); err != nil {
		return extensionAnswer{}, err
	}
	if chainID := (*big.Int)(data.Domain.ChainId).Uint64(); from != addressOf(e.key) || chainID != e.chainID {
		return extensionAnswer{}, fmt.Errorf("the wallet is not on account %s of chain %d", from, chainID)
	}
	what := e.mishaps[data.PrimaryType]
	delete(e.mishaps, data.PrimaryType)
	e.asked = append(e.asked, data.PrimaryType)
	if what == rejects {
		return extensionError(4001, "User rejected the request."), nil
	}
	digest, _, err := apitypes.TypedDataAndHash(data)
	if err != nil {
		return extensionAnswer{}, err
	}
	signature, err := crypto.Sign(digest, e.key)
	if err != nil {
		return extensionAnswer{}, err
	}
	signature[crypto.RecoveryIDOffset] += 27
	return extensionAnswer{Result: hexutil.Bytes(signature)}, nil
}

// changeChain adds a chain without going to it, or goes to one that it knows.
func (e *extension) changeChain(param json.RawMessage) (answer extensionAnswer, err error) {
	var asked struct {
		ChainID hexutil.Uint64
		RPCURLs []string
	}
	switch err = json.Unmarshal(param, &asked); {
	case len(asked.RPCURLs) > 0:
		e.known[uint64(asked.ChainID)] = e.nodes[asked.RPCURLs[0]]
	case e.known[uint64(asked.ChainID)] == nil:
		answer = extensionError(4902, "Unrecognized chain ID")
	default:
		e.chainID = uint64(asked.ChainID)
	}
	return answer, err
}

func (e *extension) send(param json.RawMessage) (extensionAnswer, error) {
	var tx struct {
		From, To     common.Address
		Data         hexutil.Bytes
		Gas, ChainID hexutil.Uint64
	}
	if err := json.Unmarshal(param, &tx); err != nil {
		return extensionAnswer{}, err
	}
	if tx.From != addressOf(e.key) || uint64(tx.ChainID) != e.chainID {
		e.site.t.Errorf("the page asked for a signature of %s on chain %d, which the wallet is not on", tx.From, tx.ChainID)
	}
	name, msg := e.nameOf(tx.Data), ethereum.CallMsg{To: &tx.To, Data: tx.Data, Gas: uint64(tx.Gas)}
	what := e.mishaps[name]
	delete(e.mishaps, name)
	e.asked = append(e.asked, name)
	switch what {
	case rejects:
		return extensionError(4001, "User rejected the request."), nil
	case sitsOnIt:
		return extensionAnswer{Silent: true}, nil
	case pools:
		return e.pool(msg)
	case changesChain:
		defer func() { e.chainID = 1 }()
	case runsOutOfGas:
		msg.Gas = 30_000
	case cancels:
		msg = ethereum.CallMsg{To: &tx.From}
	}
	receipt, err := chain.NewWallet(e.known[e.chainID], e.key).Send(e.site.t.Context(), msg)
	if receipt == nil {
		return extensionAnswer{}, err
	}
	switch what {
	case speedsUp, cancels:
		return extensionAnswer{Result: crypto.Keccak256Hash(receipt.TxHash[:])}, nil
	case changesAccount:
		e.key, err = crypto.GenerateKey()
		return extensionAnswer{Result: receipt.TxHash}, err
	}
	return extensionAnswer{Result: receipt.TxHash, Silent: what == losesAnswer}, nil
}

func (e *extension) pool(msg ethereum.CallMsg) (answer extensionAnswer, err error) {
	var nonce hexutil.Uint64
	if err := e.site.chain.Request(e.site.t.Context(), &nonce, "eth_getTransactionCount", addressOf(e.key), "latest"); err != nil {
		return answer, err
	}
	e.pooled, err = types.SignNewTx(e.key, types.LatestSignerForChainID(new(big.Int).SetUint64(e.chainID)),
		&types.LegacyTx{Nonce: uint64(nonce), To: msg.To, Data: msg.Data, Gas: msg.Gas, GasPrice: big.NewInt(1e9)})
	return extensionAnswer{Result: e.pooled.Hash()}, err
}

// minePooled lets the transaction that the extension held back reach the chain.
func (e *extension) minePooled() {
	e.locked(func() {
		raw, err := e.pooled.MarshalBinary()
		require.NoError(e.site.t, err)
		require.NoError(e.site.t, e.site.chain.SendRaw(e.site.t.Context(), raw))
	})
}

func (e *extension) nameOf(data []byte) string {
	c, job := e.site.escrow, escrow.Job{}
	for _, call := range []escrow.Call{
		c.Approve(oneToken), c.CreateJob(job), c.RegisterJob(job), c.SetBudget(job, oneToken), c.Fund(job, oneToken), c.Cancel(job),
		c.Dispute(job), c.Settle(job), c.ClaimRefund(job),
		{Name: "giveFeedback", Data: registry.Feedback(0, 0, common.Hash{})},
	} {
		if slices.Equal(call.Data[:4], data[:4]) {
			return call.Name
		}
	}
	return "unknown"
}

func (e *extension) locked(change func()) {
	e.mu.Lock()
	defer e.mu.Unlock()
	change()
}

// will has a mishap befall the next transaction of a name.
func (e *extension) will(what mishap, name string) { e.locked(func() { e.mishaps[name] = what }) }

// signatures returns the names of the transactions that were asked for, with spaces between.
func (e *extension) signatures() (names string) {
	e.locked(func() { names = strings.Join(e.asked, " ") })
	return names
}

// A shopper is someone new, at a browser that has an extension.
type shopper struct {
	*browsertest.Tab
	wallet
	t         *testing.T
	key       *ecdsa.PrivateKey
	extension *extension
}

// newShopper gives the extension a new account that has nothing, and opens a tab that remembers nothing.
func (e *extension) newShopper(t *testing.T, browser *browsertest.Tab) *shopper {
	t.Helper()
	key, err := crypto.GenerateKey()
	require.NoError(t, err)
	e.locked(func() { e.key, e.connected, e.asked, e.mishaps = key, false, nil, map[string]mishap{} })
	here := *e.site
	here.t = t
	b := &shopper{wallet: here.walletOf(key), t: t, key: key, extension: e, Tab: browser}
	b.openTab()
	b.Go(here.url + "/jobs")
	b.Eval("localStorage.clear()", nil)
	return b
}

func (b *shopper) openTab() {
	tab := b.NewTab()
	b.t.Cleanup(tab.Close)
	b.Tab = tab.For(b.t)
}

func (b *shopper) withFunds() *shopper {
	require.NoError(b.t, b.site.chain.Request(b.t.Context(), nil, "dev_fund", b.Address()))
	return b
}

// previewURL is the Hire page with the health agent's example checked.
func (s *site) previewURL() string {
	return s.url + "/hire/health?target=" + url.QueryEscape(s.listing().Example.Target)
}

func (b *shopper) startHire() {
	b.Go(b.site.previewURL())
	b.Click("#pay")
}

func (b *shopper) awaitSignatures(names string) {
	b.t.Helper()
	b.site.eventually("the signatures "+names, func() bool { return len(b.extension.signatures()) >= len(names) })
	require.Equal(b.t, names, b.extension.signatures())
}

// shownJob waits for a job's page, and returns the job's id.
func shownJob(t *testing.T, tab *browsertest.Tab) uint64 {
	t.Helper()
	tab.Text("#stage")
	id, err := strconv.ParseUint(path.Base(tab.URL()), 10, 64)
	require.NoError(t, err)
	return id
}

// requirePaidOnce reads all the escrow's jobs from the chain. The one on the page must be the shopper's only funded one.
func (b *shopper) requirePaidOnce(signatures string) uint64 {
	b.t.Helper()
	id, funded := shownJob(b.t, b.Tab), []uint64{}
	for other := uint64(1); b.site.onChain(other).ID != 0; other++ {
		if job := b.site.onChain(other); job.Client == b.Address() && job.Status != escrow.Open {
			funded = append(funded, other)
		}
	}
	require.Equal(b.t, []uint64{id}, funded)
	b.site.requireTokens(b.Address(), new(big.Int).Sub(pocket, b.site.onChain(id).Budget))
	require.Equal(b.t, signatures, b.extension.signatures())
	return id
}

func (b *shopper) openJob(id uint64) { b.Go(fmt.Sprint(b.site.url, "/jobs/", id)) }

// connect waits for the account, whose line moves the buttons below it.
func (b *shopper) connect() {
	b.Click("#wallet-choices button")
	b.WaitText("#wallet-account", "Connected")
}
