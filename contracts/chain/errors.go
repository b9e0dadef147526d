package chain

import (
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/hirehall/hirehall/internal/bindings"
)

var (
	// ErrUnavailable means that no node gave an answer, so the outcome is unknown.
	ErrUnavailable = errors.New("the chain cannot be reached")
	// ErrNoData means that a view returned nothing, as an address without code does.
	ErrNoData = errors.New("no contract answered")
)

// JSON-RPC error codes.
const (
	codeReverted      = 3
	codeLimitExceeded = -32005
	codeNoSuchMethod  = -32601
	codeInternal      = -32603
)

var (
	// missingState is what a node says when it is behind or pruned.
	missingState = []string{"header not found", "header for hash not found", "unknown block", "missing trie node", "historical state"}
	// passingAnswers adds what it says when it is not ready, or closed to us.
	passingAnswers = append([]string{"indexing is in progress", "unauthorized", "api key"}, missingState...)
)

// isPassing reports whether another attempt, or another node, may do better.
func isPassing(err error) bool {
	answer, ok := errors.AsType[rpc.Error](err)
	if !ok {
		return true
	}
	if isReverted(answer) {
		return false
	}
	return isRateLimit(answer) || answer.ErrorCode() == codeInternal || answer.ErrorCode() == codeNoSuchMethod ||
		mentions(answer, passingAnswers...)
}

// mayBeTooLarge reports whether a request got no answer, for no stated reason that rules out its size.
func mayBeTooLarge(err error) bool {
	return errors.Is(err, ErrUnavailable) && isPassing(err) && !namesRateLimit(err) && !mentions(err, passingAnswers...)
}

// isRateLimit includes a bare "limit exceeded", which some nodes also say of a request's size.
func isRateLimit(err error) bool {
	answer, ok := errors.AsType[rpc.Error](err)
	return ok && (answer.ErrorCode() == codeLimitExceeded || namesRateLimit(answer))
}

// namesRateLimit reports whether a node has said, in HTTP or in JSON-RPC, that requests come too fast.
func namesRateLimit(err error) bool {
	answer, ok := errors.AsType[rpc.Error](err)
	return ok && answer.ErrorCode() == http.StatusTooManyRequests || mentions(err, "rate limit", "too many requests", "quota", "http 429")
}

func isReverted(answer rpc.Error) bool {
	return answer.ErrorCode() == codeReverted || mentions(answer, "execution reverted")
}

// mentions matches by substring, since nodes append detail to their messages.
func mentions(err error, phrases ...string) bool {
	text := strings.ToLower(err.Error())
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(text, phrase) })
}

// A Revert is a contract's refusal.
type Revert struct {
	// Name is the error's name, or its selector in hex if no ABI of ours has
	// it. It is "Error" for a revert with a message, and empty for a bare one.
	Name string
	Data []byte
}

func newRevert(data []byte) *Revert {
	r := &Revert{Data: data}
	if len(data) >= 4 {
		r.Name = ErrorName([4]byte(data))
	}
	return r
}

func (r *Revert) Error() string {
	if message, err := abi.UnpackRevert(r.Data); err == nil {
		return fmt.Sprintf("reverted with %.200q", message)
	}
	if r.Name == "" {
		return "reverted without a reason"
	}
	return "reverted with " + r.Name
}

// asRevert turns a node's report of a revert into a [*Revert], and leaves any
// other error as it is.
func asRevert(err error) error {
	answer, ok := errors.AsType[rpc.Error](err)
	if !ok || !isReverted(answer) {
		return err
	}
	var data string
	if withData, ok := answer.(rpc.DataError); ok {
		data, _ = withData.ErrorData().(string)
	}
	return newRevert(common.FromHex(data))
}

// ErrorName names a Solidity error by its selector, or gives the selector in hex.
func ErrorName(selector [4]byte) string {
	if name, ok := errorNames()[selector]; ok {
		return name
	}
	return hexutil.Encode(selector[:])
}

// errorNames spans all contracts, because an error passes through its callers.
var errorNames = sync.OnceValue(func() map[[4]byte]string {
	names := map[[4]byte]string{{0x08, 0xc3, 0x79, 0xa0}: "Error", {0x4e, 0x48, 0x7b, 0x71}: "Panic"}
	for _, contract := range []*bind.MetaData{
		&bindings.TokenMetaData, &bindings.CommerceMetaData, &bindings.RouterMetaData, &bindings.PolicyMetaData,
		&bindings.IdentityMetaData, &bindings.ReputationMetaData, &bindings.OrchestratorMetaData, &bindings.AccountMetaData,
	} {
		parsed, err := contract.ParseABI()
		if err != nil {
			panic(err) // generated code
		}
		for _, e := range parsed.Errors {
			names[[4]byte(e.ID[:4])] = e.Name
		}
	}
	return names
})
