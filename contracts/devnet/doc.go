// Package devnet runs local chains inside the process, for development and tests.
//
// [Start] brings up the two chains that Hirehall needs, with its contracts and
// demo data. [StartChain] brings up a bare one. Both are real go-ethereum nodes
// that a browser wallet can add, and their clocks can jump.
package devnet
