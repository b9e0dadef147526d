package bazaar

import (
	"encoding/json"
	"fmt"
	"time"
)

// fromJSON scans a column of JSON into a value. Null leaves the value as it is.
type fromJSON struct{ into any }

func (j fromJSON) Scan(src any) error {
	switch raw := src.(type) {
	case nil:
		return nil
	case []byte:
		return json.Unmarshal(raw, j.into)
	}
	return fmt.Errorf("a column of %T is not JSON", src)
}

// inUTC changes the times that are not nil, so that an answer does not depend on the database's zone.
func inUTC(times ...*time.Time) {
	for _, t := range times {
		if t != nil {
			*t = t.UTC()
		}
	}
}
