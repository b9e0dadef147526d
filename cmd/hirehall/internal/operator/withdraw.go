package operator

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/cmd/hirehall/internal/console"
	"github.com/hirehall/hirehall/cmd/hirehall/internal/server"
	"github.com/hirehall/hirehall/contracts/account"
	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/internal/human"
	"github.com/hirehall/hirehall/relay"
)

const (
	// patience is how long a withdrawal is watched. It stays stored, and is sent, after that too.
	patience = 2 * time.Minute
	// sponsorGas is what the sponsor's intent pays the relay for, and intentLife the seconds for which it is valid.
	sponsorGas = 250_000
	intentLife = 300
)

// A Withdrawal is an order as the operator typed it.
type Withdrawal struct {
	// From is relay, keeper or sponsor. Amount is in whole units, or "all".
	From, Amount, To string
	// Gas means the chain's coin, and not the token.
	Gas bool
	// Yes skips the question.
	Yes bool
}

// A transfer is a withdrawal that has been read.
type transfer struct {
	Withdrawal
	server.Tools
	from, to common.Address
	label    string
	// sender's nonces carry it. gas is a plain account's limit, and fee what the sponsor pays the relay.
	sender *relay.Sender
	gas    uint64
	fee    *big.Int
}

// Withdraw asks, sends through the same table of nonces as the servers, and waits until it is mined.
func (o *Operator) Withdraw(ctx context.Context, w Withdrawal) error {
	switch {
	case w.To == "":
		return errors.New("name the address that receives the money with --to")
	case w.Amount == "":
		return errors.New("say how much with --amount: a number of whole units, or all")
	}
	return o.withTools(ctx, func(t server.Tools) error { return w.run(ctx, o.con, t) })
}

func (w Withdrawal) run(ctx context.Context, con *console.Console, tools server.Tools) error {
	t, err := w.read(tools)
	if err != nil {
		return err
	}
	amount, err := t.amount(ctx)
	if err != nil {
		return err
	}
	what := fmt.Sprintf("%s from the %s (%s) to %s on chain %d", t.show(amount), w.From, t.from, t.to, t.Escrow.ChainID)
	if !w.Yes && !con.Confirm(ctx, "Send "+what+"?") {
		return errors.New("not confirmed, so nothing was sent: answer y, or add --yes")
	}
	if err := t.send(ctx, amount); err != nil {
		return err
	}
	con.Progressf("The withdrawal is stored. Waiting for it to be mined.")
	hash, err := t.await(ctx)
	if err != nil {
		return err
	}
	con.Printf("Sent %s, in transaction %s.", what, hash.Hex())
	return con.Document(map[string]any{"from": t.from.Hex(), "to": t.to.Hex(), "amount": amount.String(), "gas": w.Gas, "tx": hash})
}

func (w Withdrawal) read(tools server.Tools) (t *transfer, err error) {
	t = &transfer{Withdrawal: w, Tools: tools, label: "withdrawal " + rand.Text(), sender: tools.Relay}
	if w.From == keeperRole {
		t.sender = tools.Keeper
	}
	if t.from, err = addressOf(tools.Config, w.From); err != nil {
		return nil, err
	}
	if t.to, err = chain.ParseAddress(w.To); err != nil {
		return nil, fmt.Errorf("--to: %w", err)
	}
	if e := tools.Escrow; slices.Contains([]common.Address{{}, t.from, e.Token, e.Commerce, e.Router, e.Policy}, t.to) {
		return nil, fmt.Errorf("--to: %s is the zero address, the account itself or one of the escrow's contracts: name a wallet of your own", t.to)
	}
	return t, nil
}

func (t *transfer) unit() (name string, decimals uint8) {
	if t.Gas {
		return "of the chain's coin", human.CoinDecimals
	}
	return t.Escrow.Symbol, t.Escrow.Decimals
}

func (t *transfer) show(amount *big.Int) string {
	name, decimals := t.unit()
	return human.Units(amount.String(), decimals) + " " + name
}

func (t *transfer) amount(ctx context.Context) (*big.Int, error) {
	most, err := t.most(ctx)
	switch {
	case err != nil:
		return nil, err
	case most.Sign() <= 0:
		return nil, fmt.Errorf("the %s has nothing to spare", t.From)
	case strings.EqualFold(strings.TrimSpace(t.Amount), "all"):
		return most, nil
	}
	_, decimals := t.unit()
	amount, err := human.ParseUnits("--amount", t.Amount, decimals)
	if err == nil && amount.Cmp(most) > 0 {
		err = fmt.Errorf("the %s can spare only %s", t.From, t.show(most))
	}
	return amount, err
}

// most prices the transfer, and returns the most that it can move.
func (t *transfer) most(ctx context.Context) (*big.Int, error) {
	at, err := t.Chain.Latest(ctx)
	if err != nil {
		return nil, err
	}
	purse, err := t.Escrow.Purse(ctx, at.Number, t.from)
	switch {
	case err != nil:
		return nil, err
	case !t.Gas && purse.Tokens.Sign() == 0:
		return nil, fmt.Errorf("the %s holds no %s: to send its gas money, add --gas", t.From, t.Escrow.Symbol)
	case purse.Gas.Sign() == 0:
		return nil, fmt.Errorf("the %s has no gas money", t.From)
	}
	var spare *big.Int
	if t.From == sponsorRole {
		spare, err = t.priceIntent(ctx, at, purse.Gas)
	} else if t.gas, err = t.Chain.EstimateGas(ctx, t.message(common.Big1)); err == nil {
		spare, err = t.sender.Spare(ctx, at, t.gas)
	}
	switch {
	case err != nil || t.Gas:
		return spare, err
	case spare.Sign() < 0:
		return nil, fmt.Errorf("the %s has too little gas money to send tokens", t.From)
	}
	return purse.Tokens, nil
}

// priceIntent returns what the fee, and those of the sponsor's intents in flight, leave of a balance.
func (t *transfer) priceIntent(ctx context.Context, at chain.Block, balance *big.Int) (*big.Int, error) {
	price, err := t.Intents.GasPrice(ctx, at)
	if err != nil {
		return nil, err
	}
	t.fee = price.Mul(price, big.NewInt(sponsorGas))
	owed, err := t.Intents.Uncharged(ctx, at, t.from)
	if err != nil {
		return nil, err
	}
	return owed.Sub(balance, owed.Add(owed, t.fee)), nil
}

func (t *transfer) message(amount *big.Int) ethereum.CallMsg {
	msg := ethereum.CallMsg{From: t.from, To: &t.to, Value: amount, Gas: t.gas}
	if !t.Gas {
		call := t.Escrow.Transfer(t.to, amount)
		msg.To, msg.Data, msg.Value = &call.To, call.Data, new(big.Int)
	}
	return msg
}

// send reads the chain again, since the question may have waited long.
func (t *transfer) send(ctx context.Context, amount *big.Int) error {
	at, err := t.Chain.Latest(ctx)
	if err != nil {
		return err
	}
	msg := t.message(amount)
	if t.From != sponsorRole {
		return t.sender.Withdraw(ctx, at, t.label, msg)
	}
	return t.Intents.Send(ctx, at, relay.Intent{
		Label: t.label, Account: t.from, Root: t.Config.Sponsor.Key.Private(), Sequence: account.AdminSequence(),
		Calls:       []account.Call{{To: *msg.To, Value: msg.Value, Data: msg.Data}},
		CombinedGas: account.AdminGas, Fee: t.fee, Expiry: at.Time + intentLife,
	})
}

func (t *transfer) await(ctx context.Context) (common.Hash, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	outcomesOf := t.sender.Outcomes
	if t.From == sponsorRole {
		outcomesOf = t.Intents.Outcomes
	}
	for {
		tendErr := t.Tend(ctx, t.sender)
		outcomes, err := outcomesOf(ctx, t.label)
		switch o := outcomes[t.label]; {
		case errors.Is(o.Err, relay.ErrLost):
			return common.Hash{}, fmt.Errorf("it is unknown whether the withdrawal was made, as its nonce is used but no node gives a receipt: "+
				"do not repeat it until a block explorer has shown you the transaction with nonce %d of %s, or the balance of %s", o.Nonce, t.sender.Address(), t.to)
		case o.Err != nil && o.Final: // until then a reorg could still run it again
			return o.Hash, fmt.Errorf("the withdrawal failed: %w", o.Err)
		case o.Err == nil && o.Hash != (common.Hash{}):
			return o.Hash, nil
		}
		select {
		case <-time.After(250 * time.Millisecond):
		case <-ctx.Done():
			return common.Hash{}, errors.Join(errors.New("the withdrawal has no outcome yet, and a running server goes on sending it: do not repeat it, and watch `hirehall admin balances`"), tendErr, err)
		}
	}
}
