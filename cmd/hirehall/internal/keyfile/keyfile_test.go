package keyfile_test

import (
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/accounts/keystore"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/console"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/keyfile"
)

const (
	passphrase = "sésame ouvre-toi"
	keyHex     = "1111111111111111111111111111111111111111111111111111111111111111"
)

func encrypted(t *testing.T) string {
	t.Helper()
	key, err := crypto.HexToECDSA(keyHex)
	require.NoError(t, err)
	text, err := keystore.EncryptKey(&keystore.Key{PrivateKey: key}, passphrase, 2, 1)
	require.NoError(t, err)
	return string(text)
}

// open saves both texts and opens them. An empty password means no password file.
func open(t *testing.T, keystoreText, password string) error {
	t.Helper()
	save := func(text string) string {
		path := filepath.Join(t.TempDir(), "file")
		require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
		return path
	}
	if password != "" {
		password = save(password)
	}
	key, err := keyfile.Open(t.Context(), console.New(strings.NewReader(""), io.Discard, io.Discard, false), save(keystoreText), password)
	if err != nil {
		require.NotContains(t, err.Error(), "ouvre")
		require.NotContains(t, err.Error(), keyHex[:16])
		return err
	}
	require.Equal(t, []byte(strings.Repeat("\x11", 32)), crypto.FromECDSA(key))
	return nil
}

func TestFilesOpenHoweverAnEditorSavedThem(t *testing.T) {
	for name, resave := range map[string]func(string) string{
		"as is":      func(s string) string { return s },
		"LF":         func(s string) string { return s + "\n\n" },
		"CRLF":       func(s string) string { return s + "\r\n" },
		"UTF-8 mark": func(s string) string { return "\ufeff" + s },
		"UTF-16": func(s string) string {
			s, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(s + "\r\n")
			require.NoError(t, err)
			return s
		},
	} {
		require.NoError(t, open(t, resave(encrypted(t)), resave(passphrase)), name)
	}
	require.NoError(t, open(t, strings.Replace(encrypted(t), `"crypto"`, `"Crypto"`, 1), passphrase), "as ethers writes it")
}

func TestThePasswordFileComesBeforeTheEnvironment(t *testing.T) {
	require.ErrorContains(t, open(t, encrypted(t), ""), "use --password-file or "+keyfile.PasswordVariable)
	t.Setenv(keyfile.PasswordVariable, passphrase)
	require.NoError(t, open(t, encrypted(t), ""))
	require.ErrorContains(t, open(t, encrypted(t), "wrong"), "the passphrase on the first line of")
}

func TestARefusalNamesTheCauseAndNoSecret(t *testing.T) {
	good := encrypted(t)
	with := func(pattern, text string) string { return regexp.MustCompile(pattern).ReplaceAllString(good, text) }
	for _, tc := range []struct{ keystore, password, want string }{
		{good, passphrase + " ", "begins or ends with a space"},
		{good, "\n" + passphrase, "which is empty"},
		{"0x" + keyHex, passphrase, "not valid JSON"},
		{`{"privateKey":"` + keyHex + `"}`, passphrase, "not an encrypted keystore"},
		{good[:len(good)/2], passphrase, "not valid JSON"},
		{with(`"salt"`, `"pepper"`), passphrase, "damaged"},
		{with(`"iv":"\w+"`, `"iv":"00"`), passphrase, "damaged"},
		{with(`"n":2`, `"n":1073741824`), passphrase, "over the limit"},
		{good + strings.Repeat(" ", 1<<20), passphrase, "limit of 1 MiB"},
	} {
		require.ErrorContains(t, open(t, tc.keystore, tc.password), tc.want)
	}
}
