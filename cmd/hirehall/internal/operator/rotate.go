package operator

import (
	"context"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/server"
)

// RotateKey reseals the session keys and webhook secrets under the config's encryption key.
func (o *Operator) RotateKey(ctx context.Context) error {
	if !o.configured {
		return errNeedsConfig
	}
	return o.withDatabase(ctx, func(d server.Database) error {
		keys, err := server.OpenKeyring(ctx, o.cfg, d.DB)
		if err != nil {
			return err
		}
		changed, total, err := keys.Reseal(ctx)
		if err != nil {
			return err
		}
		o.con.Printf("Resealed %d of %d session keys and secrets. All are now under encryption_key.", changed, total)
		return o.con.Document(map[string]any{"resealed": changed, "total": total})
	})
}
