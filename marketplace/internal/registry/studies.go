package registry

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"strconv"

	"github.com/hirehall/hirehall/internal/fault"
	"github.com/hirehall/hirehall/internal/postgres"
	"github.com/hirehall/hirehall/marketplace/api"
	"github.com/hirehall/hirehall/marketplace/internal/export"
	"github.com/hirehall/hirehall/marketplace/internal/paging"
)

// Studies returns a page of the studies that sampled a registry, newest first.
func (s *Store) Studies(ctx context.Context, chainID uint64, params api.ListStudiesParams) (api.StudyPage, error) {
	before, err := paging.IDsBelow(params.Cursor)
	if err != nil {
		return api.StudyPage{}, err
	}
	limit := paging.Limit(params.Limit)
	return read(ctx, s, s.answers, chainID, func(snap snapshot) (api.StudyPage, error) {
		found, err := snap.studies(ctx, `id < $2 ORDER BY id DESC LIMIT $3`, before, limit+1)
		items, next := paging.Cut(found, limit, func(study api.Study) string { return strconv.FormatUint(study.ID, 10) })
		return api.StudyPage{Items: items, Next: next}, err
	})
}

// Study returns one of the studies that sampled a registry.
func (s *Store) Study(ctx context.Context, chainID, id uint64) (api.Study, error) {
	return read(ctx, s, s.answers, chainID, func(snap snapshot) (api.Study, error) { return snap.study(ctx, id) })
}

type studyRow struct {
	ChainID int64       `parquet:"chainId"`
	AgentID int64       `parquet:"agentId"`
	Host    export.Text `parquet:"host"`
	Bucket  string      `parquet:"bucket"`
	Usable  bool        `parquet:"usable"`
}

var studyRows = export.TableOf[studyRow](`SELECT chain_id, agent_id, host, bucket, usable FROM study_rows WHERE study_id = $1 ORDER BY chain_id, agent_id`)

// StudyCSV returns a study's figures, or else the rows of its sample. Both are small enough for memory.
func (s *Store) StudyCSV(ctx context.Context, chainID, id uint64, rows bool) (export.File, error) {
	return read(ctx, s, s.answers, chainID, func(snap snapshot) (export.File, error) {
		study, err := snap.study(ctx, id)
		if err != nil {
			return export.File{}, err
		}
		var body bytes.Buffer
		label := export.Label{Name: fmt.Sprintf("study-%d.csv", id), Provenance: study.Provenance}
		if rows {
			label.Name, err = fmt.Sprintf("study-%d-rows.csv", id), studyRows(ctx, &body, export.CSV, snap, id)
		} else {
			err = export.Study(&body, study)
		}
		return export.File{Label: label, Reader: &body, Size: int64(body.Len())}, err
	})
}

func (s snapshot) study(ctx context.Context, id uint64) (api.Study, error) {
	found, err := s.studies(ctx, `id = $2`, id)
	if err != nil {
		return api.Study{}, err
	}
	if len(found) == 0 {
		return api.Study{}, fault.New(fault.NotFound, "study_not_found", "no study %d sampled the registry of chain %d: /studies lists those that did", id, s.chainID)
	}
	return found[0], nil
}

// studies takes the rest of a query, in which $1 is the chain.
func (s snapshot) studies(ctx context.Context, where string, args ...any) ([]api.Study, error) {
	reports, err := postgres.Collect(ctx, s, func(report *[]byte) []any { return []any{report} },
		`SELECT report || jsonb_build_object('id', id) FROM studies WHERE $1 = ANY (chains) AND `+where, append([]any{s.chainID}, args...)...)
	studies := make([]api.Study, len(reports))
	for i, report := range reports {
		if err := json.Unmarshal(report, &studies[i]); err != nil {
			return nil, fmt.Errorf("read a study: %w", err)
		}
		studies[i].Provenance.Data = fmt.Sprintf("/api/v1/registry/%d/studies/%d-rows.csv", s.chainID, studies[i].ID)
	}
	return studies, err
}
