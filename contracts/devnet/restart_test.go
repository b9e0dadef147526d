package devnet_test

import (
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/rpc"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/devnet"
)

// The tests that reopen a folder are not parallel: while its chain is down,
// another test's socket could be given the same port.

func TestRestartKeepsBlocksPortAndClock(t *testing.T) {
	options := bareOptions(t.TempDir())
	first := startProbed(t, options)
	tx := first.pay("alice", 0)
	require.NoError(t, first.Advance(86_400))
	mined := first.receipt(tx)
	require.NoError(t, first.Close())

	second := startProbed(t, options)
	require.Equal(t, first.URL(), second.URL())
	require.Equal(t, mined, second.receipt(tx))
	require.NoError(t, second.Advance(100))
	second.requireClockAhead(86_500, 86_500)
}

func TestKillLosesNoAcknowledgedBlock(t *testing.T) {
	dir := t.TempDir()
	for _, blocks := range []int{1, 7, 20} {
		var (
			number rpc.BlockNumber
			hash   string
		)
		_, err := fmt.Sscan(startChildProcess(t, "seal", dir).killAfter(t, blocks), &number, &hash)
		require.NoError(t, err)

		c := startProbed(t, bareOptions(dir))
		require.Equal(t, hash, c.header(number).Hash().Hex())
		require.Greater(t, c.head().Time, uint64(time.Now().Unix()+900), "the clock's offset survives")
		nonce, err := c.eth.NonceAt(t.Context(), roleAddress("alice"), nil)
		require.NoError(t, err)
		require.Equal(t, nonce, c.balance(roleAddress("carol")).Uint64())
		tx := c.pay("alice", nonce)
		c.sealBlocks(1)
		require.Equal(t, c.head().Hash(), c.receipt(tx).BlockHash)
		require.NoError(t, c.Close())
	}
}

func TestATakenPortIsNamedWithARemedyThatWorks(t *testing.T) {
	options := bareOptions(t.TempDir())
	first := startProbed(t, options)
	head, address := first.head(), strings.TrimPrefix(first.URL(), "http://")
	require.NoError(t, first.Close())
	squatter, err := new(net.ListenConfig).Listen(t.Context(), "tcp", address)
	require.NoError(t, err)
	defer squatter.Close()

	portFile := filepath.Join(options.Dir, "rpc-port")
	_, err = devnet.StartChain(options)
	require.ErrorContains(t, err, fmt.Sprintf("port %d is not available", squatter.Addr().(*net.TCPAddr).Port))
	require.ErrorContains(t, err, "delete "+portFile)

	require.NoError(t, os.WriteFile(portFile, []byte("eighty\r\n"), 0o600))
	_, err = devnet.StartChain(options)
	require.ErrorContains(t, err, portFile+" must hold a port")

	require.NoError(t, os.Remove(portFile))
	require.Equal(t, head.Hash(), startProbed(t, options).head().ParentHash, "the failed starts added no block")
}

func TestAChainsFolderServesOneProcessAndOneChain(t *testing.T) {
	options := bareOptions(t.TempDir())
	child := startChildProcess(t, "seal", options.Dir)
	require.True(t, child.output.Scan())
	_, err := devnet.StartChain(options)
	require.ErrorContains(t, err, options.Dir+" is in use")
	child.killAfter(t, 1)

	options.ID++
	_, err = devnet.StartChain(options)
	require.ErrorContains(t, err, "holds chain 31337")
}

func TestADevnetReopensOnlyAsItWasMade(t *testing.T) {
	dir := t.TempDir()
	first := startTestDevnet(t, devnet.Options{Dir: dir, Window: time.Minute, Agents: 10})
	require.NoError(t, first.Fund(t.Context(), roleAddress("buyer")))
	_, err := devnet.Start(t.Context(), devnet.Options{Dir: dir})
	require.ErrorContains(t, err, dir+" is in use")
	addressBeside := func(d testDevnet) string {
		listener, err := d.Listen(t.Context(), "service")
		require.NoError(t, err)
		defer listener.Close()
		return listener.Addr().String()
	}
	service := addressBeside(first)
	require.NoError(t, first.Close())

	_, err = devnet.Start(t.Context(), devnet.Options{Dir: dir, Window: 900 * time.Second})
	require.ErrorContains(t, err, "window of 60 s, not 900 s: keep that setting")
	_, err = devnet.Start(t.Context(), devnet.Options{Dir: dir, Agents: 20})
	require.ErrorContains(t, err, "10 demo agents, not 20: keep that setting")

	second := startTestDevnet(t, devnet.Options{Dir: dir})
	require.Equal(t, time.Minute, second.Window)
	require.Equal(t, first.Contracts, second.Contracts)
	require.Equal(t, first.Borrowers, second.Borrowers)
	require.Equal(t, first.Market.URL(), second.Market.URL())
	require.Equal(t, first.Escrow.URL(), second.Escrow.URL())
	require.Equal(t, service, addressBeside(second))
	second.requireFunded(roleAddress("buyer"), 1)
}

func TestAKilledFirstStartIsRedone(t *testing.T) {
	dir := t.TempDir()
	require.Contains(t, startChildProcess(t, "create", dir).killAfter(t, 1), "creating the demo registry")

	d := startTestDevnet(t, devnet.Options{Dir: dir, Window: time.Minute, Agents: 3})
	require.EqualValues(t, 60, d.policyWindow())
	require.NoError(t, d.Fund(t.Context(), roleAddress("buyer")))
	d.requireFunded(roleAddress("buyer"), 1)
}

func TestALostOrDamagedRecordCostsNoChain(t *testing.T) {
	options := devnet.Options{Dir: t.TempDir()}
	first := startTestDevnet(t, options)
	require.NoError(t, first.Fund(t.Context(), roleAddress("buyer")))
	require.NoError(t, first.Close())
	path := filepath.Join(options.Dir, "devnet.json")
	record, err := os.ReadFile(path)
	require.NoError(t, err)

	for _, damaged := range []string{"", "{}", string(record[:len(record)/2])} {
		require.NoError(t, os.WriteFile(path, []byte(damaged), 0o600))
		_, err = devnet.Start(t.Context(), options)
		require.ErrorContains(t, err, path+" is damaged")
	}
	require.NoError(t, os.Remove(path))
	_, err = devnet.Start(t.Context(), options)
	require.ErrorContains(t, err, "holds a chain but no devnet.json")

	require.NoError(t, os.WriteFile(path, record, 0o600))
	startTestDevnet(t, options).requireFunded(roleAddress("buyer"), 1)
}
