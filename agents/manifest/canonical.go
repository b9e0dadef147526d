package manifest

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
)

// Canonical returns the canonical form of a JSON text: byte for byte what
// CPython gives for
//
//	json.dumps(json.loads(text), sort_keys=True, separators=(",", ":"))
//
// So keys are sorted by code point, the last of a repeated key wins, all but
// printable ASCII is escaped, integers are exact, and other numbers are rounded
// to a float64.
//
// The text is UTF-8, or UTF-16 with a byte order mark. It may nest 1,000 deep
// and hold integers of 4,300 digits, which is CPython's own limit. NaN,
// Infinity and numbers that round to it are refused, since they are not JSON.
// An error gives the line and column.
func Canonical(jsonText []byte) ([]byte, error) {
	value, err := decode(jsonText)
	if err != nil {
		return nil, err
	}
	return standard.append(nil, value), nil
}

// Hash returns the Keccak-256 of the canonical form of a JSON text.
func Hash(jsonText []byte) (common.Hash, error) {
	value, err := decode(jsonText)
	if err != nil {
		return common.Hash{}, err
	}
	return standard.hash(value), nil
}

// A form is a way to write what decode returns.
type form int

const (
	standard form = iota
	// legacy leaves U+007F and above as raw UTF-8. Some early deliverables
	// were hashed so.
	legacy
)

// The characters that have a short escape, and their escapes' letters.
const (
	shortEscaped = "\"\\\b\f\n\r\t"
	shortEscapes = `"\bfnrt`
)

func (f form) hash(value any) common.Hash {
	return crypto.Keccak256Hash(f.append(nil, value))
}

func (f form) append(out []byte, value any) []byte {
	switch value := value.(type) {
	case map[string]any:
		out = append(out, '{')
		for i, key := range slices.Sorted(maps.Keys(value)) {
			if i > 0 {
				out = append(out, ',')
			}
			out = f.append(append(f.appendString(out, key), ':'), value[key])
		}
		return append(out, '}')
	case []any:
		out = append(out, '[')
		for i, item := range value {
			if i > 0 {
				out = append(out, ',')
			}
			out = f.append(out, item)
		}
		return append(out, ']')
	case string:
		return f.appendString(out, value)
	case json.Number:
		return append(out, value...)
	case bool:
		return strconv.AppendBool(out, value)
	default:
		return append(out, "null"...)
	}
}

func (f form) appendString(out []byte, s string) []byte {
	out = append(out, '"')
	for len(s) > 0 {
		r, size := nextCodePoint(s)
		switch short := strings.IndexByte(shortEscaped, s[0]); {
		case short >= 0:
			out = append(out, '\\', shortEscapes[short])
		case r >= ' ' && (r <= '~' || f == legacy && !utf16.IsSurrogate(r)):
			out = append(out, s[:size]...)
		case r > 0xFFFF:
			high, low := utf16.EncodeRune(r)
			out = fmt.Appendf(out, `\u%04x\u%04x`, high, low)
		default:
			out = fmt.Appendf(out, `\u%04x`, r)
		}
		s = s[size:]
	}
	return append(out, '"')
}

// formatFloat writes a float as Python's repr does.
func formatFloat(f float64) string {
	if size := math.Abs(f); size != 0 && (size < 1e-4 || size >= 1e16) {
		return strconv.FormatFloat(f, 'e', -1, 64)
	}
	text := strconv.FormatFloat(f, 'f', -1, 64)
	if !strings.Contains(text, ".") {
		text += ".0"
	}
	return text
}

// appendCodePoint is utf8.AppendRune, except that a lone surrogate gets the
// three bytes that its value calls for (WTF-8). It thus survives, and strings
// still sort by code point.
func appendCodePoint(out []byte, r rune) []byte {
	if utf16.IsSurrogate(r) {
		return append(out, 0xED, 0x80|byte(r>>6)&0x3F, 0x80|byte(r)&0x3F)
	}
	return utf8.AppendRune(out, r)
}

// nextCodePoint undoes appendCodePoint.
func nextCodePoint(s string) (r rune, size int) {
	if len(s) >= 3 && s[0] == 0xED {
		return 0xD000 | rune(s[1]&0x3F)<<6 | rune(s[2]&0x3F), 3
	}
	return utf8.DecodeRuneInString(s)
}
