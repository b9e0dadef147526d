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

// RouterMetaData contains all meta data concerning the Router contract.
var RouterMetaData = bind.MetaData{
	ABI: "[{\"inputs\":[{\"internalType\":\"address\",\"name\":\"commerce_\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"owner_\",\"type\":\"address\"}],\"stateMutability\":\"nonpayable\",\"type\":\"constructor\"},{\"inputs\":[],\"name\":\"EnforcedPause\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"ExpectedPause\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"JobNotOpen\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"NotCommerce\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"NotDecided\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"NotExpired\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"NotJobClient\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"}],\"name\":\"OwnableInvalidOwner\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"}],\"name\":\"OwnableUnauthorizedAccount\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"PolicyAlreadySet\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"PolicyNotSet\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"PolicyNotWhitelisted\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"ReentrancyGuardReentrantCall\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"RouterNotEvaluator\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"RouterNotHook\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"uint8\",\"name\":\"verdict\",\"type\":\"uint8\"}],\"name\":\"UnknownVerdict\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"ZeroAddress\",\"type\":\"error\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"},{\"indexed\":true,\"internalType\":\"enumStatus\",\"name\":\"status\",\"type\":\"uint8\"}],\"name\":\"JobFinalised\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"policy\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"client\",\"type\":\"address\"}],\"name\":\"JobRegistered\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"policy\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"uint8\",\"name\":\"verdict\",\"type\":\"uint8\"},{\"indexed\":false,\"internalType\":\"bytes32\",\"name\":\"reason\",\"type\":\"bytes32\"}],\"name\":\"JobSettled\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"previousOwner\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"newOwner\",\"type\":\"address\"}],\"name\":\"OwnershipTransferStarted\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"previousOwner\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"newOwner\",\"type\":\"address\"}],\"name\":\"OwnershipTransferred\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":false,\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"}],\"name\":\"Paused\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"policy\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"bool\",\"name\":\"status\",\"type\":\"bool\"}],\"name\":\"PolicyWhitelisted\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":false,\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"}],\"name\":\"Unpaused\",\"type\":\"event\"},{\"inputs\":[],\"name\":\"acceptOwnership\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"},{\"internalType\":\"bytes4\",\"name\":\"selector\",\"type\":\"bytes4\"},{\"internalType\":\"bytes\",\"name\":\"data\",\"type\":\"bytes\"}],\"name\":\"afterAction\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"},{\"internalType\":\"bytes4\",\"name\":\"selector\",\"type\":\"bytes4\"},{\"internalType\":\"bytes\",\"name\":\"\",\"type\":\"bytes\"}],\"name\":\"beforeAction\",\"outputs\":[],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"commerce\",\"outputs\":[{\"internalType\":\"contractICommerce\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"inflightJobCount\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"}],\"name\":\"jobPolicy\",\"outputs\":[{\"internalType\":\"contractIPolicy\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"}],\"name\":\"markExpired\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"owner\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"pause\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"paused\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"pendingOwner\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"policy\",\"type\":\"address\"}],\"name\":\"policyWhitelist\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"},{\"internalType\":\"address\",\"name\":\"policy\",\"type\":\"address\"}],\"name\":\"registerJob\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"renounceOwnership\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"policy\",\"type\":\"address\"},{\"internalType\":\"bool\",\"name\":\"status\",\"type\":\"bool\"}],\"name\":\"setPolicyWhitelist\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"jobId\",\"type\":\"uint256\"},{\"internalType\":\"bytes\",\"name\":\"evidence\",\"type\":\"bytes\"}],\"name\":\"settle\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"bytes4\",\"name\":\"interfaceId\",\"type\":\"bytes4\"}],\"name\":\"supportsInterface\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"pure\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"newOwner\",\"type\":\"address\"}],\"name\":\"transferOwnership\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"unpause\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"}]",
	ID:  "Router",
	Bin: "0x60a03461012757601f61134b38819003918201601f19168301916001600160401b0383118484101761012b578084926040948552833981010312610127576100468161013f565b906001600160a01b039061005c9060200161013f565b1690811561011457600180546001600160a01b03199081169091555f80549182168417815560405193916001600160a01b0316907f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e09080a36001600160a01b03168015610105576080526111f79081610154823960805181818161019a015281816102360152818161042a015281816105b4015281816107b101528181610b1f0152610c040152f35b63d92e233d60e01b5f5260045ffd5b631e4fbdf760e01b5f525f60045260245ffd5b5f80fd5b634e487b7160e01b5f52604160045260245ffd5b51906001600160a01b03821682036101275756fe6080806040526004361015610012575f80fd5b5f905f3560e01c90816301ffc9a714610dd5575080631892241d14610d4957806339c2ebb9146109db5780633f4ba83a1461096b5780634f4a17771461094d57806351d5456d146107345780635c975abb1461070e57806370be56b9146106cf578063715018a61461066a57806377fd00c51461056857806379ba5097146104e35780638456cb59146104805780638da5cb5b14610459578063912955fd14610414578063a35634b9146103e1578063a3fe478314610220578063dc08fb1d14610187578063e30c39781461015e5763f2fde38b146100ef575f80fd5b3461015b57602036600319011261015b57610108610e28565b61011061104c565b600180546001600160a01b0319166001600160a01b0392831690811790915582549091167f38d16b8cac22d99fc7c124b9cd0de2d3fa1faef420bfe791d8c362d765e227008380a380f35b80fd5b503461015b578060031936011261015b576001546040516001600160a01b039091168152602090f35b503461015b5761019636610e6c565b50507f00000000000000000000000000000000000000000000000000000000000000006001600160a01b03163303610211576001600160e01b031916630d2e13f560e41b146101e3575080f35b5f908152600360205260409020546001600160a01b0316156102025780f35b6332d53d6960e01b8152600490fd5b631581202560e31b8352600483fd5b503461015b5761022f36610e6c565b91939290917f00000000000000000000000000000000000000000000000000000000000000006001600160a01b031633036103d25792938493906001600160e01b031916639e63798d60e01b8103610399575082019160408184031261039457602081013567ffffffffffffffff81116103905781019083601f830112156103905781356102bc81610efe565b926102ca6040519485610eb4565b81845260208401956020838301011161038c578187926020809301883784010152828552600360205260408520546001600160a01b031690813b156103885785608481956040519788968795869363604398dd60e11b85526004850152356024840152606060448401525180918160648501528484015e8181018301849052601f01601f191681010301925af1801561037d57610368575b50505b80f35b8161037291610eb4565b61015b57805f610362565b6040513d84823e3d90fd5b8580fd5b8680fd5b8480fd5b505050fd5b9193509091505063d75bbdf360e01b81036103b8575061036590611187565b6341dd26f560e01b146103c9575080f35b61036590611117565b631581202560e31b8452600484fd5b503461015b57602036600319011261015b57602090600435815260038252604060018060a01b0391205416604051908152f35b503461015b578060031936011261015b576040517f00000000000000000000000000000000000000000000000000000000000000006001600160a01b03168152602090f35b503461015b578060031936011261015b57546040516001600160a01b039091168152602090f35b503461015b578060031936011261015b5761049961104c565b6104a1611072565b6001805460ff60a01b1916600160a01b1790556040513381527f62e78cea01bee320cd4e420270b5ea74000d11b0c9f74754ebdbfc544b05a25890602090a180f35b503461015b578060031936011261015b57600154336001600160a01b039091160361055557600180546001600160a01b0319908116909155815433918116821783556001600160a01b03167f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e08380a380f35b63118cdaa760e01b815233600452602490fd5b503461015b57602036600319011261015b576004355f818152600360205260409020546001600160a01b03161561065b5760405163bf22c45760e01b81526004810182905282816024817f00000000000000000000000000000000000000000000000000000000000000006001600160a01b03165afa80156106505760e091849161062e575b500151600681101561061a576004190161060b5761036590611090565b63d0404f8560e01b8252600482fd5b634e487b7160e01b83526021600452602483fd5b61064a91503d8086833e6106428183610eb4565b810190610f1a565b5f6105ee565b6040513d85823e3d90fd5b6332d53d6960e01b8252600482fd5b503461015b578060031936011261015b5761068361104c565b600180546001600160a01b03199081169091558154908116825581906001600160a01b03167f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e08280a380f35b503461015b57602036600319011261015b5760209060ff906040906001600160a01b036106fa610e28565b168152600484522054166040519015158152f35b503461015b578060031936011261015b57602060ff60015460a01c166040519015158152f35b503461015b57604036600319011261015b576004356024356001600160a01b0381169081900361094957610766611072565b808352600460205260ff6040842054161561093a575f828152600360205260409020546001600160a01b031661092b5760405163bf22c45760e01b81526004810183905283816024817f00000000000000000000000000000000000000000000000000000000000000006001600160a01b03165afa908115610920578491610906575b5080511515806108dd575b156108ce5760208101516001600160a01b031633036108bf5760608101516001600160a01b031630036108b0576101000151306001600160a01b03909116036108a15781835260036020526040832080546001600160a01b031916821790556002545f19811461088d5760010160025533917fab6d9121f9311dd45d0b932fc9fb1a6562295bda63d5bab95e364ff9265157158480a480f35b634e487b7160e01b84526011600452602484fd5b636ac3868760e01b8352600483fd5b630ec43ea560e41b8452600484fd5b6306c3711360e11b8452600484fd5b63d76ebd0f60e01b8452600484fd5b5060e081015160068110156108f257156107f4565b634e487b7160e01b85526021600452602485fd5b61091a91503d8086833e6106428183610eb4565b5f6107e9565b6040513d86823e3d90fd5b63cdbc1d2760e01b8352600483fd5b63c94463e360e01b8352600483fd5b8280fd5b503461015b578060031936011261015b576020600254604051908152f35b503461015b578060031936011261015b5761098461104c565b60015460ff8160a01c16156109cc5760ff60a01b19166001556040513381527f5db9ee0a495bf2e6ff9c91a7834c1ba4fdd244a5e8aa4e537bd38aeae4b073aa90602090a180f35b638dfc202b60e01b8252600482fd5b5034610cc0576040366003190112610cc05760043560243567ffffffffffffffff8111610cc057610a10903690600401610e3e565b917f9b779b17422d0df92223018b32b4d1fa46e071723d6817e2486d003becc55f005c610d3a5760017f9b779b17422d0df92223018b32b4d1fa46e071723d6817e2486d003becc55f005d610a63611072565b5f818152600360205260409020546001600160a01b031615610d2b57805f526003602052604083606460018060a01b03835f205416948351968793849263e57deb3960e01b8452876004850152866024850152816044850152848401375f828201840152601f01601f19168101030181855afa928315610cb5575f905f94610ce6575b5060ff16928315610cd75784604051602081019085825283604082015260408152610b12606082610eb4565b51902060018603610bf8577f00000000000000000000000000000000000000000000000000000000000000006001600160a01b0316803b156109495760405163d75bbdf360e01b8152600481018690526024810192909252606060448301525f606483015282908290608490829084905af1801561037d57610be3575b505060207f771fbd01246ab044986d0a55b6d9b732fcfd6d7eaa5ee0d05110b0d23cf496fc915b604051908152a4807f9b779b17422d0df92223018b32b4d1fa46e071723d6817e2486d003becc55f005d80f35b81610bed91610eb4565b61039057845f610b8f565b905060028503610cc4577f00000000000000000000000000000000000000000000000000000000000000006001600160a01b0316803b15610cc0576040516341dd26f560e01b8152600481018590526024810192909252606060448301525f60648301819052908290608490829084905af18015610cb557610c9f575b5060207f771fbd01246ab044986d0a55b6d9b732fcfd6d7eaa5ee0d05110b0d23cf496fc91610bb6565b610cac9195505f90610eb4565b5f936020610c75565b6040513d5f823e3d90fd5b5f80fd5b846305c7c10160e31b5f5260045260245ffd5b6317be5b7b60e01b5f5260045ffd5b9350506040833d604011610d23575b81610d0260409383610eb4565b81010312610cc05782519260ff84168403610cc057602001519260ff610ae6565b3d9150610cf5565b6332d53d6960e01b5f5260045ffd5b633ee5aeb560e01b5f5260045ffd5b34610cc0576040366003190112610cc057610d62610e28565b60243590811515809203610cc057610d7861104c565b6001600160a01b03168015610dc657805f52600460205260405f2060ff1981541660ff84161790557f8ce67518f52f7c7836ccbbfa10a4543762161480026cf287be7c7e0bb24d242a5f80a3005b63d92e233d60e01b5f5260045ffd5b34610cc0576020366003190112610cc0576004359063ffffffff60e01b8216809203610cc057602091633ffb5e4f60e11b8114908115610e17575b5015158152f35b6301ffc9a760e01b14905083610e10565b600435906001600160a01b0382168203610cc057565b9181601f84011215610cc05782359167ffffffffffffffff8311610cc05760208381860195010111610cc057565b6060600319820112610cc057600435916024356001600160e01b031981168103610cc057916044359067ffffffffffffffff8211610cc057610eb091600401610e3e565b9091565b90601f8019910116810190811067ffffffffffffffff821117610ed657604052565b634e487b7160e01b5f52604160045260245ffd5b51906001600160a01b0382168203610cc057565b67ffffffffffffffff8111610ed657601f01601f191660200190565b602081830312610cc05780519067ffffffffffffffff8211610cc0570161016081830312610cc05760405191610160830183811067ffffffffffffffff821117610ed65760405281518352610f7160208301610eea565b6020840152610f8260408301610eea565b6040840152610f9360608301610eea565b6060840152608082015167ffffffffffffffff8111610cc057820181601f82011215610cc057805190610fc582610efe565b92610fd36040519485610eb4565b82845260208383010111610cc057815f9260208093018386015e83010152608083015260a081015160a083015260c081015160c083015260e0810151906006821015610cc0576101409160e084015261102f6101008201610eea565b610100840152610120810151610120840152015161014082015290565b5f546001600160a01b0316330361105f57565b63118cdaa760e01b5f523360045260245ffd5b60ff60015460a01c1661108157565b63d93c066560e01b5f5260045ffd5b5f818152600360205260409020546001600160a01b031615611114575f81815260036020526040902080546001600160a01b0319169055600254908115611100576005915f19016002557f54409176c7fa66866a73b5aa419b4d28fac78b158ac66aee4332e9abfa68fdd65f80a3565b634e487b7160e01b5f52601160045260245ffd5b50565b5f818152600360205260409020546001600160a01b031615611114575f81815260036020526040902080546001600160a01b0319169055600254908115611100576004915f19016002557f54409176c7fa66866a73b5aa419b4d28fac78b158ac66aee4332e9abfa68fdd65f80a3565b5f818152600360205260409020546001600160a01b031615611114575f81815260036020526040902080546001600160a01b0319169055600254908115611100576003915f19016002557f54409176c7fa66866a73b5aa419b4d28fac78b158ac66aee4332e9abfa68fdd65f80a356",
}

// Router is an auto generated Go binding around an Ethereum contract.
type Router struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *Router) GetABI() abi.ABI {
	return c.abi
}

// NewRouter creates a new instance of Router.
func NewRouter() *Router {
	parsed, err := RouterMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &Router{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *Router) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address commerce_, address owner_) returns()
func (router *Router) PackConstructor(commerce_ common.Address, owner_ common.Address) []byte {
	enc, err := router.abi.Pack("", commerce_, owner_)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackAcceptOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x79ba5097.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function acceptOwnership() returns()
func (router *Router) PackAcceptOwnership() []byte {
	enc, err := router.abi.Pack("acceptOwnership")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAcceptOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x79ba5097.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function acceptOwnership() returns()
func (router *Router) TryPackAcceptOwnership() ([]byte, error) {
	return router.abi.Pack("acceptOwnership")
}

// PackAfterAction is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa3fe4783.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function afterAction(uint256 jobId, bytes4 selector, bytes data) returns()
func (router *Router) PackAfterAction(jobId *big.Int, selector [4]byte, data []byte) []byte {
	enc, err := router.abi.Pack("afterAction", jobId, selector, data)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAfterAction is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa3fe4783.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function afterAction(uint256 jobId, bytes4 selector, bytes data) returns()
func (router *Router) TryPackAfterAction(jobId *big.Int, selector [4]byte, data []byte) ([]byte, error) {
	return router.abi.Pack("afterAction", jobId, selector, data)
}

// PackBeforeAction is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdc08fb1d.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function beforeAction(uint256 jobId, bytes4 selector, bytes ) view returns()
func (router *Router) PackBeforeAction(jobId *big.Int, selector [4]byte, arg2 []byte) []byte {
	enc, err := router.abi.Pack("beforeAction", jobId, selector, arg2)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackBeforeAction is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdc08fb1d.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function beforeAction(uint256 jobId, bytes4 selector, bytes ) view returns()
func (router *Router) TryPackBeforeAction(jobId *big.Int, selector [4]byte, arg2 []byte) ([]byte, error) {
	return router.abi.Pack("beforeAction", jobId, selector, arg2)
}

// PackCommerce is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x912955fd.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function commerce() view returns(address)
func (router *Router) PackCommerce() []byte {
	enc, err := router.abi.Pack("commerce")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCommerce is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x912955fd.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function commerce() view returns(address)
func (router *Router) TryPackCommerce() ([]byte, error) {
	return router.abi.Pack("commerce")
}

// UnpackCommerce is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x912955fd.
//
// Solidity: function commerce() view returns(address)
func (router *Router) UnpackCommerce(data []byte) (common.Address, error) {
	out, err := router.abi.Unpack("commerce", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackInflightJobCount is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x4f4a1777.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function inflightJobCount() view returns(uint256)
func (router *Router) PackInflightJobCount() []byte {
	enc, err := router.abi.Pack("inflightJobCount")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackInflightJobCount is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x4f4a1777.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function inflightJobCount() view returns(uint256)
func (router *Router) TryPackInflightJobCount() ([]byte, error) {
	return router.abi.Pack("inflightJobCount")
}

// UnpackInflightJobCount is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x4f4a1777.
//
// Solidity: function inflightJobCount() view returns(uint256)
func (router *Router) UnpackInflightJobCount(data []byte) (*big.Int, error) {
	out, err := router.abi.Unpack("inflightJobCount", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackJobPolicy is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa35634b9.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function jobPolicy(uint256 jobId) view returns(address)
func (router *Router) PackJobPolicy(jobId *big.Int) []byte {
	enc, err := router.abi.Pack("jobPolicy", jobId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackJobPolicy is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa35634b9.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function jobPolicy(uint256 jobId) view returns(address)
func (router *Router) TryPackJobPolicy(jobId *big.Int) ([]byte, error) {
	return router.abi.Pack("jobPolicy", jobId)
}

// UnpackJobPolicy is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xa35634b9.
//
// Solidity: function jobPolicy(uint256 jobId) view returns(address)
func (router *Router) UnpackJobPolicy(data []byte) (common.Address, error) {
	out, err := router.abi.Unpack("jobPolicy", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackMarkExpired is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x77fd00c5.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function markExpired(uint256 jobId) returns()
func (router *Router) PackMarkExpired(jobId *big.Int) []byte {
	enc, err := router.abi.Pack("markExpired", jobId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMarkExpired is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x77fd00c5.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function markExpired(uint256 jobId) returns()
func (router *Router) TryPackMarkExpired(jobId *big.Int) ([]byte, error) {
	return router.abi.Pack("markExpired", jobId)
}

// PackOwner is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8da5cb5b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function owner() view returns(address)
func (router *Router) PackOwner() []byte {
	enc, err := router.abi.Pack("owner")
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
func (router *Router) TryPackOwner() ([]byte, error) {
	return router.abi.Pack("owner")
}

// UnpackOwner is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x8da5cb5b.
//
// Solidity: function owner() view returns(address)
func (router *Router) UnpackOwner(data []byte) (common.Address, error) {
	out, err := router.abi.Unpack("owner", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackPause is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8456cb59.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function pause() returns()
func (router *Router) PackPause() []byte {
	enc, err := router.abi.Pack("pause")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPause is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8456cb59.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function pause() returns()
func (router *Router) TryPackPause() ([]byte, error) {
	return router.abi.Pack("pause")
}

// PackPaused is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5c975abb.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function paused() view returns(bool)
func (router *Router) PackPaused() []byte {
	enc, err := router.abi.Pack("paused")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPaused is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5c975abb.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function paused() view returns(bool)
func (router *Router) TryPackPaused() ([]byte, error) {
	return router.abi.Pack("paused")
}

// UnpackPaused is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x5c975abb.
//
// Solidity: function paused() view returns(bool)
func (router *Router) UnpackPaused(data []byte) (bool, error) {
	out, err := router.abi.Unpack("paused", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackPendingOwner is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe30c3978.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function pendingOwner() view returns(address)
func (router *Router) PackPendingOwner() []byte {
	enc, err := router.abi.Pack("pendingOwner")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPendingOwner is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe30c3978.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function pendingOwner() view returns(address)
func (router *Router) TryPackPendingOwner() ([]byte, error) {
	return router.abi.Pack("pendingOwner")
}

// UnpackPendingOwner is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xe30c3978.
//
// Solidity: function pendingOwner() view returns(address)
func (router *Router) UnpackPendingOwner(data []byte) (common.Address, error) {
	out, err := router.abi.Unpack("pendingOwner", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackPolicyWhitelist is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x70be56b9.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function policyWhitelist(address policy) view returns(bool)
func (router *Router) PackPolicyWhitelist(policy common.Address) []byte {
	enc, err := router.abi.Pack("policyWhitelist", policy)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPolicyWhitelist is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x70be56b9.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function policyWhitelist(address policy) view returns(bool)
func (router *Router) TryPackPolicyWhitelist(policy common.Address) ([]byte, error) {
	return router.abi.Pack("policyWhitelist", policy)
}

// UnpackPolicyWhitelist is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x70be56b9.
//
// Solidity: function policyWhitelist(address policy) view returns(bool)
func (router *Router) UnpackPolicyWhitelist(data []byte) (bool, error) {
	out, err := router.abi.Unpack("policyWhitelist", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackRegisterJob is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x51d5456d.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function registerJob(uint256 jobId, address policy) returns()
func (router *Router) PackRegisterJob(jobId *big.Int, policy common.Address) []byte {
	enc, err := router.abi.Pack("registerJob", jobId, policy)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRegisterJob is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x51d5456d.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function registerJob(uint256 jobId, address policy) returns()
func (router *Router) TryPackRegisterJob(jobId *big.Int, policy common.Address) ([]byte, error) {
	return router.abi.Pack("registerJob", jobId, policy)
}

// PackRenounceOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x715018a6.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function renounceOwnership() returns()
func (router *Router) PackRenounceOwnership() []byte {
	enc, err := router.abi.Pack("renounceOwnership")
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
func (router *Router) TryPackRenounceOwnership() ([]byte, error) {
	return router.abi.Pack("renounceOwnership")
}

// PackSetPolicyWhitelist is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1892241d.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setPolicyWhitelist(address policy, bool status) returns()
func (router *Router) PackSetPolicyWhitelist(policy common.Address, status bool) []byte {
	enc, err := router.abi.Pack("setPolicyWhitelist", policy, status)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetPolicyWhitelist is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1892241d.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setPolicyWhitelist(address policy, bool status) returns()
func (router *Router) TryPackSetPolicyWhitelist(policy common.Address, status bool) ([]byte, error) {
	return router.abi.Pack("setPolicyWhitelist", policy, status)
}

// PackSettle is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x39c2ebb9.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function settle(uint256 jobId, bytes evidence) returns()
func (router *Router) PackSettle(jobId *big.Int, evidence []byte) []byte {
	enc, err := router.abi.Pack("settle", jobId, evidence)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSettle is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x39c2ebb9.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function settle(uint256 jobId, bytes evidence) returns()
func (router *Router) TryPackSettle(jobId *big.Int, evidence []byte) ([]byte, error) {
	return router.abi.Pack("settle", jobId, evidence)
}

// PackSupportsInterface is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x01ffc9a7.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function supportsInterface(bytes4 interfaceId) pure returns(bool)
func (router *Router) PackSupportsInterface(interfaceId [4]byte) []byte {
	enc, err := router.abi.Pack("supportsInterface", interfaceId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSupportsInterface is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x01ffc9a7.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function supportsInterface(bytes4 interfaceId) pure returns(bool)
func (router *Router) TryPackSupportsInterface(interfaceId [4]byte) ([]byte, error) {
	return router.abi.Pack("supportsInterface", interfaceId)
}

// UnpackSupportsInterface is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x01ffc9a7.
//
// Solidity: function supportsInterface(bytes4 interfaceId) pure returns(bool)
func (router *Router) UnpackSupportsInterface(data []byte) (bool, error) {
	out, err := router.abi.Unpack("supportsInterface", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackTransferOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf2fde38b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function transferOwnership(address newOwner) returns()
func (router *Router) PackTransferOwnership(newOwner common.Address) []byte {
	enc, err := router.abi.Pack("transferOwnership", newOwner)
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
func (router *Router) TryPackTransferOwnership(newOwner common.Address) ([]byte, error) {
	return router.abi.Pack("transferOwnership", newOwner)
}

// PackUnpause is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3f4ba83a.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function unpause() returns()
func (router *Router) PackUnpause() []byte {
	enc, err := router.abi.Pack("unpause")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackUnpause is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3f4ba83a.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function unpause() returns()
func (router *Router) TryPackUnpause() ([]byte, error) {
	return router.abi.Pack("unpause")
}

// RouterJobFinalised represents a JobFinalised event raised by the Router contract.
type RouterJobFinalised struct {
	JobId  *big.Int
	Status uint8
	Raw    *types.Log // Blockchain specific contextual infos
}

const RouterJobFinalisedEventName = "JobFinalised"

// ContractEventName returns the user-defined event name.
func (RouterJobFinalised) ContractEventName() string {
	return RouterJobFinalisedEventName
}

// UnpackJobFinalisedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event JobFinalised(uint256 indexed jobId, uint8 indexed status)
func (router *Router) UnpackJobFinalisedEvent(log *types.Log) (*RouterJobFinalised, error) {
	event := "JobFinalised"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != router.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(RouterJobFinalised)
	if len(log.Data) > 0 {
		if err := router.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range router.abi.Events[event].Inputs {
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

// RouterJobRegistered represents a JobRegistered event raised by the Router contract.
type RouterJobRegistered struct {
	JobId  *big.Int
	Policy common.Address
	Client common.Address
	Raw    *types.Log // Blockchain specific contextual infos
}

const RouterJobRegisteredEventName = "JobRegistered"

// ContractEventName returns the user-defined event name.
func (RouterJobRegistered) ContractEventName() string {
	return RouterJobRegisteredEventName
}

// UnpackJobRegisteredEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event JobRegistered(uint256 indexed jobId, address indexed policy, address indexed client)
func (router *Router) UnpackJobRegisteredEvent(log *types.Log) (*RouterJobRegistered, error) {
	event := "JobRegistered"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != router.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(RouterJobRegistered)
	if len(log.Data) > 0 {
		if err := router.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range router.abi.Events[event].Inputs {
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

// RouterJobSettled represents a JobSettled event raised by the Router contract.
type RouterJobSettled struct {
	JobId   *big.Int
	Policy  common.Address
	Verdict uint8
	Reason  [32]byte
	Raw     *types.Log // Blockchain specific contextual infos
}

const RouterJobSettledEventName = "JobSettled"

// ContractEventName returns the user-defined event name.
func (RouterJobSettled) ContractEventName() string {
	return RouterJobSettledEventName
}

// UnpackJobSettledEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event JobSettled(uint256 indexed jobId, address indexed policy, uint8 indexed verdict, bytes32 reason)
func (router *Router) UnpackJobSettledEvent(log *types.Log) (*RouterJobSettled, error) {
	event := "JobSettled"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != router.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(RouterJobSettled)
	if len(log.Data) > 0 {
		if err := router.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range router.abi.Events[event].Inputs {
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

// RouterOwnershipTransferStarted represents a OwnershipTransferStarted event raised by the Router contract.
type RouterOwnershipTransferStarted struct {
	PreviousOwner common.Address
	NewOwner      common.Address
	Raw           *types.Log // Blockchain specific contextual infos
}

const RouterOwnershipTransferStartedEventName = "OwnershipTransferStarted"

// ContractEventName returns the user-defined event name.
func (RouterOwnershipTransferStarted) ContractEventName() string {
	return RouterOwnershipTransferStartedEventName
}

// UnpackOwnershipTransferStartedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event OwnershipTransferStarted(address indexed previousOwner, address indexed newOwner)
func (router *Router) UnpackOwnershipTransferStartedEvent(log *types.Log) (*RouterOwnershipTransferStarted, error) {
	event := "OwnershipTransferStarted"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != router.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(RouterOwnershipTransferStarted)
	if len(log.Data) > 0 {
		if err := router.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range router.abi.Events[event].Inputs {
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

// RouterOwnershipTransferred represents a OwnershipTransferred event raised by the Router contract.
type RouterOwnershipTransferred struct {
	PreviousOwner common.Address
	NewOwner      common.Address
	Raw           *types.Log // Blockchain specific contextual infos
}

const RouterOwnershipTransferredEventName = "OwnershipTransferred"

// ContractEventName returns the user-defined event name.
func (RouterOwnershipTransferred) ContractEventName() string {
	return RouterOwnershipTransferredEventName
}

// UnpackOwnershipTransferredEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event OwnershipTransferred(address indexed previousOwner, address indexed newOwner)
func (router *Router) UnpackOwnershipTransferredEvent(log *types.Log) (*RouterOwnershipTransferred, error) {
	event := "OwnershipTransferred"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != router.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(RouterOwnershipTransferred)
	if len(log.Data) > 0 {
		if err := router.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range router.abi.Events[event].Inputs {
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

// RouterPaused represents a Paused event raised by the Router contract.
type RouterPaused struct {
	Account common.Address
	Raw     *types.Log // Blockchain specific contextual infos
}

const RouterPausedEventName = "Paused"

// ContractEventName returns the user-defined event name.
func (RouterPaused) ContractEventName() string {
	return RouterPausedEventName
}

// UnpackPausedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Paused(address account)
func (router *Router) UnpackPausedEvent(log *types.Log) (*RouterPaused, error) {
	event := "Paused"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != router.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(RouterPaused)
	if len(log.Data) > 0 {
		if err := router.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range router.abi.Events[event].Inputs {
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

// RouterPolicyWhitelisted represents a PolicyWhitelisted event raised by the Router contract.
type RouterPolicyWhitelisted struct {
	Policy common.Address
	Status bool
	Raw    *types.Log // Blockchain specific contextual infos
}

const RouterPolicyWhitelistedEventName = "PolicyWhitelisted"

// ContractEventName returns the user-defined event name.
func (RouterPolicyWhitelisted) ContractEventName() string {
	return RouterPolicyWhitelistedEventName
}

// UnpackPolicyWhitelistedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event PolicyWhitelisted(address indexed policy, bool indexed status)
func (router *Router) UnpackPolicyWhitelistedEvent(log *types.Log) (*RouterPolicyWhitelisted, error) {
	event := "PolicyWhitelisted"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != router.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(RouterPolicyWhitelisted)
	if len(log.Data) > 0 {
		if err := router.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range router.abi.Events[event].Inputs {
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

// RouterUnpaused represents a Unpaused event raised by the Router contract.
type RouterUnpaused struct {
	Account common.Address
	Raw     *types.Log // Blockchain specific contextual infos
}

const RouterUnpausedEventName = "Unpaused"

// ContractEventName returns the user-defined event name.
func (RouterUnpaused) ContractEventName() string {
	return RouterUnpausedEventName
}

// UnpackUnpausedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Unpaused(address account)
func (router *Router) UnpackUnpausedEvent(log *types.Log) (*RouterUnpaused, error) {
	event := "Unpaused"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != router.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(RouterUnpaused)
	if len(log.Data) > 0 {
		if err := router.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range router.abi.Events[event].Inputs {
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
func (router *Router) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], router.abi.Errors["EnforcedPause"].ID.Bytes()[:4]) {
		return router.UnpackEnforcedPauseError(raw[4:])
	}
	if bytes.Equal(raw[:4], router.abi.Errors["ExpectedPause"].ID.Bytes()[:4]) {
		return router.UnpackExpectedPauseError(raw[4:])
	}
	if bytes.Equal(raw[:4], router.abi.Errors["JobNotOpen"].ID.Bytes()[:4]) {
		return router.UnpackJobNotOpenError(raw[4:])
	}
	if bytes.Equal(raw[:4], router.abi.Errors["NotCommerce"].ID.Bytes()[:4]) {
		return router.UnpackNotCommerceError(raw[4:])
	}
	if bytes.Equal(raw[:4], router.abi.Errors["NotDecided"].ID.Bytes()[:4]) {
		return router.UnpackNotDecidedError(raw[4:])
	}
	if bytes.Equal(raw[:4], router.abi.Errors["NotExpired"].ID.Bytes()[:4]) {
		return router.UnpackNotExpiredError(raw[4:])
	}
	if bytes.Equal(raw[:4], router.abi.Errors["NotJobClient"].ID.Bytes()[:4]) {
		return router.UnpackNotJobClientError(raw[4:])
	}
	if bytes.Equal(raw[:4], router.abi.Errors["OwnableInvalidOwner"].ID.Bytes()[:4]) {
		return router.UnpackOwnableInvalidOwnerError(raw[4:])
	}
	if bytes.Equal(raw[:4], router.abi.Errors["OwnableUnauthorizedAccount"].ID.Bytes()[:4]) {
		return router.UnpackOwnableUnauthorizedAccountError(raw[4:])
	}
	if bytes.Equal(raw[:4], router.abi.Errors["PolicyAlreadySet"].ID.Bytes()[:4]) {
		return router.UnpackPolicyAlreadySetError(raw[4:])
	}
	if bytes.Equal(raw[:4], router.abi.Errors["PolicyNotSet"].ID.Bytes()[:4]) {
		return router.UnpackPolicyNotSetError(raw[4:])
	}
	if bytes.Equal(raw[:4], router.abi.Errors["PolicyNotWhitelisted"].ID.Bytes()[:4]) {
		return router.UnpackPolicyNotWhitelistedError(raw[4:])
	}
	if bytes.Equal(raw[:4], router.abi.Errors["ReentrancyGuardReentrantCall"].ID.Bytes()[:4]) {
		return router.UnpackReentrancyGuardReentrantCallError(raw[4:])
	}
	if bytes.Equal(raw[:4], router.abi.Errors["RouterNotEvaluator"].ID.Bytes()[:4]) {
		return router.UnpackRouterNotEvaluatorError(raw[4:])
	}
	if bytes.Equal(raw[:4], router.abi.Errors["RouterNotHook"].ID.Bytes()[:4]) {
		return router.UnpackRouterNotHookError(raw[4:])
	}
	if bytes.Equal(raw[:4], router.abi.Errors["UnknownVerdict"].ID.Bytes()[:4]) {
		return router.UnpackUnknownVerdictError(raw[4:])
	}
	if bytes.Equal(raw[:4], router.abi.Errors["ZeroAddress"].ID.Bytes()[:4]) {
		return router.UnpackZeroAddressError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// RouterEnforcedPause represents a EnforcedPause error raised by the Router contract.
type RouterEnforcedPause struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error EnforcedPause()
func RouterEnforcedPauseErrorID() common.Hash {
	return common.HexToHash("0xd93c0665d6c96d04a8f174024fc4ddd66c250604aff22bbec808de86dd3637e3")
}

// UnpackEnforcedPauseError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error EnforcedPause()
func (router *Router) UnpackEnforcedPauseError(raw []byte) (*RouterEnforcedPause, error) {
	out := new(RouterEnforcedPause)
	if err := router.abi.UnpackIntoInterface(out, "EnforcedPause", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// RouterExpectedPause represents a ExpectedPause error raised by the Router contract.
type RouterExpectedPause struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ExpectedPause()
func RouterExpectedPauseErrorID() common.Hash {
	return common.HexToHash("0x8dfc202bcfe9a735b559bee70674422512bc5c30f687046ae8778315fb81da44")
}

// UnpackExpectedPauseError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ExpectedPause()
func (router *Router) UnpackExpectedPauseError(raw []byte) (*RouterExpectedPause, error) {
	out := new(RouterExpectedPause)
	if err := router.abi.UnpackIntoInterface(out, "ExpectedPause", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// RouterJobNotOpen represents a JobNotOpen error raised by the Router contract.
type RouterJobNotOpen struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error JobNotOpen()
func RouterJobNotOpenErrorID() common.Hash {
	return common.HexToHash("0xd76ebd0f8eddb2433fd4d65e695cfc1bd0ce63b0592cf33f3f5b23a39c5189a7")
}

// UnpackJobNotOpenError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error JobNotOpen()
func (router *Router) UnpackJobNotOpenError(raw []byte) (*RouterJobNotOpen, error) {
	out := new(RouterJobNotOpen)
	if err := router.abi.UnpackIntoInterface(out, "JobNotOpen", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// RouterNotCommerce represents a NotCommerce error raised by the Router contract.
type RouterNotCommerce struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotCommerce()
func RouterNotCommerceErrorID() common.Hash {
	return common.HexToHash("0xac090128eceb4136fbcfb2ba447a10cc4f2ea2d0d5b90e9d39f103d1818255c4")
}

// UnpackNotCommerceError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotCommerce()
func (router *Router) UnpackNotCommerceError(raw []byte) (*RouterNotCommerce, error) {
	out := new(RouterNotCommerce)
	if err := router.abi.UnpackIntoInterface(out, "NotCommerce", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// RouterNotDecided represents a NotDecided error raised by the Router contract.
type RouterNotDecided struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotDecided()
func RouterNotDecidedErrorID() common.Hash {
	return common.HexToHash("0x17be5b7bc85784006da64301faaa7e1813a6b818391cb758dc12e1db9010f926")
}

// UnpackNotDecidedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotDecided()
func (router *Router) UnpackNotDecidedError(raw []byte) (*RouterNotDecided, error) {
	out := new(RouterNotDecided)
	if err := router.abi.UnpackIntoInterface(out, "NotDecided", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// RouterNotExpired represents a NotExpired error raised by the Router contract.
type RouterNotExpired struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotExpired()
func RouterNotExpiredErrorID() common.Hash {
	return common.HexToHash("0xd0404f85ba4e05bc9297b11eebe43be7ba513eafd8961efcc62c4ef15e5bc0b9")
}

// UnpackNotExpiredError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotExpired()
func (router *Router) UnpackNotExpiredError(raw []byte) (*RouterNotExpired, error) {
	out := new(RouterNotExpired)
	if err := router.abi.UnpackIntoInterface(out, "NotExpired", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// RouterNotJobClient represents a NotJobClient error raised by the Router contract.
type RouterNotJobClient struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotJobClient()
func RouterNotJobClientErrorID() common.Hash {
	return common.HexToHash("0x0d86e226a2ff3661ad550e055d40de84f270f8c3d9ee2bbf1711b0158432956a")
}

// UnpackNotJobClientError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotJobClient()
func (router *Router) UnpackNotJobClientError(raw []byte) (*RouterNotJobClient, error) {
	out := new(RouterNotJobClient)
	if err := router.abi.UnpackIntoInterface(out, "NotJobClient", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// RouterOwnableInvalidOwner represents a OwnableInvalidOwner error raised by the Router contract.
type RouterOwnableInvalidOwner struct {
	Owner common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OwnableInvalidOwner(address owner)
func RouterOwnableInvalidOwnerErrorID() common.Hash {
	return common.HexToHash("0x1e4fbdf7f3ef8bcaa855599e3abf48b232380f183f08f6f813d9ffa5bd585188")
}

// UnpackOwnableInvalidOwnerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OwnableInvalidOwner(address owner)
func (router *Router) UnpackOwnableInvalidOwnerError(raw []byte) (*RouterOwnableInvalidOwner, error) {
	out := new(RouterOwnableInvalidOwner)
	if err := router.abi.UnpackIntoInterface(out, "OwnableInvalidOwner", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// RouterOwnableUnauthorizedAccount represents a OwnableUnauthorizedAccount error raised by the Router contract.
type RouterOwnableUnauthorizedAccount struct {
	Account common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OwnableUnauthorizedAccount(address account)
func RouterOwnableUnauthorizedAccountErrorID() common.Hash {
	return common.HexToHash("0x118cdaa7a341953d1887a2245fd6665d741c67c8c50581daa59e1d03373fa188")
}

// UnpackOwnableUnauthorizedAccountError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OwnableUnauthorizedAccount(address account)
func (router *Router) UnpackOwnableUnauthorizedAccountError(raw []byte) (*RouterOwnableUnauthorizedAccount, error) {
	out := new(RouterOwnableUnauthorizedAccount)
	if err := router.abi.UnpackIntoInterface(out, "OwnableUnauthorizedAccount", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// RouterPolicyAlreadySet represents a PolicyAlreadySet error raised by the Router contract.
type RouterPolicyAlreadySet struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error PolicyAlreadySet()
func RouterPolicyAlreadySetErrorID() common.Hash {
	return common.HexToHash("0xcdbc1d277b0196016bfa00eb9d304bc3a076e6c8e1be9369a086328faa361eaf")
}

// UnpackPolicyAlreadySetError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error PolicyAlreadySet()
func (router *Router) UnpackPolicyAlreadySetError(raw []byte) (*RouterPolicyAlreadySet, error) {
	out := new(RouterPolicyAlreadySet)
	if err := router.abi.UnpackIntoInterface(out, "PolicyAlreadySet", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// RouterPolicyNotSet represents a PolicyNotSet error raised by the Router contract.
type RouterPolicyNotSet struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error PolicyNotSet()
func RouterPolicyNotSetErrorID() common.Hash {
	return common.HexToHash("0x32d53d692b92cd25d082ff483129ef19033909d33a622be0739d47a027686df1")
}

// UnpackPolicyNotSetError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error PolicyNotSet()
func (router *Router) UnpackPolicyNotSetError(raw []byte) (*RouterPolicyNotSet, error) {
	out := new(RouterPolicyNotSet)
	if err := router.abi.UnpackIntoInterface(out, "PolicyNotSet", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// RouterPolicyNotWhitelisted represents a PolicyNotWhitelisted error raised by the Router contract.
type RouterPolicyNotWhitelisted struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error PolicyNotWhitelisted()
func RouterPolicyNotWhitelistedErrorID() common.Hash {
	return common.HexToHash("0xc94463e3cbc7dfcebe6de72a9dc67a49da6ce86f36277b11ce33b3709b49ec5e")
}

// UnpackPolicyNotWhitelistedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error PolicyNotWhitelisted()
func (router *Router) UnpackPolicyNotWhitelistedError(raw []byte) (*RouterPolicyNotWhitelisted, error) {
	out := new(RouterPolicyNotWhitelisted)
	if err := router.abi.UnpackIntoInterface(out, "PolicyNotWhitelisted", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// RouterReentrancyGuardReentrantCall represents a ReentrancyGuardReentrantCall error raised by the Router contract.
type RouterReentrancyGuardReentrantCall struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ReentrancyGuardReentrantCall()
func RouterReentrancyGuardReentrantCallErrorID() common.Hash {
	return common.HexToHash("0x3ee5aeb571de7fc460830b4d0017439a1ca56fb0bc39062227ade4fe4a24c1ca")
}

// UnpackReentrancyGuardReentrantCallError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ReentrancyGuardReentrantCall()
func (router *Router) UnpackReentrancyGuardReentrantCallError(raw []byte) (*RouterReentrancyGuardReentrantCall, error) {
	out := new(RouterReentrancyGuardReentrantCall)
	if err := router.abi.UnpackIntoInterface(out, "ReentrancyGuardReentrantCall", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// RouterRouterNotEvaluator represents a RouterNotEvaluator error raised by the Router contract.
type RouterRouterNotEvaluator struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error RouterNotEvaluator()
func RouterRouterNotEvaluatorErrorID() common.Hash {
	return common.HexToHash("0xec43ea508e1f012368b10d6d31514c31377cfe0141e83db9baac9bc45e42aef9")
}

// UnpackRouterNotEvaluatorError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error RouterNotEvaluator()
func (router *Router) UnpackRouterNotEvaluatorError(raw []byte) (*RouterRouterNotEvaluator, error) {
	out := new(RouterRouterNotEvaluator)
	if err := router.abi.UnpackIntoInterface(out, "RouterNotEvaluator", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// RouterRouterNotHook represents a RouterNotHook error raised by the Router contract.
type RouterRouterNotHook struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error RouterNotHook()
func RouterRouterNotHookErrorID() common.Hash {
	return common.HexToHash("0x6ac38687741a2ea2e988b01af1bc7e2c4a1467c386191ecc5c1d223ab6f64c6c")
}

// UnpackRouterNotHookError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error RouterNotHook()
func (router *Router) UnpackRouterNotHookError(raw []byte) (*RouterRouterNotHook, error) {
	out := new(RouterRouterNotHook)
	if err := router.abi.UnpackIntoInterface(out, "RouterNotHook", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// RouterUnknownVerdict represents a UnknownVerdict error raised by the Router contract.
type RouterUnknownVerdict struct {
	Verdict uint8
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error UnknownVerdict(uint8 verdict)
func RouterUnknownVerdictErrorID() common.Hash {
	return common.HexToHash("0x2e3e0808d2e85e2ee1b0117c259f8555c27cf6da05bc8d8193bee2a6e339775f")
}

// UnpackUnknownVerdictError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error UnknownVerdict(uint8 verdict)
func (router *Router) UnpackUnknownVerdictError(raw []byte) (*RouterUnknownVerdict, error) {
	out := new(RouterUnknownVerdict)
	if err := router.abi.UnpackIntoInterface(out, "UnknownVerdict", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// RouterZeroAddress represents a ZeroAddress error raised by the Router contract.
type RouterZeroAddress struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ZeroAddress()
func RouterZeroAddressErrorID() common.Hash {
	return common.HexToHash("0xd92e233df2717d4a40030e20904abd27b68fcbeede117eaaccbbdac9618c8c73")
}

// UnpackZeroAddressError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ZeroAddress()
func (router *Router) UnpackZeroAddressError(raw []byte) (*RouterZeroAddress, error) {
	out := new(RouterZeroAddress)
	if err := router.abi.UnpackIntoInterface(out, "ZeroAddress", raw); err != nil {
		return nil, err
	}
	return out, nil
}
