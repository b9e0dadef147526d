package account

import (
	"context"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/hirehall/hirehall/contracts/chain"
)

// notExecuted names the failure of an intent that the Orchestrator did not report on.
const notExecuted = "NotExecuted"

// A Failure is an intent whose calls took no effect.
type Failure struct {
	// Name is the Solidity error's, such as InvalidNonce, or VerificationError
	// for a key that is unknown, expired or revoked. Only a selector leaves the
	// Orchestrator, so the name does not tell which contract raised it. It is
	// NotExecuted if a transaction holds no outcome for the intent.
	Name string
	// Charged means that the nonce was used and the fee paid all the same. It is
	// never set by a simulation.
	Charged bool
}

func (f *Failure) Error() string {
	if f.Charged {
		return "the intent failed with " + f.Name + " after its fee was paid"
	}
	return "the intent failed with " + f.Name
}

// Simulate runs a signed intent on the latest block, with its own gas limit,
// and returns a [*Failure] if it would fail. Sending such an intent only wastes gas.
func (s *System) Simulate(ctx context.Context, msg ethereum.CallMsg) error {
	answer, err := s.client.Call(ctx, msg)
	if err != nil {
		return fmt.Errorf("simulate the intent: %w", err)
	}
	selector, err := orchestratorABI.UnpackExecute(answer)
	if err != nil {
		return fmt.Errorf("simulate the intent: %w", err)
	}
	if selector != [4]byte{} {
		return &Failure{Name: chain.ErrorName(selector)}
	}
	return nil
}

// Outcome returns nil if a receipt's logs show that the intent succeeded, and a
// [*Failure] otherwise. The receipt's status cannot tell: the transaction of a
// failed intent succeeds.
func (s *System) Outcome(logs []*types.Log, account common.Address, nonce *big.Int) error {
	failure := &Failure{Name: notExecuted}
	for _, log := range logs {
		if log.Address != s.deployment.Orchestrator {
			continue
		}
		event, err := orchestratorABI.UnpackIntentExecutedEvent(log)
		if err != nil || event.Eoa != account || event.Nonce.Cmp(nonce) != 0 {
			continue
		}
		// One transaction may try an intent many times, but uses its nonce at most once.
		switch failed := event.Err != [4]byte{}; {
		case event.Incremented && !failed:
			return nil
		case event.Incremented:
			return &Failure{Name: chain.ErrorName(event.Err), Charged: true}
		case failed:
			failure.Name = chain.ErrorName(event.Err)
		}
	}
	return failure
}
