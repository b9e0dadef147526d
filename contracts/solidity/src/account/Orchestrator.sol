// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {EIP712} from "@openzeppelin/contracts/utils/cryptography/EIP712.sol";
import {Account} from "./Account.sol";

/// @title The devnet's stand-in for the Altana Orchestrator
/// @notice Runs an intent that one of an account's keys has signed, and takes a fee from the account for whoever
/// relays it. It speaks the real contract's ABI for single-chain intents that the account pays in the native coin.
contract Orchestrator is EIP712 {
    /// @dev The order of the fields is the wire format. Those from `isMultichain` on are not signed.
    // solhint-disable-next-line gas-struct-packing
    struct Intent {
        address eoa;
        bytes executionData;
        uint256 nonce;
        address payer;
        address paymentToken;
        uint256 paymentMaxAmount;
        uint256 combinedGas;
        bytes[] encodedPreCalls;
        bytes[] encodedFundTransfers;
        address settler;
        uint256 expiry;
        bool isMultichain;
        address funder;
        bytes funderSignature;
        bytes settlerContext;
        uint256 paymentAmount;
        address paymentRecipient;
        bytes signature;
        bytes paymentSignature;
        address supportedAccountImplementation;
    }

    bytes32 private constant CALL_TYPEHASH = keccak256("Call(address to,uint256 value,bytes data)");
    bytes32 private constant INTENT_TYPEHASH = keccak256(
        "Intent(bool multichain,address eoa,Call[] calls,uint256 nonce,address payer,address paymentToken,"
        "uint256 paymentMaxAmount,uint256 combinedGas,bytes[] encodedPreCalls,bytes[] encodedFundTransfers,"
        "address settler,uint256 expiry)Call(address to,uint256 value,bytes data)"
    );
    bytes32 private constant EMPTY_LIST_HASH = keccak256("");

    /// @dev A nonce that starts with these 16 bits asks to be valid on every chain.
    uint256 private constant MULTICHAIN_PREFIX = 0xc1d0;
    /// @dev The gas that a relay must supply on top of `combinedGas`.
    uint256 private constant GAS_RESERVE = 100_000;

    bool private transient _running;

    /// @notice The outcome of an intent. It succeeded only if `incremented` is true and `err` is zero.
    event IntentExecuted(address indexed eoa, uint256 indexed nonce, bool incremented, bytes4 err);

    error CallError();
    error InsufficientGas();
    error IntentExpired();
    error PaymentError();
    error Reentrancy();
    error Unauthorized();
    error UnsupportedAccountImplementation();
    /// @notice The intent uses a feature of the real contract that this one lacks.
    error UnsupportedIntent();
    error VerificationError();
    error VerifiedCallError();

    modifier nonReentrant() {
        require(!_running, Reentrancy());
        _running = true;
        _;
        _running = false;
    }

    constructor() EIP712("Orchestrator", "0.5.5") {}

    /// @notice Runs one ABI-encoded `Intent`. A refused or failed intent does not revert: the selector of its error
    /// is returned and logged.
    function execute(bytes calldata encodedIntent) external payable nonReentrant returns (bytes4 err) {
        Intent memory intent = abi.decode(encodedIntent, (Intent));
        require((gasleft() * 63) / 64 >= intent.combinedGas + GAS_RESERVE, InsufficientGas());

        bool incremented;
        err = _refusal(intent);
        if (err == 0) {
            try this.chargeAndRun{gas: intent.combinedGas}(intent) returns (bytes4 callErr) {
                (incremented, err) = (true, callErr);
            } catch (bytes memory reason) {
                err = _selectorOr(reason, VerifiedCallError.selector);
            }
        }
        emit IntentExecuted(intent.eoa, intent.nonce, incremented, err);
    }

    /// @notice For `execute` alone, which needs a frame of its own: reverting here undoes the nonce and the fee,
    /// whereas a failure of the calls is returned and keeps both.
    function chargeAndRun(Intent calldata intent) external returns (bytes4 err) {
        require(msg.sender == address(this), Unauthorized());
        require(intent.expiry == 0 || block.timestamp <= intent.expiry, IntentExpired());
        require(intent.eoa.code.length != 0, VerificationError());

        Account account = Account(payable(intent.eoa));
        Account.Call[] memory calls = abi.decode(intent.executionData, (Account.Call[]));
        (bool valid, bytes32 keyHash) = account.verify(_digest(intent, calls), intent.signature);
        require(valid, VerificationError());

        uint256 owed = intent.paymentRecipient.balance + intent.paymentAmount;
        account.charge(keyHash, intent.nonce, intent.paymentRecipient, intent.paymentAmount);
        require(intent.paymentRecipient.balance >= owed, PaymentError());

        try account.run(keyHash, calls) {
            return 0;
        } catch (bytes memory reason) {
            return _selectorOr(reason, CallError.selector);
        }
    }

    /// @dev The checks that need no call to the account. Zero means that they pass.
    function _refusal(Intent memory intent) private view returns (bytes4) {
        if (intent.paymentAmount > intent.paymentMaxAmount) return PaymentError.selector;
        address wanted = intent.supportedAccountImplementation;
        if (wanted != address(0) && keccak256(intent.eoa.code) != keccak256(abi.encodePacked(hex"ef0100", wanted))) {
            return UnsupportedAccountImplementation.selector;
        }
        if (!_isSupported(intent)) return UnsupportedIntent.selector;
        if (intent.eoa.balance < intent.paymentAmount) return PaymentError.selector;
        return 0;
    }

    function _digest(Intent calldata intent, Account.Call[] memory calls) private view returns (bytes32) {
        bytes32[] memory callHashes = new bytes32[](calls.length);
        for (uint256 i = 0; i < calls.length; ++i) {
            callHashes[i] = keccak256(abi.encode(CALL_TYPEHASH, calls[i].to, calls[i].value, keccak256(calls[i].data)));
        }
        bytes memory fields = abi.encode(
            INTENT_TYPEHASH,
            false,
            intent.eoa,
            keccak256(abi.encodePacked(callHashes)),
            intent.nonce,
            intent.payer,
            intent.paymentToken,
            intent.paymentMaxAmount,
            intent.combinedGas,
            EMPTY_LIST_HASH,
            EMPTY_LIST_HASH,
            intent.settler,
            intent.expiry
        );
        return _hashTypedDataV4(keccak256(fields));
    }

    function _isSupported(Intent memory intent) private pure returns (bool) {
        return intent.payer == address(0) && intent.paymentToken == address(0) && intent.settler == address(0)
            && intent.funder == address(0) && intent.encodedPreCalls.length == 0
            && intent.encodedFundTransfers.length == 0 && !intent.isMultichain
            && intent.nonce >> 240 != MULTICHAIN_PREFIX;
    }

    /// @dev Never zero, which would read as success.
    function _selectorOr(bytes memory reason, bytes4 otherwise) private pure returns (bytes4) {
        return bytes4(reason) == 0 ? otherwise : bytes4(reason);
    }
}
