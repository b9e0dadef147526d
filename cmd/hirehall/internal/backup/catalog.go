package backup

import (
	"context"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"
)

// A Table is one table's part of a backup.
type Table struct {
	Name    string   `json:"name"`
	Columns []string `json:"columns"`
	Rows    int64    `json:"rows" db:"-"`
}

func (t Table) part() string { return "tables/" + t.Name }

func (t Table) target() string {
	columns := make([]string, len(t.Columns))
	for i, name := range t.Columns {
		columns[i] = quote(name)
	}
	return quote(t.Name) + " (" + strings.Join(columns, ", ") + ")"
}

func quote(name string) string { return pgx.Identifier{name}.Sanitize() }

// connect fixes how values are written, and lifts timeouts that were set for requests.
func connect(ctx context.Context, url string) (*pgx.Conn, error) {
	conn, err := pgx.Connect(ctx, url)
	if err != nil {
		return nil, fmt.Errorf("connect to PostgreSQL: %w", err)
	}
	_, err = conn.Exec(ctx, `
		SET client_encoding = 'UTF8'; SET datestyle = 'ISO'; SET intervalstyle = 'postgres'; SET extra_float_digits = 3;
		SET statement_timeout = 0; SET idle_in_transaction_session_timeout = 0`)
	if err != nil {
		conn.Close(ctx)
		return nil, fmt.Errorf("connect to PostgreSQL: %w", err)
	}
	return conn, nil
}

// schemaVersion is 0 for a database that has never been migrated.
func schemaVersion(ctx context.Context, conn *pgx.Conn) (version int64, err error) {
	var migrated bool
	if err = conn.QueryRow(ctx, `SELECT to_regclass('goose_db_version') IS NOT NULL`).Scan(&migrated); err == nil && migrated {
		err = conn.QueryRow(ctx, `SELECT coalesce(max(version_id), 0) FROM goose_db_version`).Scan(&version)
	}
	if err != nil {
		return 0, fmt.Errorf("read the schema's version: %w", err)
	}
	return version, nil
}

// tables lists each table after those that it refers to. It leaves out what
// migrating or an extension fills, and the columns that PostgreSQL computes.
func tables(ctx context.Context, conn *pgx.Conn) ([]Table, error) {
	rows, _ := conn.Query(ctx, `
		WITH RECURSIVE placed (id, path) AS (
			SELECT oid, ARRAY[oid] FROM pg_class c
			WHERE relkind = 'r' AND relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = current_schema())
				AND relname NOT IN ('goose_db_version', 'river_migration')
				AND NOT EXISTS (SELECT FROM pg_depend WHERE classid = 'pg_class'::regclass AND objid = c.oid AND deptype = 'e')
			UNION ALL
			SELECT conrelid, path || conrelid FROM placed JOIN pg_constraint ON confrelid = id WHERE conrelid <> ALL (path)
		)
		SELECT relname::text AS name,
			ARRAY (SELECT attname::text FROM pg_attribute WHERE attrelid = id AND attnum > 0 AND NOT attisdropped AND attgenerated = '' ORDER BY attnum) AS columns
		FROM placed JOIN pg_class ON oid = id GROUP BY id, relname ORDER BY max(cardinality(path)), relname`)
	found, err := pgx.CollectRows(rows, pgx.RowToStructByName[Table]) // which returns the query's error too
	if err != nil {
		return nil, fmt.Errorf("list the tables: %w", err)
	}
	return found, nil
}

// sequences are outside any snapshot, so each is at least as far as the rows that were copied.
func sequences(ctx context.Context, conn *pgx.Conn) (last map[string]int64, err error) {
	err = conn.QueryRow(ctx, `
		SELECT coalesce(jsonb_object_agg(sequencename, last_value), '{}') FROM pg_sequences
		WHERE schemaname = current_schema() AND last_value IS NOT NULL AND sequencename NOT LIKE 'goose%'`).Scan(&last)
	if err != nil {
		return nil, fmt.Errorf("read the sequences: %w", err)
	}
	return last, nil
}
