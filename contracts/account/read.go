package account

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/hirehall/hirehall/contracts/chain"
	"github.com/hirehall/hirehall/internal/bindings"
	"github.com/hirehall/hirehall/internal/human"
)

// The wildcards of an account's allowlists.
var (
	anyKey      = [32]byte(bytes.Repeat([]byte{0x32}, 32))
	anySelector = [4]byte{0x32, 0x32, 0x32, 0x32}
)

// ReadSession reads whether key may submit to commerce for
// account and do nothing else. An Active session can pay some fee; ask
// [Session.Covering] about a given one.
//
// It does not see call checkers, by which a real account's admin can allow more.
func (s *System) ReadSession(ctx context.Context, block uint64, account, key, commerce common.Address) (Session, error) {
	hash := KeyHash(key)
	b := s.client.Batch(block)
	code, balance := b.Code(account), b.Balance(account)
	if err := b.Run(ctx); err != nil {
		return Session{}, fmt.Errorf("read account %s: %w", account, err)
	}
	// A stranger's code is never called: one that burns its gas would pass for a node that is down.
	session := Session{Cap: new(big.Int), Headroom: new(big.Int), Balance: balance.Value}
	switch {
	case len(code.Value) == 0:
		return session.as(Missing, "%s is not an account yet. Delegate it to %s and grant the session key.", account, s.deployment.Proxy), nil
	case !s.IsAccount(code.Value):
		return session.as(Missing, "%s runs other code than the supported account. Use an account that delegates to %s.", account, s.deployment.Proxy), nil
	}

	orchestrator := chain.Try(b, account, accountABI.PackORCHESTRATOR(), accountABI.UnpackORCHESTRATOR)
	stored := chain.Try(b, account, accountABI.PackGetKey(hash), accountABI.UnpackGetKey)
	now := chain.View(b, chain.Multicall3, multicallABI.PackGetCurrentBlockTimestamp(), multicallABI.UnpackGetCurrentBlockTimestamp)
	own := chain.Try(b, account, accountABI.PackCanExecutePackedInfos(hash), accountABI.UnpackCanExecutePackedInfos)
	shared := chain.Try(b, account, accountABI.PackCanExecutePackedInfos(anyKey), accountABI.UnpackCanExecutePackedInfos)
	limits := chain.Try(b, account, accountABI.PackSpendInfos(hash), accountABI.UnpackSpendInfos)
	if err := b.Run(ctx); err != nil {
		return Session{}, fmt.Errorf("read the session of account %s: %w", account, err)
	}
	switch {
	case orchestrator.Err == nil && orchestrator.Value != s.deployment.Orchestrator:
		return session.as(Missing, "The account obeys the Orchestrator at %s. Use an account that obeys %s.", orchestrator.Value, s.deployment.Orchestrator), nil
	case isUnknownKey(stored.Err):
		return session.as(Missing, "The account has not granted the session key %s, or has revoked it. Grant the session.", key), nil
	}
	if err := cmp.Or(orchestrator.Err, stored.Err, own.Err, shared.Err, limits.Err); err != nil {
		return Session{}, fmt.Errorf("read the session of account %s: %w", account, err)
	}

	session.Expiry = stored.Value.Expiry.Uint64()
	session.Allowlist = permissions(slices.Concat(own.Value, shared.Value))
	session.Cap, session.Headroom = nativeAllowance(limits.Value)
	switch {
	case session.Expiry != 0 && now.Value.Uint64() > session.Expiry:
		return session.as(Expired, "The session expired at %s. Grant it again with a later expiry.", utc(session.Expiry)), nil
	case stored.Value.IsSuperAdmin:
		return session.as(TooBroad, "The session key is an admin of the account. Revoke it, then grant it submit alone."), nil
	case session.Expiry == 0:
		return session.as(TooBroad, "The session never expires. Grant it again with an expiry."), nil
	case len(shared.Value) > 0:
		return session.as(TooBroad, "The account has an allowlist that applies to all of its keys. Remove those entries."), nil
	}
	return s.judgeAllowlist(session, commerce), nil
}

// exceeds reports whether a permission is more than a session should have.
func (s *System) exceeds(p Permission, commerce common.Address) bool {
	// Altana's SDK adds this entry to every session that it grants.
	addedBySDK := Permission{s.deployment.Orchestrator, anySelector}
	return p != Permission{commerce, submitSelector} && p != addedBySDK
}

func (s *System) judgeAllowlist(session Session, commerce common.Address) Session {
	for _, p := range session.Allowlist {
		if s.exceeds(p, commerce) {
			return session.as(TooBroad, "The session key may also call %#x on %s. Revoke it, then grant it submit alone.", p.Selector, p.Target)
		}
	}
	if !slices.Contains(session.Allowlist, Permission{commerce, submitSelector}) {
		return session.as(Missing, "The session key may not call submit on %s. Grant the session again.", commerce)
	}
	return session.as(Active, "The session key may submit results until %s.", utc(session.Expiry)).Covering(common.Big1)
}

func (s Session) as(state State, format string, args ...any) Session {
	s.State, s.Detail = state, fmt.Sprintf(format, args...)
	return s
}

func isUnknownKey(err error) bool {
	revert, ok := errors.AsType[*chain.Revert](err)
	return ok && revert.Name == "KeyDoesNotExist"
}

// permissions unpacks allowlist entries: the target, 8 zero bytes, the selector.
func permissions(entries [][32]byte) []Permission {
	list := make([]Permission, len(entries))
	for i, entry := range entries {
		list[i] = Permission{common.Address(entry[:20]), [4]byte(entry[28:])}
	}
	return list
}

// nativeAllowance returns the lowest limit on the native coin, and the least that any leaves.
func nativeAllowance(limits []bindings.AccountSpendInfo) (lowest, headroom *big.Int) {
	var caps, left []*big.Int
	for _, l := range limits {
		if l.Token == nativeCoin {
			caps, left = append(caps, l.Limit), append(left, new(big.Int).Sub(l.Limit, l.CurrentSpent))
		}
	}
	if len(caps) == 0 {
		return new(big.Int), new(big.Int)
	}
	headroom = slices.MinFunc(left, (*big.Int).Cmp)
	if headroom.Sign() < 0 { // the limit was lowered below what is spent
		headroom.SetInt64(0)
	}
	return slices.MinFunc(caps, (*big.Int).Cmp), headroom
}

func utc(unix uint64) string { return human.Moment(time.Unix(int64(unix), 0)) }
