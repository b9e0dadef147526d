// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {IERC165} from "@openzeppelin/contracts/utils/introspection/IERC165.sol";

/// @title A contract that sees, and may veto, each step of a job
/// @dev `selector` is that of the escrow's function. `data` is `optParams` for `fund`, the encoded parties for a
/// creation, and otherwise the encoding of the function's second argument and `optParams`.
interface IHook is IERC165 {
    /// @notice Runs once the escrow's own checks have passed. A creation has no such call.
    function beforeAction(uint256 jobId, bytes4 selector, bytes calldata data) external;

    /// @notice Runs once the job has changed and its tokens have moved.
    function afterAction(uint256 jobId, bytes4 selector, bytes calldata data) external;
}
