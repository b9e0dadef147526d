package registry

import (
	"context"
	"fmt"
	"io"

	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/export"
)

// Export calls send with a file such as agents.csv. No connection is held meanwhile.
func (s *Store) Export(ctx context.Context, chainID uint64, file string, send func(export.File) error) error {
	name, format, err := export.Choose(file, tables)
	if err != nil {
		return err
	}
	return s.spool.Serve(func(w io.Writer) (export.Label, error) {
		return read(ctx, s, s.exports, chainID, func(snap snapshot) (export.Label, error) {
			provenance, err := s.writeTable(ctx, w, snap, name, format)
			return export.Label{Name: fmt.Sprintf("%s-%d-block-%d.%s", name, chainID, snap.census.Blocks.To, format), Provenance: provenance}, err
		})
	}, send)
}

func (s *Store) writeTable(ctx context.Context, w io.Writer, snap snapshot, name string, format export.Format) (api.Provenance, error) {
	t, path := tables[name], fmt.Sprintf("export/%s.%s", name, format)
	provenance := snap.provenance(name, "every stored row; "+whatAClientIs, path)
	if t.window != "" {
		provenance = snap.observed(name, t.window, "vanity: every stored row", path)
	}
	if t.escrow {
		provenance.Chains = s.withEscrow(snap.chainID)
	}
	if err := t.write(ctx, w, format, snap, snap.chainID); err != nil {
		return provenance, fmt.Errorf("export %s.%s: %w", name, format, err)
	}
	return provenance, nil
}
