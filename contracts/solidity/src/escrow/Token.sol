// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {ERC20} from "@openzeppelin/contracts/token/ERC20/ERC20.sol";

/// @title Play money
/// @notice A plain ERC-20 that one account can mint at will.
contract Token is ERC20 {
    uint8 private immutable _decimals;
    address private immutable _minter;

    error NotMinter();

    constructor(string memory name_, string memory symbol_, uint8 decimals_, address minter_) ERC20(name_, symbol_) {
        _decimals = decimals_;
        _minter = minter_;
    }

    function mint(address to, uint256 value) external {
        require(msg.sender == _minter, NotMinter());
        _mint(to, value);
    }

    function decimals() public view override returns (uint8) {
        return _decimals;
    }
}
