package cluster

import "context"

// WithInstalled stands in for a machine that has only these binaries.
func (o Options) WithInstalled(dirs ...string) Options {
	o.installed = func(context.Context) []string { return dirs }
	return o
}

// OutlivingParent stands in for macOS, where nothing stops an orphaned server.
func (o Options) OutlivingParent() Options {
	o.outlivesParent = true
	return o
}

// RealBinaries returns the folder of binaries that a new cluster would use.
func RealBinaries(ctx context.Context) (string, error) {
	return findBinaries(ctx, Options{}.withDefaults(), account{}, anyVersion)
}

// WithDefaults fills in what is unset, as Start does.
func (o Options) WithDefaults() Options { return o.withDefaults() }
