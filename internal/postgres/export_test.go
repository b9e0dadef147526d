package postgres

import "context"

// WithInstalled stands in for a machine that has only these binaries.
func (o ClusterOptions) WithInstalled(dirs ...string) ClusterOptions {
	o.installed = func(context.Context) []string { return dirs }
	return o
}

// OutlivingParent stands in for macOS, where nothing stops an orphaned server.
func (o ClusterOptions) OutlivingParent() ClusterOptions {
	o.outlivesParent = true
	return o
}

// RealBinaries returns the folder of binaries that a new cluster would use.
func RealBinaries(ctx context.Context) (string, error) {
	return findBinaries(ctx, ClusterOptions{}.withDefaults(), account{}, anyVersion)
}

// WithDefaults fills in what is unset, as StartCluster does.
func (o ClusterOptions) WithDefaults() ClusterOptions { return o.withDefaults() }
