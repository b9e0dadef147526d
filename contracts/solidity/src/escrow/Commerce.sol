// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {SafeERC20} from "@openzeppelin/contracts/token/ERC20/utils/SafeERC20.sol";
import {ERC165Checker} from "@openzeppelin/contracts/utils/introspection/ERC165Checker.sol";
import {LowLevelCall} from "@openzeppelin/contracts/utils/LowLevelCall.sol";
import {ReentrancyGuardTransient} from "@openzeppelin/contracts/utils/ReentrancyGuardTransient.sol";
import {CommerceAdmin} from "./CommerceAdmin.sol";
import {ICommerce, Job, Status} from "./ICommerce.sol";
import {IHook} from "./IHook.sol";

/// @title An ERC-8183 escrow, with a token for each job
/// @notice Stands in for AgenticCommerce on BNB Chain.
/// @dev The order of the checks and of the events is part of the interface: callers act on the first error.
contract Commerce is ICommerce, CommerceAdmin, ReentrancyGuardTransient {
    using SafeERC20 for IERC20;

    uint256 public constant HOOK_GAS_LIMIT = 1_000_000;
    uint256 public constant MAX_EXPIRY_DURATION = 365 days;
    uint256 private constant MIN_EXPIRY_DURATION = 5 minutes;

    /// @notice The latest job's id. The first is 1.
    uint256 public jobCounter;
    mapping(uint256 jobId => Job) public jobs;
    /// @notice Tells a budget of zero, which is legal, from one that was never set.
    mapping(uint256 jobId => bool hasBudget) public jobHasBudget;
    mapping(uint256 jobId => IERC20) private _tokens;

    error BudgetMismatch();
    error ExpiryTooLong();
    error ExpiryTooShort();
    error HookCallFailed();
    error HookMissingInterface();
    error HookRequired();
    error InvalidJob();
    error ProviderAlreadySet();
    error ProviderNotSet();
    error Unauthorized();
    error UnsupportedPaymentToken();
    error WrongStatus();
    error ZeroBudget();

    constructor(address token, address treasury, address owner_) CommerceAdmin(token, treasury, owner_) {}

    /// @notice Opens a job in the default token, with the caller as its client. The provider may be named later.
    function createJob(
        address provider,
        address evaluator,
        uint256 expiredAt,
        string calldata description,
        address hook
    ) external nonReentrant whenNotPaused returns (uint256 jobId) {
        Job storage job = _create(provider, evaluator, expiredAt, description, hook, paymentToken);
        _afterAction(job, abi.encode(msg.sender, provider, evaluator));
        return job.id;
    }

    /// @notice `createJob`, in any supported token.
    function createJobWithToken(
        address provider,
        address evaluator,
        uint256 expiredAt,
        string calldata description,
        address hook,
        address token
    ) external nonReentrant whenNotPaused returns (uint256 jobId) {
        Job storage job = _create(provider, evaluator, expiredAt, description, hook, token);
        _afterAction(job, abi.encode(msg.sender, provider, evaluator, token));
        return job.id;
    }

    /// @notice The client names the provider of a job that was opened without one.
    function setProvider(
        uint256 jobId,
        address provider_,
        bytes calldata optParams
    ) external nonReentrant whenNotPaused {
        Job storage job = _jobIn(jobId, Status.Open);
        require(msg.sender == job.client, Unauthorized());
        require(job.provider == address(0), ProviderAlreadySet());
        require(provider_ != address(0), ZeroAddress());

        bytes memory data = abi.encode(provider_, optParams);
        _beforeAction(job, data);
        job.provider = provider_;
        _afterAction(job, data);
        emit ProviderSet(jobId, provider_);
    }

    /// @notice Either party sets the price, as often as it likes until the job is funded.
    function setBudget(uint256 jobId, uint256 amount, bytes calldata optParams) external nonReentrant whenNotPaused {
        Job storage job = _jobIn(jobId, Status.Open);
        require(msg.sender == job.client || msg.sender == job.provider, Unauthorized());

        bytes memory data = abi.encode(amount, optParams);
        _beforeAction(job, data);
        job.budget = amount;
        jobHasBudget[jobId] = true;
        _afterAction(job, data);
        emit BudgetSet(jobId, amount);
    }

    /// @inheritdoc ICommerce
    function fund(uint256 jobId, uint256 expectedBudget, bytes calldata optParams) external nonReentrant whenNotPaused {
        Job storage job = _jobIn(jobId, Status.Open);
        require(msg.sender == job.client, Unauthorized());
        require(job.provider != address(0), ProviderNotSet());
        require(jobHasBudget[jobId], ZeroBudget());
        require(job.budget == expectedBudget, BudgetMismatch());
        require(block.timestamp < job.expiredAt, WrongStatus());
        IERC20 token = _tokens[jobId];
        require(expectedBudget == 0 || isPaymentTokenSupported[address(token)], UnsupportedPaymentToken());

        _beforeAction(job, optParams);
        job.status = Status.Funded;
        if (expectedBudget > 0) token.safeTransferFrom(msg.sender, address(this), expectedBudget);
        _afterAction(job, optParams);
        emit JobFunded(jobId, msg.sender, job.provider, expectedBudget);
    }

    /// @inheritdoc ICommerce
    function submit(uint256 jobId, bytes32 deliverable, bytes calldata optParams) external nonReentrant whenNotPaused {
        Job storage job = _jobIn(jobId, Status.Funded);
        require(msg.sender == job.provider, Unauthorized());
        require(block.timestamp < job.expiredAt, WrongStatus());

        bytes memory data = abi.encode(deliverable, optParams);
        _beforeAction(job, data);
        job.status = Status.Submitted;
        job.submittedAt = block.timestamp;
        job.deliverable = deliverable;
        _afterAction(job, data);
        emit JobSubmitted(jobId, msg.sender, deliverable);
    }

    /// @inheritdoc ICommerce
    function complete(uint256 jobId, bytes32 reason, bytes calldata optParams) external nonReentrant whenNotPaused {
        Job storage job = _jobIn(jobId, Status.Submitted);
        require(msg.sender == job.evaluator, Unauthorized());

        bytes memory data = abi.encode(reason, optParams);
        _beforeAction(job, data);
        job.status = Status.Completed;
        uint256 fee = (job.budget * platformFeeBP) / BP_DENOMINATOR;
        uint256 net = job.budget - fee;
        if (fee > 0) _tokens[jobId].safeTransfer(platformTreasury, fee);
        if (net > 0) _tokens[jobId].safeTransfer(job.provider, net);
        _afterAction(job, data);
        emit JobCompleted(jobId, msg.sender, reason);
        emit PaymentReleased(jobId, job.provider, net);
    }

    /// @inheritdoc ICommerce
    function reject(uint256 jobId, bytes32 reason, bytes calldata optParams) external nonReentrant whenNotPaused {
        Job storage job = _job(jobId);
        bool held = _isHeld(job);
        require(held || job.status == Status.Open, WrongStatus());
        require(msg.sender == (held ? job.evaluator : job.client), Unauthorized());

        bytes memory data = abi.encode(reason, optParams);
        _beforeAction(job, data);
        job.status = Status.Rejected;
        if (held) _refund(job);
        _afterAction(job, data);
        emit JobRejected(jobId, msg.sender, reason);
    }

    /// @notice Anyone returns an expired job's budget to its client, even if the work was submitted.
    /// @dev Neither a hook nor a pause can stop this, so no money is ever stuck.
    function claimRefund(uint256 jobId) external nonReentrant {
        Job storage job = _job(jobId);
        require(_isHeld(job) && block.timestamp >= job.expiredAt, WrongStatus());

        job.status = Status.Expired;
        _refund(job);
        emit JobExpired(jobId);
    }

    /// @inheritdoc ICommerce
    function getJob(uint256 jobId) external view returns (Job memory) {
        return jobs[jobId];
    }

    function jobPaymentToken(uint256 jobId) external view returns (address) {
        return address(_tokens[_job(jobId).id]);
    }

    function _create(
        address provider,
        address evaluator,
        uint256 expiredAt,
        string calldata description,
        address hook,
        address token
    ) private returns (Job storage job) {
        require(isPaymentTokenSupported[token], UnsupportedPaymentToken());
        require(evaluator != address(0), ZeroAddress());
        require(expiredAt > block.timestamp + MIN_EXPIRY_DURATION, ExpiryTooShort());
        require(expiredAt <= block.timestamp + MAX_EXPIRY_DURATION, ExpiryTooLong());
        require(hook != address(0), HookRequired());
        require(ERC165Checker.supportsInterface(hook, type(IHook).interfaceId), HookMissingInterface());

        uint256 jobId = ++jobCounter;
        job = jobs[jobId];
        job.id = jobId;
        job.client = msg.sender;
        job.provider = provider;
        job.evaluator = evaluator;
        job.description = description;
        job.expiredAt = expiredAt;
        job.hook = hook;
        _tokens[jobId] = IERC20(token);
        emit JobCreated(jobId, msg.sender, provider, evaluator, expiredAt, hook);
        emit JobPaymentTokenBound(jobId, token);
    }

    function _refund(Job storage job) private {
        if (job.budget == 0) return;
        _tokens[job.id].safeTransfer(job.client, job.budget);
        emit Refunded(job.id, job.client, job.budget);
    }

    function _beforeAction(Job storage job, bytes memory data) private {
        _callHook(job.hook, abi.encodeCall(IHook.beforeAction, (job.id, msg.sig, data)));
    }

    function _afterAction(Job storage job, bytes memory data) private {
        _callHook(job.hook, abi.encodeCall(IHook.afterAction, (job.id, msg.sig, data)));
    }

    /// @dev A hook's error comes out unchanged. One that gives none has most likely run out of gas.
    function _callHook(address hook, bytes memory input) private {
        // solhint-disable-next-line avoid-low-level-calls
        (bool ok, bytes memory output) = hook.call{gas: HOOK_GAS_LIMIT}(input);
        if (ok) return;
        require(output.length > 0, HookCallFailed());
        LowLevelCall.bubbleRevert(output);
    }

    function _job(uint256 jobId) private view returns (Job storage job) {
        job = jobs[jobId];
        require(job.id != 0, InvalidJob());
    }

    function _jobIn(uint256 jobId, Status status) private view returns (Job storage job) {
        job = _job(jobId);
        require(job.status == status, WrongStatus());
    }

    /// @dev Whether the escrow holds the job's budget.
    function _isHeld(Job storage job) private view returns (bool) {
        return job.status == Status.Funded || job.status == Status.Submitted;
    }
}
