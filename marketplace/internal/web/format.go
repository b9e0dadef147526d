package web

import (
	"fmt"
	"html/template"
	"reflect"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/hirehall/hirehall/internal/human"
	"github.com/hirehall/hirehall/marketplace/api"
)

// functions are what templates may call.
func (s *site) functions() template.FuncMap {
	escrow := s.Network.Escrow
	return template.FuncMap{
		"asset": s.assets.url,
		"chain": s.chain,
		// tokens and coins write an amount of the escrow's token, and of its chain's coin.
		"tokens":   s.tokens,
		"coins":    func(wei string) string { return s.coinsOn(escrow.ChainID, wei) },
		"coinsOn":  s.coinsOn,
		"number":   number,
		"plural":   plural,
		"budget":   func(job api.Job) string { return s.inTokenOf(job, job.Budget) },
		"amount":   s.inTokenOf,
		"stage":    stageOf,
		"text":     func(raw []byte) string { return string(raw) },
		"task":     taskOf,
		"span":     span,
		"moment":   human.Moment,
		"iso":      func(t time.Time) string { return t.UTC().Format(time.RFC3339) },
		"short":    short,
		"sentence": sentence,
		"explore":  s.explore,
		"deref":    deref,
		// list passes several values to a template.
		"list": func(values ...any) []any { return values },
	}
}

func (s *site) tokens(amount string) string {
	return human.Units(amount, s.Network.Escrow.TokenDecimals) + "\u00a0" + s.Network.Escrow.TokenSymbol
}

func (s *site) coinsOn(chainID uint64, wei string) string {
	return human.Units(wei, human.CoinDecimals) + "\u00a0" + s.chain(chainID).Coin
}

// inTokenOf does not take an amount of a job in another token for one in ours.
func (s *site) inTokenOf(job api.Job, amount string) string {
	if job.Token != s.Network.Escrow.Token && amount != "0" {
		return amount + " units of " + short(job.Token)
	}
	return s.tokens(amount)
}

// number sets thousands apart.
func number(n any) string { return message.NewPrinter(language.English).Sprint(deref(n)) }

func plural(n any, one, many string) string {
	if fmt.Sprint(deref(n)) == "1" {
		return one
	}
	return many
}

// chain describes a chain, even one that the server does not use.
func (s *site) chain(id uint64) api.Chain {
	for _, chain := range s.Network.Chains {
		if chain.ChainID == id {
			return chain
		}
	}
	return api.Chain{ChainID: id, Name: fmt.Sprint("Chain ", id)}
}

// A chainLink is the dot of the templates "hex" and "hex-short". URL is empty if the chain has no explorer.
type chainLink struct{ Text, URL string }

// explore links to an "address", a "tx" or a "block" on a chain's explorer.
func (s *site) explore(chainID uint64, kind string, value any) chainLink {
	link := chainLink{Text: fmt.Sprint(deref(value))}
	if explorer := s.chain(chainID).ExplorerURL; explorer != "" {
		link.URL = explorer + "/" + kind + "/" + link.Text
	}
	return link
}

// deref returns what a pointer points at, or "" for nil. Other values pass through.
func deref(value any) any {
	if v := reflect.Indirect(reflect.ValueOf(value)); v.IsValid() {
		return v.Interface()
	}
	return ""
}

// span takes seconds of any integer type.
func span(seconds any) string {
	return human.Span(reflect.ValueOf(deref(seconds)).Convert(reflect.TypeFor[int64]()).Int())
}

// short cuts the middle out of an address or a hash.
func short(hex string) string {
	if len(hex) <= 14 {
		return hex
	}
	return hex[:6] + "…" + hex[len(hex)-4:]
}

// sentence gives a reason, which is written to follow a colon, a capital and a full stop.
func sentence(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	if last, _ := utf8.DecodeLastRuneInString(text); last != '.' && last != '?' && last != '!' {
		text += "."
	}
	return string(unicode.ToUpper(first)) + text[size:]
}
