package devnet_test

import (
	"context"
	"math/big"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/params"
	"github.com/holiman/uint256"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/internal/bindings"
)

// testDevnet has no heartbeat to speak of: its tests seal what they send.
type testDevnet struct {
	*devnet.Devnet
	t              *testing.T
	market, escrow probedChain
}

func startTestDevnet(t *testing.T, options devnet.Options) testDevnet {
	t.Helper()
	options.BlockTime = time.Hour
	d, err := devnet.Start(t.Context(), options)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, d.Close()) })
	return testDevnet{Devnet: d, t: t, market: probeChain(t, d.Market), escrow: probeChain(t, d.Escrow)}
}

func (d testDevnet) requireFunded(account common.Address, times int64) {
	d.t.Helper()
	whole := func(amount int64) string {
		return new(big.Int).Mul(big.NewInt(times*amount), big.NewInt(params.Ether)).String()
	}
	token := bindings.NewToken()
	require.Equal(d.t, whole(100), d.market.balance(account).String())
	require.Equal(d.t, whole(100), d.escrow.balance(account).String())
	require.Equal(d.t, whole(1000), viewOn(d.escrow, d.Contracts.Token, token.PackBalanceOf(account), token.UnpackBalanceOf).String())
}

func (d testDevnet) policyWindow() uint64 {
	policy := bindings.NewPolicy()
	return viewOn(d.escrow, d.Contracts.Policy, policy.PackDisputeWindow(), policy.UnpackDisputeWindow)
}

// submitJob takes the devnet's first job, from "buyer" to "seller", as far as its submission.
func (d testDevnet) submitJob() *big.Int {
	d.t.Helper()
	require.NoError(d.t, d.Fund(d.t.Context(), roleAddress("buyer")))
	require.NoError(d.t, d.Fund(d.t.Context(), roleAddress("seller")))
	at, commerce := d.Contracts, bindings.NewCommerce()
	job, budget, expiry := big.NewInt(1), big.NewInt(5), new(big.Int).SetUint64(d.escrow.head().Time+86_400)

	d.escrow.transact("buyer", at.Token, bindings.NewToken().PackApprove(at.Commerce, budget))
	d.escrow.transact("buyer", at.Commerce, commerce.PackCreateJob(roleAddress("seller"), at.Router, expiry, "a job", at.Router))
	d.escrow.transact("buyer", at.Router, bindings.NewRouter().PackRegisterJob(job, at.Policy))
	d.escrow.transact("buyer", at.Commerce, commerce.PackSetBudget(job, budget, nil))
	d.escrow.transact("buyer", at.Commerce, commerce.PackFund(job, budget, nil))
	d.escrow.transact("seller", at.Commerce, commerce.PackSubmit(job, [32]byte{1}, nil))
	return job
}

func viewOn[T any](c probedChain, to common.Address, data []byte, unpack func([]byte) (T, error)) T {
	c.t.Helper()
	output, err := c.eth.CallContract(c.t.Context(), ethereum.CallMsg{To: &to, Data: data}, nil)
	require.NoError(c.t, err)
	value, err := unpack(output)
	require.NoError(c.t, err)
	return value
}

// transact mines a call, which must succeed.
func (c probedChain) transact(role string, to common.Address, data []byte) {
	c.t.Helper()
	nonce, err := c.eth.PendingNonceAt(c.t.Context(), roleAddress(role))
	require.NoError(c.t, err)
	c.mine(c.sign(role, &types.LegacyTx{Nonce: nonce, To: &to, Data: data, Gas: 1_000_000, GasPrice: big.NewInt(params.GWei)}))
}

func (c probedChain) mine(tx *types.Transaction) {
	c.t.Helper()
	require.NoError(c.t, c.eth.SendTransaction(c.t.Context(), tx))
	c.sealBlocks(1)
	require.Equal(c.t, types.ReceiptStatusSuccessful, c.receipt(tx.Hash()).Status)
}

func requireRevertNamed(t *testing.T, name string, err error) {
	t.Helper()
	var revert *chain.Revert
	require.ErrorAs(t, err, &revert)
	require.Equal(t, name, revert.Name)
}

func TestStartDeploysEveryContract(t *testing.T) {
	t.Parallel()
	d := startTestDevnet(t, devnet.Options{})
	at, multicall3 := d.Contracts, common.HexToAddress("0xcA11bde05977b3631167028862bE2a173976CA11")
	for c, contracts := range map[probedChain][]common.Address{
		d.escrow: {multicall3, at.Token, at.Commerce, at.Router, at.Policy, at.Orchestrator, at.Account, at.EscrowIdentity, at.EscrowReputation},
		d.market: {multicall3, at.MarketIdentity, at.MarketReputation, at.VenusComptroller},
	} {
		for _, contract := range contracts {
			code, err := c.eth.CodeAt(t.Context(), contract, nil)
			require.NoError(t, err)
			require.NotEmpty(t, code, contract)
		}
	}
	require.EqualValues(t, 31356, d.Market.ID())
	require.EqualValues(t, 31397, d.Escrow.ID())
	require.NotEmpty(t, d.Borrowers)
	require.Equal(t, 900*time.Second, d.Window)
	require.EqualValues(t, 900, d.policyWindow())

	token, reputation := bindings.NewToken(), bindings.NewReputation()
	require.Contains(t, viewOn(d.escrow, at.Token, token.PackName(), token.UnpackName), "demo")
	require.EqualValues(t, 18, viewOn(d.escrow, at.Token, token.PackDecimals(), token.UnpackDecimals))
	require.Equal(t, at.EscrowIdentity, viewOn(d.escrow, at.EscrowReputation, reputation.PackGetIdentityRegistry(), reputation.UnpackGetIdentityRegistry))
	require.Equal(t, at.MarketIdentity, viewOn(d.market, at.MarketReputation, reputation.PackGetIdentityRegistry(), reputation.UnpackGetIdentityRegistry))
	d.escrow.transact("owner", at.Token, token.PackMint(roleAddress("buyer"), common.Big1))
}

func TestStartNamesTheBadOption(t *testing.T) {
	t.Parallel()
	for cause, options := range map[string]devnet.Options{
		"whole number of seconds, not 1.5s": {Window: 1500 * time.Millisecond},
		"whole number of seconds, not -1s":  {Window: -time.Second},
		"block time must be positive":       {BlockTime: -time.Second},
		"from 0 to 1000000, not -1":         {Agents: -1},
		"from 0 to 1000000, not 1000001":    {Agents: 1_000_001},
	} {
		_, err := devnet.Start(t.Context(), options)
		require.ErrorContains(t, err, cause)
	}
}

func TestStartHeedsACancelledContext(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := devnet.Start(ctx, devnet.Options{})
	require.ErrorIs(t, err, context.Canceled)
}

func TestConcurrentFundsAllArrive(t *testing.T) {
	t.Parallel()
	d := startTestDevnet(t, devnet.Options{})
	var group errgroup.Group
	for range 8 {
		group.Go(func() error { return d.Fund(t.Context(), roleAddress("buyer")) })
	}
	require.NoError(t, group.Wait())
	d.requireFunded(roleAddress("buyer"), 8)
}

func TestFundReachesADelegatedAccount(t *testing.T) {
	t.Parallel()
	d, seller := startTestDevnet(t, devnet.Options{}), roleAddress("seller")
	consent, err := types.SignSetCode(devnet.Key("seller"), types.SetCodeAuthorization{Address: d.Contracts.Account})
	require.NoError(t, err)
	d.escrow.mine(d.escrow.sign("voter1", &types.SetCodeTx{
		ChainID: uint256.NewInt(d.Escrow.ID()), To: seller, AuthList: []types.SetCodeAuthorization{consent},
		Gas: 100_000, GasFeeCap: uint256.NewInt(params.GWei), GasTipCap: uint256.NewInt(params.GWei),
	}))
	code, err := d.escrow.eth.CodeAt(t.Context(), seller, nil)
	require.NoError(t, err)
	require.Equal(t, types.AddressToDelegation(d.Contracts.Account), code)

	require.NoError(t, d.Fund(t.Context(), seller))
	d.requireFunded(seller, 1)
}

func TestARefusedFundChangesNeitherChain(t *testing.T) {
	t.Parallel()
	d := startTestDevnet(t, devnet.Options{})
	require.ErrorContains(t, d.Fund(t.Context(), common.Address{}), "zero address")
	requireRevertNamed(t, "", d.Fund(t.Context(), d.Contracts.Commerce))
	require.EqualValues(t, 1, d.escrow.height())
	require.EqualValues(t, 1, d.market.height())
}

func TestVoteCastsWhatTheQuorumLacks(t *testing.T) {
	t.Parallel()
	for name, earlyVoters := range map[string][]string{"no votes yet": nil, "one vote in": {"voter1"}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d, policy := startTestDevnet(t, devnet.Options{}), bindings.NewPolicy()
			job := d.submitJob()
			d.escrow.transact("buyer", d.Contracts.Policy, policy.PackDispute(job))
			for _, voter := range earlyVoters {
				d.escrow.transact(voter, d.Contracts.Policy, policy.PackVoteReject(job))
			}

			for range 2 {
				require.NoError(t, d.Vote(t.Context(), job.Uint64()))
				require.EqualValues(t, 2, viewOn(d.escrow, d.Contracts.Policy, policy.PackRejectVotes(job), policy.UnpackRejectVotes))
			}
			d.escrow.transact("seller", d.Contracts.Router, bindings.NewRouter().PackSettle(job, nil))
			token := bindings.NewToken()
			refunded := viewOn(d.escrow, d.Contracts.Token, token.PackBalanceOf(roleAddress("buyer")), token.UnpackBalanceOf)
			require.Equal(t, "1000000000000000000000", refunded.String())
		})
	}
}

func TestVoteSaysWhyThePolicyRefuses(t *testing.T) {
	t.Parallel()
	d := startTestDevnet(t, devnet.Options{})
	requireRevertNamed(t, "NotDisputed", d.Vote(t.Context(), 99))

	job := d.submitJob()
	requireRevertNamed(t, "NotDisputed", d.Vote(t.Context(), job.Uint64()))

	d.escrow.transact("buyer", d.Contracts.Policy, bindings.NewPolicy().PackDispute(job))
	require.NoError(t, d.Escrow.Advance(900))
	requireRevertNamed(t, "OutsideDisputeWindow", d.Vote(t.Context(), job.Uint64()))
}

// BenchmarkFirstStart measures a devnet in memory, from nothing to closed.
func BenchmarkFirstStart(b *testing.B) {
	for name, agents := range map[string]int{"no agents": 0, "5000 agents": 5000} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				d, err := devnet.Start(b.Context(), devnet.Options{Agents: agents})
				require.NoError(b, err)
				require.NoError(b, d.Close())
			}
		})
	}
}
