// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

// Venus chose these names, and a function that a contract lacks reverts without a reason.
// solhint-disable func-name-mixedcase, reason-string

/// @title Demo stand-in for a Venus interest rate model
/// @notice Borrowers pay in proportion to utilisation. The views have the
/// signatures of Venus's models, so their bindings read the real ones too.
contract RateModel {
    uint256 private immutable _fullRate;
    uint256 private immutable _blocks;
    bool private immutable _twoKinks;

    /// @param fullRate What borrowers pay a year when everything is lent, times 1e18.
    /// @param twoKinks Whether to name the blocks in a year as Venus's two-kink model does.
    constructor(uint256 fullRate, uint256 blocks, bool twoKinks) {
        _fullRate = fullRate;
        _blocks = blocks;
        _twoKinks = twoKinks;
    }

    function blocksPerYear() external view returns (uint256) {
        require(!_twoKinks);
        return _blocks;
    }

    function BLOCKS_PER_YEAR() external view returns (uint256) {
        require(_twoKinks);
        return _blocks;
    }

    /// @return What suppliers earn in a block, times 1e18.
    function getSupplyRate(
        uint256 cash,
        uint256 borrows,
        uint256 reserves,
        uint256 reserveFactor
    ) external view returns (uint256) {
        if (borrows == 0) return 0;
        uint256 used = (borrows * 1e18) / (cash + borrows - reserves);
        return (_fullRate * used * used * (1e18 - reserveFactor)) / 1e54 / _blocks;
    }
}
