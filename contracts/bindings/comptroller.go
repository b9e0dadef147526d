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
	ABI: "[{\"inputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"constructor\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"}],\"name\":\"OwnableInvalidOwner\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"}],\"name\":\"OwnableUnauthorizedAccount\",\"type\":\"error\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"previousOwner\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"newOwner\",\"type\":\"address\"}],\"name\":\"OwnershipTransferred\",\"type\":\"event\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"vToken\",\"type\":\"address\"},{\"internalType\":\"uint8\",\"name\":\"action\",\"type\":\"uint8\"}],\"name\":\"actionPaused\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"deviationBoundedOracle\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"}],\"name\":\"getAccountLiquidity\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"code\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"liquidity\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"shortfall\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"getAllMarkets\",\"outputs\":[{\"internalType\":\"address[]\",\"name\":\"\",\"type\":\"address[]\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"}],\"name\":\"getAssetsIn\",\"outputs\":[{\"internalType\":\"address[]\",\"name\":\"\",\"type\":\"address[]\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"}],\"name\":\"getBorrowingPower\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"code\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"liquidity\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"shortfall\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"vToken\",\"type\":\"address\"}],\"name\":\"getBoundedPricesView\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"collateralPrice\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"debtPrice\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"vToken\",\"type\":\"address\"},{\"internalType\":\"uint8\",\"name\":\"mode\",\"type\":\"uint8\"}],\"name\":\"getEffectiveLtvFactor\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"vToken\",\"type\":\"address\"}],\"name\":\"getUnderlyingPrice\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"getVAIAddress\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"}],\"name\":\"getVAIRepayAmount\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"vToken\",\"type\":\"address\"}],\"name\":\"isForcedLiquidationEnabled\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"vToken\",\"type\":\"address\"}],\"name\":\"isForcedLiquidationEnabledForUser\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"vToken\",\"type\":\"address\"}],\"name\":\"listMarket\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"oracle\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"owner\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"protocolPaused\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"renounceOwnership\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"},{\"internalType\":\"uint96\",\"name\":\"poolId\",\"type\":\"uint96\"},{\"internalType\":\"address[]\",\"name\":\"assetsIn\",\"type\":\"address[]\"},{\"internalType\":\"uint256\",\"name\":\"vaiDebt\",\"type\":\"uint256\"}],\"name\":\"setAccount\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"vToken\",\"type\":\"address\"},{\"internalType\":\"uint8\",\"name\":\"action\",\"type\":\"uint8\"},{\"internalType\":\"bool\",\"name\":\"paused\",\"type\":\"bool\"}],\"name\":\"setActionPaused\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint96\",\"name\":\"poolId\",\"type\":\"uint96\"},{\"internalType\":\"address\",\"name\":\"vToken\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"factor\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"threshold\",\"type\":\"uint256\"}],\"name\":\"setFactors\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"vToken\",\"type\":\"address\"},{\"internalType\":\"bool\",\"name\":\"forced\",\"type\":\"bool\"}],\"name\":\"setForcedLiquidation\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"vToken\",\"type\":\"address\"},{\"internalType\":\"bool\",\"name\":\"forced\",\"type\":\"bool\"}],\"name\":\"setForcedLiquidationForUser\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"usd\",\"type\":\"uint256\"}],\"name\":\"setHiddenDebt\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"vToken\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"spot\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"collateralBound\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"debtBound\",\"type\":\"uint256\"}],\"name\":\"setPrices\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"bool\",\"name\":\"paused\",\"type\":\"bool\"}],\"name\":\"setProtocolPaused\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"vToken\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"cap\",\"type\":\"uint256\"}],\"name\":\"setSupplyCap\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"token\",\"type\":\"address\"}],\"name\":\"setVAI\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"vToken\",\"type\":\"address\"}],\"name\":\"supplyCaps\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"newOwner\",\"type\":\"address\"}],\"name\":\"transferOwnership\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"}],\"name\":\"userPoolId\",\"outputs\":[{\"internalType\":\"uint96\",\"name\":\"\",\"type\":\"uint96\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"vaiController\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"}]",
	ID:  "Comptroller",
	Bin: "0x608080604052346071573315605e575f8054336001600160a01b0319821681178355916001600160a01b03909116907f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e09080a36111da90816100768239f35b631e4fbdf760e01b5f525f60045260245ffd5b5f80fdfe6080806040526004361015610012575f80fd5b5f3560e01c90816302c3bcbb14610bbb5750806319ef3e8b14610b78578063235333b514610b0d5780632631951914610a795780633d8b494c14610a36578063425fad5814610a12578063528a174c146109ee578063571f03e5146109b05780635ec88c791461096f578063715018a61461091857806373769099146108d757806378c2f9221461089f5780637dc0d1d0146102e65780638275d4711461085b57806388142b6b1461082c5780638b3113f6146107d75780638c1ac18a1461079a5780638da5cb5b146107735780639254f5e514610735578063a1ad9cb5146106b5578063a86146fa14610573578063abfceffc146104f8578063b0772d0b1461046b578063b2c1930d146103b9578063bac98fce14610351578063bbfb3db614610313578063cbeb2b28146102eb578063d7c46d2d146102e6578063e85a296014610294578063f2fde38b1461020f578063f445d703146101b85763fc57d4df1461017c575f80fd5b346101b45760203660031901126101b4576001600160a01b0361019d610bef565b165f526009602052602060405f2054604051908152f35b5f80fd5b346101b45760403660031901126101b4576101d1610bef565b6101d9610c05565b9060018060a01b03165f52600760205260405f209060018060a01b03165f52602052602060ff60405f2054166040519015158152f35b346101b45760203660031901126101b457610228610bef565b610230610d44565b6001600160a01b03168015610281575f80546001600160a01b03198116831782556001600160a01b0316907f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e09080a3005b631e4fbdf760e01b5f525f60045260245ffd5b346101b45760403660031901126101b4576102ad610bef565b6102b5610c1b565b9060018060a01b03165f52600560205260ff60405f2091165f52602052602060ff60405f2054166040519015158152f35b610c3a565b346101b4575f3660031901126101b4576001546040516001600160a01b039091168152602090f35b346101b45760403660031901126101b45761032c610bef565b610334610d44565b6001600160a01b03165f908152600c602052604090206024359055005b346101b45760603660031901126101b4576103b761036d610bef565b610375610c1b565b61037d610c2b565b91610386610d44565b60018060a01b03165f52600560205260ff60405f2091165f5260205260405f209060ff801983541691151516179055565b005b346101b45760803660031901126101b4576004356001600160601b0381168091036101b4576103e6610c05565b6103ee610d44565b604051916040830183811067ffffffffffffffff82111761045757604052604435835260643560208401525f52600a60205260405f209060018060a01b03165f5260205260405f20905f5b6002811061044357005b600190602083519301928185015501610439565b634e487b7160e01b5f52604160045260245ffd5b346101b4575f3660031901126101b45760405180602060085491828152019060085f527ff3f7a9fe364faab93b216da50a3214154f22a0a2b415b23a84c8169e8b636ee3905f5b8181106104d9576104d5856104c981870382610d22565b60405191829182610c54565b0390f35b82546001600160a01b03168452602090930192600192830192016104b2565b346101b45760203660031901126101b4576001600160a01b03610519610bef565b165f52600b60205260405f206040519081602082549182815201915f5260205f20905f5b818110610554576104d5856104c981870382610d22565b82546001600160a01b031684526020909301926001928301920161053d565b346101b45760803660031901126101b45761058c610bef565b602435906001600160601b0382168092036101b4576044359067ffffffffffffffff82116101b457366023830112156101b45781600401359067ffffffffffffffff82116101b4573660248360051b850101116101b4576105eb610d44565b6001600160a01b03165f81815260036020908152604080832080546bffffffffffffffffffffffff1916909717909655600b90529390932091600160401b821161045757825482845580831061068b575b50602401915f5260205f20915f905b82821061066657845f52600260205260643560405f20555f80f35b8035916001600160a01b03831683036101b4576020600192019281860155019061064b565b835f52828060205f20019103905f5b8281106106a857505061063c565b5f8282015560010161069a565b346101b45760803660031901126101b4576106ce610bef565b6106d6610d44565b60405190606082019082821067ffffffffffffffff8311176104575760029160405260243583526020830160443581526040840191606435835260018060a01b03165f52600960205260405f2093518455516001840155519101555f80f35b346101b4575f3660031901126101b4576001546001600160a01b031661076b5760205f5b6040516001600160a01b039091168152f35b602030610759565b346101b4575f3660031901126101b4575f546040516001600160a01b039091168152602090f35b346101b45760203660031901126101b4576001600160a01b036107bb610bef565b165f526006602052602060ff60405f2054166040519015158152f35b346101b45760403660031901126101b4576107f0610bef565b60243580151581036101b4576103b791610808610d44565b60018060a01b03165f52600660205260405f209060ff801983541691151516179055565b346101b45760203660031901126101b457604061084f61084a610bef565b610cde565b82519182526020820152f35b346101b45760203660031901126101b4576004358015158091036101b457610881610d44565b5f805460ff60a01b191660a09290921b60ff60a01b16919091179055005b346101b45760203660031901126101b4576001600160a01b036108c0610bef565b165f526002602052602060405f2054604051908152f35b346101b45760203660031901126101b4576001600160a01b036108f8610bef565b165f52600360205260206001600160601b0360405f205416604051908152f35b346101b4575f3660031901126101b457610930610d44565b5f80546001600160a01b0319811682556001600160a01b03167f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e08280a3005b346101b45760203660031901126101b4576104d561099361098e610bef565b610fc6565b604080519384526020840192909252908201529081906060820190565b346101b45760403660031901126101b4576109c9610bef565b6109d1610d44565b6001600160a01b03165f9081526004602052604090206024359055005b346101b45760203660031901126101b4576104d5610993610a0d610bef565b610dac565b346101b4575f3660031901126101b457602060ff5f5460a01c166040519015158152f35b346101b45760203660031901126101b457610a4f610bef565b610a57610d44565b600180546001600160a01b0319166001600160a01b0392909216919091179055005b346101b45760203660031901126101b457610a92610bef565b610a9a610d44565b600854600160401b811015610457576001810180600855811015610af9577ff3f7a9fe364faab93b216da50a3214154f22a0a2b415b23a84c8169e8b636ee30180546001600160a01b0319166001600160a01b03909216919091179055005b634e487b7160e01b5f52603260045260245ffd5b346101b45760603660031901126101b4576103b7610b29610bef565b610b31610c05565b610b39610c2b565b91610b42610d44565b60018060a01b03165f52600760205260405f209060018060a01b03165f5260205260405f209060ff801983541691151516179055565b346101b45760603660031901126101b457610b91610bef565b610b99610c05565b9060443560ff811681036101b457602092610bb392610c96565b604051908152f35b346101b45760203660031901126101b4576020906001600160a01b03610bdf610bef565b165f526004825260405f20548152f35b600435906001600160a01b03821682036101b457565b602435906001600160a01b03821682036101b457565b6024359060ff821682036101b457565b6044359081151582036101b457565b346101b4575f3660031901126101b4576020604051308152f35b60206040818301928281528451809452019201905f5b818110610c775750505090565b82516001600160a01b0316845260209384019390920191600101610c6a565b60018060a01b03165f5260036020526001600160601b0360405f2054165f52600a60205260405f209060018060a01b03165f5260205260405f206002821015610af957015490565b6001600160a01b03165f908152600960205260409020600181015490919080610d1d575081545b91600281015480155f14610d1857505490565b905090565b610d05565b90601f8019910116810190811067ffffffffffffffff82111761045757604052565b5f546001600160a01b03163303610d5757565b63118cdaa760e01b5f523360045260245ffd5b91908201809211610d7757565b634e487b7160e01b5f52601160045260245ffd5b8051821015610af95760209160051b010190565b91908203918211610d7757565b6001600160a01b0381165f81815260026020908152604080832054600c90925282205491949391610ddc91610d6a565b93825f52600b60205260405f2091604051808460208296549384815201905f5260205f20925f5b818110610fa4575050610e1892500384610d22565b5f955b8351871015610f7657602460806001600160a01b03610e3a8a88610d8b565b5116604051928380926361bfb47160e11b82528a60048301525afa938415610f6b575f5f925f96610f25575b50801580610f1d575b610f1057610e8f6001600160a01b03610e888c8a610d8b565b5116610cde565b9681158015610f08575b610ef35760019593610ede610ede94610ed98f95610ed9610ee4968f5f8f8f92610eea9f9c610ed19085610ed99660a01b0392610d8b565b511690610c96565b6111bc565b90610d6a565b966111bc565b965b0195610e1b565b505050505050505050509050600d905f905f90565b508715610e99565b5093505095600190610eec565b508215610e6f565b95505090506080843d8211610f63575b81610f4260809383610d22565b810103126101b457602084015160408501516060909501519491905f610e66565b3d9150610f35565b6040513d5f823e3d90fd5b93505092935050808211610f955790610f8e91610d9f565b5f915f9190565b610f9e91610d9f565b5f918290565b84546001600160a01b0316835260019485019488945060209093019201610e03565b6001600160a01b0381165f81815260026020908152604080832054600c909252822054919491610ff591610d6a565b93825f52600b60205260405f20604051808260208294549384815201905f5260205f20925f5b81811061119a57505061103092500382610d22565b5f955b815187101561118257602460806001600160a01b036110528a86610d8b565b5116604051928380926361bfb47160e11b82528a60048301525afa938415610f6b575f5f925f9661113c575b50801580611134575b611127576110a06001600160a01b03610e888c88610d8b565b506001600160a01b0390506110b58b87610d8b565b51165f52600960205260405f20549586158015611122575b61110f5792610ee460019593610ede610ede94610ed98f8f6111069a610ed98f938f938f9194610ed1610ed996848060a01b0392610d8b565b965b0195611033565b50600d99505f9850889750505050505050565b6110cd565b5093505095600190611108565b508215611087565b95505090506080843d821161117a575b8161115960809383610d22565b810103126101b457602084015160408501516060909501519491905f61107e565b3d915061114c565b93505092509250808211610f955790610f8e91610d9f565b84546001600160a01b031683526001948501948694506020909301920161101b565b818102918183041490151715610d7757670de0b6b3a764000090049056",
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
