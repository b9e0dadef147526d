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

// PancakeQuoterSwap is an auto generated low-level Go binding around an user-defined struct.
type PancakeQuoterSwap struct {
	TokenIn           common.Address
	TokenOut          common.Address
	AmountIn          *big.Int
	Fee               *big.Int
	SqrtPriceLimitX96 *big.Int
}

// PancakeQuoterMetaData contains all meta data concerning the PancakeQuoter contract.
var PancakeQuoterMetaData = bind.MetaData{
	ABI: "[{\"inputs\":[{\"internalType\":\"contractPancakeFactory\",\"name\":\"factory\",\"type\":\"address\"}],\"stateMutability\":\"nonpayable\",\"type\":\"constructor\"},{\"inputs\":[{\"components\":[{\"internalType\":\"address\",\"name\":\"tokenIn\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"tokenOut\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"amountIn\",\"type\":\"uint256\"},{\"internalType\":\"uint24\",\"name\":\"fee\",\"type\":\"uint24\"},{\"internalType\":\"uint160\",\"name\":\"sqrtPriceLimitX96\",\"type\":\"uint160\"}],\"internalType\":\"structPancakeQuoter.Swap\",\"name\":\"swap\",\"type\":\"tuple\"}],\"name\":\"quoteExactInputSingle\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"amountOut\",\"type\":\"uint256\"},{\"internalType\":\"uint160\",\"name\":\"sqrtPriceX96After\",\"type\":\"uint160\"},{\"internalType\":\"uint32\",\"name\":\"ticksCrossed\",\"type\":\"uint32\"},{\"internalType\":\"uint256\",\"name\":\"gasEstimate\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"}]",
	ID:  "PancakeQuoter",
	Bin: "0x60a034606557601f6107bf38819003918201601f19168301916001600160401b03831184841017606957808492602094604052833981010312606557516001600160a01b0381168103606557608052604051610741908161007e82396080518160890152f35b5f80fd5b634e487b7160e01b5f52604160045260245ffdfe6080806040526004361015610012575f80fd5b5f3560e01c63c6a5026a14610025575f80fd5b3461037a5760a036600319011261037a5762ffffff61004261046a565b61004a610480565b610052610496565b630b4c774160e11b85526001600160a01b0392831660048601529082166024850152919091166044830152602090829060649082907f0000000000000000000000000000000000000000000000000000000000000000165afa908115610386575f91610428575b50604051633850c7bd60e01b8152906001600160a01b031660e082600481845afa918215610386575f92610391575b50604051630d34328160e11b8152916001600160a01b031690602090839060049082905afa918215610386575f9261033e575b506001600160801b038216801592831580610333575b156102fb5762ffffff610142610496565b16620f424003620f4240811161024c5761015e90604435610527565b9061016761046a565b6001600160a01b03610177610480565b166001600160a01b0390911610156102605760601b600160601b600160e01b031693600160601b83860414171561024c578281029080820484149015171561024c576101c390846104fa565b906101cf8284866106a3565b918015610238576101ee6102159361020f9286608098091515906104fa565b6001600160a01b036101fe610507565b1690818082119118021880946104ed565b90610656565b905b60405191825260018060a01b031660208201525f60408201525f6060820152f35b634e487b7160e01b5f52601260045260245ffd5b634e487b7160e01b5f52601160045260245ffd5b92939061027083610276926105ae565b856104fa565b6001600160a01b03610286610507565b166102ee576001600160a01b035b6001600160a01b031681811891811191909102189260601b600160601b600160e01b031691600160601b90830414171561024c57826102e3836102e8936102dd608097836104ed565b906106a3565b61051d565b90610217565b6102f6610507565b610294565b60405162461bcd60e51b815260206004820152601060248201526f2ab732bc3832b1ba32b21032b93937b960811b6044820152606490fd5b506044351515610131565b9091506020813d60201161037e575b8161035a602093836104a8565b8101031261037a57516001600160801b038116810361037a57905f61011b565b5f80fd5b3d915061034d565b6040513d5f823e3d90fd5b915060e0823d60e011610420575b816103ac60e093836104a8565b8101031261037a578151916001600160a01b038316830361037a5760208101518060020b0361037a576103e1604082016104de565b506103ee606082016104de565b506103fb608082016104de565b5060a081015163ffffffff81160361037a5760c001518015150361037a5760206100e8565b3d915061039f565b90506020813d602011610462575b81610443602093836104a8565b8101031261037a57516001600160a01b038116810361037a575f6100b9565b3d9150610436565b6004356001600160a01b038116810361037a5790565b6024356001600160a01b038116810361037a5790565b60643562ffffff8116810361037a5790565b90601f8019910116810190811067ffffffffffffffff8211176104ca57604052565b634e487b7160e01b5f52604160045260245ffd5b519061ffff8216820361037a57565b9190820391821161024c57565b9190820180921161024c57565b6084356001600160a01b038116810361037a5790565b8115610238570490565b9091905f905f1984820990848102928380841093039280840393146105a05782620f4240111561058e57507fde8f6cefed634549b62c77574f722e1ac57e23f24d8fd5cb790fb65668c261399394620f4240910990828211900360fa1b910360061c170290565b634e487b71905260116020526024601cfd5b505050620f42409192500490565b5f19600160601b8209918160601b91828085109403938085039414610647578382111561062f578190600160601b9009815f0382168092046002816003021880820260020302808202600203028082026002030280820260020302808202600203028091026002030293600183805f03040190848311900302920304170290565b50634e487b715f52156003026011186020526024601cfd5b5090610653925061051d565b90565b5f91905f19828209918082029384808510940393808503941461069957600160601b84101561058e5750600160601b910990828211900360a01b910360601c1790565b5050505060601c90565b90915f198383099280830292838086109503948086039514610734578483111561071c5790829109815f0382168092046002816003021880820260020302808202600203028082026002030280820260020302808202600203028091026002030293600183805f03040190848311900302920304170290565b82634e487b715f52156003026011186020526024601cfd5b505090610653925061051d56",
}

// PancakeQuoter is an auto generated Go binding around an Ethereum contract.
type PancakeQuoter struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *PancakeQuoter) GetABI() abi.ABI {
	return c.abi
}

// NewPancakeQuoter creates a new instance of PancakeQuoter.
func NewPancakeQuoter() *PancakeQuoter {
	parsed, err := PancakeQuoterMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &PancakeQuoter{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *PancakeQuoter) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address factory) returns()
func (pancakeQuoter *PancakeQuoter) PackConstructor(factory common.Address) []byte {
	enc, err := pancakeQuoter.abi.Pack("", factory)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackQuoteExactInputSingle is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc6a5026a.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function quoteExactInputSingle((address,address,uint256,uint24,uint160) swap) view returns(uint256 amountOut, uint160 sqrtPriceX96After, uint32 ticksCrossed, uint256 gasEstimate)
func (pancakeQuoter *PancakeQuoter) PackQuoteExactInputSingle(swap PancakeQuoterSwap) []byte {
	enc, err := pancakeQuoter.abi.Pack("quoteExactInputSingle", swap)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackQuoteExactInputSingle is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc6a5026a.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function quoteExactInputSingle((address,address,uint256,uint24,uint160) swap) view returns(uint256 amountOut, uint160 sqrtPriceX96After, uint32 ticksCrossed, uint256 gasEstimate)
func (pancakeQuoter *PancakeQuoter) TryPackQuoteExactInputSingle(swap PancakeQuoterSwap) ([]byte, error) {
	return pancakeQuoter.abi.Pack("quoteExactInputSingle", swap)
}

// PancakeQuoterQuoteExactInputSingleOutput serves as a container for the return parameters of contract
// method QuoteExactInputSingle.
type PancakeQuoterQuoteExactInputSingleOutput struct {
	AmountOut         *big.Int
	SqrtPriceX96After *big.Int
	TicksCrossed      uint32
	GasEstimate       *big.Int
}

// UnpackQuoteExactInputSingle is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xc6a5026a.
//
// Solidity: function quoteExactInputSingle((address,address,uint256,uint24,uint160) swap) view returns(uint256 amountOut, uint160 sqrtPriceX96After, uint32 ticksCrossed, uint256 gasEstimate)
func (pancakeQuoter *PancakeQuoter) UnpackQuoteExactInputSingle(data []byte) (PancakeQuoterQuoteExactInputSingleOutput, error) {
	out, err := pancakeQuoter.abi.Unpack("quoteExactInputSingle", data)
	outstruct := new(PancakeQuoterQuoteExactInputSingleOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.AmountOut = abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	outstruct.SqrtPriceX96After = abi.ConvertType(out[1], new(big.Int)).(*big.Int)
	outstruct.TicksCrossed = *abi.ConvertType(out[2], new(uint32)).(*uint32)
	outstruct.GasEstimate = abi.ConvertType(out[3], new(big.Int)).(*big.Int)
	return *outstruct, nil
}
