// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Ownable} from "@openzeppelin/contracts/access/Ownable.sol";
import {Ownable2Step} from "@openzeppelin/contracts/access/Ownable2Step.sol";
import {Pausable} from "@openzeppelin/contracts/utils/Pausable.sol";

/// @title What the escrow's owner decides: the tokens, the fee, and whether it is paused
abstract contract CommerceAdmin is Ownable2Step, Pausable {
    uint256 public constant BP_DENOMINATOR = 10_000;
    uint256 public constant MAX_PLATFORM_FEE_BP = 1_000;

    /// @notice The token of a job that names none.
    address public immutable paymentToken;

    /// @notice The fee in basis points. A job pays the one in force when it completes.
    uint256 public platformFeeBP;
    address public platformTreasury;
    mapping(address token => bool) public isPaymentTokenSupported;

    event PaymentTokenSupportUpdated(address indexed token, bool supported);
    event PlatformFeeUpdated(uint256 feeBP, address indexed treasury);

    error FeeTooHigh();
    error TokenHasNoCode();
    error ZeroAddress();

    constructor(address token, address treasury, address owner_) Ownable(owner_) {
        require(token != address(0) && treasury != address(0), ZeroAddress());
        paymentToken = token;
        platformTreasury = treasury;
        isPaymentTokenSupported[token] = true;
        emit PaymentTokenSupportUpdated(token, true);
    }

    /// @notice Allows or bars a token for new jobs and new funding. Funded jobs still pay out in it.
    function setPaymentTokenSupported(address token, bool supported) external onlyOwner {
        require(token != address(0), ZeroAddress());
        require(!supported || token.code.length > 0, TokenHasNoCode());
        isPaymentTokenSupported[token] = supported;
        emit PaymentTokenSupportUpdated(token, supported);
    }

    function setPlatformFee(uint256 feeBP_, address treasury_) external onlyOwner {
        require(treasury_ != address(0), ZeroAddress());
        require(feeBP_ <= MAX_PLATFORM_FEE_BP, FeeTooHigh());
        platformFeeBP = feeBP_;
        platformTreasury = treasury_;
        emit PlatformFeeUpdated(feeBP_, treasury_);
    }

    /// @notice Stops every step of every job, except the refund of an expired one.
    function pause() external onlyOwner {
        _pause();
    }

    function unpause() external onlyOwner {
        _unpause();
    }
}
