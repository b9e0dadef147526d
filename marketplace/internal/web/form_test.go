package web

import (
	"encoding/json"
	"net/url"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/marketplace/api"
)

func formWithOptions(properties string) form {
	return newForm(json.RawMessage(`{"properties": {"options": {"properties": `+properties+`}}}`), api.Input{})
}

func TestATypedValueGoesAsTheTypeThatItsSchemaAllows(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ schema, typed, want, refusal string }{
		{schema: `{"type": "number"}`, typed: " 1.50000000000000000001 ", want: `1.50000000000000000001`},
		{schema: `{"type": "number"}`, typed: "1,5", refusal: "a number such as"},
		{schema: `{"type": "integer"}`, typed: "1.5", refusal: "a whole number"},
		{schema: `{"type": ["number", "string", "null"]}`, typed: "10", want: `10`},
		{schema: `{"type": ["number", "string", "null"]}`, typed: "$10,000", want: `"$10,000"`},
		{schema: `{"type": ["string", "null"]}`, typed: "null", want: `"null"`},
		{schema: `{"type": "string"}`, typed: "12", want: `"12"`},
		{schema: `{"type": "string"}`, typed: `"<b>"`, want: `"\"<b>\""`},
		{schema: `{"type": "string"}`, typed: "\xff", refusal: "not UTF-8"},
		{schema: `{"type": "string"}`, typed: "  "},
		{schema: `{"type": "boolean"}`, typed: "false", want: `false`},
		{schema: `{"type": "array"}`, typed: "[1.0]", want: `[1.0]`},
		{schema: `{"type": "array"}`, typed: "{}", refusal: "a JSON list"},
		{schema: `{"enum": [1, "1"]}`, typed: `"1"`, want: `"1"`},
		{schema: `{"enum": ["fast"]}`, typed: "fast", want: `"fast"`},
		{schema: `{"enum": ["fast"]}`, typed: "slow", refusal: "not one of the choices"},
		{schema: `true`, typed: "words", want: `"words"`},
		{schema: `{"type": 7, "title": [], "enum": {}}`, typed: "7", want: `7`},
	} {
		f := formWithOptions(`{"x": ` + c.schema + `}`)
		task, ok := f.fill(url.Values{"target": {"t"}, "options.x": {c.typed}})
		require.Equal(t, c.refusal == "", ok, c)
		require.Contains(t, f[1].Refusal, c.refusal, c)
		require.Equal(t, c.want, string(task.Options["x"]), c)
	}
}

func TestOptionsKeepTheSchemasOrderAndTheirOwnRefusals(t *testing.T) {
	t.Parallel()
	f := formWithOptions(`{"zeta": {"title": "Last letter"}, "alpha": {}, "zeta": {}}`)
	require.Len(t, f, 3)
	require.Equal(t, []string{"Target", "Last letter", "alpha"}, []string{f[0].Label, f[1].Label, f[2].Label})

	f.refuse("alpha is 9: choose less")
	require.Same(t, f[2], f.Refused())
	f.refuse("alphabet is no address")
	require.Same(t, f[0], f.Refused())
}

func TestAnySchemaGivesAFormThatCanSendItsExample(t *testing.T) {
	t.Parallel()
	example := api.Input{Target: "12", Options: api.Options{"n": json.RawMessage(`1.10`), "s": json.RawMessage(`"2"`)}}
	for _, text := range []string{
		``, `null`, `true`, `[]`, `{"properties": 3}`, `{"$ref": "#/x"}`, `{"additionalProperties": false}`,
		`{"properties": {"target": {"type": "number", "enum": [12]}, "options": {"oneOf": []}}}`,
		`{"properties": {"target": {"enum": ["12", null]}, "options": {"properties": {"n": {}}}}}`,
		`{"properties": {"options": {"properties": {"n": {}, "s": {}}}}}`,
		`{"properties": {"options": {"properties": {"n": {"enum": [1.10]}, "s": {"type": "string"}}}}}`,
	} {
		f, typed := newForm(json.RawMessage(text), example), url.Values{}
		for _, field := range f {
			typed.Set(field.Name, field.Value)
		}
		task, ok := f.fill(typed)
		require.True(t, ok, text)
		require.Equal(t, agents.Task{Target: example.Target, Options: example.Options}, task, text)
	}
}
