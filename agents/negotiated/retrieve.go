package negotiated

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/crypto"

	"github.com/hirehall/hirehall/agents/manifest"
	"github.com/hirehall/hirehall/internal/fetch"
)

const (
	// maxManifest is in bytes. The SDKs cap a result at 5 MiB, before escaping.
	maxManifest     = 8 << 20
	manifestTimeout = 15 * time.Second
)

// ipfsURL takes no dot at the start of a segment, so a path cannot climb out of the gateway's /ipfs.
var ipfsURL = regexp.MustCompile(`^ipfs://(?:ipfs/)?([A-Za-z0-9]+(?:/[\w-][\w.-]*)*)$`)

// retrieve returns the hashed bytes of a job's manifest, from what came with the
// submit or else from the seller's own route. Its setback is that of the first place tried.
func (c *Client) retrieve(ctx context.Context, optParams []byte, endpoint string, want manifest.Expectation) ([]byte, error) {
	pointer, _ := manifest.ParsePointer(optParams) // the zero value is an unknown URL
	var first error
	if pointer.Manifest != nil {
		hashed, err := hashedBytes(pointer.Manifest, want)
		if err == nil {
			return hashed, nil
		}
		first = err
	}
	urls := routesOf(endpoint).under(fmt.Sprintf("job/%d/response", want.JobID))
	if pointer.URL != "" && !slices.Contains(urls, pointer.URL) {
		urls = slices.Insert(urls, 0, pointer.URL)
	}
	for _, url := range urls {
		text, err := c.download(ctx, url)
		if err == nil {
			if text, err = hashedBytes(text, want); err == nil {
				return text, nil
			}
		}
		first = cmp.Or(first, err)
	}
	return nil, cmp.Or(first, unfetched("is unknown"))
}

func unfetched(predicate string) error {
	return setback("the seller's result could not be fetched, so it is not verified: its address %s", predicate)
}

func (c *Client) download(ctx context.Context, address string) ([]byte, error) {
	if data, ok := strings.CutPrefix(address, "data:"); ok { // a pointer has decoded base64 already
		_, escaped, _ := strings.Cut(data, ",")
		text, err := url.PathUnescape(escaped)
		if err != nil {
			return nil, unfetched("is a malformed data: URL")
		}
		return []byte(text), nil
	}
	if path := ipfsURL.FindStringSubmatch(address); path != nil {
		if c.opts.IPFSGateway == "" {
			return nil, unfetched("is on IPFS, and this marketplace has no gateway")
		}
		address = strings.TrimSuffix(strings.TrimRight(c.opts.IPFSGateway, "/"), "/ipfs") + "/ipfs/" + path[1]
	}
	answer, err := c.http.Do(ctx, fetch.Request{URL: address, Timeout: manifestTimeout, MaxBytes: maxManifest, Redirects: 3})
	if failure, ok := errors.AsType[*fetch.Error](err); ok {
		return nil, unfetched(failure.Predicate)
	}
	if err == nil && answer.Status != http.StatusOK {
		return nil, unfetched(fmt.Sprintf("answered with status %d", answer.Status))
	}
	return answer.Body, err
}

// hashedBytes verifies a served document, and returns the very bytes that have the
// job's hash. Servers add keys to those, and write the JSON in their own way.
func hashedBytes(served []byte, want manifest.Expectation) ([]byte, error) {
	result, err := manifest.Verify(served, want)
	if err != nil {
		return nil, setback("the seller's result does not match the chain: what it serves is not JSON")
	}
	if !result.Match {
		return nil, setback("the seller's result does not match the chain. %s", strings.TrimSuffix(result.Reason, "."))
	}
	// Verify has read it as an object, so none of these can fail.
	whole, _ := manifest.Canonical(served)
	fields := map[string]json.RawMessage{"metadata": []byte("{}")}
	_ = json.Unmarshal(whole, &fields)
	known := fmt.Appendf(nil, `{"chain_id":%s,"contracts":%s,"job_id":%s,"metadata":%s,"response":%s,"version":%s}`,
		fields["chain_id"], fields["contracts"], fields["job_id"], fields["metadata"], fields["response"], fields["version"])
	for _, candidate := range [][]byte{whole, known, bytes.TrimSpace(served)} {
		if crypto.Keccak256Hash(candidate) == want.Deliverable {
			return candidate, nil
		}
	}
	return nil, setback("the seller's result was hashed in the legacy form, and it does not serve the very bytes that were hashed")
}
