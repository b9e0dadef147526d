package registration

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/hirehall/hirehall/marketplace/api"
)

const full = `{
	"type": "https://eips.ethereum.org/EIPS/eip-8004#registration-v1",
	"name": "Zoë", "description": "Watches loans.", "active": true, "x402support": false, "supportedTrusts": ["reputation"],
	"iconUrl": "https://zoe.test/a.png", "animation_url": "https://zoe.test/a.glb", "properties": {"has_3d_model": true},
	"attributes": [{"trait_type": "Category", "value": "Grid Trading"}, {"trait_type": "Mood", "value": "yield"}],
	"skills": [{"id": "check-loan", "name": "Loan Check", "tags": ["LTV"]}, {"name": "warn"}],
	"services": [
		{"name": "MCP", "endpoint": "https://zoe.test/{AgentID}/mcp", "mcpTools": [], "tools": ["getBorrowAPR", {"name": "repay"}, "get_borrow_apr", 7]},
		{"type": "a2a", "url": "https://zoe.test/{token_id}/card"},
		{"id": "Wallet", "uri": "eip155:56:0x01"}
	]
}`

const hostile = `{"name":" a\u0000b\n\u202ec ","description":"x\ud800y` + "\xff" + `","\u0000":1,"image":"a\u0000","supportedTrust":["\u2066"],
	"registrations":[{"agentRegistry":"\u0000"}],"skills":["\u0000\udc00"],
	"services":{"m\u0000cp":"https://a.test/\u202e","a2a":"https://a.test/\u0000"}}`

var zoe = Agent{ChainID: 56, ID: 42, Identity: common.HexToAddress("0x00aB")}

func read(t *testing.T, body string) Reading {
	t.Helper()
	file, ok := Parse([]byte(body))
	require.True(t, ok, "%.80q", body)
	return file.For(zoe)
}

func TestAFullFileIsRead(t *testing.T) {
	t.Parallel()
	require.Equal(t, Reading{
		Name: "Zoë", Description: "Watches loans.", Usable: true, Schema: true,
		Services: []api.Service{
			{Name: "MCP", Kind: "mcp", Endpoint: "https://zoe.test/42/mcp", Probeable: true, Declared: []string{"get_borrow_apr", "repay"}},
			{Name: "a2a", Kind: "a2a", Endpoint: "https://zoe.test/42/card", Probeable: true, Declared: []string{"check_loan", "warn"}},
			{Name: "Wallet", Kind: "agentwallet", Endpoint: "eip155:56:0x01", Declared: []string{}},
		},
		Labels: []string{"grid_trading", "mcp", "a2a", "wallet", "get_borrow_apr", "repay", "check_loan", "warn", "loan_check", "ltv"},
		Active: new(true), X402Support: new(false), SupportedTrust: []string{"reputation"},
		Image: "https://zoe.test/a.png", Animation: "https://zoe.test/a.glb", Has3DModel: true,
	}, read(t, full))
}

func TestAFileReadsTheSameHoweverItWasSaved(t *testing.T) {
	t.Parallel()
	windows := strings.ReplaceAll(full, "\n", "\r\n") + "\r\n"
	saved := []string{windows, "\uFEFF" + windows, " \u00a0\n" + full + "\u3000 ", strings.NewReplacer(`: "`, `: " `, `",`, ` " ,`).Replace(full)}
	for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		wide, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(windows)
		require.NoError(t, err)
		saved = append(saved, wide)
	}
	for _, body := range saved {
		require.Equal(t, read(t, full), read(t, body))
		require.Equal(t, api.BucketOkJSON, Locate([]byte(dataJSON+";base64,"+base64Of(body)), Gateways{}).Bucket)
	}
}

func TestOneFileServesManyAgents(t *testing.T) {
	t.Parallel()
	file, _ := Parse([]byte(full))
	first, second := file.For(Agent{ID: 1}), file.For(Agent{ID: 2})
	require.Equal(t, "https://zoe.test/1/mcp", first.Services[0].Endpoint)
	require.Equal(t, "https://zoe.test/2/mcp", second.Services[0].Endpoint)
}

func TestAUsableCardHasANameAndAWayToUseIt(t *testing.T) {
	t.Parallel()
	for _, key := range []string{"url", "endpoint", "serviceEndpoint", "serviceEndpoints", "services", "capabilities", "skills"} {
		for content, want := range map[string]bool{`"x"`: true, `[1]`: true, `{"a":1}`: true, `" "`: false, `[ ]`: false, `{}`: false, `null`: false} {
			require.Equal(t, want, read(t, fmt.Sprintf(`{"name":"A",%q:%s}`, key, content)).Usable, "%s: %s", key, content)
		}
	}
	for _, body := range []string{`{"name":"A","endpoints":["x"]}`, `{"name":" ","url":"x"}`, `{"Name":"A","url":"x"}`, `[{"name":"A","url":"x"}]`, `{"name":"A","url":"x","url":""}`} {
		require.False(t, read(t, body).Usable, body)
	}
}

func TestTheSchemaGoesByTheTypeOrByThisRegistry(t *testing.T) {
	t.Parallel()
	in := func(registry string) string {
		return fmt.Sprintf(`{"registrations":[7,{},{"agentRegistry":%q}]}`, registry)
	}
	for body, want := range map[string]bool{
		`{"type":"HTTPS://eips.ethereum.org/eips/eip-8004"}`:                 true,
		`{"type":"https://eips.ethereum.org/EIPS/eip-8004#registration"}`:    true,
		`{"type":"ERC8004:registration"}`:                                    true,
		`{"type":"https://eips.ethereum.org/EIPS/eip-8004#registration-v2"}`: false,
		`[{"type":"erc8004:registration"}]`:                                  false,

		in("EIP155:56:" + zoe.Identity.Hex()):      true,
		in("eip155:1:" + zoe.Identity.Hex()):       false,
		in("erc8004:56:" + zoe.Identity.Hex()):     false,
		in("eip155:56:" + common.Address{1}.Hex()): false,
	} {
		require.Equal(t, want, read(t, body).Schema, body)
	}
}

func TestServicesComeInEveryShape(t *testing.T) {
	t.Parallel()
	for body, want := range map[string][]string{
		`{"services":["x",{"name":"none"},7,null,{"name":"","type":"Website","endpoint":" ","url":"y"}]}`: {"/other/x", "Website/web/y"},
		`{"services":[],"endpoints":{"z":"x","a2a":[{"type":"http","url":"y"},"z"],"b":{}}}`:              {"z/other/x", "a2a/a2a/y", "a2a/a2a/z"},
		`{"services":[{"name":"none"}],"endpoints":["x"]}`:                                                nil,
		`{"services":"x"}`: nil,
	} {
		var got []string
		for _, s := range read(t, body).Services {
			got = append(got, s.Name+"/"+s.Kind+"/"+s.Endpoint)
		}
		require.Equal(t, want, got, body)
	}
}

func TestOnlyAnEndpointThatCouldBeItsOwnIsProbeable(t *testing.T) {
	t.Parallel()
	for endpoint, want := range map[string]bool{
		"HTTP://a.test/{ID}": true, "https://notgithub.com": true, "https://x.com.a.test": true, "http://127.0.0.2:1": true,
		"https://a.test/{chain}": false, "wss://a.test": false, "/a2a": false, "a.test": false, "https://me@a.test": false,
		"https://GitHub.com./a": false, "https://api.example.org:8443": false, "http://localhost:1": false, "https://a.ipfs.dweb.link": false,
		"https://a.test/" + strings.Repeat("x", maxURL): false,
	} {
		require.Equal(t, want, read(t, fmt.Sprintf(`{"services":[%q]}`, endpoint)).Services[0].Probeable, endpoint)
	}
}

func TestAStrangersTextIsFitToStoreAndShow(t *testing.T) {
	t.Parallel()
	file, _ := Parse([]byte(hostile))
	requireFit(t, file)
	r := file.For(zoe)
	require.Equal(t, [2]string{"a b c", "x\uFFFDy\uFFFD"}, [2]string{r.Name, r.Description})
	require.Len(t, r.Services, 2)
	for _, s := range r.Services {
		require.False(t, s.Probeable, "an endpoint that had to be cleaned is not the one that was meant")
	}
}

func TestEveryListAndTextIsCapped(t *testing.T) {
	t.Parallel()
	document := map[string]any{"name": strings.Repeat("é", 999), "description": strings.Repeat("é", 9999), "image": "data:," + strings.Repeat("x", maxInlineMedia)}
	var tools, services []any
	for i := range 600 {
		tools, document[fmt.Sprint("z", i)] = append(tools, fmt.Sprint("t", i)), i
	}
	for range maxServices + 1 {
		services = append(services, map[string]any{"name": "mcp", "url": "https://a.test", "tools": tools})
	}
	document["services"], document["supportedTrust"] = services, tools
	body, err := json.Marshal(document)
	require.NoError(t, err)

	file, _ := Parse(body)
	require.True(t, file.Cut)
	require.Equal(t, [2]string{strings.Repeat("é", maxName), strings.Repeat("é", maxDescription)}, [2]string{file.Name, file.Description})
	require.Len(t, file.Services, maxServices)
	require.Equal(t, [3]int{600, 400, 0}, [3]int{len(file.Services[0].Declared), len(file.Services[1].Declared), len(file.Services[2].Declared)})
	require.Len(t, file.Keys, maxWords)
	require.IsIncreasing(t, file.Keys)
	require.Len(t, file.SupportedTrust, maxWords)
	require.Empty(t, file.Image)
}

func TestAdviceNamesEachFaultAndQuotesNobody(t *testing.T) {
	t.Parallel()
	const good = `{"type":"erc8004:registration","name":"MINE","description":"MINE","services":[{"name":"mcp","url":"https://mine.test","tools":["MINE"]}%s]%s}`
	with := func(service string) string { return fmt.Sprintf(good, ","+service, "") }
	for body, want := range map[string]string{
		full:                                     "",
		with(`"https://github.com/MINE"`):        "",
		with(`{"name":"ens","url":"MINE.eth"}`):  "",
		`["MINE"]`:                               "not_object",
		`{"MINE":1}`:                             "no_schema no_name no_services no_description",
		fmt.Sprintf(good, "", `,"active":false`): "inactive",
		fmt.Sprintf(good, "", ",\"name\":\"MINE\xe9\""):                        "not_utf8",
		fmt.Sprintf(good, "", `,"services":["https://mine.test"]`):             "no_protocol",
		strings.Replace(fmt.Sprintf(good, "", ""), "services", "endpoints", 1): "legacy_endpoints",
		fmt.Sprintf(good, strings.Repeat(`,"MINE"`, maxServices), ""):          "too_many",
		with(`"https://mine.test/{MINE}"`):                                     "template_left",
		with(`{"name":"a2a","url":"http://localhost/MINE"}`):                   "generic_host",
		with(`{"name":"a2a","url":"/MINE"}`):                                   "not_a_url",
		with(`"http://127.0.0.1/MINE"`):                                        "private_address",
		with(`{"name":"a2a","url":"https://mine.test"}`):                       "nothing_declared",
	} {
		var codes []string
		for _, advice := range Advise(api.BucketOkJSON, new(read(t, body))) {
			codes = append(codes, advice.Code)
			require.NotContains(t, strings.ToLower(advice.Text), "mine")
		}
		require.Equal(t, want, strings.Join(codes, " "), body)
	}
	require.Contains(t, Advise(api.BucketOkJSON, new(read(t, with(`"/a","/b"`))))[0].Text, "services 2, 3")
	require.Equal(t, []api.Advice{}, Advise("", nil))
}

func TestAFilesSkillsAreReadOnceForAllOfItsServices(t *testing.T) {
	cost := func(services int) int {
		body := `{"skills":[` + strings.Repeat(`"aAaAaAaA",`, maxDeclared-1) + `"b"],"services":{"a2a":[` + strings.Repeat(`"https://a.test",`, services-1) + `"https://a.test"]}}`
		return allocated(func() {
			file, _ := Parse([]byte(body))
			require.Equal(t, []string{"a_aa_aa_aa_a", "b"}, file.Services[services-1].Declared)
		})
	}
	require.Less(t, cost(maxServices), 5*cost(1))
}
