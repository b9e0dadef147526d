// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {ECDSA} from "@openzeppelin/contracts/utils/cryptography/ECDSA.sol";
import {MessageHashUtils} from "@openzeppelin/contracts/utils/cryptography/MessageHashUtils.sol";
import {SignatureChecker} from "@openzeppelin/contracts/utils/cryptography/SignatureChecker.sol";

/// @title A wallet's EIP-712 consent to being an agent's payee
/// @dev OpenZeppelin's EIP712 would fix an address and a chain id in the code, and take two storage slots.
abstract contract WalletConsent {
    /// @dev A consent has no nonce, so it must be short-lived.
    uint256 private constant MAX_LIFE = 5 minutes;
    string private constant NAME = "ERC8004IdentityRegistry";
    string private constant VERSION = "1";
    bytes32 private constant DOMAIN_TYPEHASH =
        keccak256("EIP712Domain(string name,string version,uint256 chainId,address verifyingContract)");
    bytes32 private constant CONSENT_TYPEHASH =
        keccak256("AgentWalletSet(uint256 agentId,address newWallet,address owner,uint256 deadline)");

    /// @notice Describes the signing domain, as ERC-5267 asks.
    function eip712Domain()
        external
        view
        returns (
            bytes1 fields,
            string memory name,
            string memory version,
            uint256 chainId,
            address verifyingContract,
            bytes32 salt,
            uint256[] memory extensions
        )
    {
        return (0x0f, NAME, VERSION, block.chainid, address(this), 0, new uint256[](0));
    }

    function _requireConsent(
        uint256 agentId,
        address wallet,
        address owner,
        uint256 deadline,
        bytes calldata signature
    ) internal view {
        require(wallet != address(0), "bad wallet");
        require(block.timestamp <= deadline, "expired");
        require(deadline <= block.timestamp + MAX_LIFE, "deadline too far");

        bytes32 digest = MessageHashUtils.toTypedDataHash(
            keccak256(
                abi.encode(DOMAIN_TYPEHASH, keccak256(bytes(NAME)), keccak256(bytes(VERSION)), block.chainid, this)
            ),
            keccak256(abi.encode(CONSENT_TYPEHASH, agentId, wallet, owner, deadline))
        );
        // ECDSA comes first even if the wallet has code: an EIP-7702 account still has its key.
        (address signer, , ) = ECDSA.tryRecoverCalldata(digest, signature);
        require(
            signer == wallet || SignatureChecker.isValidERC1271SignatureNowCalldata(wallet, digest, signature),
            "invalid wallet sig"
        );
    }
}
