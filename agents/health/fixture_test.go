package health

import (
	"encoding/json"
	"math/big"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/hirehall/hirehall/agents"
	"github.com/hirehall/hirehall/agents/internal/markettest"
	"github.com/hirehall/hirehall/internal/bindings"
)

var (
	borrower = common.HexToAddress("0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed")
	zero     = new(big.Int)
)

func run(t *testing.T, agent agents.FirstParty, wallet common.Address) (a analysis) {
	t.Helper()
	content, err := agent.Run(t.Context(), agents.Task{Target: wallet.Hex()})
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(content, &a))
	return a
}

func requireUnknown(t *testing.T, agent agents.FirstParty, wallet common.Address, cause string) {
	t.Helper()
	markettest.RequireUnknown(t, agent, agents.Task{Target: wallet.Hex()}, cause)
}

// standIns hold a borrower with 25 BNB at $600 against 10,000 USDT: health 1.2.
type standIns struct {
	*markettest.Chain
	cfg                    Config
	agent                  agents.FirstParty
	comptroller, bnb, usdt common.Address
}

func newStandIns(t *testing.T) *standIns {
	t.Helper()
	s := &standIns{Chain: markettest.Start(t)}
	s.comptroller = s.Deploy(t, &bindings.ComptrollerMetaData, nil)
	s.cfg = Config{ChainID: markettest.ChainID, Comptroller: s.comptroller}
	s.agent = New(s.Client, s.cfg)
	s.bnb = s.addMarket(t, "vBNB", common.Address{}, "600")
	s.usdt = s.addMarket(t, "vUSDT", s.token(t, "USDT", 18), "1")
	s.Transact(t, s.bnb, vToken.PackSetPosition(borrower, units("25", 18), zero))
	s.Transact(t, s.usdt, vToken.PackSetPosition(borrower, zero, units("10000", 18)))
	s.set(t, venus.PackSetAccount(borrower, zero, []common.Address{s.bnb, s.usdt}, zero))
	return s
}

func (s *standIns) addMarket(t *testing.T, symbol string, token common.Address, price string) common.Address {
	t.Helper()
	address := s.Deploy(t, &bindings.VTokenMetaData, vToken.PackConstructor(symbol, token, one))
	s.set(t, venus.PackListMarket(address), venus.PackSetPrices(address, units(price, 18), zero, zero),
		venus.PackSetFactors(zero, address, units("0.75", 18), units("0.8", 18)), venus.PackSetSupplyCap(address, units("1e6", 18)))
	return address
}

func (s *standIns) token(t *testing.T, symbol string, decimals uint8) common.Address {
	t.Helper()
	return s.Deploy(t, &bindings.TokenMetaData, erc20.PackConstructor("", symbol, decimals, common.Address{}))
}

func (s *standIns) set(t *testing.T, calls ...[]byte) {
	t.Helper()
	s.Transact(t, s.comptroller, calls...)
}

func (s *standIns) after(t *testing.T, calls ...[]byte) analysis {
	t.Helper()
	s.set(t, calls...)
	return run(t, s.agent, borrower)
}
