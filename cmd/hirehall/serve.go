package main

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/demo"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/server"
)

func serveCommand() *cobra.Command {
	var path, listen string
	cmd := &cobra.Command{
		Use:   "serve --config FILE",
		Short: "Run the server",
		Long: "Run the server. With no database URL it runs its own PostgreSQL.\n" +
			"HIREHALL_DATABASE_URL and other HIREHALL_* variables override the file.",
		Args: cobra.NoArgs,
		RunE: untilStopped(func(cmd *cobra.Command) error {
			if path == "" {
				return errors.New("serve needs --config FILE, as there is no default network; `hirehall setup` writes one, and so does `hirehall devnet` for local chains")
			}
			log := newLogger(cmd)
			cfg, err := config.Load(path, log)
			if err != nil {
				return err
			}
			if err := demo.CheckKeys(cfg); err != nil {
				return err
			}
			listener, err := server.Listen(cmd.Context(), cmp.Or(listen, cfg.Listen))
			if err != nil {
				return err
			}
			return server.Run(cmd.Context(), cfg, server.Options{Listener: listener, Log: log, Ready: func() {
				fmt.Fprintf(cmd.OutOrStdout(), "Hirehall is ready at %s, for chain %d.\n", server.URL(listener), cfg.Escrow.ChainID)
			}})
		}),
	}
	cmd.Flags().StringVar(&path, "config", "", "the TOML config `FILE`")
	cmd.Flags().StringVar(&listen, "listen", "", "the `ADDRESS` to serve on, instead of the config's")
	return cmd
}
