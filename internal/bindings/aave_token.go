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

// AaveTokenMetaData contains all meta data concerning the AaveToken contract.
var AaveTokenMetaData = bind.MetaData{
	ABI: "[{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"total\",\"type\":\"uint256\"}],\"stateMutability\":\"nonpayable\",\"type\":\"constructor\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"}],\"name\":\"OwnableInvalidOwner\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"}],\"name\":\"OwnableUnauthorizedAccount\",\"type\":\"error\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"previousOwner\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"newOwner\",\"type\":\"address\"}],\"name\":\"OwnershipTransferred\",\"type\":\"event\"},{\"inputs\":[],\"name\":\"owner\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"renounceOwnership\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"total\",\"type\":\"uint256\"}],\"name\":\"setTotalSupply\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"totalSupply\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"newOwner\",\"type\":\"address\"}],\"name\":\"transferOwnership\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"}]",
	ID:  "AaveToken",
	Bin: "0x60803460ab57601f61028338819003918201601f19168301916001600160401b0383118484101760af5780849260209460405283398101031260ab575133156098575f8054336001600160a01b0319821681178355604051939290916001600160a01b0316907f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e09080a36001556101bf90816100c48239f35b631e4fbdf760e01b5f525f60045260245ffd5b5f80fd5b634e487b7160e01b5f52604160045260245ffdfe6080806040526004361015610012575f80fd5b5f3560e01c90816318160ddd1461017f57508063715018a6146101285780638da5cb5b14610101578063f2fde38b146100785763f7ea7a3d14610053575f80fd5b346100745760203660031901126100745761006c610199565b600435600155005b5f80fd5b34610074576020366003190112610074576004356001600160a01b03811690819003610074576100a6610199565b80156100ee575f80546001600160a01b03198116831782556001600160a01b0316907f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e09080a3005b631e4fbdf760e01b5f525f60045260245ffd5b34610074575f366003190112610074575f546040516001600160a01b039091168152602090f35b34610074575f36600319011261007457610140610199565b5f80546001600160a01b0319811682556001600160a01b03167f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e08280a3005b34610074575f366003190112610074576020906001548152f35b5f546001600160a01b031633036101ac57565b63118cdaa760e01b5f523360045260245ffd",
}

// AaveToken is an auto generated Go binding around an Ethereum contract.
type AaveToken struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *AaveToken) GetABI() abi.ABI {
	return c.abi
}

// NewAaveToken creates a new instance of AaveToken.
func NewAaveToken() *AaveToken {
	parsed, err := AaveTokenMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &AaveToken{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *AaveToken) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(uint256 total) returns()
func (aaveToken *AaveToken) PackConstructor(total *big.Int) []byte {
	enc, err := aaveToken.abi.Pack("", total)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackOwner is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8da5cb5b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function owner() view returns(address)
func (aaveToken *AaveToken) PackOwner() []byte {
	enc, err := aaveToken.abi.Pack("owner")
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
func (aaveToken *AaveToken) TryPackOwner() ([]byte, error) {
	return aaveToken.abi.Pack("owner")
}

// UnpackOwner is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x8da5cb5b.
//
// Solidity: function owner() view returns(address)
func (aaveToken *AaveToken) UnpackOwner(data []byte) (common.Address, error) {
	out, err := aaveToken.abi.Unpack("owner", data)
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
func (aaveToken *AaveToken) PackRenounceOwnership() []byte {
	enc, err := aaveToken.abi.Pack("renounceOwnership")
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
func (aaveToken *AaveToken) TryPackRenounceOwnership() ([]byte, error) {
	return aaveToken.abi.Pack("renounceOwnership")
}

// PackSetTotalSupply is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf7ea7a3d.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setTotalSupply(uint256 total) returns()
func (aaveToken *AaveToken) PackSetTotalSupply(total *big.Int) []byte {
	enc, err := aaveToken.abi.Pack("setTotalSupply", total)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetTotalSupply is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf7ea7a3d.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setTotalSupply(uint256 total) returns()
func (aaveToken *AaveToken) TryPackSetTotalSupply(total *big.Int) ([]byte, error) {
	return aaveToken.abi.Pack("setTotalSupply", total)
}

// PackTotalSupply is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x18160ddd.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function totalSupply() view returns(uint256)
func (aaveToken *AaveToken) PackTotalSupply() []byte {
	enc, err := aaveToken.abi.Pack("totalSupply")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTotalSupply is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x18160ddd.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function totalSupply() view returns(uint256)
func (aaveToken *AaveToken) TryPackTotalSupply() ([]byte, error) {
	return aaveToken.abi.Pack("totalSupply")
}

// UnpackTotalSupply is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x18160ddd.
//
// Solidity: function totalSupply() view returns(uint256)
func (aaveToken *AaveToken) UnpackTotalSupply(data []byte) (*big.Int, error) {
	out, err := aaveToken.abi.Unpack("totalSupply", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackTransferOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf2fde38b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function transferOwnership(address newOwner) returns()
func (aaveToken *AaveToken) PackTransferOwnership(newOwner common.Address) []byte {
	enc, err := aaveToken.abi.Pack("transferOwnership", newOwner)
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
func (aaveToken *AaveToken) TryPackTransferOwnership(newOwner common.Address) ([]byte, error) {
	return aaveToken.abi.Pack("transferOwnership", newOwner)
}

// AaveTokenOwnershipTransferred represents a OwnershipTransferred event raised by the AaveToken contract.
type AaveTokenOwnershipTransferred struct {
	PreviousOwner common.Address
	NewOwner      common.Address
	Raw           *types.Log // Blockchain specific contextual infos
}

const AaveTokenOwnershipTransferredEventName = "OwnershipTransferred"

// ContractEventName returns the user-defined event name.
func (AaveTokenOwnershipTransferred) ContractEventName() string {
	return AaveTokenOwnershipTransferredEventName
}

// UnpackOwnershipTransferredEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event OwnershipTransferred(address indexed previousOwner, address indexed newOwner)
func (aaveToken *AaveToken) UnpackOwnershipTransferredEvent(log *types.Log) (*AaveTokenOwnershipTransferred, error) {
	event := "OwnershipTransferred"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != aaveToken.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(AaveTokenOwnershipTransferred)
	if len(log.Data) > 0 {
		if err := aaveToken.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range aaveToken.abi.Events[event].Inputs {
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
func (aaveToken *AaveToken) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], aaveToken.abi.Errors["OwnableInvalidOwner"].ID.Bytes()[:4]) {
		return aaveToken.UnpackOwnableInvalidOwnerError(raw[4:])
	}
	if bytes.Equal(raw[:4], aaveToken.abi.Errors["OwnableUnauthorizedAccount"].ID.Bytes()[:4]) {
		return aaveToken.UnpackOwnableUnauthorizedAccountError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// AaveTokenOwnableInvalidOwner represents a OwnableInvalidOwner error raised by the AaveToken contract.
type AaveTokenOwnableInvalidOwner struct {
	Owner common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OwnableInvalidOwner(address owner)
func AaveTokenOwnableInvalidOwnerErrorID() common.Hash {
	return common.HexToHash("0x1e4fbdf7f3ef8bcaa855599e3abf48b232380f183f08f6f813d9ffa5bd585188")
}

// UnpackOwnableInvalidOwnerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OwnableInvalidOwner(address owner)
func (aaveToken *AaveToken) UnpackOwnableInvalidOwnerError(raw []byte) (*AaveTokenOwnableInvalidOwner, error) {
	out := new(AaveTokenOwnableInvalidOwner)
	if err := aaveToken.abi.UnpackIntoInterface(out, "OwnableInvalidOwner", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// AaveTokenOwnableUnauthorizedAccount represents a OwnableUnauthorizedAccount error raised by the AaveToken contract.
type AaveTokenOwnableUnauthorizedAccount struct {
	Account common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OwnableUnauthorizedAccount(address account)
func AaveTokenOwnableUnauthorizedAccountErrorID() common.Hash {
	return common.HexToHash("0x118cdaa7a341953d1887a2245fd6665d741c67c8c50581daa59e1d03373fa188")
}

// UnpackOwnableUnauthorizedAccountError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OwnableUnauthorizedAccount(address account)
func (aaveToken *AaveToken) UnpackOwnableUnauthorizedAccountError(raw []byte) (*AaveTokenOwnableUnauthorizedAccount, error) {
	out := new(AaveTokenOwnableUnauthorizedAccount)
	if err := aaveToken.abi.UnpackIntoInterface(out, "OwnableUnauthorizedAccount", raw); err != nil {
		return nil, err
	}
	return out, nil
}
