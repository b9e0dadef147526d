// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Ownable} from "@openzeppelin/contracts/access/Ownable.sol";

/// @title Which ERC-8004 agent each token of one BAP-578 collection is
/// @notice Its owner says so. 0 means none, so agent 0 can have no token.
contract Bap578Registrar is Ownable {
    mapping(uint256 tokenId => uint256 agentId) public bap578To8004;

    constructor(address owner_) Ownable(owner_) {}

    function set(uint256 tokenId, uint256 agentId) external onlyOwner {
        bap578To8004[tokenId] = agentId;
    }
}
