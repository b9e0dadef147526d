// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Ownable} from "@openzeppelin/contracts/access/Ownable.sol";
import {VToken} from "./VToken.sol";

/// @title Demo stand-in for the Venus Comptroller, its two oracles and its VAI controller
/// @notice Its owner sets every figure. The views have the signatures of the
/// Venus contracts, so their bindings read the real ones too.
contract Comptroller is Ownable {
    /// @dev Each price is USD times 10^(36 - decimals). A bound of 0 follows the spot price.
    struct Prices {
        uint256 spot;
        uint256 collateralBound;
        uint256 debtBound;
    }

    uint8 private constant COLLATERAL_FACTOR = 0;
    uint8 private constant LIQUIDATION_THRESHOLD = 1;
    uint256 private constant PRICE_ERROR = 13;

    bool public protocolPaused;
    /// @notice The fee on redeeming, times 1e18.
    uint256 public treasuryPercent;
    /// @notice The VAI token, or address 0 while there is none.
    address public getVAIAddress;
    mapping(address account => uint256) public getVAIRepayAmount;
    mapping(address account => uint96) public userPoolId;
    mapping(address vToken => uint256) public supplyCaps;
    mapping(address vToken => mapping(uint8 action => bool)) public actionPaused;
    mapping(address vToken => bool) public isForcedLiquidationEnabled;
    mapping(address account => mapping(address vToken => bool)) public isForcedLiquidationEnabledForUser;

    address[] private _markets;
    mapping(address vToken => Prices) private _prices;
    mapping(uint96 poolId => mapping(address vToken => uint256[2])) private _factors;
    mapping(address account => address[]) private _entered;
    mapping(address account => uint256) private _hiddenDebt;

    constructor() Ownable(msg.sender) {}

    function listMarket(address vToken) external onlyOwner {
        _markets.push(vToken);
    }

    function setPrices(address vToken, uint256 spot, uint256 collateralBound, uint256 debtBound) external onlyOwner {
        _prices[vToken] = Prices(spot, collateralBound, debtBound);
    }

    /// @param poolId 0 for the core pool, else an e-mode pool.
    function setFactors(uint96 poolId, address vToken, uint256 factor, uint256 threshold) external onlyOwner {
        _factors[poolId][vToken] = [factor, threshold];
    }

    function setSupplyCap(address vToken, uint256 cap) external onlyOwner {
        supplyCaps[vToken] = cap;
    }

    function setProtocolPaused(bool paused) external onlyOwner {
        protocolPaused = paused;
    }

    function setTreasuryPercent(uint256 fee) external onlyOwner {
        treasuryPercent = fee;
    }

    function setActionPaused(address vToken, uint8 action, bool paused) external onlyOwner {
        actionPaused[vToken][action] = paused;
    }

    function setForcedLiquidation(address vToken, bool forced) external onlyOwner {
        isForcedLiquidationEnabled[vToken] = forced;
    }

    function setForcedLiquidationForUser(address account, address vToken, bool forced) external onlyOwner {
        isForcedLiquidationEnabledForUser[account][vToken] = forced;
    }

    function setVAI(address token) external onlyOwner {
        getVAIAddress = token;
    }

    function setAccount(
        address account,
        uint96 poolId,
        address[] calldata assetsIn,
        uint256 vaiDebt
    ) external onlyOwner {
        userPoolId[account] = poolId;
        _entered[account] = assetsIn;
        getVAIRepayAmount[account] = vaiDebt;
    }

    /// @notice Adds a debt that only the two liquidity answers show, as an
    /// upgrade of Venus unknown to a reader would.
    function setHiddenDebt(address account, uint256 usd) external onlyOwner {
        _hiddenDebt[account] = usd;
    }

    function getAllMarkets() external view returns (address[] memory) {
        return _markets;
    }

    function getAssetsIn(address account) external view returns (address[] memory) {
        return _entered[account];
    }

    function oracle() external view returns (address) {
        return address(this);
    }

    function deviationBoundedOracle() external view returns (address) {
        return address(this);
    }

    function vaiController() external view returns (address) {
        return getVAIAddress == address(0) ? address(0) : address(this);
    }

    function getUnderlyingPrice(address vToken) external view returns (uint256) {
        return _prices[vToken].spot;
    }

    /// @notice The margin before liquidation: thresholds at spot prices.
    function getAccountLiquidity(
        address account
    ) external view returns (uint256 code, uint256 liquidity, uint256 shortfall) {
        return _margin(account, LIQUIDATION_THRESHOLD);
    }

    /// @notice The margin for new debt: collateral factors at bounded prices.
    function getBorrowingPower(
        address account
    ) external view returns (uint256 code, uint256 liquidity, uint256 shortfall) {
        return _margin(account, COLLATERAL_FACTOR);
    }

    function getBoundedPricesView(address vToken) public view returns (uint256 collateralPrice, uint256 debtPrice) {
        Prices storage price = _prices[vToken];
        collateralPrice = price.collateralBound == 0 ? price.spot : price.collateralBound;
        debtPrice = price.debtBound == 0 ? price.spot : price.debtBound;
    }

    /// @param mode 0 for the collateral factor, 1 for the liquidation threshold.
    function getEffectiveLtvFactor(address account, address vToken, uint8 mode) public view returns (uint256) {
        return _factors[userPoolId[account]][vToken][mode];
    }

    function _margin(address account, uint8 mode) private view returns (uint256, uint256, uint256) {
        uint256 collateral;
        uint256 debt = getVAIRepayAmount[account] + _hiddenDebt[account];
        address[] memory assets = _entered[account];
        for (uint256 i; i < assets.length; ++i) {
            (, uint256 balance, uint256 borrow, uint256 rate) = VToken(assets[i]).getAccountSnapshot(account);
            if (balance == 0 && borrow == 0) continue;

            (uint256 low, uint256 high) = getBoundedPricesView(assets[i]);
            if (mode == LIQUIDATION_THRESHOLD) low = high = _prices[assets[i]].spot;
            if (low == 0 || high == 0) return (PRICE_ERROR, 0, 0);

            collateral += _mul(_mul(_mul(getEffectiveLtvFactor(account, assets[i], mode), rate), low), balance);
            debt += _mul(high, borrow);
        }
        if (collateral > debt) return (0, collateral - debt, 0);
        return (0, 0, debt - collateral);
    }

    function _mul(uint256 x, uint256 y) private pure returns (uint256) {
        return (x * y) / 1e18;
    }
}
