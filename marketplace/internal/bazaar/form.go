package bazaar

import (
	"net/url"
	"strconv"
	"strings"

	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/marketplace/internal/crawl"
	"github.com/hirehall/hirehall/marketplace/internal/export"
)

// A form reads a request's parameters, and keeps the first refusal.
type form struct{ err error }

// text returns a parameter without the spaces around it, or "" if it is left out.
func (f *form) text(name string, value *string) string {
	if value == nil || f.err != nil {
		return ""
	}
	if !isText(*value) {
		f.err = fault.New(fault.Invalid, "invalid_request", "parameter %q: it must be UTF-8 text with no NUL in it", name)
		return ""
	}
	return strings.TrimSpace(*value)
}

// domain takes one in any case, or a URL on it, and returns it as it is stored.
func (f *form) domain(name string, value *string) string {
	text := strings.ToLower(f.text(name, value))
	if text == "" {
		return ""
	}
	scheme, rest, isURL := strings.Cut(text, "://")
	if !isURL || strings.ContainsAny(scheme, "/?#") {
		scheme, rest = "", text
	}
	// Only the host is parsed, so a template's path is no obstacle.
	if end := strings.IndexAny(rest, "/?#"); end >= 0 {
		rest = rest[:end]
	}
	u, err := url.Parse("//" + rest)
	if err != nil || strings.Trim(u.Hostname(), ".") == "" || !isText(u.Host) {
		f.err = fault.New(fault.Invalid, "invalid_domain", "%.80q is neither a domain, such as api.example.org, nor a URL on one", *value)
		return ""
	}
	u.Scheme = scheme
	return crawl.Domain(u)
}

// isText reports whether PostgreSQL would take it.
func isText(text string) bool { return string(export.Clean(text)) == text }

// cutNumber takes the number from the front of a cursor such as 7_rest.
func cutNumber(cursor string, bits int) (number int64, rest string, err error) {
	digits, rest, found := strings.Cut(cursor, "_")
	n, err := strconv.ParseUint(digits, 10, bits)
	if err != nil || !found || !isText(rest) {
		return 0, "", fault.ErrCursor
	}
	return int64(n), rest, nil
}
