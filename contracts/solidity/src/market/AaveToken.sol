// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

/// @title Demo stand-in for an Aave aToken or debt token
/// @notice It has a fixed total, and no holders.
contract AaveToken {
    uint256 public totalSupply;

    constructor(uint256 total) {
        totalSupply = total;
    }
}
