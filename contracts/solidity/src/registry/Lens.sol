// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

/// @title Reads the owners and clients of thousands of agents in one eth_call
/// @notice Never deployed: its constructor runs in a call with no recipient, and ends with this answer:
///
///     32 bytes    "LENS", then the first id that is not in the answer
///     each agent  its owner (20 bytes), its number of clients (2), and each client (20)
///     32 bytes    keccak256 of the first four arguments and the block's number, a word each, and of the above
///
/// It stops early when gas or room runs short, or at an id that it cannot read. The caller resumes from there.
contract Lens {
    uint256 private constant MAGIC = 0x4c454e53 << 224;
    uint256 private constant OWNER_OF = 0x6352211e;
    uint256 private constant GET_CLIENTS = 0x42dd519c;

    // Memory holds a call (its selector ends at 0x20, where the id starts), the call's result, and what is hashed.
    uint256 private constant RESULT = 0x40;
    uint256 private constant QUESTION = 0x80;
    uint256 private constant ANSWER = 0x120;
    uint256 private constant RECORDS = 0x140;

    /// @dev Too little for a number of clients to overflow its 2 bytes.
    uint256 private constant REVERT_ROOM = 512 * 1024;
    /// @dev What a constructor returns counts as code: at most 24,576 bytes, at 200 gas each.
    uint256 private constant RETURN_ROOM = 24_000;
    uint256 private constant GAS_PER_RETURNED_BYTE = 200;

    uint256 private constant GAS_TO_FINISH = 150_000;
    uint256 private constant GAS_FOR_OWNER = 100_000;
    uint256 private constant GAS_TO_COPY_CLIENT = 200;

    /// @param byReturn Answer by return, for a node that drops revert data. Far less fits.
    constructor(address identity, address reputation, uint64 from, uint64 to, bool byReturn) {
        uint256 end = RECORDS + REVERT_ROOM;
        uint256 reserve = GAS_TO_FINISH;
        if (byReturn) {
            // Reading a byte costs about one and a half times what returning it does.
            uint256 room = (gasleft() * 2) / (5 * GAS_PER_RETURNED_BYTE);
            if (room > RETURN_ROOM) room = RETURN_ROOM;
            end = RECORDS + room;
            reserve += room * GAS_PER_RETURNED_BYTE;
        }

        // Solidity would allocate for every call, and memory's price grows with its square.
        // solhint-disable-next-line no-inline-assembly
        assembly {
            // Appends the clients that the last call returned. Gives 0 if they are malformed, or do not fit.
            function appendClients(record, limit, keep) -> next {
                let count := mload(add(RESULT, 0x20))
                if or(gt(count, 0xffff), xor(returndatasize(), add(0x40, shl(5, count)))) { leave }
                if gt(add(record, mul(count, 20)), limit) { leave }
                if lt(gas(), add(keep, mul(count, GAS_TO_COPY_CLIENT))) { leave }
                mstore(add(record, 20), shl(240, count))
                next := add(record, 22)
                for { let source := 0x4c } lt(source, returndatasize()) { source := add(source, 0x20) } {
                    returndatacopy(next, source, 20)
                    next := add(next, 20)
                }
            }

            mstore(QUESTION, identity)
            mstore(add(QUESTION, 0x20), reputation)
            mstore(add(QUESTION, 0x40), from)
            mstore(add(QUESTION, 0x60), to)
            mstore(add(QUESTION, 0x80), number())

            let id := from
            let record := RECORDS
            for {} lt(id, to) { id := add(id, 1) } {
                if or(gt(record, end), lt(gas(), add(reserve, GAS_FOR_OWNER))) { break }
                mstore(0x20, id)

                mstore(0, OWNER_OF)
                if iszero(staticcall(gas(), identity, 0x1c, 0x24, RESULT, 0x20)) { break }
                if xor(returndatasize(), 0x20) { break }
                mstore(record, shl(96, mload(RESULT))) // and no clients, so far

                mstore(0, GET_CLIENTS)
                if iszero(staticcall(sub(gas(), reserve), reputation, 0x1c, 0x24, RESULT, 0x40)) { break }
                if iszero(or(xor(returndatasize(), 0x40), mload(add(RESULT, 0x20)))) {
                    record := add(record, 22)
                    continue
                }
                let next := appendClients(record, end, reserve)
                if iszero(next) { break }
                record := next
            }

            mstore(ANSWER, or(MAGIC, id))
            mstore(record, keccak256(QUESTION, sub(record, QUESTION)))
            let size := sub(add(record, 0x20), ANSWER)
            if byReturn { return(ANSWER, size) }
            revert(ANSWER, size)
        }
    }
}
