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
	// text is the hash of the item as it came, and settles ties.
	text hash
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
	l, id := listing{r, text}, r.identity()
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

// resources returns one for each URL and tool, in their order. Of a resource's listings, the
// one that would best represent a domain speaks for it, and the others only add their offers.
func (h *haul) resources() (merged []*resource) {
	listings := slices.SortedFunc(maps.Values(h.listings), func(a, b listing) int {
		if order := cmp.Or(strings.Compare(a.URL, b.URL), bytes.Compare(a.Key[:], b.Key[:])); order != 0 {
			return order
		}
		return cmp.Or(a.candidate().compare(b.candidate()), bytes.Compare(a.text[:], b.text[:]))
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

// offersJSON is never null.
func (r *resource) offersJSON() string { return asJSON(append([]x402.Option{}, r.Offers...)) }

func or[T any](value *T, otherwise T) T {
	if value == nil {
		return otherwise
	}
	return *value
}
