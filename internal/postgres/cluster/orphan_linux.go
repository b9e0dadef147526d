package cluster

import "syscall"

// interruptWhenOrphaned has the kernel shut the child down if we are killed.
func interruptWhenOrphaned(attr *syscall.SysProcAttr) { attr.Pdeathsig = syscall.SIGINT }
