package health

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/agents/internal/assets"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/internal/bindings"
)

// The Comptroller's binding also has the views of the oracles and the VAI controller.
var (
	venus  = bindings.NewComptroller()
	vToken = bindings.NewVToken()
	erc20  = bindings.NewToken()
)

const nativeSymbol = "BNB"

// A reader gathers a position in four rounds, each one batch that needs the
// answers of the one before.
type reader struct {
	position
	batch  *chain.Batch
	wallet common.Address

	oracle, boundedOracle, vaiController common.Address
	entered, listed                      []common.Address
	// refused is set if Venus gave an error code for the wallet's liquidity.
	refused error
}

func readPosition(ctx context.Context, batch *chain.Batch, comptroller, wallet common.Address) (*position, error) {
	r := &reader{position: position{comptroller: comptroller}, batch: batch, wallet: wallet}
	for _, round := range []func(context.Context) error{r.readAccount, r.readBalances, r.readTerms, r.readTokens} {
		if err := round(ctx); err != nil {
			return nil, err
		}
	}
	// A code comes with zeros that would read as "no shortfall". It is returned
	// last, as a later round can usually name the market to blame.
	if err := errors.Join(r.setAsideUnpriced(), r.refused); err != nil {
		return nil, err
	}
	return &r.position, nil
}

func (r *reader) readAccount(ctx context.Context) error {
	b, at := r.batch, r.comptroller
	entered := chain.View(b, at, venus.PackGetAssetsIn(r.wallet), venus.UnpackGetAssetsIn)
	listed := chain.View(b, at, venus.PackGetAllMarkets(), venus.UnpackGetAllMarkets)
	oracle := chain.View(b, at, venus.PackOracle(), venus.UnpackOracle)
	boundedOracle := chain.View(b, at, venus.PackDeviationBoundedOracle(), venus.UnpackDeviationBoundedOracle)
	vaiController := chain.View(b, at, venus.PackVaiController(), venus.UnpackVaiController)
	poolID := chain.View(b, at, venus.PackUserPoolId(r.wallet), venus.UnpackUserPoolId)
	paused := chain.View(b, at, venus.PackProtocolPaused(), venus.UnpackProtocolPaused)
	margin := chain.View(b, at, venus.PackGetAccountLiquidity(r.wallet), venus.UnpackGetAccountLiquidity)
	power := chain.View(b, at, venus.PackGetBorrowingPower(r.wallet), venus.UnpackGetBorrowingPower)
	if err := b.Run(ctx); err != nil {
		return err
	}
	r.entered, r.listed = entered.Value, listed.Value
	r.oracle, r.boundedOracle, r.vaiController = oracle.Value, boundedOracle.Value, vaiController.Value
	r.poolID, r.protocolPaused = poolID.Value, paused.Value
	r.margin = sub(margin.Value.Liquidity, margin.Value.Shortfall)
	r.borrowingPower = sub(power.Value.Liquidity, power.Value.Shortfall)
	r.refused = errors.Join(errorCode("getAccountLiquidity", margin.Value.Code), errorCode("getBorrowingPower", power.Value.Code))
	return nil
}

// readBalances asks every market, since only they know of a supply that is not entered.
func (r *reader) readBalances(ctx context.Context) error {
	addresses := slices.Clone(r.entered)
	for _, address := range r.listed {
		if !slices.Contains(r.entered, address) {
			addresses = append(addresses, address)
		}
	}
	var finish []func() error
	for _, address := range addresses {
		finish = append(finish, r.askBalance(address))
	}
	if r.vaiController != (common.Address{}) {
		finish = append(finish, r.askVAI())
	}
	return r.run(ctx, finish)
}

func (r *reader) askBalance(address common.Address) (finish func() error) {
	snapshot := chain.Try(r.batch, address, vToken.PackGetAccountSnapshot(r.wallet), vToken.UnpackGetAccountSnapshot)
	symbol := chain.Try(r.batch, address, vToken.PackSymbol(), vToken.UnpackSymbol)
	return func() error {
		entered, held, err := slices.Contains(r.entered, address), snapshot.Value, snapshot.Err
		if err == nil {
			err = errorCode("getAccountSnapshot", held.Code)
		}
		switch {
		case err != nil && entered:
			return fmt.Errorf("market %s: %w", address, err)
		case err != nil:
			r.unread = append(r.unread, address)
		case held.Balance.Sign() > 0 || held.Borrow.Sign() > 0:
			r.markets = append(r.markets, &market{
				address: address, native: symbol.Value == assets.NativeMarketSymbol, entered: entered,
				balance: held.Balance, rate: held.ExchangeRate, borrow: held.Borrow,
			})
		}
		return nil
	}
}

func (r *reader) askVAI() (finish func() error) {
	debt := chain.View(r.batch, r.vaiController, venus.PackGetVAIRepayAmount(r.wallet), venus.UnpackGetVAIRepayAmount)
	token := chain.View(r.batch, r.vaiController, venus.PackGetVAIAddress(), venus.UnpackGetVAIAddress)
	return func() error {
		if debt.Value.Sign() > 0 {
			r.markets = append(r.markets, vaiMarket(r.vaiController, token.Value, debt.Value))
		}
		return nil
	}
}

func vaiMarket(controller, token common.Address, debt *big.Int) *market {
	none := new(big.Int)
	return &market{
		address: controller, token: token, symbol: "VAI", decimals: 18, vai: true, entered: true,
		borrow: debt, price: one, collateralPrice: one, debtPrice: one,
		balance: none, rate: none, factor: none, threshold: none, room: none, cash: none,
	}
}

// run makes the reads that were asked for, then lets each asker take its answers.
func (r *reader) run(ctx context.Context, finish []func() error) error {
	if err := r.batch.Run(ctx); err != nil {
		return err
	}
	for _, f := range finish {
		if err := f(); err != nil {
			return err
		}
	}
	return nil
}

// errorCode turns the code that Venus returns in place of reverting into an error.
func errorCode(function string, code *big.Int) error {
	if code.Sign() == 0 {
		return nil
	}
	return fmt.Errorf("%s returned error code %s", function, code)
}
