package main

import (
	"context"
	"crypto/ecdsa"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/buyer"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/console"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/keyfile"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/remote"
	"github.com/hirehall/hirehall/contracts/devnet"
)

const (
	defaultServer = "http://127.0.0.1:8080"
	jsonUsage     = "write one JSON document to standard output"
)

// clientFlags are the flags that the client commands share.
type clientFlags struct {
	server, rpc            string
	keystore, passwordFile string
	json, yes, noWait      bool
}

func (f *clientFlags) addServer(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.server, "server", defaultServer, "the marketplace's `URL`")
	f.addJSON(cmd)
}

func (f *clientFlags) addJSON(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.json, "json", false, jsonUsage)
}

func (f *clientFlags) addRPC(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.rpc, "rpc", "", "`URL` of a node of the escrow chain (default: the one that the server suggests)")
}

func (f *clientFlags) addWallet(cmd *cobra.Command) {
	f.addRPC(cmd)
	flags := cmd.Flags()
	flags.StringVar(&f.keystore, "keystore", "", "encrypted JSON `FILE` with your key (default on a devnet: the demo wallet)")
	flags.StringVar(&f.passwordFile, "password-file", "", "`FILE` whose first line is the passphrase (default: $"+keyfile.PasswordVariable+", or ask)")
	flags.BoolVarP(&f.yes, "yes", "y", false, "send without asking and, on a devnet, skip the wait")
	flags.BoolVar(&f.noWait, "no-wait", false, "return once the result is delivered")
}

func (f *clientFlags) console(cmd *cobra.Command) *console.Console {
	return console.New(cmd.InOrStdin(), cmd.OutOrStdout(), cmd.ErrOrStderr(), f.json)
}

// asBuyer runs a command of the buyer's.
func (f *clientFlags) asBuyer(cmd *cobra.Command, do func(context.Context, *buyer.Buyer) error) error {
	con := f.console(cmd)
	cfg := buyer.Config{RPC: f.rpc, DemoKey: devnet.Key("buyer"), Yes: f.yes, NoWait: f.noWait, Program: invocation(), Flags: f.toRepeat()}
	switch {
	case f.keystore != "":
		cfg.Key = func(ctx context.Context) (*ecdsa.PrivateKey, error) {
			return keyfile.Open(ctx, con, f.keystore, f.passwordFile)
		}
	case f.passwordFile != "":
		return errors.New("--password-file needs --keystore")
	}
	server, err := remote.New(f.server)
	if err != nil {
		return err
	}
	b, err := buyer.New(cmd.Context(), con, server, cfg)
	if err != nil {
		return printable(err)
	}
	defer b.Close()
	return printable(do(cmd.Context(), b))
}

// toRepeat returns the flags that a suggested command needs too. A URL that may hold a secret is left for the user to fill in.
func (f *clientFlags) toRepeat() string {
	var text strings.Builder
	add := func(flag, value string) {
		if value != "" {
			fmt.Fprintf(&text, " --%s %s", flag, console.ShellWord(value))
		}
	}
	if strings.Contains(f.server, "@") {
		add("server", "URL")
	} else if f.server != defaultServer {
		add("server", f.server)
	}
	if f.rpc != "" {
		add("rpc", "URL")
	}
	add("keystore", f.keystore)
	add("password-file", f.passwordFile)
	return text.String()
}

// printable cleans an error, which may quote a server or a chain.
func printable(err error) error {
	if err == nil {
		return nil
	}
	return errors.New(console.Clean(err.Error()))
}

// operands checks the number of a command's arguments, and shows their form if it is wrong.
func operands(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) < least || len(args) > most {
			return fmt.Errorf("usage: %s", cmd.UseLine())
		}
		return nil
	}
}

func parseJobID(text string) (uint64, error) {
	id, err := strconv.ParseUint(strings.TrimPrefix(strings.TrimSpace(text), "#"), 10, 53)
	if err != nil || id == 0 {
		return 0, fmt.Errorf("%.40q is not a job id, which is a whole number from 1 to 2^53-1", text)
	}
	return id, nil
}
