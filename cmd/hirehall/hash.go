package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/hirehall/hirehall/agents/manifest"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/console"
)

// maxDocumentMiB leaves room for the 5 MiB of content that the SDKs allow, and its escapes.
const maxDocumentMiB = 16

func hashCommand() *cobra.Command {
	var flags clientFlags
	cmd := &cobra.Command{
		Use:   "hash FILE",
		Short: "Print the Keccak-256 of a JSON file's canonical form",
		Long: fmt.Sprintf(`Print the Keccak-256 of a JSON file's canonical form, which is what a provider
puts on chain. Spacing, key order and line endings make no difference.

FILE is at most %d MiB, and - is standard input.`, maxDocumentMiB),
		Args: operands(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			con := flags.console(cmd)
			text, err := con.ReadFile(cmd.Context(), args[0], maxDocumentMiB)
			if err != nil {
				return printable(err)
			}
			hash, err := manifest.Hash(text)
			if err != nil {
				return printable(fmt.Errorf("%s cannot be hashed: %w", console.FileName(args[0]), err))
			}
			con.Printf("%s", hash)
			return con.Document(map[string]any{"hash": hash})
		},
	}
	flags.addJSON(cmd)
	return cmd
}
