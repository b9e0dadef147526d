package probe

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"mime/multipart"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/hirehall/hirehall/internal/fetch"
	"github.com/hirehall/hirehall/marketplace/internal/x402"
)

// unpaid is the request that a resource declares. Where that only describes its fields, no
// value is made up: a paywall comes before the handler that would miss one.
func unpaid(method, target string, declared *x402.Input) fetch.Request {
	var in x402.Input
	if declared != nil {
		in = *declared
	}
	if in.Described {
		in.Query, in.Body = "", ""
	}
	// A server shows a page in place of its challenge to whoever accepts HTML.
	r := fetch.Request{Method: method, URL: withQuery(target, fields(in.Query)), Header: http.Header{"Accept": {"application/json"}}}
	if method == http.MethodPost {
		var contentType string
		r.Body, contentType = encode(in)
		r.Header.Set("Content-Type", contentType)
	}
	return r
}

// withQuery adds the fields that a URL lacks, unless they would make it too long to ask for.
func withQuery(target string, query url.Values) string {
	u, err := url.Parse(target)
	if err != nil {
		return target
	}
	for name := range u.Query() {
		query.Del(name)
	}
	if len(query) == 0 {
		return target
	}
	u.RawQuery = strings.TrimPrefix(u.RawQuery+"&"+query.Encode(), "&")
	if whole := u.String(); len(whole) <= fetch.MaxURLBytes {
		return whole
	}
	return target
}

func encode(in x402.Input) (body []byte, contentType string) {
	switch in.BodyType {
	case "text":
		return []byte(plain(json.RawMessage(in.Body))), "text/plain; charset=utf-8"
	case "form-data", "multipart-form-data":
		var form bytes.Buffer
		w, values := multipart.NewWriter(&form), fields(in.Body)
		for _, name := range slices.Sorted(maps.Keys(values)) {
			for _, value := range values[name] {
				_ = w.WriteField(name, value) // a buffer takes anything
			}
		}
		_ = w.Close()
		return form.Bytes(), w.FormDataContentType()
	}
	return []byte(cmp.Or(in.Body, "{}")), "application/json"
}

// fields reads a JSON object as a form, in which an array repeats its name and a null is left out.
func fields(text string) url.Values {
	var object map[string]json.RawMessage
	_ = json.Unmarshal([]byte(text), &object) // anything else has no fields
	values := url.Values{}
	for name, value := range object {
		var list []json.RawMessage
		if json.Unmarshal(value, &list) != nil {
			list = append(list, value)
		}
		for _, item := range list {
			values.Add(name, plain(item))
		}
	}
	return values
}

// plain is a string's own text, and any other value's JSON.
func plain(value json.RawMessage) (text string) {
	if json.Unmarshal(value, &text) != nil {
		return string(value)
	}
	return text
}
