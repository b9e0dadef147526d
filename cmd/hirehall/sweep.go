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
	var (
		flags clientFlags
		path  string
		s     sweep.Sweep
	)
	cmd := &cobra.Command{
		Use:   "sweep",
		Short: "Take one census of the agent registries, and print the figures",
		Long: `Read the owner and clients of every agent in each registry, and print the figures.

With --config, the registries are that file's and the census is stored in its
database, where a server publishes it; an interrupted one resumes. Without it,
they are the ones that --server names, read from the chain and not stored: a
check of that server's figures.`,
		Args: operands(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) (err error) {
			ctx, log := cmd.Context(), newLogger(cmd)
			if path != "" {
				if s.Config, err = config.Load(path, log); err != nil {
					return err
				}
				return printable(s.Run(ctx, flags.console(cmd), log))
			}
			server, err := remote.New(flags.server)
			if err != nil {
				return err
			}
			if s.Config.Registries, err = sweep.RegistriesOf(ctx, server); err != nil {
				return printable(err)
			}
			if s.Config.DataDir, err = os.MkdirTemp("", "hirehall-sweep-"); err != nil {
				return err
			}
			return errors.Join(printable(s.Run(ctx, flags.console(cmd), log)), os.RemoveAll(s.Config.DataDir))
		},
	}
	flags.addServer(cmd)
	cmd.Flags().StringVar(&path, "config", "", "the server's TOML config `file`")
	cmd.Flags().Uint64Var(&s.Chain, "chain", 0, "only the registry of the chain with this `id`")
	cmd.Flags().StringVar(&s.RPC, "rpc", "", "`URL` of your own node of that chain")
	cmd.Flags().BoolVar(&s.Afresh, "afresh", false, "first delete that chain's stored censuses, history included")
	return cmd
}
