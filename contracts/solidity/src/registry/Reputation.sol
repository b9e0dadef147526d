// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Identity} from "./Identity.sol";

/// @title An ERC-8004 reputation registry: anyone's ratings of any agent
/// @notice Stands in for version 2.0.0 of the public ReputationRegistry. A client is whoever gave feedback, with or
/// without a job, and its entries for an agent are numbered from 1. No read checks that the agent exists.
/// @dev The devnet writes feedback straight into genesis storage, so the code needs no storage from its
/// constructor, and must keep these slots:
///
///     0  agent id => clients
///     1  agent id => client => entries, of three slots each
contract Reputation {
    struct Feedback {
        int128 value;
        uint8 decimals;
        bool revoked;
        string tag1;
        string tag2;
    }

    /// @dev Where an entry is.
    struct Key {
        address client;
        uint64 index;
    }

    struct Responses {
        uint64 total;
        mapping(address responder => uint64) by;
    }

    uint8 private constant MAX_DECIMALS = 18;
    int128 private constant MAX_VALUE = 1e38;

    Identity private immutable _identity;

    mapping(uint256 agentId => address[]) private _clients;
    mapping(uint256 agentId => mapping(address client => Feedback[])) private _feedback;
    mapping(uint256 agentId => mapping(address client => mapping(uint256 index => Responses))) private _responses;

    event NewFeedback(
        uint256 indexed agentId,
        address indexed clientAddress,
        uint64 feedbackIndex,
        int128 value,
        uint8 valueDecimals,
        string indexed indexedTag1,
        string tag1,
        string tag2,
        string endpoint,
        string feedbackURI,
        bytes32 feedbackHash
    );
    event FeedbackRevoked(uint256 indexed agentId, address indexed clientAddress, uint64 indexed feedbackIndex);
    event ResponseAppended(
        uint256 indexed agentId,
        address indexed clientAddress,
        uint64 feedbackIndex,
        address indexed responder,
        string responseURI,
        bytes32 responseHash
    );

    constructor(address identity) {
        _identity = Identity(identity);
    }

    /// @notice Rates an agent that the caller does not control. The last three arguments go only into the log.
    function giveFeedback(
        uint256 agentId,
        int128 value,
        uint8 valueDecimals,
        string calldata tag1,
        string calldata tag2,
        string calldata endpoint,
        string calldata feedbackURI,
        bytes32 feedbackHash
    ) external {
        require(valueDecimals <= MAX_DECIMALS, "too many decimals");
        require(-MAX_VALUE <= value && value <= MAX_VALUE, "value too large");
        require(!_identity.isAuthorizedOrOwner(msg.sender, agentId), "Self-feedback not allowed");

        Feedback[] storage entries = _feedback[agentId][msg.sender];
        if (entries.length == 0) _clients[agentId].push(msg.sender);
        entries.push(Feedback({value: value, decimals: valueDecimals, revoked: false, tag1: tag1, tag2: tag2}));
        emit NewFeedback(
            agentId,
            msg.sender,
            uint64(entries.length),
            value,
            valueDecimals,
            tag1,
            tag1,
            tag2,
            endpoint,
            feedbackURI,
            feedbackHash
        );
    }

    /// @notice Withdraws one of the caller's entries. The caller stays among the agent's clients.
    function revokeFeedback(uint256 agentId, uint64 feedbackIndex) external {
        Feedback storage entry = _entry(agentId, msg.sender, feedbackIndex);
        require(!entry.revoked, "Already revoked");
        entry.revoked = true;
        emit FeedbackRevoked(agentId, msg.sender, feedbackIndex);
    }

    /// @notice Anyone answers an entry, revoked or not, any number of times.
    function appendResponse(
        uint256 agentId,
        address clientAddress,
        uint64 feedbackIndex,
        string calldata responseURI,
        bytes32 responseHash
    ) external {
        require(feedbackIndex > 0, "index must be > 0");
        require(bytes(responseURI).length > 0, "Empty URI");
        require(feedbackIndex <= getLastIndex(agentId, clientAddress), "index out of bounds");

        Responses storage responses = _responses[agentId][clientAddress][feedbackIndex];
        ++responses.total;
        ++responses.by[msg.sender];
        emit ResponseAppended(agentId, clientAddress, feedbackIndex, msg.sender, responseURI, responseHash);
    }

    /// @notice Returns each client once, in the order of their first feedback.
    function getClients(uint256 agentId) external view returns (address[] memory) {
        return _clients[agentId];
    }

    function readFeedback(
        uint256 agentId,
        address clientAddress,
        uint64 feedbackIndex
    )
        external
        view
        returns (int128 value, uint8 valueDecimals, string memory tag1, string memory tag2, bool isRevoked)
    {
        Feedback storage entry = _entry(agentId, clientAddress, feedbackIndex);
        return (entry.value, entry.decimals, entry.tag1, entry.tag2, entry.revoked);
    }

    /// @notice Returns the matching entries as parallel arrays. No clients means all, and an empty tag means any.
    function readAllFeedback(
        uint256 agentId,
        address[] memory clientAddresses,
        string calldata tag1,
        string calldata tag2,
        bool includeRevoked
    )
        external
        view
        returns (
            address[] memory clients,
            uint64[] memory feedbackIndexes,
            int128[] memory values,
            uint8[] memory valueDecimals,
            string[] memory tag1s,
            string[] memory tag2s,
            bool[] memory revokedStatuses
        )
    {
        if (clientAddresses.length == 0) clientAddresses = _clients[agentId];
        (Key[] memory keys, uint256 count) = _find(agentId, clientAddresses, tag1, tag2, includeRevoked);
        clients = new address[](count);
        feedbackIndexes = new uint64[](count);
        values = new int128[](count);
        valueDecimals = new uint8[](count);
        tag1s = new string[](count);
        tag2s = new string[](count);
        revokedStatuses = new bool[](count);
        for (uint256 i = 0; i < count; ++i) {
            Feedback storage entry = _entry(agentId, keys[i].client, keys[i].index);
            clients[i] = keys[i].client;
            feedbackIndexes[i] = keys[i].index;
            values[i] = entry.value;
            valueDecimals[i] = entry.decimals;
            tag1s[i] = entry.tag1;
            tag2s[i] = entry.tag2;
            revokedStatuses[i] = entry.revoked;
        }
    }

    /// @notice Returns the mean of these clients' matching entries, revoked ones aside. It is truncated toward zero
    /// to the entries' most frequent number of decimals, the smaller on a tie.
    function getSummary(
        uint256 agentId,
        address[] calldata clientAddresses,
        string calldata tag1,
        string calldata tag2
    ) external view returns (uint64 count, int128 summaryValue, uint8 summaryValueDecimals) {
        require(clientAddresses.length > 0, "clientAddresses required");
        (Key[] memory keys, uint256 found) = _find(agentId, clientAddresses, tag1, tag2, false);
        if (found == 0) return (0, 0, 0);

        int256 sum = 0;
        uint256[MAX_DECIMALS + 1] memory uses;
        for (uint256 i = 0; i < found; ++i) {
            Feedback storage entry = _entry(agentId, keys[i].client, keys[i].index);
            sum += entry.value * _scale(entry.decimals);
            ++uses[entry.decimals];
        }
        uint8 usual = 0;
        for (uint8 decimals = 1; decimals <= MAX_DECIMALS; ++decimals) {
            if (uses[decimals] > uses[usual]) usual = decimals;
        }
        // The public registry also lets this narrowing wrap.
        return (uint64(found), int128(sum / int256(found) / _scale(usual)), usual);
    }

    /// @notice Counts responses. A zero client means every entry of every client, index 0 every entry of that
    /// client, and no responders all of them.
    function getResponseCount(
        uint256 agentId,
        address clientAddress,
        uint64 feedbackIndex,
        address[] calldata responders
    ) external view returns (uint64 count) {
        if (clientAddress == address(0)) {
            address[] storage clients = _clients[agentId];
            for (uint256 i = 0; i < clients.length; ++i) {
                count += _countAllResponses(agentId, clients[i], responders);
            }
            return count;
        }
        if (feedbackIndex == 0) return _countAllResponses(agentId, clientAddress, responders);
        return _countResponses(_responses[agentId][clientAddress][feedbackIndex], responders);
    }

    function getIdentityRegistry() external view returns (address) {
        return address(_identity);
    }

    function getVersion() external pure returns (string memory) {
        return "2.0.0";
    }

    /// @notice Returns how many entries the client has made, revoked ones included.
    function getLastIndex(uint256 agentId, address clientAddress) public view returns (uint64) {
        return uint64(_feedback[agentId][clientAddress].length);
    }

    function _entry(uint256 agentId, address client, uint64 index) private view returns (Feedback storage) {
        require(index > 0, "index must be > 0");
        require(index <= getLastIndex(agentId, client), "index out of bounds");
        return _feedback[agentId][client][index - 1];
    }

    /// @dev The first `count` keys are the matches, by client and then by index. A client listed twice matches twice.
    function _find(
        uint256 agentId,
        address[] memory clients,
        string calldata tag1,
        string calldata tag2,
        bool includeRevoked
    ) private view returns (Key[] memory keys, uint256 count) {
        uint256 total = 0;
        for (uint256 i = 0; i < clients.length; ++i) {
            total += getLastIndex(agentId, clients[i]);
        }
        keys = new Key[](total);
        for (uint256 i = 0; i < clients.length; ++i) {
            Feedback[] storage entries = _feedback[agentId][clients[i]];
            for (uint64 j = 0; j < entries.length; ++j) {
                Feedback storage entry = entries[j];
                if (entry.revoked && !includeRevoked) continue;
                if (!_matches(tag1, entry.tag1) || !_matches(tag2, entry.tag2)) continue;
                keys[count] = Key({client: clients[i], index: j + 1});
                ++count;
            }
        }
    }

    function _matches(string calldata filter, string storage tag) private pure returns (bool) {
        return bytes(filter).length == 0 || keccak256(bytes(filter)) == keccak256(bytes(tag));
    }

    function _countAllResponses(
        uint256 agentId,
        address client,
        address[] calldata responders
    ) private view returns (uint64 count) {
        for (uint256 index = getLastIndex(agentId, client); index > 0; --index) {
            count += _countResponses(_responses[agentId][client][index], responders);
        }
    }

    function _countResponses(
        Responses storage responses,
        address[] calldata responders
    ) private view returns (uint64 count) {
        if (responders.length == 0) return responses.total;
        for (uint256 i = 0; i < responders.length; ++i) {
            count += responses.by[responders[i]];
        }
    }

    /// @dev The factor from this many decimals to the most allowed.
    function _scale(uint8 decimals) private pure returns (int256) {
        return int256(10 ** uint256(MAX_DECIMALS - decimals));
    }
}
