package input

import (
	"math/big"
	"regexp"
	"strings"

	"github.com/hirehall/hirehall/agents"
)

// USD is the [Quantity.Unit] of an amount in dollars, however that was written.
const USD = "USD"

// A comma or a space counts only between thousands, since 1,5 is one and a half
// to many and fifteen to a careless reader.
var (
	amount = regexp.MustCompile(`^(?i)(?P<sign>(?:US)?\$|USD)? ?` +
		`(?P<digits>[1-9]\d{0,2}(?:[, ]\d{3}){1,9}(?:\.\d{0,30})?|(?:\d{1,30}(?:\.\d{0,30})?|\.\d{1,30})(?:e[+-]?\d{1,2})?)` +
		`(?: ?(?P<scale>[km])\b)?` +
		`(?P<unit> ?\$| ?[a-z][a-z0-9.+-]{0,31}| \d[a-z][a-z0-9]{0,30})?$`)
	separators = strings.NewReplacer(",", "", " ", "")
	scales     = map[string]int64{"": 1, "k": 1e3, "m": 1e6}
)

// A Quantity is an amount and what it counts.
type Quantity struct {
	// Value is exact, and not negative.
	Value *big.Rat
	// Unit is [USD], another word as it was typed, or empty for a bare number.
	Unit string
}

// Amount reads an option such as 2500, $10,000, 10k, 1.5m USD or 3 BNB. It
// returns nil for one that is absent, null or blank. The caller judges the unit.
func Amount(task agents.Task, name string) (*Quantity, error) {
	text := strings.Join(strings.Fields(Text(task, name)), " ")
	if text == "" {
		return nil, nil
	}
	match := amount.FindStringSubmatch(text)
	if match == nil {
		return nil, refuseAmount(name, text)
	}
	part := func(name string) string { return strings.TrimSpace(match[amount.SubexpIndex(name)]) }
	q := &Quantity{rat(separators.Replace(part("digits"))), part("unit")}
	q.Value.Mul(q.Value, big.NewRat(scales[strings.ToLower(part("scale"))], 1))
	switch unit := strings.ToLower(q.Unit); {
	case unit == "$", unit == "usd", unit == "dollars", unit == "" && part("sign") != "":
		q.Unit = USD
	case part("sign") != "":
		return nil, refuseAmount(name, text)
	}
	return q, nil
}

func refuseAmount(name, text string) error {
	return agents.Refuse("%s is %s, which is not an amount: write it like 2500.5, $10,000 or 10k", name, Quote(text))
}

// Dollars is a [Number] that counts USD, and so may be written like any [Amount].
type Dollars Number

// Read returns the option's exact value, or the default.
func (d Dollars) Read(task agents.Task) (*big.Rat, error) {
	q, err := Amount(task, d.Name)
	switch {
	case err != nil:
		return nil, err
	case q == nil:
		return rat(d.Default), nil
	case q.Unit != "" && q.Unit != USD:
		return nil, agents.Refuse("%s is in dollars, not %q: write it like $%s", d.Name, q.Unit, d.Default)
	}
	return Number(d).within(q.Value, Text(task, d.Name))
}
