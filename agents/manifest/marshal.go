package manifest

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"unicode/utf8"
)

// marshal returns the canonical JSON of a Go value.
func marshal(value any) ([]byte, error) {
	text, err := json.Marshal(value)
	if err != nil {
		return nil, err
	}
	if path, found := findInvalidText(reflect.ValueOf(value)); found {
		return nil, fmt.Errorf("%q is not valid UTF-8", strings.TrimPrefix(path, "."))
	}
	return Canonical(text)
}

// findInvalidText finds a string that json.Marshal would silently patch with
// U+FFFD. The value must be one that json.Marshal took, and so has no cycle.
func findInvalidText(v reflect.Value) (path string, found bool) {
	if !v.IsValid() || v.Type().Implements(reflect.TypeFor[json.Marshaler]()) {
		return "", false
	}
	switch v.Kind() {
	case reflect.String:
		return "", !utf8.ValidString(v.String())
	case reflect.Interface, reflect.Pointer:
		return findInvalidText(v.Elem())
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			if path, found := findInvalidText(v.Index(i)); found {
				return fmt.Sprintf("[%d]%s", i, path), true
			}
		}
	case reflect.Map:
		for key, item := range v.Seq2() {
			_, badKey := findInvalidText(key)
			if path, found := findInvalidText(item); found || badKey {
				return fmt.Sprintf(".%v%s", key, path), true
			}
		}
	case reflect.Struct:
		for field, item := range v.Fields() {
			if !field.IsExported() && !field.Anonymous || field.Tag.Get("json") == "-" {
				continue
			}
			if path, found := findInvalidText(item); found {
				return "." + field.Name + path, true
			}
		}
	}
	return "", false
}
