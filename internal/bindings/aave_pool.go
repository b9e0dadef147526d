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

// AavePoolCurve is an auto generated low-level Go binding around an user-defined struct.
type AavePoolCurve struct {
	OptimalUsage *big.Int
	BaseRate     *big.Int
	Slope1       *big.Int
	Slope2       *big.Int
}

// AavePoolReserve is an auto generated low-level Go binding around an user-defined struct.
type AavePoolReserve struct {
	Configuration     *big.Int
	LiquidityIndex    *big.Int
	LiquidityRate     *big.Int
	BorrowIndex       *big.Int
	BorrowRate        *big.Int
	StableRate        *big.Int
	UpdatedAt         *big.Int
	Id                uint16
	AToken            common.Address
	StableDebtToken   common.Address
	DebtToken         common.Address
	Strategy          common.Address
	AccruedToTreasury *big.Int
	Unbacked          *big.Int
	IsolatedDebt      *big.Int
}

// AavePoolMetaData contains all meta data concerning the AavePool contract.
var AavePoolMetaData = bind.MetaData{
	ABI: "[{\"inputs\":[{\"components\":[{\"internalType\":\"uint256\",\"name\":\"optimalUsage\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"baseRate\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"slope1\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"slope2\",\"type\":\"uint256\"}],\"internalType\":\"structAavePool.Curve\",\"name\":\"curve\",\"type\":\"tuple\"},{\"internalType\":\"bool\",\"name\":\"legacy\",\"type\":\"bool\"}],\"stateMutability\":\"nonpayable\",\"type\":\"constructor\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"}],\"name\":\"OwnableInvalidOwner\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"}],\"name\":\"OwnableUnauthorizedAccount\",\"type\":\"error\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"previousOwner\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"newOwner\",\"type\":\"address\"}],\"name\":\"OwnershipTransferred\",\"type\":\"event\"},{\"inputs\":[],\"name\":\"OPTIMAL_USAGE_RATIO\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"RESERVE_INTEREST_RATE_STRATEGY\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"getBaseVariableBorrowRate\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"asset\",\"type\":\"address\"}],\"name\":\"getBaseVariableBorrowRate\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"asset\",\"type\":\"address\"}],\"name\":\"getOptimalUsageRatio\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"asset\",\"type\":\"address\"}],\"name\":\"getReserveData\",\"outputs\":[{\"components\":[{\"internalType\":\"uint256\",\"name\":\"configuration\",\"type\":\"uint256\"},{\"internalType\":\"uint128\",\"name\":\"liquidityIndex\",\"type\":\"uint128\"},{\"internalType\":\"uint128\",\"name\":\"liquidityRate\",\"type\":\"uint128\"},{\"internalType\":\"uint128\",\"name\":\"borrowIndex\",\"type\":\"uint128\"},{\"internalType\":\"uint128\",\"name\":\"borrowRate\",\"type\":\"uint128\"},{\"internalType\":\"uint128\",\"name\":\"stableRate\",\"type\":\"uint128\"},{\"internalType\":\"uint40\",\"name\":\"updatedAt\",\"type\":\"uint40\"},{\"internalType\":\"uint16\",\"name\":\"id\",\"type\":\"uint16\"},{\"internalType\":\"address\",\"name\":\"aToken\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"stableDebtToken\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"debtToken\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"strategy\",\"type\":\"address\"},{\"internalType\":\"uint128\",\"name\":\"accruedToTreasury\",\"type\":\"uint128\"},{\"internalType\":\"uint128\",\"name\":\"unbacked\",\"type\":\"uint128\"},{\"internalType\":\"uint128\",\"name\":\"isolatedDebt\",\"type\":\"uint128\"}],\"internalType\":\"structAavePool.Reserve\",\"name\":\"\",\"type\":\"tuple\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"asset\",\"type\":\"address\"}],\"name\":\"getReserveDeficit\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"getVariableRateSlope1\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"asset\",\"type\":\"address\"}],\"name\":\"getVariableRateSlope1\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"asset\",\"type\":\"address\"}],\"name\":\"getVariableRateSlope2\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"getVariableRateSlope2\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"asset\",\"type\":\"address\"}],\"name\":\"getVirtualUnderlyingBalance\",\"outputs\":[{\"internalType\":\"uint128\",\"name\":\"\",\"type\":\"uint128\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"owner\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"renounceOwnership\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"asset\",\"type\":\"address\"},{\"components\":[{\"internalType\":\"uint256\",\"name\":\"configuration\",\"type\":\"uint256\"},{\"internalType\":\"uint128\",\"name\":\"liquidityIndex\",\"type\":\"uint128\"},{\"internalType\":\"uint128\",\"name\":\"liquidityRate\",\"type\":\"uint128\"},{\"internalType\":\"uint128\",\"name\":\"borrowIndex\",\"type\":\"uint128\"},{\"internalType\":\"uint128\",\"name\":\"borrowRate\",\"type\":\"uint128\"},{\"internalType\":\"uint128\",\"name\":\"stableRate\",\"type\":\"uint128\"},{\"internalType\":\"uint40\",\"name\":\"updatedAt\",\"type\":\"uint40\"},{\"internalType\":\"uint16\",\"name\":\"id\",\"type\":\"uint16\"},{\"internalType\":\"address\",\"name\":\"aToken\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"stableDebtToken\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"debtToken\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"strategy\",\"type\":\"address\"},{\"internalType\":\"uint128\",\"name\":\"accruedToTreasury\",\"type\":\"uint128\"},{\"internalType\":\"uint128\",\"name\":\"unbacked\",\"type\":\"uint128\"},{\"internalType\":\"uint128\",\"name\":\"isolatedDebt\",\"type\":\"uint128\"}],\"internalType\":\"structAavePool.Reserve\",\"name\":\"reserve\",\"type\":\"tuple\"},{\"internalType\":\"uint128\",\"name\":\"cash\",\"type\":\"uint128\"},{\"internalType\":\"uint256\",\"name\":\"deficit\",\"type\":\"uint256\"}],\"name\":\"setReserve\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"newOwner\",\"type\":\"address\"}],\"name\":\"transferOwnership\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"}]",
	ID:  "AavePool",
	Bin: "0x60a06040523461015857604051610d0638819003601f8101601f191683016001600160401b0381118482101761015c5783928291604052833981010360a08112610158576080136101585760405190608082016001600160401b0381118382101761015c5760405280518252602081015190602083019182526040810151604084019081526080606083015192606086019384520151928315158403610158573315610145575f8054336001600160a01b0319821681178355604051979290916001600160a01b0316907f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e09080a351600155516002555160035551600455608052610b959081610171823960805181818160de015281816101fd0152818161065a015281816106f6015281816109e001528181610a2301528181610a620152610afd0152f35b631e4fbdf760e01b5f525f60045260245ffd5b5f80fd5b634e487b7160e01b5f52604160045260245ffdfe6080806040526004361015610012575f80fd5b5f3560e01c9081630b3429a214610a50575080631b8feb0e14610a1157806334762ca5146109ce57806335ea6a751461072757806354c365c6146106e45780635b651bae146106a45780636fb07f961461063f578063715018a6146105e85780638da5cb5b146105c15780638f4b0d5d14610581578063903c0d1014610265578063aa33f0631461023e578063c952485d146101e2578063cca22ea114610198578063f2fde38b146101135763f4202409146100cc575f80fd5b3461010f575f36600319011261010f577f00000000000000000000000000000000000000000000000000000000000000001561010f576020600454604051908152f35b5f80fd5b3461010f57602036600319011261010f5761012c610a90565b610134610b6f565b6001600160a01b03168015610185575f80546001600160a01b03198116831782556001600160a01b0316907f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e09080a3005b631e4fbdf760e01b5f525f60045260245ffd5b3461010f57602036600319011261010f576020806101d86101b7610a90565b6101bf610adb565b5f81525f848201525f60408201525f6060820152610afb565b0151604051908152f35b3461010f57602036600319011261010f576101fb610a90565b7f000000000000000000000000000000000000000000000000000000000000000061010f5760018060a01b03165f526007602052602060405f2054604051908152f35b3461010f57602036600319011261010f57602061025c6101b7610a90565b51604051908152f35b3461010f5761024036600319011261010f5761027f610a90565b6101e036602319011261010f5761020435906001600160801b038216820361010f576102a9610b6f565b6001600160a01b03165f8181526005602052604090206024358155909190600181016044356001600160801b038116810361010f5781546001600160801b0319166001600160801b03918216178255606435908116810361010f5781546001600160801b031660809190911b6001600160801b031916179055600281016084356001600160801b038116810361010f5781546001600160801b0319166001600160801b0391821617825560a435908116810361010f5781546001600160801b031660809190911b6001600160801b0319161790556003810160c4356001600160801b038116810361010f5781546001600160801b0319166001600160801b0390911617815560e43564ffffffffff8116810361010f5781546101043561ffff8116810361010f5766ffffffffffffff60801b1990911660809290921b64ffffffffff60801b169190911760a89190911b61ffff60a81b16179055610124356001600160a01b038116810361010f576004820180546001600160a01b0319166001600160a01b0392831617905561014435908116810361010f576005820180546001600160a01b0319166001600160a01b0392831617905561016435908116810361010f576006820180546001600160a01b0319166001600160a01b0392831617905561018435908116810361010f576007820180546001600160a01b0319166001600160a01b03909216919091179055600881016101a4356001600160801b038116810361010f5781546001600160801b0319166001600160801b039182161782556101c435908116810361010f5781546001600160801b031660809190911b6001600160801b0319161790556101e435906001600160801b038216820361010f5760096001600160801b03910191166001600160801b0319825416179055815f5260066020526001600160801b0360405f2091166001600160801b03198254161790555f5260076020526102243560405f20555f80f35b3461010f57602036600319011261010f57602060606101d86105a1610a90565b6105a9610adb565b5f81525f858201525f60408201525f84820152610afb565b3461010f575f36600319011261010f575f546040516001600160a01b039091168152602090f35b3461010f575f36600319011261010f57610600610b6f565b5f80546001600160a01b0319811682556001600160a01b03167f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e08280a3005b3461010f57602036600319011261010f57610658610a90565b7f000000000000000000000000000000000000000000000000000000000000000061010f5760018060a01b03165f52600660205260206001600160801b0360405f205416604051908152f35b3461010f57602036600319011261010f57602060406101d86106c4610a90565b6106cc610adb565b5f81525f858201525f848201525f6060820152610afb565b3461010f575f36600319011261010f577f00000000000000000000000000000000000000000000000000000000000000001561010f576020600154604051908152f35b3461010f57602036600319011261010f57610740610a90565b610748610aa6565b5f8152602081015f9052604081015f9052606081015f9052608081015f905260a081015f905260c081015f905260e081015f905261010081015f905261012081015f905261014081015f905261016081015f905261018081015f90526101a081015f90526101c0015f9052600160a01b60019003165f52600560205260405f206107d0610aa6565b81549182825281600182015460208201946001600160801b0382168652604083019160801c8252600284015460608401906001600160801b0381168252608085019060801c8152600386015460a086016001600160801b038216815260c08701908260801c64ffffffffff16825260e088019260a81c61ffff168352600160a01b6001900360048a015416936101008901948552600160a01b6001900360058b015416956101208a01968752600160a01b6001900360068c015416976101408b01988952600160a01b6001900360078d015416996101608c019a8b5260088d01549c8c6101808f9e016001600160801b03819f1690526101a001809e60801c9052600901546001600160801b03169d6101c0019d8e526040519e8f928352516001600160801b03166020830152516001600160801b03169060400152516001600160801b031660608d0152516001600160801b031660808c0152516001600160801b031660a08b01525164ffffffffff1660c08a01525161ffff1660e0890152600160a01b60019003905116610100880152600160a01b60019003905116610120870152600160a01b60019003905116610140860152600160a01b60019003905116610160850152516001600160801b0316610180840152516001600160801b03166101a0830152516001600160801b03166101c08201526101e090f35b3461010f575f36600319011261010f577f00000000000000000000000000000000000000000000000000000000000000001561010f576020600254604051908152f35b3461010f575f36600319011261010f577f000000000000000000000000000000000000000000000000000000000000000061010f576020604051308152f35b3461010f575f36600319011261010f577f00000000000000000000000000000000000000000000000000000000000000001561010f576020906003548152f35b600435906001600160a01b038216820361010f57565b604051906101e0820182811067ffffffffffffffff821117610ac757604052565b634e487b7160e01b5f52604160045260245ffd5b604051906080820182811067ffffffffffffffff821117610ac757604052565b7f000000000000000000000000000000000000000000000000000000000000000061010f576001600160a01b039182165f90815260056020526040902060040154909116610b465790565b50610b4f610adb565b600154815260025460208201526003546040820152600454606082015290565b5f546001600160a01b03163303610b8257565b63118cdaa760e01b5f523360045260245ffd",
}

// AavePool is an auto generated Go binding around an Ethereum contract.
type AavePool struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *AavePool) GetABI() abi.ABI {
	return c.abi
}

// NewAavePool creates a new instance of AavePool.
func NewAavePool() *AavePool {
	parsed, err := AavePoolMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &AavePool{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *AavePool) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor((uint256,uint256,uint256,uint256) curve, bool legacy) returns()
func (aavePool *AavePool) PackConstructor(curve AavePoolCurve, legacy bool) []byte {
	enc, err := aavePool.abi.Pack("", curve, legacy)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackOPTIMALUSAGERATIO is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x54c365c6.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function OPTIMAL_USAGE_RATIO() view returns(uint256)
func (aavePool *AavePool) PackOPTIMALUSAGERATIO() []byte {
	enc, err := aavePool.abi.Pack("OPTIMAL_USAGE_RATIO")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackOPTIMALUSAGERATIO is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x54c365c6.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function OPTIMAL_USAGE_RATIO() view returns(uint256)
func (aavePool *AavePool) TryPackOPTIMALUSAGERATIO() ([]byte, error) {
	return aavePool.abi.Pack("OPTIMAL_USAGE_RATIO")
}

// UnpackOPTIMALUSAGERATIO is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x54c365c6.
//
// Solidity: function OPTIMAL_USAGE_RATIO() view returns(uint256)
func (aavePool *AavePool) UnpackOPTIMALUSAGERATIO(data []byte) (*big.Int, error) {
	out, err := aavePool.abi.Unpack("OPTIMAL_USAGE_RATIO", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackRESERVEINTERESTRATESTRATEGY is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1b8feb0e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function RESERVE_INTEREST_RATE_STRATEGY() view returns(address)
func (aavePool *AavePool) PackRESERVEINTERESTRATESTRATEGY() []byte {
	enc, err := aavePool.abi.Pack("RESERVE_INTEREST_RATE_STRATEGY")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRESERVEINTERESTRATESTRATEGY is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1b8feb0e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function RESERVE_INTEREST_RATE_STRATEGY() view returns(address)
func (aavePool *AavePool) TryPackRESERVEINTERESTRATESTRATEGY() ([]byte, error) {
	return aavePool.abi.Pack("RESERVE_INTEREST_RATE_STRATEGY")
}

// UnpackRESERVEINTERESTRATESTRATEGY is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x1b8feb0e.
//
// Solidity: function RESERVE_INTEREST_RATE_STRATEGY() view returns(address)
func (aavePool *AavePool) UnpackRESERVEINTERESTRATESTRATEGY(data []byte) (common.Address, error) {
	out, err := aavePool.abi.Unpack("RESERVE_INTEREST_RATE_STRATEGY", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackGetBaseVariableBorrowRate is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x34762ca5.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getBaseVariableBorrowRate() view returns(uint256)
func (aavePool *AavePool) PackGetBaseVariableBorrowRate() []byte {
	enc, err := aavePool.abi.Pack("getBaseVariableBorrowRate")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetBaseVariableBorrowRate is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x34762ca5.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getBaseVariableBorrowRate() view returns(uint256)
func (aavePool *AavePool) TryPackGetBaseVariableBorrowRate() ([]byte, error) {
	return aavePool.abi.Pack("getBaseVariableBorrowRate")
}

// UnpackGetBaseVariableBorrowRate is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x34762ca5.
//
// Solidity: function getBaseVariableBorrowRate() view returns(uint256)
func (aavePool *AavePool) UnpackGetBaseVariableBorrowRate(data []byte) (*big.Int, error) {
	out, err := aavePool.abi.Unpack("getBaseVariableBorrowRate", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackGetBaseVariableBorrowRate0 is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xcca22ea1.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getBaseVariableBorrowRate(address asset) view returns(uint256)
func (aavePool *AavePool) PackGetBaseVariableBorrowRate0(asset common.Address) []byte {
	enc, err := aavePool.abi.Pack("getBaseVariableBorrowRate0", asset)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetBaseVariableBorrowRate0 is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xcca22ea1.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getBaseVariableBorrowRate(address asset) view returns(uint256)
func (aavePool *AavePool) TryPackGetBaseVariableBorrowRate0(asset common.Address) ([]byte, error) {
	return aavePool.abi.Pack("getBaseVariableBorrowRate0", asset)
}

// UnpackGetBaseVariableBorrowRate0 is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xcca22ea1.
//
// Solidity: function getBaseVariableBorrowRate(address asset) view returns(uint256)
func (aavePool *AavePool) UnpackGetBaseVariableBorrowRate0(data []byte) (*big.Int, error) {
	out, err := aavePool.abi.Unpack("getBaseVariableBorrowRate0", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackGetOptimalUsageRatio is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xaa33f063.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getOptimalUsageRatio(address asset) view returns(uint256)
func (aavePool *AavePool) PackGetOptimalUsageRatio(asset common.Address) []byte {
	enc, err := aavePool.abi.Pack("getOptimalUsageRatio", asset)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetOptimalUsageRatio is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xaa33f063.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getOptimalUsageRatio(address asset) view returns(uint256)
func (aavePool *AavePool) TryPackGetOptimalUsageRatio(asset common.Address) ([]byte, error) {
	return aavePool.abi.Pack("getOptimalUsageRatio", asset)
}

// UnpackGetOptimalUsageRatio is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xaa33f063.
//
// Solidity: function getOptimalUsageRatio(address asset) view returns(uint256)
func (aavePool *AavePool) UnpackGetOptimalUsageRatio(data []byte) (*big.Int, error) {
	out, err := aavePool.abi.Unpack("getOptimalUsageRatio", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackGetReserveData is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x35ea6a75.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getReserveData(address asset) view returns((uint256,uint128,uint128,uint128,uint128,uint128,uint40,uint16,address,address,address,address,uint128,uint128,uint128))
func (aavePool *AavePool) PackGetReserveData(asset common.Address) []byte {
	enc, err := aavePool.abi.Pack("getReserveData", asset)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetReserveData is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x35ea6a75.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getReserveData(address asset) view returns((uint256,uint128,uint128,uint128,uint128,uint128,uint40,uint16,address,address,address,address,uint128,uint128,uint128))
func (aavePool *AavePool) TryPackGetReserveData(asset common.Address) ([]byte, error) {
	return aavePool.abi.Pack("getReserveData", asset)
}

// UnpackGetReserveData is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x35ea6a75.
//
// Solidity: function getReserveData(address asset) view returns((uint256,uint128,uint128,uint128,uint128,uint128,uint40,uint16,address,address,address,address,uint128,uint128,uint128))
func (aavePool *AavePool) UnpackGetReserveData(data []byte) (AavePoolReserve, error) {
	out, err := aavePool.abi.Unpack("getReserveData", data)
	if err != nil {
		return *new(AavePoolReserve), err
	}
	out0 := *abi.ConvertType(out[0], new(AavePoolReserve)).(*AavePoolReserve)
	return out0, nil
}

// PackGetReserveDeficit is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc952485d.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getReserveDeficit(address asset) view returns(uint256)
func (aavePool *AavePool) PackGetReserveDeficit(asset common.Address) []byte {
	enc, err := aavePool.abi.Pack("getReserveDeficit", asset)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetReserveDeficit is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc952485d.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getReserveDeficit(address asset) view returns(uint256)
func (aavePool *AavePool) TryPackGetReserveDeficit(asset common.Address) ([]byte, error) {
	return aavePool.abi.Pack("getReserveDeficit", asset)
}

// UnpackGetReserveDeficit is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xc952485d.
//
// Solidity: function getReserveDeficit(address asset) view returns(uint256)
func (aavePool *AavePool) UnpackGetReserveDeficit(data []byte) (*big.Int, error) {
	out, err := aavePool.abi.Unpack("getReserveDeficit", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackGetVariableRateSlope1 is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0b3429a2.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getVariableRateSlope1() view returns(uint256)
func (aavePool *AavePool) PackGetVariableRateSlope1() []byte {
	enc, err := aavePool.abi.Pack("getVariableRateSlope1")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetVariableRateSlope1 is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0b3429a2.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getVariableRateSlope1() view returns(uint256)
func (aavePool *AavePool) TryPackGetVariableRateSlope1() ([]byte, error) {
	return aavePool.abi.Pack("getVariableRateSlope1")
}

// UnpackGetVariableRateSlope1 is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x0b3429a2.
//
// Solidity: function getVariableRateSlope1() view returns(uint256)
func (aavePool *AavePool) UnpackGetVariableRateSlope1(data []byte) (*big.Int, error) {
	out, err := aavePool.abi.Unpack("getVariableRateSlope1", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackGetVariableRateSlope10 is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5b651bae.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getVariableRateSlope1(address asset) view returns(uint256)
func (aavePool *AavePool) PackGetVariableRateSlope10(asset common.Address) []byte {
	enc, err := aavePool.abi.Pack("getVariableRateSlope10", asset)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetVariableRateSlope10 is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5b651bae.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getVariableRateSlope1(address asset) view returns(uint256)
func (aavePool *AavePool) TryPackGetVariableRateSlope10(asset common.Address) ([]byte, error) {
	return aavePool.abi.Pack("getVariableRateSlope10", asset)
}

// UnpackGetVariableRateSlope10 is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x5b651bae.
//
// Solidity: function getVariableRateSlope1(address asset) view returns(uint256)
func (aavePool *AavePool) UnpackGetVariableRateSlope10(data []byte) (*big.Int, error) {
	out, err := aavePool.abi.Unpack("getVariableRateSlope10", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackGetVariableRateSlope2 is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8f4b0d5d.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getVariableRateSlope2(address asset) view returns(uint256)
func (aavePool *AavePool) PackGetVariableRateSlope2(asset common.Address) []byte {
	enc, err := aavePool.abi.Pack("getVariableRateSlope2", asset)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetVariableRateSlope2 is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8f4b0d5d.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getVariableRateSlope2(address asset) view returns(uint256)
func (aavePool *AavePool) TryPackGetVariableRateSlope2(asset common.Address) ([]byte, error) {
	return aavePool.abi.Pack("getVariableRateSlope2", asset)
}

// UnpackGetVariableRateSlope2 is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x8f4b0d5d.
//
// Solidity: function getVariableRateSlope2(address asset) view returns(uint256)
func (aavePool *AavePool) UnpackGetVariableRateSlope2(data []byte) (*big.Int, error) {
	out, err := aavePool.abi.Unpack("getVariableRateSlope2", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackGetVariableRateSlope20 is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf4202409.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getVariableRateSlope2() view returns(uint256)
func (aavePool *AavePool) PackGetVariableRateSlope20() []byte {
	enc, err := aavePool.abi.Pack("getVariableRateSlope20")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetVariableRateSlope20 is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf4202409.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getVariableRateSlope2() view returns(uint256)
func (aavePool *AavePool) TryPackGetVariableRateSlope20() ([]byte, error) {
	return aavePool.abi.Pack("getVariableRateSlope20")
}

// UnpackGetVariableRateSlope20 is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xf4202409.
//
// Solidity: function getVariableRateSlope2() view returns(uint256)
func (aavePool *AavePool) UnpackGetVariableRateSlope20(data []byte) (*big.Int, error) {
	out, err := aavePool.abi.Unpack("getVariableRateSlope20", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackGetVirtualUnderlyingBalance is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6fb07f96.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getVirtualUnderlyingBalance(address asset) view returns(uint128)
func (aavePool *AavePool) PackGetVirtualUnderlyingBalance(asset common.Address) []byte {
	enc, err := aavePool.abi.Pack("getVirtualUnderlyingBalance", asset)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetVirtualUnderlyingBalance is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6fb07f96.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getVirtualUnderlyingBalance(address asset) view returns(uint128)
func (aavePool *AavePool) TryPackGetVirtualUnderlyingBalance(asset common.Address) ([]byte, error) {
	return aavePool.abi.Pack("getVirtualUnderlyingBalance", asset)
}

// UnpackGetVirtualUnderlyingBalance is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x6fb07f96.
//
// Solidity: function getVirtualUnderlyingBalance(address asset) view returns(uint128)
func (aavePool *AavePool) UnpackGetVirtualUnderlyingBalance(data []byte) (*big.Int, error) {
	out, err := aavePool.abi.Unpack("getVirtualUnderlyingBalance", data)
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
func (aavePool *AavePool) PackOwner() []byte {
	enc, err := aavePool.abi.Pack("owner")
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
func (aavePool *AavePool) TryPackOwner() ([]byte, error) {
	return aavePool.abi.Pack("owner")
}

// UnpackOwner is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x8da5cb5b.
//
// Solidity: function owner() view returns(address)
func (aavePool *AavePool) UnpackOwner(data []byte) (common.Address, error) {
	out, err := aavePool.abi.Unpack("owner", data)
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
func (aavePool *AavePool) PackRenounceOwnership() []byte {
	enc, err := aavePool.abi.Pack("renounceOwnership")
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
func (aavePool *AavePool) TryPackRenounceOwnership() ([]byte, error) {
	return aavePool.abi.Pack("renounceOwnership")
}

// PackSetReserve is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x903c0d10.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setReserve(address asset, (uint256,uint128,uint128,uint128,uint128,uint128,uint40,uint16,address,address,address,address,uint128,uint128,uint128) reserve, uint128 cash, uint256 deficit) returns()
func (aavePool *AavePool) PackSetReserve(asset common.Address, reserve AavePoolReserve, cash *big.Int, deficit *big.Int) []byte {
	enc, err := aavePool.abi.Pack("setReserve", asset, reserve, cash, deficit)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetReserve is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x903c0d10.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setReserve(address asset, (uint256,uint128,uint128,uint128,uint128,uint128,uint40,uint16,address,address,address,address,uint128,uint128,uint128) reserve, uint128 cash, uint256 deficit) returns()
func (aavePool *AavePool) TryPackSetReserve(asset common.Address, reserve AavePoolReserve, cash *big.Int, deficit *big.Int) ([]byte, error) {
	return aavePool.abi.Pack("setReserve", asset, reserve, cash, deficit)
}

// PackTransferOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf2fde38b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function transferOwnership(address newOwner) returns()
func (aavePool *AavePool) PackTransferOwnership(newOwner common.Address) []byte {
	enc, err := aavePool.abi.Pack("transferOwnership", newOwner)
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
func (aavePool *AavePool) TryPackTransferOwnership(newOwner common.Address) ([]byte, error) {
	return aavePool.abi.Pack("transferOwnership", newOwner)
}

// AavePoolOwnershipTransferred represents a OwnershipTransferred event raised by the AavePool contract.
type AavePoolOwnershipTransferred struct {
	PreviousOwner common.Address
	NewOwner      common.Address
	Raw           *types.Log // Blockchain specific contextual infos
}

const AavePoolOwnershipTransferredEventName = "OwnershipTransferred"

// ContractEventName returns the user-defined event name.
func (AavePoolOwnershipTransferred) ContractEventName() string {
	return AavePoolOwnershipTransferredEventName
}

// UnpackOwnershipTransferredEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event OwnershipTransferred(address indexed previousOwner, address indexed newOwner)
func (aavePool *AavePool) UnpackOwnershipTransferredEvent(log *types.Log) (*AavePoolOwnershipTransferred, error) {
	event := "OwnershipTransferred"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != aavePool.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(AavePoolOwnershipTransferred)
	if len(log.Data) > 0 {
		if err := aavePool.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range aavePool.abi.Events[event].Inputs {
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
func (aavePool *AavePool) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], aavePool.abi.Errors["OwnableInvalidOwner"].ID.Bytes()[:4]) {
		return aavePool.UnpackOwnableInvalidOwnerError(raw[4:])
	}
	if bytes.Equal(raw[:4], aavePool.abi.Errors["OwnableUnauthorizedAccount"].ID.Bytes()[:4]) {
		return aavePool.UnpackOwnableUnauthorizedAccountError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// AavePoolOwnableInvalidOwner represents a OwnableInvalidOwner error raised by the AavePool contract.
type AavePoolOwnableInvalidOwner struct {
	Owner common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OwnableInvalidOwner(address owner)
func AavePoolOwnableInvalidOwnerErrorID() common.Hash {
	return common.HexToHash("0x1e4fbdf7f3ef8bcaa855599e3abf48b232380f183f08f6f813d9ffa5bd585188")
}

// UnpackOwnableInvalidOwnerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OwnableInvalidOwner(address owner)
func (aavePool *AavePool) UnpackOwnableInvalidOwnerError(raw []byte) (*AavePoolOwnableInvalidOwner, error) {
	out := new(AavePoolOwnableInvalidOwner)
	if err := aavePool.abi.UnpackIntoInterface(out, "OwnableInvalidOwner", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// AavePoolOwnableUnauthorizedAccount represents a OwnableUnauthorizedAccount error raised by the AavePool contract.
type AavePoolOwnableUnauthorizedAccount struct {
	Account common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OwnableUnauthorizedAccount(address account)
func AavePoolOwnableUnauthorizedAccountErrorID() common.Hash {
	return common.HexToHash("0x118cdaa7a341953d1887a2245fd6665d741c67c8c50581daa59e1d03373fa188")
}

// UnpackOwnableUnauthorizedAccountError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OwnableUnauthorizedAccount(address account)
func (aavePool *AavePool) UnpackOwnableUnauthorizedAccountError(raw []byte) (*AavePoolOwnableUnauthorizedAccount, error) {
	out := new(AavePoolOwnableUnauthorizedAccount)
	if err := aavePool.abi.UnpackIntoInterface(out, "OwnableUnauthorizedAccount", raw); err != nil {
		return nil, err
	}
	return out, nil
}
