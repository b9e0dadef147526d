package config

import (
	"fmt"
	"log/slog"
	"net/netip"
	"net/url"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// A Draft is a config file's text. Settings can only be added to it, so whatever
// a person wrote there stays as it is.
type Draft struct {
	Path string
	Text string
}

// OpenDraft reads a file.
func OpenDraft(path string) (*Draft, error) {
	text, err := os.ReadFile(path)
	if err == nil {
		text, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), text)
	}
	if err != nil {
		return nil, fmt.Errorf("read the config: %w", err)
	}
	return &Draft{path, string(text)}, nil
}

// Config returns the settings, with the environment and the presets, unchecked.
func (d *Draft) Config(log *slog.Logger) (Config, error) { return parse(d.Path, []byte(d.Text), log) }

// A Setting is a value and its place in a file.
type Setting struct {
	// Table is empty for the top level. Index says which of the listings or registries is meant.
	Table   string
	Index   int
	Name    string
	Value   any
	Comment string
}

func (s Setting) repeated() bool { return s.Table == "listings" || s.Table == "registries" }

func (s Setting) path() string {
	if s.repeated() {
		return fmt.Sprintf("%s[%d].%s", s.Table, s.Index, s.Name)
	}
	return strings.TrimPrefix(s.Table+"."+s.Name, ".")
}

// in returns the value that a text has in the setting's place, or nil.
func (s Setting) in(text string) any {
	var table map[string]any
	if toml.Unmarshal([]byte(text), &table) != nil {
		return nil
	}
	if list, _ := table[s.Table].([]any); s.Index < len(list) {
		table, _ = list[s.Index].(map[string]any)
	} else if s.Table != "" {
		table, _ = table[s.Table].(map[string]any)
	}
	return table[s.Name]
}

// Add writes a setting at the end of its table, which it starts if need be. A
// setting that the text has already is left alone, and must have the same value.
func (d *Draft) Add(s Setting) error {
	line, err := toml.Marshal(map[string]any{s.Name: s.Value})
	if err != nil {
		return err
	}
	want := Setting{Name: s.Name}.in(string(line))
	if have := s.in(d.Text); reflect.DeepEqual(have, want) {
		return nil
	} else if have != nil {
		return fmt.Errorf("%s already sets %s to something else, which is never overwritten: change it there", d.Path, s.path())
	}
	addition := string(line)
	if s.Comment != "" {
		addition = "# " + s.Comment + "\n" + addition
	}
	text := s.insert(d.Text, addition)
	if !reflect.DeepEqual(s.in(text), want) {
		return fmt.Errorf("cannot add %s to %s as that file is laid out: start each table with a [header] on a line of its own", s.path(), d.Path)
	}
	d.Text = text
	return nil
}

var tableHeader = regexp.MustCompile(`^\s*\[\[?\s*["']?(\w+)["']?\s*\]`)

func (s Setting) insert(text, addition string) string {
	newline := "\n"
	if strings.Contains(text, "\r\n") {
		newline = "\r\n"
	}
	if text != "" && !strings.HasSuffix(text, "\n") {
		text += newline
	}
	lines := slices.Collect(strings.Lines(text))
	end, inside, seen := len(lines), s.Table == "", 0
	for i, line := range lines {
		header := tableHeader.FindStringSubmatch(line)
		if header != nil && inside {
			end = i
			break
		}
		if header != nil && header[1] == s.Table {
			inside = seen == s.Index
			seen++
		}
	}
	// The comments above the next header are that table's.
	for end > 0 && end < len(lines) && isRemark(lines[end-1]) {
		end--
	}
	switch {
	case inside:
	case s.repeated():
		addition = "\n[[" + s.Table + "]]\n" + addition
	default:
		addition = "\n[" + s.Table + "]\n" + addition
	}
	return strings.Join(slices.Insert(lines, end, strings.ReplaceAll(addition, "\n", newline)), "")
}

func isRemark(line string) bool {
	line = strings.TrimSpace(line)
	return line == "" || line[0] == '#'
}

// HasPrivateURL reports whether a chain that others use would be given a public
// URL that they cannot reach, or cannot trust.
func (c Config) HasPrivateURL() bool {
	u, err := url.Parse(c.PublicURL)
	if err != nil || c.Escrow.IsLocal() {
		return false
	}
	host := strings.TrimSuffix(strings.ToLower(u.Hostname()), ".")
	if ip, err := netip.ParseAddr(host); err == nil {
		return u.Scheme != "https" || !ip.IsGlobalUnicast() || ip.IsPrivate()
	}
	return u.Scheme != "https" || !strings.Contains(host, ".") || strings.HasSuffix(host, ".localhost") || strings.HasSuffix(host, ".local")
}
