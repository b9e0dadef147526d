package probe

import (
	"bytes"
	"cmp"
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/hirehall/hirehall/internal/fetch"
	"github.com/hirehall/hirehall/marketplace/internal/capability"
)

const (
	byteOrderMark = "\uFEFF"
	maxInterfaces = 8
)

// versionNumber keeps a stranger's words out of a version.
var versionNumber = regexp.MustCompile(`^[0-9][0-9.]{0,15}$`)

// A list is the start of a JSON array: one more entry than is kept, to tell whether that is all.
type list [capability.MaxNames + 1]json.RawMessage

func (l *list) overflows() bool { return l[capability.MaxNames] != nil }

// names returns each entry's id, or else its name. An entry may be a bare name.
func (l *list) names(byID bool) (names []string) {
	for _, entry := range l {
		if entry == nil {
			break
		}
		var named struct{ ID, Name string }
		if json.Unmarshal(entry, &named.Name) != nil {
			_ = json.Unmarshal(entry, &named) // a field of another type stays empty
		}
		if byID && strings.TrimSpace(named.ID) != "" {
			named.Name = named.ID
		}
		names = append(names, named.Name)
	}
	return names
}

// parseCard reads an agent card of any version. Unless the outcome is ok, the endpoint is empty.
func parseCard(body []byte) (Endpoint, Outcome) {
	if body = bytes.TrimPrefix(body, []byte(byteOrderMark)); !json.Valid(body) {
		return Endpoint{}, NotJSON
	}
	var card struct {
		ProtocolVersion, URL, AdditionalInterfaces, SupportedInterfaces json.RawMessage
		Skills                                                          list
	}
	_ = json.Unmarshal(body, &card) // a field of another type stays empty
	if !slices.ContainsFunc([]json.RawMessage{card.ProtocolVersion, card.URL, card.AdditionalInterfaces, card.SupportedInterfaces}, given) && card.Skills[0] == nil {
		return Endpoint{}, WrongProtocol
	}
	type address struct{ URL, ProtocolVersion string }
	var own address
	var supported [maxInterfaces]address
	_ = json.Unmarshal(body, &own)
	_ = json.Unmarshal(card.SupportedInterfaces, &supported)

	found := Endpoint{Served: capability.Names(card.Skills.names(true)), ServedUnknown: card.Skills.overflows()}
	for _, i := range append([]address{own}, supported[:]...) {
		found.Version = cmp.Or(found.Version, versionNumber.FindString(strings.TrimSpace(i.ProtocolVersion)))
		if url := storableURL(i.URL); url != "" && !slices.Contains(found.CardURLs, url) {
			found.CardURLs = append(found.CardURLs, url)
		}
	}
	return found, OK
}

func given(value json.RawMessage) bool {
	return !slices.Contains([]string{"", "null", "false", `""`}, string(value))
}

// storableURL returns "" for one that is too long or holds control characters: a cut URL could name another agent.
func storableURL(url string) string {
	if url = strings.ToValidUTF8(strings.TrimSpace(url), "?"); len(url) > fetch.MaxURLBytes || strings.ContainsFunc(url, func(r rune) bool { return !unicode.IsPrint(r) }) {
		return ""
	}
	return url
}
