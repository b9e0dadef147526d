// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {ERC721Holder} from "@openzeppelin/contracts/token/ERC721/utils/ERC721Holder.sol";
import {LowLevelCall} from "@openzeppelin/contracts/utils/LowLevelCall.sol";
import {Permissions} from "./Permissions.sol";

/// @title The devnet's stand-in for the Altana account
/// @notice The code that an address delegates to by EIP-7702. It runs on that address's storage, so it has no
/// initialiser, and it acts only on intents that come through its Orchestrator.
contract Account is Permissions, ERC721Holder {
    /// @dev A `to` of zero means the account itself.
    struct Call {
        address to;
        uint256 value;
        bytes data;
    }

    /// @notice The only Orchestrator that this account obeys.
    address public immutable ORCHESTRATOR;

    mapping(uint192 seqKey => uint64 next) private _sequences;

    error InvalidNonce();
    error PaymentError();
    error UnauthorizedCall(bytes32 keyHash, address target, bytes data);

    modifier onlyOrchestrator() {
        require(msg.sender == ORCHESTRATOR, Unauthorized());
        _;
    }

    constructor(address orchestrator) {
        ORCHESTRATOR = orchestrator;
    }

    /// @notice Accepts the native coin from anyone.
    receive() external payable {}

    /// @notice Uses an intent's nonce and pays its fee, which counts against the signing key's limits.
    function charge(bytes32 keyHash, uint256 nonce, address recipient, uint256 fee) external onlyOrchestrator {
        require(uint64(nonce) == _sequences[uint192(nonce >> 64)]++, InvalidNonce());
        if (fee == 0) return;
        _spend(keyHash, fee);
        require(LowLevelCall.callNoReturn(recipient, fee, ""), PaymentError());
    }

    /// @notice Makes an intent's calls, all or none, within the signing key's allowlist and limits.
    function run(bytes32 keyHash, Call[] calldata calls) external onlyOrchestrator {
        // Decided first, since an admin key may revoke itself half-way.
        bool restricted = !_isAdmin(keyHash);
        uint256 sent = 0;
        for (uint256 i = 0; i < calls.length; ++i) {
            Call calldata call = calls[i];
            address target = call.to == address(0) ? address(this) : call.to;
            if (restricted && !canExecute(keyHash, target, call.data)) {
                revert UnauthorizedCall(keyHash, target, call.data);
            }
            if (!LowLevelCall.callNoReturn(target, call.value, call.data)) LowLevelCall.bubbleRevert();
            sent += call.value;
        }
        if (restricted && sent != 0) _spend(keyHash, sent);
    }

    /// @notice The next nonce of a sequence: `seqKey` in the high 192 bits, its counter in the low 64.
    function getNonce(uint192 seqKey) external view returns (uint256) {
        return (uint256(seqKey) << 64) | _sequences[seqKey];
    }
}
