// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {ERC721} from "@openzeppelin/contracts/token/ERC721/ERC721.sol";
import {ERC721URIStorage} from "@openzeppelin/contracts/token/ERC721/extensions/ERC721URIStorage.sol";
import {WalletConsent} from "./WalletConsent.sol";

/// @title An ERC-8004 identity registry: one token for each agent
/// @notice Stands in for version 2.0.0 of the public IdentityRegistry. Ids start at 0, and none is ever burned.
/// @dev The devnet writes agents straight into genesis storage, so the code has no immutables, needs nothing from
/// its constructor, and must keep these slots:
///
///     2  agent id => owner           7  the next agent id
///     3  owner => number of agents   8  agent id => wallet
///     6  agent id => URI
contract Identity is ERC721URIStorage, WalletConsent {
    struct MetadataEntry {
        string metadataKey;
        bytes metadataValue;
    }

    /// @dev The metadata key that shows the wallet. `setMetadata` refuses it.
    string private constant WALLET_KEY = "agentWallet";

    uint256 private _nextId;
    mapping(uint256 agentId => address) private _wallets;
    mapping(uint256 agentId => mapping(string key => bytes)) private _metadata;

    event Registered(uint256 indexed agentId, string agentURI, address indexed owner);
    event URIUpdated(uint256 indexed agentId, string newURI, address indexed updatedBy);
    event MetadataSet(
        uint256 indexed agentId,
        string indexed indexedMetadataKey,
        string metadataKey,
        bytes metadataValue
    );

    modifier onlyAuthorized(uint256 agentId) {
        require(isAuthorizedOrOwner(msg.sender, agentId), "Not authorized");
        _;
    }

    constructor() ERC721("", "") {}

    /// @notice Gives the caller a new agent, with the caller as its wallet.
    function register() external returns (uint256 agentId) {
        agentId = _mintAgent();
        _announce(agentId, "");
    }

    function register(string calldata agentURI, MetadataEntry[] calldata metadata) external returns (uint256 agentId) {
        agentId = register(agentURI);
        for (uint256 i = 0; i < metadata.length; ++i) {
            _setMetadata(agentId, metadata[i].metadataKey, metadata[i].metadataValue);
        }
    }

    function register(string calldata agentURI) public returns (uint256 agentId) {
        agentId = _mintAgent();
        _setTokenURI(agentId, agentURI);
        _announce(agentId, agentURI);
    }

    function setAgentURI(uint256 agentId, string calldata newURI) external onlyAuthorized(agentId) {
        _setTokenURI(agentId, newURI);
        emit URIUpdated(agentId, newURI, msg.sender);
    }

    function setMetadata(
        uint256 agentId,
        string calldata metadataKey,
        bytes calldata metadataValue
    ) external onlyAuthorized(agentId) {
        _setMetadata(agentId, metadataKey, metadataValue);
    }

    /// @notice Names the account that the agent is paid at. `signature` is that account's EIP-712 consent.
    function setAgentWallet(
        uint256 agentId,
        address newWallet,
        uint256 deadline,
        bytes calldata signature
    ) external onlyAuthorized(agentId) {
        _requireConsent(agentId, newWallet, ownerOf(agentId), deadline, signature);
        _setWallet(agentId, newWallet);
    }

    function unsetAgentWallet(uint256 agentId) external onlyAuthorized(agentId) {
        _setWallet(agentId, address(0));
    }

    /// @notice Returns zero if the wallet is cleared or the agent does not exist.
    function getAgentWallet(uint256 agentId) external view returns (address) {
        return _wallets[agentId];
    }

    function getMetadata(uint256 agentId, string calldata metadataKey) external view returns (bytes memory) {
        if (_isWalletKey(metadataKey)) return _walletBytes(_wallets[agentId]);
        return _metadata[agentId][metadataKey];
    }

    function getVersion() external pure returns (string memory) {
        return "2.0.0";
    }

    /// @notice Whether `spender` is the owner, its operator or the agent's approved address. The wallet is not.
    function isAuthorizedOrOwner(address spender, uint256 agentId) public view returns (bool) {
        return _isAuthorized(ownerOf(agentId), spender, agentId);
    }

    function name() public view virtual override returns (string memory) {
        return "AgentIdentity";
    }

    function symbol() public view virtual override returns (string memory) {
        return "AGENT";
    }

    /// @dev Every transfer clears the wallet, so that a seller is not paid for the buyer's work.
    function _update(address to, uint256 tokenId, address auth) internal override returns (address) {
        if (_ownerOf(tokenId) != address(0)) _setWallet(tokenId, address(0));
        return super._update(to, tokenId, auth);
    }

    function _mintAgent() private returns (uint256 agentId) {
        agentId = _nextId;
        ++_nextId;
        // Before the mint, whose callback may pass the agent on and so clear it.
        _wallets[agentId] = msg.sender;
        _safeMint(msg.sender, agentId);
    }

    function _announce(uint256 agentId, string memory agentURI) private {
        emit Registered(agentId, agentURI, msg.sender);
        emit MetadataSet(agentId, WALLET_KEY, WALLET_KEY, _walletBytes(_wallets[agentId]));
    }

    function _setWallet(uint256 agentId, address wallet) private {
        _wallets[agentId] = wallet;
        emit MetadataSet(agentId, WALLET_KEY, WALLET_KEY, _walletBytes(wallet));
    }

    function _setMetadata(uint256 agentId, string calldata key, bytes calldata value) private {
        require(!_isWalletKey(key), "reserved key");
        _metadata[agentId][key] = value;
        emit MetadataSet(agentId, key, key, value);
    }

    function _isWalletKey(string calldata key) private pure returns (bool) {
        return keccak256(bytes(key)) == keccak256(bytes(WALLET_KEY));
    }

    function _walletBytes(address wallet) private pure returns (bytes memory) {
        return wallet == address(0) ? bytes("") : abi.encodePacked(wallet);
    }
}
