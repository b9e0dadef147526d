package account

// AdminGas is the CombinedGas for an intent that grants or revokes a session.
const AdminGas = 800_000

// SubmitGas returns the CombinedGas for an intent that submits a job's result,
// and the gas that its transaction is expected to use, from which to set the
// fee. A node's estimate is no substitute: it succeeds for an intent that
// fails, and mostly reflects CombinedGas.
//
// The figures are fitted to the real account and escrow contracts. The
// description counts because the policy reads the whole job.
func SubmitGas(optParamsLen, descriptionLen int) (combined, used uint64) {
	const word = 32
	executionDataLen := 12*word + (optParamsLen+word-1)/word*word
	combined = uint64(400_000 + 16*executionDataLen + 80*descriptionLen)
	used = uint64(270_000 + 28*optParamsLen + 80*descriptionLen)
	return combined, used
}

// gasLimit is enough for a transaction to pass the Orchestrator's check that
// 63/64 of its remaining gas covers combinedGas and a reserve of 100,000.
func gasLimit(combinedGas uint64, calldataLen, authorizations int) uint64 {
	return (combinedGas+100_000)*64/63 + uint64(40_000+40*calldataLen+25_000*authorizations)
}
