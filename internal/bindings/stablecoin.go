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

// StablecoinMetaData contains all meta data concerning the Stablecoin contract.
var StablecoinMetaData = bind.MetaData{
	ABI: "[{\"inputs\":[{\"internalType\":\"string\",\"name\":\"name_\",\"type\":\"string\"},{\"internalType\":\"string\",\"name\":\"symbol_\",\"type\":\"string\"},{\"internalType\":\"uint8\",\"name\":\"decimals_\",\"type\":\"uint8\"},{\"internalType\":\"address\",\"name\":\"minter_\",\"type\":\"address\"}],\"stateMutability\":\"nonpayable\",\"type\":\"constructor\"},{\"inputs\":[],\"name\":\"AlreadyUsed\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"ECDSAInvalidSignature\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"length\",\"type\":\"uint256\"}],\"name\":\"ECDSAInvalidSignatureLength\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"bytes32\",\"name\":\"s\",\"type\":\"bytes32\"}],\"name\":\"ECDSAInvalidSignatureS\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"spender\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"allowance\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"needed\",\"type\":\"uint256\"}],\"name\":\"ERC20InsufficientAllowance\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"sender\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"balance\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"needed\",\"type\":\"uint256\"}],\"name\":\"ERC20InsufficientBalance\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"approver\",\"type\":\"address\"}],\"name\":\"ERC20InvalidApprover\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"receiver\",\"type\":\"address\"}],\"name\":\"ERC20InvalidReceiver\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"sender\",\"type\":\"address\"}],\"name\":\"ERC20InvalidSender\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"spender\",\"type\":\"address\"}],\"name\":\"ERC20InvalidSpender\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"InvalidShortString\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"NotMinter\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"NotValidNow\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"string\",\"name\":\"str\",\"type\":\"string\"}],\"name\":\"StringTooLong\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"WrongSigner\",\"type\":\"error\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"spender\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"uint256\",\"name\":\"value\",\"type\":\"uint256\"}],\"name\":\"Approval\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"authorizer\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"bytes32\",\"name\":\"nonce\",\"type\":\"bytes32\"}],\"name\":\"AuthorizationUsed\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[],\"name\":\"EIP712DomainChanged\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"from\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"to\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"uint256\",\"name\":\"value\",\"type\":\"uint256\"}],\"name\":\"Transfer\",\"type\":\"event\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"spender\",\"type\":\"address\"}],\"name\":\"allowance\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"spender\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"value\",\"type\":\"uint256\"}],\"name\":\"approve\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"authorizer\",\"type\":\"address\"},{\"internalType\":\"bytes32\",\"name\":\"nonce\",\"type\":\"bytes32\"}],\"name\":\"authorizationState\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"used\",\"type\":\"bool\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"}],\"name\":\"balanceOf\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"decimals\",\"outputs\":[{\"internalType\":\"uint8\",\"name\":\"\",\"type\":\"uint8\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"eip712Domain\",\"outputs\":[{\"internalType\":\"bytes1\",\"name\":\"fields\",\"type\":\"bytes1\"},{\"internalType\":\"string\",\"name\":\"name\",\"type\":\"string\"},{\"internalType\":\"string\",\"name\":\"version\",\"type\":\"string\"},{\"internalType\":\"uint256\",\"name\":\"chainId\",\"type\":\"uint256\"},{\"internalType\":\"address\",\"name\":\"verifyingContract\",\"type\":\"address\"},{\"internalType\":\"bytes32\",\"name\":\"salt\",\"type\":\"bytes32\"},{\"internalType\":\"uint256[]\",\"name\":\"extensions\",\"type\":\"uint256[]\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"to\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"value\",\"type\":\"uint256\"}],\"name\":\"mint\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"name\",\"outputs\":[{\"internalType\":\"string\",\"name\":\"\",\"type\":\"string\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"symbol\",\"outputs\":[{\"internalType\":\"string\",\"name\":\"\",\"type\":\"string\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"totalSupply\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"to\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"value\",\"type\":\"uint256\"}],\"name\":\"transfer\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"from\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"to\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"value\",\"type\":\"uint256\"}],\"name\":\"transferFrom\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"from\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"to\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"value\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"validAfter\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"validBefore\",\"type\":\"uint256\"},{\"internalType\":\"bytes32\",\"name\":\"nonce\",\"type\":\"bytes32\"},{\"internalType\":\"uint8\",\"name\":\"v\",\"type\":\"uint8\"},{\"internalType\":\"bytes32\",\"name\":\"r\",\"type\":\"bytes32\"},{\"internalType\":\"bytes32\",\"name\":\"s\",\"type\":\"bytes32\"}],\"name\":\"transferWithAuthorization\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"}]",
	ID:  "Stablecoin",
	Bin: "0x6101a0806040523461046557611196803803809161001d8285610469565b83398101906080818303126104655780516001600160401b038111610465578261004891830161048c565b602082015190926001600160401b0382116104655761006891830161048c565b60408201519160ff831683036104655760600151926001600160a01b03841684036104655760409384519361009d8686610469565b60018552603160f81b6020860190815283519094906001600160401b03811161036a57600354600181811c9116801561045b575b602082101461034c57601f81116103ed575b50806020601f8211600114610389575f9161037e575b508160011b915f199060031b1c1916176003555b8051906001600160401b03821161036a5760045490600182811c92168015610360575b602083101461034c5781601f8493116102d6575b50602090601f8311600114610270575f92610265575b50508160011b915f199060031b1c1916176004555b60805260a05261017e816104e1565b6101605261018b836104e1565b610180526020815191012091826101205251902080610140524660e05282519060208201927f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f84528483015260608201524660808201523060a082015260a081526101f760c082610469565b51902060c052306101005251610c49908161054d823960805181610664015260a05181610587015260c05181610a65015260e05181610b2201526101005181610a2f01526101205181610ab401526101405181610ada015261016051816104510152610180518161047a0152f35b015190505f8061015a565b60045f9081528281209350601f198516905b8181106102be57509084600195949392106102a6575b505050811b0160045561016f565b01515f1960f88460031b161c191690555f8080610298565b92936020600181928786015181550195019301610282565b828111156101445760045f52909150601f830160051c7f8a35acfbc15ff81a39ae7d344fd709f28e8600b4aa8c65c6b64bfe7fe36bd19b60208510610344575b849392601f0160051c82900391015f5b828110610334575050610144565b5f81830155859450600101610326565b5f9150610316565b634e487b7160e01b5f52602260045260245ffd5b91607f1691610130565b634e487b7160e01b5f52604160045260245ffd5b90508501515f6100f9565b60035f9081528181209250601f198416905b8181106103d5575090836001949392106103bd575b5050811b0160035561010d565b8701515f1960f88460031b161c191690555f806103b0565b9192602060018192868c01518155019401920161039b565b818111156100e35760035f52601f820160051c7fc2575a0e9e593c00f959f8c92f12db2869c3395a3b0502d05e2516446f71f85b60208410610453575b81601f9101920160051c03905f5b8281106104465750506100e3565b5f82820155600101610438565b5f915061042a565b90607f16906100d1565b5f80fd5b601f909101601f19168101906001600160401b0382119082101761036a57604052565b81601f82011215610465578051906001600160401b03821161036a57604051926104c0601f8401601f191660200185610469565b8284526020838301011161046557815f9260208093018386015e8301015290565b601f81511161050c5760208151910151602082106104fd571790565b5f198260200360031b1b161790565b604460209160405192839163305a27a960e01b83528160048401528051918291826024860152018484015e5f828201840152601f01601f19168101030190fdfe6080806040526004361015610012575f80fd5b5f3560e01c90816306fdde031461080657508063095ea7b31461078457806318160ddd1461076757806323b872dd14610688578063313ce5671461064b57806340c10f191461056857806370a082311461053157806384b0196e1461043957806395d89b411461032d578063a9059cbb146102fc578063dd62ed3e146102ac578063e3ee160e146100f85763e94a0102146100ab575f80fd5b346100f45760403660031901126100f4576001600160a01b036100cc6108e2565b165f52600760205260405f206024355f52602052602060ff60405f2054166040519015158152f35b5f80fd5b346100f4576101203660031901126100f4576101126108e2565b61011a6108f8565b60843591604435919060a43560c43560643560ff821682036100f457428110806102a3575b156102945760018060a01b03841696875f52600760205260405f20845f5260205260ff60405f2054166102855787926102189261020f926040519060208201927f7c7c6cdb67a18743f49ec6fa9b35f50d52ed05cbed4cc592e13b44501c1a2267845287604084015260018060a01b038b1660608401528b608084015260a083015260c08201528660e082015260e081526101dc6101008261090e565b5190206101e7610a2c565b906040519161190160f01b8352600283015260228201526101043591604260e4359220610b48565b90929192610bd5565b6001600160a01b0316036102765784610274955f52600760205260405f20825f5260205260405f20600160ff198254161790557f98de503528ee59b575ef0c0a2576a82497bfc029a5685b209e9ec333479b10a55f80a3610944565b005b6353c9973560e11b5f5260045ffd5b6307b8c82160e41b5f5260045ffd5b63d5dcb8b760e01b5f5260045ffd5b5086421061013f565b346100f45760403660031901126100f4576102c56108e2565b6102cd6108f8565b6001600160a01b039182165f908152600160209081526040808320949093168252928352819020549051908152f35b346100f45760403660031901126100f4576103226103186108e2565b6024359033610944565b602060405160018152f35b346100f4575f3660031901126100f4576040515f6004548060011c9060018116801561042f575b60208310811461041b578285529081156103f75750600114610399575b610395836103818185038261090e565b6040519182916020835260208301906108be565b0390f35b91905060045f527f8a35acfbc15ff81a39ae7d344fd709f28e8600b4aa8c65c6b64bfe7fe36bd19b915f905b8082106103dd57509091508101602001610381610371565b9192600181602092548385880101520191019092916103c5565b60ff191660208086019190915291151560051b840190910191506103819050610371565b634e487b7160e01b5f52602260045260245ffd5b91607f1691610354565b346100f4575f3660031901126100f4576104d56104757f00000000000000000000000000000000000000000000000000000000000000006109ee565b61049e7f00000000000000000000000000000000000000000000000000000000000000006109ee565b60206104e3604051926104b1838561090e565b5f84525f368137604051958695600f60f81b875260e08588015260e08701906108be565b9085820360408701526108be565b4660608501523060808501525f60a085015283810360c08501528180845192838152019301915f5b82811061051a57505050500390f35b83518552869550938101939281019260010161050b565b346100f45760203660031901126100f4576001600160a01b036105526108e2565b165f525f602052602060405f2054604051908152f35b346100f45760403660031901126100f4576105816108e2565b602435907f00000000000000000000000000000000000000000000000000000000000000006001600160a01b0316330361063c576001600160a01b031690811561062957600254908082018092116106155760207fddf252ad1be2c89b69c2b068fc378daa952ba7f163c4a11628f55a4df523b3ef915f9360025584845283825260408420818154019055604051908152a3005b634e487b7160e01b5f52601160045260245ffd5b63ec442f0560e01b5f525f60045260245ffd5b633e34a41b60e21b5f5260045ffd5b346100f4575f3660031901126100f457602060405160ff7f0000000000000000000000000000000000000000000000000000000000000000168152f35b346100f45760603660031901126100f4576106a16108e2565b6106a96108f8565b6001600160a01b0382165f818152600160209081526040808320338452909152902054909260443592915f1981106106e7575b506103229350610944565b83811061074c57841561073957331561072657610322945f52600160205260405f2060018060a01b0333165f526020528360405f2091039055846106dc565b634a1406b160e11b5f525f60045260245ffd5b63e602df0560e01b5f525f60045260245ffd5b8390637dc7a0d960e11b5f523360045260245260445260645ffd5b346100f4575f3660031901126100f4576020600254604051908152f35b346100f45760403660031901126100f45761079d6108e2565b602435903315610739576001600160a01b031690811561072657335f52600160205260405f20825f526020528060405f20556040519081527f8c5be1e5ebec7d5bd14f71427d1e84f3dd0314c0f7b2291e5b200ac8c7c3b92560203392a3602060405160018152f35b346100f4575f3660031901126100f4575f6003548060011c906001811680156108b4575b60208310811461041b578285529081156103f7575060011461085657610395836103818185038261090e565b91905060035f527fc2575a0e9e593c00f959f8c92f12db2869c3395a3b0502d05e2516446f71f85b915f905b80821061089a57509091508101602001610381610371565b919260018160209254838588010152019101909291610882565b91607f169161082a565b805180835260209291819084018484015e5f828201840152601f01601f1916010190565b600435906001600160a01b03821682036100f457565b602435906001600160a01b03821682036100f457565b90601f8019910116810190811067ffffffffffffffff82111761093057604052565b634e487b7160e01b5f52604160045260245ffd5b6001600160a01b03169081156109db576001600160a01b031691821561062957815f525f60205260405f20548181106109c257817fddf252ad1be2c89b69c2b068fc378daa952ba7f163c4a11628f55a4df523b3ef92602092855f525f84520360405f2055845f525f825260405f20818154019055604051908152a3565b8263391434e360e21b5f5260045260245260445260645ffd5b634b637e8f60e11b5f525f60045260245ffd5b60ff811690601f8211610a1d5760405191610a0a60408461090e565b6020808452838101919036833783525290565b632cd44ac360e21b5f5260045ffd5b307f00000000000000000000000000000000000000000000000000000000000000006001600160a01b03161480610b1f575b15610a87577f000000000000000000000000000000000000000000000000000000000000000090565b60405160208101907f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f82527f000000000000000000000000000000000000000000000000000000000000000060408201527f000000000000000000000000000000000000000000000000000000000000000060608201524660808201523060a082015260a08152610b1960c08261090e565b51902090565b507f00000000000000000000000000000000000000000000000000000000000000004614610a5e565b91907f7fffffffffffffffffffffffffffffff5d576e7357a4501ddfe92f46681b20a08411610bca579160209360809260ff5f9560405194855216868401526040830152606082015282805260015afa15610bbf575f516001600160a01b03811615610bb557905f905f90565b505f906001905f90565b6040513d5f823e3d90fd5b5050505f9160039190565b6004811015610c355780610be7575050565b60018103610bfe5763f645eedf60e01b5f5260045ffd5b60028103610c19575063fce698f760e01b5f5260045260245ffd5b600314610c235750565b6335e2f38360e21b5f5260045260245ffd5b634e487b7160e01b5f52602160045260245ffd",
}

// Stablecoin is an auto generated Go binding around an Ethereum contract.
type Stablecoin struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *Stablecoin) GetABI() abi.ABI {
	return c.abi
}

// NewStablecoin creates a new instance of Stablecoin.
func NewStablecoin() *Stablecoin {
	parsed, err := StablecoinMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &Stablecoin{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *Stablecoin) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(string name_, string symbol_, uint8 decimals_, address minter_) returns()
func (stablecoin *Stablecoin) PackConstructor(name_ string, symbol_ string, decimals_ uint8, minter_ common.Address) []byte {
	enc, err := stablecoin.abi.Pack("", name_, symbol_, decimals_, minter_)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackAllowance is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdd62ed3e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function allowance(address owner, address spender) view returns(uint256)
func (stablecoin *Stablecoin) PackAllowance(owner common.Address, spender common.Address) []byte {
	enc, err := stablecoin.abi.Pack("allowance", owner, spender)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAllowance is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xdd62ed3e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function allowance(address owner, address spender) view returns(uint256)
func (stablecoin *Stablecoin) TryPackAllowance(owner common.Address, spender common.Address) ([]byte, error) {
	return stablecoin.abi.Pack("allowance", owner, spender)
}

// UnpackAllowance is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xdd62ed3e.
//
// Solidity: function allowance(address owner, address spender) view returns(uint256)
func (stablecoin *Stablecoin) UnpackAllowance(data []byte) (*big.Int, error) {
	out, err := stablecoin.abi.Unpack("allowance", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackApprove is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x095ea7b3.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function approve(address spender, uint256 value) returns(bool)
func (stablecoin *Stablecoin) PackApprove(spender common.Address, value *big.Int) []byte {
	enc, err := stablecoin.abi.Pack("approve", spender, value)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackApprove is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x095ea7b3.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function approve(address spender, uint256 value) returns(bool)
func (stablecoin *Stablecoin) TryPackApprove(spender common.Address, value *big.Int) ([]byte, error) {
	return stablecoin.abi.Pack("approve", spender, value)
}

// UnpackApprove is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x095ea7b3.
//
// Solidity: function approve(address spender, uint256 value) returns(bool)
func (stablecoin *Stablecoin) UnpackApprove(data []byte) (bool, error) {
	out, err := stablecoin.abi.Unpack("approve", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackAuthorizationState is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe94a0102.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function authorizationState(address authorizer, bytes32 nonce) view returns(bool used)
func (stablecoin *Stablecoin) PackAuthorizationState(authorizer common.Address, nonce [32]byte) []byte {
	enc, err := stablecoin.abi.Pack("authorizationState", authorizer, nonce)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAuthorizationState is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe94a0102.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function authorizationState(address authorizer, bytes32 nonce) view returns(bool used)
func (stablecoin *Stablecoin) TryPackAuthorizationState(authorizer common.Address, nonce [32]byte) ([]byte, error) {
	return stablecoin.abi.Pack("authorizationState", authorizer, nonce)
}

// UnpackAuthorizationState is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xe94a0102.
//
// Solidity: function authorizationState(address authorizer, bytes32 nonce) view returns(bool used)
func (stablecoin *Stablecoin) UnpackAuthorizationState(data []byte) (bool, error) {
	out, err := stablecoin.abi.Unpack("authorizationState", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackBalanceOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x70a08231.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function balanceOf(address account) view returns(uint256)
func (stablecoin *Stablecoin) PackBalanceOf(account common.Address) []byte {
	enc, err := stablecoin.abi.Pack("balanceOf", account)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackBalanceOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x70a08231.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function balanceOf(address account) view returns(uint256)
func (stablecoin *Stablecoin) TryPackBalanceOf(account common.Address) ([]byte, error) {
	return stablecoin.abi.Pack("balanceOf", account)
}

// UnpackBalanceOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x70a08231.
//
// Solidity: function balanceOf(address account) view returns(uint256)
func (stablecoin *Stablecoin) UnpackBalanceOf(data []byte) (*big.Int, error) {
	out, err := stablecoin.abi.Unpack("balanceOf", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackDecimals is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x313ce567.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function decimals() view returns(uint8)
func (stablecoin *Stablecoin) PackDecimals() []byte {
	enc, err := stablecoin.abi.Pack("decimals")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackDecimals is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x313ce567.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function decimals() view returns(uint8)
func (stablecoin *Stablecoin) TryPackDecimals() ([]byte, error) {
	return stablecoin.abi.Pack("decimals")
}

// UnpackDecimals is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x313ce567.
//
// Solidity: function decimals() view returns(uint8)
func (stablecoin *Stablecoin) UnpackDecimals(data []byte) (uint8, error) {
	out, err := stablecoin.abi.Unpack("decimals", data)
	if err != nil {
		return *new(uint8), err
	}
	out0 := *abi.ConvertType(out[0], new(uint8)).(*uint8)
	return out0, nil
}

// PackEip712Domain is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x84b0196e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function eip712Domain() view returns(bytes1 fields, string name, string version, uint256 chainId, address verifyingContract, bytes32 salt, uint256[] extensions)
func (stablecoin *Stablecoin) PackEip712Domain() []byte {
	enc, err := stablecoin.abi.Pack("eip712Domain")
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
func (stablecoin *Stablecoin) TryPackEip712Domain() ([]byte, error) {
	return stablecoin.abi.Pack("eip712Domain")
}

// StablecoinEip712DomainOutput serves as a container for the return parameters of contract
// method Eip712Domain.
type StablecoinEip712DomainOutput struct {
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
func (stablecoin *Stablecoin) UnpackEip712Domain(data []byte) (StablecoinEip712DomainOutput, error) {
	out, err := stablecoin.abi.Unpack("eip712Domain", data)
	outstruct := new(StablecoinEip712DomainOutput)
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

// PackMint is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x40c10f19.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function mint(address to, uint256 value) returns()
func (stablecoin *Stablecoin) PackMint(to common.Address, value *big.Int) []byte {
	enc, err := stablecoin.abi.Pack("mint", to, value)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMint is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x40c10f19.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function mint(address to, uint256 value) returns()
func (stablecoin *Stablecoin) TryPackMint(to common.Address, value *big.Int) ([]byte, error) {
	return stablecoin.abi.Pack("mint", to, value)
}

// PackName is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x06fdde03.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function name() view returns(string)
func (stablecoin *Stablecoin) PackName() []byte {
	enc, err := stablecoin.abi.Pack("name")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackName is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x06fdde03.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function name() view returns(string)
func (stablecoin *Stablecoin) TryPackName() ([]byte, error) {
	return stablecoin.abi.Pack("name")
}

// UnpackName is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x06fdde03.
//
// Solidity: function name() view returns(string)
func (stablecoin *Stablecoin) UnpackName(data []byte) (string, error) {
	out, err := stablecoin.abi.Unpack("name", data)
	if err != nil {
		return *new(string), err
	}
	out0 := *abi.ConvertType(out[0], new(string)).(*string)
	return out0, nil
}

// PackSymbol is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x95d89b41.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function symbol() view returns(string)
func (stablecoin *Stablecoin) PackSymbol() []byte {
	enc, err := stablecoin.abi.Pack("symbol")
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
func (stablecoin *Stablecoin) TryPackSymbol() ([]byte, error) {
	return stablecoin.abi.Pack("symbol")
}

// UnpackSymbol is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x95d89b41.
//
// Solidity: function symbol() view returns(string)
func (stablecoin *Stablecoin) UnpackSymbol(data []byte) (string, error) {
	out, err := stablecoin.abi.Unpack("symbol", data)
	if err != nil {
		return *new(string), err
	}
	out0 := *abi.ConvertType(out[0], new(string)).(*string)
	return out0, nil
}

// PackTotalSupply is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x18160ddd.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function totalSupply() view returns(uint256)
func (stablecoin *Stablecoin) PackTotalSupply() []byte {
	enc, err := stablecoin.abi.Pack("totalSupply")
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
func (stablecoin *Stablecoin) TryPackTotalSupply() ([]byte, error) {
	return stablecoin.abi.Pack("totalSupply")
}

// UnpackTotalSupply is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x18160ddd.
//
// Solidity: function totalSupply() view returns(uint256)
func (stablecoin *Stablecoin) UnpackTotalSupply(data []byte) (*big.Int, error) {
	out, err := stablecoin.abi.Unpack("totalSupply", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackTransfer is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa9059cbb.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function transfer(address to, uint256 value) returns(bool)
func (stablecoin *Stablecoin) PackTransfer(to common.Address, value *big.Int) []byte {
	enc, err := stablecoin.abi.Pack("transfer", to, value)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTransfer is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa9059cbb.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function transfer(address to, uint256 value) returns(bool)
func (stablecoin *Stablecoin) TryPackTransfer(to common.Address, value *big.Int) ([]byte, error) {
	return stablecoin.abi.Pack("transfer", to, value)
}

// UnpackTransfer is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xa9059cbb.
//
// Solidity: function transfer(address to, uint256 value) returns(bool)
func (stablecoin *Stablecoin) UnpackTransfer(data []byte) (bool, error) {
	out, err := stablecoin.abi.Unpack("transfer", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackTransferFrom is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x23b872dd.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function transferFrom(address from, address to, uint256 value) returns(bool)
func (stablecoin *Stablecoin) PackTransferFrom(from common.Address, to common.Address, value *big.Int) []byte {
	enc, err := stablecoin.abi.Pack("transferFrom", from, to, value)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTransferFrom is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x23b872dd.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function transferFrom(address from, address to, uint256 value) returns(bool)
func (stablecoin *Stablecoin) TryPackTransferFrom(from common.Address, to common.Address, value *big.Int) ([]byte, error) {
	return stablecoin.abi.Pack("transferFrom", from, to, value)
}

// UnpackTransferFrom is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x23b872dd.
//
// Solidity: function transferFrom(address from, address to, uint256 value) returns(bool)
func (stablecoin *Stablecoin) UnpackTransferFrom(data []byte) (bool, error) {
	out, err := stablecoin.abi.Unpack("transferFrom", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackTransferWithAuthorization is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe3ee160e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function transferWithAuthorization(address from, address to, uint256 value, uint256 validAfter, uint256 validBefore, bytes32 nonce, uint8 v, bytes32 r, bytes32 s) returns()
func (stablecoin *Stablecoin) PackTransferWithAuthorization(from common.Address, to common.Address, value *big.Int, validAfter *big.Int, validBefore *big.Int, nonce [32]byte, v uint8, r [32]byte, s [32]byte) []byte {
	enc, err := stablecoin.abi.Pack("transferWithAuthorization", from, to, value, validAfter, validBefore, nonce, v, r, s)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTransferWithAuthorization is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe3ee160e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function transferWithAuthorization(address from, address to, uint256 value, uint256 validAfter, uint256 validBefore, bytes32 nonce, uint8 v, bytes32 r, bytes32 s) returns()
func (stablecoin *Stablecoin) TryPackTransferWithAuthorization(from common.Address, to common.Address, value *big.Int, validAfter *big.Int, validBefore *big.Int, nonce [32]byte, v uint8, r [32]byte, s [32]byte) ([]byte, error) {
	return stablecoin.abi.Pack("transferWithAuthorization", from, to, value, validAfter, validBefore, nonce, v, r, s)
}

// StablecoinApproval represents a Approval event raised by the Stablecoin contract.
type StablecoinApproval struct {
	Owner   common.Address
	Spender common.Address
	Value   *big.Int
	Raw     *types.Log // Blockchain specific contextual infos
}

const StablecoinApprovalEventName = "Approval"

// ContractEventName returns the user-defined event name.
func (StablecoinApproval) ContractEventName() string {
	return StablecoinApprovalEventName
}

// UnpackApprovalEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Approval(address indexed owner, address indexed spender, uint256 value)
func (stablecoin *Stablecoin) UnpackApprovalEvent(log *types.Log) (*StablecoinApproval, error) {
	event := "Approval"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != stablecoin.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(StablecoinApproval)
	if len(log.Data) > 0 {
		if err := stablecoin.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range stablecoin.abi.Events[event].Inputs {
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

// StablecoinAuthorizationUsed represents a AuthorizationUsed event raised by the Stablecoin contract.
type StablecoinAuthorizationUsed struct {
	Authorizer common.Address
	Nonce      [32]byte
	Raw        *types.Log // Blockchain specific contextual infos
}

const StablecoinAuthorizationUsedEventName = "AuthorizationUsed"

// ContractEventName returns the user-defined event name.
func (StablecoinAuthorizationUsed) ContractEventName() string {
	return StablecoinAuthorizationUsedEventName
}

// UnpackAuthorizationUsedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event AuthorizationUsed(address indexed authorizer, bytes32 indexed nonce)
func (stablecoin *Stablecoin) UnpackAuthorizationUsedEvent(log *types.Log) (*StablecoinAuthorizationUsed, error) {
	event := "AuthorizationUsed"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != stablecoin.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(StablecoinAuthorizationUsed)
	if len(log.Data) > 0 {
		if err := stablecoin.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range stablecoin.abi.Events[event].Inputs {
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

// StablecoinEIP712DomainChanged represents a EIP712DomainChanged event raised by the Stablecoin contract.
type StablecoinEIP712DomainChanged struct {
	Raw *types.Log // Blockchain specific contextual infos
}

const StablecoinEIP712DomainChangedEventName = "EIP712DomainChanged"

// ContractEventName returns the user-defined event name.
func (StablecoinEIP712DomainChanged) ContractEventName() string {
	return StablecoinEIP712DomainChangedEventName
}

// UnpackEIP712DomainChangedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event EIP712DomainChanged()
func (stablecoin *Stablecoin) UnpackEIP712DomainChangedEvent(log *types.Log) (*StablecoinEIP712DomainChanged, error) {
	event := "EIP712DomainChanged"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != stablecoin.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(StablecoinEIP712DomainChanged)
	if len(log.Data) > 0 {
		if err := stablecoin.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range stablecoin.abi.Events[event].Inputs {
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

// StablecoinTransfer represents a Transfer event raised by the Stablecoin contract.
type StablecoinTransfer struct {
	From  common.Address
	To    common.Address
	Value *big.Int
	Raw   *types.Log // Blockchain specific contextual infos
}

const StablecoinTransferEventName = "Transfer"

// ContractEventName returns the user-defined event name.
func (StablecoinTransfer) ContractEventName() string {
	return StablecoinTransferEventName
}

// UnpackTransferEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Transfer(address indexed from, address indexed to, uint256 value)
func (stablecoin *Stablecoin) UnpackTransferEvent(log *types.Log) (*StablecoinTransfer, error) {
	event := "Transfer"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != stablecoin.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(StablecoinTransfer)
	if len(log.Data) > 0 {
		if err := stablecoin.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range stablecoin.abi.Events[event].Inputs {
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
func (stablecoin *Stablecoin) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], stablecoin.abi.Errors["AlreadyUsed"].ID.Bytes()[:4]) {
		return stablecoin.UnpackAlreadyUsedError(raw[4:])
	}
	if bytes.Equal(raw[:4], stablecoin.abi.Errors["ECDSAInvalidSignature"].ID.Bytes()[:4]) {
		return stablecoin.UnpackECDSAInvalidSignatureError(raw[4:])
	}
	if bytes.Equal(raw[:4], stablecoin.abi.Errors["ECDSAInvalidSignatureLength"].ID.Bytes()[:4]) {
		return stablecoin.UnpackECDSAInvalidSignatureLengthError(raw[4:])
	}
	if bytes.Equal(raw[:4], stablecoin.abi.Errors["ECDSAInvalidSignatureS"].ID.Bytes()[:4]) {
		return stablecoin.UnpackECDSAInvalidSignatureSError(raw[4:])
	}
	if bytes.Equal(raw[:4], stablecoin.abi.Errors["ERC20InsufficientAllowance"].ID.Bytes()[:4]) {
		return stablecoin.UnpackERC20InsufficientAllowanceError(raw[4:])
	}
	if bytes.Equal(raw[:4], stablecoin.abi.Errors["ERC20InsufficientBalance"].ID.Bytes()[:4]) {
		return stablecoin.UnpackERC20InsufficientBalanceError(raw[4:])
	}
	if bytes.Equal(raw[:4], stablecoin.abi.Errors["ERC20InvalidApprover"].ID.Bytes()[:4]) {
		return stablecoin.UnpackERC20InvalidApproverError(raw[4:])
	}
	if bytes.Equal(raw[:4], stablecoin.abi.Errors["ERC20InvalidReceiver"].ID.Bytes()[:4]) {
		return stablecoin.UnpackERC20InvalidReceiverError(raw[4:])
	}
	if bytes.Equal(raw[:4], stablecoin.abi.Errors["ERC20InvalidSender"].ID.Bytes()[:4]) {
		return stablecoin.UnpackERC20InvalidSenderError(raw[4:])
	}
	if bytes.Equal(raw[:4], stablecoin.abi.Errors["ERC20InvalidSpender"].ID.Bytes()[:4]) {
		return stablecoin.UnpackERC20InvalidSpenderError(raw[4:])
	}
	if bytes.Equal(raw[:4], stablecoin.abi.Errors["InvalidShortString"].ID.Bytes()[:4]) {
		return stablecoin.UnpackInvalidShortStringError(raw[4:])
	}
	if bytes.Equal(raw[:4], stablecoin.abi.Errors["NotMinter"].ID.Bytes()[:4]) {
		return stablecoin.UnpackNotMinterError(raw[4:])
	}
	if bytes.Equal(raw[:4], stablecoin.abi.Errors["NotValidNow"].ID.Bytes()[:4]) {
		return stablecoin.UnpackNotValidNowError(raw[4:])
	}
	if bytes.Equal(raw[:4], stablecoin.abi.Errors["StringTooLong"].ID.Bytes()[:4]) {
		return stablecoin.UnpackStringTooLongError(raw[4:])
	}
	if bytes.Equal(raw[:4], stablecoin.abi.Errors["WrongSigner"].ID.Bytes()[:4]) {
		return stablecoin.UnpackWrongSignerError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// StablecoinAlreadyUsed represents a AlreadyUsed error raised by the Stablecoin contract.
type StablecoinAlreadyUsed struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error AlreadyUsed()
func StablecoinAlreadyUsedErrorID() common.Hash {
	return common.HexToHash("0x7b8c821069178af45f544bcf6d27972ae49f6a24c2600b209c15948b9fce7cd1")
}

// UnpackAlreadyUsedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error AlreadyUsed()
func (stablecoin *Stablecoin) UnpackAlreadyUsedError(raw []byte) (*StablecoinAlreadyUsed, error) {
	out := new(StablecoinAlreadyUsed)
	if err := stablecoin.abi.UnpackIntoInterface(out, "AlreadyUsed", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// StablecoinECDSAInvalidSignature represents a ECDSAInvalidSignature error raised by the Stablecoin contract.
type StablecoinECDSAInvalidSignature struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ECDSAInvalidSignature()
func StablecoinECDSAInvalidSignatureErrorID() common.Hash {
	return common.HexToHash("0xf645eedf0193584640b6b90cb9477e4c95b98636c148a891d4c0a146dc46e75a")
}

// UnpackECDSAInvalidSignatureError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ECDSAInvalidSignature()
func (stablecoin *Stablecoin) UnpackECDSAInvalidSignatureError(raw []byte) (*StablecoinECDSAInvalidSignature, error) {
	out := new(StablecoinECDSAInvalidSignature)
	if err := stablecoin.abi.UnpackIntoInterface(out, "ECDSAInvalidSignature", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// StablecoinECDSAInvalidSignatureLength represents a ECDSAInvalidSignatureLength error raised by the Stablecoin contract.
type StablecoinECDSAInvalidSignatureLength struct {
	Length *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ECDSAInvalidSignatureLength(uint256 length)
func StablecoinECDSAInvalidSignatureLengthErrorID() common.Hash {
	return common.HexToHash("0xfce698f7e8e5342cd615f641317bc45fe7e1e4a8b0a14dd1383ff8dc9c41917f")
}

// UnpackECDSAInvalidSignatureLengthError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ECDSAInvalidSignatureLength(uint256 length)
func (stablecoin *Stablecoin) UnpackECDSAInvalidSignatureLengthError(raw []byte) (*StablecoinECDSAInvalidSignatureLength, error) {
	out := new(StablecoinECDSAInvalidSignatureLength)
	if err := stablecoin.abi.UnpackIntoInterface(out, "ECDSAInvalidSignatureLength", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// StablecoinECDSAInvalidSignatureS represents a ECDSAInvalidSignatureS error raised by the Stablecoin contract.
type StablecoinECDSAInvalidSignatureS struct {
	S [32]byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ECDSAInvalidSignatureS(bytes32 s)
func StablecoinECDSAInvalidSignatureSErrorID() common.Hash {
	return common.HexToHash("0xd78bce0cccb935155ed6428d1c13e50b7f3550fd2b66b9fe266006fea4a5e1eb")
}

// UnpackECDSAInvalidSignatureSError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ECDSAInvalidSignatureS(bytes32 s)
func (stablecoin *Stablecoin) UnpackECDSAInvalidSignatureSError(raw []byte) (*StablecoinECDSAInvalidSignatureS, error) {
	out := new(StablecoinECDSAInvalidSignatureS)
	if err := stablecoin.abi.UnpackIntoInterface(out, "ECDSAInvalidSignatureS", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// StablecoinERC20InsufficientAllowance represents a ERC20InsufficientAllowance error raised by the Stablecoin contract.
type StablecoinERC20InsufficientAllowance struct {
	Spender   common.Address
	Allowance *big.Int
	Needed    *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC20InsufficientAllowance(address spender, uint256 allowance, uint256 needed)
func StablecoinERC20InsufficientAllowanceErrorID() common.Hash {
	return common.HexToHash("0xfb8f41b23e99d2101d86da76cdfa87dd51c82ed07d3cb62cbc473e469dbc75c3")
}

// UnpackERC20InsufficientAllowanceError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC20InsufficientAllowance(address spender, uint256 allowance, uint256 needed)
func (stablecoin *Stablecoin) UnpackERC20InsufficientAllowanceError(raw []byte) (*StablecoinERC20InsufficientAllowance, error) {
	out := new(StablecoinERC20InsufficientAllowance)
	if err := stablecoin.abi.UnpackIntoInterface(out, "ERC20InsufficientAllowance", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// StablecoinERC20InsufficientBalance represents a ERC20InsufficientBalance error raised by the Stablecoin contract.
type StablecoinERC20InsufficientBalance struct {
	Sender  common.Address
	Balance *big.Int
	Needed  *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC20InsufficientBalance(address sender, uint256 balance, uint256 needed)
func StablecoinERC20InsufficientBalanceErrorID() common.Hash {
	return common.HexToHash("0xe450d38cd8d9f7d95077d567d60ed49c7254716e6ad08fc9872816c97e0ffec6")
}

// UnpackERC20InsufficientBalanceError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC20InsufficientBalance(address sender, uint256 balance, uint256 needed)
func (stablecoin *Stablecoin) UnpackERC20InsufficientBalanceError(raw []byte) (*StablecoinERC20InsufficientBalance, error) {
	out := new(StablecoinERC20InsufficientBalance)
	if err := stablecoin.abi.UnpackIntoInterface(out, "ERC20InsufficientBalance", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// StablecoinERC20InvalidApprover represents a ERC20InvalidApprover error raised by the Stablecoin contract.
type StablecoinERC20InvalidApprover struct {
	Approver common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC20InvalidApprover(address approver)
func StablecoinERC20InvalidApproverErrorID() common.Hash {
	return common.HexToHash("0xe602df05cc75712490294c6c104ab7c17f4030363910a7a2626411c6d3118847")
}

// UnpackERC20InvalidApproverError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC20InvalidApprover(address approver)
func (stablecoin *Stablecoin) UnpackERC20InvalidApproverError(raw []byte) (*StablecoinERC20InvalidApprover, error) {
	out := new(StablecoinERC20InvalidApprover)
	if err := stablecoin.abi.UnpackIntoInterface(out, "ERC20InvalidApprover", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// StablecoinERC20InvalidReceiver represents a ERC20InvalidReceiver error raised by the Stablecoin contract.
type StablecoinERC20InvalidReceiver struct {
	Receiver common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC20InvalidReceiver(address receiver)
func StablecoinERC20InvalidReceiverErrorID() common.Hash {
	return common.HexToHash("0xec442f055133b72f3b2f9f0bb351c406b178527de2040a7d1feb4e058771f613")
}

// UnpackERC20InvalidReceiverError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC20InvalidReceiver(address receiver)
func (stablecoin *Stablecoin) UnpackERC20InvalidReceiverError(raw []byte) (*StablecoinERC20InvalidReceiver, error) {
	out := new(StablecoinERC20InvalidReceiver)
	if err := stablecoin.abi.UnpackIntoInterface(out, "ERC20InvalidReceiver", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// StablecoinERC20InvalidSender represents a ERC20InvalidSender error raised by the Stablecoin contract.
type StablecoinERC20InvalidSender struct {
	Sender common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC20InvalidSender(address sender)
func StablecoinERC20InvalidSenderErrorID() common.Hash {
	return common.HexToHash("0x96c6fd1edd0cd6ef7ff0ecc0facdf53148dc0048b57fe58af65755250a7a96bd")
}

// UnpackERC20InvalidSenderError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC20InvalidSender(address sender)
func (stablecoin *Stablecoin) UnpackERC20InvalidSenderError(raw []byte) (*StablecoinERC20InvalidSender, error) {
	out := new(StablecoinERC20InvalidSender)
	if err := stablecoin.abi.UnpackIntoInterface(out, "ERC20InvalidSender", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// StablecoinERC20InvalidSpender represents a ERC20InvalidSpender error raised by the Stablecoin contract.
type StablecoinERC20InvalidSpender struct {
	Spender common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC20InvalidSpender(address spender)
func StablecoinERC20InvalidSpenderErrorID() common.Hash {
	return common.HexToHash("0x94280d62c347d8d9f4d59a76ea321452406db88df38e0c9da304f58b57b373a2")
}

// UnpackERC20InvalidSpenderError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC20InvalidSpender(address spender)
func (stablecoin *Stablecoin) UnpackERC20InvalidSpenderError(raw []byte) (*StablecoinERC20InvalidSpender, error) {
	out := new(StablecoinERC20InvalidSpender)
	if err := stablecoin.abi.UnpackIntoInterface(out, "ERC20InvalidSpender", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// StablecoinInvalidShortString represents a InvalidShortString error raised by the Stablecoin contract.
type StablecoinInvalidShortString struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidShortString()
func StablecoinInvalidShortStringErrorID() common.Hash {
	return common.HexToHash("0xb3512b0c6163e5f0bafab72bb631b9d58cd7a731b082f910338aa21c83d5c274")
}

// UnpackInvalidShortStringError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidShortString()
func (stablecoin *Stablecoin) UnpackInvalidShortStringError(raw []byte) (*StablecoinInvalidShortString, error) {
	out := new(StablecoinInvalidShortString)
	if err := stablecoin.abi.UnpackIntoInterface(out, "InvalidShortString", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// StablecoinNotMinter represents a NotMinter error raised by the Stablecoin contract.
type StablecoinNotMinter struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotMinter()
func StablecoinNotMinterErrorID() common.Hash {
	return common.HexToHash("0xf8d2906ce84a96639fbeeedc84c13a0873e5d5e48a49a084ea78b44722550223")
}

// UnpackNotMinterError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotMinter()
func (stablecoin *Stablecoin) UnpackNotMinterError(raw []byte) (*StablecoinNotMinter, error) {
	out := new(StablecoinNotMinter)
	if err := stablecoin.abi.UnpackIntoInterface(out, "NotMinter", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// StablecoinNotValidNow represents a NotValidNow error raised by the Stablecoin contract.
type StablecoinNotValidNow struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotValidNow()
func StablecoinNotValidNowErrorID() common.Hash {
	return common.HexToHash("0xd5dcb8b75701f434112c670f31a9e6f069f695a1e787df1e21f666a01b655579")
}

// UnpackNotValidNowError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotValidNow()
func (stablecoin *Stablecoin) UnpackNotValidNowError(raw []byte) (*StablecoinNotValidNow, error) {
	out := new(StablecoinNotValidNow)
	if err := stablecoin.abi.UnpackIntoInterface(out, "NotValidNow", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// StablecoinStringTooLong represents a StringTooLong error raised by the Stablecoin contract.
type StablecoinStringTooLong struct {
	Str string
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error StringTooLong(string str)
func StablecoinStringTooLongErrorID() common.Hash {
	return common.HexToHash("0x305a27a93f8e33b7392df0a0f91d6fc63847395853c45991eec52dbf24d72381")
}

// UnpackStringTooLongError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error StringTooLong(string str)
func (stablecoin *Stablecoin) UnpackStringTooLongError(raw []byte) (*StablecoinStringTooLong, error) {
	out := new(StablecoinStringTooLong)
	if err := stablecoin.abi.UnpackIntoInterface(out, "StringTooLong", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// StablecoinWrongSigner represents a WrongSigner error raised by the Stablecoin contract.
type StablecoinWrongSigner struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WrongSigner()
func StablecoinWrongSignerErrorID() common.Hash {
	return common.HexToHash("0xa7932e6aada72effcdc0289c8eb5741bae8c70968f5d6c6ab8df648257fb7b89")
}

// UnpackWrongSignerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WrongSigner()
func (stablecoin *Stablecoin) UnpackWrongSignerError(raw []byte) (*StablecoinWrongSigner, error) {
	out := new(StablecoinWrongSigner)
	if err := stablecoin.abi.UnpackIntoInterface(out, "WrongSigner", raw); err != nil {
		return nil, err
	}
	return out, nil
}
