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
	ABI: "[{\"inputs\":[{\"internalType\":\"address\",\"name\":\"token0_\",\"type\":\"address\"},{\"internalType\":\"address\",\"name\":\"token1_\",\"type\":\"address\"},{\"internalType\":\"uint24\",\"name\":\"fee_\",\"type\":\"uint24\"},{\"internalType\":\"int24\",\"name\":\"tickSpacing_\",\"type\":\"int24\"}],\"stateMutability\":\"nonpayable\",\"type\":\"constructor\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"owner\",\"type\":\"address\"}],\"name\":\"OwnableInvalidOwner\",\"type\":\"error\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"account\",\"type\":\"address\"}],\"name\":\"OwnableUnauthorizedAccount\",\"type\":\"error\"},{\"anonymous\":false,\"inputs\":[{\"indexed\":true,\"internalType\":\"address\",\"name\":\"previousOwner\",\"type\":\"address\"},{\"indexed\":true,\"internalType\":\"address\",\"name\":\"newOwner\",\"type\":\"address\"}],\"name\":\"OwnershipTransferred\",\"type\":\"event\"},{\"inputs\":[],\"name\":\"fee\",\"outputs\":[{\"internalType\":\"uint24\",\"name\":\"\",\"type\":\"uint24\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"feeGrowthGlobal0X128\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"feeGrowthGlobal1X128\",\"outputs\":[{\"internalType\":\"uint256\",\"name\":\"\",\"type\":\"uint256\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"liquidity\",\"outputs\":[{\"internalType\":\"uint128\",\"name\":\"\",\"type\":\"uint128\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"index\",\"type\":\"uint256\"}],\"name\":\"observations\",\"outputs\":[{\"internalType\":\"uint32\",\"name\":\"blockTimestamp\",\"type\":\"uint32\"},{\"internalType\":\"int56\",\"name\":\"tickCumulative\",\"type\":\"int56\"},{\"internalType\":\"uint160\",\"name\":\"secondsPerLiquidityX128\",\"type\":\"uint160\"},{\"internalType\":\"bool\",\"name\":\"initialized\",\"type\":\"bool\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint32[]\",\"name\":\"secondsAgos\",\"type\":\"uint32[]\"}],\"name\":\"observe\",\"outputs\":[{\"internalType\":\"int56[]\",\"name\":\"tickCumulatives\",\"type\":\"int56[]\"},{\"internalType\":\"uint160[]\",\"name\":\"secondsPerLiquidityX128s\",\"type\":\"uint160[]\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"owner\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"renounceOwnership\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint256\",\"name\":\"global0X128\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"global1X128\",\"type\":\"uint256\"}],\"name\":\"setFeeGrowth\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"int24\",\"name\":\"tick\",\"type\":\"int24\"},{\"internalType\":\"uint256\",\"name\":\"outside0X128\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"outside1X128\",\"type\":\"uint256\"}],\"name\":\"setFeeGrowthOutside\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint32\",\"name\":\"step\",\"type\":\"uint32\"},{\"internalType\":\"int24[]\",\"name\":\"path\",\"type\":\"int24[]\"}],\"name\":\"setHistory\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"uint160\",\"name\":\"sqrtPriceX96\",\"type\":\"uint160\"},{\"internalType\":\"int24\",\"name\":\"tick\",\"type\":\"int24\"},{\"internalType\":\"uint128\",\"name\":\"liquidity_\",\"type\":\"uint128\"}],\"name\":\"setState\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"slot0\",\"outputs\":[{\"internalType\":\"uint160\",\"name\":\"sqrtPriceX96\",\"type\":\"uint160\"},{\"internalType\":\"int24\",\"name\":\"tick\",\"type\":\"int24\"},{\"internalType\":\"uint16\",\"name\":\"observationIndex\",\"type\":\"uint16\"},{\"internalType\":\"uint16\",\"name\":\"observationCardinality\",\"type\":\"uint16\"},{\"internalType\":\"uint16\",\"name\":\"observationCardinalityNext\",\"type\":\"uint16\"},{\"internalType\":\"uint32\",\"name\":\"feeProtocol\",\"type\":\"uint32\"},{\"internalType\":\"bool\",\"name\":\"unlocked\",\"type\":\"bool\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"tickSpacing\",\"outputs\":[{\"internalType\":\"int24\",\"name\":\"\",\"type\":\"int24\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"int24\",\"name\":\"tick\",\"type\":\"int24\"}],\"name\":\"ticks\",\"outputs\":[{\"internalType\":\"uint128\",\"name\":\"liquidityGross\",\"type\":\"uint128\"},{\"internalType\":\"int128\",\"name\":\"liquidityNet\",\"type\":\"int128\"},{\"internalType\":\"uint256\",\"name\":\"feeGrowthOutside0X128\",\"type\":\"uint256\"},{\"internalType\":\"uint256\",\"name\":\"feeGrowthOutside1X128\",\"type\":\"uint256\"},{\"internalType\":\"int56\",\"name\":\"tickCumulativeOutside\",\"type\":\"int56\"},{\"internalType\":\"uint160\",\"name\":\"secondsPerLiquidityOutsideX128\",\"type\":\"uint160\"},{\"internalType\":\"uint32\",\"name\":\"secondsOutside\",\"type\":\"uint32\"},{\"internalType\":\"bool\",\"name\":\"initialized\",\"type\":\"bool\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"token0\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[],\"name\":\"token1\",\"outputs\":[{\"internalType\":\"address\",\"name\":\"\",\"type\":\"address\"}],\"stateMutability\":\"view\",\"type\":\"function\"},{\"inputs\":[{\"internalType\":\"address\",\"name\":\"newOwner\",\"type\":\"address\"}],\"name\":\"transferOwnership\",\"outputs\":[],\"stateMutability\":\"nonpayable\",\"type\":\"function\"}]",
	ID:  "PancakePool",
	Bin: "0x6101003461018657601f610e9038819003918201601f19168301916001600160401b0383118484101761015f57808492608094604052833981010312610186576100488161018a565b906100556020820161018a565b9060408101519062ffffff821682036101865760600151918260020b8303610186573315610173575f8054336001600160a01b0319821681178355604051969290916001600160a01b0316907f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e09080a360805260a05260c05260e0526006546801000000000000000081101561015f57600181018060065581101561014b5760065f5260205f208160021c019066ffffffffffffff60076003845493160260031b1b19169055610cf1908161019f8239608051816106c1015260a05181610275015260c0518161023c015260e051816102bb0152f35b634e487b7160e01b5f52603260045260245ffd5b634e487b7160e01b5f52604160045260245ffd5b631e4fbdf760e01b5f525f60045260245ffd5b5f80fd5b51906001600160a01b03821682036101865756fe60806040526004361015610011575f80fd5b5f3560e01c80630a73e63c146107335780630c6c6c45146106f05780630dfe1681146106ac5780631a68650214610686578063252c09d71461063d5780632b85b730146105b55780633850c7bd146105355780634614131914610518578063715018a6146104c15780637a7903751461049a578063883bdbfd146103085780638da5cb5b146102e1578063d0c93a7c146102a4578063d21220a714610260578063ddca3f4314610221578063f2fde38b14610198578063f30583991461017b5763f30dba93146100df575f80fd5b34610177576020366003190112610177576100f8610a06565b60020b5f52600460205261010060405f208054906001810154906003600282015491015491604051936001600160801b038116855260801d600f0b6020850152604084015260608301528060060b608083015260018060a01b038160381c1660a083015263ffffffff8160d81c1660c083015260f81c151560e0820152f35b5f80fd5b34610177575f366003190112610177576020600254604051908152f35b34610177576020366003190112610177576004356001600160a01b03811690819003610177576101c6610b7b565b801561020e575f80546001600160a01b03198116831782556001600160a01b0316907f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e09080a3005b631e4fbdf760e01b5f525f60045260245ffd5b34610177575f36600319011261017757602060405162ffffff7f0000000000000000000000000000000000000000000000000000000000000000168152f35b34610177575f366003190112610177576040517f00000000000000000000000000000000000000000000000000000000000000006001600160a01b03168152602090f35b34610177575f3660031901126101775760206040517f000000000000000000000000000000000000000000000000000000000000000060020b8152f35b34610177575f366003190112610177575f546040516001600160a01b039091168152602090f35b346101775760203660031901126101775760043567ffffffffffffffff8111610177576103399036906004016109d5565b61034281610a54565b9161035461034f83610a3c565b610a16565b9180835261036181610a3c565b602084019290601f1901368437610376610ba1565b905f5b83811061040c5750505050604051928392604084016040855282518091526020606086019301905f5b8181106103f0575050506020908483038286015251918281520191905f5b8181106103ce575050500390f35b82516001600160a01b03168452859450602093840193909201916001016103c0565b825160060b8552879650602094850194909201916001016103a2565b8263ffffffff6104296104248488879c9a9b9c610aa4565b610b6a565b161161046f578061045761045263ffffffff61044b6104246001968a89610aa4565b1686610ac7565b610c02565b60060b6104648288610a7c565b520195949395610379565b60405162461bcd60e51b815260206004820152600360248201526213d31160ea1b6044820152606490fd5b34610177576040366003190112610177576104b3610b7b565b600435600255602435600355005b34610177575f366003190112610177576104d9610b7b565b5f80546001600160a01b0319811682556001600160a01b03167f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e08280a3005b34610177575f366003190112610177576020600354604051908152f35b34610177575f3660031901126101775761ffff600654166005545f1982019161ffff83116105a15761ffff60e0936040519360018060a01b038116855260a01c60020b60208501521660408301528060608301526080820152630d480d4860a0820152600160c0820152f35b634e487b7160e01b5f52601160045260245ffd5b34610177576060366003190112610177576004356001600160a01b03811690819003610177576024358060020b810361017757604435916001600160801b03831680930361017757610605610b7b565b6005549160a01b62ffffff60a01b169168ffffffffffffffffff60b81b1617176005556001600160801b031960015416176001555f80f35b3461017757602036600319011261017757608061065b600435610b01565b9163ffffffff6040519416845260060b602084015260018060a01b0316604083015215156060820152f35b34610177575f3660031901126101775760206001600160801b0360015416604051908152f35b34610177575f366003190112610177576040517f00000000000000000000000000000000000000000000000000000000000000006001600160a01b03168152602090f35b3461017757606036600319011261017757610709610a06565b610711610b7b565b600290810b5f9081526004602052604090206024356001820155604435910155005b346101775760403660031901126101775760043563ffffffff81168082036101775760243567ffffffffffffffff8111610177576107759036906004016109d5565b9261077e610b7b565b6005805463ffffffff60b81b191660b89290921b63ffffffff60b81b16919091179055600183018084116105a157906107b78492610a54565b9260060b5f5b8381106109625784805167ffffffffffffffff811161094e5768010000000000000000811161094e5760065491816006558282106108cb575b6020919250019060065f528060021c905f5b8281106108775750600319811690038061081e57005b915f925f5b81811061083f575050505f516020610cd15f395f51905f520155005b909193602061086d600192875160060b908560070266ffffffffffffff809160031b9316831b921b19161790565b9501929101610823565b5f5f5b6004811061089c57505f516020610cd15f395f51905f52820155600101610808565b855190959160019160209166ffffffffffffff60078a0260031b81811b199092169216901b179201950161087a565b60039283830160021c93849160078286160280610915575b500160021c035f5b8181106108f95750506107f6565b5f8582015f516020610cd15f395f51905f5201556001016108eb565b7ff652222313e28459528d920b65115c16c04f3efc82aaedc97be59f3f377c0d3e8401908154905f1990602003851b1c169055866108e3565b634e487b7160e01b5f52604160045260245ffd5b61096c8186610a7c565b5160060b61097b828686610aa4565b358060020b809103610177578302908160060b9182036105a1570190667fffffffffffff8213667fffffffffffff198312176105a15760018101918282116105a1576109c960019388610a7c565b9060060b9052016107bd565b9181601f840112156101775782359167ffffffffffffffff8311610177576020808501948460051b01011161017757565b600435908160020b820361017757565b6040519190601f01601f1916820167ffffffffffffffff81118382101761094e57604052565b67ffffffffffffffff811161094e5760051b60200190565b90610a6161034f83610a3c565b8281528092610a72601f1991610a3c565b0190602036910137565b8051821015610a905760209160051b010190565b634e487b7160e01b5f52603260045260245ffd5b9190811015610a905760051b0190565b818102929181159184041417156105a157565b919082039182116105a157565b90600654821015610a905760065f52600282901c5f516020610cd15f395f51905f52019160031660070290565b90600654821015610b5f57610b1d610b17610ba1565b42610ac7565b91610b3363ffffffff60055460b81c1682610ab4565b83018093116105a157610b4a63ffffffff91610ad4565b90549060031b1c60060b921691905f90600190565b5f9150819081908190565b3563ffffffff811681036101775790565b5f546001600160a01b03163303610b8e57565b63118cdaa760e01b5f523360045260245ffd5b60065460018103610bbc575063ffffffff60055460b81c1690565b5f1981019081116105a157610bdd9063ffffffff60055460b81c1690610ab4565b90565b81810292915f8212600160ff1b8214166105a15781840514901517156105a157565b600160065414610cbe5763ffffffff60055460b81c168015610caa57808083049206610c2d83610ad4565b90549060031b1c60060b928115610ca457600181018091116105a157610c5290610ad4565b90549060031b1c60060b918383035f85129283159480831285169083138616176105a157610c7f91610be0565b600160ff1b81145f198314166105a15705809301928312908115169116176105a15790565b50505090565b634e487b7160e01b5f52601260045260245ffd5b610bdd9060055460a01c60020b610be056fef652222313e28459528d920b65115c16c04f3efc82aaedc97be59f3f377c0d3f",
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

// PackSetFeeGrowthOutside is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0c6c6c45.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setFeeGrowthOutside(int24 tick, uint256 outside0X128, uint256 outside1X128) returns()
func (pancakePool *PancakePool) PackSetFeeGrowthOutside(tick *big.Int, outside0X128 *big.Int, outside1X128 *big.Int) []byte {
	enc, err := pancakePool.abi.Pack("setFeeGrowthOutside", tick, outside0X128, outside1X128)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetFeeGrowthOutside is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0c6c6c45.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setFeeGrowthOutside(int24 tick, uint256 outside0X128, uint256 outside1X128) returns()
func (pancakePool *PancakePool) TryPackSetFeeGrowthOutside(tick *big.Int, outside0X128 *big.Int, outside1X128 *big.Int) ([]byte, error) {
	return pancakePool.abi.Pack("setFeeGrowthOutside", tick, outside0X128, outside1X128)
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
