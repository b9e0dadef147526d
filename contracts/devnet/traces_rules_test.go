package devnet_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/core/vm"
	"github.com/ethereum/go-ethereum/core/vm/program"
	"github.com/stretchr/testify/require"
)

// These tests hold our contracts to rules of the real ones that no recording reaches.

const traceBudget = "1000000000000000000"

var traceHash = common.Hash{1}.Hex()

// step names a function by its Go binding's key, and is due a second from now.
func (r *traceRun) step(from, to, method string, args ...any) traceStep {
	return traceStep{
		Mode: "send", From: from, To: to, Signature: r.contracts[to].abi.Methods[method].Sig, Args: args,
		AdvanceSeconds: 1, At: r.now() + 1 - r.start,
	}
}

// do sends a transaction that must succeed, and returns the gas it used.
func (r *traceRun) do(from, to, method string, args ...any) uint64 {
	receipt := r.mine(r.step(from, to, method, args...))
	require.Equal(r.t, types.ReceiptStatusSuccessful, receipt.Status, method)
	return receipt.GasUsed
}

func (r *traceRun) refuse(expect, from, to, method string, args ...any) {
	step := r.step(from, to, method, args...)
	step.Expect = expect
	r.replay(step)
}

func (r *traceRun) requireView(want any, to, method string, args ...any) {
	step := r.step("stranger", to, method, args...)
	step.Mode, step.Expect, step.Returns = "call", "ok", []any{want}
	r.replay(step)
}

// openJob sends the four transactions that come before job 1 is funded, and
// returns the gas of each.
func (r *traceRun) openJob(description string) []uint64 {
	return []uint64{
		r.do("client", "commerce", "createJob", "@provider", "@router", "$t+3600", description, "@router"),
		r.do("client", "router", "registerJob", "1", "@policy"),
		r.do("client", "commerce", "setBudget", "1", traceBudget, "0x"),
		r.do("client", "token", "approve", "@commerce", traceBudget),
	}
}

func (r *traceRun) fundJob(description string) {
	r.openJob(description)
	r.do("client", "commerce", "fund", "1", traceBudget, "0x")
}

func traceHex(size int) string { return "0x" + strings.Repeat("7b", size) }

func traceStartEscrow(t *testing.T) *traceChain {
	t.Helper()
	return traceStart(t, "owner", "client", "provider", "stranger", "voter1", "voter2")
}

// Gas limits that are sized for the real contracts must do on the devnet too.
func TestAHireCostsNoMoreGasThanOnTheRealContracts(t *testing.T) {
	t.Parallel()
	// A deployment's first job pays this on top, to raise a counter or a balance from zero.
	const first = 17_100
	steps := []string{"createJob", "registerJob", "setBudget", "approve", "fund", "submit", "dispute", "settle"}
	chain := traceStartEscrow(t)
	for descriptionSize, limits := range map[int][]uint64{
		22:   {245_261 + first, 95_948 + first, 96_341, 45_957, 88_410 + first, 148_859, 104_704, 125_453},
		640:  {699_054 + first, 140_406 + first, 96_341, 45_957, 88_410 + first, 193_319, 149_162, 125_453},
		4096: {3_151_480 + first, 380_620 + first, 96_341, 45_957, 88_410 + first, 433_539, 389_376, 125_453},
	} {
		t.Run(fmt.Sprintf("%d bytes", descriptionSize), func(t *testing.T) {
			r := traceDeployEscrow(t, chain)
			used := append(r.openJob(strings.Repeat("x", descriptionSize)),
				r.do("client", "commerce", "fund", "1", traceBudget, "0x"),
				r.do("provider", "commerce", "submit", "1", traceHash, traceHex(66)),
				r.do("client", "policy", "dispute", "1"))
			require.NoError(t, chain.Advance(900))
			used = append(used, r.do("stranger", "router", "settle", "1", "0x"))

			for i, step := range steps {
				require.LessOrEqual(t, used[i], limits[i], step)
			}
		})
	}
}

func TestTheEscrowKeepsTheRulesThatNoRecordingReaches(t *testing.T) {
	t.Parallel()
	chain := traceStartEscrow(t)

	t.Run("the hook's gas cap bounds a description", func(t *testing.T) {
		r := traceDeployEscrow(t, chain)
		r.fundJob(strings.Repeat("x", 13_000))
		r.do("provider", "commerce", "submit", "1", traceHash, "0x")

		r = traceDeployEscrow(t, chain)
		r.fundJob(strings.Repeat("x", 14_000))
		r.refuse("HookCallFailed", "provider", "commerce", "submit", "1", traceHash, "0x")
	})

	t.Run("the hook's gas cap bounds optParams", func(t *testing.T) {
		r := traceDeployEscrow(t, chain)
		r.fundJob(strings.Repeat("x", 4096))
		r.refuse("HookCallFailed", "provider", "commerce", "submit", "1", traceHash, traceHex(80_000))
		r.do("provider", "commerce", "submit", "1", traceHash, traceHex(66_000))
	})

	t.Run("a barred token funds nothing but still pays out", func(t *testing.T) {
		r := traceDeployEscrow(t, chain)
		r.openJob("job")
		r.do("owner", "commerce", "setPaymentTokenSupported", "@token", false)
		r.refuse("UnsupportedPaymentToken", "client", "commerce", "fund", "1", traceBudget, "0x")

		r.do("owner", "commerce", "setPaymentTokenSupported", "@token", true)
		r.do("client", "commerce", "fund", "1", traceBudget, "0x")
		r.do("owner", "commerce", "setPaymentTokenSupported", "@token", false)
		r.do("provider", "commerce", "submit", "1", traceHash, "0x")
		require.NoError(t, chain.Advance(900))
		r.do("stranger", "router", "settle", "1", "0x")
		r.requireView(traceBudget, "token", "balanceOf", "@provider")
	})

	t.Run("a dispute keeps its quorum and its delisted policy", func(t *testing.T) {
		r := traceDeployEscrow(t, chain)
		r.fundJob("job")
		r.do("owner", "router", "setPolicyWhitelist", "@policy", false)
		r.do("provider", "commerce", "submit", "1", traceHash, "0x")
		r.do("client", "policy", "dispute", "1")
		r.do("owner", "policy", "setQuorum", "1")
		r.do("voter1", "policy", "voteReject", "1")
		r.refuse("NotDecided", "stranger", "router", "settle", "1", "0x")

		r.do("voter2", "policy", "voteReject", "1")
		r.do("stranger", "router", "settle", "1", "0x")
		r.requireView(traceCoins(1000).String(), "token", "balanceOf", "@client")
	})

	t.Run("the panel can always reach its quorum", func(t *testing.T) {
		r := traceDeployEscrow(t, chain)
		r.refuse("NotAdmin", "stranger", "policy", "addVoter", "@stranger")
		r.refuse("VoterAlreadyExists", "owner", "policy", "addVoter", "@voter1")
		r.refuse("UnknownVoter", "owner", "policy", "removeVoter", "@stranger")
		r.refuse("QuorumZero", "owner", "policy", "setQuorum", "0")
		r.refuse("QuorumOutOfRange", "owner", "policy", "setQuorum", "4")
		r.do("owner", "policy", "removeVoter", "@voter1")
		r.refuse("NotVoter", "voter1", "policy", "voteReject", "1")
		r.refuse("WouldBreakQuorum", "owner", "policy", "removeVoter", "@voter2")
	})

	t.Run("only the minter mints", func(t *testing.T) {
		traceDeployEscrow(t, chain).refuse("NotMinter", "stranger", "token", "mint", "@stranger", "1")
	})
}

func TestAContractConsentsToBeAnAgentsWalletByERC1271(t *testing.T) {
	t.Parallel()
	r := traceDeployRegistries(t, traceStart(t, "deployer", "alice"))
	accepted := common.RightPadBytes(common.FromHex("0x1626ba7e"), 32)
	r.deployCode("willing", program.New().ReturnData(accepted))
	r.deployCode("silent", program.New().Op(vm.STOP))
	r.begin()
	r.do("alice", "identity", "register")

	refused := r.step("alice", "identity", "setAgentWallet", "0", "@silent", "$t+200", "0x01")
	refused.Expect, refused.ErrorArgs = "Error", []any{"invalid wallet sig"}
	r.replay(refused)
	r.do("alice", "identity", "setAgentWallet", "0", "@willing", "$t+200", "0x01")
	r.requireView("@willing", "identity", "getAgentWallet", "0")
}
