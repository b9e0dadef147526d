package manifest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

const (
	maxDepth         = 1000
	maxIntegerDigits = 4300
)

var numberSyntax = regexp.MustCompile(`^-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][-+]?[0-9]+)?$`)

// decode reads a JSON text as CPython does, into nil, bool, string, json.Number
// in canonical spelling, []any and map[string]any. The standard library's
// decoder will not do: it replaces lone surrogates and invalid UTF-8.
func decode(jsonText []byte) (any, error) {
	text, err := toUTF8(jsonText)
	if err != nil {
		return nil, err
	}
	d := &decoder{text: text}
	value, err := d.value(0)
	if err != nil {
		return nil, err
	}
	if d.skipSpace(); d.pos < len(d.text) {
		return nil, d.expected("the end of the text")
	}
	return value, nil
}

type decoder struct {
	text []byte
	pos  int
}

func (d *decoder) value(depth int) (any, error) {
	d.skipSpace()
	switch {
	case depth == maxDepth && (d.at("{") || d.at("[")):
		return nil, d.errorf("nested more than %d deep", maxDepth)
	case d.take("{"):
		return d.object(depth + 1)
	case d.take("["):
		return d.array(depth + 1)
	case d.take(`"`):
		return d.string()
	case d.take("true"):
		return true, nil
	case d.take("false"):
		return false, nil
	case d.take("null"):
		return nil, nil
	case d.at("NaN") || d.at("Infinity") || d.at("-Infinity"):
		return nil, d.errorf("NaN and Infinity are not JSON")
	default:
		return d.number()
	}
}

func (d *decoder) object(depth int) (map[string]any, error) {
	object := map[string]any{}
	for !d.punctuation("}") {
		if len(object) > 0 && !d.punctuation(",") {
			return nil, d.expected(`',' or '}'`)
		}
		if !d.punctuation(`"`) {
			return nil, d.expected("a key in double quotes")
		}
		key, err := d.string()
		if err != nil {
			return nil, err
		}
		if !d.punctuation(":") {
			return nil, d.expected("':'")
		}
		if object[key], err = d.value(depth); err != nil {
			return nil, err
		}
	}
	return object, nil
}

func (d *decoder) array(depth int) ([]any, error) {
	array := []any{}
	for !d.punctuation("]") {
		if len(array) > 0 && !d.punctuation(",") {
			return nil, d.expected("',' or ']'")
		}
		item, err := d.value(depth)
		if err != nil {
			return nil, err
		}
		array = append(array, item)
	}
	return array, nil
}

// string reads what follows an opening quote.
func (d *decoder) string() (string, error) {
	var s []byte
	for !d.take(`"`) {
		r, size := utf8.DecodeRune(d.text[d.pos:])
		switch {
		case r == utf8.RuneError && size <= 1:
			return "", d.expected("a closing quote")
		case r < ' ':
			return "", d.errorf("a string holds the control character %q, which must be escaped", r)
		case r == '\\':
			if r, size = unescape(d.text[d.pos:]); size == 0 {
				return "", d.errorf(`invalid escape: a backslash starts one of \" \\ \/ \b \f \n \r \t \uXXXX`)
			}
		}
		s = appendCodePoint(s, r)
		d.pos += size
	}
	return string(s), nil
}

// unescape reads the escape that text starts with, joining a surrogate pair.
// The size is 0 if the escape is invalid.
func unescape(text []byte) (r rune, size int) {
	if unit, ok := codeUnit(text); ok {
		next, _ := codeUnit(text[6:])
		if pair := utf16.DecodeRune(unit, next); pair != utf8.RuneError {
			return pair, 12
		}
		return unit, 6
	}
	if len(text) >= 2 {
		if i := strings.IndexByte(shortEscapes+"/", text[1]); i >= 0 {
			return rune((shortEscaped + "/")[i]), 2
		}
	}
	return 0, 0
}

// codeUnit reads a \uXXXX.
func codeUnit(text []byte) (rune, bool) {
	if len(text) < 6 || string(text[:2]) != `\u` {
		return 0, false
	}
	unit, err := strconv.ParseUint(string(text[2:6]), 16, 16)
	return rune(unit), err == nil
}

func (d *decoder) number() (json.Number, error) {
	rest := d.text[d.pos:]
	token := string(rest[:len(rest)-len(bytes.TrimLeft(rest, "0123456789+-.eE"))])
	spelling := token
	switch {
	case token == "" || token[0] == 'e' || token[0] == 'E':
		return "", d.expected("a value")
	case !numberSyntax.MatchString(token):
		return "", d.errorf("%.30q is not a JSON number", token)
	case strings.ContainsAny(token, ".eE"):
		f, err := strconv.ParseFloat(token, 64)
		if err != nil {
			return "", d.errorf("the number is too large for a 64-bit float")
		}
		spelling = formatFloat(f)
	case len(strings.TrimPrefix(token, "-")) > maxIntegerDigits:
		return "", d.errorf("the integer has more than %d digits", maxIntegerDigits)
	case token == "-0":
		spelling = "0"
	}
	d.pos += len(token)
	return json.Number(spelling), nil
}

func (d *decoder) at(s string) bool {
	return len(d.text)-d.pos >= len(s) && string(d.text[d.pos:d.pos+len(s)]) == s
}

// take moves past s if that comes next.
func (d *decoder) take(s string) bool {
	found := d.at(s)
	if found {
		d.pos += len(s)
	}
	return found
}

// punctuation moves past any white space, and then takes s.
func (d *decoder) punctuation(s string) bool {
	d.skipSpace()
	return d.take(s)
}

func (d *decoder) skipSpace() {
	d.pos = len(d.text) - len(bytes.TrimLeft(d.text[d.pos:], " \t\r\n"))
}

func (d *decoder) expected(what string) error {
	switch r, size := utf8.DecodeRune(d.text[d.pos:]); {
	case size == 0:
		return d.errorf("expected %s, but the text ends", what)
	case r == utf8.RuneError && size == 1:
		return d.errorf("invalid UTF-8 (byte 0x%02x): save the text as UTF-8", d.text[d.pos])
	case r == 0:
		return d.errorf("expected %s, found a NUL byte: save the text as UTF-8", what)
	default:
		return d.errorf("expected %s, found %q", what, r)
	}
}

// errorf counts columns in characters, as editors do.
func (d *decoder) errorf(format string, args ...any) error {
	before := d.text[:d.pos]
	line := 1 + bytes.Count(before, []byte("\n"))
	column := 1 + utf8.RuneCount(before[bytes.LastIndexByte(before, '\n')+1:])
	return fmt.Errorf("invalid JSON at line %d, column %d: %s", line, column, fmt.Sprintf(format, args...))
}
