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

// VTokenMetaData contains all meta data concerning the VToken contract.
var VTokenMetaData = bind.MetaData{
	ABI: "[{\"inputs\":[{\"internalType\":\"string\",\"name\":\"symbol_\",\"type\":\"string\"},{\"internalType\":\"address\",\"name\":\"token\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"exchangeRate\",\"type\":\"uint256\"}],\"stateMutability\":\"nonpayable\",\"type\":\"constructor\"},{\"inputs\":[],\"name\":\"NoUnderlying\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"}],\"name\":\"OwnableInvalidOwner\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"}],\"name\":\"OwnableUnauthorizedAccount\",\"type\":\"error\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"previousOwner\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"newOwner\",\"type\":\"address\"}],\"name\":\"OwnershipTransferred\",\"type\":\"event\"},{\"inputs\":[],\"name\":\"exchangeRateStored\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"}],\"name\":\"getAccountSnapshot\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"code\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"balance\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"borrow\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"exchangeRate\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"getCash\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"interestRateModel\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"owner\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"renounceOwnership\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"reserveFactorMantissa\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"cash\",\"type\":\"uint256\"}],\"name\":\"setCash\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"model\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"borrows\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"reserves\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"reserveFactor\",\"type\":\"uint256\"}],\"name\":\"setLending\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"balance\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"borrow\",\"type\":\"uint256\"}],\"name\":\"setPosition\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"symbol\",\"outputs\":[{\"internalType\":\"string\",\"name\":\"\",\"type\":\"string\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"totalBorrows\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"totalReserves\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"totalSupply\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"newOwner\",\"type\":\"address\"}],\"name\":\"transferOwnership\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"underlying\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"}]",
	ID:  "VToken",
	Bin: "0x60a06040523461028e576108a58038038061001981610292565b92833981019060608183031261028e5780516001600160401b03811161028e57810182601f8201121561028e578051906001600160401b0382116102675761006a601f8301601f1916602001610292565b938285526020838301011161028e57815f9260208093018387015e840101526020810151906001600160a01b038216820361028e576040015190331561027b575f8054336001600160a01b0319821681178355916001600160a01b03909116907f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e09080a382516001600160401b03811161026757600154600181811c9116801561025d575b602082101461024957601f81116101db575b506020601f821160011461017857819293945f9261016d575b50508160011b915f199060031b1c1916176001555b6080526002556040516105ed90816102b882396080518161042e0152f35b015190505f8061013a565b601f1982169060015f52805f20915f5b8181106101c3575095836001959697106101ab575b505050811b0160015561014f565b01515f1960f88460031b161c191690555f808061019d565b9192602060018192868b015181550194019201610188565b818111156101215760015f52601f820160051c7fb10e2d527612073b26eecdfd717e6a320cf44b4afac2b0732d9fcbe2b7fa0cf660208410610241575b81601f9101920160051c03905f5b828110610234575050610121565b5f82820155600101610226565b5f9150610218565b634e487b7160e01b5f52602260045260245ffd5b90607f169061010f565b634e487b7160e01b5f52604160045260245ffd5b631e4fbdf760e01b5f525f60045260245ffd5b5f80fd5b6040519190601f01601f191682016001600160401b038111838210176102675760405256fe6080806040526004361015610012575f80fd5b5f3560e01c908163173b9904146105975750806318160ddd1461057a578063182df0f51461055d5780633b1d21a21461054057806347bd3718146105235780636d8ae741146104765780636f307dc31461041c578063715018a6146103c55780637ac1141f146103a45780638da5cb5b1461037d5780638f840ddd1461036057806395d89b4114610224578063c37f68e2146101d2578063d886ac181461017d578063f2fde38b146100f85763f3fdb15a146100cc575f80fd5b346100f4575f3660031901126100f4576008546040516001600160a01b039091168152602090f35b5f80fd5b346100f45760203660031901126100f4576101116105b1565b6101196105c7565b6001600160a01b0316801561016a575f80546001600160a01b03198116831782556001600160a01b0316907f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e09080a3005b631e4fbdf760e01b5f525f60045260245ffd5b346100f45760803660031901126100f4576101966105b1565b61019e6105c7565b600880546001600160a01b0319166001600160a01b0392909216919091179055602435600555604435600655606435600755005b346100f45760203660031901126100f4576001600160a01b036101f36105b1565b165f526009602052608060405f206001815491015460025490604051925f8452602084015260408301526060820152f35b346100f4575f3660031901126100f4576040515f90600154918260011c60018416938415610356575b60208210851461034257818452602084019490811561032957506001146102d4575b50819003601f01601f191681019067ffffffffffffffff8211818310176102c05760409182528151928391602083525180918160208501528484015e5f828201840152601f01601f19168101030190f35b634e487b7160e01b5f52604160045260245ffd5b905060015f527fb10e2d527612073b26eecdfd717e6a320cf44b4afac2b0732d9fcbe2b7fa0cf65f905b8282106103135750602091508201018361026f565b60018160209254838588010152019101906102fe565b60ff1916855250151560051b820160200190508361026f565b634e487b7160e01b5f52602260045260245ffd5b90607f169061024d565b346100f4575f3660031901126100f4576020600654604051908152f35b346100f4575f3660031901126100f4575f546040516001600160a01b039091168152602090f35b346100f45760203660031901126100f4576103bd6105c7565b600480359055005b346100f4575f3660031901126100f4576103dd6105c7565b5f80546001600160a01b0319811682556001600160a01b03167f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e08280a3005b346100f4575f3660031901126100f4577f00000000000000000000000000000000000000000000000000000000000000006001600160a01b0316801561046757602090604051908152f35b630f1666ff60e31b5f5260045ffd5b346100f45760603660031901126100f45761048f6105b1565b60243561049a6105c7565b6003549160018060a01b031691825f52600960205260405f2054810390811161050f5781810180911161050f5760035560405191604083019183831067ffffffffffffffff8411176102c0576001926040528352602083019060443582525f52600960205260405f2092518355519101555f80f35b634e487b7160e01b5f52601160045260245ffd5b346100f4575f3660031901126100f4576020600554604051908152f35b346100f4575f3660031901126100f4576020600454604051908152f35b346100f4575f3660031901126100f4576020600254604051908152f35b346100f4575f3660031901126100f4576020600354604051908152f35b346100f4575f3660031901126100f4576020906007548152f35b600435906001600160a01b03821682036100f457565b5f546001600160a01b031633036105da57565b63118cdaa760e01b5f523360045260245ffd",
}

// VToken is an auto generated Go binding around an Ethereum contract.
type VToken struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *VToken) GetABI() abi.ABI {
	return c.abi
}

// NewVToken creates a new instance of VToken.
func NewVToken() *VToken {
	parsed, err := VTokenMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &VToken{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *VToken) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(string symbol_, address token, uint256 exchangeRate) returns()
func (vToken *VToken) PackConstructor(symbol_ string, token common.Address, exchangeRate *big.Int) []byte {
	enc, err := vToken.abi.Pack("", symbol_, token, exchangeRate)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackExchangeRateStored is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x182df0f5.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function exchangeRateStored() view returns(uint256)
func (vToken *VToken) PackExchangeRateStored() []byte {
	enc, err := vToken.abi.Pack("exchangeRateStored")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackExchangeRateStored is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x182df0f5.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function exchangeRateStored() view returns(uint256)
func (vToken *VToken) TryPackExchangeRateStored() ([]byte, error) {
	return vToken.abi.Pack("exchangeRateStored")
}

// UnpackExchangeRateStored is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x182df0f5.
//
// Solidity: function exchangeRateStored() view returns(uint256)
func (vToken *VToken) UnpackExchangeRateStored(data []byte) (*big.Int, error) {
	out, err := vToken.abi.Unpack("exchangeRateStored", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackGetAccountSnapshot is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc37f68e2.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getAccountSnapshot(address account) view returns(uint256 code, uint256 balance, uint256 borrow, uint256 exchangeRate)
func (vToken *VToken) PackGetAccountSnapshot(account common.Address) []byte {
	enc, err := vToken.abi.Pack("getAccountSnapshot", account)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetAccountSnapshot is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc37f68e2.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getAccountSnapshot(address account) view returns(uint256 code, uint256 balance, uint256 borrow, uint256 exchangeRate)
func (vToken *VToken) TryPackGetAccountSnapshot(account common.Address) ([]byte, error) {
	return vToken.abi.Pack("getAccountSnapshot", account)
}

// VTokenGetAccountSnapshotOutput serves as a container for the return parameters of contract
// method GetAccountSnapshot.
type VTokenGetAccountSnapshotOutput struct {
	Code         *big.Int
	Balance      *big.Int
	Borrow       *big.Int
	ExchangeRate *big.Int
}

// UnpackGetAccountSnapshot is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xc37f68e2.
//
// Solidity: function getAccountSnapshot(address account) view returns(uint256 code, uint256 balance, uint256 borrow, uint256 exchangeRate)
func (vToken *VToken) UnpackGetAccountSnapshot(data []byte) (VTokenGetAccountSnapshotOutput, error) {
	out, err := vToken.abi.Unpack("getAccountSnapshot", data)
	outstruct := new(VTokenGetAccountSnapshotOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Code = abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	outstruct.Balance = abi.ConvertType(out[1], new(big.Int)).(*big.Int)
	outstruct.Borrow = abi.ConvertType(out[2], new(big.Int)).(*big.Int)
	outstruct.ExchangeRate = abi.ConvertType(out[3], new(big.Int)).(*big.Int)
	return *outstruct, nil
}

// PackGetCash is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3b1d21a2.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getCash() view returns(uint256)
func (vToken *VToken) PackGetCash() []byte {
	enc, err := vToken.abi.Pack("getCash")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetCash is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3b1d21a2.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getCash() view returns(uint256)
func (vToken *VToken) TryPackGetCash() ([]byte, error) {
	return vToken.abi.Pack("getCash")
}

// UnpackGetCash is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x3b1d21a2.
//
// Solidity: function getCash() view returns(uint256)
func (vToken *VToken) UnpackGetCash(data []byte) (*big.Int, error) {
	out, err := vToken.abi.Unpack("getCash", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackInterestRateModel is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf3fdb15a.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function interestRateModel() view returns(address)
func (vToken *VToken) PackInterestRateModel() []byte {
	enc, err := vToken.abi.Pack("interestRateModel")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackInterestRateModel is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf3fdb15a.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function interestRateModel() view returns(address)
func (vToken *VToken) TryPackInterestRateModel() ([]byte, error) {
	return vToken.abi.Pack("interestRateModel")
}

// UnpackInterestRateModel is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xf3fdb15a.
//
// Solidity: function interestRateModel() view returns(address)
func (vToken *VToken) UnpackInterestRateModel(data []byte) (common.Address, error) {
	out, err := vToken.abi.Unpack("interestRateModel", data)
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
func (vToken *VToken) PackOwner() []byte {
	enc, err := vToken.abi.Pack("owner")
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
func (vToken *VToken) TryPackOwner() ([]byte, error) {
	return vToken.abi.Pack("owner")
}

// UnpackOwner is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x8da5cb5b.
//
// Solidity: function owner() view returns(address)
func (vToken *VToken) UnpackOwner(data []byte) (common.Address, error) {
	out, err := vToken.abi.Unpack("owner", data)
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
func (vToken *VToken) PackRenounceOwnership() []byte {
	enc, err := vToken.abi.Pack("renounceOwnership")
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
func (vToken *VToken) TryPackRenounceOwnership() ([]byte, error) {
	return vToken.abi.Pack("renounceOwnership")
}

// PackReserveFactorMantissa is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x173b9904.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function reserveFactorMantissa() view returns(uint256)
func (vToken *VToken) PackReserveFactorMantissa() []byte {
	enc, err := vToken.abi.Pack("reserveFactorMantissa")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackReserveFactorMantissa is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x173b9904.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function reserveFactorMantissa() view returns(uint256)
func (vToken *VToken) TryPackReserveFactorMantissa() ([]byte, error) {
	return vToken.abi.Pack("reserveFactorMantissa")
}

// UnpackReserveFactorMantissa is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x173b9904.
//
// Solidity: function reserveFactorMantissa() view returns(uint256)
func (vToken *VToken) UnpackReserveFactorMantissa(data []byte) (*big.Int, error) {
	out, err := vToken.abi.Unpack("reserveFactorMantissa", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackSetCash is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7ac1141f.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setCash(uint256 cash) returns()
func (vToken *VToken) PackSetCash(cash *big.Int) []byte {
	enc, err := vToken.abi.Pack("setCash", cash)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetCash is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7ac1141f.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setCash(uint256 cash) returns()
func (vToken *VToken) TryPackSetCash(cash *big.Int) ([]byte, error) {
	return vToken.abi.Pack("setCash", cash)
}

// PackSetLending is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd886ac18.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setLending(address model, uint256 borrows, uint256 reserves, uint256 reserveFactor) returns()
func (vToken *VToken) PackSetLending(model common.Address, borrows *big.Int, reserves *big.Int, reserveFactor *big.Int) []byte {
	enc, err := vToken.abi.Pack("setLending", model, borrows, reserves, reserveFactor)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetLending is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd886ac18.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setLending(address model, uint256 borrows, uint256 reserves, uint256 reserveFactor) returns()
func (vToken *VToken) TryPackSetLending(model common.Address, borrows *big.Int, reserves *big.Int, reserveFactor *big.Int) ([]byte, error) {
	return vToken.abi.Pack("setLending", model, borrows, reserves, reserveFactor)
}

// PackSetPosition is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6d8ae741.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setPosition(address account, uint256 balance, uint256 borrow) returns()
func (vToken *VToken) PackSetPosition(account common.Address, balance *big.Int, borrow *big.Int) []byte {
	enc, err := vToken.abi.Pack("setPosition", account, balance, borrow)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetPosition is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6d8ae741.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setPosition(address account, uint256 balance, uint256 borrow) returns()
func (vToken *VToken) TryPackSetPosition(account common.Address, balance *big.Int, borrow *big.Int) ([]byte, error) {
	return vToken.abi.Pack("setPosition", account, balance, borrow)
}

// PackSymbol is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x95d89b41.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function symbol() view returns(string)
func (vToken *VToken) PackSymbol() []byte {
	enc, err := vToken.abi.Pack("symbol")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSymbol is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x95d89b41.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function symbol() view returns(string)
func (vToken *VToken) TryPackSymbol() ([]byte, error) {
	return vToken.abi.Pack("symbol")
}

// UnpackSymbol is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x95d89b41.
//
// Solidity: function symbol() view returns(string)
func (vToken *VToken) UnpackSymbol(data []byte) (string, error) {
	out, err := vToken.abi.Unpack("symbol", data)
	if err != nil {
		return *new(string), err
	}
	out0 := *abi.ConvertType(out[0], new(string)).(*string)
	return out0, nil
}

// PackTotalBorrows is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x47bd3718.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function totalBorrows() view returns(uint256)
func (vToken *VToken) PackTotalBorrows() []byte {
	enc, err := vToken.abi.Pack("totalBorrows")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTotalBorrows is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x47bd3718.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function totalBorrows() view returns(uint256)
func (vToken *VToken) TryPackTotalBorrows() ([]byte, error) {
	return vToken.abi.Pack("totalBorrows")
}

// UnpackTotalBorrows is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x47bd3718.
//
// Solidity: function totalBorrows() view returns(uint256)
func (vToken *VToken) UnpackTotalBorrows(data []byte) (*big.Int, error) {
	out, err := vToken.abi.Unpack("totalBorrows", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackTotalReserves is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8f840ddd.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function totalReserves() view returns(uint256)
func (vToken *VToken) PackTotalReserves() []byte {
	enc, err := vToken.abi.Pack("totalReserves")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTotalReserves is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8f840ddd.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function totalReserves() view returns(uint256)
func (vToken *VToken) TryPackTotalReserves() ([]byte, error) {
	return vToken.abi.Pack("totalReserves")
}

// UnpackTotalReserves is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x8f840ddd.
//
// Solidity: function totalReserves() view returns(uint256)
func (vToken *VToken) UnpackTotalReserves(data []byte) (*big.Int, error) {
	out, err := vToken.abi.Unpack("totalReserves", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackTotalSupply is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x18160ddd.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function totalSupply() view returns(uint256)
func (vToken *VToken) PackTotalSupply() []byte {
	enc, err := vToken.abi.Pack("totalSupply")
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
func (vToken *VToken) TryPackTotalSupply() ([]byte, error) {
	return vToken.abi.Pack("totalSupply")
}

// UnpackTotalSupply is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x18160ddd.
//
// Solidity: function totalSupply() view returns(uint256)
func (vToken *VToken) UnpackTotalSupply(data []byte) (*big.Int, error) {
	out, err := vToken.abi.Unpack("totalSupply", data)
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
func (vToken *VToken) PackTransferOwnership(newOwner common.Address) []byte {
	enc, err := vToken.abi.Pack("transferOwnership", newOwner)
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
func (vToken *VToken) TryPackTransferOwnership(newOwner common.Address) ([]byte, error) {
	return vToken.abi.Pack("transferOwnership", newOwner)
}

// PackUnderlying is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6f307dc3.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function underlying() view returns(address)
func (vToken *VToken) PackUnderlying() []byte {
	enc, err := vToken.abi.Pack("underlying")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackUnderlying is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6f307dc3.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function underlying() view returns(address)
func (vToken *VToken) TryPackUnderlying() ([]byte, error) {
	return vToken.abi.Pack("underlying")
}

// UnpackUnderlying is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x6f307dc3.
//
// Solidity: function underlying() view returns(address)
func (vToken *VToken) UnpackUnderlying(data []byte) (common.Address, error) {
	out, err := vToken.abi.Unpack("underlying", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// VTokenOwnershipTransferred represents a OwnershipTransferred event raised by the VToken contract.
type VTokenOwnershipTransferred struct {
	PreviousOwner common.Address
	NewOwner      common.Address
	Raw           *types.Log // Blockchain specific contextual infos
}

const VTokenOwnershipTransferredEventName = "OwnershipTransferred"

// ContractEventName returns the user-defined event name.
func (VTokenOwnershipTransferred) ContractEventName() string {
	return VTokenOwnershipTransferredEventName
}

// UnpackOwnershipTransferredEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event OwnershipTransferred(address indexed previousOwner, address indexed newOwner)
func (vToken *VToken) UnpackOwnershipTransferredEvent(log *types.Log) (*VTokenOwnershipTransferred, error) {
	event := "OwnershipTransferred"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != vToken.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(VTokenOwnershipTransferred)
	if len(log.Data) > 0 {
		if err := vToken.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range vToken.abi.Events[event].Inputs {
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
func (vToken *VToken) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], vToken.abi.Errors["NoUnderlying"].ID.Bytes()[:4]) {
		return vToken.UnpackNoUnderlyingError(raw[4:])
	}
	if bytes.Equal(raw[:4], vToken.abi.Errors["OwnableInvalidOwner"].ID.Bytes()[:4]) {
		return vToken.UnpackOwnableInvalidOwnerError(raw[4:])
	}
	if bytes.Equal(raw[:4], vToken.abi.Errors["OwnableUnauthorizedAccount"].ID.Bytes()[:4]) {
		return vToken.UnpackOwnableUnauthorizedAccountError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// VTokenNoUnderlying represents a NoUnderlying error raised by the VToken contract.
type VTokenNoUnderlying struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NoUnderlying()
func VTokenNoUnderlyingErrorID() common.Hash {
	return common.HexToHash("0x78b337f88c0899cbc81048c3725492b221f4892ca461ac8bf948ebc14aaf8df8")
}

// UnpackNoUnderlyingError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NoUnderlying()
func (vToken *VToken) UnpackNoUnderlyingError(raw []byte) (*VTokenNoUnderlying, error) {
	out := new(VTokenNoUnderlying)
	if err := vToken.abi.UnpackIntoInterface(out, "NoUnderlying", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VTokenOwnableInvalidOwner represents a OwnableInvalidOwner error raised by the VToken contract.
type VTokenOwnableInvalidOwner struct {
	Owner common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OwnableInvalidOwner(address owner)
func VTokenOwnableInvalidOwnerErrorID() common.Hash {
	return common.HexToHash("0x1e4fbdf7f3ef8bcaa855599e3abf48b232380f183f08f6f813d9ffa5bd585188")
}

// UnpackOwnableInvalidOwnerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OwnableInvalidOwner(address owner)
func (vToken *VToken) UnpackOwnableInvalidOwnerError(raw []byte) (*VTokenOwnableInvalidOwner, error) {
	out := new(VTokenOwnableInvalidOwner)
	if err := vToken.abi.UnpackIntoInterface(out, "OwnableInvalidOwner", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// VTokenOwnableUnauthorizedAccount represents a OwnableUnauthorizedAccount error raised by the VToken contract.
type VTokenOwnableUnauthorizedAccount struct {
	Account common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OwnableUnauthorizedAccount(address account)
func VTokenOwnableUnauthorizedAccountErrorID() common.Hash {
	return common.HexToHash("0x118cdaa7a341953d1887a2245fd6665d741c67c8c50581daa59e1d03373fa188")
}

// UnpackOwnableUnauthorizedAccountError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OwnableUnauthorizedAccount(address account)
func (vToken *VToken) UnpackOwnableUnauthorizedAccountError(raw []byte) (*VTokenOwnableUnauthorizedAccount, error) {
	out := new(VTokenOwnableUnauthorizedAccount)
	if err := vToken.abi.UnpackIntoInterface(out, "OwnableUnauthorizedAccount", raw); err != nil {
		return nil, err
	}
	return out, nil
}
