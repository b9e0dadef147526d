package negotiated

import (
	"crypto/ecdsa"
	"encoding/json"
	"maps"
	"math/big"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/accounts"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/manifest"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/escrow"
)

type object = map[string]any

var deployment = escrow.Deployment{
	ChainID:  97,
	Commerce: common.HexToAddress("0xa206c0517B6371C6638CD9e4a42Cc9f02A33B0DE"),
	Router:   common.HexToAddress("0xD7d36D66d2F1B608A0F943f722D27e3744f66F25"),
	Policy:   common.HexToAddress("0xd6a4217588F6B1F5657a92A3e94E6422aD771cEA"),
	Token:    common.HexToAddress("0xc70B8741B8B07A6d61E54fd4B20f22Fa648E5565"),
}

// contractWallet accepts any signature, but only when the commerce contract asks.
var contractWallet = common.HexToAddress("0x1271")

// A mock is a seller that has no routes until a test gives it some, and a client for it.
type mock struct {
	*http.ServeMux
	t      *testing.T
	url    string
	key    *ecdsa.PrivateKey
	client *Client
	order  Order
	asked  atomic.Int64
	// before changes the content before it is signed, and after changes the envelope.
	before, after func(object)
}

func newMock(t *testing.T) *mock {
	t.Helper()
	key, err := crypto.GenerateKey()
	require.NoError(t, err)
	m := &mock{ServeMux: http.NewServeMux(), t: t, key: key, before: func(object) {}, after: func(object) {}}
	server := httptest.NewServer(m)
	t.Cleanup(server.Close)
	m.url = server.URL
	m.answer("POST /node", func(call object) any {
		result := "0x"
		if params, _ := call["params"].([]any); call["method"] == "eth_call" {
			msg := params[0].(object)
			if common.HexToAddress(msg["to"].(string)) == contractWallet && common.HexToAddress(msg["from"].(string)) == deployment.Commerce {
				result = hexutil.Encode(common.RightPadBytes(hexutil.MustDecode("0x1626ba7e"), 32))
			}
		}
		return object{"jsonrpc": "2.0", "id": call["id"], "result": result}
	})
	node, err := chain.Dial(m.url + "/node")
	require.NoError(t, err)
	t.Cleanup(node.Close)
	m.client = NewClient(Options{Chain: node, Escrow: deployment, AllowLoopback: true})
	m.order = Order{
		Offer: agents.Offer{
			ChainID: 97, AgentID: 12, Mode: agents.Negotiated, Provider: crypto.PubkeyToAddress(key.PublicKey), Token: deployment.Token, Price: big.NewInt(1000),
		},
		Endpoint: m.url + "/erc8183", Task: agents.Task{Target: "café <b> & 🚀"}, Deadline: Deadline{Margin: 2 * time.Minute},
	}
	return m
}

func (m *mock) answer(pattern string, with func(body object) any) {
	m.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
		var body object
		_ = json.NewDecoder(r.Body).Decode(&body)
		_ = json.NewEncoder(w).Encode(with(body))
	})
}

func (m *mock) envelope(request object) any {
	m.asked.Add(1)
	now, asked := time.Now().Unix(), request["terms"].(object)
	c := object{
		"version": 1, "task": request["task_description"], "price": "900", "currency": asked["currency"],
		"terms":         object{"deliverables": asked["deliverables"], "quality_standards": asked["quality_standards"]},
		"negotiated_at": now, "quote_expires_at": now + 900, "chain_id": 97, "verifying_contract": deployment.Commerce.Hex(),
	}
	m.before(c)
	text, _ := json.Marshal(c)
	hash, _ := manifest.Hash(text)
	signature, _ := crypto.Sign(accounts.TextHash([]byte(hash.Hex())), m.key)
	signature[crypto.RecoveryIDOffset] += 27
	terms := object{"price": c["price"], "currency": c["currency"]}
	maps.Copy(terms, c["terms"].(object))
	e := object{
		"request":  object{"task_description": c["task"]},
		"response": object{"accepted": true, "terms": terms, "negotiated_at": c["negotiated_at"], "quote_expires_at": c["quote_expires_at"]},
		hashKey:    hash, signatureKey: hexutil.Encode(signature), "chain_id": c["chain_id"], "verifying_contract": c["verifying_contract"],
	}
	m.after(e)
	return e
}

// speakA2A serves a card, and returns the data of the calls that come.
func (m *mock) speakA2A(url string, skills ...string) <-chan object {
	calls := make(chan object, 4)
	var listed []object
	for _, id := range skills {
		listed = append(listed, object{"id": id})
	}
	m.answer("GET "+cardPath, func(object) any { return object{"url": url, "skills": listed} })
	m.answer("POST /a2a", func(call object) any {
		data := call["params"].(object)["message"].(object)["parts"].([]any)[0].(object)["data"].(object)
		calls <- data
		parts := []object{{"kind": "text", "text": "Here you are."}}
		if data["terms"] != nil {
			parts = append(parts, object{"kind": "data", "data": m.envelope(data)})
		}
		return object{"result": object{"parts": parts}}
	})
	return calls
}

func (m *mock) quote() (Quote, error) { return m.client.Quote(m.t.Context(), m.order) }

func requireSetback(t *testing.T, err error, reason string) {
	t.Helper()
	require.ErrorAs(t, err, new(*agents.Setback))
	require.ErrorContains(t, err, reason)
}

func requireRefusal(t *testing.T, err error, reason string) {
	t.Helper()
	require.ErrorAs(t, err, new(*agents.Refusal))
	require.ErrorContains(t, err, reason)
}
