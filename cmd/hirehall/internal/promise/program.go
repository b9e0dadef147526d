package promise

import (
	"crypto/sha256"
	"encoding"
	"io/fs"
	"reflect"
	"regexp"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// choices matches the fixed words of a usage line, as in "job ID [resume|cancel]".
var choices = regexp.MustCompile(`\w+(\|\w+)+`)

// Commands describes a command, those under it, and their flags.
func Commands(cmd *cobra.Command) []string {
	name := cmd.CommandPath()
	f := facts{name}
	for _, alias := range cmd.Aliases {
		f.add("%s is also %s", name, alias)
	}
	for _, words := range choices.FindAllString(cmd.Use, -1) {
		for word := range strings.SplitSeq(words, "|") {
			f.add("%s takes %s", name, word)
		}
	}
	describe := func(flag *pflag.Flag) {
		f.add("%s --%s: %s", name, flag.Name, flag.Value.Type())
		if flag.Shorthand != "" {
			f.add("%s --%s is also -%s", name, flag.Name, flag.Shorthand)
		}
	}
	cmd.LocalFlags().VisitAll(describe)
	cmd.InheritedFlags().VisitAll(describe)
	for _, sub := range cmd.Commands() {
		f = append(f, Commands(sub)...)
	}
	return f
}

// Settings describes a config's keys, as "key: type, VARIABLE", from its toml, env and envPrefix tags.
func Settings(config reflect.Type, envPrefix string) []string {
	var f facts
	f.settings(config, "", envPrefix)
	return f
}

func (f *facts) settings(table reflect.Type, keyPrefix, envPrefix string) {
	for field := range table.Fields() {
		key, _, _ := strings.Cut(field.Tag.Get("toml"), ",")
		key, env := keyPrefix+key, envPrefix+field.Tag.Get("envPrefix")
		switch t := field.Type; {
		case field.Anonymous:
			f.settings(t, keyPrefix, envPrefix)
		case isTable(t):
			f.settings(t, key+".", env)
		case t.Kind() == reflect.Slice && isTable(t.Elem()):
			f.settings(t.Elem(), key+"[].", env+"0_")
		default:
			f.add("%s: %s, %s", key, strings.TrimPrefix(t.String(), "*"), env+field.Tag.Get("env"))
		}
	}
}

func isTable(t reflect.Type) bool {
	return t.Kind() == reflect.Struct && !reflect.PointerTo(t).Implements(reflect.TypeFor[encoding.TextUnmarshaler]())
}

// Migrations describes a folder's SQL files by their hashes.
func Migrations(folder fs.FS) ([]string, error) {
	names, err := fs.Glob(folder, "*.sql")
	if err != nil {
		return nil, err
	}
	var f facts
	for _, name := range names {
		text, err := fs.ReadFile(folder, name)
		if err != nil {
			return nil, err
		}
		f.add("%s: %x", name, sha256.Sum256(text))
	}
	return f, nil
}
