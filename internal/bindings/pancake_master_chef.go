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

// PancakeMasterChefMetaData contains all meta data concerning the PancakeMasterChef contract.
var PancakeMasterChefMetaData = bind.MetaData{
	ABI: "[{\"inputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"constructor\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"}],\"name\":\"OwnableInvalidOwner\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"}],\"name\":\"OwnableUnauthorizedAccount\",\"type\":\"error\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"previousOwner\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"newOwner\",\"type\":\"address\"}],\"name\":\"OwnershipTransferred\",\"type\":\"event\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"id\",\"type\":\"uint256\"},{\"internalType\":\"address\",\"name\":\"user\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"reward\",\"type\":\"uint256\"}],\"name\":\"addStake\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"user\",\"type\":\"address\"}],\"name\":\"balanceOf\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"owner\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"id\",\"type\":\"uint256\"}],\"name\":\"pendingCake\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"renounceOwnership\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"user\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"name\":\"tokenOfOwnerByIndex\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"newOwner\",\"type\":\"address\"}],\"name\":\"transferOwnership\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"id\",\"type\":\"uint256\"}],\"name\":\"userPositionInfos\",\"outputs\":[{\"internalType\":\"uint128\",\"name\":\"liquidity\",\"type\":\"uint128\"},{\"internalType\":\"uint128\",\"name\":\"boostLiquidity\",\"type\":\"uint128\"},{\"internalType\":\"int24\",\"name\":\"tickLower\",\"type\":\"int24\"},{\"internalType\":\"int24\",\"name\":\"tickUpper\",\"type\":\"int24\"},{\"internalType\":\"uint256\",\"name\":\"rewardGrowthInside\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"reward\",\"type\":\"uint256\"},{\"internalType\":\"address\",\"name\":\"user\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"pid\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"boostMultiplier\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"}]",
	ID:  "PancakeMasterChef",
	Bin: "0x608080604052346071573315605e575f8054336001600160a01b0319821681178355916001600160a01b03909116907f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e09080a36103ee90816100768239f35b631e4fbdf760e01b5f525f60045260245ffd5b5f80fdfe60806040526004361015610011575f80fd5b5f3560e01c80632f745c59146103315780633b1acf7414610292578063643f1101146101dd57806370a08231146101a5578063715018a61461014e5780638da5cb5b14610127578063ce5f39c6146100fa5763f2fde38b14610071575f80fd5b346100f65760203660031901126100f65761008a610389565b6100926103c8565b6001600160a01b031680156100e3575f80546001600160a01b03198116831782556001600160a01b0316907f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e09080a3005b631e4fbdf760e01b5f525f60045260245ffd5b5f80fd5b346100f65760203660031901126100f6576004355f5260016020526020600360405f200154604051908152f35b346100f6575f3660031901126100f6575f546040516001600160a01b039091168152602090f35b346100f6575f3660031901126100f6576101666103c8565b5f80546001600160a01b0319811682556001600160a01b03167f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e08280a3005b346100f65760203660031901126100f6576001600160a01b036101c6610389565b165f526002602052602060405f2054604051908152f35b346100f65760603660031901126100f6576004356024356001600160a01b038116908190036100f65761020e6103c8565b5f8281526001602090815260408083206004810180546001600160a01b03191686179055604435600390910155928252600290522080546801000000000000000081101561027e576102659160018201815561039f565b819291549060031b91821b915f19901b19161790555f80f35b634e487b7160e01b5f52604160045260245ffd5b346100f65760203660031901126100f6576004355f52600160205261012060405f208054906001810154906002810154600382015460018060a01b03600484015416916006600585015494015494604051966fffffffffffffffffffffffffffffffff8116885260801c60208801528060020b604088015260181c60020b6060870152608086015260a085015260c084015260e0830152610100820152f35b346100f65760403660031901126100f65761034a610389565b6001600160a01b03165f908152600260205260409020805460243591908210156100f65760209161037a9161039f565b90549060031b1c604051908152f35b600435906001600160a01b03821682036100f657565b80548210156103b4575f5260205f2001905f90565b634e487b7160e01b5f52603260045260245ffd5b5f546001600160a01b031633036103db57565b63118cdaa760e01b5f523360045260245ffd",
}

// PancakeMasterChef is an auto generated Go binding around an Ethereum contract.
type PancakeMasterChef struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *PancakeMasterChef) GetABI() abi.ABI {
	return c.abi
}

// NewPancakeMasterChef creates a new instance of PancakeMasterChef.
func NewPancakeMasterChef() *PancakeMasterChef {
	parsed, err := PancakeMasterChefMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &PancakeMasterChef{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *PancakeMasterChef) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackAddStake is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x643f1101.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function addStake(uint256 id, address user, uint256 reward) returns()
func (pancakeMasterChef *PancakeMasterChef) PackAddStake(id *big.Int, user common.Address, reward *big.Int) []byte {
	enc, err := pancakeMasterChef.abi.Pack("addStake", id, user, reward)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAddStake is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x643f1101.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function addStake(uint256 id, address user, uint256 reward) returns()
func (pancakeMasterChef *PancakeMasterChef) TryPackAddStake(id *big.Int, user common.Address, reward *big.Int) ([]byte, error) {
	return pancakeMasterChef.abi.Pack("addStake", id, user, reward)
}

// PackBalanceOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x70a08231.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function balanceOf(address user) view returns(uint256)
func (pancakeMasterChef *PancakeMasterChef) PackBalanceOf(user common.Address) []byte {
	enc, err := pancakeMasterChef.abi.Pack("balanceOf", user)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackBalanceOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x70a08231.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function balanceOf(address user) view returns(uint256)
func (pancakeMasterChef *PancakeMasterChef) TryPackBalanceOf(user common.Address) ([]byte, error) {
	return pancakeMasterChef.abi.Pack("balanceOf", user)
}

// UnpackBalanceOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x70a08231.
//
// Solidity: function balanceOf(address user) view returns(uint256)
func (pancakeMasterChef *PancakeMasterChef) UnpackBalanceOf(data []byte) (*big.Int, error) {
	out, err := pancakeMasterChef.abi.Unpack("balanceOf", data)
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
func (pancakeMasterChef *PancakeMasterChef) PackOwner() []byte {
	enc, err := pancakeMasterChef.abi.Pack("owner")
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
func (pancakeMasterChef *PancakeMasterChef) TryPackOwner() ([]byte, error) {
	return pancakeMasterChef.abi.Pack("owner")
}

// UnpackOwner is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x8da5cb5b.
//
// Solidity: function owner() view returns(address)
func (pancakeMasterChef *PancakeMasterChef) UnpackOwner(data []byte) (common.Address, error) {
	out, err := pancakeMasterChef.abi.Unpack("owner", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackPendingCake is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xce5f39c6.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function pendingCake(uint256 id) view returns(uint256)
func (pancakeMasterChef *PancakeMasterChef) PackPendingCake(id *big.Int) []byte {
	enc, err := pancakeMasterChef.abi.Pack("pendingCake", id)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPendingCake is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xce5f39c6.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function pendingCake(uint256 id) view returns(uint256)
func (pancakeMasterChef *PancakeMasterChef) TryPackPendingCake(id *big.Int) ([]byte, error) {
	return pancakeMasterChef.abi.Pack("pendingCake", id)
}

// UnpackPendingCake is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xce5f39c6.
//
// Solidity: function pendingCake(uint256 id) view returns(uint256)
func (pancakeMasterChef *PancakeMasterChef) UnpackPendingCake(data []byte) (*big.Int, error) {
	out, err := pancakeMasterChef.abi.Unpack("pendingCake", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackRenounceOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x715018a6.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function renounceOwnership() returns()
func (pancakeMasterChef *PancakeMasterChef) PackRenounceOwnership() []byte {
	enc, err := pancakeMasterChef.abi.Pack("renounceOwnership")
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
func (pancakeMasterChef *PancakeMasterChef) TryPackRenounceOwnership() ([]byte, error) {
	return pancakeMasterChef.abi.Pack("renounceOwnership")
}

// PackTokenOfOwnerByIndex is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x2f745c59.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function tokenOfOwnerByIndex(address user, uint256 ) view returns(uint256)
func (pancakeMasterChef *PancakeMasterChef) PackTokenOfOwnerByIndex(user common.Address, arg1 *big.Int) []byte {
	enc, err := pancakeMasterChef.abi.Pack("tokenOfOwnerByIndex", user, arg1)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTokenOfOwnerByIndex is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x2f745c59.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function tokenOfOwnerByIndex(address user, uint256 ) view returns(uint256)
func (pancakeMasterChef *PancakeMasterChef) TryPackTokenOfOwnerByIndex(user common.Address, arg1 *big.Int) ([]byte, error) {
	return pancakeMasterChef.abi.Pack("tokenOfOwnerByIndex", user, arg1)
}

// UnpackTokenOfOwnerByIndex is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x2f745c59.
//
// Solidity: function tokenOfOwnerByIndex(address user, uint256 ) view returns(uint256)
func (pancakeMasterChef *PancakeMasterChef) UnpackTokenOfOwnerByIndex(data []byte) (*big.Int, error) {
	out, err := pancakeMasterChef.abi.Unpack("tokenOfOwnerByIndex", data)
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
func (pancakeMasterChef *PancakeMasterChef) PackTransferOwnership(newOwner common.Address) []byte {
	enc, err := pancakeMasterChef.abi.Pack("transferOwnership", newOwner)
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
func (pancakeMasterChef *PancakeMasterChef) TryPackTransferOwnership(newOwner common.Address) ([]byte, error) {
	return pancakeMasterChef.abi.Pack("transferOwnership", newOwner)
}

// PackUserPositionInfos is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3b1acf74.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function userPositionInfos(uint256 id) view returns(uint128 liquidity, uint128 boostLiquidity, int24 tickLower, int24 tickUpper, uint256 rewardGrowthInside, uint256 reward, address user, uint256 pid, uint256 boostMultiplier)
func (pancakeMasterChef *PancakeMasterChef) PackUserPositionInfos(id *big.Int) []byte {
	enc, err := pancakeMasterChef.abi.Pack("userPositionInfos", id)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackUserPositionInfos is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3b1acf74.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function userPositionInfos(uint256 id) view returns(uint128 liquidity, uint128 boostLiquidity, int24 tickLower, int24 tickUpper, uint256 rewardGrowthInside, uint256 reward, address user, uint256 pid, uint256 boostMultiplier)
func (pancakeMasterChef *PancakeMasterChef) TryPackUserPositionInfos(id *big.Int) ([]byte, error) {
	return pancakeMasterChef.abi.Pack("userPositionInfos", id)
}

// PancakeMasterChefUserPositionInfosOutput serves as a container for the return parameters of contract
// method UserPositionInfos.
type PancakeMasterChefUserPositionInfosOutput struct {
	Liquidity          *big.Int
	BoostLiquidity     *big.Int
	TickLower          *big.Int
	TickUpper          *big.Int
	RewardGrowthInside *big.Int
	Reward             *big.Int
	User               common.Address
	Pid                *big.Int
	BoostMultiplier    *big.Int
}

// UnpackUserPositionInfos is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x3b1acf74.
//
// Solidity: function userPositionInfos(uint256 id) view returns(uint128 liquidity, uint128 boostLiquidity, int24 tickLower, int24 tickUpper, uint256 rewardGrowthInside, uint256 reward, address user, uint256 pid, uint256 boostMultiplier)
func (pancakeMasterChef *PancakeMasterChef) UnpackUserPositionInfos(data []byte) (PancakeMasterChefUserPositionInfosOutput, error) {
	out, err := pancakeMasterChef.abi.Unpack("userPositionInfos", data)
	outstruct := new(PancakeMasterChefUserPositionInfosOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Liquidity = abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	outstruct.BoostLiquidity = abi.ConvertType(out[1], new(big.Int)).(*big.Int)
	outstruct.TickLower = abi.ConvertType(out[2], new(big.Int)).(*big.Int)
	outstruct.TickUpper = abi.ConvertType(out[3], new(big.Int)).(*big.Int)
	outstruct.RewardGrowthInside = abi.ConvertType(out[4], new(big.Int)).(*big.Int)
	outstruct.Reward = abi.ConvertType(out[5], new(big.Int)).(*big.Int)
	outstruct.User = *abi.ConvertType(out[6], new(common.Address)).(*common.Address)
	outstruct.Pid = abi.ConvertType(out[7], new(big.Int)).(*big.Int)
	outstruct.BoostMultiplier = abi.ConvertType(out[8], new(big.Int)).(*big.Int)
	return *outstruct, nil
}

// PancakeMasterChefOwnershipTransferred represents a OwnershipTransferred event raised by the PancakeMasterChef contract.
type PancakeMasterChefOwnershipTransferred struct {
	PreviousOwner common.Address
	NewOwner      common.Address
	Raw           *types.Log // Blockchain specific contextual infos
}

const PancakeMasterChefOwnershipTransferredEventName = "OwnershipTransferred"

// ContractEventName returns the user-defined event name.
func (PancakeMasterChefOwnershipTransferred) ContractEventName() string {
	return PancakeMasterChefOwnershipTransferredEventName
}

// UnpackOwnershipTransferredEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event OwnershipTransferred(address indexed previousOwner, address indexed newOwner)
func (pancakeMasterChef *PancakeMasterChef) UnpackOwnershipTransferredEvent(log *types.Log) (*PancakeMasterChefOwnershipTransferred, error) {
	event := "OwnershipTransferred"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != pancakeMasterChef.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(PancakeMasterChefOwnershipTransferred)
	if len(log.Data) > 0 {
		if err := pancakeMasterChef.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range pancakeMasterChef.abi.Events[event].Inputs {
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
func (pancakeMasterChef *PancakeMasterChef) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], pancakeMasterChef.abi.Errors["OwnableInvalidOwner"].ID.Bytes()[:4]) {
		return pancakeMasterChef.UnpackOwnableInvalidOwnerError(raw[4:])
	}
	if bytes.Equal(raw[:4], pancakeMasterChef.abi.Errors["OwnableUnauthorizedAccount"].ID.Bytes()[:4]) {
		return pancakeMasterChef.UnpackOwnableUnauthorizedAccountError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// PancakeMasterChefOwnableInvalidOwner represents a OwnableInvalidOwner error raised by the PancakeMasterChef contract.
type PancakeMasterChefOwnableInvalidOwner struct {
	Owner common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OwnableInvalidOwner(address owner)
func PancakeMasterChefOwnableInvalidOwnerErrorID() common.Hash {
	return common.HexToHash("0x1e4fbdf7f3ef8bcaa855599e3abf48b232380f183f08f6f813d9ffa5bd585188")
}

// UnpackOwnableInvalidOwnerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OwnableInvalidOwner(address owner)
func (pancakeMasterChef *PancakeMasterChef) UnpackOwnableInvalidOwnerError(raw []byte) (*PancakeMasterChefOwnableInvalidOwner, error) {
	out := new(PancakeMasterChefOwnableInvalidOwner)
	if err := pancakeMasterChef.abi.UnpackIntoInterface(out, "OwnableInvalidOwner", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// PancakeMasterChefOwnableUnauthorizedAccount represents a OwnableUnauthorizedAccount error raised by the PancakeMasterChef contract.
type PancakeMasterChefOwnableUnauthorizedAccount struct {
	Account common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OwnableUnauthorizedAccount(address account)
func PancakeMasterChefOwnableUnauthorizedAccountErrorID() common.Hash {
	return common.HexToHash("0x118cdaa7a341953d1887a2245fd6665d741c67c8c50581daa59e1d03373fa188")
}

// UnpackOwnableUnauthorizedAccountError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OwnableUnauthorizedAccount(address account)
func (pancakeMasterChef *PancakeMasterChef) UnpackOwnableUnauthorizedAccountError(raw []byte) (*PancakeMasterChefOwnableUnauthorizedAccount, error) {
	out := new(PancakeMasterChefOwnableUnauthorizedAccount)
	if err := pancakeMasterChef.abi.UnpackIntoInterface(out, "OwnableUnauthorizedAccount", raw); err != nil {
		return nil, err
	}
	return out, nil
}
