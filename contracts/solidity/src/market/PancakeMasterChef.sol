// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Ownable} from "@openzeppelin/contracts/access/Ownable.sol";

/// @title Demo stand-in for PancakeSwap's MasterChefV3, where positions are staked
/// @notice Its owner sets every figure. The views have the real contract's signatures.
contract PancakeMasterChef is Ownable {
    struct Stake {
        uint128 liquidity;
        uint128 boostLiquidity;
        int24 tickLower;
        int24 tickUpper;
        uint256 rewardGrowthInside;
        uint256 reward;
        address user;
        uint256 pid;
        uint256 boostMultiplier;
    }

    mapping(uint256 id => Stake) public userPositionInfos;
    mapping(address user => uint256[]) public tokenOfOwnerByIndex;

    constructor() Ownable(msg.sender) {}

    function addStake(uint256 id, address user, uint256 reward) external onlyOwner {
        userPositionInfos[id].user = user;
        userPositionInfos[id].reward = reward;
        tokenOfOwnerByIndex[user].push(id);
    }

    function pendingCake(uint256 id) external view returns (uint256) {
        return userPositionInfos[id].reward;
    }

    function balanceOf(address user) external view returns (uint256) {
        return tokenOfOwnerByIndex[user].length;
    }
}
