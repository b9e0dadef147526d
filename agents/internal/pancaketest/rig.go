//go:build interop

package pancaketest

import (
	"encoding/binary"

	"github.com/ethereum/go-ethereum/core/vm"
	"github.com/ethereum/go-ethereum/core/vm/program"
	"github.com/ethereum/go-ethereum/crypto"
)

// The packages ship neither the pool deployer nor the reward pools. What stands
// in for them is a few instructions long, and so needs no compiler or binding.

const (
	word = 32
	// parameterWords are the factory, token0, token1, the fee and the tick spacing.
	parameterWords = 5
)

// poolDeployer returns the creation code of a pool deployer. Sent a pool's
// parameters and then its creation code, it creates the pool where the
// periphery expects it. It answers any shorter call with five stored words:
// the parameters while the pool's constructor asks, and after that the pool's
// address first, which is what the factory's call of deploy wants.
func poolDeployer() artifact {
	const head = parameterWords * word
	code := program.New().Op(vm.PUSH2, 0, 0, vm.JUMP)

	_, create := code.Jumpdest()
	code.Op(vm.CALLDATASIZE).Push(0).Push(0).Op(vm.CALLDATACOPY)
	for i := range parameterWords {
		code.Push(i * word).Op(vm.MLOAD).Push(i).Op(vm.SSTORE)
	}
	code.Push(3 * word).Push(word).Op(vm.KECCAK256) // the salt: the tokens and the fee
	code.Push(head).Op(vm.CALLDATASIZE, vm.SUB).Push(head).Push(0).Op(vm.CREATE2)
	code.Push(0).Op(vm.SSTORE, vm.STOP)

	_, start := code.Jumpdest()
	code.Push(4+head).Op(vm.CALLDATASIZE, vm.GT).Push(create).Op(vm.JUMPI)
	for i := range parameterWords {
		code.Push(i).Op(vm.SLOAD).Push(i * word).Op(vm.MSTORE)
	}
	runtime := code.Return(0, head).Bytes()
	binary.BigEndian.PutUint16(runtime[1:], uint16(start))
	return artifact{Bytecode: program.New().ReturnViaCodeCopy(runtime).Bytes()}
}

// rewardPool returns the creation code of a contract that answers
// deploy(address) with its own address, and anything else with 0: it is every
// pool's reward pool, and their deployer, and pays nothing.
func rewardPool() artifact {
	code := program.New().Push(0).Op(vm.CALLDATALOAD).Push(8 * (word - 4)).Op(vm.SHR)
	code.Push(crypto.Keccak256([]byte("deploy(address)"))[:4]).Op(vm.EQ, vm.ADDRESS, vm.MUL).Push(0).Op(vm.MSTORE)
	return artifact{Bytecode: program.New().ReturnViaCodeCopy(code.Return(0, word).Bytes()).Bytes()}
}
