// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Ownable} from "@openzeppelin/contracts/access/Ownable.sol";

/// @title Demo stand-in for the PancakeSwap V3 factory
/// @notice Its owner lists the pools. The view has the real factory's signature.
contract PancakeFactory is Ownable {
    mapping(address tokenA => mapping(address tokenB => mapping(uint24 fee => address))) public getPool;

    constructor() Ownable(msg.sender) {}

    function setPool(address tokenA, address tokenB, uint24 fee, address pool) external onlyOwner {
        getPool[tokenA][tokenB][fee] = pool;
        getPool[tokenB][tokenA][fee] = pool;
    }
}
