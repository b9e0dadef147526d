package input

import (
	"encoding/json"
	"math/big"
	"regexp"
	"strings"

	"github.com/hirehall/hirehall/agents"
)

// decimal is bounded, so that no option is costly to turn into a number.
var decimal = regexp.MustCompile(`^[+-]?(\d{1,30}\.?\d{0,30}|\.\d{1,30})([eE][+-]?\d{1,2})?$`)

// Text returns an option as it was typed, whether as a JSON string or not, with
// no space around it. One that is absent or null is empty.
func Text(task agents.Task, name string) string {
	raw := task.Options[name]
	var text string
	if json.Unmarshal(raw, &text) != nil {
		text = string(raw)
	}
	return strings.TrimSpace(text)
}

// A Number is a numeric option. Its bounds are inclusive, and are written, like
// its default, as decimals.
type Number struct {
	Name              string
	Min, Max, Default string
}

// Read returns the option's exact value, given as a JSON number or string. One
// that is absent, null or blank has the default.
func (n Number) Read(task agents.Task) (*big.Rat, error) {
	text := Text(task, n.Name)
	if text == "" {
		return rat(n.Default), nil
	}
	if !decimal.MatchString(text) {
		return nil, agents.Refuse("%s is %.40q, which is not a number: write it with a point, such as %s", n.Name, text, n.Default)
	}
	return n.within(rat(text), text)
}

func (n Number) within(value *big.Rat, text string) (*big.Rat, error) {
	if value.Cmp(rat(n.Min)) < 0 || value.Cmp(rat(n.Max)) > 0 {
		return nil, agents.Refuse("%s is %.70s: choose from %s to %s, such as %s", n.Name, text, n.Min, n.Max, n.Default)
	}
	return value, nil
}

// rat reads a text that is known to be a decimal.
func rat(text string) *big.Rat {
	value, _ := new(big.Rat).SetString(text)
	return value
}
