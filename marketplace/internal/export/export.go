// Package export writes rows as CSV or Parquet, and readies them for download.
//
// A row is a struct whose fields are its columns, each named by a `parquet` tag.
// A nil pointer is an unknown value, and a stranger's words must be a [Text] or an [Account].
package export

import (
	"context"
	"database/sql"
	"io"
	"iter"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/jmoiron/sqlx"

	"github.com/hirehall/hirehall/internal/fault"
)

// Licence is the terms on which exports, snapshots and studies may be used.
const Licence = "CC BY 4.0 for Hirehall's measurements; text written by registrants and other parties stays theirs"

// A Format is a file's extension, without the dot.
type Format string

// The formats.
const (
	CSV     Format = "csv"
	Parquet Format = "parquet"
)

// MediaType is empty if there is no such format.
func (f Format) MediaType() string {
	return map[Format]string{CSV: "text/csv; charset=utf-8", Parquet: "application/vnd.apache.parquet"}[f]
}

// Split takes apart a file's name, such as agents.csv.
func Split(file string) (table string, format Format) {
	table, extension, _ := strings.Cut(file, ".")
	return table, Format(extension)
}

// Choose is [Split] for a name that a visitor gave. It refuses one that is of none of the tables, or in no format.
func Choose[T any](file string, tables map[string]T) (table string, format Format, err error) {
	table, format = Split(file)
	if _, ok := tables[table]; !ok || format.MediaType() == "" {
		return "", "", fault.New(fault.NotFound, "export_not_found",
			"there is no export %.80q: ask for one of %s, with .csv or .parquet", file, strings.Join(slices.Sorted(maps.Keys(tables)), ", "))
	}
	return table, format, nil
}

// A Table writes the rows that its query gives for args, in bounded memory.
type Table func(ctx context.Context, w io.Writer, format Format, q sqlx.QueryerContext, args ...any) error

// TableOf returns the table of a query whose columns are in the order of Row's fields.
func TableOf[Row any](query string) Table {
	return func(ctx context.Context, w io.Writer, format Format, q sqlx.QueryerContext, args ...any) error {
		rows, err := q.QueryContext(ctx, query, args...)
		if err != nil {
			return err
		}
		defer rows.Close()
		write := writeCSV[Row]
		if format == Parquet {
			write = writeParquet[Row]
		}
		var scanErr error
		if err := write(w, scan[Row](rows, &scanErr)); err != nil {
			return err
		}
		if scanErr != nil {
			return scanErr
		}
		return rows.Err()
	}
}

// scan ends at the first row that does not fit, and leaves the reason in failure.
func scan[Row any](rows *sql.Rows, failure *error) iter.Seq[Row] {
	var (
		row    Row
		fields []any
	)
	for _, field := range reflect.ValueOf(&row).Elem().Fields() {
		fields = append(fields, field.Addr().Interface())
	}
	return func(yield func(Row) bool) {
		for rows.Next() {
			if *failure = rows.Scan(fields...); *failure != nil || !yield(row) {
				return
			}
		}
	}
}

// An Address is scanned from its 20 bytes, into EIP-55 case.
type Address string

// Scan implements [sql.Scanner].
func (a *Address) Scan(src any) error {
	var raw common.Address
	if err := raw.Scan(src); err != nil {
		return err
	}
	*a = Address(raw.Hex())
	return nil
}

// A Text is a stranger's. In CSV it is kept from being taken for a formula.
type Text string

// Clean returns raw with U+FFFD for NUL and for whatever is not UTF-8.
func Clean(raw string) Text {
	return Text(strings.ReplaceAll(strings.ToValidUTF8(raw, "\uFFFD"), "\x00", "\uFFFD"))
}

// Scan implements [sql.Scanner]. It cleans what it reads.
func (t *Text) Scan(src any) error {
	var raw sql.NullString
	err := raw.Scan(src)
	*t = Clean(raw.String)
	return err
}

// An Account is a stranger's word for an address on any chain. In CSV it is guarded as a [Text] is.
type Account string

// AccountOf returns an EVM address in EIP-55 case, and any other text as it is, since case may matter there.
func AccountOf(text string) Account {
	if strings.HasPrefix(text, "0x") && common.IsHexAddress(text) {
		return Account(common.HexToAddress(text).Hex())
	}
	return Account(text)
}

// Scan implements [sql.Scanner], by [AccountOf].
func (a *Account) Scan(src any) error {
	var text Text
	err := text.Scan(src)
	*a = AccountOf(string(text))
	return err
}
