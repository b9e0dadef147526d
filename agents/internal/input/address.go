// Package input reads a task's target and options as people type them. Every
// error is an [*agents.Refusal] that names the mistake and shows a good value.
package input

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/contracts/chain"
)

// AddressExample shows the shape of an address.
const AddressExample = "0x1234567890abcdef1234567890abcdef12345678"

const (
	addressLength = len("0x") + 2*common.AddressLength
	hashLength    = len("0x") + 2*common.HashLength
)

var (
	bareHex  = regexp.MustCompile(`^(?i)(?:0x)?([0-9a-f]+)$`)
	hexInURL = regexp.MustCompile(`(?i)\b0x[0-9a-f]{40,}\b`)
	name     = regexp.MustCompile(`^[^/]+\.\pL+$`)
	longHex  = regexp.MustCompile(`(?i)[0-9a-f]{41,}`)

	addressLike = regexp.MustCompile(`(?i)\b0x[0-9a-f]|[0-9a-f]{32}`)
)

// Address finds the one address in a target: in any case, with or without 0x,
// spaces or quotes, or inside an explorer's URL.
func Address(target string) (common.Address, error) {
	text := Clean(target)
	found := hexIn(text)
	switch {
	case text == "":
		return refuseAddress("the target is empty")
	case len(found) == 0 && name.MatchString(text):
		return refuseAddress("%.80q is a name, and names are not looked up", withoutKeys(text))
	case len(found) == 0:
		return refuseAddress("%.80q holds no address", withoutKeys(strings.TrimSpace(target)))
	case len(found) > 1:
		return refuseAddress("the link holds more than one address or hash")
	case len(found[0]) == hashLength:
		return refuseAddress("the target has 64 hex digits, like a transaction hash, and an address has 40")
	case len(found[0]) != addressLength:
		return refuseAddress("the target has %d hex digits, and an address has 40", len(found[0])-len("0x"))
	}
	address, err := chain.ParseAddress(found[0])
	if err != nil {
		return common.Address{}, agents.Refuse("%v", err)
	}
	if address == (common.Address{}) {
		return refuseAddress("the zero address belongs to nobody")
	}
	return address, nil
}

// Clean returns a target without the spaces, zero-width marks and quotes that
// come with pasted text.
func Clean(target string) string {
	return strings.Trim(strings.Map(dropInvisible, target), "\"'`<>“”‘’")
}

// LooksLikeAddress reports whether a target is for [Address] to read or refuse,
// rather than a symbol or a number: it has 0x and a hex digit, or a long run of those.
func LooksLikeAddress(target string) bool { return addressLike.MatchString(Clean(target)) }

// Quote returns typed text fit for a refusal: short, quoted, and without
// anything that may be a private key.
func Quote(text string) string { return fmt.Sprintf("%.40q", withoutKeys(strings.TrimSpace(text))) }

// hexIn returns the distinct hex strings that text offers, each with its 0x.
func hexIn(text string) (found []string) {
	if match := bareHex.FindStringSubmatch(text); match != nil {
		return []string{"0x" + match[1]}
	}
	if !strings.Contains(text, "/") {
		return nil
	}
	for _, hex := range hexInURL.FindAllString(text, -1) {
		if len(found) == 0 || !strings.EqualFold(hex, found[0]) {
			found = append(found, hex)
		}
	}
	return found
}

// withoutKeys keeps a private key that was pasted by mistake out of a refusal.
func withoutKeys(text string) string { return longHex.ReplaceAllString(text, "…") }

// dropInvisible removes spaces, and the zero-width marks that come with pasted text.
func dropInvisible(r rune) rune {
	if unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) {
		return -1
	}
	return r
}

func refuseAddress(format string, args ...any) (common.Address, error) {
	return common.Address{}, agents.Refuse(format+": give an address such as "+AddressExample, args...)
}
