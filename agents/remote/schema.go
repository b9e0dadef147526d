package remote

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/hirehall/hirehall/agents"
)

const (
	maxSchemaBytes = 16 << 10
	// maxOptionValues, times a schema's cost, bounds a validation.
	maxOptionValues = 256
	// maxComplaints is how many of an input's mistakes a refusal names.
	maxComplaints = 3
	schemaURL     = "schema:///input"
)

// ParseSchema checks a provider's input schema, and returns it compact. With none it returns one that takes any input.
func ParseSchema(text json.RawMessage) (json.RawMessage, error) {
	var compact bytes.Buffer
	switch err := json.Compact(&compact, text); {
	case len(text) == 0 || compact.String() == "null":
		return []byte(`{"type":"object"}`), nil
	case err != nil:
		return nil, fmt.Errorf("it is not JSON: %w", err)
	case compact.Len() > maxSchemaBytes:
		return nil, fmt.Errorf("it has %d bytes, and the limit is %d", compact.Len(), maxSchemaBytes)
	}
	if _, err := compile(compact.Bytes()); err != nil {
		return nil, err
	}
	return bytes.ToValidUTF8(compact.Bytes(), []byte("\uFFFD")), nil
}

func compile(text json.RawMessage) (*jsonschema.Schema, error) {
	document, err := decode(text)
	if err != nil {
		return nil, err
	}
	if _, ok := document.(map[string]any); !ok {
		return nil, errors.New("it must be a JSON object")
	}
	if err := checkCost(document); err != nil {
		return nil, err
	}
	compiler := jsonschema.NewCompiler()
	compiler.UseLoader(jsonschema.SchemeURLLoader{}) // the default one reads local files
	compiler.AssertFormat()
	if err := compiler.AddResource(schemaURL, document); err != nil {
		return nil, err
	}
	schema, err := compiler.Compile(schemaURL)
	if invalid, ok := errors.AsType[*jsonschema.SchemaValidationError](err); ok {
		return nil, fmt.Errorf("it is not a valid JSON Schema: %s", complaints("the schema", invalid.Err))
	} else if _, ok := errors.AsType[*jsonschema.LoadURLError](err); ok {
		return nil, errors.New("its $schema is not a draft from 4 to 2020-12, and nothing is fetched")
	} else if err != nil {
		return nil, fmt.Errorf("it is not a valid JSON Schema: %.200s", strings.ReplaceAll(err.Error(), schemaURL, ""))
	}
	return schema, nil
}

// longExponent matches numbers that are too costly to compare exactly.
var longExponent = regexp.MustCompile(`[eE][+-]?\d{4}`)

// decode keeps numbers exact.
func decode(text []byte) (any, error) {
	tokens := json.NewDecoder(bytes.NewReader(text))
	tokens.UseNumber()
	for token, err := tokens.Token(); err == nil; token, err = tokens.Token() {
		if number, ok := token.(json.Number); ok && longExponent.MatchString(number.String()) {
			return nil, fmt.Errorf("the number %.40s has an exponent of more than three digits", number)
		}
	}
	return jsonschema.UnmarshalJSON(bytes.NewReader(text))
}

// validate refuses a task that the schema does not take. If the schema describes
// options, none count as an empty object, or leaving them all out would skip a required one.
func validate(text json.RawMessage, task agents.Task) error {
	schema, err := compile(text)
	if err != nil {
		return fmt.Errorf("the stored input schema: %w", err)
	}
	input := map[string]any{"target": task.Target}
	if len(task.Options) > 0 || schema.Properties["options"] != nil {
		options, err := json.Marshal(optionsOf(task))
		if err == nil {
			input["options"], err = decode(options)
		}
		if err == nil && countValues(input["options"]) > maxOptionValues {
			err = fmt.Errorf("they hold more than %d values", maxOptionValues)
		}
		if err != nil {
			return agents.Refuse("options: %v", err)
		}
	}
	if err := schema.Validate(input); err != nil {
		return agents.Refuse("%s", complaints("the input", err))
	}
	return nil
}

func countValues(value any) int {
	array, _ := value.([]any)
	object, _ := value.(map[string]any)
	count := 1
	for _, child := range slices.AppendSeq(slices.Clone(array), maps.Values(object)) {
		count += countValues(child)
	}
	return count
}

// complaints names each wrong value by its path, which is whole for the root.
func complaints(whole string, err error) string {
	invalid, ok := errors.AsType[*jsonschema.ValidationError](err)
	if !ok {
		return fmt.Sprintf("%.200v", err)
	}
	var (
		found   []string
		collect func(*jsonschema.ValidationError)
		printer = message.NewPrinter(language.English)
	)
	collect = func(e *jsonschema.ValidationError) {
		for _, cause := range e.Causes {
			collect(cause)
		}
		if len(e.Causes) == 0 && len(found) < 100 {
			where := whole
			if len(e.InstanceLocation) > 0 {
				where = strings.Join(e.InstanceLocation, ".")
			}
			found = append(found, fmt.Sprintf("%.60s: %.150s", where, e.ErrorKind.LocalizedString(printer)))
		}
	}
	collect(invalid)
	slices.Sort(found)
	found = slices.Compact(found)
	return strings.Join(found[:min(len(found), maxComplaints)], "; ")
}
