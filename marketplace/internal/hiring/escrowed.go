package hiring

import (
	"context"
	"fmt"
)

// Escrowed returns what the escrow holds, in its own token, for a listing's jobs that have not ended.
func (d *Desk) Escrowed(ctx context.Context, ref string) (string, error) {
	var amount string
	err := d.DB.GetContext(ctx, &amount, `
		SELECT coalesce(sum(budget), 0) FROM jobs WHERE listing = $1 AND token = $2 AND status IN ('funded', 'submitted')`, ref, d.Escrow.Token)
	if err != nil {
		return "", fmt.Errorf("sum what is in escrow: %w", err)
	}
	return amount, nil
}
