package catalog

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/hirehall/hirehall/marketplace/internal/x402"
)

// A haul is the items of one read. What it gives does not depend on their order, or on repeats.
type haul struct {
	// listings are by identity, and unusable by the hash of their text.
	listings map[hash]listing
	unusable map[hash]bool
	// bytes is about how much text it has taken in to keep.
	bytes int
}

// A listing is one item. A resource can have several, with different payees or methods.
type listing struct {
	*resource
	// id is its identity. text is the hash of the item as it came, and settles a tie of two copies.
	id, text hash
}

func newHaul() *haul { return &haul{listings: map[hash]listing{}, unusable: map[hash]bool{}} }

// distinct is the count that a catalogue's total stands for.
func (h *haul) distinct() int { return len(h.listings) + len(h.unusable) }

// add keeps the newer of two copies of a listing.
func (h *haul) add(item string) {
	text := sha256.Sum256([]byte(item))
	r, ok := parseItem(item)
	if !ok {
		h.unusable[text] = true
		return
	}
	id := r.identity()
	l := listing{r, id, text}
	if old, seen := h.listings[id]; !seen {
		h.listings[id], h.bytes = l, h.bytes+r.size()
	} else if cmp.Or(or(l.UpdatedAt, time.Time{}).Compare(or(old.UpdatedAt, time.Time{})), bytes.Compare(l.text[:], old.text[:])) > 0 {
		h.listings[id], h.bytes = l, h.bytes+r.size()-old.size()
	}
}

// identity is the same for two copies of a listing, even if its price or its figures changed in between.
func (r *resource) identity() hash {
	ways := make([]string, len(r.Offers))
	for i, o := range r.Offers {
		ways[i] = o.Scheme + " " + o.Method + " " + o.Destination()
	}
	slices.Sort(ways)
	return sha256.Sum256([]byte(string(r.Key[:]) + r.Method + "\n" + strings.Join(ways, "\n")))
}

func (r *resource) size() int {
	n := len(r.URL) + len(r.Tool) + len(r.Type) + len(r.Description) + len(r.Method) + len(or(r.Input, ""))
	for _, o := range r.Offers {
		n += len(o.Scheme) + len(o.Method) + len(o.Network) + len(o.Asset) + len(o.PayTo) + len(o.Amount)
	}
	return n
}

// An incumbent is the listing that has been speaking for a representative's resource.
type incumbent struct{ url, method, payTo string }

// resources returns one for each URL and tool, in their order. One of a resource's listings speaks for it, and the others
// only add their offers. That is its incumbent, so that whoever lists a rated URL again changes neither its
// request nor its price. Otherwise it is the one that would best represent a domain. Incumbents are by URL.
func (h *haul) resources(incumbents map[string]incumbent) (merged []*resource) {
	listings := slices.SortedFunc(maps.Values(h.listings), func(a, b listing) int {
		if order := cmp.Or(strings.Compare(a.URL, b.URL), bytes.Compare(a.Key[:], b.Key[:])); order != 0 {
			return order
		}
		first, second, held := a.candidate(), b.candidate(), incumbents[a.URL]
		return cmp.Or(
			trueFirst(first.askable, second.askable), trueFirst(first.method == held.method, second.method == held.method),
			trueFirst(a.pays(held.payTo), b.pays(held.payTo)), first.compare(second), bytes.Compare(a.id[:], b.id[:]),
		)
	})
	for _, l := range listings {
		if len(merged) == 0 || merged[len(merged)-1].Key != l.Key {
			merged = append(merged, l.resource)
			continue
		}
		for _, o := range l.Offers {
			merged[len(merged)-1].offer(o)
		}
	}
	return merged
}

// pays reports whether the first offer is to a payee.
func (r *resource) pays(payee string) bool { return len(r.Offers) > 0 && r.Offers[0].PayTo == payee }

// offersJSON is never null.
func (r *resource) offersJSON() string { return asJSON(append([]x402.Option{}, r.Offers...)) }

func or[T any](value *T, otherwise T) T {
	if value == nil {
		return otherwise
	}
	return *value
}
