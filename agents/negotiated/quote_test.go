package negotiated

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/accounts"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/manifest"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/internal/fault"
)

// A quote that the SDK signed with the third key of the public test mnemonic.
const (
	knownProof    = `"negotiation_hash":"0x9eb8f889e0c09a4103fba49b91b05e0294bb63882ccbc46ed15193db8671ab23","price":"1000000000000000000","provider_sig":"0xb1e6b0a2a0bae5891f5fa046d11ccf1445649993cd5b47f3b34813df013018ac3946905f751e15befb7c653648dd197e0eae0af362496491afa4f7f68d191f041b"`
	knownTerms    = `"deliverables":"A report","quality_standards":"Cites sources","success_criteria":["Valid JSON"]`
	knownDefaults = knownTerms + `,"evaluation_required":true,"evaluator_type":"uma_oov3"`
	knownCurrency = `"currency":"0xc70B8741B8B07A6d61E54fd4B20f22Fa648E5565"`
	knownRequest  = `{"task_description":"Check [one] café <b> & 🚀","terms":{` + knownDefaults + `}}`
	knownResponse = `{"accepted":true,"terms":{` + knownDefaults + `,"price":"1000000000000000000",` + knownCurrency + `},"estimated_completion_seconds":120,"quote_expires_at":1790000900}`
	knownEnvelope = `{"request":` + knownRequest + `,"response":` + knownResponse + `,"negotiated_at":1790000000,` + knownProof +
		`,"chain_id":97,"verifying_contract":"0xa206c0517b6371c6638cd9e4a42cc9f02a33b0de"}`
	knownDescription = `{"chain_id":97,` + knownCurrency + `,"negotiated_at":1790000000,` + knownProof +
		`,"quote_expires_at":1790000900,"task":"Check (one) caf\u00e9 <b> & \ud83d\ude80","terms":{` + knownTerms +
		`},"verifying_contract":"0xa206c0517B6371C6638CD9e4a42Cc9f02A33B0DE","version":1}`
)

func TestTheSDKsQuoteComesOutByteForByte(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		knownRequest:  "0xc620eb557a0d220b91221202c9d3bdb63461bd3137a72814daf68d89b87dea88",
		knownResponse: "0xc558543b41ff14dec07c562f16ae7b94d69f915c49bc8ee970fa96bdce4df01e",
	} {
		hash, err := manifest.Hash([]byte(text))
		require.NoError(t, err)
		require.Equal(t, want, hash.Hex())
	}
	quote, err := openEnvelope([]byte(knownEnvelope))
	require.NoError(t, err)
	require.Equal(t, knownDescription, quote.Description)
	require.Equal(t, "0x427067a5a4fab0c35047c740494c8add980413159201bcd11ac1c5f8d4dc1bd8", hexutil.Encode(accounts.TextHash([]byte(quote.hash))))
	require.True(t, chain.SignedByKey(common.HexToAddress("0x3C44CdDdB6a900fa2b585dd299e03d12FA4293BC"), quote.hash, quote.signature))
}

func TestAnAddedKeyBreaksADescription(t *testing.T) {
	t.Parallel()
	_, err := Read(`{"Price":"1",` + knownDescription[1:])
	require.ErrorContains(t, err, "is not the hash of its terms")
	for _, plain := range []string{"hello", "null", `{"agent":"health","target":"x","version":1}`} {
		_, err = Read(plain)
		require.ErrorIs(t, err, ErrUnsigned)
	}
}

func FuzzAnEnvelopeIsASoundQuoteOrAReason(f *testing.F) {
	for _, seed := range []string{knownEnvelope, "null", `{"response":{"reason_code":"0x05"}}`, `{"response":{"accepted":true},` + knownProof + `}`} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, answer []byte) {
		quote, err := openEnvelope(answer)
		if err != nil {
			require.Contains(t, []string{"*agents.Setback", "*agents.Refusal"}, fmt.Sprintf("%T", err))
			return
		}
		require.LessOrEqual(t, len(quote.Description), escrow.MaxDescription)
		require.Equal(t, clean(quote.text), quote.text)
		canonical, err := manifest.Canonical([]byte(quote.Description))
		require.NoError(t, err)
		require.Equal(t, quote.Description, string(canonical))
	})
}

func TestEachWrongQuoteIsNamed(t *testing.T) {
	t.Parallel()
	other := common.HexToAddress("0xbad").Hex()
	signed := func(key string, value any) func(*mock) {
		return func(m *mock) { m.before = func(c object) { c[key] = value } }
	}
	sent := func(key string, value any) func(*mock) {
		return func(m *mock) { m.after = func(e object) { e[key] = value } }
	}
	dated := func(made, expires int64) func(*mock) {
		return func(m *mock) {
			now := time.Now().Unix()
			m.before = func(c object) { c["negotiated_at"], c["quote_expires_at"] = now+made, now+expires }
		}
	}
	for _, c := range []struct {
		reason string
		spoil  func(*mock)
	}{
		{"is for chain 56", signed("chain_id", 56)},
		{"chain_id is missing", sent("chain_id", nil)},
		{"is for the commerce contract", signed("verifying_contract", other)},
		{"verifying_contract is missing", sent("verifying_contract", nil)},
		{"is in token", signed("currency", other)},
		{"above the listed price of 1000", signed("price", "1001")},
		{"asks nothing", signed("price", "0")},
		{"price is not a whole number", signed("price", "-1")},
		{"a field has the wrong type", signed("price", 900)},
		{"for another task", signed("task", "something else")},
		{"for another task", signed("terms", object{"deliverables": deliverablesOf + "97:13", "quality_standards": "x"})},
		{"quote_expires_at is missing", signed("quote_expires_at", nil)},
		{"a lifetime of 901 s", dated(0, 901)},
		{"a lifetime of 0 s", dated(0, 0)},
		{"yet to come", dated(600, 1200)},
		{"expired at", dated(-900, -1)},
		{"leaves less than the 2 minutes", dated(0, 119)},
		{"expired at", func(m *mock) { m.order.Deadline.ChainTime = uint64(time.Now().Unix()) + 3600 }},
		{"is not the hash of its terms", sent("request", object{"task_description": "changed"})},
		{"quote is not signed", sent(signatureKey, "")},
		{"provider_sig is missing or malformed", sent(signatureKey, "0xzz")},
		{"not signed by the provider", sent(signatureKey, "0x1234")},
		{"not signed by the provider", func(m *mock) { m.order.Offer.Provider = common.HexToAddress(other) }},
		{"is busy: back at noon", sent("response", object{"reason_code": codeBusy, "reason": "back\nat noon"})},
		{"answered with more than", sent("padding", strings.Repeat("x", maxAnswer))},
		{"status 200, and no quote", sent("response", nil)},
	} {
		t.Run(c.reason, func(t *testing.T) {
			m := newMock(t)
			m.answer("POST /erc8183/negotiate", m.envelope)
			c.spoil(m)
			_, err := m.quote()
			requireSetback(t, err, c.reason)
		})
	}
}

func TestAContractsSignatureIsCheckedAsTheCommerceContract(t *testing.T) {
	t.Parallel()
	m := newMock(t)
	m.answer("POST /erc8183/negotiate", m.envelope)
	m.order.Offer.Provider, m.after = contractWallet, func(e object) { e[signatureKey] = "0x1234" }
	_, err := m.quote()
	require.NoError(t, err)
}

func TestATaskArrivesWholeOrIsRefused(t *testing.T) {
	t.Parallel()
	m := newMock(t)
	m.answer("POST /erc8183/negotiate", m.envelope)
	option := func(value string) map[string]json.RawMessage { return map[string]json.RawMessage{"n": []byte(value)} }
	for text, task := range map[string]agents.Task{
		"two\n\tlines 日本": {Target: "two\n\tlines 日本"},
		`{"target":"<a>","options":{"n":1.50000000000000000001}}`: {Target: "<a>", Options: option("1.50000000000000000001")},
		`{"target":"{\"target\":\"x\"}"}`:                         {Target: `{"target":"x"}`},
	} {
		m.order.Task = task
		quote, err := m.quote()
		require.NoError(t, err)
		require.Equal(t, text, quote.text)
		require.Equal(t, task, quote.Task)
	}
	text, err := writeTask(agents.Task{Target: "a\r\nb"})
	require.NoError(t, err)
	require.Equal(t, "a\nb", text)

	for reason, task := range map[string]agents.Task{
		"square brackets":    {Target: "a[0]"},
		"JSON arrays":        {Target: "a", Options: option("[1]")},
		"control characters": {Target: "a\x01"},
		"UTF-8":              {Target: "\xff"},
		"is empty":           {Target: " "},
		"longer than 4096":   {Target: strings.Repeat("é", 700)},
	} {
		m.order.Task = task
		_, err := m.quote()
		requireRefusal(t, err, reason)
	}
	m.order.Task, m.after = agents.Task{Target: "a"}, func(e object) { e["response"] = object{"reason_code": "0x03", "reason": "not my field"} }
	_, err = m.quote()
	requireRefusal(t, err, "turned the task down: not my field")
}

func TestAnEndpointMayBeWrittenInAnyWay(t *testing.T) {
	t.Parallel()
	for endpoint, route := range map[string]string{
		"": "/erc8183/negotiate", "/": "/erc8183/negotiate", "/erc8183/": "/erc8183/negotiate", "/erc8183/negotiate": "/erc8183/negotiate",
		"/shop?key=1": "/shop/erc8183/negotiate", "/own": "/own/negotiate",
	} {
		m := newMock(t)
		m.answer("POST "+route, m.envelope)
		m.order.Endpoint = m.url + endpoint
		quote, err := m.quote()
		require.NoError(t, err, endpoint)
		require.Equal(t, "900", quote.Price.String())
	}
	for endpoint, skill := range map[string]string{"": "negotiate-erc8183-job", "/a2a/": "negotiate", cardPath: "negotiate"} {
		m := newMock(t)
		calls := m.speakA2A(m.url+"/a2a", "chat", skill)
		m.order.Endpoint = m.url + endpoint
		_, err := m.quote()
		require.NoError(t, err, endpoint)
		require.Equal(t, skill, (<-calls)["skill"])
	}
}

func TestASellerThatCannotBeAskedIsASetback(t *testing.T) {
	t.Parallel()
	status := func(code int) func(*mock) {
		return func(m *mock) { m.HandleFunc("/", func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(code) }) }
	}
	for reason, prepare := range map[string]func(*mock){
		"status 500":                 status(500),
		"status 429":                 status(429),
		"neither a /negotiate route": status(404),
		"has no skill":               func(m *mock) { m.speakA2A(m.url+"/a2a", "chat") },
		"A2A card is not a URL":      func(m *mock) { m.speakA2A("a2a", "negotiate") },
		"no A2A result":              func(m *mock) { m.speakA2A(m.url+"/nothing", "negotiate") },
		"not at a public address":    func(m *mock) { m.client = NewClient(Options{}) },
		"A2A error: no such skill": func(m *mock) {
			m.speakA2A(m.url+"/sulk", "negotiate")
			m.answer("/sulk", func(object) any { return object{"error": object{"code": -32602, "message": "no such skill"}} })
		},
	} {
		m := newMock(t)
		m.order.Endpoint = m.url
		prepare(m)
		_, err := m.quote()
		requireSetback(t, err, reason)
	}
}

func TestOnlyASellerThatAsksIsToldOfFunding(t *testing.T) {
	t.Parallel()
	m := newMock(t)
	calls := m.speakA2A(m.url+"/a2a", "negotiate", "notify_funded")
	require.NoError(t, m.client.notifyFunded(t.Context(), m.url, 7))
	require.Equal(t, object{"skill": "notify_funded", "job_id": 7.0}, <-calls)

	m = newMock(t)
	calls = m.speakA2A(m.url+"/a2a", "negotiate-erc8183-job")
	require.NoError(t, m.client.notifyFunded(t.Context(), m.url, 7))
	require.Empty(t, calls)
}

func TestPreviewsNeitherHammerASellerNorStarveABuyer(t *testing.T) {
	t.Parallel()
	m := newMock(t)
	m.answer("POST /erc8183/negotiate", m.envelope)
	m.order.Purpose = Preview
	for range 10 {
		_, err := m.quote()
		require.NoError(t, err)
	}
	require.EqualValues(t, 1, m.asked.Load())

	var err error
	for i := 0; err == nil && i < 30; i++ {
		m.order.Task.Target = fmt.Sprint(i)
		_, err = m.quote()
	}
	var limit *fault.Error
	require.ErrorAs(t, err, &limit)
	require.Equal(t, fault.Limited, limit.Kind)

	before := m.asked.Load()
	for _, m.order.Purpose = range []Purpose{Hire, Test} {
		_, err = m.quote()
		require.NoError(t, err)
	}
	require.Equal(t, before+2, m.asked.Load())
}

func TestAQuoteIsOfTheListingThatItNames(t *testing.T) {
	t.Parallel()
	wallet := common.HexToAddress("0x01")
	offer := func(id uint64, mode agents.Mode) agents.Offer {
		return agents.Offer{ChainID: 97, AgentID: id, Mode: mode, Provider: wallet}
	}
	offers := []agents.Offer{offer(1, agents.Endpoint), offer(2, agents.Negotiated), offer(3, agents.Negotiated)}
	require.Equal(t, offers[2:], Quote{agent: "97:3"}.Among(offers, wallet))
	require.Equal(t, offers[1:2], Quote{agent: "97:1"}.Among(offers, wallet))
	require.Empty(t, Quote{agent: "97:3"}.Among(offers, common.Address{}))
}
