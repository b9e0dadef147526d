package negotiated

import (
	"encoding/base64"
	"io"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/agents/manifest"
)

const knownManifest = `{"chain_id":97,"contracts":{"commerce":"0xa206c0517B6371C6638CD9e4a42Cc9f02A33B0DE","policy":"0xd6a4217588F6B1F5657a92A3e94E6422aD771cEA","router":"0xD7d36D66d2F1B608A0F943f722D27e3744f66F25"},"job_id":7,"metadata":{"agent_id":2012},"response":{"content":"{\"a\":\"caf\u00e9 \u2014 <\ud83d\ude80>\"}\n","content_type":"application/json"},"version":1}`

var knownJob = manifest.Expectation{
	Deliverable: common.HexToHash("0x9c509f269a5bedb7b2bbab466dd954ba1bb60179ddfda2bc48290275bb247077"), JobID: 7, ChainID: 97,
	Contracts: manifest.Contracts{Commerce: deployment.Commerce, Router: deployment.Router, Policy: deployment.Policy},
}

func (m *mock) serve(path, text string) {
	m.HandleFunc("GET "+path, func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, text) })
}

func (m *mock) retrieve(address string, want manifest.Expectation) (string, error) {
	optParams, err := manifest.Pointer{URL: address}.Encode()
	require.NoError(m.t, err)
	hashed, err := m.client.retrieve(m.t.Context(), optParams, m.url, want)
	return string(hashed), err
}

func TestTheHashedBytesAreKeptHoweverTheyAreServed(t *testing.T) {
	t.Parallel()
	dressed := "{ \"success\": true,\n" + strings.Replace(knownManifest[1:], `\u00e9`, "é", 1)
	m := newMock(t)
	m.client.opts.IPFSGateway = m.url + "/"
	m.serve("/file", dressed)
	m.serve("/ipfs/bafy1/a.json", dressed)
	requireKept := func(addresses ...string) {
		for _, address := range addresses {
			hashed, err := m.retrieve(address, knownJob)
			require.NoError(t, err, address)
			require.Equal(t, knownManifest, hashed)
		}
	}
	requireKept(m.url+"/file", "ipfs://bafy1/a.json",
		"data:application/json;base64,"+base64.StdEncoding.EncodeToString([]byte(dressed)), "data:application/json,"+url.PathEscape(dressed))

	m.serve("/erc8183/job/7/response", dressed)
	requireKept("", m.url+"/gone", "ipfs://unpinned")
}

func TestAResultThatIsNotTheJobsIsNotKept(t *testing.T) {
	t.Parallel()
	m := newMock(t)
	m.serve("/changed", strings.Replace(knownManifest, "caf", "bar", 1))
	m.serve("/page", "<html>")
	m.serve("/flood", strings.Repeat(" ", maxManifest)+knownManifest)
	for address, reason := range map[string]string{
		m.url + "/changed":  "does not match the chain. The document hashes to",
		m.url + "/page":     "is not JSON",
		m.url + "/flood":    "answered with more than",
		"":                  "answered with status 404",
		"ipfs://bafy1":      "has no gateway",
		"ipfs://bafy1/../x": "is not a URL",
	} {
		hashed, err := m.retrieve(address, knownJob)
		requireSetback(t, err, reason)
		require.Empty(t, hashed)
	}

	another := knownJob
	another.JobID = 8
	_, err := hashedBytes([]byte(knownManifest), another)
	requireSetback(t, err, "its job_id is 7, not 8")
}

func TestALegacyManifestIsKeptOnlyAsItWasHashed(t *testing.T) {
	t.Parallel()
	raw := strings.NewReplacer(`\u00e9`, "é", `\u2014`, "—", `\ud83d\ude80`, "🚀").Replace(knownManifest)
	want := knownJob
	want.Deliverable = crypto.Keccak256Hash([]byte(raw))
	hashed, err := hashedBytes([]byte(raw+"\n"), want)
	require.NoError(t, err)
	require.Equal(t, raw, string(hashed))
	_, err = hashedBytes([]byte(knownManifest), want)
	requireSetback(t, err, "legacy form")
}
