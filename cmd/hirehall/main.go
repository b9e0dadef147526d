// Hirehall is a marketplace for hiring on-chain agents through an escrow.
//
// Run `hirehall dev` to start one on local demo chains, and `hirehall help` for the rest.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal ends the process at once
	os.Exit(run(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

// An exitError asks for an exit code other than 1. With no err, nothing is printed.
type exitError struct {
	code int
	err  error
}

func (e exitError) Error() string { return fmt.Sprint(e.err) }

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:           "hirehall",
		Short:         "A marketplace for hiring on-chain agents through an escrow",
		Version:       thisBuild().String(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w: see `%s --help`", err, cmd.CommandPath())
	})
	add := func(title string, commands ...*cobra.Command) {
		root.AddGroup(&cobra.Group{ID: title, Title: title})
		for _, cmd := range commands {
			cmd.GroupID = title
			root.AddCommand(cmd)
		}
	}
	add("Try it:", devCommand(), devnetCommand())
	add("Hire an agent:", listingsCommand(), hireCommand(), jobCommand(), verifyCommand(), hashCommand())
	add("Offer an agent:", providerCommand(), inspectCommand())
	add("Run a marketplace:", setupCommand(), doctorCommand(), serveCommand(), adminCommand())
	add("Measure a registry:", sweepCommand(), studyCommand())
	root.AddCommand(versionCommand())
	return root
}

func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) (exitCode int) {
	root := rootCommand()
	root.SetArgs(args)
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)

	err := root.ExecuteContext(ctx)
	if err == nil {
		return 0
	}
	exit, ok := errors.AsType[exitError](err)
	if !ok {
		exit = exitError{1, err}
	}
	if exit.err != nil {
		// Only a signal cancels the command's context.
		fmt.Fprintln(stderr, "hirehall:", strings.ReplaceAll(exit.err.Error(), context.Canceled.Error(), "interrupted"))
	}
	return exit.code
}

func newLogger(cmd *cobra.Command) *slog.Logger {
	return slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), nil))
}

// untilStopped makes a signal the normal end of a long-running command, even during its start.
func untilStopped(do func(*cobra.Command) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, _ []string) error {
		if err := do(cmd); cmd.Context().Err() == nil {
			return err
		}
		return nil
	}
}
