package marketplace

import (
	"context"
	"crypto/ecdsa"
	"database/sql"
	"log/slog"
	"math/big"
	"net"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"
	"github.com/riverqueue/river"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/negotiated"
	"github.com/hirehall/hirehall/agents/remote"
	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/escrow"
	"github.com/hirehall/hirehall/contracts/registry"
	"github.com/hirehall/hirehall/keeper/ledger"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/bazaar"
	"github.com/hirehall/hirehall/marketplace/internal/sponsor"
	"github.com/hirehall/hirehall/marketplace/trust"
	"github.com/hirehall/hirehall/relay"
)

// Config sets up a [Marketplace].
type Config struct {
	DB       *sqlx.DB
	Chain    *chain.Client
	Escrow   *escrow.Escrow
	Accounts *account.System
	Ledger   *ledger.Ledger
	Worker   *agents.Worker
	Listings *Listings
	Intents  *relay.Intents
	Keys     *relay.Keyring
	Caller   *remote.Caller
	Sellers  *negotiated.Client
	Trust    *trust.Observatory
	// Queue takes the work that the client of [Marketplace.Enrol] does.
	Queue *river.Client[*sql.Tx]

	// Network is what anyone is told of the chains. Its Demo labels everything as demo data.
	Network    api.Network
	Registries []Registry
	Stacks     []Stack
	// PublicURL is where the world reaches this server.
	PublicURL string
	// TrustedProxies are those whose X-Forwarded-For is believed.
	TrustedProxies []*net.IPNet
	Limits         Limits
	Sponsorship    Sponsorship
	// DailyBudget is the wei a day that the relay may spend on providers' intents without being repaid.
	DailyBudget *big.Int

	// Observe is told of each answer, with the pattern of its route, or "" if it had none.
	Observe func(route string, status int, took time.Duration)
	// Health says what is wrong with the server, and NotReady why it should
	// get no requests. Both return sentences that anyone may read.
	Health   func(context.Context) api.Health
	NotReady func(context.Context) []string
	// Routes, if set, adds routes that the API's description has but only some servers serve.
	Routes func(*echo.Echo)
	Log    *slog.Logger
}

// A Registry is one chain's ERC-8004 registries, and the way to that chain.
type Registry struct {
	Deployment registry.Deployment
	Chain      *chain.Client
	// Stablecoins are the chain's tokens whose symbols an x402 offer may show.
	Stablecoins []common.Address
}

// Limits bound what visitors may ask. Each must be above zero.
type Limits struct {
	Sockets, SocketsPerVisitor int
	// RequestsPerMinute and CostlyPerMinute are a visitor's, who may make half of them in a burst.
	RequestsPerMinute, CostlyPerMinute int
	// CostlyAtOnce is for all visitors together. One may have half.
	CostlyAtOnce int
}

// Sponsorship says what the marketplace pays for itself. The zero value is nothing.
type Sponsorship struct {
	// Key's address is an account, which holds the tokens and repays the relay.
	Key *ecdsa.PrivateKey
	// Agents are the refs or slugs of the sponsored listings.
	Agents []string
	// MaxPrice bounds one hire, and DailyBudget a day's, in the token's smallest unit.
	MaxPrice, DailyBudget *big.Int
	// VisitorLimit and OverallLimit are hires a day.
	VisitorLimit, OverallLimit int
	// Starter is nil unless starter funds are given.
	Starter *StarterFunds
}

// StarterFunds says what a new wallet is given, and what the sponsor keeps whoever asks.
type StarterFunds struct {
	Gas, Token               *big.Int
	ReserveGas, ReserveToken *big.Int
}

func (s Sponsorship) terms() sponsor.Terms {
	return sponsor.Terms{
		Key: s.Key, Agents: s.Agents, MaxPrice: s.MaxPrice, DailyBudget: s.DailyBudget,
		VisitorLimit: s.VisitorLimit, OverallLimit: s.OverallLimit, Starter: (*sponsor.Starter)(s.Starter),
	}
}

// trustedAssets are the tokens whose symbols an x402 offer may show: the escrow's, and the stablecoins.
func (cfg Config) trustedAssets() []bazaar.Asset {
	assets := []bazaar.Asset{{ChainID: cfg.Escrow.ChainID, Address: cfg.Escrow.Token, Chain: cfg.Chain}}
	for _, r := range cfg.Registries {
		for _, address := range r.Stablecoins {
			assets = append(assets, bazaar.Asset{ChainID: r.Deployment.ChainID, Address: address, Chain: r.Chain})
		}
	}
	return assets
}
