package x402

import (
	"bytes"
	"encoding/json"
	"strings"
	"unicode"
)

// maxText bounds a name, an address or an amount, in bytes. The largest amount of an EVM token has 78 digits.
const maxText = 256

// An object is a stranger's JSON object, of which one odd field spoils no other. A nil one has no fields.
type object map[string]json.RawMessage

// objectOf returns nil unless text is a JSON object.
func objectOf(text []byte) (o object) {
	if json.Unmarshal(bytes.TrimPrefix(text, []byte("\uFEFF")), &o) != nil {
		return nil
	}
	return o
}

// has reports whether all of the fields are there. An empty one is, and a null one is not.
func (o object) has(names ...string) bool {
	for _, name := range names {
		if o[name] == nil || string(o[name]) == "null" {
			return false
		}
	}
	return true
}

func (o object) object(name string) object { return objectOf(o[name]) }

func (o object) number(name string) (n float64) {
	_ = json.Unmarshal(o[name], &n) // anything else reads as 0
	return n
}

func (o object) string(name string) (s string) {
	_ = json.Unmarshal(o[name], &s) // anything else reads as ""
	return strings.TrimSpace(s)
}

// text is a string that is fit to keep. One that is not reads as "", since part of an address or an amount would be another.
func (o object) text(name string) string {
	s := o.string(name)
	if len(s) > maxText || strings.ContainsFunc(s, func(r rune) bool { return !unicode.IsPrint(r) }) {
		return ""
	}
	return s
}

// accepts has a nil for each entry that is no object.
func (o object) accepts() (entries []object) {
	var first [MaxOptions]json.RawMessage
	_ = json.Unmarshal(o["accepts"], &first) // anything else has no entries
	for _, entry := range first {
		if entry != nil {
			entries = append(entries, objectOf(entry))
		}
	}
	return entries
}
