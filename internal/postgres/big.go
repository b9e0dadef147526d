package postgres

import (
	"database/sql/driver"
	"fmt"
	"math/big"
)

// Big stores an integer of any size in a numeric column.
type Big struct {
	Int *big.Int
}

// Value implements [driver.Valuer].
func (b Big) Value() (driver.Value, error) { return b.Int.String(), nil }

// Scan implements [database/sql.Scanner].
func (b *Big) Scan(src any) error {
	text, _ := src.([]byte)
	n, ok := new(big.Int).SetString(string(text), 10)
	if !ok {
		return fmt.Errorf("%v is not an integer", src)
	}
	b.Int = n
	return nil
}
