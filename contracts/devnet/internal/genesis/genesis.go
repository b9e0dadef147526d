// Package genesis prepares the state that a development chain starts from.
//
// Contracts are deployed in a throwaway EVM and the state they leave becomes
// block 0. Their constructors run as they would in a transaction, but a chain
// either has all of them or does not exist yet.
package genesis

import (
	"fmt"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core"
	"github.com/ethereum/go-ethereum/core/state"
	"github.com/ethereum/go-ethereum/core/tracing"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/core/vm"
	"github.com/ethereum/go-ethereum/params"
	"github.com/holiman/uint256"
)

const blockGasLimit = 60_000_000

// New returns the genesis of a chain that holds alloc and the system contracts
// that every block needs.
func New(chainID uint64, at time.Time, alloc types.GenesisAlloc) *core.Genesis {
	accounts := core.SystemContractAllocs()
	// These two write to storage in every block. With all states kept, they
	// would be most of what an idle chain stores.
	delete(accounts, params.BeaconRootsAddress)
	delete(accounts, params.HistoryStorageAddress)
	for address, account := range alloc {
		if account.Balance == nil {
			account.Balance = new(big.Int) // go-ethereum cannot read back a genesis without one
		}
		accounts[address] = account
	}
	return &core.Genesis{
		Config:     chainConfig(chainID),
		Timestamp:  uint64(at.Unix()),
		GasLimit:   blockGasLimit,
		Difficulty: new(big.Int),
		BaseFee:    new(big.Int),
		Alloc:      accounts,
	}
}

// chainConfig stops at the Osaka rules: the next ones nearly triple the price
// of storage, which would make gas figures unlike those of a live chain.
func chainConfig(chainID uint64) *params.ChainConfig {
	config := *params.AllDevChainProtocolChanges
	config.ChainID = new(big.Int).SetUint64(chainID)
	config.BogotaTime = nil
	return &config
}

// A Builder runs deployments and calls from one sender, and collects the state
// they leave.
type Builder struct {
	sender  common.Address
	state   *state.StateDB
	evm     *vm.EVM
	touched map[common.Address][]common.Hash // accounts, with their written slots
}

// NewBuilder returns a Builder on an empty state.
func NewBuilder(chainID uint64, sender common.Address) (*Builder, error) {
	empty, err := state.New(types.EmptyRootHash, state.NewDatabaseForTesting())
	if err != nil {
		return nil, fmt.Errorf("create an empty state: %w", err)
	}
	b := &Builder{sender: sender, state: empty, touched: map[common.Address][]common.Hash{}}
	watched := state.NewHookedState(empty, &tracing.Hooks{
		// Every new contract starts with a nonce of 1, so this sees them all.
		OnNonceChange:   func(account common.Address, _, _ uint64) { b.touch(account) },
		OnStorageChange: func(account common.Address, slot, _, _ common.Hash) { b.touch(account, slot) },
	})
	header := &types.Header{
		Number:     new(big.Int),
		Time:       uint64(time.Now().Unix()),
		GasLimit:   blockGasLimit,
		Difficulty: new(big.Int),
		BaseFee:    new(big.Int),
	}
	b.evm = vm.NewEVM(core.NewEVMBlockContext(header, nil, &common.Address{}), watched, chainConfig(chainID), vm.Config{})
	b.evm.SetTxContext(vm.TxContext{Origin: sender, GasPrice: new(uint256.Int)})
	return b, nil
}

func (b *Builder) touch(account common.Address, slots ...common.Hash) {
	b.touched[account] = append(b.touched[account], slots...)
}

// Deploy runs creation code, with its arguments appended, and returns the new
// contract's address.
func (b *Builder) Deploy(code []byte) (common.Address, error) {
	b.begin(nil)
	output, address, _, err := b.evm.Create(b.sender, code, vm.NewGasBudget(params.MaxTxGas, 0), new(uint256.Int))
	if err != nil {
		return common.Address{}, fmt.Errorf("run constructor: %w (output %#x)", err, output)
	}
	return address, nil
}

// Send calls a contract.
func (b *Builder) Send(to common.Address, data []byte) error {
	b.begin(&to)
	output, _, err := b.evm.Call(b.sender, to, data, vm.NewGasBudget(params.MaxTxGas, 0), new(uint256.Int))
	if err != nil {
		return fmt.Errorf("call %s: %w (output %#x)", to, err, output)
	}
	return nil
}

// begin ends the previous transaction and prepares the state for the next.
func (b *Builder) begin(to *common.Address) {
	rules := b.evm.GetRules()
	b.state.Finalise(rules)
	b.state.Prepare(rules, b.sender, common.Address{}, to, vm.ActivePrecompiles(rules), nil)
}

// Alloc returns the accounts made so far, the sender's included. None holds coins.
func (b *Builder) Alloc() types.GenesisAlloc {
	alloc := types.GenesisAlloc{}
	for address, slots := range b.touched {
		storage := map[common.Hash]common.Hash{}
		for _, slot := range slots {
			storage[slot] = b.state.GetState(address, slot)
		}
		alloc[address] = types.Account{Nonce: b.state.GetNonce(address), Code: b.state.GetCode(address), Storage: storage}
	}
	return alloc
}
