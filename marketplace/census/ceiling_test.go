package census

import (
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/internal/postgres/pgtest"
)

func TestAgentsThatRegisterDuringACensusWaitForTheNext(t *testing.T) {
	t.Parallel()
	db, _ := pgtest.New(t)
	m := newModel(30)
	figures, err := m.census(db).Run(t.Context(), func(done, _ uint64) {
		if done == 0 { // they are counted, and none is read yet
			m.register(common.Address{3})
		}
	})
	require.NoError(t, err)
	requireBruteForce(t, db, 1, m.agents[:30], figures)

	figures, err = m.census(db).Run(t.Context(), nil)
	require.NoError(t, err)
	require.EqualValues(t, 31, figures.Agents)
}
