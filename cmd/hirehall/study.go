package main

import (
	"errors"
	"fmt"
	"regexp"

	"github.com/spf13/cobra"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/sweep"
	"github.com/hirehall/hirehall/marketplace/trust"
)

const maxSample = 10_000

var plainSalt = regexp.MustCompile(`^[!-~]{0,100}$`)

func studyCommand() *cobra.Command {
	var (
		flags sweepFlags
		plan  trust.StudyPlan
		csv   bool
	)
	cmd := &cobra.Command{
		Use:   "study",
		Short: "Measure how many of a random sample of agents' URIs lead to a file",
		Long: `Draw a sample of the agents that have a URI, fetch their files, and print the rates
with their 95% intervals. It takes up to 12 minutes a registry.

With --config, the study is stored in that file's database, where a server
publishes it. Without it, the registries are the ones that --server names, read
from the chain, and nothing is stored: with a published study's --salt, that
draws its sample again.`,
		Args: operands(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			switch {
			case plan.Size < 1 || plan.Size > maxSample:
				return fmt.Errorf("--size must be from 1 to %d", maxSample)
			case !plainSalt.MatchString(plan.Salt):
				return errors.New("--salt must be at most 100 ASCII characters, with no space")
			case csv && flags.json:
				return errors.New("choose one of --csv and --json")
			}
			return flags.with(cmd, func(s sweep.Sweep) error {
				con := flags.console(cmd)
				study, err := s.Study(cmd.Context(), plan, con, newLogger(cmd))
				switch {
				case err != nil:
					return err
				case csv:
					return trust.WriteStudy(cmd.OutOrStdout(), study)
				}
				sweep.PrintStudy(con, study)
				return con.Document(study)
			})
		},
	}
	flags.register(cmd)
	cmd.Flags().StringVar(&plan.Salt, "salt", "", "the `TEXT` that decides the sample (default: a random one)")
	cmd.Flags().IntVar(&plan.Size, "size", 600, "how many `AGENTS` to draw from each registry")
	cmd.Flags().BoolVar(&csv, "csv", false, "write the figures to standard output as CSV")
	return cmd
}
