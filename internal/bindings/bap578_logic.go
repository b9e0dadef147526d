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

// Bap578LogicMetrics is an auto generated low-level Go binding around an user-defined struct.
type Bap578LogicMetrics struct {
	Actions      *big.Int
	Successes    *big.Int
	Trades       *big.Int
	Pnl          *big.Int
	Interactions *big.Int
	LastActive   *big.Int
	Positions    *big.Int
}

// Bap578LogicMetaData contains all meta data concerning the Bap578Logic contract.
var Bap578LogicMetaData = bind.MetaData{
	ABI: "[{\"inputs\":[{\"internalType\":\"address\",\"name\":\"owner_\",\"type\":\"address\"}],\"stateMutability\":\"nonpayable\",\"type\":\"constructor\"},{\"inputs\":[],\"name\":\"NotReported\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"}],\"name\":\"OwnableInvalidOwner\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"}],\"name\":\"OwnableUnauthorizedAccount\",\"type\":\"error\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"previousOwner\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"newOwner\",\"type\":\"address\"}],\"name\":\"OwnershipTransferred\",\"type\":\"event\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"}],\"name\":\"getMetrics\",\"outputs\":[{\"components\":[{\"internalType\":\"uint256\",\"name\":\"actions\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"successes\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"trades\",\"type\":\"uint256\"},{\"internalType\":\"int256\",\"name\":\"pnl\",\"type\":\"int256\"},{\"internalType\":\"uint256\",\"name\":\"interactions\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"lastActive\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"positions\",\"type\":\"uint256\"}],\"internalType\":\"structBap578Logic.Metrics\",\"name\":\"\",\"type\":\"tuple\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"owner\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"renounceOwnership\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"},{\"components\":[{\"internalType\":\"uint256\",\"name\":\"actions\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"successes\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"trades\",\"type\":\"uint256\"},{\"internalType\":\"int256\",\"name\":\"pnl\",\"type\":\"int256\"},{\"internalType\":\"uint256\",\"name\":\"interactions\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"lastActive\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"positions\",\"type\":\"uint256\"}],\"internalType\":\"structBap578Logic.Metrics\",\"name\":\"metrics\",\"type\":\"tuple\"}],\"name\":\"set\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"newOwner\",\"type\":\"address\"}],\"name\":\"transferOwnership\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"}]",
	ID:  "Bap578Logic",
	Bin: "0x60803460b857601f6103e738819003918201601f19168301916001600160401b0383118484101760bc5780849260209460405283398101031260b857516001600160a01b0381169081900360b857801560a5575f80546001600160a01b031981168317825560405192916001600160a01b03909116907f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e09080a361031690816100d18239f35b631e4fbdf760e01b5f525f60045260245ffd5b5f80fd5b634e487b7160e01b5f52604160045260245ffdfe60806040526004361015610011575f80fd5b5f3560e01c806309f507731461024f578063715018a6146101f85780638da5cb5b146101d15780639a8e4495146100dd5763f2fde38b14610050575f80fd5b346100d95760203660031901126100d9576004356001600160a01b038116908190036100d95761007e6102f0565b80156100c6575f80546001600160a01b03198116831782556001600160a01b0316907f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e09080a3005b631e4fbdf760e01b5f525f60045260245ffd5b5f80fd5b346100d95760203660031901126100d9576004355f60c06100fc6102bc565b8281528260208201528260408201528260608201528260808201528260a08201520152805f52600160205260405f2054156101c2575f52600160205260e060405f206101466102bc565b815491828252600181015460208301908152600282015460408401908152600383015490606085019182526004840154926080860193845260c0600660058701549660a08901978852015496019586526040519687525160208701525160408601525160608501525160808401525160a08301525160c0820152f35b63746fe1ff60e01b5f5260045ffd5b346100d9575f3660031901126100d9575f546040516001600160a01b039091168152602090f35b346100d9575f3660031901126100d9576102106102f0565b5f80546001600160a01b0319811682556001600160a01b03167f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e08280a3005b346100d9576101003660031901126100d95760e03660231901126100d9576102756102f0565b6004355f52600160205260405f20602435815560443560018201556064356002820155608435600382015560a435600482015560c4356005820155600660e4359101555f80f35b6040519060e0820182811067ffffffffffffffff8211176102dc57604052565b634e487b7160e01b5f52604160045260245ffd5b5f546001600160a01b0316330361030357565b63118cdaa760e01b5f523360045260245ffd",
}

// Bap578Logic is an auto generated Go binding around an Ethereum contract.
type Bap578Logic struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *Bap578Logic) GetABI() abi.ABI {
	return c.abi
}

// NewBap578Logic creates a new instance of Bap578Logic.
func NewBap578Logic() *Bap578Logic {
	parsed, err := Bap578LogicMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &Bap578Logic{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *Bap578Logic) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address owner_) returns()
func (bap578Logic *Bap578Logic) PackConstructor(owner_ common.Address) []byte {
	enc, err := bap578Logic.abi.Pack("", owner_)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackGetMetrics is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x9a8e4495.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getMetrics(uint256 tokenId) view returns((uint256,uint256,uint256,int256,uint256,uint256,uint256))
func (bap578Logic *Bap578Logic) PackGetMetrics(tokenId *big.Int) []byte {
	enc, err := bap578Logic.abi.Pack("getMetrics", tokenId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetMetrics is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x9a8e4495.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getMetrics(uint256 tokenId) view returns((uint256,uint256,uint256,int256,uint256,uint256,uint256))
func (bap578Logic *Bap578Logic) TryPackGetMetrics(tokenId *big.Int) ([]byte, error) {
	return bap578Logic.abi.Pack("getMetrics", tokenId)
}

// UnpackGetMetrics is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x9a8e4495.
//
// Solidity: function getMetrics(uint256 tokenId) view returns((uint256,uint256,uint256,int256,uint256,uint256,uint256))
func (bap578Logic *Bap578Logic) UnpackGetMetrics(data []byte) (Bap578LogicMetrics, error) {
	out, err := bap578Logic.abi.Unpack("getMetrics", data)
	if err != nil {
		return *new(Bap578LogicMetrics), err
	}
	out0 := *abi.ConvertType(out[0], new(Bap578LogicMetrics)).(*Bap578LogicMetrics)
	return out0, nil
}

// PackOwner is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8da5cb5b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function owner() view returns(address)
func (bap578Logic *Bap578Logic) PackOwner() []byte {
	enc, err := bap578Logic.abi.Pack("owner")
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
func (bap578Logic *Bap578Logic) TryPackOwner() ([]byte, error) {
	return bap578Logic.abi.Pack("owner")
}

// UnpackOwner is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x8da5cb5b.
//
// Solidity: function owner() view returns(address)
func (bap578Logic *Bap578Logic) UnpackOwner(data []byte) (common.Address, error) {
	out, err := bap578Logic.abi.Unpack("owner", data)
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
func (bap578Logic *Bap578Logic) PackRenounceOwnership() []byte {
	enc, err := bap578Logic.abi.Pack("renounceOwnership")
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
func (bap578Logic *Bap578Logic) TryPackRenounceOwnership() ([]byte, error) {
	return bap578Logic.abi.Pack("renounceOwnership")
}

// PackSet is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x09f50773.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function set(uint256 tokenId, (uint256,uint256,uint256,int256,uint256,uint256,uint256) metrics) returns()
func (bap578Logic *Bap578Logic) PackSet(tokenId *big.Int, metrics Bap578LogicMetrics) []byte {
	enc, err := bap578Logic.abi.Pack("set", tokenId, metrics)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSet is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x09f50773.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function set(uint256 tokenId, (uint256,uint256,uint256,int256,uint256,uint256,uint256) metrics) returns()
func (bap578Logic *Bap578Logic) TryPackSet(tokenId *big.Int, metrics Bap578LogicMetrics) ([]byte, error) {
	return bap578Logic.abi.Pack("set", tokenId, metrics)
}

// PackTransferOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf2fde38b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function transferOwnership(address newOwner) returns()
func (bap578Logic *Bap578Logic) PackTransferOwnership(newOwner common.Address) []byte {
	enc, err := bap578Logic.abi.Pack("transferOwnership", newOwner)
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
func (bap578Logic *Bap578Logic) TryPackTransferOwnership(newOwner common.Address) ([]byte, error) {
	return bap578Logic.abi.Pack("transferOwnership", newOwner)
}

// Bap578LogicOwnershipTransferred represents a OwnershipTransferred event raised by the Bap578Logic contract.
type Bap578LogicOwnershipTransferred struct {
	PreviousOwner common.Address
	NewOwner      common.Address
	Raw           *types.Log // Blockchain specific contextual infos
}

const Bap578LogicOwnershipTransferredEventName = "OwnershipTransferred"

// ContractEventName returns the user-defined event name.
func (Bap578LogicOwnershipTransferred) ContractEventName() string {
	return Bap578LogicOwnershipTransferredEventName
}

// UnpackOwnershipTransferredEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event OwnershipTransferred(address indexed previousOwner, address indexed newOwner)
func (bap578Logic *Bap578Logic) UnpackOwnershipTransferredEvent(log *types.Log) (*Bap578LogicOwnershipTransferred, error) {
	event := "OwnershipTransferred"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != bap578Logic.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(Bap578LogicOwnershipTransferred)
	if len(log.Data) > 0 {
		if err := bap578Logic.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range bap578Logic.abi.Events[event].Inputs {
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
func (bap578Logic *Bap578Logic) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], bap578Logic.abi.Errors["NotReported"].ID.Bytes()[:4]) {
		return bap578Logic.UnpackNotReportedError(raw[4:])
	}
	if bytes.Equal(raw[:4], bap578Logic.abi.Errors["OwnableInvalidOwner"].ID.Bytes()[:4]) {
		return bap578Logic.UnpackOwnableInvalidOwnerError(raw[4:])
	}
	if bytes.Equal(raw[:4], bap578Logic.abi.Errors["OwnableUnauthorizedAccount"].ID.Bytes()[:4]) {
		return bap578Logic.UnpackOwnableUnauthorizedAccountError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// Bap578LogicNotReported represents a NotReported error raised by the Bap578Logic contract.
type Bap578LogicNotReported struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotReported()
func Bap578LogicNotReportedErrorID() common.Hash {
	return common.HexToHash("0x746fe1ffa5482ebff1e1474f49cf2e5564b920f480c68e8c89a53b4e28e0eb19")
}

// UnpackNotReportedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotReported()
func (bap578Logic *Bap578Logic) UnpackNotReportedError(raw []byte) (*Bap578LogicNotReported, error) {
	out := new(Bap578LogicNotReported)
	if err := bap578Logic.abi.UnpackIntoInterface(out, "NotReported", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// Bap578LogicOwnableInvalidOwner represents a OwnableInvalidOwner error raised by the Bap578Logic contract.
type Bap578LogicOwnableInvalidOwner struct {
	Owner common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OwnableInvalidOwner(address owner)
func Bap578LogicOwnableInvalidOwnerErrorID() common.Hash {
	return common.HexToHash("0x1e4fbdf7f3ef8bcaa855599e3abf48b232380f183f08f6f813d9ffa5bd585188")
}

// UnpackOwnableInvalidOwnerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OwnableInvalidOwner(address owner)
func (bap578Logic *Bap578Logic) UnpackOwnableInvalidOwnerError(raw []byte) (*Bap578LogicOwnableInvalidOwner, error) {
	out := new(Bap578LogicOwnableInvalidOwner)
	if err := bap578Logic.abi.UnpackIntoInterface(out, "OwnableInvalidOwner", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// Bap578LogicOwnableUnauthorizedAccount represents a OwnableUnauthorizedAccount error raised by the Bap578Logic contract.
type Bap578LogicOwnableUnauthorizedAccount struct {
	Account common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OwnableUnauthorizedAccount(address account)
func Bap578LogicOwnableUnauthorizedAccountErrorID() common.Hash {
	return common.HexToHash("0x118cdaa7a341953d1887a2245fd6665d741c67c8c50581daa59e1d03373fa188")
}

// UnpackOwnableUnauthorizedAccountError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OwnableUnauthorizedAccount(address account)
func (bap578Logic *Bap578Logic) UnpackOwnableUnauthorizedAccountError(raw []byte) (*Bap578LogicOwnableUnauthorizedAccount, error) {
	out := new(Bap578LogicOwnableUnauthorizedAccount)
	if err := bap578Logic.abi.UnpackIntoInterface(out, "OwnableUnauthorizedAccount", raw); err != nil {
		return nil, err
	}
	return out, nil
}
