package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/demo"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/server"
	"github.com/hirehall/hirehall/contracts/chain"
)

func devCommand() *cobra.Command {
	var (
		flags  devnetFlags
		listen string
	)
	cmd := &cobra.Command{
		Use:   "dev",
		Short: "Run demo chains, a database and the server, in one process",
		Args:  cobra.NoArgs,
		RunE: untilStopped(func(cmd *cobra.Command) (err error) {
			listener, err := server.Listen(cmd.Context(), listen)
			if err != nil {
				return err
			}
			defer listener.Close()
			log := newLogger(cmd)
			world, err := flags.start(cmd, log, server.URL(listener))
			if err != nil {
				return err
			}
			defer func() { err = errors.Join(err, world.close()) }()
			client, err := chain.Dial(world.Escrow.URL())
			if err != nil {
				return err
			}
			defer client.Close()

			cfg := world.cfg
			cfg.DataDir, cfg.DatabaseURL = flags.dir, os.Getenv("HIREHALL_DATABASE_URL")
			log.Info("starting the database and the server")
			ready := func() {
				out, url, serverFlag := cmd.OutOrStdout(), server.URL(listener), ""
				if url != "http://"+config.Default().Listen {
					serverFlag = " --server " + url
				}
				fmt.Fprintf(out, "\nHirehall is ready at %s. Everything on it is demo data.\n\n", url)
				fmt.Fprintf(out, "  API           %s/api/v1/listings, described at /openapi.json\n", url)
				fmt.Fprintf(out, "  x402 ratings  %s/x402, with a made-up week of history\n", url)
				flags.describe(out, world)
				fmt.Fprintf(out, "\nNext, open %s in a browser. Or, in another terminal:\n\n  %s hire health%s\n\n", url, invocation(), serverFlag)
			}
			return server.Run(cmd.Context(), cfg, server.Options{
				Listener: listener, Routes: demo.Routes(world.Devnet, client), Ready: ready, Opening: demo.Opening(world.Devnet, log), Log: log,
			})
		}),
	}
	cmd.Flags().StringVar(&listen, "listen", config.Default().Listen, "the `ADDRESS` to serve on")
	flags.register(cmd)
	return cmd
}
