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

// PancakePositionsPosition is an auto generated low-level Go binding around an user-defined struct.
type PancakePositionsPosition struct {
	Nonce                    *big.Int
	Operator                 common.Address
	Token0                   common.Address
	Token1                   common.Address
	Fee                      *big.Int
	TickLower                *big.Int
	TickUpper                *big.Int
	Liquidity                *big.Int
	FeeGrowthInside0LastX128 *big.Int
	FeeGrowthInside1LastX128 *big.Int
	TokensOwed0              *big.Int
	TokensOwed1              *big.Int
}

// PancakePositionsMetaData contains all meta data concerning the PancakePositions contract.
var PancakePositionsMetaData = bind.MetaData{
	ABI: "[{\"inputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"constructor\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"}],\"name\":\"OwnableInvalidOwner\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"}],\"name\":\"OwnableUnauthorizedAccount\",\"type\":\"error\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"previousOwner\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"newOwner\",\"type\":\"address\"}],\"name\":\"OwnershipTransferred\",\"type\":\"event\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"holder\",\"type\":\"address\"}],\"name\":\"balanceOf\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"owner\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"id\",\"type\":\"uint256\"}],\"name\":\"ownerOf\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"id\",\"type\":\"uint256\"}],\"name\":\"positions\",\"outputs\":[{\"components\":[{\"internalType\":\"uint96\",\"name\":\"nonce\",\"type\":\"uint96\"},{\"internalType\":\"address\",\"name\":\"operator\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"token0\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"token1\",\"type\":\"address\"},{\"internalType\":\"uint24\",\"name\":\"fee\",\"type\":\"uint24\"},{\"internalType\":\"int24\",\"name\":\"tickLower\",\"type\":\"int24\"},{\"internalType\":\"int24\",\"name\":\"tickUpper\",\"type\":\"int24\"},{\"internalType\":\"uint128\",\"name\":\"liquidity\",\"type\":\"uint128\"},{\"internalType\":\"uint256\",\"name\":\"feeGrowthInside0LastX128\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"feeGrowthInside1LastX128\",\"type\":\"uint256\"},{\"internalType\":\"uint128\",\"name\":\"tokensOwed0\",\"type\":\"uint128\"},{\"internalType\":\"uint128\",\"name\":\"tokensOwed1\",\"type\":\"uint128\"}],\"internalType\":\"structPancakePositions.Position\",\"name\":\"\",\"type\":\"tuple\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"renounceOwnership\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"id\",\"type\":\"uint256\"},{\"internalType\":\"address\",\"name\":\"holder\",\"type\":\"address\"},{\"components\":[{\"internalType\":\"uint96\",\"name\":\"nonce\",\"type\":\"uint96\"},{\"internalType\":\"address\",\"name\":\"operator\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"token0\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"token1\",\"type\":\"address\"},{\"internalType\":\"uint24\",\"name\":\"fee\",\"type\":\"uint24\"},{\"internalType\":\"int24\",\"name\":\"tickLower\",\"type\":\"int24\"},{\"internalType\":\"int24\",\"name\":\"tickUpper\",\"type\":\"int24\"},{\"internalType\":\"uint128\",\"name\":\"liquidity\",\"type\":\"uint128\"},{\"internalType\":\"uint256\",\"name\":\"feeGrowthInside0LastX128\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"feeGrowthInside1LastX128\",\"type\":\"uint256\"},{\"internalType\":\"uint128\",\"name\":\"tokensOwed0\",\"type\":\"uint128\"},{\"internalType\":\"uint128\",\"name\":\"tokensOwed1\",\"type\":\"uint128\"}],\"internalType\":\"structPancakePositions.Position\",\"name\":\"position\",\"type\":\"tuple\"}],\"name\":\"setPosition\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"holder\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"name\":\"tokenOfOwnerByIndex\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"newOwner\",\"type\":\"address\"}],\"name\":\"transferOwnership\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"}]",
	ID:  "PancakePositions",
	Bin: "0x608080604052346071573315605e575f8054336001600160a01b0319821681178355916001600160a01b03909116907f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e09080a36107d790816100768239f35b631e4fbdf760e01b5f525f60045260245ffd5b5f80fdfe60806040526004361015610011575f80fd5b5f3560e01c80632f745c59146106f95780636352211e1461065457806370a082311461061c578063715018a6146105c55780638da5cb5b1461059e57806399fbab8814610377578063c03f7ff1146100fa5763f2fde38b14610071575f80fd5b346100f65760203660031901126100f65761008a610751565b6100926107b1565b6001600160a01b031680156100e3575f80546001600160a01b03198116831782556001600160a01b0316907f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e09080a3005b631e4fbdf760e01b5f525f60045260245ffd5b5f80fd5b346100f6576101c03660031901126100f6576004356024356001600160a01b038116908190036100f6576101803660431901126100f6576101396107b1565b5f828152600360205260409020546001600160a01b0316156102fe575b505f52600260205260405f206044356001600160601b0381168091036100f6576064356001600160a01b03811681036100f65760601b6bffffffffffffffffffffffff19161781556084356001600160a01b03811681036100f6576001820180546001600160a01b0319166001600160a01b03928316179055600282019060a43590811681036100f65781546001600160a01b0319166001600160a01b039190911617815560c43562ffffff811681036100f657815460e435908160020b82036100f657610104358060020b81036100f65760d01b62ffffff60d01b169262ffffff60a01b9060a01b169068ffffffffffffffffff60a01b1916179060b81b62ffffff60b81b161717905561012435906001600160801b03821682036100f6576003810180546001600160801b0319166001600160801b03938416179055610144356004820155610164356005820155600601906101843590811681036100f65781546001600160801b0319166001600160801b039182161782556101a43590811681036100f65781546001600160801b031660809190911b6001600160801b031916179055005b815f52600360205260405f20816001600160601b0360a01b8254161790555f52600160205260405f208054680100000000000000008110156103635761034991600182018155610767565b81549060031b9083821b915f19901b191617905581610156565b634e487b7160e01b5f52604160045260245ffd5b346100f65760203660031901126100f6576004355f610160610397610790565b8281528260208201528260408201528260608201528260808201528260a08201528260c08201528260e08201528261010082015282610120820152826101408201520152805f52600360205260018060a01b0360405f20541615610566575f52600260205260405f20610408610790565b8154906001600160601b03821692838252602082019260601c8352600160a01b600190036001820154166040830190815260028201546060840190600160a01b6001900381168252608085018160a01c62ffffff16815260a08601908260b81c60020b825260c087019260d01c60020b835260038601546001600160801b03169360e0880194855260048701549561010089019687526005880154976101208a0198895260060154996101408a01996001600160801b038c168b52610160019a60801c8b526040519b8c52600160a01b6001900390511660208c0152600160a01b6001900390511660408b0152600160a01b6001900390511660608a01525162ffffff1660808901525160020b60a08801525160020b60c0870152516001600160801b031660e08601525161010085015251610120840152516001600160801b0316610140830152516001600160801b031661016082015261018090f35b60405162461bcd60e51b815260206004820152601060248201526f125b9d985b1a59081d1bdad95b88125160821b6044820152606490fd5b346100f6575f3660031901126100f6575f546040516001600160a01b039091168152602090f35b346100f6575f3660031901126100f6576105dd6107b1565b5f80546001600160a01b0319811682556001600160a01b03167f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e08280a3005b346100f65760203660031901126100f6576001600160a01b0361063d610751565b165f526001602052602060405f2054604051908152f35b346100f65760203660031901126100f6576004355f818152600360205260409020546001600160a01b0316156106a2575f526003602052602060018060a01b0360405f205416604051908152f35b60405162461bcd60e51b815260206004820152602960248201527f4552433732313a206f776e657220717565727920666f72206e6f6e657869737460448201526832b73a103a37b5b2b760b91b6064820152608490fd5b346100f65760403660031901126100f657610712610751565b6001600160a01b03165f908152600160205260409020805460243591908210156100f65760209161074291610767565b90549060031b1c604051908152f35b600435906001600160a01b03821682036100f657565b805482101561077c575f5260205f2001905f90565b634e487b7160e01b5f52603260045260245ffd5b60405190610180820182811067ffffffffffffffff82111761036357604052565b5f546001600160a01b031633036107c457565b63118cdaa760e01b5f523360045260245ffd",
}

// PancakePositions is an auto generated Go binding around an Ethereum contract.
type PancakePositions struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *PancakePositions) GetABI() abi.ABI {
	return c.abi
}

// NewPancakePositions creates a new instance of PancakePositions.
func NewPancakePositions() *PancakePositions {
	parsed, err := PancakePositionsMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &PancakePositions{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *PancakePositions) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackBalanceOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x70a08231.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function balanceOf(address holder) view returns(uint256)
func (pancakePositions *PancakePositions) PackBalanceOf(holder common.Address) []byte {
	enc, err := pancakePositions.abi.Pack("balanceOf", holder)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackBalanceOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x70a08231.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function balanceOf(address holder) view returns(uint256)
func (pancakePositions *PancakePositions) TryPackBalanceOf(holder common.Address) ([]byte, error) {
	return pancakePositions.abi.Pack("balanceOf", holder)
}

// UnpackBalanceOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x70a08231.
//
// Solidity: function balanceOf(address holder) view returns(uint256)
func (pancakePositions *PancakePositions) UnpackBalanceOf(data []byte) (*big.Int, error) {
	out, err := pancakePositions.abi.Unpack("balanceOf", data)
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
func (pancakePositions *PancakePositions) PackOwner() []byte {
	enc, err := pancakePositions.abi.Pack("owner")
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
func (pancakePositions *PancakePositions) TryPackOwner() ([]byte, error) {
	return pancakePositions.abi.Pack("owner")
}

// UnpackOwner is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x8da5cb5b.
//
// Solidity: function owner() view returns(address)
func (pancakePositions *PancakePositions) UnpackOwner(data []byte) (common.Address, error) {
	out, err := pancakePositions.abi.Unpack("owner", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackOwnerOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6352211e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function ownerOf(uint256 id) view returns(address)
func (pancakePositions *PancakePositions) PackOwnerOf(id *big.Int) []byte {
	enc, err := pancakePositions.abi.Pack("ownerOf", id)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackOwnerOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6352211e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function ownerOf(uint256 id) view returns(address)
func (pancakePositions *PancakePositions) TryPackOwnerOf(id *big.Int) ([]byte, error) {
	return pancakePositions.abi.Pack("ownerOf", id)
}

// UnpackOwnerOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x6352211e.
//
// Solidity: function ownerOf(uint256 id) view returns(address)
func (pancakePositions *PancakePositions) UnpackOwnerOf(data []byte) (common.Address, error) {
	out, err := pancakePositions.abi.Unpack("ownerOf", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackPositions is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x99fbab88.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function positions(uint256 id) view returns((uint96,address,address,address,uint24,int24,int24,uint128,uint256,uint256,uint128,uint128))
func (pancakePositions *PancakePositions) PackPositions(id *big.Int) []byte {
	enc, err := pancakePositions.abi.Pack("positions", id)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPositions is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x99fbab88.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function positions(uint256 id) view returns((uint96,address,address,address,uint24,int24,int24,uint128,uint256,uint256,uint128,uint128))
func (pancakePositions *PancakePositions) TryPackPositions(id *big.Int) ([]byte, error) {
	return pancakePositions.abi.Pack("positions", id)
}

// UnpackPositions is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x99fbab88.
//
// Solidity: function positions(uint256 id) view returns((uint96,address,address,address,uint24,int24,int24,uint128,uint256,uint256,uint128,uint128))
func (pancakePositions *PancakePositions) UnpackPositions(data []byte) (PancakePositionsPosition, error) {
	out, err := pancakePositions.abi.Unpack("positions", data)
	if err != nil {
		return *new(PancakePositionsPosition), err
	}
	out0 := *abi.ConvertType(out[0], new(PancakePositionsPosition)).(*PancakePositionsPosition)
	return out0, nil
}

// PackRenounceOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x715018a6.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function renounceOwnership() returns()
func (pancakePositions *PancakePositions) PackRenounceOwnership() []byte {
	enc, err := pancakePositions.abi.Pack("renounceOwnership")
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
func (pancakePositions *PancakePositions) TryPackRenounceOwnership() ([]byte, error) {
	return pancakePositions.abi.Pack("renounceOwnership")
}

// PackSetPosition is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc03f7ff1.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setPosition(uint256 id, address holder, (uint96,address,address,address,uint24,int24,int24,uint128,uint256,uint256,uint128,uint128) position) returns()
func (pancakePositions *PancakePositions) PackSetPosition(id *big.Int, holder common.Address, position PancakePositionsPosition) []byte {
	enc, err := pancakePositions.abi.Pack("setPosition", id, holder, position)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetPosition is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc03f7ff1.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setPosition(uint256 id, address holder, (uint96,address,address,address,uint24,int24,int24,uint128,uint256,uint256,uint128,uint128) position) returns()
func (pancakePositions *PancakePositions) TryPackSetPosition(id *big.Int, holder common.Address, position PancakePositionsPosition) ([]byte, error) {
	return pancakePositions.abi.Pack("setPosition", id, holder, position)
}

// PackTokenOfOwnerByIndex is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x2f745c59.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function tokenOfOwnerByIndex(address holder, uint256 ) view returns(uint256)
func (pancakePositions *PancakePositions) PackTokenOfOwnerByIndex(holder common.Address, arg1 *big.Int) []byte {
	enc, err := pancakePositions.abi.Pack("tokenOfOwnerByIndex", holder, arg1)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTokenOfOwnerByIndex is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x2f745c59.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function tokenOfOwnerByIndex(address holder, uint256 ) view returns(uint256)
func (pancakePositions *PancakePositions) TryPackTokenOfOwnerByIndex(holder common.Address, arg1 *big.Int) ([]byte, error) {
	return pancakePositions.abi.Pack("tokenOfOwnerByIndex", holder, arg1)
}

// UnpackTokenOfOwnerByIndex is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x2f745c59.
//
// Solidity: function tokenOfOwnerByIndex(address holder, uint256 ) view returns(uint256)
func (pancakePositions *PancakePositions) UnpackTokenOfOwnerByIndex(data []byte) (*big.Int, error) {
	out, err := pancakePositions.abi.Unpack("tokenOfOwnerByIndex", data)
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
func (pancakePositions *PancakePositions) PackTransferOwnership(newOwner common.Address) []byte {
	enc, err := pancakePositions.abi.Pack("transferOwnership", newOwner)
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
func (pancakePositions *PancakePositions) TryPackTransferOwnership(newOwner common.Address) ([]byte, error) {
	return pancakePositions.abi.Pack("transferOwnership", newOwner)
}

// PancakePositionsOwnershipTransferred represents a OwnershipTransferred event raised by the PancakePositions contract.
type PancakePositionsOwnershipTransferred struct {
	PreviousOwner common.Address
	NewOwner      common.Address
	Raw           *types.Log // Blockchain specific contextual infos
}

const PancakePositionsOwnershipTransferredEventName = "OwnershipTransferred"

// ContractEventName returns the user-defined event name.
func (PancakePositionsOwnershipTransferred) ContractEventName() string {
	return PancakePositionsOwnershipTransferredEventName
}

// UnpackOwnershipTransferredEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event OwnershipTransferred(address indexed previousOwner, address indexed newOwner)
func (pancakePositions *PancakePositions) UnpackOwnershipTransferredEvent(log *types.Log) (*PancakePositionsOwnershipTransferred, error) {
	event := "OwnershipTransferred"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != pancakePositions.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(PancakePositionsOwnershipTransferred)
	if len(log.Data) > 0 {
		if err := pancakePositions.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range pancakePositions.abi.Events[event].Inputs {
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
func (pancakePositions *PancakePositions) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], pancakePositions.abi.Errors["OwnableInvalidOwner"].ID.Bytes()[:4]) {
		return pancakePositions.UnpackOwnableInvalidOwnerError(raw[4:])
	}
	if bytes.Equal(raw[:4], pancakePositions.abi.Errors["OwnableUnauthorizedAccount"].ID.Bytes()[:4]) {
		return pancakePositions.UnpackOwnableUnauthorizedAccountError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// PancakePositionsOwnableInvalidOwner represents a OwnableInvalidOwner error raised by the PancakePositions contract.
type PancakePositionsOwnableInvalidOwner struct {
	Owner common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OwnableInvalidOwner(address owner)
func PancakePositionsOwnableInvalidOwnerErrorID() common.Hash {
	return common.HexToHash("0x1e4fbdf7f3ef8bcaa855599e3abf48b232380f183f08f6f813d9ffa5bd585188")
}

// UnpackOwnableInvalidOwnerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OwnableInvalidOwner(address owner)
func (pancakePositions *PancakePositions) UnpackOwnableInvalidOwnerError(raw []byte) (*PancakePositionsOwnableInvalidOwner, error) {
	out := new(PancakePositionsOwnableInvalidOwner)
	if err := pancakePositions.abi.UnpackIntoInterface(out, "OwnableInvalidOwner", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// PancakePositionsOwnableUnauthorizedAccount represents a OwnableUnauthorizedAccount error raised by the PancakePositions contract.
type PancakePositionsOwnableUnauthorizedAccount struct {
	Account common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OwnableUnauthorizedAccount(address account)
func PancakePositionsOwnableUnauthorizedAccountErrorID() common.Hash {
	return common.HexToHash("0x118cdaa7a341953d1887a2245fd6665d741c67c8c50581daa59e1d03373fa188")
}

// UnpackOwnableUnauthorizedAccountError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OwnableUnauthorizedAccount(address account)
func (pancakePositions *PancakePositions) UnpackOwnableUnauthorizedAccountError(raw []byte) (*PancakePositionsOwnableUnauthorizedAccount, error) {
	out := new(PancakePositionsOwnableUnauthorizedAccount)
	if err := pancakePositions.abi.UnpackIntoInterface(out, "OwnableUnauthorizedAccount", raw); err != nil {
		return nil, err
	}
	return out, nil
}
