package registration

import (
	"bytes"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/hirehall/hirehall/marketplace/api"
)

// maxHost is the length of the longest name that DNS allows.
const maxHost = 253

var (
	ipfsID    = regexp.MustCompile(`^(Qm[1-9A-HJ-NP-Za-km-z]{44}|b[a-z2-7]{50,})$`)
	arweaveID = regexp.MustCompile(`^[A-Za-z0-9_-]{43}$`)
)

// Gateways are the base URLs through which files on IPFS and Arweave are fetched, in the order in which they are tried.
type Gateways struct{ IPFS, Arweave []string }

// URLs returns the http and https URLs to try for a [Location]'s URL, in order.
func (g Gateways) URLs(canonical string) []string {
	var gateways []string
	scheme, path, _ := strings.Cut(canonical, "://")
	switch scheme {
	case "ipfs":
		gateways, path = g.IPFS, "ipfs/"+path
	case "ar":
		gateways = g.Arweave
	default:
		return []string{canonical}
	}
	urls := make([]string, len(gateways))
	for i, gateway := range gateways {
		urls[i] = strings.TrimSuffix(gateway, "/") + "/" + path
	}
	return urls
}

// A Location is what a URI says before anything is fetched. It has a Bucket or a URL, and never both.
type Location struct {
	// Bucket is set if the URI alone decides it.
	Bucket api.Bucket
	// Body is what an inline URI decodes to, be it JSON or not. It is nil for any other.
	Body []byte
	// URL is the same for each spelling of a place: https://…, http://…, ipfs://CID/path or ar://ID/path.
	URL string
	// Host is the first to ask, in lower case and without a port. It is empty if there is no gateway to ask.
	Host string
}

// Locate reads the URI of a registration or of a picture. It asks nobody.
func Locate(uri []byte, g Gateways) Location {
	uri = trim(uri)
	switch {
	case len(uri) == 0:
		return Location{Bucket: api.BucketEmpty}
	case startsJSON(uri):
		return Inline(uri)
	case hasPrefixFold(uri, "data:"):
		return decodeData(uri[len("data:"):])
	}
	canonical, known := canonicalURL(uri)
	switch {
	case !known:
		return Location{Bucket: api.BucketUnsupportedScheme}
	case canonical == "":
		return Location{Bucket: api.BucketBadURI}
	}
	location := Location{URL: canonical}
	if urls := g.URLs(canonical); len(urls) > 0 {
		location.Host = hostOf(urls[0])
	}
	return location
}

// canonicalURL reports whether a URI has the form of something to fetch, and returns "" for it if it is malformed.
func canonicalURL(uri []byte) (canonical string, known bool) {
	for _, prefix := range []string{"ipfs://ipfs/", "ipfs://", "/ipfs/"} {
		if hasPrefixFold(uri, prefix) {
			return contentURL("ipfs://", ipfsID, string(uri[len(prefix):])), true
		}
	}
	switch {
	case hasPrefixFold(uri, "ar://"):
		return contentURL("ar://", arweaveID, string(uri[len("ar://"):])), true
	case hasPrefixFold(uri, "https://"), hasPrefixFold(uri, "http://"):
		return webURL(string(uri)), true
	}
	bare := contentURL("ipfs://", ipfsID, string(uri))
	return bare, bare != ""
}

// contentURL drops a query, which cannot change what an id names, and refuses a path that climbs out of its id.
func contentURL(scheme string, form *regexp.Regexp, text string) string {
	if end := strings.IndexAny(text, "?#"); end >= 0 {
		text = text[:end]
	}
	id, path, _ := strings.Cut(text, "/")
	if len(text) > maxURL || !form.MatchString(id) {
		return ""
	}
	path = string(percentDecode([]byte(path)))
	if slices.Contains(strings.Split(path, "/"), "..") {
		return ""
	}
	if path != "" {
		id += "/" + (&url.URL{Path: path}).EscapedPath()
	}
	return withinLimit(scheme + id)
}

// webURL returns the canonical form of an http or https URL, or "" if it is not one that could be asked for.
func webURL(text string) string {
	text, _, _ = strings.Cut(text, "#")
	u, err := url.Parse(withinLimit(text))
	if err != nil || u.Scheme != "https" && u.Scheme != "http" || u.User != nil {
		return ""
	}
	if host := u.Hostname(); host == "" || len(host) > maxHost || OneLine(host, maxHost) != host {
		return ""
	}
	u.Host, u.RawQuery = strings.ToLower(u.Host), escapeRaw(u.RawQuery)
	return withinLimit(u.String())
}

// escapeRaw encodes what [url.URL] leaves in a query although no request may hold it.
func escapeRaw(query string) string {
	var escaped strings.Builder
	for _, b := range []byte(query) {
		if b == ' ' || b >= utf8.RuneSelf {
			fmt.Fprintf(&escaped, "%%%02X", b)
		} else {
			escaped.WriteByte(b)
		}
	}
	return escaped.String()
}

func withinLimit(text string) string {
	if len(text) > maxURL {
		return ""
	}
	return text
}

func hostOf(text string) string {
	u, err := url.Parse(text)
	if err != nil {
		return ""
	}
	return strings.TrimRight(strings.ToLower(u.Hostname()), ".")
}

func hasPrefixFold(text []byte, prefix string) bool {
	return len(text) >= len(prefix) && bytes.EqualFold(text[:len(prefix)], []byte(prefix))
}
