package rpctest

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
)

// blockParam is where each method that reads state names its block.
var blockParam = map[string]int{
	"eth_call": 1, "eth_estimateGas": 1, "eth_getBalance": 1, "eth_getCode": 1, "eth_getTransactionCount": 1, "eth_getStorageAt": 2,
}

// Behind returns a rule for [Proxy.Intercept] that answers as a node would that
// has not seen the last blocks: with older heads, state, logs and receipts. It
// still passes transactions on.
func (p *Proxy) Behind(blocks uint64) func(Call) *Answer {
	return func(call Call) *Answer {
		var head quantity
		if err := p.fetch(Call{Method: "eth_blockNumber"}).into(&head); err != nil {
			return &Answer{Error: &Error{Code: -32603, Message: err.Error()}}
		}
		call.Params = slices.Clone(call.Params)
		return laggard{p, quantity(blocks), head - min(head, quantity(blocks))}.answer(call)
	}
}

// A laggard is a node whose head is lag blocks old.
type laggard struct {
	proxy     *Proxy
	lag, head quantity
}

func (l laggard) answer(call Call) *Answer {
	switch call.Method {
	case "eth_blockNumber":
		return &Answer{Result: l.head}
	case "eth_getBlockByNumber", "eth_getBlockReceipts":
		if !l.pin(&call.Params[0]) {
			return &Answer{}
		}
	case "eth_getTransactionReceipt":
		var receipt struct{ BlockNumber quantity }
		answer := l.proxy.fetch(call)
		if answer.into(&receipt) == nil && receipt.BlockNumber > l.head {
			return &Answer{}
		}
		return answer
	case "eth_getLogs":
		var filter map[string]json.RawMessage
		if json.Unmarshal(call.Params[0], &filter) != nil {
			return nil
		}
		from, to := filter["fromBlock"], filter["toBlock"]
		if !l.pin(&from) {
			return &Answer{Result: []any{}}
		}
		l.pin(&to)
		filter["fromBlock"], filter["toBlock"] = from, to
		call.Params[0], _ = json.Marshal(filter) // it has just been read as JSON
	default:
		at, readsState := blockParam[call.Method]
		if !readsState || len(call.Params) < at {
			return nil
		}
		if len(call.Params) == at {
			call.Params = append(call.Params, nil)
		}
		if !l.pin(&call.Params[at]) {
			return &Answer{Error: &Error{Code: -32000, Message: "header not found"}}
		}
	}
	return l.proxy.fetch(call)
}

// pin replaces a block's tag by a number that is at most the head's, and reports whether the node has the block.
func (l laggard) pin(tag *json.RawMessage) (seen bool) {
	number := l.head
	switch string(*tag) {
	case "", `"latest"`, `"pending"`:
	case `"finalized"`, `"safe"`:
		var block struct{ Number quantity }
		if l.proxy.fetch(Call{Method: "eth_getBlockByNumber", Params: []json.RawMessage{*tag, json.RawMessage("false")}}).into(&block) != nil {
			return false
		}
		number = min(l.head, block.Number-min(block.Number, l.lag))
	default:
		if json.Unmarshal(*tag, &number) != nil {
			return true // for the node to judge
		}
	}
	*tag, _ = json.Marshal(min(number, l.head)) // a quantity always encodes
	return number <= l.head
}

// fetch returns the node's own answer to a call.
func (p *Proxy) fetch(call Call) *Answer {
	var reply struct {
		Result json.RawMessage
		Error  *Error
	}
	replies, err := p.forward(context.Background(), []request{{call, "2.0", json.RawMessage("1")}})
	if err == nil {
		err = json.Unmarshal(replies[0], &reply)
	}
	if err != nil {
		return &Answer{Error: &Error{Code: -32603, Message: err.Error()}}
	}
	return &Answer{Result: reply.Result, Error: reply.Error}
}

// into decodes what fetch returned.
func (a *Answer) into(result any) error {
	if a.Error != nil {
		return errors.New(a.Error.Message)
	}
	return json.Unmarshal(a.Result.(json.RawMessage), result)
}

// A quantity is a number as JSON-RPC writes it.
type quantity uint64

func (q quantity) MarshalText() ([]byte, error) {
	return strconv.AppendUint([]byte("0x"), uint64(q), 16), nil
}

func (q *quantity) UnmarshalText(text []byte) error {
	n, err := strconv.ParseUint(string(text), 0, 64)
	*q = quantity(n)
	return err
}
