// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Ownable} from "@openzeppelin/contracts/access/Ownable.sol";

/// @title Demo stand-in for a PancakeSwap V3 pool
/// @notice It holds no funds: its owner sets every figure. The views have the
/// signatures of the real pool, so their bindings read that too.
contract PancakePool is Ownable {
    struct Tick {
        uint128 liquidityGross;
        int128 liquidityNet;
        uint256 feeGrowthOutside0X128;
        uint256 feeGrowthOutside1X128;
        int56 tickCumulativeOutside;
        uint160 secondsPerLiquidityOutsideX128;
        uint32 secondsOutside;
        bool initialized;
    }

    /// @dev The protocol takes 34% of the fees in each token.
    uint32 private constant FEE_PROTOCOL = 3400 | (3400 << 16);

    address public immutable token0;
    address public immutable token1;
    uint24 public immutable fee;
    int24 public immutable tickSpacing;

    uint128 public liquidity;
    uint256 public feeGrowthGlobal0X128;
    uint256 public feeGrowthGlobal1X128;
    /// @notice Always zero, as if all fees were earned inside every range.
    mapping(int24 tick => Tick) public ticks;

    uint160 private _sqrtPriceX96;
    int24 private _tick;
    uint32 private _step;
    /// @dev The tick cumulative at each observation, oldest first.
    int56[] private _cumulatives;

    constructor(address token0_, address token1_, uint24 fee_, int24 tickSpacing_) Ownable(msg.sender) {
        token0 = token0_;
        token1 = token1_;
        fee = fee_;
        tickSpacing = tickSpacing_;
        _cumulatives.push(0);
    }

    function setState(uint160 sqrtPriceX96, int24 tick, uint128 liquidity_) external onlyOwner {
        _sqrtPriceX96 = sqrtPriceX96;
        _tick = tick;
        liquidity = liquidity_;
    }

    function setFeeGrowth(uint256 global0X128, uint256 global1X128) external onlyOwner {
        feeGrowthGlobal0X128 = global0X128;
        feeGrowthGlobal1X128 = global1X128;
    }

    /// @notice Gives the pool a past that always ends now, so that it never goes stale.
    /// @param step How many seconds each tick lasted.
    /// @param path The ticks, oldest first. With none, the pool has one observation,
    /// `step` seconds old, and like an idle real pool answers with a flat history.
    function setHistory(uint32 step, int24[] calldata path) external onlyOwner {
        _step = step;
        int56[] memory cumulatives = new int56[](path.length + 1);
        for (uint256 i; i < path.length; ++i) {
            cumulatives[i + 1] = cumulatives[i] + path[i] * int56(uint56(step));
        }
        _cumulatives = cumulatives;
    }

    function slot0()
        external
        view
        returns (
            uint160 sqrtPriceX96,
            int24 tick,
            uint16 observationIndex,
            uint16 observationCardinality,
            uint16 observationCardinalityNext,
            uint32 feeProtocol,
            bool unlocked
        )
    {
        uint16 count = uint16(_cumulatives.length);
        return (_sqrtPriceX96, _tick, count - 1, count, count, FEE_PROTOCOL, true);
    }

    function observations(
        uint256 index
    )
        external
        view
        returns (uint32 blockTimestamp, int56 tickCumulative, uint160 secondsPerLiquidityX128, bool initialized)
    {
        if (index >= _cumulatives.length) return (0, 0, 0, false);
        return (uint32(block.timestamp - _age() + index * _step), _cumulatives[index], 0, true);
    }

    function observe(
        uint32[] calldata secondsAgos
    ) external view returns (int56[] memory tickCumulatives, uint160[] memory secondsPerLiquidityX128s) {
        tickCumulatives = new int56[](secondsAgos.length);
        secondsPerLiquidityX128s = new uint160[](secondsAgos.length);
        uint256 age = _age();
        for (uint256 i; i < secondsAgos.length; ++i) {
            require(secondsAgos[i] <= age, "OLD");
            tickCumulatives[i] = int56(_cumulativeAfter(age - secondsAgos[i]));
        }
    }

    /// @dev The age of the oldest observation.
    function _age() private view returns (uint256) {
        return _cumulatives.length == 1 ? _step : (_cumulatives.length - 1) * _step;
    }

    /// @param elapsed Seconds since the oldest observation.
    function _cumulativeAfter(uint256 elapsed) private view returns (int256) {
        if (_cumulatives.length == 1) return _tick * int256(elapsed);
        (uint256 index, uint256 rest) = (elapsed / _step, elapsed % _step);
        int256 start = _cumulatives[index];
        if (rest == 0) return start;
        return start + ((_cumulatives[index + 1] - start) * int256(rest)) / int256(uint256(_step));
    }
}
