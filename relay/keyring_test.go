package relay_test

import (
	"encoding/hex"
	"testing"

	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/internal/postgres/pgtest"
	"github.com/hirehall/hirehall/relay"
)

var secret = [32]byte{1}

func TestAKeyIsEncryptedAtRestAndOpensOnlyUnderItsSecret(t *testing.T) {
	t.Parallel()
	db, _ := pgtest.New(t)
	keys, err := relay.OpenKeyring(t.Context(), db, secret)
	require.NoError(t, err)
	key := devnet.Key("session")
	for range 2 {
		address, err := keys.Add(t.Context(), db, key)
		require.NoError(t, err)
		require.Equal(t, addressOf(key), address)
	}

	var rows []string
	require.NoError(t, db.SelectContext(t.Context(), &rows, `SELECT k::text FROM session_keys k`))
	require.Len(t, rows, 1)
	require.Contains(t, rows[0], hex.EncodeToString(addressOf(key).Bytes()))
	require.NotContains(t, rows[0], hex.EncodeToString(crypto.FromECDSA(key)[:8]))

	_, err = relay.OpenKeyring(t.Context(), db, [32]byte{2})
	require.ErrorContains(t, err, "the encryption key does not open session key "+addressOf(key).Hex())

	keys, err = relay.OpenKeyring(t.Context(), db, secret)
	require.NoError(t, err)
	public, err := keys.Public(t.Context(), addressOf(key))
	require.NoError(t, err)
	require.Equal(t, crypto.FromECDSAPub(&key.PublicKey), public)
	_, err = keys.Public(t.Context(), payee)
	require.ErrorContains(t, err, payee.Hex())
}

func TestASealedKeyDoesNotOpenUnderAnotherAddress(t *testing.T) {
	t.Parallel()
	db, _ := pgtest.New(t)
	keys, err := relay.OpenKeyring(t.Context(), db, secret)
	require.NoError(t, err)
	_, err = keys.Add(t.Context(), db, devnet.Key("session"))
	require.NoError(t, err)

	_, err = db.ExecContext(t.Context(), `UPDATE session_keys SET address = $1`, payee)
	require.NoError(t, err)
	_, err = relay.OpenKeyring(t.Context(), db, secret)
	require.ErrorContains(t, err, "does not open")
}

func TestAnInterruptedRotationChangesNothing(t *testing.T) {
	t.Parallel()
	db, _ := pgtest.New(t)
	ctx, next := t.Context(), [32]byte{2}
	keys, err := relay.OpenKeyring(ctx, db, secret)
	require.NoError(t, err)
	_, err = keys.Add(ctx, db, devnet.Key("session"))
	require.NoError(t, err)
	id, err := keys.AddSecret(ctx, db, "hush")
	require.NoError(t, err)
	both, err := relay.OpenKeyring(ctx, db, next, secret)
	require.NoError(t, err)

	db.MustExecContext(ctx, `ALTER TABLE secrets ADD CONSTRAINT frozen CHECK (false) NOT VALID`) // fails it after the session key
	_, _, err = both.Reseal(ctx)
	require.ErrorContains(t, err, "frozen")
	_, err = relay.OpenKeyring(ctx, db, secret)
	require.NoError(t, err)

	db.MustExecContext(ctx, `ALTER TABLE secrets DROP CONSTRAINT frozen`)
	changed, total, err := both.Reseal(ctx)
	require.NoError(t, err)
	require.Equal(t, []int{2, 2}, []int{changed, total})
	keys, err = relay.OpenKeyring(ctx, db, next)
	require.NoError(t, err)
	plain, err := keys.Secret(ctx, id)
	require.NoError(t, err)
	require.Equal(t, "hush", plain)
}
