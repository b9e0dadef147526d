// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

/// @dev Time alone never changes a status, and a dispute has none of its own.
enum Status {
    Open,
    Funded,
    Submitted,
    Completed,
    Rejected,
    Expired
}

/// @dev An id of zero means that there is no such job.
struct Job {
    uint256 id;
    address client;
    address provider;
    address evaluator;
    string description;
    uint256 budget;
    uint256 expiredAt;
    Status status;
    address hook;
    uint256 submittedAt;
    bytes32 deliverable;
}

/// @title The life of an ERC-8183 job
interface ICommerce {
    event JobCreated(
        uint256 indexed jobId,
        address indexed client,
        address indexed provider,
        address evaluator,
        uint256 expiredAt,
        address hook
    );
    event JobPaymentTokenBound(uint256 indexed jobId, address indexed token);
    event ProviderSet(uint256 indexed jobId, address indexed provider);
    event BudgetSet(uint256 indexed jobId, uint256 amount);
    event JobFunded(uint256 indexed jobId, address indexed client, address indexed provider, uint256 amount);
    event JobSubmitted(uint256 indexed jobId, address indexed provider, bytes32 deliverable);
    event JobCompleted(uint256 indexed jobId, address indexed evaluator, bytes32 reason);
    event JobRejected(uint256 indexed jobId, address indexed rejector, bytes32 reason);
    event JobExpired(uint256 indexed jobId);
    event PaymentReleased(uint256 indexed jobId, address indexed provider, uint256 amount);
    event Refunded(uint256 indexed jobId, address indexed client, uint256 amount);

    /// @notice The client locks the budget, provided that it is still `expectedBudget`.
    function fund(uint256 jobId, uint256 expectedBudget, bytes calldata optParams) external;

    /// @notice The provider commits to its work, once, before the job expires.
    function submit(uint256 jobId, bytes32 deliverable, bytes calldata optParams) external;

    /// @notice The evaluator pays the provider, less the fee. This works past the expiry too, until a refund.
    function complete(uint256 jobId, bytes32 reason, bytes calldata optParams) external;

    /// @notice The client cancels an open job, or the evaluator refunds a funded or submitted one.
    function reject(uint256 jobId, bytes32 reason, bytes calldata optParams) external;

    /// @notice Returns the job, or all zeros for an unknown id.
    function getJob(uint256 jobId) external view returns (Job memory);
}
