// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Ownable} from "@openzeppelin/contracts/access/Ownable.sol";

// Aave chose these names and this layout, and a function that a contract lacks reverts without a reason.
// solhint-disable func-name-mixedcase, gas-struct-packing, reason-string

/// @title Demo stand-in for the Aave V3 Pool and its interest rate strategy
/// @notice It holds no funds: its owner sets every figure. It answers either the
/// views of the Pool on BNB Chain or those of core-v3 1.19.3, with their
/// signatures, so its bindings read both.
contract AavePool is Ownable {
    /// @dev Rates and indexes are times 1e27.
    struct Reserve {
        uint256 configuration;
        uint128 liquidityIndex;
        uint128 liquidityRate;
        uint128 borrowIndex;
        uint128 borrowRate;
        uint128 stableRate;
        uint40 updatedAt;
        uint16 id;
        address aToken;
        address stableDebtToken;
        address debtToken;
        address strategy;
        uint128 accruedToTreasury;
        uint128 unbacked;
        uint128 isolatedDebt;
    }

    /// @dev Each is times 1e27.
    struct Curve {
        uint256 optimalUsage;
        uint256 baseRate;
        uint256 slope1;
        uint256 slope2;
    }

    bool private immutable _legacy;

    Curve private _curve;
    mapping(address asset => Reserve) private _reserves;
    mapping(address asset => uint128) private _cash;
    mapping(address asset => uint256) private _deficits;

    modifier onlyLegacy() {
        require(_legacy);
        _;
    }

    modifier onlyCurrent() {
        require(!_legacy);
        _;
    }

    /// @param curve The one curve of every reserve.
    /// @param legacy Whether to answer as core-v3 1.19.3 does.
    constructor(Curve memory curve, bool legacy) Ownable(msg.sender) {
        _curve = curve;
        _legacy = legacy;
    }

    function setReserve(address asset, Reserve calldata reserve, uint128 cash, uint256 deficit) external onlyOwner {
        _reserves[asset] = reserve;
        _cash[asset] = cash;
        _deficits[asset] = deficit;
    }

    /// @notice All zeros for an asset that is not listed.
    function getReserveData(address asset) external view returns (Reserve memory) {
        return _reserves[asset];
    }

    function getVirtualUnderlyingBalance(address asset) external view onlyCurrent returns (uint128) {
        return _cash[asset];
    }

    function getReserveDeficit(address asset) external view onlyCurrent returns (uint256) {
        return _deficits[asset];
    }

    function RESERVE_INTEREST_RATE_STRATEGY() external view onlyCurrent returns (address) {
        return address(this);
    }

    function getOptimalUsageRatio(address asset) external view returns (uint256) {
        return _curveOf(asset).optimalUsage;
    }

    function getBaseVariableBorrowRate(address asset) external view returns (uint256) {
        return _curveOf(asset).baseRate;
    }

    function getVariableRateSlope1(address asset) external view returns (uint256) {
        return _curveOf(asset).slope1;
    }

    function getVariableRateSlope2(address asset) external view returns (uint256) {
        return _curveOf(asset).slope2;
    }

    function OPTIMAL_USAGE_RATIO() external view onlyLegacy returns (uint256) {
        return _curve.optimalUsage;
    }

    function getBaseVariableBorrowRate() external view onlyLegacy returns (uint256) {
        return _curve.baseRate;
    }

    function getVariableRateSlope1() external view onlyLegacy returns (uint256) {
        return _curve.slope1;
    }

    function getVariableRateSlope2() external view onlyLegacy returns (uint256) {
        return _curve.slope2;
    }

    function _curveOf(address asset) private view onlyCurrent returns (Curve memory curve) {
        if (_reserves[asset].aToken != address(0)) curve = _curve;
    }
}
