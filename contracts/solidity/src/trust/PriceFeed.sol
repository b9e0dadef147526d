// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Ownable} from "@openzeppelin/contracts/access/Ownable.sol";

/// @title A price feed with Chainlink's views
/// @notice Its owner says what the price is.
contract PriceFeed is Ownable {
    int256 private _answer;
    uint256 private _updatedAt;

    constructor(address owner_, int256 answer) Ownable(owner_) {
        _answer = answer;
    }

    /// @notice An updatedAt of 0 keeps the price fresh, however far the clock jumps.
    function set(int256 answer, uint256 updatedAt) external onlyOwner {
        (_answer, _updatedAt) = (answer, updatedAt);
    }

    function latestRoundData()
        external
        view
        returns (uint80 roundId, int256 answer, uint256 startedAt, uint256 updatedAt, uint80 answeredInRound)
    {
        updatedAt = _updatedAt == 0 ? block.timestamp : _updatedAt;
        return (1, _answer, updatedAt, updatedAt, 1);
    }

    function decimals() external pure returns (uint8) {
        return 8;
    }
}
