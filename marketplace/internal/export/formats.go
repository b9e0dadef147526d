package export

import (
	"encoding/csv"
	"fmt"
	"io"
	"iter"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/parquet-go/parquet-go"
)

func writeCSV[Row any](w io.Writer, rows iter.Seq[Row]) error {
	// Without a byte order mark, Excel reads UTF-8 as the local code page.
	if _, err := io.WriteString(w, "\uFEFF"); err != nil {
		return err
	}
	var record []string
	for field := range reflect.TypeFor[Row]().Fields() {
		record = append(record, field.Tag.Get("parquet"))
	}
	out := csv.NewWriter(w)
	if err := out.Write(record); err != nil {
		return err
	}
	for row := range rows {
		fields := reflect.ValueOf(row)
		for i := range record {
			record[i] = cell(reflect.Indirect(fields.Field(i)))
		}
		if err := out.Write(record); err != nil {
			return err
		}
	}
	out.Flush()
	return out.Error()
}

// formulaStarts make a spreadsheet evaluate a cell. An apostrophe prevents that,
// and is among them so that a program can always take one off again.
const formulaStarts = "=+-@\t\r\n'"

// innerFormula is where a spreadsheet that splits on semicolons or tabs would start a cell of its own.
// CSV doubles a quotation mark, and such a cell would drop the pair.
var innerFormula = regexp.MustCompile(`([;\t\r\n])("?[=+\-@])`)

// guard keeps a spreadsheet from taking any part of a text for a formula.
func guard(text string) string {
	guarded := innerFormula.ReplaceAllString(text, "$1'$2")
	if text != "" && strings.IndexByte(formulaStarts, text[0]) >= 0 {
		return "'" + guarded
	}
	return guarded
}

func cell(field reflect.Value) string {
	if !field.IsValid() {
		return ""
	}
	switch value := field.Interface().(type) {
	case Text:
		return guard(string(value))
	case Account:
		return guard(string(value))
	case float64:
		return strconv.FormatFloat(value, 'f', -1, 64)
	case time.Time:
		return value.UTC().Format(time.RFC3339Nano)
	default:
		return fmt.Sprint(value)
	}
}

// rowGroupBytes bounds memory, since a row group is held whole until it is written.
const rowGroupBytes = 8 << 20

func writeParquet[Row any](w io.Writer, rows iter.Seq[Row]) error {
	// Page statistics would copy the longest URIs into each header.
	out := parquet.NewGenericWriter[Row](w, parquet.Compression(&parquet.Snappy), parquet.DataPageStatistics(false))
	held := 0
	for row := range rows {
		if _, err := out.Write([]Row{row}); err != nil {
			return err
		}
		if held += sizeOf(reflect.ValueOf(row)); held < rowGroupBytes {
			continue
		}
		held = 0
		if err := out.Flush(); err != nil {
			return err
		}
	}
	return out.Close()
}

// sizeOf is about how many bytes a row takes before compression.
func sizeOf(row reflect.Value) (size int) {
	for _, field := range row.Fields() {
		size += 8
		if field := reflect.Indirect(field); field.Kind() == reflect.String {
			size += field.Len()
		}
	}
	return size
}
