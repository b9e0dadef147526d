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

// IdentityMetadataEntry is an auto generated low-level Go binding around an user-defined struct.
type IdentityMetadataEntry struct {
	MetadataKey   string
	MetadataValue []byte
}

// IdentityMetaData contains all meta data concerning the Identity contract.
var IdentityMetaData = bind.MetaData{
	ABI: "[{\"inputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"constructor\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"sender\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"},{\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"}],\"name\":\"ERC721IncorrectOwner\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"operator\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"}],\"name\":\"ERC721InsufficientApproval\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"approver\",\"type\":\"address\"}],\"name\":\"ERC721InvalidApprover\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"operator\",\"type\":\"address\"}],\"name\":\"ERC721InvalidOperator\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"}],\"name\":\"ERC721InvalidOwner\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"receiver\",\"type\":\"address\"}],\"name\":\"ERC721InvalidReceiver\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"sender\",\"type\":\"address\"}],\"name\":\"ERC721InvalidSender\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"}],\"name\":\"ERC721NonexistentToken\",\"type\":\"error\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"approved\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"}],\"name\":\"Approval\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"operator\",\"type\":\"address\"},{\"indexed\":false,\"internalType\":\"bool\",\"name\":\"approved\",\"type\":\"bool\"}],\"name\":\"ApprovalForAll\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":false,\"internalType\":\"uint256\",\"name\":\"_fromTokenId\",\"type\":\"uint256\"},{\"indexed\":false,\"internalType\":\"uint256\",\"name\":\"_toTokenId\",\"type\":\"uint256\"}],\"name\":\"BatchMetadataUpdate\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"},{\"indexed\":true,\"internalType\":\"string\",\"name\":\"indexedMetadataKey\",\"type\":\"string\"},{\"indexed\":false,\"internalType\":\"string\",\"name\":\"metadataKey\",\"type\":\"string\"},{\"indexed\":false,\"internalType\":\"bytes\",\"name\":\"metadataValue\",\"type\":\"bytes\"}],\"name\":\"MetadataSet\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":false,\"internalType\":\"uint256\",\"name\":\"_tokenId\",\"type\":\"uint256\"}],\"name\":\"MetadataUpdate\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"},{\"indexed\":false,\"internalType\":\"string\",\"name\":\"agentURI\",\"type\":\"string\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"}],\"name\":\"Registered\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"from\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"to\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"}],\"name\":\"Transfer\",\"type\":\"event\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"},{\"indexed\":false,\"internalType\":\"string\",\"name\":\"newURI\",\"type\":\"string\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"updatedBy\",\"type\":\"address\"}],\"name\":\"URIUpdated\",\"type\":\"event\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"to\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"}],\"name\":\"approve\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"}],\"name\":\"balanceOf\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"eip712Domain\",\"outputs\":[{\"internalType\":\"bytes1\",\"name\":\"fields\",\"type\":\"bytes1\"},{\"internalType\":\"string\",\"name\":\"name\",\"type\":\"string\"},{\"internalType\":\"string\",\"name\":\"version\",\"type\":\"string\"},{\"internalType\":\"uint256\",\"name\":\"chainId\",\"type\":\"uint256\"},{\"internalType\":\"address\",\"name\":\"verifyingContract\",\"type\":\"address\"},{\"internalType\":\"bytes32\",\"name\":\"salt\",\"type\":\"bytes32\"},{\"internalType\":\"uint256[]\",\"name\":\"extensions\",\"type\":\"uint256[]\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"}],\"name\":\"getAgentWallet\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"}],\"name\":\"getApproved\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"},{\"internalType\":\"string\",\"name\":\"metadataKey\",\"type\":\"string\"}],\"name\":\"getMetadata\",\"outputs\":[{\"internalType\":\"bytes\",\"name\":\"\",\"type\":\"bytes\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"getVersion\",\"outputs\":[{\"internalType\":\"string\",\"name\":\"\",\"type\":\"string\"}],\"stateMutability\":\"pure\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"operator\",\"type\":\"address\"}],\"name\":\"isApprovedForAll\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"spender\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"}],\"name\":\"isAuthorizedOrOwner\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"name\",\"outputs\":[{\"internalType\":\"string\",\"name\":\"\",\"type\":\"string\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"}],\"name\":\"ownerOf\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"register\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"}],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"string\",\"name\":\"agentURI\",\"type\":\"string\"},{\"components\":[{\"internalType\":\"string\",\"name\":\"metadataKey\",\"type\":\"string\"},{\"internalType\":\"bytes\",\"name\":\"metadataValue\",\"type\":\"bytes\"}],\"internalType\":\"structIdentity.MetadataEntry[]\",\"name\":\"metadata\",\"type\":\"tuple[]\"}],\"name\":\"register\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"}],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"string\",\"name\":\"agentURI\",\"type\":\"string\"}],\"name\":\"register\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"}],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"from\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"to\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"}],\"name\":\"safeTransferFrom\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"from\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"to\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"},{\"internalType\":\"bytes\",\"name\":\"data\",\"type\":\"bytes\"}],\"name\":\"safeTransferFrom\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"},{\"internalType\":\"string\",\"name\":\"newURI\",\"type\":\"string\"}],\"name\":\"setAgentURI\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"},{\"internalType\":\"address\",\"name\":\"newWallet\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"deadline\",\"type\":\"uint256\"},{\"internalType\":\"bytes\",\"name\":\"signature\",\"type\":\"bytes\"}],\"name\":\"setAgentWallet\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"operator\",\"type\":\"address\"},{\"internalType\":\"bool\",\"name\":\"approved\",\"type\":\"bool\"}],\"name\":\"setApprovalForAll\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"},{\"internalType\":\"string\",\"name\":\"metadataKey\",\"type\":\"string\"},{\"internalType\":\"bytes\",\"name\":\"metadataValue\",\"type\":\"bytes\"}],\"name\":\"setMetadata\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"bytes4\",\"name\":\"interfaceId\",\"type\":\"bytes4\"}],\"name\":\"supportsInterface\",\"outputs\":[{\"internalType\":\"bool\",\"name\":\"\",\"type\":\"bool\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"symbol\",\"outputs\":[{\"internalType\":\"string\",\"name\":\"\",\"type\":\"string\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"}],\"name\":\"tokenURI\",\"outputs\":[{\"internalType\":\"string\",\"name\":\"\",\"type\":\"string\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"from\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"to\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"}],\"name\":\"transferFrom\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"agentId\",\"type\":\"uint256\"}],\"name\":\"unsetAgentWallet\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"}]",
	ID:  "Identity",
	Bin: "0x6080604052346102d5576100116102d9565b6100196102d9565b81516001600160401b0381116101e0575f54600181811c911680156102cb575b60208210146101c257601f811161025e575b50602092601f82116001146101ff57928192935f926101f4575b50508160011b915f199060031b1c1916175f555b80516001600160401b0381116101e057600154600181811c911680156101d6575b60208210146101c257601f8111610154575b50602091601f82116001146100f4579181925f926100e9575b50508160011b915f199060031b1c1916176001555b604051611d1690816102fc8239f35b015190505f806100c5565b601f1982169260015f52805f20915f5b85811061013c57508360019510610124575b505050811b016001556100da565b01515f1960f88460031b161c191690555f8080610116565b91926020600181928685015181550194019201610104565b818111156100ac5760015f52601f820160051c7fb10e2d527612073b26eecdfd717e6a320cf44b4afac2b0732d9fcbe2b7fa0cf6602084106101ba575b81601f9101920160051c03905f5b8281106101ad5750506100ac565b5f8282015560010161019f565b5f9150610191565b634e487b7160e01b5f52602260045260245ffd5b90607f169061009a565b634e487b7160e01b5f52604160045260245ffd5b015190505f80610065565b601f198216935f8052805f20915f5b868110610246575083600195961061022e575b505050811b015f55610079565b01515f1960f88460031b161c191690555f8080610221565b9192602060018192868501518155019401920161020e565b8181111561004b575f8052601f820160051c7f290decd9548b62a8d60345a988386fc84ba6bc95484008f6362f93160ef3e563602084106102c3575b81601f9101920160051c03905f5b8281106102b657505061004b565b5f828201556001016102a8565b5f915061029a565b90607f1690610039565b5f80fd5b60405190602082016001600160401b038111838210176101e0576040525f825256fe6080806040526004361015610012575f80fd5b5f3560e01c90816233950914610d1f5750806301ffc9a714610c9757806306fdde0314610c48578063081812fc14610c0c578063095ea7b314610b225780630af28bd314610ab15780630d8e6e2c14610a6a5780631aa3a00814610a3757806323b872dd14610a205780632d1ef5ae146106e55780633fddcf19146106b857806342842e0e14610689578063466648da146106145780636352211e146105e457806370a082311461059357806384b0196e146104dd5780638ea42286146103e857806395d89b41146103a1578063a22cb465146102ed578063b88d4fde14610280578063c87b56dd14610261578063cb4799f21461022f578063d95e72be146101f5578063e985e9c51461019e5763f2c298be1461012e575f80fd5b3461019a57602036600319011261019a576004356001600160401b03811161019a5761018c6101926101666020933690600401610d9d565b92906101706114e9565b9361018561017f368385610e87565b866113c2565b3691610e87565b826117a5565b604051908152f35b5f80fd5b3461019a57604036600319011261019a576101b7610d71565b6101bf610d87565b9060018060a01b03165f52600560205260405f209060018060a01b03165f52602052602060ff60405f2054166040519015158152f35b3461019a57604036600319011261019a576020610225610213610d71565b6024359061022082611330565b611ba9565b6040519015158152f35b3461019a5761025d61024961024336610dca565b916112cb565b604051918291602083526020830190610d4d565b0390f35b3461019a57602036600319011261019a5761025d61024960043561114e565b3461019a57608036600319011261019a57610299610d71565b6102a1610d87565b90604435606435926001600160401b03841161019a573660238501121561019a576102d96102eb943690602481600401359101610e87565b926102e5838383610f1a565b33611a0b565b005b3461019a57604036600319011261019a57610306610d71565b6024359081151580920361019a57331561038e576001600160a01b031690811561037b57335f52600560205260405f20825f5260205260405f2060ff1981541660ff83161790556040519081527f17307eab39ab6107e8899845ad3d59bd9653f200f220920489ca2b5937696c3160203392a3005b50630b61174360e31b5f5260045260245ffd5b63a9fbf51f60e01b5f525f60045260245ffd5b3461019a575f36600319011261019a5761025d6040516103c2604082610e37565b60058152641051d1539560da1b6020820152604051918291602083526020830190610d4d565b3461019a57604036600319011261019a576004356001600160401b03811161019a57610418903690600401610d9d565b906024356001600160401b03811161019a573660238201121561019a578060040135916001600160401b03831161019a576024820191602436918560051b01011161019a576104816104879161046c6114e9565b9561018561047b368385610e87565b886113c2565b846117a5565b5f5b82811061049b57602084604051908152f35b806104d76104b56104af60019487876110e6565b8061111c565b906104ce6104c48589896110e6565b602081019061111c565b9290918961187e565b01610489565b3461019a575f36600319011261019a576105376104f861108c565b6105006110c7565b6020610545604051926105138385610e37565b5f84525f368137604051958695600f60f81b875260e08588015260e0870190610d4d565b908582036040870152610d4d565b4660608501523060808501525f60a085015283810360c08501528180845192838152019301915f5b82811061057c57505050500390f35b83518552869550938101939281019260010161056d565b3461019a57602036600319011261019a576001600160a01b036105b4610d71565b1680156105d1575f526003602052602060405f2054604051908152f35b6322718ad960e21b5f525f60045260245ffd5b3461019a57602036600319011261019a576020610602600435611330565b6040516001600160a01b039091168152f35b3461019a57606036600319011261019a576004356024356001600160401b03811161019a57610647903690600401610d9d565b91604435926001600160401b03841161019a5761066b6102eb943690600401610d9d565b93909261068461067f823361022082611330565b610ebd565b61187e565b3461019a576102eb61069a36610dfd565b90604051926106aa602085610e37565b5f84526102e5838383610f1a565b3461019a57602036600319011261019a576102eb6004356106e061067f823361022082611330565b611837565b3461019a57608036600319011261019a57600435610701610d87565b906044356064356001600160401b03811161019a57610724903690600401610d9d565b61073561067f853361022082611330565b61073e84611330565b6001600160a01b0386169384156109ee578042116109bf5761012c42018042116109ab5781116109735760429161077361108c565b602081519101206107826110c7565b602081519101206040519060208201927f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f8452604083015260608201524660808201523060a082015260a081526107da60c082610e37565b519020916040519060208201927f678b53cd718d595370ab070ebf48edfdcd834beac116bf23e625fc7f4d5b7d32845289604084015288606084015260018060a01b0316608083015260a082015260a0815261083760c082610e37565b5190206040519161190160f01b83526002830152602282015220908361085e828585611c34565b50506001600160a01b031614928315610917575b505050156108dd57815f52600860205260405f20906001600160601b0360a01b8254161790555f516020611cf65f395f51905f526108ae61173b565b6108c86108c26108bc61173b565b95611b66565b91611764565b936108d860405192839283611780565b0390a3005b60405162461bcd60e51b8152602060048201526012602482015271696e76616c69642077616c6c65742073696760701b6044820152606490fd5b60209350815f939260649260405194630b135d3f60e11b8652600486015260406024860152816044860152838501378281018201849052601f01601f19160190865afa630b135d3f60e11b5f5114601f3d111616848080610872565b60405162461bcd60e51b815260206004820152601060248201526f3232b0b23634b732903a37b7903330b960811b6044820152606490fd5b634e487b7160e01b5f52601160045260245ffd5b60405162461bcd60e51b8152602060048201526007602482015266195e1c1a5c995960ca1b6044820152606490fd5b60405162461bcd60e51b815260206004820152600a602482015269189859081dd85b1b195d60b21b6044820152606490fd5b3461019a576102eb610a3136610dfd565b91610f1a565b3461019a575f36600319011261019a576020610a516114e9565b610192604051610a618482610e37565b5f8152826117a5565b3461019a575f36600319011261019a5761025d604051610a8b604082610e37565b60058152640322e302e360dc1b6020820152604051918291602083526020830190610d4d565b3461019a577f3a2c7fffc2cba7582c690e3b82c453ea02a308326a98a3ad7576c606336409fb6108d8610ae336610dca565b93919290610af861067f853361022082611330565b610b0c610b06368784610e87565b856113c2565b6040519182916020835233966020840191610efa565b3461019a57604036600319011261019a57610b3b610d71565b602435610b4781611330565b33151580610bf9575b80610bcc575b610bb95781906001600160a01b0384811691167f8c5be1e5ebec7d5bd14f71427d1e84f3dd0314c0f7b2291e5b200ac8c7c3b9255f80a45f90815260046020526040902080546001600160a01b0319166001600160a01b03909216919091179055005b63a9fbf51f60e01b5f523360045260245ffd5b506001600160a01b0381165f90815260056020908152604080832033845290915290205460ff1615610b56565b506001600160a01b038116331415610b50565b3461019a57602036600319011261019a57600435610c2981611330565b505f526004602052602060018060a01b0360405f205416604051908152f35b3461019a575f36600319011261019a5761025d604051610c69604082610e37565b600d81526c4167656e744964656e7469747960981b6020820152604051918291602083526020830190610d4d565b3461019a57602036600319011261019a5760043563ffffffff60e01b811680910361019a57602090632483248360e11b8114908115610cdc575b506040519015158152f35b6380ac58cd60e01b811491508115610d0e575b8115610cfd575b5082610cd1565b6301ffc9a760e01b14905082610cf6565b635b5e139f60e01b81149150610cef565b3461019a57602036600319011261019a576020906004355f526008825260018060a01b0360405f2054168152f35b805180835260209291819084018484015e5f828201840152601f01601f1916010190565b600435906001600160a01b038216820361019a57565b602435906001600160a01b038216820361019a57565b9181601f8401121561019a578235916001600160401b03831161019a576020838186019501011161019a57565b90604060031983011261019a5760043591602435906001600160401b03821161019a57610df991600401610d9d565b9091565b606090600319011261019a576004356001600160a01b038116810361019a57906024356001600160a01b038116810361019a579060443590565b90601f801991011681019081106001600160401b03821117610e5857604052565b634e487b7160e01b5f52604160045260245ffd5b6001600160401b038111610e5857601f01601f191660200190565b929192610e9382610e6c565b91610ea16040519384610e37565b82948184528183011161019a578281602093845f960137010152565b15610ec457565b60405162461bcd60e51b815260206004820152600e60248201526d139bdd08185d5d1a1bdc9a5e995960921b6044820152606490fd5b908060209392818452848401375f828201840152601f01601f1916010190565b6001600160a01b0390911691908215611079575f828152600260205260409020546001600160a01b031661106b575b5f828152600260205260409020546001600160a01b031692829033611025575b84610ff2575b805f52600360205260405f2060018154019055815f52600260205260405f20816001600160601b0360a01b825416179055847fddf252ad1be2c89b69c2b068fc378daa952ba7f163c4a11628f55a4df523b3ef5f80a46001600160a01b0316808303610fda57505050565b6364283d7b60e01b5f5260045260245260445260645ffd5b5f82815260046020526040902080546001600160a01b0319169055845f52600360205260405f205f198154019055610f6f565b90611031903386611ba9565b1561103d578290610f69565b828461105557637e27328960e01b5f5260045260245ffd5b63177e802f60e01b5f523360045260245260445ffd5b61107482611837565b610f49565b633250574960e11b5f525f60045260245ffd5b6040519061109b604083610e37565b601782527f455243383030344964656e7469747952656769737472790000000000000000006020830152565b604051906110d6604083610e37565b60018252603160f81b6020830152565b91908110156111085760051b81013590603e198136030182121561019a570190565b634e487b7160e01b5f52603260045260245ffd5b903590601e198136030182121561019a57018035906001600160401b03821161019a5760200191813603831361019a57565b61115781611330565b506020906040516111688382610e37565b5f8152815f526006835261118861118f60405f206040519283809261124a565b0382610e37565b81511561120b57808491516111cd575050506111aa90611330565b505f6040516111b98382610e37565b526111c76040519182610e37565b5f815290565b611208935081906040519584879551918291018487015e8401908282015f8152815193849201905e01015f815203601f198101835282610e37565b90565b9250505090565b90600182811c92168015611240575b602083101461122c57565b634e487b7160e01b5f52602260045260245ffd5b91607f1691611221565b5f929181549161125983611212565b80835292600181169081156112ae575060011461127557505050565b5f9081526020812093945091925b838310611294575060209250010190565b600181602092949394548385870101520191019190611283565b915050602093945060ff929192191683830152151560051b010190565b91906112d78282611b41565b61130e5790602061120892611188945f526009825260405f208360405194859384378201908152030190206040519283809261124a565b50505f90815260086020526040902054611208906001600160a01b0316611b66565b5f818152600260205260409020546001600160a01b0316908115611352575090565b637e27328960e01b5f5260045260245ffd5b919091601f8311611375575b505050565b81831161138157505050565b5f5260205f206020601f830160051c92106113ba575b81601f9101920160051c03905f5b82811015611370575f828201556001016113a5565b5f9150611397565b919091805f52600660205260405f2083516001600160401b038111610e58576113f5816113ef8454611212565b84611364565b6020601f82116001146114615781602094939261144a927ff8e1a15aba9398e019f0b49df1a4fde98ee17ae345cb5f6b5e2c27f5033e8ce797985f92611456575b50508160011b915f199060031b1c19161790565b90555b604051908152a1565b015190505f80611436565b601f19821695835f52815f20965f5b8181106114d1575096600192849260209796957ff8e1a15aba9398e019f0b49df1a4fde98ee17ae345cb5f6b5e2c27f5033e8ce7999a106114b9575b505050811b01905561144d565b01515f1960f88460031b161c191690555f80806114ac565b83830151895560019098019760209384019301611470565b6007545f1981146109ab57600181016007555f8181526008602090815260409182902080546001600160a01b03191633179055905190929061152b8482610e37565b5f81523315611079575f8381526002855260409020546001600160a01b031661172d575b5f8381526002855260409020546001600160a01b031680151590816116fc575b335f8181526003885260408082208054600101905587825260028952812080546001600160a01b0319168317905586919083907fddf252ad1be2c89b69c2b068fc378daa952ba7f163c4a11628f55a4df523b3ef9080a4506116e957333b6115d8575b50909150565b836116119160405180938192630a85bd0160e11b83523360048401525f6024840152876044840152608060648401526084830190610d4d565b03815f335af15f91816116a9575b5061167357833d1561166b573d9061163682610e6c565b916116446040519384610e37565b82523d5f8284013e5b8151918261166857633250574960e11b5f523360045260245ffd5b01fd5b60609061164d565b919250906001600160e01b03191663757a42ff60e11b016116965781905f6115d2565b633250574960e11b5f523360045260245ffd5b9091508481813d83116116e2575b6116c18183610e37565b8101031261019a57516001600160e01b03198116810361019a57905f61161f565b503d6116b7565b6339e3563760e11b5f525f60045260245ffd5b5f8581526004602052604080822080546001600160a01b031916905582825260038852902080545f1901905561156f565b61173683611837565b61154f565b6040519061174a604083610e37565b600b82526a1859d95b9d15d85b1b195d60aa1b6020830152565b602090604051918183925191829101835e81015f815203902090565b909161179761120893604084526040840190610d4d565b916020818403910152610d4d565b90817fca52e62c367d81bb2e328eb795f7c7ba24afb478408a26c0e201d155c449bc4a60405160208152806117df33956020830190610d4d565b0390a36117ea61173b565b905f516020611cf65f395f51905f5261180161173b565b92825f5260086020526118226108c260018060a01b0360405f205416611b66565b9361183260405192839283611780565b0390a3565b5f81815260086020526040902080546001600160a01b031916905561185a61173b565b905f516020611cf65f395f51905f5261187161173b565b926118226108c25f611b66565b9291909161188c8284611b41565b6119d757835f52600960205260405f206020604051809285878337858201908152030190206001600160401b038611610e58576118d3866118cd8354611212565b83611364565b855f601f821160011461195a5791611915825f516020611cf65f395f51905f5297969593611832955f9161194f575b508160011b915f199060031b1c19161790565b90555b60405183858237808481015f815203902096611941604051958695604087526040870191610efa565b918483036020860152610efa565b90508401355f611902565b5f8381526020812092508890601f198216905b8181106119bc5750915f516020611cf65f395f51905f5297969593916118329593106119a3575b5050600188811b019055611918565b8301355f1960038b901b60f8161c191690555f80611994565b8684013585556001909401936020938401938b93500161196d565b60405162461bcd60e51b815260206004820152600c60248201526b7265736572766564206b657960a01b6044820152606490fd5b823b611a19575b5050505050565b604051630a85bd0160e11b81526001600160a01b039182166004820152918116602483015260448201939093526080606482015291169160209082908190611a65906084830190610d4d565b03815f865af15f9181611afc575b50611ac857503d15611ac1573d611a8981610e6c565b90611a976040519283610e37565b81523d5f602083013e5b80519081611abc5782633250574960e11b5f5260045260245ffd5b602001fd5b6060611aa1565b6001600160e01b03191663757a42ff60e11b01611aea57505f80808080611a12565b633250574960e11b5f5260045260245ffd5b9091506020813d602011611b39575b81611b1860209383610e37565b8101031261019a57516001600160e01b03198116810361019a57905f611a73565b3d9150611b0b565b611b4c913691610e87565b60208151910120611b5b61173b565b602081519101201490565b6001600160a01b038116611b8357506040516111c7602082610e37565b604051906001600160601b03199060601b16602082015260148152611208603482610e37565b6001600160a01b03909116801515929183611bc5575b50505090565b6001600160a01b031680821493509091908315611c11575b508215611bef575b50505f8080611bbf565b5f908152600460205260408120546001600160a01b0316909114915080611be5565b9092505f52600560205260405f20815f5260205260ff60405f205416915f611bdd565b9060418303611c5e57611c579250602081013591604082359201355f1a90611c68565b9192909190565b50505f9160029190565b91907f7fffffffffffffffffffffffffffffff5d576e7357a4501ddfe92f46681b20a08411611cea579160209360809260ff5f9560405194855216868401526040830152606082015282805260015afa15611cdf575f516001600160a01b03811615611cd557905f905f90565b505f906001905f90565b6040513d5f823e3d90fd5b5050505f916003919056fe2c149ed548c6d2993cd73efe187df6eccabe4538091b33adbd25fafdb8a1468b",
}

// Identity is an auto generated Go binding around an Ethereum contract.
type Identity struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *Identity) GetABI() abi.ABI {
	return c.abi
}

// NewIdentity creates a new instance of Identity.
func NewIdentity() *Identity {
	parsed, err := IdentityMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &Identity{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *Identity) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackApprove is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x095ea7b3.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function approve(address to, uint256 tokenId) returns()
func (identity *Identity) PackApprove(to common.Address, tokenId *big.Int) []byte {
	enc, err := identity.abi.Pack("approve", to, tokenId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackApprove is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x095ea7b3.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function approve(address to, uint256 tokenId) returns()
func (identity *Identity) TryPackApprove(to common.Address, tokenId *big.Int) ([]byte, error) {
	return identity.abi.Pack("approve", to, tokenId)
}

// PackBalanceOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x70a08231.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function balanceOf(address owner) view returns(uint256)
func (identity *Identity) PackBalanceOf(owner common.Address) []byte {
	enc, err := identity.abi.Pack("balanceOf", owner)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackBalanceOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x70a08231.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function balanceOf(address owner) view returns(uint256)
func (identity *Identity) TryPackBalanceOf(owner common.Address) ([]byte, error) {
	return identity.abi.Pack("balanceOf", owner)
}

// UnpackBalanceOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x70a08231.
//
// Solidity: function balanceOf(address owner) view returns(uint256)
func (identity *Identity) UnpackBalanceOf(data []byte) (*big.Int, error) {
	out, err := identity.abi.Unpack("balanceOf", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackEip712Domain is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x84b0196e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function eip712Domain() view returns(bytes1 fields, string name, string version, uint256 chainId, address verifyingContract, bytes32 salt, uint256[] extensions)
func (identity *Identity) PackEip712Domain() []byte {
	enc, err := identity.abi.Pack("eip712Domain")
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
func (identity *Identity) TryPackEip712Domain() ([]byte, error) {
	return identity.abi.Pack("eip712Domain")
}

// IdentityEip712DomainOutput serves as a container for the return parameters of contract
// method Eip712Domain.
type IdentityEip712DomainOutput struct {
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
func (identity *Identity) UnpackEip712Domain(data []byte) (IdentityEip712DomainOutput, error) {
	out, err := identity.abi.Unpack("eip712Domain", data)
	outstruct := new(IdentityEip712DomainOutput)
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

// PackGetAgentWallet is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x00339509.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getAgentWallet(uint256 agentId) view returns(address)
func (identity *Identity) PackGetAgentWallet(agentId *big.Int) []byte {
	enc, err := identity.abi.Pack("getAgentWallet", agentId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetAgentWallet is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x00339509.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getAgentWallet(uint256 agentId) view returns(address)
func (identity *Identity) TryPackGetAgentWallet(agentId *big.Int) ([]byte, error) {
	return identity.abi.Pack("getAgentWallet", agentId)
}

// UnpackGetAgentWallet is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x00339509.
//
// Solidity: function getAgentWallet(uint256 agentId) view returns(address)
func (identity *Identity) UnpackGetAgentWallet(data []byte) (common.Address, error) {
	out, err := identity.abi.Unpack("getAgentWallet", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackGetApproved is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x081812fc.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getApproved(uint256 tokenId) view returns(address)
func (identity *Identity) PackGetApproved(tokenId *big.Int) []byte {
	enc, err := identity.abi.Pack("getApproved", tokenId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetApproved is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x081812fc.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getApproved(uint256 tokenId) view returns(address)
func (identity *Identity) TryPackGetApproved(tokenId *big.Int) ([]byte, error) {
	return identity.abi.Pack("getApproved", tokenId)
}

// UnpackGetApproved is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x081812fc.
//
// Solidity: function getApproved(uint256 tokenId) view returns(address)
func (identity *Identity) UnpackGetApproved(data []byte) (common.Address, error) {
	out, err := identity.abi.Unpack("getApproved", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackGetMetadata is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xcb4799f2.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getMetadata(uint256 agentId, string metadataKey) view returns(bytes)
func (identity *Identity) PackGetMetadata(agentId *big.Int, metadataKey string) []byte {
	enc, err := identity.abi.Pack("getMetadata", agentId, metadataKey)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetMetadata is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xcb4799f2.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getMetadata(uint256 agentId, string metadataKey) view returns(bytes)
func (identity *Identity) TryPackGetMetadata(agentId *big.Int, metadataKey string) ([]byte, error) {
	return identity.abi.Pack("getMetadata", agentId, metadataKey)
}

// UnpackGetMetadata is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xcb4799f2.
//
// Solidity: function getMetadata(uint256 agentId, string metadataKey) view returns(bytes)
func (identity *Identity) UnpackGetMetadata(data []byte) ([]byte, error) {
	out, err := identity.abi.Unpack("getMetadata", data)
	if err != nil {
		return *new([]byte), err
	}
	out0 := *abi.ConvertType(out[0], new([]byte)).(*[]byte)
	return out0, nil
}

// PackGetVersion is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0d8e6e2c.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getVersion() pure returns(string)
func (identity *Identity) PackGetVersion() []byte {
	enc, err := identity.abi.Pack("getVersion")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetVersion is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0d8e6e2c.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getVersion() pure returns(string)
func (identity *Identity) TryPackGetVersion() ([]byte, error) {
	return identity.abi.Pack("getVersion")
}

// UnpackGetVersion is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x0d8e6e2c.
//
// Solidity: function getVersion() pure returns(string)
func (identity *Identity) UnpackGetVersion(data []byte) (string, error) {
	out, err := identity.abi.Unpack("getVersion", data)
	if err != nil {
		return *new(string), err
	}
	out0 := *abi.ConvertType(out[0], new(string)).(*string)
	return out0, nil
}

// PackIsApprovedForAll is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe985e9c5.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function isApprovedForAll(address owner, address operator) view returns(bool)
func (identity *Identity) PackIsApprovedForAll(owner common.Address, operator common.Address) []byte {
	enc, err := identity.abi.Pack("isApprovedForAll", owner, operator)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackIsApprovedForAll is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe985e9c5.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function isApprovedForAll(address owner, address operator) view returns(bool)
func (identity *Identity) TryPackIsApprovedForAll(owner common.Address, operator common.Address) ([]byte, error) {
	return identity.abi.Pack("isApprovedForAll", owner, operator)
}

// UnpackIsApprovedForAll is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xe985e9c5.
//
// Solidity: function isApprovedForAll(address owner, address operator) view returns(bool)
func (identity *Identity) UnpackIsApprovedForAll(data []byte) (bool, error) {
	out, err := identity.abi.Unpack("isApprovedForAll", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackIsAuthorizedOrOwner is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd95e72be.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function isAuthorizedOrOwner(address spender, uint256 agentId) view returns(bool)
func (identity *Identity) PackIsAuthorizedOrOwner(spender common.Address, agentId *big.Int) []byte {
	enc, err := identity.abi.Pack("isAuthorizedOrOwner", spender, agentId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackIsAuthorizedOrOwner is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd95e72be.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function isAuthorizedOrOwner(address spender, uint256 agentId) view returns(bool)
func (identity *Identity) TryPackIsAuthorizedOrOwner(spender common.Address, agentId *big.Int) ([]byte, error) {
	return identity.abi.Pack("isAuthorizedOrOwner", spender, agentId)
}

// UnpackIsAuthorizedOrOwner is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xd95e72be.
//
// Solidity: function isAuthorizedOrOwner(address spender, uint256 agentId) view returns(bool)
func (identity *Identity) UnpackIsAuthorizedOrOwner(data []byte) (bool, error) {
	out, err := identity.abi.Unpack("isAuthorizedOrOwner", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackName is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x06fdde03.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function name() view returns(string)
func (identity *Identity) PackName() []byte {
	enc, err := identity.abi.Pack("name")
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
func (identity *Identity) TryPackName() ([]byte, error) {
	return identity.abi.Pack("name")
}

// UnpackName is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x06fdde03.
//
// Solidity: function name() view returns(string)
func (identity *Identity) UnpackName(data []byte) (string, error) {
	out, err := identity.abi.Unpack("name", data)
	if err != nil {
		return *new(string), err
	}
	out0 := *abi.ConvertType(out[0], new(string)).(*string)
	return out0, nil
}

// PackOwnerOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6352211e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function ownerOf(uint256 tokenId) view returns(address)
func (identity *Identity) PackOwnerOf(tokenId *big.Int) []byte {
	enc, err := identity.abi.Pack("ownerOf", tokenId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackOwnerOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6352211e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function ownerOf(uint256 tokenId) view returns(address)
func (identity *Identity) TryPackOwnerOf(tokenId *big.Int) ([]byte, error) {
	return identity.abi.Pack("ownerOf", tokenId)
}

// UnpackOwnerOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x6352211e.
//
// Solidity: function ownerOf(uint256 tokenId) view returns(address)
func (identity *Identity) UnpackOwnerOf(data []byte) (common.Address, error) {
	out, err := identity.abi.Unpack("ownerOf", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackRegister is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1aa3a008.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function register() returns(uint256 agentId)
func (identity *Identity) PackRegister() []byte {
	enc, err := identity.abi.Pack("register")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRegister is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1aa3a008.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function register() returns(uint256 agentId)
func (identity *Identity) TryPackRegister() ([]byte, error) {
	return identity.abi.Pack("register")
}

// UnpackRegister is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x1aa3a008.
//
// Solidity: function register() returns(uint256 agentId)
func (identity *Identity) UnpackRegister(data []byte) (*big.Int, error) {
	out, err := identity.abi.Unpack("register", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackRegister0 is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8ea42286.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function register(string agentURI, (string,bytes)[] metadata) returns(uint256 agentId)
func (identity *Identity) PackRegister0(agentURI string, metadata []IdentityMetadataEntry) []byte {
	enc, err := identity.abi.Pack("register0", agentURI, metadata)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRegister0 is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8ea42286.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function register(string agentURI, (string,bytes)[] metadata) returns(uint256 agentId)
func (identity *Identity) TryPackRegister0(agentURI string, metadata []IdentityMetadataEntry) ([]byte, error) {
	return identity.abi.Pack("register0", agentURI, metadata)
}

// UnpackRegister0 is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x8ea42286.
//
// Solidity: function register(string agentURI, (string,bytes)[] metadata) returns(uint256 agentId)
func (identity *Identity) UnpackRegister0(data []byte) (*big.Int, error) {
	out, err := identity.abi.Unpack("register0", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackRegister1 is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf2c298be.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function register(string agentURI) returns(uint256 agentId)
func (identity *Identity) PackRegister1(agentURI string) []byte {
	enc, err := identity.abi.Pack("register1", agentURI)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRegister1 is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf2c298be.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function register(string agentURI) returns(uint256 agentId)
func (identity *Identity) TryPackRegister1(agentURI string) ([]byte, error) {
	return identity.abi.Pack("register1", agentURI)
}

// UnpackRegister1 is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xf2c298be.
//
// Solidity: function register(string agentURI) returns(uint256 agentId)
func (identity *Identity) UnpackRegister1(data []byte) (*big.Int, error) {
	out, err := identity.abi.Unpack("register1", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackSafeTransferFrom is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x42842e0e.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function safeTransferFrom(address from, address to, uint256 tokenId) returns()
func (identity *Identity) PackSafeTransferFrom(from common.Address, to common.Address, tokenId *big.Int) []byte {
	enc, err := identity.abi.Pack("safeTransferFrom", from, to, tokenId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSafeTransferFrom is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x42842e0e.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function safeTransferFrom(address from, address to, uint256 tokenId) returns()
func (identity *Identity) TryPackSafeTransferFrom(from common.Address, to common.Address, tokenId *big.Int) ([]byte, error) {
	return identity.abi.Pack("safeTransferFrom", from, to, tokenId)
}

// PackSafeTransferFrom0 is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb88d4fde.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function safeTransferFrom(address from, address to, uint256 tokenId, bytes data) returns()
func (identity *Identity) PackSafeTransferFrom0(from common.Address, to common.Address, tokenId *big.Int, data []byte) []byte {
	enc, err := identity.abi.Pack("safeTransferFrom0", from, to, tokenId, data)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSafeTransferFrom0 is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb88d4fde.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function safeTransferFrom(address from, address to, uint256 tokenId, bytes data) returns()
func (identity *Identity) TryPackSafeTransferFrom0(from common.Address, to common.Address, tokenId *big.Int, data []byte) ([]byte, error) {
	return identity.abi.Pack("safeTransferFrom0", from, to, tokenId, data)
}

// PackSetAgentURI is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0af28bd3.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setAgentURI(uint256 agentId, string newURI) returns()
func (identity *Identity) PackSetAgentURI(agentId *big.Int, newURI string) []byte {
	enc, err := identity.abi.Pack("setAgentURI", agentId, newURI)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetAgentURI is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0af28bd3.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setAgentURI(uint256 agentId, string newURI) returns()
func (identity *Identity) TryPackSetAgentURI(agentId *big.Int, newURI string) ([]byte, error) {
	return identity.abi.Pack("setAgentURI", agentId, newURI)
}

// PackSetAgentWallet is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x2d1ef5ae.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setAgentWallet(uint256 agentId, address newWallet, uint256 deadline, bytes signature) returns()
func (identity *Identity) PackSetAgentWallet(agentId *big.Int, newWallet common.Address, deadline *big.Int, signature []byte) []byte {
	enc, err := identity.abi.Pack("setAgentWallet", agentId, newWallet, deadline, signature)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetAgentWallet is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x2d1ef5ae.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setAgentWallet(uint256 agentId, address newWallet, uint256 deadline, bytes signature) returns()
func (identity *Identity) TryPackSetAgentWallet(agentId *big.Int, newWallet common.Address, deadline *big.Int, signature []byte) ([]byte, error) {
	return identity.abi.Pack("setAgentWallet", agentId, newWallet, deadline, signature)
}

// PackSetApprovalForAll is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa22cb465.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setApprovalForAll(address operator, bool approved) returns()
func (identity *Identity) PackSetApprovalForAll(operator common.Address, approved bool) []byte {
	enc, err := identity.abi.Pack("setApprovalForAll", operator, approved)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetApprovalForAll is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa22cb465.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setApprovalForAll(address operator, bool approved) returns()
func (identity *Identity) TryPackSetApprovalForAll(operator common.Address, approved bool) ([]byte, error) {
	return identity.abi.Pack("setApprovalForAll", operator, approved)
}

// PackSetMetadata is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x466648da.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setMetadata(uint256 agentId, string metadataKey, bytes metadataValue) returns()
func (identity *Identity) PackSetMetadata(agentId *big.Int, metadataKey string, metadataValue []byte) []byte {
	enc, err := identity.abi.Pack("setMetadata", agentId, metadataKey, metadataValue)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetMetadata is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x466648da.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setMetadata(uint256 agentId, string metadataKey, bytes metadataValue) returns()
func (identity *Identity) TryPackSetMetadata(agentId *big.Int, metadataKey string, metadataValue []byte) ([]byte, error) {
	return identity.abi.Pack("setMetadata", agentId, metadataKey, metadataValue)
}

// PackSupportsInterface is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x01ffc9a7.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function supportsInterface(bytes4 interfaceId) view returns(bool)
func (identity *Identity) PackSupportsInterface(interfaceId [4]byte) []byte {
	enc, err := identity.abi.Pack("supportsInterface", interfaceId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSupportsInterface is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x01ffc9a7.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function supportsInterface(bytes4 interfaceId) view returns(bool)
func (identity *Identity) TryPackSupportsInterface(interfaceId [4]byte) ([]byte, error) {
	return identity.abi.Pack("supportsInterface", interfaceId)
}

// UnpackSupportsInterface is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x01ffc9a7.
//
// Solidity: function supportsInterface(bytes4 interfaceId) view returns(bool)
func (identity *Identity) UnpackSupportsInterface(data []byte) (bool, error) {
	out, err := identity.abi.Unpack("supportsInterface", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackSymbol is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x95d89b41.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function symbol() view returns(string)
func (identity *Identity) PackSymbol() []byte {
	enc, err := identity.abi.Pack("symbol")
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
func (identity *Identity) TryPackSymbol() ([]byte, error) {
	return identity.abi.Pack("symbol")
}

// UnpackSymbol is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x95d89b41.
//
// Solidity: function symbol() view returns(string)
func (identity *Identity) UnpackSymbol(data []byte) (string, error) {
	out, err := identity.abi.Unpack("symbol", data)
	if err != nil {
		return *new(string), err
	}
	out0 := *abi.ConvertType(out[0], new(string)).(*string)
	return out0, nil
}

// PackTokenURI is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc87b56dd.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function tokenURI(uint256 tokenId) view returns(string)
func (identity *Identity) PackTokenURI(tokenId *big.Int) []byte {
	enc, err := identity.abi.Pack("tokenURI", tokenId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTokenURI is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc87b56dd.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function tokenURI(uint256 tokenId) view returns(string)
func (identity *Identity) TryPackTokenURI(tokenId *big.Int) ([]byte, error) {
	return identity.abi.Pack("tokenURI", tokenId)
}

// UnpackTokenURI is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xc87b56dd.
//
// Solidity: function tokenURI(uint256 tokenId) view returns(string)
func (identity *Identity) UnpackTokenURI(data []byte) (string, error) {
	out, err := identity.abi.Unpack("tokenURI", data)
	if err != nil {
		return *new(string), err
	}
	out0 := *abi.ConvertType(out[0], new(string)).(*string)
	return out0, nil
}

// PackTransferFrom is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x23b872dd.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function transferFrom(address from, address to, uint256 tokenId) returns()
func (identity *Identity) PackTransferFrom(from common.Address, to common.Address, tokenId *big.Int) []byte {
	enc, err := identity.abi.Pack("transferFrom", from, to, tokenId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTransferFrom is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x23b872dd.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function transferFrom(address from, address to, uint256 tokenId) returns()
func (identity *Identity) TryPackTransferFrom(from common.Address, to common.Address, tokenId *big.Int) ([]byte, error) {
	return identity.abi.Pack("transferFrom", from, to, tokenId)
}

// PackUnsetAgentWallet is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3fddcf19.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function unsetAgentWallet(uint256 agentId) returns()
func (identity *Identity) PackUnsetAgentWallet(agentId *big.Int) []byte {
	enc, err := identity.abi.Pack("unsetAgentWallet", agentId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackUnsetAgentWallet is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3fddcf19.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function unsetAgentWallet(uint256 agentId) returns()
func (identity *Identity) TryPackUnsetAgentWallet(agentId *big.Int) ([]byte, error) {
	return identity.abi.Pack("unsetAgentWallet", agentId)
}

// IdentityApproval represents a Approval event raised by the Identity contract.
type IdentityApproval struct {
	Owner    common.Address
	Approved common.Address
	TokenId  *big.Int
	Raw      *types.Log // Blockchain specific contextual infos
}

const IdentityApprovalEventName = "Approval"

// ContractEventName returns the user-defined event name.
func (IdentityApproval) ContractEventName() string {
	return IdentityApprovalEventName
}

// UnpackApprovalEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Approval(address indexed owner, address indexed approved, uint256 indexed tokenId)
func (identity *Identity) UnpackApprovalEvent(log *types.Log) (*IdentityApproval, error) {
	event := "Approval"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != identity.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(IdentityApproval)
	if len(log.Data) > 0 {
		if err := identity.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range identity.abi.Events[event].Inputs {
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

// IdentityApprovalForAll represents a ApprovalForAll event raised by the Identity contract.
type IdentityApprovalForAll struct {
	Owner    common.Address
	Operator common.Address
	Approved bool
	Raw      *types.Log // Blockchain specific contextual infos
}

const IdentityApprovalForAllEventName = "ApprovalForAll"

// ContractEventName returns the user-defined event name.
func (IdentityApprovalForAll) ContractEventName() string {
	return IdentityApprovalForAllEventName
}

// UnpackApprovalForAllEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event ApprovalForAll(address indexed owner, address indexed operator, bool approved)
func (identity *Identity) UnpackApprovalForAllEvent(log *types.Log) (*IdentityApprovalForAll, error) {
	event := "ApprovalForAll"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != identity.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(IdentityApprovalForAll)
	if len(log.Data) > 0 {
		if err := identity.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range identity.abi.Events[event].Inputs {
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

// IdentityBatchMetadataUpdate represents a BatchMetadataUpdate event raised by the Identity contract.
type IdentityBatchMetadataUpdate struct {
	FromTokenId *big.Int
	ToTokenId   *big.Int
	Raw         *types.Log // Blockchain specific contextual infos
}

const IdentityBatchMetadataUpdateEventName = "BatchMetadataUpdate"

// ContractEventName returns the user-defined event name.
func (IdentityBatchMetadataUpdate) ContractEventName() string {
	return IdentityBatchMetadataUpdateEventName
}

// UnpackBatchMetadataUpdateEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event BatchMetadataUpdate(uint256 _fromTokenId, uint256 _toTokenId)
func (identity *Identity) UnpackBatchMetadataUpdateEvent(log *types.Log) (*IdentityBatchMetadataUpdate, error) {
	event := "BatchMetadataUpdate"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != identity.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(IdentityBatchMetadataUpdate)
	if len(log.Data) > 0 {
		if err := identity.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range identity.abi.Events[event].Inputs {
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

// IdentityMetadataSet represents a MetadataSet event raised by the Identity contract.
type IdentityMetadataSet struct {
	AgentId            *big.Int
	IndexedMetadataKey common.Hash
	MetadataKey        string
	MetadataValue      []byte
	Raw                *types.Log // Blockchain specific contextual infos
}

const IdentityMetadataSetEventName = "MetadataSet"

// ContractEventName returns the user-defined event name.
func (IdentityMetadataSet) ContractEventName() string {
	return IdentityMetadataSetEventName
}

// UnpackMetadataSetEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event MetadataSet(uint256 indexed agentId, string indexed indexedMetadataKey, string metadataKey, bytes metadataValue)
func (identity *Identity) UnpackMetadataSetEvent(log *types.Log) (*IdentityMetadataSet, error) {
	event := "MetadataSet"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != identity.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(IdentityMetadataSet)
	if len(log.Data) > 0 {
		if err := identity.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range identity.abi.Events[event].Inputs {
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

// IdentityMetadataUpdate represents a MetadataUpdate event raised by the Identity contract.
type IdentityMetadataUpdate struct {
	TokenId *big.Int
	Raw     *types.Log // Blockchain specific contextual infos
}

const IdentityMetadataUpdateEventName = "MetadataUpdate"

// ContractEventName returns the user-defined event name.
func (IdentityMetadataUpdate) ContractEventName() string {
	return IdentityMetadataUpdateEventName
}

// UnpackMetadataUpdateEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event MetadataUpdate(uint256 _tokenId)
func (identity *Identity) UnpackMetadataUpdateEvent(log *types.Log) (*IdentityMetadataUpdate, error) {
	event := "MetadataUpdate"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != identity.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(IdentityMetadataUpdate)
	if len(log.Data) > 0 {
		if err := identity.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range identity.abi.Events[event].Inputs {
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

// IdentityRegistered represents a Registered event raised by the Identity contract.
type IdentityRegistered struct {
	AgentId  *big.Int
	AgentURI string
	Owner    common.Address
	Raw      *types.Log // Blockchain specific contextual infos
}

const IdentityRegisteredEventName = "Registered"

// ContractEventName returns the user-defined event name.
func (IdentityRegistered) ContractEventName() string {
	return IdentityRegisteredEventName
}

// UnpackRegisteredEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Registered(uint256 indexed agentId, string agentURI, address indexed owner)
func (identity *Identity) UnpackRegisteredEvent(log *types.Log) (*IdentityRegistered, error) {
	event := "Registered"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != identity.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(IdentityRegistered)
	if len(log.Data) > 0 {
		if err := identity.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range identity.abi.Events[event].Inputs {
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

// IdentityTransfer represents a Transfer event raised by the Identity contract.
type IdentityTransfer struct {
	From    common.Address
	To      common.Address
	TokenId *big.Int
	Raw     *types.Log // Blockchain specific contextual infos
}

const IdentityTransferEventName = "Transfer"

// ContractEventName returns the user-defined event name.
func (IdentityTransfer) ContractEventName() string {
	return IdentityTransferEventName
}

// UnpackTransferEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Transfer(address indexed from, address indexed to, uint256 indexed tokenId)
func (identity *Identity) UnpackTransferEvent(log *types.Log) (*IdentityTransfer, error) {
	event := "Transfer"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != identity.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(IdentityTransfer)
	if len(log.Data) > 0 {
		if err := identity.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range identity.abi.Events[event].Inputs {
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

// IdentityURIUpdated represents a URIUpdated event raised by the Identity contract.
type IdentityURIUpdated struct {
	AgentId   *big.Int
	NewURI    string
	UpdatedBy common.Address
	Raw       *types.Log // Blockchain specific contextual infos
}

const IdentityURIUpdatedEventName = "URIUpdated"

// ContractEventName returns the user-defined event name.
func (IdentityURIUpdated) ContractEventName() string {
	return IdentityURIUpdatedEventName
}

// UnpackURIUpdatedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event URIUpdated(uint256 indexed agentId, string newURI, address indexed updatedBy)
func (identity *Identity) UnpackURIUpdatedEvent(log *types.Log) (*IdentityURIUpdated, error) {
	event := "URIUpdated"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != identity.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(IdentityURIUpdated)
	if len(log.Data) > 0 {
		if err := identity.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range identity.abi.Events[event].Inputs {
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
func (identity *Identity) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], identity.abi.Errors["ERC721IncorrectOwner"].ID.Bytes()[:4]) {
		return identity.UnpackERC721IncorrectOwnerError(raw[4:])
	}
	if bytes.Equal(raw[:4], identity.abi.Errors["ERC721InsufficientApproval"].ID.Bytes()[:4]) {
		return identity.UnpackERC721InsufficientApprovalError(raw[4:])
	}
	if bytes.Equal(raw[:4], identity.abi.Errors["ERC721InvalidApprover"].ID.Bytes()[:4]) {
		return identity.UnpackERC721InvalidApproverError(raw[4:])
	}
	if bytes.Equal(raw[:4], identity.abi.Errors["ERC721InvalidOperator"].ID.Bytes()[:4]) {
		return identity.UnpackERC721InvalidOperatorError(raw[4:])
	}
	if bytes.Equal(raw[:4], identity.abi.Errors["ERC721InvalidOwner"].ID.Bytes()[:4]) {
		return identity.UnpackERC721InvalidOwnerError(raw[4:])
	}
	if bytes.Equal(raw[:4], identity.abi.Errors["ERC721InvalidReceiver"].ID.Bytes()[:4]) {
		return identity.UnpackERC721InvalidReceiverError(raw[4:])
	}
	if bytes.Equal(raw[:4], identity.abi.Errors["ERC721InvalidSender"].ID.Bytes()[:4]) {
		return identity.UnpackERC721InvalidSenderError(raw[4:])
	}
	if bytes.Equal(raw[:4], identity.abi.Errors["ERC721NonexistentToken"].ID.Bytes()[:4]) {
		return identity.UnpackERC721NonexistentTokenError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// IdentityERC721IncorrectOwner represents a ERC721IncorrectOwner error raised by the Identity contract.
type IdentityERC721IncorrectOwner struct {
	Sender  common.Address
	TokenId *big.Int
	Owner   common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC721IncorrectOwner(address sender, uint256 tokenId, address owner)
func IdentityERC721IncorrectOwnerErrorID() common.Hash {
	return common.HexToHash("0x64283d7b313c8117c125f736876fa2b4e90ea3831a4716dfdb87d2f540e26289")
}

// UnpackERC721IncorrectOwnerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC721IncorrectOwner(address sender, uint256 tokenId, address owner)
func (identity *Identity) UnpackERC721IncorrectOwnerError(raw []byte) (*IdentityERC721IncorrectOwner, error) {
	out := new(IdentityERC721IncorrectOwner)
	if err := identity.abi.UnpackIntoInterface(out, "ERC721IncorrectOwner", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// IdentityERC721InsufficientApproval represents a ERC721InsufficientApproval error raised by the Identity contract.
type IdentityERC721InsufficientApproval struct {
	Operator common.Address
	TokenId  *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC721InsufficientApproval(address operator, uint256 tokenId)
func IdentityERC721InsufficientApprovalErrorID() common.Hash {
	return common.HexToHash("0x177e802f6f313bc89797ecace66d6d29ab4719cbaaacbb87367264048b1eb861")
}

// UnpackERC721InsufficientApprovalError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC721InsufficientApproval(address operator, uint256 tokenId)
func (identity *Identity) UnpackERC721InsufficientApprovalError(raw []byte) (*IdentityERC721InsufficientApproval, error) {
	out := new(IdentityERC721InsufficientApproval)
	if err := identity.abi.UnpackIntoInterface(out, "ERC721InsufficientApproval", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// IdentityERC721InvalidApprover represents a ERC721InvalidApprover error raised by the Identity contract.
type IdentityERC721InvalidApprover struct {
	Approver common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC721InvalidApprover(address approver)
func IdentityERC721InvalidApproverErrorID() common.Hash {
	return common.HexToHash("0xa9fbf51f86b8e03595d59dc726bb10c329bb24f62589be276d8dd193ca0b69ea")
}

// UnpackERC721InvalidApproverError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC721InvalidApprover(address approver)
func (identity *Identity) UnpackERC721InvalidApproverError(raw []byte) (*IdentityERC721InvalidApprover, error) {
	out := new(IdentityERC721InvalidApprover)
	if err := identity.abi.UnpackIntoInterface(out, "ERC721InvalidApprover", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// IdentityERC721InvalidOperator represents a ERC721InvalidOperator error raised by the Identity contract.
type IdentityERC721InvalidOperator struct {
	Operator common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC721InvalidOperator(address operator)
func IdentityERC721InvalidOperatorErrorID() common.Hash {
	return common.HexToHash("0x5b08ba185e8f577075361f3a3555a6580a227ce22734dcc979c1aeadf894658b")
}

// UnpackERC721InvalidOperatorError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC721InvalidOperator(address operator)
func (identity *Identity) UnpackERC721InvalidOperatorError(raw []byte) (*IdentityERC721InvalidOperator, error) {
	out := new(IdentityERC721InvalidOperator)
	if err := identity.abi.UnpackIntoInterface(out, "ERC721InvalidOperator", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// IdentityERC721InvalidOwner represents a ERC721InvalidOwner error raised by the Identity contract.
type IdentityERC721InvalidOwner struct {
	Owner common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC721InvalidOwner(address owner)
func IdentityERC721InvalidOwnerErrorID() common.Hash {
	return common.HexToHash("0x89c62b6479af2e623826dcc39c5133061d35b66d72de92833401dd2fd6567480")
}

// UnpackERC721InvalidOwnerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC721InvalidOwner(address owner)
func (identity *Identity) UnpackERC721InvalidOwnerError(raw []byte) (*IdentityERC721InvalidOwner, error) {
	out := new(IdentityERC721InvalidOwner)
	if err := identity.abi.UnpackIntoInterface(out, "ERC721InvalidOwner", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// IdentityERC721InvalidReceiver represents a ERC721InvalidReceiver error raised by the Identity contract.
type IdentityERC721InvalidReceiver struct {
	Receiver common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC721InvalidReceiver(address receiver)
func IdentityERC721InvalidReceiverErrorID() common.Hash {
	return common.HexToHash("0x64a0ae9278f805eaf991dcd18ca78756d280b7508b764ef1b255c55845c11df9")
}

// UnpackERC721InvalidReceiverError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC721InvalidReceiver(address receiver)
func (identity *Identity) UnpackERC721InvalidReceiverError(raw []byte) (*IdentityERC721InvalidReceiver, error) {
	out := new(IdentityERC721InvalidReceiver)
	if err := identity.abi.UnpackIntoInterface(out, "ERC721InvalidReceiver", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// IdentityERC721InvalidSender represents a ERC721InvalidSender error raised by the Identity contract.
type IdentityERC721InvalidSender struct {
	Sender common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC721InvalidSender(address sender)
func IdentityERC721InvalidSenderErrorID() common.Hash {
	return common.HexToHash("0x73c6ac6e10798e95d99e1f130d923eb40193ecb8d094ec3dce93292564eb3b17")
}

// UnpackERC721InvalidSenderError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC721InvalidSender(address sender)
func (identity *Identity) UnpackERC721InvalidSenderError(raw []byte) (*IdentityERC721InvalidSender, error) {
	out := new(IdentityERC721InvalidSender)
	if err := identity.abi.UnpackIntoInterface(out, "ERC721InvalidSender", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// IdentityERC721NonexistentToken represents a ERC721NonexistentToken error raised by the Identity contract.
type IdentityERC721NonexistentToken struct {
	TokenId *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ERC721NonexistentToken(uint256 tokenId)
func IdentityERC721NonexistentTokenErrorID() common.Hash {
	return common.HexToHash("0x7e273289a3a9ef6670f06df7dca227856fc925e956db96980692764a8bc734d7")
}

// UnpackERC721NonexistentTokenError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ERC721NonexistentToken(uint256 tokenId)
func (identity *Identity) UnpackERC721NonexistentTokenError(raw []byte) (*IdentityERC721NonexistentToken, error) {
	out := new(IdentityERC721NonexistentToken)
	if err := identity.abi.UnpackIntoInterface(out, "ERC721NonexistentToken", raw); err != nil {
		return nil, err
	}
	return out, nil
}
