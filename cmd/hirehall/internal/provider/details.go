package provider

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"unicode/utf8"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/console"
	"github.com/hirehall/hirehall/internal/human"
	"github.com/hirehall/hirehall/marketplace/api"
)

// Details are the parts of a listing that the provider has given. What is nil stays as it is, or is asked for.
type Details struct {
	Name, Description, Category *string
	// Price is in whole tokens.
	Price              *string
	Endpoint, AlertURL *string
	// Example is a target, and ExampleOptions a JSON object.
	Example, ExampleOptions *string
	// SchemaFile, if it is empty, removes the schema.
	SchemaFile *string
	Mode       *string
	Paused     *bool

	schema json.RawMessage
}

func (d *Details) readSchema(ctx context.Context, con *console.Console) error {
	if d.SchemaFile == nil || *d.SchemaFile == "" {
		return nil
	}
	text, err := con.ReadText(ctx, *d.SchemaFile, maxFileMiB)
	if err != nil {
		return err
	}
	if d.schema, err = compactObject(text); err != nil {
		return fmt.Errorf("the schema in %s: %w", console.FileName(*d.SchemaFile), err)
	}
	return nil
}

func compactObject(text []byte) (json.RawMessage, error) {
	if !utf8.Valid(text) || bytes.ContainsRune(text, 0) {
		return nil, errors.New("it is not UTF-8, or UTF-16 with a byte order mark: save it as UTF-8")
	}
	var object map[string]json.RawMessage
	err := json.Unmarshal(text, &object)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, fmt.Errorf("line %d is not valid JSON: %w", 1+bytes.Count(text[:max(0, syntax.Offset-1)], []byte("\n")), err)
	}
	if object == nil {
		return nil, errors.New("it must be a JSON object")
	}
	var compact bytes.Buffer
	err = json.Compact(&compact, text)
	return compact.Bytes(), err
}

// fill puts the details into a request, and asks for what it then still lacks.
func (p *Provider) fill(ctx context.Context, d Details, r *api.ListingRequest) error {
	if err := d.fillOptional(r); err != nil {
		return err
	}
	var missing []string
	for _, field := range []struct {
		flag, prompt string
		given, into  *string
		parse        func(string) (string, error)
	}{
		{"--name", "The agent's name:", d.Name, &r.Name, oneLine},
		{"--description", "What it delivers:", d.Description, &r.Description, asTyped},
		{"--category", "Its category, such as research:", d.Category, &r.Category, func(text string) (string, error) { return oneLine(strings.ToLower(text)) }},
		{"--price", "The price of a job, in " + p.escrow.Symbol + ":", d.Price, &r.Price, p.parsePrice},
		{"--endpoint", "The URL of its endpoint:", d.Endpoint, &r.Endpoint, parseEndpoint},
		{"--example", "An example of a target, for test calls and for buyers:", d.Example, &r.Example.Target, asTyped},
	} {
		var err error
		if field.given != nil {
			if *field.into, err = field.parse(strings.TrimSpace(*field.given)); err != nil {
				return err
			}
		}
		for *field.into == "" && !p.cfg.Yes && missing == nil {
			answer := p.con.Ask(ctx, field.prompt)
			if answer == "" {
				break
			}
			if *field.into, err = field.parse(answer); err != nil {
				p.con.Progressf("%v", err)
			}
		}
		if *field.into == "" {
			missing = append(missing, field.flag)
		}
	}
	if missing != nil {
		return fmt.Errorf("the listing needs %s", strings.Join(missing, ", "))
	}
	return nil
}

func (d Details) fillOptional(r *api.ListingRequest) error {
	if d.Mode != nil {
		r.Mode = api.ListingRequestMode(*d.Mode)
	}
	if r.Mode = cmp.Or(r.Mode, api.ListingRequestModeEndpoint); !r.Mode.Valid() {
		return fmt.Errorf("--mode is endpoint or negotiated, not %.40q", r.Mode)
	}
	if d.Paused != nil {
		r.Paused = *d.Paused
	}
	if d.AlertURL != nil {
		r.AlertURL = strings.TrimSpace(*d.AlertURL)
	}
	if d.SchemaFile != nil {
		r.InputSchema = d.schema
	}
	if d.ExampleOptions == nil {
		return nil
	}
	options, err := compactObject([]byte(cmp.Or(*d.ExampleOptions, "{}")))
	if err != nil {
		return fmt.Errorf("--example-options: %w", err)
	}
	r.Example.Options = nil
	return json.Unmarshal(options, &r.Example.Options)
}

func asTyped(text string) (string, error) {
	if !utf8.ValidString(text) {
		return "", fmt.Errorf("%.40q is not UTF-8 text", text)
	}
	return strings.ReplaceAll(text, "\r\n", "\n"), nil
}

func oneLine(text string) (string, error) { return asTyped(strings.Join(strings.Fields(text), " ")) }

func (p *Provider) parsePrice(text string) (string, error) {
	price, err := human.ParseUnits("the price", text, p.escrow.Decimals)
	if err != nil {
		return "", err
	}
	return price.String(), nil
}

// parseEndpoint catches slips. What may be called is for the server to say.
func parseEndpoint(text string) (string, error) {
	if u, err := url.Parse(text); err != nil || u.Host == "" || (u.Scheme != "https" && u.Scheme != "http") {
		return "", errors.New("the endpoint must be a URL that starts with https://")
	}
	return text, nil
}
