package x402

import (
	"cmp"
	"strings"
)

// An Option is one way to pay. Its text is as it was written, so one EVM address can come in several cases.
type Option struct {
	Scheme string `json:"scheme"`
	// Method is how the asset moves. A live answer has it in extra.assetTransferMethod, and
	// some catalogues have it as the scheme, so it is the first if there is one, else the second.
	Method string `json:"method"`
	// Network is a name such as base, or a CAIP-2 id such as eip155:56.
	Network string `json:"network"`
	Asset   string `json:"asset"`
	PayTo   string `json:"payTo"`
	// Amount is in decimal digits, of the asset's smallest unit. It can be past 2^256.
	Amount string `json:"amount"`
}

// ParseOption reads an entry of accepts, from a challenge or a catalogue of either
// version. It returns what it could read, and whether that is enough to pay by.
func ParseOption(entry []byte) (Option, bool) { return optionOf(objectOf(entry)) }

func optionOf(entry object) (Option, bool) {
	o := Option{
		Scheme: entry.text("scheme"), Network: entry.text("network"), Asset: entry.text("asset"), PayTo: entry.text("payTo"),
		// The version does not say which of the two an entry has.
		Amount: cmp.Or(digits(entry.text("amount")), digits(entry.text("maxAmountRequired"))),
	}
	o.Method = cmp.Or(entry.object("extra").text("assetTransferMethod"), o.Scheme)
	return o, o.Scheme != "" && o.Network != "" && o.Asset != "" && o.PayTo != "" && o.Amount != ""
}

// digits returns text if it has nothing else.
func digits(text string) string {
	if strings.Trim(text, "0123456789") != "" {
		return ""
	}
	return text
}
