// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Ownable} from "@openzeppelin/contracts/access/Ownable.sol";

/// @title The list that an ERC-8004 validation registry keeps for each agent
/// @notice Its owner adds to it.
contract Validation is Ownable {
    mapping(uint256 agentId => bytes32[]) private _requests;

    constructor(address owner_) Ownable(owner_) {}

    function add(uint256 agentId, bytes32 requestHash) external onlyOwner {
        _requests[agentId].push(requestHash);
    }

    function getAgentValidations(uint256 agentId) external view returns (bytes32[] memory) {
        return _requests[agentId];
    }
}
