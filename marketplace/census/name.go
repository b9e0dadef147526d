package census

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"net/url"
	"strings"
	"unicode"
)

// maxName is the most characters of a name that are kept.
const maxName = 200

// registeredName returns the name in a registration that the URI itself holds,
// as one line of valid UTF-8, or "" if there is none. It fetches nothing.
func registeredName(uri []byte) string {
	text := strings.TrimSpace(string(uri))
	if len(text) < len("data:") || !strings.EqualFold(text[:len("data:")], "data:") {
		return nameIn([]byte(text))
	}
	header, body, _ := strings.Cut(text, ",")
	unescaped, err := url.PathUnescape(body)
	if err != nil {
		unescaped = body
	}
	switch {
	// A body that is JSON as it stands was never encoded, whatever its header says.
	case strings.HasPrefix(body, `{"`) && json.Valid([]byte(body)):
		return nameIn([]byte(body))
	case strings.HasSuffix(strings.ToLower(header), ";base64"):
		// What precedes an error is still decoded, as of a URI that was cut.
		decoded, _ := base64.RawStdEncoding.DecodeString(standardBase64.Replace(unescaped))
		return nameIn(decoded)
	default:
		return nameIn([]byte(unescaped))
	}
}

// standardBase64 drops padding, and undoes the alphabet meant for URLs.
var standardBase64 = strings.NewReplacer("=", "", "-", "+", "_", "/")

// nameIn reads a JSON object only as far as its name, so that one which was cut
// short, say in an embedded image, still gives it.
func nameIn(document []byte) string {
	document = bytes.TrimSpace(bytes.TrimPrefix(document, []byte("\uFEFF")))
	if !bytes.HasPrefix(document, []byte("{")) {
		return ""
	}
	decoder := json.NewDecoder(bytes.NewReader(document))
	_, _ = decoder.Token() // the brace
	for decoder.More() {
		key, err := decoder.Token()
		var value json.RawMessage
		if err != nil || decoder.Decode(&value) != nil {
			break
		}
		var name string
		if key == "name" && json.Unmarshal(value, &name) == nil {
			return oneLine(name)
		}
	}
	return ""
}

// oneLine bounds a name, and takes out the characters that could disguise it or the text around it.
func oneLine(name string) string {
	words := strings.FieldsFunc(name, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)
	})
	runes := []rune(strings.Join(words, " "))
	return strings.TrimSpace(string(runes[:min(len(runes), maxName)]))
}
