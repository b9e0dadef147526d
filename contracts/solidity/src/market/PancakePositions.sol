// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Ownable} from "@openzeppelin/contracts/access/Ownable.sol";

/// @title Demo stand-in for PancakeSwap V3's position manager
/// @notice It holds no funds: its owner sets every figure. The views have the
/// signatures of the real manager, so their bindings read that too.
contract PancakePositions is Ownable {
    // The order of the fields is the real manager's.
    // solhint-disable-next-line gas-struct-packing
    struct Position {
        uint96 nonce;
        address operator;
        address token0;
        address token1;
        uint24 fee;
        int24 tickLower;
        int24 tickUpper;
        uint128 liquidity;
        uint256 feeGrowthInside0LastX128;
        uint256 feeGrowthInside1LastX128;
        uint128 tokensOwed0;
        uint128 tokensOwed1;
    }

    mapping(address holder => uint256[]) public tokenOfOwnerByIndex;

    mapping(uint256 id => Position) private _positions;
    mapping(uint256 id => address) private _holders;

    constructor() Ownable(msg.sender) {}

    /// @param holder Counts only the first time that an id is set.
    function setPosition(uint256 id, address holder, Position calldata position) external onlyOwner {
        if (_holders[id] == address(0)) {
            _holders[id] = holder;
            tokenOfOwnerByIndex[holder].push(id);
        }
        _positions[id] = position;
    }

    /// @dev A struct of fixed size is encoded like the real manager's twelve results.
    function positions(uint256 id) external view returns (Position memory) {
        require(_holders[id] != address(0), "Invalid token ID");
        return _positions[id];
    }

    function ownerOf(uint256 id) external view returns (address) {
        require(_holders[id] != address(0), "ERC721: owner query for nonexistent token");
        return _holders[id];
    }

    function balanceOf(address holder) external view returns (uint256) {
        return tokenOfOwnerByIndex[holder].length;
    }
}
