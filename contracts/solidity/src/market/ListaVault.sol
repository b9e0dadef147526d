// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Ownable} from "@openzeppelin/contracts/access/Ownable.sol";

// Lista chose these names.
// solhint-disable func-name-mixedcase

/// @title Demo stand-in for a Lista vault, the Moolah markets it lends in, and their rate model
/// @notice It holds no funds: its owner sets every figure. The views have the
/// signatures in Lista's source.
contract ListaVault is Ownable {
    struct Market {
        uint128 supply;
        uint128 supplyShares;
        uint128 borrow;
        uint128 borrowShares;
        uint128 updatedAt;
        uint128 fee;
    }

    struct Params {
        address loanToken;
        address collateralToken;
        address oracle;
        address irm;
        uint256 lltv;
    }

    address public immutable asset;

    uint256 public totalAssets;
    /// @notice The vault's share of the interest, times 1e18.
    uint96 public fee;
    bytes32[] public withdrawQueue;

    uint256 private _room;
    bool private _restricted;
    mapping(bytes32 id => Market) private _markets;
    mapping(bytes32 id => Params) private _params;
    mapping(bytes32 id => uint256) private _shares;
    mapping(bytes32 id => uint256) private _rates;

    constructor(address token) Ownable(msg.sender) {
        asset = token;
    }

    /// @param restricted Whether only listed wallets may deposit. None is listed.
    function setVault(uint256 total, uint256 room, uint96 vaultFee, bool restricted) external onlyOwner {
        totalAssets = total;
        _room = room;
        fee = vaultFee;
        _restricted = restricted;
    }

    /// @param shares The vault's part of the market's supply shares.
    /// @param rate What borrowers pay a second, times 1e18.
    function setMarket(Params calldata params, Market calldata state, uint256 shares, uint256 rate) external onlyOwner {
        bytes32 id = keccak256(abi.encode(params));
        if (_params[id].loanToken == address(0)) withdrawQueue.push(id);
        _params[id] = params;
        _markets[id] = state;
        _shares[id] = shares;
        _rates[id] = rate;
    }

    function maxDeposit(address) external view returns (uint256) {
        return _room;
    }

    function isWhiteList(address) external view returns (bool) {
        return !_restricted;
    }

    function MOOLAH() external view returns (address) {
        return address(this);
    }

    function withdrawQueueLength() external view returns (uint256) {
        return withdrawQueue.length;
    }

    function market(bytes32 id) external view returns (Market memory) {
        return _markets[id];
    }

    function idToMarketParams(bytes32 id) external view returns (Params memory) {
        return _params[id];
    }

    function position(
        bytes32 id,
        address account
    ) external view returns (uint256 supplyShares, uint128 borrowShares, uint128 collateral) {
        return (account == address(this) ? _shares[id] : 0, 0, 0);
    }

    function borrowRateView(Params calldata params, Market calldata) external view returns (uint256) {
        return _rates[keccak256(abi.encode(params))];
    }
}
