// Package sponsor spends the marketplace's own money on people who have none:
// it hires agents for visitors, and gives new wallets their starter funds.
package sponsor

import (
	"context"
	"crypto/ecdsa"
	"fmt"
	"log/slog"
	"math/big"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/marketplace/internal/hiring"
	"github.com/hirehall/hirehall/relay"
)

// patience is how long a request waits for the chain before it is answered with "not yet".
const patience = 20 * time.Second

// Terms say what the sponsor pays for. The zero value pays for nothing.
type Terms struct {
	// Key's address is an account, which holds the tokens and repays the relay.
	Key *ecdsa.PrivateKey
	// Agents are the refs or slugs of the sponsored listings.
	Agents []string
	// MaxPrice bounds one hire, and DailyBudget a day's, in the token's smallest unit.
	MaxPrice, DailyBudget *big.Int
	// VisitorLimit and OverallLimit are hires a day.
	VisitorLimit, OverallLimit int
	// Starter is nil unless starter funds are given.
	Starter *Starter
}

// A Sponsor keeps all its state in the database, so any process may serve any request.
type Sponsor struct {
	terms   Terms
	address common.Address
	desk    *hiring.Desk
	site    string
	log     *slog.Logger
	giving  sync.Mutex
}

// Open records the sponsor's account, so that its jobs are shown as sponsored.
func Open(ctx context.Context, terms Terms, desk *hiring.Desk, site string, log *slog.Logger) (*Sponsor, error) {
	s := &Sponsor{terms: terms, desk: desk, site: site, log: log}
	if terms.Key == nil {
		return s, nil
	}
	s.address = crypto.PubkeyToAddress(terms.Key.PublicKey)
	if _, err := desk.DB.ExecContext(ctx, `INSERT INTO sponsors VALUES ($1) ON CONFLICT DO NOTHING`, s.address); err != nil {
		return nil, fmt.Errorf("record the sponsor: %w", err)
	}
	return s, nil
}

// intent is the sponsor's, with a fee for the gas that its calls should use.
// Without one, visitors could drain the account that pays for buyers' submits.
func (s *Sponsor) intent(ctx context.Context, at chain.Block, label string, sequence *big.Int, gas uint64) (relay.Intent, error) {
	return s.desk.Intents.Own(ctx, at, s.terms.Key, label, sequence, gas)
}

func callsOf(calls ...escrow.Call) []account.Call {
	converted := make([]account.Call, len(calls))
	for i, call := range calls {
		converted[i] = account.Call{To: call.To, Data: call.Data}
	}
	return converted
}

// await polls until done, or until its patience or ctx ends, which is no error.
func await(ctx context.Context, done func() (bool, error)) error {
	timeout := time.After(patience)
	for {
		if finished, err := done(); finished || err != nil {
			return err
		}
		select {
		case <-time.After(100 * time.Millisecond):
		case <-timeout:
			return nil
		case <-ctx.Done():
			return nil
		}
	}
}
