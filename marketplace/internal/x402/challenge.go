// Package x402 reads what a paid endpoint asks for: the challenge of a 402 answer,
// in both versions of the protocol, and the parts of it that catalogues repeat.
// It makes no request. Whatever it returns is bounded, and can be stored as JSON in PostgreSQL.
package x402

import (
	"encoding/base64"
	"net/http"
	"strings"
)

// MaxOptions is how many entries of accepts are read.
const MaxOptions = 64

// A Carrier is the part of an answer that held the challenge.
type Carrier string

// Version 1 belongs in the body, and version 2 in the header.
const (
	InBody   Carrier = "body"
	InHeader Carrier = "header"
)

// A Challenge is what an answer asks to be paid. The zero value is an answer that asks nothing.
type Challenge struct {
	// Valid means that a client could pay: the version is known, and there is an option.
	Valid bool `json:"valid"`
	// Version is 1 or 2, or 0 for any other.
	Version int     `json:"version,omitempty"`
	Carrier Carrier `json:"carrier,omitempty"`
	// Options are the entries of accepts that could be paid, in their order.
	Options []Option `json:"options,omitempty"`
	Input   *Input   `json:"input,omitempty"`
	// Quality is judged only if the challenge is valid.
	Quality Quality `json:"quality,omitzero"`
}

// Parse reads the answer to an unpaid request for the URL probed. The challenge is
// the header's if that holds a JSON object, and only otherwise the body's.
func Parse(probed string, status int, header http.Header, body []byte) Challenge {
	if status != http.StatusPaymentRequired {
		return Challenge{}
	}
	c, document := Challenge{Carrier: InHeader}, objectOf(decode(header.Get("Payment-Required")))
	if document == nil {
		c.Carrier, document = InBody, objectOf(body)
	}
	if document == nil {
		return Challenge{}
	}
	if version := document.number("x402Version"); version == 1 || version == 2 {
		c.Version = int(version)
	}
	entries := document.accepts()
	for _, entry := range entries {
		if option, ok := optionOf(entry); ok {
			c.Options = append(c.Options, option)
		}
	}
	c.Input = inputOf(document, entries)
	if c.Valid = c.Version != 0 && len(c.Options) > 0; c.Valid {
		c.Quality = c.assess(probed, document, entries)
	}
	return c
}

var standardAlphabet = strings.NewReplacer("-", "+", "_", "/")

// decode takes base64 in either alphabet, padded or not. It returns nil for anything else.
func decode(text string) []byte {
	decoded, err := base64.RawStdEncoding.DecodeString(standardAlphabet.Replace(strings.TrimRight(strings.TrimSpace(text), "=")))
	if err != nil {
		return nil
	}
	return decoded
}
