package registration

import (
	"fmt"
	"net/netip"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/hirehall/hirehall/marketplace/api"
)

var bucketAdvice = map[api.Bucket]string{
	api.BucketEmpty:             "The URI is empty. Publish a registration file, and call setAgentURI with its URL.",
	api.BucketUnsupportedScheme: "The URI is in no form that can be read. Start it with https://, ipfs://, ar:// or data:application/json;base64, and compress with nothing but enc=gzip.",
	api.BucketBadURI: "The URI is malformed. After ipfs:// must come a CID, and after ar:// an id of 43 characters. A data: URI needs a comma, and then whole base64 or gzip. " +
		"A URL, and each that it redirects to, needs a host, no user name, and at most 2,048 bytes.",
	api.BucketBlocked:       "The file was not asked for. Serve it from a public address, allow Hirehall in robots.txt, and withdraw any opt-out. If the host asked for a pause, it is tried again after that.",
	api.BucketDNSOrConnFail: "The file's host was not found, or did not take the connection. Check its DNS record, and that its server is running.",
	api.BucketTLSFail:       "The TLS handshake with the file's host failed. Give it a certificate from a public authority that is in date and for this name.",
	api.BucketTimeout:       "The file did not arrive in time. Serve all of it within 30 seconds. If it is on IPFS, pin it.",
	api.BucketHttp4Xx:       "The file's host answered with a 4xx status. Check the path, and answer a plain GET with 200, without a login, a payment or a check for browsers.",
	api.BucketHttp5Xx:       "The file's host answered with a 5xx status. Mend the server or, if the file is on IPFS, pin it.",
	api.BucketHTTPOther:     "The file's host did not answer with 200 within 5 redirects. Set the URI to the file's final URL.",
	api.BucketTooLarge:      "The file is over 2,000,000 bytes once inflated. Link to pictures, and do not embed them.",
	api.BucketNotJSON: "The file is not JSON. Point the URI at the file itself, and not at a page about it. Use straight double quotes, " +
		"with no code fence, comment or trailing comma, and at most 10,000 levels.",
}

// fileFaults are in the order of the rungs that they bar.
var fileFaults = []struct {
	code, text string
	holds      func(r *Reading) bool
}{
	{
		"no_schema", `The file does not say that it is an ERC-8004 registration. Set "type" to "` + schemaTypes[0] + `".`,
		func(r *Reading) bool { return !r.Schema },
	},
	{"no_name", `Give the file a "name" that is text and not blank.`, func(r *Reading) bool { return r.Name == "" }},
	{
		"no_services", `List at least one service, as in "services": [{"name": "A2A", "endpoint": "https://…"}]. An entry without an endpoint does not count.`,
		func(r *Reading) bool { return len(r.Services) == 0 },
	},
	{
		"legacy_endpoints", `Rename "endpoints" to "services". Under the old key the file is not a usable card.`,
		func(r *Reading) bool { return len(r.Services) > 0 && r.Name != "" && !r.Usable },
	},
	{
		"no_protocol", `No service is named "A2A" or "MCP". Add one, since only those can show that the agent itself answers.`,
		func(r *Reading) bool { return len(r.Services) > 0 && !slices.ContainsFunc(r.Services, speaks) },
	},
	{
		"too_many", fmt.Sprintf("Only the first %d services, and the first %d tools and skills in all, are read. Put those that matter first.", maxServices, maxDeclared),
		func(r *Reading) bool { return r.Cut },
	},
	{"no_description", `Add a "description", so that a search can find the agent by what it does.`, func(r *Reading) bool { return r.Description == "" }},
	{
		"not_utf8", "Some characters of the name or the description could not be read. Save the file as UTF-8.",
		func(r *Reading) bool { return strings.ContainsRune(r.Name+r.Description, utf8.RuneError) },
	},
	{
		"inactive", `The file says "active": false. Change that once the agent is running.`,
		func(r *Reading) bool { return r.Active != nil && !*r.Active },
	},
}

// serviceFaults are tried in order, and a service has only the first that holds.
var serviceFaults = []struct {
	code, text string
	holds      func(s api.Service) bool
}{
	{
		"template_left", "a placeholder in braces is left in the endpoint, so it cannot be probed. Write the value out: only the agent's id, as {agentId}, is filled in.",
		func(s api.Service) bool { return meantToAnswer(s) && strings.Contains(s.Endpoint, "{") },
	},
	{
		"generic_host", "the endpoint is on localhost, an example domain or a site that anyone can post to, so it is not probed. Give the agent's own host.",
		func(s api.Service) bool { return meantToAnswer(s) && isGeneric(hostOf(s.Endpoint)) },
	},
	{
		"not_a_url", "the endpoint cannot be probed. Give a whole URL that starts with https://, with no user name and at most 2,048 bytes.",
		func(s api.Service) bool { return meantToAnswer(s) && !s.Probeable },
	},
	{
		"private_address", "the endpoint is at an address that the internet cannot reach. Give a public host.",
		func(s api.Service) bool {
			address, err := netip.ParseAddr(hostOf(s.Endpoint))
			return s.Probeable && err == nil && (address.IsPrivate() || !address.IsGlobalUnicast())
		},
	},
	{
		"nothing_declared", `no tools or skills are declared. List them in "mcpTools" or "a2aSkills": if there are at least 3, and all are served, that counts towards the top tier.`,
		func(s api.Service) bool { return speaks(s) && len(s.Declared) == 0 },
	},
}

func speaks(s api.Service) bool { return s.Kind == kindA2A || s.Kind == kindMCP }

// meantToAnswer leaves out the services that are names, addresses or links to elsewhere.
func meantToAnswer(s api.Service) bool {
	isLink := strings.HasPrefix(s.Endpoint, "/") || hasPrefixFold([]byte(s.Endpoint), "http")
	return speaks(s) || s.Kind == "web" || s.Kind == "x402" || s.Kind == "other" && isLink && !isGeneric(hostOf(s.Endpoint))
}

// Advise says what to fix, the most pressing first, and is never nil. No word of the file is in it:
// a service is named by its place in the reading. The reading is nil if no file was read.
func Advise(bucket api.Bucket, r *Reading) []api.Advice {
	advice := []api.Advice{}
	if text, ok := bucketAdvice[bucket]; ok {
		advice = append(advice, api.Advice{Code: string(bucket), Text: text})
	}
	switch {
	case r == nil:
		return advice
	case r.NotObject:
		return append(advice, api.Advice{Code: "not_object", Text: "The file is JSON, but not an object. Start it with {, and do not wrap it in an array or in quotes."})
	}
	for _, fault := range fileFaults {
		if fault.holds(r) {
			advice = append(advice, api.Advice{Code: fault.code, Text: fault.text})
		}
	}
	advised := make([]bool, len(r.Services))
	for _, fault := range serviceFaults {
		var places []string
		for i, s := range r.Services {
			if !advised[i] && fault.holds(s) {
				places, advised[i] = append(places, strconv.Itoa(i+1)), true
			}
		}
		if len(places) == 1 {
			advice = append(advice, api.Advice{Code: fault.code, Text: "In service " + places[0] + ", " + fault.text})
		} else if len(places) > 1 {
			advice = append(advice, api.Advice{Code: fault.code, Text: "In each of services " + strings.Join(places, ", ") + ", " + fault.text})
		}
	}
	return advice
}
