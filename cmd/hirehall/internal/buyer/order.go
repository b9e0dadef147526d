package buyer

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"strings"
	"unicode/utf8"

	"github.com/hirehall/hirehall/marketplace/api"
)

// input turns an order into the agent's input. Real money is never spent on an example.
func (o Order) input(listing api.Listing, mayUseExample bool) (api.Input, error) {
	input := api.Input{Options: api.Options{}}
	switch {
	case !utf8.ValidString(textOf(o.Target) + strings.Join(o.Options, " ")):
		return api.Input{}, errors.New("the target and the options must be UTF-8 text")
	case o.Target != nil:
		input.Target = *o.Target
	case mayUseExample:
		input.Target = listing.Example.Target
		maps.Copy(input.Options, listing.Example.Options)
	default:
		return api.Input{}, fmt.Errorf("%s needs a target, as in: %s", o.Agent, example(listing))
	}
	given := map[string]bool{}
	for _, option := range o.Options {
		name, value, ok := strings.Cut(option, "=")
		switch name = strings.TrimSpace(name); {
		case !ok || name == "":
			return api.Input{}, fmt.Errorf("--option %.40q is not NAME=VALUE", option)
		case given[name]:
			return api.Input{}, fmt.Errorf("--option %.40q is given twice: keep one", name)
		}
		given[name], input.Options[name] = true, optionValue(listing, name, value)
	}
	return input, nil
}

// optionValue reads a value as JSON if it is JSON, unless the listing takes only text there.
func optionValue(listing api.Listing, name, value string) json.RawMessage {
	if json.Valid([]byte(value)) && !takesText(listing, name) {
		return json.RawMessage(value)
	}
	quoted, _ := json.Marshal(value)
	return quoted
}

func takesText(listing api.Listing, option string) bool {
	var schema any
	_ = json.Unmarshal(listing.InputSchema, &schema) // no schema says nothing
	for _, key := range []string{"properties", "options", "properties", option, "type"} {
		object, _ := schema.(map[string]any)
		schema = object[key]
	}
	return schema == "string"
}
