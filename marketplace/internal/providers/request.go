package providers

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/remote"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/claims"
	"github.com/hirehall/hirehall/marketplace/internal/listings"
)

// In characters.
const (
	maxName        = 80
	maxCategory    = 40
	maxDescription = 2000
)

var wholeAmount = regexp.MustCompile(`^[0-9]{1,60}$`)

// parse returns the listing that a request asks for, or names every field that is wrong.
func (o *Office) parse(ctx context.Context, claim claims.Claim, r api.ListingRequest) (listings.Listing, error) {
	l := listings.Listing{
		Offer: agents.Offer{
			ChainID: claim.ChainID, AgentID: claim.AgentID, Mode: cmp.Or(agents.Mode(r.Mode), agents.Endpoint),
			SessionKey: claim.SessionKey, Token: o.Desk.Escrow.Token,
		},
		Example: agents.Task{Target: strings.TrimSpace(r.Example.Target), Options: r.Example.Options},
		Listed:  true, Paused: r.Paused, Owner: claim.Owner, Endpoint: strings.TrimSpace(r.Endpoint), AlertURL: strings.TrimSpace(r.AlertURL),
	}
	var mistakes []string
	note := func(field string, err error) {
		if err != nil {
			mistakes = append(mistakes, fmt.Sprintf("%s: %v", field, err))
		}
	}
	var err error
	l.Name, err = plainText(strings.Join(strings.Fields(r.Name), " "), maxName)
	note("name", err)
	l.Category, err = plainText(strings.ToLower(strings.Join(strings.Fields(r.Category), " ")), maxCategory)
	note("category", err)
	l.Description, err = plainText(strings.ReplaceAll(r.Description, "\r\n", "\n"), maxDescription)
	note("description", err)
	l.Price, err = parsePrice(r.Price, o.Desk.Escrow)
	note("price", err)
	l.Provider, err = parseProvider(r.Provider, l.Mode, claim)
	note("provider", err)
	note("endpoint", o.Caller.CheckURL(l.Endpoint))
	if l.AlertURL != "" {
		note("alertUrl", o.Caller.CheckURL(l.AlertURL))
	}
	l.InputSchema, err = remote.ParseSchema(r.InputSchema)
	note("inputSchema", err)
	if err == nil {
		note("example", o.checkExample(ctx, l))
	}
	if mistakes != nil {
		return l, fault.New(fault.Invalid, "invalid_listing", "%s", strings.Join(mistakes, "; "))
	}
	return l, nil
}

// plainText refuses what would hide or reorder the text around it on a page or in a terminal.
func plainText(text string, limit int) (string, error) {
	text = strings.TrimSpace(text)
	odd := slices.IndexFunc([]rune(text), func(r rune) bool {
		return unicode.IsControl(r) && r != '\n' && r != '\t' || r >= '\u202a' && r <= '\u202e' || r >= '\u2066' && r <= '\u2069'
	})
	switch length := utf8.RuneCountInString(text); {
	case length == 0:
		return "", errors.New("it is empty")
	case length > limit:
		return "", fmt.Errorf("it has %d characters, and the limit is %d", length, limit)
	case odd >= 0:
		return "", fmt.Errorf("character %d is the control character %U", odd+1, []rune(text)[odd])
	}
	return text, nil
}

func parsePrice(text string, e *escrow.Escrow) (*big.Int, error) {
	text = strings.TrimSpace(text)
	if price, _ := new(big.Int).SetString(text[:min(len(text), 60)], 10); wholeAmount.MatchString(text) && price.Sign() > 0 {
		return price, nil
	}
	return nil, fmt.Errorf("%.40q is not a whole number above 0 of the token's smallest unit; 1 %s is 1%s", text, e.Symbol, strings.Repeat("0", int(e.Decimals)))
}

func parseProvider(text string, mode agents.Mode, claim claims.Claim) (common.Address, error) {
	var provider common.Address
	if strings.TrimSpace(text) != "" {
		var err error
		if provider, err = chain.ParseAddress(text); err != nil {
			return provider, err
		}
	}
	none := common.Address{}
	switch {
	case mode != agents.Negotiated && provider == none:
		return none, errors.New("name the account that is paid")
	case mode != agents.Negotiated:
		return provider, nil
	case claim.Wallet == none:
		return none, errors.New("the identity has no agent wallet, which is who a negotiated listing pays: set one with setAgentWallet")
	case provider != none && provider != claim.Wallet:
		return none, fmt.Errorf("a negotiated listing pays the identity's agent wallet, %s: name that, or leave it out", claim.Wallet)
	}
	return claim.Wallet, nil
}

// checkExample holds the example to what a buyer's input is held to.
func (o *Office) checkExample(ctx context.Context, l listings.Listing) error {
	description, err := agents.Description(l.Ref(), l.Example)
	if err == nil {
		_, _, err = agents.ParseDescription(description)
	}
	if err != nil {
		return err
	}
	return o.Desk.Listings.Remote(l).Check(ctx, l.Example)
}
