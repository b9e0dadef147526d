// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {EIP712} from "@openzeppelin/contracts/utils/cryptography/EIP712.sol";
import {ECDSA} from "@openzeppelin/contracts/utils/cryptography/ECDSA.sol";
import {Token} from "../escrow/Token.sol";

/// @title Play dollars
/// @notice A token with EIP-3009's transferWithAuthorization, by which x402 payments settle.
contract Stablecoin is Token, EIP712 {
    bytes32 private constant _TYPE_HASH = keccak256(
        "TransferWithAuthorization(address from,address to,uint256 value,uint256 validAfter,uint256 validBefore,bytes32 nonce)"
    );

    mapping(address authorizer => mapping(bytes32 nonce => bool used)) public authorizationState;

    event AuthorizationUsed(address indexed authorizer, bytes32 indexed nonce);

    error NotValidNow();
    error AlreadyUsed();
    error WrongSigner();

    constructor(string memory name_, string memory symbol_, uint8 decimals_, address minter_)
        Token(name_, symbol_, decimals_, minter_)
        EIP712(name_, "1")
    {}

    function transferWithAuthorization(
        address from,
        address to,
        uint256 value,
        uint256 validAfter,
        uint256 validBefore,
        bytes32 nonce,
        uint8 v,
        bytes32 r,
        bytes32 s
    ) external {
        require(validAfter < block.timestamp && block.timestamp < validBefore, NotValidNow());
        require(!authorizationState[from][nonce], AlreadyUsed());
        bytes32 terms = keccak256(abi.encode(_TYPE_HASH, from, to, value, validAfter, validBefore, nonce));
        require(ECDSA.recover(_hashTypedDataV4(terms), v, r, s) == from, WrongSigner());
        authorizationState[from][nonce] = true;
        emit AuthorizationUsed(from, nonce);
        _transfer(from, to, value);
    }
}
