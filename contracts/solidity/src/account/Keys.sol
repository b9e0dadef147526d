// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {SignatureChecker} from "@openzeppelin/contracts/utils/cryptography/SignatureChecker.sol";
import {EnumerableSet} from "@openzeppelin/contracts/utils/structs/EnumerableSet.sol";

/// @title The keys that may sign for an account
/// @notice Only secp256k1 keys are supported. The account's own key, the root, is not stored; its hash is zero.
abstract contract Keys {
    using EnumerableSet for EnumerableSet.Bytes32Set;

    /// @dev `expiry` is the last second of validity, or 0 for never. `publicKey` is an address padded to 32 bytes.
    struct Key {
        uint40 expiry;
        uint8 keyType;
        bool isSuperAdmin;
        bytes publicKey;
    }

    struct StoredKey {
        address signer;
        uint40 expiry;
        bool isSuperAdmin;
        bool exists;
    }

    bytes32 internal constant ROOT = 0;
    uint8 private constant SECP256K1 = 2;
    /// @dev A wrapped signature ends with the key's hash and a byte that says whether the key signed SHA-256(digest).
    uint256 private constant WRAPPER_LENGTH = 33;

    EnumerableSet.Bytes32Set private _keyHashes;
    mapping(bytes32 keyHash => StoredKey) private _keys;

    /// @notice A key was added or renewed.
    event Authorized(bytes32 indexed keyHash, Key key);
    /// @notice A key was removed, with all its permissions.
    event Revoked(bytes32 indexed keyHash);

    error KeyDoesNotExist();
    error Unauthorized();
    /// @notice The key is of a kind that only the real account supports.
    error UnsupportedKey();

    modifier onlySelf() {
        require(msg.sender == address(this), Unauthorized());
        _;
    }

    /// @notice Adds a key, or changes its expiry and admin flag while keeping its permissions.
    function authorize(Key calldata key) external onlySelf returns (bytes32 keyHash) {
        require(key.keyType == SECP256K1 && key.publicKey.length == 32, UnsupportedKey());
        keyHash = keccak256(abi.encode(key.keyType, keccak256(key.publicKey)));
        _keys[keyHash] = StoredKey(abi.decode(key.publicKey, (address)), key.expiry, key.isSuperAdmin, true);
        _keyHashes.add(keyHash);
        emit Authorized(keyHash, key);
    }

    /// @notice Removes a key and its permissions.
    function revoke(bytes32 keyHash) external onlySelf {
        require(_keyHashes.remove(keyHash), KeyDoesNotExist());
        delete _keys[keyHash];
        _clearPermissions(keyHash);
        emit Revoked(keyHash);
    }

    /// @notice The keys that have not expired, in no particular order.
    function getKeys() external view returns (Key[] memory keys, bytes32[] memory keyHashes) {
        bytes32[] memory all = _keyHashes.values();
        uint256 live = 0;
        for (uint256 i = 0; i < all.length; ++i) {
            if (_isLive(all[i])) all[live++] = all[i];
        }
        keys = new Key[](live);
        keyHashes = new bytes32[](live);
        for (uint256 i = 0; i < live; ++i) {
            (keys[i], keyHashes[i]) = (getKey(all[i]), all[i]);
        }
    }

    /// @notice Whether the root key or a live key signed `digest`, and which. The root's signature is bare; any
    /// other is wrapped.
    function verify(bytes32 digest, bytes calldata signature) external view returns (bool valid, bytes32 keyHash) {
        if (signature.length < WRAPPER_LENGTH) return (false, ROOT);
        if (signature.length == 64 || signature.length == 65) {
            return (_recover(digest, signature) == address(this), ROOT);
        }

        uint256 end = signature.length - WRAPPER_LENGTH;
        keyHash = bytes32(signature[end:]);
        if (!_isLive(keyHash)) return (false, keyHash);
        if (signature[signature.length - 1] != 0) digest = sha256(abi.encode(digest));

        address signer = _keys[keyHash].signer;
        valid = signer.code.length == 0
            ? signer != address(0) && _recover(digest, signature[:end]) == signer
            : SignatureChecker.isValidERC1271SignatureNow(signer, digest, signature[:end]);
    }

    /// @notice A key, even an expired one.
    function getKey(bytes32 keyHash) public view returns (Key memory key) {
        StoredKey storage stored = _existing(keyHash);
        return Key(stored.expiry, SECP256K1, stored.isSuperAdmin, abi.encode(stored.signer));
    }

    function _clearPermissions(bytes32 keyHash) internal virtual;

    /// @dev Whether a key is free of allowlist and limits. Reverts for an unknown key.
    function _isAdmin(bytes32 keyHash) internal view returns (bool) {
        return keyHash == ROOT || _existing(keyHash).isSuperAdmin;
    }

    function _existing(bytes32 keyHash) private view returns (StoredKey storage stored) {
        stored = _keys[keyHash];
        require(stored.exists, KeyDoesNotExist());
    }

    function _isLive(bytes32 keyHash) private view returns (bool) {
        StoredKey storage stored = _keys[keyHash];
        return stored.exists && (stored.expiry == 0 || block.timestamp <= stored.expiry);
    }

    /// @dev Zero if the signature is malformed. OpenZeppelin's ECDSA refuses a high `s`, which the real account accepts.
    function _recover(bytes32 digest, bytes calldata signature) private pure returns (address) {
        if (signature.length != 64 && signature.length != 65) return address(0);
        (bytes32 r, bytes32 s) = abi.decode(signature, (bytes32, bytes32));
        if (signature.length == 65) return ecrecover(digest, uint8(signature[64]), r, s);
        // EIP-2098 keeps the parity in the top bit of `s`.
        return ecrecover(digest, 27 + uint8(uint256(s) >> 255), r, (s << 1) >> 1);
    }
}
