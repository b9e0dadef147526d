package registry

import (
	"context"
	"database/sql"
	"io"
	"reflect"
)

// The fields of a row are in the order of its query's columns.
type (
	agentRow struct {
		AgentID   int64    `parquet:"agentId"`
		Owner     address  `parquet:"owner"`
		Clients   int64    `parquet:"clients"`
		MinFanout *int64   `parquet:"minFanout"`
		Weight    float64  `parquet:"weight"`
		Described bool     `parquet:"described"`
		Wallet    *address `parquet:"wallet"`
		Name      *text    `parquet:"name"`
		URI       *text    `parquet:"uri"`
		URISize   *int64   `parquet:"uriSize"`
	}
	relationshipRow struct {
		AgentID int64   `parquet:"agentId"`
		Client  address `parquet:"client"`
	}
	clientRow struct {
		Address address `parquet:"address"`
		Fanout  int64   `parquet:"fanout"`
	}
	feedbackRow struct {
		AgentID  int64   `parquet:"agentId"`
		Client   address `parquet:"client"`
		Index    int64   `parquet:"index"`
		Value    string  `parquet:"value"`
		Decimals int64   `parquet:"decimals"`
		Tag1     text    `parquet:"tag1"`
		Tag2     text    `parquet:"tag2"`
		Revoked  bool    `parquet:"revoked"`
	}
)

// A table writes its rows in a format.
type table func(ctx context.Context, snap snapshot, format string, w io.Writer) error

// In each query, $1 is the chain.
var tables = map[string]table{
	"agents": tableOf[agentRow](`
		SELECT agent_id, owner, clients, min_fanout, weight, d.agent_id IS NOT NULL, wallet, name, uri, uri_size
		FROM registry_agents LEFT JOIN registry_details d USING (chain_id, agent_id)
		WHERE chain_id = $1 AND agent_id < (SELECT agents FROM censuses WHERE chain_id = $1 AND published_at IS NOT NULL ORDER BY id DESC LIMIT 1)
		ORDER BY agent_id`),
	"relationships": tableOf[relationshipRow](`SELECT agent_id, client FROM registry_relationships WHERE chain_id = $1 ORDER BY agent_id, client`),
	"clients":       tableOf[clientRow](`SELECT address, fanout FROM registry_clients WHERE chain_id = $1 ORDER BY fanout DESC, address`),
	"feedback": tableOf[feedbackRow](`
		SELECT agent_id, client, index, value, decimals, tag1, tag2, revoked
		FROM registry_feedback JOIN registry_relationships USING (chain_id, agent_id, client)
		WHERE chain_id = $1 ORDER BY agent_id, client, index`),
}

func tableOf[Row any](query string) table {
	return func(ctx context.Context, snap snapshot, format string, w io.Writer) error {
		rows, err := snap.QueryContext(ctx, query, snap.chainID)
		if err != nil {
			return err
		}
		defer rows.Close()
		if format == "parquet" {
			return writeParquet(w, eachOf[Row](rows))
		}
		return writeCSV(w, eachOf[Row](rows))
	}
}

// eachOf returns a function that emits the rows one at a time.
func eachOf[Row any](rows *sql.Rows) func(emit func(Row) error) error {
	var (
		row    Row
		fields []any
	)
	for _, field := range reflect.ValueOf(&row).Elem().Fields() {
		fields = append(fields, field.Addr().Interface())
	}
	return func(emit func(Row) error) error {
		for rows.Next() {
			if err := rows.Scan(fields...); err != nil {
				return err
			}
			if err := emit(row); err != nil {
				return err
			}
		}
		return rows.Err()
	}
}
