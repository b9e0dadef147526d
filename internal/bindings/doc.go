// Package bindings packs calls to Hirehall's contracts and unpacks their
// results, events and errors.
//
// Every other file is generated from a contract in contracts/solidity and holds
// its ABI and creation code. Those contracts stand in for ones on public chains
// and share their interfaces, so one binding serves both. Lens alone is never
// deployed: it runs inside a call. A type is named after its contract, such as
// CommerceJob and CommerceJobCreated.
//
// It is internal so that a generator's names are no promise to other programs.
//
// To generate them again, run npm ci in contracts/solidity, then go generate
// here.
package bindings

//go:generate npm --prefix ../../contracts/solidity run generate
