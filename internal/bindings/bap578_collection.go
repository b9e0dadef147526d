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

// Bap578CollectionState is an auto generated low-level Go binding around an user-defined struct.
type Bap578CollectionState struct {
	Balance    *big.Int
	Status     uint8
	Owner      common.Address
	Logic      common.Address
	LastAction *big.Int
}

// Bap578CollectionMetaData contains all meta data concerning the Bap578Collection contract.
var Bap578CollectionMetaData = bind.MetaData{
	ABI: "[{\"inputs\":[{\"internalType\":\"address\",\"name\":\"admin\",\"type\":\"address\"}],\"stateMutability\":\"nonpayable\",\"type\":\"constructor\"},{\"inputs\":[],\"name\":\"NoSuchToken\",\"type\":\"error\"},{\"inputs\":[],\"name\":\"NotAdmin\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"}],\"name\":\"getState\",\"outputs\":[{\"components\":[{\"internalType\":\"uint256\",\"name\":\"balance\",\"type\":\"uint256\"},{\"internalType\":\"uint8\",\"name\":\"status\",\"type\":\"uint8\"},{\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"logic\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"lastAction\",\"type\":\"uint256\"}],\"internalType\":\"structBap578Collection.State\",\"name\":\"\",\"type\":\"tuple\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"},{\"components\":[{\"internalType\":\"uint256\",\"name\":\"balance\",\"type\":\"uint256\"},{\"internalType\":\"uint8\",\"name\":\"status\",\"type\":\"uint8\"},{\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"logic\",\"type\":\"address\"},{\"internalType\":\"uint256\",\"name\":\"lastAction\",\"type\":\"uint256\"}],\"internalType\":\"structBap578Collection.State\",\"name\":\"state\",\"type\":\"tuple\"},{\"internalType\":\"string\",\"name\":\"uri\",\"type\":\"string\"}],\"name\":\"set\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"tokenId\",\"type\":\"uint256\"}],\"name\":\"tokenURI\",\"outputs\":[{\"internalType\":\"string\",\"name\":\"\",\"type\":\"string\"}],\"stateMutability\":\"view\",\"type\":\"function\"}]",
	ID:  "Bap578Collection",
	Bin: "0x60a034606657601f61057138819003918201601f19168301916001600160401b03831184841017606a57808492602094604052833981010312606657516001600160a01b03811681036066576080526040516104f2908161007f8239608051816101d90152f35b5f80fd5b634e487b7160e01b5f52604160045260245ffdfe6080806040526004361015610012575f80fd5b5f3560e01c90816344c9af28146103b757508063950dd574146101785763c87b56dd1461003d575f80fd5b34610174576020366003190112610174576004355f8181526020819052604090206001015460081c6001600160a01b031615610165575f52600160205260405f206040515f82549261008e846104ba565b9081845260208401946001811690815f1461014a5750600114610112575b5050819003601f01601f191681019067ffffffffffffffff8211818310176100fe5760409182528151928391602083525180918160208501528484015e5f828201840152601f01601f19168101030190f35b634e487b7160e01b5f52604160045260245ffd5b9091505f5260205f205f905b8282106101345750602091508201015f806100ac565b600181602092548385880101520191019061011e565b60ff191686525050151560051b820160200190505f806100ac565b6329b490ad60e01b5f5260045ffd5b5f80fd5b346101745760e03660031901126101745760043560a03660231901126101745760c4359067ffffffffffffffff821161017457366023830112156101745781600401359067ffffffffffffffff8211610174573660248385010111610174577f00000000000000000000000000000000000000000000000000000000000000006001600160a01b031633036103a857805f525f60205260405f2060243581556001810160443560ff8116809103610174578154906064356001600160a01b0381168103610174576001600160a81b03199092161760089190911b610100600160a81b0316179055600281016001600160a01b036084359081169081810361017457506bffffffffffffffffffffffff60a01b825416179055600360a4359101555f52600160205260405f20906102ae82546104ba565b601f8111610357575b505f601f82116001146102f3578192935f926102e5575b50505f19600383901b1c191660019190911b179055005b6024925001013583806102ce565b601f19821693835f5260205f20915f5b86811061033c5750836001959610610320575b505050811b019055005b01602401355f19600384901b60f8161c19169055838080610316565b90926020600181926024878701013581550194019101610303565b818111156102b757825f5260205f20601f830160051c90602084106103a0575b81601f9101920160051c03905f5b8281106103935750506102b7565b5f82820155600101610385565b5f9150610377565b637bfa4b9f60e01b5f5260045ffd5b34610174576020366003190112610174575f6080600435926103d88161049e565b8281528260208201528260408201528260608201520152805f525f60205260018060a01b03600160405f20015460081c1615610165575f525f60205260a060405f206040516104268161049e565b815491828252600181015460ff6020840181831681526040850192600180891b039060081c168352608060036001808a1b0360028701541695606088019687520154950194855260405195865251166020850152600180861b039051166040840152600180851b039051166060830152516080820152f35b60a0810190811067ffffffffffffffff8211176100fe57604052565b90600182811c921680156104e8575b60208310146104d457565b634e487b7160e01b5f52602260045260245ffd5b91607f16916104c956",
}

// Bap578Collection is an auto generated Go binding around an Ethereum contract.
type Bap578Collection struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *Bap578Collection) GetABI() abi.ABI {
	return c.abi
}

// NewBap578Collection creates a new instance of Bap578Collection.
func NewBap578Collection() *Bap578Collection {
	parsed, err := Bap578CollectionMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &Bap578Collection{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *Bap578Collection) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address admin) returns()
func (bap578Collection *Bap578Collection) PackConstructor(admin common.Address) []byte {
	enc, err := bap578Collection.abi.Pack("", admin)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackGetState is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x44c9af28.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getState(uint256 tokenId) view returns((uint256,uint8,address,address,uint256))
func (bap578Collection *Bap578Collection) PackGetState(tokenId *big.Int) []byte {
	enc, err := bap578Collection.abi.Pack("getState", tokenId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetState is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x44c9af28.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getState(uint256 tokenId) view returns((uint256,uint8,address,address,uint256))
func (bap578Collection *Bap578Collection) TryPackGetState(tokenId *big.Int) ([]byte, error) {
	return bap578Collection.abi.Pack("getState", tokenId)
}

// UnpackGetState is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x44c9af28.
//
// Solidity: function getState(uint256 tokenId) view returns((uint256,uint8,address,address,uint256))
func (bap578Collection *Bap578Collection) UnpackGetState(data []byte) (Bap578CollectionState, error) {
	out, err := bap578Collection.abi.Unpack("getState", data)
	if err != nil {
		return *new(Bap578CollectionState), err
	}
	out0 := *abi.ConvertType(out[0], new(Bap578CollectionState)).(*Bap578CollectionState)
	return out0, nil
}

// PackSet is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x950dd574.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function set(uint256 tokenId, (uint256,uint8,address,address,uint256) state, string uri) returns()
func (bap578Collection *Bap578Collection) PackSet(tokenId *big.Int, state Bap578CollectionState, uri string) []byte {
	enc, err := bap578Collection.abi.Pack("set", tokenId, state, uri)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSet is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x950dd574.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function set(uint256 tokenId, (uint256,uint8,address,address,uint256) state, string uri) returns()
func (bap578Collection *Bap578Collection) TryPackSet(tokenId *big.Int, state Bap578CollectionState, uri string) ([]byte, error) {
	return bap578Collection.abi.Pack("set", tokenId, state, uri)
}

// PackTokenURI is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc87b56dd.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function tokenURI(uint256 tokenId) view returns(string)
func (bap578Collection *Bap578Collection) PackTokenURI(tokenId *big.Int) []byte {
	enc, err := bap578Collection.abi.Pack("tokenURI", tokenId)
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
func (bap578Collection *Bap578Collection) TryPackTokenURI(tokenId *big.Int) ([]byte, error) {
	return bap578Collection.abi.Pack("tokenURI", tokenId)
}

// UnpackTokenURI is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xc87b56dd.
//
// Solidity: function tokenURI(uint256 tokenId) view returns(string)
func (bap578Collection *Bap578Collection) UnpackTokenURI(data []byte) (string, error) {
	out, err := bap578Collection.abi.Unpack("tokenURI", data)
	if err != nil {
		return *new(string), err
	}
	out0 := *abi.ConvertType(out[0], new(string)).(*string)
	return out0, nil
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (bap578Collection *Bap578Collection) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], bap578Collection.abi.Errors["NoSuchToken"].ID.Bytes()[:4]) {
		return bap578Collection.UnpackNoSuchTokenError(raw[4:])
	}
	if bytes.Equal(raw[:4], bap578Collection.abi.Errors["NotAdmin"].ID.Bytes()[:4]) {
		return bap578Collection.UnpackNotAdminError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// Bap578CollectionNoSuchToken represents a NoSuchToken error raised by the Bap578Collection contract.
type Bap578CollectionNoSuchToken struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NoSuchToken()
func Bap578CollectionNoSuchTokenErrorID() common.Hash {
	return common.HexToHash("0x29b490ad3d94fe2dc60225687b78bff5b117deeef10025d63695f15fc1d87814")
}

// UnpackNoSuchTokenError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NoSuchToken()
func (bap578Collection *Bap578Collection) UnpackNoSuchTokenError(raw []byte) (*Bap578CollectionNoSuchToken, error) {
	out := new(Bap578CollectionNoSuchToken)
	if err := bap578Collection.abi.UnpackIntoInterface(out, "NoSuchToken", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// Bap578CollectionNotAdmin represents a NotAdmin error raised by the Bap578Collection contract.
type Bap578CollectionNotAdmin struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotAdmin()
func Bap578CollectionNotAdminErrorID() common.Hash {
	return common.HexToHash("0x7bfa4b9fb0cd3687c1f539f384b3f3f258f2c9aa9186353d0815413b508ed97d")
}

// UnpackNotAdminError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotAdmin()
func (bap578Collection *Bap578Collection) UnpackNotAdminError(raw []byte) (*Bap578CollectionNotAdmin, error) {
	out := new(Bap578CollectionNotAdmin)
	if err := bap578Collection.abi.UnpackIntoInterface(out, "NotAdmin", raw); err != nil {
		return nil, err
	}
	return out, nil
}
