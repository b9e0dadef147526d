package health

import (
	"encoding/json"
	"errors"
	"math/big"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/contracts/devnet"
	"github.com/hirehall/hirehall/internal/bindings"
)

const testChainID = 1337

var (
	borrower = common.HexToAddress("0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed")
	zero     = new(big.Int)
)

// A testChain is a bare chain on which owner is rich.
type testChain struct {
	url    string
	client *chain.Client
	owner  *chain.Wallet
}

func startChain(t *testing.T) testChain {
	t.Helper()
	key := devnet.Key("owner")
	c, err := devnet.StartChain(devnet.ChainOptions{
		ID: testChainID, BlockTime: 20 * time.Millisecond,
		Alloc: types.GenesisAlloc{crypto.PubkeyToAddress(key.PublicKey): {Balance: units("1e9", 18)}},
	})
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, c.Close()) })
	client := dial(t, c.URL())
	return testChain{c.URL(), client, chain.NewWallet(client, key)}
}

func dial(t *testing.T, url string) *chain.Client {
	t.Helper()
	client, err := chain.Dial(url)
	require.NoError(t, err)
	t.Cleanup(client.Close)
	return client
}

func run(t *testing.T, agent *Agent, wallet common.Address) (a analysis) {
	t.Helper()
	content, err := agent.Run(t.Context(), agents.Task{Target: wallet.Hex()})
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(content, &a))
	return a
}

// requireUnknown checks that the agent gives no report, and no refusal either,
// so that it is asked again.
func requireUnknown(t *testing.T, agent *Agent, wallet common.Address, cause string) {
	t.Helper()
	content, err := agent.Run(t.Context(), agents.Task{Target: wallet.Hex()})
	require.ErrorContains(t, err, cause)
	require.Nil(t, content)
	_, refused := errors.AsType[*agents.Refusal](err)
	require.False(t, refused)
}

// standIns hold a borrower with 25 BNB at $600 against 10,000 USDT: health 1.2.
type standIns struct {
	testChain
	agent                  *Agent
	comptroller, bnb, usdt common.Address
}

func newStandIns(t *testing.T) *standIns {
	t.Helper()
	s := &standIns{testChain: startChain(t)}
	s.comptroller = s.deploy(t, &bindings.ComptrollerMetaData, nil)
	s.agent = New(s.client, Config{ChainID: testChainID, Comptroller: s.comptroller})
	s.bnb = s.addMarket(t, "vBNB", common.Address{}, "600")
	s.usdt = s.addMarket(t, "vUSDT", s.token(t, "USDT", 18), "1")
	s.send(t, s.bnb, vToken.PackSetPosition(borrower, units("25", 18), zero))
	s.send(t, s.usdt, vToken.PackSetPosition(borrower, zero, units("10000", 18)))
	s.set(t, venus.PackSetAccount(borrower, zero, []common.Address{s.bnb, s.usdt}, zero))
	return s
}

func (s *standIns) addMarket(t *testing.T, symbol string, token common.Address, price string) common.Address {
	t.Helper()
	address := s.deploy(t, &bindings.VTokenMetaData, vToken.PackConstructor(symbol, token, one))
	s.set(t, venus.PackListMarket(address), venus.PackSetPrices(address, units(price, 18), zero, zero),
		venus.PackSetFactors(zero, address, units("0.75", 18), units("0.8", 18)), venus.PackSetSupplyCap(address, units("1e6", 18)))
	return address
}

func (s *standIns) token(t *testing.T, symbol string, decimals uint8) common.Address {
	t.Helper()
	return s.deploy(t, &bindings.TokenMetaData, erc20.PackConstructor("", symbol, decimals, common.Address{}))
}

func (s *standIns) deploy(t *testing.T, contract *bind.MetaData, args []byte) common.Address {
	t.Helper()
	receipt, err := s.owner.Send(t.Context(), ethereum.CallMsg{Data: append(common.FromHex(contract.Bin), args...)})
	require.NoError(t, err)
	return receipt.ContractAddress
}

func (s *standIns) send(t *testing.T, to common.Address, data []byte) {
	t.Helper()
	_, err := s.owner.Send(t.Context(), ethereum.CallMsg{To: &to, Data: data})
	require.NoError(t, err)
}

func (s *standIns) set(t *testing.T, calls ...[]byte) {
	t.Helper()
	for _, data := range calls {
		s.send(t, s.comptroller, data)
	}
}

func (s *standIns) after(t *testing.T, calls ...[]byte) analysis {
	t.Helper()
	s.set(t, calls...)
	return run(t, s.agent, borrower)
}
