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

// ListaVaultMarket is an auto generated low-level Go binding around an user-defined struct.
type ListaVaultMarket struct {
	Supply       *big.Int
	SupplyShares *big.Int
	Borrow       *big.Int
	BorrowShares *big.Int
	UpdatedAt    *big.Int
	Fee          *big.Int
}

// ListaVaultParams is an auto generated low-level Go binding around an user-defined struct.
type ListaVaultParams struct {
	LoanToken       common.Address
	CollateralToken common.Address
	Oracle          common.Address
	Irm             common.Address
	Lltv            *big.Int
}

// ListaVaultMetaData contains all meta data concerning the ListaVault contract.
var ListaVaultMetaData = bind.MetaData{
	ABI: "[{\"inputs\":[{\"internalType\":\"address\",\"name\":\"token\",\"type\":\"address\"}],\"stateMutability\":\"nonpayable\",\"type\":\"constructor\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"}],\"name\":\"OwnableInvalidOwner\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"}],\"name\":\"OwnableUnauthorizedAccount\",\"type\":\"error\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"previousOwner\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"newOwner\",\"type\":\"address\"}],\"name\":\"OwnershipTransferred\",\"type\":\"event\"},{\"inputs\":[],\"name\":\"MOOLAH\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"asset\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"components\":[{\"internalType\":\"address\",\"name\":\"loanToken\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"collateralToken\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"oracle\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"irm\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"lltv\",\"type\":\"uint256\"}],\"internalType\":\"structListaVault.Params\",\"name\":\"params\",\"type\":\"tuple\"},{\"components\":[{\"internalType\":\"uint128\",\"name\":\"supply\",\"type\":\"uint128\"},{\"internalType\":\"uint128\",\"name\":\"supplyShares\",\"type\":\"uint128\"},{\"internalType\":\"uint128\",\"name\":\"borrow\",\"type\":\"uint128\"},{\"internalType\":\"uint128\",\"name\":\"borrowShares\",\"type\":\"uint128\"},{\"internalType\":\"uint128\",\"name\":\"updatedAt\",\"type\":\"uint128\"},{\"internalType\":\"uint128\",\"name\":\"fee\",\"type\":\"uint128\"}],\"internalType\":\"structListaVault.Market\",\"name\":\"\",\"type\":\"tuple\"}],\"name\":\"borrowRateView\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"fee\",\"outputs\":[{\"internalType\":\"uint96\",\"name\":\"\",\"type\":\"uint96\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"bytes32\",\"name\":\"id\",\"type\":\"bytes32\"}],\"name\":\"idToMarketParams\",\"outputs\":[{\"components\":[{\"internalType\":\"address\",\"name\":\"loanToken\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"collateralToken\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"oracle\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"irm\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"lltv\",\"type\":\"uint256\"}],\"internalType\":\"structListaVault.Params\",\"name\":\"\",\"type\":\"tuple\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"name\":\"isWhiteList\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"bytes32\",\"name\":\"id\",\"type\":\"bytes32\"}],\"name\":\"market\",\"outputs\":[{\"components\":[{\"internalType\":\"uint128\",\"name\":\"supply\",\"type\":\"uint128\"},{\"internalType\":\"uint128\",\"name\":\"supplyShares\",\"type\":\"uint128\"},{\"internalType\":\"uint128\",\"name\":\"borrow\",\"type\":\"uint128\"},{\"internalType\":\"uint128\",\"name\":\"borrowShares\",\"type\":\"uint128\"},{\"internalType\":\"uint128\",\"name\":\"updatedAt\",\"type\":\"uint128\"},{\"internalType\":\"uint128\",\"name\":\"fee\",\"type\":\"uint128\"}],\"internalType\":\"structListaVault.Market\",\"name\":\"\",\"type\":\"tuple\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"name\":\"maxDeposit\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"owner\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"bytes32\",\"name\":\"id\",\"type\":\"bytes32\"},{\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"}],\"name\":\"position\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"supplyShares\",\"type\":\"uint256\"},{\"internalType\":\"uint128\",\"name\":\"borrowShares\",\"type\":\"uint128\"},{\"internalType\":\"uint128\",\"name\":\"collateral\",\"type\":\"uint128\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"renounceOwnership\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"components\":[{\"internalType\":\"address\",\"name\":\"loanToken\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"collateralToken\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"oracle\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"irm\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"lltv\",\"type\":\"uint256\"}],\"internalType\":\"structListaVault.Params\",\"name\":\"params\",\"type\":\"tuple\"},{\"components\":[{\"internalType\":\"uint128\",\"name\":\"supply\",\"type\":\"uint128\"},{\"internalType\":\"uint128\",\"name\":\"supplyShares\",\"type\":\"uint128\"},{\"internalType\":\"uint128\",\"name\":\"borrow\",\"type\":\"uint128\"},{\"internalType\":\"uint128\",\"name\":\"borrowShares\",\"type\":\"uint128\"},{\"internalType\":\"uint128\",\"name\":\"updatedAt\",\"type\":\"uint128\"},{\"internalType\":\"uint128\",\"name\":\"fee\",\"type\":\"uint128\"}],\"internalType\":\"structListaVault.Market\",\"name\":\"state\",\"type\":\"tuple\"},{\"internalType\":\"uint256\",\"name\":\"shares\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"rate\",\"type\":\"uint256\"}],\"name\":\"setMarket\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"total\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"room\",\"type\":\"uint256\"},{\"internalType\":\"uint96\",\"name\":\"vaultFee\",\"type\":\"uint96\"},{\"internalType\":\"bool\",\"name\":\"restricted\",\"type\":\"bool\"}],\"name\":\"setVault\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"totalAssets\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"newOwner\",\"type\":\"address\"}],\"name\":\"transferOwnership\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"name\":\"withdrawQueue\",\"outputs\":[{\"internalType\":\"bytes32\",\"name\":\"\",\"type\":\"bytes32\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"withdrawQueueLength\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"}]",
	ID:  "ListaVault",
	Bin: "0x60a0346100c857601f610ab838819003918201601f19168301916001600160401b038311848410176100cc578084926020946040528339810103126100c857516001600160a01b03811681036100c85733156100b5575f8054336001600160a01b0319821681178355604051939290916001600160a01b0316907f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e09080a36080526109d790816100e18239608051816107590152f35b631e4fbdf760e01b5f525f60045260245ffd5b5f80fd5b634e487b7160e01b5f52604160045260245ffdfe6080806040526004361015610012575f80fd5b5f3560e01c90816301e1d1141461088657508063195be17a1461086c5780632c3c9157146107a557806333f91ebb1461078857806338d52e0f14610744578063402d267d1461071d5780635c60e39a146106475780635dcd652f146105dd57806362518ddf146105a5578063715018a61461054e5780638c00bf6b146104fa5780638da5cb5b146104d357806393c52062146104795780639d0442f9146101b1578063ddca3f431461018b578063f2fde38b146101065763f99031a7146100d7575f80fd5b34610102576020366003190112610102576100f06108a0565b50602060ff6005541615604051908152f35b5f80fd5b346101025760203660031901126101025761011f6108a0565b6101276109b1565b6001600160a01b03168015610178575f80546001600160a01b03198116831782556001600160a01b0316907f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e09080a3005b631e4fbdf760e01b5f525f60045260245ffd5b34610102575f3660031901126101025760206001600160601b0360025416604051908152f35b346101025736600319016101a081126101025760a0136101025760c03660a3190112610102576101df6109b1565b6040516020810190610202816101f48461093c565b03601f19810183528261091a565b5190205f818152600760205260409020546001600160a01b031615610428575b5f8181526007602052604090206004356001600160a01b03811681036101025781546001600160a01b0319166001600160a01b039182161782556024359081168103610102576001820180546001600160a01b0319166001600160a01b039283161790556044359081168103610102576002820180546001600160a01b0319166001600160a01b03928316179055606435908116810361010257600382019060018060a01b03166001600160601b0360a01b8254161790556004608435910155805f52600660205260405f2060a4356001600160801b03811681036101025781546001600160801b0319166001600160801b0391821617825560c43590811681036101025781546001600160801b031660809190911b6001600160801b031916178155600181019060e4356001600160801b03811681036101025782546001600160801b0319166001600160801b03918216178355610104359290831683036101025780546001600160801b031660809390931b6001600160801b03191692909217909155600201610124356001600160801b03811681036101025781546001600160801b0319166001600160801b039182161782556101443590811681036101025781546001600160801b031660809190911b6001600160801b031916179055805f5260086020526101643560405f20555f5260096020526101843560405f20555f80f35b600354680100000000000000008110156104655780600161044c92016003556108b6565b81549060031b9083821b915f19901b1916179055610222565b634e487b7160e01b5f52604160045260245ffd5b34610102576040366003190112610102576024356001600160a01b038116908190036101025730036104cb576004355f526008602052606060405f20545b6040519081525f60208201525f6040820152f35b60605f6104b7565b34610102575f366003190112610102575f546040516001600160a01b039091168152602090f35b3461010257366003190161016081126101025760a0136101025760c03660a3190112610102576040516020810190610535816101f48461093c565b5190205f526009602052602060405f2054604051908152f35b34610102575f366003190112610102576105666109b1565b5f80546001600160a01b0319811682556001600160a01b03167f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e08280a3005b3461010257602036600319011261010257600435600354811015610102576105ce6020916108b6565b90549060031b1c604051908152f35b34610102576080366003190112610102576044356001600160601b0381168091036101025760643590811515809203610102576106186109b1565b6004356001556024356004556001600160601b0319600254161760025560ff8019600554169116176005555f80f35b34610102576020366003190112610102575f60a0604051610667816108fe565b82815282602082015282604082015282606082015282608082015201526004355f52600660205260c060405f206001600160801b036040516106a8816108fe565b818354918180841695868352602083019460801c85528160018201549181600260408701928286168452606088019560801c865201549760a06080880197838b168952019860801c89526040519a8b52511660208a0152511660408801525116606086015251166080840152511660a0820152f35b34610102576020366003190112610102576107366108a0565b506020600454604051908152f35b34610102575f366003190112610102576040517f00000000000000000000000000000000000000000000000000000000000000006001600160a01b03168152602090f35b34610102575f366003190112610102576020600354604051908152f35b34610102576020366003190112610102575f60806040516107c5816108e2565b82815282602082015282604082015282606082015201526004355f52600760205260a060405f206040516107f8816108e2565b8154600180851b5f19019182168084529084015482166020808501918252600286015484166040808701918252600388015486166060808901918252600490990154608098890190815282519687529451871693860193909352905185169084015251909216938101939093525190820152f35b34610102575f366003190112610102576020604051308152f35b34610102575f366003190112610102576020906001548152f35b600435906001600160a01b038216820361010257565b6003548110156108ce5760035f5260205f2001905f90565b634e487b7160e01b5f52603260045260245ffd5b60a0810190811067ffffffffffffffff82111761046557604052565b60c0810190811067ffffffffffffffff82111761046557604052565b90601f8019910116810190811067ffffffffffffffff82111761046557604052565b60a0810191906004356001600160a01b038116908190036101025781526024356001600160a01b038116908190036101025760208201526044356001600160a01b038116908190036101025760408201526064356001600160a01b038116908190036101025760608201526080608435910152565b5f546001600160a01b031633036109c457565b63118cdaa760e01b5f523360045260245ffd",
}

// ListaVault is an auto generated Go binding around an Ethereum contract.
type ListaVault struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *ListaVault) GetABI() abi.ABI {
	return c.abi
}

// NewListaVault creates a new instance of ListaVault.
func NewListaVault() *ListaVault {
	parsed, err := ListaVaultMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &ListaVault{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *ListaVault) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address token) returns()
func (listaVault *ListaVault) PackConstructor(token common.Address) []byte {
	enc, err := listaVault.abi.Pack("", token)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackMOOLAH is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x195be17a.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function MOOLAH() view returns(address)
func (listaVault *ListaVault) PackMOOLAH() []byte {
	enc, err := listaVault.abi.Pack("MOOLAH")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMOOLAH is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x195be17a.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function MOOLAH() view returns(address)
func (listaVault *ListaVault) TryPackMOOLAH() ([]byte, error) {
	return listaVault.abi.Pack("MOOLAH")
}

// UnpackMOOLAH is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x195be17a.
//
// Solidity: function MOOLAH() view returns(address)
func (listaVault *ListaVault) UnpackMOOLAH(data []byte) (common.Address, error) {
	out, err := listaVault.abi.Unpack("MOOLAH", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackAsset is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x38d52e0f.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function asset() view returns(address)
func (listaVault *ListaVault) PackAsset() []byte {
	enc, err := listaVault.abi.Pack("asset")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAsset is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x38d52e0f.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function asset() view returns(address)
func (listaVault *ListaVault) TryPackAsset() ([]byte, error) {
	return listaVault.abi.Pack("asset")
}

// UnpackAsset is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x38d52e0f.
//
// Solidity: function asset() view returns(address)
func (listaVault *ListaVault) UnpackAsset(data []byte) (common.Address, error) {
	out, err := listaVault.abi.Unpack("asset", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackBorrowRateView is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8c00bf6b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function borrowRateView((address,address,address,address,uint256) params, (uint128,uint128,uint128,uint128,uint128,uint128) ) view returns(uint256)
func (listaVault *ListaVault) PackBorrowRateView(params ListaVaultParams, arg1 ListaVaultMarket) []byte {
	enc, err := listaVault.abi.Pack("borrowRateView", params, arg1)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackBorrowRateView is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8c00bf6b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function borrowRateView((address,address,address,address,uint256) params, (uint128,uint128,uint128,uint128,uint128,uint128) ) view returns(uint256)
func (listaVault *ListaVault) TryPackBorrowRateView(params ListaVaultParams, arg1 ListaVaultMarket) ([]byte, error) {
	return listaVault.abi.Pack("borrowRateView", params, arg1)
}

// UnpackBorrowRateView is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x8c00bf6b.
//
// Solidity: function borrowRateView((address,address,address,address,uint256) params, (uint128,uint128,uint128,uint128,uint128,uint128) ) view returns(uint256)
func (listaVault *ListaVault) UnpackBorrowRateView(data []byte) (*big.Int, error) {
	out, err := listaVault.abi.Unpack("borrowRateView", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackFee is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xddca3f43.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function fee() view returns(uint96)
func (listaVault *ListaVault) PackFee() []byte {
	enc, err := listaVault.abi.Pack("fee")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackFee is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xddca3f43.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function fee() view returns(uint96)
func (listaVault *ListaVault) TryPackFee() ([]byte, error) {
	return listaVault.abi.Pack("fee")
}

// UnpackFee is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xddca3f43.
//
// Solidity: function fee() view returns(uint96)
func (listaVault *ListaVault) UnpackFee(data []byte) (*big.Int, error) {
	out, err := listaVault.abi.Unpack("fee", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackIdToMarketParams is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x2c3c9157.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function idToMarketParams(bytes32 id) view returns((address,address,address,address,uint256))
func (listaVault *ListaVault) PackIdToMarketParams(id [32]byte) []byte {
	enc, err := listaVault.abi.Pack("idToMarketParams", id)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackIdToMarketParams is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x2c3c9157.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function idToMarketParams(bytes32 id) view returns((address,address,address,address,uint256))
func (listaVault *ListaVault) TryPackIdToMarketParams(id [32]byte) ([]byte, error) {
	return listaVault.abi.Pack("idToMarketParams", id)
}

// UnpackIdToMarketParams is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x2c3c9157.
//
// Solidity: function idToMarketParams(bytes32 id) view returns((address,address,address,address,uint256))
func (listaVault *ListaVault) UnpackIdToMarketParams(data []byte) (ListaVaultParams, error) {
	out, err := listaVault.abi.Unpack("idToMarketParams", data)
	if err != nil {
		return *new(ListaVaultParams), err
	}
	out0 := *abi.ConvertType(out[0], new(ListaVaultParams)).(*ListaVaultParams)
	return out0, nil
}

// PackIsWhiteList is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf99031a7.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function isWhiteList(address ) view returns(bool)
func (listaVault *ListaVault) PackIsWhiteList(arg0 common.Address) []byte {
	enc, err := listaVault.abi.Pack("isWhiteList", arg0)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackIsWhiteList is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf99031a7.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function isWhiteList(address ) view returns(bool)
func (listaVault *ListaVault) TryPackIsWhiteList(arg0 common.Address) ([]byte, error) {
	return listaVault.abi.Pack("isWhiteList", arg0)
}

// UnpackIsWhiteList is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xf99031a7.
//
// Solidity: function isWhiteList(address ) view returns(bool)
func (listaVault *ListaVault) UnpackIsWhiteList(data []byte) (bool, error) {
	out, err := listaVault.abi.Unpack("isWhiteList", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackMarket is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5c60e39a.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function market(bytes32 id) view returns((uint128,uint128,uint128,uint128,uint128,uint128))
func (listaVault *ListaVault) PackMarket(id [32]byte) []byte {
	enc, err := listaVault.abi.Pack("market", id)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMarket is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5c60e39a.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function market(bytes32 id) view returns((uint128,uint128,uint128,uint128,uint128,uint128))
func (listaVault *ListaVault) TryPackMarket(id [32]byte) ([]byte, error) {
	return listaVault.abi.Pack("market", id)
}

// UnpackMarket is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x5c60e39a.
//
// Solidity: function market(bytes32 id) view returns((uint128,uint128,uint128,uint128,uint128,uint128))
func (listaVault *ListaVault) UnpackMarket(data []byte) (ListaVaultMarket, error) {
	out, err := listaVault.abi.Unpack("market", data)
	if err != nil {
		return *new(ListaVaultMarket), err
	}
	out0 := *abi.ConvertType(out[0], new(ListaVaultMarket)).(*ListaVaultMarket)
	return out0, nil
}

// PackMaxDeposit is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x402d267d.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function maxDeposit(address ) view returns(uint256)
func (listaVault *ListaVault) PackMaxDeposit(arg0 common.Address) []byte {
	enc, err := listaVault.abi.Pack("maxDeposit", arg0)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMaxDeposit is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x402d267d.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function maxDeposit(address ) view returns(uint256)
func (listaVault *ListaVault) TryPackMaxDeposit(arg0 common.Address) ([]byte, error) {
	return listaVault.abi.Pack("maxDeposit", arg0)
}

// UnpackMaxDeposit is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x402d267d.
//
// Solidity: function maxDeposit(address ) view returns(uint256)
func (listaVault *ListaVault) UnpackMaxDeposit(data []byte) (*big.Int, error) {
	out, err := listaVault.abi.Unpack("maxDeposit", data)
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
func (listaVault *ListaVault) PackOwner() []byte {
	enc, err := listaVault.abi.Pack("owner")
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
func (listaVault *ListaVault) TryPackOwner() ([]byte, error) {
	return listaVault.abi.Pack("owner")
}

// UnpackOwner is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x8da5cb5b.
//
// Solidity: function owner() view returns(address)
func (listaVault *ListaVault) UnpackOwner(data []byte) (common.Address, error) {
	out, err := listaVault.abi.Unpack("owner", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackPosition is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x93c52062.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function position(bytes32 id, address account) view returns(uint256 supplyShares, uint128 borrowShares, uint128 collateral)
func (listaVault *ListaVault) PackPosition(id [32]byte, account common.Address) []byte {
	enc, err := listaVault.abi.Pack("position", id, account)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPosition is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x93c52062.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function position(bytes32 id, address account) view returns(uint256 supplyShares, uint128 borrowShares, uint128 collateral)
func (listaVault *ListaVault) TryPackPosition(id [32]byte, account common.Address) ([]byte, error) {
	return listaVault.abi.Pack("position", id, account)
}

// ListaVaultPositionOutput serves as a container for the return parameters of contract
// method Position.
type ListaVaultPositionOutput struct {
	SupplyShares *big.Int
	BorrowShares *big.Int
	Collateral   *big.Int
}

// UnpackPosition is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x93c52062.
//
// Solidity: function position(bytes32 id, address account) view returns(uint256 supplyShares, uint128 borrowShares, uint128 collateral)
func (listaVault *ListaVault) UnpackPosition(data []byte) (ListaVaultPositionOutput, error) {
	out, err := listaVault.abi.Unpack("position", data)
	outstruct := new(ListaVaultPositionOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.SupplyShares = abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	outstruct.BorrowShares = abi.ConvertType(out[1], new(big.Int)).(*big.Int)
	outstruct.Collateral = abi.ConvertType(out[2], new(big.Int)).(*big.Int)
	return *outstruct, nil
}

// PackRenounceOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x715018a6.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function renounceOwnership() returns()
func (listaVault *ListaVault) PackRenounceOwnership() []byte {
	enc, err := listaVault.abi.Pack("renounceOwnership")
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
func (listaVault *ListaVault) TryPackRenounceOwnership() ([]byte, error) {
	return listaVault.abi.Pack("renounceOwnership")
}

// PackSetMarket is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x9d0442f9.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setMarket((address,address,address,address,uint256) params, (uint128,uint128,uint128,uint128,uint128,uint128) state, uint256 shares, uint256 rate) returns()
func (listaVault *ListaVault) PackSetMarket(params ListaVaultParams, state ListaVaultMarket, shares *big.Int, rate *big.Int) []byte {
	enc, err := listaVault.abi.Pack("setMarket", params, state, shares, rate)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetMarket is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x9d0442f9.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setMarket((address,address,address,address,uint256) params, (uint128,uint128,uint128,uint128,uint128,uint128) state, uint256 shares, uint256 rate) returns()
func (listaVault *ListaVault) TryPackSetMarket(params ListaVaultParams, state ListaVaultMarket, shares *big.Int, rate *big.Int) ([]byte, error) {
	return listaVault.abi.Pack("setMarket", params, state, shares, rate)
}

// PackSetVault is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5dcd652f.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setVault(uint256 total, uint256 room, uint96 vaultFee, bool restricted) returns()
func (listaVault *ListaVault) PackSetVault(total *big.Int, room *big.Int, vaultFee *big.Int, restricted bool) []byte {
	enc, err := listaVault.abi.Pack("setVault", total, room, vaultFee, restricted)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetVault is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5dcd652f.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setVault(uint256 total, uint256 room, uint96 vaultFee, bool restricted) returns()
func (listaVault *ListaVault) TryPackSetVault(total *big.Int, room *big.Int, vaultFee *big.Int, restricted bool) ([]byte, error) {
	return listaVault.abi.Pack("setVault", total, room, vaultFee, restricted)
}

// PackTotalAssets is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x01e1d114.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function totalAssets() view returns(uint256)
func (listaVault *ListaVault) PackTotalAssets() []byte {
	enc, err := listaVault.abi.Pack("totalAssets")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTotalAssets is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x01e1d114.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function totalAssets() view returns(uint256)
func (listaVault *ListaVault) TryPackTotalAssets() ([]byte, error) {
	return listaVault.abi.Pack("totalAssets")
}

// UnpackTotalAssets is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x01e1d114.
//
// Solidity: function totalAssets() view returns(uint256)
func (listaVault *ListaVault) UnpackTotalAssets(data []byte) (*big.Int, error) {
	out, err := listaVault.abi.Unpack("totalAssets", data)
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
func (listaVault *ListaVault) PackTransferOwnership(newOwner common.Address) []byte {
	enc, err := listaVault.abi.Pack("transferOwnership", newOwner)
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
func (listaVault *ListaVault) TryPackTransferOwnership(newOwner common.Address) ([]byte, error) {
	return listaVault.abi.Pack("transferOwnership", newOwner)
}

// PackWithdrawQueue is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x62518ddf.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function withdrawQueue(uint256 ) view returns(bytes32)
func (listaVault *ListaVault) PackWithdrawQueue(arg0 *big.Int) []byte {
	enc, err := listaVault.abi.Pack("withdrawQueue", arg0)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackWithdrawQueue is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x62518ddf.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function withdrawQueue(uint256 ) view returns(bytes32)
func (listaVault *ListaVault) TryPackWithdrawQueue(arg0 *big.Int) ([]byte, error) {
	return listaVault.abi.Pack("withdrawQueue", arg0)
}

// UnpackWithdrawQueue is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x62518ddf.
//
// Solidity: function withdrawQueue(uint256 ) view returns(bytes32)
func (listaVault *ListaVault) UnpackWithdrawQueue(data []byte) ([32]byte, error) {
	out, err := listaVault.abi.Unpack("withdrawQueue", data)
	if err != nil {
		return *new([32]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([32]byte)).(*[32]byte)
	return out0, nil
}

// PackWithdrawQueueLength is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x33f91ebb.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function withdrawQueueLength() view returns(uint256)
func (listaVault *ListaVault) PackWithdrawQueueLength() []byte {
	enc, err := listaVault.abi.Pack("withdrawQueueLength")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackWithdrawQueueLength is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x33f91ebb.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function withdrawQueueLength() view returns(uint256)
func (listaVault *ListaVault) TryPackWithdrawQueueLength() ([]byte, error) {
	return listaVault.abi.Pack("withdrawQueueLength")
}

// UnpackWithdrawQueueLength is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x33f91ebb.
//
// Solidity: function withdrawQueueLength() view returns(uint256)
func (listaVault *ListaVault) UnpackWithdrawQueueLength(data []byte) (*big.Int, error) {
	out, err := listaVault.abi.Unpack("withdrawQueueLength", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// ListaVaultOwnershipTransferred represents a OwnershipTransferred event raised by the ListaVault contract.
type ListaVaultOwnershipTransferred struct {
	PreviousOwner common.Address
	NewOwner      common.Address
	Raw           *types.Log // Blockchain specific contextual infos
}

const ListaVaultOwnershipTransferredEventName = "OwnershipTransferred"

// ContractEventName returns the user-defined event name.
func (ListaVaultOwnershipTransferred) ContractEventName() string {
	return ListaVaultOwnershipTransferredEventName
}

// UnpackOwnershipTransferredEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event OwnershipTransferred(address indexed previousOwner, address indexed newOwner)
func (listaVault *ListaVault) UnpackOwnershipTransferredEvent(log *types.Log) (*ListaVaultOwnershipTransferred, error) {
	event := "OwnershipTransferred"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != listaVault.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ListaVaultOwnershipTransferred)
	if len(log.Data) > 0 {
		if err := listaVault.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range listaVault.abi.Events[event].Inputs {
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
func (listaVault *ListaVault) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], listaVault.abi.Errors["OwnableInvalidOwner"].ID.Bytes()[:4]) {
		return listaVault.UnpackOwnableInvalidOwnerError(raw[4:])
	}
	if bytes.Equal(raw[:4], listaVault.abi.Errors["OwnableUnauthorizedAccount"].ID.Bytes()[:4]) {
		return listaVault.UnpackOwnableUnauthorizedAccountError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// ListaVaultOwnableInvalidOwner represents a OwnableInvalidOwner error raised by the ListaVault contract.
type ListaVaultOwnableInvalidOwner struct {
	Owner common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OwnableInvalidOwner(address owner)
func ListaVaultOwnableInvalidOwnerErrorID() common.Hash {
	return common.HexToHash("0x1e4fbdf7f3ef8bcaa855599e3abf48b232380f183f08f6f813d9ffa5bd585188")
}

// UnpackOwnableInvalidOwnerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OwnableInvalidOwner(address owner)
func (listaVault *ListaVault) UnpackOwnableInvalidOwnerError(raw []byte) (*ListaVaultOwnableInvalidOwner, error) {
	out := new(ListaVaultOwnableInvalidOwner)
	if err := listaVault.abi.UnpackIntoInterface(out, "OwnableInvalidOwner", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ListaVaultOwnableUnauthorizedAccount represents a OwnableUnauthorizedAccount error raised by the ListaVault contract.
type ListaVaultOwnableUnauthorizedAccount struct {
	Account common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OwnableUnauthorizedAccount(address account)
func ListaVaultOwnableUnauthorizedAccountErrorID() common.Hash {
	return common.HexToHash("0x118cdaa7a341953d1887a2245fd6665d741c67c8c50581daa59e1d03373fa188")
}

// UnpackOwnableUnauthorizedAccountError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OwnableUnauthorizedAccount(address account)
func (listaVault *ListaVault) UnpackOwnableUnauthorizedAccountError(raw []byte) (*ListaVaultOwnableUnauthorizedAccount, error) {
	out := new(ListaVaultOwnableUnauthorizedAccount)
	if err := listaVault.abi.UnpackIntoInterface(out, "OwnableUnauthorizedAccount", raw); err != nil {
		return nil, err
	}
	return out, nil
}
