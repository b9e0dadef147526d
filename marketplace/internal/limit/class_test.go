package limit

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/marketplace/api"
)

// A route that is misspelt here would silently count as plain.
func TestEveryClassedRouteOfTheAPIIsDescribed(t *testing.T) {
	t.Parallel()
	parameter := regexp.MustCompile(`:(\w+)`)
	for route := range classes {
		if _, path, _ := strings.Cut(route, " "); strings.HasPrefix(path, "/api/") {
			require.True(t, strings.Contains(api.Description, "\n  "+parameter.ReplaceAllString(path, "{$1}")+":\n"), route)
		}
	}
}
