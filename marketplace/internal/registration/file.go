package registration

import (
	"fmt"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/tidwall/gjson"

	"github.com/hirehall/hirehall/marketplace/internal/capability"
)

const schemaType = "https://eips.ethereum.org/EIPS/eip-8004"

var (
	schemaTypes = []string{schemaType + "#registration-v1", schemaType + "#registration", schemaType, "erc8004:registration"}
	// waysToUse are the keys of which a usable card fills one.
	waysToUse = []string{"url", "endpoint", "serviceEndpoint", "serviceEndpoints", "services", "capabilities", "skills"}
)

// A File is what a registration says to every agent that names it. Its Reading is
// nobody's yet: templates are unfilled, and Schema goes by the type alone.
type File struct {
	Reading
	// Object means that it is a JSON object, and Keys are its first keys, sorted.
	Object bool     `json:"object,omitempty"`
	Keys   []string `json:"keys,omitempty"`
	// Registries are those in which it claims to be registered, in lower case.
	Registries []string `json:"registries,omitempty"`
}

// An Agent is an entry of a registry.
type Agent struct {
	ChainID, ID uint64
	Identity    common.Address
}

// Parse reads a file, or reports that it is not JSON.
func Parse(body []byte) (File, bool) {
	text, ok := asJSON(body)
	if !ok {
		return File{}, false
	}
	document := value{gjson.ParseBytes(trim(text))}
	if !document.IsObject() {
		return File{Reading: Reading{NotObject: true}}, true
	}
	name, declaredType := OneLine(document.text("name"), maxName), document.text("type")
	f := File{Object: true, Keys: keys(document), Registries: registries(document), Reading: Reading{
		Name:           name,
		Description:    OneLine(document.text("description"), maxDescription),
		Usable:         name != "" && slices.ContainsFunc(waysToUse, func(key string) bool { return document.member(key).filled() }),
		Schema:         slices.ContainsFunc(schemaTypes, func(t string) bool { return strings.EqualFold(t, declaredType) }),
		Active:         document.flag("active"),
		X402Support:    document.flag("x402Support", "x402support"),
		SupportedTrust: supportedTrust(document),
		Image:          mediaURI(document.text("image", "iconUrl")),
		Animation:      mediaURI(document.text("animation_url")),
		Has3DModel:     document.member("properties").member("has_3d_model").Type == gjson.True,
	}}
	f.Services, f.Cut = services(document)
	f.Labels = f.labels(document)
	return f, true
}

// For returns what the file says of one agent.
func (f File) For(a Agent) Reading {
	r := f.Reading
	if !r.Schema {
		r.Schema = slices.Contains(f.Registries, fmt.Sprintf("eip155:%d:%#x", a.ChainID, a.Identity.Bytes()))
	}
	r.Services = slices.Clone(f.Services)
	for i := range r.Services {
		fill(&r.Services[i], a.ID)
	}
	return r
}

// words is a short list of short texts, with no blank or repeat.
type words []string

// add reports whether there is room for more.
func (w *words) add(text string) bool {
	if text = OneLine(text, maxWord); text != "" && !slices.Contains(*w, text) {
		*w = append(*w, text)
	}
	return len(*w) < maxWords
}

func keys(document value) []string {
	var found words
	for key := range document.members() {
		if !found.add(key) {
			break
		}
	}
	slices.Sort(found)
	return found
}

func registries(document value) []string {
	var found words
	for entry := range document.member("registrations").items() {
		if !found.add(strings.ToLower(entry.text("agentRegistry"))) {
			break
		}
	}
	return found
}

func supportedTrust(document value) []string {
	var found words
	for model := range document.list("supportedTrust", "supportedTrusts").items() {
		if !found.add(model.Str) {
			break
		}
	}
	return found
}

// mediaURI drops a URI that is over its limit, since the start of one leads nowhere.
func mediaURI(uri string) string {
	limit := maxURL
	if hasPrefixFold([]byte(uri), "data:") {
		limit = maxInlineMedia
	}
	if uri = OneLine(uri, limit+1); len(uri) > limit {
		return ""
	}
	return uri
}

// labels takes the shorter lists first, so that a long one crowds none out.
func (f File) labels(document value) []string {
	var labels []string
	add := func(texts ...string) {
		for _, text := range texts {
			if text != "" && len(labels) < 4*capability.MaxNames { // with room for repeats
				labels = append(labels, text)
			}
		}
	}
	for attribute := range document.member("attributes").items() {
		if strings.EqualFold(attribute.text("trait_type"), "category") {
			add(attribute.text("value"))
		}
	}
	for _, service := range f.Services {
		add(service.Name)
	}
	for _, service := range f.Services {
		add(service.Declared...)
	}
	addSkills := func(skills value) {
		for skill := range skills.items() {
			add(skill.Str, skill.text("id"), skill.text("name"))
			if tags := skill.list("tags"); tags.Exists() {
				for tag := range tags.items() {
					add(tag.Str)
				}
			}
		}
	}
	addSkills(document.member("skills"))
	for _, entry := range entries(document) {
		addSkills(entry.member("a2aSkills"))
	}
	return capability.Names(labels)
}
