// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

/// @title The panel that can uphold a dispute
/// @dev The quorum is never zero, and never more than the panel can reach.
abstract contract Voters {
    /// @notice Appoints the voters and sets the quorum.
    address public immutable admin;

    uint16 public voteQuorum;
    uint16 public activeVoterCount;
    mapping(address voter => bool) public isVoter;

    event VoterAdded(address indexed voter, uint16 activeVoterCount);
    event VoterRemoved(address indexed voter, uint16 activeVoterCount);
    event QuorumUpdated(uint16 oldQuorum, uint16 newQuorum);

    error NotAdmin();
    error QuorumOutOfRange();
    error QuorumZero();
    error UnknownVoter();
    error VoterAlreadyExists();
    error WouldBreakQuorum();
    error ZeroAddress();

    modifier onlyAdmin() {
        require(msg.sender == admin, NotAdmin());
        _;
    }

    constructor(address admin_, uint16 quorum, address[] memory voters) {
        require(admin_ != address(0), ZeroAddress());
        admin = admin_;
        for (uint256 i = 0; i < voters.length; ++i) {
            _addVoter(voters[i]);
        }
        _setQuorum(quorum);
    }

    function addVoter(address voter) external onlyAdmin {
        _addVoter(voter);
    }

    function removeVoter(address voter) external onlyAdmin {
        require(isVoter[voter], UnknownVoter());
        require(activeVoterCount > voteQuorum, WouldBreakQuorum());
        isVoter[voter] = false;
        emit VoterRemoved(voter, --activeVoterCount);
    }

    /// @notice Sets the quorum of disputes raised from now on.
    function setQuorum(uint16 newQuorum) external onlyAdmin {
        _setQuorum(newQuorum);
    }

    function _addVoter(address voter) private {
        require(voter != address(0), ZeroAddress());
        require(!isVoter[voter], VoterAlreadyExists());
        isVoter[voter] = true;
        emit VoterAdded(voter, ++activeVoterCount);
    }

    function _setQuorum(uint16 quorum) private {
        require(quorum > 0, QuorumZero());
        require(quorum <= activeVoterCount, QuorumOutOfRange());
        emit QuorumUpdated(voteQuorum, quorum);
        voteQuorum = quorum;
    }
}
