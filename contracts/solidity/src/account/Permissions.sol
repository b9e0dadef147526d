// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {EnumerableSet} from "@openzeppelin/contracts/utils/structs/EnumerableSet.sol";
import {Keys} from "./Keys.sol";
import {Period, Periods} from "./Periods.sol";

/// @title What a session key may call and spend
/// @notice Only the native coin is counted. The real account also counts ERC-20 transfers and approvals, so a token
/// on an allowlist here is unlimited.
abstract contract Permissions is Keys {
    using EnumerableSet for EnumerableSet.Bytes32Set;

    /// @dev `spent` belongs to the window that began at `lastUpdated`, `currentSpent` to the one that began at `current`.
    struct SpendInfo {
        address token;
        Period period;
        uint256 limit;
        uint256 spent;
        uint256 lastUpdated;
        uint256 currentSpent;
        uint256 current;
    }

    struct Limit {
        Period period;
        uint64 windowStart;
        uint256 amount;
        uint256 spent;
    }

    address private constant NATIVE = address(0);
    bytes32 private constant ANY_KEY = 0x3232323232323232323232323232323232323232323232323232323232323232;
    address private constant ANY_TARGET = 0x3232323232323232323232323232323232323232;
    bytes4 private constant ANY_SELECTOR = 0x32323232;
    bytes4 private constant EMPTY_CALLDATA = 0xe0e0e0e0;
    /// @dev The real account's `execute(bytes32,bytes)`, through which a session would escape its allowlist.
    bytes4 private constant SELF_EXECUTE = 0xe9ae5c53;

    mapping(bytes32 keyHash => EnumerableSet.Bytes32Set) private _allowlists;
    mapping(bytes32 keyHash => Limit[]) private _limits;

    /// @notice An entry was added to a key's allowlist, or removed.
    event CanExecuteSet(bytes32 keyHash, address target, bytes4 fnSel, bool can);
    /// @notice A key's limit for one period was set.
    event SpendLimitSet(bytes32 keyHash, address token, Period period, uint256 limit);

    error CannotSelfExecute();
    error ExceededSpendLimit(address token);
    error KeyHashIsZero();
    error NoSpendPermissions();
    error SuperAdminCanExecuteEverything();
    error SuperAdminCanSpendAnything();
    /// @notice The limit is on a token, which only the real account counts.
    error UnsupportedToken();

    /// @notice Adds or removes an allowlist entry. Bytes of 0x32 stand for any key, any target or any selector.
    function setCanExecute(bytes32 keyHash, address target, bytes4 fnSel, bool can) external onlySelf {
        require(keyHash != ROOT, KeyHashIsZero());
        require(keyHash == ANY_KEY || !_isAdmin(keyHash), SuperAdminCanExecuteEverything());
        require(!_isSelfExecute(target, fnSel), CannotSelfExecute());
        if (can) _allowlists[keyHash].add(_entry(target, fnSel));
        else _allowlists[keyHash].remove(_entry(target, fnSel));
        emit CanExecuteSet(keyHash, target, fnSel, can);
    }

    /// @notice Sets what a key may spend in each window of a period. What it has already spent still counts.
    function setSpendLimit(bytes32 keyHash, address token, Period period, uint256 limit) external onlySelf {
        require(keyHash != ROOT, KeyHashIsZero());
        require(!_isAdmin(keyHash), SuperAdminCanSpendAnything());
        require(token == NATIVE, UnsupportedToken());

        Limit[] storage limits = _limits[keyHash];
        uint256 i = 0;
        while (i < limits.length && limits[i].period != period) ++i;
        if (i == limits.length) limits.push().period = period;
        limits[i].amount = limit;
        emit SpendLimitSet(keyHash, token, period, limit);
    }

    /// @notice A key's allowlist. An entry is the target, 8 zero bytes and the selector.
    function canExecutePackedInfos(bytes32 keyHash) external view returns (bytes32[] memory) {
        return _allowlists[keyHash].values();
    }

    /// @notice A key's limits, and what it has spent against each.
    function spendInfos(bytes32 keyHash) external view returns (SpendInfo[] memory results) {
        Limit[] storage limits = _limits[keyHash];
        results = new SpendInfo[](limits.length);
        for (uint256 i = 0; i < results.length; ++i) {
            Limit storage limit = limits[i];
            uint256 start = Periods.startOf(limit.period, block.timestamp);
            results[i] = SpendInfo({
                token: NATIVE,
                period: limit.period,
                limit: limit.amount,
                spent: limit.spent,
                lastUpdated: limit.windowStart,
                currentSpent: limit.windowStart < start ? 0 : limit.spent,
                current: start
            });
        }
    }

    /// @notice Whether a key's allowlist admits a call. The key's expiry plays no part.
    function canExecute(bytes32 keyHash, address target, bytes calldata data) public view returns (bool) {
        if (_isAdmin(keyHash)) return true;
        bytes4 selector = data.length >= 4 ? bytes4(data) : data.length == 0 ? EMPTY_CALLDATA : ANY_SELECTOR;
        if (_isSelfExecute(target, selector)) return false;
        return _allows(_allowlists[keyHash], target, selector) || _allows(_allowlists[ANY_KEY], target, selector);
    }

    /// @dev Counts an amount above zero against every limit of a session key.
    function _spend(bytes32 keyHash, uint256 amount) internal {
        if (_isAdmin(keyHash)) return;
        Limit[] storage limits = _limits[keyHash];
        require(limits.length != 0, NoSpendPermissions());
        for (uint256 i = 0; i < limits.length; ++i) {
            Limit storage limit = limits[i];
            uint64 start = uint64(Periods.startOf(limit.period, block.timestamp));
            if (limit.windowStart < start) (limit.windowStart, limit.spent) = (start, 0);
            limit.spent += amount;
            require(limit.spent <= limit.amount, ExceededSpendLimit(NATIVE));
        }
    }

    function _clearPermissions(bytes32 keyHash) internal override {
        _allowlists[keyHash].clear();
        delete _limits[keyHash];
    }

    function _allows(EnumerableSet.Bytes32Set storage list, address target, bytes4 selector)
        private
        view
        returns (bool)
    {
        return list.contains(_entry(target, selector)) || list.contains(_entry(target, ANY_SELECTOR))
            || list.contains(_entry(ANY_TARGET, selector)) || list.contains(_entry(ANY_TARGET, ANY_SELECTOR));
    }

    function _isSelfExecute(address target, bytes4 selector) private view returns (bool) {
        return target == address(this) && selector == SELF_EXECUTE;
    }

    function _entry(address target, bytes4 selector) private pure returns (bytes32) {
        return bytes32(bytes20(target)) | bytes32(uint256(uint32(selector)));
    }
}
