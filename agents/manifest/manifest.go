// Package manifest writes, reads and verifies the deliverable of an ERC-8183
// job: a JSON document, the manifest, whose hash the provider puts on chain.
//
// The hash is the Keccak-256 of the document's canonical form, which is that of
// the BNB agent SDK for Python. The package touches no chain and no database.
package manifest

import (
	"encoding/json"
	"errors"
	"fmt"
	"strconv"

	"github.com/ethereum/go-ethereum/common"
)

const version = 1

// A Manifest is the result of a job, bound to that job.
type Manifest struct {
	JobID, ChainID uint64
	Contracts      Contracts
	// Content is the result. It is opaque: JSON in it is not made canonical.
	Content     string
	ContentType string
	// Metadata is anything that encoding/json can write. The SDKs for Python
	// and TypeScript hash it alike only if it has no fraction, no integer
	// beyond 2^53 and no key that is a number, so give amounts as strings.
	Metadata map[string]any
}

// Contracts are the escrow contracts of a job.
type Contracts struct {
	Commerce, Router, Policy common.Address
}

// Encode returns the manifest's canonical bytes, which are those to hash. Text
// that is not valid UTF-8 is an error.
func (m Manifest) Encode() ([]byte, error) {
	if m.Metadata == nil {
		m.Metadata = map[string]any{}
	}
	encoded, err := marshal(map[string]any{
		"version":  version,
		"job_id":   m.JobID,
		"chain_id": m.ChainID,
		"contracts": map[string]string{
			"commerce": m.Contracts.Commerce.Hex(),
			"router":   m.Contracts.Router.Hex(),
			"policy":   m.Contracts.Policy.Hex(),
		},
		"response": map[string]string{"content": m.Content, "content_type": m.ContentType},
		"metadata": m.Metadata,
	})
	if err != nil {
		return nil, fmt.Errorf("encode the manifest: %w", err)
	}
	return encoded, nil
}

// Parse reads a version 1 manifest from any text that Canonical takes. It sees
// just what the hash does: keys match exactly, and the last of a repeated key
// wins. Unknown keys are ignored, and a contract that is not named is zero.
//
// Numbers in Metadata are json.Number. A lone surrogate, which JSON can hold
// and UTF-8 cannot, is kept as three bytes that are not valid UTF-8.
func Parse(jsonText []byte) (Manifest, error) {
	document, err := decode(jsonText)
	if err != nil {
		return Manifest{}, err
	}
	m, err := fromDocument(document)
	if err != nil {
		return Manifest{}, fmt.Errorf("not a manifest: %w", err)
	}
	return m, nil
}

func fromDocument(document any) (Manifest, error) {
	top, ok := document.(map[string]any)
	if !ok {
		return Manifest{}, errors.New("it is not a JSON object")
	}
	var r fieldReader
	if v := r.number(top["version"], "version"); r.err == nil && v != version {
		return Manifest{}, fmt.Errorf("its version is %d, and only %d is known", v, version)
	}
	contracts := required[map[string]any](&r, top["contracts"], "contracts", "an object")
	response := required[map[string]any](&r, top["response"], "response", "an object")
	m := Manifest{
		JobID:   r.number(top["job_id"], "job_id"),
		ChainID: r.number(top["chain_id"], "chain_id"),
		Contracts: Contracts{
			Commerce: r.address(contracts["commerce"], "contracts.commerce"),
			Router:   r.address(contracts["router"], "contracts.router"),
			Policy:   r.address(contracts["policy"], "contracts.policy"),
		},
		Content:     required[string](&r, response["content"], "response.content", "a string"),
		ContentType: optional[string](&r, response["content_type"], "response.content_type", "a string"),
		Metadata:    optional[map[string]any](&r, top["metadata"], "metadata", "an object"),
	}
	return m, r.err
}

// A fieldReader checks decoded values, and keeps the first complaint.
type fieldReader struct{ err error }

func (r *fieldReader) check(ok bool, name, kind string) {
	if !ok && r.err == nil {
		r.err = fmt.Errorf("%s must be %s", name, kind)
	}
}

func required[T any](r *fieldReader, value any, name, kind string) T {
	typed, ok := value.(T)
	r.check(ok, name, kind)
	return typed
}

func optional[T any](r *fieldReader, value any, name, kind string) T {
	typed, ok := value.(T)
	r.check(ok || value == nil, name, kind)
	return typed
}

func (r *fieldReader) number(value any, name string) uint64 {
	text, _ := value.(json.Number)
	n, err := strconv.ParseUint(string(text), 10, 64)
	r.check(err == nil, name, "a whole number below 2^64")
	return n
}

func (r *fieldReader) address(value any, name string) common.Address {
	text := optional[string](r, value, name, "an address")
	r.check(text == "" || common.IsHexAddress(text), name, "an address")
	return common.HexToAddress(text)
}
