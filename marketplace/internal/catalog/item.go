package catalog

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"math"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"github.com/hirehall/hirehall/internal/fetch"
	"github.com/hirehall/hirehall/marketplace/internal/crawl"
	"github.com/hirehall/hirehall/marketplace/internal/registration"
	"github.com/hirehall/hirehall/marketplace/internal/x402"
)

// Longer text is cut to these, in characters.
const (
	maxDescription = 500
	maxName        = 128
)

// maxCount is the largest whole number that every reader of JSON holds exactly.
const maxCount = 1<<53 - 1

// A date outside these years is a mistake.
var earliest, latest = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC), time.Date(2200, 1, 1, 0, 0, 0, 0, time.UTC)

type hash = [sha256.Size]byte

// A resource is what is kept of an item. All of it is bounded, and PostgreSQL takes it.
// What the catalogue does not say, or says in a way that cannot be read, is empty or nil.
type resource struct {
	// Key is the hash of the URL and the tool.
	Key                     hash
	URL, Tool, Domain, Type string
	Description, Method     string
	// Input is an [x402.Input] as JSON.
	Input                  *string
	Template               bool
	Version, Calls, Payers *int64
	UpdatedAt              *time.Time
	Offers                 []x402.Option
}

// parseItem reports whether an item can be used, which takes only that it is JSON and names a resource.
func parseItem(text string) (*resource, bool) {
	raw := []byte(text)
	if !json.Valid(raw) {
		return nil, false
	}
	item := gjson.Parse(text)
	name := strings.TrimSpace(item.Get("resource").Str)
	// Part of a URL would be another, so one is kept whole or not at all.
	if name == "" || len(name) > fetch.MaxURLBytes || !printable(name) {
		return nil, false
	}
	name = strings.Clone(name) // or it would keep its whole page in memory
	tool := item.Get("extensions.bazaar.info.input.toolName").Str
	r := &resource{
		Key: sha256.Sum256([]byte(name + "\n" + tool)), URL: name, Tool: registration.OneLine(tool, maxName),
		Type:        strings.ToLower(registration.OneLine(item.Get("type").Str, maxName)),
		Description: registration.OneLine(cmp.Or(item.Get("description").Str, item.Get("accepts.0.description").Str), maxDescription),
		Version:     whole(item.Get("x402Version"), math.MaxInt16), UpdatedAt: date(item.Get("lastUpdated")),
		Calls: whole(item.Get("quality.l30DaysTotalCalls"), maxCount), Payers: whole(item.Get("quality.l30DaysUniquePayers"), maxCount),
	}
	if u, err := url.Parse(name); err == nil {
		r.Domain, r.Template = domainOf(u), isTemplate(u.Path)
	}
	if input := x402.ParseInput(raw); input != nil {
		r.Method, r.Input = input.Method, new(asJSON(input))
	}
	entries := 0
	if accepts := item.Get("accepts"); accepts.IsArray() {
		accepts.ForEach(func(_, entry gjson.Result) bool {
			if offer, ok := x402.ParseOption([]byte(entry.Raw)); ok {
				offer.Asset, offer.PayTo = x402.Address(offer.Asset), x402.Address(offer.PayTo)
				offer.Amount = cmp.Or(strings.TrimLeft(offer.Amount, "0"), "0")
				r.offer(offer)
			}
			entries++
			return entries < x402.MaxOptions
		})
	}
	return r, true
}

// offer adds a way to pay, unless the resource has that one already, at any price, or has its fill.
func (r *resource) offer(o x402.Option) {
	same := func(other x402.Option) bool { return unpriced(other) == unpriced(o) }
	if len(r.Offers) < x402.MaxOptions && !slices.ContainsFunc(r.Offers, same) {
		r.Offers = append(r.Offers, o)
	}
}

func unpriced(o x402.Option) x402.Option {
	o.Amount = ""
	return o
}

func printable(text string) bool {
	return utf8.ValidString(text) && !strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsPrint(r) })
}

// domainOf returns a URL's [crawl.Domain].
// It returns "" for a URL that is no http or https one. So it does for one with a user or a host too long
// to dial: that is never asked, and as a representative would keep a domain from its rating.
func domainOf(u *url.URL) string {
	_, err := strconv.ParseUint(cmp.Or(u.Port(), "0"), 10, 16)
	host, isWeb := crawl.CanonicalHost(u.Hostname()), u.Scheme == "http" || u.Scheme == "https"
	if !isWeb || err != nil || u.User != nil || host == "" || host == crawl.OverlongHost || !printable(u.Hostname()) {
		return ""
	}
	return crawl.Domain(u)
}

func isTemplate(path string) bool {
	return strings.Contains(path, "/:") || strings.ContainsAny(path, "{[")
}

// whole returns a whole number from 0 to most, or nil.
func whole(value gjson.Result, most int64) *int64 {
	if n := value.Num; value.Type == gjson.Number && n >= 0 && n <= float64(most) && n == math.Trunc(n) {
		return new(int64(n))
	}
	return nil
}

// date reads RFC 3339, or seconds or milliseconds since 1970, which in these years cannot be mistaken for each other.
func date(value gjson.Result) *time.Time {
	at, _ := time.Parse(time.RFC3339, value.Str) // anything else is too early
	if n := value.Num; n > 0 && n <= float64(latest.Unix()) {
		at = time.Unix(int64(n), 0)
	} else if n > 0 && n <= float64(latest.UnixMilli()) {
		at = time.UnixMilli(int64(n))
	}
	if at.Before(earliest) || at.After(latest) {
		return nil
	}
	return new(at.UTC())
}

// asJSON is for this package's own types, which always encode.
func asJSON(value any) string {
	text, _ := json.Marshal(value)
	return string(text)
}
