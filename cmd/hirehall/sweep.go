package main

import (
	"errors"
	"os"

	"github.com/spf13/cobra"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/remote"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/sweep"
)

func sweepCommand() *cobra.Command {
	var flags sweepFlags
	cmd := &cobra.Command{
		Use:   "sweep",
		Short: "Take one census of the agent registries, and print the figures",
		Long: `Read the owner and clients of every agent in each registry, and print the figures.

With --config, the registries are that file's and the census is stored in its
database, where a server publishes it; an interrupted one resumes. Without it,
they are the ones that --server names, read from the chain and not stored: a
check of that server's figures.`,
		Args: operands(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			return flags.with(cmd, func(s sweep.Sweep) error {
				return s.Run(cmd.Context(), flags.console(cmd), newLogger(cmd))
			})
		},
	}
	flags.register(cmd)
	cmd.Flags().BoolVar(&flags.sweep.Afresh, "afresh", false, "first delete that chain's stored censuses, history included")
	return cmd
}

// sweepFlags say which registries to measure, and are shared by sweep and study.
type sweepFlags struct {
	clientFlags
	path  string
	sweep sweep.Sweep
}

func (f *sweepFlags) register(cmd *cobra.Command) {
	f.addServer(cmd)
	cmd.Flags().StringVar(&f.path, "config", "", "the server's TOML config `FILE`")
	cmd.Flags().Uint64Var(&f.sweep.Chain, "chain", 0, "only the registry of the chain with this `ID`")
	cmd.Flags().StringVar(&f.sweep.RPC, "rpc", "", "`URL` of your own node of that chain")
}

// with gives do the config's registries, or else a server's registries and a database that lasts until it returns.
func (f *sweepFlags) with(cmd *cobra.Command, do func(sweep.Sweep) error) (err error) {
	s := f.sweep
	if f.path != "" {
		if s.Config, err = config.Load(f.path, newLogger(cmd)); err != nil {
			return err
		}
		return printable(do(s))
	}
	if s.Server, err = remote.New(f.server); err != nil {
		return err
	}
	s.Config = config.Default()
	if s.Config.Registries, err = sweep.RegistriesOf(cmd.Context(), s.Server); err != nil {
		return printable(err)
	}
	if s.Config.DataDir, err = os.MkdirTemp("", "hirehall-sweep-"); err != nil {
		return err
	}
	return errors.Join(printable(do(s)), os.RemoveAll(s.Config.DataDir))
}
