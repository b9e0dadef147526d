package remote_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/remote"
)

func check(t *testing.T, schema, input string) error {
	t.Helper()
	parsed, err := remote.ParseSchema([]byte(schema))
	if err != nil {
		return err
	}
	var task agents.Task
	require.NoError(t, json.Unmarshal([]byte(input), &task))
	return remote.NewCaller(remote.Options{}).Agent(remote.Endpoint{Profile: agents.Profile{InputSchema: parsed}}).Check(t.Context(), task)
}

func TestASchemaMustBeSelfContainedAndCheap(t *testing.T) {
	file := filepath.Join(t.TempDir(), "schema.json")
	require.NoError(t, os.WriteFile(file, []byte(`{}`), 0o600))
	doubling := []byte(`"d0":{}`)
	for i := range 60 {
		doubling = fmt.Appendf(doubling, `,"d%d":{"allOf":[{"$ref":"#/$defs/d%d"},{"$ref":"#/$defs/d%[2]d"}]}`, i+1, i)
	}
	for schema, want := range map[string]string{
		`{"$ref":"file://` + file + `"}`:                            "self-contained",
		`{"properties":{"target":{"$ref":"other.json#/a"}}}`:        "self-contained",
		`{"$ref":"https://json-schema.org/draft/2020-12/schema"}`:   "self-contained",
		`{"$schema":"file://` + file + `"}`:                         "nothing is fetched",
		`{"$ref":"#/$defs/missing"}`:                                "does not have",
		`{"$ref":"#"}`:                                              "refers to itself",
		`{"$dynamicRef":"#a"}`:                                      "not supported",
		`{"$ref":"#/$defs/d60","$defs":{` + string(doubling) + `}}`: "more than 1000 parts",
		`{"pattern":"` + strings.Repeat("a{1000}", 20) + `"}`:       "more than 1000 parts",
		`{"anyOf":[false` + strings.Repeat(",false", 1000) + `]}`:   "more than 1000 parts",
		`{"multipleOf":1e-999999}`:                                  "exponent",
		`{"type":"text"}`:                                           "type:",
		`{"pattern":"("}`:                                           "not a valid JSON Schema",
		`[]`:                                                        "must be a JSON object",
		`{"type":`:                                                  "not JSON",
		`{"description":"` + strings.Repeat("x", 16<<10) + `"}`:     "the limit is 16384",
	} {
		_, err := remote.ParseSchema([]byte(schema))
		require.ErrorContains(t, err, want, "%.100s", schema)
	}
}

func TestAnInputIsRefusedWithWhereItIsWrong(t *testing.T) {
	const schema = `{
		"$schema": "http://json-schema.org/draft-07/schema#", "$id": "https://agent.example/input",
		"definitions": {"word": {"type": "string", "pattern": "^[a-z]+$"}},
		"properties": {
			"target": {"$ref": "#/definitions/word"},
			"options": {"required": ["n"], "additionalProperties": false, "properties": {"n": {"type": "integer", "maximum": 9007199254740992}}}
		}}`
	require.NoError(t, check(t, schema, `{"target":"word","options":{"n":9007199254740992}}`))
	for input, want := range map[string]string{
		`{"target":"Word","options":{"n":1}}`:                                    "target: 'Word' does not match",
		`{"target":"word"}`:                                                      "options: missing property 'n'",
		`{"target":"word","options":{"n":9007199254740993}}`:                     "options.n: maximum",
		`{"target":"word","options":{"n":1,"m":2}}`:                              "'m' not allowed",
		`{"target":"word","options":{"n":1e999999}}`:                             "exponent",
		`{"target":"word","options":{"n":[0` + strings.Repeat(",0", 256) + `]}}`: "more than 256 values",
	} {
		refusal, ok := errors.AsType[*agents.Refusal](check(t, schema, input))
		require.True(t, ok, input)
		require.Contains(t, refusal.Reason, want)
	}
	require.NoError(t, check(t, "", `{"target":"","options":{"any":[1]}}`))
	require.NoError(t, check(t, `{"additionalProperties":false,"properties":{"target":{}}}`, `{"target":"no options"}`))
}

func FuzzSchema(f *testing.F) {
	f.Add(`{"$defs":{"a":{"enum":[1,"x"]}},"properties":{"options":{"additionalProperties":{"$ref":"#/$defs/a"}}}}`, "x")
	f.Fuzz(func(t *testing.T, schema, target string) {
		parsed, err := remote.ParseSchema([]byte(schema))
		if err != nil {
			return
		}
		err = remote.NewCaller(remote.Options{}).Agent(remote.Endpoint{Profile: agents.Profile{InputSchema: parsed}}).Check(t.Context(), agents.Task{Target: target})
		_, refused := errors.AsType[*agents.Refusal](err)
		require.True(t, err == nil || refused, "a schema that was accepted failed: %v", err)
	})
}
