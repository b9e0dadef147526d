package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/verify"
)

// The exit codes of verify. Scripts act on a 1, so no other failure may give one.
const (
	exitMismatch     = 1
	exitCouldNotTell = 2
)

func verifyCommand() *cobra.Command {
	var (
		flags   clientFlags
		request verify.Request
	)
	couldNotTell := func(cmd *cobra.Command, err error) error {
		return exitError{exitCouldNotTell, printable(errors.Join(err, flags.console(cmd).Document(verify.CouldNotTell(err))))}
	}
	cmd := &cobra.Command{
		Use:   "verify JOB",
		Short: "Compare a job's manifest with the hash on chain",
		Long: fmt.Sprintf(`Compare a manifest with the job's deliverable, read from the chain itself, and
check that it names this job, this chain and the job's contracts.

The manifest comes from --file (at most %d MiB), from the submit transaction
--tx, or else from the server. With --rpc and --commerce too, no server is asked.

With --replay, one of Hirehall's own agents is also run again, at the block that
its report names, and must give the same bytes. Most nodes keep only a minute
of state, so an older block needs an archive node as --market-rpc.

The exit code is 0 for a match, 1 for a mismatch, and 2 if it could not tell.`, maxDocumentMiB),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := operands(1, 1)(cmd, args); err != nil {
				return couldNotTell(cmd, err)
			}
			id, err := parseJobID(args[0])
			if err != nil {
				return couldNotTell(cmd, err)
			}
			// An empty value, as from an unset variable, must not fall back on the server's word.
			for _, name := range []string{"file", "tx", "rpc", "commerce", "market-rpc"} {
				if flag := cmd.Flag(name); flag.Changed && flag.Value.String() == "" {
					return couldNotTell(cmd, fmt.Errorf("--%s is empty", name))
				}
			}
			if request.MarketRPC != "" && !request.Replay {
				return couldNotTell(cmd, errors.New("--market-rpc needs --replay"))
			}
			con := flags.console(cmd)
			request.Job, request.Server, request.RPC, request.MaxFileMiB = id, flags.server, flags.rpc, maxDocumentMiB
			report, err := request.Run(cmd.Context(), con)
			if err != nil {
				return couldNotTell(cmd, err)
			}
			report.Print(con)
			if err := con.Document(report); err != nil {
				return exitError{exitCouldNotTell, err}
			}
			switch report.Verdict {
			case verify.Mismatch:
				return exitError{code: exitMismatch}
			case verify.Unknown:
				return exitError{code: exitCouldNotTell}
			}
			return nil
		},
	}
	cmd.SetFlagErrorFunc(couldNotTell)
	flags.addServer(cmd)
	flags.addRPC(cmd)
	cmd.Flags().StringVar(&request.Commerce, "commerce", "", "`ADDRESS` of the commerce contract (default: the server's)")
	cmd.Flags().StringVar(&request.File, "file", "", "`FILE` with the manifest; - is standard input")
	cmd.Flags().StringVar(&request.Tx, "tx", "", "`HASH` of the submit transaction, to take the manifest from")
	cmd.Flags().BoolVar(&request.Replay, "replay", false, "also run the agent again, and compare its report")
	cmd.Flags().StringVar(&request.MarketRPC, "market-rpc", "", "`URL` of a node of the chain that the agent read (default: the one that the server suggests)")
	return cmd
}
