// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Ownable} from "@openzeppelin/contracts/access/Ownable.sol";
import {Ownable2Step} from "@openzeppelin/contracts/access/Ownable2Step.sol";
import {IERC165} from "@openzeppelin/contracts/utils/introspection/IERC165.sol";
import {Pausable} from "@openzeppelin/contracts/utils/Pausable.sol";
import {ReentrancyGuardTransient} from "@openzeppelin/contracts/utils/ReentrancyGuardTransient.sol";
import {ICommerce, Job, Status} from "./ICommerce.sol";
import {IHook} from "./IHook.sol";
import {IPolicy, VERDICT_APPROVE, VERDICT_PENDING, VERDICT_REJECT} from "./IPolicy.sol";

/// @title The evaluator and hook of a standard job, which carries out its policy's verdict
/// @notice Stands in for EvaluatorRouter on BNB Chain.
contract Router is IHook, Ownable2Step, Pausable, ReentrancyGuardTransient {
    ICommerce public immutable commerce;

    /// @notice How many jobs have a policy.
    uint256 public inflightJobCount;
    /// @notice A job's policy, from its registration until it ends.
    mapping(uint256 jobId => IPolicy) public jobPolicy;
    /// @notice The policies open to new jobs. A registered job keeps its own regardless.
    mapping(address policy => bool) public policyWhitelist;

    event JobRegistered(uint256 indexed jobId, address indexed policy, address indexed client);
    event JobSettled(uint256 indexed jobId, address indexed policy, uint8 indexed verdict, bytes32 reason);
    event JobFinalised(uint256 indexed jobId, Status indexed status);
    event PolicyWhitelisted(address indexed policy, bool indexed status);

    error JobNotOpen();
    error NotCommerce();
    error NotDecided();
    error NotExpired();
    error NotJobClient();
    error PolicyAlreadySet();
    error PolicyNotSet();
    error PolicyNotWhitelisted();
    error RouterNotEvaluator();
    error RouterNotHook();
    error UnknownVerdict(uint8 verdict);
    error ZeroAddress();

    modifier onlyCommerce() {
        require(msg.sender == address(commerce), NotCommerce());
        _;
    }

    constructor(address commerce_, address owner_) Ownable(owner_) {
        require(commerce_ != address(0), ZeroAddress());
        commerce = ICommerce(commerce_);
    }

    /// @notice The client chooses its open job's policy, once. The job cannot be funded without one.
    function registerJob(uint256 jobId, address policy) external whenNotPaused {
        require(policyWhitelist[policy], PolicyNotWhitelisted());
        require(!_isRegistered(jobId), PolicyAlreadySet());
        Job memory job = commerce.getJob(jobId);
        require(job.id != 0 && job.status == Status.Open, JobNotOpen());
        require(job.client == msg.sender, NotJobClient());
        require(job.evaluator == address(this), RouterNotEvaluator());
        require(job.hook == address(this), RouterNotHook());

        jobPolicy[jobId] = IPolicy(policy);
        ++inflightJobCount;
        emit JobRegistered(jobId, policy, msg.sender);
    }

    /// @notice Anyone ends a job that its policy has decided, paying the provider or refunding the client.
    function settle(uint256 jobId, bytes calldata evidence) external nonReentrant whenNotPaused {
        require(_isRegistered(jobId), PolicyNotSet());
        IPolicy policy = jobPolicy[jobId];
        (uint8 verdict, bytes32 reason) = policy.check(jobId, evidence);
        require(verdict != VERDICT_PENDING, NotDecided());

        // The escrow's record names the judge as well as the ruling.
        bytes32 ruling = keccak256(abi.encode(policy, reason));
        if (verdict == VERDICT_APPROVE) commerce.complete(jobId, ruling, "");
        else if (verdict == VERDICT_REJECT) commerce.reject(jobId, ruling, "");
        else revert UnknownVerdict(verdict);
        emit JobSettled(jobId, address(policy), verdict, reason);
    }

    /// @notice Anyone closes the books on a job refunded at its expiry, which no hook reports.
    function markExpired(uint256 jobId) external {
        require(_isRegistered(jobId), PolicyNotSet());
        require(commerce.getJob(jobId).status == Status.Expired, NotExpired());
        _finalise(jobId, Status.Expired);
    }

    /// @inheritdoc IHook
    function afterAction(uint256 jobId, bytes4 selector, bytes calldata data) external onlyCommerce {
        if (selector == ICommerce.submit.selector) {
            (bytes32 deliverable, bytes memory optParams) = abi.decode(data, (bytes32, bytes));
            jobPolicy[jobId].onSubmitted(jobId, deliverable, optParams);
        } else if (selector == ICommerce.complete.selector) {
            _finalise(jobId, Status.Completed);
        } else if (selector == ICommerce.reject.selector) {
            _finalise(jobId, Status.Rejected);
        }
    }

    function setPolicyWhitelist(address policy, bool status) external onlyOwner {
        require(policy != address(0), ZeroAddress());
        policyWhitelist[policy] = status;
        emit PolicyWhitelisted(policy, status);
    }

    /// @notice Stops registration and settlement. Registered jobs can still be funded and submitted.
    function pause() external onlyOwner {
        _pause();
    }

    function unpause() external onlyOwner {
        _unpause();
    }

    /// @inheritdoc IHook
    function beforeAction(uint256 jobId, bytes4 selector, bytes calldata) external view onlyCommerce {
        if (selector == ICommerce.fund.selector) require(_isRegistered(jobId), PolicyNotSet());
    }

    function supportsInterface(bytes4 interfaceId) external pure returns (bool) {
        return interfaceId == type(IHook).interfaceId || interfaceId == type(IERC165).interfaceId;
    }

    function _finalise(uint256 jobId, Status status) private {
        // A client may cancel a job that it never registered.
        if (!_isRegistered(jobId)) return;
        delete jobPolicy[jobId];
        --inflightJobCount;
        emit JobFinalised(jobId, status);
    }

    function _isRegistered(uint256 jobId) private view returns (bool) {
        return address(jobPolicy[jobId]) != address(0);
    }
}
