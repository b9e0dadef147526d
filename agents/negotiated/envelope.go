package negotiated

import (
	"cmp"
	"encoding/json"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/manifest"
	"github.com/hirehall/hirehall/contracts/escrow"
)

// codeBusy is the one refusal that says nothing of the task.
const codeBusy = "0x05"

// An envelope is a seller's answer. Its request_hash and response_hash are not signed, and so are not read.
type envelope struct {
	times
	Request struct {
		Task string `json:"task_description"`
	}
	Response struct {
		times
		Accepted bool
		Code     string `json:"reason_code"`
		Reason   string
		Terms    struct {
			Deliverables, Price, Currency string
			Standards                     string   `json:"quality_standards"`
			Criteria                      []string `json:"success_criteria"`
		}
	}
	Hash      string  `json:"negotiation_hash"`
	Signature string  `json:"provider_sig"`
	ChainID   *uint64 `json:"chain_id"`
	Contract  string  `json:"verifying_contract"`
}

type times struct {
	Made    *uint64 `json:"negotiated_at"`
	Expires *uint64 `json:"quote_expires_at"`
}

// openEnvelope returns the quote in a seller's answer, or else an [*agents.Refusal] or an [*agents.Setback].
func openEnvelope(answer []byte) (Quote, error) {
	var e envelope
	switch err := json.Unmarshal(answer, &e); {
	case err != nil:
		return Quote{}, setback("the seller's answer is not a quote: a field has the wrong type, or it is not JSON")
	case !e.Response.Accepted && e.Response.Code == codeBusy:
		return Quote{}, setback("the seller is busy: %s", excerpt(e.Response.Reason))
	case !e.Response.Accepted:
		return Quote{}, agents.Refuse("the seller turned the task down: %s", excerpt(e.Response.Reason))
	case e.Hash == "" || e.Signature == "":
		return Quote{}, setback("the seller's quote is not signed")
	}
	description, err := e.description()
	if err != nil {
		return Quote{}, err
	}
	if len(description) > escrow.MaxDescription {
		return Quote{}, errTooLong
	}
	quote, err := Read(string(description))
	if err != nil {
		return Quote{}, setback("the seller's quote is not valid: %v", err)
	}
	return quote, nil
}

// description rebuilds what the seller signed, and adds the hash and the signature.
func (e envelope) description() ([]byte, error) {
	agreed := e.Response.Terms
	terms := map[string]any{"deliverables": clean(agreed.Deliverables), "quality_standards": clean(agreed.Standards)}
	for i, criterion := range agreed.Criteria {
		agreed.Criteria[i], terms["success_criteria"] = clean(criterion), agreed.Criteria
	}
	if common.IsHexAddress(e.Contract) {
		e.Contract = common.HexToAddress(e.Contract).Hex()
	}
	prefixed := func(hex string) string { return "0x" + strings.TrimPrefix(hex, "0x") }
	text, err := json.Marshal(map[string]any{
		"version": 1, "task": clean(e.Request.Task), "terms": terms, "price": agreed.Price, "currency": agreed.Currency,
		"negotiated_at": cmp.Or(e.Made, e.Response.Made), "quote_expires_at": cmp.Or(e.Expires, e.Response.Expires),
		"chain_id": e.ChainID, "verifying_contract": e.Contract, hashKey: prefixed(e.Hash), signatureKey: prefixed(e.Signature),
	})
	if err != nil {
		return nil, err
	}
	return manifest.Canonical(text)
}
