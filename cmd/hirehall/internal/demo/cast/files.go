package cast

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/base32"
	"encoding/base64"
	"encoding/json"
	"strings"
)

// Each name and description ends with its label.
const (
	nameLabel        = " (demo)"
	descriptionLabel = " Demo data: this agent is made up."
)

// A file is an ERC-8004 registration.
type file struct {
	Type        string    `json:"type"`
	Name        string    `json:"name"`
	Description string    `json:"description"`
	Image       string    `json:"image,omitempty"`
	Animation   string    `json:"animation_url,omitempty"`
	Services    []service `json:"services,omitempty"`
	X402Support bool      `json:"x402Support,omitempty"`
}

type service struct {
	Name      string   `json:"name"`
	Endpoint  string   `json:"endpoint"`
	MCPTools  []string `json:"mcpTools,omitempty"`
	A2ASkills []string `json:"a2aSkills,omitempty"`
}

func (f file) bytes() []byte {
	f.Type = "https://eips.ethereum.org/EIPS/eip-8004#registration-v1"
	f.Name, f.Description = f.Name+nameLabel, f.Description+descriptionLabel
	return encode(f)
}

func encode(value any) []byte {
	text, _ := json.Marshal(value) // the cast holds nothing that JSON cannot
	return text
}

// Each of the rest publishes a file in one way, and returns its URI.

func inline(f file) string {
	return "data:application/json;base64," + base64.StdEncoding.EncodeToString(f.bytes())
}

func gzipped(f file) string {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = w.Write(f.bytes()) // a buffer takes everything
	_ = w.Close()
	return "data:application/json;enc=gzip;base64," + base64.StdEncoding.EncodeToString(packed.Bytes())
}

func (t *troupe) hosted(host string, f file) string {
	return t.serve(host+"/agent.json", content(mediaJSON, f.bytes()))
}

// pin puts anything on the IPFS gateway, under its true CID.
func (t *troupe) pin(body []byte) string {
	const rawSHA256 = "\x01\x55\x12\x20" // version 1, raw bytes, and a SHA-256 of 32 bytes
	hash := sha256.Sum256(body)
	cid := "b" + strings.ToLower(base32.StdEncoding.WithPadding(base32.NoPadding).EncodeToString(append([]byte(rawSHA256), hash[:]...)))
	t.serve(strings.TrimPrefix(IPFSGateway, "http://")+"/ipfs/"+cid, content("application/octet-stream", body))
	return "ipfs://" + cid
}

func (t *troupe) onArweave(f file) string {
	hash := sha256.Sum256([]byte(f.Name))
	id := base64.RawURLEncoding.EncodeToString(hash[:])
	t.serve(strings.TrimPrefix(ArweaveGateway, "http://")+"/"+id, content(mediaJSON, f.bytes()))
	return "ar://" + id
}
