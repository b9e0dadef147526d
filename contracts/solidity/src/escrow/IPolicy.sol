// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

uint8 constant VERDICT_PENDING = 0;
uint8 constant VERDICT_APPROVE = 1;
uint8 constant VERDICT_REJECT = 2;

/// @title A judge of submitted jobs, consulted by the router
interface IPolicy {
    /// @notice Tells the policy of a submission, which it may refuse by reverting.
    function onSubmitted(uint256 jobId, bytes32 deliverable, bytes calldata optParams) external;

    /// @notice Returns the verdict as of now.
    function check(uint256 jobId, bytes calldata evidence) external view returns (uint8 verdict, bytes32 reason);
}
