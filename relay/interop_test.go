//go:build interop

package relay_test

import (
	"testing"

	"github.com/hirehall/hirehall/internal/portotest"
)

func TestIntentsOnRealAccounts(t *testing.T) {
	t.Parallel()
	testIntents(t, portotest.Deploy)
}
