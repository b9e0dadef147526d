// Code generated via abigen V2 - DO NOT EDIT.
// This file is a generated binding and any manual changes will be lost.

package bindings

import (
	"bytes"
	"errors"
	"math/big"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
)

// Reference imports to suppress errors if they are not otherwise used.
var (
	_ = bytes.Equal
	_ = errors.New
	_ = big.NewInt
	_ = common.Big1
	_ = types.BloomLookup
	_ = abi.ConvertType
)

// Bap578RegistrarMetaData contains all meta data concerning the Bap578Registrar contract.
var Bap578RegistrarMetaData = bind.MetaData{
	ABI: "[{\"inputs\":[{\"internalType\":\"address\",\"name\":\"owner_\",\"type\":\"address\"}],\"stateMutability\":\"nonpayable\",\"type\":\"constructor\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"}],\"name\":\"OwnableInvalidOwner\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"}],\"name\":\"OwnableUnauthorizedAccount\",\"type\":\"error\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"previousOwner\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"newOwner\",\"type\":\"address\"}],\"name\":\"OwnershipTransferred\",\"type\":\"event\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"}],\"name\":\"bap578To8004\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"owner\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"renounceOwnership\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"}],\"name\":\"set\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"newOwner\",\"type\":\"address\"}],\"name\":\"transferOwnership\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"}]",
	ID:  "Bap578Registrar",
	Bin: "0x60803460b857601f6102ab38819003918201601f19168301916001600160401b0383118484101760bc5780849260209460405283398101031260b857516001600160a01b0381169081900360b857801560a5575f80546001600160a01b031981168317825560405192916001600160a01b03909116907f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e09080a36101da90816100d18239f35b631e4fbdf760e01b5f525f60045260245ffd5b5f80fd5b634e487b7160e01b5f52604160045260245ffdfe60806040526004361015610011575f80fd5b5f3560e01c80631ab06ee514610185578063715018a61461012e5780638da5cb5b1461010757806397eaea47146100dd5763f2fde38b14610050575f80fd5b346100d95760203660031901126100d9576004356001600160a01b038116908190036100d95761007e6101b4565b80156100c6575f80546001600160a01b03198116831782556001600160a01b0316907f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e09080a3005b631e4fbdf760e01b5f525f60045260245ffd5b5f80fd5b346100d95760203660031901126100d9576004355f526001602052602060405f2054604051908152f35b346100d9575f3660031901126100d9575f546040516001600160a01b039091168152602090f35b346100d9575f3660031901126100d9576101466101b4565b5f80546001600160a01b0319811682556001600160a01b03167f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e08280a3005b346100d95760403660031901126100d95761019e6101b4565b6004355f52600160205260243560405f20555f80f35b5f546001600160a01b031633036101c757565b63118cdaa760e01b5f523360045260245ffd",
}

// Bap578Registrar is an auto generated Go binding around an Ethereum contract.
type Bap578Registrar struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *Bap578Registrar) GetABI() abi.ABI {
	return c.abi
}

// NewBap578Registrar creates a new instance of Bap578Registrar.
func NewBap578Registrar() *Bap578Registrar {
	parsed, err := Bap578RegistrarMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &Bap578Registrar{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *Bap578Registrar) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address owner_) returns()
func (bap578Registrar *Bap578Registrar) PackConstructor(owner_ common.Address) []byte {
	enc, err := bap578Registrar.abi.Pack("", owner_)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackBap578To8004 is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x97eaea47.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function bap578To8004(uint256 tokenId) view returns(uint256 agentId)
func (bap578Registrar *Bap578Registrar) PackBap578To8004(tokenId *big.Int) []byte {
	enc, err := bap578Registrar.abi.Pack("bap578To8004", tokenId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackBap578To8004 is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x97eaea47.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function bap578To8004(uint256 tokenId) view returns(uint256 agentId)
func (bap578Registrar *Bap578Registrar) TryPackBap578To8004(tokenId *big.Int) ([]byte, error) {
	return bap578Registrar.abi.Pack("bap578To8004", tokenId)
}

// UnpackBap578To8004 is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x97eaea47.
//
// Solidity: function bap578To8004(uint256 tokenId) view returns(uint256 agentId)
func (bap578Registrar *Bap578Registrar) UnpackBap578To8004(data []byte) (*big.Int, error) {
	out, err := bap578Registrar.abi.Unpack("bap578To8004", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackOwner is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8da5cb5b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function owner() view returns(address)
func (bap578Registrar *Bap578Registrar) PackOwner() []byte {
	enc, err := bap578Registrar.abi.Pack("owner")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackOwner is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8da5cb5b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function owner() view returns(address)
func (bap578Registrar *Bap578Registrar) TryPackOwner() ([]byte, error) {
	return bap578Registrar.abi.Pack("owner")
}

// UnpackOwner is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x8da5cb5b.
//
// Solidity: function owner() view returns(address)
func (bap578Registrar *Bap578Registrar) UnpackOwner(data []byte) (common.Address, error) {
	out, err := bap578Registrar.abi.Unpack("owner", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackRenounceOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x715018a6.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function renounceOwnership() returns()
func (bap578Registrar *Bap578Registrar) PackRenounceOwnership() []byte {
	enc, err := bap578Registrar.abi.Pack("renounceOwnership")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRenounceOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x715018a6.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function renounceOwnership() returns()
func (bap578Registrar *Bap578Registrar) TryPackRenounceOwnership() ([]byte, error) {
	return bap578Registrar.abi.Pack("renounceOwnership")
}

// PackSet is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1ab06ee5.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function set(uint256 tokenId, uint256 agentId) returns()
func (bap578Registrar *Bap578Registrar) PackSet(tokenId *big.Int, agentId *big.Int) []byte {
	enc, err := bap578Registrar.abi.Pack("set", tokenId, agentId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSet is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1ab06ee5.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function set(uint256 tokenId, uint256 agentId) returns()
func (bap578Registrar *Bap578Registrar) TryPackSet(tokenId *big.Int, agentId *big.Int) ([]byte, error) {
	return bap578Registrar.abi.Pack("set", tokenId, agentId)
}

// PackTransferOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf2fde38b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function transferOwnership(address newOwner) returns()
func (bap578Registrar *Bap578Registrar) PackTransferOwnership(newOwner common.Address) []byte {
	enc, err := bap578Registrar.abi.Pack("transferOwnership", newOwner)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTransferOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf2fde38b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function transferOwnership(address newOwner) returns()
func (bap578Registrar *Bap578Registrar) TryPackTransferOwnership(newOwner common.Address) ([]byte, error) {
	return bap578Registrar.abi.Pack("transferOwnership", newOwner)
}

// Bap578RegistrarOwnershipTransferred represents a OwnershipTransferred event raised by the Bap578Registrar contract.
type Bap578RegistrarOwnershipTransferred struct {
	PreviousOwner common.Address
	NewOwner      common.Address
	Raw           *types.Log // Blockchain specific contextual infos
}

const Bap578RegistrarOwnershipTransferredEventName = "OwnershipTransferred"

// ContractEventName returns the user-defined event name.
func (Bap578RegistrarOwnershipTransferred) ContractEventName() string {
	return Bap578RegistrarOwnershipTransferredEventName
}

// UnpackOwnershipTransferredEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event OwnershipTransferred(address indexed previousOwner, address indexed newOwner)
func (bap578Registrar *Bap578Registrar) UnpackOwnershipTransferredEvent(log *types.Log) (*Bap578RegistrarOwnershipTransferred, error) {
	event := "OwnershipTransferred"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != bap578Registrar.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(Bap578RegistrarOwnershipTransferred)
	if len(log.Data) > 0 {
		if err := bap578Registrar.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range bap578Registrar.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (bap578Registrar *Bap578Registrar) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], bap578Registrar.abi.Errors["OwnableInvalidOwner"].ID.Bytes()[:4]) {
		return bap578Registrar.UnpackOwnableInvalidOwnerError(raw[4:])
	}
	if bytes.Equal(raw[:4], bap578Registrar.abi.Errors["OwnableUnauthorizedAccount"].ID.Bytes()[:4]) {
		return bap578Registrar.UnpackOwnableUnauthorizedAccountError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// Bap578RegistrarOwnableInvalidOwner represents a OwnableInvalidOwner error raised by the Bap578Registrar contract.
type Bap578RegistrarOwnableInvalidOwner struct {
	Owner common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OwnableInvalidOwner(address owner)
func Bap578RegistrarOwnableInvalidOwnerErrorID() common.Hash {
	return common.HexToHash("0x1e4fbdf7f3ef8bcaa855599e3abf48b232380f183f08f6f813d9ffa5bd585188")
}

// UnpackOwnableInvalidOwnerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OwnableInvalidOwner(address owner)
func (bap578Registrar *Bap578Registrar) UnpackOwnableInvalidOwnerError(raw []byte) (*Bap578RegistrarOwnableInvalidOwner, error) {
	out := new(Bap578RegistrarOwnableInvalidOwner)
	if err := bap578Registrar.abi.UnpackIntoInterface(out, "OwnableInvalidOwner", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// Bap578RegistrarOwnableUnauthorizedAccount represents a OwnableUnauthorizedAccount error raised by the Bap578Registrar contract.
type Bap578RegistrarOwnableUnauthorizedAccount struct {
	Account common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OwnableUnauthorizedAccount(address account)
func Bap578RegistrarOwnableUnauthorizedAccountErrorID() common.Hash {
	return common.HexToHash("0x118cdaa7a341953d1887a2245fd6665d741c67c8c50581daa59e1d03373fa188")
}

// UnpackOwnableUnauthorizedAccountError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OwnableUnauthorizedAccount(address account)
func (bap578Registrar *Bap578Registrar) UnpackOwnableUnauthorizedAccountError(raw []byte) (*Bap578RegistrarOwnableUnauthorizedAccount, error) {
	out := new(Bap578RegistrarOwnableUnauthorizedAccount)
	if err := bap578Registrar.abi.UnpackIntoInterface(out, "OwnableUnauthorizedAccount", raw); err != nil {
		return nil, err
	}
	return out, nil
}
