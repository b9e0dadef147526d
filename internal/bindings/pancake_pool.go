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

// PancakePoolMetaData contains all meta data concerning the PancakePool contract.
var PancakePoolMetaData = bind.MetaData{
	ABI: "[{\"inputs\":[{\"internalType\":\"address\",\"name\":\"token0_\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"token1_\",\"type\":\"address\"},{\"internalType\":\"uint24\",\"name\":\"fee_\",\"type\":\"uint24\"},{\"internalType\":\"int24\",\"name\":\"tickSpacing_\",\"type\":\"int24\"}],\"stateMutability\":\"nonpayable\",\"type\":\"constructor\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"}],\"name\":\"OwnableInvalidOwner\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"}],\"name\":\"OwnableUnauthorizedAccount\",\"type\":\"error\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"previousOwner\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"newOwner\",\"type\":\"address\"}],\"name\":\"OwnershipTransferred\",\"type\":\"event\"},{\"inputs\":[],\"name\":\"fee\",\"outputs\":[{\"internalType\":\"uint24\",\"name\":\"\",\"type\":\"uint24\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"feeGrowthGlobal0X128\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"feeGrowthGlobal1X128\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"liquidity\",\"outputs\":[{\"internalType\":\"uint128\",\"name\":\"\",\"type\":\"uint128\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"index\",\"type\":\"uint256\"}],\"name\":\"observations\",\"outputs\":[{\"internalType\":\"uint32\",\"name\":\"blockTimestamp\",\"type\":\"uint32\"},{\"internalType\":\"int56\",\"name\":\"tickCumulative\",\"type\":\"int56\"},{\"internalType\":\"uint160\",\"name\":\"secondsPerLiquidityX128\",\"type\":\"uint160\"},{\"internalType\":\"bool\",\"name\":\"initialized\",\"type\":\"bool\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint32[]\",\"name\":\"secondsAgos\",\"type\":\"uint32[]\"}],\"name\":\"observe\",\"outputs\":[{\"internalType\":\"int56[]\",\"name\":\"tickCumulatives\",\"type\":\"int56[]\"},{\"internalType\":\"uint160[]\",\"name\":\"secondsPerLiquidityX128s\",\"type\":\"uint160[]\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"owner\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"renounceOwnership\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"global0X128\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"global1X128\",\"type\":\"uint256\"}],\"name\":\"setFeeGrowth\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint32\",\"name\":\"step\",\"type\":\"uint32\"},{\"internalType\":\"int24[]\",\"name\":\"path\",\"type\":\"int24[]\"}],\"name\":\"setHistory\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint160\",\"name\":\"sqrtPriceX96\",\"type\":\"uint160\"},{\"internalType\":\"int24\",\"name\":\"tick\",\"type\":\"int24\"},{\"internalType\":\"uint128\",\"name\":\"liquidity_\",\"type\":\"uint128\"}],\"name\":\"setState\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"slot0\",\"outputs\":[{\"internalType\":\"uint160\",\"name\":\"sqrtPriceX96\",\"type\":\"uint160\"},{\"internalType\":\"int24\",\"name\":\"tick\",\"type\":\"int24\"},{\"internalType\":\"uint16\",\"name\":\"observationIndex\",\"type\":\"uint16\"},{\"internalType\":\"uint16\",\"name\":\"observationCardinality\",\"type\":\"uint16\"},{\"internalType\":\"uint16\",\"name\":\"observationCardinalityNext\",\"type\":\"uint16\"},{\"internalType\":\"uint32\",\"name\":\"feeProtocol\",\"type\":\"uint32\"},{\"internalType\":\"bool\",\"name\":\"unlocked\",\"type\":\"bool\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"tickSpacing\",\"outputs\":[{\"internalType\":\"int24\",\"name\":\"\",\"type\":\"int24\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"int24\",\"name\":\"tick\",\"type\":\"int24\"}],\"name\":\"ticks\",\"outputs\":[{\"internalType\":\"uint128\",\"name\":\"liquidityGross\",\"type\":\"uint128\"},{\"internalType\":\"int128\",\"name\":\"liquidityNet\",\"type\":\"int128\"},{\"internalType\":\"uint256\",\"name\":\"feeGrowthOutside0X128\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"feeGrowthOutside1X128\",\"type\":\"uint256\"},{\"internalType\":\"int56\",\"name\":\"tickCumulativeOutside\",\"type\":\"int56\"},{\"internalType\":\"uint160\",\"name\":\"secondsPerLiquidityOutsideX128\",\"type\":\"uint160\"},{\"internalType\":\"uint32\",\"name\":\"secondsOutside\",\"type\":\"uint32\"},{\"internalType\":\"bool\",\"name\":\"initialized\",\"type\":\"bool\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"token0\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"token1\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"newOwner\",\"type\":\"address\"}],\"name\":\"transferOwnership\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"}]",
	ID:  "PancakePool",
	Bin: "0x6101003461018657601f610e3538819003918201601f19168301916001600160401b0383118484101761015f57808492608094604052833981010312610186576100488161018a565b906100556020820161018a565b9060408101519062ffffff821682036101865760600151918260020b8303610186573315610173575f8054336001600160a01b0319821681178355604051969290916001600160a01b0316907f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e09080a360805260a05260c05260e0526006546801000000000000000081101561015f57600181018060065581101561014b5760065f5260205f208160021c019066ffffffffffffff60076003845493160260031b1b19169055610c96908161019f8239608051816106b9015260a0518161026d015260c05181610234015260e051816102b30152f35b634e487b7160e01b5f52603260045260245ffd5b634e487b7160e01b5f52604160045260245ffd5b631e4fbdf760e01b5f525f60045260245ffd5b5f80fd5b51906001600160a01b03821682036101865756fe60806040526004361015610011575f80fd5b5f3560e01c80630a73e63c146106e85780630dfe1681146106a45780631a6865021461067e578063252c09d7146106355780632b85b730146105ad5780633850c7bd1461052d5780634614131914610510578063715018a6146104b95780637a79037514610492578063883bdbfd146103005780638da5cb5b146102d9578063d0c93a7c1461029c578063d21220a714610258578063ddca3f4314610219578063f2fde38b14610190578063f3058399146101735763f30dba93146100d4575f80fd5b3461016f57602036600319011261016f576004358060020b80910361016f575f52600460205261010060405f208054906001810154906003600282015491015491604051936001600160801b038116855260801d600f0b6020850152604084015260608301528060060b608083015260018060a01b038160381c1660a083015263ffffffff8160d81c1660c083015260f81c151560e0820152f35b5f80fd5b3461016f575f36600319011261016f576020600254604051908152f35b3461016f57602036600319011261016f576004356001600160a01b0381169081900361016f576101be610b20565b8015610206575f80546001600160a01b03198116831782556001600160a01b0316907f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e09080a3005b631e4fbdf760e01b5f525f60045260245ffd5b3461016f575f36600319011261016f57602060405162ffffff7f0000000000000000000000000000000000000000000000000000000000000000168152f35b3461016f575f36600319011261016f576040517f00000000000000000000000000000000000000000000000000000000000000006001600160a01b03168152602090f35b3461016f575f36600319011261016f5760206040517f000000000000000000000000000000000000000000000000000000000000000060020b8152f35b3461016f575f36600319011261016f575f546040516001600160a01b039091168152602090f35b3461016f57602036600319011261016f5760043567ffffffffffffffff811161016f5761033190369060040161098a565b61033a816109f9565b9161034c610347836109e1565b6109bb565b91808352610359816109e1565b602084019290601f190136843761036e610b46565b905f5b8381106104045750505050604051928392604084016040855282518091526020606086019301905f5b8181106103e8575050506020908483038286015251918281520191905f5b8181106103c6575050500390f35b82516001600160a01b03168452859450602093840193909201916001016103b8565b825160060b85528796506020948501949092019160010161039a565b8263ffffffff61042161041c8488879c9a9b9c610a49565b610b0f565b1611610467578061044f61044a63ffffffff61044361041c6001968a89610a49565b1686610a6c565b610ba7565b60060b61045c8288610a21565b520195949395610371565b60405162461bcd60e51b815260206004820152600360248201526213d31160ea1b6044820152606490fd5b3461016f57604036600319011261016f576104ab610b20565b600435600255602435600355005b3461016f575f36600319011261016f576104d1610b20565b5f80546001600160a01b0319811682556001600160a01b03167f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e08280a3005b3461016f575f36600319011261016f576020600354604051908152f35b3461016f575f36600319011261016f5761ffff600654166005545f1982019161ffff83116105995761ffff60e0936040519360018060a01b038116855260a01c60020b60208501521660408301528060608301526080820152630d480d4860a0820152600160c0820152f35b634e487b7160e01b5f52601160045260245ffd5b3461016f57606036600319011261016f576004356001600160a01b0381169081900361016f576024358060020b810361016f57604435916001600160801b03831680930361016f576105fd610b20565b6005549160a01b62ffffff60a01b169168ffffffffffffffffff60b81b1617176005556001600160801b031960015416176001555f80f35b3461016f57602036600319011261016f576080610653600435610aa6565b9163ffffffff6040519416845260060b602084015260018060a01b0316604083015215156060820152f35b3461016f575f36600319011261016f5760206001600160801b0360015416604051908152f35b3461016f575f36600319011261016f576040517f00000000000000000000000000000000000000000000000000000000000000006001600160a01b03168152602090f35b3461016f57604036600319011261016f5760043563ffffffff811680820361016f5760243567ffffffffffffffff811161016f5761072a90369060040161098a565b92610733610b20565b6005805463ffffffff60b81b191660b89290921b63ffffffff60b81b1691909117905560018301808411610599579061076c84926109f9565b9260060b5f5b8381106109175784805167ffffffffffffffff811161090357680100000000000000008111610903576006549181600655828210610880575b6020919250019060065f528060021c905f5b82811061082c575060031981169003806107d357005b915f925f5b8181106107f4575050505f516020610c765f395f51905f520155005b9091936020610822600192875160060b908560070266ffffffffffffff809160031b9316831b921b19161790565b95019291016107d8565b5f5f5b6004811061085157505f516020610c765f395f51905f528201556001016107bd565b855190959160019160209166ffffffffffffff60078a0260031b81811b199092169216901b179201950161082f565b60039283830160021c938491600782861602806108ca575b500160021c035f5b8181106108ae5750506107ab565b5f8582015f516020610c765f395f51905f5201556001016108a0565b7ff652222313e28459528d920b65115c16c04f3efc82aaedc97be59f3f377c0d3e8401908154905f1990602003851b1c16905586610898565b634e487b7160e01b5f52604160045260245ffd5b6109218186610a21565b5160060b610930828686610a49565b358060020b80910361016f578302908160060b918203610599570190667fffffffffffff8213667fffffffffffff198312176105995760018101918282116105995761097e60019388610a21565b9060060b905201610772565b9181601f8401121561016f5782359167ffffffffffffffff831161016f576020808501948460051b01011161016f57565b6040519190601f01601f1916820167ffffffffffffffff81118382101761090357604052565b67ffffffffffffffff81116109035760051b60200190565b90610a06610347836109e1565b8281528092610a17601f19916109e1565b0190602036910137565b8051821015610a355760209160051b010190565b634e487b7160e01b5f52603260045260245ffd5b9190811015610a355760051b0190565b8181029291811591840414171561059957565b9190820391821161059957565b90600654821015610a355760065f52600282901c5f516020610c765f395f51905f52019160031660070290565b90600654821015610b0457610ac2610abc610b46565b42610a6c565b91610ad863ffffffff60055460b81c1682610a59565b830180931161059957610aef63ffffffff91610a79565b90549060031b1c60060b921691905f90600190565b5f9150819081908190565b3563ffffffff8116810361016f5790565b5f546001600160a01b03163303610b3357565b63118cdaa760e01b5f523360045260245ffd5b60065460018103610b61575063ffffffff60055460b81c1690565b5f19810190811161059957610b829063ffffffff60055460b81c1690610a59565b90565b81810292915f8212600160ff1b82141661059957818405149015171561059957565b600160065414610c635763ffffffff60055460b81c168015610c4f57808083049206610bd283610a79565b90549060031b1c60060b928115610c49576001810180911161059957610bf790610a79565b90549060031b1c60060b918383035f851292831594808312851690831386161761059957610c2491610b85565b600160ff1b81145f198314166105995705809301928312908115169116176105995790565b50505090565b634e487b7160e01b5f52601260045260245ffd5b610b829060055460a01c60020b610b8556fef652222313e28459528d920b65115c16c04f3efc82aaedc97be59f3f377c0d3f",
}

// PancakePool is an auto generated Go binding around an Ethereum contract.
type PancakePool struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *PancakePool) GetABI() abi.ABI {
	return c.abi
}

// NewPancakePool creates a new instance of PancakePool.
func NewPancakePool() *PancakePool {
	parsed, err := PancakePoolMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &PancakePool{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *PancakePool) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address token0_, address token1_, uint24 fee_, int24 tickSpacing_) returns()
func (pancakePool *PancakePool) PackConstructor(token0_ common.Address, token1_ common.Address, fee_ *big.Int, tickSpacing_ *big.Int) []byte {
	enc, err := pancakePool.abi.Pack("", token0_, token1_, fee_, tickSpacing_)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackFee is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xddca3f43.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function fee() view returns(uint24)
func (pancakePool *PancakePool) PackFee() []byte {
	enc, err := pancakePool.abi.Pack("fee")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackFee is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xddca3f43.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function fee() view returns(uint24)
func (pancakePool *PancakePool) TryPackFee() ([]byte, error) {
	return pancakePool.abi.Pack("fee")
}

// UnpackFee is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xddca3f43.
//
// Solidity: function fee() view returns(uint24)
func (pancakePool *PancakePool) UnpackFee(data []byte) (*big.Int, error) {
	out, err := pancakePool.abi.Unpack("fee", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackFeeGrowthGlobal0X128 is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf3058399.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function feeGrowthGlobal0X128() view returns(uint256)
func (pancakePool *PancakePool) PackFeeGrowthGlobal0X128() []byte {
	enc, err := pancakePool.abi.Pack("feeGrowthGlobal0X128")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackFeeGrowthGlobal0X128 is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf3058399.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function feeGrowthGlobal0X128() view returns(uint256)
func (pancakePool *PancakePool) TryPackFeeGrowthGlobal0X128() ([]byte, error) {
	return pancakePool.abi.Pack("feeGrowthGlobal0X128")
}

// UnpackFeeGrowthGlobal0X128 is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xf3058399.
//
// Solidity: function feeGrowthGlobal0X128() view returns(uint256)
func (pancakePool *PancakePool) UnpackFeeGrowthGlobal0X128(data []byte) (*big.Int, error) {
	out, err := pancakePool.abi.Unpack("feeGrowthGlobal0X128", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackFeeGrowthGlobal1X128 is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x46141319.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function feeGrowthGlobal1X128() view returns(uint256)
func (pancakePool *PancakePool) PackFeeGrowthGlobal1X128() []byte {
	enc, err := pancakePool.abi.Pack("feeGrowthGlobal1X128")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackFeeGrowthGlobal1X128 is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x46141319.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function feeGrowthGlobal1X128() view returns(uint256)
func (pancakePool *PancakePool) TryPackFeeGrowthGlobal1X128() ([]byte, error) {
	return pancakePool.abi.Pack("feeGrowthGlobal1X128")
}

// UnpackFeeGrowthGlobal1X128 is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x46141319.
//
// Solidity: function feeGrowthGlobal1X128() view returns(uint256)
func (pancakePool *PancakePool) UnpackFeeGrowthGlobal1X128(data []byte) (*big.Int, error) {
	out, err := pancakePool.abi.Unpack("feeGrowthGlobal1X128", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackLiquidity is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1a686502.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function liquidity() view returns(uint128)
func (pancakePool *PancakePool) PackLiquidity() []byte {
	enc, err := pancakePool.abi.Pack("liquidity")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackLiquidity is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1a686502.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function liquidity() view returns(uint128)
func (pancakePool *PancakePool) TryPackLiquidity() ([]byte, error) {
	return pancakePool.abi.Pack("liquidity")
}

// UnpackLiquidity is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x1a686502.
//
// Solidity: function liquidity() view returns(uint128)
func (pancakePool *PancakePool) UnpackLiquidity(data []byte) (*big.Int, error) {
	out, err := pancakePool.abi.Unpack("liquidity", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackObservations is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x252c09d7.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function observations(uint256 index) view returns(uint32 blockTimestamp, int56 tickCumulative, uint160 secondsPerLiquidityX128, bool initialized)
func (pancakePool *PancakePool) PackObservations(index *big.Int) []byte {
	enc, err := pancakePool.abi.Pack("observations", index)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackObservations is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x252c09d7.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function observations(uint256 index) view returns(uint32 blockTimestamp, int56 tickCumulative, uint160 secondsPerLiquidityX128, bool initialized)
func (pancakePool *PancakePool) TryPackObservations(index *big.Int) ([]byte, error) {
	return pancakePool.abi.Pack("observations", index)
}

// PancakePoolObservationsOutput serves as a container for the return parameters of contract
// method Observations.
type PancakePoolObservationsOutput struct {
	BlockTimestamp          uint32
	TickCumulative          *big.Int
	SecondsPerLiquidityX128 *big.Int
	Initialized             bool
}

// UnpackObservations is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x252c09d7.
//
// Solidity: function observations(uint256 index) view returns(uint32 blockTimestamp, int56 tickCumulative, uint160 secondsPerLiquidityX128, bool initialized)
func (pancakePool *PancakePool) UnpackObservations(data []byte) (PancakePoolObservationsOutput, error) {
	out, err := pancakePool.abi.Unpack("observations", data)
	outstruct := new(PancakePoolObservationsOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.BlockTimestamp = *abi.ConvertType(out[0], new(uint32)).(*uint32)
	outstruct.TickCumulative = abi.ConvertType(out[1], new(big.Int)).(*big.Int)
	outstruct.SecondsPerLiquidityX128 = abi.ConvertType(out[2], new(big.Int)).(*big.Int)
	outstruct.Initialized = *abi.ConvertType(out[3], new(bool)).(*bool)
	return *outstruct, nil
}

// PackObserve is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x883bdbfd.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function observe(uint32[] secondsAgos) view returns(int56[] tickCumulatives, uint160[] secondsPerLiquidityX128s)
func (pancakePool *PancakePool) PackObserve(secondsAgos []uint32) []byte {
	enc, err := pancakePool.abi.Pack("observe", secondsAgos)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackObserve is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x883bdbfd.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function observe(uint32[] secondsAgos) view returns(int56[] tickCumulatives, uint160[] secondsPerLiquidityX128s)
func (pancakePool *PancakePool) TryPackObserve(secondsAgos []uint32) ([]byte, error) {
	return pancakePool.abi.Pack("observe", secondsAgos)
}

// PancakePoolObserveOutput serves as a container for the return parameters of contract
// method Observe.
type PancakePoolObserveOutput struct {
	TickCumulatives          []*big.Int
	SecondsPerLiquidityX128s []*big.Int
}

// UnpackObserve is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x883bdbfd.
//
// Solidity: function observe(uint32[] secondsAgos) view returns(int56[] tickCumulatives, uint160[] secondsPerLiquidityX128s)
func (pancakePool *PancakePool) UnpackObserve(data []byte) (PancakePoolObserveOutput, error) {
	out, err := pancakePool.abi.Unpack("observe", data)
	outstruct := new(PancakePoolObserveOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.TickCumulatives = *abi.ConvertType(out[0], new([]*big.Int)).(*[]*big.Int)
	outstruct.SecondsPerLiquidityX128s = *abi.ConvertType(out[1], new([]*big.Int)).(*[]*big.Int)
	return *outstruct, nil
}

// PackOwner is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8da5cb5b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function owner() view returns(address)
func (pancakePool *PancakePool) PackOwner() []byte {
	enc, err := pancakePool.abi.Pack("owner")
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
func (pancakePool *PancakePool) TryPackOwner() ([]byte, error) {
	return pancakePool.abi.Pack("owner")
}

// UnpackOwner is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x8da5cb5b.
//
// Solidity: function owner() view returns(address)
func (pancakePool *PancakePool) UnpackOwner(data []byte) (common.Address, error) {
	out, err := pancakePool.abi.Unpack("owner", data)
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
func (pancakePool *PancakePool) PackRenounceOwnership() []byte {
	enc, err := pancakePool.abi.Pack("renounceOwnership")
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
func (pancakePool *PancakePool) TryPackRenounceOwnership() ([]byte, error) {
	return pancakePool.abi.Pack("renounceOwnership")
}

// PackSetFeeGrowth is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7a790375.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setFeeGrowth(uint256 global0X128, uint256 global1X128) returns()
func (pancakePool *PancakePool) PackSetFeeGrowth(global0X128 *big.Int, global1X128 *big.Int) []byte {
	enc, err := pancakePool.abi.Pack("setFeeGrowth", global0X128, global1X128)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetFeeGrowth is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7a790375.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setFeeGrowth(uint256 global0X128, uint256 global1X128) returns()
func (pancakePool *PancakePool) TryPackSetFeeGrowth(global0X128 *big.Int, global1X128 *big.Int) ([]byte, error) {
	return pancakePool.abi.Pack("setFeeGrowth", global0X128, global1X128)
}

// PackSetHistory is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0a73e63c.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setHistory(uint32 step, int24[] path) returns()
func (pancakePool *PancakePool) PackSetHistory(step uint32, path []*big.Int) []byte {
	enc, err := pancakePool.abi.Pack("setHistory", step, path)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetHistory is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0a73e63c.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setHistory(uint32 step, int24[] path) returns()
func (pancakePool *PancakePool) TryPackSetHistory(step uint32, path []*big.Int) ([]byte, error) {
	return pancakePool.abi.Pack("setHistory", step, path)
}

// PackSetState is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x2b85b730.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setState(uint160 sqrtPriceX96, int24 tick, uint128 liquidity_) returns()
func (pancakePool *PancakePool) PackSetState(sqrtPriceX96 *big.Int, tick *big.Int, liquidity *big.Int) []byte {
	enc, err := pancakePool.abi.Pack("setState", sqrtPriceX96, tick, liquidity)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetState is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x2b85b730.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setState(uint160 sqrtPriceX96, int24 tick, uint128 liquidity_) returns()
func (pancakePool *PancakePool) TryPackSetState(sqrtPriceX96 *big.Int, tick *big.Int, liquidity *big.Int) ([]byte, error) {
	return pancakePool.abi.Pack("setState", sqrtPriceX96, tick, liquidity)
}

// PackSlot0 is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3850c7bd.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function slot0() view returns(uint160 sqrtPriceX96, int24 tick, uint16 observationIndex, uint16 observationCardinality, uint16 observationCardinalityNext, uint32 feeProtocol, bool unlocked)
func (pancakePool *PancakePool) PackSlot0() []byte {
	enc, err := pancakePool.abi.Pack("slot0")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSlot0 is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3850c7bd.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function slot0() view returns(uint160 sqrtPriceX96, int24 tick, uint16 observationIndex, uint16 observationCardinality, uint16 observationCardinalityNext, uint32 feeProtocol, bool unlocked)
func (pancakePool *PancakePool) TryPackSlot0() ([]byte, error) {
	return pancakePool.abi.Pack("slot0")
}

// PancakePoolSlot0Output serves as a container for the return parameters of contract
// method Slot0.
type PancakePoolSlot0Output struct {
	SqrtPriceX96               *big.Int
	Tick                       *big.Int
	ObservationIndex           uint16
	ObservationCardinality     uint16
	ObservationCardinalityNext uint16
	FeeProtocol                uint32
	Unlocked                   bool
}

// UnpackSlot0 is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x3850c7bd.
//
// Solidity: function slot0() view returns(uint160 sqrtPriceX96, int24 tick, uint16 observationIndex, uint16 observationCardinality, uint16 observationCardinalityNext, uint32 feeProtocol, bool unlocked)
func (pancakePool *PancakePool) UnpackSlot0(data []byte) (PancakePoolSlot0Output, error) {
	out, err := pancakePool.abi.Unpack("slot0", data)
	outstruct := new(PancakePoolSlot0Output)
	if err != nil {
		return *outstruct, err
	}
	outstruct.SqrtPriceX96 = abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	outstruct.Tick = abi.ConvertType(out[1], new(big.Int)).(*big.Int)
	outstruct.ObservationIndex = *abi.ConvertType(out[2], new(uint16)).(*uint16)
	outstruct.ObservationCardinality = *abi.ConvertType(out[3], new(uint16)).(*uint16)
	outstruct.ObservationCardinalityNext = *abi.ConvertType(out[4], new(uint16)).(*uint16)
	outstruct.FeeProtocol = *abi.ConvertType(out[5], new(uint32)).(*uint32)
	outstruct.Unlocked = *abi.ConvertType(out[6], new(bool)).(*bool)
	return *outstruct, nil
}

// PackTickSpacing is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd0c93a7c.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function tickSpacing() view returns(int24)
func (pancakePool *PancakePool) PackTickSpacing() []byte {
	enc, err := pancakePool.abi.Pack("tickSpacing")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTickSpacing is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd0c93a7c.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function tickSpacing() view returns(int24)
func (pancakePool *PancakePool) TryPackTickSpacing() ([]byte, error) {
	return pancakePool.abi.Pack("tickSpacing")
}

// UnpackTickSpacing is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xd0c93a7c.
//
// Solidity: function tickSpacing() view returns(int24)
func (pancakePool *PancakePool) UnpackTickSpacing(data []byte) (*big.Int, error) {
	out, err := pancakePool.abi.Unpack("tickSpacing", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackTicks is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf30dba93.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function ticks(int24 tick) view returns(uint128 liquidityGross, int128 liquidityNet, uint256 feeGrowthOutside0X128, uint256 feeGrowthOutside1X128, int56 tickCumulativeOutside, uint160 secondsPerLiquidityOutsideX128, uint32 secondsOutside, bool initialized)
func (pancakePool *PancakePool) PackTicks(tick *big.Int) []byte {
	enc, err := pancakePool.abi.Pack("ticks", tick)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTicks is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf30dba93.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function ticks(int24 tick) view returns(uint128 liquidityGross, int128 liquidityNet, uint256 feeGrowthOutside0X128, uint256 feeGrowthOutside1X128, int56 tickCumulativeOutside, uint160 secondsPerLiquidityOutsideX128, uint32 secondsOutside, bool initialized)
func (pancakePool *PancakePool) TryPackTicks(tick *big.Int) ([]byte, error) {
	return pancakePool.abi.Pack("ticks", tick)
}

// PancakePoolTicksOutput serves as a container for the return parameters of contract
// method Ticks.
type PancakePoolTicksOutput struct {
	LiquidityGross                 *big.Int
	LiquidityNet                   *big.Int
	FeeGrowthOutside0X128          *big.Int
	FeeGrowthOutside1X128          *big.Int
	TickCumulativeOutside          *big.Int
	SecondsPerLiquidityOutsideX128 *big.Int
	SecondsOutside                 uint32
	Initialized                    bool
}

// UnpackTicks is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xf30dba93.
//
// Solidity: function ticks(int24 tick) view returns(uint128 liquidityGross, int128 liquidityNet, uint256 feeGrowthOutside0X128, uint256 feeGrowthOutside1X128, int56 tickCumulativeOutside, uint160 secondsPerLiquidityOutsideX128, uint32 secondsOutside, bool initialized)
func (pancakePool *PancakePool) UnpackTicks(data []byte) (PancakePoolTicksOutput, error) {
	out, err := pancakePool.abi.Unpack("ticks", data)
	outstruct := new(PancakePoolTicksOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.LiquidityGross = abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	outstruct.LiquidityNet = abi.ConvertType(out[1], new(big.Int)).(*big.Int)
	outstruct.FeeGrowthOutside0X128 = abi.ConvertType(out[2], new(big.Int)).(*big.Int)
	outstruct.FeeGrowthOutside1X128 = abi.ConvertType(out[3], new(big.Int)).(*big.Int)
	outstruct.TickCumulativeOutside = abi.ConvertType(out[4], new(big.Int)).(*big.Int)
	outstruct.SecondsPerLiquidityOutsideX128 = abi.ConvertType(out[5], new(big.Int)).(*big.Int)
	outstruct.SecondsOutside = *abi.ConvertType(out[6], new(uint32)).(*uint32)
	outstruct.Initialized = *abi.ConvertType(out[7], new(bool)).(*bool)
	return *outstruct, nil
}

// PackToken0 is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0dfe1681.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function token0() view returns(address)
func (pancakePool *PancakePool) PackToken0() []byte {
	enc, err := pancakePool.abi.Pack("token0")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackToken0 is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0dfe1681.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function token0() view returns(address)
func (pancakePool *PancakePool) TryPackToken0() ([]byte, error) {
	return pancakePool.abi.Pack("token0")
}

// UnpackToken0 is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x0dfe1681.
//
// Solidity: function token0() view returns(address)
func (pancakePool *PancakePool) UnpackToken0(data []byte) (common.Address, error) {
	out, err := pancakePool.abi.Unpack("token0", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackToken1 is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd21220a7.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function token1() view returns(address)
func (pancakePool *PancakePool) PackToken1() []byte {
	enc, err := pancakePool.abi.Pack("token1")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackToken1 is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd21220a7.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function token1() view returns(address)
func (pancakePool *PancakePool) TryPackToken1() ([]byte, error) {
	return pancakePool.abi.Pack("token1")
}

// UnpackToken1 is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xd21220a7.
//
// Solidity: function token1() view returns(address)
func (pancakePool *PancakePool) UnpackToken1(data []byte) (common.Address, error) {
	out, err := pancakePool.abi.Unpack("token1", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackTransferOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf2fde38b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function transferOwnership(address newOwner) returns()
func (pancakePool *PancakePool) PackTransferOwnership(newOwner common.Address) []byte {
	enc, err := pancakePool.abi.Pack("transferOwnership", newOwner)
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
func (pancakePool *PancakePool) TryPackTransferOwnership(newOwner common.Address) ([]byte, error) {
	return pancakePool.abi.Pack("transferOwnership", newOwner)
}

// PancakePoolOwnershipTransferred represents a OwnershipTransferred event raised by the PancakePool contract.
type PancakePoolOwnershipTransferred struct {
	PreviousOwner common.Address
	NewOwner      common.Address
	Raw           *types.Log // Blockchain specific contextual infos
}

const PancakePoolOwnershipTransferredEventName = "OwnershipTransferred"

// ContractEventName returns the user-defined event name.
func (PancakePoolOwnershipTransferred) ContractEventName() string {
	return PancakePoolOwnershipTransferredEventName
}

// UnpackOwnershipTransferredEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event OwnershipTransferred(address indexed previousOwner, address indexed newOwner)
func (pancakePool *PancakePool) UnpackOwnershipTransferredEvent(log *types.Log) (*PancakePoolOwnershipTransferred, error) {
	event := "OwnershipTransferred"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != pancakePool.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(PancakePoolOwnershipTransferred)
	if len(log.Data) > 0 {
		if err := pancakePool.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range pancakePool.abi.Events[event].Inputs {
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
func (pancakePool *PancakePool) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], pancakePool.abi.Errors["OwnableInvalidOwner"].ID.Bytes()[:4]) {
		return pancakePool.UnpackOwnableInvalidOwnerError(raw[4:])
	}
	if bytes.Equal(raw[:4], pancakePool.abi.Errors["OwnableUnauthorizedAccount"].ID.Bytes()[:4]) {
		return pancakePool.UnpackOwnableUnauthorizedAccountError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// PancakePoolOwnableInvalidOwner represents a OwnableInvalidOwner error raised by the PancakePool contract.
type PancakePoolOwnableInvalidOwner struct {
	Owner common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OwnableInvalidOwner(address owner)
func PancakePoolOwnableInvalidOwnerErrorID() common.Hash {
	return common.HexToHash("0x1e4fbdf7f3ef8bcaa855599e3abf48b232380f183f08f6f813d9ffa5bd585188")
}

// UnpackOwnableInvalidOwnerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OwnableInvalidOwner(address owner)
func (pancakePool *PancakePool) UnpackOwnableInvalidOwnerError(raw []byte) (*PancakePoolOwnableInvalidOwner, error) {
	out := new(PancakePoolOwnableInvalidOwner)
	if err := pancakePool.abi.UnpackIntoInterface(out, "OwnableInvalidOwner", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// PancakePoolOwnableUnauthorizedAccount represents a OwnableUnauthorizedAccount error raised by the PancakePool contract.
type PancakePoolOwnableUnauthorizedAccount struct {
	Account common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OwnableUnauthorizedAccount(address account)
func PancakePoolOwnableUnauthorizedAccountErrorID() common.Hash {
	return common.HexToHash("0x118cdaa7a341953d1887a2245fd6665d741c67c8c50581daa59e1d03373fa188")
}

// UnpackOwnableUnauthorizedAccountError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OwnableUnauthorizedAccount(address account)
func (pancakePool *PancakePool) UnpackOwnableUnauthorizedAccountError(raw []byte) (*PancakePoolOwnableUnauthorizedAccount, error) {
	out := new(PancakePoolOwnableUnauthorizedAccount)
	if err := pancakePool.abi.UnpackIntoInterface(out, "OwnableUnauthorizedAccount", raw); err != nil {
		return nil, err
	}
	return out, nil
}
