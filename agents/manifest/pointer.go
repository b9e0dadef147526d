package manifest

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"regexp"
	"strings"
)

var dataURLPrefix = regexp.MustCompile(`(?i)^data:application/json(;charset=utf-8)?;base64,`)

// A Pointer tells a buyer where a manifest is. It travels in the optParams of
// the submit call, and so is public.
type Pointer struct {
	URL string
	// Manifest is the text itself, if it travels too. Like anything fetched
	// from URL, it is only a claim until Verify has passed it.
	Manifest []byte
}

// Encode returns the optParams of submit: canonical JSON with the key
// "deliverable_url" and, unless Manifest is empty, "manifest", its canonical
// form as a string.
func (p Pointer) Encode() ([]byte, error) {
	fields := map[string]string{"deliverable_url": p.URL}
	if len(p.Manifest) > 0 {
		text, err := Canonical(p.Manifest)
		if err != nil {
			return nil, fmt.Errorf("encode the pointer's manifest: %w", err)
		}
		fields["manifest"] = string(text)
	}
	encoded, err := marshal(fields)
	if err != nil {
		return nil, fmt.Errorf("encode the pointer: %w", err)
	}
	return encoded, nil
}

// ParsePointer reads the optParams of a submit, ignoring trailing NUL bytes and
// unknown keys. The manifest comes from the "manifest" key or, failing that,
// from a data:application/json;base64 URL. It is an error if there is neither a
// URL nor a manifest, as when optParams is empty.
func ParsePointer(optParams []byte) (Pointer, error) {
	optParams = bytes.TrimRight(optParams, "\x00")
	if len(optParams) == 0 {
		return Pointer{}, errors.New("optParams is empty")
	}
	document, err := decode(optParams)
	if err != nil {
		return Pointer{}, fmt.Errorf("read optParams: %w", err)
	}
	fields, _ := document.(map[string]any)
	url, _ := fields["deliverable_url"].(string)
	text, _ := fields["manifest"].(string)

	p := Pointer{URL: url}
	switch prefix := dataURLPrefix.FindString(url); {
	case text != "":
		p.Manifest = []byte(text)
	case prefix != "":
		if p.Manifest, err = base64.RawStdEncoding.DecodeString(strings.TrimRight(url[len(prefix):], "=")); err != nil {
			return Pointer{}, fmt.Errorf("read the data URL in optParams: %w", err)
		}
	case url == "":
		return Pointer{}, errors.New("optParams holds no deliverable_url and no manifest")
	}
	return p, nil
}
