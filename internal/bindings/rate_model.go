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

// RateModelMetaData contains all meta data concerning the RateModel contract.
var RateModelMetaData = bind.MetaData{
	ABI: "[{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"fullRate\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"blocks\",\"type\":\"uint256\"},{\"internalType\":\"bool\",\"name\":\"twoKinks\",\"type\":\"bool\"}],\"stateMutability\":\"nonpayable\",\"type\":\"constructor\"},{\"inputs\":[],\"name\":\"BLOCKS_PER_YEAR\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"blocksPerYear\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"cash\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"borrows\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"reserves\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"reserveFactor\",\"type\":\"uint256\"}],\"name\":\"getSupplyRate\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"}]",
	ID:  "RateModel",
	Bin: "0x60e03461009a57601f61030938819003918201601f19168301916001600160401b0383118484101761009e5780849260609460405283398101031261009a578051906040602082015191015191821515830361009a5760805260a05260c05260405161025690816100b38239608051816101bb015260a051818181607a0152818161010a0152610226015260c051818181604f015260e20152f35b5f80fd5b634e487b7160e01b5f52604160045260245ffdfe6080806040526004361015610012575f80fd5b5f3560e01c908163a385fb96146100d057508063b8168816146100a15763d37db1d21461003d575f80fd5b3461009d575f36600319011261009d577f00000000000000000000000000000000000000000000000000000000000000001561009d5760206040517f00000000000000000000000000000000000000000000000000000000000000008152f35b5f80fd5b3461009d57608036600319011261009d5760206100c8606435604435602435600435610172565b604051908152f35b3461009d575f36600319011261009d577f000000000000000000000000000000000000000000000000000000000000000061009d576020907f00000000000000000000000000000000000000000000000000000000000000008152f35b8181029291811591840414171561014057565b634e487b7160e01b5f52601160045260245ffd5b811561015e570490565b634e487b7160e01b5f52601260045260245ffd5b91811561024e57670de0b6b3a7640000820291808304670de0b6b3a764000003610140578301809311610140578203918211610140576101e4916101b591610154565b6101df817f000000000000000000000000000000000000000000000000000000000000000061012d565b61012d565b90670de0b6b3a764000003670de0b6b3a7640000811161014057610223760a70c3c40a64e6c51999090b65f67d92400000000000009161024b9361012d565b047f000000000000000000000000000000000000000000000000000000000000000090610154565b90565b505050505f9056",
}

// RateModel is an auto generated Go binding around an Ethereum contract.
type RateModel struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *RateModel) GetABI() abi.ABI {
	return c.abi
}

// NewRateModel creates a new instance of RateModel.
func NewRateModel() *RateModel {
	parsed, err := RateModelMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &RateModel{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *RateModel) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(uint256 fullRate, uint256 blocks, bool twoKinks) returns()
func (rateModel *RateModel) PackConstructor(fullRate *big.Int, blocks *big.Int, twoKinks bool) []byte {
	enc, err := rateModel.abi.Pack("", fullRate, blocks, twoKinks)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackBLOCKSPERYEAR is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd37db1d2.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function BLOCKS_PER_YEAR() view returns(uint256)
func (rateModel *RateModel) PackBLOCKSPERYEAR() []byte {
	enc, err := rateModel.abi.Pack("BLOCKS_PER_YEAR")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackBLOCKSPERYEAR is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd37db1d2.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function BLOCKS_PER_YEAR() view returns(uint256)
func (rateModel *RateModel) TryPackBLOCKSPERYEAR() ([]byte, error) {
	return rateModel.abi.Pack("BLOCKS_PER_YEAR")
}

// UnpackBLOCKSPERYEAR is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xd37db1d2.
//
// Solidity: function BLOCKS_PER_YEAR() view returns(uint256)
func (rateModel *RateModel) UnpackBLOCKSPERYEAR(data []byte) (*big.Int, error) {
	out, err := rateModel.abi.Unpack("BLOCKS_PER_YEAR", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackBlocksPerYear is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa385fb96.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function blocksPerYear() view returns(uint256)
func (rateModel *RateModel) PackBlocksPerYear() []byte {
	enc, err := rateModel.abi.Pack("blocksPerYear")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackBlocksPerYear is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa385fb96.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function blocksPerYear() view returns(uint256)
func (rateModel *RateModel) TryPackBlocksPerYear() ([]byte, error) {
	return rateModel.abi.Pack("blocksPerYear")
}

// UnpackBlocksPerYear is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xa385fb96.
//
// Solidity: function blocksPerYear() view returns(uint256)
func (rateModel *RateModel) UnpackBlocksPerYear(data []byte) (*big.Int, error) {
	out, err := rateModel.abi.Unpack("blocksPerYear", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackGetSupplyRate is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb8168816.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getSupplyRate(uint256 cash, uint256 borrows, uint256 reserves, uint256 reserveFactor) view returns(uint256)
func (rateModel *RateModel) PackGetSupplyRate(cash *big.Int, borrows *big.Int, reserves *big.Int, reserveFactor *big.Int) []byte {
	enc, err := rateModel.abi.Pack("getSupplyRate", cash, borrows, reserves, reserveFactor)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetSupplyRate is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb8168816.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getSupplyRate(uint256 cash, uint256 borrows, uint256 reserves, uint256 reserveFactor) view returns(uint256)
func (rateModel *RateModel) TryPackGetSupplyRate(cash *big.Int, borrows *big.Int, reserves *big.Int, reserveFactor *big.Int) ([]byte, error) {
	return rateModel.abi.Pack("getSupplyRate", cash, borrows, reserves, reserveFactor)
}

// UnpackGetSupplyRate is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xb8168816.
//
// Solidity: function getSupplyRate(uint256 cash, uint256 borrows, uint256 reserves, uint256 reserveFactor) view returns(uint256)
func (rateModel *RateModel) UnpackGetSupplyRate(data []byte) (*big.Int, error) {
	out, err := rateModel.abi.Unpack("getSupplyRate", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}
