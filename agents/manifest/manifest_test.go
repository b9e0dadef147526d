package manifest_test

import (
	"encoding/base64"
	"encoding/json"
	"math"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/agents/manifest"
)

// sampleText and sampleHash are what the BNB agent SDK makes of sample().
const (
	sampleText = `{"chain_id":97,"contracts":{"commerce":"0xa206c0517B6371C6638CD9e4a42Cc9f02A33B0DE",` +
		`"policy":"0xd6a4217588F6B1F5657a92A3e94E6422aD771cEA","router":"0xD7d36D66d2F1B608A0F943f722D27e3744f66F25"},` +
		`"job_id":7,"metadata":{"agent_id":2012},` +
		`"response":{"content":"{\"a\":\"caf\u00e9 \u2014 <\ud83d\ude80>\"}\n","content_type":"application/json"},"version":1}`
	sampleHash = "0x9c509f269a5bedb7b2bbab466dd954ba1bb60179ddfda2bc48290275bb247077"
)

func sample() manifest.Manifest {
	return manifest.Manifest{
		JobID:   7,
		ChainID: 97,
		Contracts: manifest.Contracts{
			Commerce: common.HexToAddress("0xa206c0517b6371c6638cd9e4a42cc9f02a33b0de"),
			Router:   common.HexToAddress("0xd7d36d66d2f1b608a0f943f722d27e3744f66f25"),
			Policy:   common.HexToAddress("0xd6a4217588f6b1f5657a92a3e94e6422ad771cea"),
		},
		Content:     "{\"a\":\"café — <🚀>\"}\n",
		ContentType: "application/json",
		Metadata:    map[string]any{"agent_id": json.Number("2012")},
	}
}

// edited returns sampleText with one piece replaced.
func edited(t *testing.T, from, to string) string {
	t.Helper()
	require.Contains(t, sampleText, from)
	return strings.Replace(sampleText, from, to, 1)
}

func TestEncodeWritesTheSDKsBytesAndParseReadsThemBack(t *testing.T) {
	encoded, err := sample().Encode()
	require.NoError(t, err)
	require.Equal(t, sampleText, string(encoded))
	parsed, err := manifest.Parse(encoded)
	require.NoError(t, err)
	require.Equal(t, sample(), parsed)
}

func TestEncodeKeepsLargeIDsAndWritesNoMetadataAsAnObject(t *testing.T) {
	encoded, err := manifest.Manifest{JobID: math.MaxUint64, Content: "\uFFFD"}.Encode()
	require.NoError(t, err)
	require.Contains(t, string(encoded), `"job_id":18446744073709551615,"metadata":{},"response":{"content":"\ufffd"`)
}

func TestEncodeRefusesWhatItWouldHaveToAlter(t *testing.T) {
	type note struct{ Text string }
	for want, m := range map[string]manifest.Manifest{
		`"response.content" is not valid UTF-8`:      {Content: "caf\xe9"},
		`"response.content_type" is not valid UTF-8`: {ContentType: "\xff"},
		`"metadata.\xff" is not valid UTF-8`:         {Metadata: map[string]any{"\xff": 1}},
		`"metadata.a[1].Text" is not valid UTF-8`:    {Metadata: map[string]any{"a": []*note{nil, {"\xff"}}}},
		"invalid UTF-8": {Metadata: map[string]any{"a": json.RawMessage("\"\xff\"")}},
		"NaN":           {Metadata: map[string]any{"a": math.NaN()}},
	} {
		_, err := m.Encode()
		require.ErrorContains(t, err, want)
	}
}

func TestParseNamesWhatIsWrong(t *testing.T) {
	for text, want := range map[string]string{
		`{`:                                     "invalid JSON at line 1",
		`[]`:                                    "not a JSON object",
		`{}`:                                    "version must be a whole number",
		edited(t, `"version":1`, `"version":2`): "its version is 2",
		edited(t, `"job_id":7`, `"job_id":"7"`): "job_id must be a whole number",
		edited(t, `"job_id":7`, `"job_id":-7`):  "job_id must be a whole number",
		edited(t, `"chain_id"`, `"Chain_ID"`):   "chain_id must be a whole number",
		edited(t, `"0xa206`, `"0xz206`):         "contracts.commerce must be an address",
		edited(t, `"content":`, `"content":1,"":`): "response.content must be a string",
		edited(t, `{"agent_id":2012}`, `[]`):       "metadata must be an object",
	} {
		_, err := manifest.Parse([]byte(text))
		require.ErrorContains(t, err, want)
	}
}

func TestPointerIsCanonicalAndReadsBack(t *testing.T) {
	const url = "https://example.com/jobs/7/manifest?a=1&b=2"
	encoded, err := manifest.Pointer{URL: url}.Encode()
	require.NoError(t, err)
	require.Equal(t, `{"deliverable_url":"`+url+`"}`, string(encoded))

	encoded, err = manifest.Pointer{URL: url, Manifest: []byte(`{"b": "é", "a": 1}`)}.Encode()
	require.NoError(t, err)
	require.Equal(t, `{"deliverable_url":"`+url+`","manifest":"{\"a\":1,\"b\":\"\\u00e9\"}"}`, string(encoded))
	parsed, err := manifest.ParsePointer(append(encoded, 0, 0, 0))
	require.NoError(t, err)
	require.Equal(t, manifest.Pointer{URL: url, Manifest: []byte(`{"a":1,"b":"\u00e9"}`)}, parsed)
}

func TestParsePointerTakesTheManifestOutOfADataURL(t *testing.T) {
	url := "data:application/json;base64," + base64.StdEncoding.EncodeToString([]byte(sampleText))
	parsed, err := manifest.ParsePointer([]byte(`{"deliverable_url":"` + url + `","other":1}`))
	require.NoError(t, err)
	require.Equal(t, manifest.Pointer{URL: url, Manifest: []byte(sampleText)}, parsed)
}

func TestBadPointersAreRefused(t *testing.T) {
	for optParams, want := range map[string]string{
		"\x00\x00":              "empty",
		"\x01":                  "invalid JSON",
		`{"deliverable_url":7}`: "no deliverable_url",
		`{"deliverable_url":"data:application/json;base64,!"}`: "data URL",
	} {
		_, err := manifest.ParsePointer([]byte(optParams))
		require.ErrorContains(t, err, want)
	}
	_, err := manifest.Pointer{URL: "\xff"}.Encode()
	require.ErrorContains(t, err, "not valid UTF-8")
	_, err = manifest.Pointer{Manifest: []byte("{")}.Encode()
	require.ErrorContains(t, err, "invalid JSON")
}
