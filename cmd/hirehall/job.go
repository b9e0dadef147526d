package main

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/buyer"
)

func jobCommand() *cobra.Command {
	var flags clientFlags
	cmd := &cobra.Command{
		Use:   "job ID [resume|cancel|dispute|settle|refund]",
		Short: "Show a job, or act on it",
		Long: `Show a job's timeline, result and countdown, or act on it.

  resume   Fund the job if it is still open, and follow it
  cancel   Close a job that is not funded
  dispute  Object to a delivery. You are refunded only if the policy's voters
           reach a quorum within the window; if not, the provider is paid
  settle   Carry out the verdict, once the window has closed or a dispute is upheld
  refund   Take back the money of a job that has expired`,
		Args: operands(1, 2),
		RunE: func(cmd *cobra.Command, args []string) error {
			id, err := parseJobID(args[0])
			if err != nil {
				return err
			}
			do, err := jobVerb(args[1:])
			if err != nil {
				return err
			}
			return flags.asBuyer(cmd, func(ctx context.Context, b *buyer.Buyer) error { return do(b, ctx, id) })
		},
	}
	flags.addServer(cmd)
	flags.addWallet(cmd)
	return cmd
}

func jobVerb(args []string) (func(*buyer.Buyer, context.Context, uint64) error, error) {
	if len(args) == 0 {
		return (*buyer.Buyer).Show, nil
	}
	if args[0] == "resume" {
		return (*buyer.Buyer).Resume, nil
	}
	action, ok := map[string]buyer.Action{"cancel": buyer.Cancel, "dispute": buyer.Dispute, "settle": buyer.Settle, "refund": buyer.Refund}[args[0]]
	if !ok {
		return nil, fmt.Errorf("%.40q is not an action: choose resume, cancel, dispute, settle or refund", args[0])
	}
	return func(b *buyer.Buyer, ctx context.Context, id uint64) error { return b.Act(ctx, id, action) }, nil
}
