// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Ownable} from "@openzeppelin/contracts/access/Ownable.sol";

/// @title Demo stand-in for an Aave aToken or debt token
/// @notice It has a total, which its owner sets, and no holders.
contract AaveToken is Ownable {
    uint256 public totalSupply;

    constructor(uint256 total) Ownable(msg.sender) {
        totalSupply = total;
    }

    function setTotalSupply(uint256 total) external onlyOwner {
        totalSupply = total;
    }
}
