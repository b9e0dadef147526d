package registration

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/hex"
	"io"
	"strings"

	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/probe"
)

// Inline returns the location of a file that is already at hand.
func Inline(body []byte) Location {
	if len(body) > probe.MaxBytes {
		return Location{Bucket: api.BucketTooLarge}
	}
	if _, ok := asJSON(body); !ok {
		return Location{Bucket: api.BucketNotJSON, Body: body}
	}
	return Location{Bucket: api.BucketOkJSON, Body: body}
}

// decodeData reads what follows "data:", whatever its media type.
func decodeData(text []byte) Location {
	meta, payload, hasComma := bytes.Cut(text, []byte(","))
	var isBase64, isGzip bool
	for parameter := range strings.SplitSeq(strings.ToLower(string(meta)), ";") {
		switch parameter = strings.TrimSpace(parameter); {
		case parameter == "base64":
			isBase64 = true
		case parameter == "enc=gzip":
			isGzip = true
		case strings.HasPrefix(parameter, "enc="):
			return Location{Bucket: api.BucketUnsupportedScheme}
		}
	}
	if !hasComma {
		return Location{Bucket: api.BucketBadURI}
	}
	if !isBase64 || startsJSON(trim(payload)) { // some say base64, and encode nothing
		if _, ok := asJSON(payload); !ok {
			payload = percentDecode(payload)
		}
		return Inline(payload)
	}
	body, err := decodeBase64(payload)
	if err == nil && isGzip {
		body, err = inflate(body)
	}
	if err != nil {
		return Location{Bucket: api.BucketBadURI}
	}
	return Inline(body)
}

// decodeBase64 takes either alphabet, with or without padding and line breaks.
func decodeBase64(payload []byte) ([]byte, error) {
	digits := percentDecode(payload)
	kept := digits[:0]
	for _, digit := range digits {
		switch digit {
		case ' ', '\t', '\r', '\n':
		case '-':
			kept = append(kept, '+')
		case '_':
			kept = append(kept, '/')
		default:
			kept = append(kept, digit)
		}
	}
	return base64.RawStdEncoding.AppendDecode([]byte{}, bytes.TrimRight(kept, "="))
}

// inflate stops one byte past the limit.
func inflate(packed []byte) ([]byte, error) {
	reader, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(io.LimitReader(reader, probe.MaxBytes+1))
}

// percentDecode returns a copy. As in a browser, a % that starts no escape stays.
func percentDecode(text []byte) []byte {
	decoded := make([]byte, 0, len(text))
	for i := 0; i < len(text); i++ {
		if text[i] == '%' && i+2 < len(text) {
			if longer, err := hex.AppendDecode(decoded, text[i+1:i+3]); err == nil {
				decoded, i = longer, i+2
				continue
			}
		}
		decoded = append(decoded, text[i])
	}
	return decoded
}

func startsJSON(text []byte) bool { return len(text) > 0 && (text[0] == '{' || text[0] == '[') }
