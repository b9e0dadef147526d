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

// OrchestratorIntent is an auto generated low-level Go binding around an user-defined struct.
type OrchestratorIntent struct {
	Eoa                            common.Address
	ExecutionData                  []byte
	Nonce                          *big.Int
	Payer                          common.Address
	PaymentToken                   common.Address
	PaymentMaxAmount               *big.Int
	CombinedGas                    *big.Int
	EncodedPreCalls                [][]byte
	EncodedFundTransfers           [][]byte
	Settler                        common.Address
	Expiry                         *big.Int
	IsMultichain                   bool
	Funder                         common.Address
	FunderSignature                []byte
	SettlerContext                 []byte
	PaymentAmount                  *big.Int
	PaymentRecipient               common.Address
	Signature                      []byte
	PaymentSignature               []byte
	SupportedAccountImplementation common.Address
}

// OrchestratorMetaData contains all meta data concerning the Orchestrator contract.
var OrchestratorMetaData = bind.MetaData{
	ABI: "[{\"inputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"constructor\"},{\"inputs\":[],\"name\":\"CallError\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"InsufficientGas\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"IntentExpired\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"InvalidShortString\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"PaymentError\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"Reentrancy\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"string\",\"name\":\"str\",\"type\":\"string\"}],\"name\":\"StringTooLong\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"Unauthorized\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"UnsupportedAccountImplementation\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"UnsupportedIntent\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"VerificationError\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"VerifiedCallError\",\"type\":\"error\"},{\"anonymous\":false,\"inputs\":[],\"name\":\"EIP712DomainChanged\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"eoa\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"nonce\",\"type\":\"uint256\"},{\"indexed\":false,\"internalType\":\"bool\",\"name\":\"incremented\",\"type\":\"bool\"},{\"indexed\":false,\"internalType\":\"bytes4\",\"name\":\"err\",\"type\":\"bytes4\"}],\"name\":\"IntentExecuted\",\"type\":\"event\"},{\"inputs\":[{\"components\":[{\"internalType\":\"address\",\"name\":\"eoa\",\"type\":\"address\"},{\"internalType\":\"bytes\",\"name\":\"executionData\",\"type\":\"bytes\"},{\"internalType\":\"uint256\",\"name\":\"nonce\",\"type\":\"uint256\"},{\"internalType\":\"address\",\"name\":\"payer\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"paymentToken\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"paymentMaxAmount\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"combinedGas\",\"type\":\"uint256\"},{\"internalType\":\"bytes[]\",\"name\":\"encodedPreCalls\",\"type\":\"bytes[]\"},{\"internalType\":\"bytes[]\",\"name\":\"encodedFundTransfers\",\"type\":\"bytes[]\"},{\"internalType\":\"address\",\"name\":\"settler\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"expiry\",\"type\":\"uint256\"},{\"internalType\":\"bool\",\"name\":\"isMultichain\",\"type\":\"bool\"},{\"internalType\":\"address\",\"name\":\"funder\",\"type\":\"address\"},{\"internalType\":\"bytes\",\"name\":\"funderSignature\",\"type\":\"bytes\"},{\"internalType\":\"bytes\",\"name\":\"settlerContext\",\"type\":\"bytes\"},{\"internalType\":\"uint256\",\"name\":\"paymentAmount\",\"type\":\"uint256\"},{\"internalType\":\"address\",\"name\":\"paymentRecipient\",\"type\":\"address\"},{\"internalType\":\"bytes\",\"name\":\"signature\",\"type\":\"bytes\"},{\"internalType\":\"bytes\",\"name\":\"paymentSignature\",\"type\":\"bytes\"},{\"internalType\":\"address\",\"name\":\"supportedAccountImplementation\",\"type\":\"address\"}],\"internalType\":\"structOrchestrator.Intent\",\"name\":\"intent\",\"type\":\"tuple\"}],\"name\":\"chargeAndRun\",\"outputs\":[{\"internalType\":\"bytes4\",\"name\":\"err\",\"type\":\"bytes4\"}],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"eip712Domain\",\"outputs\":[{\"internalType\":\"bytes1\",\"name\":\"fields\",\"type\":\"bytes1\"},{\"internalType\":\"string\",\"name\":\"name\",\"type\":\"string\"},{\"internalType\":\"string\",\"name\":\"version\",\"type\":\"string\"},{\"internalType\":\"uint256\",\"name\":\"chainId\",\"type\":\"uint256\"},{\"internalType\":\"address\",\"name\":\"verifyingContract\",\"type\":\"address\"},{\"internalType\":\"bytes32\",\"name\":\"salt\",\"type\":\"bytes32\"},{\"internalType\":\"uint256[]\",\"name\":\"extensions\",\"type\":\"uint256[]\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"bytes\",\"name\":\"encodedIntent\",\"type\":\"bytes\"}],\"name\":\"execute\",\"outputs\":[{\"internalType\":\"bytes4\",\"name\":\"err\",\"type\":\"bytes4\"}],\"stateMutability\":\"payable\",\"type\":\"function\"}]",
	ID:  "Orchestrator",
	Bin: "0x6101606040523461012e57604051610018604082610132565b600c815260208101906b27b931b432b9ba3930ba37b960a11b825260405191610042604084610132565b60058352602083019164302e352e3560d81b835261005f81610169565b6101205261006c84610169565b61014052519020918260e05251902080610100524660a0526040519060208201927f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f8452604083015260608201524660808201523060a082015260a081526100d560c082610132565b5190206080523060c0526040516112dc90816101d58239608051816111f9015260a051816112b6015260c051816111c3015260e051816112480152610100518161126e0152610120518160a80152610140518160d10152f35b5f80fd5b601f909101601f19168101906001600160401b0382119082101761015557604052565b634e487b7160e01b5f52604160045260245ffd5b601f815111610194576020815191015160208210610185571790565b5f198260200360031b1b161790565b604460209160405192839163305a27a960e01b83528160048401528051918291826024860152018484015e5f828201840152601f01601f19168101030190fdfe60806040526004361015610011575f80fd5b5f3560e01c806309c5eabe1461018857806384b0196e146100905763a5c557f91461003a575f80fd5b3461008c57602036600319011261008c576004356001600160401b03811161008c57610280600319823603011261008c57610079602091600401610910565b6040516001600160e01b03199091168152f35b5f80fd5b3461008c575f36600319011261008c5761012c6100cc7f0000000000000000000000000000000000000000000000000000000000000000611182565b6100f57f0000000000000000000000000000000000000000000000000000000000000000611182565b602061013a604051926101088385610718565b5f84525f368137604051958695600f60f81b875260e08588015260e08701906106f4565b9085820360408701526106f4565b4660608501523060808501525f60a085015283810360c08501528180845192838152019301915f5b82811061017157505050500390f35b835185528695509381019392810192600101610162565b602036600319011261008c576004356001600160401b03811161008c573660238201121561008c5780600401356001600160401b03811161008c57810190602482019036821161008c5760ff5f5c166106e557600160ff195f5c16175f5d60208184031261008c576024810135906001600160401b03821161008c570191610280908390031261008c5761030060405261022460248301610739565b60805260448201356001600160401b03811161008c5781602461024992850101610768565b60a052606482013560c05261026060848301610739565b60e05261026f60a48301610739565b6101005260c48201356101205260e4820135610140526101048201356001600160401b03811161008c578160246102a8928501016107c5565b610160526101248201356001600160401b03811161008c578160246102cf928501016107c5565b610180526102e06101448301610739565b6101a0526101648201356101c052610184820135801515810361008c576101e05261030e6101a48301610739565b610200526101c48201356001600160401b03811161008c5781602461033592850101610768565b610220526101e48201356001600160401b03811161008c5781602461035c92850101610768565b61024052610204820135610260526103776102248301610739565b610280526102448201356001600160401b03811161008c5781602461039e92850101610768565b6102a052610264820135916001600160401b03831161008c576103cc6102849260246103d695840101610768565b6102c05201610739565b6102e0525a603f810290808204603f14901517156106bd5761014051620186a08101919082106106bd5760061c106106ae575f6104136080610f6e565b6001600160e01b0319811615610489575b60805160c0516040805194151585526001600160e01b0319909316602085810182905294909391926001600160a01b0316917f23a3c1343409f01965611c9c4c8b99e36d7b09ca22516507d5486ce0584379b891a360ff195f5c165f5d604051908152f35b5060c060800151906020604051809363a5c557f960e01b825282600483015260018060a01b03608051166024830152815f816105f66105e06105ad61059761054b6105356104e88c6080015161028060448a01526102a48901906106f4565b60c051606489015260e0516001600160a01b0390811660848a0152610100511660a48901526101205160c48901526101405160e489015261016051888203602319016101048a0152610843565b6101805187820360231901610124890152610843565b6101a0516001600160a01b039081166101448801526101c0516101648801526101e051151561018488015261020051166101a487015261022051868203602319016101c48801526106f4565b61024051858203602319016101e48701526106f4565b61026051610204850152610280516001600160a01b03166102248501526102a051848203602319016102448601526106f4565b6102c051838203602319016102648501526106f4565b6102e0516001600160a01b031661028483015203923090f180925f91610668575b5060209261065f575061062861089b565b6001600160e01b031961063a8261111d565b166106515750632b536c8960e21b5b909150610424565b61065a9061111d565b610649565b60019150610649565b90506020813d6020116106a6575b8161068360209383610718565b8101031261008c5751916001600160e01b03198316830361008c57916020610617565b3d9150610676565b6307099c5360e21b5f5260045ffd5b634e487b7160e01b5f52601160045260245ffd5b634e487b7160e01b5f52604160045260245ffd5b63558a1e0360e11b5f5260045ffd5b805180835260209291819084018484015e5f828201840152601f01601f1916010190565b90601f801991011681019081106001600160401b038211176106d157604052565b35906001600160a01b038216820361008c57565b6001600160401b0381116106d157601f01601f191660200190565b81601f8201121561008c5780359061077f8261074d565b9261078d6040519485610718565b8284526020838301011161008c57815f926020809301838601378301015290565b6001600160401b0381116106d15760051b60200190565b9080601f8301121561008c5781356107dc816107ae565b926107ea6040519485610718565b81845260208085019260051b8201019183831161008c5760208201905b83821061081657505050505090565b81356001600160401b03811161008c5760209161083887848094880101610768565b815201910190610807565b9080602083519182815201916020808360051b8301019401925f915b83831061086e57505050505090565b909192939460208061088c600193601f1986820301875289516106f4565b9701930193019193929061085f565b3d156108c5573d906108ac8261074d565b916108ba6040519384610718565b82523d5f602084013e565b606090565b356001600160a01b038116810361008c5790565b903590601e198136030182121561008c57018035906001600160401b03821161008c5760200191813603831361008c57565b5f303303610f60576101408201359283158015610f56575b15610f4757610936836108ca565b3b15610e53576001600160a01b0361094d846108ca565b169161095c60208501856108de565b8101939060208186031261008c578035906001600160401b03821161008c57019380601f8601121561008c57843590610994826107ae565b956109a26040519788610718565b828752602087016020819460051b8301019183831161008c5760208101915b838310610ebb5750505050508451956109f26109dc886107ae565b976109ea604051998a610718565b8089526107ae565b602088019890601f1901368a375f5b8751811015610aa5576001906001600160a01b03610a1f828b61115a565b5151166020610a2e838c61115a565b5101516040610a3d848d61115a565b510151602081519101206040519160208301937f9085b19ea56248c94d86174b3784cfaaa8673d1041d6441f61ff52752dac8483855260408401526060830152608082015260808152610a9160a082610718565b519020610a9e828c61115a565b5201610a01565b509193969790929497610ab7846108ca565b9160405190602082018093519091905f5b818110610ea5575050509260409282610af0604294606499989703601f198101835282610718565b5190208386013594610b04606088016108ca565b610b10608089016108ca565b610b1d6101208a016108ca565b9187519460208601967f32ea001e8ffe499807c3f32d34d7e040163b7744091bec80a98c54abd384138688525f8a88015260018060a01b0316606087015260808601528860a086015260018060a01b031660c085015260018060a01b031660e084015260a088013561010084015260c08801356101208401527fc5d2460186f7233c927e7db2dcc703c0e500b653ca82273b7bfad8045d85a4706101408401527fc5d2460186f7233c927e7db2dcc703c0e500b653ca82273b7bfad8045d85a47061016084015260018060a01b03166101808301526101a08201526101a08152610c096101c082610718565b519020610c146111c0565b9083519161190160f01b83526002830152602282015220610c396102208501856108de565b95909186845197889485936312c572c160e11b85526004850152866024850152816044850152848401375f828201840152601f01601f19168101030181885afa928315610e48575f905f94610e62575b5015610e53576102008201906101e0610ca1836108ca565b319301358084018094116106bd57610cb8836108ca565b873b1561008c57604051630d34f00f60e31b81526004810187905260248101939093526001600160a01b0316604483015260648201525f81608481838a5af18015610e4857610e31575b50610d0c906108ca565b3110610e2257823b15610e1e57928491604051948592632ef5b5e360e21b8452604484019160048501526040602485015251809152606483019060648160051b850101929185905b828210610dcb575050505092818381819603925af19182610db2575b5050610daf57610d7e61089b565b906001600160e01b0319610d918361111d565b1615159050610da65750630d93a8fd60e31b90565b610daf9061111d565b90565b81610dbc91610718565b610dc757815f610d70565b5080fd5b9295509260019194506020610e0d81926063198b8203018652606060408a51878060a01b038151168452858101518685015201519181604082015201906106f4565b960192019201928693889593610d54565b8480fd5b63abab8fc960e01b8552600485fd5b610e3e9197505f90610718565b5f95610d0c610d02565b6040513d5f823e3d90fd5b633ef2c2cd60e21b5f5260045ffd5b9350506040833d604011610e9d575b81610e7e60409383610718565b8101031261008c57825192831515840361008c5760200151925f610c89565b3d9150610e71565b8251845260209384019390920191600101610ac8565b82356001600160401b03811161008c578201906060828703601f19011261008c5760405190606082018281106001600160401b038211176106d157604052610f0560208401610739565b8252604083013560208301526060830135916001600160401b03831161008c57610f3788602080969581960101610768565b60408201528152019201916109c1565b631022c88d60e21b5f5260045ffd5b5083421115610928565b6282b42960e81b5f5260045ffd5b6101e0810190815160a08201511061110f576102608101516001600160a01b03811615159081611097575b506110895760608101516001600160a01b03161580611074575b8061105e575b80611048575b8061103b575b8061102d575b80611020575b8061100d575b15610fff575190516001600160a01b039091163110610ff4575f90565b63abab8fc960e01b90565b50631ed9081960e31b919050565b5061c1d0604082015160f01c1415610fd7565b5061016081015115610fd1565b506101008101515115610fcb565b5060e08101515115610fc5565b506101808101516001600160a01b031615610fbf565b506101208101516001600160a01b031615610fb9565b5060808101516001600160a01b031615610fb3565b50636c875b4d60e01b919050565b82519091506001600160a01b0316803b6110b08161074d565b906110be6040519283610718565b8082525f6020830180943c51902090604051602081019161ef0160f01b83526bffffffffffffffffffffffff199060601b16602382015260178152611104603782610718565b51902014155f610f99565b5063abab8fc960e01b919050565b80516020909101516001600160e01b031981169291906004821061113f575050565b6001600160e01b031960049290920360031b82901b16169150565b805182101561116e5760209160051b010190565b634e487b7160e01b5f52603260045260245ffd5b60ff811690601f82116111b1576040519161119e604084610718565b6020808452838101919036833783525290565b632cd44ac360e21b5f5260045ffd5b307f00000000000000000000000000000000000000000000000000000000000000006001600160a01b031614806112b3575b1561121b577f000000000000000000000000000000000000000000000000000000000000000090565b60405160208101907f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f82527f000000000000000000000000000000000000000000000000000000000000000060408201527f000000000000000000000000000000000000000000000000000000000000000060608201524660808201523060a082015260a081526112ad60c082610718565b51902090565b507f000000000000000000000000000000000000000000000000000000000000000046146111f256",
}

// Orchestrator is an auto generated Go binding around an Ethereum contract.
type Orchestrator struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *Orchestrator) GetABI() abi.ABI {
	return c.abi
}

// NewOrchestrator creates a new instance of Orchestrator.
func NewOrchestrator() *Orchestrator {
	parsed, err := OrchestratorMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &Orchestrator{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *Orchestrator) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackChargeAndRun is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa5c557f9.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function chargeAndRun((address,bytes,uint256,address,address,uint256,uint256,bytes[],bytes[],address,uint256,bool,address,bytes,bytes,uint256,address,bytes,bytes,address) intent) returns(bytes4 err)
func (orchestrator *Orchestrator) PackChargeAndRun(intent OrchestratorIntent) []byte {
	enc, err := orchestrator.abi.Pack("chargeAndRun", intent)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackChargeAndRun is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa5c557f9.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function chargeAndRun((address,bytes,uint256,address,address,uint256,uint256,bytes[],bytes[],address,uint256,bool,address,bytes,bytes,uint256,address,bytes,bytes,address) intent) returns(bytes4 err)
func (orchestrator *Orchestrator) TryPackChargeAndRun(intent OrchestratorIntent) ([]byte, error) {
	return orchestrator.abi.Pack("chargeAndRun", intent)
}

// UnpackChargeAndRun is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xa5c557f9.
//
// Solidity: function chargeAndRun((address,bytes,uint256,address,address,uint256,uint256,bytes[],bytes[],address,uint256,bool,address,bytes,bytes,uint256,address,bytes,bytes,address) intent) returns(bytes4 err)
func (orchestrator *Orchestrator) UnpackChargeAndRun(data []byte) ([4]byte, error) {
	out, err := orchestrator.abi.Unpack("chargeAndRun", data)
	if err != nil {
		return *new([4]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([4]byte)).(*[4]byte)
	return out0, nil
}

// PackEip712Domain is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x84b0196e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function eip712Domain() view returns(bytes1 fields, string name, string version, uint256 chainId, address verifyingContract, bytes32 salt, uint256[] extensions)
func (orchestrator *Orchestrator) PackEip712Domain() []byte {
	enc, err := orchestrator.abi.Pack("eip712Domain")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackEip712Domain is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x84b0196e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function eip712Domain() view returns(bytes1 fields, string name, string version, uint256 chainId, address verifyingContract, bytes32 salt, uint256[] extensions)
func (orchestrator *Orchestrator) TryPackEip712Domain() ([]byte, error) {
	return orchestrator.abi.Pack("eip712Domain")
}

// OrchestratorEip712DomainOutput serves as a container for the return parameters of contract
// method Eip712Domain.
type OrchestratorEip712DomainOutput struct {
	Fields            [1]byte
	Name              string
	Version           string
	ChainId           *big.Int
	VerifyingContract common.Address
	Salt              [32]byte
	Extensions        []*big.Int
}

// UnpackEip712Domain is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x84b0196e.
//
// Solidity: function eip712Domain() view returns(bytes1 fields, string name, string version, uint256 chainId, address verifyingContract, bytes32 salt, uint256[] extensions)
func (orchestrator *Orchestrator) UnpackEip712Domain(data []byte) (OrchestratorEip712DomainOutput, error) {
	out, err := orchestrator.abi.Unpack("eip712Domain", data)
	outstruct := new(OrchestratorEip712DomainOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Fields = *abi.ConvertType(out[0], new([1]byte)).(*[1]byte)
	outstruct.Name = *abi.ConvertType(out[1], new(string)).(*string)
	outstruct.Version = *abi.ConvertType(out[2], new(string)).(*string)
	outstruct.ChainId = abi.ConvertType(out[3], new(big.Int)).(*big.Int)
	outstruct.VerifyingContract = *abi.ConvertType(out[4], new(common.Address)).(*common.Address)
	outstruct.Salt = *abi.ConvertType(out[5], new([32]byte)).(*[32]byte)
	outstruct.Extensions = *abi.ConvertType(out[6], new([]*big.Int)).(*[]*big.Int)
	return *outstruct, nil
}

// PackExecute is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x09c5eabe.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function execute(bytes encodedIntent) payable returns(bytes4 err)
func (orchestrator *Orchestrator) PackExecute(encodedIntent []byte) []byte {
	enc, err := orchestrator.abi.Pack("execute", encodedIntent)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackExecute is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x09c5eabe.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function execute(bytes encodedIntent) payable returns(bytes4 err)
func (orchestrator *Orchestrator) TryPackExecute(encodedIntent []byte) ([]byte, error) {
	return orchestrator.abi.Pack("execute", encodedIntent)
}

// UnpackExecute is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x09c5eabe.
//
// Solidity: function execute(bytes encodedIntent) payable returns(bytes4 err)
func (orchestrator *Orchestrator) UnpackExecute(data []byte) ([4]byte, error) {
	out, err := orchestrator.abi.Unpack("execute", data)
	if err != nil {
		return *new([4]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([4]byte)).(*[4]byte)
	return out0, nil
}

// OrchestratorEIP712DomainChanged represents a EIP712DomainChanged event raised by the Orchestrator contract.
type OrchestratorEIP712DomainChanged struct {
	Raw *types.Log // Blockchain specific contextual infos
}

const OrchestratorEIP712DomainChangedEventName = "EIP712DomainChanged"

// ContractEventName returns the user-defined event name.
func (OrchestratorEIP712DomainChanged) ContractEventName() string {
	return OrchestratorEIP712DomainChangedEventName
}

// UnpackEIP712DomainChangedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event EIP712DomainChanged()
func (orchestrator *Orchestrator) UnpackEIP712DomainChangedEvent(log *types.Log) (*OrchestratorEIP712DomainChanged, error) {
	event := "EIP712DomainChanged"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != orchestrator.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(OrchestratorEIP712DomainChanged)
	if len(log.Data) > 0 {
		if err := orchestrator.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range orchestrator.abi.Events[event].Inputs {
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

// OrchestratorIntentExecuted represents a IntentExecuted event raised by the Orchestrator contract.
type OrchestratorIntentExecuted struct {
	Eoa         common.Address
	Nonce       *big.Int
	Incremented bool
	Err         [4]byte
	Raw         *types.Log // Blockchain specific contextual infos
}

const OrchestratorIntentExecutedEventName = "IntentExecuted"

// ContractEventName returns the user-defined event name.
func (OrchestratorIntentExecuted) ContractEventName() string {
	return OrchestratorIntentExecutedEventName
}

// UnpackIntentExecutedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event IntentExecuted(address indexed eoa, uint256 indexed nonce, bool incremented, bytes4 err)
func (orchestrator *Orchestrator) UnpackIntentExecutedEvent(log *types.Log) (*OrchestratorIntentExecuted, error) {
	event := "IntentExecuted"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != orchestrator.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(OrchestratorIntentExecuted)
	if len(log.Data) > 0 {
		if err := orchestrator.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range orchestrator.abi.Events[event].Inputs {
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
func (orchestrator *Orchestrator) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], orchestrator.abi.Errors["CallError"].ID.Bytes()[:4]) {
		return orchestrator.UnpackCallErrorError(raw[4:])
	}
	if bytes.Equal(raw[:4], orchestrator.abi.Errors["InsufficientGas"].ID.Bytes()[:4]) {
		return orchestrator.UnpackInsufficientGasError(raw[4:])
	}
	if bytes.Equal(raw[:4], orchestrator.abi.Errors["IntentExpired"].ID.Bytes()[:4]) {
		return orchestrator.UnpackIntentExpiredError(raw[4:])
	}
	if bytes.Equal(raw[:4], orchestrator.abi.Errors["InvalidShortString"].ID.Bytes()[:4]) {
		return orchestrator.UnpackInvalidShortStringError(raw[4:])
	}
	if bytes.Equal(raw[:4], orchestrator.abi.Errors["PaymentError"].ID.Bytes()[:4]) {
		return orchestrator.UnpackPaymentErrorError(raw[4:])
	}
	if bytes.Equal(raw[:4], orchestrator.abi.Errors["Reentrancy"].ID.Bytes()[:4]) {
		return orchestrator.UnpackReentrancyError(raw[4:])
	}
	if bytes.Equal(raw[:4], orchestrator.abi.Errors["StringTooLong"].ID.Bytes()[:4]) {
		return orchestrator.UnpackStringTooLongError(raw[4:])
	}
	if bytes.Equal(raw[:4], orchestrator.abi.Errors["Unauthorized"].ID.Bytes()[:4]) {
		return orchestrator.UnpackUnauthorizedError(raw[4:])
	}
	if bytes.Equal(raw[:4], orchestrator.abi.Errors["UnsupportedAccountImplementation"].ID.Bytes()[:4]) {
		return orchestrator.UnpackUnsupportedAccountImplementationError(raw[4:])
	}
	if bytes.Equal(raw[:4], orchestrator.abi.Errors["UnsupportedIntent"].ID.Bytes()[:4]) {
		return orchestrator.UnpackUnsupportedIntentError(raw[4:])
	}
	if bytes.Equal(raw[:4], orchestrator.abi.Errors["VerificationError"].ID.Bytes()[:4]) {
		return orchestrator.UnpackVerificationErrorError(raw[4:])
	}
	if bytes.Equal(raw[:4], orchestrator.abi.Errors["VerifiedCallError"].ID.Bytes()[:4]) {
		return orchestrator.UnpackVerifiedCallErrorError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// OrchestratorCallError represents a CallError error raised by the Orchestrator contract.
type OrchestratorCallError struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error CallError()
func OrchestratorCallErrorErrorID() common.Hash {
	return common.HexToHash("0x6c9d47e80a4fa6cbcb01a20b7ad55a92768035ccfbadc9a6f3b2ff155f00a025")
}

// UnpackCallErrorError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error CallError()
func (orchestrator *Orchestrator) UnpackCallErrorError(raw []byte) (*OrchestratorCallError, error) {
	out := new(OrchestratorCallError)
	if err := orchestrator.abi.UnpackIntoInterface(out, "CallError", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// OrchestratorInsufficientGas represents a InsufficientGas error raised by the Orchestrator contract.
type OrchestratorInsufficientGas struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InsufficientGas()
func OrchestratorInsufficientGasErrorID() common.Hash {
	return common.HexToHash("0x1c26714c035362f785e44b6773a87881da86705e5698c55bb550907617bb1353")
}

// UnpackInsufficientGasError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InsufficientGas()
func (orchestrator *Orchestrator) UnpackInsufficientGasError(raw []byte) (*OrchestratorInsufficientGas, error) {
	out := new(OrchestratorInsufficientGas)
	if err := orchestrator.abi.UnpackIntoInterface(out, "InsufficientGas", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// OrchestratorIntentExpired represents a IntentExpired error raised by the Orchestrator contract.
type OrchestratorIntentExpired struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error IntentExpired()
func OrchestratorIntentExpiredErrorID() common.Hash {
	return common.HexToHash("0x408b223454cef076a41df4285a2f899fbcf77e6a3aff703ddca85ff9ea5fb8a1")
}

// UnpackIntentExpiredError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error IntentExpired()
func (orchestrator *Orchestrator) UnpackIntentExpiredError(raw []byte) (*OrchestratorIntentExpired, error) {
	out := new(OrchestratorIntentExpired)
	if err := orchestrator.abi.UnpackIntoInterface(out, "IntentExpired", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// OrchestratorInvalidShortString represents a InvalidShortString error raised by the Orchestrator contract.
type OrchestratorInvalidShortString struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidShortString()
func OrchestratorInvalidShortStringErrorID() common.Hash {
	return common.HexToHash("0xb3512b0c6163e5f0bafab72bb631b9d58cd7a731b082f910338aa21c83d5c274")
}

// UnpackInvalidShortStringError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidShortString()
func (orchestrator *Orchestrator) UnpackInvalidShortStringError(raw []byte) (*OrchestratorInvalidShortString, error) {
	out := new(OrchestratorInvalidShortString)
	if err := orchestrator.abi.UnpackIntoInterface(out, "InvalidShortString", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// OrchestratorPaymentError represents a PaymentError error raised by the Orchestrator contract.
type OrchestratorPaymentError struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error PaymentError()
func OrchestratorPaymentErrorErrorID() common.Hash {
	return common.HexToHash("0xabab8fc9002ca0f2a01bae2e9579e201be7bbe6bb441677d85817a93e7625153")
}

// UnpackPaymentErrorError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error PaymentError()
func (orchestrator *Orchestrator) UnpackPaymentErrorError(raw []byte) (*OrchestratorPaymentError, error) {
	out := new(OrchestratorPaymentError)
	if err := orchestrator.abi.UnpackIntoInterface(out, "PaymentError", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// OrchestratorReentrancy represents a Reentrancy error raised by the Orchestrator contract.
type OrchestratorReentrancy struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error Reentrancy()
func OrchestratorReentrancyErrorID() common.Hash {
	return common.HexToHash("0xab143c06c9772d69bbbc9f2fe74acd02f810e93b099f3d1dac8448ac9ae35991")
}

// UnpackReentrancyError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error Reentrancy()
func (orchestrator *Orchestrator) UnpackReentrancyError(raw []byte) (*OrchestratorReentrancy, error) {
	out := new(OrchestratorReentrancy)
	if err := orchestrator.abi.UnpackIntoInterface(out, "Reentrancy", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// OrchestratorStringTooLong represents a StringTooLong error raised by the Orchestrator contract.
type OrchestratorStringTooLong struct {
	Str string
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error StringTooLong(string str)
func OrchestratorStringTooLongErrorID() common.Hash {
	return common.HexToHash("0x305a27a93f8e33b7392df0a0f91d6fc63847395853c45991eec52dbf24d72381")
}

// UnpackStringTooLongError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error StringTooLong(string str)
func (orchestrator *Orchestrator) UnpackStringTooLongError(raw []byte) (*OrchestratorStringTooLong, error) {
	out := new(OrchestratorStringTooLong)
	if err := orchestrator.abi.UnpackIntoInterface(out, "StringTooLong", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// OrchestratorUnauthorized represents a Unauthorized error raised by the Orchestrator contract.
type OrchestratorUnauthorized struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error Unauthorized()
func OrchestratorUnauthorizedErrorID() common.Hash {
	return common.HexToHash("0x82b4290015f7ec7256ca2a6247d3c2a89c4865c0e791456df195f40ad0a81367")
}

// UnpackUnauthorizedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error Unauthorized()
func (orchestrator *Orchestrator) UnpackUnauthorizedError(raw []byte) (*OrchestratorUnauthorized, error) {
	out := new(OrchestratorUnauthorized)
	if err := orchestrator.abi.UnpackIntoInterface(out, "Unauthorized", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// OrchestratorUnsupportedAccountImplementation represents a UnsupportedAccountImplementation error raised by the Orchestrator contract.
type OrchestratorUnsupportedAccountImplementation struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error UnsupportedAccountImplementation()
func OrchestratorUnsupportedAccountImplementationErrorID() common.Hash {
	return common.HexToHash("0x6c875b4dba89c9784d5fddfc422ef7415888b7e6236b22ab6e46577f48878788")
}

// UnpackUnsupportedAccountImplementationError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error UnsupportedAccountImplementation()
func (orchestrator *Orchestrator) UnpackUnsupportedAccountImplementationError(raw []byte) (*OrchestratorUnsupportedAccountImplementation, error) {
	out := new(OrchestratorUnsupportedAccountImplementation)
	if err := orchestrator.abi.UnpackIntoInterface(out, "UnsupportedAccountImplementation", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// OrchestratorUnsupportedIntent represents a UnsupportedIntent error raised by the Orchestrator contract.
type OrchestratorUnsupportedIntent struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error UnsupportedIntent()
func OrchestratorUnsupportedIntentErrorID() common.Hash {
	return common.HexToHash("0xf6c840c804b3b343f84a78425dff09656fd114c449e23445398348ac405c9101")
}

// UnpackUnsupportedIntentError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error UnsupportedIntent()
func (orchestrator *Orchestrator) UnpackUnsupportedIntentError(raw []byte) (*OrchestratorUnsupportedIntent, error) {
	out := new(OrchestratorUnsupportedIntent)
	if err := orchestrator.abi.UnpackIntoInterface(out, "UnsupportedIntent", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// OrchestratorVerificationError represents a VerificationError error raised by the Orchestrator contract.
type OrchestratorVerificationError struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error VerificationError()
func OrchestratorVerificationErrorErrorID() common.Hash {
	return common.HexToHash("0xfbcb0b3457aef6e8e3a9497f59079b7c6ff5130fc888f581bd8167e24d8adfc2")
}

// UnpackVerificationErrorError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error VerificationError()
func (orchestrator *Orchestrator) UnpackVerificationErrorError(raw []byte) (*OrchestratorVerificationError, error) {
	out := new(OrchestratorVerificationError)
	if err := orchestrator.abi.UnpackIntoInterface(out, "VerificationError", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// OrchestratorVerifiedCallError represents a VerifiedCallError error raised by the Orchestrator contract.
type OrchestratorVerifiedCallError struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error VerifiedCallError()
func OrchestratorVerifiedCallErrorErrorID() common.Hash {
	return common.HexToHash("0xad4db22416b46e6b7024f39cde387b9d0965cfcf4473e6b81c26d71e4e4b90d7")
}

// UnpackVerifiedCallErrorError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error VerifiedCallError()
func (orchestrator *Orchestrator) UnpackVerifiedCallErrorError(raw []byte) (*OrchestratorVerifiedCallError, error) {
	out := new(OrchestratorVerifiedCallError)
	if err := orchestrator.abi.UnpackIntoInterface(out, "VerifiedCallError", raw); err != nil {
		return nil, err
	}
	return out, nil
}
