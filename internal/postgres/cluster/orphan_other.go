//go:build !linux

package cluster

import "syscall"

// interruptWhenOrphaned can do nothing here: if we are killed, the server runs
// on until the next start reclaims its folder.
func interruptWhenOrphaned(*syscall.SysProcAttr) {}
