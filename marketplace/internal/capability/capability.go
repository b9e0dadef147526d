// Package capability compares the names of what agents say they can do with the names that they serve.
package capability

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// A list keeps at most MaxNames names, of at most maxLength characters each.
const (
	MaxNames  = 1000
	maxLength = 128
)

var (
	hump       = regexp.MustCompile(`([a-z0-9])([A-Z])`)
	separators = regexp.MustCompile(`[\s.:-]+`)
)

// Normalise gives every spelling of a name the same form: getBorrowAPR becomes get_borrow_apr.
func Normalise(name string) string {
	name = strings.TrimSpace(name)
	name = strings.ToValidUTF8(name[:min(len(name), 4*maxLength)], "")
	name = separators.ReplaceAllString(hump.ReplaceAllString(name, "${1}_${2}"), "_")
	kept := slices.DeleteFunc([]rune(strings.ToLower(name)), func(r rune) bool { return unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) })
	return string(kept[:min(len(kept), maxLength)])
}

// Names normalises a list and drops its blanks and repeats, keeping its order.
func Names(names []string) []string {
	var kept []string
	seen := map[string]bool{"": true}
	for _, name := range names {
		if len(kept) == MaxNames {
			break
		}
		if name = Normalise(name); !seen[name] {
			kept, seen[name] = append(kept, name), true
		}
	}
	return kept
}
