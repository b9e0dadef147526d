package main

import (
	"encoding/base64"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/trust"
)

const inspectedFile = `{"name":"Zoë","description":"Lends.","registrations":[{"agentRegistry":"eip155:56:0x8004A169FB4a3325136EB29fA0ceB6D2e539a432"}],
"services":[{"name":"MCP","endpoint":"https://zoe.test/{agentId}","mcpTools":["getAPR"]}]}`

// inspectTypist has gateways on loopback. Only the paths that end in /agent.json have a file.
func inspectTypist(t *testing.T) (ty typist, server string) {
	t.Helper()
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !strings.HasSuffix(r.URL.Path, "/agent.json") {
			w.WriteHeader(http.StatusNotFound)
		}
		_, _ = io.WriteString(w, inspectedFile)
	}))
	t.Cleanup(host.Close)
	return typist{t: t, flags: []string{"--ipfs-gateway", host.URL, "--arweave-gateway", host.URL}}, host.URL
}

func inspectJSON(ty typist, args ...string) (found trust.Inspection) {
	ty.t.Helper()
	got := ty.run(append([]string{"inspect", "--json"}, args...)...)
	require.Zero(ty.t, got.code, got.stderr)
	require.NoError(ty.t, json.Unmarshal([]byte(got.stdout), &found))
	return found
}

func inspectSaved(t *testing.T, content string) string {
	t.Helper()
	name := filepath.Join(t.TempDir(), "agent.json")
	require.NoError(t, os.WriteFile(name, []byte(content), 0o600))
	return name
}

func TestInspectReadsAFileAlikeWhereverItIs(t *testing.T) {
	t.Parallel()
	ty, server := inspectTypist(t)
	inline := "data:application/json;base64," + base64.StdEncoding.EncodeToString([]byte(inspectedFile))
	want := trust.Inspection{
		Bucket: api.BucketOkJSON, Usable: true, Schema: true, Name: "Zoë", Advice: []api.Advice{},
		Services: []api.Service{{Name: "MCP", Kind: "mcp", Endpoint: "https://zoe.test/{agentId}", Probeable: true, Declared: []string{"get_apr"}}},
	}
	for _, operand := range []string{
		inspectedFile, inline, inspectSaved(t, "\uFEFF"+inspectedFile+"\r\n"), server + "/agent.json",
		"/ipfs/Qm" + strings.Repeat("a", 44) + "/agent.json", "ar://" + strings.Repeat("A", 43) + "/agent.json",
	} {
		require.Equal(t, want, inspectJSON(ty, operand), operand)
	}
	require.Equal(t, want, inspectJSON(ty.typing(inspectedFile), "-"))
	require.Equal(t, want, inspectJSON(ty.typing(inline+"\n"), "-"))

	want.Services[0].Endpoint = "https://zoe.test/7"
	require.Equal(t, want, inspectJSON(ty, inline, "--agent", "56:7"))
	require.Equal(t, "no_schema", inspectJSON(ty, inline, "--agent", "97:7").Advice[0].Code)
	require.False(t, inspectJSON(ty, inline, "--agent", "56:7", "--registry", "0x"+strings.Repeat("1", 40)).Schema)
}

func TestInspectExitsZeroWhateverTheBucket(t *testing.T) {
	t.Parallel()
	ty, server := inspectTypist(t)
	for operand, want := range map[string]api.Bucket{
		"": api.BucketEmpty, "tinybanana": api.BucketUnsupportedScheme, "ftp://zoe.test/a.json": api.BucketUnsupportedScheme, "ipfs://0x12": api.BucketBadURI,
		server + "/gone": api.BucketHttp4Xx, inspectSaved(t, ""): api.BucketNotJSON, inspectSaved(t, strings.Repeat(" ", 2_000_001)): api.BucketTooLarge,
	} {
		found := inspectJSON(ty, operand)
		require.Equal(t, []any{want, string(want), []api.Service{}}, []any{found.Bucket, found.Advice[0].Code, found.Services}, operand)
	}
	require.Contains(t, ty.run("inspect", `{"name":"Zoë"}`).stdout, "- List at least one service")
}

func TestInspectNamesTheUsersOwnMistakes(t *testing.T) {
	t.Parallel()
	ty, _ := inspectTypist(t)
	ty.run("inspect", "missing.json").exits(1, "read missing.json: no such file")
	ty.run("inspect", t.TempDir()).exits(1, "is a directory")
	ty.run("inspect", "{}", "--agent", "7").exits(1, "chainId:agentId")
	ty.run("inspect", "{}", "--agent", "5:7").exits(1, "give its address with --registry")
	ty.run("inspect", "{}", "--agent", "5:7", "--registry", "0x12").exits(1, "is not an address")
	ty.run("inspect", "{}", "--ipfs-gateway", "gateway.test").exits(1, "a gateway must be")
}
