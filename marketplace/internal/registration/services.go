package registration

import (
	"cmp"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/capability"
)

const (
	kindA2A = "a2a"
	kindMCP = "mcp"
)

var (
	kinds = map[string]string{
		kindA2A: kindA2A, kindMCP: kindMCP, "x402": "x402", "oasf": "oasf", "bap578": "bap578", "ens": "ens", "did": "did", "email": "email",
		"web": "web", "website": "web", "agentwallet": "agentwallet", "wallet": "agentwallet",
	}
	idTemplate = regexp.MustCompile(`(?i)\{(agent_?id|token_?id|id)\}`)
	// genericHosts and their subdomains answer whether an agent exists or not.
	genericHosts = []string{
		"github.com", "raw.githubusercontent.com", "gitlab.com", "x.com", "twitter.com", "t.me", "discord.com", "discord.gg", "facebook.com",
		"ipfs.io", "dweb.link", "gateway.pinata.cloud", "arweave.net", "eips.ethereum.org", "example.com", "example.org", "localhost",
	}
)

// entries yields a file's services as written, each with the key that it is under, if it is in an object.
func entries(document value) iter.Seq2[string, value] {
	return func(yield func(string, value) bool) {
		list := document.list("services", "endpoints")
		for entry := range list.items() {
			if !yield("", entry) {
				return
			}
		}
		for name, member := range list.members() {
			if !member.IsArray() && !yield(name, member) {
				return
			}
			for entry := range member.items() {
				if !yield(name, entry) {
					return
				}
			}
		}
	}
}

// services leaves templates for [fill]. Until then, Probeable says only that an endpoint is kept just as it was written.
func services(document value) (found []api.Service, cut bool) {
	room := maxDeclared
	skills, moreSkills := declared(document.member("skills"), kindA2A) // once, however many services fall back on them
	for key, entry := range entries(document) {
		written := cmp.Or(strings.TrimFunc(entry.Str, isPadding), entry.text("endpoint", "serviceEndpoint", "url", "uri"))
		endpoint := bounded(OneLine(written, maxURL))
		if endpoint == "" {
			continue
		}
		if len(found) == maxServices {
			return found, true
		}
		s := api.Service{Endpoint: endpoint, Probeable: endpoint == written}
		s.Name = cmp.Or(OneLine(key, maxWord), OneLine(entry.text("name", "type", "id"), maxWord))
		s.Kind = cmp.Or(kinds[strings.ToLower(s.Name)], "other")

		var names []string
		var more bool
		switch s.Kind {
		case kindMCP:
			names, more = declared(entry.list("mcpTools", "tools"), kindMCP)
		case kindA2A:
			names, more = skills, moreSkills
			if own := entry.list("a2aSkills"); own.Exists() {
				names, more = declared(own, kindA2A)
			}
		}
		s.Declared = append([]string{}, names[:min(len(names), room)]...)
		found, room, cut = append(found, s), room-len(s.Declared), cut || more || len(names) > room
	}
	return found, cut
}

// declared returns the names of a list's first tools or skills, and whether it has more.
func declared(list value, kind string) (names []string, more bool) {
	keys := []string{"id", "name"}
	if kind == kindMCP { // a tool is called by its name
		slices.Reverse(keys)
	}
	for item := range list.items() {
		if more = len(names) == maxDeclared; more {
			break
		}
		names = append(names, cmp.Or(item.Str, item.text(keys...)))
	}
	return capability.Names(names), more
}

// fill makes a file's service one agent's.
func fill(s *api.Service, id uint64) {
	filled := idTemplate.ReplaceAllLiteralString(s.Endpoint, strconv.FormatUint(id, 10))
	s.Endpoint = bounded(filled)
	s.Probeable = s.Probeable && !strings.Contains(filled, "{") && webURL(filled) != "" && !isGeneric(hostOf(filled)) && s.Endpoint == filled
}

func bounded(endpoint string) string {
	return strings.ToValidUTF8(endpoint[:min(len(endpoint), maxURL)], "")
}

func isGeneric(host string) bool {
	return slices.ContainsFunc(genericHosts, func(generic string) bool {
		rest, ok := strings.CutSuffix(host, generic)
		return ok && (rest == "" || strings.HasSuffix(rest, "."))
	})
}
