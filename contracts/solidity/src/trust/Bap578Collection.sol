// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

/// @title The views of a BAP-578 collection
/// @notice One account says what each token is. It keeps no owner in storage, so it works behind a proxy as it is.
contract Bap578Collection {
    struct State {
        uint256 balance;
        uint8 status;
        address owner;
        address logic;
        uint256 lastAction;
    }

    address private immutable _admin;

    mapping(uint256 tokenId => State) private _states;
    mapping(uint256 tokenId => string) private _uris;

    error NotAdmin();
    error NoSuchToken();

    constructor(address admin) {
        _admin = admin;
    }

    function set(uint256 tokenId, State calldata state, string calldata uri) external {
        require(msg.sender == _admin, NotAdmin());
        _states[tokenId] = state;
        _uris[tokenId] = uri;
    }

    function getState(uint256 tokenId) external view returns (State memory) {
        require(_states[tokenId].owner != address(0), NoSuchToken());
        return _states[tokenId];
    }

    function tokenURI(uint256 tokenId) external view returns (string memory) {
        require(_states[tokenId].owner != address(0), NoSuchToken());
        return _uris[tokenId];
    }
}
