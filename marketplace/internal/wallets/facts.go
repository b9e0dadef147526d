package wallets

import (
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/marketplace/api"
)

// How surely a wallet is an agent's.
const (
	// SetConfidence is for a wallet other than the owner, which had to sign, and for a listing's account.
	SetConfidence = 1.0
	// MintConfidence is for the wallet that minting gives, which is the owner.
	MintConfidence = 0.8
	// SharedConfidence is for either, if another agent has it too.
	SharedConfidence = 0.4
	// FileConfidence is for one that only the agent's file names.
	FileConfidence = 0.2
)

const (
	// MinConfidence is the least confidence at which a wallet counts: at which its money is the agent's.
	MinConfidence = 0.8
	// Dust is the most dollars that count as none. A wallet that holds more is funded, and is read hourly.
	Dust = 1.0
	// Period is how far back [Facts.Flows] go.
	Period = 30 * 24 * time.Hour
)

// Facts is what the chains have shown of one agent. Its money is that of the wallets
// that count, and of its listing's jobs. No rule of the ladder has been applied.
type Facts struct {
	// Bindings come surest first.
	Bindings []Binding
	// Own are the addresses that are the agent itself: its owner, its bindings, and every account that its listing has had.
	Own []common.Address

	// Balance is nil until a wallet that counts has been read.
	Balance *Balance
	// Activity is of its wallet in the registry, shared or not. It is nil until
	// that has been read, which it is only for an agent with an A2A or MCP service.
	Activity *Activity

	// Paid is the latest x402 payment or job that paid it, and Spent the latest transfer or job that it
	// paid, however long ago. Those between its Own addresses are left out. Nil means that none was seen.
	Paid, Spent *Payment
	// Payers are all who have ever paid it by x402 or for a job, but its Own, in order.
	Payers []common.Address
	// Flows are what moved in the last [Period], by counterparty, in order. Own addresses are among them.
	Flows []Flow

	// Windows has one for each wallet that counts and whose transfers have been followed.
	Windows []api.Window
	// Covered is the time that they share, and nil unless every wallet that counts has
	// one. Outside it, Paid, Spent, Payers and Flows may lack transfers. They lack no job.
	Covered *Span

	// Bap578 is nil if its file makes no claim that parses. CheckedAt is nil until the claim has been read.
	Bap578 *api.Bap578
	// Validations is nil if no validation registry is configured, or it has not been read.
	Validations *int
}

// A Binding is a wallet, and how surely it is the agent's.
type Binding struct {
	api.Binding
	// ChainID is the escrow's for a listing's account, and else the agent's.
	ChainID uint64
}

// Counts reports whether the wallet's money is the agent's.
func (b Binding) Counts() bool { return b.Confidence >= MinConfidence }

// A Balance is what the wallets that count hold.
type Balance struct {
	// Dollars is of the stablecoins, and of the coin where it has a price.
	Dollars float64
	// Complete is false if there may be more: a wallet is unread, holds
	// coin that has no price, or is on a chain with no stablecoin configured.
	Complete bool
	// Wallet is the one that holds the most, and At when it was read.
	Wallet common.Address
	At     time.Time
}

// Activity is how much a wallet has been used.
type Activity struct {
	Wallet common.Address
	Nonce  uint64
	// Owned is how many of the registry's agents the wallet owns.
	Owned uint64
	At    time.Time
}

// A Payment is when one of an agent's wallets was paid, or spent.
type Payment struct {
	Wallet common.Address
	// At is in the chain's time.
	At time.Time
	// Job is the escrow's job, and nil for a transfer.
	Job *uint64
}

// A Flow is what moved between an agent and one counterparty, by stablecoin transfers and the escrow's jobs.
type Flow struct {
	Counterparty common.Address
	// Self means that it is one of the agent's Own.
	Self bool
	// In is what it paid the agent, and Out what the agent paid it.
	In, Out Sum
}

// A Sum is some payments.
type Sum struct {
	Count   int
	Dollars float64
	// Unpriced is how many of them are jobs in a token that is no stablecoin, which add nothing to Dollars.
	Unpriced int
}

// A Span is a stretch of chain time.
type Span struct {
	// From is the zero time if the span goes back to the chain's first block.
	From, To time.Time
}
