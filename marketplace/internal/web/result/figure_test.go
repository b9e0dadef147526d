package result

import (
	"encoding/json"
	"math/big"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func figureOf(t require.TestingT, decimal string) (f figure) {
	require.NoError(t, json.Unmarshal([]byte(strconv.Quote(decimal)), &f))
	return f
}

func TestFiguresAreShortButNeverMislead(t *testing.T) {
	t.Parallel()
	h := new(health)
	h.Input.TargetHealth = figureOf(t, "1.555")
	factor := h.Factor
	for _, c := range []struct {
		write       func(figure) string
		exact, want string
	}{
		{factor, "0.999", "0.9990"},
		{factor, "1.0004", "1.0004"},
		{factor, "1.0999", "1.09"},
		{factor, "1.556", "1.5560"},
		{factor, "0", "0"},
		{factor, "123456789012345678901", "1.23e20"},
		{figure.Dollars, "1234567.895", "$1,234,567.90"},
		{figure.Dollars, "0.0004", "$0.0004"},
		{figure.Dollars, "0", "$0.00"},
		{figure.Dollars, "-12.5", "−$12.50"},
		{figure.Price, "599.9999999", "600"},
		{figure.Owed, "2969.63001", "2,969.64"},
		{figure.Amount, "16.666666", "16.6666"},
		{figure.Amount, "12345678.9", "12,345,678"},
		{figure.Amount, "0.000000000000000001", "1e−18"},
		{figure.Percent, "0.0001", "0.0001%"},
	} {
		require.Equal(t, c.want, c.write(figureOf(t, c.exact)), c.exact)
	}
}

func TestAnUnknownFigureIsNeverZero(t *testing.T) {
	t.Parallel()
	var missing figure
	for _, f := range []figure{missing, missing.plus(whole(1)), whole(1).over(whole(0))} {
		for _, text := range []string{f.Exact(), f.Amount(), f.Rough(), f.Percent(), f.Dollars(), new(health).Factor(f)} {
			require.Equal(t, "unknown", text)
		}
		require.Nil(t, share(f, whole(1)))
	}
}

func TestRoundingErrsOnlyTheWayAskedAndByLittle(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		exact := figureOf(t, rapid.StringMatching(`(0|[1-9][0-9]{0,30})\.0{0,20}[0-9]{0,18}[1-9]`).Draw(t, "decimal"))
		read := func(way rounding) figure {
			value, ok := new(big.Rat).SetString(strings.NewReplacer(",", "", "−", "-").Replace(exact.significant(amountDigits, way)))
			require.True(t, ok)
			return figure{value}
		}
		low, high := read(down), read(up)
		require.False(t, exact.less(low) || high.less(exact))
		require.False(t, powerOfTen(1-amountDigits).less(high.minus(low).over(exact)))
	})
}
