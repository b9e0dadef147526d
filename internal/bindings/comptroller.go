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

// ComptrollerMetaData contains all meta data concerning the Comptroller contract.
var ComptrollerMetaData = bind.MetaData{
	ABI: "[{\"inputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"constructor\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"}],\"name\":\"OwnableInvalidOwner\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"}],\"name\":\"OwnableUnauthorizedAccount\",\"type\":\"error\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"previousOwner\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"newOwner\",\"type\":\"address\"}],\"name\":\"OwnershipTransferred\",\"type\":\"event\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"vToken\",\"type\":\"address\"},{\"internalType\":\"uint8\",\"name\":\"action\",\"type\":\"uint8\"}],\"name\":\"actionPaused\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"deviationBoundedOracle\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"}],\"name\":\"getAccountLiquidity\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"code\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"liquidity\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"shortfall\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"getAllMarkets\",\"outputs\":[{\"internalType\":\"address[]\",\"name\":\"\",\"type\":\"address[]\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"}],\"name\":\"getAssetsIn\",\"outputs\":[{\"internalType\":\"address[]\",\"name\":\"\",\"type\":\"address[]\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"}],\"name\":\"getBorrowingPower\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"code\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"liquidity\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"shortfall\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"vToken\",\"type\":\"address\"}],\"name\":\"getBoundedPricesView\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"collateralPrice\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"debtPrice\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"vToken\",\"type\":\"address\"},{\"internalType\":\"uint8\",\"name\":\"mode\",\"type\":\"uint8\"}],\"name\":\"getEffectiveLtvFactor\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"vToken\",\"type\":\"address\"}],\"name\":\"getUnderlyingPrice\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"getVAIAddress\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"}],\"name\":\"getVAIRepayAmount\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"vToken\",\"type\":\"address\"}],\"name\":\"isForcedLiquidationEnabled\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"vToken\",\"type\":\"address\"}],\"name\":\"isForcedLiquidationEnabledForUser\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"vToken\",\"type\":\"address\"}],\"name\":\"listMarket\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"oracle\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"owner\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"protocolPaused\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"renounceOwnership\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"},{\"internalType\":\"uint96\",\"name\":\"poolId\",\"type\":\"uint96\"},{\"internalType\":\"address[]\",\"name\":\"assetsIn\",\"type\":\"address[]\"},{\"internalType\":\"uint256\",\"name\":\"vaiDebt\",\"type\":\"uint256\"}],\"name\":\"setAccount\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"vToken\",\"type\":\"address\"},{\"internalType\":\"uint8\",\"name\":\"action\",\"type\":\"uint8\"},{\"internalType\":\"bool\",\"name\":\"paused\",\"type\":\"bool\"}],\"name\":\"setActionPaused\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint96\",\"name\":\"poolId\",\"type\":\"uint96\"},{\"internalType\":\"address\",\"name\":\"vToken\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"factor\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"threshold\",\"type\":\"uint256\"}],\"name\":\"setFactors\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"vToken\",\"type\":\"address\"},{\"internalType\":\"bool\",\"name\":\"forced\",\"type\":\"bool\"}],\"name\":\"setForcedLiquidation\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"vToken\",\"type\":\"address\"},{\"internalType\":\"bool\",\"name\":\"forced\",\"type\":\"bool\"}],\"name\":\"setForcedLiquidationForUser\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"usd\",\"type\":\"uint256\"}],\"name\":\"setHiddenDebt\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"vToken\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"spot\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"collateralBound\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"debtBound\",\"type\":\"uint256\"}],\"name\":\"setPrices\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"bool\",\"name\":\"paused\",\"type\":\"bool\"}],\"name\":\"setProtocolPaused\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"vToken\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"cap\",\"type\":\"uint256\"}],\"name\":\"setSupplyCap\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"fee\",\"type\":\"uint256\"}],\"name\":\"setTreasuryPercent\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"token\",\"type\":\"address\"}],\"name\":\"setVAI\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"vToken\",\"type\":\"address\"}],\"name\":\"supplyCaps\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"newOwner\",\"type\":\"address\"}],\"name\":\"transferOwnership\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"treasuryPercent\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"}],\"name\":\"userPoolId\",\"outputs\":[{\"internalType\":\"uint96\",\"name\":\"\",\"type\":\"uint96\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"vaiController\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"}]",
	ID:  "Comptroller",
	Bin: "0x608080604052346071573315605e575f8054336001600160a01b0319821681178355916001600160a01b03909116907f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e09080a361122e90816100768239f35b631e4fbdf760e01b5f525f60045260245ffd5b5f80fdfe6080806040526004361015610012575f80fd5b5f3560e01c90816302c3bcbb14610c0f5750806304ef9d5814610bf257806319ef3e8b14610baf578063235333b514610b445780632631951914610ab05780633d8b494c14610a6d578063425fad5814610a49578063528a174c14610a25578063571f03e5146109e75780635ec88c79146109a6578063715018a61461094f578063737690991461090e57806378c2f922146108d65780637dc0d1d0146102fc5780638275d4711461089257806388142b6b1461086357806389a2bc25146108425780638b3113f6146107ed5780638c1ac18a146107b05780638da5cb5b146107895780639254f5e51461074b578063a1ad9cb5146106cb578063a86146fa14610589578063abfceffc1461050e578063b0772d0b14610481578063b2c1930d146103cf578063bac98fce14610367578063bbfb3db614610329578063cbeb2b2814610301578063d7c46d2d146102fc578063e85a2960146102aa578063f2fde38b14610225578063f445d703146101ce5763fc57d4df14610192575f80fd5b346101ca5760203660031901126101ca576001600160a01b036101b3610c43565b165f52600a602052602060405f2054604051908152f35b5f80fd5b346101ca5760403660031901126101ca576101e7610c43565b6101ef610c59565b9060018060a01b03165f52600860205260405f209060018060a01b03165f52602052602060ff60405f2054166040519015158152f35b346101ca5760203660031901126101ca5761023e610c43565b610246610d98565b6001600160a01b03168015610297575f80546001600160a01b03198116831782556001600160a01b0316907f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e09080a3005b631e4fbdf760e01b5f525f60045260245ffd5b346101ca5760403660031901126101ca576102c3610c43565b6102cb610c6f565b9060018060a01b03165f52600660205260ff60405f2091165f52602052602060ff60405f2054166040519015158152f35b610c8e565b346101ca575f3660031901126101ca576002546040516001600160a01b039091168152602090f35b346101ca5760403660031901126101ca57610342610c43565b61034a610d98565b6001600160a01b03165f908152600d602052604090206024359055005b346101ca5760603660031901126101ca576103cd610383610c43565b61038b610c6f565b610393610c7f565b9161039c610d98565b60018060a01b03165f52600660205260ff60405f2091165f5260205260405f209060ff801983541691151516179055565b005b346101ca5760803660031901126101ca576004356001600160601b0381168091036101ca576103fc610c59565b610404610d98565b604051916040830183811067ffffffffffffffff82111761046d57604052604435835260643560208401525f52600b60205260405f209060018060a01b03165f5260205260405f20905f5b6002811061045957005b60019060208351930192818501550161044f565b634e487b7160e01b5f52604160045260245ffd5b346101ca575f3660031901126101ca5760405180602060095491828152019060095f527f6e1540171b6c0c960b71a7020d9f60077f6af931a8bbf590da0223dacf75c7af905f5b8181106104ef576104eb856104df81870382610d76565b60405191829182610ca8565b0390f35b82546001600160a01b03168452602090930192600192830192016104c8565b346101ca5760203660031901126101ca576001600160a01b0361052f610c43565b165f52600c60205260405f206040519081602082549182815201915f5260205f20905f5b81811061056a576104eb856104df81870382610d76565b82546001600160a01b0316845260209093019260019283019201610553565b346101ca5760803660031901126101ca576105a2610c43565b602435906001600160601b0382168092036101ca576044359067ffffffffffffffff82116101ca57366023830112156101ca5781600401359067ffffffffffffffff82116101ca573660248360051b850101116101ca57610601610d98565b6001600160a01b03165f81815260046020908152604080832080546bffffffffffffffffffffffff1916909717909655600c90529390932091600160401b821161046d5782548284558083106106a1575b50602401915f5260205f20915f905b82821061067c57845f52600360205260643560405f20555f80f35b8035916001600160a01b03831683036101ca5760206001920192818601550190610661565b835f52828060205f20019103905f5b8281106106be575050610652565b5f828201556001016106b0565b346101ca5760803660031901126101ca576106e4610c43565b6106ec610d98565b60405190606082019082821067ffffffffffffffff83111761046d5760029160405260243583526020830160443581526040840191606435835260018060a01b03165f52600a60205260405f2093518455516001840155519101555f80f35b346101ca575f3660031901126101ca576002546001600160a01b03166107815760205f5b6040516001600160a01b039091168152f35b60203061076f565b346101ca575f3660031901126101ca575f546040516001600160a01b039091168152602090f35b346101ca5760203660031901126101ca576001600160a01b036107d1610c43565b165f526007602052602060ff60405f2054166040519015158152f35b346101ca5760403660031901126101ca57610806610c43565b60243580151581036101ca576103cd9161081e610d98565b60018060a01b03165f52600760205260405f209060ff801983541691151516179055565b346101ca5760203660031901126101ca5761085b610d98565b600435600155005b346101ca5760203660031901126101ca576040610886610881610c43565b610d32565b82519182526020820152f35b346101ca5760203660031901126101ca576004358015158091036101ca576108b8610d98565b5f805460ff60a01b191660a09290921b60ff60a01b16919091179055005b346101ca5760203660031901126101ca576001600160a01b036108f7610c43565b165f526003602052602060405f2054604051908152f35b346101ca5760203660031901126101ca576001600160a01b0361092f610c43565b165f52600460205260206001600160601b0360405f205416604051908152f35b346101ca575f3660031901126101ca57610967610d98565b5f80546001600160a01b0319811682556001600160a01b03167f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e08280a3005b346101ca5760203660031901126101ca576104eb6109ca6109c5610c43565b61101a565b604080519384526020840192909252908201529081906060820190565b346101ca5760403660031901126101ca57610a00610c43565b610a08610d98565b6001600160a01b03165f9081526005602052604090206024359055005b346101ca5760203660031901126101ca576104eb6109ca610a44610c43565b610e00565b346101ca575f3660031901126101ca57602060ff5f5460a01c166040519015158152f35b346101ca5760203660031901126101ca57610a86610c43565b610a8e610d98565b600280546001600160a01b0319166001600160a01b0392909216919091179055005b346101ca5760203660031901126101ca57610ac9610c43565b610ad1610d98565b600954600160401b81101561046d576001810180600955811015610b30577f6e1540171b6c0c960b71a7020d9f60077f6af931a8bbf590da0223dacf75c7af0180546001600160a01b0319166001600160a01b03909216919091179055005b634e487b7160e01b5f52603260045260245ffd5b346101ca5760603660031901126101ca576103cd610b60610c43565b610b68610c59565b610b70610c7f565b91610b79610d98565b60018060a01b03165f52600860205260405f209060018060a01b03165f5260205260405f209060ff801983541691151516179055565b346101ca5760603660031901126101ca57610bc8610c43565b610bd0610c59565b9060443560ff811681036101ca57602092610bea92610cea565b604051908152f35b346101ca575f3660031901126101ca576020600154604051908152f35b346101ca5760203660031901126101ca576020906001600160a01b03610c33610c43565b165f526005825260405f20548152f35b600435906001600160a01b03821682036101ca57565b602435906001600160a01b03821682036101ca57565b6024359060ff821682036101ca57565b6044359081151582036101ca57565b346101ca575f3660031901126101ca576020604051308152f35b60206040818301928281528451809452019201905f5b818110610ccb5750505090565b82516001600160a01b0316845260209384019390920191600101610cbe565b60018060a01b03165f5260046020526001600160601b0360405f2054165f52600b60205260405f209060018060a01b03165f5260205260405f206002821015610b3057015490565b6001600160a01b03165f908152600a60205260409020600181015490919080610d71575081545b91600281015480155f14610d6c57505490565b905090565b610d59565b90601f8019910116810190811067ffffffffffffffff82111761046d57604052565b5f546001600160a01b03163303610dab57565b63118cdaa760e01b5f523360045260245ffd5b91908201809211610dcb57565b634e487b7160e01b5f52601160045260245ffd5b8051821015610b305760209160051b010190565b91908203918211610dcb57565b6001600160a01b0381165f81815260036020908152604080832054600d90925282205491949391610e3091610dbe565b93825f52600c60205260405f2091604051808460208296549384815201905f5260205f20925f5b818110610ff8575050610e6c92500384610d76565b5f955b8351871015610fca57602460806001600160a01b03610e8e8a88610ddf565b5116604051928380926361bfb47160e11b82528a60048301525afa938415610fbf575f5f925f96610f79575b50801580610f71575b610f6457610ee36001600160a01b03610edc8c8a610ddf565b5116610d32565b9681158015610f5c575b610f475760019593610f32610f3294610f2d8f95610f2d610f38968f5f8f8f92610f3e9f9c610f259085610f2d9660a01b0392610ddf565b511690610cea565b611210565b90610dbe565b96611210565b965b0195610e6f565b505050505050505050509050600d905f905f90565b508715610eed565b5093505095600190610f40565b508215610ec3565b95505090506080843d8211610fb7575b81610f9660809383610d76565b810103126101ca57602084015160408501516060909501519491905f610eba565b3d9150610f89565b6040513d5f823e3d90fd5b93505092935050808211610fe95790610fe291610df3565b5f915f9190565b610ff291610df3565b5f918290565b84546001600160a01b0316835260019485019488945060209093019201610e57565b6001600160a01b0381165f81815260036020908152604080832054600d90925282205491949161104991610dbe565b93825f52600c60205260405f20604051808260208294549384815201905f5260205f20925f5b8181106111ee57505061108492500382610d76565b5f955b81518710156111d657602460806001600160a01b036110a68a86610ddf565b5116604051928380926361bfb47160e11b82528a60048301525afa938415610fbf575f5f925f96611190575b50801580611188575b61117b576110f46001600160a01b03610edc8c88610ddf565b506001600160a01b0390506111098b87610ddf565b51165f52600a60205260405f20549586158015611176575b6111635792610f3860019593610f32610f3294610f2d8f8f61115a9a610f2d8f938f938f9194610f25610f2d96848060a01b0392610ddf565b965b0195611087565b50600d99505f9850889750505050505050565b611121565b509350509560019061115c565b5082156110db565b95505090506080843d82116111ce575b816111ad60809383610d76565b810103126101ca57602084015160408501516060909501519491905f6110d2565b3d91506111a0565b93505092509250808211610fe95790610fe291610df3565b84546001600160a01b031683526001948501948694506020909301920161106f565b818102918183041490151715610dcb57670de0b6b3a764000090049056",
}

// Comptroller is an auto generated Go binding around an Ethereum contract.
type Comptroller struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *Comptroller) GetABI() abi.ABI {
	return c.abi
}

// NewComptroller creates a new instance of Comptroller.
func NewComptroller() *Comptroller {
	parsed, err := ComptrollerMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &Comptroller{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *Comptroller) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackActionPaused is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe85a2960.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function actionPaused(address vToken, uint8 action) view returns(bool)
func (comptroller *Comptroller) PackActionPaused(vToken common.Address, action uint8) []byte {
	enc, err := comptroller.abi.Pack("actionPaused", vToken, action)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackActionPaused is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe85a2960.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function actionPaused(address vToken, uint8 action) view returns(bool)
func (comptroller *Comptroller) TryPackActionPaused(vToken common.Address, action uint8) ([]byte, error) {
	return comptroller.abi.Pack("actionPaused", vToken, action)
}

// UnpackActionPaused is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xe85a2960.
//
// Solidity: function actionPaused(address vToken, uint8 action) view returns(bool)
func (comptroller *Comptroller) UnpackActionPaused(data []byte) (bool, error) {
	out, err := comptroller.abi.Unpack("actionPaused", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackDeviationBoundedOracle is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd7c46d2d.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function deviationBoundedOracle() view returns(address)
func (comptroller *Comptroller) PackDeviationBoundedOracle() []byte {
	enc, err := comptroller.abi.Pack("deviationBoundedOracle")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackDeviationBoundedOracle is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd7c46d2d.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function deviationBoundedOracle() view returns(address)
func (comptroller *Comptroller) TryPackDeviationBoundedOracle() ([]byte, error) {
	return comptroller.abi.Pack("deviationBoundedOracle")
}

// UnpackDeviationBoundedOracle is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xd7c46d2d.
//
// Solidity: function deviationBoundedOracle() view returns(address)
func (comptroller *Comptroller) UnpackDeviationBoundedOracle(data []byte) (common.Address, error) {
	out, err := comptroller.abi.Unpack("deviationBoundedOracle", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackGetAccountLiquidity is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5ec88c79.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getAccountLiquidity(address account) view returns(uint256 code, uint256 liquidity, uint256 shortfall)
func (comptroller *Comptroller) PackGetAccountLiquidity(account common.Address) []byte {
	enc, err := comptroller.abi.Pack("getAccountLiquidity", account)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetAccountLiquidity is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5ec88c79.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getAccountLiquidity(address account) view returns(uint256 code, uint256 liquidity, uint256 shortfall)
func (comptroller *Comptroller) TryPackGetAccountLiquidity(account common.Address) ([]byte, error) {
	return comptroller.abi.Pack("getAccountLiquidity", account)
}

// ComptrollerGetAccountLiquidityOutput serves as a container for the return parameters of contract
// method GetAccountLiquidity.
type ComptrollerGetAccountLiquidityOutput struct {
	Code      *big.Int
	Liquidity *big.Int
	Shortfall *big.Int
}

// UnpackGetAccountLiquidity is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x5ec88c79.
//
// Solidity: function getAccountLiquidity(address account) view returns(uint256 code, uint256 liquidity, uint256 shortfall)
func (comptroller *Comptroller) UnpackGetAccountLiquidity(data []byte) (ComptrollerGetAccountLiquidityOutput, error) {
	out, err := comptroller.abi.Unpack("getAccountLiquidity", data)
	outstruct := new(ComptrollerGetAccountLiquidityOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Code = abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	outstruct.Liquidity = abi.ConvertType(out[1], new(big.Int)).(*big.Int)
	outstruct.Shortfall = abi.ConvertType(out[2], new(big.Int)).(*big.Int)
	return *outstruct, nil
}

// PackGetAllMarkets is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb0772d0b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getAllMarkets() view returns(address[])
func (comptroller *Comptroller) PackGetAllMarkets() []byte {
	enc, err := comptroller.abi.Pack("getAllMarkets")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetAllMarkets is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb0772d0b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getAllMarkets() view returns(address[])
func (comptroller *Comptroller) TryPackGetAllMarkets() ([]byte, error) {
	return comptroller.abi.Pack("getAllMarkets")
}

// UnpackGetAllMarkets is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xb0772d0b.
//
// Solidity: function getAllMarkets() view returns(address[])
func (comptroller *Comptroller) UnpackGetAllMarkets(data []byte) ([]common.Address, error) {
	out, err := comptroller.abi.Unpack("getAllMarkets", data)
	if err != nil {
		return *new([]common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new([]common.Address)).(*[]common.Address)
	return out0, nil
}

// PackGetAssetsIn is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xabfceffc.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getAssetsIn(address account) view returns(address[])
func (comptroller *Comptroller) PackGetAssetsIn(account common.Address) []byte {
	enc, err := comptroller.abi.Pack("getAssetsIn", account)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetAssetsIn is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xabfceffc.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getAssetsIn(address account) view returns(address[])
func (comptroller *Comptroller) TryPackGetAssetsIn(account common.Address) ([]byte, error) {
	return comptroller.abi.Pack("getAssetsIn", account)
}

// UnpackGetAssetsIn is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xabfceffc.
//
// Solidity: function getAssetsIn(address account) view returns(address[])
func (comptroller *Comptroller) UnpackGetAssetsIn(data []byte) ([]common.Address, error) {
	out, err := comptroller.abi.Unpack("getAssetsIn", data)
	if err != nil {
		return *new([]common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new([]common.Address)).(*[]common.Address)
	return out0, nil
}

// PackGetBorrowingPower is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x528a174c.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getBorrowingPower(address account) view returns(uint256 code, uint256 liquidity, uint256 shortfall)
func (comptroller *Comptroller) PackGetBorrowingPower(account common.Address) []byte {
	enc, err := comptroller.abi.Pack("getBorrowingPower", account)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetBorrowingPower is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x528a174c.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getBorrowingPower(address account) view returns(uint256 code, uint256 liquidity, uint256 shortfall)
func (comptroller *Comptroller) TryPackGetBorrowingPower(account common.Address) ([]byte, error) {
	return comptroller.abi.Pack("getBorrowingPower", account)
}

// ComptrollerGetBorrowingPowerOutput serves as a container for the return parameters of contract
// method GetBorrowingPower.
type ComptrollerGetBorrowingPowerOutput struct {
	Code      *big.Int
	Liquidity *big.Int
	Shortfall *big.Int
}

// UnpackGetBorrowingPower is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x528a174c.
//
// Solidity: function getBorrowingPower(address account) view returns(uint256 code, uint256 liquidity, uint256 shortfall)
func (comptroller *Comptroller) UnpackGetBorrowingPower(data []byte) (ComptrollerGetBorrowingPowerOutput, error) {
	out, err := comptroller.abi.Unpack("getBorrowingPower", data)
	outstruct := new(ComptrollerGetBorrowingPowerOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Code = abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	outstruct.Liquidity = abi.ConvertType(out[1], new(big.Int)).(*big.Int)
	outstruct.Shortfall = abi.ConvertType(out[2], new(big.Int)).(*big.Int)
	return *outstruct, nil
}

// PackGetBoundedPricesView is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x88142b6b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getBoundedPricesView(address vToken) view returns(uint256 collateralPrice, uint256 debtPrice)
func (comptroller *Comptroller) PackGetBoundedPricesView(vToken common.Address) []byte {
	enc, err := comptroller.abi.Pack("getBoundedPricesView", vToken)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetBoundedPricesView is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x88142b6b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getBoundedPricesView(address vToken) view returns(uint256 collateralPrice, uint256 debtPrice)
func (comptroller *Comptroller) TryPackGetBoundedPricesView(vToken common.Address) ([]byte, error) {
	return comptroller.abi.Pack("getBoundedPricesView", vToken)
}

// ComptrollerGetBoundedPricesViewOutput serves as a container for the return parameters of contract
// method GetBoundedPricesView.
type ComptrollerGetBoundedPricesViewOutput struct {
	CollateralPrice *big.Int
	DebtPrice       *big.Int
}

// UnpackGetBoundedPricesView is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x88142b6b.
//
// Solidity: function getBoundedPricesView(address vToken) view returns(uint256 collateralPrice, uint256 debtPrice)
func (comptroller *Comptroller) UnpackGetBoundedPricesView(data []byte) (ComptrollerGetBoundedPricesViewOutput, error) {
	out, err := comptroller.abi.Unpack("getBoundedPricesView", data)
	outstruct := new(ComptrollerGetBoundedPricesViewOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.CollateralPrice = abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	outstruct.DebtPrice = abi.ConvertType(out[1], new(big.Int)).(*big.Int)
	return *outstruct, nil
}

// PackGetEffectiveLtvFactor is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x19ef3e8b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getEffectiveLtvFactor(address account, address vToken, uint8 mode) view returns(uint256)
func (comptroller *Comptroller) PackGetEffectiveLtvFactor(account common.Address, vToken common.Address, mode uint8) []byte {
	enc, err := comptroller.abi.Pack("getEffectiveLtvFactor", account, vToken, mode)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetEffectiveLtvFactor is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x19ef3e8b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getEffectiveLtvFactor(address account, address vToken, uint8 mode) view returns(uint256)
func (comptroller *Comptroller) TryPackGetEffectiveLtvFactor(account common.Address, vToken common.Address, mode uint8) ([]byte, error) {
	return comptroller.abi.Pack("getEffectiveLtvFactor", account, vToken, mode)
}

// UnpackGetEffectiveLtvFactor is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x19ef3e8b.
//
// Solidity: function getEffectiveLtvFactor(address account, address vToken, uint8 mode) view returns(uint256)
func (comptroller *Comptroller) UnpackGetEffectiveLtvFactor(data []byte) (*big.Int, error) {
	out, err := comptroller.abi.Unpack("getEffectiveLtvFactor", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackGetUnderlyingPrice is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xfc57d4df.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getUnderlyingPrice(address vToken) view returns(uint256)
func (comptroller *Comptroller) PackGetUnderlyingPrice(vToken common.Address) []byte {
	enc, err := comptroller.abi.Pack("getUnderlyingPrice", vToken)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetUnderlyingPrice is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xfc57d4df.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getUnderlyingPrice(address vToken) view returns(uint256)
func (comptroller *Comptroller) TryPackGetUnderlyingPrice(vToken common.Address) ([]byte, error) {
	return comptroller.abi.Pack("getUnderlyingPrice", vToken)
}

// UnpackGetUnderlyingPrice is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xfc57d4df.
//
// Solidity: function getUnderlyingPrice(address vToken) view returns(uint256)
func (comptroller *Comptroller) UnpackGetUnderlyingPrice(data []byte) (*big.Int, error) {
	out, err := comptroller.abi.Unpack("getUnderlyingPrice", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackGetVAIAddress is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xcbeb2b28.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getVAIAddress() view returns(address)
func (comptroller *Comptroller) PackGetVAIAddress() []byte {
	enc, err := comptroller.abi.Pack("getVAIAddress")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetVAIAddress is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xcbeb2b28.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getVAIAddress() view returns(address)
func (comptroller *Comptroller) TryPackGetVAIAddress() ([]byte, error) {
	return comptroller.abi.Pack("getVAIAddress")
}

// UnpackGetVAIAddress is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xcbeb2b28.
//
// Solidity: function getVAIAddress() view returns(address)
func (comptroller *Comptroller) UnpackGetVAIAddress(data []byte) (common.Address, error) {
	out, err := comptroller.abi.Unpack("getVAIAddress", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackGetVAIRepayAmount is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x78c2f922.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getVAIRepayAmount(address account) view returns(uint256)
func (comptroller *Comptroller) PackGetVAIRepayAmount(account common.Address) []byte {
	enc, err := comptroller.abi.Pack("getVAIRepayAmount", account)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetVAIRepayAmount is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x78c2f922.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getVAIRepayAmount(address account) view returns(uint256)
func (comptroller *Comptroller) TryPackGetVAIRepayAmount(account common.Address) ([]byte, error) {
	return comptroller.abi.Pack("getVAIRepayAmount", account)
}

// UnpackGetVAIRepayAmount is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x78c2f922.
//
// Solidity: function getVAIRepayAmount(address account) view returns(uint256)
func (comptroller *Comptroller) UnpackGetVAIRepayAmount(data []byte) (*big.Int, error) {
	out, err := comptroller.abi.Unpack("getVAIRepayAmount", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackIsForcedLiquidationEnabled is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8c1ac18a.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function isForcedLiquidationEnabled(address vToken) view returns(bool)
func (comptroller *Comptroller) PackIsForcedLiquidationEnabled(vToken common.Address) []byte {
	enc, err := comptroller.abi.Pack("isForcedLiquidationEnabled", vToken)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackIsForcedLiquidationEnabled is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8c1ac18a.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function isForcedLiquidationEnabled(address vToken) view returns(bool)
func (comptroller *Comptroller) TryPackIsForcedLiquidationEnabled(vToken common.Address) ([]byte, error) {
	return comptroller.abi.Pack("isForcedLiquidationEnabled", vToken)
}

// UnpackIsForcedLiquidationEnabled is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x8c1ac18a.
//
// Solidity: function isForcedLiquidationEnabled(address vToken) view returns(bool)
func (comptroller *Comptroller) UnpackIsForcedLiquidationEnabled(data []byte) (bool, error) {
	out, err := comptroller.abi.Unpack("isForcedLiquidationEnabled", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackIsForcedLiquidationEnabledForUser is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf445d703.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function isForcedLiquidationEnabledForUser(address account, address vToken) view returns(bool)
func (comptroller *Comptroller) PackIsForcedLiquidationEnabledForUser(account common.Address, vToken common.Address) []byte {
	enc, err := comptroller.abi.Pack("isForcedLiquidationEnabledForUser", account, vToken)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackIsForcedLiquidationEnabledForUser is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf445d703.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function isForcedLiquidationEnabledForUser(address account, address vToken) view returns(bool)
func (comptroller *Comptroller) TryPackIsForcedLiquidationEnabledForUser(account common.Address, vToken common.Address) ([]byte, error) {
	return comptroller.abi.Pack("isForcedLiquidationEnabledForUser", account, vToken)
}

// UnpackIsForcedLiquidationEnabledForUser is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xf445d703.
//
// Solidity: function isForcedLiquidationEnabledForUser(address account, address vToken) view returns(bool)
func (comptroller *Comptroller) UnpackIsForcedLiquidationEnabledForUser(data []byte) (bool, error) {
	out, err := comptroller.abi.Unpack("isForcedLiquidationEnabledForUser", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackListMarket is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x26319519.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function listMarket(address vToken) returns()
func (comptroller *Comptroller) PackListMarket(vToken common.Address) []byte {
	enc, err := comptroller.abi.Pack("listMarket", vToken)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackListMarket is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x26319519.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function listMarket(address vToken) returns()
func (comptroller *Comptroller) TryPackListMarket(vToken common.Address) ([]byte, error) {
	return comptroller.abi.Pack("listMarket", vToken)
}

// PackOracle is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7dc0d1d0.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function oracle() view returns(address)
func (comptroller *Comptroller) PackOracle() []byte {
	enc, err := comptroller.abi.Pack("oracle")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackOracle is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7dc0d1d0.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function oracle() view returns(address)
func (comptroller *Comptroller) TryPackOracle() ([]byte, error) {
	return comptroller.abi.Pack("oracle")
}

// UnpackOracle is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x7dc0d1d0.
//
// Solidity: function oracle() view returns(address)
func (comptroller *Comptroller) UnpackOracle(data []byte) (common.Address, error) {
	out, err := comptroller.abi.Unpack("oracle", data)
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
func (comptroller *Comptroller) PackOwner() []byte {
	enc, err := comptroller.abi.Pack("owner")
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
func (comptroller *Comptroller) TryPackOwner() ([]byte, error) {
	return comptroller.abi.Pack("owner")
}

// UnpackOwner is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x8da5cb5b.
//
// Solidity: function owner() view returns(address)
func (comptroller *Comptroller) UnpackOwner(data []byte) (common.Address, error) {
	out, err := comptroller.abi.Unpack("owner", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackProtocolPaused is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x425fad58.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function protocolPaused() view returns(bool)
func (comptroller *Comptroller) PackProtocolPaused() []byte {
	enc, err := comptroller.abi.Pack("protocolPaused")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackProtocolPaused is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x425fad58.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function protocolPaused() view returns(bool)
func (comptroller *Comptroller) TryPackProtocolPaused() ([]byte, error) {
	return comptroller.abi.Pack("protocolPaused")
}

// UnpackProtocolPaused is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x425fad58.
//
// Solidity: function protocolPaused() view returns(bool)
func (comptroller *Comptroller) UnpackProtocolPaused(data []byte) (bool, error) {
	out, err := comptroller.abi.Unpack("protocolPaused", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackRenounceOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x715018a6.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function renounceOwnership() returns()
func (comptroller *Comptroller) PackRenounceOwnership() []byte {
	enc, err := comptroller.abi.Pack("renounceOwnership")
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
func (comptroller *Comptroller) TryPackRenounceOwnership() ([]byte, error) {
	return comptroller.abi.Pack("renounceOwnership")
}

// PackSetAccount is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa86146fa.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setAccount(address account, uint96 poolId, address[] assetsIn, uint256 vaiDebt) returns()
func (comptroller *Comptroller) PackSetAccount(account common.Address, poolId *big.Int, assetsIn []common.Address, vaiDebt *big.Int) []byte {
	enc, err := comptroller.abi.Pack("setAccount", account, poolId, assetsIn, vaiDebt)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetAccount is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa86146fa.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setAccount(address account, uint96 poolId, address[] assetsIn, uint256 vaiDebt) returns()
func (comptroller *Comptroller) TryPackSetAccount(account common.Address, poolId *big.Int, assetsIn []common.Address, vaiDebt *big.Int) ([]byte, error) {
	return comptroller.abi.Pack("setAccount", account, poolId, assetsIn, vaiDebt)
}

// PackSetActionPaused is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xbac98fce.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setActionPaused(address vToken, uint8 action, bool paused) returns()
func (comptroller *Comptroller) PackSetActionPaused(vToken common.Address, action uint8, paused bool) []byte {
	enc, err := comptroller.abi.Pack("setActionPaused", vToken, action, paused)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetActionPaused is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xbac98fce.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setActionPaused(address vToken, uint8 action, bool paused) returns()
func (comptroller *Comptroller) TryPackSetActionPaused(vToken common.Address, action uint8, paused bool) ([]byte, error) {
	return comptroller.abi.Pack("setActionPaused", vToken, action, paused)
}

// PackSetFactors is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb2c1930d.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setFactors(uint96 poolId, address vToken, uint256 factor, uint256 threshold) returns()
func (comptroller *Comptroller) PackSetFactors(poolId *big.Int, vToken common.Address, factor *big.Int, threshold *big.Int) []byte {
	enc, err := comptroller.abi.Pack("setFactors", poolId, vToken, factor, threshold)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetFactors is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb2c1930d.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setFactors(uint96 poolId, address vToken, uint256 factor, uint256 threshold) returns()
func (comptroller *Comptroller) TryPackSetFactors(poolId *big.Int, vToken common.Address, factor *big.Int, threshold *big.Int) ([]byte, error) {
	return comptroller.abi.Pack("setFactors", poolId, vToken, factor, threshold)
}

// PackSetForcedLiquidation is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8b3113f6.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setForcedLiquidation(address vToken, bool forced) returns()
func (comptroller *Comptroller) PackSetForcedLiquidation(vToken common.Address, forced bool) []byte {
	enc, err := comptroller.abi.Pack("setForcedLiquidation", vToken, forced)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetForcedLiquidation is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8b3113f6.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setForcedLiquidation(address vToken, bool forced) returns()
func (comptroller *Comptroller) TryPackSetForcedLiquidation(vToken common.Address, forced bool) ([]byte, error) {
	return comptroller.abi.Pack("setForcedLiquidation", vToken, forced)
}

// PackSetForcedLiquidationForUser is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x235333b5.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setForcedLiquidationForUser(address account, address vToken, bool forced) returns()
func (comptroller *Comptroller) PackSetForcedLiquidationForUser(account common.Address, vToken common.Address, forced bool) []byte {
	enc, err := comptroller.abi.Pack("setForcedLiquidationForUser", account, vToken, forced)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetForcedLiquidationForUser is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x235333b5.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setForcedLiquidationForUser(address account, address vToken, bool forced) returns()
func (comptroller *Comptroller) TryPackSetForcedLiquidationForUser(account common.Address, vToken common.Address, forced bool) ([]byte, error) {
	return comptroller.abi.Pack("setForcedLiquidationForUser", account, vToken, forced)
}

// PackSetHiddenDebt is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xbbfb3db6.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setHiddenDebt(address account, uint256 usd) returns()
func (comptroller *Comptroller) PackSetHiddenDebt(account common.Address, usd *big.Int) []byte {
	enc, err := comptroller.abi.Pack("setHiddenDebt", account, usd)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetHiddenDebt is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xbbfb3db6.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setHiddenDebt(address account, uint256 usd) returns()
func (comptroller *Comptroller) TryPackSetHiddenDebt(account common.Address, usd *big.Int) ([]byte, error) {
	return comptroller.abi.Pack("setHiddenDebt", account, usd)
}

// PackSetPrices is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa1ad9cb5.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setPrices(address vToken, uint256 spot, uint256 collateralBound, uint256 debtBound) returns()
func (comptroller *Comptroller) PackSetPrices(vToken common.Address, spot *big.Int, collateralBound *big.Int, debtBound *big.Int) []byte {
	enc, err := comptroller.abi.Pack("setPrices", vToken, spot, collateralBound, debtBound)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetPrices is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa1ad9cb5.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setPrices(address vToken, uint256 spot, uint256 collateralBound, uint256 debtBound) returns()
func (comptroller *Comptroller) TryPackSetPrices(vToken common.Address, spot *big.Int, collateralBound *big.Int, debtBound *big.Int) ([]byte, error) {
	return comptroller.abi.Pack("setPrices", vToken, spot, collateralBound, debtBound)
}

// PackSetProtocolPaused is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8275d471.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setProtocolPaused(bool paused) returns()
func (comptroller *Comptroller) PackSetProtocolPaused(paused bool) []byte {
	enc, err := comptroller.abi.Pack("setProtocolPaused", paused)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetProtocolPaused is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8275d471.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setProtocolPaused(bool paused) returns()
func (comptroller *Comptroller) TryPackSetProtocolPaused(paused bool) ([]byte, error) {
	return comptroller.abi.Pack("setProtocolPaused", paused)
}

// PackSetSupplyCap is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x571f03e5.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setSupplyCap(address vToken, uint256 cap) returns()
func (comptroller *Comptroller) PackSetSupplyCap(vToken common.Address, cap *big.Int) []byte {
	enc, err := comptroller.abi.Pack("setSupplyCap", vToken, cap)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetSupplyCap is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x571f03e5.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setSupplyCap(address vToken, uint256 cap) returns()
func (comptroller *Comptroller) TryPackSetSupplyCap(vToken common.Address, cap *big.Int) ([]byte, error) {
	return comptroller.abi.Pack("setSupplyCap", vToken, cap)
}

// PackSetTreasuryPercent is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x89a2bc25.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setTreasuryPercent(uint256 fee) returns()
func (comptroller *Comptroller) PackSetTreasuryPercent(fee *big.Int) []byte {
	enc, err := comptroller.abi.Pack("setTreasuryPercent", fee)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetTreasuryPercent is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x89a2bc25.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setTreasuryPercent(uint256 fee) returns()
func (comptroller *Comptroller) TryPackSetTreasuryPercent(fee *big.Int) ([]byte, error) {
	return comptroller.abi.Pack("setTreasuryPercent", fee)
}

// PackSetVAI is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3d8b494c.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setVAI(address token) returns()
func (comptroller *Comptroller) PackSetVAI(token common.Address) []byte {
	enc, err := comptroller.abi.Pack("setVAI", token)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetVAI is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3d8b494c.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setVAI(address token) returns()
func (comptroller *Comptroller) TryPackSetVAI(token common.Address) ([]byte, error) {
	return comptroller.abi.Pack("setVAI", token)
}

// PackSupplyCaps is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x02c3bcbb.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function supplyCaps(address vToken) view returns(uint256)
func (comptroller *Comptroller) PackSupplyCaps(vToken common.Address) []byte {
	enc, err := comptroller.abi.Pack("supplyCaps", vToken)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSupplyCaps is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x02c3bcbb.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function supplyCaps(address vToken) view returns(uint256)
func (comptroller *Comptroller) TryPackSupplyCaps(vToken common.Address) ([]byte, error) {
	return comptroller.abi.Pack("supplyCaps", vToken)
}

// UnpackSupplyCaps is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x02c3bcbb.
//
// Solidity: function supplyCaps(address vToken) view returns(uint256)
func (comptroller *Comptroller) UnpackSupplyCaps(data []byte) (*big.Int, error) {
	out, err := comptroller.abi.Unpack("supplyCaps", data)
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
func (comptroller *Comptroller) PackTransferOwnership(newOwner common.Address) []byte {
	enc, err := comptroller.abi.Pack("transferOwnership", newOwner)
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
func (comptroller *Comptroller) TryPackTransferOwnership(newOwner common.Address) ([]byte, error) {
	return comptroller.abi.Pack("transferOwnership", newOwner)
}

// PackTreasuryPercent is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x04ef9d58.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function treasuryPercent() view returns(uint256)
func (comptroller *Comptroller) PackTreasuryPercent() []byte {
	enc, err := comptroller.abi.Pack("treasuryPercent")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTreasuryPercent is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x04ef9d58.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function treasuryPercent() view returns(uint256)
func (comptroller *Comptroller) TryPackTreasuryPercent() ([]byte, error) {
	return comptroller.abi.Pack("treasuryPercent")
}

// UnpackTreasuryPercent is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x04ef9d58.
//
// Solidity: function treasuryPercent() view returns(uint256)
func (comptroller *Comptroller) UnpackTreasuryPercent(data []byte) (*big.Int, error) {
	out, err := comptroller.abi.Unpack("treasuryPercent", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackUserPoolId is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x73769099.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function userPoolId(address account) view returns(uint96)
func (comptroller *Comptroller) PackUserPoolId(account common.Address) []byte {
	enc, err := comptroller.abi.Pack("userPoolId", account)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackUserPoolId is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x73769099.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function userPoolId(address account) view returns(uint96)
func (comptroller *Comptroller) TryPackUserPoolId(account common.Address) ([]byte, error) {
	return comptroller.abi.Pack("userPoolId", account)
}

// UnpackUserPoolId is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x73769099.
//
// Solidity: function userPoolId(address account) view returns(uint96)
func (comptroller *Comptroller) UnpackUserPoolId(data []byte) (*big.Int, error) {
	out, err := comptroller.abi.Unpack("userPoolId", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackVaiController is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x9254f5e5.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function vaiController() view returns(address)
func (comptroller *Comptroller) PackVaiController() []byte {
	enc, err := comptroller.abi.Pack("vaiController")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackVaiController is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x9254f5e5.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function vaiController() view returns(address)
func (comptroller *Comptroller) TryPackVaiController() ([]byte, error) {
	return comptroller.abi.Pack("vaiController")
}

// UnpackVaiController is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x9254f5e5.
//
// Solidity: function vaiController() view returns(address)
func (comptroller *Comptroller) UnpackVaiController(data []byte) (common.Address, error) {
	out, err := comptroller.abi.Unpack("vaiController", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// ComptrollerOwnershipTransferred represents a OwnershipTransferred event raised by the Comptroller contract.
type ComptrollerOwnershipTransferred struct {
	PreviousOwner common.Address
	NewOwner      common.Address
	Raw           *types.Log // Blockchain specific contextual infos
}

const ComptrollerOwnershipTransferredEventName = "OwnershipTransferred"

// ContractEventName returns the user-defined event name.
func (ComptrollerOwnershipTransferred) ContractEventName() string {
	return ComptrollerOwnershipTransferredEventName
}

// UnpackOwnershipTransferredEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event OwnershipTransferred(address indexed previousOwner, address indexed newOwner)
func (comptroller *Comptroller) UnpackOwnershipTransferredEvent(log *types.Log) (*ComptrollerOwnershipTransferred, error) {
	event := "OwnershipTransferred"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != comptroller.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ComptrollerOwnershipTransferred)
	if len(log.Data) > 0 {
		if err := comptroller.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range comptroller.abi.Events[event].Inputs {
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
func (comptroller *Comptroller) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], comptroller.abi.Errors["OwnableInvalidOwner"].ID.Bytes()[:4]) {
		return comptroller.UnpackOwnableInvalidOwnerError(raw[4:])
	}
	if bytes.Equal(raw[:4], comptroller.abi.Errors["OwnableUnauthorizedAccount"].ID.Bytes()[:4]) {
		return comptroller.UnpackOwnableUnauthorizedAccountError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// ComptrollerOwnableInvalidOwner represents a OwnableInvalidOwner error raised by the Comptroller contract.
type ComptrollerOwnableInvalidOwner struct {
	Owner common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OwnableInvalidOwner(address owner)
func ComptrollerOwnableInvalidOwnerErrorID() common.Hash {
	return common.HexToHash("0x1e4fbdf7f3ef8bcaa855599e3abf48b232380f183f08f6f813d9ffa5bd585188")
}

// UnpackOwnableInvalidOwnerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OwnableInvalidOwner(address owner)
func (comptroller *Comptroller) UnpackOwnableInvalidOwnerError(raw []byte) (*ComptrollerOwnableInvalidOwner, error) {
	out := new(ComptrollerOwnableInvalidOwner)
	if err := comptroller.abi.UnpackIntoInterface(out, "OwnableInvalidOwner", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ComptrollerOwnableUnauthorizedAccount represents a OwnableUnauthorizedAccount error raised by the Comptroller contract.
type ComptrollerOwnableUnauthorizedAccount struct {
	Account common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OwnableUnauthorizedAccount(address account)
func ComptrollerOwnableUnauthorizedAccountErrorID() common.Hash {
	return common.HexToHash("0x118cdaa7a341953d1887a2245fd6665d741c67c8c50581daa59e1d03373fa188")
}

// UnpackOwnableUnauthorizedAccountError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OwnableUnauthorizedAccount(address account)
func (comptroller *Comptroller) UnpackOwnableUnauthorizedAccountError(raw []byte) (*ComptrollerOwnableUnauthorizedAccount, error) {
	out := new(ComptrollerOwnableUnauthorizedAccount)
	if err := comptroller.abi.UnpackIntoInterface(out, "OwnableUnauthorizedAccount", raw); err != nil {
		return nil, err
	}
	return out, nil
}
