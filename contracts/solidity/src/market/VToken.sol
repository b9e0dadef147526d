// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Ownable} from "@openzeppelin/contracts/access/Ownable.sol";

/// @title Demo stand-in for one Venus market
/// @notice It holds no funds: its owner sets every figure. The views have the
/// signatures of Venus's vToken, so their bindings read the real one too.
contract VToken is Ownable {
    struct Position {
        uint256 balance;
        uint256 borrow;
    }

    address private immutable _underlying;

    string public symbol;
    /// @notice Units of the underlying for 1e18 units of this token.
    uint256 public exchangeRateStored;
    uint256 public totalSupply;
    /// @notice How much of the underlying could be redeemed now.
    uint256 public getCash;
    uint256 public totalBorrows;
    uint256 public totalReserves;
    /// @notice The protocol's share of the interest, times 1e18.
    uint256 public reserveFactorMantissa;
    address public interestRateModel;

    mapping(address account => Position) private _positions;

    error NoUnderlying();

    /// @param token The underlying, or address 0 for the native coin's market.
    constructor(string memory symbol_, address token, uint256 exchangeRate) Ownable(msg.sender) {
        symbol = symbol_;
        _underlying = token;
        exchangeRateStored = exchangeRate;
    }

    /// @param balance In units of this token.
    /// @param borrow In units of the underlying.
    function setPosition(address account, uint256 balance, uint256 borrow) external onlyOwner {
        totalSupply = totalSupply - _positions[account].balance + balance;
        _positions[account] = Position(balance, borrow);
    }

    function setCash(uint256 cash) external onlyOwner {
        getCash = cash;
    }

    function setLending(address model, uint256 borrows, uint256 reserves, uint256 reserveFactor) external onlyOwner {
        interestRateModel = model;
        totalBorrows = borrows;
        totalReserves = reserves;
        reserveFactorMantissa = reserveFactor;
    }

    /// @notice Reverts in the native market, where Venus has no such function.
    function underlying() external view returns (address) {
        if (_underlying == address(0)) revert NoUnderlying();
        return _underlying;
    }

    function getAccountSnapshot(
        address account
    ) external view returns (uint256 code, uint256 balance, uint256 borrow, uint256 exchangeRate) {
        Position storage position = _positions[account];
        return (0, position.balance, position.borrow, exchangeRateStored);
    }
}
