package trust

import (
	"context"
	"errors"
	"io"

	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/export"
	"github.com/hirehall/hirehall/marketplace/internal/study"
)

// A StudyPlan is one study's choices. The zero value is a new sample of 600 agents a registry.
type StudyPlan struct {
	// Salt decides which agents are drawn, and Size is how many of each registry's.
	Salt string
	Size int
	// Progress, if set, hears of each agent that is resolved.
	Progress func(chainID uint64, done, total int)
}

// ErrCensusIncomplete means that a study must wait until every agent's URI has been read.
var ErrCensusIncomplete error = study.ErrNotReady

// Study samples every registry, fetches the sample's files and stores the result. It takes up to 12 minutes a registry.
func (o *Observatory) Study(ctx context.Context, plan StudyPlan) (api.Study, error) {
	if err := o.resolver.Run(ctx); err != nil { // only it reads a long inline URI whole
		return api.Study{}, err
	}
	return o.lab.Run(ctx, study.Plan(plan))
}

// WriteStudy writes a study's figures as CSV.
func WriteStudy(w io.Writer, s api.Study) error { return export.Study(w, s) }

func (o *Observatory) studyIfDue(ctx context.Context) error {
	// A server that may ask nobody would publish only its own setting.
	if o.cfg.StudyInterval == 0 || len(o.cfg.Chains) == 0 || !o.cfg.Public && !o.cfg.Loopback {
		return nil
	}
	if due, err := o.lab.Due(ctx, o.cfg.StudyInterval); err != nil || !due {
		return err
	}
	if _, err := o.Study(ctx, StudyPlan{}); !errors.Is(err, ErrCensusIncomplete) {
		return err
	}
	return nil
}
