package manifest

import (
	"bytes"
	"errors"
	"fmt"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// toUTF8 drops a byte order mark, and converts the UTF-16 that one announces.
// Other text is left as it is, for the decoder to check.
func toUTF8(file []byte) ([]byte, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), file)
	if err != nil {
		return nil, fmt.Errorf("read the text: %w", err)
	}
	isUTF16 := bytes.HasPrefix(file, []byte{0xFF, 0xFE}) || bytes.HasPrefix(file, []byte{0xFE, 0xFF})
	if !isUTF16 || !bytes.ContainsRune(text, utf8.RuneError) {
		return text, nil
	}

	// The conversion patches damage with U+FFFD, which would change the hash.
	order := unicode.BigEndian
	if file[0] == 0xFF {
		order = unicode.LittleEndian
	}
	original, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().Bytes(text)
	if err != nil || !bytes.Equal(original, file) {
		return nil, errors.New("invalid UTF-16: the text is cut short or holds half a surrogate pair")
	}
	return text, nil
}
