package registration

import (
	"bytes"
	"encoding/json"
	"iter"
	"strings"
	"unicode"

	"github.com/tidwall/gjson"
	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const byteOrderMark = '\uFEFF'

// isPadding reports what gets around a text when it is saved or pasted.
func isPadding(r rune) bool { return unicode.IsSpace(r) || r == byteOrderMark || r == '\u200B' }

func trim(text []byte) []byte { return bytes.TrimFunc(text, isPadding) }

// OneLine returns at most limit characters of valid UTF-8, without those that
// PostgreSQL refuses, or that could disguise the text or what is around it.
func OneLine(text string, limit int) string {
	var line []rune
	gap := false
	for _, r := range text {
		if isPadding(r) || unicode.IsControl(r) || r > unicode.MaxASCII && unicode.Is(unicode.Bidi_Control, r) {
			gap = len(line) > 0
			continue
		}
		if gap {
			line, gap = append(line, ' '), false
		}
		if line = append(line, r); len(line) >= limit {
			return strings.TrimSpace(string(line[:limit]))
		}
	}
	return string(line)
}

// asJSON returns a file as UTF-8, and whether it is one JSON value, at most 10,000 levels deep.
func asJSON(body []byte) ([]byte, bool) {
	if json.Valid(body) {
		return body, true
	}
	text, _, err := transform.Bytes(encoding.BOMOverride(transform.Nop), body)
	text = trim(text)
	return text, err == nil && json.Valid(text)
}

// A value is part of a valid document. It is read where it lies, so that no shape costs more memory than its text.
type value struct{ gjson.Result }

// members yields an object's members in the document's order, and nothing for any other value.
func (v value) members() iter.Seq2[string, value] {
	return func(yield func(string, value) bool) {
		if v.IsObject() {
			v.ForEach(func(key, member gjson.Result) bool { return yield(key.Str, value{member}) })
		}
	}
}

// items yields an array's items, and nothing for any other value.
func (v value) items() iter.Seq[value] {
	return func(yield func(value) bool) {
		if v.IsArray() {
			v.ForEach(func(_, item gjson.Result) bool { return yield(value{item}) })
		}
	}
}

// member takes the last of a repeated key, as most readers of the file will.
func (v value) member(key string) (found value) {
	if v.IsObject() {
		v.ForEach(func(name, member gjson.Result) bool {
			if name.Str == key {
				found = value{member}
			}
			return true
		})
	}
	return found
}

// text returns the first of some members that is a string and not blank, trimmed.
func (v value) text(keys ...string) string {
	for _, key := range keys {
		if text := strings.TrimFunc(v.member(key).Str, isPadding); text != "" {
			return text
		}
	}
	return ""
}

// list returns the first of some members that is an array or an object, and not empty.
func (v value) list(keys ...string) value {
	for _, key := range keys {
		if member := v.member(key); member.Type == gjson.JSON && member.filled() {
			return member
		}
	}
	return value{}
}

// flag returns the first of some members that is true or false.
func (v value) flag(keys ...string) *bool {
	for _, key := range keys {
		if member := v.member(key); member.IsBool() {
			return new(member.Bool())
		}
	}
	return nil
}

// filled is false of null, false, zero, a blank string, and an empty array or object.
func (v value) filled() bool {
	switch v.Type {
	case gjson.String:
		return strings.TrimFunc(v.Str, isPadding) != ""
	case gjson.JSON:
		return strings.TrimSpace(v.Raw[1:len(v.Raw)-1]) != ""
	default:
		return v.Bool()
	}
}
