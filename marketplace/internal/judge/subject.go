package judge

import (
	"net/url"
	"path"
	"slices"
	"strconv"
	"strings"
)

// A subject is whose an A2A card is. It is empty if none was served.
type subject string

const (
	subjectID           subject = "id"           // a URL of the card has the agent's id
	subjectToken        subject = "token"        // or that of its attributed BAP-578 token
	subjectUnattributed subject = "unattributed" // or that of a token which may be its own
	subjectShared       subject = "shared"       // it has, but others have that card too
	subjectUnnamed      subject = "unnamed"
)

// subjects are in the order of preference, for an agent with several cards or a card with several URLs.
var subjects = []subject{subjectID, subjectToken, subjectUnattributed, subjectShared, subjectUnnamed}

func (s subject) better(other subject) bool {
	return slices.Index(subjects, s) < slices.Index(subjects, other)
}

func (s subject) verified() Truth {
	switch s {
	case subjectID, subjectToken:
		return True
	case subjectShared, subjectUnnamed:
		return False
	}
	return Unknown
}

// bars reports whether the card keeps its agent from the top tier. One that turns on an
// unknown attribution does, as any fleet's agent could claim the token that its card names.
func (s subject) bars() bool { return s != "" && s.verified() != True }

// NamingURLs returns the URLs of its cards that seem to name the agent. [Evidence.Holders] must say who else has them.
func (e *Evidence) NamingURLs() (naming []string) {
	_, cards, _, _ := e.proofs()
	for _, card := range cards {
		for _, link := range card.urls() {
			if e.named(link) != subjectUnnamed {
				naming = append(naming, link)
			}
		}
	}
	return naming
}

func (p proof) urls() []string { return append([]string{p.Found.FetchedURL}, p.Found.CardURLs...) }

// bestCard returns the card with the best claim to be the agent's own. Its skills are then the ones that count.
func (e *Evidence) bestCard(cards []proof) (proof, subject) {
	best, whose := cards[0], subjectUnnamed
	for _, card := range cards {
		for _, link := range card.urls() {
			found := e.named(link)
			if found != subjectUnnamed && e.shared(card, link) {
				found = subjectShared
			}
			if found.better(whose) {
				best, whose = card, found
			}
		}
	}
	return best, whose
}

// named says how a URL's path names the agent, if it does.
func (e *Evidence) named(link string) subject {
	parts, token := segments(link), e.Chain.Bap578
	switch {
	case slices.Contains(parts, strconv.FormatUint(e.ID, 10)):
		return subjectID
	case token == nil || !slices.Contains(parts, token.TokenID):
		return subjectUnnamed
	case TruthOf(token.Attributed) == True:
		return subjectToken
	case token.Attributed == nil && TruthOf(token.Detected) != False:
		return subjectUnattributed
	}
	return subjectUnnamed
}

// shared reports whether a URL that names the agent is a fleet's all the same. Copies by
// strangers leave the same evidence as a fleet does, so enough of them count as one.
func (e *Evidence) shared(card proof, link string) bool {
	holders := 1
	for _, other := range e.Holders[link] {
		if other.ID == e.ID {
			continue
		}
		holders++
		id := strconv.FormatUint(other.ID, 10)
		if other.Owner == e.Owner || slices.ContainsFunc(card.urls(), func(link string) bool { return slices.Contains(segments(link), id) }) {
			return true
		}
	}
	return holders >= Fleet
}

// segments splits a URL's path as a server would read it, so that /7/../card has no 7.
func segments(link string) []string {
	u, err := url.Parse(link)
	if err != nil {
		return nil
	}
	return strings.FieldsFunc(path.Clean("/"+u.EscapedPath()), func(r rune) bool { return r == '/' })
}
