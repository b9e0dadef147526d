package provider

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"reflect"
	"strings"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/keyfile"
	"github.com/hirehall/hirehall/marketplace/api"
)

// list brings the listing, and the secret's file, up to date. request is where a first listing starts from.
func (p *Provider) list(ctx context.Context, details Details, request api.ListingRequest) (listing api.Listing, err error) {
	ref := p.memory.Agent
	settings, err := p.server.Settings(ctx, p.token, ref)
	if err == nil {
		request = settings
		request.Example.Options = maps.Clone(settings.Example.Options)
		listing, err = p.server.Listing(ctx, ref)
	}
	if err != nil && !isNotFound(err) {
		return listing, err
	}
	if err := p.fill(ctx, details, &request); err != nil {
		return listing, err
	}
	negotiated := request.Mode == api.ListingRequestModeNegotiated
	if account := addressOf(p.key).Hex(); !negotiated && !strings.EqualFold(request.Provider, account) {
		if request.Provider != "" {
			if err := p.agree(ctx, fmt.Sprintf("The listing pays %s. Have it pay this key's %s from now on?", request.Provider, account)); err != nil {
				return listing, err
			}
		}
		request.Provider = account
	}
	if negotiated && !sameJSON(request, settings) {
		request.Provider = "" // the identity's agent wallet, whoever that is now
	}

	if !listing.Listed || !sameJSON(request, settings) {
		if listing, err = p.server.Put(ctx, p.token, ref, request); err != nil {
			return listing, err
		}
		p.con.Progressf("Listed %q at %s a job.", listing.Name, p.tokens(listing.Price))
	}
	switch saved, _ := os.Stat(p.path(secretName)); {
	case negotiated && request.AlertURL == "": // nothing is signed with it
		return listing, nil
	case listing.WebhookSecret != nil:
		return listing, p.saveSecret(listing)
	case p.memory.SecretSaved && saved != nil && saved.Size() > 0:
		return listing, nil
	}
	p.con.Progressf("%s does not have the listing's webhook secret, and the server shows one only once.", p.path(secretName))
	return p.rotateSecret(ctx)
}

// sameJSON ignores the order of keys, and how an absence of options is written.
func sameJSON(a, b api.ListingRequest) bool {
	plain := func(r api.ListingRequest) (value any) {
		if len(r.Example.Options) == 0 {
			r.Example.Options = nil
		}
		text, _ := json.Marshal(r) // its raw parts have been parsed
		decoder := json.NewDecoder(bytes.NewReader(text))
		decoder.UseNumber()
		_ = decoder.Decode(&value)
		return value
	}
	return reflect.DeepEqual(plain(a), plain(b))
}

func (p *Provider) rotateSecret(ctx context.Context) (api.Listing, error) {
	if err := p.agree(ctx, "Replace the secret? Calls fail until the endpoint has the new one."); err != nil {
		return api.Listing{}, err
	}
	p.memory.SecretSaved = false
	if err := p.remember(); err != nil {
		return api.Listing{}, err
	}
	listing, err := p.server.RotateSecret(ctx, p.token, p.memory.Agent)
	if err != nil {
		return listing, err
	}
	return listing, p.saveSecret(listing)
}

func (p *Provider) saveSecret(listing api.Listing) error {
	if listing.WebhookSecret == nil {
		return errors.New("the server's answer has no webhook secret")
	}
	if err := keyfile.Save(p.path(secretName), []byte(*listing.WebhookSecret+"\n"), os.Rename); err != nil {
		return err
	}
	p.con.Progressf("Wrote the webhook secret to %s. Your endpoint needs it.", p.path(secretName))
	p.memory.SecretSaved = true
	return p.remember()
}

func (p *Provider) test(ctx context.Context) (api.TestCall, error) {
	p.con.Progressf("Testing the endpoint.")
	call, err := p.server.Test(ctx, p.token, p.memory.Agent)
	switch {
	case err != nil:
	case call.Passed:
		p.con.Printf("The test passed in %d ms: %s.", call.LatencyMs, reason(&call.Detail))
	default:
		p.con.Printf("The test failed: %s. Mend that, then run `%s`.", reason(&call.Detail), p.command("test"))
	}
	return call, err
}

// manage readies a command that needs the owner's token.
func (p *Provider) manage(ctx context.Context) error {
	if err := p.resume(ctx); err != nil {
		return err
	}
	return p.claim(ctx)
}

// Test has the server call the endpoint with the example.
func (p *Provider) Test(ctx context.Context) (passed bool, err error) {
	if err := p.manage(ctx); err != nil {
		return false, err
	}
	call, err := p.test(ctx)
	if err != nil {
		return false, err
	}
	if call.Content != nil {
		p.con.Printf("  %s", *call.Content)
	}
	return call.Passed, p.con.Document(call)
}

// Pause stops new hires, or with false allows them again.
func (p *Provider) Pause(ctx context.Context, paused bool) error {
	if err := p.manage(ctx); err != nil {
		return err
	}
	request, err := p.server.Settings(ctx, p.token, p.memory.Agent)
	if err != nil {
		return err
	}
	listing, err := p.server.Listing(ctx, p.memory.Agent)
	switch {
	case err != nil:
		return err
	case !listing.Listed && paused: // a PUT would list it again
	case request.Paused != paused || !listing.Listed:
		request.Paused = paused
		if listing, err = p.server.Put(ctx, p.token, p.memory.Agent, request); err != nil {
			return err
		}
	}
	p.showVerdict(listing)
	return p.con.Document(listing)
}

// Unlist takes the agent off the marketplace.
func (p *Provider) Unlist(ctx context.Context) error {
	if err := p.manage(ctx); err != nil {
		return err
	}
	listing, err := p.server.Unlist(ctx, p.token, p.memory.Agent)
	if err != nil {
		return err
	}
	p.con.Printf("Unlisted %s. Jobs in progress are still delivered, and a session stays until you revoke it.", listing.Ref)
	return p.con.Document(listing)
}

// RotateSecret replaces the webhook secret, in the server and in the folder.
func (p *Provider) RotateSecret(ctx context.Context) error {
	if err := p.manage(ctx); err != nil {
		return err
	}
	if _, err := p.rotateSecret(ctx); err != nil {
		return err
	}
	p.con.Printf("Once the endpoint has the new secret, `%s` makes the agent hireable again.", p.command("test"))
	return p.con.Document(map[string]string{"agent": p.memory.Agent, "secretFile": p.path(secretName)})
}
