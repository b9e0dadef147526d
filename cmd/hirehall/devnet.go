package main

import (
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/datadir"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/demo"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/demo/cast"
	"github.com/hirehall/hirehall/contracts/devnet"
)

const configHeader = `# Written by "hirehall devnet" at each start: copy it before you edit it.
# Its keys are demo keys that anyone can compute. Never use them on a real network.
`

func devnetCommand() *cobra.Command {
	var flags devnetFlags
	cmd := &cobra.Command{
		Use:   "devnet",
		Short: "Run only the demo chains, and write a config for serve",
		Args:  cobra.NoArgs,
		RunE: untilStopped(func(cmd *cobra.Command) (err error) {
			world, err := flags.start(cmd, newLogger(cmd), "")
			if err != nil {
				return err
			}
			defer func() { err = errors.Join(err, world.close()) }()

			path := filepath.Join(flags.dir, "hirehall.toml")
			world.cfg.DataDir = "."
			if err := world.cfg.Save(path, configHeader); err != nil {
				return err
			}
			out := cmd.OutOrStdout()
			fmt.Fprint(out, "The devnet is ready. Everything on it is demo data.\n\n")
			flags.describe(out, world)
			fmt.Fprintf(out, "\nNext, in another terminal:\n\n  %s serve --config %q\n\n", invocation(), path)
			<-cmd.Context().Done()
			return nil
		}),
	}
	flags.register(cmd)
	return cmd
}

// devnetFlags are shared by dev and devnet.
type devnetFlags struct {
	dir       string
	window    uint32
	blockTime time.Duration
	agents    int
}

const maxWindow = 180 * 24 * 60 * 60 // a job, window included, may last a year

func (f *devnetFlags) register(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.dir, "data", ".hirehall", "the `FOLDER` that is kept between runs")
	cmd.Flags().Uint32Var(&f.window, "window", 900, "the dispute window in `SECONDS`, fixed at a folder's first run")
	cmd.Flags().DurationVar(&f.blockTime, "block-time", 450*time.Millisecond, "the time between blocks")
	cmd.Flags().IntVar(&f.agents, "agents", 5000, "how many demo agents the registry has, fixed at a folder's first run")
}

// A demoWorld is all that a demo server talks to, and the config that says where it is.
type demoWorld struct {
	*devnet.Devnet
	cfg       config.Config
	stopHosts func() error
}

func (w *demoWorld) close() error { return errors.Join(w.stopHosts(), w.Close()) }

// start runs the chains and the demo agents' hosts, with the first-party agents
// ready to be hired. serverURL is empty if it is not known.
func (f *devnetFlags) start(cmd *cobra.Command, log *slog.Logger, serverURL string) (*demoWorld, error) {
	switch {
	case f.dir == "":
		return nil, errors.New("--data must name a folder")
	case f.window < 1 || f.window > maxWindow:
		return nil, fmt.Errorf("--window must be from 1 to %d seconds", maxWindow)
	case f.blockTime < 10*time.Millisecond || f.blockTime > 15*time.Second:
		return nil, errors.New("--block-time must be from 10ms to 15s")
	}
	if err := datadir.Prepare(f.dir); err != nil {
		return nil, err
	}
	options := devnet.Options{
		Dir: f.dir, Window: time.Duration(f.window) * time.Second, BlockTime: f.blockTime, Agents: f.agents, Cast: cast.Agents(), Log: log,
	}
	// A folder keeps what it was made with, unless a flag insists on something else.
	if devnet.Exists(f.dir) {
		if !cmd.Flags().Changed("window") {
			options.Window = 0
		}
		if !cmd.Flags().Changed("agents") {
			options.Agents = 0
		}
	}
	log.Info("starting the demo chains", "data", f.dir)
	chains, err := devnet.Start(cmd.Context(), options)
	if err != nil {
		return nil, err
	}
	w := &demoWorld{Devnet: chains, cfg: demo.Configure(chains, f.blockTime)}
	w.cfg.PublicURL, w.cfg.Catalogs = serverURL, cast.Catalogues()
	if err = demo.Provision(cmd.Context(), chains, &w.cfg); err == nil {
		w.stopHosts, err = demo.Stage(cmd.Context(), chains, &w.cfg, cast.Hosts(chains))
	}
	if err != nil {
		return nil, errors.Join(err, chains.Close())
	}
	return w, nil
}

func (f *devnetFlags) describe(out io.Writer, d *demoWorld) {
	fmt.Fprintf(out, "  Escrow chain  %s  id %d, dispute window %.0f s\n", d.Escrow.URL(), d.Escrow.ID(), d.Window.Seconds())
	fmt.Fprintf(out, "  Market chain  %s  id %d\n", d.Market.URL(), d.Market.ID())
	fmt.Fprintf(out, "  Demo hosts    http://%s  serves every name under .test\n", d.cfg.Trust.TestDomain)
	fmt.Fprintf(out, "  Data          %s\n", f.dir)
}

// invocation is how the user runs this program, for commands that they can paste.
func invocation() string {
	if strings.Contains(os.Args[0], "go-build") {
		return "go run ./cmd/hirehall"
	}
	return os.Args[0]
}
