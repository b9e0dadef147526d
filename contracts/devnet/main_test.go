package devnet_test

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/exec"
	"testing"

	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/contracts/devnet"
)

// With these set, the test binary runs a child program in place of the tests.
const (
	childProgramVariable = "DEVNET_TEST_PROGRAM"
	childDirVariable     = "DEVNET_TEST_DIR"
)

// childPrograms run until they are killed.
var childPrograms = map[string]func(dir string) error{
	"seal":   sealForEver,
	"create": createLargeDevnet,
}

func TestMain(m *testing.M) {
	if program, ok := childPrograms[os.Getenv(childProgramVariable)]; ok {
		go func() {
			_, _ = io.Copy(io.Discard, os.Stdin) // ends if the parent does
			os.Exit(1)
		}()
		fmt.Fprintln(os.Stderr, program(os.Getenv(childDirVariable)))
		os.Exit(1)
	}
	m.Run()
}

// sealForEver mines one payment a block, and prints each block's number and hash
// once it is acknowledged.
func sealForEver(dir string) error {
	ctx := context.Background()
	c, err := devnet.StartChain(bareOptions(dir))
	if err != nil {
		return err
	}
	eth, err := ethclient.DialContext(ctx, c.URL())
	if err != nil {
		return err
	}
	for {
		nonce, err := eth.NonceAt(ctx, roleAddress("alice"), nil)
		if err != nil {
			return err
		}
		if err := eth.SendTransaction(ctx, payment("alice", nonce)); err != nil {
			return err
		}
		if err := c.Advance(1000); err != nil {
			return err
		}
		head, err := eth.HeaderByNumber(ctx, nil)
		if err != nil {
			return err
		}
		fmt.Println(head.Number, head.Hash())
	}
}

// createLargeDevnet prints a line as it begins the registry, which then takes many seconds.
func createLargeDevnet(dir string) error {
	log := slog.New(slog.NewTextHandler(os.Stdout, nil))
	_, err := devnet.Start(context.Background(), devnet.Options{Dir: dir, Agents: 300_000, Log: log})
	return err
}

type childProcess struct {
	cmd    *exec.Cmd
	output *bufio.Scanner
}

func startChildProcess(t *testing.T, program, dir string) childProcess {
	t.Helper()
	self, err := os.Executable()
	require.NoError(t, err)
	cmd := exec.CommandContext(t.Context(), self)
	cmd.Env = append(os.Environ(), childProgramVariable+"="+program, childDirVariable+"="+dir)
	cmd.Stderr = os.Stderr
	_, err = cmd.StdinPipe()
	require.NoError(t, err)
	stdout, err := cmd.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, cmd.Start())
	return childProcess{cmd: cmd, output: bufio.NewScanner(stdout)}
}

// killAfter lets the child print some lines, sends SIGKILL, and returns the last line that got out.
func (p childProcess) killAfter(t *testing.T, lines int) (last string) {
	t.Helper()
	for range lines {
		require.True(t, p.output.Scan(), "the child ended by itself")
		last = p.output.Text()
	}
	require.NoError(t, p.cmd.Process.Kill())
	for p.output.Scan() {
		last = p.output.Text()
	}
	require.ErrorContains(t, p.cmd.Wait(), "killed")
	return last
}
