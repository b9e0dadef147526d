package devnet

import (
	"context"
	"errors"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/devnet/internal/node"
	"github.com/hirehall/hirehall/internal/bindings"
)

// What Fund gives, in whole units.
const (
	fundCoins  = 100
	fundTokens = 1000
)

// Fund gives an account 100 coins on each chain and 1,000 tokens, and returns
// once they are mined. It seals the blocks itself, even on a paused chain.
// A contract that refuses coins gets nothing, and the error wraps a [*chain.Revert].
func (d *Devnet) Fund(ctx context.Context, account common.Address) error {
	if account == (common.Address{}) {
		return errors.New("cannot fund the zero address")
	}
	coins := ethereum.CallMsg{To: &account, Value: whole(fundCoins)}
	tokens := ethereum.CallMsg{To: &d.Contracts.Token, Data: bindings.NewToken().PackTransfer(account, whole(fundTokens))}
	calls := map[*Chain][]node.Call{}
	for _, gift := range []struct {
		on  *Chain
		msg ethereum.CallMsg
	}{{d.Escrow, coins}, {d.Escrow, tokens}, {d.Market, coins}} {
		call, err := d.rehearse(ctx, gift.on, faucetRole, gift.msg)
		if err != nil {
			return fmt.Errorf("fund %s on chain %d: %w", account, gift.on.ID(), err)
		}
		calls[gift.on] = append(calls[gift.on], call)
	}
	for on, gifts := range calls {
		if err := on.node.Mine(gifts...); err != nil {
			return fmt.Errorf("fund %s on chain %d: %w", account, on.ID(), err)
		}
	}
	return nil
}

// Vote has the demo voters uphold a job's dispute, as many as its quorum still
// lacks, and returns once the votes are mined. It seals the block itself. If the
// policy refuses a vote, the error wraps a [*chain.Revert] that says why.
func (d *Devnet) Vote(ctx context.Context, jobID uint64) error {
	d.voting.Lock()
	defer d.voting.Unlock()
	if err := d.vote(ctx, new(big.Int).SetUint64(jobID)); err != nil {
		return fmt.Errorf("vote on job %d: %w", jobID, err)
	}
	return nil
}

func (d *Devnet) vote(ctx context.Context, job *big.Int) error {
	roles, err := d.missingVoters(ctx, job)
	if err != nil {
		return err
	}
	msg := ethereum.CallMsg{To: &d.Contracts.Policy, Data: bindings.NewPolicy().PackVoteReject(job)}
	calls := make([]node.Call, len(roles))
	for i, role := range roles {
		if calls[i], err = d.rehearse(ctx, d.Escrow, role, msg); err != nil {
			return err
		}
	}
	return d.Escrow.node.Mine(calls...)
}

// missingVoters returns the roles whose votes would make the quorum.
func (d *Devnet) missingVoters(ctx context.Context, job *big.Int) ([]string, error) {
	client, policy, at := d.clients[d.Escrow], bindings.NewPolicy(), d.Contracts.Policy
	head, err := client.Latest(ctx)
	if err != nil {
		return nil, err
	}
	batch := client.Batch(head.Number)
	needed := chain.View(batch, at, policy.PackDisputeQuorumSnapshot(job), policy.UnpackDisputeQuorumSnapshot)
	cast := chain.View(batch, at, policy.PackRejectVotes(job), policy.UnpackRejectVotes)
	voted := map[string]*chain.Result[bool]{}
	for _, role := range voterRoles {
		voted[role] = chain.View(batch, at, policy.PackHasVoted(job, addressOf(role)), policy.UnpackHasVoted)
	}
	if err := batch.Run(ctx); err != nil {
		return nil, err
	}

	// A job with no dispute has no quorum. One vote is tried, for the policy to name the fault.
	missing := int(max(needed.Value, 1)) - int(cast.Value)
	var roles []string
	for _, role := range voterRoles {
		if len(roles) < missing && !voted[role].Value {
			roles = append(roles, role)
		}
	}
	if len(roles) < missing {
		return nil, fmt.Errorf("its quorum of %d is more than the demo voters can reach", needed.Value)
	}
	return roles, nil
}

// rehearse finds the gas that role needs for msg, or the reason it would revert.
func (d *Devnet) rehearse(ctx context.Context, on *Chain, role string, msg ethereum.CallMsg) (call node.Call, err error) {
	msg.From = addressOf(role)
	msg.Gas, err = d.clients[on].EstimateGas(ctx, msg)
	return node.Call{Key: Key(role), Msg: msg}, err
}

// Mint returns the transaction by which "owner" makes an amount of the token for an account.
func (d *Devnet) Mint(account common.Address, amount *big.Int) ethereum.CallMsg {
	return ethereum.CallMsg{To: &d.Contracts.Token, Data: bindings.NewToken().PackMint(account, amount)}
}
