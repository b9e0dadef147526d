// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {ICommerce, Job, Status} from "./ICommerce.sol";
import {IPolicy, VERDICT_APPROVE, VERDICT_PENDING, VERDICT_REJECT} from "./IPolicy.sol";
import {Voters} from "./Voters.sol";

/// @title Approves work after a window, unless the client disputes it and a quorum agrees in time
/// @notice Stands in for OptimisticPolicy on BNB Chain.
contract Policy is IPolicy, Voters {
    bytes32 public constant REASON_APPROVED = keccak256("OPTIMISTIC_APPROVED");
    bytes32 public constant REASON_REJECTED = keccak256("OPTIMISTIC_REJECTED");

    ICommerce public immutable commerce;
    address public immutable router;
    /// @notice Seconds from a submission to its approval. A dispute does not extend it.
    uint64 public immutable disputeWindow;

    mapping(uint256 jobId => uint64) public submittedAt;
    mapping(uint256 jobId => bool) public disputed;
    /// @notice The quorum when the dispute was raised, so that the admin cannot move it mid-vote.
    mapping(uint256 jobId => uint16) public disputeQuorumSnapshot;
    mapping(uint256 jobId => uint16) public rejectVotes;
    mapping(uint256 jobId => mapping(address voter => bool)) public hasVoted;

    /// @dev The only record of `optParams`, where providers put the deliverable's URL.
    event JobInitialised(uint256 indexed jobId, bytes32 deliverable, uint64 submittedAt, bytes optParams);
    event Disputed(uint256 indexed jobId, address indexed client);
    event VoteCast(uint256 indexed jobId, address indexed voter, uint16 rejectVotes);
    event QuorumReached(uint256 indexed jobId, uint16 rejectVotes);

    error AlreadyDisputed();
    error AlreadyInitialised();
    error AlreadyVoted();
    error NotClient();
    error NotDisputed();
    error NotRouter();
    error NotSubmitted();
    error NotVoter();
    error OutsideDisputeWindow();
    error SubmissionTooLate();
    error WrongJobStatus();

    constructor(
        address commerce_,
        address router_,
        address admin_,
        uint64 window,
        uint16 quorum,
        address[] memory voters
    ) Voters(admin_, quorum, voters) {
        require(commerce_ != address(0) && router_ != address(0), ZeroAddress());
        commerce = ICommerce(commerce_);
        router = router_;
        disputeWindow = window;
    }

    /// @notice Starts the window. It refuses a submission whose window would outlast the job.
    function onSubmitted(uint256 jobId, bytes32 deliverable, bytes calldata optParams) external {
        require(msg.sender == router, NotRouter());
        require(submittedAt[jobId] == 0, AlreadyInitialised());
        require(block.timestamp + disputeWindow <= commerce.getJob(jobId).expiredAt, SubmissionTooLate());

        submittedAt[jobId] = uint64(block.timestamp);
        emit JobInitialised(jobId, deliverable, uint64(block.timestamp), optParams);
    }

    /// @notice The client opens the vote. That alone stops nothing.
    function dispute(uint256 jobId) external {
        Job memory job = commerce.getJob(jobId);
        require(msg.sender == job.client, NotClient());
        require(job.status == Status.Submitted, WrongJobStatus());
        require(submittedAt[jobId] != 0, NotSubmitted());
        require(!disputed[jobId], AlreadyDisputed());
        require(_isWindowOpen(jobId), OutsideDisputeWindow());

        disputed[jobId] = true;
        disputeQuorumSnapshot[jobId] = voteQuorum;
        emit Disputed(jobId, msg.sender);
    }

    /// @notice A voter sides with the client. To side with the provider, it does nothing.
    function voteReject(uint256 jobId) external {
        require(isVoter[msg.sender], NotVoter());
        require(disputed[jobId], NotDisputed());
        require(!hasVoted[jobId][msg.sender], AlreadyVoted());
        require(commerce.getJob(jobId).status == Status.Submitted, WrongJobStatus());
        require(_isWindowOpen(jobId), OutsideDisputeWindow());

        hasVoted[jobId][msg.sender] = true;
        uint16 votes = ++rejectVotes[jobId];
        emit VoteCast(jobId, msg.sender, votes);
        if (votes == disputeQuorumSnapshot[jobId]) emit QuorumReached(jobId, votes);
    }

    /// @notice Returns the verdict. It ignores the job's status, so it outlives a settlement or a refund.
    function check(uint256 jobId, bytes calldata) external view returns (uint8 verdict, bytes32 reason) {
        if (disputed[jobId] && rejectVotes[jobId] >= disputeQuorumSnapshot[jobId]) {
            return (VERDICT_REJECT, REASON_REJECTED);
        }
        if (submittedAt[jobId] == 0 || _isWindowOpen(jobId)) return (VERDICT_PENDING, 0);
        return (VERDICT_APPROVE, REASON_APPROVED);
    }

    function _isWindowOpen(uint256 jobId) private view returns (bool) {
        return block.timestamp < uint256(submittedAt[jobId]) + disputeWindow;
    }
}
