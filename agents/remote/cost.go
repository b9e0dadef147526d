package remote

import (
	"errors"
	"fmt"
	"net/url"
	"regexp/syntax"
	"strconv"
	"strings"
)

// maxCost bounds a schema's objects and booleans, with each $ref written out and each pattern
// counted by its size. A validation cannot be stopped, and twenty lines of
// references that double would otherwise keep a core busy for ever.
const maxCost = 1000

var errCostly = fmt.Errorf("with its references and patterns written out it has more than %d parts, or refers to itself", maxCost)

// checkCost also makes sure that a schema is self-contained.
func checkCost(document any) error {
	left := maxCost
	return spend(document, document, true, &left)
}

func spend(root, value any, isRoot bool, left *int) error {
	var children []any
	switch v := value.(type) {
	case bool:
		*left--
	case []any:
		children = v
	case map[string]any:
		if *left--; *left < 0 {
			return errCostly
		}
		for key, child := range v {
			more, err := follow(root, key, child, isRoot, left)
			if err != nil {
				return err
			}
			children = append(children, child, more)
		}
	}
	for _, child := range children {
		if err := spend(root, child, false, left); err != nil {
			return err
		}
	}
	if *left < 0 {
		return errCostly
	}
	return nil
}

// follow pays for a keyword's patterns, and returns what it refers to, if anything.
func follow(root any, key string, value any, isRoot bool, left *int) (any, error) {
	if patterns, ok := value.(map[string]any); ok && key == "patternProperties" {
		for pattern := range patterns {
			*left -= patternCost(pattern)
		}
	}
	text, isText := value.(string)
	switch {
	case !isText:
	case key == "pattern":
		*left -= patternCost(text)
	case key == "$ref":
		return resolve(root, text)
	case key == "$dynamicRef" || key == "$recursiveRef" || (key == "$id" || key == "id" || key == "$schema") && !isRoot:
		return nil, fmt.Errorf("%s is not supported there: refer to parts of the schema as #/$defs/name", key)
	}
	return nil, nil
}

// patternCost leaves a malformed pattern for the compiler to name.
func patternCost(pattern string) int {
	parsed, err := syntax.Parse(pattern, syntax.Perl)
	if err != nil {
		return 0
	}
	program, err := syntax.Compile(parsed.Simplify())
	if err != nil {
		return 0
	}
	return len(program.Inst) / 10
}

func resolve(root any, ref string) (any, error) {
	pointer, err := url.PathUnescape(ref)
	if err != nil || pointer != "#" && !strings.HasPrefix(pointer, "#/") {
		return nil, fmt.Errorf("it must be self-contained, but refers to %.80q: refer to parts of the schema as #/$defs/name", ref)
	}
	value := root
	for _, name := range strings.Split(pointer, "/")[1:] {
		name = strings.NewReplacer("~1", "/", "~0", "~").Replace(name)
		object, _ := value.(map[string]any)
		array, _ := value.([]any)
		if i, err := strconv.Atoi(name); err == nil && i >= 0 && i < len(array) {
			value = array[i]
		} else if value = object[name]; value == nil {
			return nil, errors.New("it refers to " + strconv.Quote(ref[:min(len(ref), 80)]) + ", which it does not have")
		}
	}
	return value, nil
}
