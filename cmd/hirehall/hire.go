package main

import (
	"context"
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/buyer"
)

func hireCommand() *cobra.Command {
	var (
		flags     clientFlags
		order     buyer.Order
		sponsored bool
	)
	cmd := &cobra.Command{
		Use:   "hire AGENT [TARGET]",
		Short: "Hire an agent, and follow the job until it is settled",
		Long: `Show what a hire costs, pay it into escrow once you agree, and follow the job:
its stages, its result checked against the chain, the dispute window and the
settlement. The task and the result are public.

On a devnet no key and no target are needed: a demo wallet pays for the
listing's example, and you are offered to skip the wait.`,
		Example: `  hirehall hire health
  hirehall hire grid BNB/USDT --sponsored
  hirehall hire health 0xYourWallet --option targetHealth=2 --keystore key.json`,
		Args: operands(1, 2),
		RunE: func(cmd *cobra.Command, args []string) error {
			if order.Agent = strings.TrimSpace(args[0]); order.Agent == "" {
				return errors.New("the agent's name is empty: `hirehall listings` shows the names")
			}
			if len(args) == 2 {
				order.Target = &args[1]
			}
			hire := (*buyer.Buyer).Hire
			if sponsored {
				if flags.keystore != "" {
					return errors.New("--sponsored and --keystore each say who pays: keep one")
				}
				hire = (*buyer.Buyer).HireSponsored
			}
			return flags.asBuyer(cmd, func(ctx context.Context, b *buyer.Buyer) error { return hire(b, ctx, order) })
		},
	}
	flags.addServer(cmd)
	flags.addWallet(cmd)
	cmd.Flags().StringArrayVar(&order.Options, "option", nil, "an option for the agent, as `NAME=VALUE`; may be repeated")
	cmd.Flags().BoolVar(&sponsored, "sponsored", false, "have the marketplace pay, within its daily limits")
	return cmd
}
