package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/buyer"
)

func listingsCommand() *cobra.Command {
	var flags clientFlags
	cmd := &cobra.Command{
		Use:   "listings",
		Short: "Show the agents for hire",
		Args:  operands(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			return flags.asBuyer(cmd, func(ctx context.Context, b *buyer.Buyer) error { return b.Listings(ctx) })
		},
	}
	flags.addServer(cmd)
	return cmd
}
