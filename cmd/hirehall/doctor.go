package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/config"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/doctor"
)

func doctorCommand() *cobra.Command {
	var (
		flags clientFlags
		path  string
	)
	cmd := &cobra.Command{
		Use:   "doctor --config FILE",
		Short: "Check a config against its chains, URL and database; exit 1 on a failure",
		Long:  "Check the nodes, contracts, balances, sessions, public URL and database, and\ngive the remedy for whatever is wrong. It changes nothing.",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if path == "" {
				return errors.New("doctor needs --config FILE")
			}
			findings := examine(cmd, path)
			if err := cmd.Context().Err(); err != nil {
				return err
			}
			con, count := flags.console(cmd), map[doctor.Status]int{}
			for _, f := range findings {
				count[f.Status]++
				con.Printf("%-4s  %s: %s", f.Status, f.Check, f.Detail)
				if f.Remedy != "" {
					con.Printf("      %s", f.Remedy)
				}
			}
			con.Printf("\nPassed: %d. Warnings: %d. Failed: %d.", count[doctor.OK], count[doctor.Warn], count[doctor.Fail])
			if err := con.Document(map[string]any{"ok": count[doctor.Fail] == 0, "checks": findings}); err != nil || count[doctor.Fail] == 0 {
				return err
			}
			return exitError{code: 1}
		},
	}
	cmd.Flags().StringVar(&path, "config", "", "the TOML config `FILE`")
	flags.addJSON(cmd)
	return cmd
}

func examine(cmd *cobra.Command, path string) []doctor.Finding {
	var cfg config.Config
	draft, err := config.OpenDraft(path)
	if err == nil {
		cfg, err = draft.Config(newLogger(cmd))
	}
	if err != nil {
		return []doctor.Finding{{Check: "config", Status: doctor.Fail, Detail: err.Error(), Remedy: "Mend the file: nothing else can be checked until it reads."}}
	}
	return doctor.Examine(cmd.Context(), cfg)
}
