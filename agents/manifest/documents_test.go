package manifest_test

import (
	"fmt"
	"math"
	"os"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/hirehall/hirehall/internal/testenv"
)

func TestMain(m *testing.M) { os.Exit(testenv.Seeded(m, 100)) }

// documents generates JSON texts that lean on what implementations differ in.
var documents = rapid.Custom(func(t *rapid.T) string { return drawValue(t, 3) })

var numbers = rapid.OneOf(
	rapid.StringMatching(`-?(0|[1-9][0-9]{0,30})`),
	rapid.StringMatching(`-?(0|[1-9][0-9]{0,20})(\.[0-9]{1,25})?([eE][-+]?[012]?[0-9]|e-3[0-3][0-9])?`),
	rapid.Map(rapid.Float64Range(-math.MaxFloat64, math.MaxFloat64), func(f float64) string {
		return strconv.FormatFloat(f, 'e', 20, 64)
	}),
)

var characters = rapid.OneOf(
	rapid.SampledFrom([]string{
		"a", `\u0061`, "9", "10", "<", "\x7f", "é", "\u2028", "\uD7FF", "\uE000", "\uFFFF", "\U00010000",
		`\"`, `\\`, `\/`, `\b`, `\f`, `\n`, `\r`, `\t`, `\ud83d`, `\uDE80`,
	}),
	rapid.Map(rapid.Uint16(), func(unit uint16) string { return fmt.Sprintf(`\u%04X`, unit) }),
	rapid.StringMatching(`[^\x00-\x1f"\\]`),
)

func drawString(t *rapid.T) string {
	return `"` + strings.Join(rapid.SliceOfN(characters, 0, 4).Draw(t, "characters"), "") + `"`
}

func drawValue(t *rapid.T, depth int) string {
	kinds := []string{"object", "array", "number", "string", "literal"}
	if depth == 0 {
		kinds = kinds[2:]
	}
	kind := rapid.SampledFrom(kinds).Draw(t, "kind")
	switch kind {
	case "number":
		return numbers.Draw(t, "number")
	case "string":
		return drawString(t)
	case "literal":
		return rapid.SampledFrom([]string{"true", "false", "null"}).Draw(t, "literal")
	}
	items := make([]string, rapid.IntRange(0, 6).Draw(t, "length"))
	for i := range items {
		items[i] = rapid.SampledFrom([]string{"", " ", "\r\n\t"}).Draw(t, "space") + drawValue(t, depth-1)
		if kind == "object" {
			items[i] = drawString(t) + ":" + items[i]
		}
	}
	if kind == "object" {
		return "{" + strings.Join(items, ",") + "}"
	}
	return "[" + strings.Join(items, ",") + "]"
}
