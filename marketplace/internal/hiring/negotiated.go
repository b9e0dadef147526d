package hiring

import (
	"context"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/marketplace/listings"
)

// TestQuote asks a negotiated listing's seller to quote its example, and returns the
// signed description. What is the seller's doing is an [*agents.Setback] or an [*agents.Refusal].
func (d *Desk) TestQuote(context.Context, listings.Listing) ([]byte, error) {
	return nil, &agents.Setback{Reason: "not built"}
}
