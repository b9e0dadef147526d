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

// PancakeFactoryMetaData contains all meta data concerning the PancakeFactory contract.
var PancakeFactoryMetaData = bind.MetaData{
	ABI: "[{\"inputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"constructor\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"}],\"name\":\"OwnableInvalidOwner\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"}],\"name\":\"OwnableUnauthorizedAccount\",\"type\":\"error\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"previousOwner\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"newOwner\",\"type\":\"address\"}],\"name\":\"OwnershipTransferred\",\"type\":\"event\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"tokenA\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"tokenB\",\"type\":\"address\"},{\"internalType\":\"uint24\",\"name\":\"fee\",\"type\":\"uint24\"}],\"name\":\"getPool\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"owner\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"renounceOwnership\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"tokenA\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"tokenB\",\"type\":\"address\"},{\"internalType\":\"uint24\",\"name\":\"fee\",\"type\":\"uint24\"},{\"internalType\":\"address\",\"name\":\"pool\",\"type\":\"address\"}],\"name\":\"setPool\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"newOwner\",\"type\":\"address\"}],\"name\":\"transferOwnership\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"}]",
	ID:  "PancakeFactory",
	Bin: "0x608080604052346071573315605e575f8054336001600160a01b0319821681178355916001600160a01b03909116907f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e09080a36102e190816100768239f35b631e4fbdf760e01b5f525f60045260245ffd5b5f80fdfe60806040526004361015610011575f80fd5b5f3560e01c80631698ee8214610214578063715018a6146101bd5780638da5cb5b14610196578063e9321d15146100d95763f2fde38b14610050575f80fd5b346100d55760203660031901126100d55761006961027d565b6100716102bb565b6001600160a01b031680156100c2575f80546001600160a01b03198116831782556001600160a01b0316907f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e09080a3005b631e4fbdf760e01b5f525f60045260245ffd5b5f80fd5b346100d55760803660031901126100d5576100f261027d565b6100fa610293565b906101036102a9565b606435929091906001600160a01b03841684036100d5576101226102bb565b6001600160a01b039182165f81815260016020818152604080842095871680855295825280842062ffffff989098168085529782528084208054999097166001600160a01b0319998a1681179097559483529081528382209282529182528281209481529390529091208054909216179055005b346100d5575f3660031901126100d5575f546040516001600160a01b039091168152602090f35b346100d5575f3660031901126100d5576101d56102bb565b5f80546001600160a01b0319811682556001600160a01b03167f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e08280a3005b346100d55760603660031901126100d55761022d61027d565b610235610293565b61023d6102a9565b6001600160a01b039283165f908152600160209081526040808320948616835293815283822062ffffff9093168252918252829020549151919092168152f35b600435906001600160a01b03821682036100d557565b602435906001600160a01b03821682036100d557565b6044359062ffffff821682036100d557565b5f546001600160a01b031633036102ce57565b63118cdaa760e01b5f523360045260245ffd",
}

// PancakeFactory is an auto generated Go binding around an Ethereum contract.
type PancakeFactory struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *PancakeFactory) GetABI() abi.ABI {
	return c.abi
}

// NewPancakeFactory creates a new instance of PancakeFactory.
func NewPancakeFactory() *PancakeFactory {
	parsed, err := PancakeFactoryMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &PancakeFactory{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *PancakeFactory) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackGetPool is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1698ee82.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getPool(address tokenA, address tokenB, uint24 fee) view returns(address)
func (pancakeFactory *PancakeFactory) PackGetPool(tokenA common.Address, tokenB common.Address, fee *big.Int) []byte {
	enc, err := pancakeFactory.abi.Pack("getPool", tokenA, tokenB, fee)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetPool is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1698ee82.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getPool(address tokenA, address tokenB, uint24 fee) view returns(address)
func (pancakeFactory *PancakeFactory) TryPackGetPool(tokenA common.Address, tokenB common.Address, fee *big.Int) ([]byte, error) {
	return pancakeFactory.abi.Pack("getPool", tokenA, tokenB, fee)
}

// UnpackGetPool is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x1698ee82.
//
// Solidity: function getPool(address tokenA, address tokenB, uint24 fee) view returns(address)
func (pancakeFactory *PancakeFactory) UnpackGetPool(data []byte) (common.Address, error) {
	out, err := pancakeFactory.abi.Unpack("getPool", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackOwner is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8da5cb5b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function owner() view returns(address)
func (pancakeFactory *PancakeFactory) PackOwner() []byte {
	enc, err := pancakeFactory.abi.Pack("owner")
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
func (pancakeFactory *PancakeFactory) TryPackOwner() ([]byte, error) {
	return pancakeFactory.abi.Pack("owner")
}

// UnpackOwner is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x8da5cb5b.
//
// Solidity: function owner() view returns(address)
func (pancakeFactory *PancakeFactory) UnpackOwner(data []byte) (common.Address, error) {
	out, err := pancakeFactory.abi.Unpack("owner", data)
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
func (pancakeFactory *PancakeFactory) PackRenounceOwnership() []byte {
	enc, err := pancakeFactory.abi.Pack("renounceOwnership")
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
func (pancakeFactory *PancakeFactory) TryPackRenounceOwnership() ([]byte, error) {
	return pancakeFactory.abi.Pack("renounceOwnership")
}

// PackSetPool is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe9321d15.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setPool(address tokenA, address tokenB, uint24 fee, address pool) returns()
func (pancakeFactory *PancakeFactory) PackSetPool(tokenA common.Address, tokenB common.Address, fee *big.Int, pool common.Address) []byte {
	enc, err := pancakeFactory.abi.Pack("setPool", tokenA, tokenB, fee, pool)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetPool is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe9321d15.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setPool(address tokenA, address tokenB, uint24 fee, address pool) returns()
func (pancakeFactory *PancakeFactory) TryPackSetPool(tokenA common.Address, tokenB common.Address, fee *big.Int, pool common.Address) ([]byte, error) {
	return pancakeFactory.abi.Pack("setPool", tokenA, tokenB, fee, pool)
}

// PackTransferOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf2fde38b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function transferOwnership(address newOwner) returns()
func (pancakeFactory *PancakeFactory) PackTransferOwnership(newOwner common.Address) []byte {
	enc, err := pancakeFactory.abi.Pack("transferOwnership", newOwner)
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
func (pancakeFactory *PancakeFactory) TryPackTransferOwnership(newOwner common.Address) ([]byte, error) {
	return pancakeFactory.abi.Pack("transferOwnership", newOwner)
}

// PancakeFactoryOwnershipTransferred represents a OwnershipTransferred event raised by the PancakeFactory contract.
type PancakeFactoryOwnershipTransferred struct {
	PreviousOwner common.Address
	NewOwner      common.Address
	Raw           *types.Log // Blockchain specific contextual infos
}

const PancakeFactoryOwnershipTransferredEventName = "OwnershipTransferred"

// ContractEventName returns the user-defined event name.
func (PancakeFactoryOwnershipTransferred) ContractEventName() string {
	return PancakeFactoryOwnershipTransferredEventName
}

// UnpackOwnershipTransferredEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event OwnershipTransferred(address indexed previousOwner, address indexed newOwner)
func (pancakeFactory *PancakeFactory) UnpackOwnershipTransferredEvent(log *types.Log) (*PancakeFactoryOwnershipTransferred, error) {
	event := "OwnershipTransferred"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != pancakeFactory.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(PancakeFactoryOwnershipTransferred)
	if len(log.Data) > 0 {
		if err := pancakeFactory.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range pancakeFactory.abi.Events[event].Inputs {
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
func (pancakeFactory *PancakeFactory) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], pancakeFactory.abi.Errors["OwnableInvalidOwner"].ID.Bytes()[:4]) {
		return pancakeFactory.UnpackOwnableInvalidOwnerError(raw[4:])
	}
	if bytes.Equal(raw[:4], pancakeFactory.abi.Errors["OwnableUnauthorizedAccount"].ID.Bytes()[:4]) {
		return pancakeFactory.UnpackOwnableUnauthorizedAccountError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// PancakeFactoryOwnableInvalidOwner represents a OwnableInvalidOwner error raised by the PancakeFactory contract.
type PancakeFactoryOwnableInvalidOwner struct {
	Owner common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OwnableInvalidOwner(address owner)
func PancakeFactoryOwnableInvalidOwnerErrorID() common.Hash {
	return common.HexToHash("0x1e4fbdf7f3ef8bcaa855599e3abf48b232380f183f08f6f813d9ffa5bd585188")
}

// UnpackOwnableInvalidOwnerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OwnableInvalidOwner(address owner)
func (pancakeFactory *PancakeFactory) UnpackOwnableInvalidOwnerError(raw []byte) (*PancakeFactoryOwnableInvalidOwner, error) {
	out := new(PancakeFactoryOwnableInvalidOwner)
	if err := pancakeFactory.abi.UnpackIntoInterface(out, "OwnableInvalidOwner", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// PancakeFactoryOwnableUnauthorizedAccount represents a OwnableUnauthorizedAccount error raised by the PancakeFactory contract.
type PancakeFactoryOwnableUnauthorizedAccount struct {
	Account common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OwnableUnauthorizedAccount(address account)
func PancakeFactoryOwnableUnauthorizedAccountErrorID() common.Hash {
	return common.HexToHash("0x118cdaa7a341953d1887a2245fd6665d741c67c8c50581daa59e1d03373fa188")
}

// UnpackOwnableUnauthorizedAccountError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OwnableUnauthorizedAccount(address account)
func (pancakeFactory *PancakeFactory) UnpackOwnableUnauthorizedAccountError(raw []byte) (*PancakeFactoryOwnableUnauthorizedAccount, error) {
	out := new(PancakeFactoryOwnableUnauthorizedAccount)
	if err := pancakeFactory.abi.UnpackIntoInterface(out, "OwnableUnauthorizedAccount", raw); err != nil {
		return nil, err
	}
	return out, nil
}
