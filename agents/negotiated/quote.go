package negotiated

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/manifest"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/internal/human"
)

// MaxLife is the longest that a seller honours a quote.
const MaxLife = 900 * time.Second

// clockSkew is how far a seller's clock may be ahead. It turns down a job that was funded before its quote's date.
const clockSkew = 10 * time.Second

// The keys of a description that its hash does not cover.
const (
	hashKey      = "negotiation_hash"
	signatureKey = "provider_sig"
)

// deliverablesOf, with a ref, is the deliverable that we ask for. A quote has no
// other place for the agent's name, and one wallet may sell for several.
const deliverablesOf = "The result of the task, by agent "

// ErrUnsigned means that a description does not claim to be a signed quote.
var ErrUnsigned = errors.New("the description is not a signed quote")

var amountPattern = regexp.MustCompile(`^(0|[1-9][0-9]{0,76})$`)

// A Quote is what a signed description says. It is only a claim until [Client.Verify] has passed it.
type Quote struct {
	Description string
	Task        agents.Task
	Price       *big.Int
	// The seller ignores a job that is funded before Made, or at or after Expires.
	Made, Expires time.Time

	text, agent        string
	chainID            uint64
	currency, contract common.Address
	hash               string
	signature          hexutil.Bytes
}

// Read returns the quote that a job's description is, having checked its form and its hash.
func Read(description string) (Quote, error) {
	var fields map[string]json.RawMessage // a struct would match keys in any case
	if json.Unmarshal([]byte(description), &fields) != nil || fields["version"] == nil || fields[hashKey] == nil {
		return Quote{}, ErrUnsigned
	}
	if len(description) > escrow.MaxDescription {
		return Quote{}, fmt.Errorf("it is longer than %d bytes", escrow.MaxDescription)
	}
	var (
		q             = Quote{Description: description}
		version       int
		price         string
		made, expires uint32
		terms         struct{ Deliverables string }
	)
	for _, field := range []struct {
		key  string
		into any
	}{
		{"version", &version},
		{"task", &q.text},
		{"terms", &terms},
		{"price", &price},
		{"currency", &q.currency},
		{"negotiated_at", &made},
		{"quote_expires_at", &expires},
		{"chain_id", &q.chainID},
		{"verifying_contract", &q.contract},
		{hashKey, &q.hash},
		{signatureKey, &q.signature},
	} {
		if raw := fields[field.key]; string(raw) == "null" || json.Unmarshal(raw, field.into) != nil {
			return Quote{}, fmt.Errorf("its %s is missing or malformed", field.key)
		}
	}
	delete(fields, hashKey)
	delete(fields, signatureKey)
	content, _ := json.Marshal(fields) // all of it was read from JSON
	switch hash, err := manifest.Hash(content); {
	case version != 1:
		return Quote{}, fmt.Errorf("its version is %d, and only 1 is known", version)
	case !amountPattern.MatchString(price):
		return Quote{}, errors.New("its price is not a whole number")
	case err != nil || hash.Hex() != q.hash:
		return Quote{}, fmt.Errorf("its %s is not the hash of its terms", hashKey)
	}
	q.Price, _ = new(big.Int).SetString(price, 10)
	q.Task, q.Made, q.Expires = readTask(q.text), time.Unix(int64(made), 0).UTC(), time.Unix(int64(expires), 0).UTC()
	if ref, ours := strings.CutPrefix(terms.Deliverables, deliverablesOf); ours {
		q.agent = ref
	}
	return q, nil
}

// Among returns, of offers that are newest first, the versions of the one
// negotiated listing that the quote is from: the provider's that it names, or else its newest.
func (q Quote) Among(offers []agents.Offer, provider common.Address) (versions []agents.Offer) {
	var ref string
	sells := func(o agents.Offer) bool { return o.Mode == agents.Negotiated && o.Provider == provider }
	for _, o := range offers {
		if sells(o) && (ref == "" || o.Ref() == q.agent) {
			ref = o.Ref()
		}
	}
	for _, o := range offers {
		if sells(o) && o.Ref() == ref {
			versions = append(versions, o)
		}
	}
	return versions
}

// A Deadline is the time that a quote must leave for funding.
type Deadline struct {
	// ChainTime is the latest block's. The wall clock counts instead if it is later.
	ChainTime uint64
	Margin    time.Duration
}

// Verify checks that an offer's seller would honour a quote, and that it asks
// no more than is listed. A no is an [*agents.Setback].
func (c *Client) Verify(ctx context.Context, q Quote, offer agents.Offer, by Deadline) error {
	e := c.opts.Escrow
	now := time.Unix(max(int64(by.ChainTime), time.Now().Unix()), 0)
	switch life := q.Expires.Sub(q.Made); {
	case q.chainID != e.ChainID:
		return setback("the seller's quote is for chain %d, not %d", q.chainID, e.ChainID)
	case q.contract != e.Commerce:
		return setback("the seller's quote is for the commerce contract %s, not %s", q.contract, e.Commerce)
	case q.currency != offer.Token:
		return setback("the seller's quote is in token %s, not %s", q.currency, offer.Token)
	case q.Price.Sign() == 0:
		return setback("the seller's quote asks nothing, and the escrow takes no job without a price")
	case q.Price.Cmp(offer.Price) > 0:
		return setback("the seller's quote asks %s, above the listed price of %s, in the token's smallest unit", q.Price, offer.Price)
	case life <= 0 || life > MaxLife:
		return setback("the seller's quote has a lifetime of %.0f s, and only 1 to %.0f s is honoured", life.Seconds(), MaxLife.Seconds())
	case q.Made.After(now.Add(clockSkew)):
		return setback("the seller's quote is dated %s, which is yet to come: its clock is wrong", human.Moment(q.Made))
	case !now.Before(q.Expires):
		return setback("the seller's quote expired at %s, and it is now %s", human.Moment(q.Expires), human.Moment(now))
	case q.Expires.Sub(now) < by.Margin:
		return setback("the seller's quote expires at %s, which leaves less than the %s that funding may take",
			human.Moment(q.Expires), human.Span(int64(by.Margin.Seconds())))
	}
	signed, err := c.opts.Chain.Signed(ctx, offer.Provider, q.hash, q.signature, e.Commerce)
	if err == nil && !signed {
		return setback("the seller's quote is not signed by the provider, %s", offer.Provider)
	}
	return err
}
