// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {PancakeFactory} from "./PancakeFactory.sol";
import {PancakePool} from "./PancakePool.sol";

/// @title Demo stand-in for PancakeSwap's QuoterV2
/// @notice It quotes as if a pool had its present liquidity at every price. The
/// function has the real quoter's signature.
contract PancakeQuoter {
    // The order of the fields is the real quoter's.
    // solhint-disable-next-line gas-struct-packing
    struct Swap {
        address tokenIn;
        address tokenOut;
        uint256 amountIn;
        uint24 fee;
        uint160 sqrtPriceLimitX96;
    }

    uint256 private constant Q96 = 1 << 96;
    uint256 private constant FEE_SCALE = 1e6;

    PancakeFactory private immutable _factory;

    constructor(PancakeFactory factory) {
        _factory = factory;
    }

    function quoteExactInputSingle(
        Swap calldata swap
    ) external view returns (uint256 amountOut, uint160 sqrtPriceX96After, uint32 ticksCrossed, uint256 gasEstimate) {
        PancakePool pool = PancakePool(_factory.getPool(swap.tokenIn, swap.tokenOut, swap.fee));
        (uint256 start, , , , , , ) = pool.slot0();
        uint256 liquidity = pool.liquidity();
        require(liquidity > 0 && swap.amountIn > 0, "Unexpected error");

        uint256 net = Math.mulDiv(swap.amountIn, FEE_SCALE - swap.fee, FEE_SCALE);
        uint256 end;
        if (swap.tokenIn < swap.tokenOut) {
            end = Math.mulDiv(liquidity * Q96, start, liquidity * Q96 + net * start, Math.Rounding.Ceil);
            end = Math.max(end, swap.sqrtPriceLimitX96);
            amountOut = Math.mulDiv(liquidity, start - end, Q96);
        } else {
            end = start + Math.mulDiv(net, Q96, liquidity);
            end = Math.min(end, swap.sqrtPriceLimitX96 == 0 ? type(uint160).max : swap.sqrtPriceLimitX96);
            amountOut = Math.mulDiv(liquidity * Q96, end - start, end) / start;
        }
        return (amountOut, uint160(end), 0, 0);
    }
}
