package devnet

import (
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/params"

	"github.com/hirehall/hirehall/contracts/devnet/internal/genesis"
	"github.com/hirehall/hirehall/contracts/devnet/internal/market"
	"github.com/hirehall/hirehall/contracts/devnet/internal/seed"
	"github.com/hirehall/hirehall/internal/bindings"
)

const (
	tokenDecimals = 18
	quorum        = 2

	stablecoinDecimals = 6
	// coinPrice is in dollars, with the feed's 8 decimals.
	coinPrice = 600e8

	// endowment is the whole coins that each built-in role starts with, and the
	// faucet's whole tokens.
	endowment = 1_000_000_000_000
)

type (
	// Pancake says where the demo market's PancakeSwap stand-ins, positions and pools are.
	Pancake = market.Pancake
	// Lending says where the demo market's Aave and Lista stand-ins are.
	Lending = market.Lending
)

// Contracts are the addresses of a devnet's contracts. They are the same on every new devnet.
type Contracts struct {
	// On the escrow chain.
	Token            common.Address `json:"token"`
	Commerce         common.Address `json:"commerce"`
	Router           common.Address `json:"router"`
	Policy           common.Address `json:"policy"`
	Orchestrator     common.Address `json:"orchestrator"`
	Account          common.Address `json:"account"`
	EscrowIdentity   common.Address `json:"escrowIdentity"`
	EscrowReputation common.Address `json:"escrowReputation"`

	// On the market chain.
	MarketIdentity   common.Address `json:"marketIdentity"`
	MarketReputation common.Address `json:"marketReputation"`
	VenusComptroller common.Address `json:"venusComptroller"`

	// Also on the market chain, for trust. The role "owner" mints the stablecoin and says what the others hold.
	// Stablecoin has 6 decimals and EIP-3009, under the EIP-712 name "Hirehall demo dollar" and version "1".
	Stablecoin common.Address `json:"stablecoin"`
	// PriceFeed starts at $600 a coin.
	PriceFeed common.Address `json:"priceFeed"`
	// Bap578Collection is behind an EIP-1967 proxy.
	Bap578Collection common.Address `json:"bap578Collection"`
	Bap578Logic      common.Address `json:"bap578Logic"`
	Bap578Registrar  common.Address `json:"bap578Registrar"`
	Validation       common.Address `json:"validation"`
}

// deployEscrow returns the escrow chain's first state, and notes its addresses.
func (r *record) deployEscrow() (types.GenesisAlloc, error) {
	d, err := newDeployment(escrowChainID)
	if err != nil {
		return nil, err
	}
	var voters []common.Address
	for _, role := range voterRoles {
		voters = append(voters, addressOf(role))
	}
	c, owner := &r.Contracts, addressOf(ownerRole)
	token, router := bindings.NewToken(), bindings.NewRouter()

	c.Token = d.deploy(&bindings.TokenMetaData, token.PackConstructor("Hirehall demo token", "DEMO", tokenDecimals, owner))
	c.Commerce = d.deploy(&bindings.CommerceMetaData, bindings.NewCommerce().PackConstructor(c.Token, owner, owner))
	c.Router = d.deploy(&bindings.RouterMetaData, router.PackConstructor(c.Commerce, owner))
	c.Policy = d.deploy(&bindings.PolicyMetaData, bindings.NewPolicy().PackConstructor(c.Commerce, c.Router, owner, r.WindowSeconds, quorum, voters))
	c.Orchestrator = d.deploy(&bindings.OrchestratorMetaData, nil)
	c.Account = d.deploy(&bindings.AccountMetaData, bindings.NewAccount().PackConstructor(c.Orchestrator))
	c.EscrowIdentity, c.EscrowReputation = d.deployRegistries()
	d.send(c.Router, router.PackSetPolicyWhitelist(c.Policy, true))
	d.send(c.Token, token.PackMint(addressOf(faucetRole), whole(endowment)))
	return d.finish()
}

// deployMarket returns the market chain's first state, and notes its addresses.
func (r *record) deployMarket(cast []CastMember) (types.GenesisAlloc, error) {
	d, err := newDeployment(marketChainID)
	if err != nil {
		return nil, err
	}
	c := &r.Contracts
	c.MarketIdentity, c.MarketReputation = d.deployRegistries()
	demo, err := market.Deploy(d.builder.Deploy, d.builder.Send)
	if err != nil {
		return nil, err
	}
	c.VenusComptroller, r.Borrowers = demo.VenusComptroller, demo.Borrowers
	r.Pancake, r.Lending = demo.Pancake, demo.Lending
	d.deployTrust(c)
	alloc, err := d.finish()
	if err != nil {
		return nil, err
	}
	seed.Write(seed.Plan(r.Agents, cast...), alloc[c.MarketIdentity].Storage, alloc[c.MarketReputation].Storage)
	return alloc, nil
}

// A deployment acts as the owner. After a failure it does nothing more, and
// finish reports it.
type deployment struct {
	builder *genesis.Builder
	err     error
}

func newDeployment(chainID uint64) (*deployment, error) {
	builder, err := genesis.NewBuilder(chainID, addressOf(ownerRole))
	return &deployment{builder: builder}, err
}

func (d *deployment) deploy(contract *bind.MetaData, arguments []byte) common.Address {
	if d.err != nil {
		return common.Address{}
	}
	address, err := d.builder.Deploy(append(common.FromHex(contract.Bin), arguments...))
	if err != nil {
		d.err = fmt.Errorf("deploy %s: %w", contract.ID, err)
	}
	return address
}

func (d *deployment) deployRegistries() (identity, reputation common.Address) {
	identity = d.deploy(&bindings.IdentityMetaData, nil)
	return identity, d.deploy(&bindings.ReputationMetaData, bindings.NewReputation().PackConstructor(identity))
}

func (d *deployment) deployTrust(c *Contracts) {
	owner := addressOf(ownerRole)
	c.Stablecoin = d.deploy(&bindings.StablecoinMetaData, bindings.NewStablecoin().PackConstructor("Hirehall demo dollar", "dUSD", stablecoinDecimals, owner))
	c.PriceFeed = d.deploy(&bindings.PriceFeedMetaData, bindings.NewPriceFeed().PackConstructor(owner, big.NewInt(coinPrice)))
	implementation := d.deploy(&bindings.Bap578CollectionMetaData, bindings.NewBap578Collection().PackConstructor(owner))
	c.Bap578Collection = d.deploy(&bindings.FixedProxyMetaData, bindings.NewFixedProxy().PackConstructor(implementation))
	c.Bap578Logic = d.deploy(&bindings.Bap578LogicMetaData, bindings.NewBap578Logic().PackConstructor(owner))
	c.Bap578Registrar = d.deploy(&bindings.Bap578RegistrarMetaData, bindings.NewBap578Registrar().PackConstructor(owner))
	c.Validation = d.deploy(&bindings.ValidationMetaData, bindings.NewValidation().PackConstructor(owner))
}

func (d *deployment) send(to common.Address, data []byte) {
	if d.err == nil {
		d.err = d.builder.Send(to, data)
	}
}

// finish returns the state made, with coins for the built-in roles.
func (d *deployment) finish() (types.GenesisAlloc, error) {
	alloc := d.builder.Alloc()
	for _, role := range append([]string{ownerRole, faucetRole}, voterRoles...) {
		account := alloc[addressOf(role)]
		account.Balance = whole(endowment)
		alloc[addressOf(role)] = account
	}
	return alloc, d.err
}

// whole converts coins or tokens, which both have 18 decimals, to their smallest unit.
func whole(amount int64) *big.Int {
	return new(big.Int).Mul(big.NewInt(amount), big.NewInt(params.Ether))
}
