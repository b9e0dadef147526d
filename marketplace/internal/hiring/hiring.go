// Package hiring answers a buyer's questions: what is for hire, what a hire
// would cost, what to sign next, and where a job stands. It sends nothing.
package hiring

import (
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/negotiated"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/contracts/registry"
	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/keeper/ledger"
	"github.com/hirehall/hirehall/marketplace/internal/claims"
	"github.com/hirehall/hirehall/marketplace/internal/listings"
	"github.com/hirehall/hirehall/relay"
)

// A Desk answers from the chain where money is at stake, and from the ledger otherwise.
type Desk struct {
	DB          *sqlx.DB
	Chain       *chain.Client
	Escrow      *escrow.Escrow
	Ledger      *ledger.Ledger
	Worker      *agents.Worker
	Sellers     *negotiated.Client
	Listings    *listings.Store
	Claims      *claims.Book
	Intents     *relay.Intents
	Keys        *relay.Keyring
	Registries  []registry.Deployment
	ManifestURL func(job uint64) string
}

// ParseAddress reads the address in a request's field.
func ParseAddress(field, text string) (common.Address, error) {
	address, err := chain.ParseAddress(text)
	if err != nil {
		return common.Address{}, fault.New(fault.Invalid, "invalid_address", "%s: %v", field, err)
	}
	return address, nil
}

// orNull turns a zero value into JSON's null.
func orNull[T comparable](value T) *T {
	if value == *new(T) {
		return nil
	}
	return &value
}

func hexOrNull[T interface {
	comparable
	Hex() string
}](value T) *string {
	if value == *new(T) {
		return nil
	}
	return new(value.Hex())
}

func timeOf(unix uint64) time.Time { return time.Unix(int64(unix), 0).UTC() }

// lastTime is the end of the year 9999, past which RFC 3339 has no form.
const lastTime = 253402300799

func timeOrNull(unix uint64) *time.Time {
	if unix == 0 {
		return nil
	}
	return new(timeOf(min(unix, lastTime)))
}
