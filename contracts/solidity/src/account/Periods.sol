// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

/// @notice How often a spend limit starts afresh.
enum Period {
    Minute,
    Hour,
    Day,
    Week,
    Month,
    Year,
    Forever
}

/// @title The windows of spend limits
/// @notice Windows are fixed to the UTC clock and calendar; they do not roll.
library Periods {
    /// @dev When the window that holds `time` began. Weeks begin on Monday, and `Forever` at second 1.
    function startOf(Period period, uint256 time) internal pure returns (uint256) {
        if (period == Period.Minute) return time - (time % 1 minutes);
        if (period == Period.Hour) return time - (time % 1 hours);
        if (period == Period.Day) return time - (time % 1 days);
        // 1 January 1970 was a Thursday.
        if (period == Period.Week) return time - ((time + 3 days) % 1 weeks);
        if (period == Period.Month) return _startOfMonth(time);
        if (period == Period.Year) return _newYear(_yearOf(time));
        return 1;
    }

    function _startOfMonth(uint256 time) private pure returns (uint256 start) {
        uint256 year = _yearOf(time);
        start = _newYear(year);
        uint8 february = _newYear(year + 1) - start == 366 days ? 29 : 28;
        uint8[12] memory lengths = [31, february, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
        for (uint256 month = 0; start + uint256(lengths[month]) * 1 days <= time; ++month) {
            start += uint256(lengths[month]) * 1 days;
        }
    }

    function _yearOf(uint256 time) private pure returns (uint256 year) {
        year = 1970 + time / 366 days;
        while (_newYear(year + 1) <= time) ++year;
    }

    function _newYear(uint256 year) private pure returns (uint256) {
        return ((year - 1970) * 365 + _leapYearsThrough(year - 1) - _leapYearsThrough(1969)) * 1 days;
    }

    function _leapYearsThrough(uint256 year) private pure returns (uint256) {
        return year / 4 - year / 100 + year / 400;
    }
}
