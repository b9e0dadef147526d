package fetch

import (
	"net/netip"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// These tests only classify: nothing is dialled.

func TestOnlyTheOpenInternetIsPublic(t *testing.T) {
	for address := range strings.FieldsSeq(`
		0.0.0.0 0.1.2.3 10.0.0.1 100.64.0.1 100.127.255.255 127.0.0.1 127.255.0.1 168.63.129.16 169.254.169.254 172.16.0.1 172.31.255.255
		192.0.0.8 192.0.2.1 192.88.99.1 192.168.1.1 198.18.0.1 198.51.100.1 203.0.113.1 224.0.0.1 240.0.0.1 255.255.255.255
		:: ::1 ::10.0.0.1 ::ffff:10.0.0.1 ::ffff:127.0.0.1 64:ff9b::a00:1 100::1 2001::1 2001:db8::1 2002:a00:1::1 3fff::1
		fc00::1 fd00:ec2::254 fe80::1 fe80::1%eth0 fec0::1 ff02::1 2001:db8::1%eth0`) {
		require.False(t, isPublic(netip.MustParseAddr(address)), address)
	}
	for address := range strings.FieldsSeq(`1.0.0.0 9.255.255.255 11.0.0.0 100.63.255.255 100.128.0.0 172.32.0.0 223.255.255.255 ::ffff:11.0.0.0 2a00::1`) {
		require.True(t, isPublic(netip.MustParseAddr(address)), address)
	}
}

func TestAllowingLoopbackAllowsNothingElse(t *testing.T) {
	lenient := guard{Options{Loopback: true}}
	require.NoError(t, lenient.control(t.Context(), "tcp", "127.0.0.1:80", nil))
	require.NoError(t, lenient.control(t.Context(), "tcp", "[::1]:80", nil))
	for _, address := range []string{"10.0.0.1:443", "0.0.0.0:443", "[fe80::1%eth0]:443", "not an address"} {
		require.ErrorIs(t, lenient.control(t.Context(), "tcp", address, nil), errBlocked, address)
	}
	require.ErrorIs(t, guard{}.control(t.Context(), "tcp", "127.0.0.1:443", nil), errBlocked)
}

func TestAHopelessURLIsRefusedWithItsReason(t *testing.T) {
	strict, lenient := New(Options{}), New(Options{Loopback: true})
	for url, want := range map[string][2]string{
		"https://agent.example/work?key=1": {"", ""},
		"HTTPS://agent.example:8443":       {"", ""},
		"http://agent.example":             {"must use HTTPS", "must use HTTPS"},
		"http://127.0.0.1:9000":            {"public address", ""},
		"https://LOCALHOST./":              {"public address", ""},
		"https://[::ffff:7f00:1]/":         {"public address", ""},
		"https://192.168.0.1/":             {"public address", "public address"},
		"https://me:secret@agent.example":  {"user name", "user name"},
		"agent.example/work":               {"https://", "https://"},
		"file:///etc/hosts":                {"https://", "https://"},
		"":                                 {"https://", "https://"},
		"https://a.example/" + strings.Repeat("x", MaxURLBytes): {"longer", "longer"},
	} {
		for i, client := range []*Client{strict, lenient} {
			if want[i] == "" {
				require.NoError(t, client.Check(url), url)
			} else {
				require.ErrorContains(t, client.Check(url), want[i], url)
			}
		}
	}
}
