package input_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/internal/input"
)

// wallet is one of EIP-55's own examples.
const wallet = "0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed"

func reason(t *testing.T, err error) string {
	t.Helper()
	var refusal *agents.Refusal
	require.ErrorAs(t, err, &refusal)
	require.Less(t, len(refusal.Reason), 300)
	return refusal.Reason
}

func TestAddressIsReadAsPeopleTypeIt(t *testing.T) {
	for _, target := range []string{
		wallet,
		strings.ToLower(wallet),
		strings.ToUpper(wallet),
		wallet[2:],
		" \t" + wallet + "\r\n",
		"\ufeff" + wallet + "\u200b\u00a0",
		"0x 5aAe b605 3F3E 94C9 b9A0 9f33 6694 35E7 Ef1B eAed",
		`"` + wallet + `"`,
		"“" + wallet + "”",
		"https://bscscan.com/address/" + wallet,
		"https://bscscan.com/address/" + wallet + "#tokentxns",
		"bscscan.com/address/" + wallet + "/",
		"https://debank.com/profile/" + strings.ToLower(wallet) + "?chain=bsc",
		"https://example.com/" + wallet + "?a=" + strings.ToLower(wallet),
	} {
		got, err := input.Address(target)
		require.NoError(t, err, target)
		require.Equal(t, wallet, got.Hex(), target)
	}
}

func TestAddressRefusalNamesTheMistakeAndGivesAnExample(t *testing.T) {
	hash := "0x" + strings.Repeat("ab", 32)
	for target, want := range map[string]string{
		"":                               "empty",
		" \n":                            "empty",
		"alice.bnb":                      "is a name",
		"Vitalik.ETH":                    "is a name",
		"my wallet":                      `"my wallet" holds no address`,
		"1,5":                            "holds no address",
		"0x5aAe…eAed":                    "holds no address",
		wallet[:41] + "g":                "holds no address",
		wallet + " " + wallet:            "holds no address",
		"https://bscscan.com/":           "holds no address",
		strings.Repeat("z", 1<<20):       "holds no address",
		wallet[:41]:                      "has 39 hex digits",
		wallet + "0":                     "has 41 hex digits",
		hash:                             "transaction hash",
		"https://bscscan.com/tx/" + hash: "transaction hash",
		"0x" + strings.Repeat("0", 40):   "zero address",
		"https://bscscan.com/token/" + input.AddressExample + "?a=" + wallet: "more than one",
	} {
		_, err := input.Address(target)
		require.Contains(t, reason(t, err), want)
		require.Contains(t, reason(t, err), input.AddressExample)
	}
}

func TestAddressWithAWrongChecksumIsRefusedAsATypo(t *testing.T) {
	typo := strings.Replace(wallet, "6053", "6035", 1)
	for _, target := range []string{typo, "https://bscscan.com/address/" + typo} {
		_, err := input.Address(target)
		require.Regexp(t, "checksum.*typo", reason(t, err))
	}
}

func TestAddressRefusalNeverRepeatsWhatMayBeAPrivateKey(t *testing.T) {
	key := strings.Repeat("4c", 32)
	for _, target := range []string{key, "0x" + key, key[:63], "key: " + key, key + ".", "0x" + key + ",x"} {
		_, err := input.Address(target)
		require.NotContains(t, reason(t, err), key[:16])
	}
}

var size = input.Number{Name: "size", Min: "1.05", Max: "5", Default: "1.5"}

func withSize(raw string) agents.Task {
	return agents.Task{Options: map[string]json.RawMessage{"size": json.RawMessage(raw)}}
}

func TestNumberIsExactFromJSONNumberOrString(t *testing.T) {
	for raw, want := range map[string]string{
		`1.1`: "11/10", `"1.1"`: "11/10", `" 2 "`: "2", `2.0`: "2", `"2."`: "2", `"+2"`: "2", `"02"`: "2",
		`12e-1`: "6/5", `1.05`: "21/20", `5`: "5", `null`: "3/2", `""`: "3/2",
	} {
		got, err := size.Read(withSize(raw))
		require.NoError(t, err, raw)
		require.Equal(t, want, got.RatString(), raw)
	}

	got, err := size.Read(agents.Task{})
	require.NoError(t, err)
	require.Equal(t, "3/2", got.RatString())
}

func TestNumberRefusalNamesTheOptionAndGivesAnExample(t *testing.T) {
	for want, raws := range map[string][]string{
		"not a number":   {`"1,5"`, `"3/2"`, `"0x2"`, `"NaN"`, `"150%"`, `"1_5"`, `true`, `[2]`, `{}`, `1e999999999`, strings.Repeat("1", 1<<20)},
		"from 1.05 to 5": {`1`, `1.0499999999999999999`, `5.0000000000000000001`, `-2`, `0`, `"150"`},
	} {
		for _, raw := range raws {
			_, err := size.Read(withSize(raw))
			require.Regexp(t, "^size is .*"+want+".*such as 1.5$", reason(t, err))
		}
	}
}

func TestUnknownOptionIsRefusedWithTheKnownOnes(t *testing.T) {
	taking := func(names ...string) (form input.Form) {
		for _, name := range names {
			form.Options = append(form.Options, input.Option{Name: name})
		}
		return form
	}
	require.ErrorContains(t, taking().KnownOptions(withSize("2")), "this agent takes none")
	require.NoError(t, taking("size").KnownOptions(agents.Task{}))
	require.NoError(t, taking("days", "size").KnownOptions(withSize("2")))
	err := taking("days", "from").KnownOptions(withSize("2"))
	require.Equal(t, `unknown option "size": this agent takes days, from`, reason(t, err))
}

func TestASchemaKeepsItsOptionsInOrder(t *testing.T) {
	t.Parallel()
	form := input.Form{Title: "Asset", Description: `Such as "BNB"`, Options: []input.Option{
		{Name: "from", Title: "From", Description: "Where", Default: "wallet", Word: true},
		input.Number{Name: "days", Min: "0.5", Max: "365", Default: "30"}.Option("Days", "How long"),
	}}
	require.Equal(t, `{"type":"object","required":["target"],"properties":{`+
		`"target":{"type":"string","title":"Asset","description":"Such as \"BNB\""},`+
		`"options":{"type":"object","additionalProperties":false,"properties":{`+
		`"from":{"type":["string","null"],"default":"wallet","title":"From","description":"Where"},`+
		`"days":{"type":["number","string","null"],"minimum":0.5,"maximum":365,"default":30,"title":"Days","description":"How long"}}}}}`,
		string(form.Schema()))
}
