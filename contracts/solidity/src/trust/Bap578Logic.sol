// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Ownable} from "@openzeppelin/contracts/access/Ownable.sol";

/// @title The counts that a BAP-578 token's logic reports
/// @notice Its owner says what they are. A token with no actions reports none.
contract Bap578Logic is Ownable {
    struct Metrics {
        uint256 actions;
        uint256 successes;
        uint256 trades;
        int256 pnl;
        uint256 interactions;
        uint256 lastActive;
        uint256 positions;
    }

    mapping(uint256 tokenId => Metrics) private _metrics;

    error NotReported();

    constructor(address owner_) Ownable(owner_) {}

    function set(uint256 tokenId, Metrics calldata metrics) external onlyOwner {
        _metrics[tokenId] = metrics;
    }

    function getMetrics(uint256 tokenId) external view returns (Metrics memory) {
        require(_metrics[tokenId].actions != 0, NotReported());
        return _metrics[tokenId];
    }
}
