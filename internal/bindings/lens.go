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

// LensMetaData contains all meta data concerning the Lens contract.
var LensMetaData = bind.MetaData{
	ABI: "[{\"inputs\":[{\"internalType\":\"address\",\"name\":\"identity\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"reputation\",\"type\":\"address\"},{\"internalType\":\"uint64\",\"name\":\"from\",\"type\":\"uint64\"},{\"internalType\":\"uint64\",\"name\":\"to\",\"type\":\"uint64\"},{\"internalType\":\"bool\",\"name\":\"byReturn\",\"type\":\"bool\"}],\"stateMutability\":\"nonpayable\",\"type\":\"constructor\"}]",
	ID:  "Lens",
	Bin: "0x3461007157610319388190036080601f8201601f19168101906001600160401b038211908210176100755760a09282916040526080391261007157610042610089565b61004c60a061009f565b61005660c06100b3565b61006060e06100b3565b9161010051938415158503156101bc575b5f80fd5b634e487b7160e01b5f52604160045260245ffd5b608051906001600160a01b038216820361007157565b51906001600160a01b038216820361007157565b51906001600160401b038216820361007157565b634e487b7160e01b5f52601160045260245ffd5b610140019081610140116100eb57565b6100c7565b620249f0019081620249f0116100eb57565b908160011b91808304600214901517156100eb57565b9060c882029180830460c814901517156100eb57565b8115610138570490565b634e487b7160e01b5f52601260045260245ffd5b905f9392606051918260051b6040013d1861ffff8411176101b657601483028401116101b15760c88202015a106101ad5760f01b60148201526016019150604c3d5b808210610199575050565b909260148181866020943e0193019061018e565b5050565b505050565b50505050565b9291620249f0916208014091866102ca575b8560809594939295528460a0528060c0528360e052436101005293610140955b848610610228575b50505050634c454e5360e01b919091176101205250607f198101608020815260ff19019061022357610120fd5b610120f35b9091929395620186a085015a10848211176102c45785602052636352211e5f52602060406024601c855afa156102c45760203d186102c45760405160601b81526342dd519c5f526040806024601c86895a03fa156102c45760605160403d1817156102b85761029885858361014c565b9081156102b15750600190955b019495939291906101ee565b96506101f6565b601660019101956102a5565b956101f6565b925090506102e36102da5a610102565b6103e89061012e565b90615dc0821161030e575b6103086103036102fd846100db565b93610118565b6100f0565b926101ce565b615dc091506102ee56fe",
}

// Lens is an auto generated Go binding around an Ethereum contract.
type Lens struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *Lens) GetABI() abi.ABI {
	return c.abi
}

// NewLens creates a new instance of Lens.
func NewLens() *Lens {
	parsed, err := LensMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &Lens{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *Lens) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address identity, address reputation, uint64 from, uint64 to, bool byReturn) returns()
func (lens *Lens) PackConstructor(identity common.Address, reputation common.Address, from uint64, to uint64, byReturn bool) []byte {
	enc, err := lens.abi.Pack("", identity, reputation, from, to, byReturn)
	if err != nil {
		panic(err)
	}
	return enc
}
